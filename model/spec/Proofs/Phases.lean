import Proofs.Before

/-! # The phases -/

namespace Turnwise
open Fight Keeps

/-- The phase is the one to which the command's events have led from `start`. -/
def Phased (start : Phase) (f : Fight) : Prop :=
  f.phase = f.log.foldr (fun e p => p.after e.kind) start

theorem Phase.after_note {kind : EventKind} (note : kind.isNote) (phase : Phase) :
    phase.after kind = phase := by
  unfold after
  split <;> simp_all [EventKind.isNote]

namespace Phased

variable {start : Phase} {f g : Fight}

theorem emit {kind round} (h : Phased start f) (log : g.log = ⟨round, kind⟩ :: f.log)
    (phase : g.phase = f.phase.after kind) : Phased start g := by
  rw [Phased, log, phase, h]; rfl

instance : Books (Phased start) where
  atTable {f work} h := by
    simp only [Phased, atTable, List.foldr_append, List.foldr_map]
    exact List.foldrRecOn _ _ h fun _ h _ _ => h.trans (Phase.after_note rfl _).symm
  note note h := h.emit rfl (Phase.after_note note _).symm
  set h := h
  pause _ h := h
  agenda _ h := h
  roster _ h := h

instance : Opens (Phased start) := ⟨id⟩
instance : Casts (Phased start) := ⟨fun _ => id, id⟩
instance : Admits (Phased start) := ⟨fun _ => id⟩

instance : Ends (Phased start) where
  ended {f _ _} early h := h.emit rfl (by
    simp only [phase, noteMove, tell, Fight.emit]
    cases f.stage <;> cases f.later <;> simp [Phase.after, early])
  putOff {f _ _} h := h.emit rfl (by
    simp only [phase, noteMove, tell, Fight.emit]
    cases f.stage <;> cases f.later <;> rfl)

instance : Stages (Phased start) where
  declare {f _} h := h.emit rfl (by cases f.phase <;> rfl)
  nextRound {f} h := h.emit rfl (by cases f.phase <;> rfl)
  endRound {f} running h := h.emit rfl (by
    rw [Phase.after_note rfl]
    obtain e | e : f.stage = .inRound ∨ f.stage = .betweenRounds := by
      simpa [Fight.running] using running
    all_goals simp only [phase, Fight.emit, e]; rfl)
  time _ _ h := h
  strictness h := h

end Phased

theorem Fight.canAct_of_up {f : Fight} {t} (up : t ∈ f.upTurns) :
    f.stage = .inRound ∧ f.canAct t := by
  unfold upTurns at up
  split at up
  · cases up
  refine ⟨by simp_all, ?_⟩
  split at up
  · obtain ⟨_, -, up⟩ := List.mem_flatMap.1 up
    exact (List.mem_filter.1 up).2
  · exact (List.mem_filter.1 up).2

/-- Whoever gives way to a newcomer is not up. -/
theorem Fight.losers_up {f : Fight} {c t} (distinct : DistinctIds f)
    (allowed : f.objection c = none)
    (up : t ∈ f.upTurns) : t.owner ∈ f.losers c ↔ t.owner ∈ c.takesOut := by
  cases c <;> try exact .rfl
  rename_i n
  refine ⟨fun lost => ?_, nofun⟩
  obtain ⟨x, way, e⟩ : ∃ x, f.givesWay n.id = some x ∧ x.id = t.owner := by
    simpa [losers] using lost
  have owed := (Bool.and_eq_true_iff.1 (canAct_of_up up).2).1
  simp only [objection, ifMayNotJoin, Objection.orElse_eq_none, Refusal.if_eq_none] at allowed
  have dead : f.is n.id (·.living) = false := by simp only [allowed]
  cases found : f.fighter? n.id with
  | some y =>
    obtain rfl : y = x := by simpa [givesWay, found] using way
    simp only [is, found, Option.any_some] at dead
    simp [owes, is, ← e, distinct.find (List.mem_of_find?_eq_some found), dead] at owed
  | none =>
    simp only [givesWay, found, Option.orElse_eq_orElse, Option.orElse_none] at way
    have fell := List.find?_some way
    have fell := (Bool.and_eq_true_iff.1 fell).2
    simp [owes, is, ← e, distinct.find (List.mem_of_find?_eq_some way), Fighter.living,
      of_decide_eq_true fell] at owed

theorem Fight.phase_noteLoss {f : Fight} {c} (distinct : DistinctIds f)
    (allowed : f.objection c = none) :
    (f.noteLoss (f.losers c)).phase = if ∃ id ∈ f.up, id ∈ c.takesOut then .later else f.phase := by
  refine iteInduction (motive := (_ = ·)) (fun somebody => ?_) fun nobody => ?_
  · obtain ⟨_, named, out⟩ := somebody
    obtain ⟨t, up, rfl⟩ := List.mem_map.1 (List.mem_eraseDups.1 named)
    have lost : f.upTurns.any ((f.losers c).contains ·.owner) :=
      List.any_eq_true.2 ⟨t, up, by simpa using (losers_up distinct allowed up).2 out⟩
    simp only [phase, noteLoss, lost, (canAct_of_up up).1, Bool.or_true, if_true]
  · have lost : f.upTurns.any ((f.losers c).contains ·.owner) = false :=
      List.any_eq_false.2 fun t up lost =>
        nobody ⟨_, List.mem_eraseDups.2 (List.mem_map_of_mem up),
          (losers_up distinct allowed up).1 (by simpa using lost)⟩
    rw [noteLoss, lost, Bool.or_false]

theorem Fight.phase_before {f : Fight} : f.phase = .before ↔ f.stage = .before := by
  unfold phase; cases f.stage <;> cases f.later <;> simp

theorem phases : Claim.phases := fun {_ f _ c _ next _ _} reached accepted => by
  obtain ⟨allowed, done, rfl, -⟩ := accepted_iff.1 accepted
  refine ⟨?_, ?_, fun before => ?_⟩
  · rw [List.foldl_reverse]
    exact Keeps.carryOut (P := Phased _) done (phase_noteLoss (f := f) reached.distinctIds allowed)
  · have := not_over allowed
    unfold phase; split
    · nofun
    · exact absurd ‹_› (this _)
    · split <;> nofun
  have unbegun := reached.unbegun (phase_before.1 before)
  by_cases begins : c = .begin
  · subst begins
    refine ⟨?_, iff_of_true (mt phase_before.1 (begun_of_begin done)) rfl⟩
    have first := Fresh.begin (f := f.handed _) unbegun.2.2 done
    unfold phase
    cases stage : next.stage <;> simp_all only [InFirst, running] <;> simp_all
  · simp [phase_before.2 (unbegun.performs allowed begins done).2.1, begins]

end Turnwise
