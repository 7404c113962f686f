<?php

namespace Rindow\OpenCL\Tests;

require_once __DIR__ . '/fastcgi.php';
require_once __DIR__ . '/process.php';

/** A real php-fpm with the extension that this process has loaded, on a Unix socket of its own. */
final class Fpm
{
    public readonly string $socket;
    private readonly string $logFile;
    /** @var resource|null */
    private $master;

    /** The php-fpm of this very PHP build, since no other can load the extension. */
    public static function binary(): ?string
    {
        $version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        $prefix = dirname(PHP_BINARY, 2);
        $candidates = [getenv('TEST_PHP_FPM_EXECUTABLE'), "$prefix/sbin/php-fpm$version", "$prefix/sbin/php-fpm"];
        return array_values(array_filter($candidates, fn ($path) => $path && is_executable($path)))[0] ?? null;
    }

    /** For SKIPIF sections. */
    public static function skipUnlessInstalled(): void
    {
        if (self::binary() === null) {
            exit('skip this PHP has no php-fpm');
        }
        skipWithoutProcFiles();
    }

    /**
     * Starts the server, which reads no php.ini. It is stopped when this process ends. As in a default pool, workers
     * have no environment, but for the variables that choose and set up the driver under test.
     *
     * @param array<string, string|int> $settings
     * @param array<string, string> $variables for env[] lines of the pool
     * @param list<string> $extensions the files of further ones
     */
    public function __construct(
        array $settings = [],
        int $workers = 1,
        ?string $user = null,
        array $variables = [],
        array $extensions = []
    ) {
        $binary = self::binary() ?? throw new \RuntimeException('This PHP has no php-fpm');
        $directory = scratchDirectory();
        $this->socket = "$directory/socket";
        $this->logFile = "$directory/log";
        $pool = $user === null ? '' : "user = $user\n";
        $passed = ['OCL_ICD_VENDORS', 'OCL_ICD_FILENAMES', 'RUSTICL_ENABLE', 'CUDA_CACHE_PATH', 'RINDOW_OPENCL_DEVICE'];
        foreach ($passed as $name) {
            $pool .= getenv($name) ? "env[$name] = \$$name\n" : '';
        }
        foreach ($variables as $name => $value) {
            $pool .= "env[$name] = \"$value\"\n";
        }
        file_put_contents("$directory/conf", <<<CONF
            [global]
            error_log = "$this->logFile"
            [test]
            listen = "$this->socket"
            pm = static
            pm.max_children = $workers
            catch_workers_output = yes
            $pool
            CONF);
        $settings += ['extension' => loadedLibrary('rindow_opencl.so'), 'html_errors' => 0];
        $settings += ['rindow_opencl.host_limit' => ini_get('rindow_opencl.host_limit')];
        $command = [$binary, '-n', '--nodaemonize', '--allow-to-run-as-root', '-y', "$directory/conf"];
        foreach ($extensions as $file) {
            array_push($command, ...iniOptions(['extension' => $file]));
        }
        $log = ['file', $this->logFile, 'a'];
        $this->master = proc_open([...$command, ...iniOptions($settings)], [['pipe', 'r'], $log, $log], $pipes);
        register_shutdown_function($this->stop(...));
        while (!str_contains($this->log(), 'ready to handle connections')) {
            if (!proc_get_status($this->master)['running']) {
                throw new \RuntimeException("php-fpm did not start:\n" . $this->log());
            }
            usleep(5000);
        }
    }

    /**
     * @param array<string, string|int> $query
     * @return array{status: int, body: string, errors: string}
     */
    public function request(string $script, array $query = [], string $body = ''): array
    {
        return fastCgiRequest($this->socket, realpath($script), $query, $body);
    }

    /** What the master has logged, with all that the workers wrote to their standard streams. */
    public function log(): string
    {
        return file_get_contents($this->logFile);
    }

    /** The workers that have ended so far. */
    public function lostWorkers(): int
    {
        return preg_match_all('/child \d+ exited/', $this->log());
    }

    public function stop(): void
    {
        if ($this->master !== null) {
            proc_terminate($this->master);
            proc_close($this->master);
            $this->master = null;
        }
    }
}
