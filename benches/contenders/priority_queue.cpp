// std::priority_queue as a contender, with the keys of the Rust peers in src/bin/compare/peers.rs.

#include "protocol.h"
#include <queue>
#include <vector>

namespace {

constexpr uint64_t ROUND = uint64_t{1} << 26;

// A priority holds its fighter's seniority, so the queue moves single words, which is its fastest.
// NOLINTNEXTLINE(cert-err58-cpp): an empty queue allocates nothing.
std::priority_queue<uint64_t> start, queue;
std::vector<uint64_t> ids;

OWN_CALL uint64_t turn(uint64_t * /*digest*/) {
    const uint64_t priority = queue.top();
    queue.pop();
    queue.push(priority - ROUND);
    return ids[UINT16_MAX - (priority & UINT16_MAX)];
}

} // namespace

int main() {
    const uint32_t fighters = read_number();
    for (uint32_t i = 0; i < fighters; i++) {
        const Entrant it = read_entrant();
        const uint32_t place = (it.speed + it.roll) << 21 | it.speed << 16 | (UINT16_MAX - i);
        start.push(~(ROUND - 1) | place);
        ids.push_back(it.id);
    }
    serve([] { queue = start; }, turn);
}
