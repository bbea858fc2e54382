#nullable enable
using System;
using Turnwise.Native;

namespace Turnwise
{
    /// <summary>The rules refused a command, which changed nothing.</summary>
    public sealed class RefusedException : InvalidOperationException
    {
        internal RefusedException(Refusal refusal) : base(refusal.Message()) => Refusal = refusal;

        /// <summary>Why.</summary>
        public Refusal Refusal { get; }
    }

    /// <summary>No fight can be made with these rules or capacities.</summary>
    public sealed class RulesException : ArgumentException
    {
        internal RulesException(RulesError error) : base(error.Message()) => Error = error;

        /// <summary>Why.</summary>
        public RulesError Error { get; }
    }

    /// <summary>A save could not be loaded. The fight stays as it was.</summary>
    public sealed class LoadException : Exception
    {
        internal LoadException(LoadError error) : base(error.Message()) => Error = error;

        /// <summary>Why.</summary>
        public LoadError Error { get; }
    }

    /// <summary>Each error in English, fit to show a player.</summary>
    public static class Messages
    {
        /// <summary>The cause in words.</summary>
        public static string Message(this Refusal refusal) => Status.Message((uint)refusal);

        /// <summary>The cause in words.</summary>
        public static string Message(this RulesError error) => Status.Message((uint)error);

        /// <summary>The cause in words.</summary>
        public static string Message(this LoadError error) => Status.Message((uint)error);
    }
}
