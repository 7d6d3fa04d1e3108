#pragma once

#include "widgets/files/file_actions.h"

namespace tabard {

class AssetList;
class Builder;
class ExportList;

/// The open project's sprites and exports, and how its build is going.
class ProjectPanel : public QWidget {
    Q_OBJECT
public:
    ProjectPanel(Editor& editor, FileActions& files);

private:
    QWidget* makeAssets(FileActions& files);
    void refresh();

    Editor& editor_;
    Builder* builder_;
    AssetList* assets_;
    ExportList* exports_;
    QWidget* empty_;
    QWidget* body_;
    QLabel* name_;
    QLabel* shared_;
    QLabel* noAssets_;
    QLabel* noExports_;
    QLabel* problem_;
    QPushButton* mend_;
    QWidget* progressRow_;
};

} // namespace tabard
