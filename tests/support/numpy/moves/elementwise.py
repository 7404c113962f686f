"""Operators and elementwise methods."""

import math
import re
from functools import partial
from pathlib import Path

import numpy as np

from expected import INVALID, WIDE, Expected, Refused, within_ulps
from program import Variable
from rules import cast, convert, is_array, rounds_ints

from . import operands

# With OpenCL's bounds on their errors, in ulps.
FUNCTIONS = {
    'exp': (np.exp, 3), 'log': (np.log, 3), 'log2': (np.log2, 3), 'log10': (np.log10, 3), 'log1p': (np.log1p, 2),
    'expm1': (np.expm1, 3), 'sin': (np.sin, 4), 'cos': (np.cos, 4), 'tan': (np.tan, 5), 'asin': (np.arcsin, 4),
    'acos': (np.arccos, 4), 'atan': (np.arctan, 5), 'sinh': (np.sinh, 4), 'cosh': (np.cosh, 4), 'tanh': (np.tanh, 5),
    'asinh': (np.arcsinh, 4), 'acosh': (np.arccosh, 4), 'atanh': (np.arctanh, 5),
    'erf': (lambda x: np.frompyfunc(math.erf, 1, 1)(x.astype(np.float64)).astype(WIDE), 16),
}
EXACT = {
    'neg': np.negative, 'not': np.invert, 'abs': np.abs, 'sign': np.sign, 'isNan': np.isnan, 'isFinite': np.isfinite,
    'isInf': np.isinf, 'signBit': lambda a: Expected(np.signbit(a), waived=np.isnan(a)),
}
ROUNDINGS = {'floor': np.floor, 'ceil': np.ceil, 'trunc': np.trunc}
PLAIN = {
    'add': np.add, 'sub': np.subtract, 'and': np.bitwise_and, 'or': np.bitwise_or, 'xor': np.bitwise_xor,
    '<<': np.left_shift, '>>': np.right_shift,
}
COMPARISONS = {
    'gt': np.greater, 'ge': np.greater_equal, 'lt': np.less, 'le': np.less_equal, 'eq': np.equal, 'ne': np.not_equal,
}
OPERATORS = {
    'add': '+', 'sub': '-', 'mul': '*', 'div': '/', 'mod': '%', 'pow': '**', 'and': '&', 'or': '|', 'xor': '^',
    '<<': '<<', '>>': '>>',
}
FOR_INTS = ['and', 'or', 'xor', '<<', '>>', 'intdiv', 'not']
FUNCTIONS_OF_TWO = {
    'atan2': (np.arctan2, 6), 'hypot': (np.hypot, 4), 'logAddExp': (np.logaddexp, 2), 'copySign': (np.copysign, 0),
    'nextAfter': (np.nextafter, 0),
}
UNARY = [*FUNCTIONS, *EXACT, *ROUNDINGS, 'sqrt', 'sqrt', 'neg', 'not', 'abs']
BINARY = {
    'add': 5, 'sub': 4, 'mul': 5, 'div': 3, 'mod': 3, 'pow': 3, 'minimum': 1, 'maximum': 1,
    **dict.fromkeys(FUNCTIONS_OF_TWO, 1), **dict.fromkeys(FOR_INTS[:-1], 1.2), **dict.fromkeys(COMPARISONS, 0.9),
}


def methods_without_model():
    """Those of the extension's table of operations, where the tests lie beside its source."""
    table = Path(__file__).parents[4] / 'src/compiler/ir/operations.inc'
    methods = re.findall(r'^[A-Z]+_METHOD\((\w+),', table.read_text(), re.MULTILINE) if table.exists() else []
    return [name for name in methods if name not in {*UNARY, *BINARY}]


def rounded_once(rules, function, ulps, *arrays):
    """Division and the square root, which some devices do not round correctly in float32."""
    if rules.rounds_division or arrays[0].dtype == np.float64:
        return function(*arrays)
    return within_ulps(function(*(array.astype(WIDE) for array in arrays)), arrays[0].dtype, ulps)


def are_ints(*values):
    return all(np.array(x).dtype.kind != 'f' for x in values)


def is_number(value, *choices):
    return type(value) in (int, float) and value in choices


def multiply(rules, a, b):
    # PHP compiles -$a as $a * -1.
    for array, other in (a, b), (b, a):
        if is_array(array) and array.dtype.kind == 'u' and type(other) is int and other == -1:
            return np.negative(array)
    return np.multiply(*rules.promote(a, b))


def divide(rules, a, b):
    dtype = rules.common(a, b)
    dtype = dtype if dtype.kind == 'f' else rules.float
    return rounded_once(rules, np.divide, 2.5, convert(a, dtype), convert(b, dtype))


def truncating(rules, name, a, b):
    """% and intdiv, which follow PHP."""
    x, y = rules.promote(a, b)
    rest = np.fmod(x, y)
    if rest.dtype.kind == 'f':
        if name == 'intdiv':
            raise Refused(INVALID)
        return rest
    if not is_array(b) and np.ndim(b) == 0 and not b:
        raise Refused('DivisionByZeroError')
    if not y.all():
        raise Refused('DivisionByZeroError', late=True, optional=rest.size == 0)
    return rest if name == 'mod' else (x - rest) // y


def power(rules, a, b):
    if rules.common(a, b).kind == 'u' and (np.array(b) < 0).any():
        raise Refused('ArithmeticError', INVALID)
    x, y = np.broadcast_arrays(*rules.promote(a, b))
    if x.dtype.kind != 'f':
        if (np.array(b) < 0).any():
            raise Refused('ArithmeticError', late=True, optional=x.size == 0)
        return np.power(x, y)
    if is_number(b, 2):
        return np.square(x)
    if is_number(b, 0.5, -1):
        return rounded_once(rules, np.sqrt if b == 0.5 else np.reciprocal, 3, x)
    # glibc's powl is wrong for an exponent of -2 ** 63, and any greater even one gives the same.
    exponent = np.where(y == -2.0 ** 63, -2.0 ** 64, y.astype(WIDE))
    expected = within_ulps(np.power(x.astype(WIDE), exponent), x.dtype, 16)
    # NumPy takes the square root for an array of one 0.5 too, which shows only here.
    expected.waived = (y == 0.5) & np.signbit(x) & ((x == 0) | np.isinf(x))
    return expected


def with_wide_ints(rules, name, a, b):
    """With no float64, ints are not rounded before they are added to floats or compared with them."""
    x, y = (np.array(operand).astype(WIDE) for operand in (a, b))
    if name in COMPARISONS:
        # A difference too small for a float32 counts as none.
        return Expected(COMPARISONS[name](x, y), waived=((x != y) & (np.abs(x - y) < 1e-37)) | is_far(x, y))
    expected = within_ulps(PLAIN[name](x, y), np.dtype(np.float32), 3)
    expected.either_zero, expected.waived = True, is_far(x, y)
    return expected


def is_far(x, y):
    return (np.abs(x) >= 2.0 ** 62) & (np.abs(y) >= 2.0 ** 62)


def function_of_two(rules, name, a, b):
    function, ulps = FUNCTIONS_OF_TWO[name]
    dtype = rules.float_of(function, a, b)
    x, y = (convert(operand, dtype) for operand in (a, b))
    if ulps == 0:
        # A NaN that is computed has either sign. Between two zeros, NumPy's float16 takes another than C does.
        return Expected(function(x, y), waived=np.isnan(y) & (name == 'copySign'),
                        either_zero=name == 'nextAfter' and dtype == np.float16)
    expected = within_ulps(function(x.astype(WIDE), y.astype(WIDE)), dtype, ulps)
    if name == 'logAddExp':
        # It adds up to log(2) to the greater, which may cancel that.
        excess = np.nan_to_num(np.log1p(np.exp(-np.abs(x.astype(WIDE) - y))), nan=1)
        info = np.finfo(np.float32 if dtype == np.float16 else dtype)
        expected.slack = expected.slack + info.tiny + excess * info.eps * (8 + np.nan_to_num(np.abs(x.astype(WIDE) - y)))
    return expected


def binary_model(rules, name, a, b):
    if (name in ('add', 'sub') or name in COMPARISONS) and not are_ints(a, b) and any(map(rules.lacks_float, (a, b))):
        return with_wide_ints(rules, name, a, b)
    if name in PLAIN:
        return PLAIN[name](*rules.promote(a, b))
    if name in COMPARISONS:
        return COMPARISONS[name](*((a, np.array(b)) if are_ints(a, b) else rules.promote(a, b)))
    if name in ('minimum', 'maximum'):
        return Expected(getattr(np, name)(*rules.promote(a, b)), either_zero=True)
    if name in ('mod', 'intdiv'):
        return truncating(rules, name, a, b)
    if name in FUNCTIONS_OF_TWO:
        return function_of_two(rules, name, a, b)
    return {'mul': multiply, 'div': divide, 'pow': power}[name](rules, a, b)


def mender(name):
    """Keeps most right operands in the range where the operation has a result, or an interesting one."""
    def mend(values):
        if name in ('mod', 'intdiv') and values.dtype.kind != 'f':
            return np.where(values == 0, np.ones_like(values), values)
        if name in ('pow', '<<', '>>') and values.dtype.kind in 'iu':
            return values % 67
        return values
    return mend


def may_go_left(name, operand):
    """PHP makes an int of the left side of these operators before it asks the right: it throws, or warns."""
    return (name != 'mod' and name not in FOR_INTS) or isinstance(operand, (Variable, int))


def binary(p):
    name = p.form.weighted(BINARY)
    kinds = 'biu' if name in FOR_INTS else 'biuf'
    a = p.array(kinds)
    if name == 'pow' and p.form.chance(0.4):
        b = p.form.pick(2, 2.0, 0.5, -1, 3, -2, -0.5, 1.5, -1.5, -2.5)
    else:
        b = operands.partner(p, a.shape, a.dtype, kinds, mender(name if p.form.chance(0.85) else None))
    model = partial(binary_model, p.rules, name)
    way = p.form.weighted({'method': 3, 'operator': 4, 'swapped': 3, 'assigning': 1})
    if name not in OPERATORS or (way == 'method' and name.isalpha()):
        p.method(name, model, a, b)
    elif way == 'assigning':
        p.step(name, f'{{0}}; {{name}} {OPERATORS[name]}= {{1}}', model, a, b)
    elif way == 'swapped' and may_go_left(name, b):
        p.step(name, f'({{0}}) {OPERATORS[name]} {{1}}', model, b, a)
    else:
        p.step(name, f'{{0}} {OPERATORS[name]} {{1}}', model, a, b)


def unary_model(rules, name, a):
    if name in EXACT:
        return EXACT[name](a)
    if name in ROUNDINGS:
        return ROUNDINGS[name](a) if a.dtype.kind == 'f' else a
    x = a.astype(rules.float_of(np.sqrt, a))
    if name == 'sqrt':
        return rounded_once(rules, np.sqrt, 3, x)
    function, ulps = FUNCTIONS[name]
    return within_ulps(function(x.astype(WIDE)), x.dtype, ulps)


def unary(p):
    name = p.form.choice(UNARY)
    a = p.array('biu' if name in FOR_INTS else 'f' if p.form.chance(0.5) else 'biuf')
    model = partial(unary_model, p.rules, name)
    if p.form.chance(0.5) and (name == 'not' or (name == 'neg' and a.dtype.kind != 'b')):
        p.step(name, '~{0}' if name == 'not' else '-{0}', model, a)
    else:
        p.method(name, model, a)


def rounded_ints(a, zeros):
    unit = 10 ** zeros
    exact = np.frompyfunc(lambda x: (abs(x) + unit // 2) // unit * unit * (-1 if x < 0 else 1), 1, 1)(a.astype(object))
    if a.dtype.kind != 'b' and (np.abs(exact) > np.iinfo(a.dtype).max).any():
        raise Refused('ArithmeticError', late=True)
    return exact.astype(a.dtype)


def round_model(rules, a, digits=0):
    if abs(digits) > 22:
        raise Refused(INVALID)
    if a.dtype.kind != 'f':
        return a if digits >= 0 else rounded_ints(a, -digits)
    scale = np.float64(10 ** abs(digits))
    size = np.abs(a).astype(WIDE) * scale if digits >= 0 else np.abs(a).astype(WIDE) / scale
    whole = np.floor(size + 0.5).astype(np.float64)
    true = np.copysign(whole / scale if digits >= 0 else whole * scale, a)
    expected = Expected(true.astype(a.dtype)) if rules.double else within_ulps(true.astype(WIDE), a.dtype, 4)
    # Versions of PHP differ next to a half and beyond 15 digits. tests/closures/round.phpt compares with PHP there.
    distance = np.abs(size % 1 - 0.5)
    reach = 1e-14 if rules.double or abs(digits) <= 10 else 1e-6
    expected.waived = np.isfinite(a) & ((size >= 1e14) | ((distance > 0) & (distance <= reach * size)))
    # PHP drops the sign of a number that vanishes as it is scaled.
    expected.either_zero = (a != 0) & (size < np.finfo(np.float64).tiny)
    return expected


def round_off(p):
    digits = [] if p.form.chance(0.35) else [p.fill.pick(1, 2, 2, 3, -1, -2, p.fill.randint(-23, 23))]
    p.method('round', partial(round_model, p.rules), p.array('f' if p.form.chance(0.6) else 'biuf'), *digits)


def clip_model(rules, a, least, most):
    # As in NumPy, an int bound that no element could pass is no bound.
    dtype = rules.common(*(x for x in (a, least, most) if x is not None))
    if dtype.kind in 'iu':
        least = None if type(least) is int and least <= np.iinfo(dtype).min else least
        most = None if type(most) is int and most >= np.iinfo(dtype).max else most
    result = a.astype(dtype)
    for function, bound in (np.maximum, least), (np.minimum, most):
        result = result if bound is None else function(result, convert(bound, dtype))
    return Expected(result, either_zero=True)


def where_model(rules, mask, *sides):
    if any(isinstance(side, list) and rounds_ints(side, rules.common(*sides)) for side in sides):
        raise Refused(INVALID)
    return np.where(mask, *rules.promote(*sides))


def choose(p):
    a = p.array()
    if p.form.chance(0.4):
        bounds = [operands.partner(p, a.shape, a.dtype, grows=False) for _ in range(2)]
        if p.form.chance(0.3):
            bounds[p.form.randrange(2)] = None
        p.method('clip', partial(clip_model, p.rules), a, *bounds)
        return
    if p.form.chance(0.5):
        mask = p.method('gt', partial(binary_model, p.rules, 'gt'), a, operands.number(p, a.dtype))
    else:
        mask = operands.partner(p, a.shape, np.dtype(bool), 'b' if p.form.chance(0.8) else 'biuf', grows=False)
    sides = [a, operands.partner(p, a.shape, a.dtype, grows=False)]
    if p.form.chance(0.15) and isinstance(mask, Variable):
        sides[0] = operands.number(p, a.dtype)
    p.static('where', partial(where_model, p.rules), mask, *p.form.shuffled(sides))


def astype(p):
    p.method('astype', cast, p.array(), p.form.choice(p.rules.dtypes))
