#include "core/commands/map_storage.h"
#include "core/edit/map_operations.h"
#include "core/io/design_file.h"
#include "core/io/map_file.h"
#include "core/io/png.h"
#include "core/io/sheet_export.h"
#include "core/io/sprite_file.h"
#include "core/io/tiled_write.h"
#include "tests/bench/documents.h"
#include "tests/bench/live_window.h"
#include "widgets/workspace/bridge.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <fmt/format.h>

namespace tabard::bench {
namespace {

/// Opens a file, and gives every command that applies to it. Each dialog is confirmed, and each tool dragged.
class Tour {
public:
    explicit Tour(const Path& file) : live_(busySprite(16, 1, 1))
    {
        step("open", [&] { live_.window.files().open({file}); });
        confirm("open");
        document_ = live_.workspace.active();
    }

    Score run()
    {
        const Actions& actions = live_.window.editor().actions;
        const QList<QAction*> skipped{actions["file.quit"], actions["file.close"],
                                      actions["preview.fullScreen"], actions["frame.play"],
                                      actions["view.lightTheme"]};
        for (QAction* action : actions.all())
            if (action->isEnabled() && !skipped.contains(action))
                give(action);
        step("close", [&] { live_.workspace.close(std::exchange(document_, nullptr)); });

        std::ranges::sort(steps_, std::greater(), &Step::held);
        Score score{steps_.front().held};
        for (const Step& each : std::span(steps_).first(3))
            score.note += fmt::format("{} {:.0f} ms; ", each.name, each.held / 1e6);
        std::ranges::sort(steps_, std::greater(), &Step::whole);
        score.note += "longest waits:";
        for (const Step& each : std::span(steps_).first(3))
            score.note += fmt::format(" {} {:.1f} s;", each.name, each.whole / 1e9);
        return score;
    }

private:
    struct Step {
        std::string name;
        /// The longest that the window's thread was held, and the time until the work was done.
        double held = 0;
        double whole = 0;
    };

    void step(const std::string& name, const std::function<void()>& act)
    {
        double held = 0;
        const double whole = nanosecondsOf([&] {
            held = nanosecondsOf(act);
            held = std::max(held, live_.settle());
        });
        steps_.push_back({name, held, whole});
    }

    void confirm(const std::string& name)
    {
        const QWidget* dialog = QApplication::activeModalWidget();
        if (auto* number =
                dialog && dialog->inherits("tabard::EditDialog") ? dialog->findChild<QSpinBox*>() : nullptr)
            step(name + " (changed)", [&] { number->stepUp(); });
        if (auto* button = dialog ? dialog->findChild<QPushButton*>("dialog.confirm") : nullptr)
            step(name + " (confirmed)", [&] { button->click(); });
    }

    /// With the mouse, across the middle of the canvas.
    void use(const std::string& tool)
    {
        step(tool + " (pressed)", [&] { live_.deliver(QEvent::MouseButtonPress, {-200, -150}); });
        step(tool + " (dragged)", [&] { live_.deliver(QEvent::MouseMove, {250, 200}); });
        step(tool + " (released)", [&] { live_.deliver(QEvent::MouseButtonRelease, {250, 200}); });
        emit live_.workspace.aboutToAct();
    }

    void give(QAction* action)
    {
        const std::string name = action->objectName().toStdString();
        const bool checked = action->isChecked();
        const int state = document_->history.position();
        step(name, [&] { action->trigger(); });
        if (action->isChecked() && (name.starts_with("tool.") || name.starts_with("map.")))
            use(name);
        confirm(name);
        while (QWidget* front = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                  : QApplication::activeModalWidget())
            step(name + " (closed)", [&] { front->close(); });
        for (const DocumentPtr& other : std::vector(live_.workspace.documents()))
            if (other != document_)
                step(name + " (back)", [&] { live_.workspace.close(other); });
        if (document_->history.position() > state)
            step(name + " (undone)", [&] { live_.workspace.goToState(state); });
        else if (action->isChecked() != checked)
            step(name + " (again)", [&] { action->trigger(); });
    }

    LiveWindow live_;
    DocumentPtr document_;
    std::vector<Step> steps_;
};

Contest touring(const char* name, const std::function<Result<>(const Path&)>& write)
{
    return {.measure = [=] {
        const QTemporaryDir folder;
        const Path file = toPath(folder.filePath(name));
        return write(file) ? Tour(file).run() : Score{};
    }};
}

} // namespace

std::vector<Case> stallCases()
{
    const Goal goal = Goal::under(50);
    std::vector<Case> cases;
    for (const std::array<int, 3>& size : {std::array{64, 20, 3}, {128, 500, 20}, {4096, 1, 1}})
        cases.push_back(
            {fmt::format("window: longest hold, sprite {0}x{0}x{1}x{2}", size[0], size[1], size[2]), goal,
             [=] {
                 return touring("sprite.tabard", [=](const Path& file) {
                     return saveSprite(file, *busySprite(size[0], size[1], size[2]));
                 });
             }});
    cases.push_back(
        {"window: longest hold, sheet 4608x4608", goal, [] {
             return touring("sheet.png", [](const Path& file) {
                 return buildExport(longSoldier(576, 4), {.columns = 24}).and_then([&](const Export& built) {
                     return writePicture(file, built.sheets[0].pixels);
                 });
             });
         }});
    cases.push_back({"window: longest hold, scene of 40000", goal, [] {
                         return touring("scene.tabard", [](const Path& file) {
                             return saveDesign(file, crowdOf(40'000, {}));
                         });
                     }});
    cases.push_back({"window: longest hold, map of 20000 objects", goal, [] {
                         return touring("map.tmx", [](const Path& file) {
                             TileMap map = *busyMap(512);
                             const int layer = addMapLayer(map, 0, "Things", LayerKind::Objects).value();
                             std::vector<MapObject> objects;
                             for (int n = 1; n <= 20'000; ++n)
                                 objects.push_back({.id = map.nextObjectId++,
                                                    .name = "thing",
                                                    .position = {n * 37 % 8000 * 1.0, n * 101 % 8000 * 1.0},
                                                    .extent = {24, 24}});
                             map.editLayer(layer).objects =
                                 std::make_shared<const std::vector<MapObject>>(objects);
                             return saveMap(std::make_shared<const TileMap>(map), nullptr, file, {}, true)
                                 .map([](const SavedMap&) {});
                         });
                     }});
    cases.push_back(
        {"window: longest hold, map 4096x4096", goal, [] {
             return touring("map.tmx", [](const Path& file) {
                 return saveMap(busyMap(4096), nullptr, file, {}, true).map([](const SavedMap&) {});
             });
         }});
    return cases;
}

} // namespace tabard::bench
