<?php

// Runs every scenario once for each OpenCL call that it makes, with that call failing. Prints what went wrong.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{EventList, OpenCL, OpenCLException};

foreach (['../features', '../sides', '../spirv', '../workbench', 'Shim', 'scenarios', 'array_scenarios'] as $file) {
    require __DIR__ . "/$file.php";
}

const CODE = OpenCL::CL_OUT_OF_HOST_MEMORY;
/** These are only ever made where there is nobody to throw to. */
const NEVER_THROWING = '/^clRelease|^clSVMFree$/';
/** Half a minute in all, which only a leak uses up. */
const PATIENT_TRIES = 250;
const BRIEF_TRIES = 30;

$shim = new Shim();
[$context, $queue, $program] = workbench();
$has = fn ($feature) => match ($feature) {
    // Oclgrind ends a command when it is flushed, before there is a callback to ask for.
    'callbacks' => !str_contains(deviceName(), 'Oclgrind'),
    // The workaround SvmMapByMarker leaves these calls out.
    'SVM mapping' => !isPocl(6),
    default => hasFeature($feature),
};
$lacking = array_filter(OPTIONAL_CALLS, fn ($feature) => !$has($feature), ARRAY_FILTER_USE_KEY);

/** Waits until dropped work has ended and at most $hoped references are left. Returns the calls made till then. */
$settle = function (int $hoped, int $tries) use ($shim, $context, $queue, $program): array {
    // Kept on purpose are a spare of each kernel and the events of the last commands to fail: make those the same.
    array_map($program->kernel(...), ['add', 'spin']);
    $gate = new EventList($context);
    $queue->marker(null, $gate);
    unset($gate);
    $calls = [];
    for ($try = 0; $try < $tries && ($try === 0 || $shim->references > $hoped); usleep(1000 * $try++)) {
        $queue->finish();
        $context->trimPool();
        array_push($calls, ...$shim->newCalls());
    }
    return $calls;
};

/** A fault can send arrays another way, whose kernels and spare records are kept on purpose. A leak comes each time. */
$leaksAgain = function ($scenario, $pattern, $first, $last) use ($shim, $settle): bool {
    for ($run = 0; $run < 4; $run++) {
        $before = $shim->references;
        $shim->fail($pattern, $first, $last, CODE);
        thrownBy($scenario);
        $shim->stopFailing();
        $settle($before, BRIEF_TRIES);
        if ($shim->references <= $before) {
            return false;
        }
    }
    return true;
};

$outcomes = [];
/** Runs a scenario while the $first-th to $last-th calls that match $pattern fail. */
$trial = function ($title, $scenario, &$held, $pattern, $first, $last) use ($shim, $settle, $leaksAgain, &$outcomes) {
    $ofArrays = str_starts_with($title, 'array');
    $held = $ofArrays ? $shim->references : $held;
    $shim->fail($pattern, $first, $last, CODE);
    try {
        $outcome = $scenario() ? 'survived' : 'gave a wrong result';
    } catch (OpenCLException $e) {
        $outcome = "{$e->getCode()} {$e->getMessage()}";
        unset($e);
    }
    // Releases are often put off, so those go on failing while things settle.
    if (!preg_match(NEVER_THROWING, $pattern)) {
        $shim->stopFailing();
    }
    $calls = $settle($held, $ofArrays ? BRIEF_TRIES : PATIENT_TRIES);
    $failed = array_unique(array_column(array_filter($calls, fn ($call) => $call[1]), 0));
    $shim->stopFailing();

    foreach ($failed ?: ['nothing'] as $name) {
        // clSVMAlloc reports no code.
        $code = $name === 'clSVMAlloc' ? OpenCL::CL_MEM_OBJECT_ALLOCATION_FAILURE : CODE;
        // A failing platform is passed over, and named if no other has the device.
        $threw = str_starts_with($outcome, "$code $name failed") || str_contains($outcome, "used: $name failed");
        $verdict = $threw ? 'threw' : $outcome;
        $outcomes[$name][] = $verdict;
        if ($verdict !== 'threw' && $verdict !== 'survived') {
            echo "$title, call $first, $name: $outcome\n";
        }
    }
    if ($shim->references > $held && (!$ofArrays || $leaksAgain($scenario, $pattern, $first, $last))) {
        echo "$title, call $first, $name: leaked ", $shim->references - $held, "\n";
        $held = $shim->references;
    }
};

$scenarios = scenarios($context, $queue, $program) + $ofArrays = arrayScenarios($queue, $program);
// With this limit, arrays go back and forth between the host and the device.
foreach ($ofArrays as $title => $scenario) {
    $scenarios["$title, on both sides"] = fn () => withHostLimit('2', $scenario);
}
foreach (array_diff_key($scenarios, $lacking) as $title => $scenario) {
    // The first run makes what is kept on purpose, such as staging memory.
    $scenario();
    $settle(0, 5);
    $held = $shim->references;
    $scenario();
    $counts = $shim->newCallCounts();
    $settle($held, str_starts_with($title, 'array') ? BRIEF_TRIES : PATIENT_TRIES);
    foreach ($counts as $name => $count) {
        for ($nth = 1; $nth <= $count; $nth++) {
            $trial($title, $scenario, $held, $name, $nth, $nth);
        }
    }
    // One failed allocation is only tried again.
    $lasting = array_intersect(['clCreateBuffer', 'clCreateImage', 'clSVMFree', 'clSVMAlloc'], array_keys($counts));
    $lasting = $title === 'shared virtual memory' ? array_unique([...$lasting, 'clSVMFree']) : $lasting;
    foreach (['clRelease*', ...$lasting] as $pattern) {
        $trial($title, $scenario, $held, $pattern, 1, PHP_INT_MAX);
    }
}

$needed = array_reduce($lacking, fn ($left, $calls) => preg_grep($calls, $left, PREG_GREP_INVERT), Shim::entryPoints());
$threw = array_keys(array_filter($outcomes, fn ($verdicts) => in_array('threw', $verdicts, true)));
unset($outcomes['nothing']);
echo 'never failed: ', implode(', ', array_diff($needed, array_keys($outcomes))) ?: 'none', "\n";
$silent = preg_grep(NEVER_THROWING, array_diff($needed, $threw), PREG_GREP_INVERT);
echo 'never threw: ', implode(', ', $silent) ?: 'none', "\n";
$faults = array_sum(array_map('count', $outcomes));
echo "$faults faults in ", count($outcomes), ' of ', count(Shim::entryPoints()), " entry points\n";
