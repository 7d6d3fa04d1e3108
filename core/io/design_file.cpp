#include "core/io/design_file.h"

#include "core/io/byte_reader.h"
#include "core/io/native_json.h"
#include "core/io/sprite_file.h"
#include "core/model/design_fields.h"

#include <fstream>

namespace tabard {
namespace {

constexpr int designFormatVersion = 1;
constexpr std::array<std::string_view, 2> designKinds{"scene", "texture"};

/// The first kind of document that the text says it is; empty if there is none.
std::string_view kindIn(std::string_view text)
{
    constexpr std::string_view key = "\"kind\"";
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::string_view rest =
            text.substr(std::min(text.find_first_not_of(" \t\r\n:\"", at + key.size()), text.size()));
        for (const std::string_view kind : {designKinds[0], designKinds[1], std::string_view("sprite")})
            if (rest.substr(0, rest.find('"')) == kind)
                return kind;
    }
    return {};
}

/// Every value is written, so that a file does not change with what is usual.
void addFields(Json& json, const Fields& fields, const Path& folder)
{
    for (const Field& field : fields) {
        json[std::string(field.id)] = std::visit(
            [&]<class Value>(const Value& value) -> Json {
                if constexpr (std::is_pointer_v<Value> && std::is_arithmetic_v<std::remove_pointer_t<Value>>)
                    return *value;
                else
                    return field.text(folder);
            },
            field.value);
    }
}

void readFields(const JsonField& json, const Fields& fields, const Path& folder,
                std::initializer_list<std::string_view> others)
{
    for (const std::string& key : json.keys()) {
        const JsonField given = json[key.c_str()];
        const auto field = std::ranges::find(fields, key, &Field::id);
        if (std::ranges::count(others, key) > 0)
            continue;
        if (field == fields.end())
            given.reject(Message::tr("there is no such setting"));
        const bool textual = given.value().is_string() ||
                             std::holds_alternative<std::string*>(field->value) ||
                             std::holds_alternative<Path*>(field->value);
        if (const auto done = field->set(textual                        ? given.text()
                                         : given.value().is_primitive() ? given.value().dump()
                                                                        : "",
                                         folder);
            !done)
            given.reject(done.error().cause);
    }
}

Result<DesignPtr> designIn(const JsonField& root, const Path& folder)
{
    const bool texture = root.has("kind") && root["kind"].text() == designKinds[1];
    if (const auto known = checkKind(root, designKinds[texture ? 1 : 0], designFormatVersion); !known)
        return fail(known);
    Design design = texture ? Design(Texture()) : Design(Scene());
    readFields(root, fieldsOf(design), folder, {"format", "kind", texture ? "kind" : "items"});
    for (const JsonField& json : root.optionalItems("items", limits::items)) {
        std::vector<SceneItem>& items = std::get<Scene>(design).items;
        items.push_back(SceneItem::ofKind(json["type"].choice<std::size_t>(SceneItem::kindNames)));
        items.back().name += " " + std::to_string(items.size());
        readFields(json, fieldsOf(items.back()), folder, {"type"});
    }
    return checkDesign(design).map([&] { return std::make_shared<const Design>(std::move(design)); });
}

Path folderOf(const Path& file)
{
    return std::filesystem::absolute(file).lexically_normal().parent_path();
}

} // namespace

bool isDesignFile(const Path& file)
{
    std::array<char, 256> start{};
    if (std::error_code error; std::filesystem::is_regular_file(file, error))
        std::ifstream(file, std::ios::binary).read(start.data(), start.size() - 1);
    const std::string_view head(start.data());
    if (kindIn(head) == "sprite" ||
        !isSpriteFile({reinterpret_cast<const std::uint8_t*>(head.data()), head.size()}))
        return false;
    return std::ranges::count(designKinds, kindIn(asText(readFile(file).value_or(Bytes())))) > 0;
}

Result<DesignPtr> decodeDesign(ByteSpan bytes, const Path& folder)
{
    return readJson<DesignPtr>(bytes, [&](const JsonField& root) -> Result<DesignPtr> {
        if (const auto key = repeatedKey(bytes))
            return fail(Message::tr("“%1” is given twice").arg(*key));
        return designIn(root, folder);
    });
}

Result<DesignPtr> readDesign(const Path& file)
{
    auto design = withinMemory([&] {
        return readFile(file).and_then(
            [&](const Bytes& bytes) { return decodeDesign(bytes, folderOf(file)); });
    });
    if (!design)
        return fail(design, pathText(file));
    return design;
}

Bytes encodeDesign(const Design& design, const Path& folder)
{
    Design copy = design;
    Json json{{"format", designFormatVersion}, {"kind", designKinds[design.index()]}};
    addFields(json, fieldsOf(copy), folder);
    if (auto* scene = std::get_if<Scene>(&copy)) {
        Json& items = json["items"] = Json::array();
        for (SceneItem& item : scene->items) {
            items.push_back({{"type", SceneItem::kindNames[item.part.index()]}});
            addFields(items.back(), fieldsOf(item), folder);
        }
    }
    return encodeJson(json);
}

Result<> saveDesign(const Path& file, const Design& design)
{
    return writeFile(file, encodeDesign(design, folderOf(file)));
}

Result<> checkSameKind(const OutputFile& file)
{
    const std::string old(extensionOf(file.path) == spriteExtension
                              ? kindIn(asText(readFile(file.path).value_or(Bytes())))
                              : "");
    if (old.empty() || old == kindIn(asText(file.bytes)))
        return {};
    return fail(Message::tr("it holds a “%1”, and is not overwritten; choose another name").arg(old),
                pathText(file.path));
}

} // namespace tabard
