"""What differs between the array libraries. `module` has the functions that they name alike."""
import numpy as np


class LikeNumPy:
    def sort(self, a):
        return self.module.sort(a)

    def top(self, a, k):
        """The indexes of the k greatest, in any order."""
        return self.module.argpartition(a, a.size - k)[-k:]

    def ranked(self, a, k):
        """The same, in order."""
        return self.module.argsort(a)[-k:]


class NumPy(LikeNumPy):
    name = 'NumPy'

    def __init__(self):
        self.module = np
        self.version = np.__version__
        self.upload = self.download = np.asarray
        self.wait = lambda: None
        self.random = np.random.default_rng()

    def normal(self, size):
        return self.random.standard_normal(size, dtype=np.float32)


class CuPy(LikeNumPy):
    name = 'CuPy'

    def __init__(self):
        import cupy
        self.module = cupy
        self.version = f"{cupy.__version__} on {cupy.cuda.runtime.getDeviceProperties(0)['name'].decode()}"
        self.upload = cupy.asarray
        self.download = cupy.asnumpy
        self.wait = cupy.cuda.runtime.deviceSynchronize

    def normal(self, size):
        return self.module.random.standard_normal(size, dtype=np.float32)


class PyTorch:
    name = 'PyTorch'

    def __init__(self):
        import torch
        self.module = torch
        self.version = f'{torch.__version__} on {torch.cuda.get_device_name(0)}'
        self.upload = lambda values: torch.from_numpy(values).cuda()
        self.download = lambda tensor: tensor.cpu().numpy()
        self.wait = torch.cuda.synchronize

    def normal(self, size):
        return self.module.randn(size, device='cuda')

    def sort(self, a):
        return self.module.sort(a).values

    def top(self, a, k):
        return self.module.topk(a, k).indices

    ranked = top
