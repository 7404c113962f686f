<?php

namespace Rindow\OpenCL\Tests;

use Rindow\OpenCL\{Context, Program};

require_once __DIR__ . '/speed.php';

/** An empty program cache, which tells from its files what each build did. The test leaves cache_dir unset. */
final class ScratchCache
{
    /** That of the latest build. Each gets a new one, since a context remembers its programs without the disk. */
    public Context $context;
    public readonly string $directory;

    public function __construct()
    {
        // The driver starts first, so that its own cache stays where it is, and warm.
        $this->context = Context::create();
        $home = scratchDirectory();
        putenv("XDG_CACHE_HOME=$home");
        $this->directory = "$home/rindow_opencl";
    }

    public function files(): array
    {
        return glob("$this->directory/program-*");
    }

    /** Builds and runs, and prints whether an entry was written or read, with the kernel's result. */
    public function build(string $step, string $source = SPEED_SOURCE, ?string $options = null): Program
    {
        // Reading an entry renews its time, and writing one gives it a new inode.
        $past = time() - 100;
        $before = [];
        foreach ($this->files() as $file) {
            touch($file, min($past, filemtime($file) - 1));
            $before[$file] = lstat($file)['ino'];
        }
        $this->context = Context::create();
        $program = Program::fromSource($this->context, $source, $options);
        clearstatcache();
        $outcome = 'untouched';
        foreach ($this->files() as $file) {
            if (lstat($file)['ino'] !== ($before[$file] ?? null)) {
                $outcome = 'written';
            } elseif (filemtime($file) > $past && $outcome === 'untouched') {
                $outcome = 'read';
            }
        }
        echo "$step: $outcome ", json_encode(scaled($program)), "\n";
        return $program;
    }
}
