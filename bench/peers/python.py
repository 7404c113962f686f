"""The PyOpenCL peer. bench/README.md describes the protocol."""

import sys
import warnings
from time import perf_counter

import numpy as np
import pyopencl as cl

ITEMS = (64,)


def timed(work):
    start = perf_counter()
    work()
    return perf_counter() - start


class Peer:
    def __init__(self, platform_name, device_index, source):
        start = perf_counter()
        platform = next(p for p in cl.get_platforms() if p.name == platform_name)
        self.context = cl.Context([platform.get_devices()[device_index]])
        self.start_seconds = perf_counter() - start
        self.queue = cl.CommandQueue(self.context)
        zeros = np.zeros(ITEMS, np.float32)
        self.totals = [cl.Buffer(self.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=zeros) for _ in range(2)]
        start = perf_counter()
        self.program = cl.Program(self.context, source).build()
        self.add = cl.Kernel(self.program, "add")
        self.build_seconds = perf_counter() - start
        self.add.set_scalar_arg_dtypes([None, None, np.float32])
        self.size = self.seed = 0

    def run(self, workload, size, count):
        if workload in ("start", "build", "build-launch"):
            return self.first_use(workload)
        if workload in ("array-in", "array-out"):
            return self.convert(workload, size)
        self.prepare(size)
        if workload.endswith(("write", "read")):
            return self.transfer(workload.startswith("pinned"), workload.endswith("write"))
        repeat = getattr(self, "repeat_" + workload.replace("-", "_"))
        return timed(lambda: (repeat(count), self.queue.finish())), self.take_totals()

    def repeat_setarg(self, count):
        for i in range(count):
            self.add.set_arg(2, np.float32(i))
        self.add.set_arg(0, self.scratch[0])
        self.add.set_arg(1, self.totals[0])
        cl.enqueue_nd_range_kernel(self.queue, self.add, ITEMS, None)

    def repeat_launch(self, count):
        for i in range(count):
            self.launch(self.add, self.scratch[i & 1], i)

    def repeat_run(self, count):
        for i in range(count):
            self.add(self.queue, ITEMS, None, self.scratch[i & 1], self.totals[i & 1], i & 7)

    def repeat_new_kernel(self, count):
        for i in range(count):
            self.launch(cl.Kernel(self.program, "add"), self.scratch[i & 1], i)

    def repeat_new_buffer(self, count):
        for i in range(count):
            self.launch(self.add, cl.Buffer(self.context, cl.mem_flags.READ_WRITE, self.size), i)

    def first_use(self, workload):
        self.prepare(4 * ITEMS[0])
        launch_seconds = timed(lambda: (self.launch(self.add, self.scratch[0], 1), self.queue.finish()))
        seconds = self.start_seconds if workload == "start" else self.build_seconds
        return seconds + (launch_seconds if workload == "build-launch" else 0), self.take_totals()

    def convert(self, workload, size):
        values = (np.arange(size) % 1024 / 4).tolist()
        start = perf_counter()
        array = np.array(values, np.float32)
        middle = perf_counter()
        back = array.tolist()
        end = perf_counter()
        return middle - start if workload == "array-in" else end - middle, int(back != values)

    def transfer(self, pinned, time_write):
        """A new pattern goes to the host and back, and the device then checks every word."""
        words = self.size // 4
        if pinned not in self.hosts:
            self.hosts[pinned] = self.pinned_array(words) if pinned else np.zeros(words, np.uint32)
        host, device = self.hosts[pinned], self.scratch[0]
        self.seed += 1
        self.write_pattern(self.seed)
        read = timed(lambda: cl.enqueue_copy(self.queue, host, device))
        self.write_pattern(0)
        write = timed(lambda: (cl.enqueue_copy(self.queue, device, host), self.queue.finish()))
        cl.Kernel(self.program, "find_error")(self.queue, (words,), None, device, self.totals[0], np.uint32(self.seed))
        return write if time_write else read, self.take_totals()

    def pinned_array(self, words):
        buffer = cl.Buffer(self.context, cl.mem_flags.ALLOC_HOST_PTR, self.size)
        flags = cl.map_flags.READ | cl.map_flags.WRITE
        return cl.enqueue_map_buffer(self.queue, buffer, flags, 0, (words,), np.uint32)[0]

    def write_pattern(self, seed):
        cl.Kernel(self.program, "write_pattern")(self.queue, (self.size // 4,), None, self.scratch[0], np.uint32(seed))
        self.queue.finish()

    def prepare(self, size):
        if size != self.size:
            self.size, self.hosts = size, {}
            self.scratch = [cl.Buffer(self.context, cl.mem_flags.READ_WRITE, size) for _ in range(2)]

    def launch(self, kernel, buffer, i):
        kernel.set_arg(0, buffer)
        kernel.set_arg(1, self.totals[i & 1])
        kernel.set_arg(2, np.float32(i & 7))
        cl.enqueue_nd_range_kernel(self.queue, kernel, ITEMS, None)

    def take_totals(self):
        total = 0.0
        for buffer in self.totals:
            values = np.empty(ITEMS, np.float32)
            cl.enqueue_copy(self.queue, values, buffer)
            total += float(values[0])
            cl.enqueue_copy(self.queue, buffer, np.zeros_like(values))
        return total


def main(platform_name, device_index, kernel_file):
    warnings.simplefilter("ignore", cl.CompilerWarning)
    with open(kernel_file, encoding="utf-8") as file:
        peer = Peer(platform_name, int(device_index), file.read())
    for line in sys.stdin:
        workload, size, count = line.split()
        seconds, result = peer.run(workload, int(size), int(count))
        device = peer.queue.device
        print(f"= {seconds} {result} 0", device.name, device.driver_version, sep="\t", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
