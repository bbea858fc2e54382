import Proofs.Up.Front

/-! # Calling those at the head leaves the same turns there -/

namespace Turnwise
open List Agenda

variable {f g k : Fight} {t : Turn}

/-- A turn, however far it has got. -/
def Turn.asNew (t : Turn) : Turn := { t with progress := .unopened }

/-- `g` has the turns of `f`, and the same ones at the head, where some may have become active. -/
structure Fronted (f g : Fight) : Prop where
  front : g.front.map (·.asNew) = f.front.map (·.asNew)
  back : g.back ~ f.back
  owes : g.owes = f.owes
  paused : g.paused = f.paused

namespace Fronted

theorem refl (f : Fight) : Fronted f f := ⟨rfl, .rfl, rfl, rfl⟩

theorem trans (first : Fronted f g) (second : Fronted g k) : Fronted f k :=
  ⟨second.front.trans first.front, second.back.trans first.back, second.owes.trans first.owes,
    second.paused.trans first.paused⟩

theorem old (h : Fronted f g) (ht : t ∈ g.front) : ∃ u ∈ f.front, u.asNew = t.asNew :=
  mem_map.1 (h.front ▸ mem_map_of_mem ht)

theorem numbered (h : Fronted f g) (numbered : Numbered f.agenda.turns) :
    Numbered g.agenda.turns := by
  have ids : g.front.map (·.id) = f.front.map (·.id) := by
    simpa only [map_map, Function.comp_def, Turn.asNew] using congrArg (map (·.id)) h.front
  rw [Fight.turns_eq, Numbered, map_append] at numbered ⊢
  exact ids ▸ ((h.back.map _).append_left _).symm.nodup numbered

theorem carried (h : Fronted f g) (carried : Carried f) : Carried g := fun _ ht whole u hu owner =>
  let ⟨v, hv, e⟩ := h.old ht
  carried v hv ((congrArg Turn.isWhole e).trans whole) u (h.back.subset hu)
    (owner.trans (congrArg Turn.owner e).symm)

theorem lone (h : Fronted f g) (lone : Lone f.front) : Lone g.front := fun t ht u hu same => by
  obtain ⟨t', ht', e⟩ := h.old ht
  obtain ⟨u', hu', e'⟩ := h.old hu
  simp only [Turn.asNew, Turn.mk.injEq] at e e'
  rw [← e.1, ← e'.1]
  exact lone t' ht' u' hu' (by rwa [e.2.1, e'.2.1])

/-- A command that names the owner of a turn at the head means that turn. -/
theorem turnOf (h : Fronted f g) (orderly : Orderly f) (carried : Carried f)
    (unpaused : f.paused = none) (ht : t ∈ g.front) (owed : g.owes t) :
    g.turnOf? t.owner = some t :=
  (h.carried carried).turnOf (fun u hu same => (h.numbered orderly.numbered).eq
    (Fight.mem_of_front hu) (Fight.mem_of_front ht) (h.lone orderly.spread.front u hu t ht same))
    (h.paused.trans unpaused) ht owed

end Fronted

/-- The head is anchored, and has just the turns that it had in `f`. -/
private def Moored (f g : Fight) : Prop := Anchored g ∧ g.front = f.front ∧ Fronted f g

private theorem Moored.arrange {plan} (h : Moored f g) (least : Anchored.KeepsHead plan) :
    Moored f { g with agenda := g.agenda.arrange plan } := by
  have ⟨p, rest, _, e, _⟩ := h.1
  obtain ⟨q, rest', e', same⟩ := head_arrange (a := rest) (least p)
  have perm := turns_arrange g.agenda plan
  rw [e, e', turns_cons, turns_cons, same, perm_append_left_iff] at perm
  have front : Fight.front { g with agenda := g.agenda.arrange plan } = g.front := by
    simp [Fight.front, e, e', turns, same]
  exact ⟨h.1.arrange least, front.trans h.2.1,
    h.2.2.trans ⟨congrArg _ front, by simpa only [Fight.back, e, e', tail_cons], rfl, rfl⟩⟩

private instance : Keeps.Effects (Moored f) where
  haste h := ⟨h.1, h.2.1, { h.2.2 with }⟩
  report h := ⟨h.1, h.2.1, { h.2.2 with }⟩
  set h := ⟨h.1, h.2.1, { h.2.2 with }⟩
  relocate h := h.1.relocate h fun _ => h.arrange
  sortWaiters h := h.1.sortWaiters fun _ => h.arrange

/-- Activating a turn at the head changes no other. -/
theorem Fronted.activate (numbered : Numbered f.agenda.turns) (ht : t ∈ f.front) (owed : f.owes t) :
    Fronted f (f.activate t) ∧ ∀ u ∈ f.front, u.id ≠ t.id → u ∈ (f.activate t).front := by
  let g := { f with agenda := f.agenda.update t.id ({ · with progress := .active }) }
  have front : g.front = f.front.map _ := (congrArg turns map_take.symm).trans (turns_mapTurns ..)
  rw [f.turns_eq, Numbered, map_append, nodup_append] at numbered
  have back : g.back = f.back := by
    refine ((congrArg turns map_tail.symm).trans (turns_mapTurns ..)).trans ?_
    exact (map_congr_left fun u hu =>
      if_neg (numbered.2.2 _ (mem_map_of_mem ht) _ (mem_map_of_mem hu)).symm).trans (map_id _)
  have start : Moored g g := by
    refine ⟨?_, rfl, .refl g⟩
    cases e : f.agenda with
    | nil => simp [Fight.front, e, turns] at ht
    | cons p _ => exact .update e (by simpa [Fight.front, e, turns] using ht) owed (.inl rfl)
  have done {k} (h : Moored g k) : Fronted f k ∧ ∀ u ∈ f.front, u.id ≠ t.id → u ∈ k.front := by
    refine ⟨.trans (g := g) ⟨?_, .of_eq back, rfl, rfl⟩ h.2.2,
      fun u hu other => h.2.1 ▸ front ▸ mem_map.2 ⟨u, hu, if_neg other⟩⟩
    rw [front, map_map]
    exact map_congr_left fun _ _ => by dsimp only [Function.comp]; split <;> rfl
  have edit (k : Fight) (id) (edit : Fighter → Fighter) (same : ∀ x,
      ((edit x).id, (edit x).life, (edit x).surprisedIn) = (x.id, x.life, x.surprisedIn))
      (h : Moored g k) : Moored g (k.edit id edit) :=
    ⟨h.1.edit same, h.2.1, h.2.2.trans ⟨rfl, .rfl, funext fun _ => Fight.owes_edit same, rfl⟩⟩
  have emit (k : Fight) (kind) (h : Moored g k) : Moored g (k.emit kind) :=
    ⟨h.1, h.2.1, { h.2.2 with }⟩
  unfold Fight.activate
  split
  · apply done; keeps
  · apply done; keeps
  · exact ⟨.refl f, fun _ hu _ => hu⟩

/-- Induction over `callUp`. Each turn that it activates is still at the head, unchanged. -/
theorem Fronted.callUpBy {P : Fight → Prop} (numbered : Numbered f.agenda.turns)
    (start : P f.reachHead) (call : ∀ g t, P g → P (g.call t))
    (activate : ∀ g t, Fronted f g → t ∈ g.front → g.owes t → P g → P (g.activate t))
    (last : ∀ g called, P g → P { g with called, picking := none }) :
    Fronted f f.callUp ∧ P f.callUp := by
  let Q (g : Fight) := Fronted f g ∧ P g
  have called (g : Fight) (t) : (g.call t).front = g.front ∧ Fronted g (g.call t) := by
    unfold Fight.call Fight.when; split <;> exact ⟨rfl, rfl, .rfl, rfl, rfl⟩
  have loop (left : List Turn) (g : Fight) (h : Q g) (sub : left ⊆ g.front) (each : Numbered left) :
      Q (g.each left fun f t =>
        f.when (f.canAct t) fun f => (f.call t).when (f.rules.start = .auto) (·.activate t)) := by
    induction left generalizing g with
    | nil => exact h
    | cons t left ih =>
      obtain ⟨ht, sub⟩ := cons_subset.1 sub
      suffices next : (fun k => Q k ∧ left ⊆ k.front) (g.when (g.canAct t) fun f =>
        (f.call t).when (f.rules.start = .auto) (·.activate t)) from
        ih _ next.1 next.2 (nodup_cons.1 each).2
      refine Keeps.when (P := fun k => Q k ∧ left ⊆ k.front) ⟨h, sub⟩ fun can _ => ?_
      obtain ⟨front, same⟩ := called g t
      have told : Q (g.call t) := ⟨h.1.trans same, call g t h.2⟩
      rw [← front] at ht sub
      refine Keeps.when (P := fun k => Q k ∧ left ⊆ k.front) ⟨told, sub⟩ fun _ _ => ?_
      have owed : (g.call t).owes t := same.owes ▸ (Bool.and_eq_true_iff.1 can).1
      obtain ⟨kept, others⟩ := Fronted.activate (told.1.numbered numbered) ht owed
      exact ⟨⟨told.1.trans kept, activate _ t told.1 ht owed told.2⟩,
        fun u hu => others u (sub hu) (each.other hu)⟩
  have sweep (g : Fight) (h : Q g) := loop g.front g h (Subset.refl _)
    ((g.turns_eq ▸ h.1.numbered numbered).sublist (sublist_append_left ..))
  have reached : Fronted f f.reachHead := by
    unfold Fight.reachHead; split <;> exact ⟨rfl, .rfl, rfl, rfl⟩
  have finish (g : Fight) (h : Q g) : Q { g with called := g.atHead.map (·.id), picking := none } :=
    ⟨{ h.1 with }, last _ _ h.2⟩
  exact finish _ (Keeps.each (P := Q) (sweep _ ⟨reached, start⟩) fun g _ _ h =>
    Keeps.ite (P := Q) (fun _ => sweep g h) fun _ => h)

theorem Fronted.callUp (numbered : Numbered f.agenda.turns) : Fronted f f.callUp :=
  (callUpBy (P := fun _ => True) numbered trivial (fun _ _ => id) (fun _ _ _ _ _ => id)
    fun _ _ => id).1

end Turnwise
