using System;
using System.Linq;
using System.Reflection;

namespace Turnwise.Tests
{
    /// <summary>Runs each public method of each class named *Tests. It needs no package, so it runs on Mono too.</summary>
    internal static class Program
    {
        private static int Main()
        {
            var tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));
            int passed = 0, failed = 0;
            foreach (MethodInfo test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                    passed++;
                }
                catch (TargetInvocationException exception)
                {
                    Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {exception.InnerException}");
                    failed++;
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }
    }
}
