import Theorems

/-!
# The book of turns

A `Book` is what a fight says about who has which turns, with no order, places, scores or effects.
`Ledger/Step.lean` shows that a command is an `Opening` and then some `Move`s, so a fact about
turns is proved by looking at these alone.
-/

namespace Turnwise

/-- What the book knows of a fighter. -/
structure Slot where
  life : Life
  turns : Nat
  laid : Nat
  surprisedIn : Option Nat
  level : Int

def Fighter.slot (x : Fighter) : Slot := ⟨x.life, x.turns, x.laid, x.surprisedIn, x.level⟩

def Slot.isSurprised (x : Slot) (round : Nat) : Bool := x.surprisedIn.any (round ≤ ·)

/-- The slot as a round starts. -/
def Slot.turnOver (x : Slot) : Slot :=
  { x with life := if x.life = .fellThisRound then .fellEarlier else x.life, laid := x.turns }

/-- The events that the book records. -/
def EventKind.isBooked : EventKind → Bool
  | .roundStarted | .roundEnded | .joined .. | .fell _ | .left _ | .revived _ => true
  | .turn _ _ .cameUp | .turn _ _ .resumed => false
  | .turn .. => true
  | _ => false

structure Book where
  rules : Rules
  stage : Stage
  round : Nat
  time : Nat
  ids : List FighterId
  slot : FighterId → Option Slot
  turns : List Turn
  past : List Turn
  log : List Event
  /-- Those who are falling or leaving, and may still have open turns. -/
  dying : List FighterId

/-- `hand` has the turns of a place that is being passed. It and `dying` are empty at rest. -/
def Fight.book (f : Fight) (hand : List Turn := []) (dying : List FighterId := []) : Book where
  rules := { f.rules with strictness := .strict }
  stage := f.stage
  round := f.round
  time := f.time
  ids := f.roster.map (·.id)
  slot id := (f.fighter? id).map (·.slot)
  turns := hand ++ f.agenda.turns
  past := f.past
  log := f.log.filter (·.kind.isBooked)
  dying := dying

/-- An ordinary turn that has just been made. -/
def Turn.IsNew (t : Turn) : Prop := t.kind = .ordinary ∧ t.progress = .unopened ∧ t.putOff = false

namespace Book

abbrev gauge (b : Book) : Prop := b.rules.schedule = .gauge
abbrev full (b : Book) : Int := 1000 * b.rules.gauge
abbrev running (b : Book) : Prop := b.stage = .inRound ∨ b.stage = .betweenRounds

def lives (b : Book) (id : FighterId) : Bool := (b.slot id).any (·.life = .living)

def owes (b : Book) (t : Turn) : Bool :=
  (b.slot t.owner).any fun x => x.life = .living && !(t.kind = .ordinary && x.isSurprised b.round)

abbrev emit (b : Book) (kind : EventKind) : Book := { b with log := ⟨b.round, kind⟩ :: b.log }

abbrev set (b : Book) (id : FighterId) (x : Option Slot) : Book :=
  { b with slot := fun i => if i = id then x else b.slot i }

/-- A slot, once a turn of its fighter's has been paid for. -/
def paid (b : Book) (t : Turn) (x : Slot) : Slot :=
  { x with level :=
    if b.gauge ∧ t.kind = .ordinary then max (-1000 * maxPoints) (x.level - b.full) else x.level }

/-- Drops the turns that pass a test. -/
abbrev drop (b : Book) (test : Turn → Bool) : Book :=
  { b with
    turns := b.turns.filter (!test ·)
    past := (b.turns.filter test).reverse.map ({ · with progress := .dropped }) ++ b.past }

/-- Drops those of a fighter's unopened turns that pass a test. -/
abbrev dropOf (b : Book) (id : FighterId) (test : Turn → Bool) : Book :=
  b.drop fun t => t.owner = id && (!t.isOpen && test t)

/-- `new` has some of a fighter's turns that are numbered from `low` and below `high`. -/
def Seats (new : List Turn) (id : FighterId) (low high : Nat) : Prop :=
  (∀ t ∈ new, t.IsNew ∧ t.owner = id) ∧ (new.map (·.nth)).Sublist (List.range' low (high - low))

/-- How many ordinary turns a round lays out for a fighter. -/
def places (b : Book) (id : FighterId) : Nat :=
  ((b.slot id).map fun x => if x.isSurprised b.round then 1 else x.turns).getD 0

/-- A round starts, and has yet to be laid out. -/
def nextRound (b : Book) : Book :=
  { b with
    stage := .inRound, round := b.round + 1, past := []
    ids := b.ids.filter fun id => (b.slot id).all (·.life ≠ .left)
    slot := fun id => ((b.slot id).filter (·.life ≠ .left)).map (·.turnOver)
    log := ⟨b.round + 1, .roundStarted⟩ :: b.log }

end Book

/-- What only a command can do, and does first. -/
inductive Opening (b : Book) : Command → Book → Prop
  | plain {c} : ¬c matches .turns .. | .grant .. → Opening b c b
  | grant {id placement} {quiet : Bool} (t : Turn) : b.stage = .inRound → b.lives id →
    t.owner = id →
    t.kind ≠ .ordinary ∧ (t.kind = .quiet ↔ quiet) → t.progress = .unopened → t.putOff = false →
    (b.turns ++ b.past).countP (fun u => u.owner = id && u.kind ≠ .ordinary) < b.rules.maxTurns →
    Opening b (.grant id placement quiet)
      ({ b with turns := t :: b.turns }.emit (.turn id t.kind .granted))
  | turns {id n step} {now : Bool} {x} : ¬b.gauge → b.slot id = some x → 1 ≤ n →
    n ≤ b.rules.maxTurns →
    ¬(now ∧ b.stage = .inRound) →
    Opening b (.turns id n step now) (b.set id (some { x with turns := n }))
  | turnsNow {id n step x} (new) : ¬b.gauge → b.slot id = some x → 1 ≤ n →
    n ≤ b.rules.maxTurns → b.stage = .inRound → Book.Seats new id x.laid n →
    Opening b (.turns id n step true)
      (let b := b.dropOf id fun t => t.kind = .ordinary && n ≤ t.nth
       { b with turns := new ++ b.turns }.set id (some { x with turns := n, laid := max x.laid n }))
  | regauge {c id x} (level : Int) : b.gauge → c.regauges id → b.slot id = some x →
    Opening b c (b.dropOf id (·.kind = .ordinary && level < b.full)
      |>.set id (some { x with level }))

/-- What can happen in the course of command `c`, if only the `stunned` bear effects that skip. -/
inductive Move (c : Command) (stunned : FighterId → Prop) (b : Book) : Book → Prop
  /-- Every way of ordering turns is this move. The others act on the first turn of the list. -/
  | shuffle {turns} : turns.Perm b.turns → Move c stunned b { b with turns }
  /-- A turn is resumed, or marked as away. -/
  | amend {t rest} (progress away) : b.turns = t :: rest →
    progress = t.progress ∨ t.isOpen ∧ progress = .active →
    Move c stunned b { b with turns := { t with progress, away } :: rest }
  | start {t rest x} : b.turns = t :: rest → b.slot t.owner = some x → b.dying = [] →
    t.progress = .unopened → b.owes t →
    (t.isWhole → ∀ u ∈ rest, u.owner = t.owner → u.isWhole → u.isOpen = false) →
    Move c stunned b ({ b with turns := { t with progress := .active } :: rest }
      |>.set t.owner (b.paid t x) |>.emit (.turn t.owner t.kind .started))
  | putOff {t rest} (holding) : b.turns = t :: rest → t.isOpen → t.isWhole ∧ t.putOff = false →
    Move c stunned b ({ b with turns := { t with progress := .paused, putOff := true } :: rest }
      |>.emit (.turn t.owner t.kind (.putOff holding)))
  | close {t rest} (u : Turn) (reason) : b.turns = t :: rest → t.isOpen →
    u.owner = t.owner → u.kind = t.kind → u.progress = .ended →
    Move c stunned b
      ({ b with turns := rest, past := u :: b.past }.emit (.turn t.owner t.kind (.ended reason)))
  | pass {t rest} {x : Slot} : b.turns = t :: rest → b.slot t.owner = some x → b.dying = [] →
    t.progress = .unopened → (b.owes t → t.isWhole ∧ stunned t.owner) →
    Move c stunned b ({ b with
      turns := rest, past := { t with progress := .passedOver } :: b.past
      log := if x.life = Life.living ∨ x.life = Life.fellThisRound
        then ⟨b.round, .turn t.owner t.kind .skipped⟩ :: b.log else b.log }.set t.owner
          (b.paid t x))
  | earn {x} (t : Turn) : b.gauge → b.running → t.IsNew → b.slot t.owner = some x →
    x.life = .living → b.full ≤ x.level → (∀ u ∈ b.turns, u.owner = t.owner → u.kind ≠ .ordinary) →
    b.past.countP (fun u => u.owner = t.owner && u.kind = .ordinary && u.progress ≠ .dropped) <
      b.rules.maxTurns →
    Move c stunned b { b with turns := t :: b.turns }
  /-- A fighter falls, leaves or gives way. -/
  | takeOut {id x} (life : Life) (kind : EventKind) : b.slot id = some x →
    life = .fellThisRound ∧ kind = .fell id ∨ life = .left ∧ kind = .left id →
    (∀ n, c = .join n → x.life = .fellEarlier) →
    Move c stunned b
      ({ b with dying := id :: b.dying }.dropOf id (b.gauge || ·.kind ≠ TurnKind.ordinary)
      |>.set id (some { x with life, level := 0 }) |>.emit kind)
  | remove {id} : id ∈ b.dying → (∀ t ∈ b.turns, t.owner = id → t.isOpen = false) →
    (∃ n, c = .join n) ∨ b.stage = .before →
    Move c stunned b
      (({ b with ids := b.ids.filter (· != id) }.dropOf id fun _ => true).set id none)
  | mourn : (∀ t ∈ b.turns, t.owner ∈ b.dying → t.isOpen = false) →
    Move c stunned b { b with dying := [] }
  | revive {id x} : c = .revive id → b.slot id = some x → b.dying = [] →
    Move c stunned b (b.set id (some { x with life := .living }) |>.emit (.revived id))
  | join {n : Newcomer} (new late) : c = .join n → b.slot n.id = none → b.dying = [] →
    b.ids.length < b.rules.capacity → 1 ≤ n.turns → n.turns ≤ b.rules.maxTurns →
    Book.Seats new n.id 0 n.turns → (b.gauge ∨ b.stage ≠ .inRound → new = []) →
    (b.gauge → n.surprised = false) →
    Move c stunned b ({ b with ids := b.ids ++ [n.id], turns := new ++ b.turns }
      |>.set n.id (some {
        life := .living, turns := n.turns, laid := if b.running then n.turns else 0, level := 0
        surprisedIn :=
          if n.surprised then some (if b.stage = Stage.inRound then b.round else b.round + 1) else
            none })
      |>.emit (.joined n.id late))
  | setLevel {id x} (level) : (∃ cost, c = .endAtCost id cost) ∨ (∃ n, c = .join n ∧ n.id = id) →
    b.slot id = some x →
    (∀ t ∈ b.turns, t.owner = id → t.kind = .ordinary → t.isOpen) →
    Move c stunned b (b.set id (some { x with level }))
  | fill (time : Nat) (gain : FighterId → Nat) : b.gauge → b.turns = [] ∨ (∃ t, c = .elapse t) →
    (time = 0 → ∀ id, gain id = 0) →
    Move c stunned b { b with
      time := b.time + time
      slot := fun id => (b.slot id).map fun x => { x with level := x.level + gain id } }
  | endRound : b.stage = .inRound → b.dying = [] →
    (∀ t ∈ b.turns, b.gauge ∧ t.kind = .ordinary ∧ t.isOpen = false) →
    Move c stunned b ({ b with stage := .betweenRounds }.emit .roundEnded)
  | startRound (new : List Turn) : b.stage = .before ∨ b.stage = .betweenRounds → b.dying = [] →
    (∀ t ∈ new, t.IsNew) → (b.gauge → new = []) →
    (¬b.gauge → ∀ id,
      ((new.filter (·.owner = id)).map (·.nth)).Perm (List.range (b.nextRound.places id))) →
    Move c stunned b { b.nextRound with turns := new ++ b.turns }
  | declare (outcome test) : (∀ t ∈ b.turns, t.isOpen = false) →
    Move c stunned b { b.drop test with stage := .over outcome }

inductive Moves (c : Command) (stunned : FighterId → Prop) (start : Book) : Book → Prop
  | refl : Moves c stunned start start
  | tail {b next} : Moves c stunned start b → Move c stunned b next → Moves c stunned start next

/-- What holds of the book before and after each move. -/
structure Book.Sound (b : Book) : Prop where
  progress : ∀ t ∈ b.turns, t.isOpen ∨ t.progress = .unopened
  listed : ∀ t ∈ b.turns, (b.slot t.owner).isSome
  /-- Those who are not living keep only their places. -/
  living : ∀ t ∈ b.turns,
    b.lives t.owner ∨ t.owner ∈ b.dying ∧ t.isOpen ∨ ¬b.gauge ∧ t.kind = .ordinary ∧
      t.isOpen = false
  awake : ∀ t ∈ b.turns, t.isOpen → t.kind = .ordinary →
    ∀ x, b.slot t.owner = some x → x.isSurprised b.round = false
  dead : ∀ id ∈ b.dying, b.lives id = false
  oneOpen : ∀ id, b.turns.countP (fun t => t.owner = id && t.isWhole && t.isOpen) ≤ 1
  oneEarned : b.gauge → ∀ id, b.turns.countP (fun t => t.owner = id && t.kind = .ordinary) ≤ 1
  full : b.gauge → ∀ t ∈ b.turns, t.kind = .ordinary → t.isOpen = false →
    ∀ x, b.slot t.owner = some x → b.full ≤ x.level
  idle : b.stage = .before ∨ b.stage = .betweenRounds ∧ ¬b.gauge → b.turns = []
  slots : ∀ id x, b.slot id = some x → 1 ≤ x.turns ∧ (b.stage = .inRound → 1 ≤ x.laid)

end Turnwise
