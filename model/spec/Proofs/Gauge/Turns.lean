import Proofs.Gauge.Invariant
import Proofs.Keeps.Finer

/-! # Effects, queueing and turns keep what holds under a gauge -/

namespace Turnwise
open Fight Agenda

/-- Induction over `each`, with the items that are still to come. -/
theorem Fight.each_rest {α} {P : List α → Fight → Prop} {f : Fight} {items : List α} {act}
    (h : P items f) (step : ∀ g, ∀ x ∈ items, ∀ rest, P (x :: rest) g → P rest (act g x)) :
    P [] (f.each items act) := by
  induction items generalizing f with
  | nil => exact h
  | cons x rest ih =>
    exact ih (step f x List.mem_cons_self rest h) fun g y hy => step g y (List.mem_cons_of_mem _ hy)

theorem Fight.roster_drop {f : Fight} {id test} : (f.drop id test).roster = f.roster :=
  Keeps.each (P := (·.roster = f.roster)) rfl fun _ _ _ h => h

namespace Gauged

variable {due : FighterId → Prop} {lost held : Turn → Prop} {f : Fight} {t : Turn}

local notation "G" => Gauged due lost held

theorem hasted {p : Party} {speed} (h : G f) (brisk : p.Brisk) : (f.hasted p speed).Brisk := by
  refine ⟨?_, brisk.2⟩
  simp only [Fight.hasted, h.gauge, if_true, clamp]
  exact Int.lt_of_lt_of_le Int.one_pos (Int.le_max_left ..)

theorem replace {id now} (h : G f) : G (f.replace id now) := by
  have relocate (g : Fight) (role to) (h : G g) : G (g.relocate role to) :=
    Keeps.given h fun _ _ h => h.arrange
  have sort (g : Fight) (h : G g) : G g.sortWaiters := h.arrange
  keeps

theorem applyHaste {e} (h : G f) : G (f.applyHaste e) :=
  Keeps.given h fun _ found h =>
    (h.atTable (.adjust fun _ => h.hasted (h.fast (Option.filter_eq_some_iff.1 found).1))).replace

theorem expire {reason ends} (h : G f) : G (f.expire reason ends) :=
  Keeps.each h fun _ _ _ h =>
    applyHaste (emit { h with skips := fun e he => h.skips e (List.mem_filter.1 he).1 })

theorem countDown {counts} (h : G f) : G (f.countDown counts) :=
  { h with skips := List.forall_mem_map.2 fun e he => by split <;> exact h.skips e he }

theorem pulse {moment id} (h : G f) : G (f.pulse moment id) := Keeps.each h fun _ _ _ => emit

theorem startMoment {id} (h : G f) : G (f.startMoment id) := h.pulse.countDown.expire

theorem endMoment {id} (h : G f) : G (f.endMoment id) :=
  Keeps.each h.pulse.expire fun _ _ _ h => Keeps.given h fun
    | .ask, _, h => h.emit
    | .against _, _, h => expire (emit { h with })

/-- Going through some turns of the agenda, and retiring each. -/
theorem sweep {items : List Turn} {act} (h : G f) (listed : ∀ t ∈ items, t ∈ f.agenda.turns)
    (step : ∀ lost held g, ∀ t ∈ items, held t → Gauged due lost held g →
      Gauged due (fun u => lost u ∧ u.id ≠ t.id) held (act g t)) :
    Gauged due (fun u => u ∈ f.agenda.turns ∧ lost u ∧ u ∉ items) held (f.each items act) := by
  refine ((each_rest (P := fun rest => Gauged due
    (fun u => u ∈ f.agenda.turns ∧ lost u ∧ (u ∈ items → u ∈ rest)) (fun u => held u ∨ u ∈ items))
    ((h.withHeld fun t ht => ht.imp_right (listed t)).withLost fun u hu lost => ⟨hu, lost, id⟩)
    fun g t ht rest h => (step _ _ g t ht (.inr ht) h).withLost ?_).withLost ?_).withHeld
    fun _ held => .inl (.inl held)
  · exact fun u _ ⟨⟨was, lost, coming⟩, other⟩ => ⟨was, lost, fun hu =>
      (List.mem_cons.1 (coming hu)).resolve_left fun e => other (e ▸ rfl)⟩
  · exact fun u _ ⟨was, lost, coming⟩ => ⟨was, lost, fun hu => nomatch coming hu⟩

theorem drop {id test} (h : G f) (owner : due id) :
    Gauged due (fun u => lost u ∧ (u.owner = id → test u → u.isOpen)) held (f.drop id test) := by
  have listed (t) (ht : t ∈ (f.turnsOf id).filter fun t => !t.isOpen && test t) :=
    mem_turnsOf.1 (List.mem_filter.1 ht).1
  refine (h.sweep (fun t ht => (listed t ht).1) fun _ _ _ t ht known h =>
    h.retire known fun _ => (listed t ht).2 ▸ owner).withLost ?_
  refine fun u _ ⟨was, lost, missed⟩ => ⟨lost, fun owner tested => ?_⟩
  simpa [mem_turnsOf, was, owner, tested] using missed

theorem queue {id} (h : Gauged (fun i => due i ∨ i = id) lost held f) : G (f.queue id) := by
  have done {g} (h : Gauged (fun i => due i ∨ i = id) lost held g)
      (served : g.running → g.isFull id → g.Served id) : G g :=
    h.withDue fun running _ full => Or.imp_right fun e => e ▸ served running (e ▸ full)
  refine Keeps.ite (fun idle => done h (by simp [h.gauge] at idle; simp [idle])) fun _ =>
    Keeps.ite (fun low => ?_) fun full => Keeps.ite (fun served => ?_) fun _ => ?_
  · refine done ((h.drop (.inr rfl)).withLost fun _ _ => And.left) fun _ full => ?_
    simp only [isFull, is, fighter?, roster_drop, Fight.full,
      (Keeps.drop (Frame.refl f)).rules] at full
    exact absurd full (Bool.eq_false_iff.1 ((Bool.not_eq_true' _).mp low))
  · exact done h fun _ _ => by simpa [Served, isQueued, mem_turnsOf, and_assoc] using served
  · obtain ⟨x, hx, full⟩ := is_iff.1 ((Bool.not_eq_false _).mp (mt (Bool.not_eq_true' _).mpr full))
    exact done (h.owe (t := { owner := id }) (is_iff.2 ⟨x, hx, (Bool.and_eq_true_iff.1 full).1⟩))
      fun _ _ => .inl ⟨_, mem_owe.2 (.inl rfl), rfl, rfl⟩

theorem queueAll {fighters : List Fighter} {lack}
    (h : Gauged (fun i => ∃ x ∈ fighters, x.id = i) lost held f) :
    Gauged Nothing lost held (f.queueAll fighters lack) :=
  (each_rest (P := fun rest : List Fighter => Gauged (fun i => ∃ x ∈ rest, x.id = i) lost held)
    (h.moreDue fun _ ⟨x, hx, e⟩ => ⟨x, List.mem_mergeSort.2 hx, e⟩)
    fun _ _ _ _ h => queue (h.moreDue fun _ ⟨y, hy, e⟩ =>
      (List.mem_cons.1 hy).symm.imp (⟨y, ·, e⟩) fun same => same ▸ e.symm)).moreDue (by simp)

theorem orDue {more : FighterId → Prop} (h : G f) : Gauged (fun i => due i ∨ more i) lost held f :=
  h.moreDue fun _ => .inl

theorem setLevel {id level} (h : G f) (owner : due id) : G (f.setLevel id level) :=
  h.edit (full := fun _ _ _ _ => .inl owner)

theorem startFilling {id} (h : Gauged (fun i => due i ∨ i = id) lost held f) :
    G (f.startFilling id) :=
  queue h.edit

theorem pay (h : G f) : G (f.pay t) :=
  Keeps.when h fun _ h => h.edit (full := fun x _ living full => .inr ⟨living, by
    simp only [Fight.full, maxPoints] at full ⊢; omega⟩)

theorem setHolding {holding} (h : G f) : G (f.setHolding t holding) :=
  Keeps.when h fun _ h => h.edit

theorem activate (h : Gauged due Nothing held f) : Gauged due Nothing held (f.activate t) := by
  have key (u : Turn) : (if u.id = t.id then { u with progress := .active } else u).key =
      u.key := by
    split <;> rfl
  have active := (h.mapTurns (fun u hu => ⟨u, hu, (key u).symm⟩) fun u hu =>
    ⟨u, hu, key u⟩).setHolding
    (t := t) (holding := false)
  unfold Fight.activate
  split
  · exact Keeps.when active.pay.emit fun _ => startMoment
  · exact active.emit
  · exact h

/-- Those who are due, and the owner of a turn if it was earned. -/
abbrev dueAfter (due : FighterId → Prop) (t : Turn) (id : FighterId) : Prop :=
  due id ∨ t.kind = .ordinary ∧ id = t.owner

theorem refill {g : Fight} (gauge : g.underGauge) (h : Gauged (dueAfter due t) lost held f) :
    G (f.when (g.isEarned t) (·.startFilling t.owner)) :=
  Keeps.ite (fun _ => startFilling (h.moreDue fun _ => Or.imp_right And.right)) fun granted =>
    h.moreDue fun _ d => d.resolve_right fun e => granted (by simp [isEarned, gauge, e.1])

theorem close {reason} (h : Gauged (dueAfter due t) lost held f) (known : held t)
    (early : reason ≠ .fightOver) :
    Gauged due (fun u => lost u ∧ u.id ≠ t.id) held (f.close t reason) := by
  have told := (h.retire (progress := .ended) known (.inr ⟨·, rfl⟩)).setHolding (t := t)
    (holding := false) |>.emit (kind := .turn t.owner t.kind (.ended reason))
  exact Keeps.ite (fun _ => refill told.gauge (Keeps.when { told with } fun _ => endMoment))
    fun no => absurd (decide_eq_true early) no

theorem finish {reason} (h : Gauged due Nothing held f) (known : held t)
    (early : reason ≠ .fightOver) :
    Gauged due Nothing held (f.finish t reason) :=
  (close (Keeps.when h fun _ => activate).orDue known early).withLost fun _ _ => And.left

theorem passOver (h : Gauged (dueAfter due t) lost held f) (known : held t) : G (f.passOver t) :=
  Keeps.ite (fun _ => (h.close known (by nofun)).withLost fun _ _ => And.left) fun _ =>
    refill h.gauge (Keeps.when ((h.retire known (.inr ⟨·, rfl⟩)).withLost fun _ _ => And.left).pay
      fun _ => emit).startMoment.endMoment

theorem boundary {b} (h : G f) : G (f.boundary b) :=
  Keeps.ite (fun _ => { h with }) fun _ => { h with }

theorem reachHead (h : G f) : G f.reachHead := Keeps.ite (fun _ => h) fun _ => { h with }

theorem callUp (h : Gauged due Nothing held f) : Gauged due Nothing held f.callUp :=
  Keeps.callUpBy h.reachHead (fun _ _ h => Keeps.when h fun _ h => { h with }) (fun _ _ => activate)
    fun _ _ h => { h with }

theorem head (h : G f) : f.agenda = [] ∨ ∃ t, Agenda.turns (f.agenda.take 1) = [t] := by
  cases e : f.agenda with
  | nil => exact .inl rfl
  | cons p _ =>
    obtain ⟨-, t, single⟩ := h.places p (e ▸ List.mem_cons_self)
    exact .inr ⟨t, by simp [turns, single]⟩

theorem carryOn (h : Gauged due Nothing held f) : Gauged due Nothing held f.carryOn := by
  unfold Fight.carryOn
  obtain empty | ⟨t, single⟩ := h.head
  · rw [empty]; exact h
  have ht : t ∈ f.agenda.turns := turns_subset (List.take_subset 1 _) (single ▸ List.mem_cons_self)
  rw [single, List.filter_cons]
  split
  case isFalse => exact h
  rw [List.filter_nil, Fight.each, List.foldl_cons, List.foldl_nil]
  refine Keeps.given h fun u open_ _ => ?_
  have hu := (mem_turnsOf.1 (List.mem_of_find?_eq_some open_)).1
  have swapped := h.mapTurns (edit := fun v => if v.id = t.id then u else if v.id =
    u.id then t else v)
    (fun v hv => ⟨_, by split; exact hu; split; exact ht; exact hv, rfl⟩) fun v hv => by
      by_cases second : v.id = u.id
      · exact ⟨t, ht, by rw [if_pos rfl, (h.numbers u (.inr hu)).2 v hv second]⟩
      by_cases first : v.id = t.id
      · exact ⟨u, hu, by rw [if_neg (first ▸ Ne.symm second), if_pos rfl,
          (h.numbers t (.inr ht)).2 v hv first]⟩
      · exact ⟨v, hv, by rw [if_neg first, if_neg second]⟩
  exact { swapped with }

theorem passPlace (h : G f) : G f.passPlace := by
  suffices G (Fight.each { f.reachHead.standDown with agenda := f.agenda.tail }
    (Agenda.turns (f.agenda.take 1)) Fight.passOver) from
    Keeps.ite (fun _ => this.boundary) fun _ => this
  have same : f.reachHead.agenda = f.agenda := by unfold Fight.reachHead; split <;> rfl
  have h := h.reachHead
  rw [← same]
  generalize f.reachHead = g at h
  have parts : g.agenda.turns = Agenda.turns (g.agenda.take 1) ++ Agenda.turns g.agenda.tail := by
    cases g.agenda <;> simp [turns]
  obtain empty | ⟨t, single⟩ := h.head
  · rw [show g.agenda.tail = g.agenda by rw [empty]; rfl,
      show g.agenda.take 1 = [] by rw [empty]; rfl]
    exact { h with }
  rw [single] at parts ⊢
  have rest := (h.withHeld (held' := fun u => held u ∨ u = t) fun _ => Or.imp_right fun e => by
      simp [parts, e]).orDue (more := fun id => t.kind = .ordinary ∧ id = t.owner) |>.fewer
    (agenda := g.agenda.tail) (fun p hp => h.places p (List.mem_of_mem_tail hp))
    (fun _ => turns_subset (List.tail_sublist _).subset) (.refl _)
    fun u hu kind => by
      rw [parts] at hu
      obtain rfl | hu := List.mem_cons.1 hu
      · exact .inl (.inr ⟨kind, rfl⟩)
      · exact .inr hu
  exact withHeld (held := fun u => held u ∨ u = t) (passOver (t := t) { rest with } (.inr rfl))
    fun _ held => .inl (.inl held)

theorem notGo {p} (h : G f) (hp : p ∈ f.agenda) : p.isGo = false := by
  simp [Place.isGo, (h.places p hp).1]

theorem headIsGo (h : G f) : f.headIsGo = false :=
  (Option.any_eq_false ..).2 fun _ hp => h.notGo (List.mem_of_head? hp)

theorem choose (h : G f) : f.choose = f := by simp [Fight.choose, h.headIsGo]

end Gauged

end Turnwise
