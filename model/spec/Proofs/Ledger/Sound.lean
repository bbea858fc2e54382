import Proofs.Ledger.Fits

/-! # Each move leaves the book sound -/

namespace Turnwise

open Book List

variable {b next : Book} {c : Command} {stunned : FighterId → Prop}

private theorem apart_of_new {gauge} {new old : List Turn} (rounds : gauge → new = [])
    (fresh : ∀ t ∈ new, t.IsNew) (h : old.Pairwise (Apart gauge)) :
    (new ++ old).Pairwise (Apart gauge) := by
  have apart (t) (ht : t ∈ new) (u) : Apart gauge t u := fun _ =>
    ⟨by simp [Turn.closed_of_unopened (fresh t ht).2.1], fun g => by simp [rounds g.1] at ht⟩
  exact List.pairwise_append.2
    ⟨List.pairwise_of_forall_mem_list fun t ht u _ => apart t ht u, h, fun t ht u _ => apart t ht u⟩

/-- Most changes concern one fighter. The others' turns fit as they did. -/
private theorem fits_set {t id y} (h : b.Fits t)
    (own : t.owner = id → ∀ x, b.slot id = some x →
      (x.life = .living → y.life = .living) ∧ y.surprisedIn = x.surprisedIn ∧
      (b.gauge → t.kind = .ordinary → t.isOpen = false → b.full ≤ x.level → b.full ≤ y.level)) :
    (b.set id (some y)).Fits t := by
  obtain ⟨progress, x, hx, living, full, awake⟩ := h
  by_cases same : t.owner = id
  · obtain ⟨life, surprise, level⟩ := own same x (same ▸ hx)
    exact ⟨progress, y, if_pos same, living.imp_left life,
      fun g k o => level g k o (full g k o), surprise ▸ awake⟩
  · exact ⟨progress, x, (if_neg same).trans hx, living, full, awake⟩

private theorem holds_set {id} {y : Option Slot} (h : ∀ id x, b.slot id = some x → b.Holds id x)
    (own : ∀ x, y = some x → b.Holds id x) (i x) (e : (b.set id y).slot i = some x) :
    b.Holds i x := by
  dsimp only at e
  split at e
  · exact ‹i = id› ▸ own x e
  · exact h i x e

private theorem fits_new {t : Turn} {x} (new : t.IsNew) (rounds : ¬b.gauge)
    (hx : b.slot t.owner = some x) : b.Fits t :=
  have closed := Turn.closed_of_unopened new.2.1
  ⟨.inr new.2.1, x, hx, .inr (.inr ⟨rounds, new.1, closed⟩), (absurd · rounds), by simp [closed]⟩

private theorem fits_paid {t u x} (h : b.Fits u) (hx : b.slot t.owner = some x)
    (apart : Apart b.gauge t u) : (b.set t.owner (b.paid t x)).Fits u :=
  fits_set h fun same y hy => by
    cases hx.symm.trans hy
    exact ⟨id, rfl, fun g k _ full => by
      rwa [paid, if_neg fun paid => (apart same.symm).2 ⟨g, paid.2, k⟩]⟩

theorem Opening.sound (opening : Opening b c next) (h : b.Sound) : next.Sound := by
  obtain ⟨fits, apart, slots, idle⟩ := sound_iff.1 h
  cases opening with
  | plain => exact h
  | grant t stage lives owner kind unopened =>
    obtain ⟨x, hx, living⟩ := lives_iff.1 lives
    have closed := Turn.closed_of_unopened unopened
    exact sound_iff.2 ⟨forall_mem_cons.2
      ⟨⟨.inr unopened, x, owner ▸ hx, .inl living, fun _ => (absurd · kind.1), by simp [closed]⟩,
        fits⟩,
      .cons (by simp [Apart, closed, kind.1]) apart, slots, by simp [stage]⟩
  | turns _ hx some =>
    have old := slots _ _ hx
    exact sound_iff.2 ⟨fun t ht => fits_set (fits t ht) (by simp [hx]), apart,
      holds_set slots (by rintro _ ⟨⟩; exact ⟨old.1, some, old.2.2⟩), idle⟩
  | turnsNow new rounds hx some _ stage seats =>
    refine sound_iff.2 ⟨fun t ht => fits_set (b := b) ?_ (by simp [hx]),
      apart_of_new (absurd · rounds) (seats.1 · · |>.1) (apart.filter _), holds_set slots ?_,
      by simp [stage]⟩
    · exact (mem_append.1 ht).elim
        (fun ht => fits_new (seats.1 t ht).1 rounds ((seats.1 t ht).2 ▸ hx))
        fun ht => fits t (mem_filter.1 ht).1
    · rintro _ ⟨⟩; exact ⟨(slots _ _ hx).1, some, fun _ => Nat.le_trans some (Nat.le_max_right ..)⟩
  | regauge _ _ _ hx =>
    refine sound_iff.2 ⟨fun t ht => fits_set (b := b) (fits t (mem_filter.1 ht).1) ?_,
      apart.filter _,
      holds_set slots (by rintro _ ⟨⟩; exact (slots _ _ hx :)), fun h => by simp [idle h]⟩
    intro same y hy
    cases hx.symm.trans hy
    exact ⟨id, rfl, fun _ k o _ => by simpa [same, k, o] using (mem_filter.1 ht).2⟩

theorem Move.sound (move : Move c stunned b next) (h : b.Sound) : next.Sound := by
  obtain ⟨fits, apart, slots, idle⟩ := sound_iff.1 h
  clear h
  cases move with
  | shuffle perm =>
    exact sound_iff.2 ⟨fun t ht => fits t (perm.subset ht),
      perm.symm.pairwise apart (by simp only [Apart]; grind), slots, fun h =>
        (idle h ▸ perm).eq_nil⟩
  | amend _ _ e | putOff _ e =>
    simp only [e, forall_mem_cons, pairwise_cons] at fits apart idle
    refine sound_iff.2 ⟨forall_mem_cons.2 ⟨?_, fits.2⟩, .cons (fun u hu => ?_) apart.2, slots,
      fun h => nomatch idle h⟩
    · have := fits.1
      clear fits apart slots idle
      simp only [Fits, Turn.isOpen] at *; grind
    · have := apart.1 u hu
      clear fits apart slots idle
      simp only [Apart, Turn.isOpen, Turn.isWhole] at *; grind
  | @start t _ x e hx _ _ owed alone =>
    simp only [e, forall_mem_cons, pairwise_cons] at fits apart idle
    have owed : x.life = .living ∧ (t.kind = .ordinary → x.isSurprised b.round = false) := by
      simpa [owes, hx, Decidable.imp_iff_not_or] using owed
    refine sound_iff.2
      ⟨forall_mem_cons.2 ⟨⟨.inl rfl, _, if_pos rfl, .inl owed.1, nofun, fun _ => owed.2⟩,
      fun u hu => fits_paid (fits.2 u hu) hx (apart.1 u hu)⟩, .cons (fun u hu same => ?_) apart.2,
      holds_set slots (by rintro _ ⟨⟩; exact (slots _ _ hx :)), fun h => nomatch idle h⟩
    exact ⟨fun both => by simp [alone both.1 u hu same.symm both.2.2.1] at both,
      (apart.1 u hu same).2⟩
  | close _ _ e =>
    simp only [e, forall_mem_cons, pairwise_cons] at fits apart idle
    exact sound_iff.2 ⟨fits.2, apart.2, slots, fun h => nomatch idle h⟩
  | pass e hx =>
    simp only [e, forall_mem_cons, pairwise_cons] at fits apart idle
    exact sound_iff.2 ⟨fun u hu => fits_paid (fits.2 u hu) hx (apart.1 u hu), apart.2,
      holds_set slots (by rintro _ ⟨⟩; exact (slots _ _ hx :)), fun h => nomatch idle h⟩
  | earn t gauge running new hx living full first =>
    have closed := Turn.closed_of_unopened new.2.1
    exact sound_iff.2 ⟨forall_mem_cons.2
      ⟨⟨.inr new.2.1, _, hx, .inl living, fun _ _ _ => full, by simp [closed]⟩, fits⟩,
      .cons (fun u hu same => by simp [closed, first u hu same.symm]) apart, slots,
      by rcases running with e | e <;> simp [e, show b.rules.schedule = .gauge from gauge]⟩
  | @takeOut id x life _ hx out =>
    refine sound_iff.2 ⟨fun t ht => ?_, apart.filter _, fun i y => ?_, fun h => by simp [idle h]⟩
    · obtain ⟨ht, kept⟩ := mem_filter.1 ht
      obtain ⟨progress, y, hy, rest⟩ := fits t ht
      clear fits apart slots idle out
      by_cases same : t.owner = id
      · exact ⟨progress, _, if_pos same, by dsimp only [gauge, full] at *; grind⟩
      · exact ⟨progress, y, (if_neg same).trans hy, by simpa [same] using rest⟩
    · have old := slots i
      clear fits apart slots idle
      simp only [Holds] at *; grind
  | @remove id _ closed =>
    refine sound_iff.2 ⟨fun t ht => ?_, apart.filter _, holds_set slots nofun, fun h => by
      simp [idle h]⟩
    obtain ⟨ht, kept⟩ := mem_filter.1 ht
    obtain ⟨progress, y, hy, rest⟩ := fits t ht
    exact ⟨progress, y, (if_neg fun same => by simp [same, closed t ht same] at kept).trans hy,
      rest⟩
  | mourn closed =>
    refine sound_iff.2 ⟨fun t ht => ?_, apart, fun i x hx => ⟨nofun, (slots i x hx).2⟩, idle⟩
    obtain ⟨progress, y, hy, living, rest⟩ := fits t ht
    exact ⟨progress, y, hy, living.imp_right (.imp_left fun h => by simp [closed t ht h.1] at h),
      rest⟩
  | revive _ hx dying =>
    exact sound_iff.2 ⟨fun t ht => fits_set (b := b) (fits t ht) (by simp [hx]), apart,
      holds_set slots (by rintro _ ⟨⟩; exact ⟨by simp [dying], (slots _ _ hx).2⟩), idle⟩
  | setLevel _ _ hx opened =>
    exact sound_iff.2 ⟨fun t ht => fits_set (fits t ht) (by simp +contextual [hx, opened t ht]),
      apart,
      holds_set slots (by rintro _ ⟨⟩; exact (slots _ _ hx :)), idle⟩
  | join new _ _ absent dying _ some _ seats none =>
    refine sound_iff.2 ⟨forall_mem_append.2
      ⟨fun t ht => fits_new (seats.1 t ht).1 (fun g => by simp [none (.inl g)] at ht)
        (if_pos (seats.1 t ht).2), fun t ht => fits_set (b := b) (fits t ht) (by simp [absent])⟩,
      apart_of_new (none ∘ .inl) (seats.1 · · |>.1) apart, holds_set slots ?_, fun h => ?_⟩
    · rintro _ ⟨⟩; exact ⟨by simp [dying], some, fun (e : b.stage = _) => by simpa [running, e]⟩
    · exact append_eq_nil_iff.2 ⟨none (.inr fun e => by simp [e] at h), idle h⟩
  | fill =>
    refine sound_iff.2 ⟨fun t ht => ?_, apart, ?_, idle⟩
    · obtain ⟨progress, x, hx, living, full, awake⟩ := fits t ht
      exact ⟨progress, _, congrArg (Option.map _) hx, living,
        fun g k o => Int.le_trans (full g k o) (Int.le_add_of_nonneg_right (by omega)), awake⟩
    · intro id y hy
      obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
      exact slots id x hx
  | endRound _ _ left =>
    refine sound_iff.2 ⟨fits, apart, fun i x hx => ⟨(slots i x hx).1, (slots i x hx).2.1, nofun⟩,
      fun h => eq_nil_iff_forall_not_mem.2 fun t ht => (h.resolve_left nofun).2 (left t ht).1⟩
  | startRound new stage dying fresh none laid =>
    refine sound_iff.2 ⟨List.forall_mem_append.2 ⟨fun t ht => ?_, fun t ht => ?_⟩,
      apart_of_new none fresh apart, fun id y hy => ?_, by simp [nextRound]⟩
    · have rounds : ¬b.gauge := fun g => by simp [none g] at ht
      have := (laid rounds t.owner).subset (List.mem_map_of_mem (List.mem_filter.2 ⟨ht, by simp⟩))
      cases hx : b.nextRound.slot t.owner with
      | none => simp [places, hx] at this
      | some x => exact fits_new (fresh t ht) rounds hx
    · obtain ⟨progress, x, hx, living, full, awake⟩ := fits t ht
      have living : x.life = .living := living.resolve_right (by
        simp only [dying, not_mem_nil, false_and, false_or]
        exact fun h => by simp [idle (stage.imp_right (⟨·, h.1⟩))] at ht)
      exact ⟨progress, x.turnOver, by simp [nextRound, hx, living, Option.filter],
        by simp [Slot.turnOver, living], full, fun o k => by
          have := awake o k
          cases e : x.surprisedIn <;> simp [Slot.turnOver, nextRound, e] at this ⊢; omega⟩
    · obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
      have turns := (slots id x (Option.filter_eq_some_iff.1 hx).1).2.1
      exact ⟨by simp [nextRound, dying], turns, fun _ => turns⟩
  | declare =>
    exact sound_iff.2 ⟨fun t ht => fits t (List.mem_filter.1 ht).1, apart.filter _,
      fun i x hx => ⟨(slots i x hx).1, (slots i x hx).2.1, nofun⟩, by simp⟩

theorem Moves.sound (moves : Moves c stunned b next) (h : b.Sound) : next.Sound := by
  induction moves with
  | refl => exact h
  | tail _ move ih => exact move.sound ih

end Turnwise
