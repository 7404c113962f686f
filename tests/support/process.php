<?php

// For tests that start other processes, or measure this one.

function skipWithoutProcFiles(): void
{
    if (!is_readable('/proc/self/maps')) {
        exit('skip this system has no /proc');
    }
}

/** The file of the loaded library whose name starts with $name, if there is one. */
function loadedLibrary(string $name): ?string
{
    $maps = is_readable('/proc/self/maps') ? file_get_contents('/proc/self/maps') : '';
    return preg_match('~ (/(?:.*/)?' . preg_quote($name) . '[^/\n]*)$~m', $maps, $match) ? $match[1] : null;
}

function underAddressSanitizer(): bool
{
    return loadedLibrary('libasan') !== null || loadedLibrary('libclang_rt.asan') !== null;
}

function skipUnlessMemoryIsMeasurable(): void
{
    skipWithoutProcFiles();
    if (underAddressSanitizer()) {
        exit('skip AddressSanitizer holds freed memory back, so resident memory says nothing');
    }
}

function skipWithoutMemoryLimit(): void
{
    if (getenv('USE_ZEND_ALLOC') === '0' && !getenv('USE_TRACKED_ALLOC')) {
        exit('skip the system allocator has no memory_limit');
    }
}

function residentBytes(int|string $pid = 'self'): int
{
    preg_match('/^VmRSS:\s+(\d+) kB/m', file_get_contents("/proc/$pid/status"), $match);
    return $match[1] * 1024;
}

/** The lower quartile of the steps between readings: a leak shows in every step, an allocator's swings do not. */
function steadyGrowth(array $readings): int
{
    $readings = array_values($readings);
    $steps = array_map(fn ($i) => $readings[$i] - $readings[$i - 1], range(1, count($readings) - 1));
    sort($steps);
    return $steps[intdiv(count($steps), 4)];
}

function openFileCount(int|string $pid = 'self'): int
{
    return count(scandir("/proc/$pid/fd"));
}

/** A new private directory, which is removed when this process ends. */
function scratchDirectory(): string
{
    $directory = sys_get_temp_dir() . '/opencl-' . bin2hex(random_bytes(6));
    mkdir($directory, 0700);
    $owner = getmypid();
    // Registered from a shutdown function, it runs after those that still need the directory.
    register_shutdown_function('register_shutdown_function', function () use ($directory, $owner): void {
        if (getmypid() !== $owner) {
            return;
        }
        $tree = new RecursiveDirectoryIterator($directory, FilesystemIterator::SKIP_DOTS);
        foreach (new RecursiveIteratorIterator($tree, RecursiveIteratorIterator::CHILD_FIRST) as $path => $entry) {
            $entry->isDir() && !$entry->isLink() ? rmdir($path) : unlink($path);
        }
        rmdir($directory);
    });
    return $directory;
}

/** Turns settings into command-line options of PHP. */
function iniOptions(array $settings): array
{
    return array_merge(...array_map(fn ($name) => ['-d', "$name=\"$settings[$name]\""], array_keys($settings)));
}

/** Command-line options for settings of this extension, named without their prefix. */
function extensionOptions(array $settings): array
{
    return iniOptions(array_combine(array_map(fn ($name) => "rindow_opencl.$name", array_keys($settings)), $settings));
}

/** The command that starts this PHP again with the extension loaded, for proc_open(). */
function phpCommand(string ...$arguments): array
{
    $spaceOutsideQuotes = '/\s+(?=(?:[^"\']*["\'][^"\']*["\'])*[^"\']*$)/';
    $options = preg_split($spaceOutsideQuotes, trim((string) getenv('TEST_PHP_EXTRA_ARGS')));
    $options = array_map(fn ($option) => str_replace(['"', "'"], '', $option), array_filter($options, 'strlen'));
    return [PHP_BINARY, ...$options, ...$arguments];
}

/** How long to wait for what must come: just less than run-tests.php would, so that the test can say what hung. */
function patienceInSeconds(): int
{
    return max(1, (int) (getenv('TEST_TIMEOUT') ?: 60) - 5);
}

/** Polls $condition until it holds, and tells whether it came to. */
function eventually(callable $condition, ?int $seconds = null): bool
{
    $deadline = hrtime(true) + ($seconds ?? patienceInSeconds()) * 1e9;
    while (!($holds = $condition()) && hrtime(true) < $deadline) {
        usleep(2000);
    }
    return $holds;
}

/** Runs a command. Returns all that it printed, and how it ended: "exit 0", "signal 11" or "hung". */
function runProcess(array $command, ?int $seconds = null, array $environment = [], ?string $folder = null): array
{
    $output = tmpfile();
    $process = @proc_open($command, [['pipe', 'r'], $output, $output], $pipes, $folder, $environment + getenv());
    if ($process === false) {
        return ["$command[0] cannot be started\n", 'exit 127'];
    }
    $hasEnded = function () use ($process, &$status): bool {
        $status = proc_get_status($process);
        return !$status['running'];
    };
    if (!eventually($hasEnded, $seconds)) {
        proc_terminate($process, 9);
    }
    proc_close($process);
    $ending = $status['signaled'] ? "signal $status[termsig]" : "exit $status[exitcode]";
    return [file_get_contents(stream_get_meta_data($output)['uri']), $status['running'] ? 'hung' : $ending];
}

/** Runs PHP code in a new process that has common.php, behind a command such as `env -i`, and prints what came of it. */
function showChild(string $code, array $before = [], array $settings = []): void
{
    $script = scratchDirectory() . '/child.php';
    $prelude = 'use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL, Program};';
    $support = var_export(__DIR__, true);
    file_put_contents($script, "<?php $prelude const SUPPORT = $support; require SUPPORT . '/common.php'; $code");
    [$output, $ending] = runProcess([...$before, ...phpCommand(...iniOptions($settings), ...[$script])]);
    echo trim($output), " ($ending)\n";
}

function skipWithoutExtensions(string ...$names): void
{
    foreach ($names as $name) {
        if (!extension_loaded($name)) {
            exit("skip this PHP has no $name extension");
        }
    }
}
