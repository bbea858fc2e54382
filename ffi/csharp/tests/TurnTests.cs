using System;
using System.Collections.Generic;
using System.Linq;

namespace Turnwise.Tests
{
    /// <summary>Pauses, extra and lost turns, teams, sides and the gauge.</summary>
    internal static class TurnTests
    {
        private static Rules Pausing => Fights.NoLuck with { Advance = Advance.Host };

        public static void PlayPausesAtEachBoundary()
        {
            Fight fight = Fights.Joined(Pausing);
            var pauses = new List<Boundary?>();
            fight.Paused += e => pauses.Add(e.Boundary);
            fight.AddEffect(new Effect(1, 2) { Skips = true });
            Check.Equal((false, Boundary.None), (fight.IsPaused, fight.PausedAt));
            fight.Begin();
            Check.Equal((true, Boundary.RoundStart, true, false), (fight.IsPaused, fight.PausedAt, fight.MayAdvance(), fight.FirstUp.HasValue));
            for (int turn = 0; turn < 2; turn++)
            {
                fight.PlayOn();
                fight.PlayTurn();
            }
            fight.PlayOn();
            Check.Items("RoundStart, AfterTurn, AfterSkip, AfterTurn, RoundEnd, RoundStart", pauses);
        }

        public static void AHandlerMayAdvanceThroughAnyNumberOfPauses()
        {
            Fight fight = Fights.Joined(Pausing with { MaxRounds = 20_000 });
            fight.GetRanking().ForEach(id => fight.AddEffect(new Effect(id, id) { Skips = true }));
            fight.Paused += _ => fight.Advance();
            fight.Begin();
            Check.Equal((20_000, OutcomeReason.RoundLimit), (fight.Round, fight.Outcome?.Reason));
        }

        public static void GrantsGoWhereTheyAreSent()
        {
            Fight fight = Fights.Begun(turnCapacity: 3);
            List<FightEvent> events = fight.Record();
            Check.That(fight.MayGrant(3));
            fight.Grant(3);
            fight.Grant(1, Placement.Last);
            fight.Grant(2, Placement.Now, quiet: true);
            Check.Items("2 Quiet, 1 Ordinary, 3 Granted, 2 Ordinary, 3 Ordinary, 1 Granted", fight.GetForecast(6).Select(turn => $"{turn.Fighter} {turn.Kind}"));
            Check.Items("round 1: Granted 3 [Granted], round 1: Granted 1 [Granted], round 1: Granted 2 [Quiet]", events.Take(3));
            Check.Equal((TurnKind.Quiet, 2), (fight.GetFighter(2).TurnKind, fight.GetFighter(2).TurnsLeft));
            Check.Equal((true, false, false), (fight.MayAct(2), fight.MayEndHolding(2), fight.MayGrant(3)));
        }

        public static void SeveralTurnsComeInPassesOrBySteps()
        {
            Fight fight = Fights.Begun(turnCapacity: 4);
            string Round(int round) => string.Concat(fight.GetForecast(20).Where(turn => turn.Round == round).Select(turn => turn.Fighter));
            Check.That(fight.MaySetTurns(1, 2) && !fight.MaySetTurns(1, 6));
            fight.SetTurns(1, 2);
            Check.Equal(("123", "1231"), (Round(1), Round(2)));
            fight.SetTurns(2, 2, step: 0, When.Now);
            fight.SetTurns(2, 3);
            Check.Equal(("1223", "122231"), (Round(1), Round(2)));
            Check.Equal((3, 0.0, false), (fight.GetFighter(2).Turns, fight.GetFighter(2).Step, fight.GetFighter(1).Step.HasValue));
        }

        public static void ExtraTurnsAreClonedAndSaved()
        {
            Fight fight = Fights.Begun(turnCapacity: 5);
            fight.Grant(2);
            Check.Equal((5, fight.Checksum), (fight.Clone().TurnCapacity, fight.Clone().Checksum));
            byte[] save = fight.Save();
            SaveInfo info = SaveInfo.Read(save);
            Check.Equal((SaveInfo.CurrentVersion, 1), (info.Version, info.Turns));
            Check.Equal(LoadError.TooManyTurns, Check.Throws<LoadException>(() => new Fight(Rules.Default, turnCapacity: 0).Load(save)).Error);
            Check.Equal((32, 32), (new Fight(Rules.Default).TurnCapacity, new Fight(Rules.Default, 8, 8).TurnCapacity));
            Check.Throws<ArgumentException>(() => Fights.Begun().CopyFrom(fight));
            var loaded = new Fight(Rules.Default, info.Fighters, info.Effects, info.Turns);
            loaded.Load(save);
            Check.Equal(fight.Checksum, loaded.Checksum);
            Check.That(Limits.MaxSaveSize(8, 8, 5) > Limits.MaxSaveSize(8, 8) && Limits.MaxEvents(8, 8, 5) > Limits.MaxEvents(8, 8));
        }

        public static void AnEffectAddsToSpeed()
        {
            Fight fight = Fights.Begun(Rules.Tactics);
            fight.AddEffect(new Effect(7, 3) { Speed = 15 });
            Check.Items("1, 3, 2", fight.GetOrder());
            Check.Equal((25, 10, 15, false), (fight.GetFighter(3).Speed, fight.GetFighter(3).BaseSpeed, fight.GetEffect(7).Speed, fight.GetEffect(7).Skips));
        }

        public static void FightersChangeTeamAndGoDown()
        {
            Fight fight = Fights.Begun();
            List<FightEvent> events = fight.Record();
            Check.That(fight.MaySetTeam(3, null) && fight.MayDown(3) && fight.MayDown(new ulong[] { 1, 2 }));
            fight.SetTeam(3, null);
            fight.SetTeam(3, 0);
            fight.Down(3);
            Check.Items("round 1: TeamChanged 3 (no team), round 1: TeamChanged 3 (team 0), round 1: Downed 3", events);
            Check.Items(", 0, ", events.Select(e => e.Team));
            Check.Equal((true, false), (fight.GetFighter(3).Down, fight.GetFighter(2).Down));
            fight.Down(new ulong[] { 1, 2 });
            Check.Equal(OutcomeReason.NobodyLeft, fight.Outcome?.Reason);
        }

        public static void ATeamPicksWhoTakesItsGo()
        {
            Fight fight = Fights.Joined(Rules.SidesPreset);
            var goes = new List<uint?>();
            fight.PickDue += e => goes.Add(e.Team);
            fight.Begin();
            Check.Equal(1u, fight.Picking?.Team);
            Check.Items("1, 3", fight.GetUp());
            fight.StartTurn(3);
            Check.That(fight.Picking is null && fight.FirstUp == 3);
            fight.EndTurn(3);
            Check.Items("1, 0", goes);
            Check.That(Fights.Begun(Fights.NoLuck with { Pick = Pick.Anyone }).Picking is { Team: null });
        }

        public static void TheFastLapTheSlow()
        {
            Fight fight = Fights.Begun(Rules.GaugePreset with { Gauge = 60 });
            string Bar() => string.Join(", ", fight.GetForecast(4).Select(turn => (turn.Fighter, (int)(10 * turn.Time))));
            Check.Equal((2, "(1, 20), (2, 30), (1, 40), (3, 60)"), (fight.Time, Bar()));
            Check.That(fight.MayShift(3, 20) && fight.MayEndTurnAtCost(1, 15));
            fight.Shift(3, 20);
            fight.EndTurnAtCost(1, 15);
            Check.Equal((2.5, "(1, 25), (2, 30), (3, 40), (1, 45)"), (fight.Time, Bar()));
        }
    }
}
