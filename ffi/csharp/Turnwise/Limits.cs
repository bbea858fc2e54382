#nullable enable
using Turnwise.Native;
using static Turnwise.Native.NativeMethods;

namespace Turnwise
{
    /// <summary>What the engine takes. Past these, it refuses.</summary>
    public static unsafe class Limits
    {
        /// <summary>The smallest capacity for fighters.</summary>
        public static int MinCapacity => (int)TW_MIN_CAPACITY;

        /// <summary>The largest capacity, for fighters and for effects.</summary>
        public static int MaxCapacity => (int)TW_MAX_CAPACITY;

        /// <summary>The highest round limit.</summary>
        public static int MaxRounds => (int)TW_MAX_ROUNDS;

        /// <summary>No roll lies further from zero than this.</summary>
        public static int MaxRoll => TW_MAX_ROLL;

        /// <summary>The most rolls or cards that a fighter may draw at once.</summary>
        public static int MaxDraws => (int)TW_MAX_DRAWS;

        /// <summary>The most events that one command can report.</summary>
        public static int MaxEvents(int capacity, int effectCapacity)
        {
            uint count;
            Status.Check(tw_max_events((uint)capacity, (uint)effectCapacity, &count));
            return (int)count;
        }

        /// <summary>No save of a fight with these capacities takes more bytes.</summary>
        public static int MaxSaveSize(int capacity, int effectCapacity)
        {
            uint size;
            Status.Check(tw_max_save_size((uint)capacity, (uint)effectCapacity, &size));
            return (int)size;
        }
    }
}
