<?php

// Checks the #include lines of a source tree against its layers. tools/layers runs it.

declare(strict_types=1);

namespace Rindow\OpenCL\Tools\Layers;

use FilesystemIterator;
use RecursiveDirectoryIterator;
use RecursiveIteratorIterator;

// Every folder of sources, lowest first. A layer may use itself and those before it, or just those under 'only'.
// 'may' lists the kinds of HEADERS that it may include.
const LAYERS = [
    'support' => ['may' => []],
    'os' => ['may' => []],
    'cl/core' => ['may' => ['OpenCL']],
    'cl/drivers' => ['may' => ['OpenCL']],
    'cl/exec' => ['may' => ['OpenCL']],
    'cl/memory' => ['may' => ['OpenCL']],
    'cl/program' => ['may' => ['OpenCL']],
    'cl/runtime' => ['may' => ['OpenCL']],
    'clblast' => ['may' => ['OpenCL']],
    'zip' => ['may' => []],
    'vkfft' => ['may' => ['OpenCL']],
    'compiler/ir' => ['may' => [], 'only' => ['support', 'cl/core']],
    'compiler/passes' => ['may' => [], 'only' => ['support', 'cl/core', 'compiler/ir']],
    'compiler/emit' => ['may' => [], 'only' => ['support', 'cl/core', 'compiler/ir', 'compiler/passes']],
    'array/graph' => ['may' => []],
    'array/host' => ['may' => []],
    'array/kernels' => ['may' => []],
    'array/schedule' => ['may' => []],
    'array/operations' => ['may' => []],
    'array/linalg' => ['may' => []],
    'array/signals' => ['may' => []],
    'zend' => ['may' => ['PHP'], 'only' => ['support', 'os']],
    'zend/opcodes' => ['may' => ['PHP'], 'only' => ['support', 'cl/core', 'compiler/ir', 'compiler/passes', 'zend']],
    'classes/common' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/devices' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/queues' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/host' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/memory' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/arrays' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/linalg' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/files' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/signals' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/programs' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/closures' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/simulation' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    'classes/clblast' => ['may' => ['OpenCL', 'PHP', 'arginfo']],
    '.' => ['may' => ['OpenCL', 'PHP']],
];

const HEADERS = [
    'OpenCL' => '~^(CL|OpenCL)/~',
    'PHP' => '~^((Zend|TSRM|ext|main)/|(php|php_(?!rindow_opencl)\w+|zend\w*|SAPI|TSRM)\.h$)~',
    'arginfo' => '~^arginfo/~',
];

/** One #include line. Paths are relative to the tree. */
final class Inclusion
{
    /** @param string|null $target the file of the tree that it names, if any */
    public function __construct(
        public readonly string $file,
        public readonly int $line,
        public readonly string $header,
        public readonly ?string $target,
    ) {
    }

    public function place(): string
    {
        return "$this->file:$this->line";
    }
}

/** @return list<string> */
function sourceFiles(string $tree): array
{
    $files = [];
    $entries = new RecursiveIteratorIterator(new RecursiveDirectoryIterator($tree, FilesystemIterator::SKIP_DOTS));
    foreach ($entries as $entry) {
        $file = strtr(substr($entry->getPathname(), strlen($tree) + 1), '\\', '/');
        if (preg_match('/\.(cpp|hpp|c|h|inc)$/', $file) && !preg_match(HEADERS['arginfo'], $file)) {
            $files[] = $file;
        }
    }
    sort($files);
    return $files;
}

/** Looks beside the including file too, as the compiler does, so that a relative path hides nothing. */
function resolve(string $tree, string $file, string $header, bool $isQuoted): ?string
{
    foreach ($isQuoted ? [dirname($file), '.'] : ['.'] as $folder) {
        $path = (string) realpath("$tree/$folder/$header");
        if (is_file($path) && str_starts_with($path, $tree . DIRECTORY_SEPARATOR)) {
            return strtr(substr($path, strlen($tree) + 1), '\\', '/');
        }
    }
    return null;
}

/** @return list<Inclusion> */
function inclusionsOf(string $tree, string $file): array
{
    $inclusions = [];
    foreach (file("$tree/$file") ?: [] as $index => $text) {
        if (preg_match('/^\s*#\s*include\s*(["<])([^">]+)/', $text, $match)) {
            $target = resolve($tree, $file, $match[2], $match[1] === '"');
            $inclusions[] = new Inclusion($file, $index + 1, $match[2], $target);
        }
    }
    return $inclusions;
}

function mayUse(string $layer, string $other): bool
{
    $ranks = array_flip(array_keys(LAYERS));
    $only = LAYERS[$layer]['only'] ?? null;
    return $layer === $other || ($only === null ? $ranks[$other] < $ranks[$layer] : in_array($other, $only, true));
}

function layerName(string $layer): string
{
    return $layer === '.' ? 'the top folder' : $layer;
}

/** A folder with no layer is reported once, and not again for each include from it or of it. */
function faultOf(Inclusion $inclusion): ?string
{
    $layer = dirname($inclusion->file);
    if (!isset(LAYERS[$layer])) {
        return null;
    }
    foreach (HEADERS as $kind => $pattern) {
        if (preg_match($pattern, $inclusion->target ?? $inclusion->header)) {
            return in_array($kind, LAYERS[$layer]['may'], true)
                ? null
                : layerName($layer) . " may include no $kind header: $inclusion->header";
        }
    }
    $other = dirname($inclusion->target ?? $inclusion->file);
    return !isset(LAYERS[$other]) || mayUse($layer, $other)
        ? null
        : layerName($layer) . ' may not use ' . layerName($other) . ": $inclusion->header";
}

/** x.hpp, x.cpp, x_posix.cpp and x_windows.cpp are the module x. */
function moduleOf(string $file): string
{
    return (string) preg_replace('/(_posix|_windows)?\.\w+$/', '', $file);
}

/**
 * @param array<string, array<string, Inclusion>> $uses by the including module and the included one
 * @return list<Inclusion> the shortest way from the module back to itself, or none
 */
function shortestLoop(array $uses, string $start): array
{
    $reached = [];
    for ($queue = [[$start, []]]; $queue !== [];) {
        [$module, $way] = array_shift($queue);
        foreach ($uses[$module] ?? [] as $next => $inclusion) {
            if ($next === $start) {
                return [...$way, $inclusion];
            }
            if (!isset($reached[$next])) {
                $reached[$next] = true;
                $queue[] = [$next, [...$way, $inclusion]];
            }
        }
    }
    return [];
}

/**
 * Every module that is part of a loop is in at least one of those described.
 *
 * @param list<Inclusion> $inclusions
 * @return list<string>
 */
function describeLoops(array $inclusions): array
{
    $uses = [];
    foreach ($inclusions as $inclusion) {
        [$from, $to] = [moduleOf($inclusion->file), moduleOf($inclusion->target ?? $inclusion->file)];
        if ($from !== $to) {
            $uses[$from][$to] ??= $inclusion;
        }
    }
    $descriptions = $described = [];
    foreach (array_keys($uses) as $module) {
        $loop = in_array($module, $described, true) ? [] : shortestLoop($uses, $module);
        if ($loop !== []) {
            $modules = array_map(fn (Inclusion $step): string => moduleOf($step->file), $loop);
            $steps = array_map(fn (Inclusion $step): string => "\n    {$step->place()} includes $step->header", $loop);
            $descriptions[] = "{$loop[0]->place()}: modules in a loop: " . implode(' -> ', [...$modules, $module])
                . implode($steps);
            array_push($described, ...$modules);
        }
    }
    return $descriptions;
}

/**
 * @param list<string> $files
 * @return list<string>
 */
function faults(string $tree, array $files): array
{
    $undeclared = $inclusions = $misplaced = [];
    foreach ($files as $file) {
        $folder = dirname($file);
        if (!isset(LAYERS[$folder])) {
            $undeclared[$folder] ??= "$file:1: the folder $folder has no layer: add it to LAYERS in tools/layers.php";
        }
        array_push($inclusions, ...inclusionsOf($tree, $file));
    }
    foreach ($inclusions as $inclusion) {
        if (($fault = faultOf($inclusion)) !== null) {
            $misplaced[] = "{$inclusion->place()}: $fault";
        }
    }
    return [...array_values($undeclared), ...$misplaced, ...describeLoops($inclusions)];
}

$folder = $_SERVER['argv'][1] ?? __DIR__ . '/../src';
$tree = (string) realpath($folder);
$files = is_dir($tree) ? sourceFiles($tree) : [];
if ($files === []) {
    fwrite(STDERR, "layers: there are no sources in $folder\n");
    exit(2);
}
$faults = faults($tree, $files);
echo implode("\n", $faults ?: ['The ' . count($files) . ' files keep to their layers.']), "\n";
exit($faults === [] ? 0 : 1);
