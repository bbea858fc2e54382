import Proofs.Clocks.Turns
import Proofs.Table.Parted

/-! # Changes to the roster, and the turn of a round, keep time -/

namespace Turnwise
open Fight

variable {gauge : Bool} {whole : Clock → Prop} {start : Clock} {f : Fight} {id : FighterId}

theorem Fight.face_edit {edit : Fighter → Fighter} (life) (listed : f.lifeOf id = .left →
    life = .left)
    (sets : ∀ x, ((edit x).id, (edit x).life) = (x.id, life) := by exact fun _ => rfl) :
    (f.edit id edit).face = f.face.set id life := by
  simp only [Prod.mk.injEq] at sets
  refine Clock.ext rfl (funext fun i => ?_) rfl rfl
  show lifeOf { f with roster := _ } i = if i = id then life else f.lifeOf i
  rw [lifeOf, fighter?_map fun x => by split <;> simp only [sets]]
  cases found : f.fighter? i with
  | none => split <;> simp_all [lifeOf]
  | some x => by_cases same : i = id <;> simp [(Fight.listed found).2, same, sets, lifeOf, found]

theorem Fight.face_takeOut {life} (listed : f.lifeOf id = .left → life = .left) :
    (f.takeOut id life).face = f.face.set id life :=
  OfFace.drop (P := Shows _) (face_edit life listed)

theorem Fight.face_freeSlot (left : f.lifeOf id = .left) :
    Fight.face { f with roster := f.roster.filter (·.id != id) } = f.face := by
  refine Clock.ext rfl (funext fun i => ?_) rfl rfl
  show lifeOf { f with roster := _ } i = f.lifeOf i
  by_cases same : i = id
  · rw [same, left, lifeOf, fighter?, List.find?_eq_none.2 (by simp)]; rfl
  · simp only [lifeOf, fighter?, List.find?_filter]
    congr 3; funext x; by_cases e : x.id = i <;> simp [*]

theorem Fight.lifeOf_freeSlot (left : f.lifeOf id = .left) : (f.freeSlot id).lifeOf = f.lifeOf :=
  congrArg (·.life) (face_freeSlot left)

theorem DistinctIds.lifeOf {x} (h : DistinctIds f) (hx : x ∈ f.roster) :
    f.lifeOf x.id = x.life := by
  rw [Fight.lifeOf, h.find hx]; rfl

theorem Fight.lifeOf_present (h : f.ifAbsent id = none) : f.lifeOf id ≠ .left := by
  revert h; unfold ifAbsent lifeOf; cases f.fighter? id <;> simp

theorem Fight.face_cutShort {d20 reason} (wound : f.face.Wound) (out : f.lifeOf id ≠ .living) :
    ∃ kinds : List TurnKind, (f.cutShort id reason).face =
      (kinds.map (.turn id · (.ended reason))).foldl (Clock.hear d20) f.face ∧
      (f.cutShort id reason).face.Wound ∧ (f.cutShort id reason).lifeOf = f.lifeOf := by
  refine Keeps.each (P := fun g => ∃ kinds : List TurnKind, 
    g.face = (kinds.map (.turn id · (.ended reason))).foldl (Clock.hear d20) f.face ∧ g.face.Wound ∧
    g.lifeOf = f.lifeOf) ⟨[], rfl, wound, rfl⟩ fun g t ht ⟨kinds, e, wound, life⟩ => ?_
  obtain rfl := (mem_turnsOf.1 (List.mem_filter.1 ht).1).2
  obtain ⟨other, closed⟩ := face_close (t := t) (reason := reason) wound
  refine ⟨kinds ++ [t.kind], ?_, closed ▸ wound.hear,
    ((congrArg (·.life) closed).trans Clock.life_turn).trans life⟩
  rw [List.map_append, List.foldl_append, ← e, closed]
  exact congrArg (ite _ _ ·) (Clock.beat_any d20 (by
    rintro _ ⟨⟩; exact fun e => out ((congrFun life _).symm.trans e)))

namespace Timed

local notation "T" => Timed gauge whole start

theorem freeSlot (h : T f) (left : f.lifeOf id = .left) : T (f.freeSlot id) :=
  atTable (OfFace.same (face_freeSlot left) h)

theorem fall {ids} (h : T f) (present : ∀ id ∈ ids, f.lifeOf id ≠ .left) : T (f.fall ids) := by
  refine Keeps.each ?_ fun _ _ _ h => Keeps.each h fun _ _ _ => close
  refine (Keeps.each (P := fun g => T g ∧ ∀ id ∈ ids, g.lifeOf id ≠ .left) (items := ids)
    (f := f.noteLoss ids) (act := fun f id => (f.takeOut id .fellThisRound).emit (.fell id))
    ⟨OfFace.same (f := f) rfl h, present⟩ fun g id hid ⟨h, present⟩ => ?_).1
  have out := face_takeOut (life := .fellThisRound) (absurd · (present id hid))
  refine ⟨h.hear (event := .fell id) (d20 := fun _ => 0) (by rw [face_emit, out]; rfl), fun i hi =>
    ?_⟩
  show (g.takeOut id _).face.life i ≠ _
  rw [out]
  exact iteInduction (motive := (· ≠ Life.left)) (fun _ => by decide) fun _ => present i hi

theorem revive (h : T f) (present : f.lifeOf id ≠ .left) : T (f.revive id) := by
  have revived : T ((f.edit id ({ · with life := .living, down := false })).emit (.revived id)) :=
    h.hear (event := .revived id) (d20 := fun _ => 0)
      (by rw [face_emit, face_edit .living (absurd · present)]; rfl)
  keeps

theorem leave (h : T f) : T (f.leave id) ∧ (f.leave id).lifeOf id = .left := by
  have out : (((f.noteLoss [id]).takeOut id .left).emit (.left id)).face =
      f.face.hear (fun _ => 0) (.left id) := by
    rw [face_emit, face_takeOut fun _ => rfl]; rfl
  unfold Fight.leave
  generalize Fight.emit .. = g at out
  have left : g.lifeOf id = .left := (congrArg (·.life id) out).trans (if_pos rfl)
  obtain ⟨kinds, cut, wound, life⟩ := face_cutShort (f := g) (id := id) (d20 := fun _ => 0)
    (reason := .left) (out ▸ h.wound.hear) (by simp [left])
  have expired := face_expire (reason := .left) (ends := fun e =>
    e.bearer = id || e.timer = some id)
    wound.tags
  generalize Fight.expire .. = k at expired
  have left : k.lifeOf id = .left :=
    (congrArg (·.life id) expired).trans ((congrFun life id).trans left)
  have gone : T k := ⟨h.began, by rw [expired, cut, out]; exact h.runs.leave _ id kinds⟩
  exact Keeps.ite (P := fun g => T g ∧ g.lifeOf id = .left)
    (fun _ => ⟨gone.freeSlot left, lifeOf_freeSlot left ▸ left⟩)
    fun _ => Keeps.given (P := fun g => T g ∧ g.lifeOf id = .left) ⟨gone, left⟩ fun _ _ _ =>
      ⟨gone.atTable, left⟩

theorem makeRoom (h : T f) : T (f.makeRoom id) := by
  refine Keeps.given h fun x _ _ => ?_
  obtain ⟨gone, left⟩ := h.leave (id := x.id)
  generalize f.leave x.id = g at gone left
  have dropped : (g.drop x.id fun _ => true).face = g.face := by still
  generalize g.drop x.id _ = k at dropped
  have freed := (OfFace.same dropped gone).freeSlot ((congrArg (·.life x.id) dropped).trans left)
  keeps

theorem join {n : Newcomer} (h : T f) (parted : Parted f) : T (f.join n) := by
  have lacks := Keeps.lacks_makeRoom (f := f) n.id
  have room := h.makeRoom (id := n.id)
  have parted := Tabled.makeRoom (id := n.id) parted
  unfold Fight.join
  generalize f.makeRoom n.id = g at lacks room parted
  have scored := parted.party_enter lacks
  unfold enter at scored
  dsimp only at scored ⊢
  generalize (Option.map _ _).getD (found n) = work at scored
  have lacks : Lacks n.id (g.atTable work) := lacks
  have room := room.atTable (work := work)
  generalize g.atTable work = k at lacks room scored
  obtain ⟨p, found⟩ := scored
  have listed : Fight.face { k with roster := k.roster ++ [k.newFighter n] } =
    k.face.set n.id .living := by
    refine Clock.ext rfl (funext fun i => ?_) rfl rfl
    show lifeOf { k with roster := _ } i = if i = n.id then .living else k.lifeOf i
    simp only [lifeOf, fighter?, List.find?_append]
    split
    · rw [List.find?_eq_none.2 (by simpa [Lacks, ids, ‹i = n.id›] using lacks)]
      simp [newFighter, *]
    · simp [newFighter, Ne.symm ‹_›]
  replace listed := OfFace.same (P := Shows _)
    (f := { k with roster := k.roster ++ [k.newFighter n] })
    (g := mendRing { k with roster := k.roster ++ [k.newFighter n] }) rfl listed
  generalize mendRing _ = m at listed found
  rw [found]
  have joined (late) : T ((m.admit n p).emit (.joined n.id late)) :=
    room.hear (event := .joined n.id late) (d20 := fun _ => 0)
      (by rw [face_emit, OfFace.admit (P := Shows _) listed]; rfl)
  exact Keeps.each (joined _) fun _ _ _ h => Keeps.given h fun _ _ => mute rfl

theorem startRound (h : T f) (distinct : DistinctIds f) : T f.startRound := by
  have freed := (Keeps.each (P := fun g => T g ∧ g.lifeOf = f.lifeOf) (act := (·.freeSlot ·.id))
    (items := f.roster.filter (·.life = .left)) ⟨h, rfl⟩ fun g x hx ⟨h, same⟩ =>
      have left : g.lifeOf x.id = .left := by
        rw [List.mem_filter, decide_eq_true_eq] at hx
        rw [same, distinct.lifeOf hx.1, hx.2]
      ⟨h.freeSlot left, (lifeOf_freeSlot left).trans same⟩).1
  have turned : T f.turnOver.nextRound := by
    unfold turnOver
    generalize f.each _ _ = g at freed
    refine freed.hear (event := .roundStarted) (d20 := fun _ => 0)
      (face_emit.trans (Clock.ext rfl (funext fun i => ?_) rfl rfl))
    show lifeOf { g with roster := _ } i = if g.lifeOf i = _ then _ else g.lifeOf i
    unfold lifeOf
    rw [fighter?_map (by exact fun _ => rfl)]
    rcases g.fighter? i with _ | x
    · rfl
    · cases life : x.life <;> simp [Fighter.fallen, life]
  have atTable := @atTable gauge whole start
  have boundary := @boundary gauge whole start
  rw [startRound_eq]
  keeps

theorem endRound (h : T f) (schedule : f.underGauge = gauge) (distinct : DistinctIds f)
    (done : gauge ∨ whole f.face) (out : gauge → ∀ t ∈ f.agenda.turns, f.lifeOf t.owner = .living) :
    T f.endRound := by
  let idle := f.roster.filter fun x => gauge && f.face.isIdle x.id
  have idles (x) (hx : x ∈ f.roster) (gauged : gauge) : f.face.isIdle x.id =
      (x.fallen && !(f.allTurnsOf x.id).any fun t => t.isWhole && t.progress ≠ .dropped) := by
    have life := distinct.lifeOf hx
    have off (fallen : x.life ≠ .living) : f.turnsOf x.id = [] :=
      List.eq_nil_iff_forall_not_mem.2 fun t ht => by
        obtain ⟨ht, owner⟩ := mem_turnsOf.1 ht
        exact fallen (life ▸ owner ▸ out gauged t ht)
    have past : (f.face.had.all fun (i, kind) => i ≠ x.id || kind = .quiet) =
        !(f.past.filter (·.owner = x.id)).any fun t => t.isWhole && t.progress ≠ .dropped := by
      simp only [face, clock, List.all_map, List.all_filter, List.any_filter,
        List.not_any_eq_all_not]
      congr 1; funext t
      simp [Turn.isWhole, Bool.or_comm, Bool.or_left_comm]
    rw [Clock.isIdle, past, show f.face.life x.id = x.life from life]
    cases e : x.life <;> simp only [Fighter.fallen, e] <;>
      first | rfl | (rw [allTurnsOf, off (by simp [e])]; rfl)
  have passes (items : List Fighter) (g : Fight) (wound : g.face.Wound)
      (out : ∀ x ∈ items, g.face.life x.id ≠ .living) :
      (g.each items fun f x => (f.startMoment x.id).endMoment x.id).face =
        (items.map (·.id)).foldl (Clock.both fun _ => 0) g.face := by
    induction items generalizing g with
    | nil => rfl
    | cons x rest ih =>
      obtain ⟨first, others⟩ := List.forall_mem_cons.1 out
      obtain ⟨_, e⟩ := face_moments (id := x.id) wound
      rw [Clock.both_any (fun _ => 0) first] at e
      exact (ih _ (e ▸ wound.both) (by rwa [e, Clock.life_both])).trans (by rw [e]; rfl)
  have kept : (f.when f.underGauge keepTimeForFallen).face =
      (idle.map (·.id)).foldl (Clock.both fun _ => 0) f.face := by
    rw [← passes idle f h.wound fun x hx living => by
      simp [idle, Clock.isIdle, living] at hx, schedule]
    cases gauge
    · rw [show idle = [] by simp [idle]]; rfl
    · exact congrArg (fun items => (f.each items _).face)
        (List.filter_congr fun x hx => (idles x hx rfl).symm)
  unfold Fight.endRound
  generalize f.when f.underGauge keepTimeForFallen = g at kept
  have wound : g.face.Wound := kept ▸ List.foldlRecOn _ _ h.wound fun _ h _ _ => h.both
  refine boundary ⟨h.began, ?_⟩
  rw [face_expireWithRound (d20 := fun _ => 0) (face_emit ▸ { wound with }), face_emit]
  show Clock.Runs _ _ _ (g.face.hear _ .roundEnded)
  rw [kept]
  refine h.runs.round _ _ done ((List.filter_sublist.map _).nodup distinct) fun id =>
    ⟨?_, fun due => ?_⟩
  · simp only [idle, List.mem_map, List.mem_filter, Bool.and_eq_true]
    rintro ⟨x, ⟨-, due⟩, rfl⟩; exact due
  · cases found : f.fighter? id with
    | none => simp [Clock.isIdle, face, clock, lifeOf, found] at due
    | some x =>
      obtain ⟨hx, rfl⟩ := Fight.listed found
      exact List.mem_map_of_mem (List.mem_filter.2 ⟨hx, Bool.and_eq_true_iff.2 due⟩)

end Timed

end Turnwise
