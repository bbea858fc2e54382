import Proofs.Line.Filling

/-! # As time passes, the gauge that fills first joins the line first -/

namespace Turnwise.Line
open Fight

local notation "G" => Gauged Nothing Nothing Nothing

variable {r : Race} {f : Fight} {x y : Fighter} {lack : Fighter → Int}

/-- With so much still to gain, `x` is strictly sooner than `y`. -/
def Sooner (f : Fight) (lack : Fighter → Int) (x y : Fighter) : Prop :=
  lack x * f.speedOf y < lack y * f.speedOf x ∨ lack x * f.speedOf y = lack y * f.speedOf x ∧
    (f.gaugeTiebreak y < f.gaugeTiebreak x ∨ f.gaugeTiebreak y = f.gaugeTiebreak x ∧
      x.since < y.since)

theorem sooner_iff : [lack x * f.speedOf y, -f.gaugeTiebreak x, x.since] <
    [lack y * f.speedOf x, -f.gaugeTiebreak y, y.since] ↔ Sooner f lack x y := by
  simp [Sooner, List.cons_lt_cons_iff, eq_comm]

theorem Sooner.between (fast : ∀ x, 0 < f.speedOf x) {z} (h : Sooner f lack x z) :
    Sooner f lack x y ∨ Sooner f lack y z := by
  have scale (x y z : Fighter) :=
    Int.mul_lt_mul_right (b := lack x * f.speedOf y) (c := lack y * f.speedOf x) (fast z)
  have := scale x z y; have := scale z x y; have := scale x y z
  have := scale y x z; have := scale y z x; have := scale z y x
  have := Int.mul_right_comm (lack x) (f.speedOf y) (f.speedOf z)
  have := Int.mul_right_comm (lack y) (f.speedOf x) (f.speedOf z)
  have := Int.mul_right_comm (lack z) (f.speedOf x) (f.speedOf y)
  unfold Sooner Points at *
  omega

/-- Nobody than whom `x` is sooner is queued before it. -/
theorem queueAll_split {fighters : List Fighter} (fast : ∀ x, 0 < f.speedOf x) (hx : x ∈ fighters) :
    ∃ pre post : List Fighter, (∀ y ∈ pre, y ∈ fighters ∧ y ≠ x ∧ ¬Sooner f lack x y) ∧
      f.queueAll fighters lack = ((f.each pre (·.queue ·.id)).queue x.id).each post
        (·.queue ·.id) := by
  unfold queueAll
  extract_lets le
  have le_iff (x y) : le x y ↔ ¬Sooner f lack y x := by
    simp only [le, Sooner, Ordering.isLE_then_iff_or, Ordering.then_eq_lt, Ordering.then_eq_eq,
      Int.compare_eq_lt, Int.compare_eq_eq, Nat.isLE_compare]
    unfold Points
    omega
  have sorted := List.pairwise_mergeSort (le := le)
    (fun x y z first second => (le_iff ..).2 fun h =>
      (h.between fast).elim ((le_iff ..).1 second) ((le_iff ..).1 first))
    (fun x y => by simp only [Bool.or_eq_true, le_iff]; unfold Sooner Points; omega) fighters
  obtain ⟨pre, post, split, first⟩ :=
    List.eq_append_cons_of_mem (List.mem_mergeSort (le := le).2 hx)
  refine ⟨pre, post, fun y hy =>
    ⟨List.mem_mergeSort (le := le).1 (by simp [split, hy]), fun e => first (e ▸ hy),
    (le_iff ..).1 ((List.pairwise_append.1 (split ▸ sorted)).2.2 y hy x List.mem_cons_self)⟩, ?_⟩
  rw [split]; exact List.foldl_append

/-- The first part of `fill`. -/
def raise (f : Fight) (ticks : Nat) : Fight :=
  { f with
    time := f.time + ticks * f.rules.tick
    roster := f.roster.map fun x =>
      if f.isFilling x then { x with level := x.level + min ticks (f.ticksToFill x) * f.gain x }
        else x }

theorem raised {ticks id} (found : f.fighter? id = some x) (filling : f.isFilling x) :
    (raise f ticks).fighter? id =
      some { x with level := x.level + min ticks (f.ticksToFill x) * f.gain x } :=
  (fighter?_map (f := f) (fun _ =>
    by split <;> rfl) id).trans (by rw [found, Option.map_some, if_pos filling])

theorem Race.Pending.joins {b} (h : r.Pending f) (lined : Lined False r.a b True Nothing f)
    (running : f.running)
    (full : f.isFull r.a) (two : r.a ≠ r.b) : Lined True r.a r.b True Nothing (f.queue r.a) := by
  have off : f.isQueued r.a = false := by
    simpa [isQueued, mem_turnsOf] using fun t ht own => h.off t ht (.inl own)
  have valid := (lined.queue (id := r.a)).valid
  rw [Fight.queue, if_neg (by simp [lined.rules.1, running]), if_neg (by simpa [isFull] using full),
    if_neg (by simpa [off] using h.spare)] at valid ⊢
  obtain ⟨x, found, living⟩ := is_iff.1 full
  refine ⟨lined.rules, valid, fun _ => is_iff.2 ⟨x, found, (Bool.and_eq_true_iff.1 living).1⟩,
    fun _ => .inr ⟨trivial, h.unserved, ?_, full⟩⟩
  rw [turns_owe, List.take_length]
  exact First.append.2 (.inr ⟨fun t ht waits => h.off t ht (.inr waits.1) waits.2.1,
    First.cons.2 ⟨fun waits => two waits.1, .inl ⟨rfl, rfl, rfl⟩⟩⟩)

theorem Race.Runs.fill {ticks b} (h : r.Runs f) (gauged : G f) (parted : Parted f)
    (lined : Lined False r.a b True Nothing f) (running : f.running) :
    Lined True r.a r.b True Nothing (f.fill ticks) ∨ r.Spoilt (f.fill ticks) ∨
      r.Runs (f.fill ticks) := by
  obtain ⟨pending, x, y, hx, hy, first, second, spare, sooner⟩ := h
  replace sooner := (sooner_iff (lack := (f.full - ·.level))).1 sooner
  have pending : r.Pending (raise f ticks) := { pending with }
  have ⟨listed, own⟩ := Fight.listed hx
  by_cases fills : f.ticksToFill x ≤ ticks
  · obtain ⟨pre, post, ahead, split⟩ := queueAll_split (f := raise f ticks) (x := x)
      (lack := (f.full - ·.level))
      (fighters := f.roster.filter fun x => f.isFilling x && f.ticksToFill x ≤ ticks)
      (fun _ => gauged.speed) (List.mem_filter.2 ⟨listed, by simp [first, fills]⟩)
    have full : (raise f ticks).isFull r.a := is_iff.2 ⟨_, raised hx first, Bool.and_eq_true_iff.2
      ⟨by simp [isFilling] at first; exact first.1.1, decide_eq_true (by
        rw [Nat.min_eq_right fills]
        exact Int.not_lt.1 (mt gauged.lt_ticksToFill.2 (Nat.lt_irrefl _)))⟩⟩
    obtain ⟨pending, lined, running, full⟩ := Keeps.each (f := raise f ticks) (items := pre)
      (act := (·.queue ·.id))
      (P := fun g => r.Pending g ∧ Lined False r.a b True Nothing g ∧ g.running ∧ g.isFull r.a)
      ⟨pending, ⟨lined.rules, lined.valid, nofun, nofun⟩, running, full⟩
        fun g z hz ⟨pending, lined, rest⟩ => by
        obtain ⟨hz, other, later⟩ := ahead z hz
        have found := parted.ids.find (List.mem_filter.1 hz).1
        refine ⟨pending.queue ?_, lined.queue, let ⟨_, _, _, e⟩ := queue_eq g z.id; e ▸ rest⟩
        rintro (e | e) <;> rw [e] at found
        · exact absurd (Option.some.inj (found.symm.trans hx)) other
        · cases found.symm.trans hy; exact absurd sooner later
    have joined := pending.joins lined running full fun e => by
      cases hx.symm.trans (e ▸ hy); simp [Sooner] at sooner
    rw [show f.fill ticks = _ from split, own]
    exact .inl (Keeps.each joined fun _ _ _ => Lined.queue)
  -- The two gain for the same time, which leaves the moments at which they fill as they were.
  have gained (x y : Fighter) : (f.full - (x.level + ticks * f.gain x)) * f.speedOf y =
      (f.full - x.level) * f.speedOf y - ticks * f.rules.tick * (f.speedOf x * f.speedOf y) := by
    rw [gain]; grind
  have low := gauged.lt_ticksToFill.1 (Nat.lt_of_not_le fills)
  have still : Sooner f (fun z => f.full - (z.level + ticks * f.gain z)) x y := by
    rw [Sooner, gained, gained, Int.mul_comm (f.speedOf y)]
    simpa only [Sooner, Int.sub_lt_sub_right_iff, Int.sub_left_inj] using sooner
  have lower : y.level + ticks * f.gain y < f.full := by
    have := Int.mul_pos (Int.sub_pos.2 low) (gauged.speed (x := y))
    exact Int.sub_pos.1 (Int.pos_of_mul_pos_left (b := f.speedOf x) (by
      obtain e | ⟨e, -⟩ := still <;> dsimp only at e <;> omega) gauged.speed)
  have filling {id z} (found : f.fighter? id = some z) (was : f.isFilling z) (low :
      z.level + ticks * f.gain z < f.full) :
      (raise f ticks).fighter? id = some { z with level := z.level + ticks * f.gain z } ∧
        f.isFilling { z with level := z.level + ticks * f.gain z } := by
    rw [raised found was, Nat.min_eq_left (Nat.le_of_lt (gauged.lt_ticksToFill.2 low))]
    simp only [isFilling, Bool.and_eq_true, decide_eq_true_eq] at was ⊢
    exact ⟨trivial, ⟨was.1.1, low⟩, was.2⟩
  have runs : r.Runs (raise f ticks) :=
    ⟨pending, _, _, (filling hx first low).1, (filling hy second lower).1,
    (filling hx first low).2, (filling hy second lower).2, spare,
      (sooner_iff (f := f) (x := x) (y := y)).2 still⟩
  have raised : Parted (raise f ticks) :=
    Tabled.set (f := { f with roster := _ }) (parted.roster fun _ => by split <;> rfl)
  exact .inr (Filling.runs (Spares.queueAll (runs.filling lined.rules gauged.speeds raised)) runs.2
    (Tabled.fill parted))

end Turnwise.Line
