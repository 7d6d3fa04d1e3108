#include "widgets/files/prompts.h"

#include "core/io/open_file.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tabard {
namespace {

QMessageBox* messageBox(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    // Once the caller has named the buttons, since the box takes its size when it is shown.
    QMetaObject::invokeMethod(
        box,
        [box] {
            // The theme's least width would let a narrow box squeeze them.
            for (QAbstractButton* button : box->buttons()) {
                button->ensurePolished();
                button->setMinimumWidth(button->sizeHint().width());
            }
            Prompts::open(box);
        },
        Qt::QueuedConnection);
    return box;
}

} // namespace

void Prompts::open(QDialog* dialog)
{
    // Or it would open behind the full-screen preview.
    for (QWidget* front : QApplication::topLevelWidgets())
        if (front->isVisible() && front->isFullScreen() && front->parentWidget() == dialog->parentWidget())
            dialog->setParent(front, dialog->windowFlags());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Prompts::showError(QWidget* parent, const QString& what, const Error& error)
{
    messageBox(parent, what + "\n\n" + translated(error), QMessageBox::Ok);
}

void Prompts::confirmReplacing(QWidget* parent, const std::vector<Path>& files,
                               const std::function<void()>& yes)
{
    QStringList existing;
    for (const Path& file : files)
        if (QFileInfo::exists(displayed(file)))
            existing << displayed(file.filename());
    if (existing.isEmpty()) {
        yes();
        return;
    }
    const QString question =
        existing.size() == 1 ? tr("This file exists. Replace it?") : tr("These files exist. Replace them?");
    constexpr int mostNamed = 30;
    const QString more = existing.size() > mostNamed ? QString(" … (%1)").arg(existing.size()) : QString();
    confirm(parent, question + "\n\n" + existing.mid(0, mostNamed).join(", ") + more, tr("&Replace"), yes);
}

void Prompts::confirm(QWidget* parent, const QString& question, const QString& verb,
                      const std::function<void()>& yes)
{
    QMessageBox* box = messageBox(parent, question, QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(verb);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::finished, parent, [yes](int answer) {
        if (answer == QMessageBox::Yes)
            yes();
    });
}

void Prompts::askWhich(QWidget* parent, const QString& question, const QString& first, const QString& second,
                       const std::function<void(bool)>& answered, const std::function<void()>& cancelled)
{
    QMessageBox* box = messageBox(parent, question, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(first);
    box->button(QMessageBox::No)->setText(second);
    box->setDefaultButton(QMessageBox::Yes);
    QObject::connect(box, &QMessageBox::finished, parent, [answered, cancelled](int answer) {
        if (answer == QMessageBox::Yes || answer == QMessageBox::No)
            answered(answer == QMessageBox::Yes);
        else if (cancelled)
            cancelled();
    });
}

void Prompts::chooseFolder(QWidget* parent, const QString& title, const Path& start,
                           const std::function<void(const Path&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, displayed(start));
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(toPath(dialog->selectedFiles().first())); });
    open(dialog);
}

QString Prompts::openableFiles()
{
    QString patterns;
    for (const std::string_view extension : artExtensions)
        patterns += "*" + toQt(extension) + " ";
    return tr("Sprites, pictures and projects") + " (" + patterns + "*.json)";
}

void Prompts::askToSave(QWidget* parent, const QString& name, const std::function<void(bool)>& answered)
{
    QMessageBox* box = messageBox(parent, tr("“%1” has changes that are not saved.").arg(name),
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QMessageBox::finished, parent, [answered](int answer) {
        if (answer == QMessageBox::Save || answer == QMessageBox::Discard)
            answered(answer == QMessageBox::Save);
    });
}

void Prompts::chooseFiles(QWidget* parent, const QString& title, const Path& folder, const QString& filter,
                          const std::function<void(const std::vector<Path>&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, displayed(folder), filter + ";;" + tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen] {
        std::vector<Path> files;
        for (const QString& name : dialog->selectedFiles())
            files.push_back(toPath(name));
        chosen(files);
    });
    open(dialog);
}

void Prompts::chooseNewFile(QWidget* parent, const QString& title, const Path& suggestion,
                            const QString& filter, const std::function<void(const Path&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, displayed(suggestion), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen] { chosen(toPath(dialog->selectedFiles().first())); });
    open(dialog);
}

Path Prompts::folderFor(const Document& document)
{
    return document.folder.empty() ? toPath(QDir::homePath()) : document.folder;
}

Path Prompts::resolved(const QString& typed, const Path& folder)
{
    const QString text = typed.trimmed();
    return (folder / toPath(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text))
        .lexically_normal();
}

} // namespace tabard
