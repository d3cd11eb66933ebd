"""Fetches the OFL typefaces that stones are lettered in, and draws their characters."""

import subprocess
import tarfile
from pathlib import Path
from typing import TypeAlias

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask: TypeAlias = NDArray[np.float32]

GLYPH_SIDE = 64
# For each kind in the order of the network's classes: what Red is written as, and Black.
CHARACTERS = [
    ("帥帅", "將将"),
    ("仕仕士", "士"),
    ("相", "象"),
    ("馬马傌", "馬马"),
    ("車车俥", "車车"),
    ("炮炮砲", "炮砲砲包"),
    ("兵", "卒"),
]
OTHER_CHARACTERS = "楚河漢汉界一二三四五六七八九红黑方棋步分析走提示菜单悔和认输0123456789abcdefghi"
# Fontsource's package of each, and how often it is drawn. Brush styles are the commonest on stones.
FAMILIES = {
    "ma-shan-zheng": 5, "lxgw-wenkai-tc": 4, "yuji-syuku": 5, "yuji-boku": 4, "yuji-mai": 3,
    "noto-serif-tc": 2, "noto-serif-sc": 2, "noto-sans-tc": 1, "noto-sans-sc": 2,
    "zhi-mang-xing": 1, "long-cang": 1, "zcool-xiaowei": 2, "zcool-kuaile": 1,
    "zcool-qingke-huangyou": 1, "klee-one": 2, "zen-antique": 2, "zen-kurenaido": 1,
    "kaisei-tokumin": 2, "potta-one": 2, "cactus-classical-serif": 1, "iansui": 2, "huninn": 1,
    "yusei-magic": 1, "zen-maru-gothic": 1, "dotgothic16": 1, "shippori-mincho-b1": 1,
    "lxgw-marker-gothic": 1, "reggae-one": 1,
}  # fmt: skip
WEIGHTS = ["400", "700", "900"]


def load(folder: Path) -> dict[str, list[Mask]]:
    """Each character's shapes. A shape is listed as often as its family is to be drawn."""
    shapes: dict[str, list[Mask]] = {}
    for family, share in FAMILIES.items():
        drawn = folder / f"{family}.npz"
        if not drawn.exists():
            draw_family(family, drawn)
        for key, mask in np.load(drawn).items():
            shapes.setdefault(key[0], []).extend([mask] * share)
    return shapes


def draw_family(family: str, out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    command = ["npm", "pack", "--silent", f"@fontsource/{family}@5"]
    package = out.parent / subprocess.check_output(command, cwd=out.parent, text=True).strip()
    wanted = set("".join(red + black for red, black in CHARACTERS) + OTHER_CHARACTERS)
    masks = {}
    with tarfile.open(package) as archive:
        for member in archive:
            weight = next((it for it in WEIGHTS if member.name.endswith(f"-{it}-normal.woff")), "")
            file = archive.extractfile(member)
            if not (file and weight):
                continue
            known = TTFont(file).getBestCmap()
            file.seek(0)
            font = ImageFont.truetype(file, 96)
            for character in wanted:
                if ord(character) in known and character + weight not in masks:
                    masks[character + weight] = draw_character(character, font)
    package.unlink()
    np.savez(out, allow_pickle=False, **masks)


def draw_character(character: str, font: ImageFont.FreeTypeFont) -> Mask:
    """Its ink fills three quarters of the square's width or height."""
    page = Image.new("L", (240, 240))
    ImageDraw.Draw(page).text((120, 120), character, fill=255, font=font, anchor="mm")
    left, top, right, bottom = page.getbbox() or (0, 0, 240, 240)
    x, y, reach = (left + right) // 2, (top + bottom) // 2, max(right - left, bottom - top) * 2 // 3
    square = page.crop((x - reach, y - reach, x + reach, y + reach))
    small = square.resize((GLYPH_SIDE, GLYPH_SIDE), Image.Resampling.BOX)
    return np.asarray(small, np.float32) / np.float32(255)
