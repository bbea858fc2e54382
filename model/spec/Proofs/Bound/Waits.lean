import Proofs.Ledger.Sound

/-! # Each turn is put off once at most -/

namespace Turnwise
open List

/-- Whether a fighter has waited since it last started a whole turn. The latest event is first. -/
def hasWaited (id : FighterId) : List Event → Bool
  | [] => false
  | e :: log => e.putsOff id || !e.startsWhole id && hasWaited id log

def WaitsOnce (id : FighterId) : List Event → Prop
  | [] => True
  | e :: log => (e.putsOff id → hasWaited id log = false) ∧ WaitsOnce id log

theorem putOffOnce_of_booked {history : List Event}
    (once : ∀ id, WaitsOnce id (history.reverse.filter (·.kind.isBooked))) :
    PutOffOnce history := by
  rintro id first between second ⟨earlier, later, rfl⟩ waited again
  have booked {e : Event} (h : e.putsOff id) : e.kind.isBooked := by
    unfold Event.putsOff at h; split at h <;> simp_all [EventKind.isBooked]
  have tail (l log : List Event) (h : WaitsOnce id (l ++ log)) : WaitsOnce id log := by
    induction l with
    | nil => exact h
    | cons _ _ ih => exact ih h.2
  have still (l log : List Event) (h : hasWaited id (l ++ first :: log) = false) :
      l.any (·.startsWhole id) := by
    induction l with
    | nil => simp [hasWaited, waited] at h
    | cons e l ih => cases starts : e.startsWhole id <;> simp_all [hasWaited]
  have once := once id
  simp only [reverse_append, reverse_cons, filter_append, filter_cons, booked waited, booked again,
    if_true, nil_append, append_assoc, cons_append] at once
  obtain ⟨e, he, starts⟩ := any_eq_true.1 (still _ _ ((tail _ _ once).1 again))
  exact any_eq_true.2 ⟨e, mem_reverse.1 (mem_filter.1 he).1, starts⟩

/-- The log is in order, and a fighter's open turn knows if the log says that it has waited. -/
structure Waits (id : FighterId) (turns : List Turn) (log : List Event) : Prop where
  once : WaitsOnce id log
  marked : hasWaited id log → ∀ t ∈ turns, t.owner = id → t.isWhole → t.isOpen → t.putOff

namespace Waits

variable {id : FighterId} {turns new : List Turn} {log earlier : List Event} {e : Event}
  {b next : Book} {c : Command} {stunned : FighterId → Prop}

theorem subset (h : Waits id turns log) (sub : new ⊆ turns) : Waits id new log :=
  ⟨h.once, fun waited t ht => h.marked waited t (sub ht)⟩

theorem filter {test} (h : Waits id turns log) : Waits id (turns.filter test) log :=
  h.subset filter_sublist.subset

theorem add (h : Waits id turns log) (fresh : ∀ t ∈ new, t.progress = .unopened) :
    Waits id (new ++ turns) log :=
  ⟨h.once, fun waited => forall_mem_append.2
    ⟨fun t ht => by simp [Turn.closed_of_unopened (fresh t ht)], h.marked waited⟩⟩

theorem emit (h : Waits id turns log) (other : e.putsOff id = false) : Waits id turns (e :: log) :=
  ⟨⟨by simp [other], h.once⟩, fun waited => h.marked (by simp_all [hasWaited])⟩

theorem opening (h : Waits id b.turns (b.log ++ earlier)) (opening : Opening b c next) :
    Waits id next.turns (next.log ++ earlier) := by
  cases opening with
  | plain | turns => exact h
  | grant t _ _ _ _ unopened => exact (h.add (new := [t]) (by simpa)).emit rfl
  | turnsNow _ _ _ _ _ _ seats => exact h.filter.add fun t ht => (seats.1 t ht).1.2.1
  | regauge => exact h.filter

theorem move (h : Waits id b.turns (b.log ++ earlier)) (sound : b.Sound)
    (move : Move c stunned b next) : Waits id next.turns (next.log ++ earlier) := by
  cases move with
  | mourn | setLevel | fill => exact h
  | revive | endRound => exact h.emit rfl
  | remove | declare => exact h.filter
  | shuffle perm => exact h.subset perm.subset
  | takeOut _ _ _ out => exact h.filter.emit (by rcases out with ⟨-, rfl⟩ | ⟨-, rfl⟩ <;> rfl)
  | close _ _ e => exact (h.subset (e ▸ subset_cons_self ..)).emit rfl
  | pass e =>
    have rest := h.subset (e ▸ subset_cons_self ..)
    dsimp only
    split
    · exact rest.emit rfl
    · exact rest
  | earn t _ _ new => exact h.add (new := [t]) (by simpa using new.2.1)
  | join _ _ _ _ _ _ _ _ seats => exact (h.add fun t ht => (seats.1 t ht).1.2.1).emit rfl
  | startRound _ _ _ fresh => exact (h.add fun t ht => (fresh t ht).2.1).emit rfl
  | amend _ _ e same =>
    refine ⟨h.once, fun waited => ?_⟩
    obtain ⟨own, rest⟩ := forall_mem_cons.1 (e ▸ h.marked waited)
    exact forall_mem_cons.2 ⟨fun owner whole opened => own owner whole
      (same.elim (fun same => by rwa [same] at opened) And.left), rest⟩
  | @start t _ _ e =>
    refine ⟨⟨nofun, h.once⟩, fun waited => ?_⟩
    obtain ⟨other, waited⟩ := Bool.and_eq_true_iff.1 waited
    refine forall_mem_cons.2 ⟨fun owner whole => ?_, (forall_mem_cons.1 (e ▸ h.marked waited)).2⟩
    cases kind : t.kind <;> simp_all [Event.startsWhole, Turn.isWhole]
  | @putOff t rest _ e opened may =>
    obtain ⟨whole, first⟩ := may
    have marked := fun waited => forall_mem_cons.1 (e ▸ h.marked waited)
    refine ⟨⟨fun own => Bool.eq_false_iff.2 fun waited => ?_, h.once⟩,
      fun waited => forall_mem_cons.2 ⟨fun _ _ _ => rfl, fun u hu owner also open' => ?_⟩⟩
    · simpa [first] using (marked waited).1 (of_decide_eq_true own) whole opened
    obtain own | waited := Bool.or_eq_true_iff.1 waited
    · have one := pairwise_cons.1 (countP_le_one.1 (e ▸ sound.oneOpen id))
      simpa [show t.owner = id from of_decide_eq_true own, *] using one.1 u hu
    · exact (marked (Bool.and_eq_true_iff.1 waited).2).2 u hu owner also open'

theorem moves (h : Waits id b.turns (b.log ++ earlier)) (sound : b.Sound)
    (moves : Moves c stunned b next) : Waits id next.turns (next.log ++ earlier) := by
  induction moves with
  | refl => exact h
  | tail moves move ih => exact ih.move (moves.sound sound) move

end Waits

end Turnwise
