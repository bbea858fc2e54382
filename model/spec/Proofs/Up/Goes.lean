import Proofs.Table.Seated

/-! # A go brings its place to the head, and a pick is due only if someone can be picked -/

namespace Turnwise
open List

/-- Arranging puts first the first place whose position is 0. -/
theorem Agenda.head_arrange_zero {a : Agenda} {plan : Nat → Place → Plan} {index p}
    (found : a[index]? = some p) (zero : (plan index p).position = 0)
    (first : ∀ i < index, ∀ q, (plan i q).position ≠ 0) : (a.arrange plan).head? =
      some { p with measure := (plan index p).measure, chosen := (plan index p).chosen } := by
  have stable (l : List (Nat × Place)) {x} (h : l.find? (·.1 = 0) = some x) :
      (l.mergeSort (·.1 ≤ ·.1)).head? = some x := by
    have trans (x y z : Nat × Place) : decide (x.1 ≤ y.1) → decide (y.1 ≤ z.1) →
      decide (x.1 ≤ z.1) := by simp only [decide_eq_true_eq]; omega
    have total (x y : Nat × Place) : decide (x.1 ≤ y.1) || decide (y.1 ≤ x.1) := by
      simp only [Bool.or_eq_true, decide_eq_true_eq]; omega
    have sub := (sublist_mergeSort trans total (pairwise_of_forall_mem_list fun _ hx _ _ => by
      simp [show _ = 0 from of_decide_eq_true (mem_filter.1 hx).2])
      (filter_sublist (l := l) (p := (·.1 = 0)))).filter (·.1 = 0)
    simp only [filter_filter, Bool.and_self] at sub
    rw [← head?_filter, sub.eq_of_length ((mergeSort_perm ..).filter _).length_eq.symm,
      head?_filter] at h
    obtain ⟨zero, before, after, e, others⟩ := find?_eq_some_iff_append.1 h
    have sorted := e ▸ pairwise_mergeSort trans total l
    cases before with
    | nil => rw [e]; rfl
    | cons y _ =>
      have least := (pairwise_append.1 sorted).2.2 y mem_cons_self x mem_cons_self
      have := others y mem_cons_self
      simp only [decide_eq_true_eq, Bool.not_eq_true', decide_eq_false_iff_not] at zero least this
      omega
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 found
  rw [arrange, head?_map, stable _ (find?_eq_some_iff_getElem.2
    ⟨by simpa using zero, index, by simpa, getElem_mapIdx,
      fun i hi => by simpa using first i hi _⟩)]
  rfl

/-- Each of some rising numbers is paired with the next, and the last with 0. -/
private theorem mem_zip_next {l : List Nat} (rising : l.Pairwise (· < ·)) {a b}
    (h : (a, b) ∈ l.zip (l.tail ++ [0])) : a < b ∧ b ∈ l ∨ b = 0 ∧ ∀ c ∈ l, c ≤ a := by
  induction l with
  | nil => cases h
  | cons x l ih =>
    obtain ⟨least, rising⟩ := pairwise_cons.1 rising
    cases l with
    | nil => simp_all
    | cons y l =>
      obtain e | h := mem_cons.1 h
      · cases e; exact .inl ⟨least _ mem_cons_self, by simp⟩
      · exact (ih rising h).imp (.imp_right (mem_cons_of_mem _)) (.imp_right fun all =>
          forall_mem_cons.2 ⟨Nat.le_of_lt (least a (of_mem_zip h).1), all⟩)

namespace Fight

variable {f : Fight} {p : Place} {index : Nat} {side : Option TeamId}

theorem mem_goesOf :
    (p, index) ∈ f.goesOf side ↔ f.agenda[index]? = some p ∧ p.isGo ∧ f.sideOf p = side := by
  simp [goesOf, mem_zipIdx_iff_getElem?]

theorem head_mem_goesOf (go : f.headIsGo) :
    ∃ p, f.agenda.head? = some p ∧ (p, 0) ∈ f.goesOf (f.sideOf p) :=
  let ⟨p, head, go⟩ := (Option.any_eq_true ..).1 go
  ⟨p, head, mem_goesOf.2 ⟨head?_eq_getElem? ▸ head, go, rfl⟩⟩

theorem head_bring {chosen grants} (found : f.agenda[index]? = some p) :
    (f.bring index chosen grants).agenda.head? = some { p with chosen } := by
  rw [bring, Agenda.head_arrange_zero found]
  · simp
  · simp
  · intro i hi _
    dsimp only
    repeat' split
    all_goals omega

theorem head_exchange (off : f.rules.sides = .off) (go : f.headIsGo)
    (picked : (p, index) ∈ f.goesOf f.sideToGo) :
    ∃ q, (f.exchange index).agenda.head? = some q ∧ q.turns = p.turns := by
  obtain ⟨found, isGo, -⟩ := mem_goesOf.1 picked
  unfold exchange
  extract_lets goes moves
  have rising : goes.Pairwise (· < ·) :=
    ((zipIdx_map_snd .. ▸ pairwise_lt_range' (s := 0) (n := f.agenda.length) :
      (f.agenda.zipIdx.map Prod.snd).Pairwise _).sublist (filter_sublist.map _)).filter _
  have below (i) (hi : i ∈ goes) : i ≤ index := of_decide_eq_true (mem_filter.1 hi).2
  have last : index ∈ goes := mem_filter.2 ⟨mem_map.2 ⟨_, picked, rfl⟩, by simp⟩
  have zero : 0 ∈ goes := by
    obtain ⟨q, head, hq⟩ := head_mem_goesOf go
    exact mem_filter.2 ⟨mem_map.2 ⟨(q, 0), by simpa [sideToGo, off, head], rfl⟩, by simp⟩
  have moved (i) (hi : i ∈ goes) : moves.find? (f.goesWith ·.1 i) ≠ none := fun none => by
    rw [← map_fst_zip (l₁ := goes) (l₂ := goes.tail ++ [0]) (by simp; omega)] at hi
    obtain ⟨move, hm, rfl⟩ := mem_map.1 hi
    exact find?_eq_none.1 none move hm (by simp [goesWith])
  refine ⟨_, Agenda.head_arrange_zero found ?_ fun i before _ => ?_, rfl⟩ <;> split
  · rename_i a b e
    have along := find?_some e
    simp only [goesWith, Bool.and_eq_true, decide_eq_true_eq, all_eq_true] at along
    obtain ⟨later, hb⟩ | ⟨zero, -⟩ := mem_zip_next rising (mem_of_find?_eq_some e)
    · have := below b hb
      have extra := (along.2 p (mem_of_getElem? (i := index - (a + 1)) (by
        rw [getElem?_drop, getElem?_take_of_lt (by omega), ← found]; congr 1; omega))).1
      simp [Place.isGo, extra] at isGo
    · exact zero
  · exact absurd ‹_› (moved _ last)
  · rename_i a b e
    have along := of_decide_eq_true (Bool.and_eq_true_iff.1 (find?_some e :)).1
    obtain ⟨later, -⟩ | ⟨-, all⟩ := mem_zip_next rising (mem_of_find?_eq_some e)
    · exact Nat.ne_zero_of_lt later
    · exact absurd (Nat.le_trans (all _ last) along) (Nat.not_le.2 before)
  · exact fun e : i = 0 => moved i (e ▸ zero) ‹_›

theorem head_takeGo (go : f.headIsGo) (picked : (p, index) ∈ f.goesOf f.sideToGo) :
    Agenda.turns ((f.takeGo index).agenda.take 1) = p.turns := by
  obtain ⟨q, head, same⟩ : ∃ q, (f.takeGo index).agenda.head? = some q ∧ q.turns = p.turns := by
    unfold takeGo
    extract_lets
    split
    · exact head_exchange ‹_› go picked
    · exact ⟨_, head_bring (mem_goesOf.1 picked).1, rfl⟩
  simp [take_one, head, Agenda.turns, same]

/-- The side whose go it is has one. -/
theorem goesOf_sideToGo (seats : f.SeatsAll) (go : f.headIsGo) :
    let g := f.when (f.rules.sides ≠ .off) turnRing
    g.goesOf g.sideToGo ≠ [] := by
  obtain ⟨p, head, hp⟩ := head_mem_goesOf go
  by_cases off : f.rules.sides = .off
  · simpa [Fight.when, off, sideToGo, head] using ne_nil_of_mem hp
  obtain ⟨ring, e, -, some, none⟩ := f.turnRing_eq
  simp only [Fight.when, ne_eq, off, not_false_eq_true, decide_true, if_true, e, sideToGo, if_false]
  show f.goesOf _ ≠ []
  cases ahead : ring.ahead with
  | cons side _ => exact some side (by simp [ahead])
  | nil =>
    cases side : f.sideOf p with
    | none => exact ne_nil_of_mem (side ▸ hp)
    | some team =>
      obtain ⟨_, -, found⟩ := Option.bind_eq_some_iff.1 (Option.ite_none_left_eq_some.1 side).2
      obtain ⟨x, hx, own⟩ := Option.bind_eq_some_iff.1 found
      exact absurd (none ahead _ (seats x (mem_of_find?_eq_some hx)))
        (own ▸ side ▸ ne_nil_of_mem hp)

theorem ableGoes_choose (seats : f.SeatsAll) (due : f.choose.pickIsDue) :
    f.choose.ableGoes f.choose.sideToGo ≠ [] := by
  obtain ⟨pick, go⟩ := Bool.and_eq_true_iff.1 due
  rw [(Keeps.choose (Frame.refl f)).rules, decide_eq_true_eq] at pick
  have was : f.headIsGo := Decidable.byContradiction fun no => by simp [choose, no] at go
  have some := goesOf_sideToGo seats was
  have start := Frame.refl f
  have frame : Frame f (f.when (f.rules.sides ≠ .off) turnRing) := by keeps
  have bySides : f.bySides := by simp [bySides, pick]
  simp only [choose, was, bySides, Bool.not_true, Bool.false_eq_true, if_false] at go some ⊢
  generalize f.when _ turnRing = g at go some frame ⊢
  cases able : g.ableGoes g.sideToGo with
  | cons => simp [Fight.when, frame.rules, pick, able]
  | nil =>
    obtain ⟨⟨p, index⟩, _, goes⟩ := exists_cons_of_ne_nil some
    have head := head_bring (chosen := true) (grants := 0) (mem_goesOf.1 (goes ▸ mem_cons_self)).1
    simp [able, goes, Fight.given, headIsGo, head, Place.isGo] at go

end Fight

end Turnwise
