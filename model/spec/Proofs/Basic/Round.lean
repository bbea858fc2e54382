import Proofs.Basic.Pages

/-! # In one round of such a fight, a fighter has one turn at most, and one if it is there for it -/

namespace Turnwise.Basic
open List

variable {sent : Command → Prop} {k : Page.Terms} {id : FighterId} {round : Nat} {p q : Page}
  {news : List Event} {event : Option EventKind}

def unopened (p : Page) : Nat := p.turns.countP (!·.isOpen)

theorem Plain.starts_later (h : Plain sent id news p) (later : p.round < round) :
    starts id round news = 0 :=
  countP_eq_zero.2 fun e he => by simp [Nat.ne_of_lt (Nat.lt_of_le_of_lt (h.dated e he) later)]

theorem starts_told (move : Page.Move k p event q) : starts k.id round (told q event news) =
    starts k.id round news +
      if q.round = round ∧ event.any (· matches .turn _ _ .started) then 1 else 0 := by
  cases move
  case takeOut kind _ => obtain rfl | rfl := kind <;> simp [starts]
  all_goals simp [starts, countP_cons, Nat.add_comm]

/-- A fighter who has started its turn keeps its slot to the end of the round (4.4). -/
def Once (round : Nat) (joining : Prop) (started : Nat) (p : Page) : Prop :=
  started ≤ 1 ∧ (p.round = round → started + unopened p ≤ 1 ∧ (0 < started →
    p.stage ≠ .before ∧ (joining → p.dying = false) ∧ ∃ x, p.slot = some x ∧ x.life ≠ .fellEarlier))

theorem Once.move (h : Once round (∃ n, k.command = .join n) (starts k.id round news) p)
    (plain : Plain sent k.id news p) (terms : Terms sent k) (move : Page.Move k p event q) :
    Once round (∃ n, k.command = .join n) (starts k.id round (told q event news)) q := by
  have early := plain.starts_later (round := round)
  have rounds := terms.rounds
  have fewer (test) := (filter_sublist (l := p.turns) (p := test)).countP_le (p := (!·.isOpen))
  rw [starts_told move]
  generalize starts k.id round news = started at h early
  unfold Once unopened at *
  cases move with
  | shuffle perm => simpa [perm.countP_eq] using h
  | earn gauge | fill gauge => simp [rounds] at gauge
  | start _ _ _ _ _ owed =>
    have := of_decide_eq_true (Bool.and_eq_true_iff.1 owed).1
    grind
  | takeOut _ _ kind => obtain rfl | rfl := kind <;> grind
  | @join n new _ command _ _ _ _ _ seats =>
    have one : n.turns = 1 := by simpa [command, Command.isBasic] using terms.basic
    have few : new.countP (!·.isOpen) ≤ 1 :=
      Nat.le_trans countP_le_length (by simpa [one] using seats.length_le)
    grind
  | @startRound new _ _ _ _ perm =>
    have few : new.countP (!·.isOpen) ≤ 1 := Nat.le_trans countP_le_length (by
      rw [← length_map (·.nth), laid plain (perm rounds).2]; split <;> decide)
    have empty := (perm rounds).1
    clear perm
    grind
  | _ => grind

/-- The fighter was living as the round started, and has not fallen, left or joined in it. -/
def Present (id : FighterId) (round : Nat) (news : List Event) : Prop :=
  lives id (news.filter (·.round < round)).reverse ∧
    ⟨round, .fell id⟩ ∉ news ∧ ⟨round, .left id⟩ ∉ news ∧ ∀ late, ⟨round, .joined id late⟩ ∉ news

theorem Present.earlier (h : Present id round (told q event news)) (reached : round ≤ q.round) :
    Present id round news := by
  cases event with
  | none => exact h
  | some kind =>
    exact ⟨by simpa [Nat.not_lt.2 reached] using h.1, mt (mem_cons_of_mem _) h.2.1,
      mt (mem_cons_of_mem _) h.2.2.1, fun late => mt (mem_cons_of_mem _) (h.2.2.2 late)⟩

def Served (sent : Command → Prop) (id : FighterId) (round : Nat) (news : List Event) : Prop :=
  0 < starts id round news ∨ Surprised sent id (round - 1) news

theorem Served.mono {more} (h : Served sent id round news) : Served sent id round (more ++ news) :=
  h.imp (Nat.lt_of_lt_of_le · (sublist_append_right ..).countP_le) .mono

/-- The fighter is owed a turn that has yet to open. -/
def Awaits (p : Page) : Prop :=
  0 < unopened p ∧ ∃ x, p.slot = some x ∧ x.life = .living ∧ x.isSurprised p.round = false

/-- Whoever is present has been served by the end of the round, and until then awaits its turn. -/
structure Due (sent : Command → Prop) (id : FighterId) (round : Nat) (news : List Event)
    (p : Page) : Prop where
  during : p.round = round → p.stage = .inRound → Present id round news →
    Served sent id round news ∨ Awaits p
  after : ⟨round, .roundEnded⟩ ∈ news → Present id round news → Served sent id round news

theorem Awaits.move (h : Awaits p) (terms : Terms sent k) (move : Page.Move k p event q)
    (stage : p.stage = .inRound) (still : q.stage = .inRound) : Awaits q ∨
      (∃ kind, event = some (.turn k.id kind .started)) ∨
      event = some (.fell k.id) ∨ event = some (.left k.id) := by
  have rounds := terms.rounds
  have awake := terms.awake
  unfold Awaits unopened Slot.isSurprised at *
  cases move with
  | shuffle perm => exact .inl (by simpa [perm.countP_eq] using h)
  | start => exact .inr (.inl ⟨_, rfl⟩)
  | takeOut _ _ kind => exact .inr (.inr (kind.imp (congrArg _) (congrArg _)))
  | startRound before => simp [stage] at before
  | endRound | declare => cases still
  | earn gauge | fill gauge => simp [rounds] at gauge
  | _ => left; grind [Slot.owes, Slot.isSurprised]

theorem Due.move (h : Due sent k.id round news p) (plain : Plain sent k.id news p)
    (terms : Terms sent k) (move : Page.Move k p event q) :
    Due sent k.id round (told q event news) q := by
  refine ⟨fun now still present => ?_, fun ended present => ?_⟩
  · have was := present.earlier (Nat.le_of_eq now.symm)
    by_cases within : p.round = q.round ∧ p.stage = .inRound
    · obtain served | awaits := h.during (within.1.trans now) within.2 was
      · exact .inl served.mono
      obtain awaits | ⟨_, rfl⟩ | rfl | rfl := awaits.move terms move within.2 still
      · exact .inr awaits
      · exact .inl (.inl (by simp [starts, now, Nat.add_comm 1]))
      · exact absurd (now ▸ mem_cons_self) present.2.1
      · exact absurd (now ▸ mem_cons_self) present.2.2.1
    cases move <;> try exact (within (And.intro rfl still)).elim
    case endRound | declare => cases still
    rename_i new _ _ fresh _ perm _
    subst now
    obtain ⟨x, hx, living⟩ := plain.living (by
      simpa only [filter_eq_self.2 fun e he =>
        decide_eq_true (Nat.lt_succ_of_le (plain.dated e he))]
        using was.1)
    cases surprised : x.isSurprised (p.round + 1)
    · have one := laid plain (perm terms.rounds).2
      obtain ⟨t, rfl, -⟩ := map_eq_singleton_iff.1 (one.trans (if_pos (by simp [hx, living])))
      exact .inr ⟨by simp [unopened, (fresh t mem_cons_self).2], x.turnOver,
        by simp [hx, living, Option.filter], by simp [Slot.turnOver, living], surprised⟩
    · obtain ⟨last, e, reached⟩ := (Option.any_eq_true ..).1 surprised
      obtain ⟨joined, recent, told⟩ := (plain.slot x hx).2 last e
      have ⟨_, _, _, _, _, listed⟩ := told
      obtain rfl : joined = p.round := Nat.le_antisymm (plain.dated _ listed)
        (Nat.le_of_succ_le_succ (Nat.le_trans (of_decide_eq_true reached) recent))
      exact .inl (Served.mono (.inr told))
  · obtain last | ended := mem_append.1 ended
    · obtain ⟨rfl, now⟩ : event = some .roundEnded ∧ round = q.round := by
        cases event <;> simp_all
      have was := present.earlier (Nat.le_of_eq now)
      cases move with
      | takeOut _ _ kind => simp at kind
      | endRound stage empty =>
        exact ((h.during now.symm stage was).resolve_right fun awaits => by
          simpa [unopened, empty terms.rounds] using awaits.1).mono
    · exact (h.after ended
        (present.earlier (Nat.le_trans (plain.dated _ ended) (round_le move)))).mono

end Turnwise.Basic
