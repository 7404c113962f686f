"""Runs steps one at a time against NumPy, and then again, fused, against that first run."""

from collections import Counter

import numpy as np

from device import Thrown, Trouble
from dice import Dice
from expected import INVALID, MAX_AXES, OUT_OF_RANGE, Expected, Refused, difference
from program import Variable
from rules import Rules, is_array



class Failure(Exception):
    def __init__(self, kind, step, text):
        self.kind, self.step, self.text = kind, step, text


def predict(step, operands):
    try:
        result = step.model(*operands)
    except Refused as refused:
        return refused
    except (ValueError, TypeError, OverflowError):
        return Refused(INVALID)
    except IndexError as error:
        return Refused(OUT_OF_RANGE if 'out of bounds' in str(error) else INVALID)
    if step.name is None:
        return None
    result = result if isinstance(result, Expected) else Expected(np.array(result, order='C'))
    result.value = np.asarray(result.value)
    return result if result.value.ndim <= MAX_AXES else Refused(INVALID)


def has_subnormals(operand):
    if not is_array(operand) or operand.dtype != np.float32:
        return False
    return ((operand != 0) & (np.abs(operand) < np.finfo(np.float32).tiny)).any()


class Trial:
    def __init__(self, device, seed):
        self.device, self.seed, self.rules = device, seed, Rules(device.abilities)
        self.steps, self.script, self.counts = [], [], Counter()
        self.values, self.owners, self.expected, self.outcomes = {}, {}, {}, {}
        # Arrays that are computed, and of those, the ones that read only contiguous arrays of their own shape.
        self.computed, self.flat = set(), set()

    def send(self, step, statement):
        self.script.append(statement)
        try:
            return self.device.run(statement)
        except Trouble as trouble:
            self.device.restart()
            raise Failure('crash', step, str(trouble)) from None

    def check(self, kind, step, expected, got):
        if text := difference(expected, got, self.rules.subnormals or kind == 'fused'):
            raise Failure(kind, step, text)

    def clear(self):
        if self.steps:
            self.send(self.steps[-1], 'unset(' + ', '.join(['$v', *(s.name for s in self.steps if s.name)]) + ');')
        self.script = []

    def may_write(self, name):
        """The fused run reads an ordered result last, and must still find it."""
        return not self.expected[self.owners[name]].ordered

    def run(self, step):
        """Returns the new array, if there is one. It holds the device's values, so rounding never adds up."""
        operands = [self.values[x.name] if isinstance(x, Variable) else x for x in step.operands]
        is_flushed = not self.rules.subnormals and any(map(has_subnormals, operands))
        expected = self.expected[step] = predict(step, operands)
        self.steps.append(step)
        self.counts[step.label] += 1
        got = self.send(step, step.code)
        if isinstance(expected, Refused):
            if got is None and expected.late and step.name:
                got = self.send(step, f'return {step.name};')
            self.check('NumPy', step, expected, got)
            self.outcomes[step] = got
            self.counts['errors'] += 1
        elif got is not None:
            raise Failure('NumPy', step, f'expected no error, got {got}')
        if step.name is None:
            self.reread(self.owners[step.uses[0]], step, is_flushed)
        if not isinstance(expected, Expected):
            return None

        got = self.send(step, f'return {step.name}{"->evaluate()" if expected.value.ndim else ""};')
        expected.waived = expected.waived | np.bool_(is_flushed)
        self.check('NumPy', step, expected, got)
        self.outcomes[step] = got
        self.counts['elements'] += got.size
        self.counts['waived'] += np.count_nonzero(np.broadcast_to(expected.waived, got.shape))
        if got.ndim == 0:
            return None
        self.values[step.name] = expected.value if expected.view else got.copy()
        self.owners[step.name] = self.owners[step.uses[0]] if expected.view and step.uses else step
        if self.owners[step.name] in self.computed or (step.label != 'input' and not expected.view):
            self.computed.add(step)
        if all(self.maker(x) in self.flat and self.values[x].shape == got.shape for x in step.uses):
            if self.values[step.name].flags.c_contiguous and all(np.ndim(x) == 0 or is_array(x) for x in operands):
                self.flat.add(step)
        return self.values[step.name]

    def maker(self, name):
        return next(step for step in self.steps if step.name == name)

    def reread(self, owner, step, is_flushed=False):
        got = self.send(step, f'return {owner.name};')
        self.check('NumPy', step, Expected(self.values[owner.name], waived=is_flushed), got)
        self.values[owner.name][...] = got

    def finish(self):
        # No write may have reached an array that is not a view of its target.
        for owner in dict.fromkeys(self.owners.values()):
            self.reread(owner, owner)
        self.clear()
        if (outcomes := self.run_fused()) is not None:
            self.compare_fused(outcomes)
        self.clear()

    def run_fused(self):
        """
        Reads few arrays, and those at the end. Most others are let go, as temporaries would be.
        Gives None if a step has rounded otherwise on the other side, since all that follows may then differ.
        """
        last_use = {name: step for step in self.steps for name in step.uses}
        written = {self.owners[step.uses[0]] for step in self.steps if step.name is None}
        outcomes, reads = {}, []
        for step in self.steps:
            dice, expected = Dice(f'{self.seed} {step.name}'), self.expected[step]
            got = self.send(step, step.code)
            if got is None and step.name and step.name not in self.values:
                is_late = isinstance(expected, Refused) and not expected.optional
                got = self.send(step, f'return {step.name}{"->sum()" if is_late and dice.chance(0.5) else ""};')
            if step.name not in self.values:
                outcomes[step] = got
            elif got is not None:
                raise Failure('fused', step, f'expected no error, got {got}')
            elif self.device.changes_sides and self.rounds_otherwise(step):
                return None
            elif step.name not in last_use or step in written or expected.ordered or dice.chance(0.1):
                reads.append(step)
            for name in dict.fromkeys(step.uses):
                if last_use[name] is step and self.maker(name) not in reads and Dice(f'{self.seed}{name}').chance(0.7):
                    self.send(step, f'unset({name});')
        for step in reads if Dice(self.seed).chance(0.3) else reversed(reads):
            outcomes[step] = self.send(step, f'return {step.name};')
        return outcomes

    def rounds_otherwise(self, step):
        """Stores an inexact step, so that all later ones get the same elements of it, and holds it to its bounds."""
        expected = self.expected[step]
        if expected.true is None and not expected.ordered:
            return False
        got = self.send(step, f'return {step.name}->evaluate();')
        if differs := difference(Expected(self.outcomes[step]), got) is not None:
            self.check('fused', step, expected, got)
            self.counts['reordered'] += 1
        return differs

    def is_ordered(self, step):
        return isinstance(self.expected[step], Expected) and self.expected[step].ordered

    def compare_fused(self, outcomes):
        # Ordered results go first: once one differs, so may all that follows from it.
        for step in sorted(filter(outcomes.__contains__, self.steps), key=lambda step: not self.is_ordered(step)):
            got, first = outcomes[step], self.values.get(step.name, self.outcomes.get(step))
            if isinstance(first, Thrown):
                self.check('fused', step, Refused(first.name), got)
            elif first is None:
                self.check('fused', step, Refused('no error', optional=True), got)
            elif self.may_differ(step) and difference(Expected(first), got):
                self.check('fused', step, self.expected[step], got)
                self.counts['reordered'] += 1
                if first.ndim:
                    return
            else:
                self.check('fused', step, Expected(first), got)

    def may_differ(self, step):
        return self.is_ordered(step) and (self.device.changes_sides or self.may_reorder(step))

    def may_reorder(self, step):
        """
        Fused, a reduction walks the memory that its operand is computed from, which may lie in another order. And one
        that a later step uses may share that step's kernel.
        """
        is_used = any(step.name in later.uses for later in self.steps)
        return is_used or any(operand in self.computed and operand not in self.flat for operand in map(self.maker, step.uses))
