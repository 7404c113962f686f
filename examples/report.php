<?php

// A sales report over rows from PDO: a filter, a group-by and percentiles. SQLite then computes the same, as a check.
// Usage: tools/run examples/report.php [--rows=1000000]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\Report;

use Exception;
use PDO;
use PDOStatement;
use Rindow\OpenCL\DeviceArray;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/support/options.php';

const REGIONS = ['North', 'East', 'South', 'West'];
const SHARES = [0.5, 0.9, 0.99];

/** @return array{list<mixed>, list<mixed>} for each region its number, orders and cents; and the percentiles */
function reportOnDevice(PDO $database): array
{
    $orders = DeviceArray::fromArray(query($database, 'SELECT region, cents, refunded FROM orders'));
    $isPaid = $orders[':, 2']->eq(0);
    $regions = $orders[':, 0']->filter($isPaid);
    $cents = $orders[':, 1']->filter($isPaid);

    [$keys, $counts] = $cents->groupBy($regions, 'count');
    [, $sums] = $cents->groupBy($regions, 'sum');
    return [DeviceArray::stack([$keys, $counts, $sums], axis: 1)->toArray(), $cents->quantile(SHARES)->toArray()];
}

/** @return array{array<mixed>, list<float>} */
function reportInSql(PDO $database): array
{
    $paid = 'FROM orders WHERE NOT refunded';
    $last = (int) query($database, "SELECT count(*) $paid")->fetchColumn() - 1;
    $percentiles = [];
    foreach (SHARES as $share) {
        // SQLite has no percentiles. Each lies between two neighbours in the sorted column.
        $below = (int) ($share * $last);
        $pair = query($database, "SELECT cents $paid ORDER BY cents LIMIT 2 OFFSET $below");
        $low = (int) $pair->fetchColumn();
        $percentiles[] = $low + ((int) $pair->fetchColumn() - $low) * ($share * $last - $below);
    }
    $groups = query($database, "SELECT region, count(*), sum(cents) $paid GROUP BY region ORDER BY region");
    return [$groups->fetchAll(), $percentiles];
}

/** Most orders are small, a few are large, and a tenth are refunded. */
function inventOrders(int $count): PDO
{
    $database = new PDO('sqlite::memory:');
    $database->exec('CREATE TABLE orders (region INTEGER, cents INTEGER, refunded INTEGER)');
    $insert = $database->prepare('INSERT INTO orders VALUES (?, ?, ?)');
    mt_srand(1);
    $database->beginTransaction();
    for ($i = 1; $i <= $count; $i++) {
        $insert->execute([mt_rand(0, count(REGIONS) - 1), mt_rand(1, 300) * mt_rand(1, 300), (int) ($i % 10 === 0)]);
    }
    $database->commit();
    return $database;
}

function query(PDO $database, string $sql): PDOStatement
{
    return $database->query($sql, PDO::FETCH_NUM) ?: throw new RuntimeException("SQLite refused $sql");
}

try {
    $rows = commandLine(['rows' => 1_000_000])['rows'];
    if (!extension_loaded('pdo_sqlite')) {
        throw new RuntimeException('this example needs the pdo_sqlite extension (on Debian: php-sqlite3)');
    }
    $database = inventOrders($rows);
    /**
     * @var list<array{int, int, int}> $groups
     * @var list<float> $percentiles
     */
    [$groups, $percentiles] = reportOnDevice($database);
    foreach ($groups as [$region, $count, $cents]) {
        printf("%-5s %7d orders %14s\n", REGIONS[$region], $count, number_format($cents / 100, 2));
    }
    foreach (SHARES as $i => $share) {
        printf("%d%% of the orders are up to %.2f\n", round(100 * $share), $percentiles[$i] / 100);
    }

    [$sqlGroups, $sqlPercentiles] = reportInSql($database);
    // A device with no float64 gives the percentiles as float32.
    $errors = array_map(fn (float $a, float $b): float => abs($a / $b - 1), $percentiles, $sqlPercentiles);
    if ($groups !== $sqlGroups || !(array_sum($errors) < 1e-6)) {
        throw new RuntimeException('SQLite disagrees: ' . json_encode([$sqlGroups, $sqlPercentiles]));
    }
    echo "SQLite agrees.\n";
} catch (Exception $e) {
    fwrite(STDERR, "report.php: {$e->getMessage()}\n");
    exit(1);
}
