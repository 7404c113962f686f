--TEST--
The decompositions of a Matrix give it back, and refuse what has none
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
require __DIR__ . '/../support/linalg.php';
skipWithoutLapack();
?>
--FILE--
<?php

use Tensor\{Matrix, Vector};

require __DIR__ . '/../support/tensor/package.php';

function agree(string $what, Matrix $one, Matrix $other): void
{
    echo $what, $one->subtract($other)->maxNorm() < 1e-11 ? " holds\n" : " does not hold\n";
}

srand(3);
[$a, $wide] = [Matrix::uniform(7, 7), Matrix::gaussian(3, 5)];
$positive = $a->matmul($a->transpose())->add(Matrix::identity(7));
agree('inverse', $a->inverse()->matmul($a), Matrix::identity(7));
agree('pseudoinverse', $wide->matmul($wide->pseudoinverse()), Matrix::identity(3));
$lu = $a->lu();
agree('lu', $lu->p()->matmul($a), $lu->l()->matmul($lu->u()));
agree('cholesky', $positive->cholesky()->l()->matmul($positive->cholesky()->lT()), $positive);
$svd = $wide->svd();
agree('svd', $svd->u()->matmul($svd->s()->augmentRight(Matrix::zeros(3, 2)))->matmul($svd->vT()), $wide);
agree('v', $svd->v()->matmul($svd->vT()), Matrix::identity(5));
foreach ([[$positive, true], [$positive->multiply(Vector::range(1, 7)), false]] as [$matrix, $isSymmetric]) {
    $eigen = $matrix->eig($isSymmetric);
    $columns = $eigen->eigenvectors()->transpose();
    agree('eig', $matrix->matmul($columns), $columns->multiply(Vector::quick($eigen->eigenvalues())));
}
show(Vector::quick(Matrix::build([[2, 1], [99, 2]])->eig(true)->eigenvalues())->round(9)->asArray());

fails(fn () => $wide->lu());
fails(fn () => Matrix::build([[1, 2], [2, 1]])->cholesky());
fails(fn () => Matrix::build([[0, 1], [-1, 0]])->eig());
fails(fn () => Matrix::build([[NAN]])->svd());
var_dump(Matrix::build([[NAN]])->det());
?>
--EXPECTF--
inverse holds
pseudoinverse holds
lu holds
cholesky holds
svd holds
v holds
eig holds
eig holds
[1.0,3.0]
InvalidArgumentException: The matrix must be square, but is 3 x 5
RuntimeException: The matrix cannot be decomposed: %s must be positive definite, but it is not
RuntimeException: The matrix has complex eigenvalues, which LinAlg::eig() can give
RuntimeException: The matrix cannot be decomposed: %sNaN%s
float(NAN)
