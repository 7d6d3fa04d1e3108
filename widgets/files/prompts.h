#pragma once

#include "widgets/workspace/document.h"

#include <QCoreApplication>

class QDialog;

namespace tabard {

/// The standard questions and complaints. None of them waits: the answer comes to a callback, which is
/// not called on Cancel. Users' text is always shown as plain text.
struct Prompts {
    /// Shows a dialog over its parent, and deletes it when it closes.
    static void open(QDialog* dialog);

    static void showError(QWidget* parent, const QString& what, const Error& error);
    static void confirm(QWidget* parent, const QString& question, const QString& verb,
                        const std::function<void()>& yes);
    static void confirmReplacing(QWidget* parent, const std::vector<Path>& files,
                                 const std::function<void()>& yes);
    /// The answer is whether to save.
    static void askToSave(QWidget* parent, const QString& name, const std::function<void(bool)>& answered);

    /// The answer is whether it was the first. Esc gives none.
    static void askWhich(QWidget* parent, const QString& question, const QString& first,
                         const QString& second, const std::function<void(bool)>& answered,
                         const std::function<void()>& cancelled = {});

    static void chooseFolder(QWidget* parent, const QString& title, const Path& start,
                             const std::function<void(const Path&)>& chosen);
    /// A filter for chooseFiles().
    static QString openableFiles();
    static void chooseFiles(QWidget* parent, const QString& title, const Path& folder, const QString& filter,
                            const std::function<void(const std::vector<Path>&)>& chosen);
    /// It does not ask about replacing, since the caller may change the name.
    static void chooseNewFile(QWidget* parent, const QString& title, const Path& suggestion,
                              const QString& filter, const std::function<void(const Path&)>& chosen);

    /// The document's folder, or the user's own.
    static Path folderFor(const Document& document);
    /// A path as typed: ~ is the user's folder, and a relative one starts in `folder`.
    static Path resolved(const QString& typed, const Path& folder);

    Q_DECLARE_TR_FUNCTIONS(tabard::Prompts)
};

} // namespace tabard
