--TEST--
The k-NN search in closures is exact, gives ties to the first image, and does not depend on the split
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/idx.php';
require __DIR__ . '/../../examples/support/FashionMnist.php';
require __DIR__ . '/../../examples/support/NearestNeighbour.php';
require __DIR__ . '/../../examples/support/ClosureSearch.php';

use Rindow\OpenCL\{Buffer, Context, DType};
use Rindow\OpenCL\Examples\ClosureSearch;

$context = Context::create();
$search = fn (array $shares, array $queries) => (new ClosureSearch(
    $context,
    array_map(fn ($images) => Buffer::fromString($context, implode($images), DType::uint8), $shares),
))->search(implode($queries));

// Four grey levels give many ties. Neither count is a multiple of a tile, and the last image is a query.
$images = [...array_map('sparseImage', range(1, 514)), str_repeat("\x07", 784)];
$queries = [...array_map('sparseImage', range(1001, 1008)), end($images)];
$expected = array_map(fn ($query) => nearestInPhp($images, $query), $queries);
show(end($expected));
show($search([$images], $queries) === $expected);
show($search(array_chunk($images, 257), $queries) === $expected);

echo "The greatest distance, and one that a float32 could not tell from it:\n";
$black = str_repeat("\0", 784);
$white = str_repeat("\xff", 783);
show($search([["$white\xff"]], [$black]));
show($search([["$white\x01", "$white\x00"]], [$black]));
?>
--EXPECT--
{"index":514,"distance":0}
true
true
The greatest distance, and one that a float32 could not tell from it:
[{"index":0,"distance":50979600}]
[{"index":1,"distance":50914575}]
