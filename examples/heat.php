<?php

// Lets heat spread through a plate from a hot cross, with a ClosureKernel that runs once for each step in time.
// Usage: tools/run examples/heat.php [--size=400] [--steps=4000] [--output=heat.png]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType, Grid};

require __DIR__ . '/support/options.php';
require __DIR__ . '/support/pictures.php';

try {
    $options = commandLine(['size' => 400, 'steps' => 4000, 'output' => 'heat.png']);
    $size = $options['size'] >= 4 ? $options['size'] : throw new InvalidArgumentException('--size must be at least 4');

    // The range leaves out the edge of the plate, which stays cold.
    $diffuse = new ClosureKernel(function (array $now, array $heater, array &$next): void {
        $x = Grid::index(Grid::X) + 1;
        $y = Grid::index(Grid::Y) + 1;
        $around = $now[$y - 1][$x] + $now[$y + 1][$x] + $now[$y][$x - 1] + $now[$y][$x + 1];
        $next[$y][$x] = max($heater[$y][$x], ($now[$y][$x] + $around) / 5);
    });

    $blank = fn (): DeviceArray => DeviceArray::zeros([$size, $size], DType::float32);
    [$heater, $now, $next] = [$blank(), $blank(), $blank()];
    [$quarter, $middle] = [intdiv($size, 4), intdiv($size, 2)];
    $heater["$quarter:-$quarter, $middle"] = 1;
    $heater["$middle, $quarter:-$quarter"] = 1;

    // An item reads its neighbours, so it must write elsewhere. Both arrays stay on the device.
    for ($step = 0; $step < $options['steps']; $step++) {
        $diffuse->run($now->queue(), [$size - 2, $size - 2], [$now, $heater, $next]);
        [$now, $next] = [$next, $now];
    }
    saveGlowing($now, $options['output']);
} catch (Exception $e) {
    fwrite(STDERR, "heat.php: {$e->getMessage()}\n");
    exit(1);
}
