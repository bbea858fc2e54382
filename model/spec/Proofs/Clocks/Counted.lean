import Proofs.Ledger.Step

/-! # Under rounds, no turn of a fighter who was there as the round started goes missing -/

namespace Turnwise
open Fight List

/-- The newcomers, if these were such before some events, of which the latest is first. -/
def newcomersAfter (before : List FighterId) (log : List Event) : List FighterId :=
  log.foldr (fun e ids => newcomers ids e.kind) before

theorem newcomersAfter_booked (before) (log : List Event) :
    newcomersAfter before (log.filter (·.kind.isBooked)) = (log.reverse.map (·.kind)).foldl
      newcomers before := by
  rw [foldl_map, foldl_reverse, newcomersAfter, foldr_filter]
  congr 1; funext e ids
  cases e.kind <;> first | rfl | exact ite_self _

/-- A fighter's ordinary turns of this round that have not been dropped. -/
def Book.undropped (b : Book) (id : FighterId) : Nat :=
  b.turns.countP (fun t => t.owner = id && t.kind = .ordinary) +
    b.past.countP fun t => t.owner = id && t.kind = .ordinary && t.progress ≠ .dropped

/-- The fighter has `k` turns in each round, and in this one unless it is a newcomer. -/
structure Book.Counted (id : FighterId) (k : Nat) (before : List FighterId) (b : Book) : Prop where
  rounds : ¬b.gauge
  turns : ∀ x, b.slot id = some x → x.turns = k ∧ (x.surprisedIn = none ∨ k = 1)
  all : (b.slot id).isSome → b.stage = .inRound → id ∉ newcomersAfter before b.log →
    b.undropped id = k

namespace Book.Counted

variable {id other : FighterId} {k : Nat} {before : List FighterId} {b next : Book} {c : Command}
  {stunned : FighterId → Prop} {turns : FighterId → Option Nat}

local notation "C" => Counted id k before

theorem set {x y : Slot} (h : C b) (listed : b.slot other = some x)
    (same : other = id → y.turns = x.turns ∧ y.surprisedIn = x.surprisedIn :=
      by exact fun _ => ⟨rfl, rfl⟩) :
    C (b.set other (some y)) := by
  by_cases own : id = other
  · subst own
    exact ⟨h.rounds, by simpa [same] using h.turns x listed, fun _ => h.all (by rw [listed]; rfl)⟩
  · exact ⟨h.rounds, by simpa [own] using h.turns,
      fun listed => h.all (by simpa [own] using listed)⟩

theorem change {turns past log dying time} (h : C b)
    (count : Book.undropped { b with turns, past } id = b.undropped id)
    (same : newcomersAfter before log = newcomersAfter before b.log := by rfl) :
    C { b with turns, past, log, dying, time } :=
  ⟨h.rounds, h.turns, fun listed stage old => count.trans (h.all listed stage (same ▸ old))⟩

theorem undropped_drop {test : Turn → Bool} (others : ∀ t, t.owner = id → t.kind = .ordinary →
    test t = false) :
    (b.drop test).undropped id = b.undropped id := by
  simp only [undropped, countP_append, countP_map, Function.comp_def, countP_filter]
  simp only [ne_eq, not_true, decide_false, Bool.and_false, countP_false, Function.const,
    Nat.zero_add]
  exact congrArg (· + _) (countP_congr fun t _ => by simpa using others t)

theorem seats {new low high} (seats : Seats new other low high) (two : other ≠ id) :
    new.countP (fun t => t.owner = id && t.kind = .ordinary) = 0 :=
  countP_eq_zero.2 fun t ht => by simp [(seats.1 t ht).2, two]

theorem opening (h : C b) (fixed : turns id = some k) (keeps : c.keepsTo turns) (opens :
    Opening b c next) :
    C next := by
  have two {other} (free : turns other = none) : other ≠ id := fun e => by simp [e, fixed] at free
  cases opens with
  | plain => exact h
  | grant t _ _ _ kind => exact h.change (by simp [undropped, kind.1])
  | turns _ listed => exact h.set listed (absurd · (two keeps))
  | @turnsNow other n _ _ new _ listed _ _ _ seated =>
    refine set (h.change ?_) listed (absurd · (two keeps))
    rw [← undropped_drop (b := b) (test := fun t =>
      t.owner = other && (!t.isOpen && (t.kind = .ordinary && n ≤ t.nth)))
      fun t own _ => by simp [own, (two keeps).symm]]
    simp only [undropped, countP_append (l₁ := new), seats seated (two keeps), Nat.zero_add]
  | regauge _ gauge => exact absurd gauge h.rounds

theorem move (h : C b) (sound : b.Sound) (fixed : turns id = some k) (keeps : c.keepsTo turns)
    (move : Move c stunned b next) : C next := by
  cases move with
  | shuffle perm => exact h.change (by simp only [undropped, perm.countP_eq])
  | amend _ _ head | putOff _ head => exact h.change (by simp [undropped, head, countP_cons])
  | start head listed =>
    exact change (set (h.change (log := b.log) (by simp [undropped, head, countP_cons])) listed) rfl
  | close u _ head _ owner kind ended =>
    exact h.change (by simp [undropped, head, countP_cons, owner, kind, ended]; omega)
  | pass head listed =>
    exact set (h.change (by simp [undropped, head, countP_cons]; omega) (by split <;> rfl)) listed
  | earn _ gauge | fill _ _ gauge => exact absurd gauge h.rounds
  | takeOut life kind listed told =>
    refine change (set (h.change (log := b.log) (undropped_drop fun t _ kind => ?_)) listed) rfl ?_
    · simp [kind, h.rounds]
    · obtain ⟨-, rfl⟩ | ⟨-, rfl⟩ := told <;> rfl
  | @remove other =>
    by_cases own : id = other
    · exact ⟨h.rounds, by simp [own], by simp [own]⟩
    refine ⟨h.rounds, by simpa [own] using h.turns, fun listed stage old => .trans ?_
      (h.all (by simpa [own] using listed) stage old)⟩
    exact undropped_drop (b := b) fun t owner _ => by simp [owner, own]
  | mourn => exact h.change rfl
  | revive _ listed => exact change (h.set listed) rfl
  | setLevel _ _ listed => exact h.set listed
  | @join n new _ sent _ _ _ _ _ seated =>
    subst sent
    by_cases own : id = n.id
    · obtain ⟨turns, single⟩ := keeps k (own ▸ fixed)
      refine ⟨h.rounds, ?_, fun _ _ old => absurd (own ▸ mem_cons_self) old⟩
      cases surprised : n.surprised <;> simp [own, turns, surprised] at single ⊢
      exact single
    refine ⟨h.rounds, by simpa [own] using h.turns, fun listed stage old => .trans ?_
      (h.all (by simpa [own] using listed) stage (mt (mem_cons_of_mem _) old))⟩
    simp only [undropped, countP_append, seats seated (Ne.symm own), Nat.zero_add]
  | endRound | declare => exact ⟨h.rounds, h.turns, nofun⟩
  | startRound new stage _ fresh _ laid =>
    have turns (x) (listed : b.nextRound.slot id = some x) :
        x.turns = k ∧ (x.surprisedIn = none ∨ k = 1) := by
      obtain ⟨y, kept, rfl⟩ := Option.map_eq_some_iff.1 listed
      exact h.turns y (Option.filter_eq_some_iff.1 kept).1
    refine ⟨h.rounds, turns, fun listed _ _ => ?_⟩
    obtain ⟨x, (listed : b.nextRound.slot id = some x)⟩ := Option.isSome_iff_exists.1 listed
    have places : b.nextRound.places id = k := by
      rw [places, listed]
      obtain ⟨turns, awake | single⟩ := turns x listed <;> simp [Slot.isSurprised, *]
    have laid := (laid h.rounds id).length_eq
    rw [length_map, length_range, places, ← countP_eq_length_filter] at laid
    rw [sound.idle (stage.imp_right (⟨·, h.rounds⟩)), append_nil, ← laid]
    exact countP_congr fun t ht => by simp [(fresh t ht).1]

/-- Once the agenda is empty, the fighter has had them all. -/
theorem had {f : Fight} (h : C f.book) (stage : f.stage = .inRound) (empty : f.agenda = [])
    (there : f.lifeOf id ≠ .left) (old : id ∉ (f.log.reverse.map (·.kind)).foldl newcomers before) :
    (f.clock []).had.count (id, .ordinary) = k := by
  rw [← h.all (by cases found : f.fighter? id <;> simp [lifeOf, book, found] at there ⊢) stage
    (newcomersAfter_booked .. ▸ old)]
  simp only [clock, undropped, book, empty, Agenda.turns, flatMap_nil, append_nil, countP_nil,
    Nat.zero_add,
    count_eq_countP, countP_map, countP_filter]
  exact countP_congr fun t _ => by simp

end Book.Counted

variable {id : FighterId} {k : Nat} {turns : FighterId → Option Nat} {f : Fight} {c : Command}

theorem Traced.counted {stunned b before} (h : Traced c stunned b f) (fixed : turns id = some k)
    (keeps : c.keepsTo turns) (sound : b.Sound) (was : b.Counted id k before) :
      f.book.Counted id k before := by
  obtain ⟨start, opens, tracks⟩ := h
  have moves : Moves c stunned start f.book := tracks.reach.moves
  generalize f.book = last at moves
  suffices last.Sound ∧ last.Counted id k before from this.2
  induction moves with
  | refl => exact ⟨opens.sound sound, was.opening fixed keeps opens⟩
  | tail _ move ih => exact ⟨move.sound ih.1, ih.2.move ih.1 fixed keeps move⟩

theorem ReachableBy.counted {rules history} (reached :
    ReachableBy (·.keepsTo turns) rules f history)
    (rounds : f.underGauge = false) (fixed : turns id = some k) (chance) :
    (f.handed chance).book.Counted id k ((history.map (·.kind)).foldl newcomers []) := by
  induction reached generalizing chance with
  | new => exact ⟨by rw [gauge_iff]; exact Bool.eq_false_iff.1 rounds, nofun, nofun⟩
  | @step f _ _ chance _ _ _ by_ keeps accepted ih =>
    have reached := by_.reachable
    obtain ⟨-, done, rfl, -⟩ := accepted_iff.1 accepted
    have h := (reached.booked.step reached accepted fun _ _ _ => trivial).counted fixed keeps
      (reached.booked.handed _).sound
      (ih ((Keeps.carryOut (P := Scheduled f.underGauge) done rfl).symm.trans rounds) _)
    refine ⟨h.rounds, h.turns, fun listed stage old => h.all listed stage ?_⟩
    rw [map_append, foldl_append, ← newcomersAfter_booked] at old
    exact old

end Turnwise
