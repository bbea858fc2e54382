using Turnwise;
using UnityEngine;

[RequireComponent(typeof(FightBehaviour))]
public sealed class Duel : MonoBehaviour
{
    private void Start()
    {
        Fight fight = GetComponent<FightBehaviour>().Fight;
        fight.CameUp += e => Debug.Log($"Round {e.Round}: fighter {e.Fighter} is up");
        fight.Join(new Fighter(1) { Team = 0, Speed = 12 });
        fight.Join(new Fighter(2) { Team = 1, Speed = 3 });
        fight.Begin();
    }

    // Wire this to a button.
    public void EndTurn()
    {
        Fight fight = GetComponent<FightBehaviour>().Fight;
        if (fight.FirstUp is ulong id)
        {
            fight.EndTurn(id);
        }
    }
}
