// Two table fights: one with cards and a hold, and a d20 fight in which ongoing damage voids a
// fighter's first order.

#include <stdio.h>
#include <stdlib.h>
#include <turnwise.h>

enum { PLAYERS, FOES };
enum { MARSHAL, DOC, BANDIT, WIZARD, ORC, FIGHTERS };
enum { BURNING, EFFECTS };

static const char *const names[FIGHTERS] = {"Marshal", "Doc", "Bandit", "Wizard", "Orc"};
static int health[FIGHTERS] = {[ORC] = 4};

static void must(TwStatus status) {
    if (status != TW_OK) {
        fprintf(stderr, "%s\n", tw_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static TwFight *new_fight(const TwRules *rules) {
    uint32_t size;
    must(tw_fight_size(FIGHTERS, EFFECTS, &size));
    TwFight *fight = malloc(size);
    must(tw_init(fight, size, FIGHTERS, EFFECTS, rules));
    return fight;
}

static TwFighter fighter(TwFighterId id, TwTeamId team) {
    TwFighter fighter;
    must(tw_fighter_default(id, sizeof fighter, &fighter));
    fighter.team = team;
    return fighter;
}

static void burn(TwFight *fight, TwFighterId id) {
    printf("  %s burns for 5\n", names[id]);
    health[id] -= 5;
    if (health[id] <= 0) {
        must(tw_fall(fight, &id, 1));
    }
}

// Checks a command, and answers the events that it caused.
static void play(TwFight *fight, TwStatus command) {
    must(command);
    TwEvent event;
    char label[TW_LABEL_SIZE];
    while (tw_poll_event(fight, &event) == TW_OK) {
        const char *name = names[event.fighter];
        switch (event.kind) {
        case TW_EVENT_SCORED:
            must(tw_score_label(&event.score, label, sizeof label));
            printf("  %s has %s\n", name, label);
            break;
        case TW_EVENT_CAME_UP:
            printf("  %s is up\n", name);
            break;
        case TW_EVENT_TURN_PUT_OFF:
            printf("  %s %s\n", name, event.holding ? "holds" : "waits");
            break;
        case TW_EVENT_TURN_RESUMED:
            printf("  %s cuts in\n", name);
            break;
        case TW_EVENT_EFFECT_PULSED:
            burn(fight, event.fighter);
            break;
        case TW_EVENT_FELL:
            printf("  %s falls\n", name);
            break;
        case TW_EVENT_FIGHT_OVER:
            printf("  The %s win.\n", event.winner == PLAYERS ? "players" : "foes");
            break;
        default:
            break;
        }
    }
}

static void card_fight(void) {
    printf("A card fight\n");
    TwRules rules;
    must(tw_rules_savage(sizeof rules, &rules));
    rules.seed = 1;
    TwFight *fight = new_fight(&rules);

    // The marshal's card was drawn at the table. The engine deals the others.
    TwFighter marshal = fighter(MARSHAL, PLAYERS), doc = fighter(DOC, PLAYERS),
              bandit = fighter(BANDIT, FOES);
    marshal.roll_kind = TW_ROLL_KIND_CARD;
    must(tw_card_parse("JR", 2, &marshal.card));
    doc.draws = 2;
    play(fight, tw_join(fight, &marshal));
    play(fight, tw_join(fight, &doc));
    play(fight, tw_join(fight, &bandit));
    play(fight, tw_begin(fight));

    // He holds until the bandit moves, and shoots first.
    play(fight, tw_hold(fight, MARSHAL));
    while (tw_may_act(fight, BANDIT) != TW_OK) {
        play(fight, tw_end_turn(fight, DOC));
    }
    play(fight, tw_resume(fight, MARSHAL));
    play(fight, tw_fall(fight, &bandit.id, 1));
    free(fight);
}

// A turn opens with its first order. What pulses then may leave nobody to carry the order out.
static int give_order(TwFight *fight, TwFighterId id, const char *order) {
    play(fight, tw_start_turn(fight, id));
    int stands = tw_may_act(fight, id) == TW_OK;
    printf("  %s's order to %s %s\n", names[id], order, stands ? "is carried out" : "is void");
    return stands;
}

static void d20_fight(void) {
    printf("A d20 fight\n");
    TwRules rules;
    must(tw_rules_d20(sizeof rules, &rules));
    TwFight *fight = new_fight(&rules);

    TwFighter wizard = fighter(WIZARD, PLAYERS), orc = fighter(ORC, FOES);
    wizard.roll_kind = orc.roll_kind = TW_ROLL_KIND_NUMBER;
    wizard.roll = 17;
    orc.roll = 9;
    play(fight, tw_join(fight, &wizard));
    play(fight, tw_join(fight, &orc));
    play(fight, tw_begin(fight));

    if (give_order(fight, WIZARD, "set the orc alight")) {
        TwEffect burning;
        must(tw_effect_default(BURNING, ORC, sizeof burning, &burning));
        burning.pulse = TW_MOMENT_START;
        burning.saving_throw = TW_SAVING_THROW_AGAINST;
        play(fight, tw_add_effect(fight, &burning));
        play(fight, tw_end_turn(fight, WIZARD));
    }
    if (give_order(fight, ORC, "charge")) {
        play(fight, tw_end_turn(fight, ORC));
    }
    free(fight);
}

int main(void) {
    card_fight();
    d20_fight();
    return 0;
}
