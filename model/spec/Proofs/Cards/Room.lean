import Proofs.Cards.Scoring
import Proofs.Table.Parted

/-!
# Where the cards are once someone has given way does not depend on chance

`join` is checked without the command's answers from chance, and then carried out with them.
-/

namespace Turnwise
open Fight List

/-- A card is in the hand of these fighters, not counting `x`, or it is free and they are none. -/
def Table.Lies (t : Table) (x : FighterId) (holders : List FighterId) (c : Card) : Prop :=
  holders = [] ∧ t.isFree c ∨ ∃ p ∈ t.ranking, p.members.filter (· != x) = holders ∧ p.card = some c

/-- `g` has the cards and the groups of `f`, but for `x`. -/
structure Besides (x : FighterId) (f g : Fight) : Prop where
  parted : Parted g
  lies : ∀ holders c, g.table.Lies x holders c ↔ f.table.Lies x holders c
  groups : (g.roster.map fun y => (y.id, y.group)).filter (·.1 != x) =
    (f.roster.map fun y => (y.id, y.group)).filter (·.1 != x)

variable {x : FighterId} {f g k : Fight} {p q : Party}

theorem Job.Reranks.lies {job : Job} {work} (ranks :
    job.Reranks work (q :: p.others job.table.ranking))
    (distinct : (job.table.ranking.map (·.id)).Nodup) (hp : p ∈ job.table.ranking)
    (members : q.members.filter (· != x) = p.members.filter (· != x)) (card : q.card = p.card) :
    job.After work fun _ j => ∀ holders c, j.table.Lies x holders c ↔ job.table.Lies x holders c :=
  ranks.imp fun _ _ ⟨_, _, e, ranked⟩ _ _ => e ▸ or_congr .rfl (by
    simp only [ranked.mem_iff, (p.perm_others distinct hp).mem_iff, mem_cons, exists_eq_or_imp,
      members, card])

theorem Job.lies_dismiss {job : Job} (distinct : (job.table.ranking.map (·.id)).Nodup) :
    job.After (dismiss x) fun _ j => ∀ holders c, j.table.Lies x holders c ↔
      job.table.Lies x holders c := by
  refine .look ?_
  split
  case h_2 => exact fun _ _ => .rfl
  rename_i p found
  have hp := mem_of_find?_eq_some found
  refine .ite (fun alone holders c => ?_) fun _ =>
    (Reranks.amend (q := p.without x) distinct hp rfl).lies
    distinct hp (by simp [Party.without, ← erase_filter, erase_of_not_mem]) rfl
  show Table.Lies { job.table with discards := _, ranking := p.others _ } .. ↔ _
  have freed : c ∈ p.card.toList.foldl addCard job.table.discards ↔
      c ∈ job.table.discards ∨ p.card = some c := by
    have := count_addCards p.card.toList job.table.discards c
    simp only [← Option.mem_toList, ← count_pos_iff]
    omega
  simp only [Table.Lies, Table.isFree, Bool.or_eq_true, contains_iff_mem, freed,
    (p.perm_others distinct hp).mem_iff, mem_cons, exists_eq_or_imp, alone]
  simp [and_or_left, or_assoc]

/-- A property that does not read turns, effects, events or sides. -/
class Aloof (P : Fight → Prop) : Prop where
  set {f : Fight} {later effects agenda past nextTurn lastTeam chance log ring} :
    P f → P { f with later, effects, agenda, past, nextTurn, lastTeam, chance, log, ring }

attribute [keeps] Aloof.set

instance : Aloof (Besides x k) := ⟨fun h => ⟨⟨h.parted.1, h.parted.2⟩, h.lies, h.groups⟩⟩

namespace Besides

theorem makeRoom {id} (way : (f.givesWay id).map (·.id) = some x) (h : Besides x k f) :
    Besides x k (f.makeRoom id) ∧ Lacks x (f.makeRoom id) := by
  have edit (g : Fight) (id) (edit : Fighter → Fighter) (same : ∀ y, (edit y).id = y.id)
      (group : ∀ y, (edit y).group = y.group) (h : Besides x k g) :
        Besides x k (g.edit id edit) := by
    refine ⟨h.parted.roster fun _ => by split <;> simp only [same], h.lies, .trans ?_ h.groups⟩
    rw [Fight.edit, map_map]
    exact congrArg _ (map_congr_left fun _ _ => by dsimp; split <;> simp only [same, group])
  have replace (g : Fight) (id now) (h : Besides x k g) : Besides x k (g.replace id now) := by keeps
  have haste (g : Fight) (e) (h : Besides x k g) : Besides x k (g.applyHaste e) :=
    Keeps.given h fun p found _ => by
      have hp := (ranked (Option.filter_eq_some_iff.1 found).1).1
      obtain ⟨_, ranks⟩ := Job.Reranks.adjust (job := ⟨g.rules, g.round, g.table, g.chance, []⟩)
        (q := g.hasted p p.baseSpeed) h.parted.parts.distinct hp rfl
      exact replace _ _ _ ⟨Tabled.chore (.haste hp) h.parted, fun _ _ =>
        (ranks.lies h.parted.parts.distinct hp rfl rfl _ _).trans (h.lies ..), h.groups⟩
  have freeSlot (g : Fight) (h : Besides x k g) : Besides x k (g.freeSlot x) :=
    ⟨Tabled.freeSlot h.parted, fun _ _ =>
      (Job.lies_dismiss (job := ⟨_, _, g.table, _, _⟩) h.parted.parts.distinct _ _).trans
        (h.lies ..),
      .trans (by simp [Fight.freeSlot, atTable, filter_map, Function.comp_def]) h.groups⟩
  have leave : Besides x k (f.leave x) := by
    unfold Fight.leave
    extract_lets g
    have h : Besides x k g := by unfold g; keeps
    clear_value g
    refine Keeps.ite (fun _ => freeSlot _ h) fun _ => Keeps.given h fun p found _ => ?_
    have hp := (ranked found).1
    have ranks := Job.Reranks.amend (job := ⟨g.rules, g.round, g.table, g.chance, []⟩)
      (q := { p with gone := x :: p.gone }) h.parted.parts.distinct hp rfl
    exact ⟨Tabled.chore (.note hp) h.parted, fun _ _ =>
      (ranks.lies h.parted.parts.distinct hp rfl rfl _ _).trans (h.lies ..), h.groups⟩
  obtain ⟨y, gives, rfl⟩ := Option.map_eq_some_iff.1 way
  simp only [Fight.makeRoom, gives, Fight.given]
  generalize f.leave y.id = g at leave
  have freed := freeSlot (g.drop y.id fun _ => true) (by keeps)
  have lacks : Lacks y.id ((g.drop y.id fun _ => true).freeSlot y.id) :=
    Keeps.Books.atTable (by simp [Lacks, ids])
  generalize Fight.freeSlot .. = g at freed lacks
  exact ⟨Aloof.set (f := g) freed, lacks⟩

end Besides

/-- A newcomer may name a card that is free, or is its group's. -/
def Fight.Offers (f : Fight) (group : Option GroupId) (c : Card) : Prop :=
  f.table.isFree c ∨ ∃ p, f.groupParty? group = some p ∧ p.card = some c

theorem Besides.offers {group c} (one : Besides x k f ∧ Lacks x f) (two : Besides x k g ∧ Lacks x g)
    (h : f.Offers group c) : g.Offers group c := by
  have members {f : Fight} {p} (h : Besides x k f ∧ Lacks x f) (hp : p ∈ f.table.ranking) :
      p.members.filter (· != x) = p.members := filter_eq_self.2 fun _ member =>
        bne_iff_ne.2 fun e =>
    h.2 (e ▸ h.1.parted.parts.members.subset (mem_flatMap.2 ⟨p, hp, member⟩))
  have first {f : Fight} (h : Besides x k f ∧ Lacks x f) : f.groupParty? group =
      (((k.roster.map fun y => (y.id, y.group)).filter (·.1 != x)).find?
        (group.isSome && ·.2 = group)).bind (f.party? ·.1) := by
    rw [← h.1.groups, (filter_eq_self (l := f.roster.map _)).2 (forall_mem_map.2 fun y hy => by
      exact bne_iff_ne.2 fun e => h.2 (mem_map.2 ⟨y, hy, e⟩)), find?_map, Option.bind_map]
    rfl
  have same (holders) := (one.1.lies holders c).trans (two.1.lies holders c).symm
  obtain free | ⟨p, found, card⟩ := h
  · obtain ⟨-, free⟩ | ⟨q, hq, none, -⟩ := (same []).1 (.inl ⟨rfl, free⟩)
    · exact .inl free
    · exact absurd (members two hq ▸ none) (two.1.parted.parts.peopled q hq)
  · obtain ⟨y, earliest, found⟩ := Option.bind_eq_some_iff.1 ((first one).symm.trans found)
    obtain ⟨hp, member⟩ := ranked found
    obtain ⟨-, free⟩ | ⟨q, hq, alike, card⟩ := (same _).1 (.inr ⟨p, hp, members one hp, card⟩)
    · exact .inl free
    · refine .inr ⟨q, ?_, card⟩
      rw [first two, earliest]
      exact two.1.parted.party_of_mem hq (members two hq ▸ alike ▸ member)

theorem Fight.Offers.handed {id group c chance} (parted : Parted f)
    (h : (f.makeRoom id).Offers group c) : ((f.handed chance).makeRoom id).Offers group c := by
  cases way : f.givesWay id with
  | none =>
    rw [makeRoom, way] at h
    rw [makeRoom, show (f.handed chance).givesWay id = none from way]
    exact h
  | some x =>
    have way := congrArg (Option.map (·.id)) way
    exact Besides.offers (k := f) (Besides.makeRoom way ⟨parted, fun _ _ => .rfl, rfl⟩)
      (Besides.makeRoom (f := f.handed chance) way ⟨parted.handed, fun _ _ => .rfl, rfl⟩) h

end Turnwise
