<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Tensor\ColumnVector;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Exceptions\RuntimeException;
use Tensor\Matrix;
use Tensor\Vector;

/**
 * Holds the elements of a Matrix or a Vector, which never change.
 *
 * Rubix ML accepts a saved model only if reflection finds the same properties in it as when it was saved. So the
 * subclasses have exactly rubix/tensor's, and the array is private to this class, where reflection does not look.
 * PHPUnit does compare it, so no other state may lie in the object.
 *
 * @internal
 */
abstract class Elements
{
    private const OWN_CLASSES = [Matrix::class => true, Vector::class => true, ColumnVector::class => true];

    /** @var array<class-string, self> an object of each class, with no elements yet */
    private static array $blanks = [];
    /** @var \WeakMap<self, list<mixed>>|null what asArray() has given, since programs call it in loops */
    private static ?\WeakMap $lists = null;
    /** @var \WeakMap<self, array<int, Vector>>|null the same for `$matrix[$row]` */
    private static ?\WeakMap $rows = null;

    private DeviceArray $array;
    /** @var array<mixed> the elements while they are unserialized, and for a user's subclass; else empty */
    protected array $a = [];

    /**
     * @internal The array must come from Device, and never be written.
     * @return static
     */
    final public static function of(DeviceArray $array)
    {
        if (!isset(self::OWN_CLASSES[static::class])) {
            // As in rubix/tensor, a subclass of Vector makes its own results, and one of Matrix gets plain ones.
            $class = static::class;
            /** @var static */
            return is_a($class, Vector::class, true) ? $class::quick($array->toArray()) : Matrix::of($array);
        }
        /** @var static $tensor */
        $tensor = clone (
            self::$blanks[static::class] ??= (new \ReflectionClass(static::class))->newInstanceWithoutConstructor()
        );
        $tensor->hold($array);
        return $tensor;
    }

    /**
     * @internal A view would keep its whole matrix in memory.
     * @return static
     */
    final public static function part(DeviceArray $view)
    {
        return static::of($view->copy()->evaluate());
    }

    /**
     * @internal
     * @return DeviceArray
     */
    final public function deviceArray()
    {
        $queue = Device::$opened;
        return $queue === null || $this->array->queue() === $queue ? $this->array
            : $this->array = $this->array->to($queue);
    }

    /** @return list<int> */
    abstract public function shape(): array;

    public function shapeString(): string
    {
        return implode(' x ', $this->shape());
    }

    /** @return int<0, max> */
    public function size(): int
    {
        return max(0, $this->array->size());
    }

    public function count(): int
    {
        return $this->size();
    }

    public function offsetExists(mixed $index): bool
    {
        return is_numeric($index) && $index >= 0 && $index < count($this->array);
    }

    public function offsetSet(mixed $index, mixed $values): void
    {
        $this->offsetUnset($index);
    }

    public function offsetUnset(mixed $index): void
    {
        throw new RuntimeException('A ' . static::class . ' cannot be changed: make a new one');
    }

    /** @return array<mixed> rubix/tensor's properties */
    public function __serialize(): array
    {
        $properties = get_mangled_object_vars($this);
        unset($properties["\0" . self::class . "\0array"]);
        $properties["\0*\0a"] = $this->array->toArray();
        return $properties;
    }

    public function __wakeup(): void
    {
        $this->hold($this->read($this->a, false));
    }

    /** @return array<mixed> */
    public function __debugInfo(): array
    {
        return $this->__serialize();
    }

    /** @param array<mixed> $elements */
    abstract protected function read(array $elements, bool $casts): DeviceArray;

    /** A subclass sets its lengths here too. */
    protected function hold(DeviceArray $array): void
    {
        if ($array->size() >= Device::LARGE) {
            Device::open();
        }
        $this->array = $array;
        $this->a = isset(self::OWN_CLASSES[static::class]) ? [] : $array->toArray();
    }

    /**
     * Returns a tensor of the same class and shape. On small tensors, PHP's calls and checks of types take as long as
     * the arithmetic, so the methods that every step goes through make few of either.
     *
     * @param DeviceArray $array
     * @return static
     */
    final protected function like($array)
    {
        if ($this->a) {
            return static::of($array);
        }
        $tensor = clone $this;
        $tensor->array = $array;
        return $tensor;
    }

    /**
     * @param Operator $operator
     * @param DeviceArray|float $b it broadcasts to this shape
     * @return static
     */
    final protected function with($operator, $b)
    {
        return $this->like($operator->apply($this->deviceArray(), $b));
    }

    /** @return list<mixed> */
    final protected function lists(): array
    {
        $lists = self::$lists ??= new \WeakMap();
        return $lists[$this] ??= $this->array->toArray();
    }

    final protected function row(int $position): Vector
    {
        $rows = self::$rows ??= new \WeakMap();
        $rows[$this] ??= [];
        return $rows[$this][$position] ??= Vector::part($this->array[$position]);
    }

    /** Returns the elements, for a statistic that needs some. The error is that of PHP's min(). */
    final protected function nonEmpty(): DeviceArray
    {
        return $this->size() !== 0 ? $this->deviceArray() : throw new \ValueError('The tensor must have an element');
    }

    final protected function position(mixed $index): int
    {
        if (!\is_numeric($index) || !($index >= 0 && $index < \count($this->array))) {
            $given = is_numeric($index) ? $index : get_debug_type($index);
            throw new InvalidArgumentException("\$index must be in [0, {$this->array->count()}), but is $given");
        }
        return (int) $index;
    }
}
