#include "core/commands/build.h"

#include "core/commands/build_guard.h"
#include "core/commands/build_ledger.h"
#include "core/commands/conversion.h"
#include "core/commands/project_files.h"
#include "core/commands/version.h"

#include "core/io/project_file.h"
#include "core/model/parallel.h"
#include "core/model/task.h"

#include <mutex>
#include <utility>

namespace tabard {
namespace {

using Outcome = BuildStep::Outcome;

struct Job {
    BuildStep step;
    Recipe recipe;
    /// Everything but files that its output depends on.
    std::string settings;
    BuildLedger::Entry entry;
    /// Its inputs, and its outputs once they are as they should be.
    Stamps stamps;
    std::vector<OutputFile> files;

    void refuse(Outcome outcome, Error error)
    {
        step.outcome = outcome;
        step.error = std::move(error);
        files.clear();
    }
};

class Build {
public:
    Build(const Project& project, const BuildOptions& options)
        : project_(project), options_(options), ledger_(BuildLedger::read(project.folder)),
          shared_(std::string(version()) + hashOf(encodeProject({{}, project.teams, project.palette})))
    {
    }

    BuildReport run()
    {
        plan();
        std::vector<Job*> stale;
        for (Job& job : jobs_)
            if (job.step.outcome == Outcome::Cancelled)
                stale.push_back(&job);
        if (!stale.empty() && !options_.onlyLooks) {
            convert(stale);
            guard();
            // These mostly wait for the disk.
            constexpr std::size_t writers = 16;
            parallelFor(stale.size(), [&](std::size_t i) { write(*stale[i]); }, writers);
            record();
        }
        for (const auto& asset : project_.assets)
            if (stampOf(project_.absolute(asset.first)) == Stamp::Missing)
                report_.missing.push_back(
                    {Message::tr("the project lists it among its assets, but there is no such file"),
                     pathText(asset.first)});
        for (Job& job : jobs_) {
            report_.watched.add(job.stamps);
            if (auto& error = job.step.error; error && isWithin(pathFromText(error->file), project_.folder))
                error->file = relative(error->file);
            report_.steps.push_back(std::move(job.step));
        }
        return std::move(report_);
    }

private:
    std::string relative(const std::string& name) const
    {
        return pathText(pathFromText(name).lexically_relative(project_.folder));
    }

    static std::string digestOf(const Job& job)
    {
        std::string text = job.settings;
        for (const auto& [name, stamp] : job.stamps.byName())
            text += name + std::to_string(static_cast<std::uint64_t>(stamp));
        return std::to_string(std::hash<std::string>()(text));
    }

    void plan()
    {
        for (int listed = 0; listed < std::ssize(project_.exports); ++listed) {
            auto recipes = expandExport(project_, project_.exports[listed], report_.watched);
            if (!recipes)
                jobs_.push_back(
                    {{listed, project_.exports[listed].output, Outcome::Failed, recipes.error()}});
            for (Recipe& recipe : std::move(recipes).value_or(std::vector<Recipe>()))
                jobs_.push_back(
                    {{listed, recipe.output.lexically_relative(project_.folder)}, std::move(recipe)});
        }
        parallelFor(jobs_.size(), [this](std::size_t i) {
            if (!jobs_[i].step.error)
                examine(jobs_[i]);
        });
    }

    /// One that is out of date counts as cancelled until it has been made.
    void examine(Job& job) const
    {
        Project concerned{.exports = {job.recipe}};
        for (const Path& file : job.recipe.source.files)
            if (const Asset* asset = project_.assetFor(file))
                concerned.assets.emplace(file, *asset);
        job.settings = shared_ + hashOf(encodeProject(concerned));
        const auto known = ledger_.entries.find(job.settings);
        if (known != ledger_.entries.end() && !options_.all) {
            for (const std::string& name : known->second.inputs)
                job.stamps.add(project_.absolute(pathFromText(name)));
            for (const auto& output : known->second.outputs)
                job.stamps.add(project_.absolute(pathFromText(output.first)));
            if (digestOf(job) == known->second.digest) {
                job.entry = known->second;
                return;
            }
        }
        job.step.outcome = Outcome::Cancelled;
        job.stamps = {};
        for (const Path& input : inputsOf(&project_, job.recipe))
            job.stamps.add(input);
    }

    void convert(const std::vector<Job*>& stale) const
    {
        std::mutex reporting;
        int done = 0;
        parallelFor(stale.size(), [&](std::size_t i) {
            Job& job = *stale[i];
            Task task;
            const std::stop_callback onStop(options_.stop, [&task] { task.cancel(); });
            auto ended = task.run([&] { return convertIn(&project_, job.recipe); });
            if (!ended)
                return;
            if (auto& made = *ended) {
                job.step.outcome = Outcome::Built;
                job.step.notes = std::move(made->notes);
                job.stamps.add(made->inputs);
                job.files = std::move(made->files);
            } else {
                job.refuse(Outcome::Failed, made.error());
                job.stamps.add(pathFromText(made.error().file));
            }
            const std::scoped_lock lock(reporting);
            if (options_.progress)
                options_.progress(++done, static_cast<int>(stale.size()));
        });
        for (Job* job : stale)
            for (const auto& input : job->stamps.byName())
                job->entry.inputs.push_back(relative(input.first));
    }

    /// In the project's order, so that it is always the same export that is refused.
    void guard()
    {
        BuildGuard rules(project_, options_, ledger_.made());
        for (const Job& job : jobs_)
            for (const std::string& input : job.entry.inputs)
                rules.addSource(project_.absolute(pathFromText(input)));
        // A build that was cut short does not know every source.
        const bool whole = !options_.stop.stop_requested();
        for (Job& job : jobs_) {
            std::optional<BuildGuard::Refusal> refusal;
            for (const auto& output : job.entry.outputs)
                refusal = refusal ? refusal : rules.claim(project_.absolute(pathFromText(output.first)));
            for (const OutputFile& file : job.files) {
                auto own = rules.claim(file.path);
                own = own ? own
                          : rules.check(file,
                                        whole && (options_.replaces ||
                                                  std::ranges::count(options_.replaceable, file.path) > 0));
                if (own && own->outcome == Outcome::Occupied)
                    job.step.occupied.push_back(file.path);
                refusal = refusal ? refusal : own;
            }
            if (refusal) {
                job.stamps.add(pathFromText(refusal->error.file));
                job.refuse(refusal->outcome, refusal->error);
            }
        }
    }

    /// A file that would not change is left alone, so that no engine imports it again.
    void write(Job& job) const
    {
        if (job.step.outcome != Outcome::Built)
            return;
        for (const OutputFile& file : job.files)
            job.entry.outputs[relative(pathText(file.path))] = hashOf(file.bytes);
        std::erase_if(job.files, isWritten);
        std::error_code reportedByWriting;
        std::filesystem::create_directories(job.recipe.output.parent_path(), reportedByWriting);
        if (const auto written = writeFiles(std::exchange(job.files, {})); !written) {
            job.refuse(Outcome::Failed, written.error());
            return;
        }
        for (const auto& output : job.entry.outputs)
            job.stamps.add(project_.absolute(pathFromText(output.first)));
        job.entry.digest = digestOf(job);
    }

    void record()
    {
        // The window may have added to it meanwhile.
        BuildLedger next{{}, BuildLedger::read(project_.folder).made()};
        for (const Job& job : jobs_) {
            if (job.step.outcome > Outcome::Built)
                continue;
            next.entries[job.settings] = job.entry;
            for (const auto& output : job.entry.outputs)
                next.earlier.erase(output.first);
        }

        std::erase_if(next.earlier, [this](const auto& made) {
            return stampOf(project_.absolute(pathFromText(made.first))) == Stamp::Missing;
        });
        if (const auto written = next == ledger_ ? Result<>() : next.write(project_.folder); !written)
            jobs_.push_back({{-1, {}, Outcome::Failed, written.error()}});
    }

    const Project& project_;
    const BuildOptions& options_;
    BuildLedger ledger_;
    std::string shared_;
    std::vector<Job> jobs_;
    BuildReport report_;
};

} // namespace

BuildReport buildProject(const Project& project, const BuildOptions& options)
{
    return Build(project, options).run();
}

Result<> adoptOutputs(const Project& project, const std::vector<Path>& files)
{
    BuildLedger ledger = BuildLedger::read(project.folder);
    for (const Path& file : files)
        ledger.earlier[pathText(project.relative(file))] = hashOf(readFile(file).value_or(Bytes()));
    return ledger.write(project.folder);
}

} // namespace tabard
