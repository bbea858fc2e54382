import Proofs.Keeps.Turns

/-! # The functions that change the roster -/

namespace Turnwise
open Fight

/-- Nobody on the roster has this id. -/
def Lacks (id : FighterId) (f : Fight) : Prop := id ∉ f.ids

theorem Fight.ids_map {f : Fight} {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id) :
    Fight.ids { f with roster := f.roster.map edit } = f.ids := by
  simp only [ids, List.map_map, Function.comp_def, same]

instance {id} : Keeps.Casts (Lacks id) where
  roster same h := by rwa [Lacks, ids_map same]
  filter h := mt (fun hx => (List.filter_sublist.map _).subset hx) h

instance {id} : Keeps.Books (Lacks id) where
  atTable h := h
  note _ h := h
  set h := h
  pause _ h := h
  agenda _ h := h
  roster same := Keeps.Casts.roster fun x => congrArg (·.1) (same x)

instance {id} : Keeps.Ends (Lacks id) := ⟨fun _ h => h, fun h => h⟩

namespace Keeps

variable {P : Fight → Prop} {f : Fight}

@[keeps] theorem recast [Casts P] {id} {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (h : P f) : P (f.edit id edit) :=
  Casts.roster (fun x => by split <;> simp only [same]) h

variable [Books P] [Casts P] [Ends P]

@[keeps] theorem fall {ids} (h : P (f.noteLoss ids)) : P (f.fall ids) := by keeps
@[keeps] theorem leave {id} (h : P (f.noteLoss [id])) : P (f.leave id) := by keeps

omit [Books P] [Casts P] [Ends P] in
theorem noteLoss_nil : f.noteLoss [] = f := by
  have : f.upTurns.any (([] : List FighterId).contains ·.owner) = false := by simp
  rw [noteLoss, this, Bool.or_false]

omit [Casts P] [Ends P] in
private theorem tidyUp {test} (h : P f) : P { f with agenda := f.agenda.filter test }.mendRing := by
  keeps

theorem makeRoom {id} (h : P (f.noteLoss ((f.givesWay id).map (·.id)).toList)) :
    P (f.makeRoom id) := by
  unfold Fight.makeRoom
  generalize f.givesWay id = x at h
  cases x with
  | none => exact noteLoss_nil (f := f) ▸ h
  | some x =>
    have h : P (f.noteLoss [x.id]) := h
    have freed : P (((f.leave x.id).drop x.id fun _ => true).freeSlot x.id) := by keeps
    exact tidyUp freed

omit [Books P] [Casts P] [Ends P] in
theorem lacks_makeRoom (id) : Lacks id (f.makeRoom id) := by
  cases found : f.fighter? id with
  | none => exact makeRoom (show Lacks id f by simpa [Lacks, ids, fighter?] using found)
  | some x =>
    have same : x.id = id := by simpa using List.find?_some found
    have way : f.givesWay id = some x := by simp [givesWay, found]
    have freed (g : Fight) : Lacks id (g.freeSlot x.id) :=
      Books.atTable (by simp [Lacks, ids, same])
    rw [Fight.makeRoom, way]
    exact tidyUp (freed _)

theorem join [Admits P] {n : Newcomer} (h : P (f.noteLoss ((f.givesWay n.id).map (·.id)).toList)) :
    P (f.join n) := by
  have lacks := lacks_makeRoom (f := f) n.id
  have room := makeRoom h
  unfold Fight.join
  generalize f.makeRoom n.id = g at lacks room
  keeps
  exact Admits.append (Books.atTable (P := Lacks n.id) lacks) (Books.atTable room)

end Keeps

end Turnwise
