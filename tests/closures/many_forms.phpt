--TEST--
A program that cycles through a thousand closures, or one closure with many helpers, translates each once
--FILE--
<?php

require __DIR__ . '/../support/trace.php';

$trace = scratchDirectory() . '/trace.json';
showChild(<<<'PHP'
    use Rindow\OpenCL\ClosureKernel;
    [$context] = contextAndQueue();
    $out = new Buffer($context, 8, dtype: DType::int64);
    $kernels = [];
    foreach (range(1, 1000) as $number) {
        $kernels[] = eval("return function (array &\$out): void { \$out[0] = $number; };");
    }
    foreach (range(1, 200) as $number) {
        $helper = eval("return fn () => $number;");
        $kernels[] = function (array &$out) use ($helper): void {
            $out[0] = $helper();
        };
    }
    $sources = fn () => array_map(fn (Closure $each) => (new ClosureKernel($each))->getSource([$out]), $kernels);
    show([count(array_unique($first = $sources())), $sources() === $first]);
    PHP, settings: ['rindow_opencl.trace' => $trace]);
show(count(traceRecords($trace, ['name' => 'translate'])));
?>
--EXPECT--
[1000,true] (exit 0)
1200
