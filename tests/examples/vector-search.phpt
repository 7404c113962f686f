--TEST--
examples/vector-search.php loads its file once for a php-fpm worker, finds the best rows, and refuses bad requests
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/fpm.php';

$file = scratchDirectory() . '/vectors.npy';
$fpm = new Rindow\OpenCL\Tests\Fpm(variables: ['VECTORS' => $file]);
$post = function (string $body, array $query = []) use ($fpm): string {
    $response = $fpm->request(__DIR__ . '/../../examples/vector-search.php', $query, $body);
    echo "$response[status] $response[body]";
    return $response['errors'];
};

show(str_contains($post('[1, 0, 0]'), 'must name a file that can be read'));
DeviceArray::fromArray([1, 2, 3], DType::float32)->save($file);
show(str_contains($post('[1, 0, 0]'), 'must hold a matrix'));

DeviceArray::fromArray([[1, 0, 0], [0, 1, 0], [0.5, 0.5, 0.5], [0, 1, 0]], DType::float32)->save($file);
$post('[0.25, 1, 0]', ['k' => 3]);
unlink($file);
$post('[-1, -2, 0.5]');

array_map($post, ['', '[1, 0]', '[[1, 0, 0]]', '[1, null, 0]', '[1e999, 0, 0]']);
$post('[1, 0, 0]', ['k' => 0]);
show($fpm->lostWorkers());
?>
--EXPECT--
500 {"error":"The search failed; the reason is in the error log"}
true
500 {"error":"The search failed; the reason is in the error log"}
true
200 {"ids":[1,3,2],"scores":[1,1,0.625]}
200 {"ids":[0,2,1,3],"scores":[-1,-1.25,-2,-2]}
400 {"error":"POST a JSON list of 3 numbers"}
400 {"error":"POST a JSON list of 3 numbers"}
400 {"error":"POST a JSON list of 3 numbers"}
400 {"error":"POST a JSON list of 3 numbers"}
400 {"error":"The numbers are too large for float32"}
400 {"error":"k must be from 1 to 100"}
0
