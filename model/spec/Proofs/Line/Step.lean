import Proofs.Ledger.Step
import Proofs.Line.Commands
import Proofs.Line.Time
import Proofs.Stalls

/-! # The agenda is served in the order of filling -/

namespace Turnwise.Line
open Fight

local notation "G" => Gauged Nothing Nothing Nothing

variable {r : Race} {f g : Fight} {c : Command} {a b : FighterId} {on : Prop}

theorem served_conclude {outcome} : (f.conclude outcome).served = f.served := by
  have closed (g : Fight) (t : Turn) : (g.close t .fightOver).served = g.served := by
    show (((g.retire t .ended).setHolding t false).emit _).served = _
    rw [served_emit, setHolding, Fight.when]
    split <;> exact List.append_nil _
  refine served_emit.trans ((List.append_nil _).trans ?_)
  exact Keeps.each (P := (·.served = f.served))
    (Keeps.each (P := (·.served = f.served)) rfl fun _ _ _ => (closed ..).trans) fun _ _ _ h => h

/-- `a` leads, or the fight has ended with `b` served no sooner. -/
def Leads (on : Prop) (a b : FighterId) (f : Fight) : Prop :=
  Lined on a b True Nothing f ∨ (∃ o, f.stage = .over o) ∧ (on → Before a b f.served ∨ b ∉ f.served)

namespace Leads

theorem lined (h : Leads on a b f) (running : f.running) : Lined on a b True Nothing f :=
  h.resolve_right fun ⟨⟨_, over⟩, _⟩ => by simp [Fight.running, over] at running

theorem conclude {outcome} (h : Lined on a b True Nothing f) : Leads on a b (f.conclude outcome) :=
  .inr ⟨⟨_, rfl⟩, fun on => by rw [served_conclude]; exact (h.leads on).imp_right (·.2.1)⟩

theorem passTime {ticks} (h : Lined on a b True Nothing f) : Leads on a b (f.passTime ticks) :=
  Keeps.ite (fun _ => conclude h) fun _ => .inl h.fill

theorem unpause (h : Leads on a b f) : Leads on a b { f with paused := none } :=
  h.imp_left Spares.note

theorem moveOn (h : Leads on a b f) (gauged : G f) (distinct : DistinctIds f) (running :
    f.running) :
    Leads on a b f.moveOn :=
  have h := h.lined running
  Serves.moveOn gauged distinct h (fun _ => .inl) (fun _ => conclude h) fun _ =>
    passTime (Spares.note h)

theorem perform {chance} (gauged : G f) (distinct : DistinctIds f) (allowed : f.objection c = none)
    (cares : (lineCare on a b).Allows f c) (h : Lined on a b True Nothing (f.handed chance)) :
    Leads on a b ((f.handed chance).perform c) :=
  Line.perform gauged distinct h.valid allowed cares h (fun _ => .inl) (fun _ _ => conclude)
    fun _ _ =>
    Keeps.ite (fun _ => passTime h) fun _ => (passTime h).unpause

end Leads

/-- What `settle` does once the command is performed. -/
theorem settle_by {P : Fight → Prop} (gauged : G f) (h : P (f.perform c))
    (conclude : ∀ g outcome, g.running → P g → P (g.conclude outcome))
    (boundary : ∀ g, g.running → P g → P (g.boundary .afterTurn)) : P (f.settle c) := by
  rw [Fight.settle, gauged.pickFor]
  exact Keeps.when (Keeps.when h fun running h => Keeps.given h fun _ _ => conclude _ _ running)
    fun lost => boundary _ (Bool.and_eq_true_iff.1 lost).1

/-- What holds whenever play moves on. -/
structure Moving (on : Prop) (a b : FighterId) (f : Fight) : Prop where
  gauged : GaugedOrOver f
  parted : Parted f
  leads : Leads on a b f

theorem Moving.moveOn (running : f.running) (h : Moving on a b f) : Moving on a b f.moveOn :=
  have gauged := h.gauged.gauged running
  ⟨gauged.moveOn h.parted.ids running, h.parted.moveOn, h.leads.moveOn gauged h.parted.ids running⟩

theorem Moving.settle {chance} (gauged : G f) (parted : Parted f) (allowed : f.objection c = none)
    (cares : (lineCare on a b).Allows f c) (h : Lined on a b True Nothing (f.handed chance)) :
    Moving on a b ((f.handed chance).settle c) :=
  ⟨gauged.settle parted.ids allowed, parted.handed.settle,
    settle_by { gauged with } (Leads.perform gauged parted.ids allowed cares h)
      (fun _ _ running h => .conclude (h.lined running))
      fun _ running h => .inl (Spares.boundary (h.lined running))⟩

theorem careless : (lineCare False a b).Allows f c :=
  ⟨fun _ _ => And.left, nofun, fun _ _ => (·.1.elim)⟩

instance : OfFrame r.Spoilt := ⟨fun frame h => h.more frame.log.subset⟩

instance : Keeps.Stages r.Spoilt :=
  ⟨(·.more (List.subset_cons_self ..)), (·.more (List.subset_cons_self ..)),
    fun _ => (·.more (List.subset_cons_self ..)), fun _ _ => id, id⟩

/-- `a` leads or is filling first, unless a speed has changed. -/
def Race.Fair (r : Race) (f : Fight) : Prop := Leads True r.a r.b f ∨ r.Spoilt f ∨ r.Runs f

theorem Race.Pending.conclude {outcome} (h : r.Pending f) : r.Fair (f.conclude outcome) :=
  .inl (.inr ⟨⟨_, rfl⟩, fun _ => .inr (by rw [served_conclude]; exact h.unserved)⟩)

theorem Race.Runs.passTime {ticks} (h : r.Runs f) (gauged : G f) (parted : Parted f)
    (lined : Lined False r.a r.b True Nothing f) (running : f.running) :
      r.Fair (f.passTime ticks) :=
  Keeps.ite (fun _ => h.1.conclude) fun _ => (h.fill gauged parted lined running).imp_left .inl

theorem Race.Fair.moveOn (h : r.Fair f) (going : Moving False r.a r.b f) (running : f.running) :
    r.Fair f.moveOn := by
  have gauged := going.gauged.gauged running
  have lined := going.leads.lined running
  obtain leads | spoilt | runs := h
  · exact .inl (leads.moveOn gauged going.parted.ids running)
  · exact .inr (.inl (Keeps.moveOn running spoilt))
  exact Serves.moveOn (R := fun g => Parted g → r.Fair g) gauged going.parted.ids
    (runs.filling lined.rules gauged.speeds going.parted) (fun _ h parted =>
      .inr (h.runs runs.2 parted))
    (fun _ _ => runs.1.conclude) (fun _ _ =>
      Race.Runs.passTime (f := f.standDown) ⟨{ runs.1 with }, runs.2⟩
      { gauged with } (Tabled.set going.parted) (Spares.note lined) running) going.parted.moveOn

theorem Race.Runs.settle {chance} (runs : r.Runs (f.handed chance)) (was : G f) (parted : Parted f)
    (allowed : f.objection c = none) (cares : Care.Allows ⟨r.Has, r.Has, Nothing, fun _ => (·)⟩ f c)
    (lined : Lined False r.a r.b True Nothing (f.handed chance)) :
      r.Fair ((f.handed chance).settle c) := by
  have gauged : G (f.handed chance) := { was with }
  refine settle_by gauged ?_ (fun g _ running h => ?_) fun g running h => ?_
  · refine Line.perform (R := fun g => Parted g → r.Fair g) was parted.ids lined.valid allowed cares
      (runs.filling lined.rules gauged.speeds parted.handed) (fun _ h parted =>
        .inr (h.runs runs.2 parted))
      (fun _ _ h _ => h.toPending.conclude) (fun running time _ => ?_) parted.handed.perform
    have passed := runs.passTime (ticks := time.toNat / f.rules.tick) gauged parted.handed lined
      running
    exact Keeps.ite (fun _ => passed) fun _ =>
      passed.imp .unpause (Or.imp_right fun h => ⟨{ h.1 with }, h.2⟩)
  · obtain leads | spoilt | runs := h
    · exact .inl (.conclude (leads.lined running))
    · exact .inr (.inl (Keeps.conclude spoilt))
    · exact runs.1.conclude
  · refine h.imp (fun h => .inl (Spares.boundary (h.lined running))) (Or.imp Keeps.boundary fun h =>
      ?_)
    refine Keeps.ite (fun _ => ⟨{ h.1 with unserved := ?_ }, h.2⟩) fun _ => ⟨{ h.1 with }, h.2⟩
    rw [served_emit]; exact (List.append_nil _).symm ▸ h.1.unserved

theorem Leads.result (h : Leads True a b f) :
    Before a b (f.served ++ f.line) ∨ b ∉ f.served ∧ f.phase = .over := by
  obtain h | ⟨⟨_, over⟩, h⟩ := h
  · exact .inl (before_append.2 ((h.leads trivial).imp_right fun h => ⟨h.2.1, h.2.2.1⟩))
  · exact (h trivial).imp (before_append.2 <| .inl ·) (⟨·, by rw [phase, over]⟩)

variable {rules : Rules} {history : List Event}

theorem start (reached : Reachable rules f history) (gauge : f.underGauge) (steady :
    f.rules.resort = .nextRound)
    (going : ∀ o, f.stage ≠ .over o) (a b chance) :
      G f ∧ Lined False a b True Nothing (f.handed chance) := by
  refine ⟨(reached.playable.2 gauge).resolve_right fun ⟨_, e⟩ => going _ e, ⟨gauge, steady⟩, ?_,
    nofun, nofun⟩
  induction reached with
  | new => exact ⟨.nil, nofun, nofun⟩
  | @step f _ c chance next _ _ reached accepted ih =>
    obtain ⟨allowed, done, -⟩ := accepted_iff.1 accepted
    obtain ⟨_, before⟩ := reached.hasRules
    obtain ⟨_, after⟩ := (reached.step accepted).hasRules
    have gauge : f.underGauge := by rw [underGauge, after] at gauge; rwa [underGauge, before]
    have steady : f.rules.resort = .nextRound := by rw [after] at steady; rwa [before]
    have gauged := (reached.playable.2 gauge).resolve_right fun ⟨_, e⟩ => not_over allowed _ e
    have settled := Moving.settle (a := a) (b := b) (chance := chance) gauged reached.parted allowed
      careless
      ⟨⟨gauge, steady⟩, ih gauge steady (not_over allowed), nofun, nofun⟩
    exact ((Keeps.afterSettling done settled fun _ => .moveOn).leads.resolve_right
      fun ⟨⟨_, e⟩, _⟩ => going _ e).valid

end Line
open Fight Line

theorem served_in_order_of_filling : Claim.served_in_order_of_filling := by
  intro _ f _ c chance next events _ reached accepted gauge steady a b
  obtain ⟨allowed, done, rfl, -⟩ := accepted_iff.1 accepted
  obtain ⟨gauged, lined⟩ := start reached gauge steady (not_over allowed) a b chance
  refine ⟨fun first untouched strict => ?_, fun first calmA calmB => ?_⟩
  · obtain ⟨-, t, ht, rfl, kind, closed⟩ := First.waits first
    have living := (gauged.owners t ht).resolve_right id
    obtain ⟨x, found, alive⟩ := is_iff.1 living
    have full : f.full ≤ x.level :=
      reached.booked.sound.full (gauge_iff.2 gauge) t ht kind closed _ (slot_book found)
    have settled := Moving.settle (on := True) (a := t.owner) (b := b)
      (chance := chance) gauged reached.parted allowed
      ⟨fun _ sets e => untouched (e.2 ▸ sets), nofun, fun _ plays e => strict (e.2 ▸ plays)⟩
      ⟨lined.rules, lined.valid, fun _ => living, fun _ => .inr ⟨trivial, nofun, first,
        is_iff.2 ⟨x, found, Bool.and_eq_true_iff.2 ⟨alive, decide_eq_true full⟩⟩⟩⟩
    exact (Keeps.afterSettling done settled fun _ => .moveOn).leads.result
  let r : Race := ⟨a, b, fun id tag => ∃ e ∈ f.effects, e.bearer = id ∧ e.haste ≠ 0 ∧ e.tag = tag⟩
  have calm (id) (has : r.Has id) :=
    has.elim (· ▸ calmA) (· ▸ calmB) (c := ¬c.setsGauge id ∧ ¬c.setsSpeed id ∧
    ∀ e ∈ f.effects, e.bearer = id → e.haste ≠ 0 → ∀ round reason,
      ⟨round, .effect (.expired e.tag id reason)⟩ ∉ next.log.reverse)
  have runs : r.Runs (f.handed chance) := by
    have ⟨x, y, hx, hy, one, two, spare, _⟩ := first
    refine ⟨⟨fun t ht has => ?_, spare, nofun, fun e he _ hastes => ⟨e, he, rfl, hastes, rfl⟩⟩,
      first⟩
    simp [isFilling, isQueued, mem_turnsOf, (Fight.listed hx).2, (Fight.listed hy).2] at one two
    exact has.elim (one.2 t ht) (two.2 t ht)
  obtain ⟨-, leads | ⟨id, _, _, _, has, ⟨e, he, bearer, hastes, rfl⟩, told⟩ | runs⟩ :=
    Keeps.afterSettling (P := fun g => Moving False a b g ∧ r.Fair g) done
      ⟨.settle gauged reached.parted allowed careless lined,
        runs.settle gauged reached.parted allowed
        ⟨fun id sets has => (calm id has).1 sets, fun id sets has => (calm id has).2.1 sets, nofun⟩
          lined⟩
      fun _ running h => ⟨h.1.moveOn running, h.2.moveOn h.1 running⟩
  · exact .inl leads.result
  · exact absurd (List.mem_reverse.2 told) ((calm id has).2.2 e he bearer hastes _ _)
  · exact .inr ⟨runs.1.unserved, runs.2⟩

end Turnwise
