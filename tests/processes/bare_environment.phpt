--TEST--
A new kernel compiles without a PATH or a usable cache folder, and the environment stays as it was
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsPocl();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$file = scratchDirectory() . '/file';
touch($file);
$spaced = scratchDirectory() . '/two words';
$cases = [
    'no PATH' => ['-u', 'PATH'],
    'a PATH without ld' => ['PATH=/nowhere'],
    'no HOME' => ['-u', 'HOME'],
    'HOME inside a file' => ["HOME=$file/below"],
    'XDG_CACHE_HOME inside a file' => ["XDG_CACHE_HOME=$file/below"],
    'POCL_CACHE_DIR inside a file' => ["POCL_CACHE_DIR=$file/below"],
    'POCL_CACHE_DIR with a space' => ["POCL_CACHE_DIR=$spaced"],
];
foreach ($cases as $case => $changes) {
    echo "$case: ";
    showChild(<<<'PHP'
        $variables = fn () => [getenv('PATH'), getenv('HOME'), getenv('POCL_CACHE_DIR')];
        $before = $variables();
        require SUPPORT . '/scripts/new_kernel.php';
        echo $variables() === $before ? '' : ', in a changed environment';
        PHP, ['env', '-u', 'POCL_CACHE_DIR', '-u', 'XDG_CACHE_HOME', ...$changes]);
}
?>
--EXPECT--
no PATH: 42 (exit 0)
a PATH without ld: 42 (exit 0)
no HOME: 42 (exit 0)
HOME inside a file: 42 (exit 0)
XDG_CACHE_HOME inside a file: 42 (exit 0)
POCL_CACHE_DIR inside a file: 42 (exit 0)
POCL_CACHE_DIR with a space: 42 (exit 0)
