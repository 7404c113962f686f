<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Interop\Polite\Math\Matrix\NDArray;
use InvalidArgumentException;
use Rindow\Math\Matrix\{LinearAlgebraCL, NDArrayCL};
use Rindow\OpenCL\{Buffer, CommandQueue, DeviceArray};

/** Turns the library's arrays on the device into DeviceArrays in the same memory, and back. */
final class ArrayBridge
{
    private readonly CommandQueue $queue;

    /** Both kinds of array use the queue of $la, which keeps their work in order. */
    public function __construct(private readonly LinearAlgebraCL $la)
    {
        $queue = $la->getQueue();
        $this->queue = $queue instanceof CommandQueue
            ? $queue
            : throw new InvalidArgumentException('$la is of another driver: give its MatrixOperator a NativeService');
    }

    /** $array is one that $la has made, or any part of one. With no axis, it gives the shape [1]. */
    public function toDeviceArray(NDArray $array): DeviceArray
    {
        $buffer = $array->buffer();
        if (!$buffer instanceof Buffer) {
            throw new InvalidArgumentException('The array is not on the device: put it there with $la->array()');
        }
        if ($buffer->dtype() !== $array->dtype()) {
            throw new InvalidArgumentException('The array and its buffer differ in dtype: copy it with $la->copy()');
        }
        $range = $array->offset() . ':' . ($array->offset() + $array->size());
        /** @var DeviceArray $elements */
        $elements = DeviceArray::fromBuffer($buffer, queue: $this->queue)[$range];
        return $elements->reshape($array->shape() ?: 1);
    }

    /** $array is on the queue of $la, is not empty, and is not a view that DeviceArray::buffer() refuses. */
    public function toNDArrayCL(DeviceArray $array): NDArrayCL
    {
        if ($array->queue() !== $this->queue) {
            throw new InvalidArgumentException(
                'The array is on another queue than $la: copy it with to($la->getQueue()), '
                . 'or give its queue to laAccelerated() as the option "queue"'
            );
        }
        if ($array->size() === 0) {
            throw new InvalidArgumentException('An NDArrayCL cannot be empty');
        }
        $buffer = $array->buffer(OpenCLBuffer::class);
        return new NDArrayCL($this->queue, $buffer, $array->dtype(), $array->shape(), service: $this->la->service());
    }
}
