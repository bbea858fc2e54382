import Proofs.Ledger.Layout
import Proofs.Ledger.Turns

/-! # Following those who fall, leave, give way and join -/

namespace Turnwise
open Fight List

variable {k : Course} {dying : List FighterId} {f g : Fight} {id : FighterId}

theorem Fight.book_freeSlot (f : Fight) (id dying) : (f.freeSlot id).book [] dying =
    { f.book [] dying with ids := f.ids.filter (· != id) }.set id none := by
  rw [freeSlot, book_atTable]
  simp only [book, ids, Book.set, filter_map, fighter?, find?_filter, Book.mk.injEq, true_and,
    and_true]
  refine ⟨rfl, funext fun i => ?_⟩
  split
  · simp [*]
  · congr 2; funext x; by_cases x.id = i <;> simp [*]

theorem Fight.book_enter {n : Newcomer} (fresh : f.fighter? n.id = none) : (f.enter n).book =
    { f.book with ids := f.ids ++ [n.id] }.set n.id (f.newFighter n).slot := by
  have append (g : Fight) (x : Fighter) (fresh : g.fighter? x.id = none) :
      Fight.book { g with roster := g.roster ++ [x] } =
        { g.book with ids := g.ids ++ [x.id] }.set x.id x.slot := by
    simp only [book, ids, Book.set, fighter?, find?_append, Book.mk.injEq, true_and, and_true] at *
    refine ⟨by simp, funext fun i => ?_⟩
    split
    · simp [*]
    · simp [Ne.symm ‹_›]
  refine (append (f.atTable _) (f.newFighter n) fresh).trans ?_
  rw [book_atTable]; rfl

theorem Fight.emit_queue (f : Fight) (id kind) :
    (f.queue id).emit kind = (f.emit kind).queue id := by
  have dropped (test) : (f.drop id test).emit kind = (f.emit kind).drop id test :=
    (foldl_hom (emit · kind) fun _ _ => rfl).symm
  simp only [queue, apply_ite (emit · kind), dropped]
  rfl

theorem Fight.fighter?_of_mem (h : id ∈ f.ids) : ∃ x, f.fighter? id = some x :=
  let ⟨x, hx, e⟩ := mem_map.1 h
  Option.isSome_iff_exists.1 (find?_isSome.2 ⟨x, hx, decide_eq_true e⟩)

/-- Only whoever gives way leaves the roster. -/
theorem Fight.ids_makeRoom (f : Fight) (id) :
    (f.makeRoom id).ids = f.ids.filter fun i => (f.givesWay id).all (i != ·.id) := by
  unfold makeRoom
  cases f.givesWay id with
  | none => exact (filter_eq_self.2 fun _ _ => rfl).symm
  | some x =>
    let P (g : Fight) := g.ids.filter (· != x.id) = f.ids.filter (· != x.id)
    have free (g : Fight) : (g.freeSlot x.id).ids = g.ids.filter (· != x.id) :=
      congrArg (·.ids) (g.book_freeSlot x.id [])
    have freed (g) (h : P g) : P (g.freeSlot x.id) := by simpa [P, free] using h
    have edited (g : Fight) (id edit) (same : ∀ y : Fighter, (edit y : Fighter).id = y.id)
        (h : P g) : P (g.edit id edit) := 
      (congrArg (filter _) (show (g.edit id edit).ids = g.ids from
        ids_map fun _ => by split <;> simp only [same])).trans h
    have : Keeps.Books P := ⟨(·), fun _ h => h, (·), fun _ h => h, fun _ h => h, fun same h =>
      (congrArg (filter _) (ids_map fun y => congrArg (·.1) (same y))).trans h⟩
    have : Keeps.Ends P := ⟨fun _ h => h, (·)⟩
    have start : P (f.noteLoss [x.id]) := rfl
    have gone : P ((f.leave x.id).drop x.id fun _ => true) := by keeps
    simp only [Fight.given]
    generalize (f.leave x.id).drop x.id _ = g at gone
    exact (free g).trans gone

/-- A fighter is on its way out, and has no open turn. -/
def Going (k : Course) (id : FighterId) (f : Fight) :=
  Tracks k [] [id] f ∧ ∀ t ∈ f.agenda.turns, t.owner = id → t.isOpen = false

instance : Calm (Going k id) :=
  ⟨fun s h => ⟨Calm.still s h.1, fun t ht => h.2 t (s.turns.subset ht)⟩⟩

theorem Going.remove (h : Going k id f) (why : (∃ n, k.command = .join n) ∨ f.stage = .before) :
    Going k id ((f.drop id fun _ => true).freeSlot id) := by
  obtain ⟨book, tidy⟩ := h.1.tidy.drop id (fun _ => true) [id]
  refine ⟨⟨?_, tidy.same⟩, fun t ht => h.2 t (mem_filter.1
    ((congrArg (fun b : Book => t ∈ b.turns) book).mp ht)).1⟩
  rw [book_freeSlot, show Fight.ids _ = f.ids from congrArg (·.ids) book, book]
  exact h.1.reach.move (.remove mem_cons_self h.2 why)

theorem Going.gone (h : Going k id f) : Tracks k [] [] f :=
  ⟨h.1.reach.move (.mourn fun t ht dying => h.2 t ht (mem_singleton.1 dying)), h.1.tidy⟩

namespace Tracks

theorem takeOut {x life kind} (h : Tracks k [] dying f) (found : f.fighter? id = some x)
    (how : life = Life.fellThisRound ∧ kind = EventKind.fell id ∨ life = .left ∧ kind = .left id)
    (way : ∀ n, k.command = .join n → x.life = .fellEarlier) :
    Tracks k [] (id :: dying) ((f.takeOut id life).emit kind) := by
  obtain ⟨book, tidy⟩ := (h.tidy.same (g := f.edit id
    ({ · with life, holding := false, down := false, awaited := false, level := 0 }))).drop id
    (f.underGauge || ·.kind ≠ .ordinary) (id :: dying)
  refine ⟨?_, tidy.same⟩
  have emitted (g : Fight) :
    (g.emit kind).book [] (id :: dying) = (g.book [] (id :: dying)).emit kind := by
    obtain ⟨-, rfl⟩ | ⟨-, rfl⟩ := how <;> rfl
  rw [emitted, Fight.takeOut, book, book_edit, found]
  exact h.reach.move
    (Move.takeOut (b := f.book [] dying) (x := x.slot) life kind (slot_book found) how way)

theorem cutShort {reason} (h : Tracks k [] dying f) : Tracks k [] dying (f.cutShort id reason) ∧
    ∀ u ∈ (f.cutShort id reason).agenda.turns, u.isOpen → u ∈ f.agenda.turns ∧ u.owner ≠ id := by
  rw [Fight.cutShort, turnsOf_eq, filter_filter]
  exact (h.closeAll _ fun _ both => (Bool.and_eq_true_iff.1 both).1).imp_right
    fun old u hu opened => by simpa [opened] using old u hu opened

theorem fall {ids : List FighterId} (h : Tracks k [] [] f) (command : k.command = .fall ids)
    (listed : ids ⊆ f.ids) : Tracks k [] [] (f.fall ids) := by
  obtain ⟨⟨dying, sub, h⟩, -⟩ := Keeps.each (items := ids) (f := f.noteLoss ids)
    (act := fun f id => (f.takeOut id .fellThisRound).emit (.fell id))
    (P := fun g => (∃ dying, dying ⊆ ids ∧ Tracks k [] dying g) ∧ ids ⊆ g.ids)
    ⟨⟨[], nil_subset _, Calm.set h⟩, listed⟩ fun g id named ⟨⟨dying, sub, h⟩, listed⟩ => by
      obtain ⟨x, found⟩ := fighter?_of_mem (listed named)
      refine ⟨⟨id :: dying, cons_subset.2 ⟨named, sub⟩,
        h.takeOut found (.inl ⟨rfl, rfl⟩) (by simp [command])⟩, ?_⟩
      refine Keeps.each (P := (ids ⊆ ·.ids)) ?_ fun _ _ _ h => h
      rwa [edit, ids_map fun _ => by split <;> rfl]
  have done := each_rest (act := (·.cutShort · .fell)) (items := ids) (P := fun left g =>
      Tracks k [] dying g ∧ ∀ u ∈ g.agenda.turns, u.isOpen → u.owner ∈ dying → u.owner ∈ left)
    ⟨h, fun _ _ _ => (sub ·)⟩ fun g id _ left ⟨h, old⟩ => ⟨h.cutShort.1, fun u hu opened dying =>
      have ⟨hu, other⟩ := h.cutShort.2 u hu opened
      (mem_cons.1 (old u hu opened dying)).resolve_left other⟩
  exact ⟨done.1.reach.move (.mourn fun t ht dying =>
    Bool.eq_false_iff.2 fun opened => nomatch done.2 t ht opened dying), done.1.tidy⟩

theorem leave {x} (h : Tracks k [] [] f) (found : f.fighter? id = some x)
    (way : ∀ n, k.command = .join n → x.life = .fellEarlier) : Going k id (f.leave id) := by
  obtain ⟨h, closed⟩ := (takeOut (f := f.noteLoss [id]) (Calm.set h) found (.inr ⟨rfl, rfl⟩) way)
    |>.cutShort (id := id) (reason := .left)
  have going : Going k id _ := Calm.expire (reason := .left)
    (ends := fun e => e.bearer = id || e.timer = some id)
    ⟨h, fun t ht owner => Bool.eq_false_iff.2 fun opened => (closed t ht opened).2 owner⟩
  unfold Fight.leave
  generalize Fight.expire .. = g at going
  refine Keeps.ite (fun before => ?_) fun _ => by keeps
  have removed := going.remove (.inr before)
  rwa [drop_none (by simp [show g.agenda.turns = [] from going.1.reach.sound.idle (.inl before)])]
    at removed

theorem makeRoom {n : Newcomer} (h : Tracks k [] [] f) (command : k.command = .join n)
    (distinct : DistinctIds f) (earlier : f.is n.id (·.life ≠ .fellEarlier) = false) :
    Tracks k [] [] (f.makeRoom n.id) := by
  refine Keeps.given h fun x way _ => ?_
  obtain ⟨listed, earlier⟩ : x ∈ f.roster ∧ x.life = .fellEarlier := by
    obtain found | ⟨-, found⟩ := orElse_eq_some way
    · exact ⟨(Fight.listed found).1, by simpa [is, found] using earlier⟩
    · exact ⟨mem_of_find?_eq_some found,
        of_decide_eq_true (Bool.and_eq_true_iff.1 (find?_some found :)).2⟩
  have gone := ((h.leave (distinct.find listed) fun _ _ => earlier).remove (.inl ⟨n, command⟩)).gone
  refine Calm.set (f := { (Fight.freeSlot ..) with agenda := filter .. }) (Calm.still
    (.agenda (.of_eq (Agenda.turns_filter _ fun p orphan => ?_)) (·.subset filter_sublist.subset))
      gone)
  exact isEmpty_iff.1 (Bool.and_eq_true_iff.1 (Bool.not_eq_false' .. ▸ orphan)).1

theorem admit {n : Newcomer} {p late} (h : Tracks k [] [] f) (command : k.command = .join n)
    (fresh : f.fighter? n.id = none) (room : f.ids.length < f.rules.capacity)
    (turns : 1 ≤ n.turns ∧ n.turns ≤ f.rules.maxTurns) (awake : f.underGauge →
      n.surprised = false) :
    Tracks k [] [] (((f.enter n).admit n p).emit (.joined n.id late)) := by
  have first : ∀ u ∈ f.agenda.turns, u.owner ≠ n.id := fun u hu owner =>
    let ⟨_, found⟩ := h.listed hu; nomatch (owner ▸ found).symm.trans fresh
  have joins {new g} (adds : Adds new (f.enter n) g) (seats : Book.Seats new n.id 0 n.turns)
      (none : f.book.gauge ∨ f.stage ≠ .inRound → new = []) :
      Tracks k [] [] (g.emit (.joined n.id late)) := by
    refine ⟨?_, (adds.tidy h.tidy.same).same⟩
    show k.Reaches (g.book.emit _)
    have reach := (h.reach.move
      (.join new late command (congrArg (Option.map _) fresh) rfl room turns.1 turns.2 seats none
        (awake ∘ gauge_iff.1))).perm adds.turns
    simp only [running_iff] at reach
    rw [adds.book, book_enter fresh]
    exact reach
  have alone := joins (.refl _) ⟨nofun, nil_sublist _⟩ fun _ => rfl
  refine Keeps.ite (P := fun g => Tracks k [] [] (g.emit _)) (fun _ => ?_) fun rounds =>
    Keeps.ite (P := fun g => Tracks k [] [] (g.emit _)) (fun stage => ?_) fun _ => alone
  · rw [Fight.startFilling, emit_queue]
    refine startFilling (f := ((f.enter n).gaugeFromScore n.id).emit _) ?_
    refine Keeps.given (P := fun g => Tracks k [] [] (g.emit _)) alone fun _ _ _ => ?_
    exact alone.setLevel (level := fun _ => min _ _) (.inr ⟨n, command, rfl⟩)
      fun u hu owner => absurd owner (first u hu)
  · dsimp only
    rw [range_eq_range']
    generalize amend _ = work
    obtain ⟨new, adds, fresh, sub⟩ := ((f.enter n).atTable work).adds_seats p n.id 0
      (if n.surprised then 1 else n.turns) fun _ => first
    exact joins (append_nil new ▸ (Calm.atTable (Adds.refl _)).trans adds)
      ⟨fresh, sub.trans (range'_sublist_right.2 (by split <;> omega))⟩
      fun no => (no.elim (rounds ∘ gauge_iff.1) (· stage)).elim

theorem join {n : Newcomer} {chance} (h : Tracks k [] [] (f.handed chance)) (parted : Parted f)
    (command : k.command = .join n) (allowed : f.ifMayNotJoin n = none) :
    Tracks k [] [] ((f.handed chance).join n) := by
  simp only [ifMayNotJoin, ifMayNotEnter, ifBadTurns, Objection.orElse_eq_none, Refusal.if_eq_none,
    Bool.or_eq_false_iff, decide_eq_false_iff_not, Nat.not_lt, Nat.not_le] at allowed
  have rules (g : Fight) : (g.makeRoom n.id).rules = g.rules :=
    (Keeps.makeRoom (P := Frame g) { Frame.refl g with }).rules
  have lacks := Keeps.lacks_makeRoom (f := f.handed chance) n.id
  obtain ⟨p, found⟩ := (Tabled.makeRoom (parted.handed (chance := chance))).party_enter lacks
  have room : (f.makeRoom n.id).ids.length < f.rules.capacity := by
    rw [ids, length_map, ← rules f]; simp only [allowed]
  have admitted (late) := (h.makeRoom command parted.ids (show f.is n.id _ = false by
      simp only [allowed])).admit (p := p) (late := late) command
    (by simpa [Lacks, ids, fighter?] using lacks)
    (by rw [ids_makeRoom] at room ⊢; rwa [rules]) (by rw [rules]; exact allowed.2.2.2.2.2.1.1)
    fun gauge => by
      rw [underGauge, rules] at gauge
      have needs := allowed.2.2.2.2.2.2.1
      simp only [show f.underGauge = true from gauge, Bool.true_and, Bool.or_eq_false_iff] at needs
      exact needs.1.2
  unfold Fight.join
  generalize (f.handed chance).makeRoom n.id = g at found admitted
  have given {act} (h : Tracks k [] [] (act (g.enter n) p)) :
      Tracks k [] [] ((g.enter n).given ((g.enter n).party? n.id) act) := found ▸ h
  exact given (Keeps.each (admitted _) fun _ _ _ _ => by keeps)

theorem revive (h : Tracks k [] [] f) (command : k.command = .revive id) (listed : id ∈ f.ids) :
    Tracks k [] [] (f.revive id) := by
  obtain ⟨x, found⟩ := fighter?_of_mem listed
  refine Keeps.when ⟨?_, h.tidy.same⟩ fun _ => startFilling
  show k.Reaches ((f.edit id _).book.emit _)
  rw [book_edit, found]
  exact h.reach.move (.revive (x := x.slot) command (slot_book found) rfl)

end Tracks

end Turnwise
