#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>A set of cards, such as a deck or a pile. It lists them lowest first.</summary>
    public readonly struct CardSet : IEquatable<CardSet>, IReadOnlyCollection<Card>
    {
        private CardSet(ulong bits) => Bits = bits;

        /// <summary>No cards.</summary>
        public static CardSet Empty => default;

        /// <summary>All 54 cards.</summary>
        public static CardSet Full => new CardSet(TW_FULL_DECK);

        /// <summary>One bit for each card, at its <see cref="Card.Index"/>.</summary>
        public ulong Bits { get; }

        /// <summary>How many cards it holds.</summary>
        public int Count
        {
            get
            {
                int count = 0;
                for (ulong rest = Bits; rest != 0; rest &= rest - 1)
                {
                    count++;
                }
                return count;
            }
        }

        /// <summary>Whether two sets hold the same cards.</summary>
        public static bool operator ==(CardSet left, CardSet right) => left.Equals(right);

        /// <summary>Whether two sets differ.</summary>
        public static bool operator !=(CardSet left, CardSet right) => !left.Equals(right);

        /// <summary>The set with these <see cref="Bits"/>.</summary>
        /// <exception cref="ArgumentOutOfRangeException">A bit names no card.</exception>
        public static CardSet FromBits(ulong bits) => (bits & ~TW_FULL_DECK) == 0
            ? new CardSet(bits)
            : throw new ArgumentOutOfRangeException(nameof(bits), bits, "Only the lowest 54 bits name cards.");

        /// <summary>This set and <paramref name="card"/>.</summary>
        public CardSet With(Card card) => new CardSet(Bits | Bit(card));

        /// <summary>This set less <paramref name="card"/>.</summary>
        public CardSet Without(Card card) => new CardSet(Bits & ~Bit(card));

        /// <summary>Whether it holds <paramref name="card"/>.</summary>
        public bool Contains(Card card) => (Bits & Bit(card)) != 0;

        /// <inheritdoc/>
        public IEnumerator<Card> GetEnumerator()
        {
            for (uint code = 0; code <= TW_RED_JOKER; code++)
            {
                if (Contains(new Card(code)))
                {
                    yield return new Card(code);
                }
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Its cards' labels.</summary>
        public override string ToString() => string.Join(" ", this);

        /// <inheritdoc/>
        public bool Equals(CardSet other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is CardSet other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        private static ulong Bit(Card card) => 1UL << card.Index;
    }
}
