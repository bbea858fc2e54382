import Proofs.Accounts.Step
import Proofs.Basic.Round

/-! # With nothing new, there is one turn each a round -/

namespace Turnwise
open List Basic

variable {sent : Command → Prop} {rules : Rules} {f : Fight} {history news : List Event}
  {id : FighterId} {b next : Book} {c : Command}

/-- `turns=1` changes nothing for a fighter who has one turn. -/
theorem Opening.page_eq (opening : Opening b c next) (sound : b.Sound) (rounds : ¬b.gauge)
    (basic : c.isBasic) (plain : Plain sent id news (b.page id)) : next.page id = b.page id := by
  have single {i x} (hx : b.slot i = some x) :
      (if id = i then some { x with turns := 1 } else b.slot id) = b.slot id := by
    split
    · subst i; rw [hx, ← (plain.slot x hx).1]
    · rfl
  cases opening with
  | plain => rfl
  | grant => cases basic
  | regauge _ gauge => exact absurd gauge rounds
  | turns _ hx => cases of_decide_eq_true basic; simp only [Book.page, single hx]
  | @turnsNow i _ _ x new _ hx _ _ stage seats =>
    cases of_decide_eq_true basic
    have laid := (sound.slots i x hx).2 stage
    obtain rfl : new = [] := by simpa [Nat.sub_eq_zero_of_le laid] using seats.2
    simp only [Book.page, Nat.max_eq_left laid, single hx, nil_append]
    rw [Book.turns_dropOf, filter_eq_self.2 fun t ht => by simp [(plain.first t ht).2]]

theorem ReachableBy.unstunned (reached : ReachableBy sent rules f history)
    (basic : ∀ c, sent c → c.isBasic) : Booked (fun _ => False) f := by
  induction reached with
  | new => exact .new
  | step reached allowed accepted ih =>
    exact (ih.step reached.reachable accepted fun _ e skips => by
      simpa [e, Command.isBasic, skips] using basic _ allowed).booked

theorem ReachableBy.basic (reached : ReachableBy sent rules f history)
    (rounds : rules.schedule = .rounds) (basic : ∀ c, sent c → c.isBasic) (id round) :
    let news := newsOf id history
    Plain sent id news (f.book.page id) ∧ Due sent id round news (f.book.page id) ∧
      Once round False (starts id round news) (f.book.page id) := by
  induction reached with
  | new =>
    exact ⟨⟨forall_mem_nil _, forall_mem_nil _, nofun, nofun⟩, ⟨nofun, nofun⟩, Nat.zero_le _,
      fun _ => ⟨Nat.zero_le _, nofun⟩⟩
  | @step f history c chance next events _ reached allowed accepted ih =>
    obtain ⟨plain, due, once⟩ := ih
    have booked := reached.unstunned basic
    obtain ⟨start, opening, tracks⟩ := booked.step reached.reachable accepted fun _ e skips => by
      simpa [e, Command.isBasic, skips] using basic _ allowed
    obtain ⟨sameRules, -, quiet, -⟩ := opening.frame id
    obtain ⟨_, same⟩ := reached.reachable.hasRules
    have rounds : ¬(f.handed chance).book.gauge := by simp [Book.gauge, Fight.book, same, rounds]
    have sound := (booked.handed chance).sound
    have terms : Terms sent (start.terms id c fun _ => False) :=
      ⟨decide_eq_false (by rwa [Book.gauge, sameRules]), fun h => h, allowed, basic _ allowed⟩
    have done := tracks.reach.moves.pages (id := id) (P := fun more p =>
        let news := more ++ newsOf id history
        Plain sent id news p ∧ Due sent id round news p ∧
          Once round (∃ n, c = .join n) (starts id round news) p)
      (opening.sound sound)
      (by
        rw [quiet, opening.page_eq sound rounds (basic _ allowed) plain]
        exact ⟨plain, due, once.1, fun now => (once.2 now).imp_right fun h some =>
          ⟨(h some).1, fun _ => rfl, (h some).2.2⟩⟩)
      fun _ _ _ _ move ⟨plain, due, once⟩ => by
        rw [append_assoc]
        exact ⟨plain.move terms move, due.move plain terms move, once.move plain terms move⟩
    rw [Fight.news_book, (accepted_iff.1 accepted).2.2.1] at done
    rw [show newsOf id (history ++ events) = newsOf id events ++ newsOf id history by simp [newsOf]]
    exact ⟨done.1, done.2.1, done.2.2.1, fun now => (done.2.2.2 now).imp_right fun h some =>
      ⟨(h some).1, False.elim, (h some).2.2⟩⟩

theorem lives_concerns (events : List Event) :
    lives id (events.filter (·.kind.concerns id)) = lives id events := by
  unfold lives
  rw [foldl_filter]
  congr
  funext living e
  cases e.kind <;> first | exact ite_self _ | cases living <;> simp [EventKind.concerns]

theorem one_turn_each : Claim.one_turn_each := by
  intro sent rules f history id round reached rounds basic told started
  obtain ⟨-, due, once, -⟩ := reached.basic rounds basic id round
  have counted : starts id round (newsOf id history) = started := by
    rw [starts, newsOf, countP_reverse, countP_filter]
    refine countP_congr fun e _ => ?_
    split <;> simp_all [EventKind.concerns]
  have old {e} (h : e ∈ newsOf id history) : e ∈ history := (mem_filter.1 (mem_reverse.1 h)).1
  refine ⟨counted ▸ once, fun ended living stood stayed there => ?_⟩
  refine (due.after (mem_reverse.2 (mem_filter.2 ⟨ended, rfl⟩))
    ⟨?_, mt old stood, mt old stayed, fun late => mt old (there late)⟩).imp (by omega)
    fun ⟨n, late, allowed, own, surprised, joined⟩ => ⟨n, late, allowed, own, surprised, old joined⟩
  rw [← living, ← lives_concerns (history.filter _)]
  simp only [newsOf, filter_reverse, reverse_reverse, filter_filter, Bool.and_comm]

end Turnwise
