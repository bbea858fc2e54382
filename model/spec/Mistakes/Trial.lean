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

/-- Tries `termination` at the end of a duel. A command that is refused is left out. -/
def terminates (rules : Rules) (valid : rules.Valid) (commands : List Command) :
    Verdict Claim.termination :=
  let p := (opening ++ commands).foldl (fun p command => (p.send command).getD p) (Played.new valid)
  let f := p.fight
  if many : rules.schedule = .rounds ∧ p.sent.all (!·.addsTurns) ∧
      ¬p.history.countP (·.isStart) ≤ rules.capacity * rules.maxRounds then
    .broken fun claim => many.2.2 ((claim p.reachable).2.2.2 many.1 (p.reachableBy _ many.2.1))
  else if stuck : f.phase ≠ .over ∧ f.phase ≠ .before ∧ ¬f.paused.isSome ∧
      ∀ id ∈ f.up, (f.objection (.end id)).isSome then
    .broken fun claim => by
      have goesOn : f.GoesOn := (claim p.reachable).1
      rw [Fight.GoesOn, if_neg stuck.1, if_neg stuck.2.1, if_neg stuck.2.2.1] at goesOn
      obtain ⟨id, up⟩ := List.exists_mem_of_ne_nil _ goesOn.1
      obtain ⟨_, refused⟩ := Option.isSome_iff_exists.1 (stuck.2.2.2 id up)
      obtain ⟨_, _, _, accepted⟩ := goesOn.2 id up {}
      simp [step, refused] at accepted
  else .stands

end Turnwise.Examples
