using System;
using System.Collections.Generic;

namespace Turnwise.Tests
{
    internal static class Check
    {
        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
            {
                throw new CheckFailedException($"expected <{expected}>, got <{actual}>");
            }
        }

        public static void That(bool condition) => Equal(true, condition);

        public static void Items<T>(string expected, IEnumerable<T> actual) => Equal(expected, string.Join(", ", actual));

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception) when (exception.GetType() == typeof(T))
            {
                return exception;
            }
            throw new CheckFailedException($"expected a {typeof(T).Name}");
        }
    }

    internal sealed class CheckFailedException : Exception
    {
        public CheckFailedException(string message) : base(message)
        {
        }
    }
}
