--TEST--
LinAlg refuses bad shapes, and names a matrix that is singular, indefinite or not finite
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, LinAlg};

require __DIR__ . '/../support/linalg.php';

ob_start(fn (string $text) => str_replace(['InvalidArgumentException: ', 'Rindow\OpenCL\LinAlg::'], '', $text));
$zeros = fn (int ...$shape) => DeviceArray::zeros($shape, DType::float32);
$batch = DeviceArray::eye(3, dtype: DType::float32)->tile([2, 3, 1, 1]);
$batch[1][2][0][0] = $batch[1][1][2][2] = 0;
fails(fn () => LinAlg::inv($batch));
fails(fn () => LinAlg::solve($batch['1, :, None'], $zeros(4, 3, 5, 3, 3)));
fails(fn () => LinAlg::solve([[1, 2], [2, 4]], [1, 1]));
fails(fn () => LinAlg::cholesky($batch));
fails(fn () => LinAlg::matrixPower($batch[1][2], -2));

echo "the first of several, whichever thread finds it\n";
$many = DeviceArray::eye(9, dtype: DType::float32) * (DeviceArray::arange(4000) % 700)->lt(699)[':, None, None'];
fails(fn () => LinAlg::inv($many));

echo "every factorisation refuses what is not finite\n";
$messages = [];
foreach ([NAN, INF, -INF] as $odd) {
    $batch = DeviceArray::eye(3, dtype: DType::float32)->tile([2, 3, 1, 1]);
    $batch[0][2][2][1] = $odd;
    foreach (['inv', 'det', 'slogdet', 'cholesky', 'lu', 'qr', 'eigh', 'eig', 'svd', 'pinv', 'matrixRank'] as $method) {
        $messages[] = strstr(thrownBy(fn () => LinAlg::$method($batch))?->getMessage() ?? '', 'Argument');
    }
    foreach (['solve', 'lstsq'] as $method) {
        $messages[] = strstr(thrownBy(fn () => LinAlg::$method($batch, [1, 2, 3]))?->getMessage() ?? '', 'Argument');
        $messages[] = strstr(thrownBy(fn () => LinAlg::$method($batch[1], $batch[0]))?->getMessage() ?? '', 'Argument');
    }
}
echo implode("\n", array_unique($messages)), "\n";
fails(fn () => LinAlg::solve($batch[1][1], $batch[0]));

echo "at the ends of the range, a result is right or refused\n";
[$tiny, $huge] = [2 ** -135, 3e38];
show(LinAlg::slogdet(floatsOf([[$tiny, 1], [4 * $tiny, 8]]))[0]);
show(LinAlg::lu(floatsOf([[$tiny, 1], [4 * $tiny, 8]]))[1]);
foreach (['inv', 'slogdet', 'qr', 'svd', 'eigh'] as $method) {
    fails(fn () => LinAlg::$method(floatsOf([[$huge, $huge], [$huge, -$huge]])));
}

echo "the error of an earlier step comes first\n";
fails(fn () => LinAlg::det(arrayOf([[1, 2], [3, 4]])->intdiv(arrayOf([1, 0]))->astype(DType::float32)));

echo "shapes\n";
fails(fn () => LinAlg::inv([1, 2]));
fails(fn () => LinAlg::eigh($zeros(2, 3)));
fails(fn () => LinAlg::solve($zeros(2, 2), [1, 2, 3]));
fails(fn () => LinAlg::lstsq($zeros(4, 2), $zeros(2, 4)));
fails(fn () => LinAlg::solve($zeros(3, 2, 2), $zeros(4, 2, 1)));
fails(fn () => LinAlg::solve($zeros(2, 2), arrayOf([1, 2], queue: otherQueue())));
fails(fn () => LinAlg::det(5));
fails(fn () => LinAlg::cross([1, 2], [1, 2, 3]));
fails(fn () => LinAlg::tensordot($zeros(2, 3), $zeros(2, 3), 1));
fails(fn () => LinAlg::tensordot($zeros(2, 3), $zeros(2, 3), 3));
fails(fn () => LinAlg::tensordot($zeros(2, 3), $zeros(2, 3), [[0, 0], [0, 1]]));
fails(fn () => LinAlg::tensordot($zeros(2, 3), $zeros(2, 3), [0, 'x']));

echo "options\n";
fails(fn () => LinAlg::norm($zeros(2, 2), 3));
fails(fn () => LinAlg::norm($zeros(2), 'fro'));
fails(fn () => LinAlg::norm($zeros(2), 'inf'));
fails(fn () => LinAlg::norm($zeros(2, 2, 2), 1));
fails(fn () => LinAlg::norm($zeros(0), -INF));
fails(fn () => LinAlg::pinv($zeros(2, 2), NAN));
fails(fn () => LinAlg::lstsq($zeros(2, 2), [1, 2], 1));
fails(fn () => LinAlg::matrixRank($zeros(2, 2), 1, 1));
fails(fn () => LinAlg::qr($zeros(2, 2), 'reduced'));

echo "what is too large is refused before it is computed\n";
fails(fn () => LinAlg::inv($zeros(1)->broadcastTo([50000, 50000])));
fails(fn () => LinAlg::svd($zeros(1000000, 2), full: true));
fails(fn () => LinAlg::qr($zeros(1000000, 2), full: true));
?>
--EXPECT--
inv(): Argument #1 ($a) must be invertible, but its matrix at [1, 1] is singular
solve(): Argument #1 ($a) must be invertible, but its matrix at [1, 0] is singular
solve(): Argument #1 ($a) must be invertible, but it is singular
cholesky(): Argument #1 ($a) must be positive definite, but its matrix at [1, 1] is not
matrixPower(): Argument #1 ($a) must be invertible, but it is singular
the first of several, whichever thread finds it
inv(): Argument #1 ($a) must be invertible, but its matrix at [699] is singular
every factorisation refuses what is not finite
Argument #1 ($a) must hold only finite numbers, but its matrix at [0, 2] has NaN or an infinity
Argument #2 ($b) must hold only finite numbers, but its matrix at [2] has NaN or an infinity
solve(): Argument #2 ($b) must hold only finite numbers, but it has NaN or an infinity
at the ends of the range, a result is right or refused
1.0
[[1.0,0.0],[0.25,1.0]]
inv(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down
slogdet(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down
qr(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down
svd(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down
eigh(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down
the error of an earlier step comes first
DivisionByZeroError: Division by zero
shapes
inv(): Argument #1 ($a) must be a matrix or a batch of them, but has the shape [2]
eigh(): Argument #1 ($a) must be square in its last two axes, but has the shape [2, 3]
solve(): Argument #2 ($b) must have 2 elements, for $a of the shape [2, 2], but has the shape [3]
lstsq(): Argument #2 ($b) must have 4 rows, for $a of the shape [4, 2], but has the shape [2, 4]
solve(): Argument #2 ($b) must have batch axes that broadcast with [3], but has [4]
solve(): Argument #2 ($b) must be of the same queue as the other arrays; to($queue) copies it
TypeError: det(): Argument #1 ($a) must be of type Rindow\OpenCL\DeviceArray|array, int given
cross(): Argument #1 ($a) must have 3 elements along axis -1, but has the shape [2]
tensordot(): Argument #3 ($axes) must pair axes of equal lengths, but gives [3] of $a and [2] of $b
tensordot(): Argument #3 ($axes) must be from 0 to 2, the axes that both arrays have, but is 3
tensordot(): Argument #3 ($axes) must name no axis twice, but is [0, 0]
TypeError: tensordot(): Argument #3 ($axes) must hold only values of type array|int, string given
options
norm(): Argument #2 ($order) must be 1, 2, INF, the negative of one, 'fro' or 'nuc' for matrices, but is 3
norm(): Argument #2 ($order) must be a number for vectors
norm(): Argument #2 ($order) must be a number, 'fro' or 'nuc'
norm(): Argument #3 ($axis) must name one axis for vectors or two for matrices, unless vector: true is given
norm(): Argument #1 ($a) must not be empty for that order, since it has no least element
pinv(): Argument #2 ($rcond) must be at least 0, but is NAN
lstsq(): Argument #3 ($rcond) must be less than 1, but is 1
matrixRank(): Argument #3 ($rcond) must be null if $tolerance is given
TypeError: qr(): Argument #2 ($full) must be of type bool, string given; full: true gives square matrices of vectors
what is too large is refused before it is computed
inv(): Argument #1 ($a) must need at most 2 billion elements for a matrix and its workspace, since LAPACK counts in 32 bits, but needs more for 50000 by 50000
svd(): Argument #1 ($a) must need at most 2 billion elements for a matrix and its workspace, since LAPACK counts in 32 bits, but needs more for 1000000 by 1000000
qr(): Argument #1 ($a) must need at most 2 billion elements for a matrix and its workspace, since LAPACK counts in 32 bits, but needs more for 1000000 by 1000000
