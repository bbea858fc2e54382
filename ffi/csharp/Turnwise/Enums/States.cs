namespace Turnwise
{
    /// <summary>The four phases of a fight.</summary>
    public enum Phase
    {
        /// <summary>The fight has not begun.</summary>
        Before = 0,
        /// <summary>The first turn of a round.</summary>
        First = 1,
        /// <summary>A later turn of a round.</summary>
        Later = 2,
        /// <summary>The fight has an outcome.</summary>
        Over = 3,
    }

    /// <summary>Where a fighter stands in this round: the one word to show under its portrait.</summary>
    public enum Standing
    {
        /// <summary>Still to act.</summary>
        ToAct = 0,
        /// <summary>At the head of the order.</summary>
        Up = 1,
        /// <summary>Has put off its turn.</summary>
        Waiting = 2,
        /// <summary>Still to act, and may cut in.</summary>
        Holding = 3,
        /// <summary>Has had its turn.</summary>
        Acted = 4,
        /// <summary>Sits this round out.</summary>
        Surprised = 5,
        /// <summary>Joined or was revived after its place had passed.</summary>
        NextRound = 6,
        /// <summary>Skipped until it is revived.</summary>
        Fallen = 7,
        /// <summary>Gone for good. It stays on the roster until the round ends.</summary>
        Left = 8,
    }

    /// <summary>How far a fighter's turn of this round has come.</summary>
    public enum TurnState
    {
        /// <summary>It has not opened.</summary>
        Unopened = 0,
        /// <summary>It is open and going on.</summary>
        Active = 1,
        /// <summary>It is open and put off.</summary>
        Paused = 2,
        /// <summary>It is over.</summary>
        Ended = 3,
    }
}
