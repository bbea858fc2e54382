import Proofs.Examples

/-! # Trying a claim on one fight -/

namespace Turnwise.Examples

/-- A fight can break a claim only by giving a proof that the claim is false. -/
inductive Verdict (claim : Prop)
  | refused
  | stands
  | broken (proof : ¬claim)

/-- Tries a claim about accounts at each command of a duel. -/
def tryAccount {holds} [∀ id f a c next events, Decidable (holds id f a c next events)]
    (id : FighterId) (rules : Rules) (valid : rules.Valid) (commands : List Command) :
    Verdict (EveryAccount holds) :=
  go ⟨_, _, .new valid⟩ (opening ++ commands)
where go (k : Kept rules id) : List Command → Verdict (EveryAccount holds)
  | [] => .stands
  | command :: commands =>
    match accepted : step k.fight command with
    | .accepted next events _ =>
      if kept : holds id k.fight k.account command next events then
        go ⟨next, _, k.accounted.step accepted⟩ commands
      else .broken fun claim => kept (claim k.accounted accepted)
    | _ => .refused

/--
The claim stands in this fight, and is broken once the mistake with this number is switched on.
Each patch does nothing unless `effectCapacity` is its number.
-/
def catches {claim} (trial : (rules : Rules) → rules.Valid → List Command → Verdict claim)
    (mistake : Nat) (rules : Rules) (commands : List Command)
    (valid : rules.Valid := by constructor <;> decide) : Bool :=
  trial rules valid commands matches .stands &&
    trial { rules with effectCapacity := mistake } { valid with } commands matches .broken _

set_option synthInstance.maxSize 1000

def noDoubleTurn (id : FighterId) :
    (rules : Rules) → rules.Valid → List Command → Verdict Claim.no_double_turn :=
  by unfold Claim.no_double_turn; exact tryAccount id

def noSkippedFighter (id : FighterId) :
    (rules : Rules) → rules.Valid → List Command → Verdict Claim.no_skipped_fighter :=
  by unfold Claim.no_skipped_fighter; exact tryAccount id

end Turnwise.Examples
