import Spec.Scoring

/-! # Reasoning about work at the table -/

namespace Turnwise

/-- The work takes a table with `pre` to one with `post`, and its result passes a test. -/
structure Does {α} (pre : Table → Prop) (work : AtTable α) (post : Table → Prop)
    (result : α → Prop := fun _ => True) : Prop where
  run (job : Job) : pre job.table → post (work.run job).2.table ∧ result (work.run job).1

namespace Does

variable {α β : Type} {pre mid post : Table → Prop} {Q : α → Prop} {R : β → Prop}
  {work : AtTable α} {next : α → AtTable β}

theorem pure {a : α} (h : Q a) : Does pre (pure a) pre Q := ⟨fun _ before => ⟨before, h⟩⟩

theorem andThen (first : Does pre work mid Q) (rest : ∀ a, Q a → Does mid (next a) post R) :
    Does pre (work >>= next) post R :=
  ⟨fun job h => (rest _ (first.run job h).2).run _ (first.run job h).1⟩

/-- The first part leaves things as they were. -/
theorem bind (first : Does pre work pre) (rest : ∀ a, Does pre (next a) post R) :
    Does pre (work >>= next) post R := first.andThen fun a _ => rest a

theorem ite {c : Prop} [Decidable c] {a b : AtTable α} (yes : Does pre a post Q)
    (no : Does pre b post Q) : Does pre (if c then a else b) post Q := by split <;> assumption

theorem change {edit : Table → Table} (h : ∀ t, pre t → post (edit t)) :
    Does pre (change edit) post := ⟨fun _ before => ⟨h _ before, trivial⟩⟩

theorem look : Does pre look pre pre := ⟨fun _ h => ⟨h, h⟩⟩

theorem weaken (h : Does pre work mid Q) (weaker : ∀ t, mid t → post t) : Does pre work post Q :=
  ⟨fun job before => (h.run job before).imp_left (weaker _)⟩

/-- A loop, with what holds when so many items remain. -/
theorem loop {left : List α → Table → Prop} {act : α → PUnit → AtTable (ForInStep PUnit)}
    (each : ∀ a rest, Does (left (a :: rest)) (act a ⟨⟩) (left rest) (· = .yield ⟨⟩))
    (items : List α) : Does (left items) (forIn items ⟨⟩ act) (left []) := by
  induction items with
  | nil => exact pure trivial
  | cons a rest ih => rw [List.forIn_cons]; exact (each a rest).andThen fun _ e => e ▸ ih

theorem forIn {items : List α} {start : β} {act : α → β → AtTable (ForInStep β)}
    (each : ∀ a b, Does pre (act a b) pre) : Does pre (forIn items start act) pre := by
  induction items generalizing start with
  | nil => exact pure trivial
  | cons a _ ih =>
    rw [List.forIn_cons]; exact bind (each ..) fun | .done _ => pure trivial | .yield _ => ih

theorem draw {n} : Does pre (draw n) pre := ite (pure trivial) ⟨fun _ h => ⟨h, trivial⟩⟩

theorem announce {p} : Does pre (announce p) pre := by
  refine bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => ?_
  induction p.members.removeAll p.gone with
  | nil => exact pure trivial
  | cons _ _ ih => exact bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => ih

end Does

/-- Takes a `do` block apart, given what is known of the functions that it calls. -/
macro "does" name:ident "[" known:term,* "]" : tactic => `(tactic| (
  unfold $name
  try dsimp only
  repeat' first
    | with_reducible first
      | intro _ $[| apply $known]*
      | apply Does.bind | apply Does.pure | apply Does.ite | apply Does.forIn
    | trivial
    | split
    | exact ⟨fun _ h => ⟨h, trivial⟩⟩))

end Turnwise
