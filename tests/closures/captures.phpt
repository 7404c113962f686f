--TEST--
Captures, properties and constants are read anew at each run
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, DType};

require __DIR__ . '/../support/closures.php';

const PRIMES = [2, 3, 5, 7];
define('DEFINED_LATE', 40 + strlen(__FILE__) * 0);

interface HasBase
{
    public const BASE = 1000;
}

class Model implements HasBase
{
    protected const RATE = 2;
    private const TABLE = [[1, 2], [3, 4]];

    public array $weights = [10, 20];
    public string $name = 'abc';
    public ?Model $next = null;

    public function __construct(private int $bias, public Buffer $memory, public Closure $activation)
    {
    }

    public function kernel(): Closure
    {
        return function (array &$out): void {
            $out[0] = $this->bias + $this->next->bias;
            $out[1] = $this->weights[count($this->weights) - 1];
            $out[2] = $this->memory[1] + ord($this->name[2]);
            $out[3] = static::RATE * 10 + self::RATE + self::BASE + self::TABLE[$out[3] + 1][0];
            $out[4] = ($this->activation)(-3);
            $out[5] = $this->scaled(5) + static::twice(100);
        };
    }

    public function fill(array &$out): void
    {
        $out[0] = $this->scaled(1);
    }

    protected static function twice(int $value): int
    {
        return $value * static::RATE;
    }

    protected function scaled(int $value): int
    {
        return $value * $this->bias;
    }
}

final class FastModel extends Model
{
    protected const RATE = 3;

    protected function scaled(int $value): int
    {
        return parent::scaled($value) + 1;
    }
}

echo "use and fn\n";
foreach ([[1, 0.5, true, [1, 2], 'x'], [-7, 1.5, false, [3, 4, 5], 'yz']] as [$n, $f, $b, $list, $text]) {
    $offset = fn (int $value) => $value + $n;
    show(resultsOf(function (array &$out) use ($n, $f, $b, $list, $text, $offset): void {
        $n *= 2;
        $out[0] = $n;
        $out[1] = $b ? (int) ($f * 2) : -1;
        $out[2] = $list[count($list) - 1] + ord($text[strlen($text) - 1]);
        $out[3] = $offset(100);
        $out[4] = PRIMES[count($list)] + DEFINED_LATE + PHP_INT_SIZE;
    }, 5));
}

echo "an object\n";
$model = new Model(1, bufferOf([0, 100]), fn (int $value) => max($value, 0));
$model->next = $model;
$kernel = new ClosureKernel($model->kernel());
show(resultsOf($kernel, 6));
$model->next = new Model(50, $model->memory, $model->activation);
$model->weights[] = 30;
$model->name[2] = 'd';
$model->memory = bufferOf([0, 200, 0]);
show(resultsOf($kernel, 6));
$model->activation = abs(...);
show(resultsOf($kernel, 6));

echo "the same code in a subclass\n";
$fast = new FastModel(1, bufferOf([0, 100]), fn (int $value) => max($value, 0));
$fast->next = $fast;
show(resultsOf($fast->kernel(), 6));
show([resultsOf($model->fill(...), 1), resultsOf($fast->fill(...), 1)]);

echo "a number that changes its type\n";
$settings = new stdClass();
$kernel = new ClosureKernel(fn (array &$out) => $out[0] = $settings->factor * 3);
foreach ([2, 0.5, 4] as $settings->factor) {
    show(resultsOf($kernel, 1, [], DType::float32));
}
?>
--EXPECT--
use and fn
[2,1,122,101,53]
[-14,-1,127,93,55]
an object
[2,20,199,1025,0,205]
[51,30,300,1025,0,205]
[51,30,300,1025,3,205]
the same code in a subclass
[2,20,199,1035,0,306]
[[1],[2]]
a number that changes its type
[6.0]
[1.5]
[12.0]
