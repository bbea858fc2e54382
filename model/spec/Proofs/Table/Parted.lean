import Proofs.Table.Lineup
import Proofs.Table.Tabled

/-! # The parties divide the roster among them -/

namespace Turnwise
open Fight List

structure Table.Parts (t : Table) (ids : List FighterId) : Prop where
  distinct : (t.ranking.map (·.id)).Nodup
  numbered : ∀ p ∈ t.ranking, p.id < t.parties
  peopled : ∀ p ∈ t.ranking, p.members ≠ []
  members : (t.ranking.flatMap (·.members)).Perm ids

structure Parted (f : Fight) : Prop where
  ids : DistinctIds f
  parts : f.table.Parts f.ids

def Table.lineup (t : Table) : Lineup := t.ranking.map (·.entry)

namespace Table.Parts

variable {t u : Table} {ids ids' : List FighterId} {p : Party}

theorem listed (hp : p ∈ t.ranking) : p.entry ∈ t.lineup := mem_map_of_mem hp

theorem lists (h : t.Parts ids) : Lists t.parties t.lineup t :=
  ⟨.refl _, by rw [lineup, map_map]; exact h.distinct, rfl⟩

theorem ofLists {n s} (h : Lists n s t) (each : ∀ x ∈ s, x.1 < n ∧ x.2 ≠ [])
    (members : s.flatMap (·.2) ~ ids) : t.Parts ids := by
  have listed (p) (hp : p ∈ t.ranking) := each _ (h.parties.subset (mem_map_of_mem hp))
  refine ⟨?_, fun p hp => h.made ▸ (listed p hp).1, fun p hp => (listed p hp).2, ?_⟩
  · simpa only [map_map, Function.comp_def, Party.entry] using
      (h.parties.map (·.1)).symm.nodup h.distinct
  · simpa only [flatMap_map, Party.entry] using (h.parties.flatMap_right (·.2)).trans members

theorem each (h : t.Parts ids) : ∀ x ∈ t.lineup, x.1 < t.parties ∧ x.2 ≠ [] :=
  forall_mem_map.2 fun p hp => ⟨h.numbered p hp, h.peopled p hp⟩

theorem all (h : t.Parts ids) : t.lineup.flatMap (·.2) ~ ids := by
  rw [lineup, flatMap_map]; exact h.members

/-- The members of one party, and those of the rest. -/
theorem split (h : t.Parts ids) (hp : p ∈ t.ranking) :
    p.members ++ (t.lineup.filter (·.1 != p.id)).flatMap (·.2) ~ ids :=
  have split := Lineup.perm_filter (members := p.members) h.lists.distinct (listed hp)
  (split.flatMap_right Prod.snd).symm.trans h.all

theorem rest {id} (h : t.Parts ids) :
    ∀ x ∈ t.lineup.filter (·.1 != id), x.1 < t.parties ∧ x.2 ≠ [] :=
  fun x hx => h.each x (mem_filter.1 hx).1

/-- One fighter makes a new party. -/
theorem add {n id} {s : Lineup} (each : ∀ x ∈ s, x.1 < n ∧ x.2 ≠ []) (all : s.flatMap (·.2) ~ ids)
    (lists : Lists (n + 1) ((n, [id]) :: s.filter (·.1 != n)) u) : u.Parts (id :: ids) := by
  rw [filter_eq_self.2 fun x hx => bne_iff_ne.2 (Nat.ne_of_lt (each x hx).1)] at lists
  exact ofLists lists (forall_mem_cons.2 ⟨⟨Nat.lt_succ_self _, nofun⟩,
    fun x hx => (each x hx).imp_left Nat.lt_succ_of_lt⟩) (all.cons id)

/-- A party loses a member, but not its last. -/
theorem without {id} (h : t.Parts ids) (hp : p ∈ t.ranking) (member : id ∈ p.members)
    (others : p.members ≠ [id]) :
    let s := (p.without id).entry :: t.lineup.filter (·.1 != p.id)
    (∀ x ∈ s, x.1 < t.parties ∧ x.2 ≠ []) ∧ s.flatMap (·.2) ~ ids.erase id :=
  ⟨forall_mem_cons.2 ⟨⟨h.numbered p hp,
    fun e => (erase_eq_nil_iff.1 e).elim (h.peopled p hp) others⟩, h.rest⟩,
    .trans (.of_eq (erase_append_left _ member).symm) ((h.split hp).erase id)⟩

theorem perm (h : t.Parts ids) (same : ids ~ ids') : t.Parts ids' :=
  { h with members := h.members.trans same }

theorem dismiss {id} {job : Job} (h : job.table.Parts ids) :
    ((dismiss id).run job).2.table.Parts (ids.erase id) := by
  refine ((Does.look (pre := (· = job.table))).andThen (post := (·.Parts _)) (R := fun _ => True)
    fun t e => ?_).run job rfl |>.1
  subst e
  split
  · rename_i p found
    have hp := mem_of_find?_eq_some found
    have member : id ∈ p.members := by simpa using find?_some found
    split <;> refine ⟨fun j e => ⟨?_, trivial⟩⟩ <;> have lists := h.lists <;>
      conv at lists => arg 3; rw [← e]
    · refine ofLists ((Does.bind Rescores.discard fun _ => Lists.unrank).run j lists).1
        h.rest ?_
      simpa [‹p.members = [id]›] using (h.split hp).erase id
    · have fewer := h.without hp member ‹_›
      exact ofLists ((Ranks.amend (p := p.without id) (listed (p := p) hp)).run j lists).1
        fewer.1 fewer.2
  · rename_i none
    refine (Does.pure trivial).weaken fun _ e => ?_
    rwa [e, erase_of_not_mem fun listed => ?_]
    obtain ⟨p, hp, member⟩ := mem_flatMap.1 (h.members.symm.subset listed)
    exact find?_eq_none.1 (Option.eq_none_iff_forall_ne_some.2 none) p hp (by simpa)

theorem number {n s} : Does (Lists n s) (change fun t => { t with parties := t.parties + 1 })
    (Lists (n + 1) s) := .change fun _ h => ⟨h.parties, h.distinct, congrArg (· + 1) h.made⟩

theorem found {n : Newcomer} (h : t.Parts ids) :
    Does (Lists t.parties t.lineup) (found n) (·.Parts (n.id :: ids)) := by
  refine Does.look.andThen fun u same => number.andThen fun _ _ => Ranks.scoreFor.weaken ?_
  rw [same.made]
  exact fun _ => add h.each h.all

theorem enlist {n : Newcomer} (h : t.Parts ids) (hp : p ∈ t.ranking) :
    Does (Lists t.parties t.lineup) (enlist p n) (·.Parts (n.id :: ids)) := by
  have enlists : Ranks t.parties t.lineup { p with members := p.members ++ [n.id] }
      (Turnwise.enlist p n) := .bind ⟨fun _ h => ⟨h, trivial⟩⟩ fun _ =>
    .ite Ranks.scoreFor (Ranks.amend (members := p.members) (listed hp))
  exact enlists.weaken fun _ lists => ofLists lists
    (forall_mem_cons.2 ⟨⟨h.numbered p hp, by simp [Party.entry]⟩, h.rest⟩)
    (((perm_append_singleton ..).append_right _).trans ((h.split hp).cons _))

theorem secede {id} (h : t.Parts ids) (hp : p ∈ t.ranking) (member : id ∈ p.members)
    (others : p.members ≠ [id]) :
    Does (Lists t.parties t.lineup) (secede p id) (·.Parts ids) := by
  refine Does.look.andThen fun u same => number.andThen fun _ _ =>
    (Ranks.amend (p := p.without id) (listed (p := p) hp)).andThen fun _ _ =>
      Ranks.rankBeside.weaken ?_
  rw [same.made]
  intro v lists
  have old := h.without hp member others
  refine (add old.1 old.2 lists).perm (perm_cons_erase ?_).symm
  exact h.members.subset (mem_flatMap.2 ⟨p, hp, member⟩)

end Table.Parts

namespace Parted

variable {rules : Rules} {f : Fight} {history : List Event} {c : Command} {p : Party}

theorem party {id} (h : Parted f) (listed : id ∈ f.ids) : ∃ p, f.party? id = some p := by
  obtain ⟨p, hp, member⟩ := mem_flatMap.1 (h.parts.members.symm.subset listed)
  exact Option.isSome_iff_exists.1 (find?_isSome.2 ⟨p, hp, by simpa⟩)

theorem party_of_mem {id} (h : Parted f) (hp : p ∈ f.table.ranking) (member : id ∈ p.members) :
    f.party? id = some p := by
  obtain ⟨before, after, e⟩ := append_of_mem hp
  have distinct := h.parts.members.symm.nodup h.ids
  rw [e, flatMap_append, nodup_append] at distinct
  refine find?_eq_some_iff_append.2 ⟨by simpa, before, after, e, fun q hq => ?_⟩
  simpa using fun also => distinct.2.2 id (mem_flatMap.2 ⟨q, hq, also⟩) id
    (mem_append_left _ member) rfl

theorem atTable {work} (h : Parted f) (keeps : Rescores f.table.parties f.table.lineup work) :
    Parted (f.atTable work) :=
  ⟨h.ids, .ofLists (keeps.run _ h.parts.lists).1 h.parts.each h.parts.all⟩

theorem roster {edit : Fighter → Fighter} (same : ∀ x, (edit x).id = x.id) (h : Parted f) :
    Parted { f with roster := f.roster.map edit } :=
  ⟨Keeps.Casts.roster same h.ids, (ids_map same).symm ▸ h.parts⟩

instance : Tabled Parted where
  set h := ⟨h.1, h.2⟩
  emit h := ⟨h.1, h.2⟩
  strictness h := ⟨h.1, h.2⟩
  roster same _ := roster same
  ring _ h := ⟨h.1, h.2⟩
  mendRing h := ⟨h.1, h.2⟩
  newRing h := ⟨h.1, h.2⟩
  chore chore h := h.atTable <| by
    cases chore with
    | haste hp => exact .adjust (Table.Parts.listed hp :)
    | note hp => exact .amend (Table.Parts.listed hp :)
    | noteHolders | noteApart => exact .note fun _ => rfl
    | scoreRound => exact .scoreRound
  freeSlot {f id} h := by
    refine ⟨(filter_sublist.map _).nodup h.ids, ?_⟩
    have ids : (f.freeSlot id).ids = f.ids.erase id := by
      rw [Nodup.erase_eq_filter h.ids, Fight.ids, Fight.ids, filter_map]; rfl
    exact ids ▸ h.parts.dismiss

theorem enter {n : Newcomer} (h : Parted f) (fresh : Lacks n.id f) : Parted (f.enter n) := by
  refine ⟨Keeps.Admits.append (P := DistinctIds) (f := f) (x := f.newFighter n) fresh h.ids, ?_⟩
  refine .perm (ids := n.id :: f.ids) ?_
    (show _ ~ map _ (f.roster ++ _) from (perm_append_singleton ..).symm.map Fighter.id
      (l₁ := f.newFighter n :: _))
  show (f.atTable _).table.Parts _
  cases group : f.groupParty? n.group with
  | none => exact (h.parts.found.run _ h.parts.lists).1
  | some p =>
    obtain ⟨_, -, found⟩ := Option.bind_eq_some_iff.1 group
    exact ((h.parts.enlist (ranked found).1).run _ h.parts.lists).1

theorem party_enter {n : Newcomer} (h : Parted f) (fresh : Lacks n.id f) :
    ∃ p, (f.enter n).party? n.id = some p :=
  (h.enter fresh).party (mem_map.2 ⟨f.newFighter n, mem_append_right _ mem_cons_self, rfl⟩)

theorem secede {id} (h : Parted f) (found : f.party? id = some p) (others : p.members ≠ [id]) :
    Parted (f.atTable (secede p id)) :=
  ⟨h.ids, ((h.parts.secede (ranked found).1 (ranked found).2 others).run _ h.parts.lists).1⟩

theorem setTeam {id team} (h : Parted f) : Parted (f.setTeam id team) := by
  refine Keeps.when (Tabled.emit h) fun _ h => Tabled.mendRing ?_
  refine Keeps.given (h.roster fun _ => by split <;> rfl) fun p found h => ?_
  obtain ⟨found, others⟩ := Option.filter_eq_some_iff.1 found
  have seceded := h.secede found (of_decide_eq_true others)
  keeps

end Parted

theorem Tabled.performAny {P : Fight → Prop} [Tabled P] {f : Fight} {c} (h : P f)
    (scores : ∀ {work}, Rescores f.table.parties f.table.lineup work → P (f.atTable work))
    (enter : ∀ n, P ((f.makeRoom n.id).enter n)) (team : ∀ id team, P (f.setTeam id team)) :
    P (f.perform c) := by
  have listed {id p} (found : f.party? id = some p) : p.entry ∈ f.table.lineup :=
    mem_map_of_mem (ranked found).1
  have regauge {id sets} {edit : Party → AtTable Party}
      (same : ∀ p, Rescores f.table.parties f.table.lineup (edit p) (·.entry = p.entry)) :
      P (f.regauge id sets edit) := Tabled.regauge h fun p found =>
    scores (Does.andThen (same p) fun _ e => Rescores.amend (e ▸ listed found))
  have rescore {id now} {work : Party → AtTable Unit} (keeps : ∀ p, p.entry ∈ f.table.lineup →
      Rescores f.table.parties f.table.lineup (work p)) : P (f.rescore id now work) :=
    Tabled.rescore h fun p found => scores (keeps p (listed found))
  cases c
  case join n => exact Tabled.join (enter n)
  case team => exact team ..
  case speed =>
    exact Keeps.ite (fun _ => regauge fun _ => .pure rfl) fun _ =>
      rescore fun _ hp => .bind (Rescores.adjust hp) fun _ => .announce
  case score =>
    exact Keeps.ite (fun _ => regauge fun _ => .pure rfl) fun _ => rescore fun _ => .assignScore
  case move =>
    unfold Fight.perform Fight.move
    refine Keeps.given h fun _ found _ => ?_
    exact Keeps.given h fun _ _ _ => Tabled.replace (scores (.moveBeside (listed found)))
  case roll =>
    refine Keeps.ite (fun _ => regauge fun _ => .takeRoll) fun _ => Keeps.given h fun p _ _ => ?_
    split
    · obtain ⟨_, -, holds⟩ := Option.bind_eq_some_iff.1 ‹_›
      obtain ⟨_, -, found⟩ := exists_of_findSome?_eq_some (Option.ite_none_left_eq_some.1 holds).2
      exact Tabled.replace (Tabled.set (rescore fun _ hp =>
        .swapCards hp (listed (Option.filter_eq_some_iff.1 found).1)))
    · exact rescore fun _ => .rollAgain
  all_goals exact Tabled.perform rfl h

namespace Parted

variable {f : Fight} {c : Command}

theorem perform (h : Parted f) : Parted (f.perform c) :=
  Tabled.performAny h h.atTable (fun _ => (Tabled.makeRoom h).enter (Keeps.lacks_makeRoom _))
    fun _ _ => h.setTeam

theorem pickFor (h : Parted f) : Parted (f.pickFor c) := Tabled.pickFor h
theorem settle (h : Parted f) : Parted (f.settle c) := Tabled.settle h.pickFor.perform
theorem moveOn (h : Parted f) : Parted f.moveOn := Tabled.moveOn h
theorem handed {chance} (h : Parted f) : Parted (f.handed chance) := ⟨h.1, h.2⟩

end Parted

theorem Reachable.parted {rules f history} (reached : Reachable rules f history) : Parted f := by
  induction reached with
  | new => exact ⟨nodup_nil, nodup_nil, forall_mem_nil _, forall_mem_nil _, .nil⟩
  | step _ accepted ih =>
    exact Keeps.afterSettling (accepted_iff.1 accepted).2.1 ih.handed.settle fun _ _ => .moveOn

end Turnwise
