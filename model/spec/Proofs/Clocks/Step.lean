import Proofs.Clocks.Counted
import Proofs.Clocks.Roster

/-! # Every command keeps time -/

namespace Turnwise
open Fight

variable {gauge : Bool} {whole : Clock → Prop} {start : Clock} {f : Fight} {c : Command}

theorem Fight.of_goodNames {ids objection} (h : ifBadNames ids objection = none) :
    ∀ id ∈ ids, objection id = none := fun id hid => by
  obtain ⟨i, hi, rfl⟩ := List.getElem_of_mem hid
  exact (Objection.orElse_eq_none.1 (List.findSome?_eq_none_iff.1 (Objection.orElse_eq_none.1 h).2
    (ids[i], i) (List.mk_mem_zipIdx_iff_getElem?.2 (List.getElem?_eq_getElem hi)))).1

theorem Clock.Wound.clockFor (h : (f.clock []).Wound) (allowed : f.objection c = none) :
    (f.clockFor c).Wound := by
  cases c <;> first | exact h | exact h.expire | unobjected allowed
  rename_i e
  simp only [ifMayNotBear, Objection.orElse_eq_none, Refusal.if_eq_none] at allowed
  obtain ⟨-, -, -, -, -, -, count, fresh, -⟩ := allowed
  refine ⟨?_, List.forall_mem_append.2 ⟨h.ahead, List.forall_mem_singleton.2 ?_⟩⟩
  · simp only [Fight.clockFor, List.map_append, List.nodup_append]
    exact ⟨h.tags, by simp, by simpa [hasTag] using fresh⟩
  · obtain ⟨_, _, _, _ | _ | _ | _⟩ := e <;> simp [Effect.awaits] at count ⊢ <;> exact count

namespace Timed

local notation "T" => Timed gauge whole start

theorem pickFor (h : T f) : T (f.pickFor c) := by
  unfold Fight.pickFor
  cases found : c.actor?.bind f.picked? with
  | none => exact h
  | some g =>
    obtain ⟨id, -, e⟩ := Option.bind_eq_some_iff.1 found
    obtain ⟨side, -, e⟩ := Option.bind_eq_some_iff.1 e
    obtain ⟨go, -, ⟨⟩⟩ := Option.bind_eq_some_iff.1 e
    exact callUp (by keeps)

theorem perform {chance} (wound : (f.clock []).Wound) (parted : Parted f)
    (allowed : f.objection c = none) :
    Timed gauge whole (f.clockFor c) (((f.handed chance).pickFor c).perform c) := by
  have began := wound.clockFor allowed
  have plain (same : f.clockFor c = f.clock []) :
      Timed gauge whole (f.clockFor c) ((f.handed chance).pickFor c) :=
    pickFor ⟨began, same ▸ .start⟩
  have mute := @mute gauge whole (f.clockFor c)
  have atTable := @atTable gauge whole (f.clockFor c)
  have activate := @activate gauge whole (f.clockFor c)
  have close := @close gauge whole (f.clockFor c)
  have putOff := @putOff gauge whole (f.clockFor c)
  have conclude := @conclude gauge whole (f.clockFor c)
  cases c
  case effect => exact OfFace.applyHaste ⟨began, .start⟩
  case clear => exact ⟨began, face_expire (f := f.handed chance) wound.tags ▸ .start⟩
  all_goals have h := plain rfl; unfold Fight.perform; dsimp only
  case join => exact h.join parted.handed
  case leave => exact h.leave.1
  case revive => exact h.revive (lifeOf_present (f := f) (by unobjected allowed; exact allowed.2.1))
  case fall =>
    unobjected allowed
    exact h.fall fun id hid =>
      lifeOf_present (f := f) (Objection.orElse_eq_none.1 (of_goodNames allowed.2 id hid)).1
  case begin =>
    have started := (Timed.mute (kind := .fightBegan) rfl h).startRound parted.ids
    keeps
  all_goals
    generalize Fight.pickFor .. = g at h
    keeps

theorem settle (h : T ((f.pickFor c).perform c)) : T (f.settle c) := by
  have conclude := @conclude gauge whole start
  have boundary := @boundary gauge whole start
  keeps

theorem moveOn {k} (h : T f) (tracks : Tracks k [] [] f) (schedule : f.underGauge = gauge)
    (distinct : DistinctIds f) (running : f.running)
    (done : gauge = false → f.stage = .inRound → f.agenda = [] → whole f.face) : T f.moveOn := by
  have out {g : Fight} (tracks : Tracks k [] [] g) (schedule : g.underGauge = gauge) (t) (ht :
      t ∈ g.agenda.turns)
      (gone : g.lifeOf t.owner ≠ .living) : gauge = false ∧ t.kind = .ordinary := by
    have := tracks.reach.sound.living t ht
    rw [lives_book, living_iff, gauge_iff, schedule] at this
    simp [gone, book] at this
    exact ⟨this.1, this.2.1⟩
  apply moveOn_cases
  case start => exact fun _ _ => h.startRound distinct
  case limit => exact fun _ _ => h.conclude
  case finish =>
    refine fun stage over => h.endRound schedule distinct ?_ fun gauged t ht =>
      Decidable.by_contra fun gone => by simp [(out tracks schedule t ht gone).1] at gauged
    cases gauge
    · exact .inr (done rfl (by simpa [Fight.running, stage] using running)
        (by simpa [roundIsDone, schedule] using over))
    · exact .inl rfl
  case pass =>
    exact fun _ _ _ _ => (OfFace.carryOn (OfFace.choose h)).passPlace
      (out (Calm.choose tracks).carryOn
        ((Keeps.carryOn (Keeps.choose (Frame.refl f))).underGauge.trans schedule))
  case call => exact fun _ _ => (OfFace.carryOn (OfFace.choose h)).callUp
  all_goals
    have conclude := @conclude gauge whole start
    have mute := @mute gauge whole start
    intros; keeps

end Timed

variable {rules : Rules} {history : List Event} {turns : FighterId → Option Nat}

/-- One command keeps time, if the clock was wound. -/
theorem ReachableBy.timed {chance next events asked} (by_ :
    ReachableBy (·.keepsTo turns) rules f history)
    (keeps : c.keepsTo turns) (accepted : Turnwise.step f c chance = .accepted next events asked)
    (wound : (f.clock []).Wound) :
    Timed f.underGauge (fun c => ∀ id, ∀ k ∈ turns id, c.life id ≠ .left →
      id ∉ (history.map (·.kind) ++ c.log).foldl newcomers [] → c.had.count (id, .ordinary) = k)
      (f.clockFor c) next := by
  obtain ⟨allowed, done, -⟩ := accepted_iff.1 accepted
  have reached := by_.reachable
  refine (Keeps.afterSettling (P := fun g => Underway c (fun _ => True) (f.handed chance).book g ∧
    Scheduled f.underGauge g ∧ Timed _ _ _ g) done
    ⟨reached.booked.settle reached allowed fun _ _ _ =>
      trivial, Keeps.settle (f := f.handed chance) rfl,
      (Timed.perform wound reached.parted allowed).settle⟩
    fun g running ⟨underway, schedule, timed⟩ =>
      ⟨underway.moveOn running, Keeps.moveOn running schedule, ?_⟩).2.2
  have ⟨_, _, tracks⟩ := underway.1
  refine timed.moveOn tracks schedule underway.2.1.ids running
    fun rounds stage empty id k fixed there old => ?_
  refine Book.Counted.had (underway.1.counted fixed keeps (reached.booked.handed chance).sound
    (by_.counted rounds fixed chance)) stage empty there ?_
  rwa [List.foldl_append] at old

theorem ReachableBy.wound (reached : ReachableBy (·.keepsTo turns) rules f history) :
    (f.clock []).Wound := by
  induction reached with
  | new => exact ⟨List.nodup_nil, List.forall_mem_nil _⟩
  | step reached keeps accepted ih => exact { (reached.timed keeps accepted ih).wound with }

theorem clocks : Claim.clocks := fun reached keeps accepted =>
  (accepted_iff.1 accepted).2.2.1 ▸ (reached.timed keeps accepted reached.wound).runs

end Turnwise
