#pragma once

#include "widgets/workspace/editor.h"

namespace tabard {

/// Makes maps, empty or from a mock-up.
class NewMapActions : public QObject {
    Q_OBJECT
public:
    explicit NewMapActions(Editor& editor);

private:
    void askForNew();
    void askForMockUp();

    Editor& editor_;
};

} // namespace tabard
