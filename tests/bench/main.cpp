#include "tests/bench/contest.h"
#include "tests/bench/virtual_display.h"
#include "widgets/shell/application.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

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

struct Row {
    const Case* job;
    std::string_view set;
    Score score;

    double target() const { return set.starts_with("AVX-512") ? job->goal.wide : job->goal.narrow; }
    double ratio() const { return score.peerNanoseconds / score.ours; }
    bool slowerThanPromised() const { return !score.peer.empty() && ratio() < target(); }
    bool overLimit() const { return job->goal.limit > 0 && score.ours > job->goal.limit; }

    void print() const
    {
        const auto text = [this](double value) {
            return job->kind == Case::Kind::Memory ? fmt::format("{:.0f} MiB", value / (1 << 20))
                                                   : timeText(value);
        };
        fmt::print("{:<52}{:<13}{:>9}", job->name, set, text(score.ours));
        if (!score.peer.empty())
            fmt::print("  {:<16}{:>9}{:>7.2f}x", score.peer, text(score.peerNanoseconds), ratio());
        if (score.copyNanoseconds > 0)
            fmt::print("  copy {}", timeText(score.copyNanoseconds));
        if (slowerThanPromised())
            fmt::print("  below the target of {}", target());
        if (overLimit())
            fmt::print("  over the limit of {}", text(job->goal.limit));
        fmt::print("{}{}\n", score.note.empty() ? "" : "  ", score.note);
        std::fflush(stdout);
    }

    QJsonObject json() const
    {
        const auto ifTimed = [&](const QJsonValue& value) {
            return score.peer.empty() ? QJsonValue() : value;
        };
        const QString unit = job->kind == Case::Kind::Memory ? "_bytes" : "_ns";
        QJsonObject row{{"case", job->name.c_str()},
                        {"isa", QString::fromUtf8(set)},
                        {"ours" + unit, score.ours},
                        {"peer", ifTimed(score.peer.c_str())},
                        {"peer" + unit, ifTimed(score.peerNanoseconds)},
                        {"ratio", ifTimed(ratio())},
                        {"target", target() > 0 ? QJsonValue(target()) : QJsonValue()}};
        if (job->goal.limit > 0)
            row["limit" + unit] = job->goal.limit;
        return row;
    }
};

std::vector<Case> chosenCases(const QString& text, bool headline)
{
    std::vector<Case> cases;
    for (const auto group :
         {spriteCases, screenCases, fileCases, processCases, sceneCases, windowCases, stallCases, startCases})
        std::ranges::copy_if(group(), std::back_inserter(cases), [&](const Case& job) {
            return QString(job.name.c_str()).contains(text) &&
                   (!headline || job.kind == Case::Kind::Headline);
        });
    return cases;
}

} // namespace

int main(int argc, char** argv)
{
    // The user's own settings and recovered work stay out of it.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const bool headline = std::count(argv, argv + argc, std::string_view("--headline")) > 0;
    const auto display = headline ? nullptr : std::make_unique<VirtualDisplay>();
    const bool onDisplay = display && !display->name().isEmpty();
    qputenv("QT_QPA_PLATFORM", onDisplay ? "xcb" : "offscreen");
    qputenv("DISPLAY", onDisplay ? display->name().toUtf8() : QByteArray());
    const QApplication application(argc, argv);
    setUpApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Tabard beside its peers. Exits with 1 if a result is wrong.");
    parser.addHelpOption();
    parser.addOption({"headline", "Run only the surface library's main cases."});
    parser.addOption({"json", "Print a JSON list."});
    parser.addOption({"strict", "Also exit with 1 if a target is missed."});
    parser.addPositionalArgument("TEXT", "Run only the cases whose name holds this.", "[TEXT]");
    parser.process(application);

    bool failed = false;
    QJsonArray rows;
    const std::vector<InstructionSet> sets = setsToTime();
    for (const Case& job : chosenCases(parser.positionalArguments().join(' '), headline)) {
        const bool dispatched = job.kind == Case::Kind::Kernel || job.kind == Case::Kind::Headline;
        const std::vector<Score> scores =
            hold(job.prepare(), std::span(sets).first(dispatched ? sets.size() : 0));
        for (std::size_t n = 0; n < scores.size(); ++n) {
            const Row row{&job, sets[n].name, scores[n]};
            const bool wrong = row.score.ours <= 0 || !row.score.wrong.empty();
            if (wrong)
                fmt::print(stderr, "{}: wrong result {}\n", job.name, fmt::join(row.score.wrong, ", "));
            failed |= wrong || (parser.isSet("strict") && (row.slowerThanPromised() || row.overLimit()));
            rows << row.json();
            if (!parser.isSet("json"))
                row.print();
        }
    }
    if (parser.isSet("json"))
        fmt::print("{}", QJsonDocument(rows).toJson().toStdString());
    return failed ? 1 : 0;
}
