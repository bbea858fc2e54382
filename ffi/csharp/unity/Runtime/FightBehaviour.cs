#nullable enable
#pragma warning disable CS0649 // Unity assigns the fields.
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
        /// <summary>Counts the times that Play mode has been entered since the scripts were loaded.</summary>
        private static int currentPlay;

        [SerializeField] private InspectorRules rules = new InspectorRules();

        [Tooltip("How many fighters the roster can hold.")]
        [SerializeField] private int capacity = 32;

        [Tooltip("How many effects can be in force.")]
        [SerializeField] private int effectCapacity = 32;

        [Tooltip("Room for granted turns, and for each turn but the first of a fighter with several.")]
        [SerializeField] private int turnCapacity = 32;

        [SerializeField] private UnityEvent<FightEvent> anyEvent = new UnityEvent<FightEvent>();

        [NonSerialized] private Fight? fight;
        [NonSerialized] private int lastUsedInPlay;

        /// <summary>The fight. It is made at first use, so any script's Awake may ask for it.</summary>
        public Fight Fight
        {
            get
            {
                ForgetEarlierPlay();
                return fight ?? NewFight();
            }
        }

        /// <summary>Every event of the current fight. Its listeners outlast <see cref="NewFight()"/>.</summary>
        public UnityEvent<FightEvent> AnyEvent
        {
            get
            {
                ForgetEarlierPlay();
                return anyEvent;
            }
        }

        /// <summary>Replaces <see cref="Fight"/> with an empty one, under the Inspector's rules as they are now.</summary>
        /// <exception cref="RulesException">A setting is out of range. The old fight stays.</exception>
        /// <exception cref="FormatException">A card to leave out is misspelt. The old fight stays.</exception>
        public Fight NewFight() => NewFight(inspected => inspected);

        /// <summary>As <see cref="NewFight()"/>, with the rules that your code makes of the Inspector's.</summary>
        public Fight NewFight(Func<Rules, Rules> adjust)
        {
            Fight next = Make((adjust ?? throw new ArgumentNullException(nameof(adjust)))(rules.ToRules()));
            ForgetEarlierPlay();
            if (fight != null)
            {
                fight.AnyEvent -= Forward;
            }
            next.AnyEvent += Forward;
            return fight = next;
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void CountPlay() => currentPlay++;

        /// <summary>
        /// With domain and scene reload off, the editor keeps this object from one play to the next.
        /// OnDestroy would not do: an inactive object gets none, and another's may ask for the fight again.
        /// </summary>
        private void ForgetEarlierPlay()
        {
            if (lastUsedInPlay != currentPlay)
            {
                lastUsedInPlay = currentPlay;
                fight = null;
                // Those that scripts added; the Inspector's stay.
                anyEvent.RemoveAllListeners();
            }
        }

        private Fight Make(Rules settings) => new Fight(settings, capacity, effectCapacity, turnCapacity);

        private void Forward(FightEvent happened) => anyEvent.Invoke(happened);

        private void OnValidate()
        {
            try
            {
                _ = Make(rules.ToRules());
            }
            catch (Exception exception) when (exception is ArgumentException or FormatException)
            {
                Debug.LogWarning($"Turnwise: {exception.Message}", this);
            }
        }
    }
}
