#nullable enable
using System;
using System.Collections.Generic;
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>Gives each event to each handler once and in order, whatever the handlers do.</summary>
    internal sealed unsafe class EventQueue
    {
        private const int BatchSize = 8;

        // Replaced and never changed, so a handler may subscribe or unsubscribe while it is read.
        private Subscription[] subscriptions = Array.Empty<Subscription>();
        private List<Exception>? deferred;
        private bool raising;

        public EventQueue(int capacity) => Waiting = new Queue<FightEvent>(capacity);

        public Queue<FightEvent> Waiting { get; }

        public EventMode Mode { get; set; }

        /// <summary>A null kind means every kind.</summary>
        public void Subscribe(EventKind? kind, Action<FightEvent>? handlers)
        {
            var changed = new List<Subscription>(subscriptions);
            foreach (Delegate handler in Split(handlers))
            {
                changed.Add(new Subscription(kind, (Action<FightEvent>)handler));
            }
            subscriptions = changed.ToArray();
        }

        public void Unsubscribe(EventKind? kind, Action<FightEvent>? handlers)
        {
            var changed = new List<Subscription>(subscriptions);
            foreach (Delegate handler in Split(handlers))
            {
                int index = changed.FindLastIndex(other => other.Kind == kind && other.Handler.Equals(handler));
                if (index >= 0)
                {
                    changed.RemoveAt(index);
                }
            }
            subscriptions = changed.ToArray();
        }

        /// <summary>
        /// Empties the library's queue. That one is bounded and this one grows, so a handler may send
        /// any number of commands.
        /// </summary>
        public void Collect(TwFight* fight)
        {
            TwEvent* batch = stackalloc TwEvent[BatchSize];
            uint count;
            do
            {
                Status.Check(tw_poll_events(fight, batch, BatchSize, &count));
                for (int index = 0; index < count; index++)
                {
                    Waiting.Enqueue(new FightEvent(batch[index]));
                }
            }
            while (count == BatchSize);
        }

        /// <summary>Keeps an exception until every event has been raised.</summary>
        public void Defer(Exception exception) => (deferred ??= new List<Exception>()).Add(exception);

        /// <summary>Inside a handler this does nothing: the outermost call comes to the new events.</summary>
        public void Raise()
        {
            if (raising)
            {
                return;
            }
            raising = true;
            try
            {
                while (Mode == EventMode.Raise && Waiting.TryDequeue(out FightEvent next))
                {
                    Deliver(next);
                }
            }
            finally
            {
                raising = false;
            }
            if (deferred is { } exceptions)
            {
                deferred = null;
                // Always wrapped, or a handler's RefusedException would pass for the caller's own.
                throw new AggregateException("The call was carried out, but an event handler or a hook threw.", exceptions);
            }
        }

        private void Deliver(in FightEvent next)
        {
            EventKind kind = next.Kind;
            foreach (Subscription subscription in subscriptions)
            {
                if ((subscription.Kind ?? kind) != kind)
                {
                    continue;
                }
                try
                {
                    subscription.Handler(next);
                }
                catch (Exception exception)
                {
                    Defer(exception);
                }
            }
        }

        /// <summary>The parts of a combined delegate, so that one that throws starves no other.</summary>
        private static Delegate[] Split(Delegate? handlers) => handlers?.GetInvocationList() ?? Array.Empty<Delegate>();

        private readonly struct Subscription
        {
            public readonly EventKind? Kind;
            public readonly Action<FightEvent> Handler;

            public Subscription(EventKind? kind, Action<FightEvent> handler) => (Kind, Handler) = (kind, handler);
        }
    }
}
