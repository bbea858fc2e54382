import Proofs.Ledger.Openings
import Proofs.Ledger.Play
import Proofs.Stalls
import Proofs.Up.Resting

/-! # Every command is an opening, and then some moves -/

namespace Turnwise
open Fight List

variable {rules : Rules} {history : List Event} {f g : Fight} {c : Command} {id : FighterId}
  {stunned : FighterId → Prop} {b : Book}

theorem Calm.tellScore {P : Fight → Prop} [Calm P] (h : P f) : P (f.tellScore id) := by keeps
theorem Calm.applyHaste {P : Fight → Prop} [Calm P] {e} (h : P f) : P (f.applyHaste e) := by keeps

/-- What holds of every reachable fight. -/
structure Booked (stunned : FighterId → Prop) (f : Fight) : Prop where
  sound : f.book.Sound
  tidy : Tidy stunned [] f

theorem Booked.handed (h : Booked stunned f) (chance) : Booked stunned (f.handed chance) :=
  ⟨{ h.sound with }, h.tidy.same⟩

theorem Booked.plain (h : Booked stunned f) (plain : ¬c matches .turns .. | .grant ..) :
    Traced c stunned f.book f := .opens (.plain plain) h.sound h.tidy

theorem Booked.regauge {sets edit} (h : Booked stunned f) (gauge : f.underGauge)
    (going : f.running ∨ f.stage = .before) (plain : ¬c matches .turns .. | .grant ..)
    (regauges : sets = true → c.regauges id) (listed : id ∈ f.ids) :
    Traced c stunned f.book (f.regauge id sets edit) := by
  refine Keeps.given (h.plain plain) fun p _ start => ?_
  generalize (edit p >>= fun q => amend q) = work
  have queued := (Calm.atTable (work := work) start).andThen fun _ => Tracks.queue (id := id)
  have queued : Traced c stunned f.book
      (((f.atTable work).when sets (·.gaugeFromScore id)).queue id) := by
    refine Keeps.when (P := fun g => Traced c stunned f.book (g.queue id)) queued fun sets _ =>
      Keeps.given (P := fun g => Traced c stunned f.book (g.queue id)) queued fun _ _ _ => ?_
    rw [← f.book_atTable work]
    exact .regauge (f.book_atTable .. ▸ h.sound) h.tidy.same gauge going (regauges sets) listed
  keeps

theorem Fight.going_of_allowed (allowed : f.objection c = none) : f.running ∨
    f.stage = .before := by
  have := not_over allowed
  cases e : f.stage <;> simp [running, e] at this ⊢

/-- The commands that play a turn. -/
theorem Tracks.play {start chance} (h : Tracks ⟨c, stunned, start⟩ [] [] (f.handed chance))
    (reached : Reachable rules f history) (allowed : f.objection c = none) (plays : c.plays) :
    Tracks ⟨c, stunned, start⟩ [] [] (((f.handed chance).pickFor c).perform c) := by
  have running := (going_of_allowed allowed).resolve_right (begun_of_plays allowed plays)
  have orderly : Orderly f := { h.orderly with }
  have picked := h.pickFor (c := c)
  have waits {id behind t} (may : f.ifMayNotWait id behind = none) :=
    reached.waitsOnce (c := c) (chance := chance) (t := t) orderly running may
  have unpicked (gauge : f.underGauge) : (f.handed chance).pickFor c = f.handed chance :=
    Gauged.pickFor { (reached.playable.2 gauge).gauged running with }
  generalize (f.handed chance).pickFor c = g at picked waits unpicked
  cases c <;> first | exact Bool.noConfusion plays | skip
  all_goals unfold Fight.perform; dsimp only; refine Keeps.given picked fun t found h => ?_
  all_goals have objection := (Objection.orElse_eq_none.1 allowed).2
  case resume =>
    exact h.cutIn (h.playing_of_found (fun _ both => (Bool.and_eq_true_iff.1 both).2) found).1
  all_goals obtain ⟨playing, rfl⟩ := h.playing_of_turnOf found
  case start => exact (h.activate playing).1
  case «end» => exact (h.finish playing).1
  case endHolding => exact Calm.setHolding (h.finish playing).1
  case endGroup => exact h.finishPlace
  case endAtCost =>
    obtain ⟨gauge, may⟩ := Objection.orElse_eq_none.1 objection
    have gauge : f.underGauge := by simpa [ifNoGauge] using gauge
    have gauged := (reached.playable.2 gauge).gauged running
    cases unpicked gauge
    refine h.finishAtCost playing rfl gauge ?_
    simp only [ifMayNotAct, gauged.picked, Option.getD_none, ifMayNotPlay,
      show f.turnOf? t.owner = some t from found, Objection.orElse_eq_none, Refusal.if_eq_none,
      decide_eq_false_iff_not, Decidable.not_not] at may
    simp only [may]
  all_goals exact h.putOff playing (waits objection rfl found)

theorem Tracks.addEffect {k} {e : Effect} (h : Tracks k [] [] f) (stuns : e.skips →
    k.stunned e.bearer) :
    Tracks k [] [] (f.addEffect e) :=
  Calm.applyHaste ⟨h.reach,
    { h.tidy with stuns := forall_mem_append.2 ⟨h.tidy.stuns, forall_mem_singleton.2 stuns⟩ }⟩

theorem Booked.perform {chance} (was : Booked stunned f) (reached : Reachable rules f history)
    (allowed : f.objection c = none) (stuns : ∀ e, c = .effect e → e.skips → stunned e.bearer) :
    Traced c stunned (f.handed chance).book (((f.handed chance).pickFor c).perform c) := by
  have h := was.handed chance
  have going := going_of_allowed allowed
  cases plays : c.plays
  case true =>
    exact (h.plain (by cases c <;> first | exact Bool.noConfusion plays | nofun)).andThen
      fun _ h => h.play reached allowed plays
  rw [pickFor_eq (by cases c <;> first | rfl | cases plays)]
  have start := h.plain (c := c)
  cases c <;> first | exact Bool.noConfusion plays | unobjected allowed
  all_goals unfold Fight.perform; dsimp only
  case grant =>
    refine .grant h.sound h.tidy ?_ (living_of_allowed allowed.2.2.1)
      (Nat.not_le.1 allowed.2.2.2.2.1)
    simpa [running, allowed.2.1, allowed.2.2.2.1] using going
  case turns =>
    obtain ⟨x, found⟩ := listed_of_allowed allowed.2.2.1
    exact .setTurns h.sound h.tidy allowed.2.1 found
      (by simpa [Nat.one_le_iff_ne_zero] using (Objection.orElse_eq_none.1 allowed.2.2.2.1).1)
  all_goals replace start := start nofun
  case join => exact start.andThen fun _ h => h.join reached.parted rfl allowed.2
  case begin =>
    refine start.andThen fun _ h => ?_
    have h := Calm.emit (kind := .fightBegan) rfl h
    unfold begin; dsimp only; split
    · exact h.conclude
    · exact h.startRound (Tabled.emit reached.parted.handed) (.inl (Decidable.not_not.1 allowed.2))
  case stop => exact start.andThen fun _ => Tracks.conclude
  case advance => exact Calm.set (f := f.handed chance) start
  case strictness => exact Calm.still ⟨by rfl, by rfl, (·.same)⟩ start
  case fall =>
    refine start.andThen fun _ h => h.fall rfl fun id named => ?_
    obtain ⟨i, hi, rfl⟩ := getElem_of_mem named
    have one := findSome?_eq_none_iff.1 (Objection.orElse_eq_none.1 allowed.2).2 (_, i)
      (mem_zipIdx_iff_getElem?.2 (getElem?_eq_getElem hi))
    exact mem_ids_of_allowed (f :=
      f) (Objection.orElse_eq_none.1 (Objection.orElse_eq_none.1 one).1).1
  case revive =>
    exact start.andThen fun _ h =>
      h.revive rfl (mem_ids_of_allowed (f := f) allowed.2.1)
  case leave =>
    obtain ⟨x, found⟩ := listed_of_allowed allowed.2
    have found : (f.handed chance).fighter? _ = some x := found
    generalize f.handed chance = g at start found
    exact start.andThen fun _ h => (h.leave found fun _ => Command.noConfusion).gone
  case speed | roll | score =>
    refine Keeps.ite (fun gauge => h.regauge gauge going nofun (by simp [Command.regauges])
      (mem_ids_of_allowed (f := f) allowed.2.1)) fun _ => by keeps
  case shift =>
    exact Calm.tellScore
      (Traced.regauge h.sound h.tidy (show f.underGauge by simpa using allowed.2.1)
      going (by simp [Command.regauges])
      (mem_ids_of_allowed (f := f) (Objection.orElse_eq_none.1 allowed.2.2.1).1))
  case elapse =>
    have gauge : f.underGauge := by simpa using allowed.2.1
    have gauged := (reached.playable.2 gauge).gauged (going.resolve_right allowed.2.2.2.1)
    have passed (ticks) := start.andThen fun _ h =>
      h.passTime (ticks := ticks) gauge (fun _ => gauged.gains) (.inr ⟨_, rfl⟩)
    keeps
  case effect => exact start.andThen fun _ h => h.addEffect (stuns _ rfl)
  all_goals keeps

/-- What `settle` leaves and each `moveOn` keeps. -/
def Underway (c : Command) (stunned : FighterId → Prop) (b : Book) (f : Fight) : Prop :=
  Traced c stunned b f ∧ Parted f ∧ Playable f

theorem Underway.moveOn (running : f.running) (h : Underway c stunned b f) :
    Underway c stunned b f.moveOn :=
  ⟨h.1.andThen fun _ tracks => tracks.moveOn h.2.1 running fun gauge _ =>
    ((h.2.2.2 gauge).gauged running).gains, h.2.1.moveOn, h.2.2.moveOn running⟩

theorem Booked.settle {chance} (h : Booked stunned f) (reached : Reachable rules f history)
    (allowed : f.objection c = none) (stuns : ∀ e, c = .effect e → e.skips → stunned e.bearer) :
    Underway c stunned (f.handed chance).book ((f.handed chance).settle c) := by
  refine ⟨?_, reached.parted.handed.settle, reached.playable.settle allowed⟩
  have performed := h.perform (chance := chance) reached allowed stuns
  have conclude (g : Fight) (outcome) (h : Traced c stunned (f.handed chance).book g) :=
    h.andThen fun _ => Tracks.conclude (outcome := outcome)
  keeps

theorem Booked.step {chance events asked} (h : Booked stunned f) (reached :
    Reachable rules f history)
    (accepted : step f c chance = .accepted g events asked)
    (stuns : ∀ e, c = .effect e → e.skips → stunned e.bearer) :
    Traced c stunned (f.handed chance).book g :=
  have ⟨allowed, done, _⟩ := accepted_iff.1 accepted
  (Keeps.afterSettling done (h.settle reached allowed stuns) fun _ => Underway.moveOn).1

theorem Traced.booked (h : Traced c stunned b f) : Booked stunned f :=
  let ⟨_, _, h⟩ := h; ⟨h.reach.sound, h.tidy⟩

theorem Booked.new : Booked stunned (.new rules) :=
  ⟨Book.sound_iff.2 ⟨nofun, .nil, nofun, fun _ => rfl⟩, nodup_nil, nofun, nofun, nofun⟩

theorem Reachable.booked (reached : Reachable rules f history) : Booked (fun _ => True) f := by
  induction reached with
  | new => exact .new
  | step reached accepted ih => exact (ih.step reached accepted fun _ _ _ => trivial).booked

theorem Reachable.orderly (reached : Reachable rules f history) : Orderly f :=
  reached.booked.sound.orderly reached.booked.tidy

theorem ReachableBy.reachable {sent} (reached : ReachableBy sent rules f history) :
    Reachable rules f history := by
  induction reached with
  | new valid => exact .new valid
  | step _ _ accepted ih => exact ih.step accepted

end Turnwise
