@abstract class_name HomeworkEntrance
extends Screen
## What other screens may ask of [HomeworkScreen].

## Of the files of homework and of results.
const EXTENSION := "xqhw"


static func is_its_file(path: String) -> bool:
	return path.get_extension().to_lower() == EXTENSION


## Starts at its first problem that is not solved.
@abstract func open(homework: XiangqiHomework) -> void


static func show_in(owner_app: App) -> HomeworkEntrance:
	return owner_app.show_screen("homework/homework")


static func is_its_text(text: String) -> bool:
	return text.contains("xiangqi-homework-")
