class_name Battle
extends MarginContainer
## A small battle. You play the heroes, and a timer plays the monsters.

const POISON := 1

## Try the presets in the Inspector.
@export var rules: TurnwiseRules

var fight: TurnwiseFight

var _combatants: Array[Combatant] = []

@onready var _turn_bar: TurnBar = %TurnBar
@onready var _attack_button: Button = %Attack
@onready var _wait_button: Button = %Wait
@onready var _log: RichTextLabel = %Log
@onready var _monster_timer: Timer = %MonsterTimer


func _ready() -> void:
	_attack_button.pressed.connect(attack)
	_wait_button.pressed.connect(_on_wait_pressed)
	_monster_timer.timeout.connect(attack)

	rules.seed = randi()
	fight = TurnwiseFight.create(rules)
	fight.round_started.connect(_on_round_started)
	fight.effect_pulsed.connect(_on_effect_pulsed)
	fight.effect_expired.connect(_on_effect_expired)
	fight.fell.connect(_on_fell)
	fight.fight_over.connect(_on_fight_over)

	_join(Combatant.make("Knight", Combatant.HEROES, 6, 24))
	_join(Combatant.make("Ranger", Combatant.HEROES, 9, 16))
	_join(Combatant.make("Goblin", Combatant.MONSTERS, 7, 9))
	var ogre := Combatant.make("Ogre", Combatant.MONSTERS, 2, 22)
	_join(ogre)
	var poison := {"pulse": Turnwise.MOMENT_START, "saving_throw": Turnwise.SAVING_THROW_AGAINST}
	fight.add_effect(POISON, ogre.id, poison)
	fight.begin()
	_refresh()


## Whoever is up hits the weakest enemy.
func attack() -> void:
	var actor := _actor()
	# Under the d20 preset this opens the turn, and the poison may fell the actor first.
	fight.start_turn(actor.id)
	if fight.may_act(actor.id):
		_hurt(_weakest_enemy(actor), randi_range(2, 6), actor.title)
	if fight.may_act(actor.id):
		fight.end_turn(actor.id)
	_refresh()


func _join(combatant: Combatant) -> void:
	_combatants.append(combatant)
	fight.join(combatant.id, {"team": combatant.team, "speed": combatant.speed})


func _actor() -> Combatant:
	return Combatant.of(fight.up()[0])


func _weakest_enemy(actor: Combatant) -> Combatant:
	var weakest: Combatant = null
	for other: Combatant in _combatants:
		if other.team != actor.team and other.hit_points > 0:
			if weakest == null or other.hit_points < weakest.hit_points:
				weakest = other
	return weakest


func _hurt(victim: Combatant, damage: int, cause: String) -> void:
	victim.hit_points -= damage
	_say("%s deals %d to %s." % [cause, damage, victim.title])
	if victim.hit_points <= 0 and fight.may_fall(victim.id):
		fight.fall(victim.id)


func _refresh() -> void:
	_turn_bar.show_fight(fight)
	_attack_button.disabled = true
	_wait_button.disabled = true
	_wait_button.tooltip_text = ""
	if fight.phase() == Turnwise.PHASE_OVER:
		return
	if _actor().team == Combatant.MONSTERS:
		_monster_timer.start()
		return
	_attack_button.disabled = false
	if fight.may_wait(_actor().id):
		_wait_button.disabled = false
	else:
		_wait_button.tooltip_text = Turnwise.status_message(fight.why_not())


func _say(line: String) -> void:
	_log.add_text(line + "\n")


func _on_wait_pressed() -> void:
	_say("%s waits." % _actor().title)
	fight.wait(_actor().id)
	_refresh()


func _on_round_started(number: int) -> void:
	_say("Round %d" % number)
	if number == 2 and fight.phase() != Turnwise.PHASE_OVER:
		_say("A wolf joins the fight.")
		_join(Combatant.make("Wolf", Combatant.MONSTERS, 5, 7))


func _on_effect_pulsed(_tag: int, bearer: int) -> void:
	_hurt(Combatant.of(bearer), 3, "Poison")


func _on_effect_expired(_tag: int, bearer: int, _reason: int) -> void:
	_say("%s shakes off the poison." % Combatant.of(bearer).title)


func _on_fell(fighter: int) -> void:
	_say("%s falls." % Combatant.of(fighter).title)


func _on_fight_over(winner: int, _reason: int) -> void:
	if winner == Turnwise.NO_TEAM:
		_say("It is a draw.")
	else:
		_say("The heroes win." if winner == Combatant.HEROES else "The monsters win.")
