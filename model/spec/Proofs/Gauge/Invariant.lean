import Proofs.Gauge.Speeds
import Proofs.Head

/-! # What holds under a gauge, and the smallest changes that keep it -/

namespace Turnwise
open Fight Agenda

def Turn.key (t : Turn) := (t.id, t.owner, t.kind)

def Fight.isFull (f : Fight) (id : FighterId) : Bool :=
  f.is id fun x => x.living && x.level ≥ f.full

/-- A fighter is on the agenda, or has had all the turns that this round allows. -/
def Fight.Served (f : Fight) (id : FighterId) : Prop :=
  (∃ t ∈ f.agenda.turns, t.owner = id ∧ t.kind = .ordinary) ∨ f.rules.maxTurns ≤ f.earned id

/--
Between commands the three sets are empty. In the midst of one, `due` has the fighters who may yet
have to be queued, `lost` the turns of the fallen that have yet to go, and `held` the turns that
some function has in hand, which may have left the agenda.
-/
structure Gauged (due : FighterId → Prop) (lost held : Turn → Prop) (f : Fight) : Prop where
  gauge : f.underGauge = true
  positive : 0 < f.rules.gauge ∧ 0 < f.rules.tick
  speeds : f.table.All Party.Brisk
  skips : ∀ e ∈ f.effects, e.skips → f.rules.advance = .host
  fighters : ∀ x ∈ f.roster, x.surprisedIn = none ∧ (x.awaited → x.living)
  places : ∀ p ∈ f.agenda, p.role = .extra ∧ ∃ t, p.turns = [t]
  numbers : ∀ t, held t ∨ t ∈ f.agenda.turns →
    t.id < f.nextTurn ∧ ∀ u ∈ f.agenda.turns, u.id = t.id → u.key = t.key
  owners : ∀ t ∈ f.agenda.turns, f.is t.owner (·.living) ∨ lost t
  served : f.running → ∀ id, f.isFull id → due id ∨ f.Served id

abbrev Nothing {α} (_ : α) : Prop := False

theorem Fight.mem_turnsOf {f : Fight} {id t} :
    t ∈ f.turnsOf id ↔ t ∈ f.agenda.turns ∧ t.owner = id := by
  simp only [turnsOf, turns, ← List.filter_flatMap, List.mem_filter, decide_eq_true_eq]

theorem Fight.is_iff {f : Fight} {id test} : f.is id test ↔ ∃ x, f.fighter? id = some x ∧ test x :=
  Option.any_eq_true ..

theorem Fight.listed {f : Fight} {id x} (h : f.fighter? id = some x) : x ∈ f.roster ∧ x.id = id :=
  ⟨List.mem_of_find?_eq_some h, by simpa using List.find?_some h⟩

theorem Agenda.mem_vacate {a : Agenda} {t : Turn} {id stays} :
    t ∈ (a.vacate id stays).turns ↔ t ∈ a.turns ∧ t.id ≠ id := by
  simp only [mem_turns, vacate, List.mem_filterMap, Option.ite_none_left_eq_some]
  constructor
  · rintro ⟨_, ⟨p, hp, -, ⟨⟩⟩, ht⟩
    exact ⟨⟨p, hp, (List.mem_filter.1 ht).1⟩, by simpa using (List.mem_filter.1 ht).2⟩
  · rintro ⟨⟨p, hp, ht⟩, other⟩
    have stays : t ∈ p.turns.filter (·.id != id) := List.mem_filter.2 ⟨ht, by simpa⟩
    exact ⟨_, ⟨p, hp, by rw [List.isEmpty_eq_false_iff.2 (List.ne_nil_of_mem stays)]; nofun, rfl⟩,
      stays⟩

theorem Agenda.mem_insert {a : Agenda} {index place p} :
    p ∈ Agenda.insert a index place ↔ p = place ∨ p ∈ a := by
  rw [Agenda.insert, List.perm_middle.mem_iff, List.take_append_drop, List.mem_cons]

theorem Agenda.turns_mapTurns (a : Agenda) (edit) : (a.mapTurns edit).turns = a.turns.map edit := by
  simp only [turns, mapTurns, List.flatMap_map, List.map_flatMap]

namespace Gauged

variable {due due' : FighterId → Prop} {lost lost' held held' : Turn → Prop} {f : Fight}

theorem withDue (h : Gauged due lost held f)
    (new : f.running → ∀ id, f.isFull id → due id → due' id ∨ f.Served id) :
    Gauged due' lost held f :=
  { h with
    served := fun running id full => (h.served running id full).elim (new running id full) .inr }

theorem moreDue (h : Gauged due lost held f) (more : ∀ id, due id → due' id) :
    Gauged due' lost held f := h.withDue fun _ id _ d => .inl (more id d)

theorem withLost (h : Gauged due lost held f) (new : ∀ t ∈ f.agenda.turns, lost t → lost' t) :
    Gauged due lost' held f := { h with owners := fun t ht => (h.owners t ht).imp_right (new t ht) }

theorem withHeld (h : Gauged due lost held f) (new : ∀ t, held' t → held t ∨ t ∈ f.agenda.turns) :
    Gauged due lost held' f := { h with numbers := fun t ht => h.numbers t (ht.elim (new t) .inr) }

theorem fast {id p} (h : Gauged due lost held f) (found : f.party? id = some p) : p.Brisk :=
  h.speeds p (List.mem_of_find?_eq_some found)

theorem emit {kind} (h : Gauged due lost held f) : Gauged due lost held (f.emit kind) := { h with }

theorem atTable {work} (h : Gauged due lost held f) (brisk : Upholds Party.Brisk work) :
    Gauged due lost held (f.atTable work) := { h with speeds := (brisk.run _ h.speeds).1 }

theorem roster {edit : Fighter → Fighter} (h : Gauged due lost held f)
    (same : ∀ x, (edit x).id = x.id)
    (fighters : ∀ x, x.surprisedIn = none ∧ (x.awaited → x.living) →
      (edit x).surprisedIn = none ∧ ((edit x).awaited → (edit x).living))
    (living : ∀ x, x.living → (edit x).living ∨ ∀ t, t.owner = x.id → lost t)
    (full : ∀ x, f.fighter? x.id = some x → (edit x).living → f.full ≤ (edit x).level →
      due x.id ∨ x.living ∧ f.full ≤ x.level) :
    Gauged due lost held { f with roster := f.roster.map edit } :=
  { h with
    fighters := List.forall_mem_map.2 fun x hx => fighters x (h.fighters x hx)
    owners := fun t ht => (h.owners t ht).elim (fun alive => by
      obtain ⟨x, hx, alive⟩ := is_iff.1 alive
      exact (living x alive).imp
        (fun alive => is_iff.2 ⟨_, by rw [fighter?_map same, hx]; rfl, alive⟩)
        (· t (Fight.listed hx).2.symm)) .inr
    served := fun running id filled => by
      obtain ⟨y, hy, test⟩ := is_iff.1 filled
      obtain ⟨x, hx, edited⟩ := Option.map_eq_some_iff.1 ((fighter?_map same id).symm.trans hy)
      subst edited
      obtain rfl := (Fight.listed hx).2
      have isFull := Bool.and_eq_true_iff.1 test
      exact (full x hx isFull.1 (of_decide_eq_true isFull.2)).elim .inl fun was =>
        h.served running _ (is_iff.2 ⟨x, hx, by simpa using was⟩) }

theorem edit {id} {edit : Fighter → Fighter} (h : Gauged due lost held f)
    (same : ∀ x, (edit x).id = x.id := by exact fun _ => rfl)
    (fighters : ∀ x, x.surprisedIn = none ∧ (x.awaited → x.living) →
      (edit x).surprisedIn = none ∧ ((edit x).awaited → (edit x).living) := by exact fun _ h => h)
    (living : ∀ x, x.living → (edit x).living ∨ ∀ t, t.owner = id → lost t := by
      exact fun _ h => .inl h)
    (full : ∀ x, f.fighter? id = some x → (edit x).living → f.full ≤ (edit x).level →
      due id ∨ x.living ∧ f.full ≤ x.level := by exact fun _ _ a b => .inr ⟨a, b⟩) :
    Gauged due lost held (f.edit id edit) := by
  refine h.roster (fun x => ?_) (fun x => ?_) (fun x => ?_) (fun x => ?_) <;>
    by_cases e : x.id = id <;> first | rw [if_pos e] | rw [if_neg e]
  · exact same x
  · exact fighters x
  · exact fun h => h
  · exact e ▸ living x
  · exact .inl
  · exact e ▸ full x
  · exact fun _ a b => .inr ⟨a, b⟩

/-- The agenda changes, but holds the same turns. -/
theorem agenda {agenda : Agenda} (h : Gauged due lost held f)
    (places : ∀ p ∈ agenda, p.role = .extra ∧ ∃ t, p.turns = [t])
    (old : ∀ u ∈ agenda.turns, ∃ t ∈ f.agenda.turns, t.key = u.key ∧ (lost t → lost u))
    (kept : ∀ t ∈ f.agenda.turns, ∃ u ∈ agenda.turns, u.key = t.key) :
    Gauged due lost held { f with agenda } := by
  refine { h with places, numbers := fun t ht => ?_, owners := fun u hu => ?_, served := ?_ }
  · obtain ⟨t', known, e⟩ : ∃ t', (held t' ∨ t' ∈ f.agenda.turns) ∧ t'.key = t.key :=
      ht.elim (⟨t, .inl ·, rfl⟩) fun ht => let ⟨t', ht, e, _⟩ := old t ht; ⟨t', .inr ht, e⟩
    have id : t'.id = t.id := congrArg (·.1) e
    refine ⟨id ▸ (h.numbers t' known).1, fun u hu same => ?_⟩
    obtain ⟨u', hu, e', -⟩ := old u hu
    rw [← e, ← e']
    exact (h.numbers t' known).2 u' hu ((congrArg (·.1) e').trans (same.trans id.symm))
  · obtain ⟨t, ht, e, lost⟩ := old u hu
    exact (show t.owner = u.owner from congrArg (·.2.1) e) ▸ (h.owners t ht).imp_right lost
  · refine fun running id full => (h.served running id full).imp_right (Or.imp_left ?_)
    rintro ⟨t, ht, owner, kind⟩
    obtain ⟨u, hu, e⟩ := kept t ht
    exact ⟨u, hu, (congrArg (·.2.1) e).trans owner, (congrArg (·.2.2) e).trans kind⟩

theorem arrange {plan} (h : Gauged due lost held f) :
    Gauged due lost held { f with agenda := f.agenda.arrange plan } := by
  have old (p) (hp : p ∈ f.agenda.arrange plan) :
      ∃ q ∈ f.agenda, p.role = q.role ∧ p.turns = q.turns := by
    obtain ⟨x, hx, rfl⟩ := List.mem_map.1 hp
    obtain ⟨i, hi, rfl⟩ := List.mem_mapIdx.1 (List.mem_mergeSort.1 hx)
    exact ⟨_, List.getElem_mem hi, rfl, rfl⟩
  refine h.agenda (fun p hp => ?_) (fun u hu => ?_) fun t ht => ?_
  · obtain ⟨q, hq, role, turns⟩ := old p hp
    exact role ▸ turns ▸ h.places q hq
  · obtain ⟨p, hp, hu⟩ := mem_turns.1 hu
    obtain ⟨q, hq, -, turns⟩ := old p hp
    exact ⟨u, mem_turns.2 ⟨q, hq, turns ▸ hu⟩, rfl, id⟩
  · obtain ⟨p, hp, ht⟩ := mem_turns.1 ht
    obtain ⟨i, hi, rfl⟩ := List.getElem_of_mem hp
    exact ⟨t, mem_turns.2 ⟨_, List.mem_map_of_mem (List.mem_mergeSort.2
      (List.mem_mapIdx.2 ⟨i, hi, rfl⟩)), ht⟩, rfl⟩

theorem mapTurns {edit : Turn → Turn} (h : Gauged due Nothing held f)
    (old : ∀ u ∈ f.agenda.turns, ∃ t ∈ f.agenda.turns, t.key = (edit u).key)
    (kept : ∀ t ∈ f.agenda.turns, ∃ u ∈ f.agenda.turns, (edit u).key = t.key) :
    Gauged due Nothing held { f with agenda := f.agenda.mapTurns edit } := by
  refine h.agenda (List.forall_mem_map.2 fun p hp => ?_) ?_ fun t ht => ?_
  · obtain ⟨role, t, e⟩ := h.places p hp
    exact ⟨role, edit t, congrArg (List.map edit) e⟩
  · rw [turns_mapTurns]
    exact List.forall_mem_map.2 fun u hu => let ⟨t, ht, e⟩ := old u hu; ⟨t, ht, e, id⟩
  · obtain ⟨u, hu, e⟩ := kept t ht
    exact ⟨_, turns_mapTurns .. ▸ List.mem_map_of_mem hu, e⟩

/-- Some turns leave the agenda, of which the earned ones belong to those who are due. -/
theorem fewer {agenda : Agenda} {past} (h : Gauged due lost held f)
    (places : ∀ p ∈ agenda, p.role = .extra ∧ ∃ t, p.turns = [t])
    (old : ∀ t ∈ agenda.turns, t ∈ f.agenda.turns) (more : f.past.Sublist past)
    (kept : ∀ t ∈ f.agenda.turns, t.kind = .ordinary → due t.owner ∨ t ∈ agenda.turns) :
    Gauged due lost held { f with agenda, past } :=
  { h with
    places
    numbers := fun t ht => (h.numbers t (ht.imp_right (old t))).imp_right fun all u hu =>
      all u (old u hu)
    owners := fun t ht => h.owners t (old t ht)
    served := fun running id full => match h.served running id full with
      | .inl due => .inl due
      | .inr (.inl ⟨t, ht, owner, kind⟩) =>
        (kept t ht kind).imp (owner ▸ ·) fun ht => .inl ⟨t, ht, owner, kind⟩
      | .inr (.inr spent) => .inr (.inr (Nat.le_trans spent more.countP_le)) }

theorem retire {t : Turn} {progress} (h : Gauged due lost held f) (known : held t)
    (owner : t.kind = .ordinary → due t.owner) :
    Gauged due (fun u => lost u ∧ u.id ≠ t.id) held (f.retire t progress) := by
  refine withLost (lost := lost) ?_ fun u hu lost => ⟨lost, (mem_vacate.1 hu).2⟩
  refine h.fewer (fun p hp => ?_) (fun _ => mem_of_mem_vacate) (List.sublist_cons_self ..)
    fun u hu kind => ?_
  · obtain ⟨q, hq, e⟩ := List.mem_filterMap.1 hp
    obtain ⟨role, u, single⟩ := h.places q hq
    obtain ⟨stays, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 e
    exact ⟨role, u, by simpa [role, single, h.gauge] using stays⟩
  · by_cases same : u.id = t.id
    · have key := (h.numbers t (.inl known)).2 u hu same
      simp only [Turn.key, Prod.mk.injEq] at key
      exact .inl (key.2.1 ▸ owner (key.2.2 ▸ kind))
    · exact .inr (mem_vacate.2 ⟨hu, same⟩)

theorem mem_owe {t u : Turn} {index measure role} :
    u ∈ (f.owe t index measure role).agenda.turns ↔ u = { t with id := f.nextTurn } ∨
    u ∈ f.agenda.turns := by
  simp only [mem_turns, owe, Agenda.mem_insert, exists_eq_or_imp, List.mem_singleton]

theorem owe {t : Turn} {index measure} (h : Gauged due lost held f)
    (living : f.is t.owner (·.living)) :
    Gauged due lost held (f.owe t index measure) := by
  refine { h with
    places := fun p hp => ?_, numbers := fun u hu => ?_, owners := fun u hu => ?_, served := ?_ }
  · obtain rfl | hp := Agenda.mem_insert.1 hp
    · exact ⟨rfl, _, rfl⟩
    · exact h.places p hp
  · obtain rfl | hu := or_left_comm.1 (hu.imp_right mem_owe.1)
    · refine ⟨Nat.lt_succ_self _, fun v hv same => ?_⟩
      obtain rfl | hv := mem_owe.1 hv
      · rfl
      · exact absurd same (Nat.ne_of_lt (h.numbers v (.inr hv)).1)
    · refine ⟨Nat.lt_succ_of_lt (h.numbers u hu).1, fun v hv same => ?_⟩
      obtain rfl | hv := mem_owe.1 hv
      · exact absurd same (Nat.ne_of_gt (h.numbers u hu).1)
      · exact (h.numbers u hu).2 v hv same
  · obtain rfl | hu := mem_owe.1 hu
    · exact .inl living
    · exact h.owners u hu
  · exact fun running id full => (h.served running id full).imp_right
      (Or.imp_left fun ⟨u, hu, rest⟩ => ⟨u, mem_owe.2 (.inr hu), rest⟩)

end Gauged

end Turnwise
