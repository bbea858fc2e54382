import Proofs.Cards.Ranking

/-! # Drawing, shuffling and discarding lose no card, and only a fresh deck doubles one -/

namespace Turnwise
open List Job

/-- Twins merge in a heap, and nothing else is lost. -/
theorem count_addCards (cards heap : List Card) (c : Card) :
    (cards.foldl addCard heap).count c ≤ heap.count c + cards.count c ∧
      (0 < heap.count c + cards.count c → 0 < (cards.foldl addCard heap).count c) := by
  induction cards generalizing heap with
  | nil => simp
  | cons a rest ih =>
    have filtered (test : Card → Bool) :
        (heap.filter test).count c = if test c then heap.count c else 0 := by
      split
      · exact count_filter ‹_›
      · exact count_eq_zero.2 fun h => absurd (mem_filter.1 h).2 ‹_›
    have := ih (addCard heap a)
    have added : (addCard heap a).count c = if a = c then 1 else heap.count c := by
      simp only [addCard, count_append, count_cons, filtered, decide_eq_true_eq, beq_iff_eq]
      unfold Card at *
      repeat' split
      all_goals omega
    simp only [foldl_cons, count_cons, beq_iff_eq]
    by_cases same : a = c
    · rw [if_pos same] at added ⊢; omega
    · rw [if_neg same] at added ⊢; omega

/--
The pile, the discards and the cards that are `out` hold each card of the deck,
  once at most for each
of `decks` decks and each fresh one that the job has reported. These `parties` are ranked.
-/
structure Dealt (r : Rules) (decks : Nat) (parties : List Party) (out : List Card) (job : Job) :
    Prop where
  rules : job.rules = r
  ranked : job.table.ranking ~ parties
  cards (c : Card) :
    (0 < r.deck.count c → 0 < job.table.pile.count c + job.table.discards.count c + out.count c) ∧
    job.table.pile.count c + job.table.discards.count c + out.count c ≤
      (decks + job.events.count (.shuffled .freshDeck)) * r.deck.count c

def Source.cards : Source → List Card
  | .inHand c => [c]
  | _ => []

theorem Party.cards_eq (p : Party) : p.card.toList = p.source.cards := by
  unfold card; cases p.source <;> rfl

namespace Dealt

variable {r : Rules} {decks : Nat} {s s' : List Party} {out out' : List Card} {job : Job}

local notation "D" => Dealt r decks

theorem perm (h : D s out job) (same : out ~ out') : D s out' job :=
  { h with cards := fun c => same.count_eq c ▸ h.cards c }

theorem report {event} (h : D s out job) : job.After (report event) fun _ => D s out :=
  ⟨h.rules, h.ranked, fun c => (h.cards c).imp_right (Nat.le_trans · (Nat.mul_le_mul_right _
    (Nat.add_le_add_left ((sublist_append_left ..).count_le _) _)))⟩

theorem announce {p} (h : D s out job) : job.After (announce p) fun _ => D s out := by
  refine .rules ?_
  generalize job.rules = r'
  induction p.members.removeAll p.gone generalizing job with
  | nil => exact h
  | cons _ _ ih => exact h.report.bind fun _ _ h => ih h

theorem reranks {work l} (h : D s out job) (ranks : job.Reranks work l) (same : l ~ s') :
    job.After work fun _ => D s' out :=
  ranks.imp fun _ _ ⟨_, _, e, ranked⟩ => e ▸ ⟨h.rules, ranked.trans same, h.cards⟩

theorem discard {cards} (h : D s (cards ++ out) job) :
    job.After (discard cards) fun _ j => D s out j ∧ ∀ c, job.table.isFree c →
      j.table.isFree c := by
  show D s out { job with table := { job.table with discards := _ } } ∧
    ∀ c, _ → Table.isFree { job.table with discards := _ } c
  refine ⟨⟨h.rules, h.ranked, fun c => ?_⟩, fun c => ?_⟩ <;>
    have merged := count_addCards cards job.table.discards c
  · have := h.cards c
    simp only [count_append] at this ⊢
    omega
  · simp only [Table.isFree, Bool.or_eq_true, contains_iff_mem, ← count_pos_iff]
    omega

theorem shuffle {reason} (h : D s out job) : job.After (shuffle reason) fun _ => D s out := by
  refine report (job := { job with table := { job.table with pile := _, discards := [] } })
    ⟨h.rules, h.ranked, fun c => ?_⟩
  have merged := count_addCards job.table.discards job.table.pile c
  have := h.cards c
  simp only [count_nil]
  omega

theorem takeCard {c} (h : D s out job) (free : job.table.isFree c) :
    job.After (takeCard c) fun _ => D s (c :: out) := by
  show D s _ { job with table := if _ then _ else _ }
  simp only [Table.isFree, Bool.or_eq_true, contains_iff_mem, ← count_pos_iff] at free ⊢
  split <;> refine ⟨h.rules, h.ranked, fun a => ?_⟩ <;> have := h.cards a <;>
    simp only [count_erase, count_cons, beq_iff_eq] <;> split <;> subst_vars <;> omega

theorem drawCard (h : D s out job) : job.After drawCard fun card => D s (card.toList ++ out) := by
  have take {job} (h : D s out job) : job.After (do
      let pile := (← look).pile
      let card := pile[← draw pile.length]?
      card.forM Turnwise.takeCard
      return card) fun card => D s (card.toList ++ out) := by
    refine .look (.draw fun i chance => ?_)
    have h : D s out { job with chance } := { h with }
    cases found : job.table.pile[i]? with
    | none => exact h
    | some c => exact h.takeCard (by simp [Table.isFree, mem_of_getElem? found])
  exact .look (.look (.ite (fun _ => h.shuffle.bind fun _ _ => take) fun _ => take h))

theorem fresh (h : D s out job) (empty : job.table.pile = []) :
    D s out { job with
      table := { job.table with pile := job.rules.deck }
      events := job.events ++ [.shuffled .freshDeck] } := by
  refine ⟨h.rules, h.ranked, fun c => ?_⟩
  have := h.cards c
  simp only [empty, count_nil, h.rules, count_append, count_singleton_self, ← Nat.add_assoc,
    Nat.succ_mul] at this ⊢
  omega

theorem deal {edges} (h : D s out job) :
    job.After (deal edges) fun source => D s (source.cards ++ out) := by
  unfold Turnwise.deal
  refine .rules (.look (.look ?_))
  extract_lets rest
  suffices ∀ j, D s out j → j.After (rest ()) fun source => D s (source.cards ++ out) from
    .ite (fun empty => this _ (h.fresh (by simp at empty; exact empty.1))) fun _ => this _ h
  refine fun j h => h.drawCard.bind fun first j h => ?_
  cases first with
  | none => exact h
  | some first =>
    let holds (_ : List Nat) (b : Card × List Card) := D s (b.1 :: b.2 ++ out)
    refine (After.loop holds (start := (first, [])) h fun _ _ b j h => ?_).bind fun b j h =>
      .look (.look ?_)
    · refine h.drawCard.bind fun
        | none, _, h => ⟨_, rfl, h⟩
        | some new, _, h => ⟨_, rfl, h.perm ?_⟩
      exact iteInduction (motive := fun x : Card × Card =>
        new :: b.1 :: b.2 ++ out ~ x.1 :: x.2 :: b.2 ++ out)
        (fun _ => .rfl) fun _ => .swap ..
    refine (After.loop holds (start := b) h fun _ _ b j h => ?_).bind fun b j h => ?_
    · exact .ite (fun _ => h.drawCard.bind fun | none, _, h | some _, _, h => ⟨_, rfl, h⟩)
        fun _ => ⟨_, rfl, h⟩
    exact (h.perm perm_middle.symm).discard.bind fun _ _ h => h.1

end Dealt

end Turnwise
