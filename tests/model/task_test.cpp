#include "core/io/file.h"
#include "core/model/parallel.h"
#include "core/model/task.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace tabard::test {

class TaskTest : public QObject {
    Q_OBJECT
private slots:
    void nestedStepsDivideTheProgress()
    {
        Task task;
        std::vector<double> seen;
        const auto count = [&] {
            Steps halves(2);
            halves.next();
            halves.next();
            parallelFor(4, [&](std::size_t) { seen.push_back(task.progress().value_or(0)); }, 1);
            return true;
        };
        QVERIFY(!task.progress() && task.run(count));
        QCOMPARE(seen, (std::vector{0.5, 0.625, 0.75, 0.875}));
    }

    void cancellingReachesEveryThread()
    {
        Task task;
        std::atomic<int> calls = 0;
        const auto work = [&] {
            parallelFor(
                10'000,
                [&](std::size_t) {
                    ++calls;
                    task.cancel();
                },
                4);
            return true;
        };
        QVERIFY(!task.run(work));
        QVERIFY(calls >= 1 && calls <= 4);
        // The thread has left the task behind.
        parallelFor(3, [&](std::size_t) { calls = -1; });
        QCOMPARE(calls, -1);
    }

    void aLoopInsideAFullOneStaysOnItsThread()
    {
        std::atomic<std::size_t> most = 0;
        parallelFor(2 * freeCores(), [&](std::size_t) { most = std::max<std::size_t>(most, freeCores()); });
        QCOMPARE(most, 1U);
    }

    void filesAreReplacedWhollyOrNotAtAll()
    {
        const Scratch folder;
        put("a", "old");
        const std::array files{OutputFile{"a", bytesOfText("new")}, OutputFile{"b", bytesOfText("new")}};
        Task early;
        QVERIFY(!early.run([&] {
            early.cancel();
            return writeFiles(files);
        }));
        QCOMPARE(folder.files(), QStringList{"a"});
        QCOMPARE(textIn("a"), "old");

        Task late;
        QVERIFY(late.run([&] { return writeFiles(files) && !late.cancel(); }).value_or(false));
        QCOMPARE(textIn("a") + textIn("b"), "newnew");
    }
};

TABARD_SUITE(TaskTest)

} // namespace tabard::test

#include "task_test.moc"
