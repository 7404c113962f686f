--TEST--
examples/knn-arrays.php is exact, and gives ties to the first image
--FILE--
<?php

require __DIR__ . '/../support/examples.php';
require __DIR__ . '/../support/idx.php';

// Image i has the label i, so a query is correct if its nearest image has its own index.
$data = scratchDirectory();
$run = function (array $images, array $queries) use ($data): void {
    writeIdx($data, 'train', $images);
    writeIdx($data, 't10k', $queries);
    showProgram('examples/knn-arrays.php', environment: ['FASHION_MNIST' => $data]);
};

// Images 0 and 2 tie for query 0. Query 2 is meant to be wrong.
$run([sparseImage(1), sparseImage(2), sparseImage(1)], [sparseImage(1), sparseImage(2), sparseImage(2)]);

echo "Distances from black of 50,914,576 and 50,914,575, which are one float32:\n";
$white = str_repeat("\xff", 783);
$run(["$white\x01", "$white\x00", "$white\xff"], ["$white\x01", str_repeat("\0", 784), "$white\xff"]);
?>
--EXPECT--
correct: 2 of 3
exit 0
Distances from black of 50,914,576 and 50,914,575, which are one float32:
correct: 3 of 3
exit 0
