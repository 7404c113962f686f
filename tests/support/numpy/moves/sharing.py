"""Arrays whose memory is written from outside, after a copy or another result has been made of them."""

import numpy as np

from expected import Expected

from . import elementwise, ordering, reductions, shapes

CONTEXT = 'CommandQueue::shared()->getContext()'
# How the array {name} is made of the bytes {0}, the dtype {1} and the shape {2}. What shares its memory is {name}_shared.
SOURCES = {
    'fromBuffer': f'DeviceArray::fromBuffer({{name}}_shared = Buffer::fromString({CONTEXT}, {{0}}, {{1}}), {{2}})',
    'buffer': 'DeviceArray::fromString({0}, {1}, {2}); {name}_shared = {name}->buffer()',
    'host': f'DeviceArray::fromBuffer(new Buffer({CONTEXT}, strlen({{0}}), OpenCL::CL_MEM_USE_HOST_PTR, '
            '{name}_shared = HostBuffer::fromString({0}, {1})), {2})',
}
# How the array {0} gets the bytes {1}, of the dtype {2}.
WRITES = {
    'its queue': '{0}_shared->writeString({0}->queue(), {1});',
    'another queue': f'{{0}}_shared->writeString($other ??= new CommandQueue({CONTEXT}), {{1}});',
    'another array': "DeviceArray::fromBuffer({0}_shared)[':'] = DeviceArray::fromString({1}, {2});",
}


def overwrite(a, data, dtype):
    a[...] = np.frombuffer(data, dtype).reshape(a.shape)


def share(p):
    shape, dtype = tuple(max(1, length) for length in p.shape()), p.dtype()
    # Only there does a kernel see what PHP writes.
    source = p.form.choice([name for name in SOURCES if name != 'host' or p.trial.device.abilities['cpu']])
    before, after = p.elements(shape, dtype), p.elements(shape, dtype)
    a = p.step('shared', SOURCES[source], lambda *_: Expected(before.copy(), view=True), before.tobytes(), dtype, shape)
    # These most often take the latest array.
    p.form.weighted({shapes.copy: 5, elementwise.astype: 1, elementwise.binary: 2, shapes.rearrange: 1, shapes.join: 1,
                     reductions.reduce: 1, lambda p: ordering.sort(p, a): 1})(p)
    statement = '{0}_shared->load({1});' if source == 'host' else p.form.choice(list(WRITES.values()))
    p.write('shared write', statement, overwrite, a, after.tobytes(), dtype)
