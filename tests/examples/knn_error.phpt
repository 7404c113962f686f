--TEST--
examples/knn.php explains bad options and bad data files
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/idx.php';

$data = scratchDirectory();
$knn = function (string ...$options) use ($data): void {
    [$output, $ending] = runProcess(phpCommand(__DIR__ . '/../../examples/knn.php', "--data=$data", ...$options));
    echo "$ending, ", str_replace($data, 'DIR', strstr($output, 'knn.php: '));
};

$knn('--querys=5');
$knn('--queries=0');
$knn('--queries', '5');
$knn('--all-devices=no');
$knn('--data');
$knn();

writeIdx($data, 'train', [sparseImage(1), sparseImage(2)]);
writeIdx($data, 't10k', [sparseImage(3)]);
$knn('--queries=2');

$images = "$data/train-images-idx3-ubyte";
file_put_contents($images, substr(file_get_contents($images), 0, -1));
$knn();
file_put_contents("$data/train-labels-idx1-ubyte", pack('N*', 0x801, 3) . "\0\0\0");
$knn();
file_put_contents($images, '<html>404 Not Found</html>');
$knn();
?>
--EXPECT--
exit 1, knn.php: Unknown option --querys. The options are --queries, --data, --all-devices, --closures, --help
exit 1, knn.php: --queries must be a positive whole number, as in --queries=10
exit 1, knn.php: --queries must be a positive whole number, as in --queries=10
exit 1, knn.php: --all-devices takes no value
exit 1, knn.php: --data needs a value, as in --data=...
exit 1, knn.php: DIR has neither train-images-idx3-ubyte nor train-images-idx3-ubyte.gz. Install the package dataset-fashion-mnist, or name the folder that holds the four Fashion-MNIST files
exit 1, knn.php: --queries must be at most 1, the number of test images
exit 1, knn.php: DIR/train-images-idx3-ubyte ends too soon: it is truncated or damaged
exit 1, knn.php: DIR/train-labels-idx1-ubyte has 3 labels for 2 images
exit 1, knn.php: DIR/train-images-idx3-ubyte is not an IDX file of 28x28 images
