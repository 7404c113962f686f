<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** A way to make a PHP process leave a trace in a file. */
final class Recorder
{
    /**
     * @param array<string, string> $ini settings of this extension
     * @param list<string> $launcher a command that runs PHP's
     */
    private function __construct(
        public readonly string $name,
        public readonly string $file,
        public readonly array $ini,
        public readonly array $launcher = [],
    ) {
    }

    /** The extension's own trace. */
    public static function ofDevice(string $folder): self
    {
        return new self('device', "$folder/device.json", ['trace' => "$folder/device.json"]);
    }

    /** Builds sampler.cpp. */
    public static function ofHost(string $folder): self
    {
        [$bench, $library, $file] = [dirname(__DIR__), "$folder/sampler.so", "$folder/host.json"];
        $options = ['-O2', '-std=c++17', '-shared', '-fPIC', "-I$bench/../src", '-o', $library];
        [$output, $ending] = runProcess([getenv('CXX') ?: 'c++', ...$options, "$bench/sampler.cpp", '-ldl', '-lrt']);
        if ($ending !== 'exit 0') {
            throw new RuntimeException("sampler.cpp was not built: $output");
        }
        $preload = trim("$library " . getenv('LD_PRELOAD'));
        $launcher = ['env', "LD_PRELOAD=$preload", "SAMPLER_OUTPUT=$file"];
        return new self('host', $file, ['opencl_library' => $library], $launcher);
    }
}
