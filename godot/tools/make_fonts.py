"""Cuts LXGW WenKai down to what the board and the app show. Needs fontTools."""

from fontTools import subset
from fontTools.ttLib import TTFont

from paths import ADDON, APP, source_font

BOARD_TEXT = "楚河漢界一二三四五六七八九123456789"
# Latin with Vietnamese, punctuation, arrows and full-width forms.
RANGES = [(0x20, 0x17F), (0x1A0, 0x1B0), (0x1EA0, 0x1EF9), (0x2010, 0x203B), (0x2190, 0x2193), (0x2212, 0x2212), (0x3000, 0x301F), (0xFF01, 0xFF5E)]


def common_characters(encoding, first, last):
    codes = (code.to_bytes(2, "big") for code in range(first, last + 1))
    return {text for code in codes if len(text := code.decode(encoding, "ignore")) == 1}


def cut(weight, text, family, path):
    font = TTFont(source_font(weight), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14]))
    subsetter.populate(text=text)
    subsetter.subset(font)
    # A subset is a modified version under the OFL, so it goes by another name.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = family
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)


def main():
    cut("Bold", BOARD_TEXT, "XiangqiBoard", ADDON / "font/board.ttf")
    characters = {chr(code) for first, last in RANGES for code in range(first, last + 1)}
    # The everyday characters of both scripts, for names and comments in records.
    characters |= common_characters("gb2312", 0xB0A1, 0xD7F9) | common_characters("big5", 0xA440, 0xC67E)
    characters |= set("俥傌砲弈★✓")
    for path in APP.glob("translations/*.po"):
        characters |= set(path.read_text(encoding="utf-8"))
    cut("Bold", "".join(sorted(characters)), "XiangqiText", APP / "font/text.ttf")


if __name__ == "__main__":
    main()
