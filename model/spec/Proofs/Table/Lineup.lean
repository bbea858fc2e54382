import Proofs.Table.Hoare

/-! # What scoring does to the parties and their members, in whatever order they are ranked -/

namespace Turnwise
open List

/-- Parties, by number and members alone. -/
abbrev Lineup := List (PartyId × List FighterId)

def Party.entry (p : Party) : PartyId × List FighterId := (p.id, p.members)

/-- The table has just these parties, no two with one number, and has made `made` in all. -/
structure Lists (made : Nat) (lineup : Lineup) (t : Table) : Prop where
  parties : t.ranking.map (·.entry) ~ lineup
  distinct : (lineup.map (·.1)).Nodup
  made : t.parties = made

variable {n : Nat} {s s' : Lineup} {p : Party} {t : Table} {members : List FighterId}

theorem Lists.perm (h : Lists n s t) (same : s ~ s') : Lists n s' t :=
  ⟨h.parties.trans same, (same.map _).nodup h.distinct, h.made⟩

/-- The work keeps the parties and their members. -/
abbrev Rescores {α} (n : Nat) (s : Lineup) (work : AtTable α)
    (result : α → Prop := fun _ => True) : Prop :=
  Does (Lists n s) work (Lists n s) result

/-- The work ranks `p`, whether or not a party with its number was ranked before. -/
abbrev Ranks (n : Nat) (s : Lineup) (p : Party) (work : AtTable Unit) : Prop :=
  Does (Lists n s) work (Lists n (p.entry :: s.filter (·.1 != p.id)))

theorem Lineup.filter_eq {id} (fresh : id ∉ s.map (·.1)) : s.filter (·.1 != id) = s :=
  filter_eq_self.2 fun _ hx => bne_iff_ne.2 fun e => fresh (e ▸ mem_map_of_mem hx)

theorem Lineup.perm_filter {id} (distinct : (s.map (·.1)).Nodup) (listed : (id, members) ∈ s) :
    s ~ (id, members) :: s.filter (·.1 != id) := by
  have split := perm_cons_erase listed
  refine split.trans (.cons _ ((split.filter _).trans ?_).symm)
  rw [filter_cons_of_neg (by simp),
    Lineup.filter_eq (nodup_cons.1 ((split.map _).nodup distinct)).1]

theorem Ranks.rescores {work} (h : Ranks n s p work) (listed : p.entry ∈ s) : Rescores n s work :=
  ⟨fun job before => ⟨(h.run job before).1.perm
    (Lineup.perm_filter before.distinct listed).symm, trivial⟩⟩

theorem Lists.unrank : Does (Lists n s) (unrank p) (Lists n (s.filter (·.1 != p.id))) :=
  .change fun _ h => ⟨.trans (.of_eq (by rw [filter_map]; rfl)) (h.parties.filter _),
    (filter_sublist.map _).nodup h.distinct, h.made⟩

namespace Ranks

theorem rankAt {index} {q : Party} (same : q.entry = p.entry) :
    Does (Lists n (s.filter (·.1 != p.id))) (rankAt index q)
      (Lists n (p.entry :: s.filter (·.1 != p.id))) := .change fun t h => by
  refine ⟨(perm_middle.map _).trans ?_, nodup_cons.2 ⟨by simp [Party.entry], h.distinct⟩, h.made⟩
  rw [take_append_drop, map_cons, same]
  exact h.parties.cons _

theorem rank : Ranks n s p (rank p) :=
  Lists.unrank.andThen fun _ _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ =>
    .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .ite (.bind .draw fun _ => rankAt rfl) (rankAt rfl)

theorem rankBeside {side other} : Ranks n s p (rankBeside p side other) :=
  Lists.unrank.andThen fun _ _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => rankAt rfl

theorem rerank : Ranks n s p (rerank p) := rank.andThen fun _ _ => .announce

theorem amend (listed : (p.id, members) ∈ s) : Ranks n s p (amend p) := .change fun t h => by
  have split := h.parties.trans (Lineup.perm_filter h.distinct listed)
  refine ⟨?_, nodup_cons.2 ⟨by simp [Party.entry], (filter_sublist.map _).nodup h.distinct⟩, h.made⟩
  have mapped := split.map fun x => if x.1 = p.id then p.entry else x
  rw [map_cons, if_pos rfl, map_congr_left 
    (f := fun x => if x.1 = p.id then p.entry else x) (g := id) fun x hx =>
    if_neg (bne_iff_ne.1 (mem_filter.1 hx).2), map_id] at mapped
  simp only [map_map, Function.comp_def, apply_ite Party.entry] at mapped ⊢
  exact mapped

end Ranks

namespace Rescores

/-- A change to the cards alone. -/
theorem cards {edit : Table → Table}
    (same : ∀ t, (edit t).ranking = t.ranking ∧ (edit t).parties = t.parties) :
    Rescores n s (change edit) :=
  .change fun t h => ⟨(same t).1 ▸ h.parties, h.distinct, (same t).2.trans h.made⟩

theorem discard {heap} : Rescores n s (discard heap) := cards fun _ => ⟨rfl, rfl⟩

theorem shuffle {reason} : Rescores n s (shuffle reason) :=
  ⟨fun _ h => ⟨{ h with }, trivial⟩⟩

theorem takeCard {c} : Rescores n s (takeCard c) :=
  cards fun _ => by dsimp only; split <;> exact ⟨rfl, rfl⟩

theorem drawCard : Rescores n s drawCard := by
  have take {card : Option Card} : Rescores n s (card.forM Turnwise.takeCard) := by
    cases card; exact .pure trivial; exact takeCard
  does Turnwise.drawCard [Does.draw, take, shuffle]

theorem deal {edges} : Rescores n s (deal edges) := by
  have fresh {pile} : Rescores n s (change ({ · with pile })) := cards fun _ => ⟨rfl, rfl⟩
  does Turnwise.deal [drawCard, discard, fresh]

theorem rollFrom {low} : Rescores n s (rollFrom low) := by does Turnwise.rollFrom [Does.draw]
theorem rollDice {edges} : Rescores n s (rollDice edges) := by does Turnwise.rollDice [rollFrom]

theorem scoreAnew {id} : Rescores n s (p.scoreAnew id) (·.entry = p.entry) := by
  does Party.scoreAnew [deal, rollDice]

theorem takeRoll {id roll} : Rescores n s (p.takeRoll id roll) (·.entry = p.entry) := by
  does Party.takeRoll [scoreAnew, takeCard]

theorem amend (listed : p.entry ∈ s) : Rescores n s (amend p) :=
  (Ranks.amend listed).rescores listed

theorem rank (listed : p.entry ∈ s) : Rescores n s (rank p) := Ranks.rank.rescores listed
theorem rerank (listed : p.entry ∈ s) : Rescores n s (rerank p) := Ranks.rerank.rescores listed

theorem adjust {old} (listed : p.entry ∈ s) : Rescores n s (adjust old p) := by
  does Turnwise.adjust [amend, rank]

theorem assignScore {a} (listed : p.entry ∈ s) : Rescores n s (assignScore p a) := by
  does Turnwise.assignScore [adjust, Does.announce, discard, rerank]

theorem rollAgain {id roll} (listed : p.entry ∈ s) : Rescores n s (rollAgain p id roll) :=
  .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ =>
    .ite (rerank listed) <| .bind discard fun _ =>
      Does.andThen takeRoll fun q same => rerank (show q.entry ∈ s from same ▸ listed)

theorem swapCards {holder : Party} (listed : p.entry ∈ s) (other : holder.entry ∈ s) :
    Rescores n s (swapCards p holder) := by
  does Turnwise.swapCards [rank, deal, Does.announce, rerank]

theorem moveBeside {side other} (listed : p.entry ∈ s) :
    Rescores n s (moveBeside p side other) := by
  have beside {q : Party} : q.entry ∈ s → Rescores n s (rankBeside q side other) :=
    Ranks.rankBeside.rescores
  does Turnwise.moveBeside [discard, beside, Does.announce]

theorem note {edit : Party → Party} (same : ∀ p, (edit p).entry = p.entry) :
    Rescores n s (change fun t => { t with ranking := t.ranking.map edit }) :=
  .change fun _ h =>
    ⟨by simpa only [map_map, Function.comp_def, same] using h.parties, h.distinct, h.made⟩

/-- The parties that are due come off the table, and go back on one by one. -/
theorem scoreRound {player} : Rescores n s (scoreRound player) := by
  let Left (due : List Party) (t : Table) :=
    ∃ kept, Lists n kept t ∧ due.map (·.entry) ++ kept ~ s ∧ (s.map (·.1)).Nodup
  have lift {α due} {work : AtTable α} {result} (h : ∀ {s}, Rescores n s work result) :
      Does (Left due) work (Left due) result :=
    ⟨fun job ⟨kept, lists, rest⟩ => (h.run job lists).imp_left (⟨kept, ·, rest⟩)⟩
  have back {p q : Party} {due work} (h : ∀ {s}, Ranks n s q work) (same : q.entry = p.entry) :
      Does (Left (p :: due)) (do work; pure (ForInStep.yield PUnit.unit)) (Left due)
        (· = .yield ⟨⟩) := by
    refine .andThen (Q := fun _ => True) ⟨fun job ⟨kept, lists, all, distinct⟩ => ?_⟩
      fun _ _ => .pure rfl
    have fresh := (nodup_cons.1 ((all.map _).symm.nodup distinct)).1
    have ranked := (h.run job lists).1
    rw [same, show q.id = p.id from congrArg (·.1) same,
      Lineup.filter_eq (id := p.id) fun hx =>
        fresh (((sublist_append_right ..).map _).subset hx)] at ranked
    exact ⟨⟨_, ranked, perm_middle.trans all, distinct⟩, trivial⟩
  refine .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun r => Does.look.andThen fun t lists => ?_
  generalize (fun p : Party => _ && (_ || _)) = isDue
  rw [partition_eq_filter_filter]
  have all := ((filter_append_perm isDue t.ranking).map (·.entry)).trans lists.parties
  rw [map_append] at all
  refine .andThen (mid := Left (t.ranking.filter isDue)) (.change fun _ h => ⟨_, ⟨?_,
    ((sublist_append_right ..).map _).nodup ((all.map _).symm.nodup h.distinct), h.made⟩,
    all, h.distinct⟩) fun _ _ => ?_
  · rw [map_map]; exact .refl _
  refine .bind (lift discard) fun _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => ?_
  refine .ite (.bind (lift shuffle) fun _ => ?rest) ?rest
  refine .bind (lift (cards fun _ => ⟨rfl, rfl⟩)) fun _ =>
    (Does.loop (left := Left) (fun p due => ?_) _).andThen fun _ _ =>
      (Does.pure trivial).weaken fun _ ⟨_, lists, all, _⟩ => lists.perm all
  split
  · exact (lift scoreAnew).andThen fun _ => back .rerank
  · exact .ite (back .rank rfl) (back .rerank rfl)

end Rescores

theorem Ranks.scoreFor {newcomer} : Ranks n s p (p.scoreFor newcomer) :=
  .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ => .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ =>
    .ite (rank (p := p.assign ..)) <| Does.andThen Rescores.takeRoll fun q same => by
      have ranks := rank (n := n) (s := s) (p := q)
      rwa [Ranks, same, show q.id = p.id from congrArg (·.1) same] at ranks

end Turnwise
