#nullable enable
using System;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>
    /// One fight. <see cref="Join"/> its fighters and <see cref="Begin"/>; play whoever is up and
    /// <see cref="EndTurn"/>; say who falls, until there is an <see cref="Outcome"/>.
    /// </summary>
    /// <remarks>
    /// <para>
    /// A command happens whole, or changes nothing and throws <see cref="RefusedException"/>. Its
    /// <c>Try</c> form gives false instead, and a <c>May</c> query tells beforehand.
    /// </para>
    /// <para>
    /// Events are raised once the command is done. A handler may send further commands, whose events
    /// come after those that already wait. If handlers or hooks throw, every event still reaches every
    /// handler, and then the outermost command throws an <see cref="AggregateException"/>.
    /// </para>
    /// <para>A fight is ordinary managed memory, with nothing to dispose. Use it from one thread at a time.</para>
    /// </remarks>
    public sealed unsafe partial class Fight
    {
        private const int DefaultTurnCapacity = 32;

        private readonly Block block;
        private readonly EventQueue events;
        private Hooks? hooks;

        /// <summary>An empty fight, before its first round.</summary>
        /// <param name="rules">Its settings.</param>
        /// <param name="capacity">How many fighters its roster can hold.</param>
        /// <param name="effectCapacity">How many effects can be in force.</param>
        /// <param name="turnCapacity">
        /// Room for extra turns. A granted turn takes one until it is over, and a fighter with several
        /// <see cref="Fighter.Turns"/> takes one for each but its first.
        /// </param>
        /// <exception cref="RulesException">A setting or a capacity is out of range.</exception>
        public Fight(Rules rules, int capacity = 32, int effectCapacity = 32, int turnCapacity = DefaultTurnCapacity)
        {
            TwRules native = (rules ?? throw new ArgumentNullException(nameof(rules))).ToNative();
            uint size;
            Status.Check(tw_fight_size_with_turns((uint)capacity, (uint)effectCapacity, (uint)turnCapacity, &size));
            block = new Block(size);
            fixed (TwFight* fight = block)
            {
                Status.Check(tw_init_with_turns(fight, size, (uint)capacity, (uint)effectCapacity, (uint)turnCapacity, &native));
            }
            events = new EventQueue(Limits.MaxEvents(capacity, effectCapacity, turnCapacity));
        }

        /// <summary>An empty fight, with room for 32 extra turns.</summary>
        /// <exception cref="RulesException">A setting or a capacity is out of range.</exception>
        // Compiled games call this signature, which an optional parameter would not give them.
        public Fight(Rules rules, int capacity, int effectCapacity) : this(rules, capacity, effectCapacity, DefaultTurnCapacity)
        {
        }

        /// <summary>Asked under <see cref="Scoring.Scorer"/> whenever a score would be rolled.</summary>
        /// <remarks>
        /// It runs in the middle of a command, so it cannot use this fight. If it gives null or throws,
        /// dice are rolled. It is no part of a snapshot or a save.
        /// </remarks>
        public Func<ScoreRequest, ScoreAnswer?>? Scorer
        {
            get => hooks?.Scorer;
            set
            {
                fixed (TwFight* fight = block)
                {
                    (hooks ??= new Hooks(events)).SetScorer(fight, value);
                }
            }
        }

        /// <summary>
        /// Your own source of every roll, lot, deal and saving throw. Given n, it answers a number from
        /// 0 to n - 1, each equally likely; any other is held in that range.
        /// </summary>
        /// <remarks>
        /// It cannot use this fight. If it gives null or throws, the fight's seeded generator answers.
        /// Snapshots and saves do not rewind it.
        /// </remarks>
        public Func<int, int?>? Chance
        {
            get => hooks?.Chance;
            set
            {
                fixed (TwFight* fight = block)
                {
                    (hooks ??= new Hooks(events)).SetChance(fight, value);
                }
            }
        }

        private static void Require(bool accepted, Refusal refusal)
        {
            if (!accepted)
            {
                throw new RefusedException(refusal);
            }
        }

        /// <summary>What follows every command.</summary>
        private bool Finish(TwFight* fight, uint status, out Refusal refusal)
        {
            if (!Status.Accepted(status, out refusal))
            {
                return false;
            }
            events.Collect(fight);
            events.Raise();
            return true;
        }
    }
}
