#pragma once

#include "core/surface/instruction_set.h"
#include "core/surface/surface.h"

#include <functional>
#include <string>

namespace tabard::bench {

/// One way of doing a job. Anything that a game would prepare while loading is done before `run`.
struct Entrant {
    std::string name;
    std::function<void()> run;
};

struct Score {
    /// In nanoseconds, unless the case has another unit. 0 if the job went wrong.
    double ours = 0;
    /// The fastest; empty if there is none.
    std::string peer;
    double peerNanoseconds = 0;
    /// To move as many bytes and do nothing else; 0 if that was not timed.
    double copyNanoseconds = 0;
    /// Entrants whose result was wrong.
    std::vector<std::string> wrong;
    std::string note;
};

/// One job, done by Tabard and by its peers in the same run.
struct Contest {
    /// How many times one `run` does the job.
    int repeats = 1;
    std::function<void()> ours;
    std::vector<Entrant> peers;
    /// Runs an entrant once from a known start, and says whether the result is right.
    std::function<bool(const std::function<void()>& run, bool exact)> check;
    /// Moves as many bytes as the job must.
    std::function<void()> copy;
    /// In place of all the above, for a job that times itself.
    std::function<Score()> measure;
};

/// What the project promises of a case; 0 is nothing.
struct Goal {
    /// The least ratio with AVX-512, and with anything less.
    double wide = 0;
    double narrow = wide;
    /// The most that it may take.
    double limit = 0;

    static Goal under(double milliseconds) { return {.limit = milliseconds * 1e6}; }
};

struct Case {
    enum class Kind : std::uint8_t {
        Job,
        /// It is timed for each instruction set.
        Kernel,
        /// The same, and one of the few that stand for the rest.
        Headline,
        /// It counts bytes.
        Memory,
    };

    std::string name;
    Goal goal;
    std::function<Contest()> prepare;
    Kind kind = Kind::Job;
};

double nanosecondsOf(const std::function<void()>& run);
/// Of a list that is not empty; `share` is below 1.
double percentile(std::vector<double> values, double share = 0.5);

/// Checks every entrant, then takes the best time of each over interleaved rounds. There is a score for each
/// set, or just one if none is given.
std::vector<Score> hold(const Contest& contest, std::span<const InstructionSet> sets);

std::vector<Case> spriteCases();
std::vector<Case> screenCases();
std::vector<Case> fileCases();
std::vector<Case> processCases();
std::vector<Case> sceneCases();
std::vector<Case> windowCases();
std::vector<Case> stallCases();
std::vector<Case> startCases();

} // namespace tabard::bench
