import Proofs.Pauses.Ready
import Proofs.Up.Calling
import Proofs.Up.Goes

/-! # Unless it halts, play rests with a pick or with those at the head -/

namespace Turnwise
open Fight List

variable {rules : Rules} {history : List Event} {f g : Fight} {c : Command} {t : Turn}

/-- The two moves at which play can rest without halting. -/
inductive RestsFrom (f : Fight) : Fight → Prop
  | pick : f.choose.pickIsDue → RestsFrom f f.choose.offerPick
  | call : f.choose.carryOn.atHead ≠ [] → RestsFrom f f.choose.carryOn.callUp

theorem Fight.restsFrom (rests : f.moveOn.rests) (going : f.moveOn.isHalted = false) :
    f.stage ≠ .betweenRounds ∧ RestsFrom f f.moveOn := by
  let P (g : Fight) := g.rests → g.isHalted = false → f.stage ≠ .betweenRounds ∧ RestsFrom f g
  have down {g} (h : StoodDown g) : P g := fun rests going => by
    simp [Fight.rests, going, h.1, h.2] at rests
  have over {g : Fight} {o} : P (g.conclude o) := fun _ going => Bool.noConfusion going
  refine moveOn_cases (P := P) ?_ (fun _ _ => over) (fun _ _ => down .boundary) ?_
    (fun inRound due _ _ => ⟨inRound, .pick due⟩) (fun _ _ _ _ => down .passPlace)
    (fun inRound up _ _ => ⟨inRound, .call up⟩) rests going
  · exact fun _ _ => f.startRound_eq ▸ down .boundary
  · exact fun _ _ _ _ => Keeps.ite (P := P) (fun _ => over) fun _ =>
      down (Keeps.each ⟨rfl, rfl⟩ fun _ _ _ => Keeps.Passes.queue)

theorem Fight.carryOut_rests {P : Fight → Prop} (done : f.carryOut c = some g)
    (going : g.isHalted = false) (h : P (f.settle c))
    (step : ∀ f : Fight, f.running → P f → P f.moveOn) :
    ∃ last, P last ∧ last.stage = .inRound ∧ RestsFrom last g := by
  rw [carryOut_eq] at done
  split at done
  · cases done; simp_all
  obtain ⟨last, on, h, rfl, rests⟩ := playOn_last done (Bool.eq_false_iff.2 ‹_›) h
    fun f on _ => step f (running_of_going on)
  obtain ⟨inRound, from'⟩ := restsFrom rests going
  exact ⟨last, h, by simpa [running, inRound] using running_of_going on, from'⟩

/-- The pick is for the side whose go it is, and someone of that side can act. -/
structure Offers (f : Fight) : Prop where
  picking : f.picking = some f.sideToGo
  go : f.headIsGo
  able : f.ableGoes f.sideToGo ≠ []

theorem Offers.offerPick (seats : f.SeatsAll) (due : f.choose.pickIsDue) :
    Offers f.choose.offerPick := by
  have able := ableGoes_choose seats due
  have go := (Bool.and_eq_true_iff.1 due).2
  generalize f.choose = g at able go
  unfold Fight.offerPick Fight.when reachHead
  split <;> split <;> exact ⟨rfl, go, able⟩

theorem Reachable.offers (reached : Reachable rules f history) (going : f.isHalted = false)
    (picking : f.picking ≠ none) : Offers f := by
  cases reached with
  | new => cases going
  | step before accepted =>
    obtain ⟨last, seated, -, due | _⟩ := carryOut_rests (accepted_iff.1 accepted).2.1 going
      before.seated.settle fun _ _ => Tabled.moveOn
    · exact .offerPick seated.seats due
    · exact absurd rfl picking

theorem Fight.canAct_perm {agenda : Agenda} {called ring picking}
    (perm : agenda.turns ~ f.agenda.turns) :
    canAct { f with agenda, called, ring, picking } t = f.canAct t := by
  simp only [canAct, skips, turnsOf_eq, (perm.filter _).all_eq]
  rfl

/-- Whoever can act at a place can play the turn that it has open there instead (15.3, 15.7). -/
theorem Orderly.canAct_played (h : Orderly f) (can : f.canAct t) :
    (f.played t).owner = t.owner ∧ f.canAct (f.played t) := by
  obtain e | ⟨whole, closed, listed, owner, -, opened⟩ := h.played t
  · rw [e]; exact ⟨rfl, can⟩
  generalize f.played t = u at listed owner opened
  refine ⟨owner, ?_⟩
  simp only [canAct, Bool.and_eq_true, Bool.not_eq_true', h.owed u listed opened, true_and] at can ⊢
  refine Bool.eq_false_iff.2 fun skips => Bool.eq_false_iff.1 can.2 ?_
  simp only [Fight.skips, Bool.and_eq_true, any_eq_true, decide_eq_true_eq] at skips ⊢
  obtain ⟨⟨-, inactive⟩, e, he, ⟨skips, bearer⟩, -⟩ := skips
  have waits : (f.turnsOf t.owner).all (·.progress ≠ .paused) = false :=
    all_eq_false.2 ⟨u, mem_turnsOf.2 ⟨listed, owner⟩, by simpa [Turn.isOpen, inactive] using opened⟩
  exact ⟨⟨whole, fun active => by simp [Turn.isOpen, active] at closed⟩, e, he,
    ⟨skips, bearer.trans owner⟩, by rw [waits, Bool.and_false]; rfl⟩

theorem Fight.takeGo_eq (f : Fight) (index) :
    ∃ plan ring, f.takeGo index = { f with agenda := f.agenda.arrange plan, ring } := by
  unfold takeGo; extract_lets; split
  · exact ⟨_, _, rfl⟩
  · unfold useGo bring; dsimp only; exact ⟨_, _, rfl⟩

theorem Fight.carryOn_eq (f : Fight) : ∃ agenda called, f.carryOn = { f with agenda, called } :=
  let P (g : Fight) := ∃ agenda called, g = { f with agenda, called }
  Keeps.each (P := P) ⟨_, _, rfl⟩ fun _ _ _ h => Keeps.given (P := P) h fun _ _ ⟨_, _, e⟩ =>
    e ▸ ⟨_, _, rfl⟩

/-- A fighter who is picked has a turn at the head that it can take. -/
theorem Offers.picked {id} (h : Offers f) (orderly : Orderly f) (picked : f.picked? id = some g) :
    Orderly g ∧ Carried g ∧ g.paused = f.paused ∧ g.picking = none ∧
      ∃ t ∈ g.atHead, t.owner = id := by
  obtain ⟨side, picking, e⟩ := Option.bind_eq_some_iff.1 picked
  cases h.picking.symm.trans picking
  obtain ⟨⟨p, index⟩, found, e⟩ := Option.bind_eq_some_iff.1 e
  cases (Option.some.inj e).symm
  obtain ⟨t, ht, test⟩ := any_eq_true.1 (find?_some found :)
  obtain ⟨owner, can⟩ := Bool.and_eq_true_iff.1 test
  rw [← head_takeGo h.go (mem_of_find?_eq_some found)] at ht
  obtain ⟨plan, ring, e⟩ := f.takeGo_eq index
  have perm := Agenda.turns_arrange f.agenda plan
  have taken : Orderly (f.takeGo index) :=
    e ▸ { orderly.perm (called := f.called) perm orderly.spread.arrange with }
  have paused : (f.takeGo index).paused = f.paused := by rw [e]
  obtain ⟨same, can⟩ := taken.canAct_played (t := t) (by rwa [e, canAct_perm perm])
  clear e
  generalize f.takeGo index = k at ht taken paused same can
  obtain ⟨after, perm, front⟩ := taken.carryOn
  refine ⟨{ after with }, taken.carried, ?_, rfl, k.played t,
    mem_filter.2 ⟨show _ ∈ k.carryOn.front from front ▸ mem_map_of_mem ht, ?_⟩,
    same.trans (of_decide_eq_true owner)⟩ <;> obtain ⟨_, _, e⟩ := k.carryOn_eq
  · rwa [e]
  · rw [e] at perm ⊢
    exact (canAct_perm perm).trans can

theorem Fight.picked?_handed (f : Fight) (chance id) :
    (f.handed chance).picked? id = (f.picked? id).map (·.handed chance) := by
  have takeGo (index) : (f.handed chance).takeGo index = (f.takeGo index).handed chance := by
    simp only [takeGo]; split <;> rfl
  have carryOn (g : Fight) : (g.handed chance).carryOn = g.carryOn.handed chance :=
    foldl_hom (handed · chance) fun g t => by
      show (g.handed chance).given (g.openTurn? t.owner) _ = (g.given _ _).handed chance
      cases g.openTurn? t.owner <;> rfl
  simp only [picked?, takeGo, carryOn, Option.bind_eq_bind, Option.map_bind, Function.comp_def]
  rfl

/-- The turn that a command plays is the one that was checked, though a pick may activate it. -/
theorem Reachable.turnOf_pickFor {id more chance} (reached : Reachable rules f history)
    (orderly : Orderly f) (running : f.running) (allowed : f.ifMayNotAct id more = none)
    (actor : c.actor? = some id) (found : ((f.handed chance).pickFor c).turnOf? id = some t) :
    ∃ u, u.asNew = t.asNew ∧ more ((f.picked? id).getD f) u = none := by
  have checked {u} (e : ((f.picked? id).getD f).turnOf? id = some u) :
      more ((f.picked? id).getD f) u = none := by
    simp only [ifMayNotAct, ifMayNotPlay, e, Objection.orElse_eq_none] at allowed
    exact allowed.2.2.2.2.2
  rw [pickFor, actor, Option.bind_some, picked?_handed] at found
  cases picked : f.picked? id with
  | none => rw [picked] at found checked; exact ⟨t, rfl, checked found⟩
  | some g =>
    rw [picked] at found checked
    have unpaused : g.paused = none := by
      simp only [ifMayNotAct, ifMayNotPlay, picked, Objection.orElse_eq_none] at allowed
      simpa using allowed.2.1
    have going : f.isHalted = false := by
      obtain ⟨_, -, e⟩ := Option.bind_eq_some_iff.1 picked
      obtain ⟨go, -, e⟩ := Option.bind_eq_some_iff.1 e
      obtain ⟨_, _, taken⟩ := f.takeGo_eq go.2
      obtain ⟨_, _, carried⟩ := (f.takeGo go.2).carryOn_eq
      cases (Option.some.inj e).symm
      rw [carried, taken] at unpaused
      simpa [isHalted, running] using unpaused
    obtain ⟨orderly, carried, -, -, u, hu, rfl⟩ :=
      (reached.offers going fun e => by simp [picked?, e] at picked).picked orderly picked
    obtain ⟨hu, can⟩ := mem_filter.1 hu
    have owed := (Bool.and_eq_true_iff.1 can).1
    have fronted : Fronted g (g.handed chance).callUp :=
      { Fronted.callUp (f := g.handed chance) orderly.numbered with }
    obtain ⟨v, hv, same⟩ := mem_map.1 (fronted.front ▸ mem_map_of_mem hu)
    have means := fronted.turnOf orderly carried unpaused hv
      (fronted.owes ▸ (congrArg g.owes same).trans owed)
    rw [show v.owner = u.owner from (congrArg Turn.owner same :)] at means
    cases means.symm.trans found
    exact ⟨u, same.symm, checked ((Fronted.refl g).turnOf orderly carried unpaused hu owed)⟩

/-- The turn that `wait` or `hold` puts off is whole, and has not been put off before (3.3). -/
theorem Reachable.waitsOnce {id behind chance} (reached : Reachable rules f history)
    (orderly : Orderly f) (running : f.running) (allowed : f.ifMayNotWait id behind = none)
    (actor : c.actor? = some id) (found : ((f.handed chance).pickFor c).turnOf? id = some t) :
    t.isWhole ∧ t.putOff = false := by
  obtain ⟨u, same, checks⟩ :=
    reached.turnOf_pickFor orderly running (Objection.orElse_eq_none.1 allowed).2 actor found
  simp only [Objection.orElse_eq_none, Refusal.if_eq_none, Bool.not_eq_false'] at checks
  exact ⟨(congrArg Turn.isWhole same).symm.trans checks.1,
    (congrArg Turn.putOff same).symm.trans checks.2.1⟩

end Turnwise
