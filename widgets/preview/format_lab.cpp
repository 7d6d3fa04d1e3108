#include "widgets/preview/format_lab.h"

#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/preview/display_settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QScreen>
#include <QSpinBox>
#include <QToolButton>

namespace tabard {

FormatLab::FormatLab(Editor& editor) : QDialog(editor.window), editor_(editor)
{
    setObjectName("lab");
    setWindowTitle(tr("Format Lab"));
    const std::array<std::optional<PixelFormat>, 4> usual{formats::xrgb8888, formats::rgb565, formats::index8,
                                                          std::nullopt};
    QBoxLayout* panes = row({});
    for (int number = 0; number < std::ssize(panes_); ++number) {
        panes_[number] = new LabPane(editor.workspace.liveJobs(), number + 1, usual[number]);
        panes->addWidget(panes_[number], 1);
        link(panes_[number]);
    }
    QBoxLayout* all = column({makeViewRow(), makeMistakeRow(), panes}, dialogMargin);
    all->setStretch(2, 1);
    setLayout(all);
    resize(QSize(1100, 520).boundedTo(editor.window->screen()->availableSize()));
    for (const char* id : {"preview.play", "team.next", "edit.undo", "edit.redo"})
        addAction(editor.actions[id]);

    connect(&editor.workspace, &Workspace::spriteChanged, this, &FormatLab::draw);
    connect(&editor.workspace, &Workspace::teamSelected, this, &FormatLab::draw);
    connect(&editor.playback, &Playback::frameChanged, this, &FormatLab::draw);
    connect(&editor.state, &EditorState::displayChanged, this, &FormatLab::draw);
}

QWidget* FormatLab::checkFor(bool& flag, const char* id, const QString& text, const QString& tip)
{
    auto* box = described(new QCheckBox(text), id, tip);
    box->setChecked(flag);
    connect(box, &QCheckBox::toggled, this, [this, &flag](bool on) {
        flag = on;
        draw();
    });
    return box;
}

QLayout* FormatLab::makeViewRow()
{
    EditorState& state = editor_.state;
    return row({actionButton(editor_.actions["preview.play"]),
                checkFor(scene_.difference, "lab.difference", tr("Difference from 32 bits"),
                         tr("Each channel's error, %1 times over").arg(Difference::gain)),
                DisplaySettings::ditheringBox(state, "lab.dithering"), Stretch{},
                quietLabel(tr("Row alignment")), DisplaySettings::alignmentField(state, "lab.alignment"),
                quietLabel(tr("Extra padding")), DisplaySettings::paddingField(state, "lab.padding"),
                checkFor(scene_.padding, "lab.showPadding", tr("Show it"),
                         tr("Hatches the padding at the end of each row"))});
}

QLayout* FormatLab::makeMistakeRow()
{
    Misreading& mistakes = scene_.mistakes;
    QSpinBox* pitch = numberField("lab.pitchError", tr("The pitch is read as this many bytes more or fewer"),
                                  -limits::rowSlack, limits::rowSlack);
    pitch->setPrefix(tr("pitch ± "));
    connect(pitch, &QSpinBox::valueChanged, this, [this](int bytes) {
        scene_.mistakes.pitchError = bytes;
        draw();
    });
    QBoxLayout* all = row({quietLabel(tr("Read as")),
                           checkFor(mistakes.ignoresPadding, "lab.noPadding", tr("No padding"),
                                    tr("The width is taken for the pitch")),
                           pitch,
                           checkFor(mistakes.otherGreen, "lab.otherGreen", tr("555 for 565"),
                                    tr("At 16 bits: the other width of green")),
                           checkFor(mistakes.swapsRedAndBlue, "lab.swapRedBlue", tr("Red for blue"),
                                    tr("RGB is taken for BGR")),
                           checkFor(mistakes.swapsBytes, "lab.swapBytes", tr("Swapped bytes"),
                                    tr("Little-endian is taken for big-endian")),
                           Stretch{}});
    all->setSpacing(2 * controlGap);
    return all;
}

// The displays show one picture, so they share the pointer, the zoom and the position.
void FormatLab::link(LabPane* pane)
{
    const auto twins = [this, pane] {
        std::vector<LabPane*> found;
        std::ranges::copy_if(panes_, std::back_inserter(found), [&](const LabPane* other) {
            return other->showsPalette() == pane->showsPalette();
        });
        return found;
    };
    connect(pane, &LabPane::choiceChanged, this, [this, pane] {
        pane->view()->setZoom(std::nullopt);
        draw();
    });
    connect(pane->view(), &PictureView::pixelHovered, this, [twins](std::optional<Point> pixel) {
        for (LabPane* other : twins())
            other->probe(pixel);
    });
    connect(pane->view(), &PictureView::zoomChanged, this, [twins, pane] {
        for (LabPane* other : twins())
            other->view()->follow(*pane->view());
    });
}

void FormatLab::draw()
{
    if (!editor_.workspace.active())
        hide();
    if (!isVisible())
        return;
    LabScene scene = scene_;
    scene.sprite = editor_.playback.sprite();
    scene.mode = editor_.state.display();
    scene.frame = editor_.playback.frame();
    scene.team = editor_.workspace.team();
    for (LabPane* pane : panes_)
        pane->draw(scene);
}

void FormatLab::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    draw();
}

} // namespace tabard
