using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Turnwise.Tests
{
    /// <summary>The library covers the whole of include/turnwise.h.</summary>
    internal static class CoverageTests
    {
        private static readonly Assembly Library = typeof(Fight).Assembly;
        private static readonly string Header = Checkout.WithoutComments(File.ReadAllText("include/turnwise.h"));
        private static readonly string Code = Checkout.WithoutComments(string.Concat(Checkout.Sources("ffi/csharp/Turnwise")));
        private static readonly Type Imports = Library.GetType("Turnwise.Native.NativeMethods");

        public static void EveryImportIsFound()
        {
            MethodInfo[] imports = Imports.GetMethods(BindingFlags.NonPublic | BindingFlags.Static);
            Check.That(imports.Length > 0);
            Array.ForEach(imports, Marshal.Prelink);
        }

        public static void EveryFunctionIsCalled()
        {
            List<string> called = Checkout.Find(Code, @"\b(tw_\w+)");
            // The library's queue is emptied after each command, so TryPollEvent, EventCount and
            // DiscardEvents do the last three on the managed one. Any fight here can have its events
            // switched on, so none is made without a queue.
            Check.Items("tw_fight_size_without_events, tw_init_without_events, tw_poll_event, tw_event_count, tw_discard_events",
                Functions().Where(name => !called.Contains(name) && !called.Contains(name + "_with_turns")));
        }

        public static void EveryFieldIsReadOrWritten()
        {
            List<string> fields = Checkout.Find(string.Concat(Checkout.Find(Header, @"struct Tw\w+ \{([^}]*)\}")), @"(\w+);");
            Check.That(fields.Contains("ends_on_wait"));
            Check.Items("", fields.Except(Checkout.Find(Code, @"(?:\.|->)(\w+)")).Except(new[] { "size" }));
        }

        public static void EveryCommandHasItsTryForm()
        {
            string[] notCommands = { nameof(Fight.Restore), nameof(Fight.CopyFrom), nameof(Fight.DiscardEvents) };
            MethodInfo[] methods = typeof(Fight).GetMethods().Where(method => !method.IsSpecialName).ToArray();
            Check.Items("", methods.Where(method => method.ReturnType == typeof(void)).Select(method => method.Name)
                .Except(notCommands)
                .Where(name => !methods.Any(method => method.Name == "Try" + name)));
        }

        public static void NothingNativeIsPublic() => Check.Items("Turnwise", Library.GetExportedTypes().Select(type => type.Namespace).Distinct());

        private static List<string> Functions() => Checkout.Find(Header, @"\b(tw_\w+)\(");
    }
}
