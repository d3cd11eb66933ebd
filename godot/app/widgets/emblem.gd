@tool
class_name Emblem
extends Control
## The one picture of a card or a row: a stone, a face, or an icon in a colour of the palette.

@export var picture: Texture2D:
	set(to):
		picture = to
		_letter = ""
		queue_redraw()
## Empty leaves the picture its own colours.
@export var ink := &"accent":
	set(to):
		ink = to
		queue_redraw()
@export var has_disc := true

var _look: BoardTheme
var _letter := ""


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	var radius := minf(size.x, size.y) / 2
	var cell := Rect2(size / 2, Vector2.ZERO).grow(radius)
	if _letter:
		StonePicture.draw_stone(self, _look, _letter, cell.grow(radius * 0.1))
	elif picture and not ink:
		draw_texture_rect(picture, cell, false)
	elif picture:
		var color := get_theme_color(ink, &"Palette")
		if has_disc:
			draw_circle(size / 2, radius, Color(color, 0.12), true, -1, true)
		draw_texture_rect(picture, cell.grow(-radius * (0.42 if has_disc else 0.1)), false, color)


func show_stone(look: BoardTheme, letter: String) -> void:
	_look = look
	_letter = letter
	queue_redraw()


func show_picture(texture: Texture2D, color := &"") -> void:
	picture = texture
	ink = color
