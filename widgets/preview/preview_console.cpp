#include "widgets/preview/preview_console.h"

#include "core/commands/edits.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QKeyEvent>

namespace tabard {
namespace {

constexpr int fullyOpen = 8;
constexpr auto historyKey = "consoleHistory";
constexpr int mostRemembered = 100;

} // namespace

PreviewConsole::PreviewConsole(Editor& editor, FileActions& files, SceneControls& scenes)
    : editor_(editor), files_(files), scenes_(scenes)
{
    say(tr("Type help for the commands. Tab or Esc puts this away."));
    slide_.setInterval(Milliseconds(16));
    connect(&slide_, &QTimer::timeout, this, [this] {
        openness_ = std::clamp(openness_ + (open_ ? 1 : -1), 0, fullyOpen);
        if (openness_ % fullyOpen == 0)
            slide_.stop();
        emit changed();
    });
}

void PreviewConsole::setOpen(bool open)
{
    open_ = open;
    history_ = QSettings().value(historyKey).toStringList();
    recalled_ = history_.size();
    scenes_.releaseKeys();
    slide_.start();
    emit changed();
}

ConsolePicture PreviewConsole::picture() const
{
    if (openness_ == 0)
        return {};
    return {said_, line_.text().left(line_.cursorPosition()).toStdString(),
            line_.text().mid(line_.cursorPosition()).toStdString(), 1.0 * openness_ / fullyOpen};
}

void PreviewConsole::say(const QString& text)
{
    for (const QString& line : text.split('\n'))
        said_.push_back(line.left(2000).toStdString());
    said_.erase(said_.begin(), said_.end() - std::min<std::ptrdiff_t>(std::ssize(said_), mostRemembered));
    emit changed();
}

bool PreviewConsole::takes(const QKeyEvent& event)
{
    const bool function = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    return event.matches(QKeySequence::Paste) ||
           (!function && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
}

void PreviewConsole::type(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Escape:
        setOpen(false);
        break;
    case Qt::Key_Tab:
        line_.text().isEmpty() ? setOpen(false) : complete();
        break;
    case Qt::Key_Up:
        recall(-1);
        break;
    case Qt::Key_Down:
        recall(1);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        enter();
        break;
    default:
        // Nothing would show a selection.
        QKeyEvent plain(QEvent::KeyPress, event.key(), event.modifiers() & ~Qt::ShiftModifier, event.text());
        QApplication::sendEvent(&line_, &plain);
    }
    emit changed();
}

void PreviewConsole::complete()
{
    const std::vector<std::string> found = completionsOf(session(), line_.text().toStdString());
    if (found.empty())
        return;
    QString shared = toQt(found.front());
    QStringList words;
    for (const std::string& each : found) {
        const QString whole = toQt(each);
        shared.truncate(std::ranges::mismatch(shared, whole).in1 - shared.begin());
        words << whole.mid(line_.text().lastIndexOf(' ') + 1);
    }
    if (found.size() > 1)
        say(words.join("  "));
    line_.setText(shared + (found.size() > 1 || shared.endsWith('=') || shared.endsWith('/') ? "" : " "));
}

void PreviewConsole::recall(int by)
{
    recalled_ = std::clamp<qsizetype>(recalled_ + by, 0, history_.size());
    line_.setText(history_.value(recalled_));
}

void PreviewConsole::enter()
{
    const QString typed = line_.text().trimmed();
    line_.clear();
    if (typed.isEmpty())
        return;
    history_.removeAll(typed);
    history_ = history_.mid(std::max<qsizetype>(history_.size() - mostRemembered, 0)) << typed;
    recalled_ = history_.size();
    QSettings().setValue(historyKey, history_);
    queue_.push_back(typed);
    if (queue_.size() == 1)
        runNext();
}

DocumentPtr PreviewConsole::document() const
{
    return scenes_.document() ? scenes_.document() : editor_.workspace.active();
}

Session PreviewConsole::session() const
{
    const DocumentPtr shown = document();
    if (!shown)
        return {};
    const std::optional<Ticks> seeking = scenes_.seeking();
    const std::vector<Team>& teams = shown->shown->teams();
    return {shown->history.current(),
            shown->file,
            Prompts::folderFor(*shown),
            shown->shownDesign ? editor_.assets.projectOf(shown) : editor_.project.current(),
            editor_.assets.of(shown),
            editor_.assets.inputsOf(shown),
            editor_.state.display(),
            scenes_.overlays(),
            shown->isSprite() && !teams.empty() ? std::optional(teams.at(shown->team).name) : std::nullopt,
            seeking ? std::optional(static_cast<int>(std::chrono::ceil<Milliseconds>(*seeking).count()))
                    : std::nullopt,
            shown->scene() ? scenes_.state() : nullptr,
            editor_.playback.frame(),
            true};
}

void PreviewConsole::runNext()
{
    if (queue_.empty())
        return;
    say("> " + queue_.front());
    const Session before = session();
    const auto run = [before, line = queue_.front().toStdString()] {
        Session after = before;
        const Result<Reply> reply = runCommand(after, line);
        return std::pair(after, reply);
    };
    editor_.workspace.jobs().run(
        this, run, [this, before, shown = document()](const std::pair<Session, Result<Reply>>& result) {
            if (!result.second)
                say(translated(result.second.error()));
            else if (shown)
                apply(shown, before, result.first, *result.second);
            queue_.pop_front();
            runNext();
        });
}

void PreviewConsole::apply(const DocumentPtr& document, const Session& before, const Session& after,
                           const Reply& reply)
{
    Workspace& workspace = editor_.workspace;
    for (const Message& line : reply.lines)
        say(translated(line));
    if (after.display != before.display)
        editor_.state.setDisplay(after.display);
    if (after.overlays != before.overlays)
        scenes_.setOverlays(after.overlays);
    if (const auto time = after.time; time && time != before.time) {
        editor_.playback.setRunning(false);
        scenes_.seek(std::chrono::floor<Ticks>(Milliseconds(*time)));
    }
    if (const auto team = after.team; team && team != before.team) {
        const auto number = findTeam(*document->shown->teamSetup, *team);
        number ? workspace.selectTeam(*number) : say(translated(number.error()));
    }
    using enum Reply::Request;
    // So that Ctrl+Z is about the same document.
    if (reply.edit && document != workspace.active() &&
        std::ranges::count(workspace.documents(), document) > 0) {
        workspace.activate(document);
        emit keyboardWanted();
    }
    if ((reply.edit || reply.request == Undo || reply.request == Redo) &&
        (document->pendingEdit || document->history.current() != before.content))
        say(tr("The document changed in the meantime, so that was not done."));
    else if (const auto label = reply.edit)
        workspace.commit(*document, after.content, *label);
    else if (reply.request == Undo || reply.request == Redo)
        workspace.takeToState(*document, document->history.position() + (reply.request == Undo ? -1 : 1));
    else if (reply.request == New)
        files_.start(*after.content.design);
    else if (reply.request == Open)
        files_.open({reply.file});
    else if (reply.request == Save && (reply.file.empty() || document->isMap()))
        reply.file.empty() ? files_.saver().save(document, {}) : files_.saver().saveAs(document, {});
    else if (reply.request == Save)
        files_.saver().saveIn(document, reply.file, {});
}

} // namespace tabard
