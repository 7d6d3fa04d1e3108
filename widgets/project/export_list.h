#pragma once

#include "widgets/files/file_actions.h"
#include "widgets/project/builder.h"

#include <QListWidget>

namespace tabard {

/// The project's exports, with what the last build made of each.
class ExportList : public QListWidget {
    Q_OBJECT
public:
    ExportList(Editor& editor, FileActions& files, const Builder& builder);

    /// The first of the current export's steps that failed, or else of any export's; null if none did.
    const BuildStep* failure() const;

signals:
    void refreshed();

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    void editCurrent();
    void removeCurrent();

    Editor& editor_;
    FileActions& files_;
    const Builder& builder_;
};

} // namespace tabard
