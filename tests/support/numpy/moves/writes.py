"""Assignments in place, often to an array that a lazy one still reads."""

from functools import partial

import numpy as np

from expected import INVALID, MAX_AXES, OUT_OF_RANGE, Refused
from program import Abandoned, Variable
from rules import as_element, cast

from . import elementwise, indexing, operands


def store(a, index, value):
    """Both sides are read before anything is written."""
    try:
        value = as_element(value, a.dtype)
    except (ValueError, OverflowError):
        raise Refused(INVALID, OUT_OF_RANGE) if is_outside(a, index) else Refused(INVALID) from None
    if is_outside(a, index):
        raise Refused(OUT_OF_RANGE)
    target = a[index]
    if np.ndim(target) > MAX_AXES:
        raise Refused(INVALID)
    # NumPy drops the value's leading axes of length 1.
    while value.ndim > np.ndim(target) and value.shape[0] == 1:
        value = value[0]
    a[index] = np.broadcast_to(value, np.shape(target))


def is_outside(a, index):
    try:
        a[index]
    except IndexError as error:
        return 'out of bounds' in str(error)
    return False


def selected_shape(p, a, index):
    try:
        return np.shape(p.trial.values[a.name][index])
    except IndexError:
        return ()


def value_for(p, a, shape):
    """For ints it is often made to fit, as most floats and wider ints are refused."""
    def mend(values):
        return cast(cast(values, np.dtype(np.uint8)) % 100, values.dtype) if fits else values

    fits = a.dtype.kind in 'iu' and p.form.chance(0.5)
    return operands.partner(p, shape, a.dtype, mend=mend, grows=False)


def write_slices(p, label, a, index, value):
    p.write(label, f'{{0}}{indexing.brackets(p, index)} = {{1}};', lambda a, value: store(a, index, value), a, value)


def through_slices(p, a):
    index = indexing.basic_index(p, a.shape)
    value = value_for(p, a, selected_shape(p, a, index))
    write_slices(p, '[slices] =', a, index, value)


def overlapping(p, a):
    lead = (slice(None),) * p.form.randrange(a.ndim)
    s, n = np.s_, p.fill.randint(1, 2)
    to, source = p.form.pick(s[n:, :-n], s[:-n, n:], s[:, ::-1], s[:, :1], s[::-1, :], s[:, :])
    value = indexing.view(p, a, (*lead, source))
    if p.form.chance(0.6):
        name = p.form.pick('add', 'mul', 'maximum')
        target = indexing.view(p, a, (*lead, to))
        value = p.method(name, partial(elementwise.binary_model, p.rules, name), value, target)
    write_slices(p, '[overlap] =', a, (*lead, to), value)


def through_array(p, a):
    is_mask = p.form.chance(0.5)
    index = indexing.mask(p, a) if is_mask else indexing.indexes(p, a.shape[0])
    if is_mask:
        shape = selected_shape(p, a, np.array(index) if isinstance(index, list) else p.trial.values[index.name])
    else:
        shape = (*operands.shape_of(index), *a.shape[1:])
    p.allow(np.prod(shape))

    def model(a, index, value):
        try:
            index = indexing.checked(index, len(a), np.prod(a.shape[1:]))
        except Refused as refused:
            raise Refused(*refused.names, INVALID, optional=refused.optional) from None
        store(a, index, value)

    value = operands.number(p, a.dtype) if p.form.chance(0.3) else value_for(p, a, shape)
    p.write('[mask] =' if is_mask else '[indexes] =', '{0}[{1}] = {2};', model, a, index, value)


def updating(p, a):
    name = p.form.pick('add', 'sub', 'mul')
    index = (indexing.position(p, a.shape[0]),) if p.form.chance(0.5) else (indexing.some_slice(p, a.shape[0]),)
    is_element = a.ndim == 1 and type(index[0]) is int
    if is_element and a.dtype.kind in 'bc':
        raise Abandoned

    def model(a, value):
        if not is_element:
            return store(a, index, elementwise.binary_model(p.rules, name, a[index], value))
        # An element is a PHP number, so this is PHP's arithmetic.
        old = (a[index].astype(np.int64) if a.dtype.kind == 'u' else a[index]).item()
        new = {'add': old + value, 'sub': old - value, 'mul': old * value}[name]
        if type(new) is int and not -2 ** 63 <= new < 2 ** 63:
            new = {'add': float(old) + value, 'sub': float(old) - value, 'mul': float(old) * value}[name]
        # A negative int is the bits of a uint64, as when it was read.
        return store(a, index, new % 2 ** 64 if a.dtype == np.uint64 and type(new) is int else new)

    value = p.fill.randint(1, 9) if is_element or p.form.chance(0.5) else value_for(p, a, selected_shape(p, a, index))
    # With no float64, a sum of floats and wide ints is held to a bound, whereas a write is compared bit by bit.
    sides = [p.trial.values[x.name] if isinstance(x, Variable) else x for x in (a, value)]
    if not is_element and name != 'mul' and not elementwise.are_ints(*sides) and any(map(p.rules.lacks_float, sides)):
        raise Abandoned
    p.write('[] +=', f'{{0}}{indexing.brackets(p, index)} {elementwise.OPERATORS[name]}= {{1}};', model, a, value)


def probe(p):
    """Writes to the last result or to its source, which shows whether they share memory."""
    step = p.trial.steps[-1]
    name = p.form.pick(step.name, step.uses[0])
    a = next(variable for variable in p.variables if variable.name == name)
    if p.trial.may_write(name):
        write_slices(p, '[slices] =', a, np.s_[-1:, ], p.fill.randint(0, 99))


def assign(p):
    read = {name for step in p.trial.steps if step.name for name in step.uses}
    is_read = p.form.chance(0.65)
    a = p.existing(lambda v: p.trial.may_write(v.name) and (v.name in read or not is_read))
    move = p.form.weighted({through_slices: 4, overlapping: 3, through_array: 5, updating: 2})
    move(p, a or p.input(p.elements(p.shape(), p.dtype())))
