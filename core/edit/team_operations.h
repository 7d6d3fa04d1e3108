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

/// Fixes a region's midtone. With nothing, its midtone and ramp follow the masked art again, and the
/// teams' own ramps for it are dropped if that changes the ramp.
void setMidtone(Draft& draft, int region, std::optional<std::uint8_t> midtone);

/// A colour for one more team: the usual one that is furthest from those in use.
Rgba suggestTeamColour(const TeamSetup& setup);

} // namespace tabard
