using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Turnwise.Tests
{
    /// <summary>The component and the sample, with this class playing Unity's part.</summary>
    internal static class UnityTests
    {
        private const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static void EachPresetGivesItsRules()
        {
            var expected = new[] { ("Default", Rules.Default), ("D20", Rules.D20), ("Savage", Rules.Savage), ("Custom", Rules.Default) };
            foreach ((string preset, Rules rules) in expected)
            {
                Check.Equal(rules, Inspected(("preset", preset), ("randomSeed", false)).Fight.Rules);
            }
            Check.That(Inspected().Fight.Rules.Seed != Inspected().Fight.Rules.Seed);
        }

        public static void EveryRuleCanBeSetInTheInspector()
        {
            Rules rules = Inspected(
                ("preset", "Custom"), ("randomSeed", false), ("seed", 9UL), ("maxRounds", 5), ("reroll", true), ("first", "Low"),
                ("ending", "Host"), ("hasScoreMin", true), ("scoreMin", 1.0), ("hasScoreMax", true), ("scoreMax", 8.0),
                ("cardsLeftOut", new[] { " jr", "" }), ("scoring", "Cards"), ("rollMin", 2), ("rollRange", 4), ("ties", "RollOff"),
                ("strictness", "Free"), ("start", "OnOrder")).Fight.Rules;
            Check.Items("", typeof(Rules).GetProperties(BindingFlags.Public | BindingFlags.Instance)
                .Where(rule => Equals(rule.GetValue(rules), rule.GetValue(Rules.Default))));
            Check.Equal((9UL, 5, 1.0, 8.0, 2, 4, 53), (rules.Seed, rules.MaxRounds, rules.ScoreMin, rules.ScoreMax, rules.RollMin, rules.RollRange, rules.Deck.Count));
        }

        public static void ABadSettingWarnsInTheEditorAndThrowsInPlay()
        {
            Inspected();
            Send("OnValidate");
            Check.Items("", Debug.Logged);

            FightBehaviour component = Inspected(("maxRounds", 0));
            Send("OnValidate");
            Check.Items("Turnwise: max-rounds must be 1 to 1,000,000", Debug.Logged);
            Check.Throws<RulesException>(() => component.NewFight());

            Inspected(("cardsLeftOut", new[] { "joker" }));
            Send("OnValidate");
            Check.That(Debug.Logged.Single().StartsWith("Turnwise: \"joker\": that is no card", StringComparison.Ordinal));
        }

        public static void ListenersFollowTheCurrentFight()
        {
            FightBehaviour component = Inspected();
            var heard = new List<string>();
            component.AnyEvent.AddListener(e => heard.Add($"{e.Kind} {e.Fighter}"));
            Fight old = component.Fight;
            component.NewFight();
            old.Join(new Fighter(1));
            component.Fight.Join(new Fighter(2));
            Check.Items("Joined 2, Scored 2", heard);
        }

        public static void TheDuelTakesTurns()
        {
            Inspected();
            var duel = new Duel();
            MonoBehaviour.Components.Add(duel);
            Send("Start");
            duel.EndTurn();
            duel.EndTurn();
            Check.Items("Round 1: fighter 1 is up, Round 1: fighter 2 is up, Round 2: fighter 1 is up", Debug.Logged);
        }

        public static void TheSkirmishIsPlayedToItsEndAndAgain()
        {
            Inspected(("preset", "Custom"), ("rollRange", 0));
            MonoBehaviour.Components.AddRange(new MonoBehaviour[] { new TurnBar(), new Skirmish() });
            Send("Start");
            string opening = Click("nothing");
            Check.That(opening.StartsWith("Archer (8)/12/Up|Goblin (6)/10/ToAct|Knight (14)/8/ToAct|Ogre (16)/2/ToAct|Round 1: Archer (8) > Goblin (6) >", StringComparison.Ordinal));
            Check.That(Click("Wait").StartsWith("Archer (8)/12/Waiting|Goblin (6)/10/Up|", StringComparison.Ordinal));
            Click("Attack");
            Click("Attack");
            Check.That(Click("Attack").EndsWith("[Attack]|[Wait, off]", StringComparison.Ordinal));
            for (int click = 0; click < 20; click++)
            {
                Click("Attack");
            }
            Check.That(Click("nothing").EndsWith("team 0 wins (LastTeam)|[Fight again]", StringComparison.Ordinal));
            Check.Equal(opening, Click("Fight again"));
        }

        /// <summary>A new GameObject whose component has these values in the Inspector.</summary>
        private static FightBehaviour Inspected(params (string Name, object Value)[] settings)
        {
            var component = new FightBehaviour();
            object rules = typeof(FightBehaviour).GetField("rules", Any).GetValue(component);
            foreach ((string name, object value) in settings)
            {
                FieldInfo field = rules.GetType().GetField(name);
                field.SetValue(rules, field.FieldType.IsEnum ? Enum.Parse(field.FieldType, (string)value) : value);
            }
            Debug.Logged.Clear();
            MonoBehaviour.Components.Clear();
            MonoBehaviour.Components.Add(component);
            return component;
        }

        private static void Send(string message) =>
            MonoBehaviour.Components.ForEach(component => component.GetType().GetMethod(message, Any)?.Invoke(component, null));

        /// <summary>Clicks a button, and gives what the next frame draws.</summary>
        private static string Click(string button)
        {
            GUI.Clicking = button;
            Send("OnGUI");
            GUI.Clicking = null;
            GUI.Drawn.Clear();
            Send("OnGUI");
            return string.Join("|", GUI.Drawn).Replace('\n', '/');
        }
    }
}
