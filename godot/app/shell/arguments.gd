class_name Arguments
extends Object
## The files and folders on the command line.

const NOT_RECORDS: PackedStringArray = ["gd", "tscn", "godot", "pck"]


static func paths() -> PackedStringArray:
	var found := PackedStringArray()
	for argument in OS.get_cmdline_args() + OS.get_cmdline_user_args():
		if not argument.begins_with("-") and argument.get_extension() not in NOT_RECORDS:
			found.append(from_shell(argument))
	return found


## Godot changes folder as it starts, but the shell's is still in the environment: as PWD, or in
## the Windows command prompt's variable for each drive.
static func from_shell(path: String) -> String:
	var variables := (
		["PWD"]
		+ Array("CDEFGHIJKLMNOPQRSTUVWXYZ".split()).map(
			func(drive: String) -> String: return "=%s:" % drive
		)
	)
	var candidates := PackedStringArray()
	for variable: String in variables.filter(OS.has_environment) if path.is_relative_path() else []:
		candidates.append(OS.get_environment(variable).path_join(path))
	for candidate in candidates:
		if FileAccess.file_exists(candidate) or DirAccess.dir_exists_absolute(candidate):
			return candidate
	return candidates[0] if candidates else path
