"""Compares DeviceArray with NumPy on random programs, and fused runs with unfused ones."""

import argparse
import itertools
import math
import sys
import time
import warnings
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait

import numpy as np

import moves
import sweeps
from device import Device, Trouble
from program import Program
from report import report
from trial import Failure, Trial

# PoCL aborts after some thousands of kernels, so a PHP process gets only this many programs.
BATCH = 4
TOTALS = ['programs', 'runs', 'input', 'errors', 'elements', 'waived', 'reordered', 'failures']


def names_of(known):
    def names(text):
        if not set(text.split(',')) <= set(known):
            raise argparse.ArgumentTypeError(f'there are only {",".join(known)}')
        return text.split(',')
    return {'type': names, 'default': list(known), 'metavar': 'A,B', 'help': f'of {", ".join(known)}'}


def read_options():
    parser = argparse.ArgumentParser('tools/numpy', description=__doc__)
    directed = parser.add_argument_group('the directed mode', sweeps.__doc__)
    directed.add_argument('--algorithms', action='store_true', help='by default each, on each dtype, in both shapes')
    parser.add_argument('--moves', **names_of(moves.MODULES))
    directed.add_argument('--only', **names_of(sweeps.ALGORITHMS))
    directed.add_argument('--dtypes', **names_of(sweeps.DTYPES))
    for group, name, default, text in [
        (parser, 'operations', 10000, 'how many operations to compare, at least'),
        (parser, 'programs', None, 'how many programs to run, in place of that'),
        (parser, 'minimum', 1, 'fail if fewer operations than this were compared'),
        (parser, 'seconds', None, 'start nothing new after this long'),
        (parser, 'seed', 0, 'that of the first program; odd seeds run with the workaround GroupsOnCpu, and on '
                            'the host without AVX2 and BLAS'),
        (parser, 'replays', 30, 'how often a program runs, with new lengths, elements and numbers'),
        (parser, 'replay', None, 'run only this one'),
        (parser, 'largest', None, 'about the most elements of an input (default 140,000, or 2^20 + 1 in the directed '
                                  'mode, and 4,200 on Oclgrind)'),
        (parser, 'jobs', 1, 'how many processes to run at once'),
        (directed, 'shortest', 0, 'the least length'),
        (directed, 'rounds', sweeps.ROUNDS, 'how many patterns each length gets'),
        (directed, 'forms', 7, 'how many layouts to compile: flat, in rows, and then also views and expressions'),
    ]:
        text += '' if default is None else f' (default {default:,})'
        group.add_argument(f'--{name}', type=int, default=default, metavar='N', help=text)
    parser.add_argument('--host-limits', type=lambda text: text.split(','), default='0,1G,64', metavar='A,B',
                        help='the values of rindow_opencl.host_limit that each program runs with (default 0,1G,64: on '
                             'the device, on the host, and across them); 1G alone compiles nothing, and is much faster')
    parser.add_argument('--python', metavar='PATH', help='one with NumPy 2 (default $PYTHON_WITH_NUMPY, or python3)')
    parser.add_argument('--quiet', action='store_true', help='print only failures and the totals')
    options = parser.parse_args()
    if options.algorithms and options.programs is None:
        options.programs = max(0, 2 * len(options.only) * len(options.dtypes) - options.seed)
    options.deadline = time.time() + (options.seconds or math.inf)
    return options


def repeating(options, seed, replay, largest, limit):
    """The options that run just that again."""
    text = f'--seed={seed} --programs=1 --replay={replay} --largest={largest} --host-limits={limit}'
    if not options.algorithms:
        return text if options.moves == moves.MODULES else f'--moves={",".join(options.moves)} {text}'
    name, dtype = sweeps.subject(seed, options.only, options.dtypes)
    return f'--algorithms --only={name} --dtypes={dtype} --forms={options.forms} {text}'


def run_program(device, seed, options, counts):
    """Returns the report of its first failure, if there is one."""
    usual = sweeps.LARGEST if options.algorithms else 140000
    largest = options.largest or (4200 if 'Oclgrind' in device.abilities['name'] else usual)
    replays = range(options.replays)
    if options.algorithms:
        replays = sweeps.cases(seed, options.shortest, largest, options.rounds)
    counts['programs'] += 1
    for limit, replay in itertools.product(options.host_limits, replays if options.replay is None else [options.replay]):
        device.set_host_limit(limit)
        trial = Trial(device, seed)
        program = Program(trial, seed, replay, largest)
        try:
            sweeps.play(program, seed, replay, options) if options.algorithms else moves.play(program, options.moves)
            trial.finish()
        except Failure as failure:
            return report(trial, failure, repeating(options, seed, replay, largest, limit))
        finally:
            counts.update(trial.counts, runs=1)
    return None


def run_batch(seeds, options):
    np.seterr(all='ignore')
    warnings.simplefilter('ignore')
    counts, reports = Counter(), []
    try:
        device = Device(groups=seeds[0] % 2 == 1, baseline=seeds[0] % 2 == 1)
        # It miscompiles the barriers of those shapes, which it never gets by itself: see docs/drivers.md.
        if device.groups and 'PoCL' in device.abilities['platform'] and device.abilities['driver'].startswith('7.'):
            device.stop()
            device = Device(baseline=True)
        for seed in seeds:
            reports += filter(None, [run_program(device, seed, options, counts)])
        device.stop()
    except Trouble as trouble:
        reports.append(f'FAILED: seeds {seeds}: {trouble}\n')
    counts['failures'] = len(reports)
    return seeds, counts, reports


def batches(options):
    end = sys.maxsize if options.programs is None else options.seed + options.programs
    size = 1 if options.algorithms else BATCH
    for start in range(options.seed, end, 2 * size):
        for first in range(start, min(start + 2, end)):
            yield list(range(first, min(start + 2 * size, end), 2))


def title(seeds, options):
    if options.algorithms:
        return 'seed {}, {} of {}'.format(seeds[0], *sweeps.subject(seeds[0], options.only, options.dtypes))
    return f'seeds {seeds}'


def operations(counts):
    return {label: count for label, count in counts.items() if label not in TOTALS}


def main():
    options, totals, started = read_options(), Counter(), time.time()
    if int(np.__version__.split('.')[0]) < 2:
        sys.exit(f'This needs NumPy 2, not {np.__version__}')
    if missing := moves.elementwise.methods_without_model():
        sys.exit(f'moves/elementwise.py has no model of {", ".join(missing)}')
    waiting, running = batches(options), set()
    with ProcessPoolExecutor(options.jobs) as pool:
        while True:
            is_enough = options.programs is None and sum(operations(totals).values()) >= options.operations
            if not is_enough and totals['failures'] < 50 and time.time() < options.deadline:
                for seeds in itertools.islice(waiting, options.jobs - len(running)):
                    running.add(pool.submit(run_batch, seeds, options))
            if not running:
                break
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for seeds, counts, reports in (future.result() for future in done):
                totals.update(counts)
                progress = [] if options.quiet else [f'{title(seeds, options)}: {"FAILED" if reports else "passed"}']
                for text in reports + progress:
                    print(text, flush=True)

    kinds = operations(totals)
    if time.time() > options.deadline and (seeds := next(waiting, None)):
        print(f'The time is up. Go on with --seed={seeds[0]}')
    if not options.quiet:
        print(', '.join(f'{label} {count}' for label, count in sorted(kinds.items())))
    print(f'{sum(kinds.values())} operations of {len(kinds)} kinds, in {totals["runs"]} runs of {totals["programs"]} '
          f'programs, against NumPy {np.__version__}, in {time.time() - started:.0f} s\n'
          f'{totals["errors"]} had to throw. {totals["elements"]} elements, of which {totals["waived"]} had no one '
          f'right value. {totals["reordered"]} steps rounded otherwise when fused\n'
          f'{totals["failures"]} failures')
    if is_short := sum(kinds.values()) < options.minimum:
        print(f'FAILED: fewer than {options.minimum} operations')
    return 1 if totals['failures'] or is_short else 0


if __name__ == '__main__':
    sys.exit(main())
