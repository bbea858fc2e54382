#nullable enable
using System;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>What puts a fighter in its place: a number, a card, or no card, whose place is last.</summary>
    public readonly unsafe struct Score : IEquatable<Score>
    {
        private readonly TwScore native;

        internal Score(in TwScore native) => this.native = native;

        /// <summary>The score as a number, or null if no card was dealt. A card counts as its points.</summary>
        public double? Points => native.kind != TW_SCORE_KIND_NO_CARD ? native.points : (double?)null;

        /// <summary>The card, if the score is one.</summary>
        public Card? Card => native.kind == TW_SCORE_KIND_CARD ? new Card(native.card) : (Card?)null;

        /// <summary>Whether two scores are the same.</summary>
        public static bool operator ==(Score left, Score right) => left.Equals(right);

        /// <summary>Whether two scores differ.</summary>
        public static bool operator !=(Score left, Score right) => !left.Equals(right);

        /// <summary>Its label, the same in every culture: <c>17</c>, <c>7.5</c>, <c>KS</c> or <c>-</c>.</summary>
        public override string ToString()
        {
            TwScore score = native;
            byte* label = stackalloc byte[(int)TW_LABEL_SIZE];
            Status.Check(tw_score_label(&score, label, TW_LABEL_SIZE));
            return new string((sbyte*)label);
        }

        /// <inheritdoc/>
        public bool Equals(Score other) => Points == other.Points && Card == other.Card;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Score other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Points.GetHashCode();
    }

    /// <summary>A roll made at the table: any number or card converts to one.</summary>
    public readonly struct Roll
    {
        internal readonly uint Kind;
        internal readonly double Number;
        internal readonly Card Card;

        private Roll(uint kind, double number, Card card) => (Kind, Number, Card) = (kind, number, card);

        /// <summary>The engine rolls, or draws a card. This is the default.</summary>
        public static Roll Random => new Roll(TW_ROLL_KIND_RANDOM, 0, default);

        /// <summary>This number, rounded down and held in range. NaN and infinity count as the lowest roll.</summary>
        public static implicit operator Roll(double number) => new Roll(TW_ROLL_KIND_NUMBER, number, default);

        /// <summary>This card.</summary>
        public static implicit operator Roll(Card card) => new Roll(TW_ROLL_KIND_CARD, 0, card);
    }

    /// <summary>What <see cref="Fight.Assign"/> changes. Parts left null stay as they are.</summary>
    public unsafe struct Assignment
    {
        /// <summary>The new score. Later changes of speed shift it.</summary>
        public double? Score { get; set; }

        /// <summary>The new tie-breaker.</summary>
        public double? Tiebreak { get; set; }

        /// <summary>Whether rerolls and new deals leave the score alone.</summary>
        public bool? Pinned { get; set; }

        internal readonly TwAssignment ToNative()
        {
            TwAssignment native;
            Status.Check(tw_assignment_default((uint)sizeof(TwAssignment), &native));
            Score.WriteTo(out native.has_score, ref native.score);
            Tiebreak.WriteTo(out native.has_tiebreak, ref native.tiebreak);
            (Pinned?.ToByte()).WriteTo(out native.has_pinned, ref native.pinned);
            return native;
        }
    }

    /// <summary>What <see cref="Fight.Scorer"/> is told.</summary>
    public readonly struct ScoreRequest
    {
        private readonly TwScoreRequest native;

        internal ScoreRequest(in TwScoreRequest native) => this.native = native;

        /// <summary>The fighter, or the earliest living member of its group.</summary>
        public ulong Fighter => native.fighter;

        /// <summary>Its speed.</summary>
        public double Speed => native.speed;

        /// <summary>The current round; 0 before the fight.</summary>
        public int Round => (int)native.round;

        /// <summary>Its score so far, or null as it joins.</summary>
        public double? PreviousScore => native.previous_score.If(native.has_previous_score);

        /// <summary>Its tie-breaker so far.</summary>
        public double PreviousTiebreak => native.previous_tiebreak;
    }

    /// <summary>What <see cref="Fight.Scorer"/> answers.</summary>
    public readonly unsafe struct ScoreAnswer
    {
        private readonly double score;
        private readonly double? tiebreak;

        /// <summary>A score, which is held within the score bounds, and perhaps a new tie-breaker.</summary>
        public ScoreAnswer(double score, double? tiebreak = null) => (this.score, this.tiebreak) = (score, tiebreak);

        internal void WriteTo(TwScoreAnswer* native)
        {
            native->score = score;
            tiebreak.WriteTo(out native->has_tiebreak, ref native->tiebreak);
        }
    }
}
