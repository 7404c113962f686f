<?php

// Each rule makes a value from $v by one way that the compiler reasons about. Its last entry is that value; the blocks
// that it leaves open are closed after the value's use. In a ruleProbe() $v runs from 0 to $m, past $n, and $w runs
// over a part of that. So each guard binds, and the bounds that the compiler can know are reached.

namespace Rindow\OpenCL\Tests\Differential;

const ARITHMETIC_RULES = [
    '@($v + $w)', '@($v - $w)', '@($n - $v)', '@(-$v)', '(~$v)', '@($v * $stride)', '@(@($v - $n) * $w)',
    '@(@($v - $n) * @(3 - $w))', '@(@($v - $m) * @(-$w))', '@($v * $v)', '@(abs(@($v - $n)))',
    '@(abs(@(@($v - $m) - 1)))', '@($v ** 2)', '@(@(-$w) ** 3)', '@(2 ** $w)', 'intdiv($v, $stride)',
    'intdiv(@($v - $m), $w)', 'intdiv(@($v + 20), @(-$w))', '($v % $n)', '(@($v - $m) % $stride)',
    '(@($v + $m) % @(-$w))', '($v % 64)', '($v << 2)', '(@($v - $n) << ($w & 3))', '($v >> 1)',
    '(@(@($v - $m) - 9) >> ($w & 1))', '($v & 5)', '(@($v - $m) & $n)', '(@($v - $m) & -8)', '($v | $w)',
    '(($v & 7) ^ $w)', '(@($v - 8) ^ $w)', 'min($v, $n)', 'max($v, $n)', 'min($v, $w)', 'max($v, $w)',
    '($v <=> $n)', '((int) ($v < $n))', '($v & 1 ? $v : $w)', '($v < $n ? $v : 1)',
    '((int) (@dividend($v) / $stride))', '((int) floor(@dividend(@($v - $m)) / $stride))',
    '((int) ceil(@dividend($v) / $stride))', '((int) round(@dividend(@($v - $n)) / 2))',
    '[$n, $v, -2][$w % 3]', 'Philox::integer(7, $slot, -1, $stride)', '$bytes[$slot]', 'ord($text[$slot])',
    '@(($v & 1) ** $w)', 'intdiv($v, @($w - 1))', 'intdiv($v, @(1 - $w))', '(@($v - 1) | $w)', '(@($v - 1) & $w)',
];

const GUARD_RULES = [
    ['if ($v != $m) {', '$v'],
    ['if ($v !== 0) {', '$v'],
    ['if ($v != 1 && $v != $m - 1) {', '$v'],
    ['if ($v != @($w - 2)) {', '$v'],
    ['if ($v) {', '$v'],
    ['if (!@($v - $n)) {', '$v'],
    ['if ($v > 1 && $v < $m) {', '$v'],
    ['if ($v < 2 || $v >= $m) {', '} else {', '$v'],
    ['if ($v < $n || $w == 3) {', '$v'],
    ['if (!($v >= $n && $w > 2)) {', '$v'],
    ['$t = $v > 0 && !($v > $n);', 'if ($t) {', '$v'],
    ['if ($v >= $n) {', 'return;', '}', '$v'],
    ['if ($v < $n) {', '$t = 1;', '} else {', '$t = 2;', '}', '@($v + $t)'],
    ['if (@($v + 2) < $m) {', '$v'],
    ['if (@($m - $v) > $w) {', '$v'],
    ['if (@($v - $w) >= 1) {', '$v'],
    ['$t = @(@($v * 2) + 1);', 'if ($v < $n) {', '$t'],
    ['if ($v >= $w) {', '@($v - $w)'],
    ['if ($v > $w) {', '@($v - $w)'],
    ['if ($v <= $w) {', '@($v - $w)'],
    ['$t = @($w - $v);', 'if (!($w < $v)) {', '$t'],
    ['if (isset(PRIMES__ID__[@($v - 2)])) {', '$v'],
    ['switch ($v) {', 'case 2:', 'case 4:', '$v'],
    ['$t = @($v - $n);', '@($t * $t)'],
];

const LOOP_RULES = [
    ['for ($k = 0; $k < $n; $k++) {', '$k'],
    ['for ($k = 1; $k <= $w; ++$k) {', '$k'],
    ['for ($k = $n; $k > 0; $k--) {', '$k'],
    ['for ($k = $w; $k >= -1; --$k) {', '$k'],
    ['for ($k = 0; $k < 12; $k += 4) {', '$k'],
    ['for ($k = 1; $k <= $m; $k += 3) {', '$k'],
    ['for ($k = 9; $k > -$n; $k -= 2) {', '$k'],
    ['for ($k = $v; $k < $m; @($k += $stride)) {', '$k'],
    ['for ($k = 1; $k <= 8; $k *= 2) {', '$k'],
    ['for ($k = $m; $k > 0; $k >>= 1) {', '$k'],
    ['for ($k = 0; $k != $n; $k++) {', '$k'],
    ['for ($k = $v; $k < @($v + 2); @($k++)) {', '$k'],
    ['for ($k = 0; $k < $n; $k++) {', 'for ($j = 0; $j <= $k; $j++) {', '$k * $n + $j'],
    ['$k = 0;', 'while (true) {', 'if (++$k > $n) {', 'break;', '}', '$k'],
    ['$k = $n;', 'while ($k--) {', '$k'],
    ['foreach (PRIMES__ID__ as $k => $j) {', '$k + $j'],
    ['for ($k = 0; $k < $w; $k++) {', '}', '$k'],
    ['$k = 0;', 'do {', '$k += 2;', '} while ($k < $w);', '$k'],
    ['$t = $v;', 'for ($k = 0; $k < $n; $k++) {', '@($t += $stride);', '}', '$t'],
    ['$t = $v;', 'for ($k = $n; $k >= 0; $k--) {', '@($t -= $w);', '$t'],
    ['$t = 0;', 'for ($k = 0; $k < 7; $k += 2) {', '@($t += @($v - $n));', '}', '$t'],
    ['$t = 0;', 'for ($k = 0; $k < $n; $k++) {', 'if ($v > 1) {', '$t++;', '}', '}', '$t'],
    ['$t = $v;', 'for ($k = 0; $k < $n; $k++) {', 'for ($j = 0; $j < $w; $j++) {', '@($t++);', '}', '}', '$t'],
    ['$t = $v;', '$k = 0;', 'do {', '@($t += 2);', '} while (++$k < $n);', '$t'],
    ['$t = 0;', 'for ($k = 0; $k < $n; $k++) {', '$t = max($t, @($v + $k));', '}', '$t'],
    ['$t = $v;', 'for ($k = 0; $k < $n; $k++) {', '$t = $k == 0 && $w > 3 ? 20 : @($t + 1);', '}', '$t'],
    ['$t = [0, $v];', 'for ($k = 0; $k < $n; $k++) {', '@($t[$w & 1] += $stride);', '}', '$t[$w & 1]'],
    ['[$t, $j] = [$v, -1];', 'for ($k = 0; $k < $w; $k++) {', '[$t, $j] = [$j, @($t + 1)];', '}', '$t'],
];

/** These need groups. */
const GROUP_RULES = [
    ['Group::index()'], ['Group::index(Grid::Y)'], ['Grid::groupIndex()'], ['Group::sum($n)'], ['Group::max($v)'],
    ['Group::prefixSum(-$stride)'], ['Group::min($v)'], ['Group::prefixSum($v)'],
];

/** @return list<list<string>> */
function rules(): array
{
    $comparisons = [];
    foreach (['<', '<=', '>', '>=', '==', '!='] as $operator) {
        $comparisons[] = ["if (\$v $operator \$n) {", '$v'];
        $comparisons[] = ["if (\$w $operator \$v) {", '$v'];
        $comparisons[] = ["if (\$v $operator \$w) {", '} else {', '$v'];
    }
    return [...array_chunk(ARITHMETIC_RULES, 1), ...$comparisons, ...GUARD_RULES, ...LOOP_RULES];
}
