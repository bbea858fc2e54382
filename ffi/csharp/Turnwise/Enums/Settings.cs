namespace Turnwise
{
    /// <summary>Where scores come from.</summary>
    public enum Scoring
    {
        /// <summary>Speed plus a roll.</summary>
        Dice = 0,
        /// <summary>A card, dealt anew each round.</summary>
        Cards = 1,
        /// <summary><see cref="Fight.Scorer"/>, or dice where it gives no answer.</summary>
        Scorer = 2,
    }

    /// <summary>Which scores act first.</summary>
    public enum First
    {
        /// <summary>The highest.</summary>
        High = 0,
        /// <summary>The lowest.</summary>
        Low = 1,
    }

    /// <summary>How fighters equal in score and tie-breaker are ordered.</summary>
    public enum Ties
    {
        /// <summary>By joining order.</summary>
        Fixed = 0,
        /// <summary>By lot.</summary>
        RollOff = 1,
    }

    /// <summary>Who may act.</summary>
    public enum Strictness
    {
        /// <summary>Only those who are up.</summary>
        Strict = 0,
        /// <summary>Also their allies who come next in the order.</summary>
        Allies = 1,
        /// <summary>Anyone still to act.</summary>
        Free = 2,
    }

    /// <summary>When a turn opens.</summary>
    public enum StartMode
    {
        /// <summary>As the fighter comes up.</summary>
        Auto = 0,
        /// <summary>On <see cref="Fight.StartTurn"/>, sent with the fighter's first order.</summary>
        OnOrder = 1,
    }

    /// <summary>What ends the fight, besides the round limit and <see cref="Fight.Stop"/>.</summary>
    public enum Ending
    {
        /// <summary>Fewer than two teams are left.</summary>
        Auto = 0,
        /// <summary>Nobody at all is left.</summary>
        Host = 1,
    }
}
