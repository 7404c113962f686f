--TEST--
What a kernel cannot do is refused at its line, with advice
--INI--
opcache.file_update_protection=0
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, TranslationException};

require __DIR__ . '/../support/closures.php';

final class Thing
{
    public static int $shared = 1;
    public int $count = 1;
    public int $unset;
    public array $list = [1, 2];
    public ?Thing $none = null;
    private int $secret = 1;

    public function __get(string $name): int
    {
        return 1;
    }

    public function __call(string $name, array $arguments): int
    {
        return 1;
    }
}

enum Suit: int
{
    case Hearts = 1;
}

function whole(int $value): int
{
    return $value;
}

// One statement a line. Each depends on a value, so that opcache cannot fold it away.
$statements = <<<'PHP'
    echo $n;
    print $n;
    var_dump($n);
    $out[0] = include $text;
    $out[0] = eval($text);
    $out[0] = @$in[$n];
    global $counter; $out[0] = $counter;
    $out[0] = $GLOBALS['counter'];
    $out[0] = $_GET['a'];
    $out[0] = $$text;
    static $calls = 0; $out[0] = ++$calls;
    $alias = &$n; $alias = 1;
    $list = [&$n]; $out[0] = $list[0];
    $list = [$n, 1]; foreach ($list as &$value) { $value++; } $value = 1;
    $add = (function () { $sum = 0; return function () use (&$sum) { $sum++; }; })(); $add();
    $list = [$n, 1]; foreach ($list as &$value) { $value++; } $copy = $list; $list[1] = 0;
    $list = [$n, 1]; foreach ($list as &$value) { $value++; } $copy = $n ? $list : [1, 2]; $list[1] = 0;
    $list = [$n, 1]; while ($n--) { foreach ($list as &$one) { $one++; } } $copy = max($list, [1]); $list[1] = 0;
    $list = [$n, 1]; foreach ($list as &$value) { $value++; } $part = array_slice($list, 1); $part[0] = 0;
    $list = [$n, 1]; foreach ($list as &$value) { $copy = $list; $value++; }
    $list = [$n, 1]; $first = &$list[0]; $add = function () use (&$first) { $first++; }; $add();
    $read = function () use (&$n) { return $n; }; unset($n); $n = 2; $out[0] = $read();
    $out[0] = key([$n]);
    unset($out[0]);
    $out[] = 1;
    $out = [$n];
    $in[0] = 1;
    $captured[$n] = 1; $out[0] = $captured[0];
    $copy = $n ? $out : $in; $out[0] = 1; $out[1] = $copy[0];
    $copy = $out; $out[0] = 1; $out[1] = $copy[0];
    foreach ($out as $index => $value) { $out[$index] = $value + 1; }
    $out[0] = $in[$text];
    $out[0] = $in[$x];
    $out[0] = $n[0];
    $out[0] = $in;
    $out[0] = $in + 1;
    $out[0] = $undefined;
    $out[0] = UNDEFINED;
    $out[0] = undefined($n);
    $out[0] = Undefined::method($n);
    $out[0] = mt_rand();
    $out[0] = max($n);
    $out[0] = round($x, 2, $text);
    $out[0] = $text[$n]($n);
    $out[0] = func_num_args();
    $out[0] = whole();
    $out[0] = whole(typo: $n);
    Thing::$shared = $n;
    $one = $other = new Thing(); $one->count = $n; $out[0] = $other->count;
    $things = array_fill(0, 2, new Thing()); $things[$n]->count = 2; $out[0] = $things[0]->count;
    $one = new Thing(); $other = $n ? $one : new Thing(); $other->count++; $out[0] = $one->count;
    $one = new Thing(); (fn (Thing $given) => $given->count++)($one); $out[0] = $one->count;
    $one = new Thing(); $one->secret = $n;
    $out[0] = new Thing() === $thing ? 1 : 2;
    $out[0] = count(new ArrayObject());
    $out[0] = strlen("$x");
    $out[0] = count(array_flip([$x, 1.5]));
    $out[0] = count(array_unique([$n, 1], SORT_NUMERIC));
    $out[0] = whole(...['value' => $n]);
    $list = [$n, 1]; sort($list, SORT_NATURAL); $out[0] = $list[0];
    $thing->count = $n;
    $thing->list[0] = $n;
    $thing->count++;
    $out[0] = $thing->{$text[$n]};
    $out[0] = $thing->unset;
    $out[0] = $thing->secret;
    $out[0] = $thing->magic($n);
    $out[0] = $thing->none?->count;
    $out[0] = $thing[$n];
    try { $out[0] = intdiv(1, $n); } catch (Error) { $out[0] = 0; }
    try { $out[0] = intdiv(1, $n); } finally { $out[1] = 0; }
    if ($n) { goto inside; } again: $out[0]++; inside: if ($out[1]++ < 5) { goto again; }
    throw new RuntimeException(substr($text, $n), 0, $error);
    throw new RuntimeException(code: $n);
    throw $error;
    throw new Thing();
    function declared() {}
    $out[0] = Grid::index(3);
    $out[0] = Grid::index($in[0]);
    Atomic::add($n, 1);
    Atomic::add($in[0], 1);
    Atomic::add($bytes[0], 1);
    Atomic::or($floats[0], 1);
    $out[0] = Philox::uniform($x, 1);
    if (Grid::index() < $n) { Group::barrier(); }
    if (Grid::index() >= $n) { return; } $out[0] = Group::sum(1);
    for ($k = 0; $k < Group::index(); $k++) { Group::barrier(); }
    while ($out[0] < 5) { Group::barrier(); $out[0]++; }
    PHP;

$folder = scratchDirectory();
[$thing, $captured, $callback, $error] = [new Thing(), zeroed(2), fn ($value) => $value, new Exception()];
$args = [1, 1.5, 'abc', zeroed(2), zeroed(2, DType::int32), zeroed(2, DType::uint8), zeroed(2, DType::float32)];
foreach (explode("\n", $statements) as $number => $statement) {
    file_put_contents($file = "$folder/$number.php", <<<PHP
        <?php use Rindow\\OpenCL\\{Atomic, Grid, Group, Philox};
        return function (int \$n, float \$x, string \$text, array \$in, array &\$out, array &\$bytes, array &\$floats)
            use (\$thing, \$captured, \$callback, \$error) {
            \$bytes[0] = 1;
            $statement
            \$bytes[1] = 1;
        };
        PHP);
    $kernel = new ClosureKernel(require $file);
    $refusal = thrownBy(fn () => $kernel->getSource($args));
    $isInPlace = $refusal instanceof TranslationException && [$refusal->getFile(), $refusal->getLine()] === [$file, 5];
    echo "$statement\n    ", $isInPlace ? '' : get_debug_type($refusal) . " on line {$refusal?->getLine()}: ";
    echo $refusal?->getMessage(), "\n";
}
?>
--EXPECT--
echo $n;
    A kernel cannot use echo or print; use simulate() to look inside a kernel, or write the value to an array
print $n;
    A kernel cannot use echo or print; use simulate() to look inside a kernel, or write the value to an array
var_dump($n);
    A kernel cannot call var_dump(); use simulate() to look inside a kernel
$out[0] = include $text;
    A kernel cannot use include, require or eval; load the code before run()
$out[0] = eval($text);
    A kernel cannot use include, require or eval; load the code before run()
$out[0] = @$in[$n];
    A kernel cannot use the @ operator; use ?? or isset() for an index that may be missing
global $counter; $out[0] = $counter;
    A kernel cannot use global variables; capture the variable with `use`, or pass it as an argument
$out[0] = $GLOBALS['counter'];
    A kernel cannot use variable variables or superglobals; use a list, or capture the value with `use`
$out[0] = $_GET['a'];
    A kernel cannot use variable variables or superglobals; use a list, or capture the value with `use`
$out[0] = $$text;
    A kernel cannot use variable variables or superglobals; use a list, or capture the value with `use`
static $calls = 0; $out[0] = ++$calls;
    $calls is captured by reference or is static, and work-items cannot share a variable that changes; return the value, or pass a Buffer by reference
$alias = &$n; $alias = 1;
    A kernel cannot use this kind of reference; use the variable or the element itself, or pass it to a helper by reference
$list = [&$n]; $out[0] = $list[0];
    An array cannot hold a reference in a kernel; leave out the &
$list = [$n, 1]; foreach ($list as &$value) { $value++; } $value = 1;
    $value may still be a reference here; unset() it after the loop or the if that has made it one
$add = (function () { $sum = 0; return function () use (&$sum) { $sum++; }; })(); $add();
    A closure that captures by reference cannot outlive its function in a kernel; keep the state in an object
$list = [$n, 1]; foreach ($list as &$value) { $value++; } $copy = $list; $list[1] = 0;
    The kernel writes to $list, and has copied an array while a reference to an element was left over; unset() the variable of a foreach by reference right after its loop
$list = [$n, 1]; foreach ($list as &$value) { $value++; } $copy = $n ? $list : [1, 2]; $list[1] = 0;
    The kernel writes to $list, and has copied an array while a reference to an element was left over; unset() the variable of a foreach by reference right after its loop
$list = [$n, 1]; while ($n--) { foreach ($list as &$one) { $one++; } } $copy = max($list, [1]); $list[1] = 0;
    The kernel writes to $list, and has copied an array while a reference to an element was left over; unset() the variable of a foreach by reference right after its loop
$list = [$n, 1]; foreach ($list as &$value) { $value++; } $part = array_slice($list, 1); $part[0] = 0;
    The kernel writes to $part, and has copied an array while a reference to an element was left over; unset() the variable of a foreach by reference right after its loop
$list = [$n, 1]; foreach ($list as &$value) { $copy = $list; $value++; }
    An element of $list is passed or held by reference, and meanwhile the array cannot be copied, replaced or gone through with foreach; use the array and an index
$list = [$n, 1]; $first = &$list[0]; $add = function () use (&$first) { $first++; }; $add();
    $first refers to an element, which a closure cannot capture by reference in a kernel; capture the array by reference
$read = function () use (&$n) { return $n; }; unset($n); $n = 2; $out[0] = $read();
    $n is unset or made a reference while another reference leads to it; use a new variable
$out[0] = key([$n]);
    A kernel cannot call key(); use foreach, array_key_first(), array_key_last(), reset() or end()
unset($out[0]);
    A kernel writes $out one element at a time; it cannot replace the array or a row of it
$out[] = 1;
    $out keeps its length and has no other keys; write to an index
$out = [$n];
    A kernel writes $out one element at a time; it cannot replace the array or a row of it
$in[0] = 1;
    The kernel writes to $in, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
$captured[$n] = 1; $out[0] = $captured[0];
    The kernel writes to $captured, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
$copy = $n ? $out : $in; $out[0] = 1; $out[1] = $copy[0];
    PHP would keep a copy of $out here, and the kernel writes that array; index it where you need it, or pass it to a helper by reference
$copy = $out; $out[0] = 1; $out[1] = $copy[0];
    The kernel writes to $out while PHP would hold a copy of it, in a foreach over it, a variable or a by-value argument; use `for` with an index, or pass it by reference
foreach ($out as $index => $value) { $out[$index] = $value + 1; }
    The kernel writes to $out while PHP would hold a copy of it, in a foreach over it, a variable or a by-value argument; use `for` with an index, or pass it by reference
$out[0] = $in[$text];
    An index must be an int, or a result of floor(), ceil(), round() or /, but this is a string; cast it with (int)
$out[0] = $in[$x];
    An index must be an int, or a result of floor(), ceil(), round() or /, but this is a float; cast it with (int)
$out[0] = $n[0];
    This is an int, which has no elements; index an array or a string
$out[0] = $in;
    $out holds numbers, and cannot take an array
$out[0] = $in + 1;
    In a kernel an array cannot be used in arithmetic; use a number
$out[0] = $undefined;
    $undefined is not defined here; give it a value first, or capture it with `use`
$out[0] = UNDEFINED;
    UNDEFINED is not a defined constant
$out[0] = undefined($n);
    undefined() is not a defined function
$out[0] = Undefined::method($n);
    Undefined is not a class that PHP can find from here
$out[0] = mt_rand();
    A kernel cannot call mt_rand(); use Philox::uniform() or Philox::integer()
$out[0] = max($n);
    max() takes several numbers, or an array of them
$out[0] = round($x, 2, $text);
    In a kernel the $mode of round() is one of the PHP_ROUND_HALF_ constants; for another use floor()
$out[0] = $text[$n]($n);
    A kernel cannot call a string; use a closure, such as name(...)
$out[0] = func_num_args();
    A kernel cannot use func_get_args() or func_num_args(); declare a parameter with ...
$out[0] = whole();
    This call of whole() must give the argument $value
$out[0] = whole(typo: $n);
    whole() has no parameter $typo
Thing::$shared = $n;
    A kernel cannot use a static property other than by reading it; use a variable, or test it before run()
$one = $other = new Thing(); $one->count = $n; $out[0] = $other->count;
    The kernel writes to Thing::$count while another variable, argument or array may hold the same object; make a new object with the changed value, and assign it to each that is to have it
$things = array_fill(0, 2, new Thing()); $things[$n]->count = 2; $out[0] = $things[0]->count;
    The kernel writes to Thing::$count while another variable, argument or array may hold the same object; make a new object with the changed value, and assign it to each that is to have it
$one = new Thing(); $other = $n ? $one : new Thing(); $other->count++; $out[0] = $one->count;
    The kernel writes to Thing::$count while another variable, argument or array may hold the same object; make a new object with the changed value, and assign it to each that is to have it
$one = new Thing(); (fn (Thing $given) => $given->count++)($one); $out[0] = $one->count;
    The kernel writes to Thing::$count while another variable, argument or array may hold the same object; make a new object with the changed value, and assign it to each that is to have it
$one = new Thing(); $one->secret = $n;
    Thing::$secret is not a declared property that can be written from here without __set() or a hook
$out[0] = new Thing() === $thing ? 1 : 2;
    A kernel cannot tell whether two objects are the same one; give each a number, and compare those
$out[0] = count(new ArrayObject());
    A kernel cannot create an object of ArrayObject; make it before run() and capture it, or use a class of your own with no __destruct()
$out[0] = strlen("$x");
    strlen() takes a string, but is given a string with a float in it (which only an exception can take)
$out[0] = count(array_flip([$x, 1.5]));
    In a kernel this function takes ints and strings, since PHP would print a float first; write a loop
$out[0] = count(array_unique([$n, 1], SORT_NUMERIC));
    In a kernel array_unique() takes 1 argument at most; write what the others do with a loop
$out[0] = whole(...['value' => $n]);
    A kernel cannot spread an array with string keys into a call; write the named arguments out
$list = [$n, 1]; sort($list, SORT_NATURAL); $out[0] = $list[0];
    In a kernel the $flags of a sort are a literal SORT_REGULAR, SORT_NUMERIC or SORT_STRING; use usort()
$thing->count = $n;
    A kernel cannot write to a property of an object that it has not made; clone it first, or pass a Buffer for a parameter that is declared by reference
$thing->list[0] = $n;
    A kernel cannot write to a property of an object that it has not made; clone it first, or pass a Buffer for a parameter that is declared by reference
$thing->count++;
    A kernel cannot write to a property of an object that it has not made; clone it first, or pass a Buffer for a parameter that is declared by reference
$out[0] = $thing->{$text[$n]};
    A kernel cannot use a property, method, class or constant whose name is computed; write the name out
$out[0] = $thing->unset;
    $thing->unset is not an initialised property that can be read from here without __get() or a hook; read it into a variable before run()
$out[0] = $thing->secret;
    $thing->secret is not an initialised property that can be read from here without __get() or a hook; read it into a variable before run()
$out[0] = $thing->magic($n);
    $thing->magic() is not a method that can be called from here without __call()
$out[0] = $thing->none?->count;
    $out holds numbers, and cannot take null
$out[0] = $thing[$n];
    This is an object, which has no elements; index an array or a string
try { $out[0] = intdiv(1, $n); } catch (Error) { $out[0] = 0; }
    A kernel cannot use try, catch or finally; test with `if` beforehand, or catch around run() and the call that waits for it
try { $out[0] = intdiv(1, $n); } finally { $out[1] = 0; }
    A kernel cannot use try, catch or finally; test with `if` beforehand, or catch around run() and the call that waits for it
if ($n) { goto inside; } again: $out[0]++; inside: if ($out[1]++ < 5) { goto again; }
    A kernel cannot use goto to enter a loop in the middle; write it with while and if
throw new RuntimeException(substr($text, $n), 0, $error);
    An exception in a kernel takes numbers and strings, but is given an object; put those of it that matter in the message
throw new RuntimeException(code: $n);
    An exception in a kernel takes its arguments one by one, with none left out before the last
throw $error;
    A kernel throws only what it makes, as in `throw new RuntimeException("Bad value $x")`
throw new Thing();
    A kernel throws only what it makes, as in `throw new RuntimeException("Bad value $x")`
function declared() {}
    A kernel cannot use a declaration of a function, class or constant; declare it outside
$out[0] = Grid::index(3);
    The $dimension must be Grid::X, Grid::Y or Grid::Z, but is 3
$out[0] = Grid::index($in[0]);
    The $dimension must be known at launch: compute it from literals, constants, arguments and captured numbers
Atomic::add($n, 1);
    Atomic::add() works on an element of a Buffer or of LocalMemory; a variable of the item's own needs no atomics
Atomic::add($in[0], 1);
    The kernel writes to $in, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
Atomic::add($bytes[0], 1);
    Atomic::add() works on numbers of 32 or 64 bits, but is given an int for an element of uint8
Atomic::or($floats[0], 1);
    Atomic::or() works on ints of 32 or 64 bits, but is given an int for an element of float32
$out[0] = Philox::uniform($x, 1);
    Philox::uniform() takes ints, but is given a float; cast it with (int)
if (Grid::index() < $n) { Group::barrier(); }
    Some work-items of a group might skip this barrier, since the condition on line 5 depends on the item or on an array that the kernel writes. Move the barrier out of that if or loop and do not return before it, or let all items agree through Group::max()
if (Grid::index() >= $n) { return; } $out[0] = Group::sum(1);
    Some work-items of a group might skip this barrier, since the condition on line 5 depends on the item or on an array that the kernel writes. Move the barrier out of that if or loop and do not return before it, or let all items agree through Group::max()
for ($k = 0; $k < Group::index(); $k++) { Group::barrier(); }
    Some work-items of a group might skip this barrier, since the condition on line 5 depends on the item or on an array that the kernel writes. Move the barrier out of that if or loop and do not return before it, or let all items agree through Group::max()
while ($out[0] < 5) { Group::barrier(); $out[0]++; }
    Some work-items of a group might skip this barrier, since the condition on line 5 depends on the item or on an array that the kernel writes. Move the barrier out of that if or loop and do not return before it, or let all items agree through Group::max()
