--TEST--
An element of a private array can be passed by reference, unless PHP would share or detach it meanwhile
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

function swap(&$one, &$other)
{
    [$one, $other] = [$other, $one];
}

function copied(&$element, $array)
{
    $element = 5;
    return $array[0];
}

function replaced(&$element, &$array)
{
    $array = [7, 8];
    $element = 5;
}

function walked(&$element, &$array)
{
    foreach ($array as $value) {
        $element += $value;
    }
}

show(resultsOf(function (int $n, array &$out): void {
    $list = [$n, 2, 3];
    swap($list[$n], $list[count($list) - 1]);
    $copy = $list;
    [$out[0], $out[1], $out[2]] = $copy;
}, 3, [1]));
fails(fn () => resultsOf(function (int $n, array &$out): void {
    $list = [$n, 2];
    $out[0] = copied($list[0], $list);
}, 1, [1]));
foreach ([replaced(...), walked(...)] as $helper) {
    fails(fn () => resultsOf(function (int $n, array &$out) use ($helper): void {
        $list = [$n, 2];
        $helper($list[1], $list);
        $out[0] = $list[1];
    }, 1, [1]));
}
?>
--EXPECT--
[1,3,2]
TranslationException: An element of $list is passed or held by reference, and meanwhile the array cannot be copied, replaced or gone through with foreach; use the array and an index
TranslationException: An element of $list is passed or held by reference, and meanwhile the array cannot be copied, replaced or gone through with foreach; use the array and an index
TranslationException: An element of $list is passed or held by reference, and meanwhile the array cannot be copied, replaced or gone through with foreach; use the array and an index
