namespace Turnwise
{
    /// <summary>Why a command was refused. A refusal changes nothing and raises no event.</summary>
    public enum Refusal
    {
        /// <summary>It was not refused.</summary>
        None = 0,
        /// <summary>The fight is over.</summary>
        FightOver = 100,
        /// <summary>The fight has not begun.</summary>
        NotBegun = 101,
        /// <summary>The fight has already begun.</summary>
        AlreadyBegun = 102,
        /// <summary>No such fighter is on the roster.</summary>
        UnknownFighter = 103,
        /// <summary>That fighter has left the fight.</summary>
        HasLeft = 104,
        /// <summary>That fighter has fallen.</summary>
        HasFallen = 105,
        /// <summary>Only a fallen fighter can be revived.</summary>
        NotFallen = 106,
        /// <summary>The same fighter is named twice.</summary>
        NamedTwice = 107,
        /// <summary>No fighter is named.</summary>
        NobodyNamed = 108,
        /// <summary>A fighter with that id is already in the fight.</summary>
        AlreadyJoined = 109,
        /// <summary>That id fell or left this round, and cannot join until the next.</summary>
        RejoinTooSoon = 110,
        /// <summary>The roster is full; a slot opens in the round after a fighter falls or leaves.</summary>
        RosterFull = 111,
        /// <summary>That group belongs to another team.</summary>
        GroupOfOtherTeam = 112,
        /// <summary>4294967295 is reserved, and cannot name a team or a group.</summary>
        ReservedId = 113,
        /// <summary>It is not that fighter's turn.</summary>
        NotTheirTurn = 114,
        /// <summary>That fighter has already had its turn this round.</summary>
        AlreadyActed = 115,
        /// <summary>That fighter sits this round out: it is surprised, or its place has passed.</summary>
        SitsOut = 116,
        /// <summary>That fighter has already waited or held this round.</summary>
        AlreadyPutOff = 117,
        /// <summary>Nobody is left to act after that fighter.</summary>
        NobodyToWaitFor = 118,
        /// <summary>The fighter to wait behind is not still to act this round.</summary>
        OtherNotToAct = 119,
        /// <summary>The fighter to wait behind is already ahead.</summary>
        OtherIsAhead = 120,
        /// <summary>A fighter cannot be placed beside itself or moved beside its own group.</summary>
        BesideItself = 121,
        /// <summary>That fighter is not holding.</summary>
        NotHolding = 122,
        /// <summary>A speed must be a finite number from -1,000,000 to 1,000,000.</summary>
        BadSpeed = 123,
        /// <summary>A score must be a finite number from -1,000,000 to 1,000,000.</summary>
        BadScore = 124,
        /// <summary>A tie-breaker must be a finite number from -1,000,000 to 1,000,000.</summary>
        BadTiebreak = 125,
        /// <summary>Best-of and worst-of take 1 to 16 draws.</summary>
        BadDraws = 126,
        /// <summary>This fight is not scored with cards, so a roll must be a number.</summary>
        CardInDiceFight = 127,
        /// <summary>This fight is scored with cards, so a roll must be a card.</summary>
        NumberInCardFight = 128,
        /// <summary>That card was left out of the deck.</summary>
        CardNotInDeck = 129,
        /// <summary>That card is in another fighter's hand.</summary>
        CardInHand = 130,
        /// <summary>An effect with that tag is already in force.</summary>
        TagInUse = 131,
        /// <summary>No effect with that tag is in force.</summary>
        UnknownTag = 132,
        /// <summary>The fight has no room for another effect.</summary>
        EffectsFull = 133,
        /// <summary>A count of 0 means the end of a turn that is open now, and there is none.</summary>
        BadCount = 134,
    }

    /// <summary>Why a fight could not be made.</summary>
    public enum RulesError
    {
        /// <summary>Nothing is wrong.</summary>
        None = 0,
        /// <summary>The capacity must be 2 to 8,192 fighters.</summary>
        BadCapacity = 200,
        /// <summary>The effect capacity must be at most 8,192.</summary>
        BadEffectCapacity = 201,
        /// <summary>Rolls must lie from -100,000 to 100,000, with roll-min at most roll-range.</summary>
        BadRollRange = 202,
        /// <summary>Max-rounds must be 1 to 1,000,000.</summary>
        BadMaxRounds = 203,
        /// <summary>Score bounds must be finite numbers from -1,000,000 to 1,000,000, with score-min at most score-max.</summary>
        BadScoreBounds = 204,
        /// <summary>The deck must hold at least one card.</summary>
        EmptyDeck = 205,
    }

    /// <summary>Why a save could not be loaded. The fight stays as it was.</summary>
    public enum LoadError
    {
        /// <summary>Nothing is wrong.</summary>
        None = 0,
        /// <summary>This is not a Turnwise save.</summary>
        NotASave = 300,
        /// <summary>The save is cut short.</summary>
        CutShort = 301,
        /// <summary>The save was altered: its checksum or length does not match.</summary>
        Altered = 302,
        /// <summary>The save was made by a newer version of Turnwise.</summary>
        NewerVersion = 303,
        /// <summary>The save holds more fighters than this fight's capacity.</summary>
        TooManyFighters = 304,
        /// <summary>The save holds more effects than this fight's effect capacity.</summary>
        TooManyEffects = 305,
        /// <summary>The save describes a fight that the rules do not allow.</summary>
        Impossible = 306,
    }
}
