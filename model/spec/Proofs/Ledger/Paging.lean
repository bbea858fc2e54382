import Proofs.Ledger.Page
import Proofs.Ledger.Sound

/-! # Each move of the book is a move of each page -/

namespace Turnwise
open List

variable {b next : Book} {c : Command} {stunned : FighterId → Prop} {id : FighterId}

theorem Move.rules_eq (move : Move c stunned b next) : next.rules = b.rules := by cases move <;> rfl

theorem Book.turns_dropOf (b : Book) (i test) : (b.dropOf i test).turns.filter (·.owner = id) =
    (b.turns.filter (·.owner = id)).filter fun t => i ≠ id || t.isOpen || !test t := by
  simp only [filter_filter]
  refine filter_congr fun t _ => ?_
  by_cases own : t.owner = id <;> by_cases e : id = i <;> simp [own, e, eq_comm (a := i)]
  simp [e ▸ own]

theorem Book.Sound.pays {t rest x} (h : b.Sound) (e : b.turns = t :: rest)
    (hx : b.slot t.owner = some x) (closed : t.isOpen = false) :
    (b.terms id c stunned).Pays t x (b.paid t x).level ∧ b.stage ≠ .before := by
  refine ⟨?_, fun before => nomatch e.symm.trans (h.idle (.inl before))⟩
  simp only [Page.Terms.Pays, terms, paid, decide_eq_true_eq]
  split
  next earned =>
    have := h.full earned.1 t (e ▸ mem_cons_self) earned.2 closed x hx
    simp only [maxPoints]; omega
  next => rfl

theorem Move.page (move : Move c stunned b next) (h : b.Sound) (id) : ∃ event,
    Page.Move (b.terms id c stunned) (b.page id) event (next.page id) ∧
      next.news id = (event.map (⟨next.round, ·⟩)).toList ++ b.news id := by
  let Q (page : Page) (news : List Event) :=
    ∃ event, Page.Move (b.terms id c stunned) (b.page id) event
    page ∧ news = (event.map (⟨page.round, ·⟩)).toList ++ b.news id
  have seen {event page} (move : Page.Move (b.terms id c stunned) (b.page id) event page)
      (same : next.page id = page)
      (news : next.news id = (event.map (⟨next.round, ·⟩)).toList ++ b.news id) :
      Q (next.page id) (next.news id) := ⟨_, same ▸ move, news⟩
  have unseen := seen (.shuffle .rfl)
  have head {t rest} (e : b.turns = t :: rest) (own : t.owner = id) :
      (b.page id).turns = t :: rest.filter (·.owner = id) := by simp [Book.page, e, own]
  have fresh {new : List Turn} (h : ∀ t ∈ new, t.IsNew) (t) (ht : t ∈ new.filter (·.owner = id)) :
      t.kind = .ordinary ∧ t.isOpen = false :=
    (h t (mem_filter.1 ht).1).imp_right (Turn.closed_of_unopened ·.1)
  have calm (dying : b.dying = []) : (b.page id).dying = false := by simp [Book.page, dying]
  show Q (next.page id) (next.news id)
  cases move with
  | shuffle perm => exact seen (.shuffle (perm.filter _)) rfl rfl
  | @amend t _ progress away e how =>
    by_cases own : t.owner = id
    · exact seen (.amend (u := { t with progress, away }) (head e own) rfl rfl
        (by obtain rfl | ⟨o, rfl⟩ := how; rfl; exact o.symm)) (by simp [Book.page, own]) rfl
    · exact unseen (by simp [Book.page, own, e]) rfl
  | @putOff t _ _ e opened =>
    by_cases own : t.owner = id
    · exact seen (.amend (u := { t with progress := .paused, putOff := true }) (head e own) rfl rfl
        opened.symm) (by simp [Book.page, own]) rfl
    · exact unseen (by simp [Book.page, own, e]) rfl
  | @start t _ x e hx dying unopened owed alone =>
    by_cases own : t.owner = id
    · have closed := Turn.closed_of_unopened unopened
      have pays := h.pays (id := id) (c := c) (stunned := stunned) e hx closed
      subst own
      refine seen (.start (u := { t with progress := .active }) (head e rfl) hx pays.1
        ⟨calm dying, pays.2, closed⟩ ⟨rfl, rfl, rfl⟩ (by rwa [Book.owes, hx] at owed) ?_)
        (by simp [Book.page, Book.paid]) (by simp [Book.news, EventKind.concerns, Book.terms])
      simpa [Turn.isWhole] using alone
    · exact unseen (by simp [Book.page, own, Ne.symm own, e]) (by
        simp [Book.news, EventKind.concerns, own])
  | @close t _ _ reason e opened =>
    by_cases own : t.owner = id
    · exact seen (.close (reason := reason) (head e own) opened) rfl
        (by simp [Book.news, EventKind.concerns, Book.terms, own])
    · exact unseen (by simp [Book.page, own, e]) (by simp [Book.news, EventKind.concerns, own])
  | @pass t _ x e hx dying unopened why =>
    by_cases own : t.owner = id
    case neg =>
      exact unseen (by simp [Book.page, own, Ne.symm own, e])
        (by dsimp only [Book.news]; split <;> simp [EventKind.concerns, own])
    have closed := Turn.closed_of_unopened unopened
    have pays := h.pays (id := id) (c := c) (stunned := stunned) e hx closed
    subst own
    by_cases told : x.life = .living ∨ x.life = .fellThisRound
    · exact seen (.skip (head e rfl) hx pays.1 ⟨calm dying, pays.2, closed⟩
        (by obtain e | e := told <;> simp [e]) fun owed =>
          (why (by rwa [Book.owes, hx])).imp_left of_decide_eq_true)
        (by simp [Book.page, Book.paid]) (by simp [Book.news, EventKind.concerns, Book.terms, told])
    · have rounds := ((h.living t (e ▸ mem_cons_self)).resolve_left
        (by simp [Book.lives, hx, (not_or.1 told).1])).resolve_left (by simp [closed]) |>.1
      exact seen (.pass (head e rfl) hx (not_or.1 told).1 closed)
        (by simp [Book.page, Book.paid, hx, rounds]) (by simp [Book.news, told])
  | earn t gauge _ new =>
    by_cases own : t.owner = id
    · exact seen (.earn (decide_eq_true gauge) new.1 (Turn.closed_of_unopened new.2.1))
        (by simp [Book.page, own]) rfl
    · exact unseen (by simp [Book.page, own]) rfl
  | @takeOut i x life kind hx how way =>
    by_cases own : i = id
    · subst own
      refine seen (.takeOut (life := life) (kind := kind) hx ?_ (how.imp And.right And.right) way)
        (by simp only [Book.page]; rw [Book.turns_dropOf]; simp [Book.terms]) ?_
      all_goals obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := how <;> simp [Book.news, EventKind.concerns]
    · refine unseen (by simp only [Book.page]; rw [Book.turns_dropOf]; simp [own, Ne.symm own]) ?_
      obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := how <;> simp [Book.news, EventKind.concerns, own]
  | @remove i dying closed why =>
    by_cases own : i = id
    · subst own
      refine seen (.remove (decide_eq_true dying) ?_ (by simpa [Book.page] using closed) why)
        (by simp +contextual [Book.page, closed]) rfl
      have := h.dead i dying
      cases e : b.slot i <;> simp [Book.page, Book.lives, e] at this ⊢
      exact this
    · exact unseen (by simp only [Book.page]; rw [Book.turns_dropOf]; simp [own, Ne.symm own]) rfl
  | mourn => exact seen .mourn rfl rfl
  | @revive i _ command hx dying =>
    by_cases own : i = id
    · exact seen (.revive (own ▸ command) (own ▸ hx) (calm dying)) (by simp [Book.page, own])
        (by simp [Book.news, EventKind.concerns, Book.terms, own])
    · exact unseen (by simp [Book.page, Ne.symm own]) (by simp [Book.news, EventKind.concerns, own])
  | @join n new late command absent dying _ _ _ seats none awake =>
    by_cases own : n.id = id
    · subst own
      have first : b.turns.filter (·.owner = n.id) = [] := filter_eq_nil_iff.2 fun t ht own => by
        simpa [of_decide_eq_true own, absent] using h.listed t ht
      exact seen (.join (late := late) command rfl absent first (calm dying)
        (fresh (seats.1 · · |>.1)) ((filter_sublist.map _).trans seats.2)
        (fun no => congrArg _ (none (no.imp_left of_decide_eq_true))) (awake ∘ of_decide_eq_true))
        (by simp [Book.page, first]) (by simp [Book.news, EventKind.concerns, Book.terms])
    · exact unseen (by simp +contextual [Book.page, Ne.symm own, own, (seats.1 · · |>.2)])
        (by simp [Book.news, EventKind.concerns, own])
  | @setLevel i _ level why hx =>
    by_cases own : i = id
    · subst own
      exact seen (.setLevel (level := level) hx
        (by obtain ⟨_, rfl⟩ | ⟨_, rfl, e⟩ := why <;> simp [Book.terms, Command.touchesGauge, *]))
        (by simp [Book.page]) rfl
    · exact unseen (by simp [Book.page, Ne.symm own]) rfl
  | fill _ _ gauge why none =>
    exact seen (.fill (decide_eq_true gauge) (why.imp_left (congrArg _)) (none · id)) rfl rfl
  | endRound stage _ left =>
    exact seen (.endRound stage fun rounds =>
      filter_eq_nil_iff.2 fun t ht _ => of_decide_eq_false rounds (left t ht).1) rfl rfl
  | startRound new stage dying all none laid =>
    refine seen (.startRound stage (calm dying) (fresh all) (congrArg _ ∘ none ∘ of_decide_eq_true)
      (fun rounds => ?_) (h.slots id · · |>.1)) (by simp [Book.page, Book.nextRound]) rfl
    have rounds := of_decide_eq_false rounds
    have laid := laid rounds id
    rw [Book.places, Book.nextRound, Option.map_map] at laid
    exact ⟨congrArg _ (h.idle (stage.imp_right (⟨·, rounds⟩))), laid⟩
  | declare outcome test closed =>
    exact seen (.declare (outcome := outcome) (!test ·) fun t ht => closed t (mem_filter.1 ht).1)
      (by simp [Book.page, Bool.and_comm]) rfl

/-- Induction over the moves of a command, as one fighter sees them. -/
theorem Moves.pages {P : List Event → Page → Prop} (moves : Moves c stunned b next) (h : b.Sound)
    (start : P (b.news id) (b.page id))
    (step : ∀ news p event q, Page.Move (b.terms id c stunned) p event q → P news p →
      P ((event.map (⟨q.round, ·⟩)).toList ++ news) q) : P (next.news id) (next.page id) := by
  suffices next.rules = b.rules ∧ _ from this.2
  induction moves with
  | refl => exact ⟨rfl, start⟩
  | tail moves move ih =>
    obtain ⟨event, seen, news⟩ := move.page (moves.sound h) id
    simp only [Book.terms, Book.gauge, Book.full, ih.1] at seen
    exact ⟨move.rules_eq.trans ih.1, news ▸ step _ _ _ _ seen ih.2⟩

end Turnwise
