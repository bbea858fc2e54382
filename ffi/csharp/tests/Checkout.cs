using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Turnwise.Tests
{
    /// <summary>The repository's files. The tests run from its top.</summary>
    internal static class Checkout
    {
        /// <summary>The hand-written C# files under a folder.</summary>
        public static IEnumerable<string> Sources(string folder) => Directory
            .EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories)
            .Where(path => !path.EndsWith(".g.cs", StringComparison.Ordinal))
            .Select(File.ReadAllText);

        /// <summary>The first group of each match.</summary>
        public static List<string> Find(string text, string pattern) =>
            Regex.Matches(text, pattern).Cast<Match>().Select(match => match.Groups[1].Value).ToList();

        public static string WithoutComments(string code) => Regex.Replace(code, "//.*", "");
    }
}
