import Spec.Sides

/-! # Turning the ring of sides -/

namespace Turnwise
open List

def Ring.seats (r : Ring) : List (Option TeamId) := r.behind ++ r.ahead

theorem span_eq {α} (test : α → Bool) (l : List α) :
    l.span test = (l.takeWhile test, l.dropWhile test) := by
  have loop (l acc : List α) :
      span.loop test l acc = (acc.reverse ++ l.takeWhile test, l.dropWhile test) := by
    fun_induction span.loop test l acc <;> simp [*]
  exact loop l []

/-- The ring keeps its seats, and turns to a side with a go if a seated one has any. -/
theorem Fight.turnRing_eq (f : Fight) : ∃ ring : Ring, f.turnRing = { f with ring } ∧
    ring.seats = f.ring.seats ∧ (∀ side ∈ ring.ahead.head?, f.goesOf side ≠ []) ∧
    (ring.ahead = [] → ∀ side ∈ f.ring.seats, f.goesOf side = []) := by
  have first (sides : List (Option TeamId)) :
      ∀ side ∈ (sides.dropWhile fun side => (f.goesOf side).isEmpty).head?, f.goesOf side ≠ [] :=
    fun side found => by
      have := head?_dropWhile_not (fun side => (f.goesOf side).isEmpty) sides
      rw [Option.mem_def.1 found] at this
      exact isEmpty_eq_false_iff.1 this
  have none (sides : List (Option TeamId))
      (h : (sides.dropWhile fun side => (f.goesOf side).isEmpty) = []) :
      sides.all fun side => (f.goesOf side).isEmpty := by
    induction sides with
    | nil => rfl
    | cons side _ ih => rw [dropWhile_cons] at h; split at h <;> simp_all
  simp only [turnRing, Fight.when, span_eq]
  split
  · by_cases out : f.ring.ahead.all fun side => (f.goesOf side).isEmpty
    · simp only [out, if_true]
      exact ⟨_, rfl, by simp [Ring.seats], first _,
        fun h side seated => isEmpty_iff.1 (all_eq_true.1 (none _ h) side seated)⟩
    · simp only [out]
      exact ⟨_, rfl, by simp [Ring.seats], first _, fun h => absurd (none _ h) out⟩
  · rename_i stays
    refine ⟨f.ring, rfl, rfl, fun side found => ?_, fun h => ?_⟩
    · simp [Option.mem_def.1 found] at stays; exact stays.2
    · simp [h] at stays

end Turnwise
