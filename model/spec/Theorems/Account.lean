import Spec.Queries

/-!
# The account that a game can keep of one fighter's turns

It reads the commands, the events and two queries. It knows nothing of order, places or scores.
-/

namespace Turnwise

structure Account where
  living : Bool := false
  surprised : Bool := false
  stunned : Bool := false
  /-- Its ordinary turns: in later rounds, in this one, and started or skipped in this one. -/
  turns : Nat := 0
  places : Nat := 0
  taken : Nat := 0
  /-- The turns that it has been granted and has yet to start, and those that it has open. -/
  grants : List TurnKind := []
  opened : List TurnKind := []
  /-- How many turns must yet end or be skipped. -/
  owed : Nat := 0

def Command.regauges (id : FighterId) : Command → Bool
  | .shift i _ | .roll i _ _ => i = id
  | .score i a _ => i = id && a.score.isSome
  | _ => false

/-- What a command gives a fighter, or takes from it. -/
def Account.enter (a : Account) (id : FighterId) (gauge : Bool) : Command → Account
  | .grant i _ quiet =>
    if i ≠ id then a
    else { a with grants := (if quiet then .quiet else .granted) :: a.grants, owed := a.owed + 1 }
  | .turns i turns _ now =>
    if i ≠ id then a
    else if now then
      { a with turns, places := max a.places turns, owed := a.owed - (a.places - turns) }
    else { a with turns }
  | command => if gauge && command.regauges id then { a with owed := a.owed - 1 } else a

/-- Whether a fighter bears an effect that skips as a command comes, or is given one by it. -/
def Fight.stuns (f : Fight) (command : Command) (id : FighterId) : Bool :=
  let effects := if let .effect e := command then e :: f.effects else f.effects
  effects.any fun e => e.skips && e.bearer = id

/-- A command is sent. A query first says what is owed by now, as to a newcomer or a full gauge. -/
def Account.sent (a : Account) (id : FighterId) (f : Fight) (command : Command) : Account :=
  { a with owed := f.turnsLeft id, stunned := f.stuns command id }.enter id f.underGauge command

def EventKind.concerns (id : FighterId) : EventKind → Bool
  | .roundStarted | .roundEnded => true
  | .joined i _ | .fell i | .left i | .revived i => i = id
  | .turn i _ .started | .turn i _ .skipped | .turn i _ (.ended _) => i = id
  | _ => false

def Account.sitsOut (a : Account) (kind : TurnKind) : Bool :=
  !a.living || a.surprised && kind = .ordinary

def Account.use (a : Account) (kind : TurnKind) : Account :=
  { a with taken := a.taken + if kind = .ordinary then 1 else 0, grants := a.grants.erase kind }

/-- A command reports an event that concerns the fighter. -/
def Account.told (gauge : Bool) (command : Command) (a : Account) : EventKind → Account
  | .roundStarted => { a with
    places := a.turns, taken := 0
    owed := if gauge then a.owed else if a.sitsOut .ordinary then 0 else a.turns }
  | .roundEnded => { a with surprised := false }
  | .joined .. =>
    if let .join n := command then
      { a with living := true, surprised := n.surprised, turns := n.turns, places := n.turns }
    else a
  | .fell _ | .left _ => { a with living := false, grants := [], owed := 0 }
  | .revived _ => { a with living := true }
  | .turn _ kind .started => { a.use kind with opened := kind :: a.opened }
  | .turn _ kind .skipped => { a.use kind with owed := a.owed - if a.sitsOut kind then 0 else 1 }
  | .turn _ kind (.ended _) => { a with opened := a.opened.erase kind, owed := a.owed - 1 }
  | _ => a

/-- The account once a command has been sent, and has reported these events. -/
def Account.after (a : Account) (id : FighterId) (f : Fight) (command : Command)
    (events : List Event) : Account :=
  ((events.map (·.kind)).filter (·.concerns id)).foldl (told f.underGauge command)
    (a.sent id f command)

/-- Each event that concerns a fighter passes a check, against the account just before it. -/
abbrev Account.Allows (a : Account) (check : Bool → Account → EventKind → Bool) (id : FighterId)
    (f : Fight) (command : Command) (events : List Event) : Prop :=
  ∀ i (_ : i < events.length), events[i].kind.concerns id →
    check f.underGauge (a.after id f command (events.take i)) events[i].kind

end Turnwise
