#include "tests/bench/contest.h"

#include <chrono>
#include <limits>

namespace tabard::bench {
namespace {

using Clock = std::chrono::steady_clock;

struct Runner {
    Entrant entrant;
    std::optional<InstructionSet> set;
    double best = std::numeric_limits<double>::infinity();

    void withItsSet(const std::function<void()>& work) const
    {
        std::optional<ForcedInstructionSet> forced;
        if (set)
            forced.emplace(*set);
        work();
    }
    void time() { best = std::min(best, nanosecondsOf(entrant.run)); }
};

} // namespace

double nanosecondsOf(const std::function<void()>& run)
{
    const auto start = Clock::now();
    run();
    return std::chrono::duration<double, std::nano>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

std::vector<Score> hold(const Contest& contest, std::span<const InstructionSet> sets)
{
    if (contest.measure)
        return {contest.measure()};
    std::vector<Runner> runners;
    for (const InstructionSet set : sets)
        runners.push_back({{"Tabard", contest.ours}, set});
    if (sets.empty())
        runners.push_back({{"Tabard", contest.ours}});
    const std::size_t own = runners.size();
    for (const Entrant& peer : contest.peers)
        runners.push_back({peer});
    Score shared;
    for (std::size_t i = 0; i < runners.size(); ++i)
        runners[i].withItsSet([&] {
            if (!contest.check([&] { runners[i].time(); }, i < own))
                shared.wrong.push_back(runners[i].entrant.name);
        });
    const std::size_t entrants = runners.size();
    if (contest.copy)
        runners.push_back({{{}, contest.copy}});
    const std::span peers = std::span(runners).subspan(own, entrants - own);
    const auto fastest = [&] { return std::ranges::min_element(peers, {}, &Runner::best); };

    constexpr int leastRounds = 3;
    constexpr double hopeless = 2.5;
    const auto end = Clock::now() + std::chrono::milliseconds(350);
    for (int round = 0; round < leastRounds || Clock::now() < end; ++round) {
        for (std::size_t i = 0; i < runners.size(); ++i) {
            Runner& runner = runners[i];
            // A peer far behind the other peers would only use up the time.
            if (i >= own && i < entrants && round > 0 && runner.best > hopeless * fastest()->best)
                continue;
            // A short job runs twice, so that it is also timed with its own data in the cache.
            runner.withItsSet([&] {
                runner.time();
                if (runner.best < 2e7)
                    runner.time();
            });
        }
    }

    if (!peers.empty()) {
        shared.peer = fastest()->entrant.name;
        shared.peerNanoseconds = fastest()->best / contest.repeats;
    }
    shared.copyNanoseconds = contest.copy ? runners.back().best / contest.repeats : 0;
    std::vector<Score> scores(own, shared);
    for (std::size_t i = 0; i < own; ++i)
        scores[i].ours = runners[i].best / contest.repeats;
    return scores;
}

} // namespace tabard::bench
