--TEST--
A warm php-fpm worker compiles nothing, yet notices a changed helper and each request's constants
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';

Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType};
use Rindow\OpenCL\Tests\Fpm;

require __DIR__ . '/../support/closures.php';
require __DIR__ . '/../support/fpm.php';

$folder = scratchDirectory();
file_put_contents("$folder/index.php", <<<'PHP'
    <?php
    use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType};
    require __DIR__ . '/helper.php';
    define('RATE', (int) $_GET['rate']);
    $queue = CommandQueue::shared();
    $out = Buffer::fromArray($queue->getContext(), [0], DType::int64);
    $amount = (int) $_GET['amount'];
    (new ClosureKernel(fn (array &$out) => $out[0] = fee($amount) + RATE))->run($queue, 1, [$out]);
    echo $out->toArray($queue)[0];
    PHP);

// With opcache where this PHP has it, since then the code outlives the request.
$opcache = ini_get('extension_dir') . '/opcache.' . PHP_SHLIB_SUFFIX;
$cached = ['opcache.revalidate_freq' => 0, 'opcache.file_update_protection' => 0];
foreach ([['opcache.enable' => 0], $cached + (is_file($opcache) ? ['zend_extension' => $opcache] : [])] as $settings) {
    $trace = scratchDirectory() . '/trace.json';
    $fpm = new Fpm($settings + ['rindow_opencl.trace' => $trace]);
    $writeHelper = function (string $body, int $time) use ($folder): void {
        file_put_contents("$folder/helper.php", "<?php function fee(int \$amount): int { return $body; }");
        touch("$folder/helper.php", $time);
    };
    $ask = function (string $label, array ...$queries) use ($fpm, $folder, $trace): array {
        $before = is_file($trace) ? compilationsIn($trace) : [];
        $request = fn ($query) => $fpm->request("$folder/index.php", array_combine(['amount', 'rate'], $query))['body'];
        echo "$label: ", implode(' ', array_map($request, $queries)), "\n";
        return ['compiled' => compilationsIn($trace) !== $before];
    };

    $writeHelper('$amount * 2', time() - 200);
    show($ask('cold', [10, 100]));
    show($ask('warm', [11, 100], [12, 100], [13, 100]));
    $ask('other constants', [10, 200], [10, 100]);
    show($ask('yet others', [10, 300], [10, 400]));
    $writeHelper('$amount * 3', time() - 100);
    show($ask('a changed helper', [10, 100]));
    $fpm->stop();
}
?>
--EXPECT--
cold: 120
{"compiled":true}
warm: 122 124 126
{"compiled":false}
other constants: 220 120
yet others: 320 420
{"compiled":false}
a changed helper: 130
{"compiled":true}
cold: 120
{"compiled":true}
warm: 122 124 126
{"compiled":false}
other constants: 220 120
yet others: 320 420
{"compiled":false}
a changed helper: 130
{"compiled":true}
