#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Turnwise.Native
{
    /// <summary>C has flags, reserved numbers and pointers where C# has <c>bool</c>, <c>null</c> and spans.</summary>
    internal static class Conversions
    {
        public static byte ToByte(this bool flag) => flag ? (byte)1 : (byte)0;

        public static T? If<T>(this T value, byte given) where T : struct => given != 0 ? value : (T?)null;

        public static uint? Unless(this uint value, uint none) => value != none ? value : (uint?)null;

        /// <summary>On Debian's Mono, indexing or pinning a <c>ReadOnlySpan</c> throws MissingMethodException.</summary>
        public static ref T Start<T>(this ReadOnlySpan<T> span) => ref MemoryMarshal.GetReference(span);

        public static void WriteTo<T>(this T? value, out byte given, ref T field) where T : struct
        {
            given = value.HasValue.ToByte();
            field = value ?? field;
        }
    }
}
