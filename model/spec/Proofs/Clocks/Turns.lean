import Proofs.Clocks.Moments

/-! # Turns and rounds keep time -/

namespace Turnwise
open Fight

/-- The clock has run from `start` to where the fight has it. -/
structure Timed (gauge : Bool) (whole : Clock → Prop) (start : Clock) (f : Fight) : Prop where
  began : start.Wound
  runs : Clock.Runs gauge whole start f.face

instance {gauge whole start} : OfFace (Timed gauge whole start) :=
  ⟨fun same h => ⟨h.began, same ▸ h.runs⟩⟩

/-- The events that bring no beat and change nobody's life. -/
def EventKind.isMute : EventKind → Bool
  | .fightBegan | .fightOver _ | .downed _ | .teamChanged .. | .paused _ | .pickDue _ | .score _
  | .turn _ _ .granted | .turn _ _ .cameUp | .turn _ _ .resumed => true
  | _ => false

variable {gauge : Bool} {whole : Clock → Prop} {start : Clock} {f g : Fight} {t : Turn}

theorem Fight.face_close {reason} (wound : f.face.Wound) :
    ∃ d20, (f.close t reason).face = f.face.hear d20 (.turn t.owner t.kind (.ended reason)) := by
  have told : (((f.retire t .ended).setHolding t false).tell t (.ended reason)).face =
      Clock.count { f.face with log := f.face.log ++ [.turn t.owner t.kind (.ended reason)] }
        t.owner t.kind := by
    rw [tell, face_emit, show ((f.retire t .ended).setHolding t false).face =
      (f.retire t .ended).face by still]
    rfl
  unfold close
  generalize Fight.tell .. = g at told
  by_cases over : reason = .fightOver
  · exact ⟨fun _ => 0, by simpa [Fight.when, Clock.hear, over] using told⟩
  have refilled (k : Fight) : (k.when (g.isEarned t) (·.startFilling t.owner)).face = k.face := by
    still
  obtain ⟨d20, ended⟩ := face_endMoment (f := g.noteMove t) (id := t.owner)
    (show g.face.Wound from told ▸ { wound with })
  refine ⟨d20, ?_⟩
  dsimp only
  rw [Fight.when, if_pos (decide_eq_true over), refilled]
  simp only [Clock.hear, over, or_false, ← told]
  by_cases quiet : t.kind = .quiet
  · rw [if_pos quiet, Fight.when, if_neg (by simp [Turn.isWhole, quiet])]; rfl
  · rw [if_neg quiet, Fight.when, if_pos (by simp [Turn.isWhole, quiet])]; exact ended

theorem Fight.face_moments {id} (wound : f.face.Wound) :
    ∃ d20, ((f.startMoment id).endMoment id).face = f.face.both d20 id := by
  obtain ⟨d20, ended⟩ := face_endMoment (f := f.startMoment id) (id := id)
    (face_startMoment (d20 := fun _ => 0) wound ▸ wound.beat)
  exact ⟨d20, by rw [ended, face_startMoment wound, Clock.both]⟩

theorem Fight.face_passOver (wound : f.face.Wound) (closed : t.isOpen = false) :
    ∃ d20, (f.passOver t).face =
      if f.lifeOf t.owner matches .fellEarlier | .left
      then (f.face.count t.owner t.kind).both d20 t.owner
      else f.face.hear d20 (.turn t.owner t.kind .skipped) := by
  have refilled (k : Fight) : (k.when (f.isEarned t) (·.startFilling t.owner)).face = k.face := by
    still
  have paid : ((f.retire t .passedOver).pay t).face = f.face.count t.owner t.kind :=
    (show _ = (f.retire t .passedOver).face by still)
  have silent : (f.lifeOf t.owner matches .fellEarlier | .left) =
      !f.is t.owner fun x => x.living || x.life = .fellThisRound := by
    unfold is lifeOf
    rcases f.fighter? t.owner with _ | x
    · rfl
    · cases life : x.life <;> simp [Fighter.living, life]
  rw [passOver, closed, if_neg Bool.false_ne_true, refilled, silent]
  generalize Fight.pay .. = g at paid
  cases f.is t.owner _
  · exact paid ▸ face_moments (f := g) (paid ▸ wound.count)
  · have := face_moments (f := g.tell t .skipped) (id := t.owner)
    rw [tell, face_emit, paid] at this
    exact this { wound with }

theorem Fight.lifeOf_passOver (wound : f.face.Wound) : (f.passOver t).lifeOf = f.lifeOf := by
  show (f.passOver t).face.life = f.face.life
  cases opened : t.isOpen
  · obtain ⟨_, e⟩ := face_passOver wound opened
    rw [e]; split <;> simp [Clock.count]
  · obtain ⟨_, e⟩ := face_close (t := t) (reason := .skipped) wound
    rw [passOver, if_pos opened, e, Clock.life_turn]

namespace Timed

local notation "T" => Timed gauge whole start

theorem wound (h : T f) : f.face.Wound := h.runs.wound h.began

theorem hear {event d20} (h : T f) (heard : g.face = f.face.hear d20 event)
    (plain : Clock.isPlain event := by rfl) : T g :=
  ⟨h.began, heard ▸ h.runs.event d20 event plain⟩

theorem mute {kind : EventKind} (mute : kind.isMute = true) (h : T f) : T (f.emit kind) := by
  refine h.hear (event := kind) (d20 := fun _ => 0) (face_emit.trans ?_) ?_ <;>
    unfold EventKind.isMute at mute <;> split at mute <;> first | rfl | cases mute

theorem atTable {work} (h : T f) : T (f.atTable work) := by
  suffices ∀ events : List ScoreEvent, T { f with log := events.map (⟨f.round, .score ·⟩) ++ f.log }
    from OfFace.same (f := { f with log := _ }) rfl (this _)
  intro events
  induction events with
  | nil => exact h
  | cons e _ ih => exact ih.mute (kind := .score e) rfl

theorem close {reason} (h : T f) : T (f.close t reason) :=
  let ⟨_, heard⟩ := face_close h.wound; h.hear heard

theorem activate (h : T f) : T (f.activate t) := by
  have started (g : Fight) (h : T g) :
      T ((g.tell t .started).when t.isWhole (·.startMoment t.owner)) := by
    refine h.hear (event := .turn t.owner t.kind .started) (d20 := fun _ => 0) ?_
    simp only [Clock.hear, ← face_emit]
    by_cases quiet : t.kind = .quiet
    · rw [if_pos quiet, Fight.when, if_neg (by simp [Turn.isWhole, quiet])]; rfl
    · rw [if_neg quiet, Fight.when, if_pos (by simp [Turn.isWhole, quiet])]
      exact face_startMoment (f := g.emit _) (face_emit ▸ { h.wound with })
  have mute := @mute gauge whole start
  keeps

theorem putOff {behind holding} (h : T f) : T (f.putOff t behind holding) := by
  have waited (g : Fight) (h : T g) : T ((g.tell t (.putOff holding)).expire .waited fun e =>
      e.endsOnWait && e.endsWithTurn t.owner) := by
    refine h.hear (event := .turn t.owner t.kind (.putOff holding)) (d20 := fun _ => 0) ?_
    rw [face_expire (by exact h.wound.tags), tell, face_emit]
    simp only [Effect.endsWithTurn_iff]; rfl
  have activate := @activate gauge whole start
  keeps

theorem passOver (h : T f) (out : f.lifeOf t.owner ≠ .living → gauge = false ∧ t.kind = .ordinary) :
    T (f.passOver t) := by
  cases opened : t.isOpen
  case true => exact Keeps.ite (fun _ => h.close) (absurd opened)
  obtain ⟨d20, passed⟩ := face_passOver h.wound opened
  by_cases silent : f.lifeOf t.owner matches .fellEarlier | .left
  · rw [if_pos silent] at passed
    obtain ⟨rfl, kind⟩ := out fun living => by rw [living] at silent; cases silent
    exact ⟨h.began, passed ▸ kind ▸ h.runs.pass d20 _ rfl silent⟩
  · exact h.hear (passed.trans (if_neg silent))

theorem boundary {b} (h : T f) : T (f.boundary b) := by
  have mute := @mute gauge whole start
  keeps

theorem passPlace (h : T f)
    (out : ∀ t ∈ f.agenda.turns, f.lifeOf t.owner ≠ .living → gauge = false ∧ t.kind = .ordinary) :
    T f.passPlace := by
  have same : { f.reachHead.standDown with agenda := f.agenda.tail }.face = f.face := by still
  have passed := (Keeps.each (P := fun g => T g ∧ g.lifeOf = f.lifeOf) (act := Fight.passOver)
    (items := Agenda.turns (f.agenda.take 1)) ⟨OfFace.same same h, congrArg (·.life) same⟩
    fun g t ht ⟨h, same⟩ => ⟨h.passOver
      (same ▸ out t (Agenda.turns_subset (List.take_subset ..) ht)),
      (lifeOf_passOver h.wound).trans same⟩).1
  exact Keeps.ite (fun _ => passed.boundary) fun _ => passed

theorem callUp (h : T f) : T f.callUp := by
  have mute := @mute gauge whole start
  have activate := @activate gauge whole start
  keeps

theorem conclude {outcome} (h : T f) : T (f.conclude outcome) := by
  have mute := @mute gauge whole start
  have close := @close gauge whole start
  keeps

end Timed

end Turnwise
