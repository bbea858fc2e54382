import Theorems

/-!
# Worked fights that meet the claims' premises

Lean runs each `#guard` as it builds this file. No theorem rests on one.
-/

namespace Turnwise.Examples

/-- A fight, with the proof that it is reachable. -/
structure Played (rules : Rules) where
  fight : Fight
  history : List Event
  reachable : Reachable rules fight history
  sent : List Command
  reachableBy (test : Command → Bool) : sent.all test → ReachableBy (test ·) rules fight history

def Played.new {rules : Rules} (valid : rules.Valid) : Played rules :=
  ⟨_, _, .new valid, [], fun _ _ => .new valid⟩

def Played.send {rules} (p : Played rules) (command : Command) : Option (Played rules) :=
  match accepted : step p.fight command with
  | .accepted next events _ => some ⟨next, p.history ++ events, p.reachable.step accepted,
    command :: p.sent, fun test all =>
      have ⟨last, others⟩ := Bool.and_eq_true_iff.1 all
      (p.reachableBy test others).step last accepted⟩
  | _ => none

def whole (n : Int) : Number := .millionths (1000000 * n)

/-- Fighter 0 has a speed of 2 and fighter 1 a speed of 1, and the fight begins. -/
def opening : List Command :=
  let join (id : Nat) := Command.join { id, team := some id, speed := whole (2 - id) }
  [join 0, join 1, .begin]

def duel (rules : Rules) (commands : List Command)
    (valid : rules.Valid := by constructor <;> decide) : Option (Played rules) :=
  (opening ++ commands).foldlM Played.send (.new valid)

/-- A fight, with one fighter's account. -/
structure Kept (rules : Rules) (id : FighterId) where
  fight : Fight
  account : Account
  accounted : Accounted rules id fight account

def Kept.send {rules id} (k : Kept rules id) (command : Command) : Option (Kept rules id) :=
  match accepted : step k.fight command with
  | .accepted next _ _ => some ⟨next, _, k.accounted.step accepted⟩
  | _ => none

def account (id : FighterId) (rules : Rules) (commands : List Command)
    (valid : rules.Valid := by constructor <;> decide) : Option Account :=
  ((opening ++ commands).foldlM Kept.send (⟨_, _, .new valid⟩ : Kept rules id)).map (·.account)

def rounds : Rules := { capacity := 2, maxRounds := 2 }
def gauge : Rules := { rounds with schedule := .gauge }
def hosted : Rules := { rounds with advance := .host }

def roomy : Rules := { rounds with turnCapacity := 4, effectCapacity := 1, ending := .host }

-- no_double_turn: a further turn, a quiet one within it, a fall that ends both, and a gauge
def hydra : List Command := [.turns 0 2 none true, .end 0, .end 1, .grant 0 .now true]
#guard (account 0 roomy hydra).any fun a =>
  a.taken = 2 && a.places = 2 && a.opened = [.quiet, .ordinary] && a.grants = []
#guard (account 0 roomy (hydra ++ [.fall [0]])).any fun a => !a.living && a.opened = []
#guard (account 0 gauge [.end 0, .end 1]).any fun a => a.opened = [.ordinary]

-- no_skipped_fighter: a waiter and a grant are owed, a stun is a reason, and a new round owes again
#guard (account 0 roomy [.wait 0, .grant 0 .last false]).any fun a => a.owed = 2
#guard (account 1 { roomy with advance := .host }
  [.advance, .effect { tag := 0, bearer := 1, skips := true }, .end 0, .advance]).any fun a =>
    a.stunned && a.taken = 1 && a.opened = [] && a.owed = 0
#guard (account 1 rounds [.end 0, .end 1]).any fun a => a.taken = 0 && a.owed = 1

-- one_turn_each: a waiter, a revival, and a newcomer who sits out
#guard (duel { roomy with capacity := 3 } [.wait 0, .fall [1], .revive 1,
  .join { id := 2, team := none, surprised := true }, .end 0]).any fun p =>
    p.sent.all (·.isBasic) && ⟨1, .roundEnded⟩ ∈ p.history &&
      lives 0 (p.history.filter (·.round < 1)) &&
      p.history.countP (fun e => e.round = 1 && e.startsWhole 0) = 1

-- termination: both bounds are reached, a wait is allowed in each round, and play goes on past a
-- pick that only a stunned waiter could have taken
#guard (duel rounds [.end 0, .end 1, .end 0, .end 1]).any fun p =>
  p.sent.all (!·.addsTurns) && p.history.countP (·.isStart) = rounds.capacity * rounds.maxRounds
#guard (duel { roomy with maxRounds := 1, maxTurns := 1 }
  [.grant 0 .last false, .grant 1 .last true, .end 0, .end 1, .end 0, .end 1]).any fun p =>
    p.fight.phase = .over && p.history.countP (·.isStart) = 2 * 1 * 2 * 1
#guard (duel rounds [.wait 0, .end 1, .end 0, .wait 0]).any (·.history.countP (·.putsOff 0) = 2)
def picking : Rules := { roomy with advance := .host, pick := .team }
def stunnedWaiter : List Command := [.turns 0 2 none true, .advance, .wait 0, .advance,
  .effect { tag := 0, bearer := 0, «until» := some (.startOf 0), skips := true }, .end 1, .advance]
#guard (duel picking stunnedWaiter).any (·.fight.paused = some .afterSkip)

-- refusals
#guard (duel rounds []).any fun p => step p.fight (.end 1) matches .refused .notTheirTurn

-- never_stalls, with a place to pass and a round to turn
#guard (duel { rounds with ending := .host } [.fall [1], .end 0]).any (·.fight.round = 2)

-- full_gauges_are_served
#guard (duel gauge [.shift 1 (whole 100)]).any fun p =>
  p.fight.roster.any (p.fight.full ≤ ·.level) && p.fight.order = [0, 1]

-- time_never_runs_backwards
#guard (duel gauge []).any (·.fight.time = 50000)
#guard (duel gauge [.end 0]).any (·.fight.time = 100000)

-- phases
#guard (duel rounds []).any (·.fight.phase = .first)
#guard (duel rounds [.wait 0]).any (·.fight.phase = .later)
#guard (duel rounds [.end 0, .end 1]).any fun p => p.fight.phase = .first && p.fight.round = 2
#guard (duel { rounds with ending := .host } [.fall [0]]).any (·.fight.phase = .later)

-- outcome
#guard (duel rounds [.stop none]).any (·.fight.outcome = some ⟨none, .stopped⟩)
#guard (duel rounds [.fall [1]]).any (·.fight.outcome = some ⟨some 0, .lastTeam⟩)
#guard (duel rounds [.end 0, .end 1, .end 0, .end 1]).any
  (·.fight.outcome = some ⟨none, .roundLimit⟩)
#guard (duel { gauge with tick := 10 ^ 19 } []).any (·.fight.outcome = some ⟨none, .timeLimit⟩)

-- pausing_changes_nothing
#guard (duel hosted [.advance, .end 0, .advance]).any fun paused =>
  paused.history.any (·.isPause) &&
    (duel rounds [.end 0]).any (·.history = paused.history.filter (!·.isPause))

-- clocks: a spell lasts as long whether or not its caster falls, and the clock has its events
def spell : Command :=
  .effect { tag := 7, bearer := 0, pulse := some .end, «until» := some (.startOf 1), count := 2 }
def spells : Rules := { rounds with effectCapacity := 1, ending := .host }
def expires (round : Nat) (p : Played spells) : Bool :=
  ⟨round, .effect (.expired 7 0 .timeUp)⟩ ∈ p.history

#guard (duel spells [spell, .end 0, .end 1, .end 0]).any (expires 2)
#guard (duel spells [spell, .fall [1], .end 0, .end 0]).any (expires 2)
#guard (duel spells [spell, .end 0, .end 1]).any fun p =>
  let events := [.turn 0 .ordinary (.ended .finished), .turn 1 .ordinary .cameUp,
    .turn 1 .ordinary .started]
  let clock := events.foldl (Clock.hear fun _ => 0) (p.fight.clockFor (.end 0))
  clock.log.length = 5 && (p.send (.end 0)).any fun q =>
    (q.history.drop p.history.length).map (·.kind) = clock.log
example : ∀ command ∈ [.join { id := 0, team := none }, .begin, spell, .fall [1], .end 0],
    Command.keepsTo (fun _ => some 1) command := by simp [Command.keepsTo, spell]

-- no_card_lost_or_doubled, and the twins that a fresh deck brings
#guard (duel { rounds with scoring := .cards } [.end 1, .roll 0 (.card 53) false]).any fun p =>
  p.fight.cards.mergeSort = List.range 54
#guard (duel { rounds with scoring := .cards, deck := [5] } []).any (·.fight.cards = [5, 5])

-- served_in_order_of_filling: both are filling, and then both are in line
def realTime : Rules := { gauge with advance := .host, start := .onOrder }

#guard (duel realTime []).any fun p => p.fight.roster.all p.fight.isFilling &&
  p.fight.roster.map (fun x => (x.level, p.fight.speedOf x)) = [(0, 2000), (0, 1000)]
#guard (duel realTime [.elapse (whole 100)]).any (·.fight.line = [0, 1])
#guard (duel realTime [.elapse (whole 100), .end 0, .advance, .start 1]).any
  (·.history.filterMap (·.kind.served?) = [0, 1])

end Turnwise.Examples
