class_name StudyTitle
extends Object
## A record's name in one line.


static func of(study: XiangqiStudy) -> String:
	var tags := study.get_tags()
	if tags.get("Red") and tags.get("Black"):
		return "%s – %s" % [tags.Red, tags.Black]
	return tags.Title if tags.get("Title") else tags.get("Event", "")
