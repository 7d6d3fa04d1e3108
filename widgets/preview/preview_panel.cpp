#include "widgets/preview/preview_panel.h"

#include "core/io/option_syntax.h"
#include "core/model/limits.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/picture_view.h"
#include "widgets/files/prompts.h"
#include "widgets/preview/display_settings.h"
#include "widgets/preview/format_lab.h"
#include "widgets/preview/screen_view.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace tabard {
namespace {

QComboBox* choiceBox(const char* id, const QString& tip)
{
    auto* box = described(new QComboBox, id, tip);
    releaseFocusWhenDone(box);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

} // namespace

PreviewPanel::PreviewPanel(Editor& editor, FileActions& files)
    : editor_(editor), scenes_(editor), console_(editor, files, scenes_), runner_(editor, scenes_, console_),
      screen_(new ScreenView(scenes_, console_)), figures_(quietLabel())
{
    addActions();
    screen_->setObjectName("preview.screen");
    screen_->setToolTip(tr("Click to play: the arrows steer, Space fires, and Tab opens the console"));
    described(figures_, "preview.figures",
              tr("Frames a second, time to clear and draw, bytes in a row, and memory of the back buffer"));
    figures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QBoxLayout* top =
        row({makeDepthSwitch(), makeFormatBox(), Stretch{}, actionButton(editor.actions["preview.lab"]),
             actionButton(editor.actions["preview.screenshot"]), makeSettingsButton()});
    QBoxLayout* bottom = row({actionButton(editor.actions["preview.play"]), figures_});
    top->setSpacing(4);
    setLayout(column(
        {top, row({makeCastBox(), makeResolutionBox(), makeZoomBox()}), screen_, scenes_.makeBar(), bottom},
        panelMargin));
    layout()->setContentsMargins(panelMargin, panelMargin, panelMargin, 2);

    runner_.setRefreshRate(DisplaySettings::usualRefreshRate);
    pollTimer_.setInterval(DisplaySettings::usualPollInterval);
    connect(&pollTimer_, &QTimer::timeout, this, &PreviewPanel::poll);
    // Room for 320x200, which is not legible any smaller.
    connect(&scenes_, &SceneControls::changed, screen_,
            [this] { screen_->setMinimumHeight(scenes_.showsScene() ? 200 : 0); });
    connect(&runner_, &PreviewRunner::drawn, this, &PreviewPanel::showFrame);
    connect(&runner_, &PreviewRunner::failed, this, [this](const QString& reason) {
        screen_->setMessage(reason);
        figures_->clear();
        last_ = {};
    });
}

void PreviewPanel::addActions()
{
    Playback& playback = editor_.playback;
    QAction* play = editor_.actions.addChecked(
        {"preview.play", tr("Play in the Pre&view"), "pause", "Shift+Return",
         tr("When paused, the preview and the teams show the frame being edited.")},
        [&playback] { playback.setRunning(!playback.running()); }, &playback, &Playback::stateChanged,
        [&playback] { return playback.running(); });
    connect(play, &QAction::toggled, play,
            [play](bool on) { play->setIcon(themedIcon(on ? "pause" : "play")); });
    editor_.actions.add({"preview.screenshot", tr("Save a Screensho&t"), "camera", "F12",
                         tr("Writes the back buffer as a BMP at its own depth, in the sprite's folder.")},
                        [this] { takeScreenshot(); });
    editor_.actions.add({"preview.lab", tr("Format &Lab"), "lab", "Ctrl+F7",
                         tr("Pixel formats side by side, their bytes, and how they look when misread.")},
                        [this] {
                            auto* lab = editor_.window->findChild<FormatLab*>();
                            lab = lab ? lab : new FormatLab(editor_);
                            lab->show();
                            lab->activateWindow();
                        });
    editor_.actions.add({"preview.fullScreen", tr("&Full-Screen Preview"), nullptr, "F8"},
                        [this] { toggleFullScreen(); });
    editor_.actions.addChecked(
        {"preview.console", tr("&Console"), "console", "Ctrl+`",
         tr("Tab opens it too, once the preview has been clicked.")},
        [this] {
            parentWidget()->show();
            parentWidget()->raise();
            screenInUse()->setFocus();
            console_.setOpen(!console_.isOpen());
        },
        &console_, &PreviewConsole::changed, [this] { return console_.isOpen(); });
    connect(&console_, &PreviewConsole::keyboardWanted, this, [this] { screenInUse()->setFocus(); });
    // A document that the console opens would take the keyboard.
    connect(
        &editor_.workspace, &Workspace::documentAdded, this,
        [this] {
            if (console_.isOpen())
                screen_->setFocus();
        },
        Qt::QueuedConnection);
}

ScreenView* PreviewPanel::screenInUse() const
{
    return fullScreen_ ? fullScreen_.get() : screen_;
}

// It is not modal, so that the window's dialogs can open over it.
void PreviewPanel::toggleFullScreen()
{
    if (fullScreen_) {
        fullScreen_->window()->close();
        return;
    }
    parentWidget()->show();
    parentWidget()->raise();
    auto* dialog = new QDialog(editor_.window);
    fullScreen_ = new ScreenView(scenes_, console_);
    fullScreen_->setObjectName("preview.full");
    fullScreen_->setPicture(screen_->picture());
    dialog->setLayout(column({fullScreen_.get()}));
    for (const char* id :
         {"preview.fullScreen", "preview.8", "preview.16", "preview.24", "preview.32", "preview.play",
          "preview.screenshot", "preview.settings", "preview.console", "scene.restart", "scene.step",
          "scene.record", "edit.undo", "edit.redo", "file.save", "file.export", "help.find"})
        dialog->addAction(editor_.actions[id]);
    connect(dialog, &QDialog::finished, this, [this] {
        fullScreen_ = nullptr;
        screen_->setPicture(last_.picture);
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->showFullScreen();
    dialog->activateWindow();
    fullScreen_->setFocus();
}

QWidget* PreviewPanel::makeDepthSwitch()
{
    struct Depth {
        const char* id;
        const char* keys;
        PixelFormat usual;
    };
    constexpr std::array depths{
        Depth{"preview.8", "Ctrl+1", formats::index8}, Depth{"preview.16", "Ctrl+2", formats::rgb565},
        Depth{"preview.24", "Ctrl+3", formats::rgb888}, Depth{"preview.32", "Ctrl+4", formats::xrgb8888}};
    EditorState& state = editor_.state;
    QList<QAction*> buttons;
    for (const Depth& depth : depths) {
        const int bits = depth.usual.bitsPerPixel();
        buttons << editor_.actions.addChecked(
            {depth.id, tr("%1-Bit Display").arg(bits), nullptr, depth.keys},
            [&state, usual = depth.usual] { state.setDisplay(&DisplayMode::format, usual); }, &state,
            &EditorState::displayChanged,
            [&state, bits] { return state.display().format.bitsPerPixel() == bits; });
        buttons.back()->setIconText(QString::number(bits));
    }
    return segmented(buttons);
}

QComboBox* PreviewPanel::makeFormatBox()
{
    QComboBox* box = choiceBox("preview.format", tr("Pixel format: the channels from the top bit down"));
    for (const NamedFormat& named : displayFormats)
        box->addItem(toQt(named.name));
    EditorState& state = editor_.state;
    const auto refresh = [box, &state] { box->setCurrentText(toQt(nameOf(state.display().format))); };
    refresh();
    connect(&state, &EditorState::displayChanged, box, refresh);
    connect(box, &QComboBox::activated, this,
            [&state](int index) { state.setDisplay(&DisplayMode::format, displayFormats[index].format); });
    return box;
}

QComboBox* PreviewPanel::makeCastBox()
{
    QComboBox* box = choiceBox("preview.cast", tr("Which teams the display shows"));
    box->addItems({tr("One team"), tr("All teams"), tr("As drawn")});
    connect(&scenes_, &SceneControls::changed, box,
            [this, box] { box->setVisible(!editor_.workspace.map() && !scenes_.document()); });
    connect(box, &QComboBox::activated, this,
            [this](int index) { runner_.setTeams(static_cast<PreviewRunner::Teams>(index)); });
    return box;
}

QComboBox* PreviewPanel::makeResolutionBox()
{
    QComboBox* box = choiceBox("preview.resolution", tr("Resolution: choose one, or type any as WxH"));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems(
        {tr("Sprite size"), "160x100", "320x200", "320x240", "640x480", "800x600", "1024x768", "1920x1080"});
    const auto show = [this, box] {
        const auto used = editor_.state.display().resolution;
        box->setEditText(used ? toQt(syntax::size().spell(*used)) : box->itemText(0));
    };
    const auto apply = [this, box, show] {
        EditorState& state = editor_.state;
        // The letter may come from a Russian keyboard, or be the multiplication sign.
        const QString typed = box->currentText().toLower().remove(' ').replace(u'х', 'x').replace(u'×', 'x');
        const auto size = syntax::size().parse(typed.toStdString());
        if (size || box->currentText() == box->itemText(0))
            state.setDisplay(&DisplayMode::resolution, size);
        else
            emit editor_.workspace.announced(
                tr("Type a resolution as 400x300, with sides of up to %1.").arg(limits::side));
        show();
    };
    connect(&editor_.state, &EditorState::displayChanged, box, show);
    connect(&scenes_, &SceneControls::changed, box, [this, box, show] {
        const QString usual =
            editor_.workspace.map() || scenes_.document() ? tr("Usual size") : tr("Sprite size");
        if (box->itemText(0) == usual)
            return;
        box->setItemText(0, usual);
        show();
    });
    connect(box, &QComboBox::activated, this, apply);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, apply);
    return box;
}

QComboBox* PreviewPanel::makeZoomBox()
{
    QComboBox* box = choiceBox("preview.zoom", tr("Zoom. The wheel zooms too, and dragging pans"));
    box->addItem(tr("Fit"));
    for (const int zoom : {1, 2, 3, 4, 6, 8})
        box->addItem(QString("%1×").arg(zoom), static_cast<double>(zoom));
    connect(box, &QComboBox::activated, this, [this, box](int index) {
        screen_->setZoom(index == 0 ? std::nullopt : std::optional(box->itemData(index).toDouble()));
    });
    connect(screen_, &PictureView::zoomChanged, box, [this, box] {
        const Viewport& viewport = screen_->viewport();
        box->setPlaceholderText(QString("%L1×").arg(viewport.zoom(), 0, 'g', 2));
        box->setCurrentIndex(viewport.fitted() ? 0 : box->findData(viewport.zoom()));
    });
    return box;
}

QWidget* PreviewPanel::makeSettingsButton()
{
    auto* settings = new DisplaySettings(editor_.state, this);
    QAction* action =
        editor_.actions.add({"preview.settings", tr("&Display Settings…"), "sliders", "Shift+F7",
                             tr("Row alignment, padding, background and refresh rate.")},
                            [this] { parentWidget()->show(); });
    QToolButton* button = actionButton(action);
    connect(action, &QAction::triggered, settings, [settings, button] {
        settings->openAt(button->geometry());
        settings->findChild<QSpinBox*>()->setFocus(Qt::TabFocusReason);
    });
    connect(settings, &DisplaySettings::refreshRateChanged, &runner_, &PreviewRunner::setRefreshRate);
    connect(settings, &DisplaySettings::pollIntervalChanged, this,
            [this](int interval) { pollTimer_.setInterval(interval); });
    return button;
}

void PreviewPanel::takeScreenshot()
{
    const Document& document = *(scenes_.document() ? scenes_.document() : editor_.workspace.active());
    runner_.screenshot(Prompts::folderFor(document), document.name, [this](const Result<Path>& path) {
        if (path)
            emit editor_.workspace.announced(tr("Screenshot saved as %1").arg(displayed(*path)));
        else
            Prompts::showError(editor_.window, tr("The screenshot was not saved."), path.error());
    });
}

void PreviewPanel::showFrame(const PreviewRunner::Frame& frame)
{
    const bool newBuffer = frame.pitch != last_.pitch || frame.bytes != last_.bytes;
    last_ = frame;
    ScreenView* view = screenInUse();
    view->setPicture(frame.picture, frame.small);
    view->addFrameTime(frame.wholeTime);
    runner_.setZoom(view->viewport().zoom());
    drawTimeSum_ += frame.drawTime;
    ++drawCount_;
    if (!pollTimer_.isActive())
        poll();
    else if (newBuffer)
        showFigures();
}

void PreviewPanel::poll()
{
    frameRate_ = runner_.pollFrameRate();
    if (drawCount_ > 0)
        drawTime_ = std::exchange(drawTimeSum_, {}) / std::exchange(drawCount_, 0);
    if (frameRate_)
        pollTimer_.start();
    else
        pollTimer_.stop();
    showFigures();
}

void PreviewPanel::showFigures()
{
    if (last_.bytes == 0)
        return;
    const double micros = std::chrono::duration<double, std::micro>(drawTime_).count();
    const QStringList parts{frameRate_ ? tr("%L1 FPS").arg(*frameRate_, 0, 'f', *frameRate_ < 9.95 ? 1 : 0)
                                       : tr("still"),
                            micros < 999.5 ? tr("%L1 µs").arg(micros, 0, 'f', micros < 9.95 ? 1 : 0)
                                           : tr("%L1 ms").arg(micros / 1000, 0, 'f', 1),
                            tr("pitch %1").arg(last_.pitch), byteCount(last_.bytes)};
    figures_->setText(parts.join(" · "));
}

void PreviewPanel::showEvent(QShowEvent* /*event*/)
{
    runner_.setShown(true);
}

void PreviewPanel::hideEvent(QHideEvent* /*event*/)
{
    runner_.setShown(false);
}

} // namespace tabard
