import Proofs.Accounts.Opening
import Proofs.Ledger.Step

/-! # The account through a whole command, and no skipped fighter -/

namespace Turnwise
open Fight List

variable {rules : Rules} {f g : Fight} {c : Command} {id : FighterId} {a : Account}
  {chance : Chance} {events : List Event} {asked : List Question}

/-- The account after some events, the latest first. -/
def Account.read (gauge : Bool) (c : Command) (a : Account) (news : List Event) : Account :=
  news.foldr (fun e a => a.told gauge c e.kind) a

/-- Each of those events passes a check. -/
def Account.Passes (check : Bool → Account → EventKind → Bool) (gauge : Bool) (c : Command)
    (a : Account) : List Event → Prop
  | [] => True
  | e :: news => a.Passes check gauge c news ∧ check gauge (a.read gauge c news) e.kind

/-- Those of a command's events that concern a fighter, the latest first. -/
def newsOf (id : FighterId) (events : List Event) : List Event :=
  (events.filter (·.kind.concerns id)).reverse

theorem Account.after_eq (events) :
    a.after id f c events = (a.sent id f c).read f.underGauge c (newsOf id events) := by
  simp only [after, read, newsOf, foldr_reverse, filter_map, foldl_map]; rfl

theorem Account.Passes.allows {check events}
    (h : (a.sent id f c).Passes check f.underGauge c (newsOf id events)) :
    a.Allows check id f c events := fun i inside concerns => by
  rw [← take_append_drop i events, drop_eq_getElem_cons inside, newsOf, filter_append,
    filter_cons_of_pos (by exact concerns), reverse_append, reverse_cons, append_assoc] at h
  generalize (filter _ (drop _ _)).reverse = later at h
  induction later with
  | nil => exact after_eq _ ▸ h.2
  | cons _ _ ih => exact ih h.1

theorem Fight.news_book (f : Fight) (id) : f.book.news id = newsOf id f.log.reverse := by
  simp only [Book.news, book, newsOf, filter_filter, filter_reverse, reverse_reverse]
  refine filter_congr fun e _ => ?_
  cases e.kind <;> first | exact Bool.and_true _ | rfl | skip
  rename_i event
  cases event <;> simp [EventKind.concerns, EventKind.isBooked]

theorem Fight.turnsLeft_eq (f : Fight) (id) :
    f.turnsLeft id = if f.running then (f.book.page id).owed else 0 := by
  refine congrArg (ite _ · 0) (turnsOf_eq .. ▸ countP_congr fun t ht => ?_)
  rw [← owes_book (hand := []) (dying := []), Book.owes, of_decide_eq_true (mem_filter.1 ht).2]
  rfl

theorem Accounted.reachable (h : Accounted rules id f a) :
    ∃ history, Reachable rules f history := by
  induction h with
  | new valid => exact ⟨_, .new valid⟩
  | step _ accepted ih => exact ih.elim fun _ reached => ⟨_, reached.step accepted⟩

theorem Opening.frame {b next : Book} (opening : Opening b c next) (id) :
    next.rules = b.rules ∧ next.time = b.time ∧ next.news id = b.news id ∧
      (¬c.touchesGauge id → (next.slot id).map (·.level) = (b.slot id).map (·.level)) := by
  cases opening with
  | plain | grant => exact ⟨rfl, rfl, rfl, fun _ => rfl⟩
  | turns _ hx | turnsNow _ _ hx =>
    exact ⟨rfl, rfl, rfl, fun _ => by dsimp only; split <;> simp [*]⟩
  | regauge _ _ sets =>
    refine ⟨rfl, rfl, rfl, fun untouched => congrArg _ (if_neg fun e => untouched ?_)⟩
    cases c <;> first | exact e ▸ sets | cases sets

theorem Reachable.traced {history} (reached : Reachable rules f history)
    (accepted : Turnwise.step f c chance = .accepted g events asked) :
    Traced c (f.stuns c ·) (f.handed chance).book g := by
  refine Booked.step ⟨reached.booked.sound,
    { reached.booked.tidy with stuns := fun e he skips => ?_ }⟩
    reached accepted fun e command skips => by simp [stuns, command, skips]
  exact any_eq_true.2 ⟨e, by split <;> simp [he], by simp [skips]⟩

/-- The account agrees with a fight at rest. -/
def Account.Matches (a : Account) (id : FighterId) (f : Fight) : Prop :=
  ∀ c stunned, a.Agrees (f.book.terms id c stunned) (f.book.page id)

/-- All that one command does to an account. -/
theorem Account.Matches.step {history} (h : a.Matches id f) (reached : Reachable rules f history)
    (accepted : step f c chance = .accepted g events asked) :
    (a.after id f c events).Matches id g ∧
    (a.sent id f c).Passes noDouble f.underGauge c (newsOf id events) ∧
    (a.sent id f c).Passes noSkip f.underGauge c (newsOf id events) ∧
    (a.after id f c events).Within (f.book.terms id c (f.stuns c ·)) f.time (g.book.page id) := by
  obtain ⟨start, opening, tracks⟩ := reached.traced accepted
  have sound := (reached.booked.handed chance).sound
  obtain ⟨sameRules, time, quiet, -⟩ := opening.frame id
  let k := f.book.terms id c (f.stuns c ·)
  have terms : start.terms id c (f.stuns c ·) = k := by
    simp only [Book.terms, Book.gauge, Book.full, sameRules]; rfl
  let asked : Account := { a with owed := f.turnsLeft id, stunned := f.stuns c id }
  have sent : a.sent id f c = asked.enter id f.underGauge c := rfl
  have was := h c (f.stuns c ·)
  obtain ⟨agrees, owed⟩ := opening.agrees (a := asked) (id := id) (stunned := (f.stuns c ·)) sound
    ⟨{ was.mirrors with }, { was.covers with }, was.ranged⟩
    (show f.turnsLeft id ≤ (f.book.page id).owed by rw [turnsLeft_eq]; split <;> omega)
  have stunned : k.stunned → (asked.enter id f.underGauge c).stunned := fun stuns => by
    unfold enter; repeat' split
    all_goals exact stuns
  rw [after_eq, sent, ← (accepted_iff.1 accepted).2.2.1, ← news_book]
  generalize entered : asked.enter id f.underGauge c = s at stunned
  have done := tracks.reach.moves.pages (id := id) (P := fun news p =>
      let now := s.read f.underGauge c news
      now.Agrees k p ∧ now.Within k f.time p ∧ now.stunned = s.stunned ∧
        s.Passes noDouble f.underGauge c news ∧ s.Passes noSkip f.underGauge c news)
    (opening.sound sound)
    (by subst entered; rw [quiet]; exact ⟨agrees, fun _ =>
      ⟨owed, .inl time⟩, rfl, trivial, trivial⟩)
    fun news p event q move ⟨⟨mirrors, covers, ranged⟩, within, same, double, skip⟩ => by
      rw [terms] at move
      have next := And.intro (Agrees.mk (mirrors.move move) (covers.move move) (ranged.move move))
        (within.move mirrors move)
      cases event with
      | none => exact ⟨next.1, next.2, same, double, skip⟩
      | some kind =>
        exact ⟨next.1, next.2, (stunned_sees (k := k) (event := some kind)).trans same,
          ⟨double, noDouble_of_move mirrors covers move⟩,
          skip, noSkip_of_move mirrors covers within (same ▸ stunned) move⟩
  obtain ⟨⟨mirrors, covers, ranged⟩, within, -, double, skip⟩ := done
  refine ⟨fun c' stunned => ?_, double, skip, within⟩
  have gauge : (g.book.terms id c' stunned).gauge = k.gauge := by
    obtain ⟨_, before⟩ := reached.hasRules
    obtain ⟨_, after⟩ := (reached.step accepted).hasRules
    simp [k, Book.terms, Book.gauge, book, before, after]
  exact ⟨gauge ▸ mirrors, ⟨covers.opened, covers.grants, gauge ▸ covers.places,
    fun h => covers.fresh (h.imp_right (.imp_right (nomatch ·.1)))⟩, gauge ▸ ranged⟩

theorem Accounted.matches (h : Accounted rules id f a) : a.Matches id f := by
  induction h with
  | new =>
    exact fun _ _ => ⟨⟨fun _ => rfl, nofun⟩,
      ⟨fun _ => rfl, fun _ _ => Nat.le_refl _, fun _ => Nat.le_refl _, fun _ => rfl⟩,
      fun _ _ => Nat.zero_le _⟩
  | step was accepted ih => exact was.reachable.elim fun _ reached => (ih.step reached accepted).1

theorem no_skipped_fighter : Claim.no_skipped_fighter := by
  intro rules id f a c chance g events asked accounted accepted
  obtain ⟨_, reached⟩ := accounted.reachable
  obtain ⟨-, -, skip, within⟩ := accounted.matches.step reached accepted
  refine ⟨skip.allows, fun going => ?_⟩
  obtain ⟨owed, time⟩ := within fun o (over : g.stage = _) => by simp [Fight.outcome, over] at going
  refine ⟨?_, time.imp_right (.imp (by rintro ⟨_, rfl⟩; rfl) And.right)⟩
  rw [turnsLeft_eq]
  split
  · exact owed
  next idle =>
    have before : g.stage = .before := by
      cases e : g.stage <;> simp [running, Fight.outcome, e] at idle going ⊢
    simpa [Page.owed, Book.page, (reached.step accepted).booked.sound.idle (.inl before)] using owed

end Turnwise
