#pragma once

#include "core/io/json_field.h"
#include "core/model/team.h"

#include <nlohmann/json.hpp>

// What .tabard files and project files have in common.

namespace tabard {

using Json = nlohmann::ordered_json;

template <class Range, class Convert>
Json listOf(const Range& range, const Convert& convert)
{
    Json list = Json::array();
    for (const auto& item : range)
        list.push_back(convert(item));
    return list;
}

Json regionJson(const Region& region);
Json teamJson(const Team& team);

/// Their ramps may name so many palette entries.
std::vector<Region> readRegions(const JsonField& list, int entries);
std::vector<Team> readTeams(const JsonField& list, int entries);

/// Fails for another kind of file, and for a version above `newest`.
Result<> checkKind(const JsonField& root, std::string_view kind, int newest);
/// On one line unless it is given an indent. Bytes that are not UTF-8 are replaced.
std::string jsonText(const Json& json, int indent = -1, char filler = ' ');
Bytes encodeJson(const Json& json);

} // namespace tabard
