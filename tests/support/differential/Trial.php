<?php

namespace Rindow\OpenCL\Tests\Differential;

/** Compares the device with the oracle on the kernels that seeds stand for, and prints what differs. */
final class Trial
{
    private const SECONDS_TO_SHRINK = 15;

    /** @var array<string, int> */
    public array $counts = ['programs' => 0, 'failures' => 0, 'results' => 0, 'errors' => 0, 'left out' => 0];
    private readonly Device $device;

    public function __construct(private readonly string $directory, private readonly bool $shrinks)
    {
        $this->device = new Device($directory);
    }

    public function run(int $seed): void
    {
        mt_srand($seed);
        if (Family::isOfCallbacks($seed)) {
            $trial = $seed >= PlainTrial::FIRST_SEED
                ? new PlainTrial($this->directory)
                : new CallbackTrial($this->directory, $this->device->abilities);
            foreach ($trial->run($seed) as $what => $count) {
                $this->counts[$what] += $count;
            }
            return;
        }
        $family = Family::of($seed);
        $source = $family->generate($this->device->abilities);
        file_put_contents("$this->directory/kernel", "<?php {$source->deviceText()}");
        $oracle = new Oracle($source, $this->directory);
        $this->counts['programs'] += count($source->programs);
        foreach ($family->launches($source, $oracle) as $launch) {
            foreach (array_keys($source->programs) as $which) {
                $selected = $launch->selecting($which);
                file_put_contents("$this->directory/launch", "// seed $seed\n" . launchScript($source, $selected));
                $expected = $this->expected($source, $oracle, $selected);
                $this->counts[$expected === null ? 'left out' : ($expected->errors ? 'errors' : 'results')]++;
                if ($expected && $difference = $this->difference($source, $selected, $expected)) {
                    $this->report($seed, $source, $which, $selected, $difference);
                    return;
                }
            }
        }
    }

    private function expected(Source $source, Oracle $oracle, Launch $launch): ?Outcome
    {
        try {
            $outcome = $oracle->run($launch);
        } catch (Unspecified) {
            return null;
        }
        $isUndefined = $outcome->errorsMayVanish() || $outcome->errors && !$source->setting->checked;
        return $isUndefined ? null : $outcome;
    }

    private function difference(Source $source, Launch $launch, Outcome $expected): ?array
    {
        return $this->device->run($source, $launch)
            ->differenceFrom($expected, $source->setting->doubles, $this->device->abilities->signedZeros);
    }

    private function report(int $seed, Source $source, int $which, Launch $launch, array $difference): void
    {
        $this->counts['failures']++;
        $deadline = time() + self::SECONDS_TO_SHRINK;
        $stillFails = function (array $programs) use (&$source, &$difference, $launch, $deadline): bool {
            if (time() > $deadline) {
                return false;
            }
            $smaller = new Source($source->setting, $programs);
            try {
                $expected = $this->expected($smaller, new Oracle($smaller, $this->directory), $launch);
            } catch (\Error | \ErrorException) {
                return false; // it needed what was cut
            }
            $found = $expected ? $this->difference($smaller, $launch, $expected) : null;
            if ($found === null || $found[0] !== $difference[0]) {
                return false;
            }
            [$source, $difference] = [$smaller, $found];
            return true;
        };
        // A kernel may be refused, or not build, because of a program other than the one that is run.
        foreach ([$which => $source->programs[$which]] + $source->programs as $suspect => $program) {
            if ($stillFails([$suspect => $program])) {
                $this->shrinks && shrink($program, fn (Program $smaller) => $stillFails([$suspect => $smaller]));
                break;
            }
        }
        echo "FAILED: seed $seed\n$difference[1]\n<?php {$source->deviceText()}", launchScript($source, $launch), "\n";
    }
}
