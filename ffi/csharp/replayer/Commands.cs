using System;
using System.Collections.Generic;

namespace Turnwise.Replay
{
    /// <summary>Turns recorded lines into calls. Initializers and arguments read their words in order.</summary>
    internal static class Commands
    {
        public static Fight NewFight(Words words)
        {
            (int capacity, int effectCapacity) = (words.Signed(), words.Signed());
            Rules rules = Rules.Default with
            {
                Seed = words.Id(),
                Deck = CardSet.FromBits(words.Id()),
                RollMin = words.Signed(),
                RollRange = words.Signed(),
                MaxRounds = words.Signed(),
                ScoreMin = words.Optional(words.Number),
                ScoreMax = words.Optional(words.Number),
                Reroll = words.Flag(),
                Scoring = words.Choice(Scoring.Dice, Scoring.Cards),
                First = words.Choice(First.High, First.Low),
                Ties = words.Choice(Ties.Fixed, Ties.RollOff),
                Strictness = words.Strictness(),
                Start = words.Choice(StartMode.Auto, StartMode.OnOrder),
                Ending = words.Choice(Ending.Auto, Ending.Host),
            };
            return new Fight(rules, capacity, effectCapacity);
        }

        public static bool TrySend(Fight fight, string name, Words words, out Refusal refusal) => name switch
        {
            "join" => fight.TryJoin(ReadFighter(words), out refusal),
            "begin" => fight.TryBegin(out refusal),
            "stop" => fight.TryStop(words.Optional(words.Unsigned), out refusal),
            "set_strictness" => fight.TrySetStrictness(words.Strictness(), out refusal),
            "start_turn" => fight.TryStartTurn(words.Id(), out refusal),
            "end_turn" => fight.TryEndTurn(words.Id(), out refusal),
            "end_holding" => fight.TryEndHolding(words.Id(), out refusal),
            "end_group" => fight.TryEndGroup(words.Id(), out refusal),
            "wait" => fight.TryWait(words.Id(), out refusal),
            "wait_behind" => fight.TryWaitBehind(words.Id(), words.Id(), out refusal),
            "hold" => fight.TryHold(words.Id(), out refusal),
            "resume" => fight.TryResume(words.Id(), out refusal),
            "fall" => fight.TryFall(ReadIds(words), out refusal),
            "revive" => fight.TryRevive(words.Id(), out refusal),
            "leave" => fight.TryLeave(words.Id(), out refusal),
            "set_speed" => fight.TrySetSpeed(words.Id(), words.Number(), words.When(), out refusal),
            "roll" => fight.TryRoll(words.Id(), words.Roll(), words.When(), out refusal),
            "assign" => fight.TryAssign(words.Id(), ReadAssignment(words), words.When(), out refusal),
            "move_ahead" => fight.TryMoveAhead(words.Id(), words.Id(), words.When(), out refusal),
            "move_behind" => fight.TryMoveBehind(words.Id(), words.Id(), words.When(), out refusal),
            "add_effect" => fight.TryAddEffect(ReadEffect(words), out refusal),
            "clear_effect" => fight.TryClearEffect(words.Id(), out refusal),
            _ => throw new FormatException($"{name} is no command"),
        };

        private static Fighter ReadFighter(Words words) => new Fighter(words.Id())
        {
            Team = words.Optional(words.Unsigned),
            Group = words.Optional(words.Unsigned),
            Speed = words.Number(),
            Roll = words.Roll(),
            Score = words.Optional(words.Number),
            Tiebreak = words.Optional(words.Number),
            Draws = (int)words.Unsigned(),
            Keep = words.Choice(Keep.Best, Keep.Worst),
            Redraw = words.Optional(words.Signed),
            Pinned = words.Flag(),
            Surprised = words.Flag(),
            Holding = words.Flag(),
        };

        private static Assignment ReadAssignment(Words words) => new Assignment
        {
            Score = words.Optional(words.Number),
            Tiebreak = words.Optional(words.Number),
            Pinned = words.Optional(words.Flag),
        };

        private static Effect ReadEffect(Words words)
        {
            var effect = new Effect(words.Id(), words.Id())
            {
                Pulse = words.Optional(() => words.Choice(Moment.Start, Moment.End)) ?? Moment.None,
                Until = words.Optional(() => words.Choice(Until.StartOf, Until.EndOf, Until.RoundEnd)) ?? Until.None,
                Timer = words.Optional(words.Id),
                Count = words.Unsigned(),
                EndsOnWait = words.Flag(),
                SaveTarget = (byte?)words.Optional(words.Unsigned),
            };
            SavingThrow rolled = effect.SaveTarget is null ? SavingThrow.None : SavingThrow.Against;
            effect.SavingThrow = words.Choice(rolled, SavingThrow.Ask);
            return effect;
        }

        private static ulong[] ReadIds(Words words)
        {
            var ids = new List<ulong>();
            while (words.Remain)
            {
                ids.Add(words.Id());
            }
            return ids.ToArray();
        }
    }
}
