"""Draws the computer's opponents, the animals of the zodiac and the qilin, in a box of 100."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent.parent / "app/faces"
INK, WHITE, PINK, CREAM = "#33261f", "#fffaf2", "#f2a3a0", "#f8e6c8"
MOODS = ["", "_glad", "_hurt"]
VIEW = 'viewBox="0 0 100 100"'
LOSSY = "compress/mode=1\ncompress/lossy_quality=0.92\n"
IMPORT_SETTINGS = f'[remap]\n\nimporter="texture"\n\n[params]\n\n{LOSSY}mipmaps/generate=true\n'


def oval(x: float, y: float, across: float, down: float, fill: str, tilt: float = 0) -> str:
    turn = f'transform="rotate({tilt} {x} {y})"'
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}" {turn}/>'


def shape(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{fill}" stroke-width="2"/>'


def line(outline: str, colour: str = INK, width: float = 2) -> str:
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def pair(*left: str) -> str:
    """The left half's parts, and their reflection."""
    return "".join(left) + f'<g transform="matrix(-1 0 0 1 100 0)">{"".join(left)}</g>'


class Eyes(NamedTuple):
    """The left eye's place. How the eyes look depends on the mood."""

    x: float
    y: float
    is_fierce: bool = False


def draw_eyes(eyes: Eyes, mood: str) -> str:
    x, y, is_fierce = eyes
    if mood == "_glad":
        return pair(line(f"M{x - 4.5} {y + 2}Q{x} {y - 6} {x + 4.5} {y + 2}", INK, 2.8))
    if mood == "_hurt":
        shut = line(f"M{x - 4} {y - 4}L{x + 3.5} {y}L{x - 4} {y + 4}", INK, 2.8)
        return pair(shut) + shape("M80 22Q71 36 80 38Q89 36 80 22", "#4aa8e8")
    if is_fierce:
        return fierce_eyes(x, y)
    return pair(oval(x, y, 3.3, 3.9, INK), oval(x + 0.9, y - 1.4, 1.1, 1.1, WHITE))


def fierce_eyes(x: float, y: float) -> str:
    white = f"M{x - 7} {y - 4}L{x + 6} {y + 1}Q{x - 5} {y + 9} {x - 7} {y - 4}"
    brow = f"M{x - 8} {y - 5}L{x + 7} {y}"
    return pair(shape(white, "#ffeaa0"), oval(x, y + 1.4, 2.3, 3.2, INK), line(brow, INK, 2.6))


def muzzle(y: float, nose: str = INK) -> str:
    lips = pair(line(f"M50 {y + 3}Q49 {y + 10} 42 {y + 7}"))
    return lips + shape(f"M46 {y - 1}H54L50 {y + 3}Z", nose)


# From the weakest to the strongest: the background, then the parts from back to front.
FACES: dict[str, tuple[str, list[str | Eyes]]] = {
    "rabbit": ("#a9d3c0", [
        pair(oval(38, 30, 8, 21, WHITE, -9), oval(38, 30, 3.8, 15, PINK, -9)),
        oval(50, 63, 27, 23, WHITE), pair(oval(32, 68, 5, 3.4, "#f9d0cb")),
        Eyes(39, 59), muzzle(66, "#e2777a"),
    ]),
    "pig": ("#f6dfa4", [
        pair(shape("M23 44Q15 28 22 22Q36 21 42 33Z", "#e98b8d")), oval(50, 56, 31, 27, "#f7b9b4"),
        Eyes(36, 50), oval(50, 63, 13, 9.5, "#e98b8d"), pair(oval(45, 63, 2.2, 3.4, "#8f4448")),
        line("M44 76Q50 79 56 76"),
    ]),
    "goat": ("#b4cfe8", [
        pair(line("M41 34Q35 14 22 22", "#a07a4c", 7), oval(23, 47, 12, 5.5, "#e8dcc6", -22)),
        shape("M43 77L50 93L57 77Z", "#e8dcc6"),
        shape("M30 45Q31 29 50 29Q69 29 70 45Q66 81 50 81Q34 81 30 45", WHITE),
        Eyes(40, 51), muzzle(66, "#c98a86"),
    ]),
    "rooster": ("#bfdcae", [
        pair(oval(39, 27, 6.5, 10, "#d63c30", -25)), oval(50, 22, 7, 12, "#d63c30"),
        oval(50, 57, 27, 27, WHITE), pair(oval(46, 77, 5, 9, "#d63c30", 8)),
        Eyes(38, 51), shape("M41 60L50 54L59 60L50 70Z", "#f0a92e"), line("M43 61H57", "#b9741a", 1.4),
    ]),
    "dog": ("#f3cfae", [
        oval(50, 54, 27, 27, "#cf9253"), pair(oval(23, 50, 9.5, 20, "#7c4d2b", 16)),
        shape("M47 30H53L57 58H43Z", WHITE), oval(50, 67, 17, 13, WHITE),
        oval(50, 75, 4.5, 6, "#e2777a"), Eyes(38, 50), muzzle(63), oval(50, 62, 6, 4, INK),
    ]),
    "rat": ("#e6c9de", [
        pair(oval(27, 33, 15, 15, "#8f8f9c"), oval(27, 33, 9.5, 9.5, PINK)),
        shape("M25 54Q26 33 50 33Q74 33 75 54Q66 74 50 83Q34 74 25 54", "#b2b2bd"),
        Eyes(39, 56), pair(line("M40 72L20 68M41 75L22 79", INK, 1.3)), oval(50, 77, 5, 4, "#e2777a"),
    ]),
    "ox": ("#d5dfa6", [
        pair(shape("M34 38Q10 38 17 15Q22 29 39 29Z", WHITE), oval(21, 48, 10, 5.5, "#5d3c28", -12)),
        oval(50, 52, 25, 25, "#86593a"), oval(50, 71, 22, 14, "#ecc7a4"),
        pair(oval(39, 49, 5.5, 6, WHITE), oval(42, 69, 2.6, 3.4, INK)), Eyes(39.5, 49.5),
        line("M44 78Q50 81 56 78"),
    ]),
    "monkey": ("#9fd3d6", [
        pair(oval(20, 54, 10, 10, "#8a5632"), oval(20, 54, 5.5, 5.5, "#f0c29a")),
        oval(50, 52, 28, 29, "#8a5632"), shape("M44 26Q48 14 58 16Q53 20 56 27Z", "#8a5632"),
        pair(oval(40, 49, 12, 13, CREAM)), oval(50, 65, 19, 13, CREAM), Eyes(40, 50),
        pair(oval(47.5, 60, 1.2, 1.5, INK)), line("M40 67Q51 76 61 66"),
    ]),
    "horse": ("#ecd391", [
        pair(shape("M32 35Q27 20 32 13Q42 19 43 29Z", "#8d4a28")),
        shape("M29 44Q30 24 50 24Q70 24 71 44L64 76H36Z", "#ab5f34"),
        shape("M50 38L54 48L52 68H48L46 48Z", WHITE), oval(50, 76, 16, 12, "#e2b48e"),
        shape("M40 28Q46 12 58 18Q62 32 48 41Q50 31 40 28", INK), Eyes(38, 49),
        pair(oval(43.5, 75, 2.2, 3.2, INK)),
    ]),
    "snake": ("#54467a", [
        shape("M50 18Q82 18 81 48Q79 68 62 84L61 93Q50 96 39 93L38 84Q21 68 19 48Q18 18 50 18", "#3d8f5f"),
        shape("M41 60H59L57 93Q50 95 43 93Z", "#dfe6a4"), line("M42 78H58M43 86H57", "#a9b56c", 1.5),
        shape("M28 44Q29 26 50 26Q71 26 72 44Q66 67 50 68Q34 67 28 44", "#6cc081"),
        Eyes(39, 44, True), pair(line("M50 63V73L46 78", "#d63c30"), oval(46.5, 56, 1, 1.4, INK)),
        line("M41 60Q50 65 59 60"),
    ]),
    "tiger": ("#28566b", [
        pair(oval(27, 29, 10, 10, "#e8892b"), oval(28, 30, 5, 5, INK)), oval(50, 55, 32, 29, "#f29d38"),
        pair(oval(41, 70, 13, 10.5, WHITE), line("M20 54L29 57M21 63L28 63", INK, 3)),
        line("M43 31H57M44 36H56M42 41H58M50 31V41", INK, 2.2), Eyes(37, 50, True), muzzle(64, "#b8493c"),
    ]),
    "dragon": ("#8f1f19", [
        pair(line("M40 32L31 12M35 22L24 20", "#f4d27a", 4.5)),
        pair(shape("M32 34L14 36L23 45L11 54L24 59L18 72L38 70Z", "#f0a92e")),
        shape("M41 80L50 94L59 80Z", "#f0a92e"),
        shape("M28 46Q29 27 50 27Q71 27 72 46L66 72H34Z", "#2f9c8b"), oval(50, 70, 19, 13, "#7fd0b4"),
        shape("M50 28L54 35L50 41L46 35Z", "#f4d27a"), Eyes(38, 47, True), line("M38 75Q50 79 62 75"),
        pair(oval(44, 65, 2.2, 2.6, INK), shape("M41 77L42.5 81L44 78Z", WHITE)),
        pair(line("M33 68Q22 66 25 78Q26 84 21 83", WHITE, 1.8)),
    ]),
    "qilin": ("#1d2447", [
        pair(shape("M36 28L17 24L23 37L9 45L21 53L12 66L27 68L26 81L44 76Z", "#5fb7d4")),
        shape("M45 30Q47 16 50 5Q53 16 55 30Z", WHITE), pair(oval(26, 35, 9, 4.5, "#d99a2b", 32)),
        shape("M42 80L50 95L58 80Z", WHITE),
        shape("M29 46Q30 27 50 27Q70 27 71 46L64 73H36Z", "#f0bf4c"), oval(50, 71, 16, 12, CREAM),
        line("M43 34Q46.5 38 50 34Q53.5 38 57 34M46.5 39Q50 43 53.5 39", "#b9741a", 1.5),
        Eyes(39, 49, True), pair(oval(45, 67, 2, 2.5, INK)), line("M41 75Q50 79 59 75"),
    ]),
}  # fmt: skip


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for (name, (background, parts)), mood in product(FACES.items(), MOODS):
        drawn = [draw_eyes(part, mood) if isinstance(part, Eyes) else part for part in parts]
        face = oval(50, 50, 49, 49, background) + "".join(drawn)
        # A mood is shown only beside the board, where a face is small.
        side = 112 if mood else 192
        root = f'xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" {VIEW}'
        path = FOLDER / f"{name}{mood}.svg"
        path.write_text(
            f'<svg {root} stroke-linecap="round" stroke-linejoin="round">{face}</svg>\n'
        )
        if not path.with_suffix(".svg.import").exists():
            path.with_suffix(".svg.import").write_text(IMPORT_SETTINGS)


if __name__ == "__main__":
    main()
