"""Cuts a failing program down, and prints it as PHP."""

import re
import tempfile

import php
from trial import Failure, Trial

ATTEMPTS = 40


def without(steps, dropped):
    """Also without the steps that need those."""
    kept, names = [], set()
    for step in steps:
        if step not in dropped and names.issuperset(step.uses):
            kept.append(step)
            names.add(step.name)
    return kept


def unrelated(steps, culprit):
    needed = {culprit.name, *culprit.uses}
    for step in reversed(steps):
        if step.name in needed:
            needed.update(step.uses)
    return [step for step in steps if step is not culprit and (step.name is None or step.name not in needed)]


def retry(trial, steps):
    trial.clear()
    again = Trial(trial.device, trial.seed)
    try:
        for step in steps:
            if all(name in again.values for name in step.uses):
                again.run(step)
        again.finish()
    except Failure as failure:
        return again, failure
    return again, None


def shrink(trial, failure):
    steps, script, latest = trial.steps, trial.script[:], trial
    for dropped in [unrelated(steps, failure.step), *([step] for step in reversed(steps))][:ATTEMPTS]:
        fewer = without(steps, dropped)
        if len(fewer) < len(steps) and failure.step in fewer:
            latest, found = retry(latest, fewer)
            if found and (found.kind, found.step) == (failure.kind, failure.step):
                steps, script, failure = latest.steps, latest.script[:], found
    latest.clear()
    return script, failure


def report(trial, failure, options):
    script, failure = shrink(trial, failure)
    step = failure.step
    shown = {step.name, script[-1].removeprefix('return ').rstrip(';')}
    lines = []
    for line in script:
        read = re.fullmatch(r'return ((\$v\d+).*);', line)
        if not read:
            lines.append(line)
        elif read[2] in shown or failure.kind == 'fused':
            lines.append(f'echo {read[1]}, "\\n";')
        elif read[1] != read[2]:
            lines.append(f'{read[1]};')
    heading = {'NumPy': 'differs from NumPy', 'fused': 'differs when fused', 'crash': 'went wrong'}[failure.kind]
    comment = f'{step.name or "The write"} ({step.label}) {heading}: {failure.text}'.strip().replace('\n', '\n// ')
    flags = f'// With {", ".join(trial.device.settings())}\n'
    source = '\n'.join([f'<?php\n{flags}// {comment}', php.PRELUDE, *lines, ''])
    short = re.sub(r'(?m)^(?!//)(.{300}).{40,}(.{60})$', r'\1 ... \2', source)
    if short != source:
        with tempfile.NamedTemporaryFile('w', prefix='numpy-failure-', suffix='.php', delete=False) as file:
            file.write(source)
        short += f'// With all its data: {file.name}\n'
    return f'FAILED: tools/numpy {options}\n{short}'
