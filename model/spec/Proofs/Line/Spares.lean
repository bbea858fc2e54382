import Proofs.Gauge.Step
import Proofs.Line.Lists

/-! # Properties of a few fighters' gauges, which what happens to the others leaves alone -/

namespace Turnwise
open Fight

def Fighter.dial (x : Fighter) := (x.living, x.level, x.since)

/-- If the party is this fighter's, it has this speed and tie-breaker. -/
def Party.Paces (id : FighterId) (pace : Points × Option Points) (p : Party) : Prop :=
  p.Brisk ∧ (id ∈ p.members → (p.speed, p.givenTiebreak) = pace)

namespace Line

/-- Those whose gauges a property reads, those whose speeds, and those who may not go early. -/
structure Care where
  (spared paced barred : FighterId → Prop)
  within : ∀ id, paced id → spared id

class Spares (P : Fight → Prop) (care : outParam Care) : Prop where
  settings {f : Fight} : P f → f.underGauge ∧ f.rules.resort = .nextRound
  living {f : Fight} {id} : P f → care.spared id → f.is id (·.living)
  note {f : Fight} {stage round later paused reached called picking ring lastTeam time chance} :
    P f → P { f with
      stage, round, later, paused, reached, called, picking, ring, lastTeam, time, chance }
  strictness {f : Fight} {strictness} : P f → P { f with rules := { f.rules with strictness } }
  forget {f : Fight} : P f → P { f with past := [] }
  emit {f : Fight} {kind : EventKind} : kind.served? = none → P f → P (f.emit kind)
  roster {f : Fight} {roster} : (∀ id, care.spared id →
    (Fight.fighter? { f with roster } id).map (·.dial) = (f.fighter? id).map (·.dial)) →
    P f → P { f with roster }
  atTable {f : Fight} {work} : (∀ id pace, care.paced id → f.table.All (Party.Paces id pace) →
    Upholds (Party.Paces id pace) work) → P f → P (f.atTable work)
  bear {f : Fight} {e : Effect} : (e.haste ≠ 0 → ¬care.paced e.bearer) →
    P f → P { f with effects := f.effects ++ [e] }
  countDown {f : Fight} {counts} : P f → P (f.countDown counts)
  expire {f : Fight} {reason ends} : P f → P (f.expire reason ends)
  queue {f : Fight} {id} : P f → P (f.queue id)
  drop {f : Fight} {id test} : ¬care.spared id → P f → P (f.drop id test)

variable {P : Fight → Prop} {care : Care} {f : Fight}

theorem replace_eq {id} (steady : f.rules.resort = .nextRound) : f.replace id false = f := by
  simp [replace, steady, Fight.given]

theorem hasted_pos {p speed} (gauge : f.underGauge) : 0 < (f.hasted p speed).speed := by
  simp only [Fight.hasted, gauge, if_true, clamp]
  exact Int.lt_of_lt_of_le Int.one_pos (Int.le_max_left ..)

/-- Another fighter's party may be changed at will. -/
theorem paces_other {id other pace p} (all : f.table.All (Party.Paces id pace))
    (found : f.party? other = some p) (two : other ≠ id) :
    0 < p.speed ∧ ∀ q : Party, q.members = p.members → 0 < q.speed → q.Paces id pace := by
  obtain ⟨⟨fast, one, alone⟩, -⟩ := all p (List.mem_of_find?_eq_some found)
  obtain rfl : other = one := by simpa [alone] using List.find?_some found
  exact ⟨fast, fun q same fast => ⟨⟨fast, _, same.trans alone⟩, by simp [same, alone, two.symm]⟩⟩

namespace Spares

attribute [keeps] note strictness emit countDown expire queue

variable [spares : Spares P care] {id : FighterId}
include spares

theorem map {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (dial : ∀ x, care.spared x.id → (edit x).dial = x.dial) (h : P f) :
    P { f with roster := f.roster.map edit } := roster (fun id spared => by
  rw [fighter?_map same]
  cases found : f.fighter? id with
  | none => rfl
  | some x => exact congrArg some (dial x ((Fight.listed found).2 ▸ spared))) h

@[keeps] theorem edit {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (dial : ∀ x, (edit x).dial = x.dial) (h : P f) : P (f.edit id edit) :=
  map (fun x => by split <;> simp only [same]) (fun x _ => by split <;> simp only [dial]) h

theorem other {edit : Fighter → Fighter} (free : ¬care.spared id) (h : P f)
    (same : ∀ x, (edit x).id = x.id := by exact fun _ => rfl) : P (f.edit id edit) :=
  map (fun x => by split <;> simp only [same])
    (fun x spared => by rw [if_neg fun e : x.id = id => free (e ▸ spared)]) h

theorem party {p work} (found : f.party? id = some p) (free : ¬care.paced id) (h : P f)
    (keeps : ∀ good : Party → Prop, 0 < p.speed → (∀ q, q.members = p.members → 0 < q.speed →
      good q) →
      Upholds good work) : P (f.atTable work) :=
  atTable (fun _ _ paced all =>
    have ⟨fast, good⟩ := paces_other all found fun e => free (e ▸ paced)
    keeps _ fast good) h

@[keeps] theorem startMoment (h : P f) : P (f.startMoment id) := by keeps
@[keeps] theorem endMoment (h : P f) : P (f.endMoment id) := by keeps
@[keeps] theorem boundary {boundary} (h : P f) : P (f.boundary boundary) := by keeps
@[keeps] theorem queueAll {fighters lack} (h : P f) : P (f.queueAll fighters lack) := by keeps
theorem endRound (h : P f) : P f.endRound := by keeps

theorem addEffect {e : Effect} (free : e.haste ≠ 0 → ¬care.paced e.bearer) (h : P f) :
    P (f.addEffect e) := by
  unfold Fight.addEffect applyHaste
  refine Keeps.given (bear ?_ h) fun p found h => ?_
  · exact free
  obtain ⟨found, hastes⟩ := Option.filter_eq_some_iff.1 found
  rw [replace_eq (by exact (settings h).2)]
  exact party found (free (of_decide_eq_true hastes)) h fun _ _ good =>
    .adjust fun _ => good _ rfl (hasted_pos (p := p) (settings h).1)

theorem startFilling (free : ¬care.spared id) (h : P f) : P (f.startFilling id) :=
  queue (other free h)

theorem gaugeFromScore (free : ¬care.spared id) (h : P f) : P (f.gaugeFromScore id) :=
  Keeps.given h fun _ _ h => other free h

theorem freeSlot (free : ¬care.spared id) (h : P f) : P (f.freeSlot id) := by
  refine atTable (fun _ _ _ _ => .dismiss fun _ good => good.1.2) (roster (fun i spared => ?_) h)
  have two : i ≠ id := fun e => free (e ▸ spared)
  simp only [fighter?, List.find?_filter]
  congr 2; funext x; by_cases e : x.id = i <;> simp [*]

theorem regauge {sets : Bool} {edit : Party → AtTable Party} (free : ¬care.paced id)
    (level : sets → ¬care.spared id) (h : P f)
    (keeps : ∀ good p, 0 < p.speed → Upholds good (edit p) fun q => q.members = p.members ∧
      0 < q.speed) :
    P (f.regauge id sets edit) := Keeps.given h fun p found h => by
  have set := Keeps.when (act := (·.gaugeFromScore id)) (party found free h fun _ fast good =>
    Does.andThen (keeps _ p fast) fun q like => Upholds.amend (good q like.1 like.2))
    fun sets => gaugeFromScore (level sets)
  keeps

theorem startRound (distinct : DistinctIds f) (h : P f) : P f.startRound := by
  have freed : P (f.each (f.roster.filter (·.life = .left)) (·.freeSlot ·.id)) :=
    Keeps.each h fun _ x hx => freeSlot fun spared => by
      rw [List.mem_filter, decide_eq_true_eq] at hx
      simpa [is, distinct.find hx.1, Fighter.living, hx.2] using living h spared
  have turned : P f.turnOver := by
    unfold turnOver
    generalize f.each _ _ = g at freed
    refine note (f := { g with roster := _, past := [] })
      (forget (map (fun _ => by rfl) (fun x _ => ?_) freed))
    cases life : x.life <;> simp [Fighter.dial, Fighter.living, Fighter.fallen, life]
  have counted : P f.turnOver.nextRound := by keeps
  rw [startRound_eq, openRound]
  generalize f.turnOver.nextRound = g at counted
  rw [if_pos (settings counted).1]
  keeps

end Spares

end Line

end Turnwise
