import Proofs.Keeps.Play

/-! # Calling those at the head leaves someone up -/

namespace Turnwise
open Fight Keeps

theorem Fight.mem_atHead {f : Fight} {t} :
    t ∈ f.atHead ↔ ∃ p rest, f.agenda = p :: rest ∧ t ∈ p.turns ∧ f.canAct t := by
  unfold atHead
  cases f.agenda <;> simp [Agenda.turns]

theorem Fight.fighter?_map {f : Fight} {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (id) : Fight.fighter? { f with roster := f.roster.map edit } id = (f.fighter? id).map edit := by
  simp only [fighter?, List.find?_map, Function.comp_def, same]

theorem Fight.owes_edit {f : Fight} {id t} {edit : Fighter → Fighter}
    (same : ∀ x, ((edit x).id, (edit x).life, (edit x).surprisedIn) =
    (x.id, x.life, x.surprisedIn)) :
    (f.edit id edit).owes t = f.owes t := by
  simp only [Prod.mk.injEq] at same
  unfold owes is Fight.edit
  rw [fighter?_map (fun x => by split <;> simp only [same]), Option.any_map]
  congr 1
  funext x
  simp only [Fighter.living, isSurprised]
  split <;> simp only [same]

/-- An owed turn is active at the head, so that no effect can move the place or skip the turn. -/
def Anchored (f : Fight) : Prop :=
  ∃ p rest t, f.agenda = p :: rest ∧ t ∈ p.turns ∧ t.progress = .active ∧ f.owes t

namespace Anchored

variable {f : Fight}

theorem fixed (h : Anchored f) :
    ∃ p rest, f.agenda = p :: rest ∧ f.isFixed p ∧ 0 < f.pastActive := by
  obtain ⟨p, rest, t, e, ht, active, -⟩ := h
  have fixed : f.isFixed p := Bool.or_eq_true_iff.2 (.inl (List.any_eq_true.2 ⟨t, ht, by simpa⟩))
  refine ⟨p, rest, e, fixed, ?_⟩
  simp only [pastActive, e, List.takeWhile_cons, fixed, Bool.true_or, if_true, Agenda.pastLast,
    List.reverse_cons, List.dropWhile_append]
  split <;> simp [fixed]

/-- A plan that leaves the head where it is. -/
abbrev KeepsHead (plan : Nat → Place → Agenda.Plan) : Prop :=
  ∀ p i q, (plan 0 p).position < (plan (i + 1) q).position

theorem arrange {plan} (h : Anchored f) (least : KeepsHead plan) :
    Anchored { f with agenda := f.agenda.arrange plan } := by
  obtain ⟨p, rest, t, e, ht, active⟩ := h
  obtain ⟨q, rest', e', same⟩ := Agenda.head_arrange (a := rest) (least p)
  exact ⟨q, rest', t, e ▸ e', same ▸ ht, active⟩

theorem relocate {P : Fight → Prop} {role measure} (h : Anchored f) (stays : P f)
    (moves : ∀ plan, KeepsHead plan → P { f with agenda := f.agenda.arrange plan }) :
    P (f.relocate role (byScore measure)) := by
  obtain ⟨p, rest, e, fixed, past⟩ := h.fixed
  refine Keeps.given stays fun index found _ => moves _ fun _ i _ => ?_
  have later : 0 < index := by
    simp [e, List.findIdx?_cons, fixed] at found
    omega
  have behind : 0 < f.firstBeaten measure (max f.pastActive (f.pastUnscored index)) index := by
    have : ¬ 0 ≥ max f.pastActive (f.pastUnscored index) := by omega
    simp only [firstBeaten, e, List.zipIdx_cons, List.findIdx_cons, this, decide_false,
      Bool.false_and, cond_false, Nat.zero_lt_succ]
  generalize f.firstBeaten .. = target at behind
  rw [if_neg (Nat.ne_of_lt later)]
  split <;> dsimp only <;> (try split) <;> omega

theorem sortWaiters {P : Fight → Prop} (h : Anchored f)
    (moves : ∀ plan, KeepsHead plan → P { f with agenda := f.agenda.arrange plan }) :
    P f.sortWaiters := by
  obtain ⟨-, -, -, -, past⟩ := h.fixed
  refine moves _ fun _ i _ => ?_
  dsimp only
  split <;> split <;> omega

instance : Effects Anchored where
  haste h := h
  report h := h
  set h := h
  relocate h := h.relocate h fun _ => h.arrange
  sortWaiters h := h.sortWaiters fun _ => h.arrange

theorem edit {id} {edit : Fighter → Fighter}
    (same : ∀ x, ((edit x).id, (edit x).life, (edit x).surprisedIn) = (x.id, x.life, x.surprisedIn))
    (h : Anchored f) : Anchored (f.edit id edit) :=
  let ⟨p, rest, t, e, ht, active, owed⟩ := h
  ⟨p, rest, t, e, ht, active, (owes_edit same).trans owed⟩

/-- Activating a turn does nothing, or else anchors the head if making it active does. -/
theorem activate_or {t : Turn}
    (h : Anchored { f with agenda := f.agenda.update t.id ({ · with progress := .active }) }) :
    Anchored (f.activate t) ∨ f.activate t = f := by
  have edit := @edit
  have emit (g : Fight) (kind) (h : Anchored g) : Anchored (g.emit kind) := h
  unfold Fight.activate
  split
  · left; keeps
  · left; keeps
  · exact .inr rfl

theorem update {id} {p rest} {t : Turn} (e : f.agenda = p :: rest) (ht : t ∈ p.turns)
    (owed : f.owes t) (active : t.id = id ∨ t.progress = .active) :
    Anchored { f with agenda := f.agenda.update id ({ · with progress := .active }) } := by
  refine ⟨_, _, _, by rw [e]; rfl, List.mem_map_of_mem ht, ?_⟩
  split
  · exact ⟨rfl, owed⟩
  · exact ⟨active.resolve_left ‹_›, owed⟩

theorem activate {t} (h : Anchored f) : Anchored (f.activate t) := by
  have ⟨p, rest, u, e, hu, active, owed⟩ := h
  exact (activate_or (update e hu owed (.inr active))).elim id fun e => e.symm ▸ h

theorem atHead (h : Anchored f) : f.atHead ≠ [] :=
  let ⟨p, rest, t, e, ht, active, owed⟩ := h
  List.ne_nil_of_mem (mem_atHead.2 ⟨p, rest, e, ht, by simp [canAct, skips, active, owed]⟩)

end Anchored

theorem Fight.atHead_callUp {f : Fight} (up : f.atHead ≠ []) : f.callUp.atHead ≠ [] := by
  -- Until a turn is activated, the head is as it was.
  let P (g : Fight) := Anchored g ∨ g.agenda = f.agenda ∧ g.canAct = f.canAct
  have sweep (g : Fight) (h : P g) : P (g.each (Agenda.turns (g.agenda.take 1)) fun f t =>
      f.when (f.canAct t) fun f => (f.call t).when (f.rules.start = .auto) (·.activate t)) := by
    have call (k : Fight) (t) : (k.call t).agenda = k.agenda ∧ (k.call t).canAct = k.canAct ∧
        (Anchored k → Anchored (k.call t)) := by
      unfold Fight.call Fight.when; split <;> exact ⟨rfl, rfl, id⟩
    obtain h | ⟨agenda, able⟩ := h
    · refine .inl (Keeps.each h fun k t _ h => ?_)
      have called := (call k t).2.2 h
      have activate := @Anchored.activate
      keeps
    refine Keeps.each (P := P) (.inr ⟨agenda, able⟩) fun k t ht h =>
      Keeps.when (P := P) h fun can _ => ?_
    obtain h | h := h
    · exact .inl (Keeps.ite (fun _ => ((call k t).2.2 h).activate) fun _ => (call k t).2.2 h)
    have same := And.intro ((call k t).1.trans h.1) ((call k t).2.1.trans h.2)
    refine Keeps.when (P := P) (.inr same) fun _ _ => ?_
    obtain ⟨p, rest, e, ht, can⟩ := mem_atHead.1 (show t ∈ (k.call t).atHead from
      List.mem_filter.2 ⟨by rwa [same.1, ← agenda], by rwa [(call k t).2.1]⟩)
    exact (Anchored.activate_or (.update e ht (Bool.and_eq_true_iff.1 can).1 (.inl rfl))).imp id
      fun e => by rwa [e]
  have start : P f.reachHead := by unfold reachHead; split <;> exact .inr ⟨rfl, rfl⟩
  have finish (g : Fight) (h : P g) : g.atHead ≠ [] :=
    h.elim (·.atHead) fun h => by rwa [atHead, h.1, h.2]
  exact finish _ (Keeps.each (P := P) (sweep _ start) fun g _ _ h =>
    Keeps.ite (P := P) (fun _ => sweep g h) fun _ => h)

theorem Fight.called_callUp (f : Fight) : f.callUp.called = f.callUp.atHead.map (·.id) := by
  unfold callUp
  dsimp only
  rfl

theorem Fight.rests_callUp {f : Fight} (up : f.atHead ≠ []) : f.callUp.rests := by
  simp [rests, called_callUp, atHead_callUp up]

end Turnwise
