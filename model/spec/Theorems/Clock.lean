import Spec.Queries

/-!
# The account that a game can keep of the effects (part 10)

`Claim.clocks` says that a fight's effects, and the events about them, are just as this has them.
-/

namespace Turnwise

inductive Beat | moment (moment : Moment) (id : FighterId) | roundEnd deriving DecidableEq

/-- The beats that must come, in order, for an effect's time to be up (10.3). -/
def Effect.awaits (e : Effect) : List Beat :=
  match e.until with
  | some (.startOf id) => .replicate e.count (.moment .start id)
  | some (.endOf id) => .replicate e.count (.moment .start id) ++ [.moment .end id]
  | some .roundEnd => .replicate e.count .roundEnd
  | none => []

@[ext] structure Clock where
  effects : List Effect
  life : FighterId → Life
  /-- The turns of this round that have ended or been passed over. -/
  had : List (FighterId × TurnKind)
  /-- What the command in hand has reported. -/
  log : List EventKind

namespace Clock

def tell (c : Clock) (events : List EffectEvent) : Clock :=
  { c with log := c.log ++ events.map .effect }

def expire (c : Clock) (reason : ExpiryReason) (ends : Effect → Bool) : Clock :=
  tell { c with effects := c.effects.filter (!ends ·) }
    ((c.effects.filter ends).map fun e => .expired e.tag e.bearer reason)

def save (d20 : Tag → Fin 20) (c : Clock) (e : Effect) : Clock :=
  let roll := (d20 e.tag).val + 1
  match e.save with
  | none => c
  | some .ask => c.tell [.saveDue e.tag e.bearer]
  | some (.against n) =>
    c.tell [.saveRolled e.tag e.bearer roll n (n ≤ roll)]
      |>.expire .saved (n ≤ roll && ·.tag = e.tag)

/-- Pulses, then expiries, then saves, with the older effects first (10.5). -/
def beat (c : Clock) (d20 : Tag → Fin 20) (beat : Beat) : Clock :=
  let isAt (e : Effect) (moment) := c.life e.bearer = .living && beat = .moment moment e.bearer
  let count (e : Effect) := if e.awaits.head? = beat then { e with count := e.count - 1 } else e
  let pulsing := c.effects.filter fun e => e.pulse.any (isAt e)
  let c := (c.tell (pulsing.map fun e => .pulsed e.tag e.bearer)).expire .timeUp (·.awaits = [beat])
  let c := { c with effects := c.effects.map count }
  (c.effects.filter (isAt · .end)).foldl (save d20) c

def both (d20 : Tag → Fin 20) (c : Clock) (id : FighterId) : Clock :=
  (c.beat d20 (.moment .start id)).beat d20 (.moment .end id)

def count (c : Clock) (id : FighterId) (kind : TurnKind) : Clock :=
  { c with had := (id, kind) :: c.had }

def set (c : Clock) (id : FighterId) (life : Life) : Clock :=
  { c with life := fun i => if i = id then life else c.life i }

/-- An event, and the reports about effects that directly follow it (10.1). -/
def hear (d20 : Tag → Fin 20) (c : Clock) (event : EventKind) : Clock :=
  let c := { c with log := c.log ++ [event] }
  match event with
  | .turn id kind .started => if kind = .quiet then c else c.beat d20 (.moment .start id)
  | .turn id kind (.ended reason) =>
    if kind = .quiet ∨ reason = .fightOver then c.count id kind
    else (c.count id kind).beat d20 (.moment .end id)
  | .turn id kind .skipped => (c.count id kind).both d20 id
  | .turn id _ (.putOff _) => c.expire .waited fun e => e.endsOnWait && e.awaits = [.moment .end id]
  | .roundEnded => c.beat d20 .roundEnd
  | .roundStarted => { c with
    had := [], life := fun id => if c.life id = .fellThisRound then .fellEarlier else c.life id }
  | .joined id _ | .revived id => c.set id .living
  | .fell id => c.set id .fellThisRound
  | .left id => c.set id .left
  | _ => c

def isPlain (event : EventKind) : Bool := !event matches .effect _ | .left _ | .roundEnded

/-- Whether a fighter is fallen, and has had no moments in this round. -/
def isIdle (c : Clock) (id : FighterId) : Bool :=
  c.life id matches .fellThisRound | .fellEarlier &&
    c.had.all fun (i, kind) => i ≠ id || kind = .quiet

/-- All that can happen to a clock. Under rounds, it must be `whole` as a round ends. -/
inductive Runs (gauge : Bool) (whole : Clock → Prop) (start : Clock) : Clock → Prop
  | start : Runs gauge whole start start
  | event {c} d20 event : Runs gauge whole start c → isPlain event →
    Runs gauge whole start (c.hear d20 event)
  /-- A fighter leaves, its open turns end, and then so do the effects that it bears or times. -/
  | leave {c} d20 id (turns : List TurnKind) : Runs gauge whole start c →
    Runs gauge whole start ((.left id :: turns.map (.turn id · (.ended .left))).foldl (hear d20) c
      |>.expire .left fun e => e.bearer = id || e.timer = id)
  /-- No event tells that play has passed the place of one who fell in an earlier round, or left. -/
  | pass {c} d20 id : Runs gauge whole start c → !gauge → c.life id matches .fellEarlier | .left →
    Runs gauge whole start ((c.count id .ordinary).both d20 id)
  /-- Under a gauge, the fallen who had no moments have their two as the round ends (19.9). -/
  | round {c} d20 (idle : List FighterId) : Runs gauge whole start c → gauge ∨ whole c →
    idle.Nodup → (∀ id, id ∈ idle ↔ gauge ∧ c.isIdle id) →
    Runs gauge whole start ((idle.foldl (both d20) c).hear d20 .roundEnded)

end Clock

def Fight.lifeOf (f : Fight) (id : FighterId) : Life := ((f.fighter? id).map (·.life)).getD .left

def Fight.clock (f : Fight) (events : List Event) : Clock :=
  ⟨f.effects, f.lifeOf, (f.past.filter (·.progress ≠ .dropped)).map fun t => (t.owner, t.kind),
    events.map (·.kind)⟩

/-- The clock as a command sets it. A skip that is added during a wait counts that turn (15.7). -/
def Fight.clockFor (f : Fight) : Command → Clock
  | .clear tag => (f.clock []).expire .cleared (·.tag = tag)
  | .effect e =>
    let waits := e.skips && e.until = some (.endOf e.bearer) &&
      (f.openTurn? e.bearer).any (·.progress = .paused)
    { f.clock [] with effects := f.effects ++ [{ e with
      count := if e.until.isNone then 0 else if waits then e.count - 1 else e.count
      endsOnWait := e.endsOnWait && e.until matches some (.endOf _) }] }
  | _ => f.clock []

end Turnwise
