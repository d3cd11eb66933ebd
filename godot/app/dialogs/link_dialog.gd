class_name LinkDialog
extends Dialog
## A link to pass on: as a QR code, through the clipboard, or by the phone's share sheet.

const SITE_SETTING := "xiangqi/site_address"

var _text := ""


static func open(owner_app: App, heading: String, link: XiangqiLink) -> void:
	if link.get_error():
		owner_app.toast.warn(link.get_error())
		return
	var dialog: LinkDialog = owner_app.dialogs.push("link")
	dialog.title = heading
	dialog.show_link(link)


## The web app's address. It is empty in a native build whose project names none.
static func site() -> String:
	var named: String = ProjectSettings.get_setting(SITE_SETTING, "")
	return WebPage.bridge.site if WebPage.bridge and not named else named


func _ready() -> void:
	var can_share: bool = WebPage.bridge and WebPage.bridge.canShare
	(%Share as Button).visible = can_share
	(%Copy as Button).theme_type_variation = &"SecondaryButton" if can_share else &"PrimaryButton"
	first_focus = %Share if can_share else %Copy


func show_link(link: XiangqiLink) -> void:
	_text = link.get_text(site())
	var points := link.get_qr_code(site())
	(%Code as Control).visible = not points.is_empty()
	if points:
		var side := roundi(sqrt(points.size()))
		var code := Image.create_from_data(side, side, false, Image.FORMAT_L8, points)
		(%Code as TextureRect).texture = ImageTexture.create_from_image(code)
	(%Note as Label).text = (
		tr("It opens in a browser. The game is in the link itself, so no server sees it.")
		if site()
		else tr("Your friend pastes this into the app.")
	)


func _copy() -> void:
	close()
	Clipboard.copy(_text, app.toast)


func _share() -> void:
	close()
	WebPage.bridge.share(_text)
