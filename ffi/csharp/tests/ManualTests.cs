using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Turnwise.Tests
{
    /// <summary>The code in docs/csharp.md and docs/unity.md.</summary>
    internal static class ManualTests
    {
        public static void AllOfItIsBuilt()
        {
            static string Squeeze(string code) => Regex.Replace(code, @"\s+", " ").Trim();
            string built = Squeeze(string.Concat(Checkout.Sources("ffi/csharp")));
            foreach (string page in new[] { "docs/csharp.md", "docs/unity.md" })
            {
                List<string> blocks = Checkout.Find(File.ReadAllText(page), "(?s)```csharp(.*?)```");
                Check.That(blocks.Count > 0);
                Check.Items("", blocks.Where(block => !built.Contains(Squeeze(block), StringComparison.Ordinal)));
            }
            Check.That(Squeeze(File.ReadAllText("docs/csharp.md")).Contains(Squeeze(File.ReadAllText("ffi/csharp/example/expected.txt")), StringComparison.Ordinal));
        }

        public static void Refusals()
        {
            (Fight fight, ulong id, string tooltip) = (Fights.Begun(), 2, "");
            bool canWait = fight.MayWait(id);
            if (!fight.TryWait(id, out Refusal refusal))
            {
                tooltip = refusal.Message(); // "it is not that fighter's turn"
            }
            Check.Equal((false, "it is not that fighter's turn"), (canWait, tooltip));
        }

        public static void Poison()
        {
            (Fight fight, ulong poison, ulong goblin, int[] health) = (Fights.Begun(), 1, 2, new[] { 9, 9, 1, 9 });
            fight.AddEffect(new Effect(poison, goblin) { Pulse = Moment.Start, SavingThrow = SavingThrow.Against });
            fight.EffectPulsed += e =>
            {
                if (e.Tag == poison && --health[e.Fighter] == 0)
                {
                    fight.Fall(e.Fighter);
                }
            };
            fight.PlayTurn();
            Check.Equal(1u, fight.Outcome?.Winner);
        }

        public static void UndoAndSave()
        {
            (Fight fight, ulong id) = (Fights.Begun(), 1);
            Snapshot undo = fight.Snapshot();
            fight.EndTurn(id);
            fight.Restore(undo);

            byte[] save = fight.Save();
            var loaded = new Fight(Rules.Default);
            loaded.Load(save);
            Check.Equal(id, loaded.FirstUp);
        }

        public static void Hooks()
        {
            var random = new Random(1);
            var fight = new Fight(Rules.Default with { Scoring = Scoring.Scorer });
            fight.Scorer = request => new ScoreAnswer(2 * request.Speed);
            fight.Chance = n => random.Next(n);
            fight.Join(new Fighter(1) { Speed = 4 });
            Check.Equal(8, fight.GetFighter(1).Score.Points);
        }
    }
}
