using System;
using System.Collections.Generic;

namespace Turnwise.Tests
{
    internal static class GarbageTests
    {
        private const int Turns = 10_000;

        public static void TheMeterSeesGarbage()
        {
            Fight fight = Fights.Begun();
            Check.That(BytesAllocatedBy(() => fight.GetOrder()) >= Turns * 3 * sizeof(ulong));
        }

        public static void ATurnMakesNone()
        {
            Fight fight = Fights.Begun(Rules.D20 with { MaxRounds = Limits.MaxRounds, Reroll = true, Scoring = Scoring.Scorer });
            int events = 0;
            fight.AnyEvent += _ => events++;
            fight.TurnStarted += e => fight.AddEffect(new Effect(e.Fighter, e.Fighter) { Until = Until.EndOf, Count = 0, Pulse = Moment.End });
            fight.Scorer = request => request.Fighter == 1 ? new ScoreAnswer(request.Round % 40) : null;
            fight.Chance = n => events % n;
            Check.Equal(0, BytesAllocatedBy(() =>
            {
                ulong id = fight.FirstUp!.Value;
                fight.StartTurn(id);
                fight.TryResume(id, out _);
                fight.EndTurn(id);
            }));
            Check.That(events > 5 * Turns);
        }

        public static void ATurnBarAndARollbackMakeNone()
        {
            Fight fight = Fights.Begun(), spare = fight.Clone();
            fight.AddEffect(new Effect(1, 1));
            var (ids, turns, fighters, effects) = (new List<ulong>(), new List<Turn>(), new List<FighterInfo>(), new List<EffectInfo>());
            Snapshot snapshot = fight.Snapshot();
            byte[] save = new byte[Limits.MaxSaveSize(8, 8)];
            Check.Equal(0, BytesAllocatedBy(() =>
            {
                fight.Snapshot(snapshot);
                fight.Join(new Fighter(4) { Speed = 15 });
                fight.Wait(1);
                fight.Fall(3);
                _ = (fight.Phase, fight.Round, fight.Outcome, fight.Checksum, fight.MayWait(2), fight.GetFighter(2).Score.Points);
                _ = (fight.GetUp(ids), fight.GetOrder(ids), fight.GetRanking(ids));
                _ = (fight.GetForecast(12, turns), fight.GetFighters(fighters), fight.GetEffects(effects));
                fight.TrySave(save, out int size);
                spare.Load(save.AsSpan(0, size));
                spare.CopyFrom(fight);
                fight.Restore(snapshot);
            }));
            Check.Equal((12, 4, 1), (turns.Count, fighters.Count, effects.Count));
        }

        public static void AFrameOfActiveTimeMakesNone()
        {
            Fight fight = Fights.Begun(Rules.GaugePreset with { Advance = Advance.Host }, 1);
            var turns = new List<Turn>();
            Check.Equal(0, BytesAllocatedBy(() =>
            {
                fight.Elapse(0.25);
                _ = (fight.Time, fight.PausedAt, fight.Picking, fight.GetForecast(12, turns));
                if (fight.FirstUp is ulong id)
                {
                    fight.Grant(id, Placement.Now, quiet: true);
                    fight.EndTurn(id);
                    fight.PlayOn();
                    fight.Shift(2, -1);
                    fight.EndTurnAtCost(id, 50);
                }
            }));
            Check.That(fight.Round > 100 && turns.Count == 12);
        }

        private static long BytesAllocatedBy(Action turn)
        {
            // The first round makes what later ones reuse. Under a gauge, it takes dozens of frames.
            for (int warmUp = 0; warmUp < 100; warmUp++)
            {
                turn();
            }
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int count = 0; count < Turns; count++)
            {
                turn();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
