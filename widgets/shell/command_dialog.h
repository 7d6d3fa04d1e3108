#pragma once

#include "widgets/workspace/actions.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace tabard {

/// Every command with its keys, narrowed by typing: to run one, or to change its key.
class CommandDialog : public QDialog {
    Q_OBJECT
public:
    enum class Purpose : std::uint8_t { Run, Rebind };

    CommandDialog(Actions& actions, Purpose purpose, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAction* current() const;
    void list();
    void runCurrent();
    QLayout* makeKeyControls();

    Actions& actions_;
    Purpose purpose_;
    QLineEdit* filter_;
    QTreeWidget* list_;
};

} // namespace tabard
