#nullable enable
using System;
using System.Runtime.InteropServices;
using static Turnwise.Native.NativeMethods;

namespace Turnwise.Native
{
    /// <summary>One fight's hooks, and the static functions through which the library reaches them.</summary>
    internal sealed unsafe class Hooks
    {
        // The library keeps pointers to these, so they must never be collected.
        private static readonly tw_set_scorer_scorer_delegate ScorerEntry = AskScorer;
        private static readonly tw_set_chance_chance_delegate ChanceEntry = AskChance;

        private readonly EventQueue events;

        // Weak, so that a hook which captures its fight does not keep it alive.
        private GCHandle self;

        public Hooks(EventQueue events)
        {
            this.events = events;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~Hooks()
        {
            if (self.IsAllocated)
            {
                self.Free();
            }
        }

        public Func<ScoreRequest, ScoreAnswer?>? Scorer { get; private set; }

        public Func<int, int?>? Chance { get; private set; }

        private void* User => (void*)GCHandle.ToIntPtr(self);

        public void SetScorer(TwFight* fight, Func<ScoreRequest, ScoreAnswer?>? scorer)
        {
            Status.Check(tw_set_scorer(fight, scorer is null ? null : ScorerEntry, User));
            Scorer = scorer;
        }

        public void SetChance(TwFight* fight, Func<int, int?>? chance)
        {
            Status.Check(tw_set_chance(fight, chance is null ? null : ChanceEntry, User));
            Chance = chance;
        }

        private static Hooks From(void* user) => (Hooks)GCHandle.FromIntPtr((IntPtr)user).Target;

        [MonoPInvokeCallback(typeof(tw_set_scorer_scorer_delegate))]
        private static byte AskScorer(void* user, TwScoreRequest* request, TwScoreAnswer* answer)
        {
            Hooks hooks = From(user);
            try
            {
                ScoreAnswer? given = hooks.Scorer!(new ScoreRequest(*request));
                given?.WriteTo(answer);
                return given.HasValue.ToByte();
            }
            catch (Exception exception)
            {
                // Unwinding through the library would end the process, so the command throws it later.
                hooks.events.Defer(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(tw_set_chance_chance_delegate))]
        private static byte AskChance(void* user, uint n, uint* answer)
        {
            Hooks hooks = From(user);
            try
            {
                int? given = hooks.Chance!((int)n);
                *answer = (uint)Math.Max(given.GetValueOrDefault(), 0);
                return given.HasValue.ToByte();
            }
            catch (Exception exception)
            {
                hooks.events.Defer(exception);
                return 0;
            }
        }
    }

    /// <summary>
    /// Has IL2CPP and Mono's ahead-of-time compiler make a native entry point. They know it by its
    /// name, so this assembly needs no reference to Unity's.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
