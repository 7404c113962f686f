--TEST--
examples/principal-components.php draws the components that NumPy finds
--EXTENSIONS--
gd
zlib
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';
require __DIR__ . '/../support/numpy/setup.php';

skipWithoutLapack();
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
onSimulator() and exit('skip a simulator is too slow for that');
is_dir('/usr/share/datasets/fashion-mnist') or exit('skip this system has no dataset-fashion-mnist');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/examples.php';
require __DIR__ . '/../support/numpy/setup.php';

$folder = scratchDirectory();
showProgram('examples/principal-components.php', ['--images=2000', "--output=$folder/a.png"], ['FASHION_MNIST' => '']);
DeviceArray::fromGd(imagecreatefrompng("$folder/a.png"))->save("$folder/a.npy");

echo runProcess([Rindow\OpenCL\Tests\NumPy\python(), '-c', <<<'PYTHON'
    import gzip, numpy as np
    pixels = gzip.open('/usr/share/datasets/fashion-mnist/train-images-idx3-ubyte.gz').read(16 + 2000 * 784)
    images = np.frombuffer(pixels, np.uint8, offset=16).reshape(-1, 784)
    _, s, components = np.linalg.svd(images - images.mean(0), full_matrices=False)
    shares = 100 * s ** 2 / (s ** 2).sum()
    print(f'NumPy: {shares[0]:.1f}% and {shares[:16].sum():.1f}%')
    levels = np.array([(each / each[abs(each).argmax()] + 1) / 2 for each in components[:16]]).reshape(4, 4, 28, 28)
    sheet = np.kron(np.block([list(row) for row in levels]), np.ones((4, 4)))
    colours = np.clip(sheet[..., None] * 3 - [0, 1, 2], 0, 1) * 255
    print('pixels that differ:', (abs(np.load('a.npy')[..., :3] - colours) > 1).sum(), 'of', sheet.shape)
    PYTHON], environment: ['LD_PRELOAD' => '', 'OPENBLAS_NUM_THREADS' => '1'], folder: $folder)[0];
?>
--EXPECTF--
the first component explains 29.4% of the variance, and 16 explain 77.4%
wrote %sa.png
exit 0
NumPy: 29.4% and 77.4%
pixels that differ: 0 of (448, 448)
