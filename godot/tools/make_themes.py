"""Writes the app's themes: one set of styles over a light and a dark palette, and the type."""

from paths import APP

PALETTES = {
    "light": dict(
        page="f5efe3", card="fffcf5", well="ebe2d0", line="d9cdb6", text="2b2420", muted="675b50", accent="a8271e",
        on_accent="fffaf0", tint="f8e1d8", good="1e683b", good_tint="dfeedb", warn="855000", focus="1a58b3", red="a8271e", black="2b2420",
    ),
    "dark": dict(
        page="1b1815", card="29241f", well="38312a", line="4a4138", text="efe6d6", muted="bcb0a0", accent="f29380",
        on_accent="24100c", tint="472823", good="86d09f", good_tint="213a2a", warn="e8b04a", focus="8bbaff", red="f29380", black="efe6d6",
    ),
}
# Each style's base, face and size.
TYPE = dict(
    Label=(None, "regular", 16), Button=(None, "regular", 16), CheckButton=(None, "regular", 16),
    Display=("Label", "title", 30), Title=("Label", "title", 21), Heading=("Label", "bold", 18), Strong=("Label", "bold", 16),
    Caption=("Label", "regular", 13), Section=("Label", "bold", 13), Alert=("Label", "regular", 15),
    Small=("Label", "regular", 11), Badge=("Label", "bold", 10), Clock=("Label", "bold", 22), RunningClock=("Label", "bold", 22), LowClock=("Label", "bold", 22),
    PrimaryButton=("Button", "bold", 17), SecondaryButton=("Button", "bold", 16), ChoiceButton=("Button", "regular", 15),
    PictureButton=("Button", "regular", 13), ToolButton=("Button", "regular", 12), TabButton=("Button", "bold", 12),
)
FACES = dict(regular=["sans.ttf", "han_common.otf"], bold=["sans_bold.ttf", "han_bold.otf", "thick_han"], title=["sans_bold.ttf", "thick_kai", "thick_han"])
RADIUS, GAP = 12, 8
# With a line of body text, this makes a control 44 high.
PADDING = (14, 11.5)


class Theme:
    def __init__(self, palette):
        self.palette, self.boxes, self.items = palette, {}, {}

    def colour(self, name, alpha=1):
        channels = bytes.fromhex(self.palette[name])
        return f"Color({', '.join(f'{channel / 255:.3f}' for channel in channels)}, {alpha})"

    def box(self, fill=None, alpha=1, padding=PADDING, radius=RADIUS, border=None, width=1, shadow=0, rows=("top", "bottom")):
        lines = [f"content_margin_{side} = {padding[n % len(padding)]}" for n, side in enumerate(["left", "top", "right", "bottom"])]
        lines.append(f"bg_color = {self.colour(fill, alpha)}" if fill else "draw_center = false")
        lines += [f"corner_radius_{row}_{column} = {radius}" for row in rows for column in ["left", "right"]]
        if border:
            lines += [f"border_width_{side} = {width}" for side in ["left", "top", "right", "bottom"]]
            lines.append(f"border_color = {self.colour(border)}")
        if shadow:
            lines += ["shadow_color = Color(0, 0, 0, 0.22)", f"shadow_size = {shadow}", "shadow_offset = Vector2(0, 3)"]
        return f'SubResource("{self.boxes.setdefault(chr(10).join(lines), f"box_{len(self.boxes)}")}")'

    def style(self, name, base=None, **groups):
        if base:
            self.items[f"{name}/base_type"] = f'&"{base}"'
        for group, values in groups.items():
            for key, value in values.items():
                shown = self.colour(value) if group == "colors" and value in self.palette else value
                self.items[f"{name}/{group}/{key}"] = shown

    def button(self, name, base, fill, ink, on_fill, on_ink, **shape):
        inks = {"": ink, "hover_": ink, "focus_": ink, "pressed_": on_ink, "hover_pressed_": on_ink, "disabled_": self.colour("muted", 0.5)}
        colours = {f"font_{state}color": value for state, value in inks.items()}
        colours |= {f"icon_{state or 'normal_'}color": value for state, value in inks.items()}
        boxes = dict(
            normal=self.box(fill, **shape),
            hover=self.box(fill, 0.9, **shape) if fill == "accent" else self.box("well", **(shape | dict(border="line"))),
            pressed=self.box(on_fill, **shape),
            hover_pressed=self.box(on_fill, **shape),
            disabled=self.box(fill and "well", 0.5, **shape),
            focus=self.box(border="focus", width=2),
        )
        self.style(name, base, colors=colours, styles=boxes)

    def text(self):
        boxes = "".join(f'[sub_resource type="StyleBoxFlat" id="{name}"]\n{lines}\n\n' for lines, name in self.boxes.items())
        return f'[gd_resource type="Theme" format=3]\n\n{boxes}[resource]\n' + "".join(f"{key} = {value}\n" for key, value in self.items.items())


def type_theme():
    """Apart from the project's theme, which Godot reads before a fresh clone has imported anything."""
    files = {name: f'ExtResource("{name.replace(".", "_")}")' for name in ["sans.ttf", "sans_bold.ttf", "han_common.otf", "han_bold.otf", "kai.ttf"]}
    text = '[gd_resource type="Theme" format=3]\n\n'
    text += "".join(f'[ext_resource type="FontFile" path="res://app/font/{name}" id="{name.replace(".", "_")}"]\n' for name in files)
    text += "".join(f'[ext_resource type="Texture2D" path="res://app/icons/switch_{state}.svg" id="{state}"]\n' for state in ["on", "off"])
    # Only the interface's own characters have a real bold, and Kai's is thin beside it.
    for name, base in dict(thick_han="han_common.otf", thick_kai="kai.ttf").items():
        text += f'\n[sub_resource type="FontVariation" id="{name}"]\nbase_font = {files[base]}\nvariation_embolden = 0.5\n'
        files[name] = f'SubResource("{name}")'
    for name, (base, *fallbacks) in FACES.items():
        text += f'\n[sub_resource type="FontVariation" id="{name}"]\nfallbacks = Array[Font]([{", ".join(map(files.get, fallbacks))}])\nbase_font = {files[base]}\n'
    text += '\n[resource]\ndefault_font = SubResource("regular")\ndefault_font_size = 16\n'
    text += 'CheckButton/icons/checked = ExtResource("on")\nCheckButton/icons/unchecked = ExtResource("off")\n'
    for name, (base, face, size) in TYPE.items():
        text += f'{name}/base_type = &"{base}"\n' * bool(base) + f'{name}/font_sizes/font_size = {size}\n{name}/fonts/font = SubResource("{face}")\n'
    return text


def add_text(theme):
    theme.style("Palette", colors={name: name for name in theme.palette})
    theme.style("Label", colors=dict(font_color="text"), constants=dict(line_spacing=0, paragraph_spacing=0))
    theme.style("RichTextLabel", colors=dict(default_color="text"))
    for name, ink in dict(Caption="muted", Small="muted", Section="muted", Alert="accent").items():
        theme.style(name, "Label", colors=dict(font_color=ink))
    for name, (fill, ink) in dict(Clock=("well", "muted"), RunningClock=("text", "page"), LowClock=("accent", "on_accent")).items():
        theme.style(name, "Label", colors=dict(font_color=ink), styles=dict(normal=theme.box(fill, padding=(10, 2), radius=GAP)))
    theme.style("Badge", "Label", colors=dict(font_color="text"), styles=dict(normal=theme.box("well", padding=(5, 1), radius=GAP)))
    field = theme.box("card", border="line")
    inks = dict(font_color="text", font_readonly_color="text", font_uneditable_color="muted", font_selected_color="text", caret_color="accent")
    inks |= dict(font_placeholder_color="muted", selection_color="tint", clear_button_color="muted")
    for name in ["LineEdit", "TextEdit"]:
        theme.style(name, colors=inks, styles=dict(normal=field, read_only=field, focus=theme.box(border="focus", width=2)))


def add_buttons(theme):
    theme.button("Button", None, "well", "text", "tint", "accent")
    theme.style("Button", constants=dict(icon_max_width=20, h_separation=GAP, line_spacing=-2))
    theme.button("PrimaryButton", "Button", "accent", "on_accent", "accent", "on_accent", padding=(10, 2))
    theme.button("SecondaryButton", "Button", "well", "text", "tint", "accent", padding=(10, 2))
    for name, padding in dict(ChoiceButton=(4, 2), PictureButton=(4, 60, 4, 5), StoneButton=(4, 4)).items():
        theme.button(name, "Button", None if name == "StoneButton" else "well", "text", "tint", "accent", padding=padding)
        chosen = theme.box("tint", padding=padding, border="accent", width=2)
        theme.style(name, styles=dict(pressed=chosen, hover_pressed=chosen))
    theme.style("FaceButton", "StoneButton", constants=dict(icon_max_width=76), colors={f"icon_{state}_color": "Color(1, 1, 1, 1)" for state in ["normal", "hover", "focus", "pressed", "hover_pressed"]})
    theme.button("RowButton", "Button", None, "text", "tint", "accent", padding=(12, 4))
    theme.style("RowButton", constants=dict(h_separation=14, icon_max_width=22))
    for name, ink in dict(ToolButton="text", TabButton="muted").items():
        theme.button(name, "Button", None, ink, "tint", "accent", padding=(2, 6, 2, 2))
        theme.style(name, constants=dict(icon_max_width=22, h_separation=0))
    theme.button("FlatButton", "Button", None, "text", "tint", "accent", padding=(6, 6))
    theme.style("FlatButton", constants=dict(icon_max_width=24))
    theme.button("Tile", "Button", "card", "text", "tint", "text", radius=14, border="well")
    theme.button("CheckButton", None, None, "text", None, "text", padding=(0, 2))
    theme.style("CheckButton", constants=dict(icon_max_width=44), styles=dict(hover=theme.box(padding=(0, 2))))


def add_containers(theme):
    for name in ["BoxContainer", "HBoxContainer", "VBoxContainer"]:
        theme.style(name, constants=dict(separation=GAP))
    for name in ["GridContainer", "FlowContainer", "HFlowContainer"]:
        theme.style(name, constants=dict(h_separation=6, v_separation=6))
    theme.style("Panel", styles=dict(panel=theme.box("page", radius=0)))
    theme.style("PanelContainer", styles=dict(panel=theme.box("card", padding=(12, 10), radius=14, border="well")))
    panels = dict(
        Dialog=theme.box("card", padding=(16, 4, 16, 14), radius=20, shadow=24),
        BottomSheet=theme.box("card", padding=(16, 4, 16, 10), radius=20, shadow=24, rows=["top"]),
        Toast=theme.box("card", padding=(14, 6, 4, 6), border="muted", shadow=12),
        Sheet=theme.box("card", padding=(GAP, 0)),
        Places=theme.box("card", padding=(6, 4), radius=0),
    )
    moods = dict(plain="card", good="good_tint", bad="tint")
    theme.style("Speech", styles={mood: theme.box(fill, radius=14) for mood, fill in moods.items()})
    for name, box in panels.items():
        theme.style(name, "PanelContainer", styles=dict(panel=box))
    theme.style("ScrollContainer", constants=dict(scrollbar_h_separation=4), styles=dict(panel=theme.box(padding=(0, 0))))
    thin = dict(padding=(3, 3), radius=3)
    for name in ["VScrollBar", "HScrollBar"]:
        grabbers = dict(grabber=theme.box("line", padding=(3, 16), radius=3), grabber_highlight=theme.box("muted", **thin), grabber_pressed=theme.box("muted", **thin))
        theme.style(name, styles=dict(scroll=theme.box(**thin), **grabbers))
    theme.style("ProgressBar", styles=dict(background=theme.box("well", **thin), fill=theme.box("accent", **thin)))
    theme.style("HSeparator", styles=dict(separator=theme.box("line", padding=(0, 0.5), radius=0)))
    theme.style("List", styles=dict(current=theme.box("tint", radius=GAP), focus=theme.box(border="focus", width=2)))


def add_popups(theme):
    """Tooltips and context menus."""
    popup = theme.box("card", padding=(GAP, 6), radius=4, border="line")
    theme.style("TooltipPanel", styles=dict(panel=popup))
    theme.style("TooltipLabel", colors=dict(font_color="text"))
    inks = dict(font_color="text", font_hover_color="text", font_disabled_color="muted", font_accelerator_color="muted")
    theme.style("PopupMenu", colors=inks, constants=dict(v_separation=16), styles=dict(panel=popup, hover=theme.box("tint", radius=4)))


def main():
    (APP / "theme/type.tres").write_text(type_theme())
    for name, palette in PALETTES.items():
        theme = Theme(palette)
        for add in [add_text, add_buttons, add_containers, add_popups]:
            add(theme)
        (APP / f"theme/{name}.tres").write_text(theme.text())


if __name__ == "__main__":
    main()
