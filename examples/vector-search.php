<?php

// A php-fpm endpoint that finds the vectors with the greatest dot product with a query. For embeddings of length 1,
// that is the cosine similarity. The pool's env[VECTORS] names a .npy file with a vector in each row. Each worker
// loads it in its first request, and keeps it on the device: after you replace the file, reload php-fpm.
//
// POST the query as a JSON list of numbers. ?k=3 asks for three matches in place of ten. The answer is JSON:
//     {"ids":[7,0,4],"scores":[0.875,0.75,0.5]}
// bench/vector-search.php measures its requests a second.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\VectorSearch;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\{DeviceArray, DType};

const MAX_MATCHES = 100;

/** @return array{int, array<string, mixed>} the status and the body */
function search(DeviceArray $vectors, mixed $numbers, mixed $k): array
{
    $k = filter_var($k, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1, 'max_range' => MAX_MATCHES]]);
    if ($k === false) {
        return [400, ['error' => 'k must be from 1 to ' . MAX_MATCHES]];
    }
    try {
        $query = is_array($numbers) ? DeviceArray::fromArray($numbers, $vectors->dtype()) : null;
    } catch (InvalidArgumentException) {
        $query = null;
    }
    if ($query?->shape() !== [$vectors->shape()[1]]) {
        return [400, ['error' => "POST a JSON list of {$vectors->shape()[1]} numbers"]];
    }

    [$scores, $ids] = $vectors->matmul($query)->topK(min($k, count($vectors)));
    return [200, ['ids' => $ids->toArray(), 'scores' => $scores->toArray()]];
}

try {
    $file = (string) getenv('VECTORS');
    $vectors = DeviceArray::persistent("vectors:$file", function () use ($file): DeviceArray {
        $loaded = DeviceArray::load($file, DType::float32);
        return $loaded->ndim() === 2 ? $loaded : throw new InvalidArgumentException("$file must hold a matrix");
    });
    [$status, $body] = search($vectors, json_decode((string) file_get_contents('php://input')), $_GET['k'] ?? 10);
} catch (Exception $e) {
    error_log("vector-search.php: {$e->getMessage()}");
    [$status, $body] = [500, ['error' => 'The search failed; the reason is in the error log']];
}

// JSON has no infinity or NaN.
$json = json_encode($body);
http_response_code($json === false ? 400 : $status);
header('Content-Type: application/json');
echo $json ?: '{"error":"The numbers are too large for float32"}', "\n";
