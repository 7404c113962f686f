<?php

namespace Rindow\OpenCL\Tests\Faults;

require_once __DIR__ . '/../process.php';

/** The PHP side of shim.cpp: builds it, tells it what to fail, and reads its log. */
final class Shim
{
    /** The references to OpenCL objects that the extension held at the last call of newCalls(). */
    public int $references = 0;
    /** @var resource */
    private $log;

    public function __construct(?string $logFile = null)
    {
        $this->log = fopen($logFile ?? getenv('SHIM_LOG'), 'r');
    }

    /** Gives every platform NVIDIA's name. Call it before the first context is made. */
    public static function posingAsNvidia(): self
    {
        putenv('SHIM_PLATFORM=NVIDIA CUDA');
        // It may name a platform, which would no longer be found.
        putenv('RINDOW_OPENCL_DEVICE');
        return new self();
    }

    /** For SKIPIF sections. */
    public static function skipUnlessBuildable(): void
    {
        $probe = 'echo "#include <CL/cl.h>" | ${CXX:-g++} -E -x c++ - 2>&1';
        if (PHP_OS_FAMILY !== 'Linux' || exec($probe, result_code: $status) === false || $status !== 0) {
            exit('skip the shim needs Linux, g++ and the OpenCL headers');
        }
    }

    /** The extension's own table of the OpenCL functions that it calls. */
    public static function entryPoints(): array
    {
        preg_match_all('/\bX\((cl\w+)\)/', file_get_contents(__DIR__ . '/../../../src/cl/core/api.hpp'), $matches);
        return $matches[1];
    }

    /** The path of the shim, which is built at the first call. */
    public static function library(): string
    {
        static $directory;
        if ($directory === null) {
            $directory = scratchDirectory();
            $table = '-DENTRY_POINTS=X(' . implode(') X(', self::entryPoints()) . ')';
            $options = ['-std=c++17', '-shared', '-fPIC', $table, '-o', "$directory/shim.so"];
            echo runProcess([getenv('CXX') ?: 'g++', ...$options, __DIR__ . '/shim.cpp', '-ldl'])[0];
        }
        return "$directory/shim.so";
    }

    /** Runs a script behind the shim, and prints its output, its ending and the references that it left. */
    public static function run(string $script, string ...$arguments): void
    {
        $directory = dirname(self::library());
        $log = tempnam($directory, 'log');
        $settings = ['opencl_library' => self::library(), 'cache' => 0, 'cache_dir' => $directory];
        // On Mesa 22 that would add calls of its own, and refuse the binaries of a program with a loop.
        $settings['workarounds'] = '-CutsLoops';
        $command = phpCommand(...extensionOptions($settings), ...[$script, ...$arguments]);
        [$output, $ending] = runProcess($command, environment: ['SHIM_LOG' => $log]);
        $shim = new self($log);
        $shim->newCalls();
        echo $output, "$ending, $shim->references references left\n";
    }

    /** From now on, the $first-th to $last-th calls whose names match the shell $pattern fail. */
    public function fail(string $pattern, int $first, int $last, int $code): void
    {
        static $serial = 0;
        putenv(sprintf('SHIM_FAULT=%d %s %d %d %d', ++$serial, $pattern, $first, $last, $code));
    }

    public function stopFailing(): void
    {
        putenv('SHIM_FAULT');
    }

    /** The calls made since this was last asked, as pairs of the name and whether it was failed. */
    public function newCalls(): array
    {
        $calls = [];
        fseek($this->log, 0, SEEK_CUR); // forgets the end of the file
        while ($line = fscanf($this->log, '%s %s %d')) {
            $calls[] = [$line[0], $line[1] === 'fault'];
            $this->references += $line[2];
        }
        return $calls;
    }

    /** The same, as the number of calls of each name. */
    public function newCallCounts(): array
    {
        return array_count_values(array_column($this->newCalls(), 0));
    }
}
