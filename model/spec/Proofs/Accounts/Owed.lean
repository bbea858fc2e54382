import Proofs.Accounts.Agrees

/-! # What an account says is owed stays on the page, so no event is a skipped fighter -/

namespace Turnwise
open List

variable {k : Page.Terms} {a : Account} {p q : Page} {event : Option EventKind} {start : Nat}

def Page.owed (p : Page) : Nat := p.turns.countP fun t => p.slot.any (·.owes p.round t)

/-- Lowering `turns` to `n` can drop only as many turns as the fighter has places beyond `n`. -/
def Page.Ranged (gauge : Bool) (p : Page) : Prop :=
  gauge = false → ∀ n, p.turns.countP (fun t => t.kind = .ordinary && n ≤ t.nth) ≤ p.laid - n

theorem countP_nth_le {new : List Turn} {l low count n} (perm : new.map (·.nth) ~ l)
    (sub : l <+ range' low count) :
    new.countP (fun t => t.kind = .ordinary && n ≤ t.nth) ≤ low + count - max low n := by
  have all (count) : (range' low count).countP (n ≤ ·) = low + count - max low n := by
    induction count with
    | zero => simp; omega
    | succ count ih => simp only [range'_1_concat, countP_append, ih, countP_singleton]; grind
  refine Nat.le_trans ?_ (all count ▸ sub.countP_le)
  rw [← perm.countP_eq, countP_map]
  exact countP_mono_left (by simp)

theorem Page.Ranged.move (h : p.Ranged k.gauge) (move : Page.Move k p event q) :
    q.Ranged k.gauge := by
  intro rounds n
  have old := h rounds n
  simp only [Page.laid] at old ⊢
  cases move with
  | shuffle perm => rwa [perm.countP_eq]
  | amend e kind nth => simpa only [e, countP_cons, kind, nth] using old
  | start e hx _ _ same => simpa only [e, hx, countP_cons, same, Option.map_some] using old
  | close e | pass e => exact Nat.le_trans (e ▸ (sublist_cons_self ..).countP_le) old
  | skip e hx => rw [e, hx] at old; exact Nat.le_trans (sublist_cons_self ..).countP_le old
  | earn gauge | fill gauge => simp [gauge] at rounds
  | takeOut hx => rw [hx] at old; exact Nat.le_trans filter_sublist.countP_le old
  | declare => exact Nat.le_trans filter_sublist.countP_le old
  | remove => exact Nat.zero_le _
  | mourn | endRound => exact old
  | revive _ hx | setLevel hx => rwa [hx] at old
  | join _ _ _ _ _ _ sub none =>
    by_cases stage : p.stage = .inRound
    · simpa [stage] using countP_nth_le (n := n) .rfl sub
    · simp [none (.inr stage)]
  | startRound _ _ _ _ laid some =>
    have few :=
      countP_nth_le (n := n) (laid rounds).2 (by rw [range_eq_range']; exact Sublist.refl _)
    rw [(laid rounds).1, append_nil]
    refine Nat.le_trans few ?_
    cases e : p.slot.filter (·.life ≠ .left) with
    | none => simp
    | some x =>
      have := some x (Option.filter_eq_some_iff.1 e).1
      simp [Slot.turnOver]; split <;> omega

/-- Until the fight is over, the page has what is owed, and time has passed none of it. -/
def Account.Within (k : Page.Terms) (start : Nat) (a : Account) (p : Page) : Prop :=
  (∀ o, p.stage ≠ .over o) → a.owed ≤ p.owed ∧
    (p.time = start ∨ (∃ t, k.command = .elapse t) ∨ k.gauge ∧ a.owed = 0)

theorem Account.Within.move (h : a.Within k start p) (mirrors : a.Mirrors k.gauge p)
    (move : Page.Move k p event q) : (a.sees k event).Within k start q := by
  have less {b : Account} {q : Page} (stage : q.stage = p.stage ∨ ∀ o, p.stage ≠ .over o)
      (time : q.time = p.time) (less : b.owed ≤ a.owed) (kept : a.owed ≤ p.owed → b.owed ≤ q.owed) :
      b.Within k start q := fun going =>
    (h (stage.elim (· ▸ going) id)).imp kept
      (.imp time.trans (.imp_right (.imp_right fun _ => by omega)))
  cases move with
  | declare => exact fun going => absurd rfl (going _)
  | mourn => exact h
  | endRound stage => exact less (.inr (by simp [stage])) rfl (Nat.le_refl _) id
  | fill gauge why =>
    refine fun going => ⟨by simpa [Page.owed, Slot.owes, Slot.isSurprised, Option.any_map]
      using (h going).1,
      .inr (why.symm.imp_right fun none => ⟨gauge, ?_⟩)⟩
    simpa [Page.owed, none] using (h going).1
  | takeOut _ _ kind =>
    obtain rfl | rfl := kind <;> exact less (.inl rfl) rfl (Nat.zero_le _) fun _ => Nat.zero_le _
  | @startRound new stage _ all none laid =>
    obtain ⟨owed, time⟩ := h (by rcases stage with e | e <;> simp [e])
    refine fun _ => ⟨?_, time.imp_right (.imp_right fun h => by simp [told, h])⟩
    cases hx : p.slot with
    | none => simp [told, sitsOut, mirrors.absent hx]; simpa [Page.owed, hx] using fun _ => owed
    | some x =>
      obtain ⟨living, turns, -, awake, -, soon, -⟩ := mirrors.present x hx
      by_cases lives : x.life = .living
      case neg =>
        have none : a.owed = 0 := by simpa [Page.owed, hx, Slot.owes, lives] using owed
        simp [told, sitsOut, none, show a.living = false by simpa [lives] using living]
      cases gauge : k.gauge
      · have length := (laid gauge).2.length_eq
        cases surprised : x.isSurprised (p.round + 1)
        · simp [hx, Option.filter_some, lives, surprised] at length
          have : x.turnOver.isSurprised (p.round + 1) = false := surprised
          simp [told, gauge, Page.owed, Option.filter_some, lives, Slot.owes, this,
            show x.turnOver.life = .living by simp [Slot.turnOver, lives]]
          split <;> omega
        · simp [told, gauge, sitsOut, soon stage, surprised]
      · simpa [told, gauge, Page.owed, hx, Option.filter_some, lives, Slot.owes, Slot.isSurprised,
          Slot.turnOver, (awake gauge).2, none gauge] using owed
  | @skip t _ x _ e hx =>
    refine less (.inl rfl) rfl (Nat.sub_le ..) ?_
    simp only [sees, Option.elim, told, use, mirrors.sitsOut hx (e ▸ mem_cons_self), Page.owed, e,
      hx,
      countP_cons, Option.any_some]
    show _ → _ ≤ countP (x.owes p.round) _
    cases x.owes p.round t <;> simp
  | close e =>
    refine less (.inl rfl) rfl (Nat.sub_le ..) ?_
    simp only [sees, Option.elim, told, Page.owed, e, countP_cons]
    split <;> omega
  | join command _ _ first =>
    simp only [sees, Option.elim, told, command]
    exact less (.inl rfl) rfl (Nat.le_refl _) fun h => Nat.le_trans h (by simp [Page.owed, first])
  | shuffle perm =>
    exact less (.inl rfl) rfl (Nat.le_refl _)
      (Nat.le_trans · (Nat.le_of_eq (perm.countP_eq _).symm))
  | earn =>
    exact less (.inl rfl) rfl (Nat.le_refl _) (Nat.le_trans · (sublist_cons_self ..).countP_le)
  | remove _ dead =>
    refine less (.inl rfl) rfl (Nat.le_refl _) (Nat.le_trans · (Nat.le_of_eq (countP_eq_zero.2 ?_)))
    cases e : p.slot <;> simp [e, Slot.owes] at dead ⊢
    simp [dead]
  | revive _ hx =>
    exact less (.inl rfl) rfl (Nat.le_refl _) (Nat.le_trans ·
      (countP_mono_left (by simp +contextual [hx, Slot.owes, Slot.isSurprised])))
  | amend | start | pass | setLevel =>
    refine less (.inl rfl) rfl (Nat.le_refl _) (Nat.le_trans · (Nat.le_of_eq ?_))
    simp only [Page.owed, countP_cons, Slot.owes, Slot.isSurprised, Option.any_some, decide_false,
      Bool.false_and, Bool.false_eq_true, if_false, Nat.add_zero, *]

theorem Account.noSkip_of_move {kind} (mirrors : a.Mirrors k.gauge p) (covers : a.Covers k p)
    (h : a.Within k start p) (stunned : k.stunned → a.stunned) (move :
      Page.Move k p (some kind) q) :
    a.noSkip k.gauge kind := by
  have clear (going : ∀ o, p.stage ≠ .over o) (empty : k.gauge = false → p.turns = []) :
      (k.gauge || a.owed = 0 && a.opened = []) = true := by
    cases gauge : k.gauge
    · have owed : a.owed = 0 := by simpa [Page.owed, empty gauge] using (h going).1
      have opened : a.opened = [] := eq_nil_iff_forall_not_mem.2 fun kind =>
        count_eq_zero.1 (by simpa [Page.count, empty gauge] using covers.opened kind)
      simp [owed, opened]
    · rfl
  cases move with
  | @skip t _ x _ e hx _ _ _ why =>
    rw [noSkip, mirrors.sitsOut hx (e ▸ mem_cons_self)]
    cases owed : x.owes p.round t
    · rfl
    · simp [(why owed).1, stunned (why owed).2]
  | endRound stage empty => exact clear (by simp [stage]) empty
  | startRound stage _ _ _ laid =>
    exact clear (by rcases stage with e | e <;> simp [e]) (laid · |>.1)
  | takeOut _ _ kind => obtain rfl | rfl := kind <;> rfl
  | _ => rfl

theorem Account.stunned_sees : (a.sees k event).stunned = a.stunned := by
  cases event with
  | none => rfl
  | some kind => simp only [sees, Option.elim, told]; split <;> first | rfl | split <;> rfl

end Turnwise
