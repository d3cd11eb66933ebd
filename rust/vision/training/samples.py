"""Cuts what the two networks learn from out of made-up pictures, a file at a time."""

import random
from pathlib import Path
from random import gauss, randrange, uniform
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from scenes import EMPTY, Bytes, Painter, Scene, view
from stones import CELL

Matrix: TypeAlias = NDArray[np.float32]

SCENES_IN_A_FILE = 250
# These three are also in the crate, which must cut its pictures alike.
PATCH = 40
PATCH_CELLS = 1.1
STRIDE = 4
CROP = 160


def write_file(painter: Painter, seed: int, path: Path) -> None:
    random.seed(seed)
    np.random.seed(seed)
    patches, classes, crops, heats = [], [], [], []
    for _ in range(SCENES_IN_A_FILE):
        scene, cell = painter.scene(), uniform(21, 48)
        picture, matrix = view(scene, cell)
        for centre, kind in zip(scene.centres, scene.classes, strict=True):
            if kind != EMPTY or random.random() < 0.2:
                patches.append(cut_patch(picture, matrix, centre, 0.06 if scene.is_photo else 0.03))
                classes.append(kind)
        for _ in range(2):
            crop, heat = cut_crop(scene, picture, matrix, min(1, uniform(14, 36) / cell))
            crops.append(crop)
            heats.append(heat)
    unfinished = path.with_name("unfinished.npz")
    np.savez(unfinished, patches=patches, classes=classes, crops=crops, heats=heats)
    unfinished.replace(path)


def cut_patch(picture: Bytes, matrix: Matrix, centre: tuple[float, float], slack: float) -> Bytes:
    """One point, straightened, and as far off centre as the finder may leave it."""
    step, middle = CELL * PATCH_CELLS / PATCH * uniform(0.94, 1.06), (PATCH - 1) / 2
    x, y = (part + gauss(0, slack * CELL) - middle * step for part in centre)
    to_scene = np.array([[step, 0, x], [0, step, y], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpPerspective(picture, matrix @ to_scene, (PATCH, PATCH), flags=flags)
    return np.asarray(patch, np.uint8)


def cut_crop(scene: Scene, picture: Bytes, matrix: Matrix, scale: float) -> tuple[Bytes, Bytes]:
    """A part of the picture, and a spot at each of the board's points in it."""
    side = round(len(picture) * scale)
    scale = side / len(picture)
    small = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
    left, top = (randrange(side - CROP + 1) for _ in range(2))
    heat = np.zeros((CROP // STRIDE, CROP // STRIDE), np.float32)
    if scene.centres:
        seen = cv2.perspectiveTransform(np.array([scene.centres], np.float32), matrix)[0]
        spots = ((seen + 0.5) * scale - 0.5 - [left, top]) / STRIDE
        across, down = (
            np.exp(-((np.arange(len(heat)) - spots[:, [axis]]) ** 2) / 1.3) for axis in range(2)
        )
        heat = (down[:, :, None] * across[:, None, :]).max(axis=0)
    crop = np.asarray(small[top : top + CROP, left : left + CROP], np.uint8)
    return crop, (heat * 255).astype(np.uint8)
