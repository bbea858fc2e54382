using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;

namespace Turnwise.Tests
{
    internal static class HookTests
    {
        private static Rules Scored => Fights.NoLuck with { Scoring = Scoring.Scorer, Reroll = true };

        public static void TheScorerIsToldAndObeyed()
        {
            var fight = new Fight(Scored);
            var requests = new List<ScoreRequest>();
            fight.Scorer = request =>
            {
                requests.Add(request);
                return new ScoreAnswer(100 - request.Speed, tiebreak: 4);
            };
            fight.Join(new Fighter(1) { Speed = 2.5 });
            fight.Roll(1);
            Check.Items("(1, 2.5, 0, , 2.5), (1, 2.5, 0, 97.5, 4)", requests.Select(r => FormattableString.Invariant(
                $"({r.Fighter}, {r.Speed}, {r.Round}, {r.PreviousScore}, {r.PreviousTiebreak})")));

            fight.Scorer = _ => null;
            fight.Join(new Fighter(2) { Speed = 3 });
            fight.Scorer = null;
            fight.Join(new Fighter(3) { Speed = 5 });
            Check.Items("97.5, 3, 5", fight.GetFighters().Select(fighter => fighter.Score));
        }

        public static void ChanceIsHeldInRange()
        {
            var fight = new Fight(Rules.Default);
            var answers = new Queue<int>(new[] { 4, -1, 99 });
            fight.Chance = _ => answers.Dequeue();
            for (uint id = 0; id < 3; id++)
            {
                fight.Join(new Fighter(id));
            }
            Check.Items("4, 0, 6", fight.GetFighters().Select(fighter => fighter.Roll));
        }

        public static void AHookThatThrowsLeavesAWholeCommand()
        {
            Rules rules = Scored with { RollRange = 100, Seed = 5 };
            Fight plain = new Fight(rules), hooked = new Fight(rules);
            hooked.Scorer = _ => throw new FormatException("scorer");
            hooked.Chance = _ => throw new FormatException("chance");
            List<FightEvent> events = hooked.Record();
            plain.Join(new Fighter(1));
            AggregateException thrown = Check.Throws<AggregateException>(() => hooked.Join(new Fighter(1)));
            Check.Items("scorer, chance", thrown.InnerExceptions.Select(inner => inner.Message));
            Check.Items("Joined 1, Scored 1", events.Brief());
            Check.Equal(plain.Checksum, hooked.Checksum);
        }

        public static void AHookMayUseOtherFightsButNotItsOwn()
        {
            Fight fight = new Fight(Scored), other = Fights.Begun();
            Snapshot snapshot = fight.Snapshot();
            Action[] uses = { fight.Begin, () => _ = fight.Round, () => fight.Restore(snapshot), () => fight.Scorer = null, () => other.CopyFrom(fight) };
            var messages = new List<string>();
            fight.Scorer = _ =>
            {
                messages.AddRange(uses.Select(use => Check.Throws<InvalidOperationException>(use).Message));
                other.PlayTurn();
                return new ScoreAnswer(8);
            };
            fight.Join(new Fighter(1));
            Check.Items("a fight cannot be used from inside one of its hooks", messages.Distinct());
            Check.Equal((8, 2UL), (fight.GetFighter(1).Score.Points, other.FirstUp));
        }

        public static void CollectionsMayMoveAFightAtAnyTime()
        {
            Rules rules = Scored with { RollRange = 6, MaxRounds = 4 };
            Fight calm = Fights.Begun(rules), shaken = Fights.Begun(rules);
            shaken.Chance = _ =>
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
                return null;
            };
            shaken.TurnEnded += _ => GC.Collect();
            while (calm.Phase != Phase.Over)
            {
                calm.PlayTurn();
                shaken.PlayTurn();
                GC.Collect();
                Check.Equal(calm.Checksum, shaken.Checksum);
            }
        }

        public static void AFightWhoseHooksCaptureItIsStillCollected()
        {
            WeakReference? weak = null;
            // Mono scans stacks conservatively, so the fight is made on one that ends.
            var thread = new Thread(() =>
            {
                var fight = new Fight(Rules.Default);
                fight.Chance = _ => fight.EventCount;
                weak = new WeakReference(fight);
            });
            thread.Start();
            thread.Join();
            for (int attempt = 0; attempt < 100 && weak!.IsAlive; attempt++)
            {
                Thread.Sleep(attempt);
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            Check.That(!weak!.IsAlive);
        }

        public static void CallbacksAreStaticAndMarkedForAheadOfTimeCompilers()
        {
            Delegate[] entries = typeof(Fight).Assembly.GetType("Turnwise.Native.Hooks")
                .GetFields(BindingFlags.NonPublic | BindingFlags.Static)
                .Select(field => (Delegate)field.GetValue(null)).ToArray();
            Check.Equal(2, entries.Length);
            foreach (Delegate entry in entries)
            {
                CustomAttributeData mark = entry.Method.CustomAttributes.Single(a => a.AttributeType.Name == "MonoPInvokeCallbackAttribute");
                Check.That(entry.Method.IsStatic && entry.GetType().Equals(mark.ConstructorArguments[0].Value));
            }
        }
    }
}
