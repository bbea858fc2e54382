#nullable enable
namespace Turnwise.Native
{
    /// <summary>C has flags and reserved numbers where C# has <c>bool</c> and <c>null</c>.</summary>
    internal static class Conversions
    {
        public static byte ToByte(this bool flag) => flag ? (byte)1 : (byte)0;

        public static T? If<T>(this T value, byte given) where T : struct => given != 0 ? value : (T?)null;

        public static uint? Unless(this uint value, uint none) => value != none ? value : (uint?)null;

        public static void WriteTo<T>(this T? value, out byte given, ref T field) where T : struct
        {
            given = value.HasValue.ToByte();
            field = value ?? field;
        }
    }
}
