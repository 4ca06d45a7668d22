"""The network that reads one cell, and the file in which the engine gets it."""

import struct

import torch
from torch import Tensor, nn

# The kernel, the stride, the padding and the channels of each convolution. The last two see the whole cell.
LAYERS = [(5, 2, 2, 16), (3, 1, 1, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 64), (3, 1, 1, 64), (5, 1, 0, 96)]

# The meaning of the outputs, which src/photo/network.rs relies on.
DIGIT = slice(0, 10)
TURNS = slice(10, 14)
WRITTEN = 14
DRAWING = 15
OUTPUTS = 16


def new_network() -> nn.Sequential:
    """With random weights."""
    modules: list[nn.Module] = []
    inputs = 1
    for kernel, stride, padding, outputs in LAYERS:
        modules += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
        inputs = outputs
    return nn.Sequential(*modules, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten()).to(memory_format=torch.channels_last)


def exported(network: nn.Sequential) -> bytes:
    """Each layer's shape, its outputs' scales and biases, and its weights as one byte each."""
    *hidden, last, _ = network.eval()
    fused = map(nn.utils.fuse_conv_bn_eval, hidden[::3], hidden[1::3])
    file = b""
    for layer in [*fused, last]:
        weights: Tensor = layer.weight.detach()
        scales = weights.abs().amax((1, 2, 3)) / 127
        file += struct.pack("4B", layer.kernel_size[0], layer.stride[0], layer.padding[0], len(scales))
        file += struct.pack(f"<{2 * len(scales)}f", *scales.tolist(), *layer.bias.tolist())
        file += (weights.permute(2, 3, 1, 0) / scales).round().to(torch.int8).numpy().tobytes()
    return file
