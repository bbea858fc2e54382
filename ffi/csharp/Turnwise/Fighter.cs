#nullable enable
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>A fighter about to join: <c>new Fighter(id) { Team = 0, Speed = 12 }</c>.</summary>
    public unsafe struct Fighter
    {
        /// <summary>A fighter of speed 0 with no team.</summary>
        public Fighter(ulong id) : this() => Id = id;

        /// <summary>Its name. You pick it, and every value is allowed.</summary>
        public ulong Id { get; set; }

        /// <summary>Its side. With none, it takes turns but never wins or keeps a fight going.</summary>
        public uint? Team { get; set; }

        /// <summary>Whose place it shares. The first member's speed and roll serve for all.</summary>
        public uint? Group { get; set; }

        /// <summary>Added to the roll, and the tie-breaker unless one is given.</summary>
        public double Speed { get; set; }

        /// <summary>The number or card that it got at the table. By default the engine rolls.</summary>
        public Roll Roll { get; set; }

        /// <summary>Its score, in place of a roll.</summary>
        public double? Score { get; set; }

        /// <summary>Decides equal scores in place of the speed; the higher acts first.</summary>
        public double? Tiebreak { get; set; }

        /// <summary>Rerolls and new deals leave its score alone.</summary>
        public bool Pinned { get; set; }

        /// <summary>How many rolls or cards it draws, if more than one.</summary>
        public int? Draws { get; set; }

        /// <summary>Which of its <see cref="Draws"/> counts. Default the best.</summary>
        public Keep Keep { get; set; }

        /// <summary>It draws again while the kept roll, or the kept card's rank, is at or below this.</summary>
        public int? Redraw { get; set; }

        /// <summary>It sits out the round in which it enters.</summary>
        public bool Surprised { get; set; }

        /// <summary>It enters with a hold, so it may cut in before its place comes.</summary>
        public bool Holding { get; set; }

        /// <summary>How many turns it has in a round, if more than one. The further ones count against <see cref="Fight.TurnCapacity"/>.</summary>
        public int? Turns { get; set; }

        /// <summary>
        /// Each further turn scores this much worse than the one before. Without it, everyone's second turns
        /// follow all the first turns, and so on.
        /// </summary>
        public double? Step { get; set; }

        /// <summary>C would read these numbers as "none", so the library cannot refuse them itself.</summary>
        internal readonly bool HasReservedId => Team == TW_NO_TEAM || Group == TW_NO_GROUP;

        internal readonly TwFighter ToNative()
        {
            TwFighter native;
            Status.Check(tw_fighter_default(Id, (uint)sizeof(TwFighter), &native));
            native.team = Team ?? TW_NO_TEAM;
            native.group = Group ?? TW_NO_GROUP;
            native.speed = Speed;
            native.roll_kind = Roll.Kind;
            native.roll = Roll.Number;
            native.card = Roll.Card.Code;
            native.draws = (uint?)Draws ?? native.draws;
            native.keep = (uint)Keep;
            native.pinned = Pinned.ToByte();
            native.surprised = Surprised.ToByte();
            native.holding = Holding.ToByte();
            native.turns = (uint?)Turns ?? native.turns;
            Step.WriteTo(out native.has_step, ref native.step);
            Score.WriteTo(out native.has_score, ref native.score);
            Tiebreak.WriteTo(out native.has_tiebreak, ref native.tiebreak);
            Redraw.WriteTo(out native.has_redraw, ref native.redraw);
            return native;
        }
    }

    /// <summary>A fighter as it was when you asked.</summary>
    public readonly struct FighterInfo
    {
        private readonly TwFighterInfo native;

        internal FighterInfo(in TwFighterInfo native) => this.native = native;

        /// <summary>Its name.</summary>
        public ulong Id => native.id;

        /// <summary>Its team, if it has one.</summary>
        public uint? Team => native.team.Unless(TW_NO_TEAM);

        /// <summary>Its group, if it has one.</summary>
        public uint? Group => native.group.Unless(TW_NO_GROUP);

        /// <summary>Its score, which prints as its label. Under a gauge, it is how full that is.</summary>
        public Score Score => new Score(native.score);

        /// <summary>Its speed, or its group's, with what effects add.</summary>
        public double Speed => native.speed;

        /// <summary>Its speed without what effects add.</summary>
        public double BaseSpeed => native.base_speed;

        /// <summary>The roll in its score, if the score was rolled.</summary>
        public int? Roll => native.roll.If(native.has_roll);

        /// <summary>The card in its hand. A fighter moved beside a card has only that score.</summary>
        public Card? Card => Turnwise.Card.Optional(native.card);

        /// <summary>Whether the card in its hand is a joker.</summary>
        public bool HoldsJoker => native.holds_joker != 0;

        /// <summary>Its tie-breaker.</summary>
        public double Tiebreak => native.tiebreak;

        /// <summary>Whether rerolls and new deals leave its score alone.</summary>
        public bool Pinned => native.pinned != 0;

        /// <summary>Where it stands in this round.</summary>
        public Standing Standing => (Standing)native.standing;

        /// <summary>How far its turn has come: of several, the one that a command would mean.</summary>
        public TurnState Turn => (TurnState)native.turn;

        /// <summary>The kind of the turn that <see cref="Turn"/> tells of.</summary>
        public TurnKind TurnKind => (TurnKind)native.turn_kind;

        /// <summary>Whether it has a hold, for this round or carried into the next.</summary>
        public bool Holding => native.holding != 0;

        /// <summary>Whether it has used that turn's one wait or hold.</summary>
        public bool HasPutOff => native.has_put_off != 0;

        /// <summary>Whether it is down: it has turns, but no longer holds the field.</summary>
        public bool Down => native.down != 0;

        /// <summary>How many turns it has in a round.</summary>
        public int Turns => native.turns;

        /// <summary>How much worse each further turn scores, or null if they come in passes.</summary>
        public double? Step => native.step.If(native.has_step);

        /// <summary>The turns that it is still owed in this round, open and granted ones included.</summary>
        public int TurnsLeft => native.turns_left;
    }
}
