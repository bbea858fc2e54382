// What the C++ wrapper adds: values, ranges, conversions and hooks.

#include "check.hpp"

#include <algorithm>

namespace {

using namespace turnwise;
using Ids = std::vector<FighterId>;

/// Fighters 1 to 4, in that order unless `rules` has luck, with no unread events.
Fight running(Rules rules = Rules()) {
    rules.max_rounds = 1000;
    Fight fight = Fight::create(rules, 6, 2).value();
    for (uint32_t id = 1; id <= 4; ++id) {
        OK(fight.join(Fighter(id).team(id % 2).speed(100.0 * (5 - id))));
    }
    OK(fight.may_begin());
    CHECK(fight.may_stop() == Status::RefusedNotBegun);
    OK(fight.begin());
    OK(fight.may_stop());
    OK(fight.may_set_strictness());
    OK(fight.may_rescore(1));
    OK(fight.may_move(1, 2));
    CHECK(fight.may_rescore(9) == Status::RefusedUnknownFighter);
    CHECK(fight.may_move(1, 1) == Status::RefusedBesideItself);
    CHECK(fight.may_clear_effect(1) == Status::RefusedUnknownTag);
    fight.discard_events();
    return fight;
}

void bad_settings_give_a_status() {
    Rules rules;
    CHECK(Fight::create(rules, 1).status() == Status::RulesBadCapacity);
    rules.score_min = 2;
    rules.score_max = 1;
    CHECK(rules.validate() == Status::RulesBadScoreBounds && !Fight::create(rules, 2));
    CHECK(std::string(message(Status::RefusedFightOver)) == "the fight is over");

    const Rules back = Fight::create(Rules::d20(), 2)->rules();
    CHECK(back.roll_range == 20 && back.ties == Ties::RollOff && !back.score_min &&
          back.deck.all());
}

void a_fight_is_a_value() {
    Fight fight = running();
    OK(fight.end_turn(1));
    Fight copy = fight;
    CHECK(copy == fight && copy.event_count() == 3);
    OK(copy.wait(2));
    CHECK(copy != fight && copy.order() == Ids{3, 4, 2} && fight.order() == Ids{2, 3, 4});

    const Snapshot snapshot = fight.snapshot();
    OK(fight.copy_from(copy));
    CHECK(fight == copy && fight.event_count() == 3);
    OK(fight.restore(snapshot));
    CHECK(fight.up() == Ids{2} && fight.restore(Snapshot()) == Status::ErrorBufferTooSmall);

    Fight moved = std::move(fight);
    OK(moved.end_turn(2));
    // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is the test.
    CHECK(fight.end_turn(2) == Status::ErrorNullPointer);
}

void a_handler_may_send_any_number_of_commands() {
    Fight fight = running();
    OK(fight.end_turn(1));
    uint32_t sent = 1, seen = 0;
    for (const Event &event : fight.events()) {
        if (event.kind != EventKind::TurnEnded) {
            continue;
        }
        CHECK(event.fighter == seen % 4 + 1 && event.round == seen / 4 + 1);
        ++seen;
        for (int i = 0; i < 50 && sent < 2000; ++i, ++sent) {
            OK(fight.may_act(sent % 4 + 1));
            OK(fight.end_turn(sent % 4 + 1));
        }
    }
    CHECK(seen == 2000 && fight.event_count() == 0);
}

void leaving_a_loop_keeps_the_other_events() {
    Fight fight = running();
    OK(fight.end_turn(1));
    const auto events = fight.events();
    const auto is_up = [](const Event &event) { return event.kind == EventKind::CameUp; };
    CHECK(std::find_if(events.begin(), events.end(), is_up)->fighter == 2);
    CHECK(fight.poll_event()->kind == EventKind::TurnStarted && !fight.poll_event());
}

void the_roster_and_the_outcome() {
    Fight fight = running();
    OK(fight.join(Fighter(5).score(7.5).tiebreak(2).pinned().surprised().group(9)));
    const FighterInfo info = *fight.fighter(5);
    CHECK(!info.team && info.group == 9U && info.score.label() == "7.5" && !info.roll);
    CHECK(info.pinned && info.tiebreak == 2 && info.standing == Standing::Surprised);
    CHECK(!fight.fighter(6) && fight.fighters().size() == 5);

    OK(fight.assign(4, Assignment().score(1000), When::NextRound));
    OK(fight.move_behind(1, 3, When::NextRound));
    CHECK(fight.ranking() == Ids{4, 2, 3, 1, 5});
    CHECK(fight.forecast(5).back().fighter == 4 && fight.forecast(UINT32_MAX).size() == 4999);

    CHECK(fight.may_fall({2, 2}) == Status::RefusedNamedTwice && !fight.outcome());
    OK(fight.fall(Ids{2, 4}));
    CHECK(fight.outcome()->winner == 1U && fight.phase() == Phase::Over);
}

void cards_and_effects() {
    Fight fight = running(Rules::savage());
    OK(fight.roll(3, Card::red_joker(), When::Now));
    CHECK(fight.fighter(3)->holds_joker && fight.fighter(3)->score.card() == Card::parse("jr"));
    CHECK(fight.pile().count() + fight.discards().count() == 50);
    CHECK(Card::of(12, Suit::Hearts)->label() == "QH" && !Card::of(1, Suit::Clubs) &&
          !Card::parse(""));

    OK(fight.add_effect(
        Effect(7, 1).pulse(Moment::End).until_start_of(2).count(3).save_against(12)));
    const EffectInfo info = fight.effects().at(0);
    CHECK(info.until == Until::StartOf && info.timer == 2 && info.count == 3 &&
          info.save_target == 12);
    fight.discard_events();
    OK(fight.clear_effect(7));
    CHECK(fight.poll_event()->expiry_reason() == ExpiryReason::Cleared && !fight.effect(7));
}

void saves() {
    const Fight fight = running();
    const std::vector<uint8_t> save = fight.save();
    Fight loaded =
        Fight::create(Rules(), SaveInfo::read(save.data(), save.size())->fighters).value();
    CHECK(loaded.load(save.data(), 20) == Status::LoadCutShort);
    OK(loaded.load(save));
    CHECK(loaded == fight && loaded.checksum() == fight.checksum());
}

void hooks_outlive_the_fight_that_was_copied() {
    Rules rules;
    rules.scoring = Scoring::Scorer;
    std::optional<Fight> original = running(rules);
    OK(original->set_chance([](uint32_t n) { return n - 1; }));
    OK(original->set_scorer([bonus = std::vector<double>{0.5}](const ScoreRequest &request) {
        const ScoreAnswer answer{request.speed + bonus[0]};
        return request.fighter == 1 ? std::optional(answer) : std::nullopt;
    }));
    Fight fight = *original;
    original.reset();
    OK(fight.roll(1, When::NextRound));
    OK(fight.roll(2, When::NextRound));
    CHECK(fight.fighter(1)->score.points() == 400.5 && fight.fighter(2)->roll == 6);

    OK(fight.set_scorer(nullptr));
    OK(fight.set_chance([&fight](uint32_t) {
        CHECK(fight.end_turn(1) == Status::ErrorInHook);
        CHECK(fight.set_chance(nullptr) == Status::ErrorInHook);
        return 2U;
    }));
    OK(fight.roll(1, When::NextRound));
    CHECK(fight.fighter(1)->roll == 2);
}

void pauses_extra_turns_and_teams() {
    Rules rules = Rules::tactics();
    rules.advance = Advance::Host;
    Fight fight = Fight::create(rules, 3, 0, 2).value();
    OK(fight.join(Fighter(1).team(0).speed(9).turns(2).step(5)));
    OK(fight.join(Fighter(2).team(1).speed(5)));
    CHECK(fight.may_grant(1) == Status::RefusedNotBegun && !fight.paused_at());
    OK(fight.begin());
    CHECK(fight.paused_at() == Boundary::RoundStart && fight.may_act(1) == Status::RefusedPaused);
    OK(fight.may_advance());
    OK(fight.advance());
    OK(fight.grant(2, Grant().now().quiet()));
    CHECK(fight.forecast(1)[0].kind == TurnKind::Quiet && fight.up() == Ids{2});
    CHECK(fight.may_end_holding(2) == Status::RefusedGrantedTurn);
    CHECK(fight.may_set_turns(2, 2, std::nullopt) == Status::RefusedTurnsFull);
    CHECK(fight.may_set_turns(1, 2, -1) == Status::RefusedBadStep);
    CHECK(fight.may_set_team(9, 0) == Status::RefusedUnknownFighter);
    CHECK(fight.may_down({1, 1}) == Status::RefusedNamedTwice);
    CHECK(fight.may_down(Ids{}) == Status::RefusedNobodyNamed);
    const std::vector<uint8_t> save = fight.save();
    CHECK(SaveInfo::read(save.data(), save.size())->turns == 2);
    for (const Event &event : fight.events()) {
        CHECK(!event.team);
    }
    OK(fight.may_down(1));
    OK(fight.down({1, 2}));
    CHECK(fight.outcome() && !fight.outcome()->winner);
}

void the_presets_of_sides_and_the_gauge() {
    const Fight sides = running(Rules::sides_preset());
    CHECK(sides.picking()->team == 1U && sides.up() == Ids{1, 3});
    CHECK(sides.may_shift(1, 5) == Status::RefusedNeedsGauge);

    Fight gauge = Fight::create(Rules::gauge_preset(), 2).value();
    OK(gauge.join(Fighter(1).team(0).speed(50)));
    OK(gauge.join(Fighter(2).team(1).speed(10)));
    OK(gauge.begin());
    CHECK(gauge.time() == 2 && !gauge.picking());
    CHECK(gauge.may_end_turn_at_cost(1, 0) == Status::RefusedBadCost);
    CHECK(gauge.may_elapse(1) == Status::RefusedNeedsHostAdvance);
}

} // namespace

int main() {
    bad_settings_give_a_status();
    a_fight_is_a_value();
    a_handler_may_send_any_number_of_commands();
    leaving_a_loop_keeps_the_other_events();
    the_roster_and_the_outcome();
    cards_and_effects();
    saves();
    pauses_extra_turns_and_teams();
    the_presets_of_sides_and_the_gauge();
    hooks_outlive_the_fight_that_was_copied();
}
