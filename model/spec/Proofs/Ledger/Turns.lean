import Proofs.Ledger.Tracks
import Proofs.Up.Calling

/-! # Following a turn as it opens, is put off and ends -/

namespace Turnwise
open Fight List

variable {k : Course} {dying : List FighterId} {f g : Fight} {t : Turn} {l : List Turn}

theorem orElse_eq_some {α} {a b : Option α} {x} (h : (a <|> b) = some x) :
    a = some x ∨ a = none ∧ b = some x := by cases a <;> simp_all

/-- A turn is on the agenda, and is open or may be opened. -/
def Playing (t : Turn) (f : Fight) : Prop := t ∈ f.agenda.turns ∧ (t.isOpen = false → f.owes t ∧
  (t.isWhole → ∀ u ∈ f.agenda.turns, u.owner = t.owner → u.isWhole → u.isOpen = false))

theorem Adds.owes {new} (h : Adds new f g) : g.owes = f.owes := funext fun t =>
  (owes_book (hand := []) (dying := []) t).symm.trans
    ((congrArg (·.owes t) h.cover).trans (owes_book (hand := []) (dying := []) t))

instance : Calm (Playing t) where
  still s h := ⟨s.turns.symm.subset h.1, fun closed =>
    ⟨s.owes ▸ (h.2 closed).1, fun whole u hu => (h.2 closed).2 whole u (s.turns.subset hu)⟩⟩

/-- `Tracks`, with exactly these turns on the agenda. -/
def TracksAs (k : Course) (l : List Turn) (f : Fight) := Tracks k [] [] f ∧ f.agenda.turns ~ l

instance : Calm (TracksAs k l) := ⟨fun s h => ⟨Calm.still s h.1, s.turns.trans h.2⟩⟩

abbrev Fight.others (f : Fight) (t : Turn) : List Turn := f.agenda.turns.filter (·.id != t.id)

theorem Book.Sound.orderly {stunned} (h : f.book.Sound) (tidy : Tidy stunned [] f) : Orderly f := by
  refine ⟨tidy.numbered, tidy.spread, fun t ht u hu same whole opened also too => ?_,
    fun t ht opened => ?_⟩
  · refine tidy.numbered.eq ht hu (Decidable.by_contra fun two => ?_)
    have one := (tidy.numbered.split hu).countP_eq _ ▸ h.oneOpen u.owner
    rw [countP_cons_of_pos (by simp [also, too]), Nat.add_le_add_iff_right (k := 0) (n := 1),
      Nat.le_zero, countP_eq_zero] at one
    exact one t (mem_filter.2 ⟨ht, bne_iff_ne.2 two⟩) (by simp [same, whole, opened])
  · obtain ⟨x, hx, living⟩ := lives_iff.1 ((h.living t ht).resolve_right (by simp [opened, book]))
    rw [← owes_book (hand := []) (dying := []), Book.owes, hx]
    simpa [living, Decidable.imp_iff_not_or] using (h.awake t ht opened · x hx)

namespace Tracks

theorem orderly (h : Tracks k [] [] f) : Orderly f := h.reach.sound.orderly h.tidy

/-- One turn changes where it stands. -/
theorem update (h : Tracks k [] [] f) (ht : t ∈ f.agenda.turns) (edit : Turn → Turn)
    (same : ∀ u, (edit u).id = u.id ∧ (edit u).owner = u.owner := by exact fun _ => ⟨rfl, rfl⟩) :
    Tidy k.stunned [] { f with agenda := f.agenda.update t.id edit } ∧
      (f.agenda.update t.id edit).turns ~ edit t :: f.others t := by
  have ids (u : Turn) : (if u.id = t.id then edit u else u).id = u.id := by split <;> simp [same]
  refine ⟨h.tidy.agenda (h.tidy.spread.mapTurns (fun _ _ => by split <;> simp [same])
    (by simp [ids])) (.of_eq ?_) (.refl _),
      Agenda.turns_mapTurns .. ▸ h.tidy.numbered.update ht edit⟩
  simp only [nil_append, Agenda.update, Agenda.turns_mapTurns, map_map, Function.comp_def, ids]

theorem activate (h : Tracks k [] [] f) (playing : Playing t f) :
    TracksAs k ({ t with progress := .active } :: f.others t) (f.activate t) := by
  obtain ⟨ht, ready⟩ := playing
  obtain ⟨tidy, perm⟩ := h.update ht ({ · with progress := .active })
  let g := { f with agenda := f.agenda.update t.id ({ · with progress := .active }) }
  unfold Fight.activate
  split
  next unopened =>
    obtain ⟨x, hx⟩ := h.listed ht
    obtain ⟨owed, alone⟩ := ready (Turn.closed_of_unopened unopened)
    have reach := (h.front ht).move (.start rfl (slot_book hx) rfl unopened
      ((owes_book (hand := []) (dying := []) t).trans owed)
      fun whole u hu => alone whole u (mem_filter.1 hu).1)
    have held : Still g (g.setHolding t false) := Calm.setHolding (.refl g)
    have started : TracksAs k ({ t with progress := .active } :: f.others t)
        (((g.setHolding t false).pay t).tell t .started) := by
      refine ⟨⟨?_, (held.tidy tidy).pay (t := t) |>.same⟩,
        .trans (.of_eq (congrArg _ agenda_pay)) (held.turns.trans perm)⟩
      show k.Reaches (((g.setHolding t false).pay t).book.emit _)
      rw [book_pay (x := x.slot) (by rw [held.book]; exact slot_book hx), held.book]
      exact reach.perm (held.turns.trans perm)
    exact Keeps.when started fun _ => Calm.startMoment
  next paused =>
    have resumed : TracksAs k _ g := ⟨⟨((h.front ht).move
      (.amend .active t.away rfl (.inr ⟨Turn.isOpen_iff.2 (.inr paused), rfl⟩))).perm perm, tidy⟩,
        perm⟩
    exact Calm.emit rfl (Calm.setHolding resumed)
  next unopened paused =>
    have active := (Turn.isOpen_iff.1 ((h.reach.sound.progress t ht).resolve_right unopened))
      |>.resolve_right paused
    exact ⟨h, active ▸ h.tidy.numbered.split ht⟩

theorem openFirst (h : Tracks k [] [] f) (playing : Playing t f) : ∃ progress,
    Turn.isOpen { t with progress } ∧
      TracksAs k ({ t with progress } :: f.others t) (f.openFirst t) := by
  unfold Fight.openFirst
  cases opened : t.isOpen
  · exact ⟨.active, rfl, h.activate playing⟩
  · exact ⟨t.progress, opened, h, h.tidy.numbered.split playing.1⟩

theorem finish {reason} (h : Tracks k [] [] f) (playing : Playing t f) :
    Tracks k [] [] (f.finish t reason) ∧ f.others t ⊆ (f.finish t reason).agenda.turns := by
  obtain ⟨progress, opened, h, perm⟩ := h.openFirst playing
  have closed := h.close (reason := reason) (perm.symm.subset mem_cons_self) opened nofun
  exact ⟨closed.1, fun u hu =>
    closed.2.1 (mem_filter.2 ⟨perm.symm.subset (mem_cons_of_mem _ hu), (mem_filter.1 hu).2⟩)⟩

theorem setLevel {id level} (h : Tracks k [] [] f)
    (why : (∃ cost, k.command = .endAtCost id cost) ∨ ∃ n, k.command = .join n ∧ n.id = id)
    (opened : ∀ t ∈ f.agenda.turns, t.owner = id → t.kind = .ordinary → t.isOpen) :
    Tracks k [] [] (f.setLevel id level) := by
  refine ⟨?_, h.tidy.same⟩
  rw [Fight.setLevel, book_edit]
  cases found : f.fighter? id with
  | none =>
    exact (Book.set_self (b := f.book) (id := id) (congrArg (Option.map _) found)).symm ▸ h.reach
  | some x =>
    exact h.reach.move
      (.setLevel (x := x.slot) (max _ (level x.level)) why (slot_book found) opened)

theorem finishAtCost {cost points} (h : Tracks k [] [] f) (playing : Playing t f)
    (command : k.command = .endAtCost t.owner cost) (gauge : f.underGauge)
    (kind : t.kind = .ordinary) : Tracks k [] [] (f.finishAtCost t points) := by
  have one := (h.tidy.numbered.split playing.1).countP_eq _ ▸
    h.reach.sound.oneEarned (gauge_iff.2 gauge) t.owner
  rw [countP_cons_of_pos (by simp [kind]), Nat.add_le_add_iff_right (k := 0) (n := 1), Nat.le_zero,
    countP_eq_zero] at one
  obtain ⟨progress, opened, h, perm⟩ := h.openFirst playing
  refine (close (t := { t with progress }) (h.setLevel (.inl ⟨_, command⟩) fun u hu owner kind =>
    ?_)
    (perm.symm.subset mem_cons_self) opened nofun).1
  obtain rfl | hu := mem_cons.1 (perm.subset hu)
  · exact opened
  · exact absurd (by simp [owner, kind]) (one u hu)

theorem sendAway {index measure} (h : Tracks k [] [] f) (ht : t ∈ f.agenda.turns) :
    TracksAs k ({ t with away := true } :: f.others t) (f.sendAway t index measure) :=
  have ⟨tidy, perm⟩ := h.update ht ({ · with away := true })
  Calm.send (P := TracksAs k _) (f := { f with agenda := f.agenda.update t.id _ })
    ⟨⟨((h.front ht).move (.amend t.progress true rfl (.inl rfl))).perm perm, tidy⟩, perm⟩

theorem putOff {behind holding} (h : Tracks k [] [] f) (playing : Playing t f)
    (first : t.isWhole ∧ t.putOff = false) : Tracks k [] [] (f.putOff t behind holding) := by
  obtain ⟨progress, opened, h, perm⟩ := h.openFirst playing
  have ht := perm.symm.subset mem_cons_self
  unfold Fight.putOff
  generalize f.openFirst t = g at h ht
  obtain ⟨tidy, perm⟩ := h.update ht ({ · with progress := .paused, putOff := true })
  let paused := { g with
    agenda := g.agenda.update t.id ({ · with progress := .paused, putOff := true })
    called := g.called.erase t.id }
  have told : Tracks k [] [] (paused.tell t (.putOff holding)) :=
    ⟨((h.front ht).move (.putOff holding rfl opened first)).perm perm, tidy.same⟩
  have sent (index measure) :
      Tracks k [] [] ((paused.sendAway t index measure).tell t (.putOff holding)) :=
    (told.sendAway (index := index) (measure := measure) (perm.symm.subset mem_cons_self)).1
  exact Calm.expire (Calm.still (.emit (Calm.setHolding (Calm.set (.refl _))) _) (sent ..))

theorem cutIn (h : Tracks k [] [] f) (playing : Playing t f) : Tracks k [] [] (f.cutIn t) := by
  unfold Fight.cutIn
  generalize f.measureAt _ = measure
  obtain ⟨sent, perm⟩ := h.sendAway (index := 0) (measure := measure) playing.1
  have playing : Playing { t with away := true } (f.sendAway t 0 measure) := by
    refine ⟨perm.symm.subset mem_cons_self, fun closed =>
      ⟨(playing.2 closed).1, fun whole u hu => ?_⟩⟩
    obtain rfl | hu := mem_cons.1 (perm.subset hu)
    · exact fun _ _ => closed
    · exact (playing.2 closed).2 whole u (mem_filter.1 hu).1
  exact ((Calm.call (t := t) sent).activate (Calm.call playing)).1

theorem playing_of_first (ht : t ∈ f.agenda.turns) (owed : f.owes t)
    (none : f.openTurn? t.owner = none) : Playing t f :=
  ⟨ht, fun _ => ⟨owed, fun _ u hu owner whole => by
    simpa [whole] using find?_eq_none.1 none u (mem_turnsOf.2 ⟨hu, owner⟩)⟩⟩

/-- A fighter's open turn, or else the first of those that it is owed to pass a test. -/
theorem playing_of_found {id test} (h : Tracks k [] [] f) (owed : ∀ t, test t = true → f.owes t)
    (found : (f.openTurn? id <|> (f.turnsOf id).find? test) = some t) :
    Playing t f ∧ t.owner = id := by
  obtain found | ⟨none, found⟩ := orElse_eq_some found
  · obtain ⟨ht, owner, -, opened⟩ := h.orderly.openTurn.1 found
    exact ⟨⟨ht, by simp [opened]⟩, owner⟩
  · obtain ⟨ht, rfl⟩ := mem_turnsOf.1 (mem_of_find?_eq_some found)
    exact ⟨playing_of_first ht (owed t (find?_some found)) none, rfl⟩

theorem playing_of_turnOf {id} (h : Tracks k [] [] f) (found : f.turnOf? id = some t) :
    Playing t f ∧ t.owner = id := by
  obtain found | ⟨-, found⟩ := orElse_eq_some found
  case inr => exact h.playing_of_found (fun _ owed => owed) found
  obtain ⟨p, hp, found⟩ := Option.bind_eq_some_iff.1 (Option.filter_eq_some_iff.1 found).1
  have ht := Agenda.mem_turns.2 ⟨p, mem_of_head? hp, mem_of_find?_eq_some found⟩
  obtain ⟨owner, quiet⟩ : t.owner = id ∧ t.kind = .quiet := by
    simpa [Turn.isWhole] using find?_some found
  have living := (h.reach.sound.living t ht).resolve_right (by simp [quiet, book])
  refine ⟨⟨ht, fun _ => ⟨?_, by simp [Turn.isWhole, quiet]⟩⟩, owner⟩
  simpa [owes, quiet, lives_book] using living

theorem finishPlace (h : Tracks k [] [] f) : Tracks k [] [] (f.finishPlace t) := by
  have sub : Agenda.turns ((f.agenda.drop (f.agenda.placeOf t.id)).take 1) <+ f.agenda.turns := by
    conv => rhs; rw [← take_append_drop (f.agenda.placeOf t.id) f.agenda,
      ← take_append_drop 1 (drop _ f.agenda), Agenda.turns_append, Agenda.turns_append]
    exact (sublist_append_left ..).trans (sublist_append_right ..)
  let P (left : List Turn) (g : Fight) := Tracks k [] [] g ∧ Numbered left ∧ left ⊆ g.agenda.turns
  refine (each_rest (P := P) ⟨h, h.tidy.numbered.sublist sub, sub.subset⟩
    fun g u _ left ⟨h, numbered, sub⟩ => ?_).1
  obtain ⟨hu, sub⟩ := cons_subset.1 sub
  refine Keeps.when (P := P left) ⟨h, (nodup_cons.1 numbered).2, sub⟩ fun may was => ?_
  simp only [Bool.and_eq_true, canAct] at may
  have finished := h.finish (t := u) (reason := .finished) ⟨hu, fun closed =>
    ⟨may.1.1, fun whole v hv owner also => Bool.eq_false_iff.2 fun opened => by
      have same : v.id = u.id := by
        simpa [h.orderly.openTurn.2 ⟨hv, owner, also, opened⟩, whole] using may.2
      simp [h.tidy.numbered.eq hv hu same, closed] at opened⟩⟩
  exact ⟨finished.1, was.2.1,
    fun v hv => finished.2 (mem_filter.2 ⟨sub hv, bne_iff_ne.2 (numbered.other hv)⟩)⟩

/-- Closes the open turns that pass a test. -/
theorem closeAll {reason} (h : Tracks k [] dying f) (test : Turn → Bool)
    (opened : ∀ t, test t → t.isOpen) :
    let g := f.each (f.agenda.turns.filter test) (·.close · reason)
    Tracks k [] dying g ∧ ∀ u ∈ g.agenda.turns, u.isOpen → u ∈ f.agenda.turns ∧ test u = false := by
  let P (left : List Turn) (g : Fight) := Tracks k [] dying g ∧ Numbered left ∧
    left ⊆ g.agenda.turns ∧ ∀ u ∈ g.agenda.turns, u.isOpen → u ∈ f.agenda.turns ∧
      (test u → u ∈ left)
  have done := each_rest (P := P) (items := f.agenda.turns.filter test) (act := (·.close · reason))
    ⟨h, h.tidy.numbered.sublist filter_sublist, filter_sublist.subset,
      fun u hu _ => ⟨hu, fun passes => mem_filter.2 ⟨hu, passes⟩⟩⟩
    fun g t ht left ⟨h, numbered, sub, old⟩ => by
      obtain ⟨closed, kept, fewer⟩ :=
        h.close (reason := reason) (sub mem_cons_self) (opened t (mem_filter.1 ht).2) nofun
      refine ⟨closed, (nodup_cons.1 numbered).2, fun u hu => kept
        (mem_filter.2 ⟨sub (mem_cons_of_mem _ hu), bne_iff_ne.2 (numbered.other hu)⟩), fun u hu o =>
          ?_⟩
      obtain ⟨hu, other⟩ := mem_filter.1 (fewer u hu o)
      exact (old u hu o).imp_right fun left passes =>
        (mem_cons.1 (left passes)).resolve_left fun e => by simp [e] at other
  exact ⟨done.1, fun u hu o => (done.2.2.2 u hu o).imp_right (by simp)⟩

end Tracks

end Turnwise
