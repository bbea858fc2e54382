import Proofs.Table.Parted

/-! # Every side has a seat in the ring (18.1) -/

namespace Turnwise
open Fight List

variable {f : Fight} {c : Command}

def Fight.SeatsAll (f : Fight) : Prop := ∀ x ∈ f.roster, x.team ∈ f.ring.seats

theorem Fight.seatsAll_mendRing (f : Fight) : f.mendRing.SeatsAll := fun x hx => by
  have listed : x.team ∈ (f.roster.map (·.team)).eraseDups := mem_eraseDups.2 (mem_map_of_mem hx)
  simp only [mendRing, Ring.seats, removeAll, mem_append, mem_filter, contains_eq_mem, listed]
  by_cases behind : x.team ∈ f.ring.behind <;> by_cases ahead : x.team ∈ f.ring.ahead <;>
    simp [behind, ahead]

structure Seated (f : Fight) : Prop where
  parted : Parted f
  seats : f.SeatsAll

namespace Seated

instance : Tabled Seated where
  set h := ⟨Tabled.set h.1, h.2⟩
  emit h := ⟨Tabled.emit h.1, h.2⟩
  strictness h := ⟨Tabled.strictness h.1, h.2⟩
  roster id team h := ⟨h.1.roster id, forall_mem_map.2 fun x hx => team x ▸ h.2 x hx⟩
  chore chore h := ⟨Tabled.chore chore h.1, h.2⟩
  freeSlot h := ⟨Tabled.freeSlot h.1, fun x hx => h.2 x (mem_filter.1 hx).1⟩
  ring same h := ⟨Tabled.ring same h.1, fun x hx => same.symm ▸ h.2 x hx⟩
  mendRing h := ⟨Tabled.mendRing h.1, seatsAll_mendRing _⟩
  newRing {f} h := by
    refine ⟨Tabled.newRing h.1, fun x hx => ?_⟩
    simp only [Ring.seats, Fight.newRing, take_append_drop, mem_eraseDups]
    refine mem_map.2 ⟨x.id, h.1.parts.members.symm.subset (mem_map_of_mem hx), ?_⟩
    rw [teamOf, h.1.ids.find hx]; rfl

theorem perform (h : Seated f) : Seated (f.perform c) :=
  Tabled.performAny h (fun work => ⟨h.1.atTable work, h.2⟩)
    (fun _ => ⟨(Tabled.makeRoom h.1).enter (Keeps.lacks_makeRoom _), seatsAll_mendRing _⟩)
    fun _ _ => ⟨h.1.setTeam, Keeps.when (P := SeatsAll) h.2 fun _ _ => seatsAll_mendRing _⟩

theorem settle {chance} (h : Seated f) : Seated ((f.handed chance).settle c) :=
  Tabled.settle (Tabled.pickFor (P := Seated) (f := f.handed chance) ⟨h.1.handed, h.2⟩).perform

end Seated

theorem Reachable.seated {rules history} (reached : Reachable rules f history) : Seated f := by
  induction reached with
  | new valid => exact ⟨(Reachable.new valid).parted, forall_mem_nil _⟩
  | step _ accepted ih =>
    exact Keeps.afterSettling (accepted_iff.1 accepted).2.1 ih.settle fun _ _ => Tabled.moveOn

end Turnwise
