import Proofs.Accounts.Owed

/-! # The account still agrees once it has entered a command -/

namespace Turnwise
open List

variable {c : Command} {id : FighterId} {a : Account} {k : Page.Terms}

structure Account.Agrees (k : Page.Terms) (a : Account) (p : Page) : Prop where
  mirrors : a.Mirrors k.gauge p
  covers : a.Covers k p
  ranged : p.Ranged k.gauge

theorem countP_filter_not {α} (l : List α) (p test : α → Bool) {q : α → Bool}
    (h : ∀ x ∈ l, test x = false → q x) : l.countP p ≤ (l.filter test).countP p + l.countP q := by
  rw [countP_eq_countP_filter_add l p test]
  exact Nat.add_le_add_left (countP_filter .. ▸ countP_mono_left (by simp +contextual [h])) _

/-- The fighter loses some of its unopened ordinary turns. -/
theorem Account.Agrees.fewer {p : Page} {test : Turn → Bool} (h : a.Agrees k p)
    (kept : ∀ t : Turn, t.isOpen → test t) :
      a.Agrees k { p with turns := p.turns.filter test } := by
  refine ⟨⟨h.mirrors.absent, fun x hx => ?_⟩, ⟨fun kind => (h.covers.opened kind).trans ?_,
    fun kind other => Nat.le_trans filter_sublist.countP_le (h.covers.grants kind other),
      fun rounds =>
      Nat.le_trans (Nat.add_le_add_left filter_sublist.countP_le _) (h.covers.places rounds),
    h.covers.fresh⟩, fun rounds n => Nat.le_trans filter_sublist.countP_le (h.ranged rounds n)⟩
  · have ⟨a, b, c, d, e, f, now⟩ := h.mirrors.present x hx
    exact ⟨a, b, c, d, e, f, fun h => now (h.imp_right fun some none => some (congrArg _ none))⟩
  · simp only [Page.count, countP_filter]; exact countP_congr (by simp +contextual [kept])

theorem Opening.agrees {b next : Book} {stunned} (opening : Opening b c next) (sound : b.Sound)
    (h : a.Agrees (b.terms id c stunned) (b.page id)) (owed : a.owed ≤ (b.page id).owed) :
    (a.enter id b.gauge c).Agrees (b.terms id c stunned) (next.page id) ∧
      (a.enter id b.gauge c).owed ≤ (next.page id).owed := by
  have same {p : Page} {n} (e : p = b.page id) (less : n ≤ a.owed) :
      { a with owed := n }.Agrees (b.terms id c stunned) p ∧ n ≤ p.owed :=
    e ▸ ⟨⟨{ h.mirrors with }, { h.covers with }, h.ranged⟩, Nat.le_trans less owed⟩
  have other {p : Page} (e : p = b.page id) := same e (Nat.le_refl _)
  cases opening with
  | plain plain =>
    unfold Account.enter
    split <;> first | exact absurd rfl plain | split
    · exact same rfl (Nat.sub_le ..)
    · exact other rfl
  | @grant i _ quiet t stage lives owner kind unopened =>
    by_cases own : i = id
    case neg => rw [Account.enter, if_pos own]; exact other (by simp [Book.page, owner, own])
    subst own
    have closed := Turn.closed_of_unopened unopened
    have named : (if quiet then .quiet else .granted) = t.kind := by
      cases e : t.kind <;> cases quiet <;> simp [e] at kind ⊢
    obtain ⟨x, hx, living⟩ := Book.lives_iff.1 lives
    rw [Account.enter, if_neg (· rfl), named, show Book.page _ i =
      { b.page i with turns := t :: (b.page i).turns } by simp [Book.page, owner]]
    refine ⟨⟨⟨h.mirrors.absent, fun x hx => ?_⟩,
      ⟨fun k => ?_, fun k other => ?_, ?_, h.covers.fresh⟩,
      fun rounds n => ?_⟩, ?_⟩
    · have ⟨a, b, c, d, e, f, now⟩ := h.mirrors.present x hx
      exact ⟨a, b, c, d, e, f, fun _ => now (.inl stage)⟩
    · simpa [Page.count, closed] using h.covers.opened k
    · simpa [Page.count, closed, countP_cons, count_cons] using h.covers.grants k other
    · simpa [Page.count, Page.laid, kind.1] using h.covers.places
    · simpa [Page.laid, kind.1] using h.ranged rounds n
    · exact Nat.le_trans (Nat.succ_le_succ owed) (Nat.le_of_eq (countP_cons_of_pos
        (by simp [Book.page, hx, Slot.owes, living, kind.1])).symm)
  | @turns i n _ now x _ hx =>
    by_cases own : i = id
    case neg => rw [Account.enter, if_pos own]; exact other (by simp [Book.page, Ne.symm own])
    subst own
    have hx : (b.page i).slot = some x := hx
    rw [Account.enter, if_neg (· rfl), show Book.page _ i =
      { b.page i with slot := some { x with turns := n } } by simp [Book.page]]
    have ⟨living, _, laid, rest⟩ := h.mirrors.present x hx
    obtain ⟨-, ⟨opened, grants, places, fresh⟩, ranged⟩ := h
    simp only [Page.Ranged, Page.laid, Page.owed, hx] at places fresh ranged owed
    split
    · exact ⟨⟨⟨nofun, by
        rintro _ ⟨⟩; exact ⟨living, rfl, Nat.le_trans laid (Nat.le_max_left ..), rest⟩⟩,
        ⟨opened, grants, places, fresh⟩, ranged⟩, Nat.le_trans (Nat.sub_le ..) owed⟩
    · exact ⟨⟨⟨nofun, by rintro _ ⟨⟩; exact ⟨living, rfl, laid, rest⟩⟩,
        ⟨opened, grants, places, fresh⟩, ranged⟩, owed⟩
  | @turnsNow i n _ x new rounds hx _ _ stage seats =>
    by_cases own : i = id
    case neg =>
      rw [Account.enter, if_pos own]
      refine other ?_
      simp only [Book.page, filter_append]; rw [Book.turns_dropOf]
      simp +contextual [own, Ne.symm own, (seats.1 · · |>.2), filter_eq_nil_iff (l := new) |>.2]
    subst own
    have hx : (b.page i).slot = some x := hx
    have rounds := decide_eq_false rounds
    have all (t) (ht : t ∈ new) := (seats.1 t ht).1.imp_right (Turn.closed_of_unopened ·.1)
    let test (t : Turn) := t.isOpen || !(t.kind = .ordinary && n ≤ t.nth)
    rw [Account.enter, if_neg (· rfl), if_pos rfl, show Book.page _ i = { b.page i with
      slot := some { x with turns := n, laid := max x.laid n }
      turns := new ++ (b.page i).turns.filter test } by
        simp only [Book.page, filter_append]
        rw [Book.turns_dropOf, filter_eq_self.2 fun t ht => decide_eq_true (seats.1 t ht).2]
        simp [test]]
    have ⟨living, _, laid, awake, until', soon, now⟩ := h.mirrors.present x hx
    have lost := Nat.le_trans owed (countP_filter_not _ _ test
      (q := fun t => t.kind = .ordinary && n ≤ t.nth) (by simp +contextual [test]))
    have few := h.ranged rounds n
    obtain ⟨-, ⟨opened, grants, places, fresh⟩, ranged⟩ :=
      h.fewer (test := test) (by simp +contextual [test])
    simp only [Page.Ranged, Page.laid, Page.count, hx, Option.map_some, Option.getD_some]
      at places fresh ranged opened grants few lost
    have length : new.length ≤ n - x.laid := by simpa using seats.2.length_le
    refine ⟨⟨⟨nofun, ?_⟩, ⟨fun k => ?_, fun k other => ?_, fun _ => ?_, fresh⟩, fun _ m => ?_⟩, ?_⟩
    · rintro _ ⟨⟩
      exact ⟨living, rfl, by dsimp only; omega, awake, until', soon, fun _ => now (.inl stage)⟩
    · rw [Page.count, countP_append, count_new all, if_neg (nomatch ·.2), Nat.zero_add];
        exact opened k
    · rw [Page.count, countP_append, count_new all, if_neg (other ·.1), Nat.zero_add]; exact grants
        k other
    · rw [Page.count, countP_append, count_new all, if_pos ⟨rfl, rfl⟩]
      have := places rounds
      show a.taken + _ ≤ max x.laid n; omega
    · have := countP_nth_le (n := m) .rfl seats.2
      have := ranged rounds m
      rw [countP_append]; show _ ≤ max x.laid n - m; omega
    · rw [Page.owed, countP_append]
      exact Nat.le_trans
        (Nat.sub_le_of_le_add (Nat.le_trans lost (Nat.add_le_add_left (by omega) _)))
        (Nat.le_add_left ..)
  | @regauge _ i x level gauge sets hx =>
    have entered : a.enter id b.gauge c = if i = id then { a with owed := a.owed - 1 } else a := by
      rw [decide_eq_true gauge]
      cases c <;> simp [Command.regauges] at sets <;> simp [Account.enter, Command.regauges, sets]
    by_cases own : i = id
    case neg =>
      rw [entered, if_neg own]
      exact other (by simp only [Book.page]; rw [Book.turns_dropOf]; simp [own, Ne.symm own])
    subst own
    let test (t : Turn) := t.isOpen || !(t.kind = .ordinary && level < b.full)
    rw [entered, if_pos rfl, show Book.page _ i = { b.page i with
      slot := some { x with level }, turns := (b.page i).turns.filter test } by
        simp only [Book.page]; rw [Book.turns_dropOf]; simp [test]]
    have hx : (b.page i).slot = some x := hx
    have lost := Nat.le_trans owed (countP_filter_not _ _ test (q := (·.kind = .ordinary))
      (by simp +contextual [test]))
    have one : (b.page i).turns.countP (·.kind = .ordinary) ≤ 1 := by
      simpa only [Book.page, countP_filter, Bool.and_comm] using sound.oneEarned gauge i
    obtain ⟨mirrors, ⟨opened, grants, places, fresh⟩, ranged⟩ :=
      h.fewer (test := test) (by simp +contextual [test])
    simp only [Page.Ranged, Page.laid, hx] at places fresh ranged lost
    exact ⟨⟨⟨nofun, by rintro _ ⟨⟩; exact mirrors.present x hx⟩, ⟨opened, grants, places, fresh⟩,
      ranged⟩,
      Nat.sub_le_of_le_add (Nat.le_trans lost (Nat.add_le_add_left one _))⟩

end Turnwise
