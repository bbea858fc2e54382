namespace Turnwise
{
    /// <summary>What happened. <see cref="Fight"/> has a C# event of each name.</summary>
    public enum EventKind
    {
        /// <summary>The fight began.</summary>
        FightBegan = 1,
        /// <summary>The fight ended. No event follows.</summary>
        FightOver = 2,
        /// <summary>A round started.</summary>
        RoundStarted = 3,
        /// <summary>A round ended, with nobody left to act.</summary>
        RoundEnded = 4,
        /// <summary>A fighter joined.</summary>
        Joined = 5,
        /// <summary>A fighter was given a score.</summary>
        Scored = 6,
        /// <summary>The scorer's answer was no valid number, so dice were rolled instead.</summary>
        ScoreRefused = 7,
        /// <summary>A fighter came to the head of the order, or came back to it.</summary>
        CameUp = 8,
        /// <summary>Play passed a fighter who is surprised, or who fell before its turn.</summary>
        Skipped = 9,
        /// <summary>A fighter fell.</summary>
        Fell = 10,
        /// <summary>A fighter was revived.</summary>
        Revived = 11,
        /// <summary>A fighter left, or gave way to a newcomer.</summary>
        Left = 12,
        /// <summary>A turn opened: at most once a round for each fighter.</summary>
        TurnStarted = 13,
        /// <summary>A fighter waited or held.</summary>
        TurnPutOff = 14,
        /// <summary>A turn that was put off became active again.</summary>
        TurnResumed = 15,
        /// <summary>A turn ended. Every start has its end.</summary>
        TurnEnded = 16,
        /// <summary>An effect pulsed on its bearer.</summary>
        EffectPulsed = 17,
        /// <summary>An effect ended.</summary>
        EffectExpired = 18,
        /// <summary>You should make a saving throw, and clear the effect if it succeeds.</summary>
        SaveDue = 19,
        /// <summary>The engine made a saving throw.</summary>
        SaveRolled = 20,
        /// <summary>The discards went back into the pile, or a fresh deck was opened.</summary>
        DeckShuffled = 21,
    }

    /// <summary>Why a fight ended.</summary>
    public enum OutcomeReason
    {
        /// <summary>Only the winner has living fighters.</summary>
        LastTeam = 0,
        /// <summary>No team has living fighters.</summary>
        NobodyLeft = 1,
        /// <summary>The last round ended.</summary>
        RoundLimit = 2,
        /// <summary>You stopped it.</summary>
        Stopped = 3,
    }

    /// <summary>Why a turn ended.</summary>
    public enum EndReason
    {
        /// <summary>You ended it.</summary>
        Finished = 0,
        /// <summary>It went unused, and the hold is carried into the next round.</summary>
        Held = 1,
        /// <summary>The fighter fell.</summary>
        Fell = 2,
        /// <summary>The fighter left.</summary>
        Left = 3,
        /// <summary>The fight ended.</summary>
        FightOver = 4,
    }

    /// <summary>Why an effect ended.</summary>
    public enum ExpiryReason
    {
        /// <summary>Its time ran out.</summary>
        TimeUp = 0,
        /// <summary>Its last turn was put off.</summary>
        Waited = 1,
        /// <summary>The bearer made the save.</summary>
        Saved = 2,
        /// <summary>You cleared it.</summary>
        Cleared = 3,
        /// <summary>Its bearer, or the fighter who timed it, left.</summary>
        Left = 4,
    }

    /// <summary>Why the deck was shuffled.</summary>
    public enum ShuffleReason
    {
        /// <summary>A joker was drawn in the last round.</summary>
        Joker = 0,
        /// <summary>The pile ran out.</summary>
        PileEmpty = 1,
        /// <summary>Every card was in a hand, so a fresh deck was opened.</summary>
        FreshDeck = 2,
    }
}
