"""Compares DeviceArray with NumPy on random programs, and fused runs with unfused ones."""

import argparse
import itertools
import sys
import time
import warnings
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait

import numpy as np

import moves
from device import Device, Trouble
from program import Program
from report import report
from trial import Failure, Trial

# PoCL aborts after some thousands of kernels, so a PHP process gets only this many programs.
BATCH = 4
TOTALS = ['programs', 'runs', 'input', 'errors', 'elements', 'waived', 'reordered', 'failures']


def read_options():
    parser = argparse.ArgumentParser('tools/numpy', description=__doc__)
    for name, default, text in [
        ('operations', 10000, 'how many operations to compare, at least'),
        ('programs', None, 'how many programs to run, in place of that'),
        ('seed', 0, 'that of the first program; odd seeds run with the workaround GroupsOnCpu'),
        ('replays', 30, 'how often a program runs, with new lengths, elements and numbers'),
        ('replay', None, 'run only this one'),
        ('largest', None, 'about the most elements of an input (default 140,000, and 4,200 on Oclgrind)'),
        ('jobs', 1, 'how many processes to run at once'),
    ]:
        text += '' if default is None else f' (default {default:,})'
        parser.add_argument(f'--{name}', type=int, default=default, metavar='N', help=text)
    parser.add_argument('--python', metavar='PATH', help='one with NumPy 2 (default $PYTHON_WITH_NUMPY, or python3)')
    parser.add_argument('--quiet', action='store_true', help='print only failures and the totals')
    return parser.parse_args()


def run_program(device, seed, options, counts):
    """Returns the report of its first failure, if there is one."""
    largest = options.largest or (4200 if 'Oclgrind' in device.abilities['name'] else 140000)
    counts['programs'] += 1
    for replay in range(options.replays) if options.replay is None else [options.replay]:
        trial = Trial(device, seed)
        try:
            moves.play(Program(trial, seed, replay, largest))
            trial.finish()
        except Failure as failure:
            return report(trial, failure, f'--seed={seed} --programs=1 --replay={replay} --largest={largest}')
        finally:
            counts.update(trial.counts, runs=1)
    return None


def run_batch(seeds, options):
    np.seterr(all='ignore')
    warnings.simplefilter('ignore')
    counts, reports = Counter(), []
    try:
        device = Device(groups=seeds[0] % 2 == 1)
        for seed in seeds:
            reports += filter(None, [run_program(device, seed, options, counts)])
        device.stop()
    except Trouble as trouble:
        reports.append(f'FAILED: seeds {seeds}: {trouble}\n')
    counts['failures'] = len(reports)
    return seeds, counts, reports


def batches(options):
    end = sys.maxsize if options.programs is None else options.seed + options.programs
    for start in range(options.seed, end, 2 * BATCH):
        for first in range(start, min(start + 2, end)):
            yield list(range(first, min(start + 2 * BATCH, end), 2))


def operations(counts):
    return {label: count for label, count in counts.items() if label not in TOTALS}


def main():
    options, totals, started = read_options(), Counter(), time.time()
    if int(np.__version__.split('.')[0]) < 2:
        sys.exit(f'This needs NumPy 2, not {np.__version__}')
    waiting, running = batches(options), set()
    with ProcessPoolExecutor(options.jobs) as pool:
        while True:
            is_enough = options.programs is None and sum(operations(totals).values()) >= options.operations
            if not is_enough and totals['failures'] < 50:
                for seeds in itertools.islice(waiting, options.jobs - len(running)):
                    running.add(pool.submit(run_batch, seeds, options))
            if not running:
                break
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for seeds, counts, reports in (future.result() for future in done):
                totals.update(counts)
                progress = [] if options.quiet else [f'seeds {seeds}: {"FAILED" if reports else "passed"}']
                for text in reports + progress:
                    print(text, flush=True)

    kinds = operations(totals)
    if not options.quiet:
        print(', '.join(f'{label} {count}' for label, count in sorted(kinds.items())))
    print(f'{sum(kinds.values())} operations of {len(kinds)} kinds, in {totals["runs"]} runs of {totals["programs"]} '
          f'programs, against NumPy {np.__version__}, in {time.time() - started:.0f} s\n'
          f'{totals["errors"]} had to throw. {totals["elements"]} elements, of which {totals["waived"]} had no one '
          f'right value. {totals["reordered"]} reductions rounded otherwise when fused\n'
          f'{totals["failures"]} failures')
    return 1 if totals['failures'] else 0


if __name__ == '__main__':
    sys.exit(main())
