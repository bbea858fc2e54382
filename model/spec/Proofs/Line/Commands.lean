import Proofs.Line.Serves

/-! # What each command comes to, under a gauge -/

namespace Turnwise.Line
open Fight Spares Serves

local notation "G" => Gauged Nothing Nothing Nothing

variable {P : Fight → Prop} {care : Care} {f : Fight} {id : FighterId} {t : Turn} {c : Command}

/-- The turn that an accepted command means may be opened. -/
theorem ready_of_allowed {more} (gauged : G f) (valid : Valid Nothing f.nextTurn f.agenda.turns)
    (allowed : f.ifMayNotAct id more = none) (found : f.turnOf? id = some t)
    (strict : care.barred id → f.rules.strictness = .strict) :
    Ready care t f.agenda.turns ∧ more f t = none := by
  simp only [ifMayNotAct, gauged.picked, Option.getD_none, ifMayNotPlay, found,
    Objection.orElse_eq_none, Refusal.if_eq_none] at allowed
  obtain ⟨-, -, -, -, allows, other⟩ := allowed
  refine ⟨?_, other⟩
  have atHead {u} (hu : u ∈ Agenda.turns (f.agenda.take 1)) : Ready care u f.agenda.turns := by
    obtain empty | ⟨v, single⟩ := gauged.head
    · simp [empty, Agenda.turns] at hu
    · exact List.mem_singleton.1 (single ▸ hu) ▸ .head single
  by_cases barred : care.barred id
  · obtain ⟨u, up, same⟩ : ∃ u ∈ f.upTurns, u.id = t.id :=
      by simpa [Fight.allows, strict barred] using allows
    have none (side) : f.goesOf side = [] := List.filter_eq_nil_iff.2 fun ⟨p, _⟩ hp => by
      simp [gauged.notGo (List.fst_mem_of_mem_zipIdx hp)]
    unfold upTurns at up
    split at up
    · cases up
    split at up
    · simp [none] at up
    have ready := atHead (List.mem_filter.1 up).1
    exact valid.eq ready.mem (mem_of_turnOf found) same ▸ ready
  simp only [turnOf?, Option.orElse_eq_orElse, Option.orElse_eq_or, Option.or_eq_some_iff] at found
  obtain quiet | ⟨-, isOpen | ⟨-, first⟩⟩ := found
  · obtain ⟨p, hp, quiet⟩ := Option.bind_eq_some_iff.1 (Option.filter_eq_some_iff.1 quiet).1
    exact atHead (by simpa [List.take_one, hp, Agenda.turns] using List.mem_of_find?_eq_some quiet)
  · obtain ⟨ht, rfl⟩ := mem_turnsOf.1 (List.mem_of_find?_eq_some isOpen)
    obtain ⟨pre, post, split⟩ := List.append_of_mem ht
    have isOpen : t.isWhole ∧ t.isOpen := by simpa using List.find?_some isOpen
    exact ⟨pre, post, split, by simp [isOpen], (absurd · barred)⟩
  · obtain ⟨-, rfl⟩ := mem_turnsOf.1 (List.mem_of_find?_eq_some first)
    rw [turnsOf, ← List.filter_flatMap, List.find?_filter] at first
    obtain ⟨-, pre, post, split, none⟩ := List.find?_eq_some_iff_append.1 first
    refine ⟨pre, post, split, fun _ _ u hu waits => ?_, (absurd · barred)⟩
    obtain ⟨x, hx, living⟩ :=
      is_iff.1 ((gauged.owners u (by simp [Agenda.turns, split, hu])).resolve_right (·))
    have owed : f.owes u := is_iff.2
      ⟨x, hx, by simp [living, isSurprised, gauged.fighters x (Fight.listed hx).1]⟩
    simpa [waits.1, owed] using none u hu

theorem place_eq (gauged : G f) (valid : Valid Nothing f.nextTurn f.agenda.turns) (ht :
    t ∈ f.agenda.turns) :
    Agenda.turns ((f.agenda.drop (f.agenda.placeOf t.id)).take 1) = [t] := by
  obtain ⟨p, hp, among⟩ := Agenda.mem_turns.1 ht
  have inside : f.agenda.placeOf t.id < f.agenda.length :=
    List.findIdx_lt_length_of_exists ⟨p, hp, List.any_eq_true.2 ⟨t, among, by simp⟩⟩
  have has : f.agenda[f.agenda.placeOf t.id].turns.any (·.id = t.id) :=
    List.findIdx_getElem (w := inside)
  obtain ⟨-, u, single⟩ := gauged.places _ (List.getElem_mem inside)
  obtain rfl : u = t := valid.eq (Agenda.mem_turns.2 ⟨_, List.getElem_mem inside, by simp [single]⟩)
    ht
    (by simpa [single] using has)
  rw [List.drop_eq_getElem_cons inside, List.take_succ_cons, List.take_zero, Agenda.turns,
    List.flatMap_singleton, single]

/-- The command leaves alone those for whom a property cares. -/
structure Care.Allows (care : Care) (f : Fight) (c : Command) : Prop where
  spared : ∀ id, c.setsGauge id → ¬care.spared id
  paced : ∀ id, c.setsSpeed id → ¬care.paced id
  barred : ∀ id, c.playsFor id → care.barred id → f.rules.strictness = .strict

/-- All commands but those that pass time or end the fight keep the property. -/
theorem perform [Serves P care] {R : Fight → Prop} {chance} (was : G f) (distinct : DistinctIds f)
    (valid : Valid Nothing f.nextTurn f.agenda.turns) (allowed : f.objection c = none)
    (cares : care.Allows f c) (h : P (f.handed chance)) (goes : ∀ g, P g → R g)
    (ends : ∀ g outcome, P g → R (g.conclude outcome))
    (time : f.running → ∀ time, R ((f.handed chance).elapse time)) :
      R ((f.handed chance).perform c) := by
  have gauged : G (f.handed chance) := { was with }
  have gauge := was.gauge
  have ready {id t more} (allowed : f.ifMayNotAct id more = none) (plays : c.playsFor id)
    (found : (f.handed chance).turnOf? id = some t) :=
      ready_of_allowed was valid allowed found (cares.barred id plays)
  obtain ⟨spared, paced, -⟩ := cares
  have going := not_over allowed
  cases c <;> unobjected allowed
  case endHolding | wait | waitBehind | hold | resume | turns | move => simp [gauge] at allowed
  case stop => exact ends _ _ h
  case begin =>
    show R (f.handed chance).begin
    unfold begin; dsimp only; split
    · exact ends _ _ (emit rfl h)
    · exact goes _ (startRound distinct (emit rfl h))
  case elapse => exact time (by cases stage : f.stage <;> simp_all [running]) _
  all_goals refine goes _ ?_; unfold Fight.perform; dsimp only
  case advance => exact note (f := f.handed chance) h
  case strictness => exact strictness (f := f.handed chance) h
  case down | clear => keeps
  case join n =>
    simp only [ifMayNotJoin, Objection.orElse_eq_none, Refusal.if_eq_none, gauge, Bool.true_and,
      Bool.or_eq_false_iff, decide_eq_false_iff_not, Int.not_le, Option.isSome_eq_false_iff,
      Option.isNone_iff_eq_none] at allowed
    exact join gauged distinct (by simp only [allowed]) (by simp only [allowed])
      (show f.is _ _ = _ by simp only [allowed]) h
  case start => exact Keeps.given h fun _ found => activate (ready allowed.2 rfl found).1
  case «end» => exact Keeps.given h fun _ found => finish (ready allowed.2 rfl found).1
  case endGroup =>
    refine Keeps.given h fun _ found h => ?_
    have ready := (ready allowed.2 rfl found).1
    rw [finishPlace, place_eq gauged valid ready.mem]
    exact Keeps.ite (fun _ => finish (f := f.handed chance) ready h) fun _ => h
  case endAtCost =>
    refine Keeps.given h fun _ found => ?_
    have ⟨ready, earned⟩ := ready allowed.2.2 rfl found
    exact finishAtCost ready (by simpa using (Objection.orElse_eq_none.1 earned).2)
  case grant id placement quiet =>
    cases placement <;> cases quiet <;> exact emit rfl (grant (by nofun) rfl h)
  case fall => exact fall (fun _ named => spared _ (.inr named)) h
  case revive => exact revive h
  case leave => exact leave (spared _ (.inr List.mem_cons_self)) h
  case team =>
    refine Keeps.when (emit rfl h) fun _ h => note (Keeps.given (by keeps) fun _ found _ => ?_)
    have found := Option.filter_eq_some_iff.1 found
    exact absurd (was.alone found.1) (of_decide_eq_true found.2)
  case speed =>
    exact Keeps.ite (fun _ => regauge (paced _ rfl) nofun h fun _ p _ =>
      .pure ⟨rfl, hasted_pos (p := p) gauged.gauge⟩) (absurd gauge)
  case roll id _ _ =>
    have free := spared id (.inl (decide_eq_true rfl))
    exact Keeps.ite (fun _ => regauge (mt (care.within _) free) (fun _ => free) h fun _ _ fast =>
      ⟨fun job all => (Upholds.takeRoll.run job all).imp_right fun (like : Party.Like ..) =>
        ⟨like.1, like.2 ▸ fast⟩⟩) (absurd gauge)
  case score =>
    exact Keeps.ite (fun _ =>
      regauge (paced _ rfl) (fun sets => spared _ (.inl (by simpa [Command.regauges]))) h
      fun _ _ fast => .pure ⟨rfl, fast⟩) (absurd gauge)
  case shift id amount =>
    have shifted (level) : P ((f.handed chance).setLevel id level) :=
      other (spared _ (.inl (decide_eq_true rfl))) h
    keeps
  case effect => exact addEffect (fun hastes => paced _ ⟨rfl, hastes⟩) h

end Turnwise.Line
