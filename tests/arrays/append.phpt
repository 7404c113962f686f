--TEST--
concat() in a loop seldom allocates, and each version of the array keeps its own elements
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$append = fn (DeviceArray $a, int $value) => DeviceArray::concat([$a, [[$value, -$value]]]);
$grown = function (int $rows) use ($append): DeviceArray {
    for ($a = DeviceArray::zeros([0, 2], DType::int64); count($a) < $rows;) {
        $a = $append($a, count($a));
    }
    return $a;
};

$allocations = withHostLimit('0', function () use ($grown): int {
    $before = allocationsSoFar();
    show($grown(400)->sum(0));
    return allocationsSoFar() - $before;
});
echo $allocations < 40 ? "few allocations\n" : "$allocations allocations\n";
show(withHostLimit('64', fn () => $grown(100)->sum(0)->toArray()));

// Two that grow from one, and writes to each of the three.
$old = $grown(8);
[$view, $lazy] = [$old[':, 0'], $old->sum(0)];
[$one, $other] = [$append($old, 10), $append($old, 20)];
$one[0] = 1;
$other[1] = 2;
$view[2] = 3;
show([$old[':3'], $one[[0, 1, 2, -1]], $other[[0, 1, 2, -1]], $lazy]);

// A program may keep them all, and may append rows of the array itself.
$versions = [$grown(3)];
while (count($versions) < 200) {
    $versions[] = DeviceArray::concat([end($versions), end($versions)['-1:']]);
}
$versions[199][':'] = 0;
show([$versions[0], $versions[198]->sum(0)]);

// A Buffer sees the elements alone, and goes on seeing those of its own array.
$old = $grown(8);
$buffer = $old->buffer();
$new = $append($old, 8);
$buffer->writeString(queue(), pack('q', 5));
show([strlen($buffer->readString(queue())), $old[0], $new[0]]);

// Neither a kept array nor a sound one suffers from what is appended to it.
DeviceArray::persistent('rows', fn () => $grown(8));
$append(DeviceArray::persistent('rows', fn () => $old), 8)[0] = 7;
$old = $grown(8);
$failed = DeviceArray::concat([$old, $old[':1']->intdiv($old[':1'])]);
fails(fn () => $failed->toArray());
show([DeviceArray::persistent('rows', fn () => $old)[0], $old[-1]]);

for ($z = DeviceArray::complex([0], [0])->astype(DType::complex64); count($z) < 9;) {
    $z = DeviceArray::concat([$before = $z, $z['-1:'] + DeviceArray::complex([1], [2])->astype(DType::complex64)]);
}
$z[0] = 9;
show([$z->sum(), $before->sum()]);

// foreach sees a write to an array whose memory has been taken over.
$old = DeviceArray::concat([DeviceArray::concat([DeviceArray::arange(7), [7]]), [8]]);
$old[0] = 0;
$seen = [];
foreach ($old as $index => $seen[]) {
    if ($index === 2) {
        DeviceArray::concat([$old, [9]]);
        $old[5] = -1;
    }
}
show($seen);

// An output handler appends to the array that is being saved, in parts.
show(withHostLimit('2000000', function (): bool {
    $old = DeviceArray::concat([DeviceArray::concat([DeviceArray::arange(1100000), [1]]), [2]]);
    $file = fopen('php://memory', 'w+');
    ob_start(function (string $bytes) use ($old, $file): string {
        if (fwrite($file, $bytes) > 1000) {
            DeviceArray::concat([$old, [3]]);
        }
        return '';
    }, 1);
    $old->save(fopen('php://output', 'w'));
    ob_end_clean();
    rewind($file);
    return DeviceArray::load($file)->equals($old);
}));
?>
--EXPECT--
[79800,-79800]
few allocations
[4950,-4950]
[[[0,0],[1,-1],[3,-2]],[[1,1],[1,-1],[2,-2],[10,-10]],[[0,0],[2,2],[2,-2],[20,-20]],[28,-28]]
[[[0,0],[1,-1],[2,-2]],[399,-399]]
[128,[5,0],[0,0]]
DivisionByZeroError: Division by zero
[[0,0],[7,-7]]
[[45.0,72.0],[28.0,56.0]]
[0,1,2,3,4,-1,6,7,8]
true
