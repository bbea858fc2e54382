import Proofs.Ledger.Paging

/-! # A fighter's page, in a fight that uses nothing new. Lists of events have the latest first. -/

namespace Turnwise.Basic
open List

variable {sent : Command → Prop} {k : Page.Terms} {id : FighterId} {round : Nat} {p q : Page}
  {news : List Event} {event : Option EventKind}

def starts (id : FighterId) (round : Nat) (news : List Event) : Nat :=
  news.countP fun e => e.round = round && if let .turn i _ .started := e.kind then i = id else false

/-- The fighter joined surprised, in this round. -/
def Surprised (sent : Command → Prop) (id : FighterId) (round : Nat) (news : List Event) : Prop :=
  ∃ n late, sent (.join n) ∧ n.id = id ∧ n.surprised ∧ ⟨round, .joined id late⟩ ∈ news

theorem Surprised.mono {more} (h : Surprised sent id round news) :
    Surprised sent id round (more ++ news) :=
  let ⟨n, late, a, b, c, told⟩ := h; ⟨n, late, a, b, c, mem_append_right _ told⟩

/-- The terms of a basic command under rounds. -/
structure Terms (sent : Command → Prop) (k : Page.Terms) : Prop where
  rounds : k.gauge = false
  awake : ¬k.stunned
  sent : sent k.command
  basic : k.command.isBasic

/-- What the page and the events so far say of one another. -/
structure Plain (sent : Command → Prop) (id : FighterId) (news : List Event) (p : Page) : Prop where
  dated : ∀ e ∈ news, e.round ≤ p.round
  first : ∀ t ∈ p.turns, t.kind = .ordinary ∧ t.nth = 0
  slot : ∀ x, p.slot = some x → x.turns = 1 ∧
    ∀ last, x.surprisedIn = some last → ∃ joined, last ≤ joined + 1 ∧ Surprised sent id joined news
  living : lives id news.reverse → ∃ x, p.slot = some x ∧ x.life = .living

abbrev told (q : Page) (event : Option EventKind) (news : List Event) : List Event :=
  (event.map (⟨q.round, ·⟩)).toList ++ news

theorem round_le (move : Page.Move k p event q) : p.round ≤ q.round := by
  cases move <;> first | exact Nat.le_refl _ | exact Nat.le_succ _

/-- A round lays out one place at most, and one for a fighter who stays. -/
theorem laid {new : List Turn} (h : Plain sent id news p)
    (perm : new.map (·.nth) ~ range (((p.slot.filter (·.life ≠ .left)).map
      fun x => if x.isSurprised (p.round + 1) then 1 else x.turns).getD 0)) :
    new.map (·.nth) = if p.slot.any (·.life ≠ .left) then [0] else [] := by
  cases e : p.slot with
  | none => simpa [e] using perm
  | some x =>
    by_cases gone : x.life = .left <;> simpa [e, Option.filter, gone, (h.slot x e).1] using perm

theorem Plain.move (h : Plain sent k.id news p) (terms : Terms sent k)
    (move : Page.Move k p event q) : Plain sent k.id (told q event news) q := by
  have single {n} (e : k.command = .join n) : n.turns = 1 := by
    simpa [e, Command.isBasic] using terms.basic
  refine ⟨forall_mem_append.2 ⟨by cases event <;> simp,
    fun e he => Nat.le_trans (h.dated e he) (round_le move)⟩, ?_, ?_, ?_⟩
  · have first := h.first
    cases move with
    | shuffle perm => exact fun t ht => first t (perm.subset ht)
    | amend e | start e | close e | skip e | pass e => simp_all
    | earn gauge => simp [terms.rounds] at gauge
    | takeOut | declare => exact fun t ht => first t (mem_filter.1 ht).1
    | remove => nofun
    | mourn | revive | setLevel | fill | endRound => exact first
    | join command _ _ _ _ fresh seats =>
      exact fun t ht => ⟨(fresh t ht).1, by
        simpa [single command] using seats.subset (mem_map_of_mem ht)⟩
    | startRound _ _ fresh _ perm =>
      refine forall_mem_append.2 ⟨fun t ht => ⟨(fresh t ht).1, ?_⟩, first⟩
      have nth := laid h (perm terms.rounds).2 ▸ mem_map_of_mem (f := Turn.nth) ht
      split at nth <;> simp_all
  · have old (x) (hx : p.slot = some x) := (h.slot x hx).imp_right fun all last e =>
      (all last e).imp fun _ => And.imp_right
        (Surprised.mono (more := (event.map (⟨q.round, ·⟩)).toList))
    cases move with
    | shuffle | amend | close | pass | earn | mourn | endRound | declare => exact old
    | start _ hx | skip _ hx | takeOut hx | revive _ hx | setLevel hx =>
      rintro _ ⟨⟩; exact (old _ hx :)
    | remove => nofun
    | fill gauge => simp [terms.rounds] at gauge
    | @join n _ late command own =>
      rintro _ ⟨⟩
      refine ⟨single command, fun last e => ?_⟩
      obtain ⟨surprised, e⟩ := Option.ite_none_right_eq_some.1 e
      exact ⟨p.round, by cases e; split <;> omega, n, late, command ▸ terms.sent, own, surprised,
        mem_cons_self⟩
    | startRound =>
      intro y hy
      obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
      exact old x (Option.filter_eq_some_iff.1 hx).1
  · have living := h.living
    have last (e : Event) : lives k.id (e :: news).reverse = match e.kind with
        | .joined i _ | .revived i => lives k.id news.reverse || i = k.id
        | .fell i | .left i => lives k.id news.reverse && i ≠ k.id
        | _ => lives k.id news.reverse := by
      rw [reverse_cons, lives, foldl_append]; rfl
    cases move with
    | shuffle | amend | pass | earn | mourn | declare => exact living
    | close | endRound => exact living ∘ (last _).symm.trans
    | start _ hx | skip _ hx =>
      exact fun alive => by simpa [hx] using living ((last _).symm.trans alive)
    | setLevel hx => exact fun alive => by simpa [hx] using living alive
    | takeOut _ _ kind =>
      obtain rfl | rfl := kind <;> exact fun alive => by simpa using (last _).symm.trans alive
    | remove _ dead =>
      exact fun alive => let ⟨x, hx, alive⟩ := living alive; by simp [hx, alive] at dead
    | revive | join => exact fun _ => ⟨_, rfl, rfl⟩
    | fill gauge => simp [terms.rounds] at gauge
    | startRound =>
      intro alive
      obtain ⟨x, hx, alive⟩ := living ((last _).symm.trans alive)
      simp [hx, alive, Option.filter, Slot.turnOver]

end Turnwise.Basic
