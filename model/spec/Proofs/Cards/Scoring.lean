import Proofs.Cards.Deck

/-! # Each piece of work at the table accounts for every card -/

namespace Turnwise
open List Job

def hands (parties : List Party) : List Card := parties.flatMap (·.source.cards)

theorem hands_eq (parties : List Party) : parties.filterMap (·.card) = hands parties := by
  induction parties with
  | nil => rfl
  | cons p _ ih => rw [hands, flatMap_cons, ← p.cards_eq, filterMap_cons, ih]; cases p.card <;> rfl

/-- The cards that are out are those in the parties' hands. -/
def Kept (r : Rules) (decks : Nat) (_ : Unit) (job : Job) : Prop :=
  ∃ parties, Dealt r decks parties (hands parties) job

variable {r : Rules} {decks : Nat} {s : List Party} {out : List Card} {job : Job} {p q : Party}

local notation "D" => Dealt r decks
local notation "K" => Kept r decks

theorem Kept.announce {u} (h : K u job) : job.After (announce p) K :=
  let ⟨s, h⟩ := h; h.announce.imp fun _ _ => (⟨s, ·⟩)

theorem Party.others_fresh (fresh : ∀ q ∈ s, q.id ≠ p.id) : p.others s = s :=
  filter_eq_self.2 fun q hq => bne_iff_ne.2 (fresh q hq)

namespace Dealt

theorem rank (h : D s out job) :
    job.After (rank q) fun _ => D ({ q with moved := none } :: q.others s) out :=
  h.reranks .rank (.cons _ (h.ranked.filter _))

theorem ranks (h : D s (q.source.cards ++ hands (q.others s)) job) :
    job.After (Turnwise.rank q) K :=
  h.rank.imp fun _ _ h => ⟨_, h⟩

theorem rerank (h : D s (q.source.cards ++ hands (q.others s)) job) : job.After (rerank q) K :=
  h.ranks.bind fun _ _ => Kept.announce

theorem rankBeside {side other} (h : D s (q.source.cards ++ hands (q.others s)) job) :
    job.After (rankBeside q side other) K :=
  (h.reranks .rankBeside (.cons _ (h.ranked.filter _))).imp fun _ _ h => ⟨_, h⟩

theorem scoreAnew {id} (h : D s out job) (cards : r.scoring = .cards) :
    job.After (p.scoreAnew id) fun q j => q.id = p.id ∧ D s (q.source.cards ++ out) j :=
  .rules (.ite (fun _ => h.deal.bind fun _ _ h => ⟨rfl, h⟩) (absurd (h.rules ▸ cards)))

theorem takeRoll {id} {roll : Roll} (h : D s out job) (cards : r.scoring = .cards)
    (free : ∀ c, roll = .card c → job.table.isFree c) :
    job.After (p.takeRoll id roll) fun q j => q.id = p.id ∧ D s (q.source.cards ++ out) j :=
  match roll with
  | .random => h.scoreAnew cards
  | .number _ => ⟨rfl, h⟩
  | .card c => (h.takeCard (free c rfl)).bind fun _ _ h => ⟨rfl, h⟩

theorem scoreFor {n : Newcomer} (h : D s (hands (p.others s)) job) (cards : r.scoring = .cards)
    (empty : p.source = .noCard) (free : ∀ c, n.roll = .card c → job.table.isFree c) :
    job.After (p.scoreFor n) K := by
  refine .rules (After.bind (mid := fun _ j => j = job) rfl fun _ j e => ?_)
  subst e
  refine .ite (fun _ => ?_) fun _ => ?_
  · refine ranks (s := s) ?_
    rw [show (p.assign ..).source.cards = [] by
      unfold Party.assign; cases n.assignment.score <;> simp [empty, Source.cards]]
    exact h
  · exact (h.takeRoll cards free).bind fun q _ ⟨same, h⟩ =>
      ranks (s := s) (by rwa [Party.others, same])

theorem map {edit : Party → Party} (h : D s (hands s) job) (same :
    ∀ p, (edit p).source = p.source) :
    K () { job with table := { job.table with ranking := job.table.ranking.map edit } } :=
  ⟨s.map edit, h.rules, h.ranked.map _, by simpa only [hands, flatMap_map, same] using h.cards⟩

end Dealt

/-- Before a piece of work, every card is accounted for, and the parties have distinct numbers. -/
structure Job.Whole (r : Rules) (decks : Nat) (job : Job) : Prop where
  dealt : Dealt r decks job.table.ranking (hands job.table.ranking) job
  cards : r.scoring = .cards
  distinct : (job.table.ranking.map (·.id)).Nodup

namespace Job.Whole

local notation "W" => Whole r decks

theorem split (h : W job) (hp : p ∈ job.table.ranking) :
    D job.table.ranking (p.source.cards ++ hands (p.others job.table.ranking)) job :=
  h.dealt.perm ((p.perm_others h.distinct hp).flatMap_right _)

theorem discard (h : W job) (hp : p ∈ job.table.ranking) :
    job.After (discard p.card.toList) fun _ j =>
      D job.table.ranking (hands (p.others job.table.ranking)) j ∧
        ∀ c, job.table.isFree c → j.table.isFree c :=
  p.cards_eq ▸ (h.split hp).discard

theorem reranks {work} (h : W job) (hp : p ∈ job.table.ranking)
    (ranks : job.Reranks work (q :: p.others job.table.ranking)) (same : q.source = p.source) :
    job.After work fun _ => D (q :: p.others job.table.ranking)
      (hands (q :: p.others job.table.ranking)) := by
  have := (h.split hp).reranks ranks .rfl
  rwa [← same] at this

theorem amend (h : W job) (hp : p ∈ job.table.ranking) (id : q.id = p.id) (same :
    q.source = p.source) :
    job.After (amend q) K := (h.reranks hp (.amend h.distinct hp id) same).imp fun _ _ h => ⟨_, h⟩

theorem adjust (h : W job) (hp : p ∈ job.table.ranking) (id : q.id = p.id) (same :
    q.source = p.source) :
    job.After (adjust p q) K :=
  let ⟨_, ranks⟩ := Reranks.adjust h.distinct hp id
  (h.reranks hp ranks same).imp fun _ _ h => ⟨_, h⟩

theorem dismiss {id} (h : W job) : job.After (dismiss id) K := by
  refine .look ?_
  split
  · rename_i p found
    have hp := mem_of_find?_eq_some found
    exact .ite (fun _ => (h.discard hp).bind fun _ _ ⟨h, _⟩ =>
      ⟨p.others job.table.ranking, h.rules, h.ranked.filter _, h.cards⟩) fun _ => h.amend hp rfl rfl
  · exact ⟨_, h.dealt⟩

theorem found {n : Newcomer} (h : W job) (fresh : ∀ q ∈ job.table.ranking, q.id < job.table.parties)
    (free : ∀ c, n.roll = .card c → job.table.isFree c) : job.After (found n) K := by
  refine .look (Dealt.scoreFor (s := job.table.ranking)
    (job := { job with table := { job.table with parties := _ } }) ?_ h.cards rfl free)
  rw [Party.others_fresh fun q hq => by exact Nat.ne_of_lt (fresh q hq)]
  exact { h.dealt with }

theorem enlist {n : Newcomer} (h : W job) (hp : p ∈ job.table.ranking)
    (free : p.source = .noCard → ∀ c, n.roll = .card c → job.table.isFree c) :
    job.After (enlist p n) K := by
  unfold Turnwise.enlist
  extract_lets joined
  refine .get (.ite (fun first => ?_) fun _ => h.amend (q := joined) hp rfl rfl)
  have empty : p.source = .noCard := of_decide_eq_true (Bool.and_eq_true_iff.1 first).1
  have split := h.split hp
  rw [empty] at split
  exact Dealt.scoreFor (p := joined) (s := job.table.ranking) split h.cards empty (free empty)

theorem assignScore {a : Assignment} (h : W job) (hp : p ∈ job.table.ranking) :
    job.After (assignScore p a) K := by
  obtain ⟨_ | score, _, _⟩ := a <;> refine .rules (.ite (fun e => ?_) fun e => ?_)
  · refine .bind (h.adjust hp ?_ ?_) fun _ _ => Kept.announce <;> rfl
  · exact absurd rfl e
  · cases e
  · exact (h.discard hp).bind fun _ _ h =>
      .get (Dealt.rerank (s := job.table.ranking) (by exact h.1))

theorem rollAgain {id} {roll : Roll} (h : W job) (hp : p ∈ job.table.ranking)
    (free : ∀ c, roll = .card c → p.card = some c ∨ job.table.isFree c) :
    job.After (rollAgain p id roll) K := by
  refine .rules (.get (.ite (fun _ => Dealt.rerank (s := job.table.ranking)
    (by have split := h.split hp; exact split)) fun other => ?_))
  refine (h.discard hp).bind fun _ _ ⟨dealt, still⟩ => (dealt.takeRoll h.cards fun c e =>
    still c ((free c e).resolve_left fun own => other (by simp [e, own, Roll.card?]))).bind
    fun q _ ⟨same, h⟩ => Dealt.rerank (s := job.table.ranking) ?_
  rwa [Party.others, ← same] at h

theorem swapCards {holder : Party} (h : W job) (hp : p ∈ job.table.ranking)
    (holds : holder ∈ job.table.ranking) (other : holder ≠ p) :
      job.After (swapCards p holder) K := by
  have among : holder ∈ p.others job.table.ranking :=
    (mem_cons.1 ((p.perm_others h.distinct hp).subset holds)).resolve_left other
  have apart : p.id != holder.id := bne_iff_ne.2 (bne_iff_ne.1 (mem_filter.1 among).2).symm
  have rest := (holder.perm_others ((filter_sublist.map _).nodup h.distinct) among).flatMap_right
    (·.source.cards)
  refine ((h.split hp).perm (rest.append_left _)).rank.bind fun _ j h => ?_
  let taker := { p with source := holder.source, stands := false, moved := none }
  have last (source : Source) (j : Job) (h : D (taker :: p.others job.table.ranking)
      (source.cards ++ hands (holder :: holder.others (p.others job.table.ranking))) j) :
      j.After (announce { p with source := holder.source, stands := false } >>= fun _ =>
        rerank { holder with source }) K :=
    h.announce.bind fun _ _ h => Dealt.rerank (s := taker :: p.others job.table.ranking) (by
      rw [show Party.others _ (taker :: _) = _ from filter_cons_of_pos (by exact apart)]; exact h)
  refine .ite (fun _ => last _ _ h) fun none => ?_
  rw [← p.cards_eq, Option.not_isSome_iff_eq_none.1 none] at h
  exact h.deal.bind last

theorem moveBeside {side other} (h : W job) (hp : p ∈ job.table.ranking) :
    job.After (moveBeside p side other) K := by
  refine .rules (.get ((h.discard hp).bind fun _ _ h =>
    (Dealt.rankBeside (s := job.table.ranking) ?_).bind fun _ _ => Kept.announce))
  cases other.score job.rules <;> exact h.1

theorem secede {id} (h : W job) (hp : p ∈ job.table.ranking)
    (fresh : ∀ q ∈ job.table.ranking, q.id < job.table.parties) : job.After (secede p id) K := by
  have counted : W { job with table := { job.table with parties := job.table.parties + 1 } } :=
    ⟨{ h.dealt with }, h.cards, h.distinct⟩
  refine .look (.change
    ((counted.reranks (q := p.without id) hp (.amend h.distinct hp rfl) rfl).bind fun _ _ h => ?_))
  refine Dealt.rankBeside (s := p.without id :: p.others job.table.ranking) ?_
  rw [Party.others_fresh (s := _ :: _) (forall_mem_cons.2 ⟨by exact Nat.ne_of_lt (fresh p hp),
    fun q hq => by exact Nat.ne_of_lt (fresh q (mem_filter.1 hq).1)⟩)]
  rw [show ((p.card.map Source.beside).getD p.source).cards = [] by
    unfold Party.card; cases p.source <;> rfl]
  exact h

/-- The parties that are due give up their cards together, and are dealt to one by one. -/
theorem scoreRound {player} (h : W job) : job.After (scoreRound player) K := by
  let Left (due : List Party) (_ : PUnit) (j : Job) :=
    ∃ s, D s (hands s) j ∧ (due.map (·.id) ++ s.map (·.id)).Nodup
  have back {p q : Party} {due s j} (same : q.id = p.id) (h : D s (q.source.cards ++ hands s) j)
      (distinct : ((p :: due).map (·.id) ++ s.map (·.id)).Nodup) :
      j.After (rank q) fun _ => Left due ⟨⟩ := h.rank.imp fun _ _ h => by
    rw [Party.others_fresh fun u hu e => (nodup_cons.1 distinct).1
      (mem_append_right _ (mem_map.2 ⟨u, hu, e.trans same⟩))] at h
    exact ⟨_, h, perm_middle.symm.nodup (same ▸ distinct : (q.id :: _).Nodup)⟩
  have told {q due} {j : Job} (h : j.After (rank q) fun _ => Left due ⟨⟩) :
      j.After (rerank q) fun _ => Left due ⟨⟩ :=
    h.bind fun _ _ ⟨s, h, distinct⟩ => h.announce.imp fun _ _ h => ⟨s, h, distinct⟩
  refine .rules (.look ?_)
  generalize (fun p : Party => _ && (_ || _)) = isDue
  rw [partition_eq_filter_filter, Function.comp_def]
  have all := filter_append_perm isDue job.table.ranking
  generalize job.table.ranking.filter isDue = due at all
  generalize job.table.ranking.filter _ = kept at all
  let spent (p : Party) := { p with stands := false }
  have distinct : (due.map (·.id) ++ (kept.map spent).map (·.id)).Nodup := by
    simpa only [map_map, Function.comp_def, map_append] using (all.map _).symm.nodup h.distinct
  have taken : D (kept.map spent)
      (due.filterMap (·.card) ++ hands (kept.map spent))
      { job with table := { job.table with ranking := kept.map spent } } := by
    refine ⟨h.dealt.rules, .rfl, (h.dealt.perm ?_).cards⟩
    simpa only [hands_eq, hands, flatMap_map, flatMap_append] using
      (all.flatMap_right (·.source.cards)).symm
  refine .change (taken.discard.bind fun _ j discarded => .look ?_)
  have dealt := discarded.1
  extract_lets rest
  suffices ∀ j, D _ (hands (kept.map spent)) j → j.After (rest ()) K from
    .ite (fun _ => dealt.shuffle.bind fun _ => this) fun _ => this _ dealt
  refine fun j dealt => After.bind (mid := fun _ => Left due ⟨⟩) ⟨_, { dealt with }, distinct⟩
    fun _ _ first => (After.loop Left first fun p due _ j ⟨s, dealt, distinct⟩ => ?_).bind
      fun _ _ ⟨s, h, _⟩ => ⟨s, h⟩
  split
  · exact (dealt.scoreAnew h.cards).bind fun _ _ ⟨same, h⟩ =>
      (told (back same h distinct)).bind fun _ _ h => ⟨_, rfl, h⟩
  · exact .ite (fun empty => (back rfl (by rwa [empty]) distinct).bind fun _ _ h => ⟨_, rfl, h⟩)
      fun _ => (told (back (p := p) (q := { p with source := .noCard }) rfl dealt distinct)).bind
        fun _ _ h => ⟨_, rfl, h⟩

end Job.Whole

end Turnwise
