import Proofs.Ledger.Book

/-! # One fighter's page of the book, and its moves -/

namespace Turnwise
open List

structure Page where
  stage : Stage
  round : Nat
  time : Nat
  slot : Option Slot
  turns : List Turn
  dying : Bool

def Book.page (b : Book) (id : FighterId) : Page :=
  ⟨b.stage, b.round, b.time, b.slot id, b.turns.filter (·.owner = id), id ∈ b.dying⟩

/-- The events that concern a fighter, the latest first. -/
def Book.news (b : Book) (id : FighterId) : List Event := b.log.filter (·.kind.concerns id)

def Slot.owes (x : Slot) (round : Nat) (t : Turn) : Bool :=
  x.life = .living && !(t.kind = .ordinary && x.isSurprised round)

/-- What stays the same through a command. -/
structure Page.Terms where
  id : FighterId
  gauge : Bool
  full : Int
  command : Command
  stunned : Prop

/-- `level` is what is left of a gauge once this turn has been paid for. -/
def Page.Terms.Pays (k : Terms) (t : Turn) (x : Slot) (level : Int) : Prop :=
  if k.gauge ∧ t.kind = .ordinary then 0 ≤ level ∧ level = x.level - k.full else level = x.level

/-- A `Move`, as one fighter sees it, with the event that concerns it. -/
inductive Page.Move (k : Terms) (p : Page) : Option EventKind → Page → Prop
  | shuffle {turns} : turns ~ p.turns → Move k p none { p with turns }
  | amend {t u rest} : p.turns = t :: rest → u.kind = t.kind → u.nth = t.nth → u.isOpen = t.isOpen →
    Move k p none { p with turns := u :: rest }
  | start {t u rest x level} : p.turns = t :: rest → p.slot = some x → k.Pays t x level →
    p.dying = false ∧ p.stage ≠ .before ∧ t.isOpen = false →
    u.kind = t.kind ∧ u.nth = t.nth ∧ u.isOpen → x.owes p.round t →
    (t.kind ≠ .quiet → ∀ v ∈ rest, v.kind ≠ .quiet → v.isOpen = false) →
    Move k p (some (.turn k.id t.kind .started))
      { p with turns := u :: rest, slot := some { x with level } }
  | close {t rest reason} : p.turns = t :: rest → t.isOpen →
    Move k p (some (.turn k.id t.kind (.ended reason))) { p with turns := rest }
  | skip {t rest x level} : p.turns = t :: rest → p.slot = some x → k.Pays t x level →
    p.dying = false ∧ p.stage ≠ .before ∧ t.isOpen = false → x.life ≠ .fellEarlier →
    (x.owes p.round t → t.kind ≠ .quiet ∧ k.stunned) →
    Move k p (some (.turn k.id t.kind .skipped))
      { p with turns := rest, slot := some { x with level } }
  | pass {t rest x} : p.turns = t :: rest → p.slot = some x → x.life ≠ .living → t.isOpen = false →
    Move k p none { p with turns := rest }
  | earn {t} : k.gauge → t.kind = .ordinary → t.isOpen = false →
    Move k p none { p with turns := t :: p.turns }
  | takeOut {x life kind} : p.slot = some x → life ≠ .living ∧ life ≠ .fellEarlier →
    kind = .fell k.id ∨ kind = .left k.id → (∀ n, k.command = .join n → x.life = .fellEarlier) →
    Move k p (some kind) { p with
      slot := some { x with life, level := 0 }, dying := true
      turns := p.turns.filter fun t => t.isOpen || !k.gauge && t.kind = .ordinary }
  | remove : p.dying → p.slot.all (·.life ≠ .living) → (∀ t ∈ p.turns, t.isOpen = false) →
    (∃ n, k.command = .join n) ∨ p.stage = .before →
      Move k p none { p with slot := none, turns := [] }
  | mourn : Move k p none { p with dying := false }
  | revive {x} : k.command = .revive k.id → p.slot = some x → p.dying = false →
    Move k p (some (.revived k.id)) { p with slot := some { x with life := .living } }
  | join {n : Newcomer} {new late} : k.command = .join n → n.id = k.id → p.slot = none →
    p.turns = [] →
    p.dying = false → (∀ t ∈ new, t.kind = .ordinary ∧ t.isOpen = false) →
    new.map (·.nth) <+ range' 0 n.turns → (k.gauge ∨ p.stage ≠ .inRound → new = []) →
    (k.gauge → n.surprised = false) →
    Move k p (some (.joined k.id late)) { p with
      turns := new
      slot := some {
        life := .living, turns := n.turns, level := 0
        laid := if p.stage = Stage.inRound ∨ p.stage = Stage.betweenRounds then n.turns else 0
        surprisedIn :=
          if n.surprised then some (if p.stage = Stage.inRound then p.round else p.round + 1) else
            none } }
  | setLevel {x level} : p.slot = some x → k.command.touchesGauge k.id →
    Move k p none { p with slot := some { x with level } }
  | fill {time gain : Nat} : k.gauge → p.turns = [] ∨ (∃ t, k.command = .elapse t) →
    (time = 0 → gain = 0) →
    Move k p none
      { p with
        time := p.time + time, slot := p.slot.map fun x => { x with level := x.level + gain } }
  | endRound : p.stage = .inRound → (k.gauge = false → p.turns = []) →
    Move k p (some .roundEnded) { p with stage := .betweenRounds }
  | startRound {new} : p.stage = .before ∨ p.stage = .betweenRounds → p.dying = false →
    (∀ t ∈ new, t.kind = .ordinary ∧ t.isOpen = false) → (k.gauge → new = []) →
    (k.gauge = false → p.turns = [] ∧ new.map (·.nth) ~ range (((p.slot.filter (·.life ≠ .left)).map
      fun x => if x.isSurprised (p.round + 1) then 1 else x.turns).getD 0)) →
    (∀ x, p.slot = some x → 1 ≤ x.turns) →
    Move k p (some .roundStarted) { p with
      stage := .inRound, round := p.round + 1, turns := new ++ p.turns
      slot := (p.slot.filter (·.life ≠ .left)).map (·.turnOver) }
  | declare {outcome} (test : Turn → Bool) : (∀ t ∈ p.turns, t.isOpen = false) →
    Move k p none { p with stage := .over outcome, turns := p.turns.filter test }

def Book.terms (b : Book) (id : FighterId) (c : Command) (stunned : FighterId → Prop) :
    Page.Terms :=
  ⟨id, b.gauge, b.full, c, stunned id⟩

end Turnwise
