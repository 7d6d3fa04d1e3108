#include "widgets/teams/region_box.h"

#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

RegionBox::RegionBox(Editor& editor, const char* id) : editor_(editor)
{
    described(this, id,
              tr("The region: a part that each team colours separately (Ctrl+Shift+R for the next)"));
    releaseFocusWhenDone(this);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(&editor.workspace, &Workspace::historyChanged, this, &RegionBox::refresh);
    connect(&editor.state, &EditorState::toolsChanged, this, &RegionBox::refresh);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(editor_.workspace.sprite()->teamSetup->regions))
            editor_.state.setTool(&ToolSettings::region, index);
        else
            editor_.actions["region.add"]->trigger();
        refresh();
    });
}

void RegionBox::refresh()
{
    const SpritePtr sprite = editor_.workspace.sprite();
    if (!sprite)
        return;
    QStringList names;
    for (const Region& region : sprite->teamSetup->regions)
        names << toQt(region.name);
    if (names.size() < limits::regions)
        names << tr("Add…");
    if (names != names_) {
        names_ = names;
        clear();
        addItems(names);
    }
    setCurrentIndex(currentRegion(editor_));
}

} // namespace tabard
