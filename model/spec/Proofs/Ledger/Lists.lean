import Proofs.Gauge.Invariant

/-! # Exactly which turns an agenda holds after each operation -/

namespace Turnwise
open List

/-- No two of these turns have one number. -/
abbrev Numbered (l : List Turn) : Prop := (l.map (·.id)).Nodup

namespace Numbered

variable {l rest : List Turn} {t u : Turn}

theorem eq (h : Numbered l) (ht : t ∈ l) (hu : u ∈ l) (same : t.id = u.id) : t = u := by
  induction l with
  | nil => cases ht
  | cons v l ih =>
    simp only [Numbered, map_cons, nodup_cons, mem_map] at h
    grind

theorem perm (h : Numbered l) (perm : rest ~ l) : Numbered rest := (perm.map _).symm.nodup h

theorem sublist (h : Numbered l) (sub : rest <+ l) : Numbered rest := (sub.map _).nodup h

theorem other (h : Numbered (t :: rest)) (hu : u ∈ rest) : u.id ≠ t.id :=
  fun e => (nodup_cons.1 h).1 (mem_map.2 ⟨u, hu, e⟩)

theorem filter_head (h : Numbered (t :: rest)) : (t :: rest).filter (·.id != t.id) = rest := by
  rw [filter_cons_of_neg (by simp), filter_eq_self]
  exact fun u hu => bne_iff_ne.2 (h.other hu)

/-- One turn, and the others. -/
theorem split (h : Numbered l) (ht : t ∈ l) : l ~ t :: l.filter (·.id != t.id) := by
  obtain ⟨before, after, rfl⟩ := append_of_mem ht
  have others := (perm_middle (a := t) (l₁ := before) (l₂ := after)).filter (·.id != t.id)
  rw [(h.perm perm_middle.symm).filter_head] at others
  exact perm_middle.trans (others.symm.cons t)

theorem update (h : Numbered l) (ht : t ∈ l) (edit : Turn → Turn) :
    l.map (fun u => if u.id = t.id then edit u else u) ~ edit t :: l.filter (·.id != t.id) := by
  refine ((h.split ht).map _).trans (.of_eq ?_)
  rw [map_cons, if_pos rfl, map_congr_left (g := id), map_id]
  exact fun u hu => if_neg (bne_iff_ne.1 (mem_filter.1 hu).2)

theorem swap (h : Numbered l) (ht : t ∈ l) (hu : u ∈ l) (two : u.id ≠ t.id) :
    l.map (fun v => if v.id = t.id then u else if v.id = u.id then t else v) ~ l := by
  have both := (h.split ht).trans
    (((h.sublist (filter_sublist (p := (·.id != t.id)))).split
      (mem_filter.2 ⟨hu, bne_iff_ne.2 two⟩)).cons t)
  refine ((both.map _).trans ?_).trans both.symm
  rw [map_cons, map_cons, if_pos rfl, if_neg two, if_pos rfl, map_congr_left (g := id), map_id]
  · exact .swap ..
  · intro v hv
    simp only [mem_filter, bne_iff_ne] at hv
    rw [if_neg hv.1.2, if_neg hv.2]; rfl

end Numbered

/-- None of these turns share an owner. -/
def Lone (l : List Turn) : Prop := ∀ t ∈ l, ∀ u ∈ l, t.owner = u.owner → t.id = u.id

theorem Lone.subset {l m : List Turn} (h : Lone l) (sub : m ⊆ l) : Lone m :=
  fun t ht u hu => h t (sub ht) u (sub hu)

theorem Lone.single {t} : Lone [t] := by simp [Lone]

namespace Agenda

variable {a : Agenda}

/-- A place has one turn at most for each fighter. -/
def Spread (a : Agenda) : Prop := ∀ p ∈ a, Lone p.turns

theorem turns_append (a b : Agenda) : turns (a ++ b) = a.turns ++ b.turns := flatMap_append

theorem turns_cons (p : Place) (a : Agenda) : turns (p :: a) = p.turns ++ a.turns := flatMap_cons

theorem turns_vacate (a : Agenda) (id stays) :
    (a.vacate id stays).turns = a.turns.filter (·.id != id) := by
  induction a with
  | nil => rfl
  | cons p a ih =>
    rw [turns_cons, filter_append, ← ih, vacate, filterMap_cons]
    split <;> rename_i e
    · simp only [ite_eq_left_iff, reduceCtorEq, imp_false, Decidable.not_not, Bool.and_eq_true,
        isEmpty_iff] at e
      rw [e.1.1.1]; rfl
    · obtain ⟨-, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 e
      rfl

theorem Spread.vacate (h : a.Spread) {id stays} : (a.vacate id stays).Spread := fun p hp => by
  obtain ⟨q, hq, e⟩ := mem_filterMap.1 hp
  obtain ⟨-, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 e
  exact (h q hq).subset filter_sublist.subset

theorem Spread.subset {b : Agenda} (h : a.Spread) (sub : b ⊆ a) : b.Spread := fun p hp =>
    h p (sub hp)

theorem places_arrange (a : Agenda) (plan) : (a.arrange plan).map (·.turns) ~ a.map (·.turns) := by
  refine (((mergeSort_perm ..).map _).map _).trans (.of_eq (ext_getElem (by simp) ?_))
  intros; simp

theorem turns_arrange (a : Agenda) (plan) : (a.arrange plan).turns ~ a.turns :=
  (places_arrange a plan).flatten

theorem Spread.arrange (h : a.Spread) {plan} : (a.arrange plan).Spread := fun _ hp =>
  let ⟨q, hq, e⟩ := mem_map.1 ((places_arrange a plan).subset (mem_map_of_mem hp))
  e ▸ h q hq

theorem turns_insert (a : Agenda) (index place) :
    (Agenda.insert a index place).turns ~ place.turns ++ a.turns := by
  have perm := perm_middle (a := place) (l₁ := a.take index) (l₂ := a.drop index)
  rw [take_append_drop] at perm
  exact perm.flatMap_right Place.turns

theorem Spread.insert (h : a.Spread) {index} {place : Place} (lone : Lone place.turns) :
    (Agenda.insert a index place).Spread := fun p hp => (mem_insert.1 hp).elim (· ▸ lone) (h p)

theorem turns_send (a : Agenda) (id index place) : (a.send id index place).turns ~ a.turns := by
  rw [send, turns_append, turns_cons, turns_vacate, turns_vacate]
  refine (perm_append_comm_assoc ..).trans ?_
  rw [← filter_append, ← turns_append, take_append_drop]
  exact .trans (.of_eq (by simp only [bne]; rfl)) (filter_append_perm (·.id = id) a.turns)

theorem Spread.send (h : a.Spread) {id index place} : (a.send id index place).Spread :=
  forall_mem_append.2 ⟨(h.subset (take_subset ..)).vacate, forall_mem_cons.2
    ⟨fun t ht u hu _ => by simp only [mem_filter, decide_eq_true_eq] at ht hu; rw [ht.2, hu.2],
      (h.subset (drop_subset ..)).vacate⟩⟩

theorem add_eq {index} (inside : index < a.length) (t) : ∃ before p after,
    a = before ++ p :: after ∧
      a.add index t = before ++ { p with turns := p.turns ++ [t] } :: after :=
  let ⟨before, p, after, e, _, added⟩ := exists_of_modify _ inside
  ⟨before, p, after, e, added⟩

theorem turns_add {index} (inside : index < a.length) (t) :
    (a.add index t).turns ~ t :: a.turns := by
  obtain ⟨before, p, after, rfl, e⟩ := add_eq inside t
  simp only [e, turns_append, turns_cons]
  simpa using perm_middle (a := t) (l₁ := turns before ++ p.turns) (l₂ := turns after)

theorem Spread.add (h : a.Spread) {index} {t : Turn} (inside : index < a.length)
    (first : ∀ u ∈ a.turns, u.owner ≠ t.owner) : (a.add index t).Spread := by
  obtain ⟨before, p, after, rfl, e⟩ := add_eq inside t
  simp only [e, Spread, forall_mem_append, forall_mem_cons, turns_append, turns_cons] at h first ⊢
  have lone := h.2.1
  have first := first.2.1
  exact ⟨h.1, by clear h e; grind [Lone], h.2.2⟩

theorem Spread.mapTurns (h : a.Spread) {edit : Turn → Turn}
    (owners : ∀ t ∈ a.turns, (edit t).owner = t.owner)
    (ids : ∀ t u, t.id = u.id → (edit t).id = (edit u).id) : (a.mapTurns edit).Spread :=
  forall_mem_map.2 fun p hp => forall_mem_map.2 fun t ht => forall_mem_map.2 fun u hu same =>
    ids t u (h p hp t ht u hu
      (by rwa [owners t (mem_turns.2 ⟨p, hp, ht⟩), owners u (mem_turns.2 ⟨p, hp, hu⟩)] at same))

theorem turns_filter (a : Agenda) {test : Place → Bool} (empty : ∀ p, test p = false →
    p.turns = []) :
    turns (a.filter test) = a.turns := by
  induction a with
  | nil => rfl
  | cons p a ih => cases e : test p <;> simp [e, turns_cons, ih, empty p]

end Agenda

theorem Fight.turnsOf_eq (f : Fight) (id) : f.turnsOf id = f.agenda.turns.filter (·.owner = id) :=
  (filter_flatMap ..).symm

end Turnwise
