#pragma once

#include "widgets/workspace/editor.h"

#include <QWidget>

class QLabel;

namespace tabard {

class TeamEditor;

/// Every team side by side, moving, with the rule and the commands for teams.
class TeamsPanel : public QWidget {
    Q_OBJECT
public:
    explicit TeamsPanel(Editor& editor);

    /// Wide enough for four teams in a row at twice their size, where the window has room.
    QSize sizeHint() const override { return {window()->width() >= 1400 ? 440 : 340, 380}; }

private:
    QWidget* makeRuleBox();
    void addTeamActions();
    void reveal();
    void addTeam();
    void advise();

    Editor& editor_;
    TeamEditor* details_;
    QLabel* advice_;
};

} // namespace tabard
