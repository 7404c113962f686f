<?php

// Runs C++ programs that test parts of src/ whose rules no PHP code can break.

require_once __DIR__ . '/process.php';

/** Builds internals/$name.cpp together with those files of src/, runs it, and prints its output and its ending. */
function showInternalTest(string $name, string ...$sources): void
{
    $src = __DIR__ . '/../../src';
    $program = scratchDirectory() . "/$name";
    $files = [__DIR__ . "/internals/$name.cpp", ...array_map(fn (string $file) => "$src/$file", $sources)];
    echo runProcess([getenv('CXX') ?: 'g++', '-std=c++17', "-I$src", '-o', $program, ...$files], 240)[0];
    echo implode(runProcess([$program], environment: ['LD_PRELOAD' => ''])), "\n";
}
