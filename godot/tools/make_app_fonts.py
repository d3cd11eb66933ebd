"""Cuts Noto Sans, Noto Sans CJK and LXGW WenKai down to what the app shows. Needs fontTools."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

PROJECT = Path(__file__).resolve().parent.parent
SOURCES = Path(os.environ.get("FONTS_DIR", "/usr/share/fonts"))
# With Vietnamese, and the accents that a Mac stores apart from their letters.
LATIN = [
    (0x20, 0x17F),
    (0x1A0, 0x1DC),
    (0x300, 0x323),
    (0x1EA0, 0x1EF9),
    (0x2010, 0x203A),
    (0x2212, 0x2212),
]
SYMBOLS = [(0x2190, 0x2193), (0x2605, 0x2606), (0x2713, 0x2713), (0x3000, 0x301F), (0xFF01, 0xFF5E)]
NOTATION = "帥帅將将仕士相象馬马車车炮砲俥傌兵卒進进退平前中後后一二三四五六七八九"
SIMPLIFIED_FACE = 2
# A line is as tall as the tallest of a font's fallbacks, so all get the same metrics, in ems.
ASCENT, DESCENT = 1.02, 0.26


def spanning(ranges: Iterable[tuple[int, int]]) -> set[str]:
    return {chr(code) for first, last in ranges for code in range(first, last + 1)}


def han_of_gbk() -> set[str]:
    """All that a record in GBK or Big5 can hold: both scripts, rare names, and signs such as ①."""
    pairs = (code.to_bytes(2, "big").decode("gb18030", "ignore") for code in range(0x8140, 0xFEFF))
    return {text for text in pairs if len(text) == 1 and "\u2100" <= text <= "\u9fff"}


def cut(source: str, characters: set[str], name: str) -> None:
    found = next(SOURCES.rglob(source), None)
    if not found:
        sys.exit(f"{source} is not under {SOURCES}: install it, or set FONTS_DIR")
    font = TTFont(found, recalcTimestamp=False, fontNumber=SIMPLIFIED_FACE)
    features = ["kern", "ccmp", "mark", "mkmk"] if "NotoSans-" in source else []
    options = subset.Options(
        hinting=False, layout_features=features, name_IDs=[0, 1, 2, 4, 6, 13, 14]
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted(characters)))
    subsetter.subset(font)
    above, below = (round(font["head"].unitsPerEm * share) for share in (ASCENT, DESCENT))
    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent, lines.descent, lines.lineGap = above, -below, 0
    windows.sTypoAscender, windows.sTypoDescender, windows.sTypoLineGap = above, -below, 0
    # A subset is a modified version under the OFL, so it goes by another name.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = "Xiangqi-" + Path(name).stem
    font.save(PROJECT / "app/font" / name)


def main() -> None:
    translations = "".join(path.read_text(encoding="utf-8") for path in PROJECT.rglob("*.po"))
    interface = {letter for letter in translations if letter >= "\u3000"}
    cut("NotoSans-Regular.ttf", spanning(LATIN), "sans.ttf")
    cut("NotoSans-Bold.ttf", spanning(LATIN), "sans_bold.ttf")
    cut("NotoSansCJK-Regular.ttc", han_of_gbk() | spanning(SYMBOLS), "han.otf")
    common = interface | set(NOTATION) | spanning(SYMBOLS)
    cut("NotoSansCJK-Regular.ttc", common, "han_common.otf")
    cut("NotoSansCJK-Bold.ttc", interface, "han_bold.otf")
    cut("LXGWWenKai-Bold.ttf", interface, "kai.ttf")


if __name__ == "__main__":
    main()
