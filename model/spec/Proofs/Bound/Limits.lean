import Proofs.Bound.Tally

/-!
# Each move keeps within the limits on turns

A slot hosts one fighter's turns in a round, since only one who has had none can give way (4.4).
-/

namespace Turnwise
open List Book

/-- The most turns of each kind that one fighter has in a round. -/
structure Quota where
  granted : Nat
  ordinary : Nat

/-- The quota is enough for what a command asks, or else for all that the settings allow. -/
structure Quota.Covers (q : Quota) (rules : Rules) (c : Command) : Prop where
  gauge : rules.schedule = .gauge → rules.maxTurns ≤ q.ordinary
  grant {id placement quiet} : c = .grant id placement quiet → rules.maxTurns ≤ q.granted
  turns {id n step now} : c = .turns id n step now → n ≤ rules.maxTurns → n ≤ q.ordinary
  join {n} : c = .join n → n.turns ≤ rules.maxTurns → n.turns ≤ q.ordinary

/-- What a slot allows of the turns that have opened, and of the ordinary ones. -/
def Quota.Allows (q : Quota) (gauge givingWay : Prop) (opened ordinary : Nat) : Option Slot → Prop
  | none => opened = 0 ∧ ordinary ≤ q.ordinary
  | some x => (x.life = .fellEarlier ∨ givingWay → opened = 0) ∧ ordinary ≤ q.ordinary ∧
    (¬gauge → ordinary ≤ x.laid) ∧ x.turns ≤ q.ordinary ∧ x.laid ≤ q.ordinary

/-- The book is within a quota, and `before` turns had started before the command in hand. -/
structure Limited (q : Quota) (joining : Prop) (before : Nat) (b : Book) : Prop where
  room : b.ids.length ≤ b.rules.capacity
  listed : ∀ id, b.slot id ≠ none → id ∈ b.ids
  granted : ∀ id, b.granted id ≤ q.granted
  slots : ∀ id, q.Allows b.gauge (joining ∧ id ∈ b.dying) (b.opened (· = id)) (b.ordinary id)
    (b.slot id)
  unbegun : b.round = 0 → ¬b.running ∧ b.turns = [] ∧ b.past = []
  early : b.stage = .before → b.round = 0
  starts : before + b.log.countP (·.isStart) ≤
    (b.round - 1) * (b.rules.capacity * (q.granted + q.ordinary)) + b.opened fun _ => true

variable {q : Quota} {joining : Prop} {before : Nat} {b next : Book} {c : Command}

theorem Quota.Allows.mono {gauge way way' opened ordinary fewer slot}
    (h : q.Allows gauge way opened ordinary slot) (le : fewer ≤ ordinary) (less : way' → way) :
    q.Allows gauge way' opened fewer slot := by
  cases slot <;> simp only [Allows] at h ⊢ <;> grind

namespace Limited

theorem total (h : Limited q joining before b) :
    before + b.log.countP (·.isStart) ≤
      b.round * (b.rules.capacity * (q.granted + q.ordinary)) := by
  have all := opened_le (b := b) (each := q.granted + q.ordinary) b.ids
    (fun id => Nat.le_trans opened_own_le (Nat.add_le_add (h.granted id) (by
      have := h.slots id
      cases e : b.slot id <;> rw [e] at this
      · exact this.2
      · exact this.2.1)))
    fun id absent => (Classical.not_not.1 (mt (h.listed id) absent) ▸ h.slots id).1
  have all := Nat.le_trans all (Nat.mul_le_mul_right _ h.room)
  have starts := h.starts
  cases round : b.round with
  | zero => simpa [round, opened, h.unbegun round] using starts
  | succ n => rw [round, Nat.add_sub_cancel] at starts; rw [Nat.succ_mul]; omega

theorem spends {turns past} (h : Limited q joining before b) (s : Spends b { b with turns, past }) :
    Limited q joining before { b with turns, past } :=
  ⟨h.room, h.listed, fun id => s.granted id ▸ h.granted id,
    fun id => s.opened _ ▸ (h.slots id).mono (s.ordinary id) (fun h => h),
    fun zero => let ⟨idle, turns, past⟩ := h.unbegun zero
      ⟨idle, (s.empty turns).1, (s.empty turns).2.trans past⟩,
    h.early, s.opened _ ▸ h.starts⟩

theorem emit {kind} (h : Limited q joining before b)
    (other : Event.isStart ⟨b.round, kind⟩ = false) :
    Limited q joining before (b.emit kind) :=
  { h with starts := by rw [countP_cons_of_neg (by simp [other])]; exact h.starts }

/-- A slot changes, but no turn does. -/
theorem set {id x y} (h : Limited q joining before b) (hx : b.slot id = some x)
    (life : y.life = .fellEarlier → x.life = .fellEarlier) (laid : y.laid = x.laid)
    (turns : x.turns ≤ q.ordinary → y.turns ≤ q.ordinary) :
    Limited q joining before (b.set id (some y)) := by
  refine { h with listed := fun i => ?_, slots := fun i => ?_ } <;> dsimp only <;> split
  · exact fun _ => h.listed i (by simp [*])
  · exact h.listed i
  · have old := h.slots i
    subst i
    rw [hx] at old
    exact ⟨fun gone => old.1 (gone.imp_left life), old.2.1, laid ▸ old.2.2.1, turns old.2.2.2.1,
      laid ▸ old.2.2.2.2⟩
  · exact h.slots i

/-- Some ordinary turns are made, and the slots change to allow them. -/
theorem add {new : List Turn} {ids slot} (h : Limited q joining before b)
    (fresh : ∀ t ∈ new, t.IsNew) (begun : ¬b.running → new = [])
    (room : ids.length ≤ b.rules.capacity) (listed : ∀ id, slot id ≠ none → id ∈ ids)
    (slots : ∀ id, q.Allows b.gauge (joining ∧ id ∈ b.dying) (b.opened (· = id))
      (new.countP (·.owner = id) + b.ordinary id) (slot id)) :
    Limited q joining before { b with turns := new ++ b.turns, ids, slot } := by
  obtain ⟨opened, granted, ordinary⟩ := count_new (b := b) fresh
  refine ⟨room, listed, fun id => Nat.le_trans (Nat.le_of_eq (granted id)) (h.granted id),
    fun id => ?_, fun zero => ?_, h.early, ?_⟩
  · have allows := (slots id).mono (ordinary id) fun h => h
    rwa [← opened] at allows
  · obtain ⟨idle, turns, past⟩ := h.unbegun zero
    exact ⟨idle, append_eq_nil_iff.2 ⟨begun idle, turns⟩, past⟩
  · have starts := h.starts
    rwa [← opened] at starts

theorem opening (h : Limited q joining before b) (sound : b.Sound) (covers : q.Covers b.rules c)
    (opening : Opening b c next) : Limited q joining before next := by
  cases opening with
  | plain => exact h
  | @grant id _ _ t stage _ owner kind unopened _ few =>
    have closed : t.hasOpened = false := by simp [Turn.hasOpened, Turn.isOpen, unopened]
    refine emit (b := { b with turns := t :: b.turns }) ⟨h.room, h.listed, fun i => ?_, fun i => ?_,
      fun zero => absurd (.inl stage) (h.unbegun zero).1, h.early, ?_⟩ rfl
    · by_cases same : id = i
      · have := covers.grant rfl
        subst same
        simp only [Book.granted, cons_append, countP_cons]
        split <;> omega
      · simpa [Book.granted, owner, same] using h.granted i
    · simpa [opened, ordinary, closed, kind] using h.slots i
    · simpa [opened, closed] using h.starts
  | turns _ hx _ few => exact h.set hx id rfl fun _ => covers.turns rfl few
  | regauge _ _ _ hx => exact (h.spends (.dropOf sound)).set hx id rfl id
  | @turnsNow id n _ x new rounds hx _ few stage seats =>
    have h := h.spends (.dropOf (id := id) (test := fun t => t.kind = .ordinary && n ≤ t.nth) sound)
    refine h.add (seats.1 · · |>.1) (absurd (.inl stage)) h.room (fun i => ?_) fun i => ?_
    · have := h.listed i; dsimp only at this ⊢; grind
    · have old := h.slots i
      have count := seats.count i
      have := covers.turns rfl few
      dsimp only at old ⊢
      split <;> rename_i same
      · rw [same, hx] at old
        rw [if_pos same] at count
        subst same
        have := old.2.2.1 rounds
        exact ⟨old.1, by grind [Quota.Allows]⟩
      · rw [if_neg same] at count
        exact old.mono (by omega) fun h => h

theorem start {t : Turn} {rest} (h : Limited q joining before b) (e : b.turns = t :: rest)
    (dying : b.dying = []) (unopened : t.progress = .unopened) (lives : b.lives t.owner) :
    Limited q joining before ({ b with turns := { t with progress := .active } :: rest }.emit
      (.turn t.owner t.kind .started)) := by
  have closed : t.hasOpened = false := by simp [Turn.hasOpened, Turn.isOpen, unopened]
  have active : Turn.hasOpened { t with progress := .active } = true := rfl
  refine ⟨h.room, h.listed, fun i => ?_, fun i => ?_, fun zero => ?_, h.early, ?_⟩
  · simpa [Book.granted, e, countP_cons] using h.granted i
  · have old := h.slots i
    by_cases same : t.owner = i
    · obtain ⟨x, hx, living⟩ := lives_iff.1 (same ▸ lives)
      dsimp only
      rw [hx] at old ⊢
      exact ⟨by simp [living, dying], by simpa [ordinary, e, countP_cons] using old.2⟩
    · simpa [opened, ordinary, e, same] using old
  · simpa [e] using (h.unbegun zero).2.1
  · have old := h.starts
    simp [opened, e, closed, active, Event.isStart] at old ⊢
    omega

theorem startRound {new : List Turn} (h : Limited q joining before b) (sound : b.Sound)
    (stage : b.stage = .before ∨ b.stage = .betweenRounds) (fresh : ∀ t ∈ new, t.IsNew)
    (laid : ∀ id, new.countP (·.owner = id) ≤ if b.gauge then 0 else b.nextRound.places id)
    (dying : b.dying = []) :
    Limited q joining before { b.nextRound with turns := new ++ b.turns } := by
  have none (id) (dead : b.lives id = false) : b.nextRound.opened (· = id) = 0 :=
    countP_eq_zero.2 fun t ht => by
      have ht : t ∈ b.turns := by simpa [nextRound] using ht
      have := sound.progress t ht
      have := sound.living t ht
      grind [Turn.hasOpened, Turn.isOpen]
  have fewer (id) : b.nextRound.ordinary id ≤ b.ordinary id := by simp [ordinary, nextRound]
  have slots (id) : q.Allows b.gauge (joining ∧ id ∈ b.dying) (b.nextRound.opened (· = id))
      ((if b.gauge then 0 else b.nextRound.places id) + b.nextRound.ordinary id)
      (b.nextRound.slot id) := by
    have empty (rounds : ¬b.gauge) : b.nextRound.ordinary id = 0 := by
      simp [ordinary, nextRound, sound.idle (stage.imp_right (⟨·, rounds⟩))]
    have old := h.slots id
    have fewer := fewer id
    have some := fun x hx => (sound.slots id x hx).1
    have none := none id
    generalize b.nextRound.opened _ = opened at none
    generalize b.nextRound.ordinary id = left at empty fewer
    simp only [places, nextRound]
    cases e : b.slot id with
    | none =>
      rw [e] at old
      have := none (by simp [Book.lives, e])
      simp only [Quota.Allows, Option.filter] at old ⊢
      grind
    | some x =>
      rw [e] at old
      have some := some x e
      simp only [Book.lives, e, Option.any_some, decide_eq_false_iff_not] at none
      by_cases gone : x.life = .left <;>
        simp [Quota.Allows, Option.filter, gone, Slot.turnOver] at old ⊢ <;> grind
  have room := Nat.le_trans (length_filter_le (fun id => (b.slot id).all (·.life ≠ .left)) _) h.room
  have listed (id) (there : b.nextRound.slot id ≠ Option.none) : id ∈ b.nextRound.ids := by
    have := h.listed id
    cases e : b.slot id <;> simp_all [nextRound, Option.filter]
  refine add (b := b.nextRound) ⟨room, listed, fun id => Nat.le_trans ?_ (h.granted id),
    fun id => (slots id).mono (Nat.le_add_left ..) fun h => h, nofun, nofun, ?_⟩ fresh
    (absurd (.inl rfl)) room listed fun id =>
      (slots id).mono (Nat.add_le_add_right (laid id) _) fun h => h
  · simp [Book.granted, nextRound]
  · exact Nat.le_trans h.total (Nat.le_add_right ..)

end Limited

end Turnwise
