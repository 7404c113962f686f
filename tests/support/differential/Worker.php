<?php

namespace Rindow\OpenCL\Tests\Differential;

/** A few seeds in a process of their own, so that a crash or a hang is reported with its launch. */
final class Worker
{
    /** A round never mixes seeds from two such stretches, since a stretch has its own PHP settings. */
    public const STRETCH = 12;

    /** @var array<string, int> set once it has ended */
    public array $counts;
    /** Its failures, and whatever else was printed. */
    public string $output;
    private readonly string $directory;
    private readonly int $started;
    /** @var resource */
    private $process;

    /** @param list<int> $seeds */
    public function __construct(
        array $seeds,
        bool $shrinks,
        private readonly int $secondsPerLaunch,
        array $environment = [],
    ) {
        $this->directory = scratchDirectory();
        $settings = [
            ...iniOptions([
                'memory_limit' => '512M',
                'opcache.enable_cli' => (int) (intdiv($seeds[0], self::STRETCH) % 5 === 3),
                'opcache.file_update_protection' => 0,
            ]),
            // A pooled buffer may be longer than was asked for, which would hide a bad access.
            ...extensionOptions(['pool_size' => 0, 'cache' => 0]),
        ];
        $arguments = array_map(strval(...), [__DIR__ . '/round.php', $this->directory, (int) $shrinks, ...$seeds]);
        $log = fopen("$this->directory/output", 'w');
        $this->started = time();
        $this->process = proc_open(phpCommand(...$settings, ...$arguments), [1 => $log, 2 => $log], $pipes, null, [
            'RINDOW_OPENCL_VERIFY' => '1',
            // PoCL would otherwise compile each kernel again for each group size.
            'POCL_WORK_GROUP_SPECIALIZATION' => '0',
            // Mesa compiles a kernel again at each launch, unless its cache on disk works.
            'MESA_SHADER_CACHE_DISABLE' => 'false',
            'MESA_SHADER_CACHE_DIR' => "$this->directory/mesa",
            // Every other stretch gives the host the instructions that any x86-64 has.
            ...(intdiv($seeds[0], self::STRETCH) % 2 === 1 ? ['RINDOW_OPENCL_SIMD' => '0'] : []),
            'OCLGRIND_DATA_RACES' => '1',
            'OCLGRIND_LOG' => "$this->directory/oclgrind",
            'OCLGRIND_MAX_ERRORS' => '100000',
        ] + $environment + getenv());
    }

    public function hasEnded(): bool
    {
        clearstatcache();
        $status = proc_get_status($this->process);
        $lastSign = is_file("$this->directory/launch") ? filemtime("$this->directory/launch") : $this->started;
        if ($status['running'] && time() - $lastSign < $this->secondsPerLaunch) {
            return false;
        }
        $status['running'] && proc_terminate($this->process, 9);
        proc_close($this->process);
        $this->output = $this->read('output');
        if ($status['exitcode'] === 0 && preg_match('/\{"programs".*\}\z/', $this->output, $match)) {
            $this->output = substr($this->output, 0, -strlen($match[0]));
            $this->counts = json_decode($match[0], true);
            $this->counts['failures'] = max($this->counts['failures'], (int) ($this->output !== ''));
            return true;
        }
        $ending = match (true) {
            $status['running'] => 'hung',
            $status['signaled'] => "signal $status[termsig]",
            default => "exit $status[exitcode]",
        };
        $this->output .= "\nFAILED ($ending) at, or while shrinking:\n{$this->read('kernel')}{$this->read('launch')}\n";
        $this->counts = ['failures' => 1];
        return true;
    }

    private function read(string $name): string
    {
        return is_file("$this->directory/$name") ? file_get_contents("$this->directory/$name") : '';
    }
}
