import Proofs.Up.Resting

/-! # Whoever is up can end their turn -/

namespace Turnwise
open Fight List

variable {f g : Fight} {t : Turn} {id : FighterId}

/-- The checks of `end` pass, if it means a turn that can be taken at the head. -/
theorem Fight.mayEnd (picked : (f.picked? t.owner).getD f = g) (stage : f.stage = .inRound)
    (unpaused : g.paused = none) (picking : g.picking = none) (ht : t ∈ g.atHead)
    (means : g.turnOf? t.owner = some t) : f.objection (.end t.owner) = none := by
  have frame : Frame f g := by
    cases e : f.picked? t.owner <;> rw [e] at picked <;> subst picked
    · exact .refl f
    · exact Keeps.picked e (.refl f)
  obtain ⟨owed, unskipped⟩ := Bool.and_eq_true_iff.1 (mem_filter.1 ht).2
  obtain ⟨x, hx, living⟩ := is_iff.1 owed
  have living : x.life = .living := of_decide_eq_true (Bool.and_eq_true_iff.1 living).1
  have allows : g.allows t := Bool.or_eq_true_iff.2 (.inl (any_eq_true.2
    ⟨t, by simpa [upTurns, frame.stage, stage, unpaused, picking], by simp⟩))
  simp [objection, ifMayNotAct, picked, ifMayNotPlay, ifNotBegun, frame.stage, stage, unpaused,
    ifNotLiving, ifAbsent, ifFallen, is, hx, Fighter.fallen, living, means, allows,
    Bool.not_eq_true' _ ▸ unskipped, Refusal.if]

/-- Someone is up, and `end` is allowed for all who are. -/
def CanEnd (f : Fight) : Prop := f.upTurns ≠ [] ∧ ∀ t ∈ f.upTurns, f.objection (.end t.owner) = none

theorem Offers.canEnd (h : Offers f) (orderly : Orderly f) (stage : f.stage = .inRound)
    (unpaused : f.paused = none) : CanEnd f := by
  have up : f.upTurns = (f.goesOf f.sideToGo).flatMap (·.1.turns.filter f.canAct) := by
    simp [upTurns, stage, unpaused, h.picking]
  refine ⟨?_, fun t ht => ?_⟩
  · obtain ⟨go, able⟩ := exists_mem_of_ne_nil _ h.able
    obtain ⟨t, ht⟩ := any_eq_true.1 (mem_filter.1 able).2
    exact up ▸ ne_nil_of_mem (mem_flatMap.2 ⟨go, (mem_filter.1 able).1, mem_filter.2 ht⟩)
  obtain ⟨go, listed, ht⟩ := mem_flatMap.1 (up ▸ ht)
  obtain ⟨g, picked⟩ : ∃ g, f.picked? t.owner = some g := by
    obtain ⟨_, found⟩ := Option.isSome_iff_exists.1 ((find?_isSome
      (p := (·.1.turns.any fun u => u.owner = t.owner && f.canAct u))).2
      ⟨go, listed, any_eq_true.2 ⟨t, (mem_filter.1 ht).1, by simp [(mem_filter.1 ht).2]⟩⟩)
    exact ⟨_, Option.bind_eq_some_iff.2 ⟨_, h.picking, Option.bind_eq_some_iff.2 ⟨_, found, rfl⟩⟩⟩
  obtain ⟨orderly, carried, paused, picking, u, hu, owner⟩ := h.picked orderly picked
  rw [← owner] at picked ⊢
  exact mayEnd (by rw [picked]; rfl) stage (paused.trans unpaused) picking hu
    ((Fronted.refl g).turnOf orderly carried (paused.trans unpaused) (mem_filter.1 hu).1
      (Bool.and_eq_true_iff.1 (mem_filter.1 hu).2).1)

theorem Carried.canEnd (h : Carried f) (orderly : Orderly f) (up : f.atHead ≠ [])
    (stage : f.callUp.stage = .inRound) (unpaused : f.callUp.paused = none) : CanEnd f.callUp := by
  have fronted := Fronted.callUp orderly.numbered
  have up := atHead_callUp up
  have picking : f.callUp.picking = none := rfl
  generalize f.callUp = g at fronted up picking stage unpaused
  rw [CanEnd, show g.upTurns = g.atHead by simp [upTurns, stage, unpaused, picking]]
  exact ⟨up, fun t ht => mayEnd (by simp [picked?, picking]) stage unpaused picking ht
    (fronted.turnOf orderly h (fronted.paused ▸ unpaused) (mem_filter.1 ht).1
      (Bool.and_eq_true_iff.1 (mem_filter.1 ht).2).1)⟩

end Turnwise
