<?php

// Usage: analysis.php FOLDER. Looks into a year of orders. analysis.py writes the files, and has the same steps.

declare(strict_types=1);

use Rindow\OpenCL\DeviceArray;

$load = fn (string $name): DeviceArray => DeviceArray::load("{$_SERVER['argv'][1]}/$name.npy");
[$price, $quantity, $discount] = [$load('price'), $load('quantity'), $load('discount')];
[$store, $day, $ratings] = [$load('store'), $load('day'), $load('ratings')];
$found = [];

$missing = $price->isNan();
$found['missing prices'] = $missing->sum();
$found['median price'] = $usual = $price->filter($missing->not())->median();
$price = DeviceArray::where($missing, $usual, $price);
$revenue = $price->mul($quantity)->mul($discount->neg()->add(1));

$found['total'] = $total = $revenue->sum();
$found['mean and deviation'] = [$revenue->mean(), $revenue->std(ddof: 1)];
$found['smallest and largest order'] = [$revenue->min(), $revenue->argmax()];
$found['quartiles'] = $quartiles = $revenue->quantile([0.25, 0.5, 0.75])->toArray();
[$low, , $high] = array_map(floatval(...), $quartiles);
$outliers = $revenue->filter($revenue->gt($high + 1.5 * ($high - $low)));
$found['outliers'] = [count($outliers), $outliers->mean()];
$found['histogram of logarithms'] = $revenue->log1p()->histogram(20)[0];
$found['orders by quantity'] = $quantity->unique();

$found['revenue by store'] = $revenue->groupBy($store, 'sum');
$found['mean discount by store'] = $discount->groupBy($store, 'mean')[1];
$daily = $day->bincount($revenue, 365);
$running = $daily->cumsum();
/** @var array{DeviceArray, DeviceArray} $ends */
$ends = [$running['7:'], $running[':-7']];
$found['weekly average'] = $ends[0]->sub($ends[1])->div(7);

[$best, $orders] = $revenue->topK(10);
$found['ten best orders and their stores'] = [$best, $store->take($orders)];
$found['orders that bring 80%'] = $revenue->sort(descending: true)->cumsum()->searchSorted(0.8 * $total);
$found['the first orders of the year'] = $revenue->take($day->argsort())[':20'];

$shipping = $revenue->map(fn (float $amount, int $items) => $amount >= 50 ? 0.0 : 3.5 + 0.4 * $items, $quantity);
$found['shipping'] = $shipping->sum();
$found['small orders'] = count($revenue->filter(fn (float $amount) => $amount > 5 && $amount < 20));
$found['points'] = $revenue->div(10)->floor()->clip(1, 25)->sum();
$found['suspect orders'] = $discount->gt(0.29)->and($quantity->ge(5))->nonzero()[':10'];
$found['returns'] = $quantity->le(0)->any();
$covariance = $price->sub($price->mean())->mul($quantity->sub($quantity->mean()))->mean();
$found['price against quantity'] = $covariance / ($price->std() * $quantity->std());

// Every tenth customer has answered ten questions.
$scores = $ratings->sub($ratings->mean(axis: 0))->div($ratings->std(axis: 0));
/** @var DeviceArray $products */
$products = $scores->transpose()->matmul($scores);
$found['correlations'] = $products->div(count($scores));
/** @var DeviceArray $favourites */
$favourites = $scores->argmax(axis: 1);
$found['favourite topics'] = $favourites->bincount(length: 10);
/** @var DeviceArray $overall */
$overall = $ratings->matmul(DeviceArray::linspace(0.05, 0.15, 10));
$found['satisfied customers'] = $overall->gt(3.0)->mean();

echo "\n= ", json_encode($found, JSON_THROW_ON_ERROR), "\n";
