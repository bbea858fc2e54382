using System;
using Turnwise;

string[] names = { "Knight", "Goblin" };
int[] health = { 10, 7 };

var fight = new Fight(Rules.Default with { Seed = 7 });
fight.TurnStarted += e => Console.WriteLine($"Round {e.Round}: {names[e.Fighter]} attacks");
fight.FightOver += e => Console.WriteLine($"Team {e.Outcome?.Winner} wins");
fight.Join(new Fighter(0) { Team = 0, Speed = 12 });
fight.Join(new Fighter(1) { Team = 1, Speed = 3 });
fight.Begin();

while (fight.FirstUp is ulong actor)
{
    ulong foe = 1 - actor;
    health[foe] -= 4;
    if (health[foe] > 0)
    {
        fight.EndTurn(actor);
    }
    else
    {
        fight.Fall(foe);
    }
}
