--TEST--
Where each kernel has its own program-scope variables, a launch that would miss a write is refused, and no other
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(isPocl(3), 'PoCL 3 for a driver');
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCLException, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$out = zeros($context, 1);
$run = function (Program $program, string $name, int $items = 1, ...$range) use ($queue, $out): int|string {
    try {
        $program->kernel($name)->run($queue, $items, [$out], ...$range);
        return $out->toArray($queue)[0];
    } catch (OpenCLException $e) {
        return preg_replace('/.*variable (.*);.*/', 'refused: $1', $e->getMessage());
    }
};
$folder = scratchDirectory();
file_put_contents("$folder/state.h", "#define DECLARE(name) __global int name ## _count = 1\nDECLARE(header);\n");
$program = Program::fromSource($context, <<<'CL'
    #include "state.h"
    #define KERNEL(name) kernel void name(global int* out)
    int plain = 1, other = 5;
    global int table[2] = {3, 4}, passed[2];
    constant int fixed[1] = {6};
    global int* global pointer = &other;
    int next(void) { static int calls = 0; return ++calls; }
    void set(global int* to) { *to = 9; }

    KERNEL(put) { *out = plain = 2; (header_count)++; set(passed); *pointer = next(); OPTION = 3; }
    KERNEL(get_plain) { *out = plain; }
    KERNEL(get_header) { *out = header_count; }
    KERNEL(get_passed) { *out = passed[0]; }
    KERNEL(get_other) { *out = other; }
    KERNEL(get_next) { *out = next(); }
    KERNEL(get_option) { *out = OPTION; }
    // Neither uses plain.
    KERNEL(read_tables) { int plain = table[0] & table[0]; *out = plain + *fixed; }
    kernel void __attribute__((vec_type_hint(int))) hidden(global int* plain) { *plain = table[1]; }
    CL . "\n", "-cl-std=CL2.0 -I $folder -DOPTION=passed[1]");
foreach (['read_tables', 'put', 'put', 'hidden', 'read_tables'] as $name) {
    echo "$name: ", $run($program, $name), "\n";
}
foreach (['plain', 'header', 'passed', 'other', 'next', 'option'] as $name) {
    echo $run($program, "get_$name"), "\n";
}
fails(fn () => $program->kernel('get_plain')->run($queue, 1, [$out]));
fails(fn () => $program->getBinaries());

echo "one kernel keeps its own, over any range, and so does each program\n";
$source = 'global int count = 10; kernel void k(global int* out) { if (get_global_id(0) == 0) *out = ++count; }';
$first = Program::fromSource($context, $source, '-cl-std=CL2.0');
$second = Program::fromSource($context, $source, '-cl-std=CL2.0');
show([$run($first, 'k'), $run($first, 'k', 64), $run($second, 'k'), $run($first, 'k', 6, local: 1)]);
show([$run($first, 'k', 6, local: 2), $run($first, 'k', offset: 1), $run($first, 'k', 70000), $run($first, 'k')]);
show($first->getBuildInfo(Rindow\OpenCL\OpenCL::CL_PROGRAM_BUILD_OPTIONS));

echo "linked\n";
$parts = [];
foreach ([$source, 'extern global int count; kernel void get(global int* out) { *out = count; }'] as $text) {
    ($parts[] = new Program($context, $text))->compile(null, '-cl-std=CL2.0');
}
$link = fn () => new Program($context, $parts, Program::TYPE_COMPILED_PROGRAM);
show([$run($linked = $link(), 'k'), $run($link(), 'k'), $run($linked, 'k'), $run($linked, 'get')]);
?>
--EXPECT--
read_tables: 9
put: 2
put: 2
hidden: 4
read_tables: 9
refused: plain
refused: header_count
refused: passed
refused: other
refused: calls of next()
refused: passed
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_OPERATION (-59): on this driver kernel "get_plain" would not see what kernel "put" wrote to the program-scope variable plain; keep that in a Buffer
OpenCLException: clGetProgramInfo failed with CL_INVALID_OPERATION (-59): the program has program-scope variables, which this driver can get wrong unseen in a binary; keep the source instead
one kernel keeps its own, over any range, and so does each program
[11,12,11,13]
["refused: count","refused: count","refused: count",14]
"-cl-std=CL2.0"
linked
[11,11,12,"refused: count"]
