R"PHP(
// Numbers as digits: reading, printing and rounding them.

// What a byte is worth in base 36, or 36.
function _digit(int $code) {
    return $code >= 48 && $code <= 57 ? $code - 48
        : (($code | 32) >= 97 && ($code | 32) <= 122 ? ($code | 32) - 87 : 36);
}

function _from_base(string $digits, int $base) {
    if ($base < 2 || $base > 36) {
        throw new ValueError('In a kernel a base is from 2 to 36');
    }
    for ($number = 0, $i = 0; $i < strlen($digits); $i++) {
        $digit = _digit(ord($digits[$i]));
        if ($digit >= $base) {
            throw new ValueError("In a kernel a number in base $base has only digits, and no prefix");
        }
        $number = $number * $base + $digit;
    }
    return $number;
}

function bindec(string $binary_string) {
    return _from_base($binary_string, 2);
}

function octdec(string $octal_string) {
    return _from_base($octal_string, 8);
}

function hexdec(string $hex_string) {
    return _from_base($hex_string, 16);
}

function _in_bits(int $number, int $bits) {
    for ($bytes = [], $i = 0; $i < 64 && ($i === 0 || $number !== 0); $i += $bits) {
        $bytes[] = '0123456789abcdef'[$number & (1 << $bits) - 1];
        $number = $number >> $bits & PHP_INT_MAX >> $bits - 1;
    }
    return strrev(_text($bytes));
}

function decbin(int $num) {
    return _in_bits($num, 1);
}

function decoct(int $num) {
    return _in_bits($num, 3);
}

function dechex(int $num) {
    return _in_bits($num, 4);
}

function bin2hex(string $string)
{
    for ($bytes = [], $i = 0; $i < 2 * strlen($string); $i++) {
        $bytes[] = '0123456789abcdef'[ord($string[$i >> 1]) >> ($i & 1 ? 0 : 4) & 15];
    }
    return _text($bytes);
}

function base_convert(string $num, int $from_base, int $to_base)
{
    $number = _from_base($num, $from_base);
    for ($bytes = [], $i = 0, _from_base('', $to_base); $i < 63 && ($i === 0 || $number > 0); $i++) {
        $bytes[] = '0123456789abcdefghijklmnopqrstuvwxyz'[$number % $to_base];
        $number = intdiv($number, $to_base);
    }
    return strrev(_text($bytes));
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
    if (strlen($text) === 1) {
        return ctype_digit($text) ? ord($text) - 48
            : throw new TypeError('A byte that is no digit is used as a number');
    }
    $digits = ($text[0] ?? '') === '-' ? substr($text, 1) : $text;
    $point = strspn($digits, '0123456789');
    if ($point > 0 && $point === strlen($digits)) {
        return _to_integer($text);
    }
    if (($digits[$point] ?? '') !== '.' || !ctype_digit(substr($digits, $point + 1))) {
        throw new TypeError('A string that a kernel uses as a number must be a plain decimal; cast it');
    }
    return _to_float($text);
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

// What a conversion of sprintf() makes of a number.
function _converted($value, string $conversion)
{
    return match ($conversion) {
        'b' => decbin((int) $value),
        'c' => chr((int) $value),
        'd' => _spelled((int) $value),
        'o' => decoct((int) $value),
        'x' => dechex((int) $value),
        'X' => strtoupper(dechex((int) $value)),
    };
}

// A negative width pads on the right. Zeros go after a sign.
function _padded(string $text, int $width, string $byte, bool $isSigned)
{
    $start = $byte === '0' && $isSigned && $text[0] === '-' ? 1 : 0;
    $side = $width < 0 ? STR_PAD_RIGHT : STR_PAD_LEFT;
    return substr($text, 0, $start) . str_pad(substr($text, $start), abs($width) - $start, $byte, $side);
}

// The other modes differ from the default only at a half, which before 8.4 is one to 15 digits.
function _round($number, int $precision, $mode)
{
    if (!is_int($mode)) {
        _refuse('In a kernel the $mode of round() is one of the PHP_ROUND_HALF_ constants; for another use floor()');
    }
    if ($mode < PHP_ROUND_HALF_UP || $mode > PHP_ROUND_HALF_ODD) {
        throw new ValueError('In a kernel the $mode of round() is one of the PHP_ROUND_HALF_ constants');
    }
    [$up, $size] = [round($number, $precision), abs((float) $number)];
    for ($unit = 1.0, $i = 0; $i < abs($precision); $i++) {
        $unit *= 10;
    }
    $unscaled = fn (float $count) => $precision < 0 ? $count * $unit : $count / $unit;
    $count = round($precision < 0 ? abs($up) / $unit : abs($up) * $unit);
    if (!($count >= 1 && $count < 1e15)) {
        return $up;
    }
    $digits = 14 - (int) floor(log10($size));
    $isHalf = (PHP_VERSION_ID < 80400 && $digits > $precision ? round($size, max(min($digits, 22), -22)) : $size)
        === $unscaled($count - 0.5);
    $goesDown = $mode === PHP_ROUND_HALF_DOWN
        || ($mode !== PHP_ROUND_HALF_UP && (int) $count % 2 === ($mode === PHP_ROUND_HALF_EVEN ? 1 : 0));
    return $isHalf && $goesDown ? ($number < 0 ? -1.0 : 1.0) * $unscaled($count - 1) : $up;
}
)PHP"
