"""A move adds one operation to a program, after whatever steps its operands need."""

from program import Abandoned

from . import complexes, signals
from . import closures, creators, elementwise, graphs, grouping, guards, indexing, ordering, products, reductions
from . import linalg, matching, paired, rearranging, scans, shapes, sharing, writes

WEIGHTS = {
    creators.create: 6,
    elementwise.binary: 26,
    elementwise.unary: 14,
    elementwise.round_off: 2,
    elementwise.choose: 5,
    guards.guard: 4,
    elementwise.astype: 4,
    closures.apply: 3,
    closures.mix: 1.5,
    closures.fold: 2.5,
    reductions.reduce: 14,
    reductions.slide: 3,
    graphs.build: 9,
    scans.scan: 6,
    ordering.rank: 8,
    grouping.count: 6,
    products.multiply: 4,
    indexing.view: 7,
    indexing.gather: 6,
    shapes.rearrange: 7,
    rearranging.rearrange: 14,
    shapes.join: 2.5,
    shapes.grow: 2,
    shapes.copy: 3,
    matching.match: 5,
    paired.pick: 2.5,
    paired.write: 4,
    sharing.share: 5,
    complexes.play: 4,
    linalg.play: 5,
    signals.transform: 3,
    signals.frequencies: 0.3,
    signals.convolve: 2.5,
    signals.interpolate: 1,
    writes.assign: 11,
}
VIEWS_OR_COPIES = [elementwise.astype, indexing.view, shapes.rearrange, shapes.join, shapes.copy]
MODULES = sorted({move.__module__.split('.')[-1] for move in WEIGHTS})


def play(program, modules):
    weights = {move: weight for move, weight in WEIGHTS.items() if move.__module__.split('.')[-1] in modules}
    # Each move has its own seed, so one that goes otherwise in a replay does not upset the rest.
    for seed in [program.form.getrandbits(64) for _ in range(program.form.randint(6, 14))]:
        program.form.seed(seed)
        try:
            move = program.form.weighted(weights)
            move(program)
            if move in VIEWS_OR_COPIES and program.form.chance(0.35):
                writes.probe(program)
        except Abandoned:
            pass
