import Lean.Elab.Command
import Lean.Util.CollectAxioms
import Proofs.Accounts.Paid
import Proofs.Basic.Step
import Proofs.Bound.Termination
import Proofs.Cards.Step
import Proofs.Clocks.Step
import Proofs.Line.Step
import Proofs.Outcome
import Proofs.Pauses.Main
import Proofs.Phases
import Proofs.Stalls

/-! # Each claim has its theorem, and Lean says what the theorem rests on -/

open Lean

/-- `sorry` and `native_decide` both show as axioms beyond Lean's usual three. -/
def checkAxioms (name : Name) : CoreM Unit := do
  for used in ← collectAxioms name do
    unless [``propext, ``Classical.choice, ``Quot.sound].contains used do
      throwError "{name} rests on {used}"

def checkClaim (claim : Name) : CoreM Unit := do
  let proof := claim.replacePrefix `Turnwise.Claim `Turnwise
  let some (.thmInfo info) := (← getEnv).find? proof | throwError "{claim} has no theorem"
  unless info.type == .const claim [] do throwError "{proof} does not state {claim}"
  checkAxioms proof

run_cmd Elab.Command.liftCoreM do
  let env ← getEnv
  let some index := env.getModuleIdx? `Theorems | throwError "Theorems.lean is not imported"
  let claims := env.header.moduleData[index]!.constNames.filter (·.getPrefix == `Turnwise.Claim)
  if claims.isEmpty then throwError "Theorems.lean has no claims"
  for claim in claims do
    checkClaim claim
    logInfo m!"proved: {claim}"

/-- error: sorryAx rests on sorryAx -/
#guard_msgs in
run_cmd Elab.Command.liftCoreM (checkAxioms ``sorryAx)

/-- error: Turnwise.Claim.unproved has no theorem -/
#guard_msgs in
run_cmd Elab.Command.liftCoreM (checkClaim `Turnwise.Claim.unproved)
