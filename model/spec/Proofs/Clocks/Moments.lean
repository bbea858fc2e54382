import Proofs.Clocks.Still

/-! # What the specification does at a moment is what the clock does at its beat -/

namespace Turnwise
open Fight

variable {f : Fight} {d20 : Tag → Fin 20}

theorem Fight.living_iff {id} : f.is id (·.living) = decide (f.lifeOf id = .living) := by
  unfold is lifeOf; cases f.fighter? id <;> rfl

theorem Fight.face_pulse {moment id} : (f.pulse moment id).face =
    f.face.tell (((f.borne id).filter (·.pulse = some moment)).map fun e => .pulsed e.tag id) := by
  unfold pulse each
  generalize List.filter _ _ = items
  induction items generalizing f with
  | nil => simp [Clock.tell]
  | cons e rest ih => rw [List.foldl_cons, ih]; simp [Clock.tell]

theorem Fight.face_expire {reason ends} (tags : (f.effects.map (·.tag)).Nodup) :
    (f.expire reason ends).face = f.face.expire reason ends := by
  have sweep (items : List Effect) (g : Fight) :
      (g.each items fun f e => ({ f with effects := f.effects.filter (·.tag != e.tag) }.emit
        (.effect (.expired e.tag e.bearer reason))).applyHaste e).face =
      Clock.tell
        { g.face with effects := g.face.effects.filter fun e => items.all (e.tag != ·.tag) }
        (items.map fun e => .expired e.tag e.bearer reason) := by
    induction items generalizing g with
    | nil => simp [Clock.tell, each, List.filter_eq_self.2]
    | cons e rest ih =>
      refine (ih _).trans ?_
      rw [OfFace.applyHaste (P := Shows _) rfl, face_emit]
      simp [Clock.tell, face, clock, Bool.and_comm]
      rfl
  refine (sweep _ f).trans (Clock.ext (List.filter_congr fun e he => ?_) rfl rfl rfl)
  have unique := List.Pairwise.forall_of_forall_of_flip
    (R := fun a b : Effect => a.tag = b.tag → a = b) (fun _ _ _ => rfl)
    ((List.pairwise_map.1 tags).imp fun h e => absurd e h)
    ((List.pairwise_map.1 tags).imp fun h e => absurd e.symm h)
  cases over : ends e
  · exact List.all_eq_true.2 fun u hu => bne_iff_ne.2 fun same => by
      simp [← unique he (List.mem_filter.1 hu).1 same, over] at hu
  · exact List.all_eq_false.2 ⟨e, List.mem_filter.2 ⟨he, over⟩, by simp⟩

/-- Counting down and then expiring, as the specification does, comes to the same. -/
theorem Fight.face_tick {counts ends : Effect → Bool} {beat} (wound : f.face.Wound)
    (alike : ∀ e : Effect, (e.until ≠ none → e.awaits ≠ []) →
      let e' := if counts e then { e with count := e.count - 1 } else e
      ends e' = decide (e.awaits = [beat]) ∧
        e' = if e.awaits.head? = some beat then { e with count := e.count - 1 } else e) :
    ((f.countDown counts).expire .timeUp ends).face =
      let c := f.face.expire .timeUp (·.awaits = [beat])
      { c with effects := c.effects.map fun e =>
        if e.awaits.head? = some beat then { e with count := e.count - 1 } else e } := by
  have alike (e) (he : e ∈ f.effects) := alike e (wound.ahead e he)
  rw [face_expire (by
    rw [countDown, List.map_map, List.map_congr_left (g := (·.tag)) fun e _ => by
      dsimp; split <;> rfl]
    exact wound.tags)]
  refine Clock.ext ?_ rfl rfl (congrArg (f.face.log ++ List.map _ ·) ?_)
  · show List.filter _ (List.map _ f.effects) = List.map _ (List.filter _ f.effects)
    rw [List.filter_map, Function.comp_def, List.filter_congr fun e he =>
      congrArg not (alike e he).1]
    exact List.map_congr_left fun e he => (alike e (List.mem_filter.1 he).1).2
  · show List.map _ (List.filter _ (List.map _ f.effects)) = List.map _ (List.filter _ f.effects)
    rw [List.filter_map, Function.comp_def, List.filter_congr fun e he =>
      (alike e he).1, List.map_map]
    exact List.map_congr_left fun e _ => by dsimp; split <;> rfl

theorem Fight.face_pulse_beat {moment id} : (f.pulse moment id).face =
    f.face.tell ((f.face.effects.filter fun e => e.pulse.any fun m =>
      f.face.life e.bearer = .living && Beat.moment moment id = .moment m e.bearer).map
        fun e => .pulsed e.tag e.bearer) := by
  rw [face_pulse, borne, List.filter_filter, living_iff]
  congr 1
  rw [List.map_congr_left (g := fun e : Effect => .pulsed e.tag e.bearer) fun e he => by
    simp at he; simp [he]]
  refine congrArg _ (List.filter_congr fun e _ => ?_)
  cases e.pulse <;> by_cases same : id = e.bearer <;>
    simp [same, face, clock, Bool.and_comm, eq_comm]

theorem Fight.face_startMoment {id} (wound : f.face.Wound) :
    (f.startMoment id).face = f.face.beat d20 (.moment .start id) := by
  rw [startMoment, face_tick (beat := .moment .start id) (face_pulse ▸ wound.tell), face_pulse_beat]
  · simp [Clock.beat, List.filter_eq_nil_iff.2 fun (_ : Effect) _ => Bool.false_ne_true]
  · rintro ⟨_, _, _, _ | timer | timer | _, _ | _ | _⟩ <;> try by_cases same : timer = id
    all_goals simp [Effect.awaits, Effect.timer, List.replicate, *]

theorem Fight.face_expireWithRound (wound : f.face.Wound) :
    f.expireWithRound.face = f.face.beat d20 .roundEnd := by
  rw [expireWithRound, face_tick (beat := .roundEnd) wound]
  · simp [Clock.beat, Clock.tell, List.filter_eq_nil_iff.2 fun (_ : Effect) _ => Bool.false_ne_true]
  · rintro ⟨_, _, _, _ | _ | _ | _, _ | _ | _⟩ <;> simp [Effect.awaits, List.replicate]

theorem Effect.endsWithTurn_iff {e : Effect} {id} :
    e.endsWithTurn id = decide (e.awaits = [.moment .end id]) := by
  obtain ⟨_, _, _, _ | _ | _ | _, _ | _⟩ := e <;> simp [endsWithTurn, awaits, List.replicate]

theorem Fight.face_save {e} (wound : f.face.Wound) :
    ∃ roll, ∀ d20, d20 e.tag = roll → (f.save e).face = f.face.save d20 e := by
  refine ⟨⟨min (f.chance.draws.headD 0) 19, by omega⟩, fun d20 rolled => ?_⟩
  unfold save Clock.save
  rcases e.save with _ | _ | _
  · rfl
  · rw [rolled]
    refine (face_expire (by exact wound.tags)).trans ?_
    rw [face_emit]; rfl
  · exact face_emit

theorem Fight.face_saves {items : List Effect} (wound : f.face.Wound)
    (tags : (items.map (·.tag)).Nodup) :
    ∃ d20 : Tag → Fin 20, ∀ other : Tag → Fin 20, (∀ e ∈ items, other e.tag = d20 e.tag) →
      (f.each items save).face = items.foldl (Clock.save other) f.face := by
  induction items generalizing f with
  | nil => exact ⟨fun _ => 0, fun _ _ => rfl⟩
  | cons e rest ih =>
    obtain ⟨roll, saved⟩ := face_save (e := e) wound
    obtain ⟨fresh, tags⟩ := List.nodup_cons.1 tags
    obtain ⟨d20, later⟩ := ih (f := f.save e) (saved (fun _ => roll) rfl ▸ wound.save) tags
    refine ⟨fun tag => if tag = e.tag then roll else d20 tag, fun other alike => ?_⟩
    rw [List.foldl_cons, ← saved other ((alike e List.mem_cons_self).trans (if_pos rfl))]
    exact later other fun u hu => (alike u (List.mem_cons_of_mem _ hu)).trans
      (if_neg fun same => fresh (List.mem_map.2 ⟨u, hu, same⟩))

theorem Fight.face_endMoment {id} (wound : f.face.Wound) :
    ∃ d20, (f.endMoment id).face = f.face.beat d20 (.moment .end id) := by
  have pulsed : (f.pulse .end id).face.Wound := face_pulse ▸ wound.tell
  have expired := face_expire (reason := .timeUp) (ends := (·.endsWithTurn id)) pulsed.tags
  unfold endMoment
  generalize Fight.expire .. = g at expired
  have wound : g.face.Wound := expired ▸ pulsed.expire
  obtain ⟨d20, saved⟩ := face_saves (items := g.borne id) wound
    ((List.filter_sublist.map _).nodup wound.tags)
  refine ⟨d20, (saved d20 fun _ _ => rfl).trans ?_⟩
  simp only [face_pulse_beat, Effect.endsWithTurn_iff] at expired
  have life : g.lifeOf = f.face.life := congrArg (·.life) expired
  have uncounted : g.face.effects.map (fun e =>
      if e.awaits.head? = some (.moment .end id) then { e with count := e.count - 1 } else e) =
      g.face.effects := by
    refine (List.map_congr_left fun e _ => ?_).trans (List.map_id _)
    obtain ⟨_, _, _, _ | _ | _ | _, _ | _⟩ := e <;> simp [Effect.awaits, List.replicate]
  simp only [Clock.beat, ← expired, uncounted, borne, living_iff, life]
  refine congrArg _ (List.filter_congr fun e _ => ?_)
  by_cases same : id = e.bearer <;> simp [same, eq_comm]

end Turnwise
