"""Where the asset scripts read and write."""

import os
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ADDON = PROJECT / "addons/xiangqi"
APP = PROJECT / "app"


def source_font(weight):
    folder = Path(os.environ.get("WENKAI_DIR", "/usr/share/fonts/truetype/lxgw-wenkai"))
    path = folder / f"LXGWWenKai-{weight}.ttf"
    if not path.exists():
        sys.exit(f"{path} is missing: install fonts-lxgw-wenkai, or set WENKAI_DIR to the font's folder")
    return path


def write_svg(path, width, height, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{" ".join(content.split())}</svg>\n')
