class_name TurnBar
extends HBoxContainer
## Shows the coming turns of a fight, with whoever is up first.

const HERO_COLOR := Color(0.55, 0.8, 1.0)
const MONSTER_COLOR := Color(1.0, 0.6, 0.5)

@export_range(1, 20) var length: int = 8


func show_fight(fight: TurnwiseFight) -> void:
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()
	var shown_round := fight.round()
	for turn: TurnwiseTurn in fight.forecast(length):
		if turn.round != shown_round:
			shown_round = turn.round
			add_child(VSeparator.new())
		add_child(_portrait(fight.fighter(turn.fighter), turn.round == fight.round()))


func _portrait(info: TurnwiseFighterInfo, this_round: bool) -> Control:
	var combatant := Combatant.of(info.id)
	var note := ""
	if this_round and info.standing == Turnwise.STANDING_UP:
		note = "up"
	elif this_round and info.standing == Turnwise.STANDING_WAITING:
		note = "waiting"

	var label := Label.new()
	label.text = "%s\n%s\n%d HP\n%s" % [combatant.title, info.label, combatant.hit_points, note]
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.modulate = HERO_COLOR if info.team == Combatant.HEROES else MONSTER_COLOR

	var panel := PanelContainer.new()
	panel.custom_minimum_size = Vector2(110, 0)
	panel.modulate = Color(1, 1, 1, 1.0 if this_round else 0.5)
	panel.add_child(label)
	return panel
