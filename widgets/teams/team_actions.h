#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands for the rule, and for the list of teams as a whole.
struct TeamActions {
    static void addTo(Editor& editor);

    /// The rules' actions, in the order of Rule.
    static constexpr std::array ruleIds{"rule.shade",   "rule.clan",      "rule.ramp",   "rule.multiply",
                                        "rule.wesnoth", "rule.widelands", "rule.openra", "rule.openttd"};

private:
    static void addRules(Editor& editor);
    static void suggest(Editor& editor);
    static void editRamps(Editor& editor);
    static void load(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::TeamActions)
};

} // namespace tabard
