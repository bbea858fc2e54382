import Proofs.Gauge.Turns
import Proofs.Ledger.Still

/-! # Following a fight in its book: dropping, queueing, closing and passing over turns -/

namespace Turnwise
open Fight List

/-- A command in hand, those who may bear effects that skip, and the book after its `Opening`. -/
structure Course where
  command : Command
  stunned : FighterId → Prop
  start : Book

structure Course.Reaches (k : Course) (b : Book) : Prop where
  moves : Moves k.command k.stunned k.start b
  sound : b.Sound

/-- Some moves lead to the book of this fight. -/
structure Tracks (k : Course) (hand : List Turn) (dying : List FighterId) (f : Fight) : Prop where
  reach : k.Reaches (f.book hand dying)
  tidy : Tidy k.stunned hand f

variable {k : Course} {hand rest : List Turn} {dying : List FighterId} {f g : Fight} {t : Turn}

theorem Course.Reaches.move {b next} (h : k.Reaches b) (move : Move k.command k.stunned b next) :
    k.Reaches next := ⟨h.moves.tail move, move.sound h.sound⟩

theorem Course.Reaches.perm {b turns} (h : k.Reaches b) (perm : turns ~ b.turns) :
    k.Reaches { b with turns } := h.move (.shuffle perm)

instance : Calm (Tracks k hand dying) where
  still s h := ⟨s.book .. ▸ h.reach.perm (s.turns.append_left hand), s.tidy h.tidy⟩

theorem Fight.turns_retire (f : Fight) (t : Turn) (progress) :
    (f.retire t progress).agenda.turns = f.agenda.turns.filter (·.id != t.id) :=
  Agenda.turns_vacate ..

theorem Tidy.retire {stunned progress} (h : Tidy stunned hand f) (sub : rest <+ hand) :
    Tidy stunned rest (f.retire t progress) :=
  (h.agenda (h.spread.vacate (id := t.id) (stays := t.isFirst && !f.underGauge)) .rfl
    ((sub.append (Agenda.turns_vacate .. ▸ filter_sublist)).map _)).same

/-- What dropping those of the agenda's turns that pass a test does. -/
theorem Tidy.dropAll {stunned} (h : Tidy stunned [] f) (test : Turn → Bool) (dying) :
    let g := f.each (f.agenda.turns.filter test) (·.retire · .dropped)
    g.book [] dying = (f.book [] dying).drop test ∧ Tidy stunned [] g := by
  have all (l : List Turn) (f : Fight) : (f.each l (·.retire · .dropped)).book [] dying =
      { f.book [] dying with
        turns := f.agenda.turns.filter fun u => l.all (u.id != ·.id)
        past := l.reverse.map ({ · with progress := .dropped }) ++ f.past } := by
    induction l generalizing f with
    | nil => simp [each, book, filter_eq_self.2]
    | cons t l ih =>
      refine (ih (f.retire t .dropped)).trans ?_
      simp only [turns_retire, filter_filter, all_cons, Bool.and_comm, reverse_cons, map_append,
        append_assoc]
      rfl
  refine ⟨(all ..).trans ?_, Keeps.each h fun _ _ _ h => h.retire (.refl _)⟩
  refine congrArg (fun turns => { (f.book [] dying).drop test with turns })
    (filter_congr fun u hu => ?_)
  cases passes : test u
  · exact all_eq_true.2 fun v hv => bne_iff_ne.2 fun same => by
      simp [← h.numbered.eq hu (mem_filter.1 hv).1 same, passes] at hv
  · exact all_eq_false.2 ⟨u, mem_filter.2 ⟨hu, passes⟩, by simp⟩

theorem Fight.drop_eq (f : Fight) (id test) : f.drop id test = f.each
    (f.agenda.turns.filter fun t => t.owner = id && (!t.isOpen && test t))
      (·.retire · .dropped) := by
  simp only [drop, turnsOf_eq, filter_filter, Bool.and_comm]

theorem Tidy.drop {stunned} (h : Tidy stunned [] f) (id test dying) :
    (f.drop id test).book [] dying = (f.book [] dying).dropOf id test ∧
      Tidy stunned [] (f.drop id test) := drop_eq .. ▸ h.dropAll _ dying

theorem Fight.drop_none {id test}
    (none : ∀ t ∈ f.agenda.turns, t.owner = id → t.isOpen = false → test t = false) :
    f.drop id test = f := by
  rw [drop_eq, filter_eq_nil_iff.2 fun t ht => by simpa using none t ht]; rfl

theorem Fight.gauge_iff : (f.book hand dying).gauge ↔ f.underGauge := decide_eq_true_iff.symm

theorem Fight.running_iff : (f.book hand dying).running ↔ f.running := by
  simp [Book.running, running, book]

theorem Fight.lives_book (id) : (f.book hand dying).lives id = f.is id (·.living) := Option.any_map

theorem Fight.owes_book (t) : (f.book hand dying).owes t = f.owes t := Option.any_map

theorem Fight.slot_book {id x} (h : f.fighter? id = some x) :
    (f.fighter? id).map (·.slot) = some x.slot := congrArg (Option.map _) h

theorem Fight.book_pay {x} (listed : (f.book hand dying).slot t.owner = some x) :
    (f.pay t).book hand dying = (f.book hand dying).set t.owner ((f.book hand dying).paid t x) := by
  obtain ⟨x, h, rfl⟩ := Option.map_eq_some_iff.1 listed
  have earned : (f.book hand dying).gauge ∧ t.kind = .ordinary ↔ f.isEarned t := by
    rw [gauge_iff]; simp [isEarned]
  simp only [pay, Fight.when, Book.paid, earned]
  split
  · rw [setLevel, book_edit, h]; rfl
  · exact (Book.set_self (slot_book h)).symm

theorem Tidy.pay {stunned} (h : Tidy stunned hand f) : Tidy stunned hand (f.pay t) :=
  Keeps.when h fun _ h => h.same

theorem Fight.agenda_pay : (f.pay t).agenda = f.agenda := by unfold pay Fight.when; split <;> rfl

/-- The agenda has all of these turns, and any others are unopened. -/
def Retains (l : List Turn) (f : Fight) : Prop :=
  l ⊆ f.agenda.turns ∧ ∀ u ∈ f.agenda.turns, u.isOpen → u ∈ l

theorem Retains.refl (f : Fight) : Retains f.agenda.turns f := ⟨fun _ => id, fun _ h _ => h⟩

/-- `Tracks`, with what is known of the agenda. -/
def TracksWith (k hand dying) (l : List Turn) (f : Fight) := Tracks k hand dying f ∧ Retains l f

instance {l} : Calm (TracksWith k hand dying l) where
  still s h := ⟨Calm.still s h.1, fun _ hu => s.turns.symm.subset (h.2.1 hu),
    fun u hu => h.2.2 u (s.turns.subset hu)⟩

theorem Tracks.listed (h : Tracks k hand dying f) (ht : t ∈ hand ++ f.agenda.turns) :
    ∃ x, f.fighter? t.owner = some x :=
  Option.isSome_iff_exists.1 (Option.isSome_map.symm.trans (h.reach.sound.listed t ht))

/-- Under a gauge, an earned turn that has not opened has a living owner whose gauge is full. -/
theorem Tracks.isFull (h : Tracks k hand dying f) (gauge : f.underGauge) (ht : t ∈ f.agenda.turns)
    (closed : t.isOpen = false) (kind : t.kind = .ordinary) : f.isFull t.owner := by
  have ht := mem_append_right hand ht
  obtain ⟨x, hx⟩ := h.listed ht
  have gauge := (gauge_iff (hand := hand) (dying := dying)).2 gauge
  have living : f.is t.owner (·.living) := lives_book _ ▸ (h.reach.sound.living t ht).resolve_right
    (not_or.2 ⟨by simp [closed], fun h => h.1 gauge⟩)
  rw [is, hx] at living
  exact is_iff.2 ⟨x, hx, Bool.and_eq_true_iff.2
    ⟨living, decide_eq_true (h.reach.sound.full gauge t ht kind closed _ (slot_book hx))⟩⟩

namespace TracksWith

variable {l : List Turn}

theorem queue {id} (h : TracksWith k hand dying l f) (others : ∀ u ∈ hand, u.owner ≠ id) :
    TracksWith k hand dying l (f.queue id) := by
  refine Keeps.ite (fun _ => h) fun on => ?_
  obtain ⟨gauge, running⟩ : f.underGauge ∧ f.running := by simpa using on
  refine Keeps.ite (fun low => ?_) fun full => Keeps.ite (fun _ => h) fun free => ?_
  · rwa [drop_none fun t ht owner closed => decide_eq_false fun kind => by
      simp [show f.is id _ = true from owner ▸ h.1.isFull gauge ht closed kind] at low]
  obtain ⟨x, hx, full⟩ :=
    is_iff.1 (Bool.not_not_eq.1 (by rwa [Bool.not_eq_true] at full ⊢) : _ = true)
  simp only [Bool.and_eq_true, decide_eq_true_eq, Fighter.living] at full
  simp only [Bool.or_eq_true, not_or, isQueued, any_eq_true, mem_turnsOf, decide_eq_true_eq] at free
  have adds := Adds.owe f { owner := id } f.agenda.length (.last id) .extra
  refine ⟨⟨adds.book .. ▸
    (h.1.reach.move (.earn { id := f.nextTurn, owner := id } (gauge_iff.2 gauge)
    (running_iff.2 running) ⟨rfl, rfl, rfl⟩ (slot_book hx) full.1 full.2 ?_
      (Nat.not_le.1 free.2))).perm
    ((adds.turns.append_left hand).trans perm_middle), adds.tidy h.1.tidy⟩,
    fun _ hu => adds.turns.symm.subset (mem_cons_of_mem _ (h.2.1 hu)), fun u hu opened => ?_⟩
  · exact forall_mem_append.2 ⟨fun u hu owner => absurd owner (others u hu),
      fun u hu owner kind => free.1 ⟨u, ⟨hu, owner⟩, kind⟩⟩
  · obtain rfl | hu := mem_cons.1 (adds.turns.subset hu)
    · cases opened
    · exact h.2.2 u hu opened

theorem startFilling {id} (h : TracksWith k hand dying l f) (others : ∀ u ∈ hand, u.owner ≠ id) :
    TracksWith k hand dying l (f.startFilling id) := queue (Calm.edit (fun _ => rfl) h) others

end TracksWith

namespace Tracks

theorem «with» (h : Tracks k hand dying f) : TracksWith k hand dying f.agenda.turns f :=
  ⟨h, .refl f⟩

theorem queue {id} (h : Tracks k [] dying f) : Tracks k [] dying (f.queue id) :=
  (h.with.queue nofun).1

theorem startFilling {id} (h : Tracks k [] dying f) : Tracks k [] dying (f.startFilling id) :=
  (h.with.startFilling nofun).1

/-- Brings a turn to the front of the book. The others are those that retiring it leaves. -/
theorem front (h : Tracks k hand dying f) (ht : t ∈ hand ++ f.agenda.turns) :
    k.Reaches { f.book hand dying with
      turns := t :: (hand.filter (·.id != t.id) ++ f.agenda.turns.filter (·.id != t.id)) } :=
  h.reach.perm (filter_append .. ▸ (h.tidy.numbered.split ht).symm)

theorem close {reason} (h : Tracks k hand dying f) (ht : t ∈ hand ++ f.agenda.turns)
    (opened : t.isOpen) (lone : ∀ u ∈ hand.filter (·.id != t.id), u.owner ≠ t.owner) :
    TracksWith k (hand.filter (·.id != t.id)) dying (f.agenda.turns.filter (·.id != t.id))
      (f.close t reason) := by
  have reach :=
    (h.front ht).move (.close { t with progress := .ended } reason rfl opened rfl rfl rfl)
  rw [← turns_retire f t .ended] at reach ⊢
  have told : Tracks k _ dying ((f.retire t .ended).tell t (.ended reason)) :=
    ⟨reach, (h.tidy.retire (t := t) (progress := .ended) filter_sublist).same⟩
  have closed : TracksWith k _ dying (f.retire t .ended).agenda.turns
      (((f.retire t .ended).setHolding t false).tell t (.ended reason)) :=
    Calm.still ((Calm.setHolding (Adds.refl _)).emit _) told.with
  have fills (g) (h : TracksWith k _ dying (f.retire t .ended).agenda.turns g) :=
    h.startFilling lone
  keeps

theorem passOver (h : Tracks k (t :: hand) [] f) (lone : ∀ u ∈ hand, u.owner ≠ t.owner)
    (why : f.owes t → t.isWhole ∧ k.stunned t.owner) : Tracks k hand [] (f.passOver t) := by
  have others := (h.tidy.numbered.sublist (sublist_append_left ..)).filter_head
  refine Keeps.ite (fun opened => ?_) fun closed => ?_
  · exact others ▸ (h.close mem_cons_self opened (others.symm ▸ lone)).1
  obtain ⟨x, hx⟩ := h.listed mem_cons_self
  have reach := (h.front mem_cons_self).move (.pass rfl (slot_book hx) rfl
    ((h.reach.sound.progress t mem_cons_self).resolve_left closed) fun owed =>
      why (owes_book (hand := []) (dying := []) t ▸ owed))
  rw [others, ← turns_retire f t .passedOver] at reach
  have tidy :=
    (h.tidy.retire (t := t) (progress := .passedOver) (sublist_cons_self ..)).pay (t := t)
  have paid := book_pay (f := f.retire t .passedOver) (hand := hand) (dying := []) (slot_book hx)
  have passed : Tracks k hand [] (((f.retire t .passedOver).pay t).when
      (f.is t.owner fun x => x.living || x.life = .fellThisRound) (·.tell t .skipped)) := by
    have reported : x.slot.life = .living ∨ x.slot.life = .fellThisRound ↔
        f.is t.owner fun x => x.living || x.life = .fellThisRound := by
      simp [is, hx, Fighter.living, Fighter.slot]
    simp only [reported] at reach
    refine Keeps.ite (fun yes => ⟨?_, tidy.same⟩) fun no => ⟨?_, tidy⟩
    · rw [if_pos yes] at reach
      show k.Reaches ((((f.retire t .passedOver).pay t).book hand []).emit _)
      rw [paid]; exact reach
    · rw [if_neg no] at reach
      rw [paid]; exact reach
  have fills (g) (h : Tracks k hand [] g) := (h.with.startFilling lone).1
  keeps

end Tracks

end Turnwise
