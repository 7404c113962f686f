<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/**
 * A random callback in the style of plain PHP, which returns a digest of all its variables. Its rules are a grammar, in
 * which `<type>` is an expression and `<$type>` a variable. The first rules of a type have no `<type>` in them.
 */
final class PlainProgram
{
    public const CAPTURES = <<<'PHP'
        $series = [3, 1, 4, 1, 5, 9];
        $blend = [2, 0.5, -3, 7.25, 2.0];
        $sparse = [7 => 2, -1 => 1.5, 3 => 4];
        $options = ['n' => 5, 'rate' => 0.75, 'inner' => ['cap' => 6, 'none' => null]];
        $rows = [['n' => 1, 'rate' => 2], ['n' => 8, 'rate' => 0.25], ['n' => -2, 'rate' => 3.0]];
        $ragged = [[1, 2], [], [6, 0, 6]];
        $names = ['ab', 'Ba', '', 'abc', '12'];
        $points = [new Point(1.5), new Point(-2.0, 7)];
        $rounds = 3;
        PHP;

    private const EXPRESSIONS = [
        'int' => [
            '$a', '$b', '3', '$options["n"]', '$rounds', '(<int> + <int>)', '(<int> * <int> % 17)', '(<int> - 2)',
            '(<num> % 7)', 'count(<array>)', '(<maybe> ?? 4)', '<grade>->value', '<point>->y', 'strlen(<text>)',
            'divisor(<int>, <int>)', '(<bool> ? <int> : <int>)', '(int) <text>', 'levenshtein(<text>, <text>)',
            '<record>["n"]', '(int) strpos(<text>, <text>)', '(<num> <=> <num>)', '(crc32(<text>) % 9)',
            'intdiv(12, <int>)', 'count(array_filter(<array>, fn ($v) => $v < <num>))', '<$tally>->count',
        ],
        'num' => [
            '$x', '$a', '2', '1.5', '$options["rate"]', '<int>', '(<int> / 2)', '(<num> + <num>)', '(<num> - <num>)',
            '(<num> * <int>)', '(<num> / 4)', 'abs(<num>)', 'max(<num>, <num>)', '(<bool> ? <int> : <num>)',
            'array_sum(<array>)', 'array_product(array_slice(<array>, 0, 3))', '(<array>[<int>] ?? <num>)',
            '<array>[<int> & 1]', 'max(<array>)', 'min(<num>, 9, ...<list>)', 'sum(<num>, ...<list>)', '<point>->x',
            'array_reduce(<array>, fn ($carry, $v) => $v - $carry, <num>)', '<grade>->weight()', '<record>["rate"]',
            '($options["inner"][<bool> ? "cap" : "none"] ?? 0.5)', '((<bool> ? $huge : 0.5) + <num> - $huge)',
            '((<bool> ? $huge : 2.0) * 3 / 3 % 1000)', 'floor(<num>)',
            'array_sum(array_map(fn ($v) => $v / 2, <array>))', 'min(array_filter(<array>, fn ($v) => $v > 1))',
            '<$tally>->sum',
        ],
        'bool' => [
            '($a > 1)', '($b % 2 === 0)', '(<num> < <num>)', '(<num> === <num>)', 'is_int(<num>)', '(<maybe> === null)',
            'in_array(<num>, <array>)', 'in_array(<num>, <array>, true)', 'isset(<$array>[<int>])',
            '(<text> === <text>)',
            '(<grade> === <grade>)', '(<array> == <array>)', '(<array> === <array>)', '(<bool> && !<bool>)',
            'str_starts_with(<text>, <text>)', 'ctype_digit(<text>)', 'array_key_exists(<int>, <array>)',
            'empty(<$array>)', '(array_search(<num>, <array>) === <int>)', 'array_is_list(<array>)',
        ],
        'list' => [
            '[]', '$series', '$blend', '[$a, $x]', '[<num>, <num>, <num>]', 'array_values(<array>)',
            '$ragged[<int> & 1]',
            'array_slice(<list>, <int>, <int>)', 'array_slice(<list>, <int>)', 'array_reverse(<list>)',
            'range(<int> % 3, <int> % 4)', 'array_map(fn ($v) => $v + <num>, <list>)', '[...<list>, <num>]',
            'array_fill(0, <int> & 3, <num>)', '(<bool> ? <list> : <list>)', 'array_column($rows, "rate")',
            'array_merge(<list>, <list>)',
        ],
        'array' => [
            '$sparse', '[]', '[5 => $a, 1 => $x]', '<list>', '<list>', 'array_filter(<array>)',
            'array_filter(<array>, fn ($v) => $v > <num>)', 'array_map(abs(...), <array>)',
            'array_reverse(<array>, true)',
            'array_slice(<array>, <int>, 3, true)', 'array_slice(<array>, 1)', '(<bool> ? <array> : <array>)',
        ],
        'record' => [
            '$rows[1]', '["n" => $a, "rate" => $x]', '["rate" => <num>, "n" => <int>]', '$rows[<int> & 3]',
            '(<bool> ? <record> : <record>)', '[...<record>, "n" => <int>]',
        ],
        'point' => [
            '$points[0]', '(new Point($x))', '(new Point(<num>, <int>))', '<point>->plus(<point>)',
            '$points[<int> & 1]',
            '(<bool> ? <point> : <point>)',
        ],
        'grade' => [
            'Grade::Low', 'Grade::High', '(Grade::tryFrom(<int>) ?? Grade::Fair)', 'Grade::from(<int> & 2)',
            '(<bool> ? <grade> : <grade>)', 'Grade::from(<int>)',
        ],
        'maybe' => ['null', '$a', '(<bool> ? <int> : null)', 'Grade::tryFrom(<int>)?->value',
            '($series[<int>] ?? null)'],
        'text' => [
            '"ab"', '$names[3]', '$names[<int> & 3]', 'substr(<text>, <int>, 2)', 'strtolower(<text>)',
            'strrev(<text>)',
            '(<text> . <int> % 20)', '(<bool> ? <text> : "1")', 'chr(97 + (<int> & 1))', '<grade>->name',
        ],
        'tally' => ['new Tally()'],
    ];

    private const STATEMENTS = [
        '<$int> = <int> % 50;', '<$num> = <num>;', '<$num> += <num>;', '<$list> = <list>;', '<$array> = <array>;',
        '<$list>[] = <num>;', '<$list>[] = <int>;', '<$open>[<int> & 7] = <num>;', '<$open>[] = <num>;',
        '<$open>[<int> & 3] ??= <num>;', '<$open>[<int> & 1] += <num>;', '<$open>[<bool> ? "k" : "q"] = <int>;',
        'sort(<$list>);', 'rsort(<$list>);', 'usort(<$list>, fn ($p, $q) => abs($p) <=> abs($q));', 'asort(<$array>);',
        'krsort(<$array>);', '<$num> = array_pop(<$list>) ?? 0;', '<$num> = array_shift(<$list>) ?? 1;',
        '<$num> = array_pop(<$open>) ?? 2;', '<$record> = <record>;', '<$record>["rate"] += <num>;',
        '["n" => <$int>, "rate" => <$num>] = <record>;', '<$point> = <point>;', '<$grade> = <grade>;',
        '<$maybe> = <maybe>;', '<$maybe> ??= <int>;', '<$text> = <text>;', '<$tally>->add(<num>);',
        'if (<bool> && <bool>) { throw new \DomainException("at {$a} and " . <num>); }',
        'unset(<$array>[<int>]);', 'array_splice(<$list>, <int>, <int>, <list>);', '<$array> += <array>;',
        '<$open>[$a] = $x;', 'for ($j# = 0; $j# < 3; $j#++) { <$open>[$j#] = <num>; <$open>[$j#] = $j#; }',
        'if (<bool>) { <statement> }', 'if (<bool>) { <statement> } else { <statement> }',
        'for ($i# = 0; $i# < $rounds; $i#++) { <$int> += $i#; <statement> <statement> }',
        'foreach (array_slice(<array>, 0, 3, true) as $k# => $v#) { <$num> += $v# * $k#; <statement> }',
        'foreach ($rows as <$record>) { <statement> if (<bool>) { break; } }',
    ];

    /** By type: how a variable starts, and its digest. */
    private const VARIABLES = [
        'int' => ['<int> % 50', '%s'],
        'num' => ['<num>', 'ofNumber(%s)'],
        'list' => ['<list>', 'ofArray(%s)'],
        'array' => ['<array>', 'ofArray(%s)'],
        'open' => ['[]', 'ofArray(%s)'],
        'record' => ['<record>', 'ofArray(%s)'],
        'point' => ['<point>', 'ofNumber(%1$s->x) + %1$s->y'],
        'grade' => ['<grade>', '%s->value'],
        'maybe' => ['<maybe>', '%s ?? -7'],
        'text' => ['<text>', 'crc32(%s)'],
        'tally' => ['<tally>', 'ofNumber(%1$s->sum) + %1$s->count'],
    ];

    public readonly string $code;
    /** @var array<string, string> the type of each variable */
    private array $variables = [];
    /** @var list<string> */
    private array $declarations = [];
    private int $loops = 0;

    public function __construct()
    {
        $statements = listOf(mt_rand(1, 4), fn () => $this->expand('<statement>', 3));
        foreach ($this->variables as $name => $type) {
            $statements[] = '$digest = mix($digest, ' . sprintf(self::VARIABLES[$type][1], $name) . ');';
        }
        $body = implode("\n    ", ['$digest = 0;', ...$this->declarations, ...$statements, 'return $digest;']);
        preg_match_all('/^\$\w+/m', self::CAPTURES, $names);
        $captures = array_filter($names[0], fn (string $name) => str_contains($body, $name));
        $use = $captures ? ' use (' . implode(', ', $captures) . ')' : '';
        $this->code = "function (int \$a, int \$b, float \$x, int \$huge)$use {\n    $body\n}";
    }

    private function expand(string $rule, int $depth): string
    {
        $rule = str_contains($rule, '#') ? str_replace('#', (string) ++$this->loops, $rule) : $rule;
        $part = fn (array $match) => $match[1] ? $this->variable($match[2]) : $this->any($match[2], $depth);
        return preg_replace_callback('/<(\$?)([a-z]+)>/', $part, $rule);
    }

    private function any(string $type, int $depth): string
    {
        if ($type === 'statement') {
            $flat = array_filter(self::STATEMENTS, fn (string $rule) => !str_contains($rule, '<statement>'));
            $nested = array_diff(self::STATEMENTS, $flat);
            return $this->expand(pick($depth > 1 && chance(0.4) ? $nested : $flat), max($depth - 1, 1));
        }
        $known = array_keys($this->variables, $type, true);
        if ($known && chance(0.4)) {
            return pick($known);
        }
        $rules = self::EXPRESSIONS[$type];
        return $this->expand(
            pick($depth > 0 ? $rules : preg_grep('/<\$?[a-z]+>/', $rules, PREG_GREP_INVERT)),
            $depth - 1
        );
    }

    private function variable(string $type): string
    {
        $known = array_keys($this->variables, $type, true);
        if ($known && chance(0.85)) {
            return pick($known);
        }
        $value = $this->expand(self::VARIABLES[$type][0], mt_rand(0, 2));
        $name = "\$$type" . count($this->variables);
        $this->declarations[] = "$name = $value;";
        $this->variables[$name] = $type;
        return $name;
    }
}
