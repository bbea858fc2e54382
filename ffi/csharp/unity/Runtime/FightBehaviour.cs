#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Turnwise
{
    /// <summary>Holds a <see cref="Turnwise.Fight"/> whose rules are set in the Inspector.</summary>
    [AddComponentMenu("Turnwise/Fight")]
    [DisallowMultipleComponent]
    public sealed class FightBehaviour : MonoBehaviour
    {
        [SerializeField] private InspectorRules rules = new InspectorRules();

        [Tooltip("How many fighters the roster can hold.")]
        [SerializeField] private int capacity = 32;

        [Tooltip("How many effects can be in force.")]
        [SerializeField] private int effectCapacity = 32;

        [SerializeField] private UnityEvent<FightEvent> anyEvent = new UnityEvent<FightEvent>();

        [NonSerialized] private Fight? fight;

        /// <summary>The fight. It is made at first use, so any script's Awake may ask for it.</summary>
        public Fight Fight => fight ?? NewFight();

        /// <summary>Every event of the current fight. Its listeners outlast <see cref="NewFight"/>.</summary>
        public UnityEvent<FightEvent> AnyEvent => anyEvent;

        /// <summary>Replaces <see cref="Fight"/> with an empty one, under the Inspector's rules as they are now.</summary>
        /// <exception cref="RulesException">A setting is out of range. The old fight stays.</exception>
        /// <exception cref="FormatException">A card to leave out is misspelt. The old fight stays.</exception>
        public Fight NewFight()
        {
            var next = new Fight(rules.ToRules(), capacity, effectCapacity);
            if (fight != null)
            {
                fight.AnyEvent -= Forward;
            }
            next.AnyEvent += Forward;
            return fight = next;
        }

        private void Forward(FightEvent happened) => anyEvent.Invoke(happened);

        private void OnValidate()
        {
            try
            {
                _ = new Fight(rules.ToRules(), capacity, effectCapacity);
            }
            catch (Exception exception) when (exception is ArgumentException or FormatException)
            {
                Debug.LogWarning($"Turnwise: {exception.Message}", this);
            }
        }
    }
}
