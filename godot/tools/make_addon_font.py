"""Cuts LXGW WenKai down to what the add-on shows. Needs fontTools."""

from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from paths import ADDON, source_font

BOARD_TEXT = "楚河漢汉界一二三四五六七八九0123456789abcdefghi"
MOVE_TEXT = "帅帥将將仕士相象马馬傌车車俥炮砲兵卒进進退平前中后後一二三四五六七八九"
# Latin with Vietnamese, dashes and quotes, Chinese stops, and full-width digits.
RANGES = [
    (0x20, 0x17F),
    (0x1A0, 0x1B0),
    (0x1EA0, 0x1EF9),
    (0x2010, 0x2026),
    (0x3000, 0x3002),
    (0xFF10, 0xFF19),
]


def cut(text: str, family: str, path: Path) -> None:
    font = TTFont(source_font("Bold"), recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14]
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    # A subset is a modified version under the OFL, so it goes by another name.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = family
    font.save(path)


def main() -> None:
    cut(BOARD_TEXT, "XiangqiBoard", ADDON / "font/board.ttf")
    text = MOVE_TEXT + BOARD_TEXT
    for first, last in RANGES:
        text += "".join(map(chr, range(first, last + 1)))
    for path in ADDON.glob("translations/*.po"):
        text += path.read_text(encoding="utf-8")
    cut(text, "XiangqiMoves", ADDON / "font/text.ttf")


if __name__ == "__main__":
    main()
