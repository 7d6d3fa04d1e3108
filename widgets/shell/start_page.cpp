#include "widgets/shell/start_page.h"

#include "widgets/controls/parts.h"
#include "widgets/scene/design_actions.h"
#include "widgets/workspace/bridge.h"

#include <QFileInfo>
#include <QGridLayout>

namespace tabard {
namespace {

using Sample = FileActions::Sample;

constexpr int pageWidth = 760;

/// A few teams of a sample in a row.
QPixmap samplePicture(Sample which, int zoom)
{
    const SpritePtr sample = FileActions::sample(which);
    const Lineup lineup = which == Sample::Soldier ? Lineup{0, 1, 2} : Lineup{3, 4, 7};
    EmulatedDisplay display;
    const Size row{sample->size.width * static_cast<int>(lineup.size()), sample->size.height};
    if (!display.draw(sample, {.resolution = row}, 0, lineup))
        return {};
    const QImage image = toImage(display.backBuffer().view());
    return QPixmap::fromImage(image.scaled(image.size() * zoom));
}

QToolButton* card(QAction* action)
{
    QToolButton* button = actionButton(action);
    button->setProperty("role", "card");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

StartPage::StartPage(Editor& editor, FileActions& files) : files_(files), recent_(new QVBoxLayout)
{
    auto* title = new QLabel("Tabard");
    title->setProperty("role", "title");

    const auto sampleCard = [&](Sample which, const char* id, const QString& text) {
        auto* button = described(new QToolButton, id, tr("Open the sample"));
        const int ratio = qCeil(devicePixelRatioF());
        QPixmap picture = samplePicture(which, 2 * ratio);
        picture.setDevicePixelRatio(ratio);
        button->setIcon(picture);
        button->setIconSize(picture.deviceIndependentSize().toSize());
        button->setText(text);
        button->setProperty("role", "card");
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, &files, [&files, which] { files.openSample(which); });
        return button;
    };

    auto* gallery = new QGridLayout;
    std::vector<const char*> shown(DesignActions::sampleIds.begin(), DesignActions::sampleIds.end() - 1);
    shown.insert(shown.begin(), "file.village");
    for (const char* id : shown) {
        QAction* action = editor.actions[id];
        auto* button = described(new QToolButton, qPrintable(QString("start.") + id), tr("Open the sample"));
        button->setIcon(QIcon(":/thumbnails/" + QString(id).section('.', 1) + ".png"));
        button->setIconSize({64, 40});
        button->setText("  " + (id == shown.front() ? tr("A Tile Map") : action->text()));
        button->setProperty("role", "thumbnail");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        gallery->addWidget(button, gallery->count() / 4, gallery->count() % 4);
    }

    auto* page = new QWidget;
    page->setMinimumWidth(pageWidth);
    recent_->setSpacing(0);
    page->setLayout(column(
        {title,
         noteLabel(
             tr("Draw a unit once, mask its colours, and see every team in your game's own pixel format.")),
         row({card(editor.actions["file.new"]), card(editor.actions["file.newMap"]),
              card(editor.actions["file.newScene"]), card(editor.actions["file.newTexture"])}),
         row({card(editor.actions["file.open"]), card(editor.actions["project.open"])}),
         row({sampleCard(Sample::Soldier, "start.sample", tr("Sample: a soldier, in three animations")),
              sampleCard(Sample::Mage, "start.mage", tr("Sample: a mage, in layers"))}),
         gallery, headingLabel(tr("Recent files")), recent_}));
    page->layout()->setSpacing(10);
    setLayout(column({Stretch{}, row({Stretch{}, page, Stretch{}}), Stretch{}}, panelMargin));

    listRecentFiles();
    connect(&files, &FileActions::recentFilesChanged, this, &StartPage::listRecentFiles);
}

void StartPage::listRecentFiles()
{
    constexpr int mostShown = 5;
    while (const QLayoutItem* item = recent_->takeAt(0)) {
        item->widget()->deleteLater();
        delete item;
    }
    for (const QString& name : FileActions::recentFiles().mid(0, mostShown)) {
        auto* button = new QToolButton;
        const QFileInfo file(name);
        const QString text = file.fileName() + "   —   " + file.path();
        button->setObjectName("start.recent");
        button->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideRight, pageWidth - 30)));
        button->setToolTip(asRichText(name));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, name] { files_.open({toPath(name)}); });
        recent_->addWidget(button);
    }
    if (recent_->isEmpty())
        recent_->addWidget(
            noteLabel(tr("None yet. Open a strip or an Aseprite file, or drop one on this window.")));
}

} // namespace tabard
