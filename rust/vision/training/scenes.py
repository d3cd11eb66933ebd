"""Makes up whole pictures: a board among clutter, seen on a screen, on paper or by a camera."""

from dataclasses import dataclass
from random import choice, gauss, randint, random, randrange, uniform
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from stones import CELL, SIDE, Colour, Picture, StoneSet, any_colour, colour, noise, white, wood
from typefaces import OTHER_CHARACTERS, Mask

Bytes: TypeAlias = NDArray[np.uint8]
Point = tuple[float, float]

MARGIN = 2
SIZE = (9 + 2 * MARGIN) * CELL
MARKED = [(1, 2), (7, 2), (1, 7), (7, 7)] + [(x, y) for x in range(0, 9, 2) for y in (3, 6)]
EMPTY = 14


@dataclass
class Scene:
    picture: Bytes
    # Of the stone on each point, or else of the point. None are given where there is no board.
    centres: list[Point]
    # Red's seven kinds, then Black's, then an empty point.
    classes: list[int]
    is_photo: bool


def place(x: float, y: float) -> Point:
    return (x + MARGIN + 0.5) * CELL, (y + MARGIN) * CELL


def as_ink(ink: Colour) -> list[float]:
    return [float(part) * 255 for part in ink]


def line(picture: Bytes, start: Point, end: Point, ink: Colour, width: int) -> None:
    ends = [(round(x), round(y)) for x, y in (start, end)]
    cv2.line(picture, ends[0], ends[1], as_ink(ink), width, cv2.LINE_AA)


def box(picture: Bytes, start: Point, end: Point, ink: Colour, width: int) -> None:
    ends = [(round(x), round(y)) for x, y in (start, end)]
    cv2.rectangle(picture, ends[0], ends[1], as_ink(ink), width)


def stamp(picture: Bytes, centre: Point, paint: Picture, cover: Mask) -> None:
    """`paint` is a colour, or a picture of the cover's size."""
    side = len(cover)
    left, top = (round(middle - (side - 1) / 2) for middle in centre)
    if 0 <= left <= SIZE - side and 0 <= top <= SIZE - side:
        under = picture[top : top + side, left : left + side]
        under[:] = np.clip(under + (paint * 255 - under) * cover[..., None], 0, 255)


def anywhere() -> Point:
    return uniform(0, SIZE), uniform(0, SIZE)


class Painter:
    def __init__(self, shapes: dict[str, list[Mask]], own_sets: list[list[Picture]]) -> None:
        self.shapes = shapes
        self.own_sets = own_sets

    def scene(self) -> Scene:
        medium = random()
        is_print, is_photo = medium < 0.1, medium > 0.5
        grounds = [wood(), wood(), wood(), white(), any_colour(), wood() * uniform(0.4, 0.9)]
        ground = white() if is_print else choice(grounds)
        picture = self.clutter(ground if is_print or random() < 0.2 else any_colour())
        if random() < 0.07:
            self.other_game(picture)
            return Scene(picture, [], [], is_photo)
        self.board(picture, ground, is_print, is_photo)
        centres, classes = self.stones(picture, ground, is_print, is_photo)
        if not is_print and not is_photo:
            self.arrows(picture)
        return Scene(picture, centres, classes, is_photo)

    def write(self, picture: Bytes, centre: Point, size: float, ink: Colour, text: str) -> None:
        side = max(round(size), 4)
        shape = cv2.resize(choice(self.shapes[text]), (side, side), interpolation=cv2.INTER_AREA)
        stamp(picture, centre, ink, np.asarray(shape, np.float32))

    def clutter(self, ground: Colour) -> Bytes:
        picture = np.empty((SIZE, SIZE, 3), np.uint8)
        box(picture, (0, 0), (SIZE, SIZE), ground, -1)
        for _ in range(randint(0, 9)):
            choice([box, box, line])(picture, anywhere(), anywhere(), any_colour(), randint(1, 4))
            box(picture, anywhere(), anywhere(), any_colour(), choice([-1, 1, 1, 1]))
        for _ in range(randint(0, 7)):
            (x, y), size, ink = anywhere(), uniform(14, 56), any_colour()
            for index in range(randint(1, 10)):
                centre = (x + 0.85 * size * index, y)
                self.write(picture, centre, size, ink, choice(OTHER_CHARACTERS))
        return picture

    def other_game(self, picture: Bytes) -> None:
        """A chess board with round men, or a page of text."""
        if random() < 0.4:
            size, ink = uniform(24, 60), any_colour()
            for x, y in np.ndindex(int(SIZE / size), int(SIZE / size / 1.2)):
                self.write(
                    picture, (x * size, y * size * 1.2), size, ink, choice(list(self.shapes))
                )
            return
        shades = [choice([white, wood])(), any_colour()]
        for x, y in np.ndindex(8, 8):
            box(picture, place(x, y), place(x + 1, y + 1), shades[(x + y) % 2], -1)
            if random() < 0.4:
                man = white() if y > 3 else white() * 0.1
                self.write(picture, place(x + 0.5, y + 0.5), 52, man, choice("0689abdh"))

    def board(self, picture: Bytes, ground: Colour, is_print: bool, is_photo: bool) -> None:
        rim = uniform(0.45, 1.3)
        (left, top), (right, bottom) = place(-rim, -rim), place(8 + rim, 9 + rim)
        box(picture, (left, top), (right, bottom), ground, -1)
        if not is_print and random() < 0.65:
            grain = np.random.standard_normal(choice([(200, 5), (5, 200), (9, 9), (90, 90)]))
            shade = cv2.resize(grain.astype(np.float32), (SIZE, SIZE)) * uniform(0, 0.07) + 1
            picture[:] = cv2.multiply(picture, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
        is_light = ground.mean() < 0.3 or not is_print and ground.mean() < 0.6 and random() < 0.3
        target = white() if is_light else choice([ground * 0, ground * 0, colour(15, 0.9, 0.4)])
        ink = ground + (target - ground) * np.float32(uniform(0.7 if is_print else 0.2, 1))
        self.grid(picture, ink, choice([1, 1, 1, 2, 2, 3]))
        if is_photo and random() < 0.3:
            line(picture, place(-rim, 4.5), place(8 + rim, 4.5), ground * 0.3, randint(1, 4))
        size = uniform(30, 56)
        for x, text in zip([1.5, 2.5, 5.5, 6.5], "楚河漢界", strict=True):
            if size > 35:
                self.write(picture, place(x + gauss(0, 0.2), 4.5), size, ink, text)
        size, gap = uniform(14, 34), uniform(0.45, 0.95)
        for x in range(9 * (random() < 0.6)):
            self.write(picture, place(x, -gap), size, ink, str(x + 1))
            self.write(picture, place(x, 9 + gap), size, ink, "九八七六五四三二一"[x])

    def grid(self, picture: Bytes, ink: Colour, width: int) -> None:
        for y in range(10):
            line(picture, place(0, y), place(8, y), ink, width)
        for x in range(9):
            for first, last in [(0, 9)] if x in (0, 8) else [(0, 4), (5, 9)]:
                line(picture, place(x, first), place(x, last), ink, width)
        for y in (0, 7):
            line(picture, place(3, y), place(5, y + 2), ink, width)
            line(picture, place(5, y), place(3, y + 2), ink, width)
        gap = choice([0, uniform(0.06, 0.2), uniform(0.06, 0.5)])
        box(picture, place(-gap, -gap), place(8 + gap, 9 + gap), ink, width + randint(0, 3))
        near, far = uniform(0.06, 0.12), uniform(0.18, 0.3)
        for x, y in MARKED if random() < 0.75 else []:
            for across, down in [(-1, -1), (-1, 1), (1, -1), (1, 1)]:
                corner = place(x + across * near, y + down * near)
                if 0 <= x + across <= 8:
                    line(picture, corner, place(x + across * far, y + down * near), ink, width)
                    line(picture, corner, place(x + across * near, y + down * far), ink, width)

    def stones(
        self, picture: Bytes, ground: Colour, is_print: bool, is_photo: bool
    ) -> tuple[list[Point], list[int]]:
        design = StoneSet(self.shapes, is_print, is_photo, ground)
        own = choice(self.own_sets) if not is_print and not is_photo and random() < 0.06 else None
        share, slack = uniform(0.1, 0.8), uniform(0.02, 0.13) if is_photo else 0
        lift = 0 if design.is_flat else uniform(0, 0.18 if is_photo else 0.06)
        turns = [choice([0, 0, 0, 0, 0, np.pi]) for _ in range(2)]
        is_loose, centres, classes = is_photo and random() < 0.85, [], []
        for y, x in np.ndindex(10, 9):
            has_stone = random() < (max(share, 0.6) if y in (0, 9) and share > 0.3 else share)
            centre = place(x, y)
            if not is_photo and not is_print and random() < 0.07:
                self.marker(picture, centre, has_stone)
            side, kind = randrange(2), randrange(7)
            if has_stone and own:
                stone = own[7 * side + kind]
                stone = cv2.warpAffine(
                    stone,
                    cv2.getRotationMatrix2D((31.5, 31.5), np.degrees(turns[side]), 0.84),
                    (SIDE, SIDE),
                )
                stamp(picture, centre, stone[..., :3], stone[..., 3])
            elif has_stone:
                centre = place(x + gauss(0, slack), y + gauss(0, slack) - lift)
                angle = uniform(0, 2 * np.pi) if is_loose else turns[side]
                stamp(picture, centre, *design.draw(side, kind, angle))
            centres.append(centre)
            classes.append(7 * side + kind if has_stone else EMPTY)
        return centres, classes

    def marker(self, picture: Bytes, centre: Point, has_stone: bool) -> None:
        """What a program shows for the last move, a selection or a legal move."""
        x, y = round(centre[0]), round(centre[1])
        part, ink = picture[y - 30 : y + 30, x - 30 : x + 30], choice([any_colour, white])()
        layer, radius = part.copy(), randint(22, 28) if has_stone else randint(4, 22)
        if random() < 0.6:
            cv2.circle(layer, (30, 30), radius, as_ink(ink), choice([-1, -1, 2]), cv2.LINE_AA)
        else:
            box(layer, (30 - radius,) * 2, (30 + radius,) * 2, ink, choice([-1, 2, 2]))
        strength = uniform(0.3, 1)
        part[:] = cv2.addWeighted(layer, strength, part, 1 - strength, 0)
        if not has_stone and random() < 0.2:
            self.write(picture, centre, uniform(12, 24), any_colour(), choice("0123456789"))

    def arrows(self, picture: Bytes) -> None:
        for _ in range(choice([0, 0, 1, 3])):
            layer, x, y = picture.copy(), randrange(9), randrange(10)
            ends = [place(x, y), place(x + randint(-2, 2), y + randint(-3, 3))]
            start, end = ((round(x), round(y)) for x, y in ends)
            ink, strength = as_ink(any_colour()), uniform(0.35, 0.9)
            cv2.arrowedLine(layer, start, end, ink, randint(3, 9), cv2.LINE_AA, 0, 0.2)
            cv2.addWeighted(layer, strength, picture, 1 - strength, 0, picture)


def view(scene: Scene, cell: float) -> tuple[Bytes, NDArray[np.float32]]:
    """The scene as it is captured with cells of about that size, and the matrix that leads there."""
    side = round(SIZE * cell / CELL)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    seen = (corners - 0.5) * [uniform(0.92, 1.04), uniform(0.92, 1.04)]
    if scene.is_photo or random() < 0.12:
        angle = gauss(0, 0.09) + choice([0, 0, 1, 2, 3]) * np.pi / 2 * scene.is_photo
        seen = seen @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]
        tilt = uniform(0, 0.4) * scene.is_photo
        seen *= [1, 1 - tilt * uniform(0.4, 0.9)]
        seen /= (1 - seen @ [gauss(0, 0.05), tilt])[:, None]
    small = cv2.resize(scene.picture, (side, side), interpolation=cv2.INTER_AREA)
    warp = cv2.getPerspectiveTransform(corners * side, ((seen + 0.5) * side).astype(np.float32))
    picture = cv2.warpPerspective(small, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
    scale = side / SIZE
    shrink = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2], [0, 0, 1]])
    worn = wear(np.asarray(picture, np.uint8), scene.is_photo or random() < 0.15, cell)
    return worn, np.asarray(warp @ shrink, np.float32)


def wear(picture: Bytes, has_camera: bool, cell: float) -> Bytes:
    """Uneven light, glare, blur, noise and JPEG's artefacts."""
    if has_camera:
        side = len(picture)
        light = 1 + noise(side, 3) * uniform(0, 0.13)
        glare = np.clip(noise(side, 4) - 0.5, 0, 1) * uniform(0, 0.4) + uniform(0, 0.2)
        tint = np.random.normal(1, 0.05, 3).astype(np.float32) * np.float32(uniform(0.7, 1.12))
        lit = picture * (light * (1 - glare))[..., None] * tint + (255 * glare)[..., None]
        lit = cv2.GaussianBlur(lit, (0, 0), uniform(0.3, 0.3 + cell / 45))
        grain = np.random.standard_normal((side, side, 1)).astype(np.float32) * uniform(0, 7)
        picture = np.clip(lit + grain, 0, 255).astype(np.uint8)
    elif random() < 0.5:
        soft = cv2.GaussianBlur(picture, (0, 0), 1.0)
        picture = np.asarray(cv2.addWeighted(picture, 1.8, soft, -0.8, 0), np.uint8)
    if random() < 0.6:
        _, jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, randint(35, 95)])
        picture = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.uint8)
    return picture
