<?php

// Every transfer, on a kind of host buffer that another package owns.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, Image, OpenCL, SvmBuffer};

require_once __DIR__ . '/../features.php';

/**
 * Prints each transfer that gives a wrong result, then how many were checked. $create takes a number of int32
 * elements. $bytes takes such a buffer and the bytes to put at its start, and returns all its bytes.
 */
function checkTransfers(callable $create, callable $bytes): void
{
    $set = fn (object $host, int ...$values) => array_values(unpack('l*', $bytes($host, pack('l*', ...$values))));
    $make = function (int ...$values) use ($create, $set): object {
        $set($host = $create(count($values)), ...$values);
        return $host;
    };
    $queue = new CommandQueue(Context::create());
    foreach (['bufferTransfers', 'inPlaceTransfers', 'optionalTransfers'] as $group) {
        $checked = 0;
        foreach ($group($queue, $make, $set) as $name => [$expected, $actual]) {
            echo $expected === $actual ? '' : "$name gave " . json_encode($actual) . "\n";
            $checked++;
        }
        echo "$group: $checked\n";
    }
}

function bufferTransfers(CommandQueue $queue, callable $make, callable $values): iterable
{
    $buffer = new Buffer($queue->getContext(), 16, OpenCL::CL_MEM_COPY_HOST_PTR, $make(9, 1, 2, 3, 4), 1);
    yield 'COPY_HOST_PTR' => [[1, 2, 3, 4], $buffer->toArray($queue)];
    $buffer->write($queue, $make(9, 5, 6), 8, 4, 1);
    yield 'write' => [[1, 5, 6, 4], $buffer->toArray($queue)];
    $buffer->read($queue, $host = $make(9, 9, 9, 9), 8, 8, 1);
    yield 'read' => [[9, 6, 4, 9], $values($host)];
    $buffer->writeRect($queue, $make(9, 7, 8), [4, 2], 1, buffer_row_pitch: 8);
    yield 'writeRect' => [[7, 5, 8, 4], $buffer->toArray($queue)];
    $buffer->readRect($queue, $host = $make(9, 9, 9, 9), [4, 2], 1, host_row_pitch: 8);
    yield 'readRect' => [[9, 7, 9, 5], $values($host)];
    $buffer->fill($queue, $make(9, 2, 3), pattern_offset: 1);
    yield 'fill' => [[2, 3, 2, 3], $buffer->toArray($queue)];
    try {
        $buffer->read($queue, $host = $make(9, 9, 9));
    } catch (InvalidArgumentException) {
        yield 'a read past the end' => [[9, 9, 9], $values($host)];
    }
}

/** What no copy could do: the device sees changes made after the call, and writes after the call has returned. */
function inPlaceTransfers(CommandQueue $queue, callable $make, callable $values): iterable
{
    $context = $queue->getContext();
    $buffer = new Buffer($context, 8);
    [$source, $target, $gate] = [$make(1, 2), $make(0, 0), new EventList($context)];
    $buffer->write($queue, $source, blocking_write: false, wait_events: $gate);
    $buffer->read($queue, $target, blocking_read: false, wait_events: $gate);
    $values($source, 3, 4);
    unset($source);
    yield 'a read that waits' => [[0, 0], $values($target)];
    $gate->setStatus(OpenCL::CL_COMPLETE);
    $queue->finish();
    yield 'non-blocking transfers' => [[3, 4], $values($target)];

    $shared = new Buffer($context, 8, OpenCL::CL_MEM_USE_HOST_PTR, $target);
    $shared->writeArray($queue, [5, 6]);
    $view = $shared->map($queue);
    yield 'USE_HOST_PTR' => [[5, 6], $values($target)];
    unset($view);
}

function optionalTransfers(CommandQueue $queue, callable $make, callable $values): iterable
{
    $context = $queue->getContext();
    if (hasFeature('images', $context)) {
        $format = [OpenCL::CL_RGBA, OpenCL::CL_SIGNED_INT32];
        $image = new Image($context, [2, 1], ...$format, host_buffer: $make(...range(1, 8)));
        $image->write($queue, $make(9, -1, -2, -3, -4), [1, 1], [1, 0], 1);
        $image->read($queue, $host = $make(...range(11, 19)), host_offset: 1);
        yield 'Image' => [[11, 1, 2, 3, 4, -1, -2, -3, -4], $values($host)];
    }
    if (hasFeature('shared virtual memory', $context)) {
        $svm = new SvmBuffer($context, 16, dtype: DType::int32);
        $svm->fill($queue, $make(7));
        $svm->write($queue, $make(9, 5, 6), 8, 4, 1);
        $svm->read($queue, $host = $make(9, 9, 9, 9));
        yield 'SvmBuffer' => [[7, 5, 6, 7], $values($host)];
    }
}
