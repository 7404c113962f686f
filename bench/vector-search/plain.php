<?php

// examples/vector-search.php in plain PHP, at its best: the vectors are PHP files, which opcache keeps in memory.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/**
 * @param list<float> $query
 * @return array<int, float> the best scores, by row
 */
function bestRows(array $query, int $k): array
{
    $best = [];
    $least = -INF;
    $id = 0;
    $length = count($query);
    foreach (glob(dirname((string) getenv('VECTORS')) . '/*.php') ?: [] as $part) {
        foreach (require $part as $vector) {
            $score = 0.0;
            for ($i = 0; $i < $length; $i++) {
                $score += $vector[$i] * $query[$i];
            }
            if ($score > $least) {
                $best[$id] = $score;
                arsort($best);
                $best = array_slice($best, 0, $k, true);
                $least = count($best) === $k ? (float) end($best) : -INF;
            }
            $id++;
        }
    }
    return $best;
}

$best = bestRows(json_decode((string) file_get_contents('php://input')), 10);
$hasJit = function_exists('opcache_get_status') && ((opcache_get_status(false) ?: [])['jit']['on'] ?? false);
echo json_encode(['ids' => array_keys($best), 'scores' => array_values($best), 'jit' => $hasJit]);
