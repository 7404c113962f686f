--TEST--
Tensors and a model that rubix/tensor saved load, and are saved with the same bytes and revision
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
skipWithoutExtensions('zlib');
?>
--INI--
serialize_precision=-1
--FILE--
<?php

use Tensor\{Matrix, Vector};

require __DIR__ . '/../support/tensor/package.php';
require __DIR__ . '/../support/tensor/calls.php';

$saved = file_get_contents(__DIR__ . '/../support/tensor/tensors.ser');
$loaded = unserialize($saved);
$ours = TensorCalls\savedTensors();
var_dump(serialize($ours) === serialize($loaded), $loaded[0] === $loaded[1]);
// The others share their elements with the first there, by reference.
var_dump(array_filter([0, 2, 3, 6, 7], fn ($at) => !str_contains($saved, serialize($ours[$at]))) === []);
show($loaded[7]->a()->add(1)->asArray());

/** Has the properties of Rubix ML's class. */
class Ridge
{
    protected float $l2Penalty;
    protected ?float $bias;
    protected ?Vector $coefficients;

    public function predict(array $samples): array
    {
        return Matrix::build($samples)->dot($this->coefficients)->add($this->bias)->round(6)->asArray();
    }
}
class_alias(Ridge::class, 'Rubix\ML\Regressors\Ridge');

/** A model's revision is a hash of these. */
function typesAndNames(mixed $value): array
{
    $found = [];
    foreach (is_object($value) ? (new ReflectionObject($value))->getProperties() : [] as $property) {
        $found[] = "{$property->getType()->getName()}:$property->name";
        array_push($found, ...typesAndNames($property->getValue($value)));
    }
    sort($found);
    return $found;
}

// After a signature of two lines come a version, a checksum, a header and the model.
[, , , , $header, $body] = explode("\n", file_get_contents(__DIR__ . '/../support/tensor/ridge.rbx'), 6);
$model = unserialize(gzdecode($body));
show($model->predict([[1, 2], [3, 5]]));
var_dump(hash('crc32b', implode(typesAndNames($model))) === json_decode($header)->class->revision);
show(typesAndNames($loaded[0]));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
[[5.0,3.0],[1.0,2.0]]
[5.116505,12.76699]
bool(true)
["array:a","int:m","int:n"]
