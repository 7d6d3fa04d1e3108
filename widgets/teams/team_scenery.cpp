#include "widgets/teams/team_scenery.h"

#include "core/io/picture.h"
#include "widgets/controls/colour_button.h"
#include "widgets/controls/parts.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace tabard {

TeamScenery::TeamScenery(Editor& editor, QWidget* parent) : Popup(parent), editor_(editor)
{
    auto* vision =
        described(new QComboBox, "teams.vision", tr("The checks compare the teams with these eyes too"));
    vision->addItems({tr("Full colour vision"), tr("Protanopia: no red"), tr("Deuteranopia: no green"),
                      tr("Tritanopia: no blue")});
    auto* colour = described(new ColourButton, "teams.ground", tr("A colour under the teams"));
    colour->setColour(editor.state.display().background.value_or(Rgba::grey(0)));
    auto* picture = described(new QPushButton(tr("Picture…")), "teams.groundPicture",
                              tr("A tile or a screenshot of the game, repeated under the teams"));
    auto* none = described(new QPushButton(tr("None")), "teams.noGround", tr("The panel's own colour"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Seen with"), vision);
    form->addRow(tr("Ground"), row({colour, picture, none}));

    connect(vision, &QComboBox::activated, this, [&state = editor.state](int index) {
        state.setAid(&ViewAids::vision, static_cast<Vision>(index));
    });
    const auto useColour = [this](Rgba chosen) { emit groundChanged(toImage(viewOf({&chosen, 1}, {1, 1}))); };
    colour->pickOnClick(useColour);
    connect(colour, &ColourButton::clicked, this, [useColour, colour] { useColour(colour->colour()); });
    connect(picture, &QPushButton::clicked, this, &TeamScenery::choosePicture);
    connect(none, &QPushButton::clicked, this, [this] { emit groundChanged({}); });
}

void TeamScenery::choosePicture()
{
    close();
    const auto show = [this](const Result<QImage>& ground) {
        if (ground)
            emit groundChanged(*ground);
        else
            Prompts::showError(editor_.window, tr("The file was not opened."), ground.error());
    };
    Prompts::chooseFiles(
        editor_.window, tr("Choose the Ground"), Prompts::folderFor(*editor_.workspace.active()),
        tr("Pictures (*.png *.bmp)"), [this, show](const std::vector<Path>& files) {
            editor_.workspace.jobs().run(
                this,
                [file = files.front()] {
                    return readPicture(file).map([](const Picture& read) { return toImage(read.view()); });
                },
                show);
        });
}

} // namespace tabard
