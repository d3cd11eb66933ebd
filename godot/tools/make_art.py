"""Draws the boards and the stones as SVG. Needs fontTools and LXGW WenKai."""

import math
import random

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from paths import ADDON, APP, source_font, write_svg

INK = {"red": "#a81d16", "black": "#1d1a18"}
IVORY = "#fbefd3"
CHARACTERS = {"red": "帥仕相俥傌炮兵", "black": "將士象車馬砲卒"}
SIMPLIFIED = {"red": "帅仕相车马炮兵", "black": "将士象车马炮卒"}
KINDS = ["general", "advisor", "elephant", "chariot", "horse", "cannon", "soldier"]


def spokes(x, y, radius, count):
    ends = [(radius * math.cos(math.pi * n / count), radius * math.sin(math.pi * n / count)) for n in range(count)]
    return "".join(f"M{x - dx:.1f} {y - dy:.1f}L{x + dx:.1f} {y + dy:.1f}" for dx, dy in ends)


# In a box of 100, with INK for the figure and GROUND for what is cut out of it.
PICTURES = {
    "general": """
        <path d="M20 69 11 32 33 49 50 20 67 49 89 32 80 69Z" fill="INK"/>
        <rect x="20" y="73" width="60" height="10" rx="3" fill="INK"/>
        <g fill="INK"><circle cx="11" cy="29" r="6"/><circle cx="50" cy="16" r="7"/><circle cx="89" cy="29" r="6"/></g>
        <path d="M50 46 57 55 50 64 43 55Z" fill="GROUND"/>""",
    "advisor": """
        <path d="M50 9C60 17 72 20 83 20 85 56 76 79 50 94 24 79 15 56 17 20 28 20 40 17 50 9Z" fill="INK"/>
        <path d="M50 23 55 32V60H64V66H53V78H47V66H36V60H45V32Z" fill="GROUND"/>""",
    "elephant": """
        <path d="M34 22C18 12 3 24 4 42 5 58 16 70 29 66ZM66 22C82 12 97 24 96 42 95 58 84 70 71 66Z" fill="INK"/>
        <path d="M50 15C65 15 73 27 72 42 71 53 63 58 60 65 58 72 58 80 63 81 66 81 67 78 68 76L76 79C75 89 67 94 58 93
                 43 91 42 76 40 65 37 58 29 53 28 42 27 27 35 15 50 15Z" fill="INK" stroke="GROUND" stroke-width="3"/>
        <path d="M36 61C34 70 30 75 24 78M64 61C66 66 69 69 74 71" stroke="INK" stroke-width="4.5" stroke-linecap="round" fill="none"/>
        <g fill="GROUND"><circle cx="40" cy="41" r="3.5"/><circle cx="60" cy="41" r="3.5"/></g>""",
    "horse": """
        <path d="M28 87C28 71 44 64 47 50 41 54 34 54 29 59 25 64 21 65 17 62 11 59 10 55 12 51 18 42 22 33 30 25L32 9 43 19
                 49 8 54 20C76 25 85 52 80 87Z" fill="INK"/>
        <circle cx="35" cy="35" r="3.5" fill="GROUND"/>
        <path d="M56 29C69 37 73 56 72 78" stroke="GROUND" stroke-width="3.5" stroke-linecap="round" fill="none"/>""",
    "chariot": f"""
        <circle cx="50" cy="50" r="37" stroke="INK" stroke-width="11" fill="none"/>
        <path d="{spokes(50, 50, 36, 4)}" stroke="INK" stroke-width="6"/>
        <circle cx="50" cy="50" r="13" fill="INK"/><circle cx="50" cy="50" r="4.5" fill="GROUND"/>""",
    "cannon": """
        <g transform="rotate(-28 48 46)" fill="INK">
          <path d="M24 30 84 36V56L24 62A16 16 0 0 1 24 30Z"/><rect x="86" y="32" width="9" height="28" rx="3"/>
          <circle cx="5" cy="46" r="5"/>
        </g>
        <path d="M44 68 78 83" stroke="INK" stroke-width="9" stroke-linecap="round"/>
        <circle cx="44" cy="68" r="21" fill="INK" stroke="GROUND" stroke-width="4"/>
        <circle cx="44" cy="68" r="8" stroke="GROUND" stroke-width="5" fill="none"/>""",
    "soldier": """
        <g fill="INK"><circle cx="50" cy="26" r="15"/><rect x="33" y="41" width="34" height="8" rx="4"/>
        <path d="M41 48H59C59 62 64 70 72 76H28C36 70 41 62 41 48Z"/><rect x="24" y="76" width="52" height="11" rx="4"/></g>""",
}

BODY = """
    <defs>
      <radialGradient id="shadow"><stop offset=".76" stop-color="#2a1404" stop-opacity=".62"/>
        <stop offset=".88" stop-color="#2a1404" stop-opacity=".2"/><stop offset="1" stop-color="#2a1404" stop-opacity="0"/></radialGradient>
      <linearGradient id="wall" x2="1"><stop stop-color="#b98a4c"/><stop offset="1" stop-color="#7d5224"/></linearGradient>
      <linearGradient id="bevel" x1=".25" x2=".75" y2="1"><stop stop-color="#fffbee"/>
        <stop offset=".5" stop-color="#f0d9a8"/><stop offset="1" stop-color="#c69c5e"/></linearGradient>
      <radialGradient id="top" cx=".38" cy=".3" r=".85"><stop stop-color="#fff6df"/><stop offset="1" stop-color="#efd7a4"/></radialGradient>
    </defs>
    <circle cx="131" cy="138" r="118" fill="url(#shadow)"/>
    <circle cx="128" cy="135" r="103" fill="url(#wall)"/>
    <circle cx="128" cy="128" r="103" fill="url(#bevel)" stroke="#7a5022" stroke-opacity=".55" stroke-width="2"/>
    <circle cx="128" cy="128" r="93" fill="url(#top)"/>"""

# Flat and white, for the high-contrast board.
PLAIN_BODY = """
    <circle cx="128" cy="135" r="107" fill="#000"/>
    <circle cx="128" cy="134" r="103" fill="#9aa3b0"/>
    <circle cx="128" cy="128" r="103" fill="#fff"/>"""

SLATE = """
    <rect width="930" height="1070" rx="16" fill="#151a22"/>
    <rect x="2" y="2" width="926" height="1066" rx="14" fill="none" stroke="#687385" stroke-width="4"/>"""

SELECTION_BOX = """
    <path d="M15 68V27Q15 15 27 15H68M188 15H229Q241 15 241 27V68M241 188V229Q241 241 229 241H188M68 241H27Q15 241 15 229V188"
          fill="none" stroke="#fff" stroke-width="17" stroke-linecap="round"/>"""


def ring(radius, width, ink):
    """A groove, with the light catching its lower lip."""
    circle = f'<circle cx="128" r="{radius}" fill="none" stroke-width="{width}"'
    return f'{circle} cy="130" stroke="#fff" stroke-opacity=".8"/>{circle} cy="128" stroke="{ink}"/>'


def rings(side):
    """Two fine rings for Red and one heavy ring for Black, so that hue is not the only difference."""
    return ring(87, 2.6, INK[side]) + ring(81, 1.8, INK[side]) if side == "red" else ring(85, 5.5, INK[side])


def character(font, letter, ink):
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(letter)]]
    outline, bounds = SVGPathPen(glyphs, ntos=lambda value: f"{value:.0f}"), BoundsPen(glyphs)
    glyph.draw(outline)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    units = font["head"].unitsPerEm
    scale = 124 / units

    def layer(drop, colour):
        x, y = 128 - scale * (left + right) / 2, 127 + drop + scale * (top + bottom) / 2
        return (
            f'<path transform="matrix({scale:.4f} 0 0 {-scale:.4f} {x:.1f} {y:.1f})" fill="{colour}" stroke="{colour}"'
            f' stroke-width="{units * 0.02:.0f}" stroke-linejoin="round" d="{outline.getCommands()}"/>'
        )

    return layer(2.2, "#fffdf5") + layer(0, ink)


def picture(side, kind):
    """Red is a figure on the bare stone; Black is a pale figure on a dark disc."""
    if side == "red":
        ground, ink, cut = ring(86, 3.5, INK[side]), INK[side], IVORY
    else:
        ground, ink, cut = f'<circle cx="128" cy="128" r="88" fill="{INK[side]}"/>', IVORY, INK[side]
    figure = PICTURES[kind].replace("INK", ink).replace("GROUND", cut)
    return f'{ground}<g transform="translate(61 60) scale(1.34)">{figure}</g>'


def back(side):
    """A lacquered back with a gilt flower: six petals for Red and four for Black, so that hue is not the only difference."""
    light, dark, petals = ("#c8372b", "#86130f", 6) if side == "red" else ("#45505e", "#14181e", 4)
    width = 150 / petals
    petal = f'd="M128 116Q{128 - width:.0f} 92 128 66Q{128 + width:.0f} 92 128 116Z"'
    flower = "".join(f'<path {petal} transform="rotate({360 * n // petals} 128 128)"/>' for n in range(petals))
    return f"""
        <defs><radialGradient id="lacquer" cx=".36" cy=".28" r=".85"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient></defs>
        <circle cx="128" cy="128" r="92" fill="url(#lacquer)"/>
        <g fill="none" stroke="#ecc878"><circle cx="128" cy="128" r="79" stroke-width="3"/>
          <g stroke-width="4" stroke-linejoin="round" stroke-opacity=".9">{flower}</g></g>
        <circle cx="128" cy="128" r="6" fill="#ecc878"/>
        <path d="M58 96A78 78 0 0 1 112 51" fill="none" stroke="#fff" stroke-opacity=".18" stroke-width="12" stroke-linecap="round"/>"""


def wood(width, height):
    chance = random.Random(7)

    def drift(x, y):
        return 9 * math.sin(y / 210 + x / 170) + 16 * math.sin(y / 470 - x / 310 + 1) + 3 * math.sin(y / 80 + x / 60)

    def fibre(colour, opacity, thickness):
        x = chance.uniform(-20, width + 20)
        start = chance.randrange(-600, height - 200, 40)
        ys = range(start, start + chance.randrange(600, 1500, 40), 40)
        swell = [thickness * math.sin(math.pi * n / (len(ys) - 1)) for n in range(len(ys))]
        edge = [(x + drift(x, y), y, half) for y, half in zip(ys, swell) if -40 <= y <= height + 40]
        points = [(at - half, y) for at, y, half in edge] + [(at + half, y) for at, y, half in reversed(edge)]
        return f'<path d="M{" ".join(f"{px:.1f} {py}" for px, py in points)}Z" fill="{colour}" opacity="{opacity:.3f}"/>'

    grain = [fibre(chance.choice(["#b47430", "#fbe2ae"]), chance.uniform(0.03, 0.07), chance.uniform(5, 20)) for _ in range(70)]
    grain += [fibre("#93581f", chance.uniform(0.04, 0.13), chance.uniform(0.4, 1.3)) for _ in range(260)]
    slab = f'x="0" y="0" width="{width}" height="{height}" rx="16"'
    return f"""
        <defs>
          <linearGradient id="wood" x2="1" y2="1"><stop stop-color="#e9c182"/><stop offset="1" stop-color="#d9a862"/></linearGradient>
          <radialGradient id="shade" r=".75"><stop offset=".55" stop-color="#7a4210" stop-opacity="0"/>
            <stop offset="1" stop-color="#7a4210" stop-opacity=".22"/></radialGradient>
          <linearGradient id="edge" x2=".15" y2="1"><stop stop-color="#f7dca6"/><stop offset="1" stop-color="#94602a"/></linearGradient>
          <clipPath id="slab"><rect {slab}/></clipPath>
        </defs>
        <rect {slab} fill="url(#wood)"/><g clip-path="url(#slab)">{"".join(grain)}</g><rect {slab} fill="url(#shade)"/>
        <rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="13" fill="none" stroke="url(#edge)" stroke-width="6"/>
        <rect x=".75" y=".75" width="{width - 1.5}" height="{height - 1.5}" rx="15.5" fill="none" stroke="#7a4a1c" stroke-width="1.5" opacity=".7"/>"""


def paper(width, height):
    """Handmade paper: cloudy pulp, the mould's laid lines, and loose fibres."""
    chance = random.Random(11)

    def cloud():
        x, y, radius = chance.uniform(0, width), chance.uniform(0, height), chance.uniform(40, 150)
        return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="url(#{chance.choice(["thick", "thin"])})"/>'

    def fibre():
        x, y, angle, length = chance.uniform(0, width), chance.uniform(0, height), chance.uniform(0, math.tau), chance.uniform(5, 26)
        dx, dy, bend = length * math.cos(angle), length * math.sin(angle), chance.uniform(-0.4, 0.4)
        return f"M{x:.0f} {y:.0f}q{dx / 2 - dy * bend:.0f} {dy / 2 + dx * bend:.0f} {dx:.0f} {dy:.0f}"

    def fibres(count, colour, opacity, thickness):
        strokes = "".join(fibre() for _ in range(count))
        return f'<path d="{strokes}" fill="none" stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{thickness}"/>'

    laid = "".join(f"M0 {y}H{width}" for y in range(3, height, 6))
    sheet = f'width="{width}" height="{height}" rx="16"'
    return f"""
        <defs>
          <radialGradient id="thick"><stop stop-color="#fff" stop-opacity=".13"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
          <radialGradient id="thin"><stop stop-color="#a88f5e" stop-opacity=".025"/><stop offset="1" stop-color="#a88f5e" stop-opacity="0"/></radialGradient>
          <radialGradient id="age" r=".75"><stop offset=".6" stop-color="#9a7a40" stop-opacity="0"/>
            <stop offset="1" stop-color="#9a7a40" stop-opacity=".16"/></radialGradient>
          <clipPath id="sheet"><rect {sheet}/></clipPath>
        </defs>
        <rect {sheet} fill="#ebe4d2"/>
        <g clip-path="url(#sheet)">{"".join(cloud() for _ in range(90))}<path d="{laid}" stroke="#8a7650" stroke-opacity=".035" stroke-width="2"/>
        {fibres(700, "#fff", 0.45, 1)}{fibres(420, "#8a7650", 0.13, 0.8)}</g><rect {sheet} fill="url(#age)"/>
        <rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="15" fill="none" stroke="#b3a27e" stroke-width="2"/>"""


def main():
    font = TTFont(source_font("Bold"))
    art = ADDON / "art"
    write_svg(art / "wood.svg", 930, 1070, wood(930, 1070))
    write_svg(art / "paper.svg", 930, 1070, paper(930, 1070))
    write_svg(art / "contrast.svg", 930, 1070, SLATE)
    write_svg(art / "stone.svg", 256, 256, BODY)
    write_svg(art / "plain_stone.svg", 256, 256, PLAIN_BODY)
    write_svg(art / "selection_box.svg", 256, 256, SELECTION_BOX)
    tile = f'<rect width="256" height="256" rx="56" fill="{INK["red"]}"/>'
    general = f'<g transform="translate(6.4 3) scale(.95)">{BODY}{rings("red")}{character(font, "帥", INK["red"])}</g>'
    write_svg(APP / "icon.svg", 256, 256, tile + general)
    for side, letters in CHARACTERS.items():
        write_svg(art / f"backs/{side}.svg", 256, 256, back(side))
        for kind, letter in zip(KINDS, letters):
            write_svg(art / f"characters/{side}_{kind}.svg", 256, 256, rings(side) + character(font, letter, INK[side]))
            write_svg(art / f"pictures/{side}_{kind}.svg", 256, 256, picture(side, kind))
        for kind, letter in zip(KINDS, SIMPLIFIED[side]):
            write_svg(art / f"simplified/{side}_{kind}.svg", 256, 256, rings(side) + character(font, letter, INK[side]))


if __name__ == "__main__":
    main()
