#nullable enable
using System;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>What a fight does with the events of its commands.</summary>
    public enum EventMode
    {
        /// <summary>It raises them before the command returns.</summary>
        Raise,
        /// <summary>It keeps them for <see cref="Fight.TryPollEvent"/>, however many there are.</summary>
        Poll,
        /// <summary>Commands report nothing, as a search wants. Events that already wait stay.</summary>
        Off,
    }

    public sealed unsafe partial class Fight
    {
        /// <summary>
        /// What becomes of events. Setting <see cref="EventMode.Raise"/>, the default, raises any that
        /// wait, so a handler can switch to <see cref="EventMode.Poll"/> while an animation plays.
        /// </summary>
        public EventMode EventMode
        {
            get => events.Mode;
            set
            {
                if (value < EventMode.Raise || value > EventMode.Off)
                {
                    throw new ArgumentOutOfRangeException(nameof(value), value, "This is no EventMode.");
                }
                fixed (TwFight* fight = block)
                {
                    Status.Check(tw_set_events_enabled(fight, (value != EventMode.Off).ToByte()));
                }
                events.Mode = value;
                events.Raise();
            }
        }

        /// <summary>How many events wait to be raised or polled.</summary>
        public int EventCount => events.Waiting.Count;

        /// <summary>Takes the oldest waiting event, which is then not raised.</summary>
        public bool TryPollEvent(out FightEvent next) => events.Waiting.TryDequeue(out next);

        /// <summary>Throws the waiting events away.</summary>
        public void DiscardEvents() => events.Waiting.Clear();

        /// <summary>Every event, whatever its kind.</summary>
        public event Action<FightEvent>? AnyEvent
        {
            add => events.Subscribe(null, value);
            remove => events.Unsubscribe(null, value);
        }

        /// <inheritdoc cref="EventKind.FightBegan"/>
        public event Action<FightEvent>? FightBegan
        {
            add => events.Subscribe(EventKind.FightBegan, value);
            remove => events.Unsubscribe(EventKind.FightBegan, value);
        }

        /// <inheritdoc cref="EventKind.FightOver"/>
        public event Action<FightEvent>? FightOver
        {
            add => events.Subscribe(EventKind.FightOver, value);
            remove => events.Unsubscribe(EventKind.FightOver, value);
        }

        /// <inheritdoc cref="EventKind.RoundStarted"/>
        public event Action<FightEvent>? RoundStarted
        {
            add => events.Subscribe(EventKind.RoundStarted, value);
            remove => events.Unsubscribe(EventKind.RoundStarted, value);
        }

        /// <inheritdoc cref="EventKind.RoundEnded"/>
        public event Action<FightEvent>? RoundEnded
        {
            add => events.Subscribe(EventKind.RoundEnded, value);
            remove => events.Unsubscribe(EventKind.RoundEnded, value);
        }

        /// <inheritdoc cref="EventKind.Joined"/>
        public event Action<FightEvent>? Joined
        {
            add => events.Subscribe(EventKind.Joined, value);
            remove => events.Unsubscribe(EventKind.Joined, value);
        }

        /// <inheritdoc cref="EventKind.Scored"/>
        public event Action<FightEvent>? Scored
        {
            add => events.Subscribe(EventKind.Scored, value);
            remove => events.Unsubscribe(EventKind.Scored, value);
        }

        /// <inheritdoc cref="EventKind.ScoreRefused"/>
        public event Action<FightEvent>? ScoreRefused
        {
            add => events.Subscribe(EventKind.ScoreRefused, value);
            remove => events.Unsubscribe(EventKind.ScoreRefused, value);
        }

        /// <inheritdoc cref="EventKind.CameUp"/>
        public event Action<FightEvent>? CameUp
        {
            add => events.Subscribe(EventKind.CameUp, value);
            remove => events.Unsubscribe(EventKind.CameUp, value);
        }

        /// <inheritdoc cref="EventKind.Skipped"/>
        public event Action<FightEvent>? Skipped
        {
            add => events.Subscribe(EventKind.Skipped, value);
            remove => events.Unsubscribe(EventKind.Skipped, value);
        }

        /// <inheritdoc cref="EventKind.Fell"/>
        public event Action<FightEvent>? Fell
        {
            add => events.Subscribe(EventKind.Fell, value);
            remove => events.Unsubscribe(EventKind.Fell, value);
        }

        /// <inheritdoc cref="EventKind.Revived"/>
        public event Action<FightEvent>? Revived
        {
            add => events.Subscribe(EventKind.Revived, value);
            remove => events.Unsubscribe(EventKind.Revived, value);
        }

        /// <inheritdoc cref="EventKind.Left"/>
        public event Action<FightEvent>? Left
        {
            add => events.Subscribe(EventKind.Left, value);
            remove => events.Unsubscribe(EventKind.Left, value);
        }

        /// <inheritdoc cref="EventKind.TurnStarted"/>
        public event Action<FightEvent>? TurnStarted
        {
            add => events.Subscribe(EventKind.TurnStarted, value);
            remove => events.Unsubscribe(EventKind.TurnStarted, value);
        }

        /// <inheritdoc cref="EventKind.TurnPutOff"/>
        public event Action<FightEvent>? TurnPutOff
        {
            add => events.Subscribe(EventKind.TurnPutOff, value);
            remove => events.Unsubscribe(EventKind.TurnPutOff, value);
        }

        /// <inheritdoc cref="EventKind.TurnResumed"/>
        public event Action<FightEvent>? TurnResumed
        {
            add => events.Subscribe(EventKind.TurnResumed, value);
            remove => events.Unsubscribe(EventKind.TurnResumed, value);
        }

        /// <inheritdoc cref="EventKind.TurnEnded"/>
        public event Action<FightEvent>? TurnEnded
        {
            add => events.Subscribe(EventKind.TurnEnded, value);
            remove => events.Unsubscribe(EventKind.TurnEnded, value);
        }

        /// <inheritdoc cref="EventKind.EffectPulsed"/>
        public event Action<FightEvent>? EffectPulsed
        {
            add => events.Subscribe(EventKind.EffectPulsed, value);
            remove => events.Unsubscribe(EventKind.EffectPulsed, value);
        }

        /// <inheritdoc cref="EventKind.EffectExpired"/>
        public event Action<FightEvent>? EffectExpired
        {
            add => events.Subscribe(EventKind.EffectExpired, value);
            remove => events.Unsubscribe(EventKind.EffectExpired, value);
        }

        /// <inheritdoc cref="EventKind.SaveDue"/>
        public event Action<FightEvent>? SaveDue
        {
            add => events.Subscribe(EventKind.SaveDue, value);
            remove => events.Unsubscribe(EventKind.SaveDue, value);
        }

        /// <inheritdoc cref="EventKind.SaveRolled"/>
        public event Action<FightEvent>? SaveRolled
        {
            add => events.Subscribe(EventKind.SaveRolled, value);
            remove => events.Unsubscribe(EventKind.SaveRolled, value);
        }

        /// <inheritdoc cref="EventKind.DeckShuffled"/>
        public event Action<FightEvent>? DeckShuffled
        {
            add => events.Subscribe(EventKind.DeckShuffled, value);
            remove => events.Unsubscribe(EventKind.DeckShuffled, value);
        }
    }
}
