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

function _to_integer($text) {
    $i = _run_of($text, fn ($byte) => ctype_space($byte));
    $sign = ($text[$i] ?? '') === '-' ? -1 : 1;
    $i += $sign < 0 || ($text[$i] ?? '') === '+' ? 1 : 0;
    for ($number = 0; $i < strlen($text) && $text[$i] >= '0' && $text[$i] <= '9'; $i++) {
        $number = $number * 10 + $sign * (ord($text[$i]) - 48);
    }
    $fraction = ($text[$i] ?? '') === '.' ? 1 + strspn($text, '0123456789', $i + 1) : 0;
    $isLong = $fraction > 0 && ($fraction > 8 || $number > 99999999 || $number < -99999999);
    $next = $text[$i + $fraction + 1] ?? '';
    if ($isLong || (strtolower($text[$i + $fraction] ?? '') === 'e'
        && (ctype_digit($next) || $next === '-' || $next === '+'))) {
        throw new ValueError(
            'A kernel cannot read a number with an exponent or a long fraction from a string; cast it before run()'
        );
    }
    return $number;
}

function _number($text) {
    if (!ctype_digit(strlen($text) > 1 && $text[0] === '-' ? substr($text, 1) : $text)) {
        throw new TypeError(
            'In a kernel a string that is used as a number must spell an int; cast it with (int) or (float)'
        );
    }
    return _to_integer($text);
}

// Up to 15 digits and their power of ten are exact, so that one division rounds as PHP does.
function _to_float($text) {
    $text = ltrim($text, " \t\n\r\v\f");
    $start = ($text[0] ?? '') === '-' || ($text[0] ?? '') === '+' ? 1 : 0;
    [$number, $scale, $digits, $hasPoint] = [0.0, 1.0, 0, false];
    for ($i = $start; $i < strlen($text) && (ctype_digit($text[$i]) || ($text[$i] === '.' && !$hasPoint)); $i++) {
        if ($text[$i] === '.') {
            $hasPoint = true;
        } else {
            [$number, $scale, $digits] = [$number * 10 + (ord($text[$i]) - 48), $hasPoint ? $scale * 10 : $scale,
                $digits + 1];
        }
    }
    if ($digits > 15 || ($digits > 0 && strtolower($text[$i] ?? '') === 'e')) {
        throw new ValueError(
            'A kernel cannot read a number with an exponent or over 15 digits from a string; cast it before run()'
        );
    }
    return $digits > 0 && $text[0] === '-' ? -$number / $scale : $number / $scale;
}

function _spelled($value) {
    if (!is_int($value)) {
        return $value ? '1' : '';
    }
    for ($bytes = [], $rest = $value, $i = 0; $i < 19 && ($i === 0 || $rest !== 0); $i++) {
        $bytes[] = chr(48 + abs($rest % 10));
        $rest = intdiv($rest, 10);
    }
    if ($value < 0) {
        $bytes[] = '-';
    }
    return strrev(_text($bytes));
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

function call_user_func($callback, ...$args) {
    return $callback(...$args);
}
)PHP"
