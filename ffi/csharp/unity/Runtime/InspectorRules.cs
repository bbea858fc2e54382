#nullable enable
#pragma warning disable CS0649 // Unity assigns the fields.
using System;
using UnityEngine;

namespace Turnwise
{
    /// <summary><see cref="Rules"/> as Unity can store them: in fields, with no nullable numbers.</summary>
    [Serializable]
    internal sealed class InspectorRules
    {
        [Tooltip("Decides the six settings under Custom Preset, unless it is Custom.")]
        public Preset preset = Preset.Default;

        [Tooltip("Gives each fight a seed of its own. Switch it off to replay Seed.")]
        public bool randomSeed = true;

        [Tooltip("The same seed and commands give the same fight on every platform.")]
        public ulong seed;

        [Tooltip("The fight is a draw when this round ends.")]
        public int maxRounds = 30;

        [Tooltip("Rolls every score again as each later round starts.")]
        public bool reroll;

        [Tooltip("Whether high or low scores act first.")]
        public First first = First.High;

        [Tooltip("Auto ends the fight when one team is left. Host waits for Stop, for waves or rebirth.")]
        public Ending ending = Ending.Auto;

        [Tooltip("Holds every score at or above Score Min.")]
        public bool hasScoreMin;
        public double scoreMin;

        [Tooltip("Holds every score at or below Score Max.")]
        public bool hasScoreMax;
        public double scoreMax;

        [Tooltip("Cards that are not in the deck, written like JR, AS or 10H.")]
        public string[] cardsLeftOut = Array.Empty<string>();

        [Header("Custom Preset")]
        [Tooltip("Where scores come from. Scorer asks Fight.Scorer.")]
        public Scoring scoring = Scoring.Dice;

        [Tooltip("The lowest roll.")]
        public int rollMin;

        [Tooltip("The highest roll; 0 takes luck out.")]
        public int rollRange = 6;

        [Tooltip("Whether full ties go by joining order or by lot.")]
        public Ties ties = Ties.Fixed;

        [Tooltip("Who may act: those who are up, their next allies too, or anyone.")]
        public Strictness strictness = Strictness.Strict;

        [Tooltip("Whether a turn opens as the fighter comes up, or on StartTurn.")]
        public StartMode start = StartMode.Auto;

        // Scenes store these numbers.
        public enum Preset
        {
            Default = 0,
            D20 = 1,
            Savage = 2,
            Custom = 3,
        }

        public Rules ToRules() => FromPreset() with
        {
            Seed = randomSeed ? BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0) : seed,
            MaxRounds = maxRounds,
            Reroll = reroll,
            First = first,
            Ending = ending,
            ScoreMin = hasScoreMin ? scoreMin : (double?)null,
            ScoreMax = hasScoreMax ? scoreMax : (double?)null,
            Deck = Deck(),
        };

        private Rules FromPreset() => preset switch
        {
            Preset.D20 => Rules.D20,
            Preset.Savage => Rules.Savage,
            Preset.Custom => Rules.Default with
            {
                Scoring = scoring,
                RollMin = rollMin,
                RollRange = rollRange,
                Ties = ties,
                Strictness = strictness,
                Start = start,
            },
            _ => Rules.Default,
        };

        private CardSet Deck()
        {
            CardSet deck = CardSet.Full;
            foreach (string label in cardsLeftOut)
            {
                // The Inspector adds a row empty.
                if (!string.IsNullOrWhiteSpace(label))
                {
                    deck = deck.Without(Card.Parse(label.Trim()));
                }
            }
            return deck;
        }
    }
}
