--TEST--
A barrier that some items skip is a LogicException
--FILE--
<?php

use Rindow\OpenCL\{Grid, Group};

require __DIR__ . '/../support/simulation.php';

function wait(): void
{
    Group::barrier();
}

$cases = [
    fn () => Grid::index() === 2 || Group::barrier(),
    fn () => Grid::index() === 3 && Group::barrier(),
    fn () => Grid::index() === 0 ? Group::min(1) : Group::max(1),
    fn () => Grid::index() === 0 ? wait() : wait(),
    function (): void {
        for ($round = 0; $round <= Grid::index(); $round++) {
            Group::sum($round);
        }
    },
];
foreach ($cases as $kernel) {
    simulationFails($kernel, 4, local: 2);
}

// The item that waits is unwound, or it would leak.
thrownBy(fn () => simulate(function (): void {
    try {
        Grid::index() === 1 || Group::barrier();
    } finally {
        echo 'finally ', Grid::index(), "\n";
    }
}, 2, local: 2));
?>
--EXPECT--
LogicException: Every item of a group must reach the same barrier by the same calls, but work-item 2 has returned and work-item 3 waits at Group::barrier() on line 13
  at fn () => Grid::index() === 2 || Group::barrier(),
LogicException: Every item of a group must reach the same barrier by the same calls, but work-item 2 has returned and work-item 3 waits at Group::barrier() on line 14
  at fn () => Grid::index() === 3 && Group::barrier(),
LogicException: Every item of a group must reach the same barrier by the same calls, but work-item 0 waits at Group::min() on line 15 and work-item 1 waits at Group::max() on line 15
  at fn () => Grid::index() === 0 ? Group::min(1) : Group::max(1),
LogicException: Every item of a group must reach the same barrier by the same calls, but work-item 0 waits at Group::barrier() on line 9 and work-item 1 waits at Group::barrier() on line 9
  at Group::barrier();
LogicException: Every item of a group must reach the same barrier by the same calls, but work-item 0 has returned and work-item 1 waits at Group::sum() on line 19
  at Group::sum($round);
finally 1
finally 0
