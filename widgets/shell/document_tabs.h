#pragma once

#include "widgets/files/file_actions.h"

#include <QTabBar>

namespace tabard {

/// A tab for each open document, marked while it has unsaved changes.
class DocumentTabs : public QTabBar {
    Q_OBJECT
public:
    DocumentTabs(Editor& editor, FileActions& files);

    /// What a tab and the window's title call a document.
    static QString titleOf(const Document& document);

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace tabard
