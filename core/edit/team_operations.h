#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

// Teams and regions are given by number, and must exist.

namespace tabard {

/// Names are unique and not empty.
Result<> addTeam(Draft& draft, const std::string& name, Rgba colour);
Result<> renameTeam(Draft& draft, int team, const std::string& name);
void removeTeam(Draft& draft, int team);

/// Also drops the team's own ramp for the region, so that the colour shows under every rule.
void recolourTeam(Draft& draft, int team, int region, Rgba colour);

/// The region's ramp stops following the art, since its steps now have partners.
void setTeamRampStep(Draft& draft, int team, int region, int step, const Swatch& swatch);

/// Teams that are still the old rule's usual ones become the new rule's usual ones.
void setRule(Draft& draft, Rule rule);
void useUsualTeams(Draft& draft);
/// Each keeps what the team in its place had for the other regions.
void useSuggestedTeams(Draft& draft, int count);
/// With colours in place of palette entries, so that any sprite can take them.
std::vector<Team> portableTeams(const Sprite& sprite);
/// Their ramps come too, where they have as many steps as this sprite's.
void takeTeams(Draft& draft, std::vector<Team> teams);

/// Fixes a region's midtone. With nothing, its midtone and ramp follow the masked art again, and the
/// teams' own ramps for it are dropped if that changes the ramp.
void setMidtone(Draft& draft, int region, std::optional<std::uint8_t> midtone);

/// The ends of a team's range under Wesnoth's rule.
void setTeamRange(Draft& draft, int team, Rgba darkest, Rgba lightest);

/// Gives these teams a ramp for the region, shaded from their colours and hueShifted(). A sprite whose rule
/// has no ramps gets the ramp rule.
void generateRamps(Draft& draft, const std::vector<int>& teams, int region, int degrees);

/// Region names are unique and not empty.
Result<> addRegion(Draft& draft, const std::string& name);
Result<> renameRegion(Draft& draft, int region, const std::string& name);
/// Its pixels are unmasked, in locked layers too. One region must be left.
Result<> removeRegion(Draft& draft, int region);

} // namespace tabard
