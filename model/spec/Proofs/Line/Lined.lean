import Proofs.Ledger.Lists
import Proofs.Line.Serves

/-! # Whoever is ahead in line stays ahead, as others are queued and dropped -/

namespace Turnwise
open Fight

/-- Those whose earned turns have come in the command in hand. -/
def Fight.served (f : Fight) : List FighterId := f.log.reverse.filterMap (·.kind.served?)

namespace Line

variable {f g : Fight} {a b id : FighterId} {t : Turn} {on pending : Prop} {opened : TurnId → Prop}

theorem served_emit {kind} : (f.emit kind).served = f.served ++ kind.served?.toList := by
  cases e : kind.served? <;> simp [served, emit, e]

theorem served_atTable {work} : (f.atTable work).served = f.served := by
  simp [served, atTable, Function.comp_def, EventKind.served?]

theorem is_edit {edit : Fighter → Fighter} {test} (same : ∀ x, (edit x).id = x.id)
    (alike : id = a → ∀ x, test (edit x) = test x) : (f.edit id edit).is a test = f.is a test := by
  rw [is, Fight.edit, fighter?_map fun x => by split <;> simp only [same], is]
  cases found : f.fighter? a with
  | none => rfl
  | some x =>
    obtain rfl := (Fight.listed found).2
    exact iteInduction (motive := (test · = test x)) (fun e => alike e.symm x) fun _ => rfl

theorem turns_owe {index measure} : (f.owe t index measure).agenda.turns =
    Agenda.turns (f.agenda.take index) ++ { t with id := f.nextTurn } :: Agenda.turns
      (f.agenda.drop index) :=
  Agenda.turns_append ..

/--
The agenda is valid. If the claim is `on`, then `a` has been served before `b`, or else that is
still `pending` and `a` waits ahead.
-/
structure Lined (on : Prop) (a b : FighterId) (pending : Prop) (opened : TurnId → Prop) (f :
    Fight) :
    Prop where
  rules : f.underGauge ∧ f.rules.resort = .nextRound
  valid : Valid opened f.nextTurn f.agenda.turns
  living : on → f.is a (·.living)
  leads : on → Before a b f.served ∨ pending ∧ b ∉ f.served ∧ First a b f.agenda.turns ∧ f.isFull a

abbrev lineCare (on : Prop) (a b : FighterId) : Care :=
  ⟨fun id => on ∧ id = a, Nothing, fun id => on ∧ id = b, nofun⟩

namespace Lined

local notation "L" => Lined on a b pending opened

theorem agenda {agenda : Agenda} {past nextTurn now} (h : L f) (valid :
    Valid now nextTurn agenda.turns)
    (first : on → ¬Before a b f.served → First a b f.agenda.turns → First a b agenda.turns) :
    Lined on a b pending now { f with agenda, past, nextTurn } :=
  ⟨h.rules, valid, h.living, fun on => Classical.or_iff_not_imp_left.2 fun no =>
    have ⟨pending, unserved, ahead, full⟩ := (h.leads on).resolve_left no
    ⟨pending, unserved, first on no ahead, full⟩⟩

theorem roster {roster} (h : L f) (living : on → Fight.is { f with roster } a (·.living))
    (full : on → pending → f.isFull a → Fight.isFull { f with roster } a) : L { f with roster } :=
  ⟨h.rules, h.valid, living, fun on => (h.leads on).imp_right fun ⟨pending, unserved, ahead, was⟩ =>
    ⟨pending, unserved, ahead, full on pending was⟩⟩

theorem edit {edit : Fighter → Fighter} (h : L f)
    (level : pending → id = a → ∀ x, (edit x).level = x.level)
    (same : ∀ x, (edit x).id = x.id := by exact fun _ => rfl)
    (life : ∀ x, (edit x).living = x.living := by exact fun _ => rfl) : L (f.edit id edit) :=
  h.roster (fun on => (is_edit same fun _ => life).trans (h.living on)) fun _ pending =>
    (is_edit same fun e x => by rw [life, level pending e]).trans

theorem retire {progress} (h : L f)
    (other : on → ¬Before a b f.served → ∀ u ∈ f.agenda.turns, u.Waits a → u.id ≠ t.id) :
    L (f.retire t progress) :=
  h.agenda (Agenda.turns_vacate .. ▸ h.valid.sublist List.filter_sublist) fun on no first =>
    Agenda.turns_vacate .. ▸ first.filter fun u hu waits => bne_iff_ne.2 (other on no u hu waits)

theorem drop {test} (h : L f) (other : on → ¬Before a b f.served → id ≠ a) :
    L (f.drop id test) := by
  refine (Keeps.each (P := fun g => L g ∧ g.served = f.served ∧ g.agenda.turns ⊆ f.agenda.turns)
    (act := (·.retire · .dropped)) ⟨h, rfl, fun _ => (·)⟩ fun g t ht ⟨lined, served, fewer⟩ =>
    ⟨lined.retire fun on no u hu waits same => ?_, served, fun _ hu =>
      fewer (Agenda.mem_of_mem_vacate hu)⟩).1
  obtain ⟨ht, owner⟩ := mem_turnsOf.1 (List.mem_filter.1 ht).1
  exact other on (served ▸ no) (by rw [← owner, ← h.valid.eq (fewer hu) ht same, waits.1])

theorem owe {index measure} (h : L f) (new : t.progress = .unopened)
    (earned : t.kind = .ordinary → index = f.agenda.length ∧ f.isQueued t.owner = false) :
    L (f.owe t index measure) := by
  have split : f.agenda.turns = Agenda.turns (f.agenda.take index) ++ Agenda.turns
      (f.agenda.drop index) := by
    rw [← Agenda.turns_append, List.take_append_drop]
  refine h.agenda (agenda := (f.owe t index measure).agenda) ?_ (fun _ _ first => ?_) <;>
    rw [turns_owe]
  · refine (split ▸ h.valid).owe rfl new fun kind => ?_
    obtain ⟨rfl, off⟩ := earned kind
    simpa [isQueued, mem_turnsOf, show Agenda.turns [] = [] from rfl] using off
  by_cases kind : t.kind = .ordinary
  · exact First.append.2 (.inl (by rwa [(earned kind).1, List.take_length]))
  · exact (split ▸ first).insert fun waits => kind waits.2.1

theorem queue (h : L f) : L (f.queue id) :=
  Keeps.ite (fun _ => h) fun _ => Keeps.ite (fun low => h.drop fun on no e => by
      have full : f.isFull id := e ▸ ((h.leads on).resolve_left no).2.2.2
      exact absurd full (Bool.eq_false_iff.1 ((Bool.not_eq_true' _).mp low))) fun _ =>
    Keeps.ite (fun _ => h) fun off => h.owe rfl fun _ => ⟨rfl, by simp at off; exact off.1⟩

theorem emit {kind : EventKind} (other : kind.served? = none) (h : L f) : L (f.emit kind) :=
  ⟨h.rules, h.valid, h.living, by
    rw [served_emit, other, Option.toList, List.append_nil]; exact h.leads⟩

theorem atTable {work} (h : L f) : L (f.atTable work) :=
  ⟨h.rules, h.valid, h.living, by rw [served_atTable]; exact h.leads⟩

instance : Spares L (lineCare on a b) where
  settings h := h.rules
  living h spared := spared.2 ▸ h.living spared.1
  note h := { h with }
  strictness h := { h with }
  forget h := { h with }
  bear _ h := { h with }
  countDown h := { h with }
  emit := emit
  atTable _ := atTable
  queue := queue
  drop free h := h.drop fun on _ e => free ⟨on, e⟩
  expire h := Keeps.each h fun _ _ _ h => Keeps.given (emit rfl { h with }) fun _ _ h => by
    rw [replace_eq (by exact h.rules.2)]; exact h.atTable
  roster {f roster} same h := by
    have alike (on : on) (test : Bool × Int × Nat → Bool) :
        Fight.is { f with roster } a (test ·.dial) = f.is a (test ·.dial) := by
      simpa only [Option.any_map, is] using congrArg (Option.any test) (same a ⟨on, rfl⟩)
    exact h.roster (fun on => (alike on (·.1)).trans (h.living on)) fun on _ =>
      (alike on fun d => d.1 && d.2.1 ≥ f.full).trans

end Lined

end Line

end Turnwise
