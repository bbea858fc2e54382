// A battle in the style of Heroes of Might and Magic III, with an AI on both sides: waiting,
// morale, haste, slow, blindness and a summoning. The game holds no turn logic. It plays whoever is
// up, and both its turn bar and its choice of spells come from the forecast.

#include <turnwise.hpp>

#include <algorithm>
#include <iostream>
#include <random>

namespace {

using namespace turnwise;

enum : TeamId { castle, dungeon };
constexpr const char *armies[] = {"Castle", "Dungeon"};

void must(Status status) {
    if (status != Status::Ok) {
        std::cerr << message(status) << '\n';
        std::exit(EXIT_FAILURE);
    }
}

/// A stack of creatures. Its id is its index in the battle.
struct Stack {
    const char *name;
    TeamId team;
    int speed, damage, health_each, count;
    bool shoots = false;
    int wounds = 0;
    bool has_acted = false;

    int strength() const { return damage * count; }
};

struct Spell {
    const char *name;
    bool is_hostile;
    double speed;
    bool blinds;
};

constexpr Spell spells[] = {
    {"Haste", false, 5, false}, {"Slow", true, -4, false}, {"Blind", true, 0, true}};
constexpr uint32_t blind = 2, spell_count = std::size(spells);

/// A tag names one effect, so each spell has a tag for each stack.
EffectTag tag_of(uint32_t spell, FighterId target) {
    return target * spell_count + spell;
}

Effect enchantment(uint32_t spell, FighterId target) {
    Effect effect(tag_of(spell, target), target);
    effect.until_round_end().count(2).speed(spells[spell].speed);
    return spells[spell].blinds ? effect.skips() : effect;
}

class Battle {
public:
    Battle() : fight_(create()), trial_(fight_.copy_without_events()) {
        join({"Griffins", castle, 9, 8, 25, 9});
        join({"Marksmen", castle, 6, 5, 10, 16, true});
        join({"Pikemen", castle, 4, 3, 10, 24});
        join({"Harpies", dungeon, 9, 4, 14, 14});
        join({"Minotaurs", dungeon, 6, 20, 50, 4});
        join({"Troglodytes", dungeon, 5, 2, 6, 22});
        must(fight_.begin());
    }

    /// Each pass reads every event, and then takes one step.
    void play() {
        for (;;) {
            for (const Event &event : fight_.events()) {
                react(event);
            }
            if (fight_.paused_at()) {
                must(fight_.advance());
            } else if (const std::vector<FighterId> up = fight_.up(); !up.empty()) {
                step(up.front());
            } else {
                return;
            }
        }
    }

private:
    static Fight create() {
        Rules rules = Rules::tactics();
        rules.advance = Advance::Host;
        return Fight::create(rules, 8, 8, 1).value(); // Room for one turn of high morale.
    }

    void join(const Stack &stack) {
        must(fight_.join(Fighter(stacks_.size()).team(stack.team).speed(stack.speed)));
        stacks_.push_back(stack);
    }

    std::ostream &say(FighterId id) const { return std::cout << "  " << stacks_[id].name << ' '; }

    void react(const Event &event) {
        if (event.kind == EventKind::RoundStarted) {
            may_cast_[castle] = may_cast_[dungeon] = true;
            std::cout << "Round " << event.round << '\n';
            print_turn_bar();
        } else if (event.kind == EventKind::TurnStarted) {
            stacks_[event.fighter].has_acted = false;
        } else if (event.kind == EventKind::Skipped && stacks_[event.fighter].count > 0) {
            say(event.fighter) << "are blind\n";
        } else if (event.kind == EventKind::Fell) {
            say(event.fighter) << "perish\n";
        } else if (event.kind == EventKind::FightOver) {
            const std::optional<TeamId> winner = event.outcome().winner;
            std::cout << (winner ? armies[*winner] : "Nobody") << " wins.\n";
        }
    }

    void print_turn_bar() const {
        uint32_t round = fight_.round();
        const char *gap = "";
        std::cout << "  [";
        for (const Turn &turn : fight_.forecast(6)) {
            std::cout << (turn.round > round ? " | " : gap) << stacks_[turn.fighter].name
                      << (turn.kind == TurnKind::Granted ? " again" : "");
            gap = ", ";
            round = turn.round;
        }
        std::cout << "]\n";
    }

    void step(FighterId id) {
        Stack &stack = stacks_[id];
        if (std::exchange(may_cast_[stack.team], false)) {
            cast(stack.team);
        } else if (stack.has_acted) {
            finish(id);
        } else if (!has_fought_ && !stack.shoots && fight_.may_wait(id) == Status::Ok) {
            say(id) << "wait for the enemy to come near\n";
            must(fight_.wait(id));
        } else {
            stack.has_acted = true;
            strike(id, most_pressing_foe(stack.team));
        }
    }

    /// High morale gives one more turn, which cannot give another.
    void finish(FighterId id) {
        if (fight_.fighter(id)->turn_kind == TurnKind::Ordinary && luck_() % 6 == 0) {
            say(id) << "have high morale\n";
            must(fight_.grant(id));
            print_turn_bar();
        }
        must(fight_.end_turn(id));
    }

    /// The foe who acts soonest, which spares the blind while there is any other.
    FighterId most_pressing_foe(TeamId team) const {
        for (const Turn &turn : fight_.forecast(32)) {
            if (stacks_[turn.fighter].team != team) {
                return turn.fighter;
            }
        }
        const auto is_foe = [&](const Stack &it) { return it.team != team && it.count > 0; };
        return FighterId(std::find_if(stacks_.begin(), stacks_.end(), is_foe) - stacks_.begin());
    }

    void strike(FighterId id, FighterId target) {
        Stack &foe = stacks_[target];
        has_fought_ = true;
        foe.wounds += stacks_[id].strength();
        const int killed = std::min(foe.count, foe.wounds / foe.health_each);
        foe.wounds %= foe.health_each;
        foe.count -= killed;
        say(id) << "kill " << killed << " of the " << foe.name << '\n';
        if (foe.count == 0) {
            must(fight_.fall(target));
        } else if (fight_.effect(tag_of(blind, target))) {
            must(fight_.clear_effect(tag_of(blind, target))); // A blow restores sight.
        }
    }

    /// How well the coming turns suit a team: sooner and stronger ones count for more.
    double prospects(const Fight &fight, TeamId team) const {
        double sum = 0, weight = 1;
        for (const Turn &turn : fight.forecast(10)) {
            const Stack &stack = stacks_[turn.fighter];
            sum += weight * stack.strength() * (stack.team == team ? 1 : -1);
            weight *= 0.8;
        }
        return sum;
    }

    /// Tries each spell that is left on each stack, in a copy, and casts the best. Each is cast
    /// once.
    void cast(TeamId team) {
        std::optional<std::pair<uint32_t, FighterId>> best;
        double best_prospects = prospects(fight_, team);
        for (uint32_t spell = 0; spell < spell_count; ++spell) {
            for (FighterId id = 0; id < stacks_.size() && !is_spent_[team][spell]; ++id) {
                must(trial_.copy_from(fight_));
                if ((stacks_[id].team != team) == spells[spell].is_hostile &&
                    trial_.add_effect(enchantment(spell, id)) == Status::Ok &&
                    prospects(trial_, team) > best_prospects) {
                    best = {spell, id};
                    best_prospects = prospects(trial_, team);
                }
            }
        }
        if (best) {
            const auto [spell, target] = *best;
            is_spent_[team][spell] = true;
            std::cout << "  " << armies[team] << " casts " << spells[spell].name << " on the "
                      << stacks_[target].name << '\n';
            must(fight_.add_effect(enchantment(spell, target)));
            print_turn_bar();
        } else if (!std::exchange(has_summoned_[team], true)) {
            std::cout << "  " << armies[team] << " summons elementals\n";
            join({team == castle ? "Air Elementals" : "Fire Elementals", team, 7, 8, 25, 6});
            print_turn_bar();
        }
    }

    Fight fight_, trial_;
    std::vector<Stack> stacks_;
    bool has_fought_ = false;
    bool may_cast_[2] = {}, has_summoned_[2] = {}, is_spent_[2][spell_count] = {};
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): the example plays the same every time.
    std::minstd_rand luck_{7};
};

} // namespace

int main() {
    Battle().play();
}
