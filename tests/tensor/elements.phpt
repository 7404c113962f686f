--TEST--
What may be the elements of a tensor, and how a program sees them
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
?>
--FILE--
<?php

use Tensor\{ColumnVector, Matrix, Vector};

require __DIR__ . '/../support/tensor/package.php';

show(Matrix::build([[1, null], ['2 kg', '']])->asArray());
show(Vector::build(['x' => null, 'y' => '1e3'])->asArray());
show(Matrix::quick([['a' => 1, 'b' => 2], ['b' => 3, 'a' => 4, 'c' => 5]])->asArray());
fails(fn () => Matrix::build([[1, 2], [3, 4, 5]]));
fails(fn () => Matrix::quick([[1, 2], [3]]));
fails(fn () => Matrix::quick([[1, 2], [3, 'four']]));
fails(fn () => Vector::quick([[1]]));
fails(fn () => Vector::ones(2)->map(fn () => null));
fails(fn () => Matrix::zeros(PHP_INT_MAX, 2));
fails(fn () => Vector::ones(2)['x']);

echo "Only a divisor that was itself clipped above zero is known to have none\n";
$withZero = Vector::build([0, 4]);
show($withZero->clipLower(2)->reciprocal()->asArray());
fails(fn () => $withZero->clipLower(2)->divide($withZero));
fails(fn () => $withZero->clipLower(0)->reciprocal());
fails(fn () => $withZero->clipLower(2)->clipUpper(0)->reciprocal());
fails(fn () => $withZero->mod($withZero->clipLower(0.5)));

echo "A cast to an array, which PHPUnit compares, depends on the elements alone\n";
$fields = fn ($tensor) => json_encode((array) $tensor);
$computed = Matrix::ones(2, 2)->multiply(ColumnVector::build([1, 2]));
$computed->asArray();
var_dump($fields($computed) === $fields(Matrix::quick([[1, 1], [2, 2]])));
var_dump($fields($computed) === $fields(Matrix::quick([[1, 1], [2, 3]])));
print_r(Vector::build([1.5]));

echo "A subclass finds the elements where rubix/tensor has them\n";
$subclass = new class ([1, 2]) extends Vector {
    public function last(): float
    {
        return $this->a[$this->n - 1];
    }
};
show([$subclass->last(), $subclass->multiply(3)->last(), $subclass::fill(7, 3)->last()]);
$named = new class ([[1, 2]], 'weights') extends Matrix {
    public function __construct(array $a, public string $name)
    {
        parent::__construct($a);
    }
};
show([$named->transpose()::class, $named->add(1)::class, $named->sqrt()::class, $named->add($named)->asArray()]);
?>
--EXPECT--
[[1.0,0.0],[2.0,0.0]]
[0.0,1000.0]
[[1.0,2.0],[3.0,4.0]]
InvalidArgumentException: The list at [1] must have the length of the first row, 2, but has 3
InvalidArgumentException: The list at [1] must have the length of the first row, 2, but has 1
InvalidArgumentException: The list at [1][1] must be a number, but is "four"
InvalidArgumentException: The elements must be numbers, but are arrays
InvalidArgumentException: The list at [0] must be a number, but is null
InvalidArgumentException: $m x $n is too large: 9223372036854775807 x 2
InvalidArgumentException: $index must be in [0, 2), but is string
Only a divisor that was itself clipped above zero is known to have none
[0.5,0.25]
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
DivisionByZeroError: Modulo by zero
A cast to an array, which PHPUnit compares, depends on the elements alone
bool(true)
bool(false)
Tensor\Vector Object
(
    [a:protected] => Array
        (
            [0] => 1.5
        )

    [n:protected] => 1
)
A subclass finds the elements where rubix/tensor has them
[2.0,6.0,7.0]
["Tensor\\Matrix","Tensor\\Matrix","Tensor\\Matrix",[[2.0,4.0]]]
