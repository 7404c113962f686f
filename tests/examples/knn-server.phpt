--TEST--
examples/knn-server.php uploads its data once for a php-fpm worker, and answers from the device after that
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/fpm.php';
require __DIR__ . '/../support/idx.php';

$data = scratchDirectory();
$fpm = new Rindow\OpenCL\Tests\Fpm(variables: ['FASHION_MNIST' => $data]);
$post = function (string $body) use ($fpm): string {
    $response = $fpm->request(__DIR__ . '/../../examples/knn-server.php', body: $body);
    echo "$response[status] $response[body]";
    return $response['errors'];
};
$grey = fn (int $level) => str_repeat(chr($level), 784);

show(str_contains($post($grey(0)), 'has neither train-images-idx3-ubyte nor'));

writeIdx($data, 'train', array_map($grey, range(0, 240, 20)));
$post($grey(41));
array_map('unlink', glob("$data/*"));
$post($grey(255) . $grey(30));

$post('');
$post('not an image');
$post(str_repeat($grey(0), 1001));
show($fpm->lostWorkers());
?>
--EXPECT--
500 {"error":"The search failed; the reason is in the error log"}
true
200 {"uploaded":true,"matches":[{"index":2,"distance":784,"label":2,"class":"Pullover"}]}
200 {"uploaded":false,"matches":[{"index":12,"distance":176400,"label":2,"class":"Pullover"},{"index":1,"distance":78400,"label":1,"class":"Trouser"}]}
400 {"error":"POST 1 to 1000 images of 784 bytes each"}
400 {"error":"POST 1 to 1000 images of 784 bytes each"}
400 {"error":"POST 1 to 1000 images of 784 bytes each"}
0
