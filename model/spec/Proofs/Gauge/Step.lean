import Proofs.Gauge.Time
import Proofs.Runs

/-! # Every command keeps what holds under a gauge, until the fight is over -/

namespace Turnwise
open Fight Agenda

variable {f g : Fight} {c : Command}

local notation "G" => Gauged Nothing Nothing Nothing

def GaugedOrOver (f : Fight) : Prop := G f ∨ ∃ o, f.stage = .over o

theorem GaugedOrOver.conclude {o} : GaugedOrOver (f.conclude o) := .inr ⟨o, rfl⟩

theorem GaugedOrOver.gauged (h : GaugedOrOver f) (running : f.running) : G f :=
  h.resolve_right fun ⟨_, over⟩ => by simp [Fight.running, over] at running

theorem Fight.mem_of_turnOf {id t} (h : f.turnOf? id = some t) : t ∈ f.agenda.turns := by
  simp only [turnOf?, Option.orElse_eq_orElse, Option.orElse_eq_or, Option.or_eq_some_iff] at h
  obtain h | ⟨-, h | ⟨-, h⟩⟩ := h
  · obtain ⟨p, hp, h⟩ := Option.bind_eq_some_iff.1 (Option.filter_eq_some_iff.1 h).1
    exact mem_turns.2 ⟨p, List.mem_of_head? hp, List.mem_of_find?_eq_some h⟩
  all_goals exact (mem_turnsOf.1 (List.mem_of_find?_eq_some h)).1

theorem Fight.living_of_allowed {id} (h : f.ifNotLiving id = none) : f.is id (·.living) := by
  cases found : f.fighter? id with
  | none => simp [ifNotLiving, ifAbsent, found] at h
  | some x =>
    cases life : x.life <;>
      simp [ifNotLiving, ifAbsent, ifFallen, is, found, life, Fighter.fallen, Fighter.living,
        Refusal.if] at h ⊢

namespace Gauged

theorem picked (h : G f) (id) : f.picked? id = none := by
  have none (side) : f.goesOf side = [] := List.filter_eq_nil_iff.2 fun ⟨p, _⟩ hp => by
    simp [h.notGo (List.fst_mem_of_mem_zipIdx hp)]
  simp [picked?, none]

theorem pickFor (h : G f) : f.pickFor c = f := by
  unfold Fight.pickFor
  cases c.actor? <;> simp [h.picked]

theorem passTime {ticks} (h : G f) : GaugedOrOver (f.passTime ticks) :=
  Keeps.ite (fun _ => .conclude) fun _ => .inl h.fill

theorem moveOn (h : G f) (distinct : DistinctIds f) (running : f.running) :
    GaugedOrOver f.moveOn := by
  apply moveOn_cases <;> try rw [h.choose]
  case start => exact fun _ _ => .inl (h.startRound distinct)
  case limit => exact fun _ _ => .conclude
  case finish => exact fun _ _ => .inl (h.endRound running)
  case time => exact fun _ _ _ _ => passTime { h with }
  case pick => simp [pickIsDue, h.headIsGo]
  case pass => exact fun _ _ _ _ => .inl h.carryOn.passPlace
  case call => exact fun _ _ => .inl h.carryOn.callUp

theorem inHand (h : G f) : Gauged Nothing Nothing (· ∈ f.agenda.turns) f := h.withHeld fun _ => .inr

theorem addEffect {e : Effect} (h : G f) (host : e.skips → f.rules.advance = .host) :
    G (f.addEffect e) :=
  applyHaste { h with
    skips := List.forall_mem_append.2 ⟨h.skips, List.forall_mem_singleton.2 host⟩ }

theorem perform {chance} (was : G f) (distinct : DistinctIds f) (allowed : f.objection c = none) :
    GaugedOrOver ((f.handed chance).perform c) := by
  have h : G (f.handed chance) := { was with }
  have gauge := was.gauge
  cases c <;> unobjected allowed
  case endHolding | wait | waitBehind | hold | resume | turns | move => simp [gauge] at allowed
  case stop => exact .conclude
  case begin =>
    show GaugedOrOver (f.handed chance).begin
    unfold begin; dsimp only; split
    · exact .conclude
    · exact .inl (h.emit.startRound distinct)
  case elapse =>
    exact Keeps.ite (fun _ => h.passTime) fun _ => h.passTime.imp_left fun h => { h with }
  all_goals refine .inl ?_; unfold Fight.perform; dsimp only
  case advance | strictness => exact { h with }
  case join n =>
    simp only [ifMayNotJoin, Objection.orElse_eq_none, Refusal.if_eq_none, gauge, Bool.true_and,
      Bool.or_eq_false_iff, decide_eq_false_iff_not, Int.not_le, Option.isSome_eq_false_iff,
      Option.isNone_iff_eq_none] at allowed
    exact h.join (by simp only [allowed]) (by simp only [allowed]) (by simp only [allowed])
  case start => exact Keeps.given h fun _ _ => activate
  case «end» =>
    refine Keeps.given h fun _ found h => ?_
    exact (h.inHand.finish (mem_of_turnOf found) (by decide)).withHeld fun _ => False.elim
  case endGroup =>
    exact Keeps.given h fun _ _ h =>
      withHeld (Keeps.each h.inHand fun _ _ hu h => Keeps.when h fun _ h =>
      h.finish (turns_subset (List.drop_subset ..) (turns_subset (List.take_subset ..) hu))
        (by nofun)) nofun
  case endAtCost id cost =>
    refine Keeps.given h fun t found h => ?_
    have earned : t.kind = .ordinary := by
      have := allowed.2.2
      simp only [ifMayNotAct, was.picked, Option.getD_none, ifMayNotPlay,
        show f.turnOf? id = some t from found, Objection.orElse_eq_none,
        Refusal.if_eq_none, decide_eq_false_iff_not, Decidable.not_not] at this
      simp only [this]
    have opened : Gauged Nothing Nothing (· ∈ f.agenda.turns) ((f.handed chance).openFirst t) :=
      Keeps.when h.inHand fun _ => activate
    exact ((close (t := t) (opened.orDue.setLevel (.inr ⟨earned, rfl⟩)) (mem_of_turnOf found)
      (by nofun)).withLost fun _ _ => And.left).withHeld nofun
  case grant id placement quiet =>
    have living := living_of_allowed allowed.2.2.1
    cases placement <;> exact emit (h.owe (t := { owner := id, kind := _ }) living)
  case fall => exact h.fall
  case down => exact Keeps.each h fun _ _ _ h => emit h.edit
  case revive => exact h.revive allowed.2.1
  case leave => exact h.leave
  case team => exact h.setTeam
  case speed =>
    exact Keeps.ite (fun _ => h.regauge fun _ fast => .pure (h.hasted fast)) (absurd gauge)
  case roll =>
    exact Keeps.ite (fun _ => h.regauge fun _ fast =>
      ⟨fun job all => (Upholds.takeRoll.run job all).imp_right fast.like⟩) (absurd gauge)
  case score => exact Keeps.ite (fun _ => h.regauge fun _ fast => .pure fast) (absurd gauge)
  case shift => exact tellScore (queue (h.orDue.setLevel (.inr rfl)))
  case clear => exact h.expire
  case effect e =>
    refine h.addEffect fun skips => ?_
    simp only [ifMayNotBear, Objection.orElse_eq_none, skips, if_true, ifAutoAdvance,
      Refusal.if_eq_none,
      decide_eq_false_iff_not] at allowed
    cases advance : f.rules.advance
    · exact absurd advance allowed.2.2.2.2.1
    · rfl

theorem settle {chance} (h : G f) (distinct : DistinctIds f) (allowed : f.objection c = none) :
    GaugedOrOver ((f.handed chance).settle c) := by
  have performed := h.perform (chance := chance) distinct allowed
  rw [Fight.settle, pickFor (f := f.handed chance) { h with }]
  have judged : GaugedOrOver ((f.handed chance).perform c).judge :=
    Keeps.when performed fun _ _ => Keeps.given performed fun _ _ _ => .conclude
  exact Keeps.when judged fun lost _ =>
    .inl (judged.gauged (Bool.and_eq_true_iff.1 lost).1).boundary

end Gauged

end Turnwise
