<?php

// The bytes of strings: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

$text = "  The quick brown fox, the lazy dog; 12 DOGS.\n";
$words = ['level', 'Noon', '', 'a', 'noon', '0', '42', '-17', 'levels', '007', 'x9', '3.25 kg', ' 8', "caf\xc3\xa9"];
$last = count($words) - 1;

return [
    'parts' => [
        fn (int $offset, int $length) => crc32(substr($text, $offset, $length)) + strlen(substr($text, $offset)),
        ints(-50, 50, 99),
        ints(-50, 50, 99),
    ],
    'searches' => [
        fn (int $i, int $offset) => [strpos($text, substr($text, $i, 2), $offset), stripos($text, 'DOG', $offset),
            strrpos($text, 'o', $offset), substr_count($text, $text[$i]), str_contains($text, chr($i + 90))],
        ints(0, 40, 99),
        ints(-48, 48, 99),
    ],
    'comparisons' => [
        fn (int $i, int $j) => [$words[$i] === $words[$j], strcmp($words[$i], $words[$j]) <=> 0,
            strcasecmp($words[$i], $words[$j]),
            $words[$i] <=> $words[$j], $words[$i] == 'noon', strncmp($words[$i], $words[$j], 2) <=> 0,
            str_starts_with($words[$i], $words[$j]), str_ends_with($words[$i], $words[$j]),
                levenshtein($words[$i], $words[$j])],
        ints(0, 10, 150),
        ints(0, 10, 150),
    ],
    'classes of bytes' => [
        fn (int $code) => [ctype_digit(chr($code)), ctype_alpha(chr($code)), ctype_alnum(chr($code)),
            ctype_upper(chr($code)),
            ctype_lower(chr($code)), ctype_space(chr($code)), ctype_punct(chr($code)), ctype_xdigit(chr($code)),
            ord(strtoupper(chr($code))), ord(strtolower(chr($code)))],
        range(0, 255),
    ],
    'changed bytes' => [
        function (int $i) use ($text) {
            $text[$i] = '#';
            return [crc32(strtr($text, 'oeo', '031')), crc32(str_replace('the', 'a', $text)), strcspn($text, ',#'),
                strlen(strstr($text, '#')), count(count_chars($text, 1)), substr_count($text, 'o', $i, -1)];
        },
        ints(-40, 40),
    ],
    'strings as numbers' => [fn (int $i) => 2 * ['7', '-12', '0.25', '-3.50'][$i] + 1, ints(0, 3)],
    'more searches' => [
        fn (int $i, int $j) => [str_word_count(substr("-it's a-b 'c' -- d- 4-", $i, $j)), strripos($text, 'THE', -$i),
            strlen((string) strpbrk(substr($text, $i, $j), 'ck')),
                substr_compare($text, 'the QUICK', $i, $j, true) <=> 0,
            strncasecmp($words[$i % 5], 'NOON', $j) <=> 0, crc32(ucfirst(substr($text, $i))),
                ctype_print(substr($text, -$j)),
            intval(substr('1z9K', $i % 4), 36)],
        ints(0, 22, 200),
        ints(0, 22, 200),
    ],
    'palindromes' => [fn (int $i) => strtolower($words[$i]) === strrev(strtolower($words[$i])), range(0, $last)],
    'casts' => [fn (int $i) => [(int) $words[$i], (float) $words[$i], (bool) $words[$i], empty($words[$i])],
        range(0, $last)],
    'the digits of a number' => [
        fn (int $n) => [array_sum(str_split((string) abs($n))), strlen("$n"), (int) strrev((string) abs($n % 10 ** 9)),
            substr_count(decbin($n), '1'), hexdec(substr(dechex($n), -3)), crc32('n=' . $n . ';')],
        [0, PHP_INT_MAX, ...ints(-10 ** 12, 10 ** 12)],
    ],
    'a check digit' => [
        function (int $n) {
            $sum = 0;
            foreach (str_split(strrev(str_pad((string) $n, 8, '0', STR_PAD_LEFT))) as $i => $digit) {
                $sum += $i % 2 ? $digit : 3 * $digit;
            }
            return $sum % 10;
        },
        ints(0, 9999999),
    ],
    'words' => [
        function (int $n) use ($text) {
            $long = array_filter(explode(' ', trim($text)), fn (string $word) => strlen(rtrim($word, ',;.')) >= $n);
            return crc32(implode('-', $long));
        },
        ints(0, 6),
    ],
    'letters as keys' => [
        function (int $length) use ($text) {
            $counts = [];
            for ($i = 0; $i < $length; $i++) {
                $counts[$text[$i]] = ($counts[$text[$i]] ?? 0) + 1;
            }
            return 100 * count($counts) + ($counts['o'] ?? 0) + 10 * ($counts[1] ?? 0);
        },
        ints(0, 45),
    ],
    'a string that is built' => [
        function (int $n) {
            $roman = '';
            foreach (['X' => 10, 'IX' => 9, 'V' => 5, 'IV' => 4, 'I' => 1] as $symbol => $value) {
                for (; $n >= $value; $n -= $value) {
                    $roman .= $symbol;
                }
            }
            return crc32($roman);
        },
        ints(0, 39),
    ],
    'a switch on a word' => [
        function (int $i) use ($words) {
            switch ($words[$i]) {
                case 'level':
                    return 1;
                case 'a':
                    return 2;
                default:
                    return in_array($words[$i], ['noon', 'x9']) ? 3
                        : (int) array_search(strtolower($words[$i]), $words, true);
            }
        },
        range(0, $last),
    ],
    'formats' => [fn (int $n) => crc32(sprintf('%05d|%-5d|%04X|%3s', $n, $n, $n & 0xfff, $n)), ints(-300, 300)],
    'other bases' => [
        fn (int $n) => [crc32(sprintf('%b %o %c', $n, $n, $n)), crc32(base_convert("$n", 10, 36) . bin2hex("$n"))],
        ints(0, 9999),
    ],
    'a limit of explode' => [fn (int $limit) => crc32(join('|', explode(' ', 'a b  c d', $limit))), range(-6, 6)],
    'several replacements' => [
        fn (int $i) => [crc32(strtr($words[$i], ['e' => '', 'ev' => 'X', 'eve' => 'Y', 4 => 'four'])),
            crc32(str_replace(['e', 'o', 'l'], ['o', 'uu'], $words[$i]))],
        range(0, $last),
    ],
    'changed bytes' => [
        fn (int $i, int $offset) => array_map('crc32', [substr_replace($words[$i], 'xy', $offset, 1),
            ucwords($words[$i]), lcfirst($words[$i]), str_rot13($words[$i]), $words[$i] ^ 'key', $words[$i] | '  ']),
        ints(0, $last),
        ints(-8, 8),
    ],
    'ends and codes' => [
        fn (int $i) => [strlen((string) stristr($words[$i], 'O', true)), strlen((string) strrchr($words[$i], 'e')),
            unpack('C*', $words[$i])[2] ?? -1],
        range(0, $last),
    ],
];
