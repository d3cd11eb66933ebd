"""Trains the two networks of the picture reader. Run it again to go on after an interruption."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2
import networks
import numpy as np
import samples
import stones
import torch
import typefaces
from scenes import Painter
from torch import Tensor
from torch.nn import functional

Run = Callable[[Tensor], Tensor]

MODELS = Path(__file__).resolve().parent.parent / "models"


def make_samples(folder: Path, files: int) -> list[Path]:
    painter = Painter(typefaces.load(folder / "typefaces"), stones.own_sets())
    paths = [folder / f"samples-{seed}.npz" for seed in range(files)]
    for seed, path in enumerate(paths):
        if not path.exists():
            samples.write_file(painter, seed, path)
            print(f"samples: file {seed + 1} of {files}", flush=True)
    return paths


def gather(paths: list[Path], name: str) -> Tensor:
    return torch.from_numpy(np.concatenate([np.load(path)[name] for path in paths]))


def finder_loss(paths: list[Path]) -> Callable[[Run], Tensor]:
    crops, heats = gather(paths, "crops"), gather(paths, "heats")

    def loss(run: Run) -> Tensor:
        batch = torch.randint(len(crops), (12,))
        # A point is a point in any colours.
        pictures = crops[batch][..., torch.randperm(3)]
        return functional.binary_cross_entropy_with_logits(run(pictures)[:, 0], heats[batch] / 255)

    return loss


def reader_loss(paths: list[Path]) -> Callable[[Run], Tensor]:
    patches, classes = gather(paths, "patches"), gather(paths, "classes")

    def loss(run: Run) -> Tensor:
        batch = torch.randint(len(patches), (128,))
        gain, lift = 1 + 0.12 * torch.randn(128, 1, 1, 1), 10 * torch.randn(128, 1, 1, 1)
        odds = run((patches[batch] * gain + lift).clamp(0, 255)).flatten(1)
        return functional.cross_entropy(odds, classes[batch], label_smoothing=0.01)

    return loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where typefaces, samples and checkpoints stay")
    parser.add_argument("--files", type=int, default=54, help="of 250 made-up pictures each")
    parser.add_argument("--finder-steps", type=int, default=5500)
    parser.add_argument("--reader-steps", type=int, default=32000)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    paths = make_samples(arguments.folder, arguments.files)
    for name, layers, loss, steps in [
        ("finder", networks.FINDER, finder_loss, arguments.finder_steps),
        ("reader", networks.READER, reader_loss, arguments.reader_steps),
    ]:
        if steps:
            network = networks.build(layers)
            networks.train(network, loss(paths), steps, arguments.folder / f"{name}.pt")
            networks.export(network, MODELS / f"{name}.onnx")


if __name__ == "__main__":
    main()
