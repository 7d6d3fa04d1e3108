#include "tests/bench/contest.h"

#include <chrono>
#include <limits>

namespace tabard::bench {
namespace {

using Clock = std::chrono::steady_clock;

} // namespace

double nanosecondsOf(const std::function<void()>& run)
{
    const auto start = Clock::now();
    run();
    return std::chrono::duration<double, std::nano>(Clock::now() - start).count();
}

Score hold(const Contest& contest)
{
    if (contest.measure) {
        const double time = contest.measure();
        return {time, {}, 0, time > 0 ? std::vector<std::string>() : std::vector<std::string>{"Tabard"}};
    }
    std::vector<Entrant> entrants{{"Tabard", contest.ours}};
    entrants.insert(entrants.end(), contest.peers.begin(), contest.peers.end());
    Score score;
    for (const Entrant& entrant : entrants)
        if (!contest.check(entrant.run, &entrant == entrants.data()))
            score.wrong.push_back(entrant.name);

    constexpr int leastRounds = 5;
    constexpr double hopeless = 4;
    const auto end = Clock::now() + std::chrono::milliseconds(400);
    std::vector<double> best(entrants.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < leastRounds || Clock::now() < end; ++round) {
        for (std::size_t i = 0; i < entrants.size(); ++i) {
            // A peer far behind the other peers would only use up the time.
            if (i > 0 && round >= 2 && best[i] > hopeless * *std::min_element(best.begin() + 1, best.end()))
                continue;
            // Twice, so that each is also timed with its own data in the cache.
            best[i] = std::min({best[i], nanosecondsOf(entrants[i].run), nanosecondsOf(entrants[i].run)});
        }
    }

    score.oursNanoseconds = best[0] / contest.repeats;
    if (const auto fastest = std::min_element(best.begin() + 1, best.end()); fastest != best.end()) {
        score.peer = entrants[fastest - best.begin()].name;
        score.peerNanoseconds = *fastest / contest.repeats;
    }
    return score;
}

} // namespace tabard::bench
