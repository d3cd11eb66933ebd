"""Makes up sets of stones: carved, flat, inverted, bare, and the game's own."""

import io
from dataclasses import dataclass
from pathlib import Path
from random import choice, gauss, random, uniform
from typing import TypeAlias

import cv2
import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image
from typefaces import CHARACTERS, GLYPH_SIDE, Mask

Colour: TypeAlias = NDArray[np.float32]
Picture: TypeAlias = NDArray[np.float32]

CELL = 48
SIDE = 64
KINDS = ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"]
ART = Path(__file__).resolve().parents[3] / "godot/addons/xiangqi/art"
Y, X = (np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2).astype(np.float32)


def colour(hue: float, saturation: float, value: float) -> Colour:
    hsv = np.array([[[hue % 360, saturation, value]]], np.float32)
    return np.asarray(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0], np.float32)


def any_colour() -> Colour:
    return colour(uniform(0, 360), random(), random())


def wood() -> Colour:
    return colour(uniform(22, 46), uniform(0.2, 0.72), uniform(0.62, 1))


def white() -> Colour:
    return colour(uniform(0, 360), uniform(0, 0.1), uniform(0.82, 1))


def red() -> Colour:
    return colour(gauss(2, 10), uniform(0.6, 1), uniform(0.48, 1))


def black() -> Colour:
    if random() < 0.72:
        return colour(uniform(0, 360), uniform(0, 0.4), uniform(0, 0.24))
    return colour(uniform(110, 250), uniform(0.5, 1), uniform(0.2, 0.7))


def noise(side: int, grains: int) -> Mask:
    coarse = np.random.standard_normal((grains, grains)).astype(np.float32)
    return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def paint(picture: Picture, ink: Colour, mask: Mask) -> None:
    picture += (ink - picture) * mask[..., None]


def disc(radius: float, right: float = 0, down: float = 0, edge: float = 1) -> Mask:
    distance = np.hypot(X - right, Y - down)
    return np.asarray(np.clip((radius - distance) / edge + 0.5, 0, 1), np.float32)


def shifted(mask: Mask, right: float, down: float) -> Mask:
    shift = np.array([[1, 0, right], [0, 1, down]], np.float32)
    return np.asarray(cv2.warpAffine(mask, shift, (SIDE, SIDE)), np.float32)


def own_sets() -> list[list[Picture]]:
    """The add-on's stones with their alpha, Red's seven and then Black's."""

    def read(path: Path) -> Image.Image:
        png = resvg_py.svg_to_bytes(svg_path=str(path), width=SIDE, height=SIDE)
        return Image.open(io.BytesIO(bytes(png))).convert("RGBA")

    names = [f"{side}_{kind}.svg" for side in ["red", "black"] for kind in KINDS]
    return [
        [
            np.asarray(Image.alpha_composite(read(ART / stone), read(ART / faces / name)))
            / np.float32(255)
            for name in names
        ]
        for faces in ["pictures", "characters", "simplified"]
        for stone in ["stone.svg", "plain_stone.svg"]
    ]


@dataclass
class Look:
    """One side's colours."""

    face: Colour
    ink: Colour
    ring: Colour


def choose_looks(is_print: bool, paper: Colour) -> list[Look]:
    if is_print:
        ink = black() * 0.5
        reds = red() if random() < 0.25 else ink
        inverted = random() < 0.9 or reds is ink
        return [
            Look(paper, reds, reds),
            Look(ink, paper, ink) if inverted else Look(paper, ink, ink),
        ]
    pale = wood() if random() < 0.65 else white()
    inks, style = [red(), black()], random()
    if style < 0.7:
        ring = choice(
            [None, None, pale * uniform(0.4, 0.8), pale * uniform(0.4, 0.8), inks[1] * 0.3]
        )
        return [Look(pale, ink, ink if ring is None else ring) for ink in inks]
    if style < 0.78:
        return [Look(pale, inks[0], inks[0]), Look(inks[1], pale, pale)]
    if style < 0.83:
        dark = black() * 0.5
        cool = choice([white(), colour(uniform(100, 240), uniform(0.3, 0.8), 0.9)])
        return [Look(dark, ink, ink) for ink in [np.clip(red() * 1.2 + 0.1, 0, 1), cool]]
    light = choice([white(), white(), colour(uniform(35, 55), uniform(0.2, 0.8), 1)])
    ring = choice([light, light, pale * 0.3])
    return [Look(ink, light, ring) for ink in inks]


class StoneSet:
    """One made-up design, in which any stone can be drawn at any angle."""

    def __init__(
        self, shapes: dict[str, list[Mask]], is_print: bool, is_photo: bool, paper: Colour
    ) -> None:
        self.shapes = shapes
        self.looks = choose_looks(is_print, paper)
        self.is_flat = is_print or random() < (0.1 if is_photo else 0.3)
        self.is_bare = not is_print and random() < 0.03
        self.radius = CELL * uniform(0.31 if is_photo else 0.38, 0.5)
        self.thickness = 0.0 if self.is_flat else choice([0, uniform(0, 3), uniform(0, 7)])
        if is_photo and not self.is_flat:
            self.thickness = uniform(0, min(12, SIDE / 2 - 1 - self.radius))
        self.ring = choice([0, uniform(0.78, 0.9), uniform(0.72, 0.92), 0.97])
        self.outline = uniform(0.8, 2.2) if is_print or random() < 0.35 else 0
        self.size = uniform(1.12, 1.62) * min(1, self.ring + 0.16 if self.ring else 1)
        self.relief = 0.0 if self.is_flat else choice([0, uniform(0.2, 0.9)])
        self.light = (gauss(0, 0.8), gauss(0.8, 0.6))
        self.blanks = [self.make_blank(look) for look in self.looks]

    def make_blank(self, look: Look) -> tuple[Picture, Mask]:
        radius, picture = self.radius, np.zeros((SIDE, SIDE, 3), np.float32)
        if self.is_bare:
            return picture + look.face, disc(radius) * np.float32(choice([0, 1]))
        cover = np.maximum(disc(radius), disc(radius, 0, self.thickness))
        paint(picture, look.face * uniform(0.45, 1), disc(radius + 1, 0, self.thickness))
        paint(picture, look.face, disc(radius))
        if not self.is_flat:
            slope = (X * self.light[0] + Y * self.light[1]) / radius
            rim = np.clip(np.hypot(X, Y) / radius, 0, 1) ** uniform(2, 8)
            shade = 1 - slope * uniform(0, 0.12) - rim * (uniform(0, 0.3) + slope * uniform(0, 0.3))
            picture *= (shade + noise(SIDE, choice([4, 12, 30])) * uniform(0, 0.05))[..., None]
            picture *= cover[..., None] ** 2
            shadow = disc(radius, 3 * self.light[0], 3 * self.light[1] + self.thickness, 5)
            cover = np.maximum(cover, shadow * uniform(0, 0.7))
        if self.ring:
            band = disc(radius * self.ring) - disc(radius * self.ring - uniform(0.6, 2.2))
            paint(picture, look.ring, band)
        if self.outline:
            ink = look.ring if self.is_flat else look.face * 0.3
            paint(picture, ink, disc(radius + 1) - disc(radius - self.outline))
        return picture, cover

    def draw(self, side: int, kind: int, angle: float, character: str = "") -> tuple[Picture, Mask]:
        """The stone, and how much of the board it covers."""
        look, (blank, cover) = self.looks[side], self.blanks[side]
        # A few sets write both sides alike.
        writing = CHARACTERS[kind][side if random() < 0.93 else 1 - side]
        glyph = self.letter(character or choice(writing), angle)
        picture = blank.copy()
        if self.relief:
            edge = shifted(glyph, *self.light)
            paint(picture, np.minimum(look.face * 1.4 + 0.1, 1), edge * np.float32(self.relief))
        paint(picture, look.ink * np.float32(uniform(0.9, 1.05)), glyph)
        return picture, np.maximum(cover, glyph)

    def letter(self, character: str, angle: float) -> Mask:
        """Bends, squashes and thickens a typeface's shape, to stand for the many that are not free."""
        shape = choice(self.shapes[character])
        scale = 0.75 * GLYPH_SIDE / (self.radius * self.size * (1.2 if self.is_bare else 1))
        # Clerical script is wide and low, and spreads at its foot.
        wide, high = uniform(0.92, 1.1), uniform(0.92, 1.1) * choice([1, uniform(1, 1.5)])
        x, y = X - gauss(0, 0.7), Y - gauss(0, 0.7)
        across = x * np.cos(angle) + y * np.sin(angle)
        down = y * np.cos(angle) - x * np.sin(angle)
        across *= np.exp(-down * gauss(0.1, 0.15) / self.radius)
        down += gauss(0, 0.14) * (down**2 / self.radius - 0.4 * self.radius)
        bend, grains, centre = uniform(0, 1.9), choice([5, 6, 8]), (GLYPH_SIDE - 1) / 2
        from_x = (across + down * gauss(0, 0.05)) * scale * wide + noise(SIDE, grains) * bend
        from_y = (down + across * gauss(0.02, 0.06)) * scale * high + noise(SIDE, grains) * bend
        # Some hands draw the level strokes heavier, and some the upright ones.
        soft = cv2.GaussianBlur(shape, (0, 0), uniform(0.5, 1.4), sigmaY=uniform(0.5, 1.4))
        weight = uniform(0.24, 0.62) + noise(SIDE, 6) * uniform(0, 0.09)
        inked = np.clip((soft - np.maximum(weight, 0.1)) * 5 + 0.5, 0, 1)
        inked = cv2.GaussianBlur(np.maximum(inked, shape * 0.6), (0, 0), 0.36 * scale)
        places = [(place + centre).astype(np.float32) for place in (from_x, from_y)]
        return np.asarray(cv2.remap(inked, places[0], places[1], cv2.INTER_LINEAR), np.float32)
