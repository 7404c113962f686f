<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\Tests\Fpm;

/** Finds the peers, and starts them. */
final class Peers
{
    public const NAMES = [
        'ours' => 'this extension',
        'off' => 'this, features off',
        'c' => 'plain C++',
        'pack' => 'pack/unpack',
        'old' => 'old extension',
        'ffi' => 'FFI binding',
        'python' => 'PyOpenCL',
    ];
    public const HOST_LIMIT = 'rindow_opencl.host_limit';
    private const FEATURES_OFF = ['pool_size' => '0', 'staging' => '0', 'grouping' => '0', 'cache' => '0'];
    private const ROOT = __DIR__ . '/..';

    /** @var array<string, string|null> */
    private array $absences = [];
    private readonly string $scratch;

    public function __construct(private readonly Device $device)
    {
        $this->scratch = scratchDirectory();
    }

    /** Why the peer cannot run the row, or null if it can. */
    public function absence(string $peer, Row $row): ?string
    {
        if (!array_key_exists($peer, $this->absences)) {
            $this->absences[$peer] = $this->probe($peer);
        }
        return $this->absences[$peer] ?? match (true) {
            $row->lifetime === Lifetime::Fpm && Fpm::binary() === null
                => 'no php-fpm was found: install it, or set TEST_PHP_FPM_EXECUTABLE',
            in_array($row->workload, ['matrix', 'train'], true) && !getenv('RINDOW_OPENCL_LIBRARIES')
                => 'the library rows need RINDOW_OPENCL_LIBRARIES, the path of their autoloader',
            default => null,
        };
    }

    /**
     * @param array<string, string> $ini more settings of this extension
     * @param list<string> $launcher a command that runs the peer's own
     */
    public function start(string $peer, Row $row, array $ini = [], array $launcher = []): Worker
    {
        $settings = [];
        $ini += $row->ini + ['cache_dir' => '{scratch}/programs'];
        $own = ($peer === 'off' ? self::FEATURES_OFF : []) + $ini;
        foreach ($own as $name => $value) {
            $settings["rindow_opencl.$name"] = str_replace('{scratch}', $this->scratch, $value);
        }
        if ($row->lifetime === Lifetime::Fpm) {
            return new FpmWorker($settings);
        }
        $binding = $peer === 'off' ? 'ours' : $peer;
        $command = match ($peer) {
            'c' => [$this->cppProgram()],
            'python' => [self::python(), self::ROOT . '/peers/python.py'],
            default => [...self::php($peer, $settings), self::ROOT . '/peers/php.php', $binding],
        };
        $kernels = self::ROOT . "/$row->kernels";
        $kernels = $row->lifetime === Lifetime::NewSource ? $this->newKernelFile($kernels) : $kernels;
        $arguments = [$this->device->platform, (string) $this->device->index, $kernels];
        return new ProcessWorker([...$launcher, ...$command, ...$arguments]);
    }

    /** The device that the peer must say it used. */
    public function expectedDevice(string $peer): ?string
    {
        return $peer === 'pack' ? null : Device::label($this->device->name, $this->device->driver);
    }

    private function probe(string $peer): ?string
    {
        $hasFfi = 'require getenv("RINDOW_OPENCL_LIBRARIES");'
            . 'exit((int) !(new Rindow\OpenCL\FFI\OpenCLFactory())->isAvailable());';
        $hasOld = 'exit((int) !(extension_loaded("rindow_opencl") && class_exists("Rindow\OpenBLAS\Buffer")));';
        $compile = [getenv('CXX') ?: 'c++', '-O2', '-std=c++17', self::ROOT . '/peers/plain.cpp', '-lOpenCL', '-o'];
        [$command, $advice] = match ($peer) {
            'c' => [
                getenv('BENCH_CPP') ? ['test', '-x', $this->cppProgram()] : [...$compile, $this->cppProgram()],
                'it needs a C++ compiler and ocl-icd-opencl-dev, or BENCH_CPP, the path of a built peers/plain.cpp',
            ],
            'python' => [
                [self::python(), '-c', 'import pyopencl'],
                'install PyOpenCL, or set BENCH_PYTHON to a Python that has it',
            ],
            'ffi' => [
                [...self::php($peer), '-r', $hasFfi],
                "it needs PHP's FFI, and RINDOW_OPENCL_LIBRARIES, an autoloader with rindow/rindow-opencl-ffi",
            ],
            'old' => [
                [...self::php($peer), '-r', $hasOld],
                'set BENCH_OLD_EXTENSION to its .so, and BENCH_OLD_BUFFER to that of rindow_openblas',
            ],
            default => [null, null],
        };
        return $command === null || @runProcess($command)[1] === 'exit 0' ? null : $advice;
    }

    /**
     * Every PHP peer runs with no php.ini, hence with no opcache, and with the same other extensions.
     *
     * @param array<string, string> $settings
     * @return list<string>
     */
    public static function php(string $peer, array $settings = []): array
    {
        $libraries = [loadedLibrary('ffi.so'), ...match ($peer) {
            'ours', 'off' => [loadedLibrary('rindow_opencl.so')],
            'old' => [getenv('BENCH_OLD_BUFFER'), getenv('BENCH_OLD_EXTENSION')],
            default => [],
        }];
        $command = [getenv('BENCH_PHP') ?: PHP_BINARY, '-n'];
        foreach (array_filter($libraries) as $library) {
            array_push($command, ...iniOptions(['extension' => $library]));
        }
        $settings += ['memory_limit' => '-1', 'display_errors' => 'stderr'];
        $settings += [self::HOST_LIMIT => (string) ini_get(self::HOST_LIMIT)];
        return array_values([...$command, ...iniOptions($settings)]);
    }

    public static function python(): string
    {
        return getenv('BENCH_PYTHON') ?: 'python3';
    }

    private function cppProgram(): string
    {
        return getenv('BENCH_CPP') ?: "$this->scratch/plain";
    }

    /** A driver may strip comments before it looks in its cache, so the new part is a function. */
    private function newKernelFile(string $original): string
    {
        $path = "$this->scratch/new.cl";
        $unique = 'void unique_' . bin2hex(random_bytes(8)) . "(void) {}\n";
        file_put_contents($path, file_get_contents($original) . $unique);
        return $path;
    }
}
