"""Usage: analysis.py FOLDER ROWS. Writes the files that analysis.php reads, and prints what it must find."""
import json
import sys

import numpy as np


def orders(rows):
    random = np.random.default_rng(1)
    return dict(
        price=np.where(random.random(rows) < 0.02, np.nan, random.lognormal(3, 0.8, rows).round(2)),
        quantity=random.geometric(0.45, rows),
        discount=random.random(rows) * 0.3,
        store=100 + random.integers(0, 40, rows),
        day=random.integers(0, 365, rows),
        ratings=random.normal(3, 0.6, (rows // 10, 10)) + random.normal(0, 0.5, (rows // 10, 1)),
    )


def analyse(price, quantity, discount, store, day, ratings):
    missing, usual = np.isnan(price), np.nanmedian(price)
    price = np.where(missing, usual, price)
    revenue = price * quantity * (1 - discount)
    low, _, high = quartiles = np.quantile(revenue, [0.25, 0.5, 0.75])
    outliers = revenue[revenue > high + 1.5 * (high - low)]
    stores, group, sizes = np.unique(store, return_inverse=True, return_counts=True)
    running = np.bincount(day, revenue, 365).cumsum()
    ranked = np.argsort(-revenue, kind='stable')
    scores = (ratings - ratings.mean(axis=0)) / ratings.std(axis=0)
    return {
        'missing prices': missing.sum(),
        'median price': usual,
        'total': revenue.sum(),
        'mean and deviation': [revenue.mean(), revenue.std(ddof=1)],
        'smallest and largest order': [revenue.min(), revenue.argmax()],
        'quartiles': quartiles,
        'outliers': [len(outliers), outliers.mean()],
        'histogram of logarithms': np.histogram(np.log1p(revenue), 20)[0],
        'orders by quantity': np.unique(quantity, return_counts=True),
        'revenue by store': [stores, np.bincount(group, revenue)],
        'mean discount by store': np.bincount(group, discount) / sizes,
        'weekly average': (running[7:] - running[:-7]) / 7,
        'ten best orders and their stores': [revenue[ranked[:10]], store[ranked[:10]]],
        'orders that bring 80%': np.searchsorted(revenue[ranked].cumsum(), 0.8 * revenue.sum()),
        'the first orders of the year': revenue[np.argsort(day, kind='stable')[:20]],
        'shipping': np.where(revenue >= 50, 0, 3.5 + 0.4 * quantity).sum(),
        'small orders': ((revenue > 5) & (revenue < 20)).sum(),
        'points': np.floor(revenue / 10).clip(1, 25).sum(),
        'suspect orders': np.flatnonzero((discount > 0.29) & (quantity >= 5))[:10],
        'returns': (quantity <= 0).any(),
        'price against quantity': np.corrcoef(price, quantity)[0, 1],
        'correlations': scores.T @ scores / len(scores),
        'favourite topics': np.bincount(scores.argmax(axis=1), minlength=10),
        'satisfied customers': (ratings @ np.linspace(0.05, 0.15, 10) > 3).mean(),
    }


columns = orders(int(sys.argv[2]))
for name, column in columns.items():
    np.save(f'{sys.argv[1]}/{name}.npy', column)
print('\n= ' + json.dumps(analyse(**columns), default=lambda value: value.tolist()))
