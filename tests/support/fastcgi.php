<?php

// A FastCGI client: one request for each connection, as a web server makes them by default.

require_once __DIR__ . '/process.php';

const FCGI_BEGIN_REQUEST = 1;
const FCGI_END_REQUEST = 3;
const FCGI_PARAMS = 4;
const FCGI_STDIN = 5;
const FCGI_STDOUT = 6;
const FCGI_STDERR = 7;
const FCGI_RESPONDER = 1;

function fastCgiRecord(int $type, string $content): string
{
    return pack('CCnnxx', 1, $type, 1, strlen($content)) . $content;
}

/** The records of a stream, with the empty one that ends it. */
function fastCgiStream(int $type, string $content): string
{
    $parts = $content === '' ? [''] : [...str_split($content, 0xffff), ''];
    return implode(array_map(fn ($part) => fastCgiRecord($type, $part), $parts));
}

/**
 * Runs $script, by POST if there is a $body. It throws if the worker does not end the request.
 *
 * @return array{status: int, body: string, errors: string}
 */
function fastCgiRequest(string $socketPath, string $script, array $query = [], string $body = ''): array
{
    $variables = [
        'SCRIPT_FILENAME' => $script,
        'REQUEST_METHOD' => $body === '' ? 'GET' : 'POST',
        'QUERY_STRING' => http_build_query($query),
        'CONTENT_TYPE' => 'application/octet-stream',
        'CONTENT_LENGTH' => (string) strlen($body),
    ];
    $pairs = '';
    foreach ($variables as $name => $value) {
        $pairs .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
    }
    $socket = stream_socket_client("unix://$socketPath") ?: throw new RuntimeException('php-fpm does not listen');
    stream_set_timeout($socket, patienceInSeconds());
    fwrite($socket, fastCgiRecord(FCGI_BEGIN_REQUEST, pack('nx6', FCGI_RESPONDER))
        . fastCgiStream(FCGI_PARAMS, $pairs) . fastCgiStream(FCGI_STDIN, $body));

    $received = [FCGI_STDOUT => '', FCGI_STDERR => '', FCGI_END_REQUEST => ''];
    do {
        $header = stream_get_contents($socket, 8);
        if (strlen($header) < 8) {
            throw new RuntimeException('The worker died or hung in the request ' . $variables['QUERY_STRING']);
        }
        ['type' => $type, 'size' => $size, 'padding' => $padding] = unpack('x/Ctype/x2/nsize/Cpadding', $header);
        $received[$type] .= substr(stream_get_contents($socket, $size + $padding), 0, $size);
    } while ($type !== FCGI_END_REQUEST);

    [$headers, $content] = explode("\r\n\r\n", $received[FCGI_STDOUT], 2) + ['', ''];
    $status = preg_match('/^Status: (\d+)/m', $headers, $match) ? (int) $match[1] : 200;
    return ['status' => $status, 'body' => $content, 'errors' => $received[FCGI_STDERR]];
}
