namespace Turnwise
{
    /// <summary>Which of several draws counts.</summary>
    public enum Keep
    {
        /// <summary>The one that acts first.</summary>
        Best = 0,
        /// <summary>The one that acts last, or a joker.</summary>
        Worst = 1,
    }

    /// <summary>When a changed score changes the order. Before the fight, both mean at once.</summary>
    public enum When
    {
        /// <summary>From the next round.</summary>
        NextRound = 0,
        /// <summary>In this round too, if the fighter is still at its own place and no turn there is active.</summary>
        Now = 1,
    }

    /// <summary>One of the two moments that every fighter has in every round.</summary>
    public enum Moment
    {
        /// <summary>Neither.</summary>
        None = 0,
        /// <summary>Its turn opens, or play passes its place.</summary>
        Start = 1,
        /// <summary>Its turn ends, or play passes its place.</summary>
        End = 2,
    }

    /// <summary>What times an effect.</summary>
    public enum Until
    {
        /// <summary>Nothing.</summary>
        None = 0,
        /// <summary>The start of a turn of the effect's timer.</summary>
        StartOf = 1,
        /// <summary>The end of a turn of the effect's timer.</summary>
        EndOf = 2,
        /// <summary>The end of a round.</summary>
        RoundEnd = 3,
    }

    /// <summary>A chance to shake an effect off, at each of the bearer's end moments.</summary>
    public enum SavingThrow
    {
        /// <summary>There is none.</summary>
        None = 0,
        /// <summary>The engine rolls a d20, and the save target or more ends the effect.</summary>
        Against = 1,
        /// <summary>The engine only reports that a save is due.</summary>
        Ask = 2,
    }

    /// <summary>A suit, from lowest to highest.</summary>
    public enum Suit
    {
        /// <summary>Written C.</summary>
        Clubs = 0,
        /// <summary>Written D.</summary>
        Diamonds = 1,
        /// <summary>Written H.</summary>
        Hearts = 2,
        /// <summary>Written S.</summary>
        Spades = 3,
        /// <summary>A joker has no suit.</summary>
        None = 4,
    }
}
