// What each argument and field means. The rules themselves are tested in the core.

#include "harness.h"

static int is_labelled(TwScore score, const char *expected) {
    char label[TW_LABEL_SIZE];
    OK(tw_score_label(&score, label, sizeof label));
    return strcmp(label, expected) == 0;
}

static void presets_and_rules(void) {
    TwRules rules, back;
    CHECK(tw_abi_version() == TW_ABI_VERSION);
    OK(tw_rules_savage(sizeof rules, &rules));
    CHECK(rules.scoring == TW_SCORING_CARDS && rules.deck == TW_FULL_DECK);
    OK(tw_rules_d20(sizeof rules, &rules));
    CHECK(rules.roll_min == 1 && rules.roll_range == 20 && rules.start == TW_START_ON_ORDER);
    rules.seed = UINT64_MAX;
    rules.first = TW_FIRST_LOW;
    rules.ending = TW_ENDING_HOST;
    rules.reroll = rules.has_score_min = 1;
    rules.score_min = -2.5;

    TwFight *fight = new_fight(rules, 3, 5);
    uint32_t fighters = 0, effects = 0;
    OK(tw_set_strictness(fight, rules.strictness = TW_STRICTNESS_FREE));
    OK(tw_rules(fight, sizeof back, &back));
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): no padding.
    CHECK(memcmp(&rules, &back, sizeof rules) == 0);
    OK(tw_capacity(fight, &fighters));
    OK(tw_effect_capacity(fight, &effects));
    CHECK(fighters == 3 && effects == 5);
    free(fight);
}

static void cards_and_labels(void) {
    TwCard card = 0;
    TwCardInfo info;
    char label[TW_LABEL_SIZE];
    for (TwCard each = 0; each <= TW_RED_JOKER; each++) {
        OK(tw_card_label(each, label, sizeof label));
        OK(tw_card_parse(label, (uint32_t)strlen(label), &card));
        CHECK(card == each);
    }
    OK(tw_card_parse("10h, and more", 3, &card));
    OK(tw_card_info(card, &info));
    CHECK(info.rank == 10 && info.suit == TW_SUIT_HEARTS && info.points == 10.2);
    OK(tw_card_new(14, TW_SUIT_SPADES, &card));
    CHECK(is_labelled((TwScore){0, TW_SCORE_KIND_CARD, card}, "AS"));
    CHECK(is_labelled((TwScore){-2147483.646, TW_SCORE_KIND_POINTS, 0}, "-2147483.646"));
    CHECK(is_labelled((TwScore){1.005, TW_SCORE_KIND_POINTS, 0}, "1.005"));
    CHECK(is_labelled((TwScore){0, TW_SCORE_KIND_NO_CARD, 0}, "-"));
}

static void turns_and_the_forecast(void) {
    TwFight *fight = running_fight();
    GIVES(tw_end_turn(fight, 2), TW_REFUSED_NOT_THEIR_TURN);
    OK(tw_wait_behind(fight, 1, 3));
    OK(tw_hold(fight, 2));
    CHECK(digits(tw_order, fight) == 3142 && digits(tw_ranking, fight) == 1234);
    CHECK(info_of(fight, 1).standing == TW_STANDING_WAITING && info_of(fight, 2).holding);

    TwTurn turns[200];
    uint32_t count = 0;
    OK(tw_forecast(fight, turns, COUNT(turns), &count));
    CHECK(count == 120 && turns[3].fighter == 2 && turns[4].fighter == 1 && turns[4].round == 2);
    OK(tw_order(fight, NULL, 0, &count));
    CHECK(count == 4);

    OK(tw_resume(fight, 2));
    OK(tw_end_holding(fight, 2));
    CHECK(next_of(fight, TW_EVENT_TURN_ENDED).reason == TW_END_REASON_HELD);

    TwOutcome outcome;
    const TwFighterId evens[] = {2, 4};
    GIVES(tw_outcome(fight, &outcome), TW_NO_OUTCOME);
    OK(tw_fall(fight, evens, 2));
    OK(tw_outcome(fight, &outcome));
    CHECK(outcome.winner == 1 && outcome.reason == TW_OUTCOME_REASON_LAST_TEAM);
    CHECK(next_of(fight, TW_EVENT_FIGHT_OVER).winner == 1 && digits(tw_up, fight) == 0);
    GIVES(tw_revive(fight, 2), TW_REFUSED_FIGHT_OVER);
    free(fight);
}

static void a_group_is_up_together(void) {
    TwFight *fight = new_fight(plain_rules(), 3, 0);
    for (TwFighterId id = 1; id <= 3; id++) {
        TwFighter fighter = fighter_of(id);
        fighter.group = fighter.team;
        OK(tw_join(fight, &fighter));
    }
    OK(tw_begin(fight));
    TwFighterId one = 0;
    uint32_t count = 0;
    GIVES(tw_up(fight, &one, 1, &count), TW_ERROR_BUFFER_TOO_SMALL);
    CHECK(digits(tw_up, fight) == 13);
    OK(tw_end_group(fight, 3));
    CHECK(digits(tw_up, fight) == 2);
    free(fight);
}

static void effects_are_timed_and_saved_against(void) {
    TwFight *fight = running_fight();
    TwEffect effect;
    TwEffectInfo info;
    OK(tw_effect_default(UINT64_MAX, 1, sizeof effect, &effect));
    effect.until = TW_UNTIL_END_OF;
    effect.timer = 3;
    effect.count = 2;
    effect.ends_on_wait = 1;
    effect.saving_throw = TW_SAVING_THROW_AGAINST;
    effect.save_target = 1;
    OK(tw_add_effect(fight, &effect));
    GIVES(tw_may_add_effect(fight, &effect), TW_REFUSED_TAG_IN_USE);
    OK(tw_effect(fight, UINT64_MAX, &info));
    CHECK(info.bearer == 1 && info.timer == 3 && info.count == 2 && info.ends_on_wait);

    OK(tw_end_turn(fight, 1));
    const TwEvent save = next_of(fight, TW_EVENT_SAVE_ROLLED);
    CHECK(save.tag == UINT64_MAX && save.target == 1 && save.roll >= 1 && save.success);
    CHECK(next_of(fight, TW_EVENT_EFFECT_EXPIRED).reason == TW_EXPIRY_REASON_SAVED);
    GIVES(tw_effect(fight, UINT64_MAX, &info), TW_REFUSED_UNKNOWN_TAG);
    free(fight);
}

// Gives fighter 1 a score of 1 and then 10 more each time, and declines to score anyone else.
static TwBool scorer(void *calls, const TwScoreRequest *request, TwScoreAnswer *answer) {
    ++*(int *)calls;
    answer->score = request->has_previous_score ? request->previous_score + 10 : 1;
    answer->has_tiebreak = 1;
    answer->tiebreak = request->speed / 2;
    return request->fighter == 1;
}

static void the_scorer_is_asked(void) {
    TwRules rules = plain_rules();
    rules.scoring = TW_SCORING_SCORER;
    TwFight *fight = new_fight(rules, 2, 0);
    int calls = 0;
    OK(tw_set_scorer(fight, scorer, &calls));
    join_all(fight, 2);
    OK(tw_roll(fight, 1, TW_WHEN_NOW));
    CHECK(is_labelled(info_of(fight, 1).score, "11") && info_of(fight, 1).tiebreak == 49.5);
    CHECK(is_labelled(info_of(fight, 2).score, "98") && calls == 3);
    OK(tw_set_scorer(fight, NULL, NULL));
    OK(tw_roll(fight, 1, TW_WHEN_NOW));
    CHECK(is_labelled(info_of(fight, 1).score, "99") && calls == 3);
    free(fight);
}

int main(void) {
    presets_and_rules();
    cards_and_labels();
    turns_and_the_forecast();
    a_group_is_up_together();
    effects_are_timed_and_saved_against();
    the_scorer_is_asked();
    return 0;
}
