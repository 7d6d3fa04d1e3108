#include "core/commands/build_ledger.h"

#include "core/io/byte_reader.h"
#include "core/io/native_json.h"

#include <climits>

namespace tabard {
namespace {

std::vector<std::string> textsOf(const JsonField& list)
{
    std::vector<std::string> texts;
    for (const JsonField& item : list.items(0, INT_MAX))
        texts.push_back(item.text());
    return texts;
}

BuildLedger::Made madeIn(const JsonField& object)
{
    BuildLedger::Made made;
    for (const std::string& name : object.keys())
        made[name] = object[name.c_str()].text();
    return made;
}

Result<BuildLedger> readRoot(const JsonField& root)
{
    BuildLedger ledger;
    for (const JsonField& entry : root["exports"].items(0, INT_MAX))
        ledger.entries[entry["settings"].text()] = {entry["digest"].text(), textsOf(entry["read"]),
                                                    madeIn(entry["made"])};
    ledger.earlier = madeIn(root["earlier"]);
    return ledger;
}

} // namespace

BuildLedger BuildLedger::read(const Path& folder)
{
    return readFile(folder / fileName)
        .and_then([](const Bytes& bytes) { return readJson<BuildLedger>(bytes, readRoot); })
        .value_or(BuildLedger());
}

Result<> BuildLedger::write(const Path& folder) const
{
    // Writing follows a link, which could lead out of the project.
    std::error_code error;
    if (std::filesystem::is_symlink(folder / fileName, error))
        return fail(Message::tr("it is a link; delete it"), pathText(folder / fileName));
    const Json list = listOf(entries, [](const auto& entry) {
        return Json{{"settings", entry.first},
                    {"digest", entry.second.digest},
                    {"read", entry.second.inputs},
                    {"made", entry.second.outputs}};
    });
    return writeFile(folder / fileName, encodeJson({{"exports", list}, {"earlier", earlier}}));
}

BuildLedger::Made BuildLedger::made() const
{
    Made all = earlier;
    for (const auto& entry : entries)
        all.insert(entry.second.outputs.begin(), entry.second.outputs.end());
    return all;
}

std::string hashOf(ByteSpan bytes)
{
    return std::to_string(std::hash<std::string_view>()(asText(bytes)));
}

} // namespace tabard
