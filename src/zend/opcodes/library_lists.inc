R"PHP(
// PHP's functions on arrays. Those whose names start with _ are in library_support.inc or in primitives.cpp.
// A default must be a literal, since PHP leaves a constant there for the call to look up.

function array_sum(array $array) {
    $sum = 0;
    foreach ($array as $value) {
        $sum += $value;
    }
    return $sum;
}

function array_product(array $array) {
    $product = 1;
    foreach ($array as $value) {
        $product *= $value;
    }
    return $product;
}

function array_search($needle, array $haystack, bool $strict = false) {
    foreach ($haystack as $key => $value) {
        if ($strict ? $value === $needle : $value == $needle) {
            return $key;
        }
    }
    return false;
}

function in_array($needle, array $haystack, bool $strict = false) {
    return array_search($needle, array_values($haystack), $strict) !== false;
}

function array_map($callback, array $array, array ...$arrays) {
    $mapped = [];
    if (count($arrays) === 0) {
        $known = $callback === null ? $array : _map_each($callback, $array);
        if ($known !== null) {
            return $known;
        }
        foreach ($array as $value) {
            $mapped[] = $callback($value);
        }
        if (!_has_keys($array)) {
            return $mapped;
        }
        $top = PHP_INT_MIN;
        foreach (array_keys($array) as $key) {
            $top = is_int($key) ? max($top, (int) $key) : $top;
        }
        return _keyed($mapped, array_keys($array), $top);
    }
    $lists = array_map(fn ($list) => array_values($list), [$array, ...$arrays]);
    $count = max(array_map(fn ($list) => count($list), $lists));
    for ($i = 0; $i < $count; $i++) {
        $values = array_map(fn ($list) => $list[$i] ?? null, $lists);
        $mapped[] = $callback === null ? $values : $callback(...$values);
    }
    return $mapped;
}

function array_filter(array $array, $callback = null, int $mode = 0) {
    [$values, $keys, $top] = [[], [], PHP_INT_MIN];
    $test = $mode === ARRAY_FILTER_USE_KEY ? fn ($value, $key) => $callback($key)
        : fn ($value, $key) => $callback($value);
    foreach ($array as $key => $value) {
        if ($callback === null ? $value : ($mode === ARRAY_FILTER_USE_BOTH ? $callback : $test)($value, $key)) {
            $values[] = $value;
            $keys[] = $key;
            $top = is_int($key) ? max($top, (int) $key) : $top;
        }
    }
    return _keyed($values, $keys, $top);
}

function array_reduce(array $array, $callback, $initial = null) {
    foreach ($array as $value) {
        $initial = $callback($initial, $value);
    }
    return $initial;
}

function array_slice(array $array, int $offset, ?int $length = null, bool $preserve_keys = false) {
    [$offset, $length] = _span(count($array), $offset, $length);
    return _part($array, $offset, $length, 1, $preserve_keys);
}

function array_reverse(array $array, bool $preserve_keys = false) {
    return _part($array, count($array) - 1, count($array), -1, $preserve_keys);
}

function range($start, $end, int|float $step = 1) {
    if (is_string($start) || is_string($end)) {
        $bytes = _bytes($start . $end);
        if (count($bytes) !== 2 || ctype_digit($bytes[0]) || ctype_digit($bytes[1])) {
            throw new ValueError('In a kernel range() takes numbers, or two single bytes that are no digits');
        }
        return array_map(fn ($code) => chr($code), range(ord($bytes[0]), ord($bytes[1]), (int) $step));
    }
    $isWhole = is_int($step) || (PHP_VERSION_ID >= 80300 && $step == (int) $step);
    $areInts = is_int($start) && is_int($end) && $isWhole;
    [$distance, $size] = [abs($end - $start), abs($step)];
    $isBackwards = PHP_VERSION_ID >= 80300 && $step < 0 && $start < $end;
    if ($isBackwards || ($distance != 0 && $distance < $size)
        || ($step == 0 && ($areInts || $distance != 0 || PHP_VERSION_ID >= 80300))) {
        throw new ValueError('range(): Argument #3 ($step) must not exceed the specified range');
    }
    if ($areInts) {
        return _count_up((int) $start, intdiv((int) $distance, (int) $size) + 1,
            (int) ($start <= $end ? $size : -$size));
    }
    if (!is_finite($distance)) {
        throw new ValueError('range() takes finite numbers');
    }
    $list = [(float) $start];
    $count = $distance == 0 ? 1 : (int) round($distance / (float) $size + 1);
    for ($i = 1; $i < $count; $i++) {
        $value = $start <= $end ? $start + $i * (float) $size : $start - $i * (float) $size;
        if ($start <= $end ? $value <= $end : $value >= $end) {
            $list[] = $value;
        }
    }
    return $list;
}

function array_merge(array $first = [], array $second = [], array ...$arrays) {
    $merged = [...$first, ...$second];
    foreach ($arrays as $array) {
        $merged = _append_all($merged, $array);
    }
    return $merged;
}

function array_push(array &$array, $value, ...$values) {
    $array[] = $value;
    foreach ($values as $value) {
        $array[] = $value;
    }
    return count($array);
}

function array_unshift(array &$array, ...$values) {
    $array = [...$values, ...$array];
    return count($array);
}

function array_pop(array &$array) {
    $count = count($array);
    if ($count === 0) {
        return null;
    }
    $last = array_values($array)[$count - 1];
    $values = _shortened(array_values($array), $count - 1);
    if (_has_keys($array)) {
        $top = _top_key($array);
        $top = array_keys($array)[$count - 1] === $top ? $top - 1 : $top;
        $values = _keyed($values, _shortened(array_keys($array), $count - 1), $top);
    }
    $array = $values;
    return $last;
}

function array_shift(array &$array) {
    $count = count($array);
    if ($count === 0) {
        return null;
    }
    $values = _writable(array_values($array));
    $first = $values[0];
    if (_has_keys($array)) {
        $array = array_slice($array, 1);
        return $first;
    }
    for ($i = 1; $i < $count; $i++) {
        $values = _put($values, $i - 1, $values[$i]);
    }
    $array = _shortened($values, $count - 1);
    return $first;
}

// The place that these two move to shows only to current() and its like, which a kernel cannot call.
function reset(array $array) {
    return count($array) === 0 ? false : array_values($array)[0];
}

function end(array $array) {
    return count($array) === 0 ? false : array_values($array)[count($array) - 1];
}

function array_first(array $array) {
    return array_values($array)[0] ?? null;
}

function array_last(array $array) {
    return array_values($array)[count($array) - 1] ?? null;
}

function array_key_first(array $array) {
    return array_keys($array)[0] ?? null;
}

function array_key_last(array $array) {
    return array_keys($array)[count($array) - 1] ?? null;
}

function array_is_list(array $array) {
    foreach (_has_keys($array) ? array_keys($array) : [] as $position => $key) {
        if ($key !== $position) {
            return false;
        }
    }
    return true;
}

function array_find_key(array $array, $callback) {
    foreach ($array as $key => $value) {
        if ($callback($value, $key)) {
            return $key;
        }
    }
    return null;
}

function array_find(array $array, $callback) {
    $key = array_find_key($array, $callback);
    return $key === null ? null : $array[$key];
}

function array_any(array $array, $callback) {
    return array_find_key($array, $callback) !== null;
}

function array_all(array $array, $callback) {
    return array_find_key($array, fn ($value, $key) => !$callback($value, $key)) === null;
}

function array_column(array $array, int|string|null $column_key, int|string|null $index_key = null) {
    $column = [];
    foreach ($array as $row) {
        if (is_object($row)) {
            $value = $column_key === null ? $row : $row->$column_key;
            $index_key === null ? $column[] = $value : $column[$row->$index_key] = $value;
            continue;
        }
        if ($column_key !== null && !array_key_exists($column_key, $row)) {
            continue;
        }
        $value = $column_key === null ? $row : $row[$column_key];
        if ($index_key !== null && array_key_exists($index_key, $row)) {
            $column[$row[$index_key]] = $value;
        } else {
            $column[] = $value;
        }
    }
    return $column;
}

function array_combine(array $keys, array $values) {
    if (count($keys) !== count($values)) {
        throw new ValueError(
            'array_combine(): Argument #1 ($keys) and argument #2 ($values) must have the same number of elements'
        );
    }
    $combined = [];
    foreach (array_values($keys) as $position => $key) {
        $combined[_spelling($key)] = array_values($values)[$position];
    }
    return $combined;
}

function array_fill_keys(array $keys, $value) {
    $filled = [];
    foreach ($keys as $key) {
        $filled[_spelling($key)] = $value;
    }
    return $filled;
}

function array_flip(array $array) {
    $flipped = [];
    foreach ($array as $key => $value) {
        $flipped[_spelling($value)] = $key;
    }
    return $flipped;
}

function array_count_values(array $array) {
    $counts = [];
    foreach ($array as $value) {
        $counts[_spelling($value)] = ($counts[$value] ?? 0) + 1;
    }
    return $counts;
}

function array_unique(array $array) {
    $values = array_values($array);
    $isFirst = function ($value, $key) use ($array, $values) {
        for ($i = 0; !_is_spelled_alike($values[$i], $value); $i++);
        return array_keys($array)[$i] === $key;
    };
    return array_filter($array, $isFirst, ARRAY_FILTER_USE_BOTH);
}

function array_diff_key(array $array, array ...$arrays)
{
    $isKept = fn ($key) => !_any($arrays, fn ($other) => array_key_exists($key, $other));
    return array_filter($array, $isKept, ARRAY_FILTER_USE_KEY);
}

function array_intersect_key(array $array, array ...$arrays)
{
    $isKept = fn ($key) => !_any($arrays, fn ($other) => !array_key_exists($key, $other));
    return array_filter($array, $isKept, ARRAY_FILTER_USE_KEY);
}

function array_replace(array $array, array ...$replacements)
{
    foreach ($replacements as $replacement) {
        foreach ($replacement as $key => $value) {
            $array = _with_keys($array);
            $array[$key] = $value;
        }
    }
    return $array;
}

function array_walk(array &$array, $callback, ...$arg)
{
    foreach ($array as $key => &$value) {
        $callback($value, $key, ...$arg);
    }
    return true;
}

function array_splice(array &$array, int $offset, ?int $length = null, $replacement = []) {
    [$offset, $length] = _span(count($array), $offset, $length);
    $removed = array_slice($array, $offset, $length);
    $added = is_array($replacement) ? array_values($replacement) : ($replacement === null ? [] : [$replacement]);
    if (is_object($replacement)) {
        _refuse('In a kernel the $replacement of array_splice() is no object; put it in a list');
    }
    $array = [...array_slice($array, 0, $offset), ...$added, ...array_slice($array, $offset + $length)];
    return $removed;
}

function array_diff(array $array, array ...$arrays) {
    $others = array_flip(array_merge(...array_map(fn ($other) => array_values($other), $arrays)));
    return array_filter($array, fn ($value) => !isset($others[_spelling($value)]));
}

function array_intersect(array $array, array ...$arrays)
{
    $sets = array_map(fn ($other) => array_flip($other), $arrays);
    return array_filter($array, fn ($value) => !_any($sets, fn ($set) => !isset($set[_spelling($value)])));
}

function array_pad(array $array, int $length, $value) {
    [$values, $count] = [array_values($array), max(count($array), abs($length))];
    $start = $length > 0 ? 0 : $count - count($array);
    for ($padded = [], $i = 0; $i < $count; $i++) {
        $padded[] = $i >= $start && $i - $start < count($values) ? $values[$i - $start] : $value;
    }
    if (!_has_keys($array)) {
        return $padded;
    }
    $padding = array_slice($padded, $length > 0 ? count($array) : 0, $count - count($array));
    return count($padding) === 0 ? $array : ($length > 0 ? [...$array, ...$padding] : [...$padding, ...$array]);
}

function array_chunk(array $array, int $length, bool $preserve_keys = false) {
    if ($length < 1) {
        throw new ValueError('array_chunk(): Argument #2 ($length) must be greater than 0');
    }
    $chunks = [];
    for ($start = 0; $start < count($array); $start += $length) {
        $chunks[] = array_slice($preserve_keys ? $array : array_values($array), $start, $length, $preserve_keys);
    }
    return $chunks;
}
)PHP"
