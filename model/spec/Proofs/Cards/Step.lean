import Proofs.Cards.Room

/-! # No command loses a card, or doubles one -/

namespace Turnwise
open Fight List

def freshDecks (events : List Event) : Nat := events.countP (·.kind = .score (.shuffled .freshDeck))

def Table.copies (t : Table) (c : Card) : Nat :=
  t.pile.count c + t.discards.count c + (hands t.ranking).count c

/-- A card fight, which had opened so many `decks` before the command in hand. -/
structure Carded (deck : List Card) (decks : Nat) (f : Fight) : Prop where
  rules : f.rules.deck = deck ∧ f.rules.scoring = .cards ∧ f.rules.schedule = .rounds
  parted : Parted f
  cards (c : Card) : (0 < deck.count c → 0 < f.table.copies c) ∧
    f.table.copies c ≤ (decks + freshDecks f.log) * deck.count c

namespace Carded

variable {deck : List Card} {decks : Nat} {f g : Fight} {c : Command}

local notation "C" => Carded deck decks

theorem worked {work} (h : C f) (parted : Parted g)
    (keeps : ∀ {r decks} {job : Job}, job.table = f.table → job.Whole r decks →
      job.After work (Kept r decks))
    (same : (g.rules, g.table, g.log) = (f.rules, (f.atTable work).table, (f.atTable work).log) :=
      by rfl) :
    C g := by
  simp only [Prod.mk.injEq] at same
  obtain ⟨rfl, cards, _⟩ := h.rules
  obtain ⟨s, dealt⟩ := keeps (job := ⟨f.rules, f.round, f.table, f.chance, []⟩) rfl
    ⟨⟨rfl, .rfl, h.cards⟩, cards, h.parted.parts.distinct⟩
  refine ⟨same.1 ▸ h.rules, parted, fun c => ?_⟩
  have counted := dealt.cards c
  rw [hands, ← (dealt.ranked.flatMap_right _).count_eq] at counted
  have fresh (events : List ScoreEvent) :
      freshDecks (events.reverse.map (⟨f.round, .score ·⟩) ++ f.log) =
      freshDecks f.log + events.count (.shuffled .freshDeck) := by
    simp [freshDecks, count_eq_countP, Function.comp_def, Nat.add_comm]; rfl
  rw [same.2.1, same.2.2, atTable, fresh, ← Nat.add_assoc]
  exact counted

instance : Tabled C where
  set h := ⟨h.1, Tabled.set h.2, h.3⟩
  emit h := ⟨h.1, Tabled.emit h.2, fun c =>
    (h.3 c).imp_right (Nat.le_trans · (Nat.mul_le_mul_right _
    (Nat.add_le_add_left (sublist_cons_self ..).countP_le _)))⟩
  strictness h := ⟨h.1, Tabled.strictness h.2, h.3⟩
  roster same _ h := ⟨h.1, h.2.roster same, h.3⟩
  ring seats h := ⟨h.1, Tabled.ring seats h.2, h.3⟩
  mendRing h := ⟨h.1, Tabled.mendRing h.2, h.3⟩
  newRing h := ⟨h.1, Tabled.newRing h.2, h.3⟩
  freeSlot {_ id} h := h.worked (work := dismiss id) (Tabled.freeSlot h.2) fun _ whole =>
    whole.dismiss
  chore {_ work} chore h := h.worked (work := work) (Tabled.chore chore h.2) fun e whole => by
    cases chore with
    | haste hp => exact whole.adjust (e ▸ hp) rfl rfl
    | @note p _ _ hp => exact whole.amend (p := p) (e ▸ hp) rfl rfl
    | noteHolders | noteApart => exact whole.dealt.map fun _ => rfl
    | scoreRound => exact whole.scoreRound

theorem rescore {id now} {work : Party → AtTable Unit} (h : C f)
    (parts : ∀ p, p.entry ∈ f.table.lineup → Rescores f.table.parties f.table.lineup (work p))
    (keeps : ∀ {r decks p} {job : Job}, f.party? id = some p → job.table = f.table →
      job.Whole r decks →
      p ∈ job.table.ranking → job.After (work p) (Kept r decks)) : C (f.rescore id now work) :=
  Tabled.rescore h fun p found => h.worked (work := work p)
    (h.parted.atTable (parts p (mem_map_of_mem (ranked found).1)))
    fun e whole => keeps found e whole (e ▸ (ranked found).1)

theorem enter {n : Newcomer} (h : C f) (fresh : Lacks n.id f)
    (offered : ∀ c, n.roll = .card c → f.Offers n.group c) : C (f.enter n) := by
  refine h.worked (work := ((f.groupParty? n.group).map (enlist · n)).getD (found n))
    (h.parted.enter fresh) fun e whole => ?_
  simp only [Offers, ← e] at offered
  cases group : f.groupParty? n.group with
  | none =>
    exact whole.found (e ▸ h.parted.parts.numbered) fun c named =>
      by simpa [group] using offered c named
  | some p =>
    obtain ⟨_, -, found⟩ := Option.bind_eq_some_iff.1 group
    exact whole.enlist (e ▸ (ranked found).1) fun empty c named => by
      simpa [group, Party.card, empty] using offered c named

/-- A card that is not free is in someone's hand. -/
theorem found {p : Party} {c} (h : C f) (named : c ∈ deck) (nobody : f.holder? p c = none) :
    p.card = some c ∨ f.table.isFree c := by
  refine Classical.byContradiction fun neither => ?_
  rw [holder?, if_neg (by simpa [and_comm] using neither)] at nobody
  have somewhere := (h.cards c).1 (count_pos_iff.2 named)
  simp only [Table.isFree, Bool.or_eq_true, contains_iff_mem, ← count_pos_iff] at neither
  obtain ⟨q, hq, held⟩ := mem_flatMap.1 (count_pos_iff.1
    (show 0 < (hands f.table.ranking).count c by unfold Table.copies at somewhere; omega))
  obtain ⟨id, member⟩ := exists_mem_of_ne_nil _ (h.parted.parts.peopled q hq)
  obtain ⟨x, hx, rfl⟩ := mem_map.1 (h.parted.parts.members.subset (mem_flatMap.2 ⟨q, hq, member⟩))
  have := findSome?_eq_none_iff.1 nobody x hx
  rw [← q.cards_eq, Option.mem_toList] at held
  simp [h.parted.party_of_mem hq member, held] at this

theorem roll {id roll now} (h : C f) (rounds : ¬f.underGauge) (named : ∀ c, roll = .card c →
    c ∈ deck) :
    C (f.roll id roll now) := by
  refine Keeps.ite (absurd · rounds) fun _ => Keeps.given h fun p found _ => ?_
  split
  · rename_i holder holds
    obtain ⟨c, -, holds⟩ := Option.bind_eq_some_iff.1 holds
    obtain ⟨other, holds⟩ := Option.ite_none_left_eq_some.1 holds
    obtain ⟨_, -, holds⟩ := exists_of_findSome?_eq_some holds
    obtain ⟨holds, card⟩ := Option.filter_eq_some_iff.1 holds
    have swapped := h.rescore (id := id) (now := true) (work := (swapCards · holder))
      (fun _ hp => .swapCards hp (mem_map_of_mem (ranked holds).1)) fun again e whole hp =>
      whole.swapCards hp (e ▸ (ranked holds).1) fun same => other (by
        cases found.symm.trans again; simp [← same, card])
    keeps
  · rename_i nobody
    refine h.rescore (fun _ => .rollAgain) fun again e whole hp => whole.rollAgain hp fun c card =>
      ?_
    cases found.symm.trans again
    exact e ▸ h.found (named c card) (by rwa [card] at nobody)

theorem setTeam {id team} (h : C f) : C (f.setTeam id team) := by
  refine Keeps.when (Tabled.emit h) fun _ h => Tabled.mendRing ?_
  refine Keeps.given ⟨h.1, h.2.roster fun _ => by split <;> rfl, h.3⟩ fun p found h => ?_
  obtain ⟨found, others⟩ := Option.filter_eq_some_iff.1 found
  have seceded : C (Fight.atTable _ (secede p id)) :=
    h.worked (work := secede p id) (h.parted.secede found (of_decide_eq_true others))
      fun e whole => whole.secede (e ▸ (ranked found).1) (e ▸ h.parted.parts.numbered)
  keeps

theorem perform {chance} (parted : Parted f) (h : C (f.handed chance)) (allowed :
    f.objection c = none) :
    C (((f.handed chance).pickFor c).perform c) := by
  have rounds : ¬(f.handed chance).underGauge :=
    by simp [underGauge, show f.rules.schedule = _ from h.rules.2.2]
  cases uses : c.usesTable with
  | false => exact Tabled.perform uses (Tabled.pickFor h)
  | true =>
  cases c <;> first | exact Bool.noConfusion uses | rw [pickFor_eq rfl]; unobjected allowed
  case join n =>
    refine Tabled.join ((Tabled.makeRoom h).enter (Keeps.lacks_makeRoom _) fun c named =>
      Offers.handed parted ?_)
    simp only [ifMayNotJoin, ifMayNotEnter, Objection.orElse_eq_none, Refusal.if_eq_none] at allowed
    have offered := allowed.2.2.2.2.2.2.2.2.2.2.2.2.2.2.2.1
    generalize f.makeRoom n.id = g at offered
    cases free : g.table.isFree c
    · exact .inr (by simpa [named, Roll.card?, free, Option.all_eq_false] using offered)
    · exact .inl free
  case team => exact h.setTeam
  case speed =>
    exact Keeps.ite (absurd · rounds) fun _ =>
      h.rescore (fun _ hp => .bind (Rescores.adjust hp) fun _ => .announce) fun _ _ whole hp =>
        (whole.adjust hp (by rfl) (by rfl)).bind fun _ _ => Kept.announce
  case score =>
    exact Keeps.ite (absurd · rounds) fun _ =>
      h.rescore (fun _ => .assignScore) fun _ _ whole => whole.assignScore
  case move id side other now =>
    show C ((f.handed chance).move id side other now)
    unfold move
    refine Keeps.given h fun p found _ => ?_
    refine Keeps.given h fun q _ _ => ?_
    exact Tabled.replace (h.worked (work := moveBeside p side q)
      (h.parted.atTable (.moveBeside (mem_map_of_mem (ranked found).1)))
        fun e whole => whole.moveBeside (e ▸ (ranked found).1))
  case roll =>
    refine h.roll rounds fun c named => h.rules.1 ▸ ?_
    have := allowed.2.2.1
    simp [named, Roll.objection] at this
    exact this.2

end Carded

theorem Reachable.carded {rules f history} (reached : Reachable rules f history)
    (cards : rules.scoring = .cards) (rounds : rules.schedule = .rounds) (chance) :
    Carded rules.deck (1 + freshDecks history) (f.handed chance) := by
  induction reached generalizing chance with
  | new valid =>
    exact ⟨⟨rfl, cards, rounds⟩, (Reachable.new valid).parted.handed, fun _ => by
      simp [Table.copies, Fight.new, hands, freshDecks]⟩
  | step reached accepted ih =>
    obtain ⟨allowed, done, rfl, -⟩ := accepted_iff.1 accepted
    have h := Tabled.carryOut done ((ih _).perform reached.parted allowed)
    exact ⟨h.1, h.2.handed, by simpa [freshDecks, Nat.add_assoc] using h.3⟩

theorem no_card_lost_or_doubled : Claim.no_card_lost_or_doubled :=
  fun {_ f _} reached cards rounds c => by
  have parts := reached.parted.parts
  have copies : f.cards.count c = f.table.copies c := by
    rw [Fight.cards, filter_eq_self.2 fun p hp => ?_]
    · simp only [Table.copies, count_append, hands_eq]
    obtain ⟨id, member⟩ := exists_mem_of_ne_nil _ (parts.peopled p hp)
    obtain ⟨x, hx, rfl⟩ := mem_map.1 (parts.members.subset (mem_flatMap.2 ⟨p, hp, member⟩))
    exact any_eq_true.2 ⟨_, member, by rw [reached.distinctIds.find hx]; rfl⟩
  simp only [← count_pos_iff, copies]
  exact (reached.carded cards rounds {}).cards c

end Turnwise
