import Proofs.Ledger.Paging

/-! # A game's account agrees with the fighter's page, so no event is a double turn -/

namespace Turnwise
open List

variable {k : Page.Terms} {a : Account} {p q : Page} {event : Option EventKind}

abbrev Account.sees (k : Page.Terms) (a : Account) (event : Option EventKind) : Account :=
  event.elim a (a.told k.gauge k.command)

/-- The account has the fighter right. -/
structure Account.Mirrors (gauge : Bool) (a : Account) (p : Page) : Prop where
  absent : p.slot = none → a.living = false
  present : ∀ x, p.slot = some x → a.living = (x.life = .living) ∧ x.turns = a.turns ∧
    x.laid ≤ a.places ∧ (gauge → a.surprised = false ∧ x.surprisedIn = none) ∧
    (∀ round, x.surprisedIn = some round → round ≤ p.round + if p.stage = .inRound then 0 else 1) ∧
    (p.stage = .before ∨ p.stage = .betweenRounds → a.surprised = x.isSurprised (p.round + 1)) ∧
    (p.stage = .inRound ∨ p.turns ≠ [] → a.surprised = x.isSurprised p.round)

theorem Slot.isSurprised_eq (x : Slot) (round) :
    x.isSurprised round = match x.surprisedIn with | none => false | some r => round ≤ r := by
  cases e : x.surprisedIn <;> simp [isSurprised, e]

theorem Account.Mirrors.move (h : a.Mirrors k.gauge p) (move : Page.Move k p event q) :
    (a.sees k event).Mirrors k.gauge q := by
  obtain ⟨absent, present⟩ := h
  have kept {turns : List Turn} (fewer : turns ≠ [] → p.turns ≠ []) :
      a.Mirrors k.gauge { p with turns } :=
    ⟨absent, fun x hx => have ⟨a, b, c, d, e, f, now⟩ := present x hx
      ⟨a, b, c, d, e, f, fun h => now (h.imp_right fewer)⟩⟩
  have level {turns x level} (hx : p.slot = some x) (fewer : turns ≠ [] → p.turns ≠ []) :
      a.Mirrors k.gauge { p with turns, slot := some { x with level } } :=
    ⟨nofun, by rintro _ ⟨⟩; exact (kept fewer).present x hx⟩
  cases move with
  | shuffle perm => exact kept fun some none => some (none ▸ perm).eq_nil
  | amend e | close e | pass e => exact { kept fun _ => e ▸ nofun with }
  | start e hx | skip e hx => exact { level hx fun _ => e ▸ nofun with }
  | setLevel hx => exact level hx id
  | mourn => exact ⟨absent, present⟩
  | remove _ dead => exact ⟨fun _ => by cases e : p.slot <;> simp_all, nofun⟩
  | fill =>
    refine ⟨absent ∘ Option.map_eq_none_iff.1, fun y hy => ?_⟩
    obtain ⟨x, hx, rfl⟩ := Option.map_eq_some_iff.1 hy
    exact present x hx
  | takeOut hx out kind =>
    obtain rfl | rfl := kind <;> refine ⟨nofun, ?_⟩ <;> rintro _ ⟨⟩ <;>
      exact ⟨by simp [told, out.1], ((kept (turns := p.turns.filter _)
        fun some none => some (congrArg _ none)).present _ hx).2⟩
  | revive _ hx => exact ⟨nofun, by rintro _ ⟨⟩; exact ⟨by simp [told], (present _ hx).2⟩⟩
  | @join n _ _ command _ _ _ _ _ _ _ awake =>
    refine ⟨nofun, ?_⟩
    rintro _ ⟨⟩
    clear kept level present absent
    cases surprised : n.surprised <;> simp [told, command, Slot.isSurprised, surprised] <;> grind
  | earn | endRound | declare =>
    refine ⟨absent, fun x hx => ?_⟩
    have := present x hx
    clear kept level present absent
    simp only [sees, Option.elim, told, Slot.isSurprised_eq] at *
    grind
  | startRound stage =>
    clear kept level
    cases e : p.slot with
    | none => exact ⟨fun _ => absent e, by simp⟩
    | some x =>
      have := present x e
      clear present absent
      constructor <;>
        simp only [sees, Option.elim, told, Slot.isSurprised_eq, Option.filter_some, Slot.turnOver]
          at * <;>
        grind

theorem Account.Mirrors.sitsOut {x t} (h : a.Mirrors k.gauge p) (hx : p.slot = some x)
    (ht : t ∈ p.turns) : a.sitsOut t.kind = !x.owes p.round t := by
  obtain ⟨living, -, -, -, -, -, now⟩ := h.present x hx
  simp [Account.sitsOut, Slot.owes, now (.inr (ne_nil_of_mem ht)), ← living, Bool.and_comm]

def Page.count (p : Page) (kind : TurnKind) (opened : Bool) : Nat :=
  p.turns.countP fun t => t.kind = kind && t.isOpen = opened

def Page.laid (p : Page) : Nat := (p.slot.map (·.laid)).getD 0

/-- The account covers the turns on the page. -/
structure Account.Covers (k : Page.Terms) (a : Account) (p : Page) : Prop where
  opened : ∀ kind, a.opened.count kind = p.count kind true
  grants : ∀ kind ≠ .ordinary, p.count kind false ≤ a.grants.count kind
  places : k.gauge = false → a.taken + p.count .ordinary false ≤ p.laid
  /-- An id that can join has had no turn in this round (3.5, 4.4). -/
  fresh : p.slot.all (·.life = .fellEarlier) ∨ p.stage = .before ∨
    p.dying ∧ (∃ n, k.command = .join n) → a.taken = 0

theorem count_new {new : List Turn} (h : ∀ t ∈ new, t.kind = .ordinary ∧ t.isOpen = false)
    (kind opened) : new.countP (fun t => t.kind = kind && t.isOpen = opened) =
      if kind = .ordinary ∧ opened = false then new.length else 0 := by
  split
  · exact countP_eq_length.2 fun t ht => by simp [*, h t ht]
  · exact countP_eq_zero.2 fun t ht => by have := h t ht; grind

theorem Account.Covers.move (h : a.Covers k p) (move : Page.Move k p event q) :
    (a.sees k event).Covers k q := by
  obtain ⟨opened, grants, places, fresh⟩ := h
  simp only [Page.count, Page.laid] at opened grants places
  cases move with
  | shuffle perm => constructor <;> simp only [Page.count, perm.countP_eq] <;> assumption
  | mourn =>
    exact ⟨opened, grants, places, fun h => fresh (by simpa using h.imp_right (.imp_right nofun))⟩
  | amend e kind _ isOpen =>
    simp only [e, countP_cons] at opened grants places
    constructor <;> simp only [Page.count, countP_cons, kind, isOpen] <;> assumption
  | fill =>
    exact ⟨opened, grants, by simpa [Page.laid, Page.count, Function.comp_def] using places,
      by simpa [Option.all_map] using fresh⟩
  | setLevel hx => rw [hx] at places fresh; exact ⟨opened, grants, places, fresh⟩
  | revive _ hx =>
    rw [hx] at places; exact ⟨opened, grants, places, fun h => fresh (.inr (by simpa using h))⟩
  | endRound => exact ⟨opened, grants, places, fun h => fresh (h.imp_right (.imp_left nofun))⟩
  | @start t _ _ x _ e hx _ _ _ owed | @skip t _ x _ e hx | @pass t _ x e hx | @close t _ _ e =>
    simp only [e, countP_cons] at opened grants places
    refine ⟨fun kind => ?_, fun kind => ?_, ?_, ?_⟩
    all_goals simp only [sees, Option.elim, told, use, Page.count, Page.laid, countP_cons,
      count_cons, count_erase]
    · have := opened kind; clear opened grants places fresh; grind
    · have := grants kind; clear opened grants places fresh; grind
    · clear opened grants fresh; grind
    · clear opened grants places; grind [Slot.owes]
  | earn gauge kind closed =>
    refine ⟨fun k => ?_, fun k other => ?_, by simp [gauge], fresh⟩
    · simpa [Page.count, closed] using opened k
    · simpa [Page.count, kind, Ne.symm other] using grants k other
  | takeOut hx out kind way =>
    have told : ∀ kind, kind = .fell k.id ∨ kind = .left k.id →
      a.sees k (some kind) = { a with living := false, grants := [], owed := 0 } := by
      rintro _ (rfl | rfl) <;> rfl
    rw [told _ kind]
    rw [hx] at places fresh
    refine ⟨fun kind => (opened kind).trans ?_, fun kind other => Nat.le_of_eq ?_,
      fun rounds => Nat.le_trans (Nat.add_le_add_left filter_sublist.countP_le _) (places rounds),
        ?_⟩
    · rw [Page.count, countP_filter]; exact countP_congr (by simp +contextual)
    · exact countP_eq_zero.2 fun t ht => by
        have := (mem_filter.1 ht).2; clear opened grants places fresh told; grind
    · clear opened grants places told; grind
  | remove dying _ closed why =>
    have none := fresh (.inr (why.symm.imp_right (⟨dying, ·⟩)))
    exact ⟨fun kind => (opened kind).trans (countP_eq_zero.2 (by simp +contextual [closed])),
      fun _ _ => Nat.zero_le _, fun _ => Nat.le_of_eq none, fun _ => none⟩
  | declare _ closed =>
    refine ⟨fun kind => (opened kind).trans ?_,
      fun kind other => Nat.le_trans filter_sublist.countP_le (grants kind other),
      fun rounds => Nat.le_trans (Nat.add_le_add_left filter_sublist.countP_le _) (places rounds),
      fun h => fresh (h.imp_right (.imp_left nofun))⟩
    rw [Page.count, countP_filter]; exact countP_congr (by simp +contextual [closed])
  | @join n new _ command _ absent first _ all sub none =>
    have untaken := fresh (.inl (absent ▸ rfl))
    have few : new.length ≤ n.turns := by simpa using sub.length_le
    simp only [sees, Option.elim, told, command]
    refine ⟨fun kind => ?_, fun kind other => ?_, fun _ => ?_, fun _ => untaken⟩ <;>
      rw [Page.count, count_new all]
    · simpa [first] using opened kind
    · simp [other]
    · by_cases stage : p.stage = .inRound
      · simpa [Page.laid, untaken, stage]
      · simp [none (.inr stage), untaken]
  | @startRound new _ _ all _ laid =>
    refine ⟨fun kind => ?_, fun kind other => ?_, fun rounds => ?_, fun _ => rfl⟩ <;>
      rw [Page.count, countP_append, count_new all]
    · simpa [told] using opened kind
    · simpa [told, other] using grants kind other
    · have length := (laid rounds).2.length_eq
      simp only [length_map, length_range] at length
      simp only [(laid rounds).1, sees, Option.elim, told, Page.laid, length]
      cases e : p.slot.filter (·.life ≠ .left) with
      | none => simp
      | some x =>
        have := ‹∀ x, p.slot = some x → 1 ≤ x.turns› x (Option.filter_eq_some_iff.1 e).1
        simp [Slot.turnOver]; split <;> omega

theorem Account.noDouble_of_move {kind} (mirrors : a.Mirrors k.gauge p) (h : a.Covers k p)
    (move : Page.Move k p (some kind) q) : a.noDouble k.gauge kind := by
  have has {t rest x} (e : p.turns = t :: rest) (hx : p.slot = some x) (closed : t.isOpen = false) :
      a.has k.gauge t.kind := by
    have one : 0 < p.count t.kind false := by simp [Page.count, e, closed]
    unfold has
    split
    next kind =>
      cases gauge : k.gauge
      · have room := h.places gauge
        have := (mirrors.present x hx).2.2.1
        simp only [Page.laid, hx, ← kind, Option.map_some, Option.getD_some] at room
        exact decide_eq_true (by omega)
      · rfl
    next other => exact decide_eq_true (count_pos_iff.1 (Nat.lt_of_lt_of_le one (h.grants _ other)))
  cases move with
  | @start t _ _ _ _ e hx _ state _ owed alone =>
    simp only [noDouble, has e hx state.2.2, mirrors.sitsOut hx (e ▸ mem_cons_self), owed,
      Bool.not_not, Bool.true_and, Bool.or_eq_true, decide_eq_true_eq, all_eq_true]
    refine Decidable.or_iff_not_imp_left.2 fun whole kind opened => Decidable.by_contra fun also =>
      ?_
    obtain ⟨u, hu, both⟩ := countP_pos_iff.1 (h.opened kind ▸ count_pos_iff.2 opened)
    obtain ⟨rfl, isOpen⟩ : u.kind = kind ∧ u.isOpen := by simpa using both
    obtain rfl | hu := mem_cons.1 (e ▸ hu)
    · simp [state.2.2] at isOpen
    · simp [alone whole u hu also] at isOpen
  | skip e hx _ state => exact has e hx state.2.2
  | close e opened =>
    exact decide_eq_true (count_pos_iff.1 (h.opened _ ▸ by simp [Page.count, e, opened]))
  | takeOut _ _ kind => obtain rfl | rfl := kind <;> rfl
  | _ => rfl

end Turnwise
