import Proofs.Line.Spares

/-! # What a command and a move of play come to, under a gauge -/

namespace Turnwise.Line
open Fight

/--
A turn on the agenda that may be opened: its owner's first, and at the head if that is barred.
-/
def Ready (care : Care) (t : Turn) (turns : List Turn) : Prop :=
  ∃ pre post, turns = pre ++ t :: post ∧
    (t.isOpen = false → t.isWhole → ∀ u ∈ pre, ¬u.Waits t.owner) ∧ (care.barred t.owner → pre = [])

theorem Ready.mem {care t turns} (h : Ready care t turns) : t ∈ turns :=
  let ⟨_, _, e, _⟩ := h; by simp [e]

/-- The property survives the playing of turns. -/
class Serves (P : Fight → Prop) (care : outParam Care) : Prop extends Spares P care where
  activate {f : Fight} {t} : Ready care t f.agenda.turns → P f → P (f.activate t)
  finish {f : Fight} {t} : Ready care t f.agenda.turns → P f → P (f.finish t .finished)
  finishAtCost {f : Fight} {t cost} : Ready care t f.agenda.turns → t.kind = .ordinary → P f →
    P (f.finishAtCost t cost)
  cutShort {f : Fight} {id reason} : ¬care.spared id → P f → P (f.cutShort id reason)
  grant {f : Fight} {t : Turn} {index measure} : t.kind ≠ .ordinary → t.progress = .unopened → P f →
    P (f.owe t index measure)
  swap {f : Fight} {t u rest} : f.agenda.turns = t :: rest → t.isOpen = false →
    f.openTurn? t.owner = some u → P f → P { f with agenda := f.agenda.swap t u }
  pass {f : Fight} {t} {agenda : Agenda} : f.agenda.turns = t :: agenda.turns →
    f.is t.owner (·.living) →
    P f → P (passOver { f with agenda } t)

local notation "G" => Gauged Nothing Nothing Nothing

variable {P : Fight → Prop} {care : Care} {f : Fight} {id : FighterId} {t : Turn}

theorem turns_head (single : Agenda.turns (f.agenda.take 1) = [t]) :
    f.agenda.turns = t :: Agenda.turns f.agenda.tail := by
  cases e : f.agenda <;> simp_all [Agenda.turns]

theorem Ready.head (single : Agenda.turns (f.agenda.take 1) = [t]) : Ready care t f.agenda.turns :=
  ⟨[], _, turns_head single, nofun, fun _ => rfl⟩

namespace Serves
open Spares

variable [serves : Serves P care]
include serves

theorem takeOut {life} (free : ¬care.spared id) (h : P f) : P (f.takeOut id life) :=
  drop free (other free h)

theorem fall {ids} (free : ∀ id ∈ ids, ¬care.spared id) (h : P f) : P (f.fall ids) :=
  Keeps.each (Keeps.each (note h) fun _ id hid h => emit rfl (takeOut (free id hid) h))
    fun _ id hid => cutShort (free id hid)

theorem leave (free : ¬care.spared id) (h : P f) : P (f.leave id) := by
  unfold Fight.leave
  extract_lets g
  have h : P g := expire (cutShort free (emit rfl (takeOut free (note h))))
  clear_value g
  exact Keeps.ite (fun _ => freeSlot free h) fun _ => Keeps.given h fun _ found h =>
    party found (mt (care.within id) free) h fun _ fast good => .amend (good _ rfl fast)

theorem join {n : Newcomer} (gauged : G f) (distinct : DistinctIds f) (alone : n.group = none)
    (fast : 0 < n.speed.points) (new : f.is n.id (·.living) = false) (h : P f) : P (f.join n) := by
  have free : ¬care.spared n.id := fun spared => by simp [living h spared] at new
  have room : P (f.makeRoom n.id) := Keeps.given h fun x way _ => by
    have free : ¬care.spared x.id := by
      obtain found | ⟨-, found⟩ := Option.or_eq_some_iff.1 ((Option.orElse_eq_or ..).symm.trans way)
      · exact (Fight.listed found).2 ▸ free
      · have fell := List.find?_some found
        exact fun spared => by
          simpa [is, distinct.find (List.mem_of_find?_eq_some found), Fighter.living,
            of_decide_eq_true (Bool.and_eq_true_iff.1 fell).2] using living h spared
    have freed := freeSlot free (drop (test := fun _ => true) free (leave free h))
    have places := (gauged.gaveWay (id := x.id)).places
    generalize Fight.freeSlot _ x.id = g at freed places
    dsimp only
    rw [List.filter_eq_self.2 fun p hp => by obtain ⟨-, t, single⟩ := places p hp; simp [single]]
    keeps
  unfold Fight.join
  generalize f.makeRoom n.id = g at room
  have nobody : g.groupParty? n.group = none := by
    rw [groupParty?, List.find?_eq_none.2 (by simp [alone])]; rfl
  simp only [nobody, Option.map_none, Option.getD_none]
  have founded := atTable (work := found n) (fun id _ paced _ => .found fun _ alone speed =>
    ⟨⟨speed ▸ fast, _, alone⟩, fun member =>
      absurd (List.mem_singleton.1 (alone ▸ member) ▸ care.within id paced) free⟩) room
  generalize g.atTable (found n) = k at founded
  have listed := roster (roster := k.roster ++ [k.newFighter n]) (fun id spared => by
    have two : n.id ≠ id := fun e => free (e ▸ spared)
    simp [fighter?, newFighter, two]) founded
  have admit (g : Fight) (p) (h : P g) : P (g.admit n p) :=
    Keeps.ite (fun _ => startFilling free (gaugeFromScore free h)) (absurd (settings h).1)
  keeps

theorem revive (h : P f) : P (f.revive id) := by
  by_cases spared : care.spared id
  case neg => exact Keeps.when (emit rfl (other spared h)) fun _ => startFilling spared
  obtain ⟨x, found, alive⟩ := is_iff.1 (living h spared)
  have life : x.life = .living := of_decide_eq_true alive
  refine Keeps.when (emit rfl (roster (fun i _ => ?_) h))
    (by simp [is, found, Fighter.fallen, life])
  rw [fighter?_map fun _ => by split <;> rfl]
  cases again : f.fighter? i with
  | none => rfl
  | some y =>
    obtain rfl := (Fight.listed again).2
    by_cases same : y.id = id
    · cases found.symm.trans (same ▸ again); simp [same, Fighter.dial, Fighter.living, life]
    · simp [same]

theorem carryOn (gauged : G f) (h : P f) : P f.carryOn := by
  unfold Fight.carryOn
  obtain empty | ⟨t, single⟩ := gauged.head
  · rw [empty]; exact h
  rw [single, List.filter_cons]
  split
  case isFalse => exact h
  have closed : t.isOpen = false := by simp_all
  rw [List.filter_nil, Fight.each, List.foldl_cons, List.foldl_nil]
  refine Keeps.given h fun u found _ => ?_
  exact note (f := { f with agenda := _ }) (swap (turns_head single) closed found h)

theorem callUp (gauged : G f) (h : P f) : P f.callUp := by
  have reached : P f.reachHead := by keeps
  have same : f.reachHead.agenda = f.agenda := by unfold reachHead; split <;> rfl
  unfold Fight.callUp
  refine note ?_
  simp only [same]
  obtain empty | ⟨t, single⟩ := gauged.head
  · rw [empty]; exact reached
  rw [single]
  simp only [List.tail_cons, Fight.each, List.foldl_cons, List.foldl_nil]
  refine Keeps.when reached fun _ _ => Keeps.when (by keeps) fun _ => activate ?_
  rw [show (f.reachHead.call t).agenda = f.reachHead.agenda by
    unfold call Fight.when; split <;> rfl, same]
  exact .head single

theorem passPlace (gauged : G f) (places : f.agenda ≠ []) (h : P f) : P f.passPlace := by
  obtain ⟨t, single⟩ := gauged.head.resolve_left places
  have alive := (gauged.owners t (by simp [turns_head single])).resolve_right (·)
  have passed : P (passOver { f.reachHead.standDown with agenda := f.agenda.tail } t) := by
    have stood : P f.reachHead.standDown := by keeps
    unfold reachHead at stood ⊢
    split at stood <;> simp only [*, if_true, if_false] <;>
      exact pass (f := standDown _) (turns_head single) alive stood
  unfold Fight.passPlace
  rw [single]
  exact Keeps.when passed fun _ => boundary

/-- All moves but the passing of time and the end of the fight keep the property. -/
theorem moveOn {R : Fight → Prop} (gauged : G f) (distinct : DistinctIds f) (h : P f)
    (goes : ∀ g, P g → R g) (ends : ∀ outcome, R (f.conclude outcome))
    (time : ∀ ticks, R (f.standDown.passTime ticks)) : R f.moveOn := by
  apply moveOn_cases <;> try rw [gauged.choose]
  case start => exact fun _ _ => goes _ (startRound distinct h)
  case limit => exact fun _ _ => ends _
  case finish => exact fun _ _ => goes _ (endRound h)
  case time => exact fun _ _ _ _ => time _
  case pick => simp [pickIsDue, gauged.headIsGo]
  case call => exact fun _ _ => goes _ (callUp gauged.carryOn (carryOn gauged h))
  case pass =>
    refine fun _ _ places _ => goes _ (passPlace gauged.carryOn ?_ (carryOn gauged h))
    exact Keeps.each (P := (·.agenda ≠ [])) places fun _ _ _ h =>
      Keeps.given (P := (·.agenda ≠ [])) h fun _ _ h => mt List.map_eq_nil_iff.1 h

end Serves

end Turnwise.Line
