#include "widgets/timeline/timeline_panel.h"

#include "core/edit/frame_operations.h"
#include "core/model/limits.h"
#include "widgets/controls/parts.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_view.h"

#include <QComboBox>
#include <QLineEdit>

namespace tabard {

TimelinePanel::TimelinePanel(Editor& editor) : view_(new TimelineView(editor))
{
    FrameActions::addTo(editor);
    LayerActions::addTo(editor);
    Workspace& workspace = editor.workspace;
    const auto button = [&](const char* id) { return actionButton(editor.actions[id]); };
    QLabel* position = quietLabel();
    QSpinBox* duration =
        numberField("frame.duration", tr("How long each selected frame shows (P)"), 1, limits::milliseconds);
    duration->setKeyboardTracking(false);
    auto* unit = described(new QComboBox, "frame.unit", tr("Milliseconds, or exact ticks of a game"));
    releaseFocusWhenDone(unit);
    unit->addItem(tr("ms"), Duration::millisecondRate);
    for (const int rate : Duration::tickRates)
        unit->addItem(tr("ticks, %1 Hz").arg(rate), rate);
    editor.actions.add({"frame.setDuration", tr("Frame Durat&ion"), nullptr, "P"}, [this, duration] {
        parentWidget()->show();
        duration->setFocus(Qt::TabFocusReason);
    });

    QBoxLayout* bar = row({button("layer.add"), button("frame.first"), button("frame.previous"),
                           button("frame.play"), button("frame.next"), button("frame.last"), position,
                           Stretch{}, duration, unit, button("view.onion"), button("tag.add"),
                           button("frame.duplicate"), button("frame.empty"), button("frame.delete")});
    bar->setContentsMargins(4, 3, panelMargin, 1);
    bar->setSpacing(4);
    bar->insertSpacing(1, 2 * panelMargin);
    setLayout(column({bar, view_}));
    layout()->setSpacing(0);

    const auto refresh = [&workspace, position, duration, unit] {
        const SpritePtr sprite = workspace.sprite();
        if (!sprite)
            return;
        const int frame = workspace.place().frame;
        const Duration time = sprite->timeline->frames[frame].duration;
        setSteadyText(position, tr("Frame %1 of %2").arg(frame + 1).arg(sprite->frameCount()));
        const QSignalBlocker quiet(duration);
        duration->setValue(time.count);
        unit->setCurrentIndex(unit->findData(time.rate));
    };
    connect(&workspace, &Workspace::placeChanged, this, refresh);
    connect(&workspace, &Workspace::historyChanged, this, refresh);
    const auto applyDuration = [&workspace, duration, unit] {
        workspace.edit(
            Message::tr("Frame Duration"),
            [time = Duration{duration->value(), unit->currentData().toInt()},
             frames = workspace.range().frames](Draft& draft) { return setDuration(draft, frames, time); });
    };
    connect(duration, &QSpinBox::valueChanged, this, applyDuration);
    // The other selected frames may differ from the one that is shown.
    connect(duration->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, applyDuration);
    connect(unit, &QComboBox::activated, this, [&workspace, unit] {
        workspace.edit(Message::tr("Frame Duration"),
                       [rate = unit->currentData().toInt(), frames = workspace.range().frames](Draft& draft) {
                           setDurationUnit(draft, frames, rate);
                       });
    });
}

} // namespace tabard
