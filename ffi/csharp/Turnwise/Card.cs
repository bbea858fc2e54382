#nullable enable
using System;
using System.Text;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>A playing card, written like <c>AS</c>, <c>10H</c>, <c>2C</c>, <c>JR</c> or <c>JB</c>.</summary>
    public readonly unsafe struct Card : IEquatable<Card>
    {
        internal readonly uint Code;

        /// <summary>The card of a rank from 2 to 14, where 11 is the jack and 14 the ace.</summary>
        /// <exception cref="ArgumentException">There is no such card.</exception>
        public Card(int rank, Suit suit)
        {
            uint code;
            Status.Check(tw_card_new((uint)rank, (uint)suit, &code));
            Code = code;
        }

        internal Card(uint code) => Code = code;

        /// <summary>The second highest card.</summary>
        public static Card BlackJoker => new Card(TW_BLACK_JOKER);

        /// <summary>The highest card.</summary>
        public static Card RedJoker => new Card(TW_RED_JOKER);

        /// <summary>Its position from the lowest: 0 is 2C, 51 is AS and 53 is JR.</summary>
        public int Index => (int)Code;

        /// <summary>2 to 14, or 15 for a joker.</summary>
        public int Rank => (int)Describe(Code).rank;

        /// <summary>Its suit, which is <see cref="Suit.None"/> for a joker.</summary>
        public Suit Suit => (Suit)Describe(Code).suit;

        /// <summary>Whether it is either joker.</summary>
        public bool IsJoker => Suit == Suit.None;

        /// <summary>How it compares with an assigned score: 2C is 2, AS is 14.3 and JR is 15.1.</summary>
        public double Points => Describe(Code).points;

        /// <summary>Whether two cards are the same.</summary>
        public static bool operator ==(Card left, Card right) => left.Equals(right);

        /// <summary>Whether two cards differ.</summary>
        public static bool operator !=(Card left, Card right) => !left.Equals(right);

        /// <summary>The card with this <see cref="Index"/>.</summary>
        /// <exception cref="ArgumentException">There is no such card.</exception>
        public static Card FromIndex(int index)
        {
            _ = Describe((uint)index);
            return new Card((uint)index);
        }

        /// <summary>Reads a label, in either letter case.</summary>
        /// <exception cref="FormatException">It names no card.</exception>
        public static Card Parse(string label) =>
            TryParse(label, out Card card) ? card : throw new FormatException($"\"{label}\": {Status.Message(TW_ERROR_BAD_CARD)}");

        /// <summary>Reads a label, or gives false if it names no card.</summary>
        public static bool TryParse(string? label, out Card card)
        {
            card = default;
            if (label is null || label.Length >= TW_LABEL_SIZE)
            {
                return false;
            }
            byte[] text = Encoding.UTF8.GetBytes(label);
            uint code = 0;
            fixed (byte* start = text)
            {
                bool found = Status.Found(tw_card_parse(start, (uint)text.Length, &code), TW_ERROR_BAD_CARD);
                card = new Card(code);
                return found;
            }
        }

        /// <summary>Its label.</summary>
        public override string ToString()
        {
            byte* label = stackalloc byte[(int)TW_LABEL_SIZE];
            Status.Check(tw_card_label(Code, label, TW_LABEL_SIZE));
            return new string((sbyte*)label);
        }

        /// <inheritdoc/>
        public bool Equals(Card other) => Code == other.Code;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Card other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Index;

        internal static Card? Optional(uint code) => code != TW_NO_CARD ? new Card(code) : (Card?)null;

        private static TwCardInfo Describe(uint code)
        {
            TwCardInfo info;
            Status.Check(tw_card_info(code, &info));
            return info;
        }
    }
}
