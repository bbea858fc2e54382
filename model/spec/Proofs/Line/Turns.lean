import Proofs.Line.Lined

/-! # Whoever is ahead in line stays ahead as turns are played, until it is served -/

namespace Turnwise.Line.Lined
open Fight

variable {f : Fight} {a b id : FighterId} {t : Turn} {on pending : Prop} {opened : TurnId → Prop}

local notation "L" => Lined on a b pending opened

theorem startFilling (h : L f) : L (f.startFilling id) := queue (h.edit fun _ _ _ => rfl)

theorem close {reason} (h : L f) (known : opened t.id) : L (f.close t reason) := by
  have retired := h.retire (t := t) (progress := .ended) fun _ _ u hu waits same =>
    ((h.valid.each u hu).2 waits.2.2).2 (same ▸ known)
  have refill (g : Fight) : L g → L (g.startFilling t.owner) := startFilling
  keeps

/-- A turn is paid for, and is reported as started or skipped. -/
theorem serve {pre post event} {agenda : Agenda} {past} (h : L f) (split :
    f.agenda.turns = pre ++ t :: post)
    (closed : t.isOpen = false) (barred : on ∧ t.owner = b → pre = [])
    (served : event = .started ∨ event = .skipped) (valid : Valid opened f.nextTurn agenda.turns)
    (first : First a b (pre ++ post) → First a b agenda.turns) :
    Lined on a b (pending ∧ ¬(t.owner = a ∧ t.kind = .ordinary)) opened
      ((Fight.pay { f with agenda, past } t).tell t event) := by
  by_cases earned : t.kind = .ordinary
  case neg =>
    rw [pay, Fight.when, if_neg (by simp [isEarned, earned])]
    have h := h.agenda (past := past) valid fun _ _ ahead =>
      first ((split ▸ ahead).remove fun waits => earned waits.2.1)
    exact emit (by obtain rfl | rfl := served <;> exact if_neg earned) ⟨h.rules, h.valid, h.living,
      fun on => (h.leads on).imp_right (And.imp_left (⟨·, fun e => earned e.2⟩))⟩
  rw [pay, Fight.when, if_pos (by exact Bool.and_eq_true_iff.2 ⟨h.rules.1, decide_eq_true earned⟩)]
  refine ⟨h.rules, valid, fun on => .trans ?_ (h.living on), fun on => ?_⟩
  · exact is_edit (f := { f with agenda, past }) (fun _ => rfl) fun _ _ => rfl
  rw [tell, served_emit, show EventKind.served? _ = some t.owner by
    obtain rfl | rfl := served <;> exact if_pos earned]
  obtain done | ⟨pending, unserved, ahead, full⟩ := h.leads on
  · exact .inl (before_append.2 (.inl done))
  have other : t.owner ≠ b := fun e => by
    rw [split, barred ⟨on, e⟩] at ahead
    exact (First.cons.1 ahead).1 ⟨e, earned, closed⟩
  by_cases own : t.owner = a
  · exact .inl (before_append.2 (.inr ⟨unserved, before_cons.2 ⟨other, .inl own⟩⟩))
  refine .inr ⟨⟨pending, fun e => own e.1⟩, fun e => ?_, first ((split ▸ ahead).remove fun e =>
    own e.1),
    .trans ?_ full⟩
  · exact (List.mem_append.1 e).elim unserved fun e => other (List.mem_singleton.1 e).symm
  · exact is_edit (f := { f with agenda, past }) (fun _ => rfl) (absurd · own)

theorem mono {now : Prop} {less : TurnId → Prop} (h : L f) (weaker :
    pending → First a b f.agenda.turns → now)
    (known : ∀ id, less id → opened id ∨ ∃ t ∈ f.agenda.turns, t.id = id ∧ t.isOpen) :
    Lined on a b now less f :=
  ⟨h.rules, h.valid.withOpened known, h.living, fun on =>
    (h.leads on).imp_right fun h => ⟨weaker h.1 h.2.2.1, h.2⟩⟩

theorem rest {now} (h : Lined on a b pending now f) : Lined on a b True Nothing f :=
  h.mono (fun _ _ => trivial) nofun

theorem activate (h : L f) (ready : Ready (lineCare on a b) t f.agenda.turns) :
    Lined on a b (t.isOpen ∨ ¬(t.owner = a ∧ t.kind = .ordinary)) (fun id => id = t.id ∧ ¬t.isOpen)
      (f.activate t) := by
  have progress := fun closed => ((h.valid.each t ready.mem).2 closed).1
  obtain ⟨pre, post, split, first, barred⟩ := ready
  have was := split ▸ h.valid
  have updated : (f.agenda.update t.id ({ · with progress := .active })).turns =
      pre ++ { t with progress := .active } :: post := by
    rw [Agenda.update, Agenda.turns_mapTurns, split, was.update]
  have valid := updated ▸ was.opens first
  have inserted (ahead : First a b (pre ++ post)) :=
    updated ▸ ahead.insert (t := { t with progress := .active })
    fun waits => Bool.noConfusion waits.2.2
  unfold Fight.activate
  split
  · have closed : t.isOpen = false := by simp [Turn.isOpen, *]
    obtain ⟨roster, held, same⟩ : ∃ roster, L { f with roster } ∧ ∀ agenda,
        setHolding { f with agenda } t false = { f with roster, agenda } := by
      unfold setHolding Fight.when
      split
      · exact ⟨_, h.edit (id := t.owner) (edit := ({ · with holding := false })) fun _ _ _ =>
          rfl, fun _ => rfl⟩
      · exact ⟨_, h, fun _ => rfl⟩
    simp only [same]
    refine Keeps.when ((held.serve (past := f.past) split closed barred
      (.inl rfl) valid inserted).mono
      (fun e _ => .inr e.2) fun _ e => .inr ⟨{ t with progress := .active }, ?_, e.1.symm, rfl⟩)
      fun _ => Spares.startMoment
    rw [tell, Fight.emit, pay, Fight.when]
    split <;> exact updated ▸ List.mem_append_right _ List.mem_cons_self
  · have isOpen : t.isOpen := by simp [Turn.isOpen, *]
    have resumed := (h.agenda (past := f.past) valid fun _ _ ahead =>
      inserted ((split ▸ ahead).remove (by simp [isOpen]))).mono
      (now := t.isOpen ∨ ¬(t.owner = a ∧ t.kind = .ordinary)) (less := fun id =>
        id = t.id ∧ ¬t.isOpen)
      (fun _ _ => .inl isOpen) fun _ e => absurd isOpen e.2
    exact emit rfl (Keeps.when resumed fun _ h => h.edit fun _ _ _ => rfl)
  · have isOpen : t.isOpen := Bool.of_not_eq_false (mt progress ‹_›)
    exact h.mono (fun _ _ => .inl isOpen) fun _ e => absurd isOpen e.2

theorem openFirst (h : L f) (ready : Ready (lineCare on a b) t f.agenda.turns) :
    Lined on a b (¬(t.owner = a ∧ t.kind = .ordinary)) (· = t.id) (f.openFirst t) := by
  cases isOpen : t.isOpen <;> rw [Fight.openFirst, isOpen]
  · exact (h.activate ready).mono (fun e _ => e.resolve_left (by simp [isOpen])) fun _ e =>
      .inl ⟨e, by simp [isOpen]⟩
  refine h.mono (fun _ first ⟨owner, kind⟩ => ?_) fun _ e => .inr ⟨t, ready.mem, e.symm, isOpen⟩
  obtain ⟨-, u, hu, waits⟩ := first.waits
  obtain same | fits | fits := h.valid.either hu ready.mem
  · exact Bool.noConfusion (isOpen.symm.trans (same ▸ waits.2.2))
  · exact (fits.2 (waits.1.trans owner.symm) waits.2.1).1 kind
  · exact (fits.2 (owner.trans waits.1.symm) kind).1 waits.2.1

theorem swap {u rest} (split : f.agenda.turns = t :: rest) (closed : t.isOpen = false)
    (found : f.openTurn? t.owner = some u) (h : L f) :
      L { f with agenda := f.agenda.swap t u } := by
  obtain ⟨hu, owner⟩ := mem_turnsOf.1 (List.mem_of_find?_eq_some found)
  obtain ⟨whole, isOpen⟩ : u.isWhole ∧ u.isOpen := by simpa using List.find?_some found
  have behind : u ∈ rest := (List.mem_cons.1 (split ▸ hu)).resolve_left fun e =>
    by simp [e, closed] at isOpen
  obtain ⟨pre, post, rfl⟩ := List.append_of_mem behind
  have valid := split ▸ h.valid
  have granted : t.kind ≠ .ordinary := fun kind => by
    simpa [isOpen] using (((valid.around (pre := [])).2 u behind).2 owner.symm kind).2 closed whole
  have swapped : (f.agenda.swap t u).turns = u :: (pre ++ t :: post) := by
    rw [Agenda.swap, Agenda.turns_mapTurns, split, valid.swapped]
  refine h.agenda (swapped ▸ valid.swap granted closed isOpen) fun _ _ first => swapped ▸ ?_
  have first := (First.cons.1 (split ▸ first)).2.resolve_left fun e => granted e.2.1
  exact First.cons.2 ⟨by simp [isOpen],
    .inr ((first.remove (by simp [isOpen])).insert fun e => granted e.2.1)⟩

theorem pass {agenda : Agenda} (split : f.agenda.turns = t :: agenda.turns) (alive :
    f.is t.owner (·.living))
    (h : L f) : Lined on a b True Nothing (passOver { f with agenda } t) := by
  have valid := split ▸ h.valid
  refine Keeps.ite (fun isOpen => ?_) fun closed => ?_
  · have h := h.mono (less := (· = t.id)) (fun e _ => e) fun _ e =>
      .inr ⟨t, by simp [split], e.symm, isOpen⟩
    exact ((h.agenda (past := f.past) ((split ▸ h.valid).sublist (List.sublist_cons_self ..))
      fun _ _ first =>
      (split ▸ first).remove (pre := []) (by simp [isOpen])).close (t := t) (by rfl)).rest
  have gone (stays) : (agenda.vacate t.id stays).turns = agenda.turns := by
    rw [Agenda.turns_vacate, List.filter_eq_self]
    exact fun u hu => bne_iff_ne.2 ((valid.around (pre := [])).2 u hu).1.symm
  have reported : Fight.is { f with agenda } t.owner (fun x =>
      x.living || x.life = .fellThisRound) :=
    let ⟨x, found, living⟩ := is_iff.1 alive; is_iff.2 ⟨x, found, by simp [living]⟩
  have skipped : Lined on a b True Nothing
      (((Fight.retire { f with agenda } t .passedOver).pay t).tell t .skipped) :=
    (h.serve (pre := []) split (by simpa using closed) (fun _ => rfl) (.inr rfl)
      (gone _ ▸ valid.sublist (List.sublist_cons_self ..)) (gone _ ▸ ·)).rest
  rw [reported]
  exact Keeps.when (Spares.endMoment (Spares.startMoment skipped)) fun _ => startFilling

instance : Serves (Lined on a b True Nothing) (lineCare on a b) where
  activate ready h := (h.activate ready).rest
  finish ready h := ((h.openFirst ready).close rfl).rest
  finishAtCost ready kind h :=
    (((h.openFirst ready).edit fun other e => absurd ⟨e, kind⟩ other).close rfl).rest
  cutShort {f id _} _ h := rest
    (Keeps.each (h.mono (less := fun n => ∃ t ∈ f.agenda.turns, t.id = n ∧ t.isOpen)
    (fun e _ => e) fun _ => .inr) fun _ t ht h =>
      h.close ⟨t, (mem_turnsOf.1 (List.mem_filter.1 ht).1).1, rfl, (List.mem_filter.1 ht).2⟩)
  grant kind new h := h.owe new (absurd · kind)
  swap := swap
  pass := pass

theorem fill {ticks} (h : L f) : L (f.fill ticks) := by
  have same (x : Fighter) : (if f.isFilling x then
    { x with level := x.level + min ticks (f.ticksToFill x) * f.gain x } else x).id = x.id :=
      by split <;> rfl
  have keeps {test : Fighter → Bool} (was : f.is a test)
      (still : ∀ x level, test x → f.isFilling x → test { x with level }) :=
    let ⟨x, found, passes⟩ := is_iff.1 was
    (is_iff (test := test)).2 ⟨_, (fighter?_map (f := f) same a).trans (congrArg _ found), by
      dsimp only; split; exact still _ _ passes ‹_›; exact passes⟩
  exact Spares.queueAll { h.roster (fun on => keeps (h.living on) fun _ _ living _ => living)
    fun _ _ full => keeps full fun x _ full filling => by
      have low : x.level < f.full := by simp [isFilling] at filling; exact filling.1.2
      exact absurd (of_decide_eq_true (Bool.and_eq_true_iff.1 full).2) (Int.not_le.2 low) with }

end Turnwise.Line.Lined
