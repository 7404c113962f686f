"""where() over steps that fail for some elements. Only those that it chooses may throw."""

import numpy as np

from expected import OUT_OF_RANGE, Refused

from . import operands

# Given the arrays {0} and {1}: the step, its error, and NumPy's values and failing elements.
RISKS = {
    'intdiv': ('{0}->intdiv({1})', 'DivisionByZeroError', lambda a, b: (quotient(a, b), b == 0)),
    'mod': ('({0} % {1})', 'DivisionByZeroError', lambda a, b: (a - quotient(a, b) * b, b == 0)),
    'pow': ('({0} ** {1})', 'ArithmeticError', lambda a, b: (a ** np.abs(b), b < 0)),
    'take': ('DeviceArray::arange(5, 8)->take({1})', OUT_OF_RANGE, lambda a, b: (b % 3 + 5, b > 2)),
    'map': ('{0}->map(fn (int $a, int $b): int => intdiv($a, $b), {1})', 'DivisionByZeroError',
            lambda a, b: (quotient(a, b), b == 0)),
}
# What happens to it before where(): PHP, the same for NumPy's values, and whether it moves the elements.
DETOURS = [
    ('%s', lambda x: x, False),
    ('(%s + 1)', lambda x: x + 1, False),
    ('%s->evaluate()', lambda x: x, False),
    ('array_reduce(range(1, 70), fn ($x) => $x + 1, %s)', lambda x: x + 70, False),
    ("%s['::-1']", lambda x: x[::-1], True),
    ("%s['..., 1:']", lambda x: x[..., 1:], True),
    ('%s->transpose()', np.transpose, True),
    ('%s->transpose()->flatten()', lambda x: x.T.flatten(), True),
    ("%s->flatten()['None']", lambda x: x.reshape(1, -1), True),
    ('%s->take([0, 0], 0)', lambda x: x.take([0, 0], 0), True),
]


def quotient(a, b):
    b = np.where(b == 0, 1, b)
    return (a - np.fmod(a, b)) // b


def guard(p):
    shape = tuple(max(2, length) for length in p.shape()[:3])
    p.allow(3 * np.prod(shape))
    random = np.random.default_rng(p.fill.getrandbits(64))
    a = operands.laid_out(p, random.integers(-99, 99, shape))
    b = operands.laid_out(p, random.integers(-1, 4, shape))
    code, error, risk = p.form.choice(list(RISKS.values()))
    detours = [p.form.choice(DETOURS) for _ in range(p.form.randint(1, 2))]
    for text, *_ in detours:
        code = text % code

    def outcome(a, b):
        values, fails = risk(a, b)
        for _, function, moves in detours:
            values, fails = function(values), function(fails) if moves else fails
        return values, fails

    # The mask leaves out all that fail, or all but one. With an axis in front, the step is broadcast.
    fails = outcome(p.trial.values[a.name], p.trial.values[b.name])[1]
    fails = np.broadcast_to(fails, (5, *fails.shape)) if p.form.chance(0.25) else fails
    chosen = ~fails & (random.random(fails.shape) < 0.7)
    if p.fill.chance(0.3) and fails.any():
        chosen.flat[random.choice(np.flatnonzero(fails))] = True
    inner = chosen | (random.random(fails.shape) < 0.5)
    is_nested, is_else = p.form.chance(0.3), p.form.chance(0.5)
    if is_nested:
        code, chosen = f'DeviceArray::where({{3}}, {code}, -2)', chosen | ~inner

    def model(a, b, mask, inner):
        values, fails = outcome(a, b)
        if is_nested:
            values, fails = np.where(inner, values, -2), inner & fails
        if (fails & (mask != is_else)).any():
            raise Refused(error, late=True)
        return np.where(mask != is_else, values, -1)

    sides = f'-1, {code}' if is_else else f'{code}, -1'
    masks = operands.laid_out(p, chosen != is_else), p.input(inner)
    p.step('guarded where', f'DeviceArray::where({{2}}, {sides})', model, a, b, *masks)
