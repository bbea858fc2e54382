// An AI that picks each move by searching ahead on copies of the fight. Striking the weakest foe
// loses this battle; the search wins it, because it knows who acts next.

#include <turnwise.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

using namespace turnwise;

constexpr TeamId heroes = 0;
constexpr TeamId monsters = 1;

struct Unit {
    const char *name;
    TeamId team;
    int speed;
    int damage;
    int health;
};

/// A fighter's id is its index here.
constexpr std::array<Unit, 4> units{{
    {"Ranger", heroes, 9, 4, 6},
    {"Knight", heroes, 7, 4, 7},
    {"Ogre", monsters, 5, 7, 8},
    {"Imp", monsters, 8, 2, 5},
}};

/// The whole game. Copying it copies the fight.
struct Battle {
    Fight fight;
    std::array<int, units.size()> health;
};

/// Whom to strike, or nobody to wait.
using Move = std::optional<FighterId>;

void must(Status status) {
    if (status != Status::Ok) {
        std::fprintf(stderr, "%s\n", message(status));
        std::exit(EXIT_FAILURE);
    }
}

FighterId actor(const Battle &battle) {
    return battle.fight.up().front();
}

std::vector<Move> moves(const Battle &battle) {
    const FighterId id = actor(battle);
    std::vector<Move> moves;
    for (FighterId foe = 0; foe < units.size(); ++foe) {
        if (units[foe].team != units[id].team && battle.health[foe] > 0) {
            moves.emplace_back(foe);
        }
    }
    if (battle.fight.may_wait(id) == Status::Ok) {
        moves.emplace_back(std::nullopt);
    }
    return moves;
}

void play(Battle &battle, Move move) {
    const FighterId id = actor(battle);
    if (!move) {
        must(battle.fight.wait(id));
        return;
    }
    battle.health[*move] -= units[id].damage;
    if (battle.health[*move] <= 0) {
        must(battle.fight.fall(*move));
    }
    if (!battle.fight.outcome()) {
        must(battle.fight.end_turn(id));
    }
}

/// How far the heroes lead in health.
int lead(const Battle &battle) {
    int lead = 0;
    for (FighterId id = 0; id < units.size(); ++id) {
        lead += std::max(battle.health[id], 0) * (units[id].team == heroes ? 1 : -1);
    }
    return lead;
}

struct Choice {
    Move move;
    int lead;
};

Choice search(const Battle &battle, int depth) {
    if (depth == 0 || battle.fight.outcome()) {
        return {std::nullopt, lead(battle)};
    }
    const int sign = units[actor(battle)].team == heroes ? 1 : -1;
    std::optional<Choice> best;
    for (const Move move : moves(battle)) {
        Battle future = battle;
        future.fight.set_events_enabled(false);
        play(future, move);
        const int lead = search(future, depth - 1).lead;
        if (!best || lead * sign > best->lead * sign) {
            best = Choice{move, lead};
        }
    }
    return *best;
}

void narrate(Fight &fight) {
    for (const Event &event : fight.events()) {
        if (event.kind == EventKind::RoundStarted) {
            std::printf("Round %u\n", event.round);
        } else if (event.kind == EventKind::Fell) {
            std::printf("  %s falls\n", units[event.fighter].name);
        } else if (event.kind == EventKind::FightOver) {
            std::printf("The %s win.\n", event.outcome().winner == heroes ? "heroes" : "monsters");
        }
    }
}

} // namespace

int main() {
    Rules rules;
    rules.roll_range = 0;
    Battle battle{Fight::create(rules, units.size()).value(), {}};
    for (FighterId id = 0; id < units.size(); ++id) {
        must(battle.fight.join(Fighter(id).team(units[id].team).speed(units[id].speed)));
        battle.health[id] = units[id].health;
    }
    must(battle.fight.begin());

    for (narrate(battle.fight); !battle.fight.outcome(); narrate(battle.fight)) {
        const Move move = search(battle, 8).move;
        std::printf("  %s %s%s\n", units[actor(battle)].name, move ? "strikes " : "waits",
                    move ? units[*move].name : "");
        play(battle, move);
    }
}
