"""Draws the app's icons: white strokes in a box of 24, which the theme tints."""

from paths import APP, write_svg

SCALE = 4


def disc(x, y, radius):
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


ICONS = {
    "back": "M20 12H4.5M11 5.5 4.5 12 11 18.5",
    "home": "M3.5 11.5 12 4 20.5 11.5M6 10V20H10V14.5H14V20H18V10",
    "people": disc(8.5, 8.5, 3.2) + "M2.5 19.5C3 13.5 14 13.5 14.5 19.5M15 5.5A3.2 3.2 0 0 1 15 11.5M17.5 14.8C20 15.5 21.3 17 21.5 19.5",
    "alert": "M12 4 21.5 20H2.5ZM12 10V14.2M12 17.1V17.2",
    "right": disc(12, 12, 9) + "M7.8 12.4 10.8 15.3 16.3 9.2",
    "wrong": disc(12, 12, 9) + "M8.8 8.8 15.2 15.2M15.2 8.8 8.8 15.2",
    "trophy": "M7.5 4H16.5V10A4.5 4.5 0 0 1 7.5 10ZM7.5 6H4C4 9.5 5.5 11 7.5 11M16.5 6H20C20 9.5 18.5 11 16.5 11M12 14.5V20M8 20H16",
    "list": "M9 6.5H20M9 12H20M9 17.5H20M4.4 6.5H4.5M4.4 12H4.5M4.4 17.5H4.5",
    "link": "M10 14 14 10M11 7 13 5A4.2 4.2 0 0 1 19 11L17 13M13 17 11 19A4.2 4.2 0 0 1 5 13L7 11",
    "less": "M5 12H19",
    "new": "M12 5V19M5 12H19",
    "undo": "M8.5 5 4 9.5 8.5 14M4 9.5H14.5A5 5 0 0 1 14.5 19.5H10",
    "redo": "M15.5 5 20 9.5 15.5 14M20 9.5H9.5A5 5 0 0 0 9.5 19.5H14",
    "hint": "M9.5 17C9.5 14 6 13 6 9A6 6 0 0 1 18 9C18 13 14.5 14 14.5 17ZM10 20.5H14",
    "flip": "M8 20V4M4 8 8 4 12 8M16 4V20M12 16 16 20 20 16",
    "more": disc(5, 12, 0.9) + disc(12, 12, 0.9) + disc(19, 12, 0.9),
    "close": "M6 6 18 18M18 6 6 18",
    "first": "M6.5 6V18M17 6 11 12 17 18",
    "previous": "M15 5.5 8.5 12 15 18.5",
    "next": "M9 5.5 15.5 12 9 18.5",
    "last": "M17.5 6V18M7 6 13 12 7 18",
    "play": "M8 5 19 12 8 19Z",
    "pause": "M8.5 5.5V18.5M15.5 5.5V18.5",
    "flag": "M6 21V4M6 5C10 2.5 14 7.5 19 5V14C14 16.5 10 11.5 6 14",
    "draw": "M5 9H19M5 15H19",
    "learn": "M12 6.5C9.5 4.5 6.5 4.5 3.5 5V18C6.5 17.5 9.5 17.5 12 19.5 14.5 17.5 17.5 17.5 20.5 18V5C17.5 4.5 14.5 4.5 12 6.5V19",
    "puzzle": disc(12, 12, 8.5) + disc(12, 12, 4.5) + disc(12, 12, 0.6),
    "search": disc(10.5, 10.5, 6.5) + "M15.5 15.5 20.5 20.5",
    "library": "M4.5 4V20M9.5 4V20M14 5 19.5 19.5",
    "edit": "M4 20 5 15.5 16.5 4 20 7.5 8.5 19ZM14 6.5 17.5 10",
    "settings": "M4 7H12M18 7H20M4 17H6M12 17H20" + disc(15, 7, 2.6) + disc(9, 17, 2.6),
    "about": disc(12, 12, 8.5) + "M12 11.5V16.5M12 7.9V8",
    "open": "M3.5 19V5.5H9.5L11.5 8H20.5V19Z",
    "save": "M12 4V15M7.5 10.5 12 15 16.5 10.5M4.5 16V20H19.5V16",
    "copy": "M9 9H20V20H9ZM15 5.5V4H4V15H5.5",
    "paste": "M8.5 5H5.5V20.5H18.5V5H15.5M8.5 3.5H15.5V7.5H8.5Z",
    "delete": "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7 7.5 20H16.5L17.5 7",
    "voice": "M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4ZM15.5 9Q18 12 15.5 15M18 6Q23 12 18 18",
    "comment": "M4 5H20V16H11L7 20V16H4Z",
    "tags": "M4 4H12L20.5 12.5 12.5 20.5 4 12Z" + disc(8.5, 8.5, 0.6),
    "picture": "M4 5H20V19H4ZM4 16 9 11 13.5 15.5 16 13 20 17" + disc(15.5, 9, 0.6),
    "promote": "M12 20V5M6 11 12 5 18 11",
    "computer": "M6.5 6.5H17.5V17.5H6.5ZM10.5 10.5H13.5V13.5H10.5ZM10 3V6M14 3V6M10 18V21M14 18V21M3 10H6M3 14H6M18 10H21M18 14H21",
    "person": disc(12, 8, 3.8) + "M4.5 20C5 13.5 19 13.5 19.5 20",
    "review": "M4 4V20H20M7.5 15 11 10 14.5 13 19.5 6",
    "done": "M5 12.5 10 17.5 19.5 7",
    "retry": "M19.5 12A7.5 7.5 0 1 1 17 6.5L19.5 9M19.5 4V9H14.5",
    "move": "M12 3V21M3 12H21M9.5 5.5 12 3 14.5 5.5M9.5 18.5 12 21 14.5 18.5M5.5 9.5 3 12 5.5 14.5M18.5 9.5 21 12 18.5 14.5",
    "filter": "M4 5H20L14 12.5V19.5L10 17.5V12.5Z",
    "sort": "M4.5 6.5H19.5M4.5 12H14.5M4.5 17.5H9.5",
    "up": "M5.5 15 12 8.5 18.5 15",
    "down": "M5.5 9 12 15.5 18.5 9",
    "tree": "M6 4V17.5H14M6 9.5H14" + disc(17, 9.5, 2.4) + disc(17, 17.5, 2.4),
    "explore": disc(12, 12, 8.5) + "M15.5 8.5 13.6 13.6 8.5 15.5 10.4 10.4Z",
    "mirror": "M12 3V21M8.5 7V17H3.5ZM15.5 7V17H20.5Z",
    "network": "M3 9.5C8 4.5 16 4.5 21 9.5M6.5 13.2C9.5 10.2 14.5 10.2 17.5 13.2" + disc(12, 17.5, 1.3),
    "unchecked": disc(12, 12, 9),
    "erase": "M9 20 4 15 14.5 4.5 20.5 10.5 11 20ZM9 10 15 16M11 20H20",
}
IMPORT_SETTINGS = '[remap]\n\nimporter="texture"\ntype="CompressedTexture2D"\n\n[params]\n\nmipmaps/generate=true\n'


def main():
    stroke = 'fill="none" stroke="#fff" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"'
    for name, outline in ICONS.items():
        path = APP / f"icons/{name}.svg"
        write_svg(path, 24 * SCALE, 24 * SCALE, f'<path transform="scale({SCALE})" {stroke} d="{outline}"/>')
        settings = path.with_suffix(".svg.import")
        if not settings.exists():
            settings.write_text(IMPORT_SETTINGS)
    for name, track, knob in [("switch_off", "#8a7f73", 13), ("switch_on", "#c9432f", 31)]:
        shapes = f'<rect width="44" height="26" rx="13" fill="{track}"/><circle cx="{knob}" cy="13" r="10" fill="#fffcf5"/>'
        write_svg(APP / f"icons/{name}.svg", 44 * SCALE, 26 * SCALE, f'<g transform="scale({SCALE})">{shapes}</g>')
        settings = APP / f"icons/{name}.svg.import"
        if not settings.exists():
            settings.write_text(IMPORT_SETTINGS)


if __name__ == "__main__":
    main()
