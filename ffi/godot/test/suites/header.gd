extends "../suite.gd"
## Compares the classes with include/turnwise.h, which `run` copies into the project.

## The C functions whose work is done here under another name.
const RENAMED := {
	"init": "create",
	"rules_check": "check",
	"rules_d20": "d20",
	"rules_savage": "savage",
	"rules_tactics": "tactics",
	"rules_sides_preset": "sides_preset",
	"rules_gauge_preset": "gauge_preset",
	"roll_number": "roll",
	"roll_card": "roll",
	"card_new": "card_label",
	"card_parse": "card_info",
}
## Those that serve C's memory, structs and polling.
const ONLY_IN_C := "abi_version|fight_align|score_label|_size|_default|_with_turns|event"


func _test_every_function_has_a_method() -> bool:
	var methods := []
	for type: String in ["Turnwise", "TurnwiseFight", "TurnwiseRules"]:
		for method in ClassDB.class_get_method_list(type, true):
			methods.append(method["name"])
	var header := FileAccess.get_file_as_string("res://turnwise.h")
	var functions := RegEx.create_from_string("\\btw_(\\w+)\\(").search_all(header)
	_expect(functions.size() > 100, true, "the header is read")
	for found in functions:
		var function := found.get_string(1)
		if not RegEx.create_from_string(ONLY_IN_C).search(function):
			_expect(RENAMED.get(function, function) in methods, true, "tw_" + function)
	return true
