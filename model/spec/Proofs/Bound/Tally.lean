import Proofs.Ledger.Sound

/-! # Counting the turns of a round -/

namespace Turnwise
open List

def Turn.hasOpened (t : Turn) : Bool := t.isOpen || t.progress = .ended

namespace Book

/-- The turns that have opened in this round, for those who pass a test. -/
def opened (b : Book) (who : FighterId → Bool) : Nat :=
  (b.turns ++ b.past).countP fun t => who t.owner && t.hasOpened

def granted (b : Book) (id : FighterId) : Nat :=
  (b.turns ++ b.past).countP fun t => t.owner = id && t.kind ≠ .ordinary

/-- A fighter's ordinary turns that have opened in this round, or still may. -/
def ordinary (b : Book) (id : FighterId) : Nat :=
  (b.turns ++ b.past.filter (·.hasOpened)).countP fun t => t.owner = id && t.kind = .ordinary

variable {b next : Book} {id : FighterId}

theorem opened_own_le : b.opened (· = id) ≤ b.granted id + b.ordinary id := by
  have split (l : List Turn) (test : Turn → Bool) (all : ∀ t, t.hasOpened → test t) :
      l.countP (fun t => t.owner = id && t.hasOpened) ≤
        l.countP (fun t => t.owner = id && t.kind ≠ .ordinary) +
        (l.filter test).countP fun t => t.owner = id && t.kind = .ordinary := by
    rw [countP_filter]
    induction l with
    | nil => exact Nat.le_refl _
    | cons t l ih => have := all t; simp only [countP_cons]; grind
  have turns := split b.turns (fun _ => true) fun _ _ => rfl
  have past := split b.past (·.hasOpened) fun _ h => h
  rw [filter_eq_self.2 fun _ _ => rfl] at turns
  simp only [opened, granted, ordinary, countP_append]
  omega

/-- If only some fighters have had turns, and each so many at most, that limits them all. -/
theorem opened_le {each : Nat} (ids : List FighterId) (own : ∀ id, b.opened (· = id) ≤ each)
    (others : ∀ id ∉ ids, b.opened (· = id) = 0) :
    b.opened (fun _ => true) ≤ ids.length * each := by
  have some : b.opened (fun _ => true) ≤ b.opened (· ∈ ids) := countP_mono_left fun t ht opened =>
    Bool.and_eq_true_iff.2 ⟨decide_eq_true (Decidable.byContradiction fun absent =>
      countP_eq_zero.1 (others _ absent) t ht (by simpa using opened)), opened⟩
  refine Nat.le_trans some ?_
  clear some others
  induction ids with
  | nil => simp [opened]
  | cons id ids ih =>
    have split : b.opened (· ∈ id :: ids) ≤ b.opened (· ∈ ids) + b.opened (· = id) := by
      unfold opened
      induction b.turns ++ b.past with
      | nil => exact Nat.le_refl _
      | cons t l ih => simp only [countP_cons]; grind
    rw [length_cons, Nat.succ_mul]
    exact Nat.le_trans split (Nat.add_le_add ih (own id))

theorem ordinary_eq_zero (absent : ∀ t ∈ b.turns, t.owner ≠ id) (none : b.opened (· = id) = 0) :
    b.ordinary id = 0 := by
  simp only [opened, ordinary, countP_eq_zero, mem_append, mem_filter] at none ⊢
  grind

/-- No turn has been made or opened, though some may have gone. -/
structure Spends (b next : Book) : Prop where
  opened : ∀ who, next.opened who = b.opened who
  granted : ∀ id, next.granted id = b.granted id
  ordinary : ∀ id, next.ordinary id ≤ b.ordinary id
  empty : b.turns = [] → next.turns = [] ∧ next.past = b.past

namespace Spends

theorem perm {turns} (perm : turns ~ b.turns) : Spends b { b with turns } :=
  ⟨fun _ => (perm.append_right _).countP_eq _, fun _ => (perm.append_right _).countP_eq _,
    fun _ => Nat.le_of_eq ((perm.append_right _).countP_eq _), fun e => ⟨(e ▸ perm).eq_nil, rfl⟩⟩

theorem amend {t u : Turn} {rest} (e : b.turns = t :: rest) (owner : u.owner = t.owner)
    (kind : u.kind = t.kind) (same : u.hasOpened = t.hasOpened) :
    Spends b { b with turns := u :: rest } := by
  constructor <;> simp [Book.opened, Book.granted, Book.ordinary, countP_cons, *]

theorem retire {t u : Turn} {rest} (e : b.turns = t :: rest) (owner : u.owner = t.owner)
    (kind : u.kind = t.kind) (same : u.hasOpened = t.hasOpened) :
    Spends b { b with turns := rest, past := u :: b.past } := by
  constructor <;> cases opened : t.hasOpened <;>
    simp +arith [Book.opened, Book.granted, Book.ordinary, countP_cons, *]

theorem drop {test : Turn → Bool} (sound : b.Sound)
    (closed : ∀ t ∈ b.turns, test t → t.isOpen = false) : Spends b (b.drop test) := by
  have split (p) := countP_eq_countP_filter_add b.turns p test
  have dropped (t : Turn) : Turn.hasOpened { t with progress := .dropped } = false := rfl
  refine ⟨fun who => ?_, fun id => ?_, fun id => ?_, fun e => by simp [e]⟩
  · have none : (b.turns.filter test).countP (fun t => who t.owner && t.hasOpened) = 0 :=
      countP_eq_zero.2 fun t ht => by
        have ⟨ht, passes⟩ := mem_filter.1 ht
        have unopened := (sound.progress t ht).resolve_left (by simp [closed t ht passes])
        simp [Turn.hasOpened, Turn.isOpen, unopened]
    simp [Book.opened, split, none, Function.comp_def, dropped]
  · simp +arith [Book.granted, split, Function.comp_def]
  · simp [Book.ordinary, split, countP_filter (q := Turn.hasOpened), Function.comp_def, dropped]

theorem dropOf {test : Turn → Bool} (sound : b.Sound) : Spends b (b.dropOf id test) :=
  drop sound fun _ _ passes => by simp_all

end Spends

/-- New ordinary turns count as nothing else. -/
theorem count_new {new : List Turn} (fresh : ∀ t ∈ new, t.IsNew) :
    let next := { b with turns := new ++ b.turns }
    (∀ who, next.opened who = b.opened who) ∧ (∀ id, next.granted id = b.granted id) ∧
      ∀ id, next.ordinary id ≤ new.countP (·.owner = id) + b.ordinary id := by
  simp only [opened, granted, ordinary, append_assoc, countP_append (l₁ := new),
    Nat.add_eq_right, Nat.add_le_add_iff_right, countP_eq_zero]
  exact ⟨fun _ t ht => by simp [Turn.hasOpened, Turn.isOpen, (fresh t ht).2.1],
    fun _ t ht => by simp [(fresh t ht).1],
    fun _ => countP_mono_left fun _ _ h => (Bool.and_eq_true_iff.1 h).1⟩

theorem Seats.count {new low high} (h : Seats new id low high) (i) :
    new.countP (·.owner = i) ≤ if i = id then high - low else 0 := by
  split
  · exact Nat.le_trans countP_le_length (by simpa using h.2.length_le)
  · exact Nat.le_of_eq (countP_eq_zero.2 fun t ht => by simpa [(h.1 t ht).2] using Ne.symm ‹_›)

end Book

end Turnwise
