R"PHP(
// PHP's sorts are stable, so for a consistent order any stable sort gives their result.

// Sorts by insertion, and moves the elements of $along, if that is a list, in the same way.
function _sort(array $list, ?array $along, $isAfter) {
    $list = _writable($list);
    $along = $along === null ? null : _writable($along);
    for ($i = 1; $i < count($list); $i++) {
        [$value, $companion] = [$list[$i], $along === null ? null : $along[$i]];
        for ($j = $i; $j > 0 && $isAfter($list[$j - 1], $value); $j--) {
            $list = _put($list, $j, $list[$j - 1]);
            if ($along !== null) {
                $along = _put($along, $j, $along[$j - 1]);
            }
        }
        $list = _put($list, $j, $value);
        if ($along !== null) {
            $along = _put($along, $j, $companion);
        }
    }
    return [$list, $along];
}

function _sort_values(array $array, $isAfter) {
    [$values, $keys] = _sort(array_values($array), array_keys($array), $isAfter);
    return _keyed($values, $keys, _top_key($array));
}

function _sort_keys(array $array, $isAfter) {
    [$keys, $values] = _sort(array_keys($array), array_values($array), $isAfter);
    return _keyed($values, $keys, _top_key($array));
}

function _in_order(int $flags, bool $descends) {
    return function ($one, $other) use ($flags, $descends) {
        if ($flags === SORT_STRING) {
            return $descends ? strcmp($one, $other) < 0 : strcmp($one, $other) > 0;
        }
        if ($flags === SORT_NUMERIC) {
            [$one, $other] = [(float) $one, (float) $other];
        } elseif ($flags !== SORT_REGULAR) {
            _refuse(
                'In a kernel the $flags of a sort are a literal SORT_REGULAR, SORT_NUMERIC or SORT_STRING; use usort()'
            );
        }
        if ((is_float($one) || is_float($other)) && ($one != $one || $other != $other)) {
            throw new ValueError(
                'A kernel cannot sort NAN, which has no place in an order; leave it out with array_filter()'
            );
        }
        return $descends ? $one < $other : $one > $other;
    };
}

// PHP drops the fraction of what the callback returns, which makes close numbers equal and the order inconsistent.
function _by_callback($callback) {
    return function ($one, $other) use ($callback) {
        $order = $callback($one, $other);
        if (is_float($order) && $order != 0 && !(abs($order) >= 1 && abs($order) < 1e18)) {
            throw new ValueError("The callback of a sort must return an int, but returns $order; compare with <=>");
        }
        return $order > 0;
    };
}

function sort(array &$array, int $flags = 0) {
    $array = _sort(array_values($array), null, _in_order($flags, false))[0];
    return true;
}

function rsort(array &$array, int $flags = 0) {
    $array = _sort(array_values($array), null, _in_order($flags, true))[0];
    return true;
}

function usort(array &$array, $callback) {
    $array = _sort(array_values($array), null, _by_callback($callback))[0];
    return true;
}

function asort(array &$array, int $flags = 0) {
    $array = _sort_values($array, _in_order($flags, false));
    return true;
}

function arsort(array &$array, int $flags = 0) {
    $array = _sort_values($array, _in_order($flags, true));
    return true;
}

function uasort(array &$array, $callback) {
    $array = _sort_values($array, _by_callback($callback));
    return true;
}

function ksort(array &$array, int $flags = 0) {
    $array = _sort_keys($array, _in_order($flags, false));
    return true;
}

function krsort(array &$array, int $flags = 0) {
    $array = _sort_keys($array, _in_order($flags, true));
    return true;
}

function uksort(array &$array, $callback) {
    $array = _sort_keys($array, _by_callback($callback));
    return true;
}
)PHP"
