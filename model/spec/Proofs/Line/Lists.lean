import Theorems

/-! # The agenda under a gauge, as a list of turns -/

namespace Turnwise
open List

abbrev Turn.Waits (t : Turn) (id : FighterId) : Prop :=
  t.owner = id ∧ t.kind = .ordinary ∧ t.isOpen = false

namespace Line

variable {a b : FighterId} {l pre post : List Turn} {t u : Turn} {served more : List FighterId}

theorem before_cons {c} : Before a b (c :: served) ↔ c ≠ b ∧ (c = a ∨ Before a b served) := by
  simp only [Before, idxOf_cons, cond_eq_ite, beq_iff_eq]
  split <;> split <;> simp_all

theorem before_append : Before a b (served ++ more) ↔ Before a b served ∨ b ∉ served ∧
    Before a b more := by
  induction served with
  | nil => simp [Before]
  | cons c _ ih =>
    rw [cons_append, before_cons, before_cons, ih, mem_cons, eq_comm (a := b)]
    by_cases c = b <;> by_cases c = a <;> simp_all

/-- A turn of `a`'s is waiting, and none of `b`'s waits ahead of it. -/
def First (a b : FighterId) (l : List Turn) : Prop :=
  Before a b ((l.filter fun t => t.kind = .ordinary && !t.isOpen).map (·.owner))

namespace First

theorem nil : ¬First a b [] := Nat.lt_irrefl 0

theorem cons : First a b (t :: l) ↔ ¬t.Waits b ∧ (t.Waits a ∨ First a b l) := by
  rw [First, filter_cons]
  split
  · rw [map_cons, before_cons]; simp_all [First, Turn.Waits]
  · simp_all +contextual [First]

theorem append : First a b (pre ++ post) ↔ First a b pre ∨ (∀ t ∈ pre, ¬t.Waits b) ∧
    First a b post := by
  rw [First, filter_append, map_append, before_append]
  refine or_congr .rfl (and_congr ?_ .rfl)
  simp only [mem_map, mem_filter, Bool.and_eq_true, decide_eq_true_eq, Bool.not_eq_true']
  exact ⟨fun h t ht waits => h ⟨t, ⟨ht, waits.2⟩, waits.1⟩, fun h ⟨t, ⟨ht, waits⟩, e⟩ =>
    h t ht ⟨e, waits⟩⟩

theorem waits (h : First a b l) : a ≠ b ∧ ∃ t ∈ l, t.Waits a := by
  induction l with
  | nil => exact absurd h nil
  | cons t _ ih =>
    obtain ⟨other, here | later⟩ := cons.1 h
    · exact ⟨fun e => other (e ▸ here), t, mem_cons_self, here⟩
    · exact (ih later).imp_right fun ⟨u, hu, waits⟩ => ⟨u, mem_cons_of_mem _ hu, waits⟩

theorem filter {keep : Turn → Bool} (h : First a b l) (kept : ∀ t ∈ l, t.Waits a → keep t) :
    First a b (l.filter keep) := by
  induction l with
  | nil => exact h
  | cons t _ ih =>
    obtain ⟨here, later⟩ := forall_mem_cons.1 kept
    obtain ⟨other, first⟩ := cons.1 h
    rw [filter_cons]
    split
    · exact cons.2 ⟨other, first.imp_right (ih · later)⟩
    · exact ih (first.resolve_left (mt here ‹_›)) later

theorem remove (h : First a b (pre ++ t :: post)) (other : ¬t.Waits a) : First a b (pre ++ post) :=
  append.2 ((append.1 h).imp_right (And.imp_right fun h => (cons.1 h).2.resolve_left other))

theorem insert (h : First a b (pre ++ post)) (other : ¬t.Waits b) : First a b (pre ++ t :: post) :=
  append.2 ((append.1 h).imp_right (And.imp_right fun h => cons.2 ⟨other, .inr h⟩))

end First

/-- A fighter has one earned turn at most, and it does not wait ahead of a turn that is open. -/
def Fits (t u : Turn) : Prop := t.id ≠ u.id ∧
  (t.owner = u.owner → t.kind = .ordinary → u.kind ≠ .ordinary ∧
    (t.isOpen = false → u.isWhole → u.isOpen = false))

/-- The turns that are `opened` are open, or else have gone. -/
structure Valid (opened : TurnId → Prop) (next : TurnId) (l : List Turn) : Prop where
  fits : l.Pairwise Fits
  each : ∀ t ∈ l, t.id < next ∧ (t.isOpen = false → t.progress = .unopened ∧ ¬opened t.id)
  below : ∀ id, opened id → id < next

namespace Valid

variable {opened : TurnId → Prop} {next : TurnId}

theorem sublist {rest} (h : Valid opened next l) (sub : rest <+ l) : Valid opened next rest :=
  ⟨h.fits.sublist sub, fun t ht => h.each t (sub.subset ht), h.below⟩

theorem around (h : Valid opened next (pre ++ t :: post)) :
    (∀ u ∈ pre, Fits u t) ∧ ∀ u ∈ post, Fits t u :=
  have ⟨_, later, across⟩ := pairwise_append.1 h.fits
  ⟨fun u hu => across u hu t mem_cons_self, (pairwise_cons.1 later).1⟩

theorem either (h : Valid opened next l) (ht : t ∈ l) (hu : u ∈ l) : t = u ∨ Fits t u ∨ Fits u t :=
  Pairwise.forall_of_forall_of_flip (R := fun t u => t = u ∨ Fits t u ∨ Fits u t) (fun _ _ =>
    .inl rfl)
    (h.fits.imp (.inr ∘ .inl)) (h.fits.imp (.inr ∘ .inr)) ht hu

theorem eq (h : Valid opened next l) (ht : t ∈ l) (hu : u ∈ l) (same : t.id = u.id) : t = u :=
  (h.either ht hu).resolve_right (·.elim (·.1 same) (·.1 same.symm))

theorem put (h : Valid opened next (pre ++ post)) (ahead : ∀ u ∈ pre, Fits u t)
    (behind : ∀ u ∈ post, Fits t u)
    (new : t.id < next ∧ (t.isOpen = false → t.progress = .unopened ∧ ¬opened t.id)) :
    Valid opened next (pre ++ t :: post) :=
  have ⟨first, later, across⟩ := pairwise_append.1 h.fits
  ⟨pairwise_append.2 ⟨first, pairwise_cons.2 ⟨behind, later⟩, fun u hu =>
    forall_mem_cons.2 ⟨ahead u hu, across u hu⟩⟩,
    fun u hu => (mem_cons.1 (perm_middle.subset hu)).elim (· ▸ new) (h.each u), h.below⟩

/-- A new turn is granted anywhere, or is earned by one who has none and goes last. -/
theorem owe (h : Valid opened next (pre ++ post)) (id : t.id = next) (new : t.progress = .unopened)
    (earned : t.kind = .ordinary → post = [] ∧ ∀ u ∈ pre, u.owner = t.owner → u.kind ≠ .ordinary) :
    Valid opened (next + 1) (pre ++ t :: post) := by
  have fresh (u) (hu : u ∈ pre ++ post) : u.id ≠ t.id := id ▸ Nat.ne_of_lt (h.each u hu).1
  refine put ⟨h.fits, fun u hu => (h.each u hu).imp_left Nat.lt_succ_of_lt,
    fun n hn => Nat.lt_succ_of_lt (h.below n hn)⟩ (fun u hu => ?_) (fun u hu => ?_)
    ⟨id ▸ Nat.lt_succ_self _, fun _ => ⟨new, fun e => Nat.ne_of_lt (h.below _ e) id⟩⟩
  · exact ⟨fresh u (mem_append_left _ hu), fun owner kind =>
      ⟨fun also => (earned also).2 u hu owner kind, by simp [Turn.isOpen, new]⟩⟩
  · exact ⟨(fresh u (mem_append_right _ hu)).symm, fun _ kind => nomatch (earned kind).1 ▸ hu⟩

theorem opens (h : Valid opened next (pre ++ t :: post))
    (first : t.isOpen = false → t.isWhole → ∀ u ∈ pre, ¬u.Waits t.owner) :
    Valid opened next (pre ++ { t with progress := .active } :: post) := by
  refine (h.sublist (by simp)).put (fun u hu => ?_) (fun u hu => ?_) ⟨(h.each t (by simp)).1, nofun⟩
  · obtain ⟨other, fits⟩ := h.around.1 u hu
    exact ⟨other, fun owner kind => ⟨(fits owner kind).1, fun closed whole =>
      absurd ⟨owner, kind, closed⟩ (first ((fits owner kind).2 closed whole) whole u hu)⟩⟩
  · obtain ⟨other, fits⟩ := h.around.2 u hu
    exact ⟨other, fun owner kind => ⟨(fits owner kind).1, nofun⟩⟩

theorem withOpened {now : TurnId → Prop} (h : Valid opened next l)
    (known : ∀ id, now id → opened id ∨ ∃ t ∈ l, t.id = id ∧ t.isOpen) : Valid now next l := by
  refine ⟨h.fits, fun t ht => ⟨(h.each t ht).1, fun closed =>
    ((h.each t ht).2 closed).imp_right fun no e => ?_⟩, fun id e => ?_⟩
  · obtain ⟨u, hu, same, isOpen⟩ := (known _ e).resolve_left no
    simp [h.eq hu ht same, closed] at isOpen
  · exact (known id e).elim (h.below id) fun ⟨t, ht, same, _⟩ => same ▸ (h.each t ht).1

/-- The head, which is a grant, changes places with its owner's open turn. -/
theorem swap (h : Valid opened next (t :: (pre ++ u :: post))) (granted : t.kind ≠ .ordinary)
    (closed : t.isOpen = false) (isOpen : u.isOpen) :
      Valid opened next (u :: (pre ++ t :: post)) := by
  have head := (h.around (pre := [])).2
  have ⟨ahead, behind⟩ := h.around (pre := t :: pre)
  have rest : Valid opened next (pre ++ t :: post) :=
    (h.sublist (rest := pre ++ post) (.cons _ (by simp))).put
      (fun v hv => ⟨(head v (by simp [hv])).1.symm, fun _ _ => ⟨granted, fun _ _ => closed⟩⟩)
      (fun v hv => ⟨(head v (by simp [hv])).1, fun _ => (absurd · granted)⟩)
        (h.each t mem_cons_self)
  refine rest.put (pre := []) nofun (fun v hv => ?_) (h.each u (by simp))
  obtain hv | hv := (mem_append (s := t :: pre)).1 (perm_middle.subset hv)
  · exact ⟨(ahead v hv).1.symm, fun owner kind =>
      ⟨fun also => ((ahead v hv).2 owner.symm also).1 kind, by simp [isOpen]⟩⟩
  · exact behind v hv

theorem update (h : Valid opened next (pre ++ t :: post)) (edit : Turn → Turn) :
    (pre ++ t :: post).map (fun u => if u.id = t.id then edit u else u) =
      pre ++ edit t :: post := by
  rw [map_append, map_cons, if_pos rfl]
  congr
  · exact (map_congr_left fun u hu => if_neg (h.around.1 u hu).1).trans (map_id _)
  · exact (map_congr_left fun u hu => if_neg (h.around.2 u hu).1.symm).trans (map_id _)

theorem swapped (h : Valid opened next (t :: (pre ++ u :: post))) :
    (t :: (pre ++ u :: post)).map (fun v =>
      if v.id = t.id then u else if v.id = u.id then t else v) =
      u :: (pre ++ t :: post) := by
  rw [map_cons, if_pos rfl, ← (h.sublist (sublist_cons_self ..)).update fun _ => t]
  exact congrArg _ (map_congr_left fun v hv => if_neg ((h.around (pre := [])).2 v hv).1.symm)

end Valid

end Line

end Turnwise
