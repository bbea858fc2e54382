import Theorems.Account
import Theorems.Clock

/-!
# What is proved, for fights of any size

Each `Claim` is about `step`, for every command and every answer of chance and the scorer.
`Proofs/` has a theorem of the same name for each, and `Proofs/Audit.lean` fails if one is missing.
-/

namespace Turnwise

/-- Some of the limits on the settings (part 1). A claim that needs another says so. -/
structure Rules.Valid (r : Rules) : Prop where
  maxRounds : 0 < r.maxRounds
  tick : 0 < r.tick
  gauge : 0 < r.gauge

/-- Some commands lead from a new fight to this one, and have reported these events. -/
inductive Reachable (rules : Rules) : Fight → List Event → Prop
  | new : rules.Valid → Reachable rules (.new rules) []
  | step {f history command chance next events asked} : Reachable rules f history →
    step f command chance = .accepted next events asked → Reachable rules next (history ++ events)

/-- The same, by commands that all pass a test. -/
inductive ReachableBy (sent : Command → Prop) (rules : Rules) : Fight → List Event → Prop
  | new : rules.Valid → ReachableBy sent rules (.new rules) []
  | step {f history command chance next events asked} : ReachableBy sent rules f history →
    sent command → step f command chance = .accepted next events asked →
    ReachableBy sent rules next (history ++ events)

/-- Whether a command keeps to one turn each: no grant, no further turn and no effect that skips. -/
def Command.isBasic : Command → Bool
  | .grant .. => false
  | .join n => n.turns = 1
  | .turns _ n _ _ => n = 1
  | .effect e => !e.skips
  | _ => true

/-- Something holds whenever a reachable fight accepts a command. -/
def EveryStep (holds : Fight → List Event → Command → Fight → List Event → Prop) : Prop :=
  ∀ {rules f history command chance next events asked}, Reachable rules f history →
    step f command chance = .accepted next events asked → holds f history command next events

/-- A refusal holds no fight and no events by its type. Nor does it depend on chance. -/
def Claim.refusals : Prop :=
  ∀ f command chance reason,
    step f command chance = .refused reason ↔ f.objection command = some reason

/-- Play always finds its way to someone's turn, a pick, a pause or the end. -/
def Claim.never_stalls : Prop :=
  ∀ {rules f history} command chance, Reachable rules f history → step f command chance ≠ .stalled

/-- A fighter with a full gauge is owed a turn, unless it has had all that a round allows (19.6). -/
def Claim.full_gauges_are_served : Prop :=
  ∀ {rules f history}, Reachable rules f history → f.underGauge → f.running →
    ∀ x ∈ f.roster, x.living → f.full ≤ x.level → x.id ∈ f.order ∨ f.rules.maxTurns ≤ f.earned x.id

def Claim.time_never_runs_backwards : Prop :=
  EveryStep fun f _ _ next _ => f.time ≤ next.time ∧ next.time ≤ 10 ^ 18

/-! ## No double turn, and no skipped fighter (part 11) -/

/-- Some commands lead to this fight, and to this account of a fighter's turns. -/
inductive Accounted (rules : Rules) (id : FighterId) : Fight → Account → Prop
  | new : rules.Valid → Accounted rules id (.new rules) {}
  | step {f a command chance next events asked} : Accounted rules id f a →
    step f command chance = .accepted next events asked →
    Accounted rules id next (a.after id f command events)

/-- Something holds of each fighter's account, whenever a reachable fight accepts a command. -/
def EveryAccount (holds : FighterId → Fight → Account → Command → Fight → List Event → Prop) :
    Prop :=
  ∀ {rules id f a command chance next events asked}, Accounted rules id f a →
    step f command chance = .accepted next events asked → holds id f a command next events

/-- Whether a fighter has such a turn left. A gauge is judged by its level, in the claim. -/
def Account.has (gauge : Bool) (a : Account) (kind : TurnKind) : Bool :=
  if kind = .ordinary then gauge || a.taken < a.places else kind ∈ a.grants

def Account.noDouble (gauge : Bool) (a : Account) : EventKind → Bool
  | .turn _ kind .started =>
    a.has gauge kind && !a.sitsOut kind && (kind = .quiet || a.opened.all (· = .quiet))
  | .turn _ kind .skipped => a.has gauge kind
  | .turn _ kind (.ended _) => kind ∈ a.opened
  | _ => true

def Account.noSkip (gauge : Bool) (a : Account) : EventKind → Bool
  | .turn _ kind .skipped => a.sitsOut kind || a.stunned && kind ≠ .quiet
  | .roundEnded | .roundStarted => gauge || a.owed = 0 && a.opened = []
  | _ => true

def Command.touchesGauge (id : FighterId) : Command → Bool
  | .join n => n.id = id
  | .endAtCost i _ | .revive i => i = id
  | command => command.regauges id

/-- A turn that starts or is skipped uses up a place or a grant, and whole turns never overlap. -/
def Claim.no_double_turn : Prop :=
  EveryAccount fun id f a command next events =>
    a.Allows Account.noDouble id f command events ∧
    -- Under a gauge there is one earned turn at a time. It needs a full gauge, and is paid for.
    (f.underGauge → ∀ y ∈ next.fighter? id,
      let earned := (next.turnsOf id).filter (·.kind = .ordinary)
      let paid :=
        events.countP (·.kind ∈ [.turn id .ordinary .started, .turn id .ordinary .skipped])
      earned.length ≤ 1 ∧ (earned.any (!·.isOpen) → f.full ≤ y.level) ∧
      (y.living → ¬command.touchesGauge id → ∀ x ∈ f.fighter? id,
        (0 < paid → 0 ≤ y.level) ∧ (next.time = f.time → y.level = x.level - paid * f.full)))

/--
A turn is skipped only for a reason. What is owed stays owed until it ends, is skipped or is lost by
a rule. Under rounds no round ends on it, and under a gauge only `elapse` lets time pass it.
-/
def Claim.no_skipped_fighter : Prop :=
  EveryAccount fun id f a command next events =>
    a.Allows Account.noSkip id f command events ∧
    (next.outcome = none → (a.after id f command events).owed ≤ next.turnsLeft id ∧
      (next.time = f.time ∨ command matches .elapse _ ∨ (a.after id f command events).owed = 0))

/-- Whether the last that these events say of a fighter is that it is living. -/
def lives (id : FighterId) (events : List Event) : Bool :=
  events.foldl (init := false) fun living e => match e.kind with
    | .joined i _ | .revived i => living || i = id
    | .fell i | .left i => living && i ≠ id
    | _ => living

/--
With nothing new, nobody starts two turns in a round. Whoever is living from its start to its end
starts exactly one, unless it has just joined surprised.
-/
def Claim.one_turn_each : Prop :=
  ∀ {sent rules f history} id round, ReachableBy sent rules f history →
    rules.schedule = .rounds → (∀ command, sent command → command.isBasic) →
    let told (kind : EventKind) := Event.mk round kind ∈ history
    let starts := history.countP fun e =>
      e.round = round && if let .turn i _ .started := e.kind then i = id else false
    starts ≤ 1 ∧
    (told .roundEnded → lives id (history.filter (·.round < round)) →
      ¬told (.fell id) → ¬told (.left id) → (∀ late, ¬told (.joined id late)) →
      starts = 1 ∨ ∃ n late, sent (.join n) ∧ n.id = id ∧ n.surprised ∧
        ⟨round - 1, .joined id late⟩ ∈ history)

/-! ## Termination (part 11) -/

def Fight.Accepts (f : Fight) (command : Command) : Prop :=
  ∀ chance, ∃ next events asked, step f command chance = .accepted next events asked

/-- Until the fight is over it can begin, or be advanced, or all who are up can end their turns. -/
def Fight.GoesOn (f : Fight) : Prop :=
  if f.phase = .over then True
  else if f.phase = .before then f.Accepts .begin
  else if f.paused.isSome then f.Accepts .advance
  else f.up ≠ [] ∧ ∀ id ∈ f.up, f.Accepts (.end id)

def Event.isStart (e : Event) : Bool := e.kind matches .turn _ _ .started

def Event.startsWhole (e : Event) (id : FighterId) : Bool :=
  e.kind = .turn id .ordinary .started || e.kind = .turn id .granted .started

def Event.putsOff (e : Event) (id : FighterId) : Bool :=
  if let .turn owner _ (.putOff _) := e.kind then owner = id else false

/-- Between two waits or holds of a fighter's, it has started another whole turn. -/
def PutOffOnce (history : List Event) : Prop :=
  ∀ id first between second, first :: between ++ [second] <:+: history →
    first.putsOff id → second.putsOff id → between.any (·.startsWhole id)

def Command.addsTurns : Command → Bool
  | .grant .. => true
  | .turns _ n _ _ => n > 1
  | .join n => n.turns > 1
  | _ => false

/-- Play can always go on, the turns are bounded, and each is put off once at most. -/
def Claim.termination : Prop :=
  ∀ {rules f history}, Reachable rules f history →
    let turns := history.countP (·.isStart)
    f.GoesOn ∧ PutOffOnce history ∧
    turns ≤ 2 * rules.maxTurns * rules.capacity * rules.maxRounds ∧
    (rules.schedule = .rounds → ReachableBy (!·.addsTurns) rules f history →
      turns ≤ rules.capacity * rules.maxRounds)

/-! ## The phases (part 1) -/

def Phase.after : Phase → EventKind → Phase
  | _, .fightOver _ => .over
  | _, .roundStarted => .first
  | .first, .turn _ _ (.putOff _) => .later
  | .first, .turn _ _ (.ended reason) => if reason = .fightOver then .first else .later
  | phase, _ => phase

def Command.takesOut : Command → List FighterId
  | .fall ids => ids
  | .leave id => [id]
  | _ => []

/-- The events give the phase. Only `begin` leaves `before`, and never for `later`. -/
def Claim.phases : Prop :=
  EveryStep fun f _ command next events =>
    let start := if ∃ id ∈ f.up, id ∈ command.takesOut then .later else f.phase
    next.phase = events.foldl (·.after ·.kind) start ∧
    f.phase ≠ .over ∧
    (f.phase = .before → next.phase ≠ .later ∧ (next.phase ≠ .before ↔ command = .begin))

/-! ## The outcome (4.5, 4.7 and 19.2) -/

def Event.outcome? (e : Event) : Option Outcome := if let .fightOver o := e.kind then o else none

/-- The reasons for which a fight may end, given all that it has reported. -/
inductive Fight.EndsWith (f : Fight) (history : List Event) : Command → Outcome → Prop
  | stopped {winner} : f.EndsWith history (.stop winner) ⟨winner, .stopped⟩
  | decided {command outcome} : f.verdict = some outcome → f.EndsWith history command outcome
  | lastRound {command} : f.verdict = none → ⟨f.rules.maxRounds, .roundEnded⟩ ∈ history →
    f.EndsWith history command ⟨none, .roundLimit⟩
  | nextTooLate {command} : f.verdict = none → f.underGauge →
    10 ^ 18 < f.time + f.ticksToNext * f.rules.tick → f.EndsWith history command ⟨none, .timeLimit⟩
  | elapsedTooLong {time} : 10 ^ 18 < f.time + time.points.toNat →
    f.EndsWith history (.elapse time) ⟨none, .timeLimit⟩

/-- A fight ends only for a reason, says so once and last, and never runs on when it is decided. -/
def Claim.outcome : Prop :=
  EveryStep fun _ history command next events =>
    next.round ≤ next.rules.maxRounds ∧
    events.filterMap (·.outcome?) = next.outcome.toList ∧
    (next.running → next.verdict = none) ∧
    (∀ winner, command = .stop winner → next.outcome = some ⟨winner, .stopped⟩) ∧
    ∀ outcome, next.outcome = some outcome →
      next.EndsWith (history ++ events) command outcome ∧
      events.getLast? = some ⟨next.round, .fightOver outcome⟩

/-! ## Pausing changes nothing (14.3) -/

def Fight.hosted (f : Fight) : Fight := { f with rules := { f.rules with advance := .host } }

def Event.isPause (e : Event) : Bool := e.kind matches .paused _

/-- The host answers each pause with `advance` alone, and chance's answers carry on. -/
inductive Advances : Fight → Fight → List Event → Prop
  | unpaused {f} : f.paused = none → Advances f f []
  | advance {f next last events asked more} :
    step f .advance f.chance = .accepted next events asked →
    Advances next last more → Advances f last (events ++ more)

/--
With `advance=host`, a command and its pauses give the same events, draws and fight. So do any
number of commands, as `step` does not read `log`. A refusal stands, unless it was for the setting.
-/
def Claim.pausing_changes_nothing : Prop :=
  ∀ {rules f history} command chance, Reachable rules f history → rules.advance = .auto →
    (∀ reason ≠ .needsHostAdvance, step f command chance = .refused reason →
      step f.hosted command chance = .refused reason) ∧
    ∀ next events asked, step f command chance = .accepted next events asked →
      ∃ paused some asked last more, step f.hosted command chance = .accepted paused some asked ∧
        Advances paused last more ∧ last = { next.hosted with log := last.log } ∧
        (some ++ more).filter (!·.isPause) = events

/-! ## The clocks (part 10) -/

/-- Those who have joined since the round started. -/
def newcomers (ids : List FighterId) : EventKind → List FighterId
  | .roundStarted => []
  | .joined id _ => id :: ids
  | _ => ids

/-- Whether a command leaves fighters so many turns in every round. Any does, if none is given. -/
def Command.keepsTo (turns : FighterId → Option Nat) : Command → Prop
  | .join n => ∀ k ∈ turns n.id, n.turns = k ∧ (n.surprised → k = 1)
  | .turns id .. => turns id = none
  | _ => True

/--
The effects and their events are just as the clock has them. Under rounds, whoever is there from a
round's start to its end has had the moments of all its turns, be it living or not.
-/
def Claim.clocks : Prop :=
  ∀ {turns rules f history command chance next events asked},
    ReachableBy (·.keepsTo turns) rules f history → command.keepsTo turns →
    step f command chance = .accepted next events asked →
    let whole (c : Clock) := ∀ id, ∀ k ∈ turns id, c.life id ≠ .left →
      id ∉ (history.map (·.kind) ++ c.log).foldl newcomers [] → c.had.count (id, .ordinary) = k
    Clock.Runs f.underGauge whole (f.clockFor command) (next.clock events)

/-! ## The cards (9.2) -/

/-- The pile, the discards, and the hand of each fighter or group on the roster. -/
def Fight.cards (f : Fight) : List Card :=
  f.table.pile ++ f.table.discards ++
    (f.table.ranking.filter (·.members.any (f.fighter? · |>.isSome))).filterMap (·.card)

/-- Each card of the deck is somewhere, and is there once unless a fresh deck has been opened. -/
def Claim.no_card_lost_or_doubled : Prop :=
  ∀ {rules f history}, Reachable rules f history → rules.scoring = .cards →
    rules.schedule = .rounds →
    let decks := 1 + history.countP (·.kind = .score (.shuffled .freshDeck))
    ∀ card, (card ∈ rules.deck → card ∈ f.cards) ∧ f.cards.count card ≤ decks * rules.deck.count
      card

/-! ## The order of filling (19.3) -/

/-- `a` is in the list, and `b` does not come before it. -/
def Before (a b : FighterId) (list : List FighterId) : Prop := list.idxOf a < list.idxOf b

/-- Those whose earned turns wait on the agenda. -/
def Fight.line (f : Fight) : List FighterId :=
  (f.agenda.turns.filter fun t => t.kind = .ordinary && !t.isOpen).map (·.owner)

/-- Whose earned turn has come. -/
def EventKind.served? : EventKind → Option FighterId
  | .turn id kind .started | .turn id kind .skipped => if kind = .ordinary then id else none
  | _ => none

/-- Both are filling, and `a` will be full at an earlier moment, or wins the tie. -/
def Fight.FillsFirst (f : Fight) (a b : FighterId) : Prop :=
  ∃ x y, f.fighter? a = some x ∧ f.fighter? b = some y ∧ f.isFilling x ∧ f.isFilling y ∧
    f.earned a < f.rules.maxTurns ∧
    [(f.full - x.level) * f.speedOf y, -f.gaugeTiebreak x, x.since] <
      [(f.full - y.level) * f.speedOf x, -f.gaugeTiebreak y, y.since]

def Command.setsGauge (id : FighterId) (command : Command) : Prop :=
  command.regauges id ∨ id ∈ command.takesOut

/-- A tie-breaker counts as a speed. -/
def Command.setsSpeed (id : FighterId) : Command → Prop
  | .speed i .. | .score i .. => i = id
  | .effect e => e.bearer = id ∧ e.haste ≠ 0
  | _ => False

def Command.playsFor (id : FighterId) : Command → Prop
  | .endAtCost i _ => i = id
  | command => command.actor? = id

/--
Whoever is ahead in line stays ahead until it is served, unless the host sets its gauge or plays the
other early. Whoever is filling first stays first until it is in line ahead, unless a gauge or a
speed of theirs is changed.
-/
def Claim.served_in_order_of_filling : Prop :=
  EveryStep fun f _ command next events => f.underGauge → f.rules.resort = .nextRound → ∀ a b,
    let served := events.filterMap (·.kind.served?)
    let leads := Before a b (served ++ next.line) ∨ b ∉ served ∧ next.phase = .over
    let steady id := ¬command.setsGauge id ∧ ¬command.setsSpeed id ∧
      ∀ e ∈ f.effects, e.bearer = id → e.haste ≠ 0 →
        ∀ round reason, ⟨round, .effect (.expired e.tag id reason)⟩ ∉ events
    (Before a b f.line → ¬command.setsGauge a →
      (command.playsFor b → f.rules.strictness = .strict) → leads) ∧
    (f.FillsFirst a b → steady a → steady b → leads ∨ b ∉ served ∧ next.FillsFirst a b)

end Turnwise
