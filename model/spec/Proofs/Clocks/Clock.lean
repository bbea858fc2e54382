import Theorems

/-! # Facts about a clock alone -/

namespace Turnwise.Clock

variable {c start : Clock} {d20 : Tag → Fin 20}

/-- The tags are distinct, and no effect has outlived its time. -/
structure Wound (c : Clock) : Prop where
  tags : (c.effects.map (·.tag)).Nodup
  ahead : ∀ e ∈ c.effects, e.until ≠ none → e.awaits ≠ []

theorem Wound.tell {events} (h : c.Wound) : (c.tell events).Wound := { h with }
theorem Wound.count {id kind} (h : c.Wound) : (c.count id kind).Wound := { h with }

theorem Wound.expire {reason ends} (h : c.Wound) : (c.expire reason ends).Wound :=
  ⟨(List.filter_sublist.map _).nodup h.tags, fun e he => h.ahead e (List.mem_filter.1 he).1⟩

theorem Wound.save {e} (h : c.Wound) : (c.save d20 e).Wound := by
  unfold Clock.save; dsimp only; split
  · exact h
  · exact h.tell
  · exact h.tell.expire

theorem Wound.beat {beat} (h : c.Wound) : (c.beat d20 beat).Wound := by
  refine List.foldlRecOn _ _ ⟨?_, List.forall_mem_map.2 fun e he => ?_⟩ fun _ h _ _ => Wound.save h
  · rw [List.map_map, List.map_congr_left (g := (·.tag)) fun e _ => by dsimp; split <;> rfl]
    exact h.tell.expire.tags
  obtain ⟨he, stays⟩ := List.mem_filter.1 he
  split
  case isFalse => exact h.ahead e he
  rename_i next
  replace stays : e.awaits ≠ [beat] := by simpa using stays
  revert stays next
  unfold Effect.awaits
  rcases e.until with _ | _ | _ | _ <;> rcases e.count with _ | _ | _ <;> simp [List.replicate]

theorem Wound.both {id} (h : c.Wound) : (c.both d20 id).Wound := h.beat.beat

theorem Wound.hear {event} (h : c.Wound) : (c.hear d20 event).Wound := by
  have h : Wound { c with log := c.log ++ [event] } := { h with }
  unfold Clock.hear; dsimp only
  split
  · split; exact h; exact h.beat
  · split; exact h.count; exact h.count.beat
  · exact h.count.both
  · exact h.expire
  · exact h.beat
  all_goals exact { h with }

theorem Runs.wound {gauge whole} (runs : Runs gauge whole start c) (h : start.Wound) : c.Wound := by
  induction runs with
  | start => exact h
  | event _ _ _ _ ih => exact ih.hear
  | leave _ _ _ _ ih => exact Wound.expire (List.foldlRecOn _ _ ih fun _ h _ _ => h.hear)
  | pass _ _ _ _ _ ih => exact ih.count.both
  | round _ _ _ _ _ _ ih => exact Wound.hear (List.foldlRecOn _ _ ih fun _ h _ _ => h.both)

@[simp] theorem life_beat {beat} : (c.beat d20 beat).life = c.life :=
  List.foldlRecOn (motive := fun d : Clock => d.life = c.life) _ _ rfl fun d h e _ => by
    unfold save; dsimp only; split <;> exact h

@[simp] theorem life_both {id} : (c.both d20 id).life = c.life := by simp [both]

@[simp] theorem life_turn {id kind event} : (c.hear d20 (.turn id kind event)).life = c.life := by
  cases event <;> simp only [hear] <;> (try split) <;> simp [count, expire, tell]

/-- Only the end moment of a living fighter rolls a die. -/
theorem beat_any {beat} (other : Tag → Fin 20) (none : ∀ id, beat = .moment .end id →
    c.life id ≠ .living) :
    c.beat d20 beat = c.beat other beat := by
  have never (e : Effect) : (c.life e.bearer = .living && beat = .moment .end e.bearer) =
      false := by
    by_cases h : beat = .moment .end e.bearer
    · simp [none _ h]
    · simp [h]
  simp only [Clock.beat, never, List.filter_eq_nil_iff.2 fun _ _ => Bool.false_ne_true,
    List.foldl_nil]

theorem both_any {id} (other : Tag → Fin 20) (out : c.life id ≠ .living) :
    c.both d20 id = c.both other id := by
  rw [both, beat_any (c := c) other (fun _ e => by cases e), beat_any other (by rintro _ ⟨⟩; simpa),
    both]

end Turnwise.Clock
