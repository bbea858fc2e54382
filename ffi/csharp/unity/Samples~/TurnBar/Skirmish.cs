using Turnwise;
using UnityEngine;

/// <summary>Two heroes against two monsters. Turnwise keeps the turns, and this keeps the hit points.</summary>
[RequireComponent(typeof(FightBehaviour), typeof(TurnBar))]
public sealed class Skirmish : MonoBehaviour
{
    // A fighter's id is its index here.
    private static readonly (string Name, uint Team, double Speed, int Health, int Damage)[] Cast =
    {
        ("Knight", 0, 8, 14, 5),
        ("Archer", 0, 12, 8, 4),
        ("Goblin", 1, 10, 6, 3),
        ("Ogre", 1, 2, 16, 6),
    };

    private readonly int[] health = new int[Cast.Length];

    private Fight Fight => GetComponent<FightBehaviour>().Fight;

    private static bool Button(int column, string text, bool available)
    {
        GUI.enabled = available;
        bool clicked = GUI.Button(new Rect(10 + column * 140, 115, 130, 30), text);
        GUI.enabled = true;
        return clicked;
    }

    private void Start()
    {
        GetComponent<TurnBar>().NameOf = id => $"{Cast[id].Name} ({health[id]})";
        Begin();
    }

    private void OnGUI()
    {
        if (Fight.FirstUp is not ulong actor)
        {
            if (Button(0, "Fight again", true))
            {
                Begin();
            }
            return;
        }
        if (Button(0, "Attack", true))
        {
            Attack(actor);
        }
        if (Button(1, "Wait", Fight.MayWait(actor)))
        {
            Fight.Wait(actor);
        }
    }

    private void Begin()
    {
        Fight fight = GetComponent<FightBehaviour>().NewFight();
        for (uint id = 0; id < Cast.Length; id++)
        {
            health[id] = Cast[id].Health;
            fight.Join(new Fighter(id) { Team = Cast[id].Team, Speed = Cast[id].Speed });
        }
        fight.Begin();
        GetComponent<TurnBar>().Refresh();
    }

    private void Attack(ulong actor)
    {
        foreach (FighterInfo target in Fight.GetFighters())
        {
            if (target.Team != Cast[actor].Team && health[target.Id] > 0)
            {
                health[target.Id] = Mathf.Max(0, health[target.Id] - Cast[actor].Damage);
                if (health[target.Id] == 0)
                {
                    Fight.Fall(target.Id);
                }
                break;
            }
        }
        // The blow may have ended the fight, and with it the turn.
        if (Fight.MayAct(actor))
        {
            Fight.EndTurn(actor);
        }
    }
}
