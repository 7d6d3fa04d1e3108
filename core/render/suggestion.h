#pragma once

#include "core/model/team.h"

// Team colours that players can tell apart, with full colour vision and with each dichromacy.

namespace tabard {

inline constexpr int mostSuggestedTeams = 16;

/// Named teams whose two most alike are as far apart as it can find.
std::vector<Team> suggestTeams(int count);

/// One more team, as far as it can be from these. Its name may be taken.
Team suggestTeam(const TeamSetup& setup);

bool isNamedAfterAColour(const Team& team);

} // namespace tabard
