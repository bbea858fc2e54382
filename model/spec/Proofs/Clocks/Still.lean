import Proofs.Clocks.Clock
import Proofs.Gauge.Step

/-! # The functions that leave the clock alone -/

namespace Turnwise
open Fight

/-- The clock of a fight in the midst of a command. -/
def Fight.face (f : Fight) : Clock := f.clock f.log.reverse

@[simp] theorem Fight.face_emit {f : Fight} {kind} :
    (f.emit kind).face = { f.face with log := f.face.log ++ [kind] } := by
  simp [face, clock, emit]; rfl

/-- The work reports nothing. -/
def Unreported {α} (work : AtTable α) : Prop := ∀ job, (work.run job).2.events = job.events

theorem Unreported.bind {α β} {work : AtTable α} {next : α → AtTable β} (first : Unreported work)
    (rest : ∀ a, Unreported (next a)) : Unreported (work >>= next) :=
  fun job => (rest _ _).trans (first job)

theorem Unreported.adjust {old new} : Unreported (adjust old new) := by
  refine bind (fun _ => rfl) fun _ => iteInduction (fun _ _ => rfl) fun _ => ?_
  refine bind (fun _ => rfl) fun _ => bind (fun _ => rfl) fun _ => bind (fun _ => rfl) fun _ => ?_
  exact iteInduction (fun _ => bind (iteInduction (fun _ _ => rfl) fun _ _ => rfl) fun _ _ => rfl)
    fun _ _ => rfl

/-- A property that reads only the clock. -/
class OfFace (P : Fight → Prop) : Prop where
  same {f g : Fight} : g.face = f.face → P f → P g

def Shows (c : Clock) (f : Fight) : Prop := f.face = c

instance {c} : OfFace (Shows c) := ⟨Eq.trans⟩

namespace OfFace

variable {P : Fight → Prop} [OfFace P] {f : Fight}

@[keeps] theorem set {rules stage round later paused table agenda nextTurn reached called picking
    ring lastTeam time chance} (h : P f) :
    P { f with
      rules, stage, round, later, paused, table, agenda, nextTurn, reached, called, picking, ring,
      lastTeam, time, chance } := same (f := f) rfl h

theorem roster {edit : Fighter → Fighter} (alike :
    ∀ x, ((edit x).id, (edit x).life) = (x.id, x.life))
    (h : P f) : P { f with roster := f.roster.map edit } := by
  simp only [Prod.mk.injEq] at alike
  refine same (f := f) (Clock.ext rfl (funext fun id => ?_) rfl rfl) h
  simp only [face, clock, lifeOf, fighter?_map fun x => (alike x).1, Option.map_map,
    Function.comp_def, alike]

@[keeps] theorem edit {id} {edit : Fighter → Fighter}
    (alike : ∀ x, ((edit x).id, (edit x).life) = (x.id, x.life)) (h : P f) : P (f.edit id edit) :=
  roster (fun x => by split <;> simp only [alike]) h

@[keeps] theorem dropped {t} (h : P f) : P (f.retire t .dropped) := same (f := f) rfl h

theorem unreported {work} (quiet : Unreported work) (h : P f) : P (f.atTable work) := by
  refine same (f := f) (Clock.ext rfl rfl rfl ?_) h
  simp [face, clock, atTable, quiet _]

@[keeps] theorem adjust {old new} (h : P f) : P (f.atTable (adjust old new)) := unreported .adjust h
@[keeps] theorem amend {p} (h : P f) : P (f.atTable (amend p)) := unreported (fun _ => rfl) h

@[keeps] theorem replace {id now first} (h : P f) : P (f.replace id now first) := by keeps
@[keeps] theorem applyHaste {e} (h : P f) : P (f.applyHaste e) := by keeps
@[keeps] theorem drop {id test} (h : P f) : P (f.drop id test) := by keeps
@[keeps] theorem queue {id} (h : P f) : P (f.queue id) := by keeps
@[keeps] theorem seat {p id nth} (h : P f) : P (f.seat p id nth) := by keeps
@[keeps] theorem choose (h : P f) : P f.choose := by keeps
@[keeps] theorem carryOn (h : P f) : P f.carryOn := by keeps
@[keeps] theorem admit {n p} (h : P f) : P (f.admit n p) := by keeps

@[keeps] theorem fill {ticks} (h : P f) : P (f.fill ticks) := by
  refine Keeps.each (same (f := { f with roster := f.roster.map _ }) rfl (roster (fun _ => ?_) h))
    fun _ _ _ => queue
  split <;> rfl

end OfFace

/-- Shows that some changes leave the clock alone. -/
macro "still" : tactic => `(tactic| (show Shows _ _; keeps <;> exact rfl))

end Turnwise
