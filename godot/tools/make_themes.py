"""Writes the app's light and dark themes: one set of styles over two palettes."""

from paths import APP

PALETTES = {
    "light": dict(
        page="f5efe3", card="fffcf5", well="ebe2d0", line="d9cdb6", text="2b2420", muted="71655a", accent="a8271e",
        on_accent="fffaf0", tint="f6ddd2", good="2a7447", warn="b06a00", focus="1f62c4", red="a8271e", black="2b2420",
    ),
    "dark": dict(
        page="1b1815", card="29241f", well="38312a", line="4a4138", text="efe6d6", muted="b0a392", accent="ee8570",
        on_accent="24100c", tint="4d2c25", good="7cc795", warn="e8b04a", focus="7db2ff", red="ee8570", black="efe6d6",
    ),
}
SMALL, BODY, HEADING, TITLE = 13, 16, 19, 24
RADIUS, GAP = 10, 8
# With a line of body text, this makes a control 44 high.
PADDING = (14, 12.5)


class Theme:
    def __init__(self, palette):
        self.palette, self.boxes, self.items = palette, {}, {}

    def colour(self, name, alpha=1):
        channels = bytes.fromhex(self.palette[name])
        return f"Color({', '.join(f'{channel / 255:.3f}' for channel in channels)}, {alpha})"

    def box(self, fill=None, alpha=1, padding=PADDING, radius=RADIUS, border=None, width=1, shadow=0):
        lines = [f"content_margin_{side} = {padding[n % len(padding)]}" for n, side in enumerate(["left", "top", "right", "bottom"])]
        lines.append(f"bg_color = {self.colour(fill, alpha)}" if fill else "draw_center = false")
        lines += [f"corner_radius_{row}_{column} = {radius}" for row in ["top", "bottom"] for column in ["left", "right"]]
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

    def button(self, name, base, fill, ink, on_fill, on_ink, size=BODY, **shape):
        inks = {"": ink, "hover_": ink, "focus_": ink, "pressed_": on_ink, "hover_pressed_": on_ink, "disabled_": self.colour("muted", 0.5)}
        colours = {f"font_{state}color": value for state, value in inks.items()}
        colours |= {f"icon_{state or 'normal_'}color": value for state, value in inks.items()}
        boxes = dict(
            normal=self.box(fill, **shape),
            hover=self.box(fill, 0.85, **shape) if fill == "accent" else self.box("line" if fill == "well" else "well", **shape),
            pressed=self.box(on_fill, **shape),
            hover_pressed=self.box(on_fill, **shape),
            disabled=self.box(fill and "well", 0.5, **shape),
            focus=self.box(border="focus", width=2),
        )
        self.style(name, base, colors=colours, styles=boxes, font_sizes=dict(font_size=size))

    def text(self):
        boxes = "".join(f'[sub_resource type="StyleBoxFlat" id="{name}"]\n{lines}\n\n' for lines, name in self.boxes.items())
        # The app adds the font: Godot reads the project's theme before a fresh clone has imported any.
        defaults = f"default_font_size = {BODY}\n"
        return f'[gd_resource type="Theme" format=3]\n\n{boxes}[resource]\n{defaults}' + "".join(f"{key} = {value}\n" for key, value in self.items.items())


def add_text(theme):
    theme.style("Palette", colors={name: name for name in theme.palette})
    theme.style("Label", colors=dict(font_color="text"), constants=dict(line_spacing=3))
    for name, size, ink in [("Title", TITLE, "text"), ("Heading", HEADING, "text"), ("Caption", SMALL, "muted"), ("Alert", BODY, "accent"), ("Praise", BODY, "good")]:
        theme.style(name, "Label", colors=dict(font_color=ink), font_sizes=dict(font_size=size))
    field = theme.box("card", border="line")
    inks = dict(font_color="text", font_readonly_color="text", font_uneditable_color="muted", font_selected_color="text", caret_color="accent")
    inks |= dict(font_placeholder_color="muted", selection_color="tint", clear_button_color="muted")
    for name in ["LineEdit", "TextEdit"]:
        theme.style(name, colors=inks, styles=dict(normal=field, read_only=field, focus=theme.box(border="focus", width=2)))


def add_buttons(theme):
    theme.button("Button", None, "well", "text", "tint", "accent")
    theme.style("Button", constants=dict(icon_max_width=20, h_separation=GAP))
    theme.button("PrimaryButton", "Button", "accent", "on_accent", "accent", "on_accent")
    theme.button("ChoiceButton", "Button", "well", "text", "tint", "accent", padding=(4, PADDING[1]))
    chosen = theme.box("tint", padding=(4, PADDING[1]), border="accent", width=2)
    theme.style("ChoiceButton", styles=dict(pressed=chosen, hover_pressed=chosen))
    theme.button("RowButton", "Button", None, "text", "tint", "accent", padding=(12, PADDING[1]))
    theme.style("RowButton", constants=dict(h_separation=14))
    theme.button("ToolButton", "Button", None, "text", "tint", "accent", size=12, padding=(1, 7, 1, 1))
    theme.style("ToolButton", constants=dict(icon_max_width=22, h_separation=0, line_spacing=0))
    theme.button("StoneButton", "Button", None, "text", "accent", "on_accent", padding=(1, 1))
    theme.button("FlatButton", "Button", None, "text", "tint", "accent", padding=(6, 6))


def add_containers(theme):
    for name in ["BoxContainer", "HBoxContainer", "VBoxContainer"]:
        theme.style(name, constants=dict(separation=GAP))
    for name in ["GridContainer", "FlowContainer", "HFlowContainer"]:
        theme.style(name, constants=dict(h_separation=6, v_separation=6))
    theme.style("Panel", styles=dict(panel=theme.box("page", radius=0)))
    theme.style("PanelContainer", styles=dict(panel=theme.box("card", padding=(12, 8))))
    panels = dict(
        Dialog=theme.box("card", padding=(16, 12), radius=16, shadow=24),
        Toast=theme.box("card", padding=(14, 6), border="accent", shadow=12),
        Sheet=theme.box("card", padding=(GAP, 2)),
        Bar=theme.box("card", padding=(2, 0)),
        Inset=theme.box(padding=(GAP, 0)),
        ActiveBar=theme.box("card", padding=(GAP, 0), border="line"),
    )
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


def add_godot_windows(theme):
    """Tooltips, context menus, and the file dialog of systems that have no native one."""
    popup = theme.box("card", padding=(GAP, 6), radius=4, border="line")
    theme.style("TooltipPanel", styles=dict(panel=popup))
    theme.style("TooltipLabel", colors=dict(font_color="text"))
    inks = dict(font_color="text", font_hover_color="text", font_disabled_color="muted", font_accelerator_color="muted")
    theme.style("PopupMenu", colors=inks, constants=dict(v_separation=16), styles=dict(panel=popup, hover=theme.box("tint", radius=4)))
    theme.style("AcceptDialog", styles=dict(panel=theme.box("page", padding=(GAP, GAP), radius=0, border="muted")))
    theme.style("FileDialog", colors=dict(folder_icon_color="warn", file_icon_color="muted"))
    chosen = theme.box("tint", padding=(4, 4), radius=4)
    rows = {state: chosen for state in ["selected", "selected_focus", "hovered", "hovered_selected", "hovered_selected_focus"]}
    inks = {f"font_{state}color": "text" for state in ["", "selected_", "hovered_", "hovered_selected_"]}
    theme.style("ItemList", colors=inks | dict(guide_color="card"), constants=dict(v_separation=22), styles=dict(panel=popup, **rows))


def main():
    (APP / "theme").mkdir(exist_ok=True)
    for name, palette in PALETTES.items():
        theme = Theme(palette)
        for add in [add_text, add_buttons, add_containers, add_godot_windows]:
            add(theme)
        (APP / f"theme/{name}.tres").write_text(theme.text())


if __name__ == "__main__":
    main()
