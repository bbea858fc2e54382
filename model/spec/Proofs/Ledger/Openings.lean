import Proofs.Ledger.Roster

/-! # The commands that grant turns, set `turns` or set a gauge -/

namespace Turnwise
open Fight List

variable {f g : Fight} {c : Command} {id : FighterId}
  {stunned : FighterId → Prop} {b : Book}

/-- Command `c` has led from a book to this fight. -/
def Traced (c : Command) (stunned : FighterId → Prop) (b : Book) (f : Fight) : Prop :=
  ∃ start, Opening b c start ∧ Tracks ⟨c, stunned, start⟩ [] [] f

instance : Calm (Traced c stunned b) := ⟨fun s ⟨_, opening, h⟩ => ⟨_, opening, Calm.still s h⟩⟩

theorem Book.set_set {x y} : (b.set id x).set id y = b.set id y := by
  simp +contextual only [Book.set, if_false]

theorem Fight.listed_of_allowed (h : f.ifAbsent id = none) : ∃ x, f.fighter? id = some x := by
  cases found : f.fighter? id <;> simp [ifAbsent, found] at h ⊢

theorem Fight.mem_ids_of_allowed (h : f.ifAbsent id = none) : id ∈ f.ids :=
  let ⟨_, found⟩ := listed_of_allowed h; mem_map.2 ⟨_, listed found⟩

namespace Traced

theorem opens (opening : Opening b c f.book) (sound : b.Sound) (tidy : Tidy stunned [] f) :
    Traced c stunned b f := ⟨_, opening, ⟨.refl, opening.sound sound⟩, tidy⟩

theorem andThen (h : Traced c stunned b f)
    (next : ∀ start, Tracks ⟨c, stunned, start⟩ [] [] f → Tracks ⟨c, stunned, start⟩ [] [] g) :
    Traced c stunned b g := h.imp fun _ => And.imp_right (next _)

theorem adds {new} (adds : Adds new f g) (sound : b.Sound) (tidy : Tidy stunned [] f)
    (opening : Opening b c { f.book with turns := new ++ f.book.turns }) : Traced c stunned b g :=
  have reach : Course.Reaches ⟨c, stunned, _⟩ _ := ⟨.refl, opening.sound sound⟩
  ⟨_, opening, (adds.book [] []).symm ▸ reach.perm adds.turns, adds.tidy tidy⟩

theorem grant {placement quiet} (sound : f.book.Sound) (tidy : Tidy stunned [] f)
    (stage : f.stage = .inRound) (living : f.is id (·.living))
    (few : (f.allTurnsOf id).countP (·.kind ≠ .ordinary) < f.rules.maxTurns) :
    Traced (.grant id placement quiet) stunned f.book (f.grant id placement quiet) := by
  let t : Turn := { id := f.nextTurn, owner := id, kind := if quiet then .quiet else .granted }
  have owed (index measure) :
      Traced (.grant id placement quiet) stunned f.book ((f.owe t index measure).tell t .granted) :=
    adds ((Adds.owe f t index measure .extra).emit _) sound tidy.same
      (.grant t stage ((lives_book id).trans living) rfl (by cases quiet <;> simp [t]) rfl rfl
        (by simpa [allTurnsOf, turnsOf_eq, book, countP_filter, Bool.and_comm] using few))
  cases placement <;> exact owed ..

theorem setTurns {x n step now} (sound : f.book.Sound) (tidy : Tidy stunned [] f)
    (rounds : f.underGauge = false) (found : f.fighter? id = some x)
    (valid : 1 ≤ n ∧ n ≤ f.rules.maxTurns) :
    Traced (.turns id n step now) stunned f.book (f.setTurns id n step now) := by
  have rounds : ¬f.book.gauge := by simp [gauge_iff, rounds]
  unfold Fight.setTurns
  have book := f.book_edit (id := id) [] []
    (edit := fun x => { x with turns := n, step := step.map (·.points) <|> x.step })
  have tidy : Tidy stunned [] (f.edit id fun x =>
    { x with turns := n, step := step.map (·.points) <|> x.step }) := tidy.same
  rw [found] at book
  generalize f.edit id _ = g at book tidy
  have slot : g.book.slot id = some { x.slot with turns := n } := book ▸ if_pos rfl
  obtain ⟨y, hy, same⟩ := Option.map_eq_some_iff.1 slot
  have laid : y.laid = x.laid := congrArg (·.laid) same
  simp only [hy, show g.stage = f.stage from congrArg (·.stage) book, Option.filter_some]
  split
  case isFalse later =>
    exact opens (book ▸ .turns rounds (slot_book found) valid.1 valid.2
      (show ¬(now ∧ f.stage = _) by simpa using later))
      sound tidy
  rename_i soon
  obtain ⟨rfl, stage⟩ : now = true ∧ f.stage = .inRound := by simpa using soon
  obtain ⟨dropped, tidy⟩ := tidy.drop id (fun t => t.kind = .ordinary && t.nth ≥ n) []
  have begun : 1 ≤ x.laid := (sound.slots id _ (slot_book found)).2 stage
  simp only [Fight.given.eq_1, laid]
  generalize g.drop id _ = d at dropped tidy
  obtain ⟨new, added, seats⟩ : ∃ new, Adds new d (d.given (g.party? id) fun k p =>
      k.each (if g.isSurprised y then [] else range' x.laid (n - x.laid)) (·.seat p id)) ∧
      Book.Seats new id x.laid n := by
    have none : ∃ new, Adds new d d ∧ Book.Seats new id x.laid n :=
      ⟨[], .refl d, nofun, nil_sublist _⟩
    cases g.party? id with
    | none => exact none
    | some p => split; exact none; exact d.adds_seats p id _ _ (by omega)
  generalize d.given _ _ = e at added
  have opening :=
    Opening.turnsNow (step := step) new rounds (slot_book found) valid.1 valid.2 stage seats
  obtain ⟨z, hz, same⟩ := Option.map_eq_some_iff.1
    (show e.book.slot id = some { x.slot with turns := n } by rw [added.book, dropped]; exact slot)
  refine ⟨_, opening, ?_, (added.tidy tidy).same⟩
  have reach := Course.Reaches.perm (k := ⟨.turns id n step true, stunned, _⟩)
    ⟨.refl, opening.sound sound⟩ (added.turns.trans (.of_eq (congrArg (new ++ ·.turns)
      (book ▸ dropped))))
  rw [book_edit, hz, added.book, dropped, book]
  refine cast (congrArg _ ?_) reach
  simp +contextual only [Book.set, if_false, Book.mk.injEq, true_and, and_true]
  have same := congrArg (fun s : Slot => some { s with laid := max x.laid n }) same.symm
  exact ⟨funext fun i => congrArg (if i = id then · else f.book.slot i) same, rfl⟩

theorem regauge {level} (sound : f.book.Sound) (tidy : Tidy stunned [] f) (gauge : f.underGauge)
    (going : f.running ∨ f.stage = .before) (sets : c.regauges id) (listed : id ∈ f.ids) :
    Traced c stunned f.book ((f.setLevel id level).queue id) := by
  obtain ⟨x, found⟩ := fighter?_of_mem listed
  let new := max (-1000 * maxPoints) (level x.level)
  obtain ⟨book, tidy⟩ := (tidy.same (g := f.setLevel id level)).drop id
    (·.kind = .ordinary && new < f.full) []
  have dropped : Traced c stunned f.book
      ((f.setLevel id level).drop id (·.kind = .ordinary && new < f.full)) := by
    refine opens ?_ sound tidy
    rw [book, setLevel, book_edit, found]
    exact .regauge new (gauge_iff.2 gauge) sets (slot_book found)
  by_cases low : new < f.full ∧ f.running
  · have edited : (f.setLevel id level).fighter? id = some { x with level := new } := by
      rw [setLevel, edit, fighter?_map fun _ => by split <;> rfl, found]
      simp [(Fight.listed found).2, new]
    rw [queue, if_neg (by simp [show (f.setLevel id level).underGauge from gauge,
      show (f.setLevel id level).running from low.2]), if_pos (by
        simp [is, edited, show new < (f.setLevel id level).full from low.1])]
    simpa only [low.1, decide_true, Bool.and_true] using dropped
  · rw [drop_none (f := f.setLevel id level) fun t (ht : t ∈ f.book.turns) _ _ => ?_] at dropped
    · exact dropped.andThen fun _ => Tracks.queue
    · obtain running | before := going
      · simp [show ¬new < f.full from (low ⟨·, running⟩)]
      · simp [sound.idle (.inl before)] at ht

end Traced

end Turnwise
