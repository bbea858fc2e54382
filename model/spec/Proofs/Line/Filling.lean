import Proofs.Line.Turns
import Proofs.Table.Parted

/-! # Two gauges that are filling stay as they are while no time passes -/

namespace Turnwise.Line
open Fight

/-- Two fighters, and the tags of the effects that change their speeds. -/
structure Race where
  (a b : FighterId)
  hastes : FighterId → Tag → Prop

abbrev Race.Has (r : Race) (id : FighterId) : Prop := id = r.a ∨ id = r.b

/-- One of those effects has expired. -/
def Race.Spoilt (r : Race) (f : Fight) : Prop := ∃ id tag round reason,
  r.Has id ∧ r.hastes id tag ∧ ⟨round, .effect (.expired tag id reason)⟩ ∈ f.log

/-- Neither is on the agenda, and `a` may have a turn in this round. -/
structure Race.Pending (r : Race) (f : Fight) : Prop where
  off : ∀ t ∈ f.agenda.turns, r.Has t.owner → t.kind ≠ .ordinary
  spare : f.earned r.a < f.rules.maxTurns
  unserved : r.b ∉ f.served
  hastes : ∀ e ∈ f.effects, r.Has e.bearer → e.haste ≠ 0 → r.hastes e.bearer e.tag

def pace (f : Fight) (id : FighterId) : Points × Option Points :=
  ((f.party? id).map fun p => (p.speed, p.givenTiebreak)).getD (1, none)

/-- The two have the gauges and the speeds that they had in `k`, where they were not full. -/
structure Filling (r : Race) (k f : Fight) : Prop extends r.Pending f where
  rules : (f.underGauge ∧ f.rules.resort = .nextRound) ∧ f.full = k.full
  low : ∀ id, r.Has id → k.is id fun x => x.living && x.level < k.full
  dials : ∀ id, r.Has id → (f.fighter? id).map (·.dial) = (k.fighter? id).map (·.dial)
  paces : r.Spoilt f ∨ ∀ id, r.Has id → f.table.All (Party.Paces id (pace k id))

variable {r : Race} {f g k : Fight} {id : FighterId} {t : Turn}

theorem Race.Spoilt.more (h : r.Spoilt f) (more : f.log ⊆ g.log) : r.Spoilt g :=
  let ⟨id, tag, round, reason, has, hastes, told⟩ := h
  ⟨id, tag, round, reason, has, hastes, more told⟩

theorem Race.Pending.retire {progress} (h : r.Pending f)
    (other : progress = .dropped ∨ (r.Has t.owner → t.kind ≠ .ordinary)) :
      r.Pending (f.retire t progress) :=
  { h with
    off := fun u hu => h.off u (Agenda.mem_of_mem_vacate hu)
    spare := by
      rw [earned, Fight.retire, List.countP_cons_of_neg (by
        obtain rfl | other := other <;> simp
        exact fun own kind => absurd kind (other (.inl own)))]
      exact h.spare }

theorem Race.Pending.owe {index measure} (h : r.Pending f) (other :
    r.Has t.owner → t.kind ≠ .ordinary) :
    r.Pending (f.owe t index measure) :=
  { h with off := fun u hu => (Gauged.mem_owe.1 hu).elim (· ▸ other) (h.off u) }

theorem Race.Pending.queue (h : r.Pending f) (low : r.Has id → ¬f.isFull id) :
    r.Pending (f.queue id) :=
  Keeps.ite (fun _ => h) fun _ => Keeps.ite (fun _ => Keeps.each h fun _ _ _ h =>
    h.retire (.inl rfl))
    fun full => Keeps.ite (fun _ => h) fun _ => h.owe fun has _ =>
      low has (by simpa [isFull] using full)

/-- Queueing changes the turns alone. -/
theorem queue_eq (f : Fight) (id) : ∃ agenda past nextTurn,
    f.queue id = { f with agenda, past, nextTurn } :=
  Keeps.queueBy (P := fun g => ∃ agenda past nextTurn, g = { f with agenda, past, nextTurn })
    ⟨_, _, _, rfl⟩
    (by rintro _ _ ⟨_, _, _, rfl⟩; exact ⟨_, _, _, rfl⟩)
      (by rintro _ _ _ _ ⟨_, _, _, rfl⟩; exact ⟨_, _, _, rfl⟩)

namespace Filling

local notation "F" => Filling r k

theorem is (h : F f) (has : r.Has id) : f.is id fun x => x.living && x.level < f.full := by
  have same := congrArg (Option.any fun d => d.1 && d.2.1 < k.full) (h.dials id has)
  rw [Option.any_map, Option.any_map] at same
  exact h.rules.2 ▸ same.trans (h.low id has)

theorem emit {kind : EventKind} (other : kind.served? ≠ some r.b) (h : F f) : F (f.emit kind) :=
  { h with
    unserved := by rw [served_emit]; simpa using ⟨h.unserved, other⟩
    paces := h.paces.imp_left (·.more (List.subset_cons_self ..)) }

theorem atTable {work} (h : F f) (keeps : r.Spoilt f ∨ ∀ id pace, r.Has id →
    f.table.All (Party.Paces id pace) → Upholds (Party.Paces id pace) work) : F (f.atTable work) :=
  have spoilt (h : r.Spoilt f) : r.Spoilt (f.atTable work) := h.more (List.subset_append_right ..)
  { h with
    unserved := by rw [served_atTable]; exact h.unserved
    paces := keeps.elim (.inl ∘ spoilt) fun keeps => h.paces.imp spoilt fun all id has =>
      ((keeps id _ has (all id has)).run _ (all id has)).1 }

theorem expire {reason ends} (h : F f) : F (f.expire reason ends) := by
  refine Keeps.each h fun g e he later => ?_
  refine Keeps.given (emit nofun
    { later with hastes := fun e he => later.hastes e (List.mem_filter.1 he).1 })
    fun p found told => ?_
  obtain ⟨found, hastes⟩ := Option.filter_eq_some_iff.1 found
  rw [replace_eq (by exact later.rules.1.2)]
  refine told.atTable ?_
  by_cases has : r.Has e.bearer
  · exact .inl ⟨_, _, _, _, has, h.hastes e (List.mem_filter.1 he).1 has (of_decide_eq_true hastes),
      List.mem_cons_self⟩
  · exact .inr fun id _ own all => .adjust fun _ =>
      (paces_other all found fun same => has (same ▸ own)).2 _ rfl
        (hasted_pos (p := p) told.rules.1.1)

theorem retire {progress} (h : F f) (other : progress = .dropped ∨
    (r.Has t.owner → t.kind ≠ .ordinary)) :
    F (f.retire t progress) := { h with toPending := h.toPending.retire other }

instance : Spares F ⟨r.Has, r.Has, Nothing, fun _ => (·)⟩ where
  settings h := h.rules.1
  living h has :=
    let ⟨x, found, low⟩ := is_iff.1 (h.is has)
    is_iff.2 ⟨x, found, (Bool.and_eq_true_iff.1 low).1⟩
  note h := { h with }
  strictness h := { h with }
  forget h := { h with spare := Nat.zero_lt_of_lt h.spare }
  emit other := emit (by simp [other])
  roster same h := { h with dials := fun id has => (same id has).trans (h.dials id has) }
  atTable keeps h := h.atTable (.inr keeps)
  bear other h := { h with
    hastes := List.forall_mem_append.2 ⟨h.hastes, List.forall_mem_singleton.2 fun has e =>
      absurd has (other e)⟩ }
  countDown h :=
    { h with hastes := List.forall_mem_map.2 fun e he => by split <;> exact h.hastes e he }
  expire := expire
  drop _ h := Keeps.each h fun _ _ _ h => h.retire (.inl rfl)
  queue {f id} h := by
    have pending := h.toPending.queue (id := id) fun has full => by
      obtain ⟨x, found, low⟩ := is_iff.1 (h.is has)
      simp [isFull, Fight.is, found] at full low
      omega
    obtain ⟨_, _, _, e⟩ := queue_eq f id
    rw [e] at pending ⊢
    exact { h with toPending := pending }

section
variable (other : r.Has t.owner → t.kind ≠ .ordinary)
include other

theorem free (earned : g.isEarned t) : ¬r.Has t.owner :=
  fun has => other has (of_decide_eq_true (Bool.and_eq_true_iff.1 earned).2)

theorem tell {event} (h : F f) : F (f.tell t event) := h.emit fun served => by
  unfold EventKind.served? at served
  split at served <;> simp_all

theorem pay (h : F f) : F (f.pay t) := Keeps.when h fun earned => Spares.other (free other earned)

theorem refill (h : F f) : F (f.when (g.isEarned t) (·.startFilling t.owner)) :=
  Keeps.when h fun earned => Spares.startFilling (free other earned)

theorem activate (h : F f) : F (f.activate t) := by
  have active : F { f with agenda := f.agenda.update t.id ({ · with progress := .active }) } :=
    { h with
    off := by
      rw [Agenda.update, Agenda.turns_mapTurns]
      exact List.forall_mem_map.2 fun u hu => by split <;> exact h.off u hu }
  have tell (g : Fight) (event) : F g → F (g.tell t event) := tell other
  have pay (g : Fight) : F g → F (g.pay t) := pay other
  keeps

theorem close {reason} (h : F f) : F (f.close t reason) := by
  have retired := h.retire (progress := .ended) (.inr other)
  have refill (g k' : Fight) : F g → F (g.when (k'.isEarned t) (·.startFilling t.owner)) :=
    refill other
  keeps

theorem passOver (h : F f) : F (f.passOver t) :=
  Keeps.ite (fun _ => close other h) fun _ => refill other (Spares.endMoment (Spares.startMoment
    (Keeps.when (pay other (h.retire (.inr other))) fun _ => tell other)))

theorem openFirst (h : F f) : F (f.openFirst t) := Keeps.when h fun _ => activate other

end

instance : Serves F ⟨r.Has, r.Has, Nothing, fun _ => (·)⟩ where
  activate ready h := activate (h.off _ ready.mem) h
  finish ready h := close (h.off _ ready.mem) (openFirst (h.off _ ready.mem) h)
  finishAtCost ready kind h :=
    have other := h.off _ ready.mem
    close other (Spares.other (other · kind) (openFirst other h))
  cutShort free h := Keeps.each h fun _ _ ht =>
    close fun has => absurd ((mem_turnsOf.1 (List.mem_filter.1 ht).1).2 ▸ has) free
  grant kind _ h := { h with toPending := h.toPending.owe fun _ => kind }
  pass split _ h :=
    have ⟨head, rest⟩ := List.forall_mem_cons.1 (split ▸ h.off)
    passOver head { h with off := rest }
  swap {f t u _} split _ found h := { h with
    off := by
      rw [Agenda.swap, Agenda.turns_mapTurns]
      refine List.forall_mem_map.2 fun v hv => h.off _ ?_
      split
      · exact (mem_turnsOf.1 (List.mem_of_find?_eq_some found)).1
      · split; simp [split]; exact hv }

end Filling

/-- `a` is filling first. -/
def Race.Runs (r : Race) (f : Fight) : Prop := r.Pending f ∧ f.FillsFirst r.a r.b

theorem speedOf_eq (x : Fighter) : f.speedOf x = (pace f x.id).1 ∧
    f.gaugeTiebreak x = (pace f x.id).2.getD 0 := by
  unfold speedOf gaugeTiebreak pace; cases f.party? x.id <;> exact ⟨rfl, rfl⟩

theorem Race.Runs.filling (h : r.Runs f) (rules : f.underGauge ∧ f.rules.resort = .nextRound)
    (brisk : f.table.All Party.Brisk) (parted : Parted f) : Filling r f f := by
  obtain ⟨pending, x, y, hx, hy, first, second, -⟩ := h
  refine ⟨pending, ⟨rules, rfl⟩, ?_, fun _ _ => rfl, .inr fun id _ p hp =>
    ⟨brisk p hp, fun member => ?_⟩⟩
  · rintro _ (rfl | rfl)
    · exact is_iff.2 ⟨x, hx, (Bool.and_eq_true_iff.1 first).1⟩
    · exact is_iff.2 ⟨y, hy, (Bool.and_eq_true_iff.1 second).1⟩
  · rw [pace, parted.party_of_mem hp member]; rfl

theorem Filling.runs (h : Filling r k f) (was : k.FillsFirst r.a r.b) (parted : Parted f) :
    r.Spoilt f ∨ r.Runs f := by
  refine h.paces.imp_right fun paces => ⟨h.toPending, ?_⟩
  have same {id x} (has : r.Has id) (found : k.fighter? id = some x) : ∃ y, f.fighter? id = some y ∧
      f.isFilling y ∧ y.level = x.level ∧ y.since = x.since ∧ f.speedOf y = k.speedOf x ∧
      f.gaugeTiebreak y = k.gaugeTiebreak x := by
    obtain ⟨y, again, low⟩ := is_iff.1 (h.is has)
    have dial := h.dials id has
    simp only [found, again, Option.map_some, Option.some.injEq, Fighter.dial,
      Prod.mk.injEq] at dial
    obtain ⟨hy, rfl⟩ := Fight.listed again
    obtain ⟨p, party⟩ := parted.party (List.mem_map_of_mem hy)
    have alike : pace f y.id = pace k x.id := by
      rw [pace, party, (Fight.listed found).2]
      exact (paces _ has p (ranked party).1).2 (ranked party).2
    refine ⟨y, again, Bool.and_eq_true_iff.2 ⟨low, ?_⟩, dial.2.1, dial.2.2, by
      simp [speedOf_eq, alike]⟩
    simpa [isQueued, mem_turnsOf] using fun t ht (own : t.owner = y.id) => h.off t ht (own ▸ has)
  obtain ⟨_, _, hx, hy, -, -, -, sooner⟩ := was
  obtain ⟨x, hx, first, e⟩ := same (.inl rfl) hx
  obtain ⟨y, hy, second, e'⟩ := same (.inr rfl) hy
  exact ⟨x, y, hx, hy, first, second, h.spare, by simpa only [e, e', h.rules.2] using sooner⟩

end Turnwise.Line
