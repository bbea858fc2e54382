#nullable enable
using static Turnwise.Native.NativeMethods;

namespace Turnwise.Native
{
    /// <summary>The queries that share a shape, as delegates. C# 9 would allocate one at every use.</summary>
    internal static unsafe class Queries
    {
        public static readonly Value<uint> Phase = tw_phase;
        public static readonly Value<uint> Round = tw_round;
        public static readonly Value<uint> PausedAt = tw_paused_at;
        public static readonly Value<uint> Capacity = tw_capacity;
        public static readonly Value<uint> EffectCapacity = tw_effect_capacity;
        public static readonly Value<uint> TurnCapacity = tw_turn_capacity;
        public static readonly Value<uint> SnapshotSize = tw_snapshot_size;
        public static readonly Value<uint> SaveSize = tw_save_size;
        public static readonly Value<ulong> Pile = tw_pile;
        public static readonly Value<ulong> Discards = tw_discards;
        public static readonly Value<ulong> Checksum = tw_checksum;
        public static readonly Value<double> Time = tw_time;

        public static readonly Items<ulong> Up = tw_up;
        public static readonly Items<ulong> Order = tw_order;
        public static readonly Items<ulong> Ranking = tw_ranking;
        public static readonly Items<TwTurn> Forecast = tw_forecast;
        public static readonly Items<TwFighterInfo> Fighters = tw_fighters;
        public static readonly Items<TwEffectInfo> Effects = tw_effects;

        public delegate uint Value<T>(TwFight* fight, T* answer) where T : unmanaged;

        public delegate uint Items<T>(TwFight* fight, T* items, uint capacity, uint* count) where T : unmanaged;
    }
}
