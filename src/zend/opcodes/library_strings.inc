R"PHP(
// PHP's functions on the bytes of strings, as they are in the C locale.

function substr(string $string, int $offset, ?int $length = null) {
    [$offset, $length] = _span(strlen($string), $offset, $length);
    return _slice($string, $offset, $length, 1);
}

function strrev(string $string) {
    return _slice($string, strlen($string) - 1, strlen($string), -1);
}

function strtolower(string $string) {
    return _in_case($string, false);
}

function strtoupper(string $string) {
    return _in_case($string, true);
}

function ucfirst(string $string) {
    return strtoupper(substr($string, 0, 1)) . substr($string, 1);
}

function lcfirst(string $string)
{
    return strtolower(substr($string, 0, 1)) . substr($string, 1);
}

function ucwords(string $string)
{
    for ($bytes = [], $i = 0; $i < strlen($string); $i++) {
        $bytes[] = $i === 0 || ctype_space($string[$i - 1]) ? strtoupper($string[$i]) : $string[$i];
    }
    return _text($bytes);
}

function str_rot13(string $string)
{
    $turned = fn ($byte) => ctype_alpha($byte) ? chr(ord($byte) + (_digit(ord($byte)) < 23 ? 13 : -13)) : $byte;
    return _text(array_map($turned, _bytes($string)));
}

function substr_replace(string $string, string $replace, int $offset, ?int $length = null)
{
    [$offset, $length] = _span(strlen($string), $offset, $length);
    return substr($string, 0, $offset) . $replace . substr($string, $offset + $length);
}

function unpack(string $format, string $string)
{
    if ($format !== 'C*') {
        _refuse("In a kernel the \$format of unpack() is a literal 'C*'; put other numbers together from ord()");
    }
    $count = strlen($string);
    $codes = array_map(fn ($byte) => ord($byte), _bytes($string));
    return _keyed($codes, _count_up(1, $count, 1), $count > 0 ? $count : PHP_INT_MIN);
}

function str_split(string $string, int $length = 1) {
    if ($length < 1) {
        throw new ValueError('str_split(): Argument #2 ($length) must be greater than 0');
    }
    if (PHP_VERSION_ID < 80200 && $string === '') {
        return [''];
    }
    if ($length === 1) {
        return _bytes($string);
    }
    $parts = [];
    for ($start = 0; $start < strlen($string); $start += $length) {
        $parts[] = substr($string, $start, $length);
    }
    return $parts;
}

function explode(string $separator, string $string, ?int $limit = null) {
    if ($separator === '') {
        throw new ValueError('explode(): Argument #1 ($separator) cannot be empty');
    }
    [$parts, $start] = [[], 0];
    for ($i = 0; $i <= strlen($string); $i++) {
        $isLast = $limit !== null && $limit >= 0 && count($parts) + 1 >= $limit;
        if ($i >= $start && ($i === strlen($string) || (!$isLast && _is_at($string, $separator, $i)))) {
            $parts[] = substr($string, $start, $i - $start);
            $start = $i + strlen($separator);
        }
    }
    return $limit !== null && $limit < 0 ? array_slice($parts, 0, $limit) : $parts;
}

function join(string|array $separator, ?array $array = null)
{
    return implode($separator, $array);
}

function implode(string|array $separator, ?array $array = null) {
    [$bytes, $isFirst] = [[], true];
    foreach ($array ?? $separator as $part) {
        $bytes = $isFirst || $array === null ? $bytes : _append_all($bytes, _bytes($separator));
        [$bytes, $isFirst] = [_append_all($bytes, _bytes(strval($part))), false];
    }
    return _text($bytes);
}

function str_repeat(string $string, int $times) {
    if ($times < 0) {
        throw new ValueError('str_repeat(): Argument #2 ($times) must be greater than or equal to 0');
    }
    for ($bytes = []; $times > 0; $times--) {
        $bytes = _append_all($bytes, _bytes($string));
    }
    return _text($bytes);
}

function str_pad(string $string, int $length, string $pad_string = ' ', int $pad_type = 1) {
    $missing = max($length - strlen($string), 0);
    if ($missing > 0 && ($pad_string === '' || $pad_type < 0 || $pad_type > 2)) {
        throw new ValueError('str_pad() takes a $pad_string that is not empty, and one of the STR_PAD_ constants');
    }
    $left = $pad_type === STR_PAD_LEFT ? $missing : ($pad_type === STR_PAD_BOTH ? $missing >> 1 : 0);
    for ($bytes = [], $i = 0; $i < max($length, strlen($string)); $i++) {
        $at = $i - $left;
        $bytes[] = $at >= 0 && $at < strlen($string) ? $string[$at]
            : $pad_string[($at < 0 ? $i : $at - strlen($string)) % strlen($pad_string)];
    }
    return _text($bytes);
}

function _is_at(string $haystack, string $needle, int $start) {
    if ($start < 0 || strlen($needle) > strlen($haystack) - $start) {
        return false;
    }
    for ($i = 0; $i < strlen($needle); $i++) {
        if ($haystack[$start + $i] !== $needle[$i]) {
            return false;
        }
    }
    return true;
}

function str_starts_with(string $haystack, string $needle) {
    return _is_at($haystack, $needle, 0);
}

function str_ends_with(string $haystack, string $needle) {
    return _is_at($haystack, $needle, strlen($haystack) - strlen($needle));
}

function str_contains(string $haystack, string $needle) {
    return strpos($haystack, $needle) !== false;
}

function _offset_in(string $haystack, int $offset, string $function) {
    if ($offset > strlen($haystack) || $offset < -strlen($haystack)) {
        throw new ValueError($function . '(): Argument #3 ($offset) must be contained in argument #1 ($haystack)');
    }
    return $offset < 0 ? $offset + strlen($haystack) : $offset;
}

function strpos(string $haystack, string $needle, int $offset = 0) {
    for ($i = _offset_in($haystack, $offset, 'strpos'); $i <= strlen($haystack); $i++) {
        if (_is_at($haystack, $needle, $i)) {
            return $i;
        }
    }
    return false;
}

function stripos(string $haystack, string $needle, int $offset = 0) {
    return strpos(strtolower($haystack), strtolower($needle), _offset_in($haystack, $offset, 'stripos'));
}

function strrpos(string $haystack, string $needle, int $offset = 0) {
    $edge = _offset_in($haystack, $offset, 'strrpos');
    for ($i = $offset < 0 ? $edge : strlen($haystack); $i >= ($offset < 0 ? 0 : $edge); $i--) {
        if (_is_at($haystack, $needle, $i)) {
            return $i;
        }
    }
    return false;
}

function strripos(string $haystack, string $needle, int $offset = 0) {
    return strrpos(strtolower($haystack), strtolower($needle), $offset);
}

function strpbrk(string $string, string $characters) {
    if ($characters === '') {
        throw new ValueError('strpbrk(): Argument #2 ($characters) must be a non-empty string');
    }
    $at = strcspn($string, $characters);
    return $at < strlen($string) ? substr($string, $at) : false;
}

// A word has letters, ' and -, but the string does not start with either of those, or end with -.
function str_word_count(string $string) {
    for ([$count, $wasInWord, $i] = [0, false, 0]; $i < strlen($string); $i++) {
        $isMark = $string[$i] === "'" || ($string[$i] === '-' && $i + 1 < strlen($string));
        $isInWord = ctype_alpha($string[$i]) || ($isMark && $i > 0);
        [$count, $wasInWord] = [$count + ($isInWord && !$wasInWord ? 1 : 0), $isInWord];
    }
    return $count;
}

function substr_count(string $haystack, string $needle, int $offset = 0, ?int $length = null) {
    $haystack = substr($haystack, _offset_in($haystack, $offset, 'substr_count'));
    if (abs($length ?? 0) > strlen($haystack)) {
        throw new ValueError('substr_count(): Argument #4 ($length) must be contained in argument #1 ($haystack)');
    }
    $haystack = substr($haystack, 0, $length);
    if ($needle === '') {
        throw new ValueError('substr_count(): Argument #2 ($needle) cannot be empty');
    }
    for ([$count, $next, $i] = [0, 0, 0]; $i < strlen($haystack); $i++) {
        if ($i >= $next && _is_at($haystack, $needle, $i)) {
            [$count, $next] = [$count + 1, $i + strlen($needle)];
        }
    }
    return $count;
}

// How many bytes at the start pass the test.
function _run_of(string $string, $test) {
    for ($i = 0; $i < strlen($string) && $test($string[$i]); $i++);
    return $i;
}

function strspn(string $string, string $characters, int $offset = 0, ?int $length = null) {
    return _run_of(substr($string, $offset, $length), fn ($byte) => str_contains($characters, $byte));
}

function strcspn(string $string, string $characters, int $offset = 0, ?int $length = null) {
    // Before 8.3, it also stops at a NUL if there are no characters.
    $stops = $characters === '' && _asked('strcspn', "\0", '') === 0 ? "\0" : $characters;
    return _run_of(substr($string, $offset, $length), fn ($byte) => !str_contains($stops, $byte));
}

function strstr(string $haystack, string $needle, bool $before_needle = false) {
    return _split_at($haystack, strpos($haystack, $needle), $before_needle);
}

function stristr(string $haystack, string $needle, bool $before_needle = false)
{
    return _split_at($haystack, stripos($haystack, $needle), $before_needle);
}

function strrchr(string $haystack, string $needle)
{
    return _split_at($haystack, strrpos($haystack, $needle[0] ?? "\0"), false);
}

function _split_at(string $haystack, int|false $at, bool $takesStart)
{
    return $at === false ? false : ($takesStart ? substr($haystack, 0, $at) : substr($haystack, $at));
}

function count_chars(string $string, int $mode = 0) {
    if ($mode !== 0 && $mode !== 1) {
        _refuse('In a kernel the $mode of count_chars() is a literal 0 or 1; go through what 0 gives');
    }
    $counts = array_fill(0, 256, 0);
    for ($i = 0; $i < strlen($string); $i++) {
        $counts[ord($string[$i])]++;
    }
    return $mode === 0 ? $counts : array_filter($counts);
}

function _replace_pairs(string $string, array $pairs)
{
    for ([$bytes, $next, $i] = [[], 0, 0]; $i < strlen($string); $i++) {
        if ($i < $next) {
            continue;
        }
        $put = substr($string, $i, 1);
        foreach ($pairs as $from => $to) {
            if ($i + strlen("$from") > max($next, $i) && _is_at($string, "$from", $i)) {
                [$put, $next] = ["$to", $i + strlen("$from")];
            }
        }
        $bytes = _append_all($bytes, _bytes($put));
    }
    return _text($bytes);
}

function strtr(string $string, string|array $from, ?string $to = null)
{
    if ($to === null) {
        return _replace_pairs($string, $from);
    }
    $from = substr($from, 0, strlen($to));
    $replaced = function ($byte) use ($from, $to) {
        $at = strrpos($from, $byte);
        return $at === false ? $byte : $to[$at];
    };
    return _text(array_map($replaced, _bytes($string)));
}

function str_replace(string|array $search, string|array $replace, string $subject)
{
    if (is_string($search)) {
        return _replace($search, $replace, $subject);
    }
    foreach (array_values($search) as $position => $each) {
        $put = is_string($replace) ? $replace : array_values($replace)[$position] ?? '';
        $subject = _replace("$each", "$put", $subject);
    }
    return $subject;
}

function _replace(string $search, string $replace, string $subject)
{
    for ([$bytes, $next, $i] = [[], 0, 0]; $i < strlen($subject); $i++) {
        if ($i >= $next && $search !== '' && _is_at($subject, $search, $i)) {
            [$bytes, $next] = [_append_all($bytes, _bytes($replace)), $i + strlen($search)];
        } elseif ($i >= $next) {
            $bytes[] = $subject[$i];
        }
    }
    return _text($bytes);
}

function ltrim(string $string, string $characters = " \n\r\t\v\0") {
    if (str_contains($characters, '..')) {
        throw new ValueError('In a kernel the $characters of trim() have no range; write each byte');
    }
    return substr($string, strspn($string, $characters));
}

function rtrim(string $string, string $characters = " \n\r\t\v\0") {
    return strrev(ltrim(strrev($string), $characters));
}

function trim(string $string, string $characters = " \n\r\t\v\0") {
    return rtrim(ltrim($string, $characters), $characters);
}

// Whether a difference is given as it is or as its sign depends on the version of PHP.
function _difference(string $one, string $other, bool $givesBytes, bool $givesLengths) {
    for ($i = 0; $i < strlen($one) && $i < strlen($other); $i++) {
        if ($one[$i] !== $other[$i]) {
            return $givesBytes ? ord($one[$i]) - ord($other[$i]) : ord($one[$i]) <=> ord($other[$i]);
        }
    }
    return $givesLengths ? strlen($one) - strlen($other) : strlen($one) <=> strlen($other);
}

function strcmp(string $string1, string $string2) {
    return _difference($string1, $string2, _asked('strcmp', 'c', 'a') === 2, _asked('strcmp', 'abc', 'a') === 2);
}

function strcasecmp(string $string1, string $string2) {
    $givesBytes = _asked('strcasecmp', 'c', 'a') === 2;
    return _difference(strtolower($string1), strtolower($string2), $givesBytes, _asked('strcasecmp', 'abc', 'a') === 2);
}

function strncmp(string $string1, string $string2, int $length) {
    if ($length < 0) {
        throw new ValueError('strncmp(): Argument #3 ($length) must be greater than or equal to 0');
    }
    return strcmp(substr($string1, 0, $length), substr($string2, 0, $length));
}

function strncasecmp(string $string1, string $string2, int $length) {
    return strncmp(strtolower($string1), strtolower($string2), $length);
}

function substr_compare(string $haystack, string $needle, int $offset, ?int $length = null,
    bool $case_insensitive = false) {
    if ($length !== 0 && (($length ?? 0) < 0 || $offset > strlen($haystack))) {
        throw new ValueError('substr_compare() takes an $offset within the string, and a $length of at least 0');
    }
    [$one, $other] = [substr($haystack, $offset, $length), substr($needle, 0, $length)];
    return $case_insensitive ? strcasecmp($one, $other) : strcmp($one, $other);
}

function _consists_of($text, $test) {
    if (is_int($text)) {
        _refuse('In a kernel the ctype functions take strings; give them chr() of a byte');
    }
    return is_string($text) && $text !== '' && _run_of($text, fn ($byte) => $test(ord($byte))) === strlen($text);
}

function ctype_digit($text) {
    return _consists_of($text, fn ($code) => $code >= 48 && $code <= 57);
}

function ctype_upper($text) {
    return _consists_of($text, fn ($code) => $code >= 65 && $code <= 90);
}

function ctype_lower($text) {
    return _consists_of($text, fn ($code) => $code >= 97 && $code <= 122);
}

function ctype_alpha($text) {
    return _consists_of($text, fn ($code) => ($code | 32) >= 97 && ($code | 32) <= 122);
}

function ctype_alnum($text) {
    return _consists_of($text, fn ($code) => _digit($code) < 36);
}

function ctype_xdigit($text) {
    return _consists_of($text, fn ($code) => _digit($code) < 16);
}

function ctype_space($text) {
    return _consists_of($text, fn ($code) => $code === 32 || ($code >= 9 && $code <= 13));
}

function ctype_print($text) {
    return _consists_of($text, fn ($code) => $code >= 32 && $code < 127);
}

function ctype_punct($text) {
    return _consists_of($text, fn ($code) => $code > 32 && $code < 127 && _digit($code) === 36);
}

function crc32(string $string) {
    for ($crc = 0xffffffff, $i = 0; $i < strlen($string); $i++) {
        $crc ^= ord($string[$i]);
        for ($bit = 0; $bit < 8; $bit++) {
            $crc = $crc >> 1 ^ ($crc & 1) * 0xedb88320;
        }
    }
    return $crc ^ 0xffffffff;
}

function levenshtein(string $string1, string $string2, int $insertion_cost = 1, int $replacement_cost = 1,
    int $deletion_cost = 1) {
    for ($row = [], $j = 0; $j <= strlen($string2); $j++) {
        $row[] = $j * $insertion_cost;
    }
    for ($i = 0; $i < strlen($string1); $i++) {
        $diagonal = $row[0];
        $row[0] += $deletion_cost;
        for ($j = 0; $j < strlen($string2); $j++) {
            $replaced = $diagonal + ($string1[$i] === $string2[$j] ? 0 : $replacement_cost);
            $diagonal = $row[$j + 1];
            $row = _put($row, $j + 1, min($replaced, $diagonal + $deletion_cost, $row[$j] + $insertion_cost));
        }
    }
    return $row[strlen($string2)];
}
)PHP"
