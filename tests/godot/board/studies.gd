extends "../support/suite.gd"
## What a study tells a script of its moves, and how it saves them.

const GAME = "1. h2e2 h9g7 (1... h7e7)"


func test_moves_name_their_piece_and_can_be_vietnamese() -> void:
	var study := XiangqiStudy.from_bytes(GAME.to_utf8_buffer())
	var first := study.get_move(1, "vietnamese")
	equal([first.name, first.piece], ["P2-5", "C"])
	study.go_to(1)
	var replies := study.get_continuations("vietnamese")
	equal([replies[0].name, replies[0].piece, replies[1].piece], ["M8.7", "n", "c"])


func test_pgn_can_be_saved_in_gbk() -> void:
	var study := XiangqiStudy.from_bytes(GAME.to_utf8_buffer())
	equal(await study.save("user://gbk.pgn", "pgn-gbk", "simplified").finished, PackedStringArray())
	var bytes := FileAccess.get_file_as_bytes("user://gbk.pgn")
	check("c5dab6fec6bdcee5" in bytes.hex_encode(), "炮二平五 is not in GBK")
	equal(XiangqiStudy.from_bytes(bytes).get_move_count(), 3)
