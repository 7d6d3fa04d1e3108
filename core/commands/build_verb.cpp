#include "core/commands/build_verb.h"

#include "core/io/project_file.h"

#include <fmt/format.h>
#include <thread>

namespace tabard {
namespace {

using Outcome = BuildStep::Outcome;
using Tell = std::function<void(const std::string&)>;

Result<Path> folderOf(const std::optional<Path>& named)
{
    if (named)
        return named->filename() == projectFileName ? named->parent_path() : *named;
    if (const auto found = findProject("."))
        return *found;
    return fail(Message::tr("there is none in this folder or above it"), std::string(projectFileName));
}

void describe(const BuildReport& report, std::ostream& out, const Tell& tell)
{
    for (const Error& missing : report.missing)
        tell(missing.text());
    for (const BuildStep& step : report.steps) {
        if (step.error) {
            tell(step.error->text() + (step.outcome == Outcome::Outside    ? " (see --allow)"
                                       : step.outcome == Outcome::Occupied ? " (see --replace)"
                                                                           : ""));
        } else if (step.outcome == Outcome::Built) {
            out << pathText(step.output) << '\n';
            for (const Message& note : step.notes)
                tell(pathText(step.output) + ": " + note.text());
        }
    }
    out << fmt::format("{} built, {} up to date, {} failed{}\n", report.count(Outcome::Built),
                       report.count(Outcome::UpToDate), report.failures(),
                       report.count(Outcome::Cancelled) > 0 ? "; the rest cancelled" : "")
        << std::flush;
}

/// Returns once the files have changed and come to rest, so that none is caught half written.
void awaitChange(const Stamps& watched, const std::stop_token& stop)
{
    for (Stamps seen = watched; !stop.stop_requested();) {
        std::this_thread::sleep_for(std::chrono::milliseconds(seen == watched ? 100 : 30));
        Stamps now = watched.again();
        if (now == seen && now != watched)
            return;
        seen = std::move(now);
    }
}

} // namespace

bool runBuild(const BuildRequest& request, std::ostream& out, const Tell& tell)
{
    const Result<Path> folder = folderOf(request.project);
    if (!folder) {
        tell(folder.error().text());
        return false;
    }
    for (BuildOptions options = request.options;; options.all = options.replaces = false) {
        Stamps watched;
        watched.add(projectFileIn(*folder));
        const auto report =
            readProject(*folder).map([&](const Project& project) { return buildProject(project, options); });
        if (report) {
            describe(*report, out, tell);
            watched.add(report->watched);
        } else {
            tell(report.error().text());
        }
        if (request.watch)
            awaitChange(watched, options.stop);
        if (!request.watch || options.stop.stop_requested())
            return report && report->failures() + report->count(Outcome::Cancelled) == 0;
    }
}

} // namespace tabard
