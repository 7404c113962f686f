<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\DeviceArray;

use function Rindow\OpenCL\Tests\Fuzz\pick;

/** Compares map() of a RandomMap with PHP: on the elements that give a result, and with one among them that throws. */
final class MapTrial
{
    private const SECONDS_TO_SHRINK = 15;

    public array $counts = ['failures' => 0, 'results' => 0, 'errors' => 0, 'left out' => 0];
    private readonly RandomMap $map;
    /** The elements are repeated up to this, so that they fill several blocks. */
    private readonly int $length;

    public function __construct(private readonly string $directory, private readonly Abilities $device)
    {
        $this->map = new RandomMap($device);
        $this->length = pick([1, 60, 60, 100, 2500]);
    }

    /** @param list<string> $hostLimits */
    public function run(int $seed, array $hostLimits): void
    {
        $source = new Source($this->map->setting, [$this->map->program]);
        file_put_contents("$this->directory/kernel", "<?php {$source->deviceText()}");
        $cases = $this->cases($source);
        foreach ($hostLimits as $limit) {
            file_put_contents("$this->directory/launch", "// seed $seed, host_limit=$limit\n");
            if ($difference = withHostLimit($limit, fn () => $this->difference($source, $cases))) {
                $counts = ['failures' => 1] + $this->counts;
                $report = withHostLimit($limit, fn () => $this->report($source, $difference));
                echo "FAILED: seed $seed, host_limit=$limit\n$report\n";
                $this->counts = $counts;
                return;
            }
        }
    }

    /** @return list<array{list<array>, Outcome}> the arguments of the calls of each map(), and what must come of it */
    private function cases(Source $source): array
    {
        $oracle = new Oracle($source, $this->directory);
        $sound = $failing = [];
        foreach ($this->map->calls as $call) {
            $call = array_map(fn (string $name) => $call[$name], $source->parameters);
            try {
                $outcome = $oracle->call($this->map->captured, $this->map->gain, $call);
            } catch (Unspecified) {
                $this->counts['left out']++;
                continue;
            }
            if ($outcome->errors) {
                $failing[key($outcome->errors)] = [$call, $outcome];
            } else {
                $sound[] = [$call, $outcome->buffers['result'][0]];
            }
        }
        $sound = $sound ? array_map(fn (int $i) => $sound[$i % count($sound)], range(0, $this->length - 1)) : [];
        $calls = array_column($sound, 0);
        $cases = $sound ? [[$calls, new Outcome(['result' => array_column($sound, 1)])]] : [];
        foreach ($failing as [$call, $outcome]) {
            $middle = count($calls) >> 1;
            $cases[] = [[...array_slice($calls, 0, $middle), $call, ...array_slice($calls, $middle + 1)], $outcome];
        }
        return $cases;
    }

    /** @return ?array{string, string, list<array>} as Outcome gives it, and the arguments of the calls */
    private function difference(Source $source, array $cases): ?array
    {
        $path = "$this->directory/{$source->hostClass()}.php";
        $host = $source->loaded($path);
        $host->gain = $this->map->gain;
        foreach ($cases as [$calls, $expected]) {
            $this->counts[$expected->errors ? 'errors' : 'results']++;
            $actual = self::outcome($source, $host->kernel($this->map->captured), $calls, $path);
            if ($difference = $actual->differenceFrom($expected, true, $this->device->signedZeros)) {
                return [...$difference, $calls];
            }
        }
        return null;
    }

    private static function outcome(Source $source, \Closure $callback, array $calls, string $path): Outcome
    {
        $arrays = [];
        foreach ($source->parameters as $i => $name) {
            $arrays[] = DeviceArray::fromArray(array_column($calls, $i), dtypeCode(RandomMap::DTYPES[$name]));
        }
        try {
            return new Outcome(['result' => array_shift($arrays)->map($callback, ...$arrays)->toArray()]);
        } catch (\Throwable $error) {
            return new Outcome([], Outcome::errorsOf($error, $path));
        }
    }

    private function report(Source $source, array $difference): string
    {
        $deadline = time() + self::SECONDS_TO_SHRINK;
        shrink($this->map->program, function (Program $program) use (&$source, &$difference, $deadline): bool {
            $smaller = new Source($this->map->setting, [$program]);
            try {
                $found = time() < $deadline ? $this->difference($smaller, $this->cases($smaller)) : null;
            } catch (\Error | \ErrorException) {
                return false; // it needed what was cut
            }
            if ($stillFails = $found && $found[0] === $difference[0]) {
                [$source, $difference] = [$smaller, $found];
            }
            return $stillFails;
        });
        $script = "\$host = new {$source->hostClass()}();\n\$host->gain = " . literal($this->map->gain) . ";\n";
        foreach ($source->parameters as $i => $name) {
            $script .= '$arrays[] = \Rindow\OpenCL\DeviceArray::fromArray(' . literal(array_column($difference[2], $i))
                . ', \Rindow\OpenCL\DType::' . RandomMap::DTYPES[$name] . ");\n";
        }
        $callback = '$host->kernel(' . literal($this->map->captured) . ')';
        $script .= "echo implode(', ', array_shift(\$arrays)->map($callback, ...\$arrays)->toArray());\n";
        return substr($difference[1], 0, 2000) . "\n<?php {$source->deviceText()}$script";
    }
}
