#pragma once

#include "core/render/checks.h"
#include "widgets/workspace/editor.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace tabard {

/// What the checks find in the active sprite, scene or texture, looked for again on a worker after each edit.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

signals:
    void titleChanged(const QString& title);

private:
    void check();
    void listForDesign();
    void list(std::vector<Problem> problems);
    const Problem* current() const;
    void goToCurrent();
    void showFix();
    void fixCurrent();

    Editor& editor_;
    LatestJob job_;
    QListWidget* list_;
    QLabel* empty_;
    QPushButton* fix_;
    /// What was last asked about.
    std::weak_ptr<const Sprite> checked_;
    CheckOptions options_;
    std::vector<Problem> problems_;
    /// Of a scene: the item that each is about.
    std::vector<std::optional<int>> items_;
    /// Whether those are the problems of the sprite as it is now.
    bool fresh_ = false;
};

} // namespace tabard
