"""A random program, which is run step by step as it is made."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

import data
import php
from dice import Dice


@dataclass(frozen=True)
class Variable:
    name: str
    shape: tuple
    dtype: np.dtype

    @property
    def ndim(self):
        return len(self.shape)

    @property
    def size(self):
        return math.prod(self.shape)


@dataclass(eq=False)
class Step:
    label: str
    # The variable that it makes, or None if it writes to its first operand.
    name: str
    code: str
    # Does the same in NumPy, given the operands with arrays for their variables.
    model: object
    operands: tuple
    uses: list = field(init=False)

    def __post_init__(self):
        self.uses = [operand.name for operand in self.operands if isinstance(operand, Variable)]


class Abandoned(Exception):
    """A move cannot go on, as a step gave no array or would give too large a one."""


class Program:
    """
    Whatever decides a kernel's source comes from `form`, which depends on the seed alone. Lengths, elements and
    numbers come from `fill`, which is new in each replay. So a replay compiles little.
    """

    def __init__(self, trial, seed, replay, largest):
        self.trial, self.rules, self.largest = trial, trial.rules, largest
        self.form, self.fill = Dice(f'{seed}'), Dice(f'{seed} {replay}')
        # The first replays are small, so that a failure is easy to read.
        self.room = min(largest, [5, 40][replay] if replay < 2 else self.fill.weighted(
            {20: 2, 70: 3, 300: 4, 1100: 4, 4200: 3, 20000: 1, 140000: 1.5}))
        self.variables = []
        # Whether new operands are just stored, and never views or expressions.
        self.is_plain = False
        self.favourite = self.form.choice(self.rules.dtypes + [self.rules.float, np.dtype(np.float32)] * 2)

    def step(self, label, expression, model, *operands, statement='{name} = {expression};'):
        name = f'$v{len(self.trial.steps)}'
        code = statement.format(name=name, expression=expression.format(*map(php.source, operands), name=name))
        value = self.trial.run(Step(label, name, code, model, operands))
        if value is None:
            raise Abandoned
        self.variables.append(Variable(name, value.shape, value.dtype))
        return self.variables[-1]

    def method(self, name, model, *operands):
        arguments = ', '.join(f'{{{i}}}' for i in range(1, len(operands)))
        return self.step(name, f'{{0}}->{name}({arguments})', model, *operands)

    def pair(self, name, model, *operands, places=('[0]', '[1]'), arguments=None):
        """A method that gives several arrays. Each is a step and a call of its own, and the model runs once."""
        arguments, memory = arguments or ', '.join(f'{{{i}}}' for i in range(1, len(operands))), {}

        def half(side, *values):
            key = tuple(map(id, values))
            # With the values, so that their ids stay theirs.
            memory[key] = memory[key] if side and key in memory else (model(*values), values)
            return memory[key][0][side]

        for side, place in enumerate(places):
            self.step(name, f'{{0}}->{name}({arguments}){place}', partial(half, side), *operands)

    def static(self, name, model, *operands):
        arguments = ', '.join(f'{{{i}}}' for i in range(len(operands)))
        return self.step(name, f'DeviceArray::{name}({arguments})', model, *operands)

    def write(self, label, statement, model, *operands):
        self.trial.run(Step(label, None, statement.format(*map(php.source, operands)), model, operands))

    def allow(self, size):
        if size > 4 * self.largest:
            raise Abandoned

    def dtype(self, kinds='biuf'):
        if self.form.chance(0.45) and self.favourite.kind in kinds:
            return self.favourite
        return self.form.choice([dtype for dtype in self.rules.dtypes if dtype.kind in kinds])

    def shape(self):
        ndim = self.form.weighted({1: 30, 2: 35, 3: 22, 4: 8, 5: 2, 6: 1, 8: 2})
        roles = [self.form.weighted({'short': 86, 'one': 12 + 10 * max(0, ndim - 4), 'none': 2}) for _ in range(ndim)]
        long, second = self.form.randrange(ndim), self.form.randrange(2 * ndim)
        shorts = self.fill.shuffled([2, 3, 4, 5, 6, 7][:max(3, ndim) if self.room < 10 else 6]) if ndim < 5 else []
        shape = [{'one': 1, 'none': 0}.get(role, shorts[i] if shorts else 2) for i, role in enumerate(roles)]
        shape[long] = min(shape[long], 1) if roles[long] == 'none' else 1
        if second < ndim and second != long and roles[second] == 'short' and self.room > 70 and self.fill.chance(0.6):
            shape[second] = data.length(self.fill, math.isqrt(self.room) + 2)
            longest = self.room // max(1, math.prod(shape))
        else:
            longest = min(self.room, 2 * self.largest // max(1, math.prod(shape)))
        shape[long] *= data.length(self.fill, longest)
        return tuple(shape)

    def elements(self, shape, dtype):
        self.allow(math.prod(shape))
        return data.elements(self.fill, shape, dtype, self.rules.subnormals)

    def input(self, array):
        if array.size <= 64 and php.can_list(array):
            return self.step('input', 'DeviceArray::fromArray({0}, {1})', np.array, array.tolist(), array.dtype)
        return self.step(
            'input', 'DeviceArray::fromString({0}, {1}, {2})', lambda *_: array.copy(),
            array.tobytes(), array.dtype, array.shape)

    def existing(self, accepts):
        """A variable that it accepts, most often a recent one, so that chains grow long."""
        recent = self.variables[::-1]
        start = self.form.weighted({0: 12, 1: 3, 2: 2, self.form.randrange(3, 30): 4}) % max(1, len(recent))
        return next(filter(accepts, recent[start:] + recent[:start]), None)

    def array(self, kinds='biuf'):
        """An array to work on. Now and then it is of a kind that must be refused."""
        kinds = 'biuf' if self.form.chance(0.06) else kinds
        dtype = self.dtype(kinds)
        return self.existing(lambda v: v.dtype.kind in kinds) or self.input(self.elements(self.shape(), dtype))
