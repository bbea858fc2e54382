extends SceneTree
## Tests the add-on inside the engine. Some tests make mistakes on purpose, so Turnwise prints
## errors; the last line and the exit code give the verdict.

var _failures := 0
var _fight: TurnwiseFight
var _kinds: Array[int] = []


func _initialize() -> void:
	# The root is not in the tree until the first frame.
	await process_frame
	var tests: Array[Callable] = [
		_test_queries,
		_test_commands_from_handlers,
		_test_dropping_the_fight_in_a_handler,
		_test_bad_input,
		_test_scores_and_cards,
		_test_hooks,
		_test_snapshots_and_saves,
		_test_rules,
		_test_demo,
	]
	for test: Callable in tests:
		_fight = _trio()
		_kinds.clear()
		# A script error ends a function early, and then it does not return true.
		_expect(test.call(), true, test.get_method())
	print("Turnwise: all tests passed" if _failures == 0 else "Turnwise: %d FAILED" % _failures)
	quit(mini(_failures, 1))


func _expect(actual: Variant, expected: Variant, what: String) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		_failures += 1
		printerr("FAILED: %s: got %s, expected %s" % [what, actual, expected])


## Fighters 1, 2 and 3, who act in that order. The second is on a team of its own.
func _trio() -> TurnwiseFight:
	var fight := TurnwiseFight.new()
	fight.join(1, {"team": 0, "speed": 30, "roll": 2})
	fight.join(2, {"team": 1, "speed": 20})
	fight.join(3, {"team": 0, "speed": 10})
	return fight


func _test_queries() -> bool:
	_expect(_fight.begin(), Turnwise.OK, "begin")
	_expect(_fight.wait(1), Turnwise.OK, "wait")
	_expect(_fight.up(), [2], "up")
	_expect(_fight.order(), [2, 3, 1], "order")
	_expect(_fight.fighter(1).label, "32", "label")
	_expect(_fight.fighter(1).standing, Turnwise.STANDING_WAITING, "standing")
	_expect(_fight.fighter(9) == null, true, "an unknown fighter")
	_expect(_fight.forecast(4)[3].round, 2, "forecast")
	_expect(_fight.may_act(3), false, "may_act")
	_expect(_fight.why_not(), Turnwise.REFUSED_NOT_THEIR_TURN, "why_not")
	_expect(_fight.fall([1, 3]), Turnwise.OK, "fall")
	_expect(_fight.outcome().winner, 1, "winner")
	return true


func _test_commands_from_handlers() -> bool:
	_fight.event_reported.connect(func(event: TurnwiseEvent) -> void: _kinds.append(event.kind))
	_fight.effect_pulsed.connect(func(_tag: int, bearer: int) -> void: _fight.fall(bearer))
	_fight.add_effect(7, 1, {"pulse": Turnwise.MOMENT_START})
	_fight.begin()
	var answered := _kinds.duplicate()

	_kinds.clear()
	_fight = _trio()
	_fight.event_reported.connect(func(event: TurnwiseEvent) -> void: _kinds.append(event.kind))
	_fight.add_effect(7, 1, {"pulse": Turnwise.MOMENT_START})
	_fight.begin()
	_fight.fall(1)
	_expect(_kinds.count(Turnwise.EVENT_FELL), 1, "one fall")
	_expect(answered, _kinds, "the order of events")
	return true


func _test_dropping_the_fight_in_a_handler() -> bool:
	_fight.fight_began.connect(func() -> void: _fight = null)
	_fight.came_up.connect(func(_fighter: int) -> void: _kinds.append(Turnwise.EVENT_CAME_UP))
	_expect(_fight.begin(), Turnwise.OK, "begin")
	_expect(_kinds, [Turnwise.EVENT_CAME_UP], "later signals")
	return true


func _test_bad_input() -> bool:
	var before := _fight.checksum()
	var misspelt := {"sped": 3}
	_expect(_fight.join(4, misspelt), Turnwise.ERROR_BAD_ARGUMENT, "a misspelt option")
	_expect(_fight.join(4, {"team": -1}), Turnwise.ERROR_BAD_ARGUMENT, "a negative team")
	_expect(_fight.fall(["orc"]), Turnwise.ERROR_BAD_ARGUMENT, "a name for an id")
	_expect(_fight.set_strictness(9), Turnwise.ERROR_BAD_ENUM, "an unknown constant")
	_expect(_fight.restore(null), Turnwise.ERROR_NOT_A_SNAPSHOT, "a null snapshot")
	_expect(_fight.end_turn(1), Turnwise.REFUSED_NOT_BEGUN, "a refusal")
	_expect(_fight.checksum(), before, "nothing changed")
	return true


func _test_scores_and_cards() -> bool:
	_expect(_fight.join(4), Turnwise.OK, "join with no options")
	_expect(_fight.roll(4), Turnwise.OK, "roll with no roll")
	_expect(_fight.assign(3, {"score": 99}, Turnwise.WHEN_NOW), Turnwise.OK, "assign")
	_expect(_fight.ranking(), [3, 1, 2, 4], "ranking")
	_fight.reset(TurnwiseRules.savage())
	_fight.join(1, {"roll": "JR"})
	_expect(_fight.fighter(1).holds_joker, true, "a joker")
	_expect(_fight.pile().size(), 53, "the pile")
	_expect(Turnwise.card_info("KS").rank, 13, "a rank")
	return true


func _test_hooks() -> bool:
	var rules := TurnwiseRules.new()
	rules.scoring = Turnwise.SCORING_SCORER
	_fight.reset(rules)
	_fight.set_scorer(func(request: TurnwiseScoreRequest) -> float: return request.speed * 2)
	_fight.join(1, {"speed": 4})
	_expect(_fight.fighter(1).score, 8.0, "the scorer")
	_fight.set_scorer(Callable())
	_fight.set_chance(_highest)
	_fight.join(2)
	_expect(_fight.fighter(2).roll, 6, "the chance hook")
	return true


func _highest(n: int) -> int:
	_expect(_fight.begin(), Turnwise.ERROR_IN_HOOK, "a command from a hook")
	return n - 1


func _test_snapshots_and_saves() -> bool:
	var before := _fight.checksum()
	var snapshot := _fight.snapshot()
	var bytes := _fight.save()
	_fight.copy().begin()
	_expect(_fight.checksum(), before, "a copy is its own fight")
	_fight.begin()
	_fight.restore(snapshot)
	_expect(_fight.checksum(), before, "restore")
	_fight.begin()
	_expect(_fight.load(bytes.slice(0, 40)), Turnwise.LOAD_CUT_SHORT, "a short save")
	_expect(_fight.load(bytes), Turnwise.OK, "load")
	_expect(_fight.checksum(), before, "the loaded fight")
	_expect(Turnwise.save_info(bytes).fighters, 3, "save_info")
	return true


func _test_rules() -> bool:
	var rules := TurnwiseRules.new()
	rules.preset = TurnwiseRules.PRESET_D20
	_expect(rules.roll_range, 20, "a preset")
	rules.max_rounds = 0
	_expect(rules.preset, TurnwiseRules.PRESET_CUSTOM, "a changed preset")
	_expect(rules.check(), Turnwise.RULES_BAD_MAX_ROUNDS, "check")
	_expect(TurnwiseFight.create(rules) == null, true, "create with bad rules")
	_expect((rules.duplicate() as TurnwiseRules).roll_range, 20, "a duplicate")
	return true


func _test_demo() -> bool:
	var battle := (load("res://battle.tscn") as PackedScene).instantiate() as Battle
	root.add_child(battle)
	for turn: int in 200:
		if battle.fight.outcome() == null:
			battle.attack()
	_expect(battle.fight.phase(), Turnwise.PHASE_OVER, "the demo's fight ends")
	battle.free()

	var first := Node.new()
	first.set_script(load("res://first_fight.gd"))
	root.add_child(first)
	_expect((first.get("fight") as TurnwiseFight).outcome().winner, 0, "the first fight")
	first.free()
	return true
