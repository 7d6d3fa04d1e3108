#include "core/surface/instruction_set.h"
#include "tests/bench/contest.h"
#include "widgets/shell/application.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

namespace {

using namespace tabard;
using namespace tabard::bench;

/// The best set, and AVX2 too where that is not the best, since many players' machines stop there.
std::vector<InstructionSet> setsToTime()
{
    std::vector<InstructionSet> sets = instructionSets();
    const InstructionSet best = sets.front();
    std::erase_if(sets, [&](InstructionSet set) { return set.id != best.id && set.name != "AVX2"; });
    return sets;
}

std::string timeText(double nanoseconds)
{
    if (nanoseconds < 1e3)
        return fmt::format("{:.0f} ns", nanoseconds);
    return nanoseconds < 1e6 ? fmt::format("{:.1f} us", nanoseconds / 1e3)
                             : fmt::format("{:.1f} ms", nanoseconds / 1e6);
}

void printRow(const Case& job, std::string_view set, const Score& score, bool missed)
{
    fmt::print("{:<42}{:<14}{:>9}", job.name, set, timeText(score.oursNanoseconds));
    if (!score.peer.empty())
        fmt::print("  {:<14}{:>9}{:>7.2f}x", score.peer, timeText(score.peerNanoseconds),
                   score.peerNanoseconds / score.oursNanoseconds);
    fmt::print("{}\n", missed ? fmt::format("  below the target of {}", job.target) : "");
    std::fflush(stdout);
}

QJsonObject jsonRow(const Case& job, std::string_view set, const Score& score)
{
    const auto ifTimed = [&](const QJsonValue& value) { return score.peer.empty() ? QJsonValue() : value; };
    return {{"case", job.name.c_str()},
            {"isa", QString::fromUtf8(set)},
            {"ours_ns", score.oursNanoseconds},
            {"peer", ifTimed(score.peer.c_str())},
            {"peer_ns", ifTimed(score.peerNanoseconds)},
            {"ratio", ifTimed(score.peerNanoseconds / score.oursNanoseconds)},
            {"target", job.target > 0 ? QJsonValue(job.target) : QJsonValue()}};
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    setUpApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Times Tabard beside its peers. Exits with 1 if a result is wrong or a target is missed.");
    parser.addHelpOption();
    parser.addOption({"json", "Print a JSON list."});
    parser.addPositionalArgument("TEXT", "Run only the cases whose name holds this.", "[TEXT]");
    parser.process(application);

    std::vector<Case> cases;
    for (const auto group : {surfaceCases, fileCases, sceneCases, windowCases})
        std::ranges::copy_if(group(), std::back_inserter(cases), [&](const Case& job) {
            return QString(job.name.c_str()).contains(parser.positionalArguments().join(' '));
        });

    bool failed = false;
    QJsonArray rows;
    for (const Case& job : cases) {
        const Contest contest = job.prepare();
        for (const InstructionSet set :
             job.dispatched ? setsToTime() : std::vector{instructionSets().front()}) {
            std::optional<ForcedInstructionSet> forced;
            if (job.dispatched)
                forced.emplace(set);
            const Score score = hold(contest);
            const bool missed = score.peerNanoseconds < job.target * score.oursNanoseconds;
            failed |= missed || !score.wrong.empty();
            if (!score.wrong.empty())
                fmt::print(stderr, "{}: wrong result from {}\n", job.name, fmt::join(score.wrong, ", "));
            rows << jsonRow(job, set.name, score);
            if (!parser.isSet("json"))
                printRow(job, set.name, score, missed);
        }
    }
    if (parser.isSet("json"))
        fmt::print("{}", QJsonDocument(rows).toJson().toStdString());
    return failed ? 1 : 0;
}
