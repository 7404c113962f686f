"""
The directed mode. A seed stands for one algorithm and one dtype, and its cases go through the lengths around each
power of two, with each pattern of keys.
"""

import numpy as np

import data
import keys
from dice import Dice
from moves import closures, grouping, operands, ordering, products, scans
from program import Abandoned

ROUNDS = len(keys.PATTERNS)
LARGEST = 2 ** 20 + 1
# Those of scans and sorts on a GPU, which are no powers of two.
TILES = [1792, 3072, 3840]
SIDES = [8, 16, 32, 64, 128, 256]
# The most used come first.
DTYPES = 'float32 int32 int64 float64 uint8 float16 bool uint32 int16 uint64 int8 uint16'.split()


def lengths(seed, largest):
    """Each seed also has other round ones of its own, for tiles that are not listed."""
    dice = Dice(f'{seed} lengths')
    found = {tile * count + step for tile in TILES for count in (1, 4) for step in (0, 1)}
    for power in [*range(18), *range(20, 32, 2)]:
        found.update(2 ** power + step for step in (-1, 0, 1))
        found.add(dice.randrange(9, 32) * 2 ** power // 32 + dice.pick(-1, 0, 0, 1))
    return sorted(length for length in found if 0 <= length <= largest)


def cases(seed, shortest, largest, rounds):
    """Long arrays take long, and get fewer patterns."""
    return [ROUNDS * i + turn for i, length in enumerate(lengths(seed, largest)) if length >= shortest
            for turn in range(min(rounds, ROUNDS if length < 2 ** 18 else 2))]


class Case:
    def __init__(self, p, seed, number, dtype, forms):
        self.p, self.dtype, self.number = p, dtype, number
        self.length = lengths(seed, p.largest)[number // ROUNDS]
        self.pattern = keys.PATTERNS[(number + number // ROUNDS + seed // 2) % ROUNDS]
        self.form = number % forms
        p.form.seed(f'{seed} {self.form}')
        p.is_plain = self.form < 2

    def flat(self, are_bins=False):
        return self.keys((self.length,), are_bins)

    def keys(self, shape, are_bins=False):
        return operands.stored(self.p, keys.make(self.p, shape, self.dtype, self.pattern, are_bins))

    def many(self, size):
        """How many things of that size to put beside each other."""
        room = min(self.p.largest, 2 ** 18) // max(1, size)
        return data.length(self.p.fill, room) if room > 4 and self.p.fill.chance(0.6) else 2 + (room > 2)

    def rows(self):
        return self.keys((self.many(self.length), self.length)) if self.form % 2 else self.flat()

    def cumsum(self):
        others = self.many(2 * self.length)
        shape, axis = {1: ((others, self.length), 1), 3: ((self.length, others), 0),
                       5: ((2, self.length, others), 1)}.get(self.form, ((self.length,), None))
        scans.cumsum(self.p, self.summands(shape), axis)

    def summands(self, shape):
        return operands.stored(self.p, self.p.elements(shape, self.dtype))

    def scan(self):
        # Runs of zeros carry one element far, which shows in which order the parts were joined.
        values = keys.make(self.p, (self.length,), self.dtype, self.pattern)
        random = np.random.default_rng(self.p.fill.getrandbits(64))
        values[random.random(self.length) > self.p.fill.pick(1, 0.1, 0.001)] = 0
        closures.scan(self.p, operands.stored(self.p, values))

    def search(self):
        sizes = self.p.fill.shuffled([self.length, self.many(1)])
        ordering.search(self.p, *(keys.make(self.p, (size,), self.dtype, self.pattern) for size in sizes))

    def side(self):
        sides = [side for side in SIDES if side * side <= self.p.largest] or [2]
        return self.p.fill.choice(sides) + self.p.fill.pick(-1, 0, 0, 1)

    def matmul(self):
        m, k, n, long, few = self.side(), self.side(), self.side(), self.length, self.p.fill.randint(2, 5)
        width = min(self.p.fill.pick(k, 3, 384), max(2, self.p.largest // max(1, long)))
        few = 2 if long > self.p.largest // 2 else few
        batch = min(long, 1100, self.p.largest // 25)
        shapes = [
            [(m, k), (k, n)],
            self.p.fill.pick([(long, width), (width,)], [(width, long), (long,)]),
            [(m, k), (k, n)],
            self.p.fill.pick([(width,), (width, long)], [(long,), (long, width)], [(long,), (long,)]),
            self.p.fill.pick([(few, long), (long, few)], [(long, few), (few, few)], [(few, few), (few, long)]),
            self.p.fill.pick([(2, 1, m, k), (3, k, n)], [(m, k), (2, k, n)], [(3, m, k), (k,)], [(2, m, k), (k, n)]),
            self.p.fill.pick([(batch, few, 4), (batch, 4, 3)], [(min(m, width), long), (long, min(n, width, 17))]),
        ][self.number % 7]
        products.matmul(self.p, *map(self.summands, shapes))


ALGORITHMS = {
    'sort': lambda case: ordering.sort(case.p, case.rows()),
    'argsort': lambda case: ordering.argsort(case.p, case.rows()),
    'topK': lambda case: ordering.top(case.p, case.rows()),
    'cumsum': Case.cumsum,
    'filter': lambda case: scans.select(case.p, case.rows()),
    'groupBy': lambda case: grouping.group(case.p, case.flat()),
    'bincount': lambda case: grouping.bincount(case.p, case.flat(are_bins=True)),
    'matmul': Case.matmul,
    'unique': lambda case: grouping.unique(case.p, case.flat()),
    'quantile': lambda case: ordering.quantile(case.p, case.flat()),
    'histogram': lambda case: grouping.histogram(case.p, case.flat()),
    'searchSorted': Case.search,
    'scan': Case.scan,
}


def subject(seed, names, dtypes):
    """Two seeds in a row have one algorithm, in the shapes for a CPU and for a GPU, and neighbouring dtypes."""
    turn, place = divmod(seed // 2, len(names))
    dtype = dtypes[(2 * turn + (seed + 2 * turn // len(dtypes)) % 2) % len(dtypes)]
    if names[place] == 'bincount':
        dtype = dtype.replace('float', 'int')
    return names[place], dtype


def play(p, seed, number, options):
    name, dtype = subject(seed, options.only, options.dtypes)
    try:
        ALGORITHMS[name](Case(p, seed, number, p.rules.narrow(np.dtype(dtype)), options.forms))
    except Abandoned:
        pass
