import Proofs.Bound.Moves
import Proofs.Bound.Waits
import Proofs.Ledger.Step
import Proofs.Up.Ending

/-! # Play can always go on, and the turns are bounded -/

namespace Turnwise
open Fight List

variable {rules : Rules} {f : Fight} {history : List Event} {c : Command}

theorem Reachable.accepts (reached : Reachable rules f history) (allowed : f.objection c = none) :
    f.Accepts c := fun chance => by
  cases result : Turnwise.step f c chance with
  | accepted => exact ⟨_, _, _, rfl⟩
  | refused => cases allowed.symm.trans ((refusals ..).1 result)
  | stalled => exact absurd result (never_stalls c chance reached)

theorem Reachable.canEnd (reached : Reachable rules f history) (going : f.isHalted = false) :
    CanEnd f := by
  have unpaused : f.paused = none := by simpa using (Bool.or_eq_false_iff.1 going).2
  have orderly := reached.orderly
  have offers := reached.offers going
  cases reached with
  | new => cases going
  | step before accepted =>
    obtain ⟨allowed, done, -⟩ := accepted_iff.1 accepted
    obtain ⟨last, ⟨⟨_, -, tracks⟩, -⟩, stage, rests⟩ := carryOut_rests done going
      (before.booked.settle before allowed fun _ _ _ => trivial) fun _ => Underway.moveOn
    have start := Frame.refl last
    have stage : f.stage = .inRound :=
      (show Frame last f by cases rests <;> keeps).stage.trans stage
    cases rests with
    | pick =>
      exact (offers (by unfold offerPick Fight.when; split <;> nofun)).canEnd
        orderly stage unpaused
    | call up =>
      have chosen := (Calm.choose tracks).orderly
      exact chosen.carried.canEnd chosen.carryOn.1 up stage unpaused

theorem Reachable.goesOn (reached : Reachable rules f history) : f.GoesOn := by
  have playing (running : f.running) : if f.paused.isSome then f.Accepts .advance
      else f.up ≠ [] ∧ ∀ id ∈ f.up, f.Accepts (.end id) := by
    cases paused : f.paused with
    | some =>
      refine reached.accepts ?_
      cases stage : f.stage <;> simp [Fight.running, stage] at running <;>
        simp [objection, ifNotBegun, stage, paused]
    | none =>
      obtain ⟨some, all⟩ := reached.canEnd (by simp [isHalted, running, paused])
      obtain ⟨t, ht⟩ := exists_mem_of_ne_nil _ some
      refine ⟨ne_nil_of_mem (mem_eraseDups.2 (mem_map_of_mem ht)), fun id up => ?_⟩
      obtain ⟨t, ht, rfl⟩ := mem_map.1 (mem_eraseDups.1 up)
      exact reached.accepts (all t ht)
  unfold GoesOn phase
  cases stage : f.stage with
  | over => trivial
  | before => exact reached.accepts (by simp [objection, stage])
  | inRound | betweenRounds => cases f.later <;> exact playing (by simp [running, stage])

theorem Reachable.putOffOnce (reached : Reachable rules f history) : PutOffOnce history := by
  refine putOffOnce_of_booked fun id => Waits.once (turns := f.agenda.turns) ?_
  induction reached with
  | new => exact ⟨trivial, nofun⟩
  | @step f history _ chance _ _ _ reached accepted ih =>
    obtain ⟨_, opening, tracks⟩ := reached.booked.step reached accepted fun _ _ _ => trivial
    obtain ⟨-, -, rfl, -⟩ := accepted_iff.1 accepted
    rw [reverse_append, reverse_reverse, filter_append]
    exact (Waits.opening (b := (f.handed chance).book) ih opening).moves
      (opening.sound (reached.booked.handed chance).sound) tracks.reach.moves

theorem countP_isStart_book (f : Fight) :
    f.book.log.countP (·.isStart) = f.log.countP (·.isStart) :=
  countP_filter.trans (countP_congr fun e _ => by
    unfold Event.isStart; split <;> simp [EventKind.isBooked, *])

/-- A fight has no more turns than its slots have quotas, in all its rounds. -/
theorem ReachableBy.turns_le {sent} {q : Quota} (reached : ReachableBy sent rules f history)
    (covers : ∀ c, sent c → q.Covers { rules with strictness := .strict } c) :
    history.countP (·.isStart) ≤ (q.granted + q.ordinary) * rules.capacity * rules.maxRounds := by
  have limited : ∀ joining,
      Limited q joining (history.countP (·.isStart)) { f.book with log := [] } := by
    induction reached with
    | new =>
      exact fun _ => ⟨Nat.zero_le _, fun _ => absurd rfl, fun _ => Nat.zero_le _,
        fun _ => ⟨rfl, Nat.zero_le _⟩, fun _ => ⟨nofun, rfl, rfl⟩, fun _ => rfl, Nat.zero_le _⟩
    | @step f history c chance next _ _ reached allowed accepted ih =>
      have reached := reached.reachable
      obtain ⟨_, opening, tracks⟩ := reached.booked.step reached accepted fun _ _ _ => trivial
      obtain ⟨-, -, rfl, -⟩ := accepted_iff.1 accepted
      obtain ⟨_, same⟩ := reached.hasRules
      have sound := (reached.booked.handed chance).sound
      have covers : q.Covers (f.handed chance).book.rules c := by
        simpa only [book, same] using covers c allowed
      have h := (Limited.opening (b := (f.handed chance).book) (ih _) sound covers opening).moves
        (opening.sound sound) (opening.rules ▸ covers) tracks.reach.moves
      refine fun _ => { h with
        slots := fun id => (h.slots id).mono (Nat.le_refl _) (absurd ·.2 not_mem_nil)
        starts := ?_ }
      rw [countP_append, countP_reverse, ← countP_isStart_book]
      exact h.starts
  obtain ⟨_, same⟩ := reached.reachable.hasRules
  have rounds : f.round ≤ f.rules.maxRounds := by
    cases reached.reachable with
    | new => exact Nat.zero_le _
    | step before accepted => exact (Turnwise.outcome before accepted).1
  refine Nat.le_trans (limited True).total (Nat.le_trans (Nat.mul_le_mul_right _ rounds) ?_)
  simp only [book, same]
  exact Nat.le_of_eq (by ac_rfl)

theorem termination : Claim.termination := fun {rules f history} reached => by
  refine ⟨reached.goesOn, reached.putOffOnce, ?_, fun rounds basic => ?_⟩
  · have any : ReachableBy (fun _ => True) rules f history := by
      induction reached with
      | new valid => exact .new valid
      | step _ accepted ih => exact ih.step trivial accepted
    exact Nat.two_mul _ ▸ any.turns_le (q := ⟨rules.maxTurns, rules.maxTurns⟩) fun _ _ =>
      ⟨fun _ => Nat.le_refl _, fun _ => Nat.le_refl _, fun _ => id, fun _ => id⟩
  · simpa using basic.turns_le (q := ⟨0, 1⟩) fun c basic => by
      constructor <;> intros <;> simp_all [Command.addsTurns]

end Turnwise
