import Proofs.Runs
import Proofs.Table.Ring

/-!
# Properties of the company: who is in the fight, on which side, and with what score

Turns, effects and time mean nothing to such a property, so play keeps it if a few chores do.
-/

namespace Turnwise
open Fight

/-- The work at the table that play does of itself. -/
inductive Fight.Chore (f : Fight) : AtTable Unit → Prop
  | haste {p speed} : p ∈ f.table.ranking → f.Chore (adjust p (f.hasted p speed))
  | note {p gone passed} : p ∈ f.table.ranking → f.Chore (amend { p with gone, passed })
  | noteHolders {holding} : f.Chore (noteHolders holding)
  | noteApart {isApart} : f.Chore (noteApart isApart)
  | scoreRound {player} : f.Chore (scoreRound player)

theorem Fight.ranked {f : Fight} {id p} (h : f.party? id = some p) :
    p ∈ f.table.ranking ∧ id ∈ p.members :=
  ⟨List.mem_of_find?_eq_some h, by simpa using List.find?_some h⟩

class Tabled (P : Fight → Prop) : Prop where
  set {f : Fight} {stage round later paused effects agenda past nextTurn reached called picking
    lastTeam time chance} : P f → P { f with
      stage, round, later, paused, effects, agenda, past, nextTurn, reached, called, picking
      lastTeam, time, chance }
  emit {f : Fight} {kind} : P f → P (f.emit kind)
  strictness {f : Fight} {strictness} : P f → P { f with rules := { f.rules with strictness } }
  roster {f : Fight} {edit : Fighter → Fighter} : (∀ x, (edit x).id = x.id) →
    (∀ x, (edit x).team = x.team) → P f → P { f with roster := f.roster.map edit }
  chore {f : Fight} {work} : f.Chore work → P f → P (f.atTable work)
  freeSlot {f : Fight} {id} : P f → P (f.freeSlot id)
  ring {f : Fight} {ring : Ring} : ring.seats = f.ring.seats → P f → P { f with ring }
  mendRing {f : Fight} : P f → P f.mendRing
  newRing {f : Fight} : P f → P { f with ring := f.newRing }

namespace Tabled

attribute [keeps] set emit strictness freeSlot mendRing newRing

variable {P : Fight → Prop} [Tabled P] {f g : Fight} {c : Command}

@[keeps] theorem edit {id} {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (team : ∀ x, (edit x).team = x.team) (h : P f) : P (f.edit id edit) :=
  roster (fun x => by split <;> simp only [same]) (fun x => by split <;> simp only [team]) h

@[keeps] theorem replace {id now first} (h : P f) : P (f.replace id now first) := by keeps

@[keeps] theorem applyHaste {e} (h : P f) : P (f.applyHaste e) :=
  Keeps.given h fun _ found h =>
    replace (chore (.haste (ranked (Option.filter_eq_some_iff.1 found).1).1) h)

@[keeps] theorem expire {reason ends} (h : P f) : P (f.expire reason ends) := by keeps
@[keeps] theorem startMoment {id} (h : P f) : P (f.startMoment id) := by keeps
@[keeps] theorem endMoment {id} (h : P f) : P (f.endMoment id) := by keeps
@[keeps] theorem drop {id test} (h : P f) : P (f.drop id test) := by keeps
@[keeps] theorem queue {id} (h : P f) : P (f.queue id) := by keeps
@[keeps] theorem seat {p id nth} (h : P f) : P (f.seat p id nth) := by keeps
@[keeps] theorem activate {t} (h : P f) : P (f.activate t) := by keeps
@[keeps] theorem close {t reason} (h : P f) : P (f.close t reason) := by keeps
@[keeps] theorem putOff {t behind holding} (h : P f) : P (f.putOff t behind holding) := by keeps
@[keeps] theorem carryOn (h : P f) : P f.carryOn := by keeps
@[keeps] theorem callUp (h : P f) : P f.callUp := by keeps
@[keeps] theorem boundary {boundary} (h : P f) : P (f.boundary boundary) := by keeps
@[keeps] theorem conclude {outcome} (h : P f) : P (f.conclude outcome) := by keeps

@[keeps] theorem useGo (h : P f) : P f.useGo :=
  ring (by simp only [Ring.seats, List.append_assoc, List.take_append_drop]) h

@[keeps] theorem turnRing (h : P f) : P f.turnRing :=
  let ⟨_, e, seats, _⟩ := f.turnRing_eq
  e ▸ ring seats h

@[keeps] theorem choose (h : P f) : P f.choose := by keeps

@[keeps] theorem fill {ticks} (h : P f) : P (f.fill ticks) := by
  refine Keeps.each (set (f := { f with roster := _ }) (roster ?_ ?_ h)) fun _ _ _ => queue <;>
    exact fun _ => by split <;> rfl

@[keeps] theorem fillRound (h : P f) : P f.fillRound :=
  Keeps.each (chore .noteApart (Keeps.when (chore .noteHolders h) fun _ => chore .scoreRound))
    fun _ _ _ => set

@[keeps] theorem turnOver (h : P f) : P f.turnOver := by
  have freed : P (f.each (f.roster.filter (·.life = .left)) (·.freeSlot ·.id)) := by keeps
  unfold Fight.turnOver
  generalize f.each _ _ = g at freed
  exact set (f := { g with roster := _ }) (roster (fun _ => by rfl) (fun _ => by rfl) freed)

@[keeps] theorem startRound (h : P f) : P f.startRound := by rw [startRound_eq]; keeps
@[keeps] theorem moveOn (h : P f) : P f.moveOn := by keeps

@[keeps] theorem leave {id} (h : P f) : P (f.leave id) := by
  have note {g : Fight} {p} (found : g.party? id = some p) :
      P g → P (g.atTable (amend { p with gone := id :: p.gone })) := chore (.note (ranked found).1)
  unfold Fight.leave
  exact Keeps.ite (fun _ => by keeps) fun _ => Keeps.given (by keeps) fun _ => note

@[keeps] theorem makeRoom {id} (h : P f) : P (f.makeRoom id) := by keeps

theorem picked {id} (e : f.picked? id = some g) (h : P f) : P g := by
  obtain ⟨side, -, e⟩ := Option.bind_eq_some_iff.1 e
  obtain ⟨go, -, ⟨⟩⟩ := Option.bind_eq_some_iff.1 e
  keeps

@[keeps] theorem pickFor (h : P f) : P (f.pickFor c) := by
  unfold Fight.pickFor
  cases found : c.actor?.bind f.picked? with
  | none => exact h
  | some g =>
    obtain ⟨id, -, e⟩ := Option.bind_eq_some_iff.1 found
    exact callUp (picked e h)

end Tabled

/-- The part of `join` that puts a newcomer on the table, the roster and the ring. -/
def Fight.enter (f : Fight) (n : Newcomer) : Fight :=
  let f := f.atTable (((f.groupParty? n.group).map (enlist · n)).getD (found n))
  { f with roster := f.roster ++ [f.newFighter n] }.mendRing

/-- Whether a command brings work of its own to the table. -/
def Command.usesTable : Command → Bool
  | .join _ | .team .. | .speed .. | .roll .. | .score .. | .move .. => true
  | _ => false

namespace Tabled

variable {P : Fight → Prop} [Tabled P] {f g : Fight} {c : Command}

theorem perform (other : c.usesTable = false) (h : P f) : P (f.perform c) := by
  cases c <;> first | exact Bool.noConfusion other | keeps

theorem join {n : Newcomer} (h : P ((f.makeRoom n.id).enter n)) : P (f.join n) := by
  have admit {g : Fight} {p} (found : g.party? n.id = some p) (h : P g) : P (g.admit n p) := by
    have noted (passed) := chore (.note (gone := p.gone) (passed := passed) (ranked found).1) h
    keeps
  unfold Fight.join
  refine Keeps.given h fun p found h => Keeps.each (emit (admit found h)) fun _ _ _ _ => by keeps

theorem rescore {id now work} (h : P f)
    (done : ∀ p, f.party? id = some p → P (f.atTable (work p))) :
    P (f.rescore id now work) := Keeps.given h fun p found _ => replace (done p found)

theorem regauge {id sets} {edit : Party → AtTable Party} (h : P f)
    (done : ∀ p, f.party? id = some p → P (f.atTable do amend (← edit p))) :
    P (f.regauge id sets edit) := Keeps.given h fun p found _ => by
  have done := done p found
  keeps

theorem settle (h : P ((f.pickFor c).perform c)) : P (f.settle c) := by keeps

theorem carryOut (done : f.carryOut c = some g) (h : P ((f.pickFor c).perform c)) : P g :=
  Keeps.afterSettling done (settle h) fun _ _ => moveOn

end Tabled

end Turnwise
