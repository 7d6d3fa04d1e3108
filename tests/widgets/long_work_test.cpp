#include "core/io/sprite_file.h"
#include "tests/support/artist.h"

#include <future>

namespace tabard::test {
namespace {

/// Keeps every thread of a pool busy until it is opened.
class Gate {
public:
    Gate(Jobs& jobs, int threads)
    {
        for (int n = 0; n < threads; ++n)
            jobs.run(
                &jobs,
                [opened = opened_] {
                    opened.wait();
                    return true;
                },
                [](bool) {});
    }
    void open() { promise_.set_value(); }

private:
    std::promise<void> promise_;
    std::shared_future<void> opened_ = promise_.get_future();
};

bool appears(const QWidget* widget)
{
    return QTest::qWaitFor([&] { return widget->isVisible(); }, 60'000);
}

constexpr int jobThreads = 6;

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT
private slots:
    void aCancelledSaveLeavesTheFileAndTheUnsavedMark()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})));
        const Bytes before = bytesOf("a.tabard");
        Artist artist;
        artist.window().files().open({folder / "a.tabard"});
        artist.settle();
        artist.keys("Del");

        Gate disk(artist.workspace().writes(), 1);
        QTest::keySequence(artist.find("canvas"), QKeySequence("Ctrl+S"));
        const bool offered = appears(artist.find("status.cancel"));
        const QString label = artist.textOf("status.wait");
        QTest::mouseClick(artist.find("status.cancel"), Qt::LeftButton);
        disk.open();
        artist.settle();
        QVERIFY(offered && !artist.find("status.progress")->isVisible());
        QCOMPARE(label, "Saving a.tabard…");
        QCOMPARE(artist.textOf("status.message"), "a.tabard was not saved.");
        QVERIFY(bytesOf("a.tabard") == before && artist.workspace().active()->modified());

        artist.keys("Ctrl+S");
        QVERIFY(!artist.workspace().active()->modified());
        QCOMPARE(lettersOf(*spriteIn("a.tabard")), ".");
    }

    void theKeysCancelWhereverTheFocusIs_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char* focus : {"canvas", "timeline.view"})
            for (const char* keys : {"Esc", "Shift+Esc"})
                QTest::addRow("%s %s", focus, keys) << keys;
    }

    void theKeysCancelWhereverTheFocusIs()
    {
        QFETCH(QString, keys);
        Artist artist(spriteOf({"r"}));
        QWidget* focus = artist.find(QString(QTest::currentDataTag()).section(' ', 0, 0));
        focus->setFocus();
        Gate workers(artist.workspace().jobs(), jobThreads);
        QTest::keyClick(focus, Qt::Key_Delete);
        const bool wasBusy = !artist.workspace().readyToEdit();
        QTest::keySequence(focus, QKeySequence(keys));
        workers.open();
        artist.settle();
        QVERIFY(wasBusy && artist.textOf("status.message").isEmpty());
        QCOMPARE(artist.letters(), "r");
    }

    void aSaveIsCancelledByItsKeyAndAwaitedByClosing()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})));
        Artist artist;
        artist.window().files().open({folder / "a.tabard"});
        artist.settle();
        artist.keys("Del");
        for (const char* keys : {"Shift+Esc", "Ctrl+W"}) {
            Gate disk(artist.workspace().writes(), 1);
            QTest::keySequence(artist.find("canvas"), QKeySequence("Ctrl+S"));
            QTest::keySequence(artist.find("canvas"), QKeySequence(keys));
            disk.open();
            artist.settle();
            // Closing waits for the save, and then has nothing to ask.
            QCOMPARE(lettersOf(*spriteIn("a.tabard")), artist.workspace().active() ? "r" : ".");
            QVERIFY(artist.message().isEmpty());
        }
        QVERIFY(!artist.workspace().active());
    }

    void cancellingAnOpeningDropsTheFilesBehindIt()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})) && saveSprite("b.tabard", *spriteOf({"b"})));
        Artist artist;
        Gate workers(artist.workspace().jobs(), jobThreads);
        artist.window().files().open({folder / "a.tabard", folder / "b.tabard"});
        const bool offered = appears(artist.find("status.progress"));
        QTest::keySequence(&artist.window(), QKeySequence("Shift+Esc"));
        workers.open();
        artist.settle();
        QVERIFY(offered && artist.workspace().documents().empty() && artist.message().isEmpty());

        artist.window().files().open({folder / "b.tabard"});
        artist.settle();
        QCOMPARE(artist.letters(), "b");
    }

    void aDialogShowsItsProgressAndWritesNothingOnceCancelled()
    {
        const Scratch folder;
        Artist artist(spriteOf({"R"}));
        artist.keys("Ctrl+E");
        artist.enter("export.path", QString::fromStdString(pathText(folder / "a.png")));
        Gate workers(artist.workspace().jobs(), jobThreads);
        artist.find("export.path")->setFocus();
        QTest::keyClick(artist.find("export.path"), Qt::Key_Backspace);
        QTest::mouseClick(artist.find("dialog.confirm"), Qt::LeftButton);
        const bool offered = appears(artist.find("dialog.progress"));
        QTest::keyClick(artist.front(), Qt::Key_Escape);
        workers.open();
        artist.settle();
        QVERIFY(offered && artist.front() == &artist.window());
        QCOMPARE(folder.files(), QStringList());
    }
};

TABARD_SUITE(LongWorkTest)

} // namespace tabard::test

#include "long_work_test.moc"
