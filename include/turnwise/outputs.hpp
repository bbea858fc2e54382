// What a fight tells you. turnwise.h documents each field. Include turnwise.hpp.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TURNWISE_OUTPUTS_HPP
#define TURNWISE_OUTPUTS_HPP

#include "basics.hpp"

namespace turnwise {

/// How a fight ended. A draw has no winner.
struct Outcome {
    std::optional<TeamId> winner;
    OutcomeReason reason;

    Outcome(TwTeamId team, TwOutcomeReason why)
        : winner(detail::given(team != TW_NO_TEAM, team)), reason{why} {}
};

/// One thing that happened. Fields that its kind does not use are zero.
struct Event {
    EventKind kind;
    uint32_t round;
    /// To whom. For an effect, this is its bearer.
    FighterId fighter;
    EffectTag tag;
    Score score;
    bool next_round;
    bool holding;
    uint8_t roll;
    uint8_t target;
    bool success;

    explicit Event(const TwEvent &c)
        : kind{c.kind}, round(c.round), fighter(c.fighter), tag(c.tag), score(c.score),
          next_round(c.next_round), holding(c.holding), roll(c.roll), target(c.target),
          success(c.success), reason_(c.reason), winner_(c.winner) {}

    /// Of `FightOver`.
    Outcome outcome() const { return {winner_, reason_}; }
    /// Of `TurnEnded`.
    EndReason end_reason() const { return EndReason{reason_}; }
    /// Of `EffectExpired`.
    ExpiryReason expiry_reason() const { return ExpiryReason{reason_}; }
    /// Of `DeckShuffled`.
    ShuffleReason shuffle_reason() const { return ShuffleReason{reason_}; }

private:
    uint32_t reason_;
    TwTeamId winner_;
};

/// A fighter as it is now.
struct FighterInfo {
    FighterId id;
    std::optional<TeamId> team;
    std::optional<GroupId> group;
    Score score;
    double speed;
    double tiebreak;
    std::optional<int32_t> roll;
    std::optional<Card> card;
    Standing standing;
    TurnState turn;
    bool pinned;
    bool holding;
    bool has_put_off;
    bool holds_joker;

    explicit FighterInfo(const TwFighterInfo &c)
        : id(c.id), team(detail::given(c.team != TW_NO_TEAM, c.team)),
          group(detail::given(c.group != TW_NO_GROUP, c.group)), score(c.score), speed(c.speed),
          tiebreak(c.tiebreak), roll(detail::given(c.has_roll, c.roll)),
          card(Card::from_index(c.card)), standing{c.standing}, turn{c.turn}, pinned(c.pinned),
          holding(c.holding), has_put_off(c.has_put_off), holds_joker(c.holds_joker) {}
};

/// An effect in force.
struct EffectInfo {
    EffectTag tag;
    FighterId bearer;
    Moment pulse;
    Until until;
    FighterId timer;
    uint32_t count;
    SavingThrow saving_throw;
    uint8_t save_target;
    bool ends_on_wait;

    explicit EffectInfo(const TwEffectInfo &c)
        : tag(c.tag), bearer(c.bearer), pulse{c.pulse}, until{c.until}, timer(c.timer),
          count(c.count), saving_throw{c.saving_throw}, save_target(c.save_target),
          ends_on_wait(c.ends_on_wait) {}
};

/// A turn to come.
struct Turn {
    FighterId fighter;
    uint32_t round;

    explicit Turn(const TwTurn &c) : fighter(c.fighter), round(c.round) {}
};

/// What a scorer is told.
struct ScoreRequest {
    FighterId fighter;
    double speed;
    uint32_t round;
    std::optional<double> previous_score;
    double previous_tiebreak;

    explicit ScoreRequest(const TwScoreRequest &c)
        : fighter(c.fighter), speed(c.speed), round(c.round),
          previous_score(detail::given(c.has_previous_score, c.previous_score)),
          previous_tiebreak(c.previous_tiebreak) {}
};

/// What a save needs, so that you can make a fight that holds it.
struct SaveInfo {
    uint32_t version;
    uint32_t fighters;
    uint32_t effects;

    static Result<SaveInfo> read(const void *save, size_t size) {
        TwSaveInfo c{};
        const Status status{tw_save_info(save, detail::length(size), &c)};
        if (status != Status::Ok) {
            return status;
        }
        return SaveInfo{c.version, c.fighters, c.effects};
    }
};

} // namespace turnwise

#endif // TURNWISE_OUTPUTS_HPP
