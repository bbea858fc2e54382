import Proofs.Accounts.Step

/-! # No double turn, under a gauge too -/

namespace Turnwise
open Fight List

/-- A gauge that nothing else touches loses what its turns cost, and gains only with time. -/
theorem Page.Move.pays {k : Page.Terms} {p q : Page} {event} {start paid : Nat} {level : Int}
    (move : Page.Move k p event q) (gauge : k.gauge) (untouched : ¬k.command.touchesGauge k.id)
    (h : start ≤ p.time ∧ ∀ y, p.slot = some y → y.life = .living →
      (0 < paid → 0 ≤ y.level) ∧ (p.time = start → y.level = level - paid * k.full)) :
    let paid := paid + event.toList.countP
      (· ∈ [EventKind.turn k.id .ordinary .started, .turn k.id .ordinary .skipped])
    start ≤ q.time ∧ ∀ y, q.slot = some y → y.life = .living →
      (0 < paid → 0 ≤ y.level) ∧ (q.time = start → y.level = level - paid * k.full) := by
  cases move with
  | shuffle | amend | pass | earn | mourn | declare => exact h
  | close | endRound => simpa using h
  | remove => exact ⟨h.1, nofun⟩
  | takeOut _ out => exact ⟨h.1, by rintro _ ⟨⟩ living; exact absurd living out.1⟩
  | revive command | join command => simp [Command.touchesGauge, *] at untouched
  | setLevel _ touches => exact absurd touches untouched
  | @start t _ _ x _ _ hx pays | @skip t _ x _ _ hx pays =>
    refine ⟨h.1, ?_⟩
    rintro _ ⟨⟩ living
    have := h.2 x hx living
    by_cases kind : t.kind = .ordinary <;>
      simp [Page.Terms.Pays, gauge, kind, Int.add_mul] at pays ⊢ <;> omega
  | fill _ _ none =>
    refine ⟨Nat.le_add_right_of_le h.1, fun y hy living => ?_⟩
    obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
    have := h.2 x hx living
    have := h.1
    simp only [Option.toList_none, countP_nil, Nat.add_zero]; omega
  | startRound =>
    refine ⟨h.1, fun y hy living => ?_⟩
    obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
    simpa [Slot.turnOver] using h.2 x (Option.filter_eq_some_iff.1 hx).1
      (by cases e : x.life <;> simp [Slot.turnOver, e] at living ⊢)

theorem no_double_turn : Claim.no_double_turn := by
  intro rules id f a c chance g events asked accounted accepted
  obtain ⟨_, reached⟩ := accounted.reachable
  refine ⟨(accounted.matches.step reached accepted).2.1.allows, fun gauge y found => ?_⟩
  obtain ⟨start, opening, tracks⟩ := reached.traced accepted
  obtain ⟨sameRules, time, quiet, level⟩ := opening.frame id
  obtain ⟨_, before⟩ := reached.hasRules
  obtain ⟨_, after⟩ := (reached.step accepted).hasRules
  have still : g.book.gauge := by simpa [Book.gauge, book, underGauge, before, after] using gauge
  have sound := tracks.reach.sound
  refine ⟨?_, fun unopened => ?_, fun living untouched x was => ?_⟩
  · simpa only [turnsOf_eq, ← countP_eq_length_filter, countP_filter, Bool.and_comm, book,
      nil_append] using sound.oneEarned still id
  · simp only [any_eq_true, mem_filter, mem_turnsOf, decide_eq_true_eq, Bool.not_eq_true']
      at unopened
    obtain ⟨t, ⟨⟨ht, rfl⟩, kind⟩, closed⟩ := unopened
    simpa [Book.full, full, book, before, after, Fighter.slot] using
      sound.full still t ht kind closed _ (slot_book found)
  let pays (kind : EventKind) : Bool :=
    kind ∈ [EventKind.turn id .ordinary .started, .turn id .ordinary .skipped]
  have terms : start.terms id c (f.stuns c ·) = ⟨id, true, f.full, c, f.stuns c id⟩ := by
    simp only [Book.terms, Book.gauge, Book.full, sameRules, ← gauge]; rfl
  have done := tracks.reach.moves.pages (id := id) (P := fun news p => f.time ≤ p.time ∧
      ∀ y, p.slot = some y → y.life = .living → (0 < news.countP (pays ·.kind) → 0 ≤ y.level) ∧
        (p.time = f.time → y.level = x.level - news.countP (pays ·.kind) * f.full))
    (opening.sound (reached.booked.handed chance).sound)
    ⟨Nat.le_of_eq time.symm, fun y (hy : start.slot id = _) _ => by
      have level := level untouched
      rw [hy, show (f.handed chance).book.slot id = _ from slot_book was] at level
      rw [quiet]
      exact ⟨nofun, fun _ => by simpa [Book.news, book, Fighter.slot] using level⟩⟩
    fun news p event q move h => by
      have next := (terms ▸ move).pays rfl untouched h
      cases event with
      | none => exact next
      | some kind => simpa only [pays, Option.map_some, Option.toList_some, singleton_append,
          countP_cons, countP_nil, Nat.zero_add] using next
  have counted : (g.book.news id).countP (pays ·.kind) = events.countP (pays ·.kind) := by
    rw [news_book, (accepted_iff.1 accepted).2.2.1, newsOf, countP_reverse, countP_filter]
    exact countP_congr fun e _ => by
      simp only [pays, mem_cons, not_mem_nil, or_false, Bool.and_eq_true, decide_eq_true_eq,
        and_iff_left_iff_imp]
      rintro (e | e) <;> simp [e, EventKind.concerns]
  exact counted ▸ done.2 _ (slot_book found) (of_decide_eq_true living)

end Turnwise
