--TEST--
A call goes to the function or method that PHP would choose, at each run
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

foreach ([min(...), max(...), min(...)] as $choose) {
    show(resultsOf(fn (int $n, array &$out) => $out[0] = $choose($n, 2), 1, [1]));
}

class Base
{
    private function hidden()
    {
        return 1;
    }

    protected function shared()
    {
        return 10;
    }
}

class Middle extends Base
{
    public function kernel(Base $sibling)
    {
        return fn (array &$out) => $out[0] = $this->hidden() + $sibling->shared();
    }
}

class Leaf extends Middle
{
    public function hidden()
    {
        return 2;
    }
}

class Sibling extends Base
{
    protected function shared()
    {
        return 20;
    }
}

show(resultsOf((new Leaf())->kernel(new Sibling()), 1));
?>
--EXPECT--
[1]
[2]
[1]
[22]
