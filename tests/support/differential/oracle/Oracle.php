<?php

namespace Rindow\OpenCL\Tests\Differential;

/** Has the PHP engine run a kernel, item by item. */
final class Oracle
{
    private const KERNEL_ERRORS = [
        \ArithmeticError::class, \DivisionByZeroError::class, \OutOfRangeException::class,
        \InvalidArgumentException::class, \UnhandledMatchError::class, \DomainException::class, \RangeException::class,
    ];

    public static ?array $measured = null;
    public static int $iterationsLeft = 0;
    /** @var array<string, int> for each Buffer, the length that would have been just enough for the last launch */
    public array $reaches = [];
    private readonly object $host;
    private readonly string $path;

    public function __construct(private readonly Source $source, string $directory)
    {
        $this->path = "$directory/{$source->hostClass()}.oracle.php";
        $this->host = $source->load($source->oracleText(), $this->path);
    }

    /** @throws Unspecified */
    public function run(Launch $launch): Outcome
    {
        self::$iterationsLeft = 20000;
        $this->host->gain = $launch->gain;
        $kernel = $this->host->kernel($launch->captured);
        $arguments = $launch->argumentsOf($this->source);
        $buffers = $locals = $errors = [];
        foreach ($arguments as $name => $argument) {
            if ($argument instanceof Memory && $argument->localShape) {
                $locals[$name] = $argument;
            } elseif ($argument instanceof Memory) {
                $written = !in_array($name, Setting::READ_ONLY, true);
                $buffers[$name] = new SharedArray($argument->dtype, $argument->values, $written);
            }
        }
        set_error_handler(warningToException(...));
        try {
            foreach (WorkItem::groupsOf($launch) as $items) {
                $zeroed = array_map(fn (Memory $each) => SharedArray::zeros($each->dtype, $each->localShape), $locals);
                $ofGroup = $zeroed + $buffers + $arguments;
                $errors += $this->runGroup($items, fn () => $kernel(...$ofGroup));
            }
        } finally {
            restore_error_handler();
        }
        $this->reaches = array_map(fn (SharedArray $buffer) => $buffer->reach, $buffers);
        $written = array_diff_key($buffers, array_flip(Setting::READ_ONLY));
        return new Outcome(array_map(fn (SharedArray $buffer) => $buffer->elements->toArray(), $written), $errors);
    }

    /**
     * One call of a callback. Its result is the only element of the buffer "result".
     *
     * @throws Unspecified
     */
    public function call(int $captured, int $gain, array $arguments): Outcome
    {
        self::$iterationsLeft = 20000;
        $this->host->gain = $gain;
        set_error_handler(warningToException(...));
        try {
            return new Outcome(['result' => [$this->host->kernel($captured)(...$arguments)]]);
        } catch (\Throwable $error) {
            $outcome = new Outcome([], [$this->place($error) => $error->getMessage()]);
            return $outcome->errorsMayVanish() ? throw new Unspecified('an overflow that opcache removes') : $outcome;
        } finally {
            restore_error_handler();
        }
    }

    /** The values that reach a probe's sink. */
    public function measure(Launch $launch): array
    {
        self::$measured = [];
        try {
            $this->run($launch);
            return self::$measured;
        } finally {
            self::$measured = null;
        }
    }

    /** The errors before the first barrier that some item does not reach: later ones would come of made-up values. */
    private function runGroup(array $items, \Closure $body): array
    {
        $fibers = $errors = $received = [];
        do {
            $handedIn = [];
            foreach ($items as $lane => $item) {
                WorkItem::$current = $item;
                try {
                    $handedIn[] = match (true) {
                        !$this->source->setting->grouped => $body(),
                        isset($fibers[$lane]) => $fibers[$lane]->resume($received),
                        default => ($fibers[$lane] = new \Fiber($body))->start(),
                    };
                } catch (\Throwable $error) {
                    // When offsetGet() throws in `^=`, the engine throws an Error of its own on top.
                    $error = $error->getPrevious() ?? $error;
                    $errors[$this->place($error)] = $error->getMessage();
                }
                $item->barriersPassed++;
            }
            $received = $handedIn;
        } while (!$errors && $received[0] !== null);
        return $errors;
    }

    private function place(\Throwable $error): string
    {
        if (in_array($error::class, self::KERNEL_ERRORS, true)) {
            foreach ([['file' => $error->getFile(), 'line' => $error->getLine()], ...$error->getTrace()] as $frame) {
                if (($frame['file'] ?? null) === $this->path) {
                    return $error::class . " at line $frame[line]";
                }
            }
        }
        throw $error;
    }
}
