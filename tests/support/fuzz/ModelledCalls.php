<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{Buffer, Context, DeviceArray, DType, EventList, HostBuffer, Image, Kernel, OpenCL, Program};
use Rindow\OpenCL\SvmBuffer;

/**
 * A correct but erratic program. Its valid calls must succeed, its invalid ones must throw and change nothing, and
 * all that it reads must match a model kept in PHP strings.
 */
final class ModelledCalls
{
    private const SOURCE = 'kernel void flip(global uchar* data, uint from, uchar mask) {
        data[from + get_global_id(1) * get_global_size(0) + get_global_id(0)] ^= mask;
    }';
    /** Few sizes, so that the pool is hit; the last is large enough to be staged. */
    private const SIZES = [16, 64, 64, 256, 256, 1024, 1024, 4096, 66000];
    /** Enough for the extension to choose the groups of a narrow range. */
    private const GROUPED_ITEMS = 4096;
    private const PACK_CODES = [DType::uint8 => 'C', DType::int16 => 's', DType::int32 => 'l'];
    private const NEVER_BLOCKING = ['create', 'drop', 'subBuffer', 'write', 'read', 'fill', 'copy', 'rect', 'launch'];
    private const OTHERS = [
        'strings', 'arrays', 'map', 'throughImage', 'outOfRange', 'behindGate', 'housekeeping', 'compute',
    ];

    public int $comparisons = 0;
    private readonly Schedule $schedule;
    private readonly Kernel $flip;
    /** @var list<Memory> */
    private array $memories = [];
    private array $pendingReads = [];
    /** @var list<array{DeviceArray, string}> results that nobody has read yet, with their bytes */
    private array $results = [];

    public function __construct(private readonly Context $context, private readonly bool $severalQueues)
    {
        $this->schedule = new Schedule($context);
        $this->flip = Program::fromSource($context, self::SOURCE)->kernel('flip');
        $this->create();
    }

    public function step(): void
    {
        $name = pick($this->schedule->gate ? self::NEVER_BLOCKING : [...self::NEVER_BLOCKING, ...self::OTHERS]);
        trace(fn () => "modelled $name");
        $this->$name(pick($this->memories));
    }

    public function checkEverything(): void
    {
        $this->checkPendingReads();
        foreach ($this->results as [$array, $bytes]) {
            $this->compare('a DeviceArray', $bytes, $array->readString());
        }
        foreach ($this->memories as $memory) {
            $actual = $memory->device->readString($this->schedule->nextBlocking($memory));
            $this->compare('a whole buffer', $memory->get(0, $memory->size), $actual);
        }
    }

    private function compare(string $what, string $expected, string $actual): void
    {
        $this->comparisons++;
        if ($expected !== $actual) {
            throw new \AssertionError("$what differs from the model at byte " . strspn($expected ^ $actual, "\0"));
        }
    }

    private function checkPendingReads(): void
    {
        foreach (array_splice($this->pendingReads, 0) as [$queue, $host, $expected]) {
            $queue->finish();
            $this->compare('a non-blocking read', $expected, $host->dump());
        }
    }

    private function blocking(): bool
    {
        return !$this->schedule->gate && chance(0.4);
    }

    private function host(string $bytes, int $dtype = DType::uint8): HostBuffer
    {
        $host = HostBuffer::fromString($bytes, $dtype);
        if (chance(0.05)) {
            $host = HostBuffer::pinned($this->context, count($host), $dtype);
            $host->load($bytes);
        }
        return $host;
    }

    /** A dtype, and the bytes in one element of it. */
    private static function dtype(): array
    {
        return pick([[DType::uint8, 1], [DType::int16, 2], [DType::int32, 4]]);
    }

    private function keep(Memory $memory): void
    {
        $this->memories[min(count($this->memories), mt_rand(0, 11))] = $memory;
    }

    private function create(): void
    {
        $bytes = randomBytes($size = pick(self::SIZES));
        $svm = hasFeature('shared virtual memory') ? 'svm' : 'empty';
        $how = pick(['empty', 'empty', 'empty', 'string', 'array', 'host', $svm]);
        $hostFlag = pick([OpenCL::CL_MEM_COPY_HOST_PTR, OpenCL::CL_MEM_USE_HOST_PTR]);
        $memory = new Memory(match ($how) {
            'empty' => new Buffer($this->context, $size),
            'svm' => new SvmBuffer($this->context, $size),
            'string' => Buffer::fromString($this->context, $bytes, DType::uint8),
            'array' => Buffer::fromArray($this->context, array_values(unpack('l*', $bytes)), DType::int32),
            'host' => new Buffer($this->context, $size, $hostFlag, HostBuffer::fromString($bytes, DType::int16)),
        }, new Allocation($bytes), $size);
        if ($how === 'empty' || $how === 'svm') {
            [$queue, $lists] = $this->schedule->next($memory);
            $memory->device->write($queue, $this->host($bytes), 0, 0, 0, $this->blocking(), ...$lists);
        }
        $this->keep($memory);
    }

    private function drop(): void
    {
        if (count($this->memories) > 1) {
            array_splice($this->memories, mt_rand(0, count($this->memories) - 1), 1);
        }
    }

    private function subBuffer(Memory $parent): void
    {
        $alignment = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN, $this->context) / 8;
        $isWhole = $parent->size === strlen($parent->allocation->bytes);
        if ($parent->device instanceof Buffer && $isWhole && $parent->size >= 2 * $alignment) {
            [$start, $size] = $parent->range($alignment, $parent->size - 1);
            $this->keep(new Memory($parent->device->subBuffer($start, $size), $parent->allocation, $size, $start));
        }
    }

    private function write(Memory $memory): void
    {
        [$dtype, $unit] = self::dtype();
        [$offset, $size] = $memory->range($unit);
        $skipped = mt_rand(0, 3);
        $bytes = randomBytes($skipped * $unit + $size);
        [$queue, $lists] = $this->schedule->next($memory);
        $host = $this->host($bytes, $dtype);
        $memory->device->write($queue, $host, $size, $offset, $skipped, $this->blocking(), ...$lists);
        $memory->set($offset, substr($bytes, -$size));
    }

    private function read(Memory $memory): void
    {
        [$dtype, $unit] = self::dtype();
        [$offset, $size] = $memory->range($unit);
        $skipped = mt_rand(0, 3);
        $host = $this->host($before = randomBytes($size + 4 * $unit), $dtype);
        [$queue, $lists] = $this->schedule->next($memory);
        $memory->device->read($queue, $host, $size, $offset, $skipped, $blocking = $this->blocking(), ...$lists);
        $expected = substr_replace($before, $memory->get($offset, $size), $skipped * $unit, $size);
        if ($blocking) {
            $this->compare('read', $expected, $host->dump());
        } elseif (chance(0.7)) {
            $this->pendingReads[] = [$queue, $host, $expected];
        }
    }

    private function fill(Memory $memory): void
    {
        $pattern = randomBytes(pick([1, 2, 4, 8, 16]));
        [$offset, $size] = $memory->range(strlen($pattern));
        [$queue, $lists] = $this->schedule->next($memory);
        $memory->device->fill($queue, $this->host($pattern), $size, $offset, ...$lists);
        $memory->set($offset, str_pad('', $size, $pattern));
    }

    private function partnerOf(Memory $memory): ?Memory
    {
        $other = pick($this->memories);
        return $other->allocation !== $memory->allocation && $other->device instanceof $memory->device ? $other : null;
    }

    private function copy(Memory $target): void
    {
        if ($source = $this->partnerOf($target)) {
            [$from, $size] = $source->range(1, $target->size);
            $to = mt_rand(0, $target->size - $size);
            [$queue, $lists] = $this->schedule->next($source, $target);
            $target->device->copy($queue, $source->device, $size, $from, $to, ...$lists);
            $target->set($to, $source->get($from, $size));
        }
    }

    /** A random place for $region: its origin, its pitches, the offset of each row, and the bytes it spans. */
    private static function layout(array $region): array
    {
        $origin = [mt_rand(0, 3), mt_rand(0, 1), mt_rand(0, 1)];
        $rowPitch = $region[0] + mt_rand(0, 3);
        $slicePitch = $rowPitch * ($region[1] + mt_rand(0, 1));
        $rows = [];
        foreach (range($origin[2], $origin[2] + $region[2] - 1) as $z) {
            foreach (range($origin[1], $origin[1] + $region[1] - 1) as $y) {
                $rows[] = $z * $slicePitch + $y * $rowPitch + $origin[0];
            }
        }
        return [$origin, [$rowPitch, $slicePitch], $rows, end($rows) + $region[0]];
    }

    private function rect(Memory $memory): void
    {
        $region = [mt_rand(1, 9), mt_rand(1, 3), mt_rand(1, 3)];
        [$origin, $pitches, $rows, $span] = self::layout($region);
        [$otherOrigin, $otherPitches, $otherRows, $otherSpan] = self::layout($region);
        if (!$memory->device instanceof Buffer || $span > $memory->size) {
            return;
        }
        $source = $this->partnerOf($memory);
        $host = $this->host($bytes = randomBytes($otherSpan));
        $arguments = [$host, $region, 0, $origin, $otherOrigin, ...$pitches, ...$otherPitches, $this->blocking()];
        if (chance(0.3)) {
            [$queue, $lists] = $this->schedule->next($memory);
            $memory->device->readRect($queue, ...$arguments, ...$lists);
            foreach ($rows as $i => $row) {
                $bytes = substr_replace($bytes, $memory->get($row, $region[0]), $otherRows[$i], $region[0]);
            }
            $this->pendingReads[] = [$queue, $host, $bytes];
            return;
        }
        if ($source && $source->size >= $otherSpan) {
            [$queue, $lists] = $this->schedule->next($source, $memory);
            $arguments = [$source->device, $region, $otherOrigin, $origin, ...$otherPitches, ...$pitches];
            $memory->device->copyRect($queue, ...$arguments, ...$lists);
            $bytes = $source->get(0, $otherSpan);
        } else {
            [$queue, $lists] = $this->schedule->next($memory);
            $memory->device->writeRect($queue, ...$arguments, ...$lists);
        }
        foreach ($rows as $i => $row) {
            $memory->set($row, substr($bytes, $otherRows[$i], $region[0]));
        }
    }

    private function launch(Memory $memory): void
    {
        // Few group sizes, since PoCL compiles a kernel anew for each.
        [$offset, $size] = $memory->range(4, 512);
        [$range, $group] = [[$size], [4]];
        if ($memory->size >= self::GROUPED_ITEMS && chance(0.5)) {
            [$offset, $size] = [mt_rand(0, $memory->size - self::GROUPED_ITEMS), self::GROUPED_ITEMS];
            [$range, $group] = [[$width = pick([1, 2]), $size / $width], null];
        }
        $mask = mt_rand(1, 255);
        [$queue, $lists] = $this->schedule->next($memory);
        if ($memory->device->dtype() === DType::uint8) {
            $this->flip->run($queue, $range, [$memory->device, 'mask' => $mask, 'from' => $offset], $group, ...$lists);
        } else {
            $this->flip->setArg(0, $memory->device);
            $this->flip->setArg(1, $offset, DType::uint32);
            $this->flip->setArg(2, $mask, DType::uint8);
            $this->flip->enqueueNDRange($queue, $range, $group, ...$lists);
        }
        $memory->set($offset, $memory->get($offset, $size) ^ str_repeat(chr($mask), $size));
    }

    private function strings(Memory $memory): void
    {
        $queue = $this->schedule->nextBlocking($memory);
        [$offset, $size] = $memory->range();
        $memory->device->writeString($queue, $bytes = randomBytes($size), $offset);
        $memory->set($offset, $bytes);
        [$offset, $size] = $memory->range();
        $this->compare('readString', $memory->get($offset, $size), $memory->device->readString($queue, $offset, $size));
    }

    private function arrays(Memory $memory): void
    {
        $queue = $this->schedule->nextBlocking($memory);
        $format = self::PACK_CODES[$memory->device->dtype()] . '*';
        $unit = $memory->device->value_size();
        [$offset, $size] = $memory->range($unit, 4096);
        $bytes = randomBytes($size);
        $memory->device->writeArray($queue, array_values(unpack($format, $bytes)), $offset / $unit);
        $memory->set($offset, $bytes);
        [$offset, $size] = $memory->range($unit, 4096);
        $values = $memory->device->toArray($queue, $offset / $unit, $size / $unit);
        $this->compare('toArray', $memory->get($offset, $size), pack($format, ...$values));
    }

    private function map(Memory $memory): void
    {
        [$offset, $size] = $memory->range();
        [$queue, $lists] = $this->schedule->next($memory);
        $view = $memory->device->map($queue, null, $size, $offset, DType::uint8, ...$lists);
        $this->compare('a mapped view', $memory->get($offset, $size), $view->dump());
        $view->load($bytes = randomBytes($size));
        $memory->set($offset, $bytes);
        $view->unmap($memory->allocation->events = new EventList());
    }

    /** An array's result must keep its values through all that later befalls the memory of its operand. */
    private function compute(Memory $memory): void
    {
        $mask = mt_rand(1, 255);
        if ($memory->array) {
            $this->schedule->nextBlocking($memory)->finish();
            [$offset, $size] = $memory->range();
            [$source, $bytes] = [$memory->array[$offset . ':' . ($offset + $size)], $memory->get($offset, $size)];
        } elseif ($this->results && chance(0.7)) {
            [$source, $bytes] = array_shift($this->results);
            $this->compare('a DeviceArray', $bytes, $source->readString());
        } else {
            $bytes = randomBytes(pick(self::SIZES));
            $source = DeviceArray::fromString($bytes, DType::uint8, null, $this->schedule->first);
        }
        [$result, $bytes] = [$source ^ $mask, $bytes ^ str_repeat(chr($mask), strlen($bytes))];
        if (!$memory->array && strlen($bytes) % 16 === 0 && chance(0.5)) {
            $this->keep(new Memory($result->buffer(), new Allocation($bytes), strlen($bytes), array: $result));
        } else {
            $this->results[] = [$result, $bytes];
        }
        if ($memory->array && chance(0.5)) {
            $source[':'] = $result;
            $memory->set($offset, $bytes);
        }
        $this->schedule->first->finish();
    }

    private function throughImage(Memory $target): void
    {
        $source = $this->partnerOf($target);
        if ($source && hasFeature('images') && $target->device instanceof Buffer) {
            $image = new Image($this->context, [2, 2]);
            [$queue, $lists] = $this->schedule->next($source, $target);
            $stored = new EventList();
            $image->copyFromBuffer($queue, $source->device, events: $stored, wait_events: $lists['wait_events']);
            $image->copyToBuffer($queue, $target->device, events: $lists['events'], wait_events: $stored);
            $target->set(0, $source->get(0, 16));
        }
    }

    private function outOfRange(Memory $memory): void
    {
        $queue = $this->schedule->nextBlocking($memory);
        [$offset, $size] = $memory->range();
        $host = $this->host(randomBytes($size));
        $bad = pick([-1, $memory->size - $size + 1, PHP_INT_MAX - $size + 1, PHP_INT_MIN, 1 << 32]);
        $device = $memory->device;
        try {
            pick([
                fn () => $device->write($queue, $host, $size, $bad),
                fn () => $device->write($queue, $host, $size, $offset, 1),
                fn () => $device->read($queue, $host, $size, $bad),
                fn () => $device->fill($queue, $host, $size, $bad, 1),
                fn () => $device->writeString($queue, $host->dump(), $bad),
                fn () => $device->map($queue, null, $size, $bad, DType::uint8),
            ])();
        } catch (\InvalidArgumentException) {
            $this->compare('a buffer after a refusal', $memory->get(0, $memory->size), $device->readString($queue));
            return;
        }
        throw new \AssertionError("$size bytes at $bad of $memory->size were accepted");
    }

    /** Holds commands back while their buffers are dropped and new ones are made. */
    private function behindGate(): void
    {
        $this->schedule->gate = new EventList($this->context);
        for ($i = mt_rand(1, 8); $i > 0; $i--) {
            $this->step();
        }
        $this->schedule->gate->setStatus(OpenCL::CL_COMPLETE);
        $this->schedule->gate = null;
    }

    private function housekeeping(): void
    {
        $this->checkPendingReads();
        if (chance(0.05)) {
            $this->context->trimPool(pick([0, 1024]));
        }
        if ($this->severalQueues && chance(0.2)) {
            $this->schedule->addQueue(hasFeature('out-of-order queues') && chance(0.5));
        }
    }
}
