#nullable enable
using System;
using System.Runtime.InteropServices;
using static Turnwise.Native.NativeMethods;

namespace Turnwise.Native
{
    /// <summary>Turns the library's statuses into answers and exceptions.</summary>
    internal static unsafe class Status
    {
        /// <summary>Each kind of error has this many numbers, from its first.</summary>
        private const uint RangeLength = 100;

        public static string Message(uint status) => Marshal.PtrToStringAnsi((IntPtr)tw_status_message(status));

        public static void Check(uint status)
        {
            if (status != TW_OK)
            {
                throw ToException(status);
            }
        }

        public static bool Accepted(uint status, out Refusal refusal)
        {
            refusal = (Refusal)Within(status, TW_REFUSED_FIGHT_OVER);
            return status == TW_OK;
        }

        public static bool Accepted(uint status, out RulesError error)
        {
            error = (RulesError)Within(status, TW_RULES_BAD_CAPACITY);
            return status == TW_OK;
        }

        public static bool Accepted(uint status, out LoadError error)
        {
            error = (LoadError)Within(status, TW_LOAD_NOT_A_SAVE);
            return status == TW_OK;
        }

        /// <summary>False for the one expected failure; any other throws.</summary>
        public static bool Found(uint status, uint missing)
        {
            if (status == missing)
            {
                return false;
            }
            Check(status);
            return true;
        }

        public static void CheckLibrary()
        {
            if (tw_abi_version() < TW_ABI_VERSION || tw_fight_align() > Block.Alignment)
            {
                throw new NotSupportedException(
                    $"The native Turnwise library (ABI {tw_abi_version()}) does not suit this assembly " +
                    $"(ABI {TW_ABI_VERSION}). Take both from the same package.");
            }
        }

        private static uint Within(uint status, uint first) =>
            status == TW_OK || IsWithin(status, first) ? status : throw ToException(status);

        private static bool IsWithin(uint status, uint first) => status >= first && status < first + RangeLength;

        private static Exception ToException(uint status) => status switch
        {
            _ when IsWithin(status, TW_REFUSED_FIGHT_OVER) => new RefusedException((Refusal)status),
            _ when IsWithin(status, TW_RULES_BAD_CAPACITY) => new RulesException((RulesError)status),
            _ when IsWithin(status, TW_LOAD_NOT_A_SAVE) => new LoadException((LoadError)status),
            TW_ERROR_BAD_ENUM or TW_ERROR_BAD_CARD or TW_ERROR_OTHER_CAPACITY => new ArgumentException(Message(status)),
            _ => new InvalidOperationException(Message(status)),
        };
    }
}
