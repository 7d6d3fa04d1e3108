#include "widgets/shell/menus.h"

#include "widgets/workspace/bridge.h"

#include <QMenuBar>
#include <QToolBar>

namespace tabard {
namespace {

constexpr std::string_view separator = "-";

template <class Holder>
Holder* list(Holder* holder, const Actions& actions, std::initializer_list<std::string_view> ids)
{
    for (const std::string_view id : ids) {
        if (id == separator)
            holder->addSeparator();
        else
            holder->addAction(actions[id]);
    }
    return holder;
}

} // namespace

void Menus::fill(QMenuBar* bar, const Actions& actions, FileActions& files)
{
    QMenu* file = list(bar->addMenu(tr("&File")), actions, {"file.new", "file.open"});
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    list(file, actions,
         {"file.sample", "-", "file.save", "file.saveAs", "file.export", "preview.screenshot", "-",
          "file.close", "file.quit"});
    QObject::connect(file, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& name : FileActions::recentFiles())
            recent->addAction(withoutMnemonics(name), &files, [&files, name] { files.open({toPath(name)}); });
        recent->setEnabled(!recent->isEmpty());
    });

    list(bar->addMenu(tr("&Edit")), actions,
         {"edit.undo", "edit.redo", "-", "tool.pencil", "tool.eraser", "tool.fill", "tool.picker", "-",
          "brush.larger", "brush.smaller", "-", "palette.swap", "palette.next", "palette.previous",
          "palette.add"});
    list(bar->addMenu(tr("&Layer")), actions, {"layer.above", "layer.below", "layer.visible"});
    list(bar->addMenu(tr("F&rame")), actions,
         {"frame.play", "preview.play", "-", "frame.first", "frame.previous", "frame.next", "frame.last", "-",
          "frame.duplicate", "frame.empty", "frame.delete"});
    list(bar->addMenu(tr("&Team")), actions,
         {"tool.maskColour", "paint.mask", "paint.art", "-", "team.add", "team.rename", "team.recolour",
          "team.remove", "team.next", "team.usual", "-", "rule.shade", "rule.clan", "rule.ramp"});

    QMenu* view = list(bar->addMenu(tr("&View")), actions, {"view.art", "view.mask", "view.both", "-"});
    list(view->addMenu(tr("&Zoom")), actions,
         {"view.zoomIn", "view.zoomOut", "view.fit", "-", "view.zoom1", "view.zoom2", "view.zoom4",
          "view.zoom8", "view.zoom16", "view.zoom32"});
    list(view->addMenu(tr("&Display")), actions,
         {"preview.8", "preview.16", "preview.24", "preview.32", "-", "preview.settings"});
    list(view, actions,
         {"-", "dock.palette", "dock.preview", "dock.teams", "dock.timeline", "-", "view.nextTab",
          "view.previousTab", "-", "view.lightTheme"});
    list(bar->addMenu(tr("&Help")), actions, {"help.about"});
}

QToolBar* Menus::makeToolbox(const Actions& actions)
{
    auto* toolbox = new QToolBar(tr("Tools"));
    toolbox->setObjectName("toolbox");
    toolbox->setMovable(false);
    toolbox->setIconSize({20, 20});
    toolbox->toggleViewAction()->setVisible(false);
    return list(toolbox, actions,
                {"tool.pencil", "tool.eraser", "tool.fill", "tool.picker", "-", "tool.maskColour"});
}

} // namespace tabard
