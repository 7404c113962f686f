R"PHP(
// What the translator calls for operators, keys and casts, and the functions that PHP makes opcodes of elsewhere.

function _apply($callback, ...$arguments) {
    return $callback(...$arguments);
}

function _copy($list) {
    return _append_all([], $list);
}

// Adds the entries as [...$array] does.
function _append_all($target, array $array) {
    foreach ($array as $key => $value) {
        if (is_string($key)) {
            $target[$key] = $value;
        } else {
            $target[] = $value;
        }
    }
    return $target;
}

function _unnamed($arguments) {
    foreach (array_keys($arguments) as $key) {
        if (is_string($key)) {
            _refuse('A kernel cannot spread an array with string keys into a call; write the named arguments out');
        }
    }
    return array_values($arguments);
}

function _floats($list) {
    return array_map(fn (float $number) => $number, $list);
}

function _integers($list) {
    return array_map(fn (int $number) => $number, $list);
}

function _fill($start, $count, $value) {
    if ($count < 0) {
        throw new ValueError('array_fill(): Argument #2 ($count) must be greater than or equal to 0');
    }
    if ($start < 0 && PHP_VERSION_ID < 80300) {
        throw new ValueError('In a kernel the $start_index of array_fill() must be at least 0');
    }
    for ($list = [], $i = 0; $i < $count; $i++) {
        $list[] = $value;
    }
    return $start === 0 ? $list
        : _keyed($list, _count_up($start, $count, 1), $count > 0 ? $start + $count - 1 : PHP_INT_MIN);
}

// The start and the length that array_slice() and substr() make of their arguments.
function _span(int $count, int $offset, ?int $length) {
    $offset = $offset < 0 ? max($offset + $count, 0) : min($offset, $count);
    $length ??= $count;
    return [$offset, max($length < 0 ? $count - $offset + $length : min($length, $count - $offset), 0)];
}

function _part(array $array, int $start, int $length, int $step, bool $keepsKeys) {
    $values = _slice(array_values($array), $start, $length, $step);
    if (!$keepsKeys && !_has_keys($array)) {
        return $values;
    }
    $part = [];
    foreach (_slice(array_keys($array), $start, $length, $step) as $position => $key) {
        if ($keepsKeys || is_string($key)) {
            $part[$key] = $values[$position];
        } else {
            $part[] = $values[$position];
        }
    }
    return $part;
}

// min() or max() of an array, or of arguments that were spread. PHP has a rule for NAN and ties for each.
function _extreme($extreme, string $name, array $array, bool $isSpread) {
    $values = array_values($array);
    if (count($values) === 0) {
        throw $isSpread
            ? new ArgumentCountError($name . '() expects at least 1 argument, 0 given')
            : new ValueError($name . '(): Argument #1 ($value) must contain at least one element');
    }
    $best = $values[0];
    if ($isSpread && count($values) === 1) {
        throw new TypeError($name . '(): Argument #1 ($value) must be of type array');
    }
    for ($i = 1; $i < count($values); $i++) {
        $best = $isSpread ? $extreme($best, $values[$i]) : $extreme([$best, $values[$i]]);
    }
    return $best;
}

function _first_extreme($values, int $sign) {
    $best = $values[0];
    foreach (array_slice($values, 1) as $value) {
        $order = $value <=> $best;
        if ($order === 0 && $value !== $best) {
            throw new ValueError('In a kernel min() and max() cannot choose between equal values that differ');
        }
        $best = $order === $sign ? $value : $best;
    }
    return $best;
}

// A list of at most one element, or a range, of which the function $fold makes the same as of the array once that has
// been mapped or filtered.
function _fold(string $fold, array $array, $callback, bool $maps) {
    [$total, $count] = [match ($fold) { 'array_product' => 1, 'min', 'max' => null, default => 0 }, 0];
    foreach ($array as $value) {
        $result = $callback($value);
        if ($maps || $result) {
            $value = $maps ? $result : $value;
            $total = match ($fold) {
                'count' => 0,
                'array_sum' => $total + $value,
                'array_product' => $total * $value,
                default => $count === 0 ? $value : $fold([$total, $value]),
            };
            $count++;
        }
    }
    return $fold === 'count' ? _count_up(0, $count, 1)
        : ($count > 0 || ($fold !== 'min' && $fold !== 'max') ? [$total] : []);
}

function _keys_with(array $array, $filter_value, bool $strict = false) {
    return array_keys(array_filter($array,
        fn ($value) => $strict ? $value === $filter_value : $value == $filter_value));
}

function _union($one, $other) {
    foreach ($other as $key => $value) {
        if (!array_key_exists($key, $one)) {
            $one = _with_keys($one);
            $one[$key] = $value;
        }
    }
    return $one;
}

// The same array, in a form that takes any new key.
function _with_keys($array) {
    return _keyed(array_values($array), array_keys($array), _top_key($array));
}

function _without(array $array, $key) {
    $key = array_key_first([$key => true]);
    $rest = array_filter($array, fn ($each) => $each !== $key, ARRAY_FILTER_USE_KEY);
    return _keyed(array_values($rest), array_keys($rest), _top_key($array));
}

function _with_byte(string $text, int $offset, string $byte) {
    $at = $offset < 0 ? $offset + strlen($text) : $offset;
    if (strlen($byte) !== 1 || $at < 0 || $at >= strlen($text)) {
        throw new OutOfRangeException("A kernel can only replace one byte by another, which $offset is not");
    }
    return _text(_put(_writable(_bytes($text)), $at, $byte[0]));
}

function _find($keys, $key) {
    for ($i = 0; $i < count($keys) && $keys[$i] !== $key; $i++);
    return $i;
}

// Most keys follow each other, and most new ones are the greatest.
function _find_integer($keys, $key, $top) {
    if ($key > $top || count($keys) === 0) {
        return -1;
    }
    $guess = ($key & 0xffffffff) - ($keys[0] & 0xffffffff);
    return ($keys[$guess] ?? ~$key) === $key ? $guess : _find($keys, $key);
}

function _bisect($keys, $positions, $key) {
    for ([$low, $high] = [0, count($keys) - 1]; $low < $high;) {
        $middle = $low + ($high - $low >> 1);
        [$low, $high] = $keys[$middle] < $key ? [$middle + 1, $high] : [$low, $middle];
    }
    return $keys[$low] === $key ? $positions[$low] : -1;
}

function _as_key($text) {
    $start = strlen($text) > 1 && $text[0] === '-' ? 1 : 0;
    return ctype_digit(substr($text, $start)) && ($text[$start] !== '0' || strlen($text) === 1) && strlen($text) < 20
        + $start
        ? _to_integer($text)
        : $text;
}

// For the functions that compare values as strings, where a float depends on the setting `precision`.
function _spelling($value) {
    if (!is_int($value) && !is_string($value) && is_numeric($value)) {
        _refuse('In a kernel this function takes ints and strings, since PHP would print a float first; write a loop');
    }
    return is_int($value) || is_string($value) ? $value
        : throw new TypeError('In a kernel this function takes ints and strings');
}

// PHP compares the strings, in which floats have as many digits as the setting `precision` says.
function _is_spelled_alike($one, $other) {
    if (is_string($one) || is_string($other)) {
        return strval($one) === strval($other);
    }
    if (is_int($one) && is_int($other)) {
        return $one === $other;
    }
    $isClose = abs($one - $other) <= 1e-12 * max(abs($one), abs($other)) && is_finite($one) && is_finite($other);
    $isSame = $one == $other && fdiv(1, $one) == fdiv(1, $other)
        && (is_int($one) === is_int($other) || abs($one) < 1e14);
    if ((!$isSame && $isClose) || is_nan($one) || is_nan($other) || _asked('strval', 1.0000000000001) === '1') {
        throw new ValueError('A kernel cannot tell whether two close floats print alike; round() them first');
    }
    return $isSame;
}

function _order_of_arrays($one, $other) {
    if (count($one) !== count($other)) {
        return count($one) <=> count($other);
    }
    foreach ($one as $key => $value) {
        $order = array_key_exists($key, $other) ? $value <=> $other[$key] : 1;
        if ($order !== 0) {
            return $order;
        }
    }
    return 0;
}

function _same_arrays($one, $other) {
    if (count($one) !== count($other)) {
        return false;
    }
    [$keys, $values] = [array_keys($other), array_values($other)];
    foreach (array_keys($one) as $position => $key) {
        if ($key !== $keys[$position] || array_values($one)[$position] !== $values[$position]) {
            return false;
        }
    }
    return true;
}

function _same_texts($one, $other) {
    return strlen($one) === strlen($other) && _is_at($one, $other, 0);
}

function _may_be_numeric($text) {
    return strspn($text, "0123456789+-.eE \t\n\r\v\f") === strlen($text)
        && _run_of($text, fn ($byte) => !ctype_digit($byte)) < strlen($text);
}

function _order_of_texts($one, $other) {
    return $one !== $other && _may_be_numeric($one) && _may_be_numeric($other)
        ? _number($one) <=> _number($other)
        : _difference($one, $other, false, false);
}

function _is_true($text) {
    return $text !== '' && $text !== '0';
}

function _first_byte($text) {
    return ord($text[0] ?? "\0");
}

// The length of a string, and then its first bytes in so many ints.
function _words($value, int $count)
{
    [$text, $words] = [(string) $value, array_fill(0, $count + 1, 0)];
    for ($i = 0; $i < 8 * $count && $i < strlen($text); $i++) {
        $words[1 + ($i >> 3)] |= ord($text[$i]) << 8 * ($i & 7);
    }
    return _put($words, 0, strlen($text));
}

function _on_bytes(string $one, string $other, string $operator)
{
    $length = $operator === '|' ? max(strlen($one), strlen($other)) : min(strlen($one), strlen($other));
    for ($bytes = [], $i = 0; $i < $length; $i++) {
        [$left, $right] = [ord($one[$i] ?? "\0"), ord($other[$i] ?? "\0")];
        $bytes[] = chr($operator === '|' ? $left | $right : ($operator === '&' ? $left & $right : $left ^ $right));
    }
    return _text($bytes);
}

function _any(array $array, $test)
{
    return in_array(true, array_map($test, $array), true);
}

function _join($one, $other) {
    return _text(_append_all(_copy(_bytes($one)), _bytes($other)));
}

function strval($value) {
    return (string) $value;
}

function is_numeric($value) {
    if (is_string($value)) {
        return _may_be_numeric($value) && _number($value) !== null;
    }
    return is_int($value) || is_float($value);
}

function is_int($value) {
    return is_int($value);
}

function is_float($value) {
    return is_float($value);
}

function is_bool($value) {
    return is_bool($value);
}

function is_null($value) {
    return is_null($value);
}

function is_string($value) {
    return is_string($value);
}

function is_array($value) {
    return is_array($value);
}

function is_object($value) {
    return is_object($value);
}

function gettype($value)
{
    return match (true) {
        is_int($value) => 'integer',
        is_float($value) => 'double',
        is_bool($value) => 'boolean',
        is_string($value) => 'string',
        is_array($value) => 'array',
        default => $value === null ? 'NULL' : 'object',
    };
}

function get_class(object $object)
{
    return $object::class;
}

function checkdate(int $month, int $day, int $year)
{
    $isLeap = $year % 4 === 0 && ($year % 100 !== 0 || $year % 400 === 0);
    return $month >= 1 && $month <= 12 && $year >= 1 && $year <= 32767 && $day >= 1
        && $day <= ($month === 2 ? 28 + (int) $isLeap : 30 + ($month + ($month >> 3) & 1));
}

function call_user_func_array($callback, array $args)
{
    return $callback(...$args);
}

function call_user_func($callback, ...$args) {
    return $callback(...$args);
}
)PHP"
