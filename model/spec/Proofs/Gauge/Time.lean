import Proofs.Gauge.Roster

/-! # Time and rounds under a gauge -/

namespace Turnwise
open Fight Agenda

/-- Queueing changes nobody's gauge or earned turns, and adds a place at most for each fighter. -/
theorem Fight.queueAll_frame (f : Fight) (fighters lack) :
    (f.queueAll fighters lack).roster = f.roster ∧ (f.queueAll fighters lack).earned = f.earned ∧
      (f.queueAll fighters lack).agenda.length ≤ f.agenda.length + fighters.length := by
  let P (n : Nat) (g : Fight) := g.roster = f.roster ∧ g.earned = f.earned ∧
    g.agenda.length + n ≤ f.agenda.length + fighters.length
  refine each_rest (P := fun rest : List Fighter => P rest.length) ⟨rfl, rfl, by simp⟩
    fun g x _ rest h => ?_
  have same : P rest.length g := ⟨h.1, h.2.1, Nat.le_of_succ_le h.2.2⟩
  refine Keeps.ite (fun _ => same) fun _ => Keeps.ite (fun _ => Keeps.each same fun k t _ h => ?_)
    fun _ => Keeps.ite (fun _ => same) fun _ => ⟨h.1, h.2.1, ?_⟩
  · exact ⟨h.1, .trans (funext fun _ => by simp [earned, retire]) h.2.1,
      Nat.le_trans (Nat.add_le_add_right (length_vacate ..) _) h.2.2⟩
  · have := h.2.2
    simp [owe, Agenda.insert] at this ⊢
    omega

namespace Gauged

variable {f : Fight} {x : Fighter}

local notation "G" => Gauged Nothing Nothing Nothing

theorem speed (h : G f) : 0 < f.speedOf x := by
  unfold speedOf
  cases found : f.party? x.id with
  | none => exact Int.one_pos
  | some p => exact (h.fast found).1

theorem gains (h : G f) : 0 < f.gain x := Int.mul_pos h.speed (Int.natCast_pos.2 h.positive.2)

theorem lt_ticksToFill {n : Nat} (h : G f) :
    n < f.ticksToFill x ↔ x.level + n * f.gain x < f.full := by
  rw [ticksToFill, Int.lt_toNat, ← Int.add_one_le_iff, Int.le_ediv_iff_mul_le h.gains, Int.add_mul]
  omega

theorem fill {ticks} (h : G f) : G (f.fill ticks) := by
  have raised := h.moreDue (due' := fun i =>
      ∃ x ∈ f.roster.filter fun x => f.isFilling x && f.ticksToFill x ≤ ticks, x.id = i) nofun
    |>.roster (edit := fun x =>
      if f.isFilling x then { x with level := x.level + min ticks (f.ticksToFill x) * f.gain x }
        else x)
    (fun _ => by split <;> rfl) (fun _ h => by split <;> exact h)
      (fun _ h => by split <;> exact .inl h)
    fun x hx => by
      split
      case isFalse => exact fun a b => .inr ⟨a, b⟩
      refine fun _ full => .inl ⟨x, List.mem_filter.2 ⟨(Fight.listed hx).1, ?_⟩, rfl⟩
      have := mt h.lt_ticksToFill.1 (Int.not_lt.2 full)
      exact Bool.and_eq_true_iff.2 ⟨‹_›, decide_eq_true (by omega)⟩
  exact queueAll { raised with }

theorem startRound (h : G f) (distinct : DistinctIds f) : G f.startRound := by
  have freed : G (f.each (f.roster.filter (·.life = .left)) (·.freeSlot ·.id)) := by
    refine (Keeps.each (P := fun g => G g ∧ g.roster ⊆ f.roster) ⟨h, List.Subset.refl _⟩
      fun g x hx h => ⟨h.1.freeSlot fun y hy e => ?_, fun y hy => h.2 (List.mem_filter.1 hy).1⟩).1
    rw [List.mem_filter] at hx
    cases (distinct.find hx.1).symm.trans (e ▸ distinct.find (h.2 hy))
    simp [Fighter.living, of_decide_eq_true hx.2]
  have turned : Gauged (fun _ => True) Nothing Nothing f.turnOver.nextRound := by
    unfold turnOver
    generalize f.each _ _ = g at freed
    have living (x : Fighter) (h : x.living) :
        decide ((if x.fallen then .fellEarlier else x.life) = Life.living) := by
      simp [Fighter.fallen, of_decide_eq_true h]
    have := (freed.moreDue (due' := fun _ => True) nofun).roster
      (edit := fun x => { x with
        life := if x.fallen then .fellEarlier else x.life, laid := x.turns, awaited := x.living })
      (fun _ => rfl) (fun x h => ⟨h.1, living x⟩) (fun x h => .inl (living x h)) fun _ _ _ _ =>
        .inl trivial
    exact { this with served := fun _ _ _ => .inl trivial }
  rw [startRound_eq, openRound]
  generalize f.turnOver.nextRound = g at turned
  rw [if_pos turned.gauge]
  have queued : G (g.queueAll g.roster fun _ => 0) := queueAll (turned.withDue fun _ _ full _ =>
    let ⟨x, hx, _⟩ := is_iff.1 full; .inl ⟨x, Fight.listed hx⟩)
  exact boundary { queued with }

theorem endRound (h : G f) (running : f.running) : G f.endRound := by
  have kept : G (f.when f.underGauge keepTimeForFallen) :=
    Keeps.when h fun _ h => Keeps.each h fun _ _ _ h => h.startMoment.endMoment
  have start := Frame.refl f
  have frame : Frame f (f.when f.underGauge keepTimeForFallen) := by keeps
  exact boundary (expire (countDown
    { kept with served := fun _ => kept.served (frame.running ▸ running) }))

/-- With nobody on the agenda, the time that passes ends the round or puts someone there. -/
theorem fill_gets_on (h : G f) (distinct : DistinctIds f) (running : f.running)
    (empty : f.agenda = [])
    (undone : f.gaugeRoundIsDone = false) :
    (f.fill f.ticksToNext).gaugeRoundIsDone ∨ (f.fill f.ticksToNext).agenda ≠ [] := by
  refine Decidable.or_iff_not_imp_right.2 fun still => ?_
  have still : (f.fill f.ticksToNext).agenda = [] := Classical.not_not.1 still
  have filled := h.fill (ticks := f.ticksToNext)
  have frame : Frame { f with time := f.time + f.ticksToNext * f.rules.tick }
      (f.fill f.ticksToNext) :=
    Keeps.fill (.refl _)
  have unqueued (id) : f.isQueued id = false := by simp [isQueued, turnsOf, empty]
  let hopeful := f.roster.filter fun x => f.isFilling x && f.earned x.id < f.rules.maxTurns
  have options : hopeful.map f.ticksToFill ++ f.ticksLeft?.toList ≠ [] := by
    cases left : f.ticksLeft? with
    | some _ => simp
    | none =>
      simp [gaugeRoundIsDone, left, atHead, empty, turns] at undone
      obtain ⟨⟨x, hx, awaited, -⟩, spare⟩ := undone
      have living := (h.fighters x hx).2 awaited
      have low : x.level < f.full := Int.not_le.1 fun full => by
        have := h.served running x.id (is_iff.2 ⟨x, distinct.find hx, by simp [living, full]⟩)
        simp [Nothing, Served, empty, turns, Nat.not_le.2 (spare x hx)] at this
      exact List.ne_nil_of_mem (List.mem_append_left _ (List.mem_map_of_mem
        (List.mem_filter.2 ⟨hx, by simp [isFilling, living, low, unqueued, spare x hx]⟩)))
  obtain ⟨ticks, least⟩ := Option.ne_none_iff_exists'.1 (mt List.min?_eq_none_iff.1 options)
  have next : f.ticksToNext = ticks := congrArg (·.getD 0) least
  rw [next] at still filled frame ⊢
  obtain fills | ends := List.mem_append.1 (List.min?_mem least)
  · obtain ⟨x, hx, rfl⟩ := List.mem_map.1 fills
    obtain ⟨hx, filling, spare⟩ :
        x ∈ f.roster ∧ f.isFilling x ∧ f.earned x.id < f.rules.maxTurns := by
      simpa [hopeful] using hx
    have full := Int.not_lt.1 (mt h.lt_ticksToFill.2 (Nat.lt_irrefl (f.ticksToFill x)))
    have living : x.living := by simp [isFilling] at filling; exact filling.1.1
    have served := filled.served (frame.running.trans running) x.id (by
      simp only [isFull, is, fighter?, Fight.full, frame.rules]
      simp only [Fight.fill, (queueAll_frame ..).1]
      show (Fight.fighter? { f with roster := f.roster.map _ } x.id).any _
      rw [fighter?_map (fun _ => by split <;> rfl), distinct.find hx, Option.map_some,
        if_pos filling,
        Nat.min_self]
      exact Bool.and_eq_true_iff.2 ⟨living, decide_eq_true full⟩)
    have earned : (f.fill (f.ticksToFill x)).earned = f.earned := (queueAll_frame ..).2.1
    simp [Nothing, Served, still, turns, earned, frame.rules, Nat.not_le.2 spare] at served
  · obtain ⟨length, set, rfl⟩ := Option.map_eq_some_iff.1 (Option.mem_toList.1 ends)
    simp only [gaugeRoundIsDone, ticksLeft?, frame.rules, frame.round, frame.time, set, still,
      Option.map_some, List.isEmpty_nil, Bool.and_true, decide_eq_true_eq]
    rw [Nat.sub_add_eq, ← Nat.mod_eq_sub_div_mul, Nat.mod_div_self]

end Gauged

end Turnwise
