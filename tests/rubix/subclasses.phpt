--TEST--
A stored subclass of an estimator or transformer keeps its own properties
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Clusterers\KMeans;
use Rindow\OpenCL\Rubix\Regressors\KNNRegressor;
use Rindow\OpenCL\Rubix\Transformers\{TruncatedSVD, TSNE};
use Rubix\ML\Datasets\Labeled;

require __DIR__ . '/../support/rubix/cases.php';

trait Notes
{
    public array $names = [];
    protected readonly string $tag;
    // The package's classes have private properties of these names too.
    private int $model = 0;
    private int $dtype = 0;

    public function note(): static
    {
        [$this->names, $this->tag, $this->model, $this->dtype] = [['a'], 'x', 7, 8];
        return $this;
    }

    public function notes(): array
    {
        return [$this->names, $this->tag, $this->model, $this->dtype];
    }
}

class NotedNeighbors extends KNNRegressor
{
    use Notes;
}

class NotedMeans extends KMeans
{
    use Notes;
}

class Grandchild extends NotedMeans
{
}

class NotedAxes extends TruncatedSVD
{
    use Notes;
}

class NotedEmbedding extends TSNE
{
    use Notes;
}

foreach ([new NotedMeans(1), new Grandchild(1), new NotedAxes(1), new NotedEmbedding()] as $model) {
    $loaded = unserialize($stored = serialize($model->note()));
    show([$loaded->notes(), serialize($loaded) === $stored]);
}

$stored = str_replace('\000', "\0", trim(file_get_contents(__DIR__ . '/../formats/rubix/subclass_v1.txt')));
$model = (new NotedNeighbors(1))->note();
$model->train(new Labeled([[0], [4]], [10, 20]));
show([unserialize($stored)->notes(), unserialize($stored)->predictSample([3]), serialize($model) === $stored]);
?>
--EXPECT--
[[["a"],"x",7,8],true]
[[["a"],"x",7,8],true]
[[["a"],"x",7,8],true]
[[["a"],"x",7,8],true]
[[["a"],"x",7,8],20.0,true]
