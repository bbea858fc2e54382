import Proofs.Ledger.Roster

/-! # Following play as it moves on -/

namespace Turnwise
open Fight List

variable {k : Course} {f g : Fight} {t : Turn}

theorem Fight.owes_passOver : (f.passOver t).owes = f.owes := by
  let P (g : Fight) := g.owes = f.owes
  have : Calm P := ⟨fun s h => s.owes.trans h⟩
  have tell (g : Fight) (t event) (h : P g) : P (g.tell t event) := h
  have retire (g : Fight) (t progress) (h : P g) : P (g.retire t progress) := h
  have owe (g : Fight) (t index measure) (h : P g) : P (g.owe t index measure) := h
  have setLevel (g : Fight) (id level) (h : P g) : P (g.setLevel id level) :=
    (funext fun _ => owes_edit (by exact fun _ => rfl)).trans h
  have start : P f := rfl
  show P _
  keeps

/-- Freeing the slots of those who have left, and counting the round. -/
theorem Fight.book_nextRound (distinct : DistinctIds f) :
    f.turnOver.nextRound.book = f.book.nextRound ∧
      ∀ {stunned}, Tidy stunned [] f → Tidy stunned [] f.turnOver.nextRound := by
  have freed (l : List Fighter) (f : Fight) : (f.each l (·.freeSlot ·.id)).book =
      { f.book with
        ids := f.ids.filter fun i => l.all (i != ·.id)
        slot := fun i => if l.all (i != ·.id) then f.book.slot i else none } := by
    induction l generalizing f with
    | nil => simp [each, book, ids, filter_eq_self.2]
    | cons x l ih =>
      refine (ih (f.freeSlot x.id)).trans ?_
      rw [show Fight.ids _ = _ from congrArg (·.ids) (f.book_freeSlot x.id []), book_freeSlot]
      simp only [filter_filter, all_cons, Bool.and_comm, Book.mk.injEq, true_and, and_true]
      funext i
      by_cases i = x.id <;> simp [*]
  have stays (i) : (f.roster.filter (·.life = .left)).all (i != ·.id) =
      (f.book.slot i).all (·.life ≠ .left) := by
    refine Bool.eq_iff_iff.2 ?_
    simp only [all_eq_true, mem_filter, book, Option.all_map, Option.all_eq_true, Fighter.slot,
      decide_eq_true_eq, bne_iff_ne]
    exact ⟨fun h x found left => h x ⟨(listed found).1, left⟩ (listed found).2.symm,
      fun h x hx e => h x (e ▸ distinct.find hx.1) hx.2⟩
  have book := freed (f.roster.filter (·.life = .left)) f
  have tidy {stunned} (h : Tidy stunned [] f) :
      Tidy stunned [] (f.each (f.roster.filter (·.life = .left)) (·.freeSlot ·.id)) :=
    Keeps.each h fun _ _ _ h => h.same
  unfold turnOver
  generalize f.each _ _ = g at book tidy
  refine ⟨?_, fun h => (tidy h).same⟩
  have next (g : Fight) : g.nextRound.book = { g.book with
    stage := .inRound, round := g.book.round + 1
    log := ⟨g.book.round + 1, .roundStarted⟩ :: g.book.log } := rfl
  have turned := g.book_map (edit := fun x => { x with
    life := if x.fallen then .fellEarlier else x.life, laid := x.turns, awaited := x.living })
    (fun _ => rfl) [] []
  have slots (i) : (g.fighter? i).map (fun x => Fighter.slot { x with
      life := if x.fallen then .fellEarlier else x.life, laid := x.turns, awaited := x.living }) =
      (g.book.slot i).map (·.turnOver) := by
    simp only [Fight.book, Option.map_map]
    congr 1; funext x
    cases e : x.life <;> simp [Fighter.slot, Slot.turnOver, Fighter.fallen, e]
  simp only [slots] at turned
  rw [next, show Fight.book _ = _ from congrArg ({ · with past := [] }) turned, book]
  simp only [stays, Book.nextRound, Book.mk.injEq, true_and, and_true]
  exact ⟨rfl, funext fun i => by cases f.book.slot i <;> simp [Option.filter]⟩

namespace Tracks

theorem carryOn (h : Tracks k [] [] f) : Tracks k [] [] f.carryOn := by
  obtain ⟨orderly, perm, -⟩ := h.orderly.carryOn
  obtain ⟨agenda, called, e⟩ : ∃ agenda called, f.carryOn = { f with agenda, called } :=
    Keeps.each (P := fun g => ∃ agenda called, g = { f with agenda, called }) ⟨_, _, rfl⟩
      fun g _ _ h => Keeps.given (P := fun g => ∃ agenda called, g = { f with agenda, called }) h
        fun _ _ ⟨_, _, e⟩ => e ▸ ⟨_, _, rfl⟩
  rw [e] at orderly perm ⊢
  exact Calm.set (f := { f with agenda }) (Calm.still (.agenda perm fun _ => orderly.spread) h)

theorem callUp (h : Tracks k [] [] f) (carried : Carried f) : Tracks k [] [] f.callUp := by
  refine (Fronted.callUpBy h.tidy.numbered (by keeps) (fun _ _ => Calm.call)
    (fun g t fronted ht owed h => (h.activate ⟨mem_of_front ht, fun closed => ⟨owed, ?_⟩⟩).1)
    fun _ _ => Calm.set).2
  intro whole u hu owner also
  obtain hu | hu := mem_append.1 (g.turns_eq ▸ hu)
  · rwa [h.orderly.lone hu ht owner]
  · obtain ⟨v, hv, same⟩ := fronted.old ht
    exact carried v hv ((congrArg (·.isWhole) same).trans whole) u (fronted.back.subset hu)
      (owner.trans (congrArg (·.owner) same).symm) also

theorem pickFor {c} (h : Tracks k [] [] f) : Tracks k [] [] (f.pickFor c) := by
  unfold Fight.pickFor
  cases found : c.actor?.bind f.picked? with
  | none => exact h
  | some g =>
    obtain ⟨id, -, e⟩ := Option.bind_eq_some_iff.1 found
    obtain ⟨side, -, e⟩ := Option.bind_eq_some_iff.1 e
    obtain ⟨go, -, ⟨⟩⟩ := Option.bind_eq_some_iff.1 e
    have taken := Calm.takeGo (index := go.2) h
    exact callUp (Calm.set taken.carryOn) taken.orderly.carried

theorem passPlace (h : Tracks k [] [] f) (nobody : f.atHead = []) : Tracks k [] [] f.passPlace := by
  have why (t) (ht : t ∈ f.front) (owed : f.owes t) : t.isWhole ∧ k.stunned t.owner := by
    have skips : f.skips t := by simpa [canAct, owed] using filter_eq_nil_iff.1 nobody t ht
    simp only [Fight.skips, Bool.and_eq_true, any_eq_true, decide_eq_true_eq] at skips
    obtain ⟨⟨whole, -⟩, e, he, ⟨skips, bearer⟩, -⟩ := skips
    exact ⟨whole, bearer ▸ h.tidy.stuns e he skips⟩
  have start : Tracks k f.front [] { f with agenda := f.agenda.tail } :=
    ⟨h.reach.perm (.of_eq f.turns_eq.symm), h.tidy.agenda
      (h.tidy.spread.subset (tail_sublist _).subset) (.of_eq (congrArg _ f.turns_eq.symm))
        (.refl _)⟩
  have done := each_rest (items := f.front) (act := Fight.passOver)
    (f := { f.reachHead.standDown with agenda := f.agenda.tail })
    (P := fun left g => Tracks k left [] g ∧ left ⊆ f.front ∧ g.owes = f.owes)
    (by unfold reachHead; split <;>
      exact ⟨Calm.set (f := { f with agenda := f.agenda.tail }) start, Subset.refl _, rfl⟩)
    fun g t ht left ⟨now, sub, same⟩ =>
      have sub := (cons_subset.1 sub).2
      ⟨now.passOver (fun u hu owner => (now.tidy.numbered.sublist (sublist_append_left ..)).other hu
        (h.tidy.spread.front u (sub hu) t ht owner)) (same ▸ why t ht), sub,
          owes_passOver.trans same⟩
  exact Keeps.ite (fun _ => Calm.boundary done.1) fun _ => done.1

theorem conclude {outcome} (h : Tracks k [] [] f) : Tracks k [] [] (f.conclude outcome) := by
  obtain ⟨h, closed⟩ := h.closeAll (reason := .fightOver) (·.isOpen) fun _ opened => opened
  unfold Fight.conclude
  generalize f.each _ _ = g at h closed
  obtain ⟨book, tidy⟩ := h.tidy.dropAll (g.underGauge || !·.isFirst) []
  have reach := h.reach.move (.declare outcome (g.underGauge || !·.isFirst) fun t ht =>
    Bool.eq_false_iff.2 fun opened => by simpa [opened] using (closed t ht opened).2)
  rw [← book] at reach
  exact ⟨reach, tidy.same⟩

theorem queueAll {fighters lack} (h : Tracks k [] [] f) :
    Tracks k [] [] (f.queueAll fighters lack) :=
  Keeps.each h fun _ _ _ => queue

theorem startRound (h : Tracks k [] [] f) (parted : Parted f)
    (stage : f.stage = .before ∨ f.stage = .betweenRounds) : Tracks k [] [] f.startRound := by
  obtain ⟨book, tidy⟩ := book_nextRound parted.ids
  have tidy := tidy h.tidy
  have parted : Parted f.turnOver.nextRound := by keeps
  rw [startRound_eq, openRound]
  generalize f.turnOver.nextRound = g at book tidy parted
  have gauge : f.book.gauge ↔ g.underGauge := by
    rw [← gauge_iff (hand := []) (dying := []), book]; rfl
  have laid {new g'} (adds : Adds new g g') (fresh : ∀ t ∈ new, t.IsNew) (none : f.book.gauge →
    new = [])
      (places : ¬f.book.gauge → ∀ id,
        (new.filter (·.owner = id)).map (·.nth) ~ range (f.book.nextRound.places id)) :
      Tracks k [] [] g' := by
    have reach := h.reach.move (.startRound new stage rfl fresh none places)
    refine ⟨?_, adds.tidy tidy⟩
    rw [adds.book, book]
    exact reach.perm (adds.turns.trans (.of_eq (congrArg (new ++ ·.turns) book)))
  refine Calm.boundary (Calm.set (Keeps.ite (fun yes => ?_) fun no => ?_))
  · exact (laid (.refl g) nofun (fun _ => rfl) (absurd (gauge.2 yes))).queueAll
  · obtain ⟨new, adds, fresh, places⟩ := adds_fillRound parted fun id y hy => by
      obtain ⟨x, hx, rfl⟩ :=
        Option.map_eq_some_iff.1 (show f.book.nextRound.slot id = _ from book ▸ hy)
      exact (h.reach.sound.slots id x (Option.filter_eq_some_iff.1 hx).1).1
    exact laid adds fresh (absurd · (mt gauge.1 no)) fun _ => book ▸ places

theorem endRound (h : Tracks k [] [] f) (stage : f.stage = .inRound) (done : f.roundIsDone) :
    Tracks k [] [] f.endRound := by
  have left : ∀ t ∈ f.agenda.turns, f.book.gauge ∧ t.kind = .ordinary ∧ t.isOpen = false := by
    intro t ht
    have some : f.agenda.isEmpty = false := by cases e : f.agenda <;> simp [e, Agenda.turns] at ht ⊢
    simp only [roundIsDone, gaugeRoundIsDone, some] at done
    split at done
    · split at done <;> simp only [Bool.and_false, Bool.false_eq_true, Bool.and_eq_true] at done
      exact ⟨gauge_iff.2 ‹_›, by simpa using all_eq_true.1 done.1.2 t ht⟩
    · cases done
  have start := Adds.refl f
  have still : Still f (f.when f.underGauge keepTimeForFallen) := by keeps
  have ended : Tracks k [] [] ({ f with stage := .betweenRounds }.emit .roundEnded) :=
    ⟨h.reach.move (.endRound stage rfl left), h.tidy.same⟩
  unfold Fight.endRound
  generalize f.when _ _ = g at still
  have still : Still { f with stage := .betweenRounds } { g with stage := .betweenRounds } :=
    ⟨congrArg (fun b : Book => { b with stage := .betweenRounds }) still.cover, still.turns,
      fun h => (still.tidy h.same).same⟩
  have ended := Calm.still (still.emit .roundEnded) ended
  keeps

theorem fill {ticks} (h : Tracks k [] [] f) (gauge : f.underGauge) (gains : ∀ x, 0 < f.gain x)
    (why : f.agenda.turns = [] ∨ ∃ t, k.command = .elapse t) : Tracks k [] [] (f.fill ticks) := by
  let gain (x : Fighter) : Nat :=
    if f.isFilling x then min ticks (f.ticksToFill x) * (f.gain x).toNat else 0
  refine queueAll ⟨?_, h.tidy.same⟩
  have reach :=
    h.reach.move (.fill (ticks * f.rules.tick) (fun id => ((f.fighter? id).map gain).getD 0)
    (gauge_iff.2 gauge) why fun none id => by
      cases f.fighter? id with
      | none => rfl
      | some x => obtain e | e := Nat.mul_eq_zero.1 none <;> simp [gain, Fight.gain, e])
  have filled := f.book_map (edit := fun x =>
    if f.isFilling x then { x with level := x.level + min ticks (f.ticksToFill x) * f.gain x } else
      x)
    (fun _ => by split <;> rfl) [] []
  have filled := congrArg (fun b : Book => { b with time := f.time + ticks * f.rules.tick }) filled
  refine cast (congrArg k.Reaches (filled.trans ?_).symm) reach
  simp only [book, Book.mk.injEq, true_and, and_true]
  funext id
  cases f.fighter? id with
  | none => rfl
  | some x =>
    cases e : f.isFilling x <;>
      simp [gain, e, Fighter.slot, Int.max_eq_left (Int.le_of_lt (gains x))]

theorem passTime {ticks} (h : Tracks k [] [] f) (gauge : f.underGauge) (gains : ∀ x, 0 < f.gain x)
    (why : f.agenda.turns = [] ∨ ∃ t, k.command = .elapse t) : Tracks k [] [] (f.passTime ticks) :=
  Keeps.ite (fun _ => h.conclude) fun _ => h.fill gauge gains why

theorem moveOn (h : Tracks k [] [] f) (parted : Parted f) (running : f.running)
    (gains : f.underGauge → ∀ x, 0 < f.gain x) : Tracks k [] [] f.moveOn := by
  have chosen := Calm.choose h
  apply moveOn_cases
  case start => exact fun between _ => h.startRound parted (.inr between)
  case limit => exact fun _ _ => h.conclude
  case finish => exact fun inRound => h.endRound (by simpa [Fight.running, inRound] using running)
  case time =>
    exact fun _ _ gauge empty =>
      passTime (f := f.standDown) (Calm.set h) gauge (gains gauge) (.inl (congrArg _ empty))
  case pick => intros; keeps
  case pass => exact fun _ _ _ => chosen.carryOn.passPlace
  case call => exact fun _ _ => chosen.carryOn.callUp chosen.orderly.carried

end Tracks

end Turnwise
