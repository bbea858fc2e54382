import Proofs.Ledger.Tracks
import Proofs.Table.Parted

/-! # The turns that a round lays out, and those that are added in its midst -/

namespace Turnwise
open Fight List

variable {f g : Fight}

/-- Which of whose ordinary turns this is. -/
def Turn.seat (t : Turn) : FighterId × Nat := (t.owner, t.nth)

theorem Fight.adds_seat (f : Fight) (p id nth)
    (first : nth = 0 → ∀ u ∈ f.agenda.turns, u.owner ≠ id) :
    Still f (f.seat p id nth) ∨
      Adds [{ id := f.nextTurn, owner := id, nth }] f (f.seat p id nth) := by
  unfold seat
  dsimp only
  split
  next index found =>
    obtain ⟨found, zero⟩ := Option.filter_eq_some_iff.1 found
    have inside := (findIdx?_eq_some_iff_findIdx_eq.1 found).1
    exact .inr (.made (new := [_]) (Agenda.turns_add inside _) rfl
      (·.add inside (first (of_decide_eq_true zero))))
  next =>
    exact Keeps.when (P := fun g => Still f g ∨ Adds _ f g) (.inl (.refl f)) fun _ _ =>
      .inr (.owe f { id := f.nextTurn, owner := id, nth } ..)

theorem Fight.adds_seats (f : Fight) (p id) (low count : Nat)
    (first : low = 0 → ∀ u ∈ f.agenda.turns, u.owner ≠ id) :
    ∃ new, Adds new f (f.each (range' low count) (·.seat p id)) ∧
      (∀ t ∈ new, t.IsNew ∧ t.owner = id) ∧ new.map (·.nth) <+ range' low count := by
  induction count generalizing f low with
  | zero => exact ⟨[], .refl f, nofun, .refl _⟩
  | succ count ih =>
    obtain ⟨new, adds, fresh, sub⟩ := ih (f.seat p id low) (low + 1) nofun
    obtain one | one := f.adds_seat p id low first
    · exact ⟨new, append_nil new ▸ one.trans adds, fresh, sub.cons _⟩
    · have both := one.trans adds
      exact ⟨_ :: new, { both with turns := both.turns.trans (perm_append_comm.append_right _) },
        forall_mem_cons.2 ⟨⟨⟨rfl, rfl, rfl⟩, rfl⟩, fresh⟩, sub.cons_cons _⟩

theorem Fight.adds_lay (f : Fight) (places : List Place)
    (lone : ∀ p ∈ places, (p.turns.map (·.owner)).Nodup) : ∃ new, Adds new f (f.each places lay) ∧
      new.map ({ · with id := 0 }) ~ (Agenda.turns places).map ({ · with id := 0 }) := by
  induction places generalizing f with
  | nil => exact ⟨[], .refl f, .rfl⟩
  | cons p places ih =>
    obtain ⟨own, lone⟩ := forall_mem_cons.1 lone
    obtain ⟨new, adds, same⟩ := ih (f.lay p) lone
    let made := p.turns.mapIdx fun i t => { t with id := f.nextTurn + i }
    have one : Adds made f (f.lay p) := by
      refine .made ?_ (ext_getElem (by simp) (by simp [made])) fun h =>
        forall_mem_append.2 ⟨h, forall_mem_singleton.2 fun t ht u hu same => ?_⟩
      · simpa [Agenda.turns, made] using perm_append_comm
      · obtain ⟨i, hi, rfl⟩ := mem_mapIdx.1 ht
        obtain ⟨j, hj, rfl⟩ := mem_mapIdx.1 hu
        exact congrArg (f.nextTurn + ·) ((getElem_inj (h₀ := by simpa) (h₁ := by simpa) own).1
          (by simpa using same))
    refine ⟨_, one.trans adds, ?_⟩
    rw [map_append, Agenda.turns_cons, map_append]
    exact perm_append_comm.trans
      (.append (.of_eq (ext_getElem (by simp [made]) (by simp [made]))) same)

def Fight.seatsOf (f : Fight) (x : Fighter) : List (FighterId × Nat) :=
  (range (if f.isSurprised x then 1 else x.turns)).map (x.id, ·)

theorem Fight.seats_placesOf (p : Party) (some : ∀ x ∈ f.roster, 1 ≤ x.turns) :
    (Agenda.turns (f.placesOf p)).map (·.seat) ~ (p.members.filterMap f.fighter?).flatMap
      f.seatsOf := by
  have some : ∀ x ∈ p.members.filterMap f.fighter?, 1 ≤ x.turns := fun x hx =>
    let ⟨_, _, found⟩ := mem_filterMap.1 hx; some x (listed found).1
  simp only [placesOf, Agenda.turns_cons]
  generalize p.members.filterMap f.fighter? = members at some
  induction members with
  | nil => exact .rfl
  | cons x members ih =>
    obtain ⟨own, some⟩ := forall_mem_cons.1 some
    refine .trans ?_ ((ih some).append_left (f.seatsOf x))
    obtain ⟨n, e⟩ : ∃ n, (if f.isSurprised x then 1 else x.turns) = n + 1 :=
      Nat.exists_eq_add_one.2 (by split <;> omega)
    simp only [flatMap_cons, seatsOf, e, Agenda.turns_append, map_append, range_succ_eq_map,
      filterMap_cons, filterMap_map, filter_cons]
    cases f.isSetApart p x <;>
      simpa [Agenda.turns, Function.comp_def, flatMap_map, map_flatMap, Turn.seat, ← map_eq_flatMap]
        using by first
          | exact perm_append_comm_assoc ..
          | exact perm_append_comm_assoc _ (_ :: _) _

theorem Fight.seats_layOut (h : Parted f) (some : ∀ x ∈ f.roster, 1 ≤ x.turns) :
    f.layOut.turns.map (·.seat) ~ f.roster.flatMap f.seatsOf := by
  have roster : f.ids.filterMap f.fighter? = f.roster := by
    rw [ids, filterMap_map]
    have all (l : List Fighter) (sub : l ⊆ f.roster) : l.filterMap (f.fighter? ∘ (·.id)) = l := by
      induction l with
      | nil => rfl
      | cons x l ih => simp [h.ids.find (cons_subset.1 sub).1, ih (cons_subset.1 sub).2]
    exact all _ (Subset.refl _)
  refine (((mergeSort_perm ..).flatMap_right _).map _).trans
    (.trans ?_ ((roster ▸ h.parts.members.filterMap f.fighter?).flatMap_right _))
  generalize f.table.ranking = parties
  induction parties with
  | nil => exact .rfl
  | cons p parties ih =>
    simp only [flatMap_cons, flatMap_append, map_append, filterMap_append]
    exact (seats_placesOf p some).append ih

theorem Fight.fresh_layOut (h : Parted f) {place} (hp : place ∈ f.layOut) :
    (place.turns.map (·.owner)).Nodup ∧ ∀ t ∈ place.turns, t.IsNew := by
  obtain ⟨p, ranked, hp⟩ := mem_flatMap.1 (mem_mergeSort.1 hp)
  obtain rfl | hp := mem_cons.1 hp
  · refine ⟨?_, forall_mem_map.2 fun _ _ => ⟨rfl, rfl, rfl⟩⟩
    have members : p.members.Nodup :=
      (pairwise_flatMap.1 (h.parts.members.symm.nodup h.ids)).1 p ranked
    rw [map_map, Nodup, pairwise_map]
    exact .filter _ (members.filterMap _ fun a b two x hx y hy => by
      rwa [← (listed hx).2, ← (listed hy).2] at two)
  · obtain ⟨x, -, hp⟩ := mem_flatMap.1 hp
    obtain ⟨nth, -, e⟩ := mem_filterMap.1 hp
    obtain ⟨-, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 e
    exact ⟨by simp, forall_mem_singleton.2 ⟨rfl, rfl, rfl⟩⟩

theorem Fight.seats_roster (h : DistinctIds f) (id) :
    ((f.roster.flatMap f.seatsOf).filter (·.1 = id)).map (·.2) = range (f.book.places id) := by
  show _ = range ((((f.roster.find? (·.id = id)).map (·.slot)).map
    fun x => if x.isSurprised f.round then 1 else x.turns).getD 0)
  have distinct : (f.roster.map (·.id)).Nodup := h
  generalize f.roster = roster at distinct
  induction roster with
  | nil => rfl
  | cons x roster ih =>
    obtain ⟨last, distinct⟩ := nodup_cons.1 distinct
    rw [flatMap_cons, filter_append, map_append, ih distinct]
    by_cases same : x.id = id
    · rw [find?_eq_none.2 fun y hy => by
        simpa using fun e => last (mem_map.2 ⟨y, hy, e.trans same.symm⟩)]
      simp [seatsOf, same, Function.comp_def, filter_eq_self.2]
      rfl
    · simp [seatsOf, same, filter_map, Function.comp_def]

/-- A round gives each fighter its turns, once each. -/
theorem Fight.adds_fillRound (h : Parted f) (some : ∀ id x, f.book.slot id = some x → 1 ≤ x.turns) :
    ∃ new, Adds new f f.fillRound ∧ (∀ t ∈ new, t.IsNew) ∧
      ∀ id, (new.filter (·.owner = id)).map (·.nth) ~ range (f.book.places id) := by
  obtain ⟨g, still, h, e⟩ : ∃ g, Still f g ∧ Parted g ∧ f.fillRound = g.each g.layOut lay :=
    ⟨_, Calm.atTable (Keeps.when (Calm.atTable (.refl f)) fun _ => Calm.atTable),
      Tabled.chore .noteApart
        (Keeps.when (Tabled.chore .noteHolders h) fun _ => Tabled.chore .scoreRound), rfl⟩
  obtain ⟨new, adds, same⟩ := g.adds_lay g.layOut fun _ hp => (fresh_layOut h hp).1
  refine ⟨new, e ▸ append_nil new ▸ still.trans adds, fun t ht => ?_, fun id => ?_⟩
  · obtain ⟨u, hu, e⟩ := mem_map.1 (same.subset (mem_map_of_mem ht))
    obtain ⟨p, hp, hu⟩ := Agenda.mem_turns.1 hu
    exact (e ▸ (fresh_layOut h hp).2 u hu : Turn.IsNew { t with id := 0 })
  · have seats := same.map Turn.seat
    rw [map_map, map_map] at seats
    have seats := seats.trans (seats_layOut h fun x hx => some x.id x.slot
      ((congrArg (Book.slot · x.id) still.cover).symm.trans (slot_book (h.ids.find hx))))
    have own := (seats.filter (·.1 = id)).map (·.2)
    rw [seats_roster h.ids, filter_map, map_map, still.book] at own
    exact own

end Turnwise
