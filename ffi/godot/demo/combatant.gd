class_name Combatant
extends RefCounted
## What the game knows about a fighter. Turnwise knows only its id, team and speed.

const HEROES := 0
const MONSTERS := 1

var id: int
var title: String
var team: int
var speed: int
var hit_points: int


static func make(new_title: String, new_team: int, new_speed: int, health: int) -> Combatant:
	var made := Combatant.new()
	made.id = made.get_instance_id()
	made.title = new_title
	made.team = new_team
	made.speed = new_speed
	made.hit_points = health
	return made


## The combatant behind a fighter id. Something else must be keeping it alive.
static func of(fighter: int) -> Combatant:
	return instance_from_id(fighter) as Combatant
