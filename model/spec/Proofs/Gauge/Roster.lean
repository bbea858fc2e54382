import Proofs.Gauge.Turns

/-! # Changes to the roster keep what holds under a gauge -/

namespace Turnwise
open Fight Agenda

/-- Nobody with this id is living. -/
def Dead (id : FighterId) (f : Fight) : Prop := ∀ x ∈ f.roster, x.id = id → x.living = false

instance {id} : Keeps.Books (Dead id) where
  atTable h := h
  note _ h := h
  set h := h
  pause _ h := h
  agenda _ h := h
  roster same h := List.forall_mem_map.2 fun x hx e =>
    (congrArg (·.2.1) (same x)).trans (h x hx ((congrArg (·.1) (same x)).symm.trans e))

instance {id} : Keeps.Ends (Dead id) := ⟨fun _ h => h, fun h => h⟩

theorem Dead.freeSlot {f : Fight} {id other} (h : Dead id f) : Dead id (f.freeSlot other) :=
  fun x hx => h x (List.mem_filter.1 hx).1

theorem Dead.takeOut {f : Fight} {id} : Dead id (f.takeOut id .left) :=
  Keeps.drop (P := Dead id) (List.forall_mem_map.2
    fun x _ => by split; exact fun _ => rfl; exact (absurd · ‹_›))

theorem Dead.leave {f : Fight} {id} : Dead id (f.leave id) := by
  have out := @Dead.takeOut (f.noteLoss [id]) id
  have free (g : Fight) : Dead id g → Dead id (g.freeSlot id) := Dead.freeSlot
  keeps

namespace Gauged

variable {due : FighterId → Prop} {lost held : Turn → Prop} {f : Fight}

local notation "G" => Gauged Nothing Nothing Nothing

theorem ofDead {id} (h : Gauged (fun i => due i ∨ i = id) lost held f) (dead : Dead id f) :
    Gauged due lost held f :=
  h.withDue fun _ _ full => Or.imp_right fun e => by
    obtain ⟨x, hx, full⟩ := is_iff.1 full
    simp [dead x (Fight.listed hx).1 ((Fight.listed hx).2.trans e)] at full

theorem takeOut {id life} (h : Gauged due lost held f) (out : life ≠ .living) :
    Gauged due (fun t => lost t ∨ t.owner = id ∧ t.isOpen) held (f.takeOut id life) := by
  have edited := (h.withLost (lost' := fun t => lost t ∨ t.owner = id) fun _ _ => .inl).orDue
    (more := (· = id)) |>.edit (id := id)
    (edit := ({ · with life, holding := false, down := false, awaited := false, level := 0 }))
    (fighters := fun _ h => ⟨h.1, nofun⟩) (living := fun _ _ => .inr fun _ => .inr)
    (full := fun _ _ _ _ => .inl (.inr rfl))
  refine ofDead (id := id) ((edited.drop (.inr rfl)).withLost fun t _ ⟨lost, open_⟩ =>
    lost.imp_right fun owner => ⟨owner, open_ owner (by rw [h.gauge]; rfl)⟩) ?_
  refine Keeps.drop (P := Dead id) (List.forall_mem_map.2 fun x _ => ?_)
  split
  · exact fun _ => decide_eq_false out
  · exact (absurd · ‹_›)

theorem cutShort {id reason} (h : Gauged due lost held f) (early : reason ≠ .fightOver) :
    Gauged due (fun t => lost t ∧ ¬(t.owner = id ∧ t.isOpen)) held (f.cutShort id reason) :=
  (h.sweep (fun _ ht => (mem_turnsOf.1 (List.mem_filter.1 ht).1).1)
    fun _ _ _ _ _ known h => close h.orDue known early).withLost
    fun _ _ ⟨was, lost, missed⟩ =>
      ⟨lost, fun own => missed (List.mem_filter.2 ⟨mem_turnsOf.2 ⟨was, own.1⟩, own.2⟩)⟩

theorem noteLoss {ids} (h : G f) : G (f.noteLoss ids) := { h with }

theorem fall {ids} (h : G f) : G (f.fall ids) := by
  let P (ids : List FighterId) := Gauged Nothing (fun t => t.owner ∈ ids ∧ t.isOpen) Nothing
  refine (each_rest (P := P)
    (Keeps.each (P := P ids) (h.noteLoss.withLost nofun) fun _ id hid h => ?_)
    fun _ _ _ _ h => (cutShort h (by nofun)).withLost ?_).withLost (by simp)
  · exact emit ((takeOut h (by nofun)).withLost fun _ _ lost =>
      lost.elim (·) fun own => ⟨own.1 ▸ hid, own.2⟩)
  · exact fun _ _ ⟨⟨listed, open_⟩, other⟩ =>
      ⟨(List.mem_cons.1 listed).resolve_left fun e => other ⟨e, open_⟩, open_⟩

theorem freeSlot {id} (h : G f) (dead : Dead id f) : G (f.freeSlot id) := by
  have same (other) : Fight.fighter? { f with roster := f.roster.filter (·.id != id) } other =
      if other = id then none else f.fighter? other := by
    simp only [fighter?, List.find?_filter]
    split
    · simp [*]
    · congr 1; funext x; by_cases e : x.id = other <;> simp [*]
  refine atTable ?_ (.dismiss fun _ => And.right)
  exact { h with
    fighters := fun x hx => h.fighters x (List.mem_filter.1 hx).1
    owners := fun t ht => (h.owners t ht).imp_left fun living => by
      obtain ⟨x, hx, living⟩ := is_iff.1 living
      refine is_iff.2 ⟨x, (same _).trans ((if_neg fun e => ?_).trans hx), living⟩
      simp [dead x (Fight.listed hx).1 ((Fight.listed hx).2.trans e)] at living
    served := fun running other full => by
      obtain ⟨x, hx, full⟩ := is_iff.1 full
      exact h.served running other
        (is_iff.2 ⟨x, (Option.ite_none_left_eq_some.1 ((same _).symm.trans hx)).2, full⟩) }

theorem leave {id} (h : G f) : G (f.leave id) := by
  have gone : G ((((f.noteLoss [id]).takeOut id .left).emit (.left id)).cutShort id .left) :=
    ((h.noteLoss.takeOut (by nofun)).emit.cutShort (by nofun)).withLost
      fun _ _ ⟨lost, other⟩ => lost.elim (·) other
  have out := @Dead.takeOut (f.noteLoss [id]) id
  exact Keeps.ite (fun _ => gone.expire.freeSlot (by keeps)) fun _ =>
    Keeps.given gone.expire fun p found h => h.atTable (.amend (by exact h.fast (p := p) found))

theorem mendRing (h : G f) : G f.mendRing := { h with }

theorem gaveWay {id} (h : G f) : G (((f.leave id).drop id fun _ => true).freeSlot id) := by
  have dead := Keeps.drop (id := id) (test := fun _ => true) (@Dead.leave f id)
  have dropped := ((h.leave (id := id)).orDue (more := (· = id))).drop (test := fun _ => true)
    (.inr rfl)
  exact freeSlot (ofDead (dropped.withLost fun _ _ => And.left) dead) dead

theorem makeRoom {id} (h : G f) : G (f.makeRoom id) := by
  refine Keeps.given h fun x _ _ => mendRing ?_
  have freed := h.gaveWay (id := x.id)
  generalize Fight.freeSlot _ x.id = g at freed
  rw [List.filter_eq_self.2 fun p hp => by
    obtain ⟨-, t, single⟩ := freed.places p hp; simp [single]]
  exact freed

theorem append {x : Fighter} (h : G f)
    (new : x.surprisedIn = none ∧ x.awaited = false ∧ x.level = 0) :
    G { f with roster := f.roster ++ [x] } := by
  have same (id) : Fight.fighter? { f with roster := f.roster ++ [x] } id =
    (f.fighter? id).or ([x].find? (·.id = id)) := List.find?_append
  exact { h with
    fighters := List.forall_mem_append.2 ⟨h.fighters, by simp [new]⟩
    owners := fun t ht => (h.owners t ht).imp_left fun living =>
      let ⟨y, hy, living⟩ := is_iff.1 living
      is_iff.2 ⟨y, by rw [same, hy]; rfl, living⟩
    served := fun running id full => by
      obtain ⟨y, hy, full⟩ := is_iff.1 full
      obtain hy | ⟨-, hy⟩ := Option.or_eq_some_iff.1 ((same id).symm.trans hy)
      · exact h.served running id (is_iff.2 ⟨y, hy, full⟩)
      cases List.mem_singleton.1 (List.mem_of_find?_eq_some hy)
      have := h.positive.1
      have := of_decide_eq_true (Bool.and_eq_true_iff.1 full).2
      simp only [Fight.full, new] at this
      omega }

theorem tellScore {id} (h : G f) : G (f.tellScore id) := Keeps.given h fun _ _ => emit

theorem gaugeFromScore {id} (h : Gauged due lost held f) (owner : due id) :
    Gauged due lost held (f.gaugeFromScore id) := Keeps.given h fun _ _ h => h.setLevel owner

theorem join {n : Newcomer} (h : G f) (alone : n.group = none) (alert : n.surprised = false)
    (fast : 0 < n.speed.points) : G (f.join n) := by
  have room := h.makeRoom (id := n.id)
  unfold Fight.join
  generalize f.makeRoom n.id = g at room
  have nobody : g.groupParty? n.group = none := by
    rw [groupParty?, List.find?_eq_none.2 (by simp [alone])]; rfl
  refine Keeps.given ((room.atTable (by
    rw [nobody]; exact .found fun _ alone speed => ⟨speed ▸ fast, _, alone⟩)).append
    ⟨by simp [newFighter, alert], rfl, rfl⟩).mendRing fun p _ h =>
    Keeps.each (emit ?_) fun _ _ _ => tellScore
  exact Keeps.ite (fun _ => startFilling (h.orDue.gaugeFromScore (.inr rfl))) fun no =>
    absurd h.gauge no

theorem revive {id} (h : G f) (present : f.ifAbsent id = none) : G (f.revive id) := by
  have edited := h.moreDue (due' := fun i => i = id ∧ f.is id (·.fallen)) nofun |>.edit (id := id)
    (edit := ({ · with life := .living, down := false }))
    (fighters := fun _ h => ⟨h.1, fun _ => rfl⟩) (living := fun _ _ => .inl rfl)
    (full := fun x hx _ full => by
      cases life : x.life <;>
        simp [ifAbsent, is, hx, life, Fighter.fallen, Fighter.living, Refusal.if] at present ⊢
      exact full)
  exact Keeps.ite (fun _ => startFilling (edited.emit.moreDue fun _ d => .inr d.1))
    fun no => edited.emit.moreDue fun _ d => no d.2

theorem alone {id p} (h : G f) (found : f.party? id = some p) : p.members = [id] := by
  obtain ⟨other, alone⟩ := (h.fast found).2
  rwa [show id = other by simpa [alone] using List.find?_some found]

theorem setTeam {id team} (h : G f) : G (f.setTeam id team) :=
  Keeps.when h.emit fun _ h => mendRing (Keeps.given h.edit fun _ found _ =>
    have found := Option.filter_eq_some_iff.1 found
    absurd (h.alone found.1) (of_decide_eq_true found.2))

theorem regauge {id sets edit} (h : G f)
    (brisk : ∀ p : Party, p.Brisk → Upholds Party.Brisk (edit p) Party.Brisk) :
    G (f.regauge id sets edit) :=
  Keeps.given h fun p found h => tellScore (queue (Keeps.when
    (h.atTable (Does.andThen (brisk p (h.fast found)) fun _ => Upholds.amend)).orDue
    fun _ h => h.gaugeFromScore (.inr rfl)))

end Gauged

end Turnwise
