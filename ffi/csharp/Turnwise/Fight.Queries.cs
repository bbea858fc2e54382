#nullable enable
using System.Collections.Generic;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    public sealed unsafe partial class Fight
    {
        /// <summary>The phase.</summary>
        public Phase Phase => (Phase)Ask(Queries.Phase);

        /// <summary>The round; 0 before the first.</summary>
        public int Round => (int)Ask(Queries.Round);

        /// <summary>Whether play waits for <see cref="Advance"/>. Nobody is up meanwhile.</summary>
        public bool IsPaused => PausedAt != Boundary.None;

        /// <summary>Where play waits for <see cref="Advance"/>, or <see cref="Boundary.None"/>.</summary>
        public Boundary PausedAt => (Boundary)Ask(Queries.PausedAt);

        /// <summary>
        /// The go for which you are to pick one of <see cref="GetUp"/>, or null if no pick is due.
        /// <see cref="StartTurn"/> picks.
        /// </summary>
        public Go? Picking
        {
            get
            {
                uint team;
                fixed (TwFight* fight = block)
                {
                    return Status.Found(tw_picking(fight, &team), TW_NO_PICK) ? new Go(team) : (Go?)null;
                }
            }
        }

        /// <summary>How many fighters the roster can hold.</summary>
        public int Capacity => (int)Ask(Queries.Capacity);

        /// <summary>How many effects can be in force.</summary>
        public int EffectCapacity => (int)Ask(Queries.EffectCapacity);

        /// <summary>How many extra turns there is room for.</summary>
        public int TurnCapacity => (int)Ask(Queries.TurnCapacity);

        /// <summary>The cards that are still to be drawn.</summary>
        public CardSet Pile => CardSet.FromBits(Ask(Queries.Pile));

        /// <summary>The cards that wait for the next shuffle.</summary>
        public CardSet Discards => CardSet.FromBits(Ask(Queries.Discards));

        /// <summary>The settings, with the strictness as it is now. Each read makes a new object.</summary>
        public Rules Rules
        {
            get
            {
                TwRules rules;
                fixed (TwFight* fight = block)
                {
                    Status.Check(tw_rules(fight, (uint)sizeof(TwRules), &rules));
                }
                return new Rules(rules);
            }
        }

        /// <summary>How the fight ended, or null while it has not.</summary>
        public Outcome? Outcome
        {
            get
            {
                TwOutcome outcome;
                fixed (TwFight* fight = block)
                {
                    bool over = Status.Found(tw_outcome(fight, &outcome), TW_NO_OUTCOME);
                    return over ? new Outcome(outcome.winner, outcome.reason) : (Outcome?)null;
                }
            }
        }

        /// <summary>A fighter on the roster.</summary>
        /// <exception cref="KeyNotFoundException">There is none with this id.</exception>
        public FighterInfo GetFighter(ulong id) => TryGetFighter(id, out FighterInfo info)
            ? info
            : throw new KeyNotFoundException($"{id}: {Refusal.UnknownFighter.Message()}");

        /// <summary>A fighter on the roster, or false.</summary>
        public bool TryGetFighter(ulong id, out FighterInfo info)
        {
            TwFighterInfo native = default;
            fixed (TwFight* fight = block)
            {
                bool found = Status.Found(tw_fighter(fight, id, &native), TW_REFUSED_UNKNOWN_FIGHTER);
                info = new FighterInfo(native);
                return found;
            }
        }

        /// <summary>An effect in force.</summary>
        /// <exception cref="KeyNotFoundException">There is none with this tag.</exception>
        public EffectInfo GetEffect(ulong tag) => TryGetEffect(tag, out EffectInfo info)
            ? info
            : throw new KeyNotFoundException($"{tag}: {Refusal.UnknownTag.Message()}");

        /// <summary>An effect in force, or false.</summary>
        public bool TryGetEffect(ulong tag, out EffectInfo info)
        {
            TwEffectInfo native = default;
            fixed (TwFight* fight = block)
            {
                bool found = Status.Found(tw_effect(fight, tag, &native), TW_REFUSED_UNKNOWN_TAG);
                info = new EffectInfo(native);
                return found;
            }
        }

        private T Ask<T>(Queries.Value<T> query) where T : unmanaged
        {
            T answer;
            fixed (TwFight* fight = block)
            {
                Status.Check(query(fight, &answer));
            }
            return answer;
        }
    }
}
