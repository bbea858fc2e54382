import Proofs.Ledger.Lists

/-! # The turns at the head of the agenda, and which of them a command means -/

namespace Turnwise
open List Agenda

abbrev Fight.front (f : Fight) : List Turn := turns (f.agenda.take 1)
abbrev Fight.back (f : Fight) : List Turn := turns f.agenda.tail

theorem Fight.turns_eq (f : Fight) : f.agenda.turns = f.front ++ f.back := by
  rw [← turns_append, ← drop_one, take_append_drop]

variable {f g : Fight} {t u : Turn}

theorem Fight.mem_of_front (h : t ∈ f.front) : t ∈ f.agenda.turns :=
  turns_subset (take_subset ..) h

theorem Agenda.Spread.front (h : f.agenda.Spread) : Lone f.front := by
  unfold Fight.front
  cases e : f.agenda with
  | nil => nofun
  | cons p _ => simpa [turns] using h p (e ▸ mem_cons_self)

/-- What the head of the agenda needs of the turns on it. -/
structure Orderly (f : Fight) : Prop where
  numbered : Numbered f.agenda.turns
  spread : f.agenda.Spread
  oneOpen : ∀ t ∈ f.agenda.turns, ∀ u ∈ f.agenda.turns, t.owner = u.owner →
    t.isWhole → t.isOpen → u.isWhole → u.isOpen → t = u
  owed : ∀ t ∈ f.agenda.turns, t.isOpen → f.owes t

namespace Orderly

theorem perm {agenda : Agenda} {called} (h : Orderly f) (perm : agenda.turns ~ f.agenda.turns)
    (spread : agenda.Spread) : Orderly { f with agenda, called } :=
  ⟨h.numbered.perm perm, spread, fun t ht u hu => h.oneOpen t (perm.subset ht) u (perm.subset hu),
    fun t ht => h.owed t (perm.subset ht)⟩

theorem lone (h : Orderly f) (ht : t ∈ f.front) (hu : u ∈ f.front) (same : t.owner = u.owner) :
    t = u :=
  h.numbered.eq (Fight.mem_of_front ht) (Fight.mem_of_front hu) (h.spread.front t ht u hu same)

theorem openTurn {id} (h : Orderly f) :
    f.openTurn? id = some u ↔ u ∈ f.agenda.turns ∧ u.owner = id ∧ u.isWhole ∧ u.isOpen := by
  have found {v} (e : f.openTurn? id = some v) :
      v ∈ f.agenda.turns ∧ v.owner = id ∧ v.isWhole ∧ v.isOpen :=
    and_assoc.1 ⟨Fight.mem_turnsOf.1 (mem_of_find?_eq_some e),
      Bool.and_eq_true_iff.1 (find?_some e :)⟩
  refine ⟨found, fun ⟨hu, owner, whole, opened⟩ => ?_⟩
  obtain ⟨v, e⟩ : ∃ v, f.openTurn? id = some v := Option.isSome_iff_exists.1
    (find?_isSome.2 ⟨u, Fight.mem_turnsOf.2 ⟨hu, owner⟩, Bool.and_eq_true_iff.2 ⟨whole, opened⟩⟩)
  obtain ⟨hv, same, rest⟩ := found e
  rw [e, h.oneOpen v hv u hu (same.trans owner.symm) rest.1 rest.2 whole opened]

end Orderly

/-- Nobody has a whole turn at the head and an open one behind it (15.3). -/
def Carried (f : Fight) : Prop :=
  ∀ t ∈ f.front, t.isWhole → ∀ u ∈ f.back, u.owner = t.owner → u.isWhole → u.isOpen = false

/-- A command that names the owner of a turn at the head means that turn. -/
theorem Carried.turnOf (h : Carried f) (lone : ∀ u ∈ f.front, u.owner = t.owner → u = t)
    (unpaused : f.paused = none) (ht : t ∈ f.front) (owed : f.owes t) :
    f.turnOf? t.owner = some t := by
  have own (test : Turn → Bool) : f.front.find? (fun u => u.owner = t.owner && test u) =
      if test t then some t else none := by
    cases e : f.front.find? fun u => u.owner = t.owner && test u with
    | none => exact (if_neg (by simpa using find?_eq_none.1 e t ht)).symm
    | some u =>
      obtain ⟨owner, passes⟩ := Bool.and_eq_true_iff.1 (find?_some e :)
      cases lone u (mem_of_find?_eq_some e) (of_decide_eq_true owner)
      exact (if_pos passes).symm
  have quiet : f.agenda.head?.bind (·.turns.find? fun u => u.owner = t.owner && !u.isWhole) =
      f.front.find? fun u => u.owner = t.owner && !u.isWhole := by
    unfold Fight.front; cases f.agenda <;> simp [turns]
  simp only [Fight.turnOf?, Fight.openTurn?, quiet, Fight.turnsOf_eq, f.turns_eq, find?_filter,
    Bool.decide_and, Bool.decide_eq_true, find?_append, own, owed, unpaused]
  cases whole : t.isWhole
  · rfl
  · rw [find?_eq_none (l := f.back).2 fun u hu => by simpa using h t ht whole u hu]
    cases t.isOpen <;> rfl

/-- The turn that a fighter plays at the place of this one. -/
def Fight.played (f : Fight) (t : Turn) : Turn :=
  if t.isWhole && !t.isOpen then (f.openTurn? t.owner).getD t else t

namespace Orderly

theorem played (h : Orderly f) (t : Turn) : f.played t = t ∨ t.isWhole ∧ t.isOpen = false ∧
    f.played t ∈ f.agenda.turns ∧ (f.played t).owner = t.owner ∧ (f.played t).isWhole ∧
      (f.played t).isOpen := by
  unfold Fight.played
  split
  · rename_i swaps
    rw [Bool.and_eq_true, Bool.not_eq_true'] at swaps
    cases found : f.openTurn? t.owner with
    | none => exact .inl rfl
    | some u => exact .inr (and_assoc.1 ⟨swaps, h.openTurn.1 found⟩)
  · exact .inl rfl

theorem swap {called} (h : Orderly f) (ht : t ∈ f.front) (closed : t.isOpen = false)
    (found : f.openTurn? t.owner = some u) :
    let g := { f with agenda := f.agenda.swap t u, called }
    Orderly g ∧ g.agenda.turns ~ f.agenda.turns ∧
      g.front = f.front.map fun v => if v.id = t.id then u else v := by
  obtain ⟨hu, owner, -, opened⟩ := h.openTurn.1 found
  have listed := Fight.mem_of_front ht
  have other : u ≠ t := fun e => by simp [e, closed] at opened
  have perm : (f.agenda.swap t u).turns ~ f.agenda.turns :=
    turns_mapTurns .. ▸ h.numbered.swap listed hu (mt (h.numbered.eq hu listed) other)
  refine ⟨h.perm perm (h.spread.mapTurns (fun v hv => ?_) fun v w e => ?_), perm, ?_⟩
  · split
    · rw [h.numbered.eq hv listed ‹_›, owner]
    · split
      · rw [h.numbered.eq hv hu ‹_›, owner]
      · rfl
  · simp only [apply_ite Turn.id, e]
  · show turns ((f.agenda.map _).take 1) = _
    rw [← map_take]
    refine (turns_mapTurns ..).trans (map_congr_left fun v hv => ?_)
    rw [if_neg (c := v.id = u.id) fun e => other
      (h.lone (h.numbered.eq (Fight.mem_of_front hv) hu e ▸ hv) ht owner)]

/-- `carryOn` puts at the head the turns that are played there, and keeps all the turns. -/
theorem carryOn (h : Orderly f) : Orderly f.carryOn ∧ f.carryOn.agenda.turns ~ f.agenda.turns ∧
    f.carryOn.front = f.front.map f.played := by
  -- The turns that are left to swap are still at the head, and the others are as they will be.
  suffices loop : ∀ (left : List Turn) (g : Fight), Orderly g → g.agenda.turns ~ f.agenda.turns →
      Numbered left → (∀ t ∈ left, t ∈ f.front ∧ t.isWhole ∧ t.isOpen = false) →
      g.front = f.front.map (fun t => if left.any (·.id = t.id) then t else f.played t) →
      let k := g.each left fun f t => f.given (f.openTurn? t.owner) fun f u =>
        { f with agenda := f.agenda.swap t u, called := f.called.erase u.id }
      Orderly k ∧ k.agenda.turns ~ f.agenda.turns ∧ k.front = f.front.map f.played by
    refine loop _ f h .rfl ((f.turns_eq ▸ h.numbered).sublist
      (filter_sublist.trans (sublist_append_left ..))) (by simp) ?_
    refine (map_id _).symm.trans (map_congr_left fun t ht => ?_)
    by_cases swaps : t.isWhole && !t.isOpen
    · exact (if_pos (any_eq_true.2 ⟨t, mem_filter.2 ⟨ht, swaps⟩, by simp⟩)).symm
    · rw [Fight.played, if_neg swaps, ite_self]; rfl
  intro left
  induction left with
  | nil => exact fun g orderly perm _ _ front => ⟨orderly, perm, front⟩
  | cons t left ih =>
    intro g orderly perm numbered all front
    obtain ⟨⟨ht, whole, closed⟩, all⟩ := forall_mem_cons.1 all
    have same : g.openTurn? t.owner = f.openTurn? t.owner :=
      Option.ext fun _ => by rw [orderly.openTurn, h.openTurn, perm.mem_iff]
    have last : left.any (·.id = t.id) = false :=
      any_eq_false.2 fun u hu => by simpa using numbered.other hu
    have next (v) (hv : v ∈ f.front) : (if left.any (·.id = v.id) then v else f.played v) =
        if t.id = v.id then (f.openTurn? t.owner).getD t
        else if (t :: left).any (·.id = v.id) then v else f.played v := by
      by_cases e : t.id = v.id
      · cases h.numbered.eq (Fight.mem_of_front ht) (Fight.mem_of_front hv) e
        simp [last, Fight.played, whole, closed]
      · simp only [any_cons, e, decide_false, Bool.false_or, if_false]
    have isT (v) (hv : v ∈ f.front) (e : t.id = v.id) : t = v :=
      h.numbered.eq (Fight.mem_of_front ht) (Fight.mem_of_front hv) e
    simp only [Fight.each, foldl_cons] at ih ⊢
    cases found : f.openTurn? t.owner with
    | none =>
      rw [same, found]
      refine ih g orderly perm (nodup_cons.1 numbered).2 all
        (front.trans (map_congr_left fun v hv => ?_))
      rw [next v hv, found]
      by_cases e : t.id = v.id
      · cases isT v hv e; simp
      · rw [if_neg e]
    | some u =>
      rw [same, found]
      obtain ⟨swapped, more, head⟩ := orderly.swap (called := g.called.erase u.id)
        (front ▸ mem_map.2 ⟨t, ht, by simp⟩) closed (same.trans found)
      refine ih _ swapped (more.trans perm) (nodup_cons.1 numbered).2 all (head.trans ?_)
      rw [front, map_map]
      refine map_congr_left fun v hv => ?_
      rw [next v hv, found, Function.comp]
      by_cases e : t.id = v.id
      · simp [e]
      · rw [if_neg e, if_neg]
        split
        · exact Ne.symm e
        · obtain same | ⟨-, -, listed, -, -, opened⟩ := h.played v
          · rw [same]; exact Ne.symm e
          · exact fun e => by
              simp [h.numbered.eq listed (Fight.mem_of_front ht) e, closed] at opened

theorem carried (h : Orderly f) : Carried f.carryOn := by
  obtain ⟨orderly, perm, front⟩ := h.carryOn
  intro t ht whole u hu owner also
  refine Bool.eq_false_iff.2 fun opened => ?_
  have listed := perm.subset (turns_subset (tail_sublist _).subset hu)
  have same : t = u := by
    obtain ⟨v, hv, rfl⟩ := mem_map.1 (front ▸ ht)
    obtain e | ⟨-, -, open'⟩ := h.played v
    · rw [e] at owner whole
      cases isOpen : v.isOpen
      · simp [Fight.played, whole, isOpen, h.openTurn.2 ⟨listed, owner, also, opened⟩]
      · rw [e]; exact h.oneOpen v (Fight.mem_of_front hv) u listed owner.symm whole isOpen
          also opened
    · exact h.oneOpen _ open'.1 u listed owner.symm whole open'.2.2.2 also opened
  have numbered := f.carryOn.turns_eq ▸ orderly.numbered
  rw [Numbered, map_append, nodup_append] at numbered
  exact numbered.2.2 _ (mem_map_of_mem ht) _ (mem_map_of_mem hu) (same ▸ rfl)

end Orderly

end Turnwise
