"""A PHP process that runs statements on the device."""

import json
import os
import select
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import php

PATIENCE = 240


@dataclass
class Thrown:
    name: str
    message: str

    def __str__(self):
        return f'{self.name} ({self.message})'


class Trouble(Exception):
    """PHP crashed or hung, or something was printed, as Oclgrind does for a bad access or a race."""


class Device:
    def __init__(self, groups=False, baseline=False):
        """With baseline, the host has neither AVX2 nor a BLAS."""
        self.groups, self.baseline = groups, baseline
        self.host_limit = None
        self.start()

    def start(self):
        # A pooled buffer may be longer than was asked for, which would hide a bad access from Oclgrind.
        settings = ['memory_limit=1G', 'rindow_opencl.cache=0']
        settings += ['rindow_opencl.workarounds=GroupsOnCpu', 'rindow_opencl.pool_size=0'] if self.groups else []
        settings += ['rindow_opencl.blas_library="none"'] if self.baseline else []
        reading, writing = os.pipe()
        self.answers = os.fdopen(reading, 'rb')
        self.log = tempfile.TemporaryFile('a+', errors='replace')
        self.process = subprocess.Popen(
            [*json.loads(os.environ['TESTED_PHP']), *(f'-d{setting}' for setting in settings),
             Path(__file__).with_name('executor.php'), str(writing)],
            stdin=subprocess.PIPE, stdout=self.log, stderr=self.log, pass_fds=[writing],
            env={
                'RINDOW_OPENCL_VERIFY': '1',
                # PoCL would otherwise compile each kernel again for each group size.
                'POCL_WORK_GROUP_SPECIALIZATION': '0',
                'OCLGRIND_DATA_RACES': '1',
                **({'RINDOW_OPENCL_SIMD': '0'} if self.baseline else {}),
                **os.environ,
                'LD_PRELOAD': os.environ.get('TESTED_PRELOAD', ''),
            },
        )
        os.close(writing)
        self.abilities = self.receive()
        if self.host_limit is not None:
            self.set_host_limit(self.host_limit)

    def set_host_limit(self, limit):
        self.host_limit = limit
        if self.run(f"return ini_set('rindow_opencl.host_limit', '{limit}') === false;"):
            raise Trouble(f'rindow_opencl.host_limit cannot be {limit}')

    @property
    def changes_sides(self):
        """Whether a step may run on the host when it is stored, and on the device when it is fused."""
        return self.host_limit not in ('0', '1G')

    def settings(self):
        """Those that a script needs to repeat a failure."""
        return [f'rindow_opencl.host_limit={self.host_limit}',
                *(['rindow_opencl.workarounds=GroupsOnCpu'] if self.groups else []),
                *(['rindow_opencl.blas_library=none', 'RINDOW_OPENCL_SIMD=0'] if self.baseline else [])]

    def stop(self):
        """Raises Trouble unless PHP ends well."""
        try:
            self.process.communicate(timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self.answers.close()
        if (printed := self.printed()) or self.process.wait():
            raise Trouble(f'PHP ended with status {self.process.wait()}\n{printed}')

    def restart(self):
        self.process.kill()
        self.process.communicate()
        self.start()

    def run(self, statement):
        """What the statement returns, as an array (with no axis for a PHP number), or what it throws."""
        try:
            self.process.stdin.write(f'{php.PRELUDE} {statement}\n'.encode())
            self.process.stdin.flush()
        except BrokenPipeError:
            pass
        return self.receive()

    def receive(self):
        if not select.select([self.answers], [], [], PATIENCE)[0]:
            raise Trouble('PHP hung')
        line = self.answers.readline()
        if not line:
            raise Trouble(f'PHP ended with status {self.process.wait()}\n{self.printed()}')
        header = json.loads(line)
        data = self.answers.read(header['bytes'])
        if printed := self.printed():
            raise Trouble(f'PHP printed\n{printed}')
        if 'error' in header:
            return Thrown(header['error'], header['message'])
        if 'number' in header:
            return np.frombuffer(data, header['number']).reshape(())
        if 'dtype' in header:
            return np.frombuffer(data, php.DTYPES[header['dtype']]).reshape(header['shape'])
        return header['other']

    def printed(self):
        if not os.fstat(self.log.fileno()).st_size:
            return ''
        self.log.seek(0)
        text = self.log.read()
        self.log.truncate(0)
        return text[:2000]
