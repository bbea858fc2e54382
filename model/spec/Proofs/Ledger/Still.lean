import Proofs.Ledger.Lists
import Proofs.Ledger.Sound

/-!
# The functions that leave the book as it is

All ways of ordering turns are here. A new one that is made of `arrange` needs no more than
`@[keeps] theorem name (h : P f) : P f.name := by keeps`.
-/

namespace Turnwise
open Fight List

/-- What the book does not show, but needs in order to stay true. -/
structure Tidy (stunned : FighterId → Prop) (hand : List Turn) (f : Fight) : Prop where
  numbered : Numbered (hand ++ f.agenda.turns)
  below : ∀ t ∈ hand ++ f.agenda.turns, t.id < f.nextTurn
  spread : f.agenda.Spread
  stuns : ∀ e ∈ f.effects, e.skips → stunned e.bearer

/-- The book, but for the turns. -/
abbrev Fight.cover (f : Fight) : Book := { f.book with turns := [] }

/-- `g` has the book of `f`, with these turns as well, in any order. -/
structure Adds (new : List Turn) (f g : Fight) : Prop where
  cover : g.cover = f.cover
  turns : g.agenda.turns ~ new ++ f.agenda.turns
  tidy {stunned hand} : Tidy stunned hand f → Tidy stunned hand g

abbrev Still := Adds []

variable {P : Fight → Prop} {f g k : Fight} {stunned : FighterId → Prop} {hand new more : List Turn}

theorem Tidy.same (h : Tidy stunned hand f) (agenda : g.agenda = f.agenda := by rfl)
    (next : g.nextTurn = f.nextTurn := by rfl) (effects : g.effects = f.effects := by rfl) :
    Tidy stunned hand g :=
  ⟨agenda ▸ h.numbered, agenda ▸ next ▸ h.below, agenda ▸ h.spread, effects ▸ h.stuns⟩

/-- The agenda changes, and has no turn with a new number. -/
theorem Tidy.agenda {agenda : Agenda} {rest l} (h : Tidy stunned hand f) (spread : agenda.Spread)
    (perm : (rest ++ agenda.turns).map (·.id) ~ l) (sub :
      l <+ (hand ++ f.agenda.turns).map (·.id)) :
    Tidy stunned rest { f with agenda } :=
  ⟨perm.symm.nodup (sub.nodup h.numbered), fun _ ht =>
    let ⟨u, hu, e⟩ := mem_map.1 (sub.subset (perm.subset (mem_map_of_mem ht)))
    e ▸ h.below u hu, spread, h.stuns⟩

namespace Adds

theorem refl (f : Fight) : Still f f := ⟨rfl, .rfl, id⟩

theorem trans (first : Adds new f g) (second : Adds more g k) : Adds (more ++ new) f k :=
  ⟨second.cover.trans first.cover,
    second.turns.trans (append_assoc .. ▸ first.turns.append_left more), second.tidy ∘ first.tidy⟩

theorem book (h : Adds new f g) (hand dying) :
    g.book hand dying = { f.book hand dying with turns := hand ++ g.agenda.turns } :=
  congrArg ({ · with turns := hand ++ g.agenda.turns, dying }) h.cover

theorem emit (h : Adds new f g) (kind) : Adds new (f.emit kind) (g.emit kind) := by
  refine ⟨?_, h.turns, fun tidy => (h.tidy tidy.same).same⟩
  have e (k : Fight) :
    (k.emit kind).cover = if kind.isBooked then k.cover.emit kind else k.cover := by
    cases booked : kind.isBooked <;> simp [Fight.cover, Fight.book, Fight.emit, booked, fighter?]
  rw [e, e, h.cover]

theorem agenda {agenda : Agenda} (turns : agenda.turns ~ f.agenda.turns)
    (spread : f.agenda.Spread → agenda.Spread) : Still f { f with agenda } :=
  ⟨rfl, turns, fun h => h.agenda (spread h.spread) ((turns.append_left _).map _) (.refl _)⟩

/-- Some turns are made, and numbered in order. -/
theorem made {agenda : Agenda} (turns : agenda.turns ~ new ++ f.agenda.turns)
    (ids : new.map (·.id) = range' f.nextTurn new.length)
    (spread : f.agenda.Spread → agenda.Spread) :
    Adds new f { f with agenda, nextTurn := f.nextTurn + new.length } := by
  refine ⟨rfl, turns, fun {_ hand} h => ?_⟩
  have perm := (turns.append_left hand).trans (perm_append_comm_assoc ..)
  refine ⟨Numbered.perm ?_ perm, fun t ht => ?_, spread h.spread, h.stuns⟩
  · rw [Numbered, map_append, ids, nodup_append]
    refine ⟨nodup_range' .., h.numbered, fun i hi => forall_mem_map.2 fun t ht => ?_⟩
    exact Nat.ne_of_gt (Nat.lt_of_lt_of_le (h.below t ht) (mem_range'_1.1 hi).1)
  · obtain ht | ht := mem_append.1 (perm.subset ht)
    · exact (mem_range'_1.1 (ids ▸ mem_map_of_mem ht)).2
    · exact Nat.lt_add_right _ (h.below t ht)

theorem owe (f : Fight) (t : Turn) (index measure role) :
    Adds [{ t with id := f.nextTurn }] f (f.owe t index measure role) :=
  made (new := [_]) (Agenda.turns_insert ..) rfl (·.insert .single)

end Adds

theorem Fight.book_atTable (f : Fight) (work hand dying) :
    (f.atTable work).book hand dying = f.book hand dying := by
  have none (l : List ScoreEvent) :
      (l.map (⟨f.round, .score ·⟩ : _ → Event)).filter (·.kind.isBooked) = [] :=
    filter_eq_nil_iff.2 (forall_mem_map.2 fun _ _ => nofun)
  simp only [book, atTable, filter_append, none]
  rfl

theorem Fight.book_map (f : Fight) {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id)
    (hand dying) : Fight.book { f with roster := f.roster.map edit } hand dying =
      { f.book hand dying with slot := fun id => (f.fighter? id).map (edit · |>.slot) } := by
  simp only [book, fighter?_map same, map_map, Function.comp_def, same, Option.map_map]

theorem Fight.book_edit (f : Fight) {id} {edit : Fighter → Fighter} (hand dying)
    (same : ∀ x, (edit x).id = x.id := by exact fun _ => rfl) : (f.edit id edit).book hand dying =
      (f.book hand dying).set id ((f.fighter? id).map (edit · |>.slot)) := by
  rw [Fight.edit, book_map _ fun x => by split <;> simp only [same]]
  refine congrArg (fun slot => { f.book hand dying with slot }) (funext fun i => ?_)
  cases found : f.fighter? i with
  | none => split <;> simp_all [book]
  | some x => have := (listed found).2; split <;> simp_all [book]

theorem Book.set_self {b : Book} {id x} (h : b.slot id = x) : b.set id x = b := by
  have : (fun i => if i = id then x else b.slot i) = b.slot := funext fun i => by split <;> simp [*]
  rw [set, this]

/-- A property that reads no more than the book. -/
class Calm (P : Fight → Prop) : Prop where
  still {f g : Fight} : Still f g → P f → P g

instance : Calm (Adds new f) := ⟨fun second first => first.trans second⟩

namespace Calm

variable [Calm P]

@[keeps] theorem atTable {work} : P f → P (f.atTable work) :=
  still ⟨by rw [cover, book_atTable], .rfl, (·.same)⟩

@[keeps] theorem emit {kind : EventKind} (unbooked : kind.isBooked = false) : P f →
    P (f.emit kind) :=
  still ⟨by simp [cover, book, Fight.emit, unbooked, fighter?], .rfl, (·.same)⟩

@[keeps] theorem set {chance called picking reached ring paused later lastTeam} :
    P f → P { f with chance, called, picking, reached, ring, paused, later, lastTeam } :=
  still ⟨rfl, .rfl, (·.same)⟩

@[keeps] theorem edit {id} {edit : Fighter → Fighter}
    (same : ∀ x, ((edit x).id, (edit x).slot) = (x.id, x.slot)) : P f → P (f.edit id edit) := by
  simp only [Prod.mk.injEq] at same
  refine still ⟨?_, .rfl, (·.same)⟩
  rw [cover, book_edit _ _ _ (same · |>.1), Book.set_self (by simp only [same]; rfl)]

@[keeps] theorem arrange {plan} : P f → P { f with agenda := f.agenda.arrange plan } :=
  still (.agenda (Agenda.turns_arrange ..) (·.arrange))

@[keeps] theorem move {index target measure} :
    P f → P { f with agenda := f.agenda.move index target measure } := arrange

@[keeps] theorem send {id index place} : P f →
    P { f with agenda := f.agenda.send id index place } :=
  still (.agenda (Agenda.turns_send ..) (·.send))

@[keeps] theorem forget {test} : P f → P { f with effects := f.effects.filter test } :=
  still ⟨rfl, .rfl, fun h => { h with stuns := fun e he => h.stuns e (mem_filter.1 he).1 }⟩

@[keeps] theorem countDown {counts} : P f → P (f.countDown counts) :=
  still ⟨rfl, .rfl, fun h =>
    { h with stuns := forall_mem_map.2 fun e he => by split <;> exact h.stuns e he }⟩

@[keeps] theorem replace {id now first} (h : P f) : P (f.replace id now first) := by keeps
@[keeps] theorem expire {reason ends} (h : P f) : P (f.expire reason ends) := by keeps
@[keeps] theorem startMoment {id} (h : P f) : P (f.startMoment id) := by keeps
@[keeps] theorem endMoment {id} (h : P f) : P (f.endMoment id) := by keeps
@[keeps] theorem setHolding {t holding} (h : P f) : P (f.setHolding t holding) := by keeps
@[keeps] theorem call {t} (h : P f) : P (f.call t) := by keeps
@[keeps] theorem boundary {boundary} (h : P f) : P (f.boundary boundary) := by keeps
@[keeps] theorem takeGo {index} (h : P f) : P (f.takeGo index) := by keeps
@[keeps] theorem choose (h : P f) : P f.choose := by keeps

@[keeps] theorem leaveGroup {id group} (h : P f) : P (f.leaveGroup id group) := by
  keeps
  exact still (.agenda (Agenda.turns_insert ..) (·.insert nofun)) (atTable h)

end Calm

end Turnwise
