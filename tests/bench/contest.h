#pragma once

#include "core/surface/surface.h"

#include <functional>
#include <string>

namespace tabard::bench {

/// One way of doing a job. Anything that a game would prepare while loading is done before `run`.
struct Entrant {
    std::string name;
    std::function<void()> run;
};

/// One job, done by Tabard and by its peers in the same process.
struct Contest {
    /// How many times one `run` does the job.
    int repeats = 1;
    std::function<void()> ours;
    std::vector<Entrant> peers;
    /// Runs an entrant once from a known start, and says whether the result is right.
    std::function<bool(const std::function<void()>& run, bool exact)> check;
    /// In place of all the above, for a job that has no peer and times itself. It gives 0 if it went wrong.
    std::function<double()> measure;
};

struct Case {
    std::string name;
    /// The least ratio that the project promises; 0 for none.
    double target = 0;
    /// Whether it goes through the vector kernels, and so is timed for each instruction set.
    bool dispatched = true;
    std::function<Contest()> prepare;
};

struct Score {
    double oursNanoseconds = 0;
    /// The fastest; empty if there is none.
    std::string peer;
    double peerNanoseconds = 0;
    /// Entrants whose result was wrong.
    std::vector<std::string> wrong;
};

double nanosecondsOf(const std::function<void()>& run);

/// Checks every entrant, then takes the best time of each over interleaved rounds.
Score hold(const Contest& contest);

std::vector<Case> surfaceCases();
std::vector<Case> fileCases();
std::vector<Case> sceneCases();
std::vector<Case> windowCases();

} // namespace tabard::bench
