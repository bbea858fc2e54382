import Proofs.Accounts.Opening
import Proofs.Ledger.Step

/-! # No double turn, and no skipped fighter -/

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
  cases e.kind <;> first | exact Bool.and_true _ | rfl | rename_i event; cases event <;> simp [EventKind.concerns, EventKind.isBooked]

theorem Fight.turnsLeft_eq (f : Fight) (id) :
    f.turnsLeft id = if f.running then (f.book.page id).owed else 0 := by
  refine congrArg (ite _ · 0) (turnsOf_eq .. ▸ countP_congr fun t ht => ?_)
  rw [← owes_book (hand := []) (dying := []), Book.owes, of_decide_eq_true (mem_filter.1 ht).2]
  rfl

theorem Accounted.reachable (h : Accounted rules id f a) : ∃ history, Reachable rules f history := by
  induction h with
  | new valid => exact ⟨_, .new valid⟩
  | step _ accepted ih => exact ih.elim fun _ reached => ⟨_, reached.step accepted⟩

theorem Opening.frame {b next : Book} (opening : Opening b c next) (id) :
    next.rules = b.rules ∧ next.time = b.time ∧ next.news id = b.news id ∧
      (¬c.touchesGauge id → (next.slot id).map (·.level) = (b.slot id).map (·.level)) := by
  cases opening with
  | plain | grant => exact ⟨rfl, rfl, rfl, fun _ => rfl⟩
  | turns _ hx | turnsNow _ _ hx => exact ⟨rfl, rfl, rfl, fun _ => by dsimp only; split <;> simp [*]⟩
  | regauge _ _ sets =>
    refine ⟨rfl, rfl, rfl, fun untouched => congrArg _ (if_neg fun e => untouched ?_)⟩
    cases c <;> first | exact e ▸ sets | cases sets

/-- Those who bear an effect that skips as a command comes, or are given one by it. -/
def Fight.stuns (f : Fight) (c : Command) (id : FighterId) : Prop :=
  (if let .effect e := c then e :: f.effects else f.effects).any fun e => e.skips && e.bearer = id

theorem Reachable.traced {history} (reached : Reachable rules f history)
    (accepted : Turnwise.step f c chance = .accepted g events asked) :
    Traced c (f.stuns c) (f.handed chance).book g := by
  refine Booked.step ⟨reached.booked.sound, { reached.booked.tidy with stuns := fun e he skips => ?_ }⟩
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
    (a.after id f c events).Within (f.book.terms id c (f.stuns c)) f.time (g.book.page id) := by
  obtain ⟨start, opening, tracks⟩ := reached.traced accepted
  have sound := (reached.booked.handed chance).sound
  obtain ⟨sameRules, time, quiet, -⟩ := opening.frame id
  let k := f.book.terms id c (f.stuns c)
  have terms : start.terms id c (f.stuns c) = k := by
    simp only [Book.terms, Book.gauge, Book.full, sameRules]; rfl
  let asked : Account := { a with
    owed := f.turnsLeft id
    stunned := (if let .effect e := c then e :: f.effects else f.effects).any fun e =>
      e.skips && e.bearer = id }
  have sent : a.sent id f c = asked.enter id f.underGauge c := by cases c <;> rfl
  have was := h c (f.stuns c)
  obtain ⟨agrees, owed⟩ := opening.agrees (a := asked) (id := id) (stunned := f.stuns c) sound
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
    (by subst entered; rw [quiet]; exact ⟨agrees, fun _ => ⟨owed, .inl time⟩, rfl, trivial, trivial⟩)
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

/-- A gauge that nothing else touches loses what its turns cost, and gains only with time. -/
theorem Page.Move.pays {k : Page.Terms} {p q : Page} {event} {start paid : Nat} {level : Int}
    (move : Page.Move k p event q) (gauge : k.gauge) (untouched : ¬k.command.touchesGauge k.id)
    (h : start ≤ p.time ∧ ∀ y, p.slot = some y → y.life = .living →
      (0 < paid → 0 ≤ y.level) ∧ (p.time = start → y.level = level - paid * k.full)) :
    let paid := paid + event.toList.countP
      (· ∈ [EventKind.turn k.id .ordinary .started, .turn k.id .ordinary .skipped])
    start ≤ q.time ∧ ∀ y, q.slot = some y → y.life = .living →
      (0 < paid → 0 ≤ y.level) ∧ (q.time = start → y.level = level - paid * k.full) := by
  cases move with
  | shuffle | amend | pass | earn | mourn | declare => exact h
  | close | endRound => simpa using h
  | remove => exact ⟨h.1, nofun⟩
  | takeOut _ out => exact ⟨h.1, by rintro _ ⟨⟩ living; exact absurd living out.1⟩
  | revive command | join command => simp [Command.touchesGauge, *] at untouched
  | setLevel _ touches => exact absurd touches untouched
  | @start t _ _ x _ _ hx pays | @skip t _ x _ _ hx pays =>
    refine ⟨h.1, ?_⟩
    rintro _ ⟨⟩ living
    have := h.2 x hx living
    by_cases kind : t.kind = .ordinary <;>
      simp [Page.Terms.Pays, gauge, kind, Int.add_mul] at pays ⊢ <;> omega
  | fill _ _ none =>
    refine ⟨Nat.le_add_right_of_le h.1, fun y hy living => ?_⟩
    obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
    have := h.2 x hx living
    have := h.1
    simp only [Option.toList_none, countP_nil, Nat.add_zero]; omega
  | startRound =>
    refine ⟨h.1, fun y hy living => ?_⟩
    obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
    simpa [Slot.turnOver] using h.2 x (Option.filter_eq_some_iff.1 hx).1
      (by cases e : x.life <;> simp [Slot.turnOver, e] at living ⊢)

theorem no_double_turn : Claim.no_double_turn := by
  intro rules id f a c chance g events asked accounted accepted
  obtain ⟨_, reached⟩ := accounted.reachable
  refine ⟨(accounted.matches.step reached accepted).2.1.allows, fun gauge y found => ?_⟩
  obtain ⟨start, opening, tracks⟩ := reached.traced accepted
  obtain ⟨sameRules, time, quiet, level⟩ := opening.frame id
  obtain ⟨_, before⟩ := reached.hasRules
  obtain ⟨_, after⟩ := (reached.step accepted).hasRules
  have still : g.book.gauge := by simpa [Book.gauge, book, underGauge, before, after] using gauge
  have sound := tracks.reach.sound
  refine ⟨?_, fun unopened => ?_, fun living untouched x was => ?_⟩
  · simpa only [turnsOf_eq, ← countP_eq_length_filter, countP_filter, Bool.and_comm, book,
      nil_append] using sound.oneEarned still id
  · simp only [any_eq_true, mem_filter, mem_turnsOf, decide_eq_true_eq, Bool.not_eq_true'] at unopened
    obtain ⟨t, ⟨⟨ht, rfl⟩, kind⟩, closed⟩ := unopened
    simpa [Book.full, full, book, before, after, Fighter.slot] using
      sound.full still t ht kind closed _ (slot_book found)
  let pays (kind : EventKind) : Bool :=
    kind ∈ [EventKind.turn id .ordinary .started, .turn id .ordinary .skipped]
  have terms : start.terms id c (f.stuns c) = ⟨id, true, f.full, c, f.stuns c id⟩ := by
    simp only [Book.terms, Book.gauge, Book.full, sameRules, ← gauge]; rfl
  have done := tracks.reach.moves.pages (id := id) (P := fun news p => f.time ≤ p.time ∧
      ∀ y, p.slot = some y → y.life = .living → (0 < news.countP (pays ·.kind) → 0 ≤ y.level) ∧
        (p.time = f.time → y.level = x.level - news.countP (pays ·.kind) * f.full))
    (opening.sound (reached.booked.handed chance).sound)
    ⟨Nat.le_of_eq time.symm, fun y (hy : start.slot id = _) _ => by
      have level := level untouched
      rw [hy, show (f.handed chance).book.slot id = _ from slot_book was] at level
      rw [quiet]
      exact ⟨nofun, fun _ => by simpa [Book.news, book, Fighter.slot] using level⟩⟩
    fun news p event q move h => by
      have next := (terms ▸ move).pays rfl untouched h
      cases event with
      | none => exact next
      | some kind => simpa only [pays, Option.map_some, Option.toList_some, singleton_append,
          countP_cons, countP_nil, Nat.zero_add] using next
  have counted : (g.book.news id).countP (pays ·.kind) = events.countP (pays ·.kind) := by
    rw [news_book, (accepted_iff.1 accepted).2.2.1, newsOf, countP_reverse, countP_filter]
    exact countP_congr fun e _ => by
      simp only [pays, mem_cons, not_mem_nil, or_false, Bool.and_eq_true, decide_eq_true_eq,
        and_iff_left_iff_imp]
      rintro (e | e) <;> simp [e, EventKind.concerns]
  exact counted ▸ done.2 _ (slot_book found) (of_decide_eq_true living)

end Turnwise
