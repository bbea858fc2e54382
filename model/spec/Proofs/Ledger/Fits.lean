import Proofs.Ledger.Book

/-! # What a sound book says of each turn, each slot and each two turns -/

namespace Turnwise

theorem Turn.isOpen_iff {t : Turn} : t.isOpen ↔ t.progress = .active ∨ t.progress = .paused := by
  simp [Turn.isOpen]

theorem Turn.closed_of_unopened {t : Turn} (h : t.progress = .unopened) : t.isOpen = false := by
  simp [Turn.isOpen, h]

theorem Book.lives_iff {b : Book} {id} : b.lives id ↔ ∃ x, b.slot id = some x ∧
    x.life = .living := by
  simp [Book.lives, Option.any_eq_true]

theorem Book.lives_of_owes {b : Book} {t} (h : b.owes t) : b.lives t.owner := by
  simp only [Book.owes, Option.any_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
  exact h.elim fun x h => lives_iff.2 ⟨x, h.1, h.2.1⟩

/-- What `Sound` says of one turn. -/
def Book.Fits (b : Book) (t : Turn) : Prop :=
  (t.isOpen ∨ t.progress = .unopened) ∧ ∃ x, b.slot t.owner = some x ∧
    (x.life = .living ∨ t.owner ∈ b.dying ∧ t.isOpen ∨
      ¬b.gauge ∧ t.kind = .ordinary ∧ t.isOpen = false) ∧
    (b.gauge → t.kind = .ordinary → t.isOpen = false → b.full ≤ x.level) ∧
    (t.isOpen → t.kind = .ordinary → x.surprisedIn.any (b.round ≤ ·) = false)

/-- What `Sound` says of one slot. -/
def Book.Holds (b : Book) (id : FighterId) (x : Slot) : Prop :=
  (id ∈ b.dying → x.life ≠ .living) ∧ 1 ≤ x.turns ∧ (b.stage = .inRound → 1 ≤ x.laid)

/-- What `Sound` says of two turns. -/
def Book.Apart (gauge : Prop) (t u : Turn) : Prop :=
  t.owner = u.owner → ¬(t.isWhole ∧ t.isOpen ∧ u.isWhole ∧ u.isOpen) ∧
    ¬(gauge ∧ t.kind = .ordinary ∧ u.kind = .ordinary)

theorem countP_le_one {α} {l : List α} {p : α → Bool} :
    l.countP p ≤ 1 ↔ l.Pairwise fun a b => ¬(p a ∧ p b) := by
  induction l with
  | nil => simp
  | cons a l ih =>
    rw [List.pairwise_cons, ← ih, List.countP_cons]
    cases p a
    · simp
    · have := List.countP_eq_zero (l := l) (p := p)
      grind

theorem Book.sound_iff {b : Book} : b.Sound ↔
    (∀ t ∈ b.turns, b.Fits t) ∧ b.turns.Pairwise (Apart b.gauge) ∧
    (∀ id x, b.slot id = some x → b.Holds id x) ∧
    (b.stage = .before ∨ b.stage = .betweenRounds ∧ ¬b.gauge → b.turns = []) := by
  constructor
  · refine fun h =>
      ⟨fun t ht => ⟨h.progress t ht, ?_⟩, ?_, fun id x hx => ⟨?_, h.slots id x hx⟩, h.idle⟩
    · obtain ⟨x, hx⟩ := Option.isSome_iff_exists.1 (h.listed t ht)
      exact ⟨x, hx, by simpa [lives, hx] using h.living t ht, fun g k o => h.full g t ht k o x hx,
        fun o k => h.awake t ht o k x hx⟩
    · refine List.pairwise_iff_forall_sublist.2 fun {t u} sub same => ⟨?_, fun ⟨g, _⟩ => ?_⟩
      · have := List.pairwise_iff_forall_sublist.1 (countP_le_one.1 (h.oneOpen u.owner)) sub
        grind
      · have := List.pairwise_iff_forall_sublist.1 (countP_le_one.1 (h.oneEarned g u.owner)) sub
        grind
    · simpa [lives, hx] using h.dead id
  · rintro ⟨fits, apart, slots, idle⟩
    refine ⟨fun t ht => (fits t ht).1, ?_, ?_, ?_, ?_, fun _ => countP_le_one.2 (apart.imp ?_),
      fun _ _ => countP_le_one.2 (apart.imp ?_), ?_, idle, fun id x hx => (slots id x hx).2⟩
    all_goals grind [Fits, Holds, Apart, lives_iff, Slot.isSurprised]

end Turnwise
