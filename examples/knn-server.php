<?php

// A php-fpm endpoint that classifies images by their nearest neighbour in Fashion-MNIST. Each worker uploads the
// training set and builds the kernels in its first request; later requests find both on the device.
//
// POST up to 1,000 images of 28x28 bytes, row by row, as application/octet-stream. The answer is JSON:
//     {"uploaded":false,"matches":[{"index":18094,"distance":232610,"label":9,"class":"Ankle boot"}]}
// The pool's env[FASHION_MNIST] names the data folder, and env[RINDOW_OPENCL_DEVICE] the device.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/support/FashionMnist.php';
require __DIR__ . '/support/NearestNeighbour.php';
require __DIR__ . '/support/OpenClCSearch.php';

const MAX_QUERIES = 1000;

/** @return array<string, mixed> */
function answer(string $queries): array
{
    $uploaded = false;
    $context = Context::persistent('knn');
    $images = Buffer::persistent($context, 'images', function (Context $context) use (&$uploaded): Buffer {
        $uploaded = true;
        $training = FashionMnist::training();
        return $training->upload($context, $training->count)[0];
    });
    $labels = Buffer::persistent(
        $context,
        'labels',
        fn (Context $context): Buffer => Buffer::fromArray($context, FashionMnist::training()->labels(), DType::uint8),
    )->readString(new CommandQueue($context));

    $matches = [];
    foreach ((new OpenClCSearch($context, [$images]))->search($queries) as $match) {
        $label = ord($labels[$match['index']]);
        $matches[] = $match + ['label' => $label, 'class' => FashionMnist::CLASSES[$label]];
    }
    return ['uploaded' => $uploaded, 'matches' => $matches];
}

/** @param array<string, mixed> $body */
function respond(int $status, array $body): void
{
    http_response_code($status);
    header('Content-Type: application/json');
    echo json_encode($body, JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES), "\n";
}

// One byte beyond the limit is enough to tell that a body is too long.
$queries = (string) file_get_contents('php://input', length: MAX_QUERIES * FashionMnist::PIXELS + 1);
if ($queries === '' || strlen($queries) % FashionMnist::PIXELS !== 0) {
    respond(400, ['error' => 'POST 1 to ' . MAX_QUERIES . ' images of ' . FashionMnist::PIXELS . ' bytes each']);
    exit;
}
try {
    respond(200, answer($queries));
} catch (Exception $e) {
    error_log("knn-server.php: {$e->getMessage()}");
    respond(500, ['error' => 'The search failed; the reason is in the error log']);
}
