#nullable enable
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>
    /// The settings of a fight. Adjust a preset, as in <c>Rules.D20 with { Seed = 7 }</c>; making the
    /// fight checks them.
    /// </summary>
    public sealed unsafe record Rules
    {
        internal Rules(in TwRules native)
        {
            Seed = native.seed;
            Deck = CardSet.FromBits(native.deck);
            RollMin = native.roll_min;
            RollRange = native.roll_range;
            MaxRounds = (int)native.max_rounds;
            ScoreMin = native.score_min.If(native.has_score_min);
            ScoreMax = native.score_max.If(native.has_score_max);
            Reroll = native.reroll != 0;
            Scoring = (Scoring)native.scoring;
            First = (First)native.first;
            Ties = (Ties)native.ties;
            Strictness = (Strictness)native.strictness;
            Start = (StartMode)native.start;
            Ending = (Ending)native.ending;
            Advance = (Advance)native.advance;
            Waiters = (Waiters)native.waiters;
            Resort = (Resort)native.resort;
            Sides = (Sides)native.sides;
            Pick = (Pick)native.pick;
            Schedule = (Schedule)native.schedule;
            MaxTurns = (int)native.max_turns;
            Gauge = native.gauge;
            Tick = native.tick;
            RoundLength = native.round_length.If(native.has_round_length);
        }

        private delegate uint Preset(uint size, TwRules* rules);

        /// <summary>Speed plus a roll of 0 to 6, strict turns, and a draw after 30 rounds.</summary>
        public static Rules Default => From(tw_rules_default);

        /// <summary>Rolls of 1 to 20, roll-offs, turns that open on order, and allies who may swap.</summary>
        public static Rules D20 => From(tw_rules_d20);

        /// <summary>Savage Worlds: a card each round from a deck with two jokers.</summary>
        public static Rules Savage => From(tw_rules_savage);

        /// <summary>Speed alone decides and counts at once, ties alternate between the teams, and the slowest waiter goes first.</summary>
        public static Rules Tactics => From(tw_rules_tactics);

        /// <summary>Teams alternate, and each picks who takes its go.</summary>
        public static Rules SidesPreset => From(tw_rules_sides_preset);

        /// <summary>A time gauge: the fast lap the slow, for up to a million rounds.</summary>
        public static Rules GaugePreset => From(tw_rules_gauge_preset);

        /// <summary>The same seed and commands give the same fight on every platform. Default 0.</summary>
        public ulong Seed { get; init; }

        /// <summary>The cards in play under <see cref="Scoring.Cards"/>. Default all 54.</summary>
        public CardSet Deck { get; init; }

        /// <summary>The lowest roll. Default 0.</summary>
        public int RollMin { get; init; }

        /// <summary>The highest roll. Default 6; 0 takes luck out.</summary>
        public int RollRange { get; init; }

        /// <summary>The fight is a draw when this round ends. Default 30.</summary>
        public int MaxRounds { get; init; }

        /// <summary>No score is lower than this. Default none. Cards are not bounded.</summary>
        public double? ScoreMin { get; init; }

        /// <summary>No score is higher than this. Default none.</summary>
        public double? ScoreMax { get; init; }

        /// <summary>Whether scores are rolled again as each later round starts. Default off.</summary>
        public bool Reroll { get; init; }

        /// <summary>Where scores come from. Default dice.</summary>
        public Scoring Scoring { get; init; }

        /// <summary>Which scores act first. Default high.</summary>
        public First First { get; init; }

        /// <summary>How full ties are ordered. Default fixed.</summary>
        public Ties Ties { get; init; }

        /// <summary>Who may act. Default strict.</summary>
        public Strictness Strictness { get; init; }

        /// <summary>When a turn opens. Default auto.</summary>
        public StartMode Start { get; init; }

        /// <summary>What ends the fight. Default auto.</summary>
        public Ending Ending { get; init; }

        /// <summary>Who moves play on. Default auto; under host, it pauses between turns until <see cref="Fight.Advance"/>.</summary>
        public Advance Advance { get; init; }

        /// <summary>How those who wait at the end of the round are ordered. Default in order.</summary>
        public Waiters Waiters { get; init; }

        /// <summary>When a changed score changes the order. Default next round.</summary>
        public Resort Resort { get; init; }

        /// <summary>Which team has the next go. Default off.</summary>
        public Sides Sides { get; init; }

        /// <summary>Who may take a go. Default off.</summary>
        public Pick Pick { get; init; }

        /// <summary>What earns a turn. Default rounds.</summary>
        public Schedule Schedule { get; init; }

        /// <summary>How many turns a fighter can earn in a round, and how many it can be granted. Default 1,000.</summary>
        public int MaxTurns { get; init; }

        /// <summary>Under <see cref="Schedule.Gauge"/>, the amount that earns a turn. Default 100.</summary>
        public double Gauge { get; init; }

        /// <summary>Under <see cref="Schedule.Gauge"/>, the step in which time passes. Default 0.001.</summary>
        public double Tick { get; init; }

        /// <summary>
        /// Under <see cref="Schedule.Gauge"/>, how long a round lasts, which needs <see cref="Advance.Host"/>.
        /// By default it lasts until everyone has had a turn.
        /// </summary>
        public double? RoundLength { get; init; }

        /// <summary>Checks the settings, as making a fight does.</summary>
        public bool IsValid(out RulesError error)
        {
            TwRules native = ToNative();
            return Status.Accepted(tw_rules_check(&native), out error);
        }

        internal TwRules ToNative()
        {
            var native = new TwRules
            {
                size = (uint)sizeof(TwRules),
                seed = Seed,
                deck = Deck.Bits,
                roll_min = RollMin,
                roll_range = RollRange,
                max_rounds = (uint)MaxRounds,
                reroll = Reroll.ToByte(),
                scoring = (uint)Scoring,
                first = (uint)First,
                ties = (uint)Ties,
                strictness = (uint)Strictness,
                start = (uint)Start,
                ending = (uint)Ending,
                advance = (uint)Advance,
                waiters = (uint)Waiters,
                resort = (uint)Resort,
                sides = (uint)Sides,
                pick = (uint)Pick,
                schedule = (uint)Schedule,
                max_turns = (uint)MaxTurns,
                gauge = Gauge,
                tick = Tick,
            };
            ScoreMin.WriteTo(out native.has_score_min, ref native.score_min);
            ScoreMax.WriteTo(out native.has_score_max, ref native.score_max);
            RoundLength.WriteTo(out native.has_round_length, ref native.round_length);
            return native;
        }

        private static Rules From(Preset preset)
        {
            // Every fight starts from a preset, so this is the first call into the library.
            Status.CheckLibrary();
            TwRules native;
            Status.Check(preset((uint)sizeof(TwRules), &native));
            return new Rules(native);
        }
    }
}
