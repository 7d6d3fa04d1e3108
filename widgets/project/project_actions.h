#pragma once

#include "widgets/project/builder.h"

#include <QCoreApplication>

namespace tabard {

/// The Project menu.
struct ProjectActions {
    static void addTo(Editor& editor, Builder& builder);

    Q_DECLARE_TR_FUNCTIONS(tabard::ProjectActions)

private:
    static void addSharing(Editor& editor);
    static void enable(const Editor& editor, const Builder& builder);
};

} // namespace tabard
