#include "tests/support/artist.h"
#include "widgets/shell/application.h"
#include "widgets/workspace/bridge.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QSpinBox>

namespace tabard::test {

class ShellTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup()
    {
        useLanguage(QLocale::English);
        QSettings().clear();
    }

    void everythingFitsASmallScreenInBothLanguages()
    {
        for (const auto language : {QLocale::English, QLocale::Russian}) {
            useLanguage(language);
            Artist artist(FileActions::sample());
            for (const char* tool : {"B", "G", "K", "U", "M", "J", "Shift+G"}) {
                artist.keys(tool);
                QCOMPARE(artist.window().size(), QSize(1280, 720));
                QVERIFY(artist.find("canvas")->width() >= 600 && artist.find("canvas")->height() >= 400);
                for (const auto* button : artist.window().findChildren<QAbstractButton*>())
                    QVERIFY2(!button->isVisible() || button->text().isEmpty() ||
                                 button->width() >= button->minimumSizeHint().width(),
                             qPrintable(button->text()));
            }
        }
    }

    void messagesOfTheCoreAreTranslated()
    {
        useLanguage(QLocale::Russian);
        QCOMPARE(translated(readPicture("нет.png").error()),
                 "нет.png: не удаётся прочитать: нет такого файла или папки");
    }

    void everyCommandIsInAMenuWithKeysOfItsOwn()
    {
        Artist artist(FileActions::sample());
        QList<QAction*> listed;
        for (const QMenu* menu : artist.window().menuBar()->findChildren<QMenu*>())
            listed << menu->actions();
        Actions& actions = artist.window().editor().actions;
        QVERIFY(actions.all().size() > 50);
        for (const Mode mode :
             {Mode::Sprite, Mode::Tiles, Mode::Objects, Mode::TilePixels, Mode::Scene, Mode::Texture}) {
            actions.setMode(mode);
            QSet<QKeySequence> taken;
            for (const QAction* menu : artist.window().menuBar()->actions())
                taken << QKeySequence::mnemonic(menu->text());
            for (QAction* action : actions.findChildren<QAction*>()) {
                QVERIFY2(listed.contains(action), qPrintable(action->objectName()));
                for (const QKeySequence& key :
                     actions.applies(action) ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!key.toString().isEmpty() && !taken.contains(key),
                             qPrintable(action->objectName()));
                    taken << key;
                }
            }
        }
    }

    void everyControlHasATooltip()
    {
        Artist artist(FileActions::sample());
        for (const QWidget* widget : artist.window().findChildren<QWidget*>()) {
            const bool control = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                                 widget->inherits("QSpinBox");
            if (control && widget->isVisible() && !widget->objectName().startsWith("qt_"))
                QVERIFY2(!widget->toolTip().isEmpty(), widget->metaObject()->className());
        }
    }

    void keysWorkUnderARussianLayout()
    {
        Artist artist(spriteOf({"r"}));
        artist.type("у");
        artist.dab({});
        QCOMPARE(artist.letters(), ".");
        QTest::sendKeyEvent(QTest::Click, artist.find("canvas"), static_cast<Qt::Key>(u'Я'), QString(),
                            Qt::ControlModifier);
        QCOMPARE(artist.letters(), "r");
        artist.enter("team.name", "шу");
        QVERIFY(artist.state().tools().tool == Tool::Eraser);
    }

    void keysAndPanelsAreKeptForTheNextRun()
    {
        {
            Artist artist(spriteOf({"r"}));
            artist.run("Keys");
            artist.type("Eraser");
            artist.find("commands.key")->setFocus();
            artist.keys("G");
            QVERIFY(std::ranges::any_of(artist.front()->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text() == "The key was taken from “Fill”.";
            }));
            artist.click("commands.close");
            artist.window().findChild<QMainWindow*>()->resizeDocks({artist.find<QDockWidget>("dock.palette")},
                                                                   {250}, Qt::Horizontal);
            artist.settle();
            artist.keys("F9 Ctrl+Q");
        }
        Artist artist(spriteOf({"r"}));
        artist.keys("G");
        QVERIFY(artist.state().tools().tool == Tool::Eraser);
        QVERIFY(!artist.find("teams.grid")->isVisible());
        QCOMPARE(artist.find("dock.palette")->width(), 250);
        artist.run("Put the Panels Back");
        QVERIFY(artist.find("teams.grid")->isVisible());
    }

    void theHistoryPanelGoesToAnyStep()
    {
        Artist artist(spriteOf({"rr"}));
        artist.keys("F10");
        artist.dab({0, 0});
        artist.dab({1, 0});
        auto* list = artist.find<QListWidget>("history.list");
        artist.clickAt(list->viewport(), list->visualItemRect(list->item(1)).center());
        QCOMPARE(artist.letters(), "kr");
        QCOMPARE(list->count(), 3);
    }

    void aFieldGivesTheKeysBackAfterEnter()
    {
        Artist artist(FileActions::sample());
        artist.find("tool.size")->setFocus();
        artist.keys("Ctrl+A 5 Return E");
        QCOMPARE(artist.state().tools().brushSize, 5);
        QVERIFY(artist.state().tools().tool == Tool::Eraser);
    }
};

TABARD_SUITE(ShellTest)

} // namespace tabard::test

#include "shell_test.moc"
