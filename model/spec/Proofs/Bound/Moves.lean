import Proofs.Bound.Limits

/-! # The limits on turns hold after each move -/

namespace Turnwise
open List Book

variable {q : Quota} {before : Nat} {b next : Book} {c : Command} {stunned : FighterId → Prop}

theorem Opening.rules (opening : Opening b c next) : next.rules = b.rules := by
  cases opening <;> rfl

theorem Moves.rules (moves : Moves c stunned b next) : next.rules = b.rules := by
  induction moves with
  | refl => rfl
  | tail _ move ih => cases move <;> exact ih

namespace Limited

theorem stage {joining stage} (h : Limited q joining before b)
    (begun : stage ≠ .before) (was : stage = .inRound ∨ stage = .betweenRounds → b.running) :
    Limited q joining before { b with stage } :=
  { h with unbegun := fun zero => (h.unbegun zero).imp_left (mt was), early := (absurd · begun) }

theorem move (h : Limited q (∃ n, c = .join n) before b) (sound : b.Sound)
    (covers : q.Covers b.rules c) (move : Move c stunned b next) :
    Limited q (∃ n, c = .join n) before next := by
  have opened {t : Turn} (h : t.isOpen) : t.hasOpened := Bool.or_eq_true_iff.2 (.inl h)
  cases move with
  | shuffle perm => exact h.spends (.perm perm)
  | amend _ _ e same =>
    refine h.spends (.amend e rfl rfl ?_)
    obtain rfl | ⟨was, rfl⟩ := same
    · rfl
    · exact (opened was).symm
  | @putOff t _ _ e was =>
    exact (h.spends (.amend (u := { t with progress := .paused, putOff := true }) e rfl rfl
      (opened was).symm)).emit rfl
  | close _ _ e was owner kind ended =>
    exact (h.spends (.retire e owner kind
      (by rw [opened was]; simp [Turn.hasOpened, ended]))).emit rfl
  | start e hx dying unopened owed =>
    exact (h.start e dying unopened (lives_of_owes owed)).set hx id rfl id
  | @pass t _ x e hx _ unopened =>
    have passed := (h.spends (.retire (u := { t with progress := .passedOver }) e rfl rfl
      (by simp [Turn.hasOpened, Turn.isOpen, unopened]))).set (y := b.paid t x) hx id rfl id
    split
    · exact passed.emit rfl
    · exact passed
  | earn t gauge running new hx _ _ first few =>
    refine h.add (new := [t]) (by simpa) (absurd running) h.room h.listed fun i => ?_
    have old := h.slots i
    by_cases same : t.owner = i
    · subst same
      have : b.ordinary t.owner < q.ordinary := by
        refine Nat.lt_of_le_of_lt ?_ (Nat.lt_of_lt_of_le few (covers.gauge gauge))
        rw [ordinary, countP_append, countP_eq_zero.2 (by simpa using first), Nat.zero_add,
          countP_filter]
        exact countP_mono_left fun u _ => by grind [Turn.hasOpened, Turn.isOpen]
      rw [hx] at old ⊢
      exact ⟨old.1, by simp; omega, (absurd gauge ·), old.2.2.2⟩
    · simpa [same] using old
  | @takeOut id x life kind hx out early =>
    have h := h.spends (.dropOf (id := id) (test := (b.gauge || ·.kind ≠ .ordinary)) sound)
    have set := h.set (y := { x with life, level := 0 }) hx (by grind) rfl fun h => h
    refine emit (b := { (b.dropOf id _).set id _ with dying := id :: b.dying })
      { set with slots := fun i => ?_ } (by rcases out with ⟨-, rfl⟩ | ⟨-, rfl⟩ <;> rfl)
    have new := set.slots i
    by_cases same : i = id
    · have old := h.slots i
      simp only [same, hx, if_true] at old new ⊢
      exact ⟨fun gone => gone.elim (new.1 ∘ .inl) fun ⟨⟨n, e⟩, _⟩ =>
        old.1 (.inl (early n e)), new.2⟩
    · exact new.mono (Nat.le_refl _) (by simp [same])
  | @remove id dying _ why =>
    have h := h.spends (.dropOf (id := id) (test := fun _ => true) sound)
    refine { h with
      room := Nat.le_trans (length_filter_le ..) h.room
      listed := fun i => ?_
      slots := fun i => ?_ }
    · have := h.listed i; dsimp only at this ⊢; grind
    have old := h.slots i
    dsimp only at old ⊢
    split
    · subst i
      cases e : b.slot id <;> rw [e] at old
      · exact old
      · refine ⟨why.elim (fun join => old.1 (.inr ⟨join, dying⟩)) fun early => ?_, old.2.1⟩
        exact congrArg (countP _) (append_eq_nil_iff.2 (h.unbegun (h.early early)).2)
    · exact old
  | mourn => exact { h with slots := fun i => (h.slots i).mono (Nat.le_refl _) (by simp) }
  | @revive _ x _ hx => exact (h.set (y := { x with life := .living }) hx nofun rfl id).emit rfl
  | setLevel _ _ hx => exact h.set hx id rfl id
  | @join n new _ e absent _ room _ few seats none _ =>
    refine emit (h.add (seats.1 · · |>.1) (fun idle => none (.inr (idle ∘ .inl))) (by simpa)
      (fun i => ?_) fun i => ?_) rfl
    · have := h.listed i; dsimp only; grind
    have old := h.slots i
    have count := seats.count i
    dsimp only
    split <;> rename_i same
    · rw [if_pos same] at count
      subst same
      rw [absent] at old
      have := covers.join e few
      rw [ordinary_eq_zero (fun t ht e => by simpa [e, absent] using sound.listed t ht) old.1]
      refine ⟨fun _ => old.1, by omega, fun _ => ?_, this, by dsimp only; split <;> omega⟩
      dsimp only
      split
      · omega
      · simp [none (.inr (‹¬b.running› ∘ .inl))]
    · rw [if_neg same] at count
      exact old.mono (by omega) fun h => h
  | fill =>
    refine { h with listed := fun i => by simpa using h.listed i, slots := fun i => ?_ }
    have old := h.slots i
    dsimp only
    cases e : b.slot i <;> rw [e] at old <;> exact old
  | endRound inRound => exact (h.stage (by nofun) fun _ => .inl inRound).emit rfl
  | startRound new stage dying fresh none laid =>
    refine h.startRound sound stage fresh (fun i => ?_) dying
    split
    · simp [none ‹_›]
    · simpa [countP_eq_length_filter] using Nat.le_of_eq (laid ‹_› i).length_eq
  | declare _ _ closed =>
    exact (h.spends (.drop sound fun t ht _ => closed t ht)).stage (by nofun) (by simp)

theorem moves (h : Limited q (∃ n, c = .join n) before b) (sound : b.Sound)
    (covers : q.Covers b.rules c) (moves : Moves c stunned b next) :
    Limited q (∃ n, c = .join n) before next := by
  induction moves with
  | refl => exact h
  | tail moves move ih => exact ih.move (moves.sound sound) (moves.rules ▸ covers) move

end Limited

end Turnwise
