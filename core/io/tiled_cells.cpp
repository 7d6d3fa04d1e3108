#include "core/io/tiled_cells.h"

#include "core/io/base64.h"
#include "core/io/deflate.h"
#include "core/io/tiled_element.h"

#include <charconv>
#include <cstring>
#include <libdeflate.h>
#include <zstd.h>

namespace tabard {
namespace {

constexpr std::array<std::string_view, 4> compressionNames{"", "zlib", "gzip", "zstd"};

std::optional<Gids> fromCsv(std::string_view text, std::size_t count)
{
    Gids gids;
    gids.reserve(std::min(count, text.size()));
    const char* const end = std::to_address(text.end());
    for (const char* at = std::to_address(text.begin()); at != end;) {
        if (*at == ',' || static_cast<unsigned char>(*at) <= ' ') {
            ++at;
            continue;
        }
        const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
        if (error != std::errc())
            return std::nullopt;
        at = next;
    }
    return gids;
}

std::optional<Gids> unpacked(const Bytes& packed, CellEncoding encoding, std::size_t count)
{
    const std::size_t length = count * sizeof(std::uint32_t);
    // Its pages cost nothing until they are written, so a file that only claims to be large is refused
    // quickly.
    const auto bytes = std::make_unique_for_overwrite<std::uint32_t[]>(count);
    bool whole = false;
    if (encoding == CellEncoding::Base64) {
        whole = packed.size() == length;
        std::memcpy(bytes.get(), packed.data(), whole ? length : 0);
    } else if (encoding == CellEncoding::Zstd) {
        whole = ZSTD_decompress(bytes.get(), length, packed.data(), packed.size()) == length;
    } else {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        const auto inflate =
            encoding == CellEncoding::Gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
        whole = inflater && inflate(inflater.get(), packed.data(), packed.size(), bytes.get(), length,
                                    nullptr) == LIBDEFLATE_SUCCESS;
    }
    return whole ? std::optional(Gids(bytes.get(), bytes.get() + count)) : std::nullopt;
}

Bytes packed(ByteSpan bytes, CellEncoding encoding)
{
    if (encoding != CellEncoding::Zstd)
        return encoding == CellEncoding::Base64 ? Bytes(bytes.begin(), bytes.end())
               : encoding == CellEncoding::Gzip ? gzipped(bytes)
                                                : deflated(bytes);
    Bytes out(ZSTD_compressBound(bytes.size()));
    const std::size_t length =
        ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(length))
        throw std::bad_alloc();
    out.resize(length);
    return out;
}

} // namespace

CellEncoding encodingOf(pugi::xml_node data)
{
    const std::string_view encoding = data.attribute("encoding").value();
    const std::string_view compression = data.attribute("compression").value();
    if (encoding.empty() || encoding == "csv")
        return encoding.empty() ? CellEncoding::Elements : CellEncoding::Csv;
    const auto packing = parseEnum<int>(compression, compressionNames);
    if (encoding != "base64" || !packing)
        throw BadTiled(Message::tr("“%1” is not a known value").arg(packing ? encoding : compression));
    return static_cast<CellEncoding>(static_cast<int>(CellEncoding::Base64) + *packing);
}

void setEncoding(pugi::xml_node data, CellEncoding encoding)
{
    if (encoding != CellEncoding::Elements)
        data.append_attribute("encoding") = encoding == CellEncoding::Csv ? "csv" : "base64";
    if (encoding > CellEncoding::Base64)
        data.append_attribute("compression") =
            std::string(compressionNames[static_cast<int>(encoding) - static_cast<int>(CellEncoding::Base64)])
                .c_str();
}

std::optional<Gids> readGids(pugi::xml_node holder, CellEncoding encoding, std::size_t count)
{
    std::optional<Gids> gids;
    if (encoding == CellEncoding::Csv) {
        gids = fromCsv(holder.child_value(), count);
    } else if (encoding == CellEncoding::Elements) {
        gids.emplace();
        for (const pugi::xml_node tile : holder.children("tile"))
            gids->push_back(tile.attribute("gid").as_uint());
    } else {
        std::string text = holder.child_value();
        std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
        if (const auto bytes = decodeBase64(text); bytes && !bytes->empty())
            gids = unpacked(*bytes, encoding, count);
    }
    return gids && gids->size() == count ? std::move(gids) : std::nullopt;
}

void writeGids(pugi::xml_node holder, CellEncoding encoding, const Gids& gids, int columns)
{
    if (encoding == CellEncoding::Elements) {
        for (const std::uint32_t gid : gids)
            if (pugi::xml_node tile = holder.append_child("tile"); gid != 0)
                tile.append_attribute("gid") = gid;
        return;
    }
    if (encoding != CellEncoding::Csv) {
        holder.text() = encodeBase64(packed({reinterpret_cast<const std::uint8_t*>(gids.data()),
                                             gids.size() * sizeof gids[0]},
                                            encoding))
                            .c_str();
        return;
    }
    std::string text = "\n";
    for (std::size_t n = 1; n <= gids.size(); ++n)
        text.append(std::to_string(gids[n - 1]))
            .append(n == gids.size()   ? "\n"
                    : n % columns == 0 ? ",\n"
                                       : ",");
    holder.text() = text.c_str();
}

bool overridesTile(const MapObject& object)
{
    return !object.tile.empty() && (!object.prototype || object.prototype->tile != object.tile ||
                                    std::ranges::count(object.overridden, "gid") > 0);
}

TileNumbers::TileNumbers(const TileMap& map)
{
    std::array<int, limits::tilesets + 1> ends{};
    const auto count = [&](Cell cell) {
        ends[cell.tileset() + 1] = std::max(ends[cell.tileset() + 1], cell.id() + 1);
    };
    for (const auto& layer : map.layers) {
        layer->cells.forEach([&](Point, Cell cell) { count(cell); });
        for (const MapObject& object : *layer->objects)
            if (overridesTile(object))
                count(object.tile);
    }
    int next = std::max(ends[0], 1);
    for (std::size_t n = 0; n < map.tilesets.size(); ++n) {
        const Tileset& tileset = *map.tilesets[n];
        if (tileset.borrowed && ends[n + 1] == 0)
            continue;
        firsts_[n + 1] = std::max(next, tileset.firstNumber);
        next = firsts_[n + 1] + std::max({ends[n + 1], static_cast<int>(map.gridOf(tileset).area()),
                                          tileset.tiles.empty() ? 1 : tileset.tiles.rbegin()->first + 1});
    }
}

Gids TileNumbers::of(const CellGrid& cells, Rect area) const
{
    const std::vector<Cell> found = cells.read(area);
    Gids gids(found.size());
    std::ranges::transform(found, gids.begin(), [this](Cell cell) { return of(cell); });
    return gids;
}

} // namespace tabard
