import Spec.Agenda
import Spec.Scoring

/-! # The state of a fight, and what it means for a turn to be owed -/

namespace Turnwise

inductive Life | living | fellThisRound | fellEarlier | left deriving DecidableEq

structure Fighter where
  id : FighterId
  team : Option TeamId
  group : Option GroupId
  life : Life := .living
  down : Bool := false
  /-- The round that it sits out (5.7). -/
  surprisedIn : Option Nat := none
  /-- Whether it has a hold, for this round or the next. -/
  holding : Bool := false
  turns : Nat := 1
  step : Option Points := none
  /-- The most places that it has had in this round (15.1). -/
  laid : Nat := 0
  /-- Its gauge, in millionths. -/
  level : Int := 0
  /-- Of two gauges, the one with the lower number has been filling for longer (19.3). -/
  since : Nat := 0
  /-- Whether it has been living since the round started (19.6). -/
  awaited : Bool := false

def Fighter.living (x : Fighter) : Bool := x.life = .living
def Fighter.fallen (x : Fighter) : Bool := x.life = .fellThisRound || x.life = .fellEarlier

inductive Stage
  | before
  | inRound
  /-- A round has ended, and the next has yet to start. -/
  | betweenRounds
  | over (outcome : Outcome)
  deriving DecidableEq

/-- The ring of sides (18.1), in which those with no team are one side. -/
structure Ring where
  /-- The sides that this lap has passed, and those that it has not. -/
  behind : List (Option TeamId) := []
  ahead : List (Option TeamId) := []
  /-- How many goes the first side ahead has left in a row, or 0 if that is not decided yet. -/
  goes : Nat := 0
  /-- The fewest turns that a team had left as the lap began. -/
  fewest : Option Nat := none
  lastGo : Option (Option TeamId) := none

structure Fight where
  rules : Rules
  stage : Stage := .before
  round : Nat := 0
  /-- Whether the round is past its opening turn (part 1). -/
  later : Bool := false
  paused : Option Boundary := none
  /-- In joining order. -/
  roster : List Fighter := []
  table : Table
  /-- Oldest first. -/
  effects : List Effect := []
  agenda : Agenda := []
  /-- The turns that have left the agenda in this round. -/
  past : List Turn := []
  nextTurn : TurnId := 0
  /-- The measure of the last place with one that play has reached in this round (14.2). -/
  reached : Option Measure := none
  /-- The turns that the host has been told are up. -/
  called : List TurnId := []
  /-- The side that the host has been told to pick from (18.2). -/
  picking : Option (Option TeamId) := none
  ring : Ring := {}
  /-- The team of whoever last ended or put off a whole turn (17.3). -/
  lastTeam : Option TeamId := none
  /-- In thousandths. -/
  time : Nat := 0
  /-- The answers and the questions of the command in hand. -/
  chance : Chance := {}
  /-- What the command in hand has reported, the latest first. -/
  log : List Event := []

namespace Fight

def new (rules : Rules) : Fight := { rules, table := { pile := rules.deck } }

def emit (f : Fight) (kind : EventKind) : Fight := { f with log := ⟨f.round, kind⟩ :: f.log }

def tell (f : Fight) (t : Turn) (event : TurnEvent) : Fight := f.emit (.turn t.owner t.kind event)

def atTable (f : Fight) (work : AtTable Unit) : Fight :=
  let job := (work.run ⟨f.rules, f.round, f.table, f.chance, []⟩).2
  let log := job.events.reverse.map (⟨f.round, .score ·⟩) ++ f.log
  { f with table := job.table, chance := job.chance, log }

/-- Does something for each item of a list, in order. -/
@[inline] def each {α : Type} (f : Fight) (items : List α) (act : Fight → α → Fight) : Fight :=
  items.foldl act f

/-- Does something with an item, if there is one. -/
@[inline] def given {α : Type} (f : Fight) (item : Option α) (act : Fight → α → Fight) : Fight :=
  match item with
  | some item => act f item
  | none => f

@[inline] def when (f : Fight) (condition : Bool) (act : Fight → Fight) : Fight :=
  if condition then act f else f

def running (f : Fight) : Bool := f.stage = .inRound || f.stage = .betweenRounds
def underGauge (f : Fight) : Bool := f.rules.schedule = .gauge

def fighter? (f : Fight) (id : FighterId) : Option Fighter := f.roster.find? (·.id = id)
def party? (f : Fight) (id : FighterId) : Option Party := f.table.partyOf? id
def teamOf (f : Fight) (id : FighterId) : Option TeamId := (f.fighter? id).bind (·.team)

/-- Whether a fighter is on the roster, and passes a test. -/
@[inline] def is (f : Fight) (id : FighterId) (test : Fighter → Bool) : Bool :=
  (f.fighter? id).any test

def edit (f : Fight) (id : FighterId) (edit : Fighter → Fighter) : Fight :=
  { f with roster := f.roster.map fun x => if x.id = id then edit x else x }

def isSurprised (f : Fight) (x : Fighter) : Bool := x.surprisedIn.any (f.round ≤ ·)

/-- Whether a turn on the agenda is *owed*: its owner is living, and does not sit it out. -/
def owes (f : Fight) (t : Turn) : Bool :=
  f.is t.owner fun x => x.living && !(t.kind = .ordinary && f.isSurprised x)

def turnsOf (f : Fight) (id : FighterId) : List Turn :=
  f.agenda.flatMap (·.turns.filter (·.owner = id))

/--
Whether an effect would cost its bearer this turn, if play reached it now (15.7). Nothing would
open there if the bearer has a paused turn, as that one would carry on in its stead (15.3).
-/
def skips (f : Fight) (t : Turn) : Bool :=
  t.isWhole && t.progress ≠ .active && f.effects.any fun e =>
    let endsAsItOpens := !t.isOpen && e.until = some (.startOf t.owner) && e.count = 1 &&
      (f.turnsOf t.owner).all (·.progress ≠ .paused)
    e.skips && e.bearer = t.owner && !endsAsItOpens

def canAct (f : Fight) (t : Turn) : Bool := f.owes t && !f.skips t

/-- The turns that can be taken at the head of the agenda. -/
def atHead (f : Fight) : List Turn := (Agenda.turns (f.agenda.take 1)).filter f.canAct

/-- A fighter's turns of this round, be they to come or past. -/
def allTurnsOf (f : Fight) (id : FighterId) : List Turn :=
  f.turnsOf id ++ f.past.filter (·.owner = id)

def openTurn? (f : Fight) (id : FighterId) : Option Turn :=
  (f.turnsOf id).find? fun t => t.isWhole && t.isOpen

/-- The turn that a command means when it names a fighter (15.3). -/
def turnOf? (f : Fight) (id : FighterId) : Option Turn :=
  let quiet := f.agenda.head?.bind (·.turns.find? fun t => t.owner = id && !t.isWhole)
  quiet.filter (fun _ => f.paused.isNone) <|> f.openTurn? id <|> (f.turnsOf id).find? f.owes

/-- Makes a turn, at a new place. -/
def owe (f : Fight) (t : Turn) (index : Nat) (measure : Measure) (role : Role := .extra) : Fight :=
  let place := { measure, role, turns := [{ t with id := f.nextTurn }] }
  { f with agenda := f.agenda.insert index place, nextTurn := f.nextTurn + 1 }

/-- Takes a turn off the agenda. Under rounds, a first turn's place waits for play to pass it. -/
def retire (f : Fight) (t : Turn) (progress : Progress) : Fight :=
  { f with
    agenda := f.agenda.vacate t.id (stays := t.isFirst && !f.underGauge)
    past := { t with progress } :: f.past }

/-- Drops those of a fighter's unopened turns that pass a test, with no moments. -/
def drop (f : Fight) (id : FighterId) (test : Turn → Bool) : Fight :=
  f.each ((f.turnsOf id).filter fun t => !t.isOpen && test t) (·.retire · .dropped)

end Fight

end Turnwise
