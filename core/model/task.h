#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>

namespace tabard {

/// Long work that another thread can watch and cancel. The work is not handed its task: Steps, parallelFor()
/// and stopIfCancelled() find the one that their thread is running, and do nothing outside one.
class Task {
public:
    struct Cancelled : std::exception {};

    /// Some of a task's work, as a fraction of the whole.
    struct Share {
        Task* task = nullptr;
        double size = 0;

        /// Takes what this thread has yet to report, and cuts it into so many.
        static Share take(std::size_t parts);
    };

    /// While this lives its thread works on that share, which then counts as done.
    class Scope {
    public:
        explicit Scope(Share share);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Share outer_;
    };

    /// What `work()` returns, or nothing if it was cancelled.
    template <class Work>
    std::optional<std::invoke_result_t<Work>> run(const Work& work)
    {
        try {
            const Scope whole({this, 1});
            if (!cancelled())
                return work();
        } catch (const Cancelled&) {
            return std::nullopt;
        }
        return std::nullopt;
    }

    /// False if the work is past the point where it can be.
    bool cancel() { return become(State::Cancelled); }
    bool cancelled() const { return state_ == State::Cancelled; }
    /// From 0 to 1; nothing while the work does not count its steps.
    std::optional<double> progress() const;

private:
    enum class State : std::uint8_t { Running, Cancelled, Committed };

    bool become(State wanted);
    friend void commitOrStop();

    std::atomic<State> state_ = State::Running;
    std::atomic<double> done_ = 0;
};

using TaskPtr = std::shared_ptr<Task>;

/// Throws Task::Cancelled if this thread's task has been.
void stopIfCancelled();
/// The same, before a change that cannot be taken back. From here on the task cannot be cancelled.
void commitOrStop();

/// Counts a loop as the task's progress. Steps inside a step divide that step.
class Steps {
public:
    template <class Count>
    explicit Steps(Count count) : each_(Task::Share::take(static_cast<std::size_t>(count)))
    {
    }

    /// Begins the next, or throws Task::Cancelled.
    void next();

private:
    Task::Share each_;
    std::optional<Task::Scope> current_;
};

} // namespace tabard
