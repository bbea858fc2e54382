#nullable enable
namespace Turnwise.Native
{
    /// <summary>
    /// A fight's memory. The library lets it move between calls, so it is an ordinary array that
    /// <c>fixed</c> pins for one call, and there is nothing to free.
    /// </summary>
    internal readonly unsafe struct Block
    {
        public const int Alignment = sizeof(ulong);

        private readonly ulong[] words;

        public Block(uint size) => words = new ulong[(size + Alignment - 1) / Alignment];

        public ref TwFight GetPinnableReference()
        {
            fixed (ulong* start = words)
            {
                // Unlike the pointer, the reference follows the array when it moves.
                return ref *(TwFight*)start;
            }
        }
    }
}
