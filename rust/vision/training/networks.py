"""The two networks, their training, and their ONNX files."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

# Each layer is its channels, kernel, stride and dilation. The last has no activation.
Layers = list[tuple[int, int, int, int]]
# Gives each fourth pixel the odds that one of a board's points is there.
FINDER: Layers = [
    (16, 5, 2, 1), (32, 3, 2, 1), (32, 3, 1, 1), (32, 3, 1, 2), (32, 3, 1, 4), (32, 3, 1, 1),
    (1, 1, 1, 1),
]  # fmt: skip
# Gives a patch's odds of being each of the fourteen pieces, or an empty point.
READER: Layers = [
    (32, 5, 2, 1), (32, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (96, 3, 2, 1), (96, 3, 1, 1),
    (128, 3, 2, 1), (128, -3, 1, 1), (15, 1, 1, 1),
]  # fmt: skip
SAVE_EVERY = 200


def build(layers: Layers) -> nn.Sequential:
    """A negative kernel has no padding."""
    network, inputs = nn.Sequential(), 3
    for channels, kernel, stride, dilation in layers:
        padding = max(kernel, 0) // 2 * dilation
        is_last = kernel == 1
        network.append(
            nn.Conv2d(inputs, channels, abs(kernel), stride, padding, dilation, 1, is_last)
        )
        if not is_last:
            network.extend(nn.Sequential(nn.BatchNorm2d(channels), nn.ReLU(inplace=True)))
        inputs = channels
    return network.to(memory_format=torch.channels_last)


def to_input(pictures: Tensor) -> Tensor:
    return pictures.permute(0, 3, 1, 2) / 127.5 - 1


def train(
    network: nn.Sequential,
    loss_of: Callable[[Callable[[Tensor], Tensor]], Tensor],
    steps: int,
    checkpoint: Path,
) -> None:
    """`loss_of` runs the network on a batch of its own choice. Goes on from the checkpoint."""
    optimiser, step = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True), 0
    if checkpoint.exists():
        weights, moments, step = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)

    def run(pictures: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return network(to_input(pictures)).float()

    losses = []
    while step < steps:
        step += 1
        for group in optimiser.param_groups:
            group["lr"] = 4e-3 * min(step / 100, math.cos(math.pi / 2 * step / (steps + 1)) ** 1.5)
        optimiser.zero_grad()
        loss = loss_of(run)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if step % SAVE_EVERY == 0 or step == steps:
            unfinished = checkpoint.with_suffix(".unfinished")
            torch.save((network.state_dict(), optimiser.state_dict(), step), unfinished)
            unfinished.replace(checkpoint)
            print(f"{checkpoint.stem}: step {step}, loss {np.mean(losses):.4f}", flush=True)
            losses.clear()


def export(network: nn.Sequential, path: Path) -> None:
    """With each normalisation folded into its layer, and weights of half precision."""
    nodes, weights, name = [], [], "pictures"
    parts = list(network.eval())
    for index in range(0, len(parts), 3):
        layer, is_last = parts[index], index + 1 == len(parts)
        if not is_last:
            layer = nn.utils.fuse_conv_bn_eval(layer, parts[index + 1])
        inputs = [name]
        for part, values in layer.named_parameters():
            stored = f"{part}{index}"
            weights.append(
                numpy_helper.from_array(values.detach().half().numpy(), f"half_{stored}")
            )
            to_float = helper.make_node(
                "Cast", [f"half_{stored}"], [stored], to=onnx.TensorProto.FLOAT
            )
            nodes.append(to_float)
            inputs.append(stored)
        name = "odds" if is_last else f"sum{index}"
        shape = {"kernel_shape": layer.kernel_size, "pads": layer.padding * 2}
        steps = {"strides": layer.stride, "dilations": layer.dilation}
        nodes.append(helper.make_node("Conv", inputs, [name], **shape, **steps))
        if not is_last:
            nodes.append(helper.make_node("Relu", [name], [f"layer{index}"]))
            name = f"layer{index}"
    ends = [
        [helper.make_tensor_value_info(end, onnx.TensorProto.FLOAT, [None] * 4)]
        for end in ["pictures", "odds"]
    ]
    graph = helper.make_graph(nodes, path.stem, ends[0], ends[1], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], model_version=1)
    onnx.save(model, path)
