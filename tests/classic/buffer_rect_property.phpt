--TEST--
Random blocks move exactly the bytes that a model in PHP moves, with no byte to spare
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};

require __DIR__ . '/../support/common.php';

/** A random placement of $region: origin, pitches, the offsets of its bytes, and the least size that holds it. */
function placement(array $region): array
{
    $origin = [mt_rand(0, 3), mt_rand(0, 2), mt_rand(0, 2)];
    $row = $region[0] + mt_rand(0, 3);
    $slice = $row * ($region[1] + mt_rand(0, 2));
    $offsets = [];
    for ($i = 0; $i < array_product($region); $i++) {
        [$x, $y, $z] = [$i % $region[0], intdiv($i, $region[0]) % $region[1], intdiv($i, $region[0] * $region[1])];
        $offsets[] = $origin[0] + $x + ($origin[1] + $y) * $row + ($origin[2] + $z) * $slice;
    }
    return [$origin, [$row, $slice], $offsets, max($offsets) + 1];
}

mt_srand(2);
$context = Context::create();
$queue = new CommandQueue($context);
$host = fn (string $bytes) => HostBuffer::fromString($bytes, DType::uint8);
$device = fn (string $bytes) => Buffer::fromString($context, $bytes);
$right = $refused = 0;

for ($round = 0; $round < 100; $round++) {
    $region = [mt_rand(2, 5), mt_rand(1, 4), mt_rand(1, 3)];
    [$from, $fromPitches, $fromOffsets, $fromSize] = placement($region);
    [$to, $toPitches, $toOffsets, $toSize] = placement($region);
    $source = implode(array_map(fn () => chr(mt_rand(1, 255)), range(1, $fromSize)));
    $expected = $blank = str_repeat("\0", $toSize);
    foreach ($fromOffsets as $i => $offset) {
        $expected[$toOffsets[$i]] = $source[$offset];
    }

    $transfers = [
        function (string $in, string $out) use ($queue, $host, $device, $region, $from, $to, $fromPitches, $toPitches) {
            $target = $host($out);
            $device($in)->readRect($queue, $target, $region, 0, $from, $to, ...$fromPitches, ...$toPitches);
            return $target->dump();
        },
        function (string $in, string $out) use ($queue, $host, $device, $region, $from, $to, $fromPitches, $toPitches) {
            $target = $device($out);
            $target->writeRect($queue, $host($in), $region, 0, $to, $from, ...$toPitches, ...$fromPitches);
            return $target->readString($queue);
        },
        function (string $in, string $out) use ($queue, $device, $region, $from, $to, $fromPitches, $toPitches) {
            $target = $device($out);
            $target->copyRect($queue, $device($in), $region, $from, $to, ...$fromPitches, ...$toPitches);
            return $target->readString($queue);
        },
    ];
    foreach ($transfers as $transfer) {
        $right += $transfer($source, $blank) === $expected;
        foreach ([[substr($source, 1), $blank], [$source, substr($blank, 1)]] as $oneByteShort) {
            try {
                $transfer(...$oneByteShort);
            } catch (InvalidArgumentException) {
                $refused++;
            }
        }
    }
}
echo "$right right, $refused refused\n";
?>
--EXPECT--
300 right, 600 refused
