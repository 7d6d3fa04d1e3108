#include "core/io/atlas.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include <cmath>
#include <stb_rect_pack.h>
#include <unordered_map>

namespace tabard {
namespace {

/// A picture that one or more entries show.
struct Piece {
    TexelImage texels;
    int page = 0;
    Point corner;
};

Rect drawnArea(const Sprite& sprite, const TexelImage& image)
{
    Rect area;
    image.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
        const auto width = static_cast<std::size_t>(image.size().width);
        const auto top = static_cast<int>(first / width);
        const auto bottom = static_cast<int>((first + length - 1) / width);
        if (sprite.colourOf(texel).a != 0)
            area = area.united(top == bottom
                                   ? Rect{static_cast<int>(first % width), top, static_cast<int>(length), 1}
                                   : Rect{0, top, image.size().width, bottom - top + 1});
    });
    return area;
}

std::size_t hashOf(const TexelImage& image)
{
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(image.values().data()), image.values().size_bytes()});
}

/// The frame in its own colours or the team's, whatever its palette.
TexelImage baked(const Sprite& sprite, TexelImage image, const Team* team)
{
    Sprite dressed = sprite;
    TeamSetup setup = *sprite.teamSetup;
    const TeamChoice own = team ? setup.findTeam(team->name) : std::nullopt;
    if (team && !own)
        setup.teams = {Team::plain(team->name, team->paint(0).colour)};
    dressed.teamSetup = std::make_shared<const TeamSetup>(std::move(setup));
    const std::vector<Rgba> colours =
        Recolouring(dressed, team ? TeamChoice(own.value_or(0)) : std::nullopt).apply(image);
    image = TexelImage(image.size());
    std::ranges::copy(colours, image.values().begin());
    return image;
}

class Packer {
public:
    Packer(std::vector<Piece>& pieces, const AtlasSettings& settings)
        : pieces_(pieces), settings_(settings), rim_(2 * settings.extrusion + settings.padding)
    {
    }

    /// Returns the sizes of the pages.
    Result<std::vector<Size>> pack()
    {
        std::vector<stbrp_rect> left;
        for (int id = 0; id < std::ssize(pieces_); ++id) {
            const Size size = pieces_[id].texels.size();
            if (std::max(size.width, size.height) + 2 * settings_.extrusion > longest())
                return fail(Message::tr("a frame of %1x%2 does not fit a page of %3")
                                .arg(size.width)
                                .arg(size.height)
                                .arg(longest()));
            left.push_back({id, size.width + rim_, size.height + rim_, 0, 0, 0});
        }
        std::vector<Size> pages;
        while (!left.empty()) {
            left = tightest(left);
            pages.push_back(sizeOf(left));
            for (const stbrp_rect& rect : left) {
                pieces_[rect.id].page = static_cast<int>(pages.size()) - 1;
                pieces_[rect.id].corner = {rect.x + settings_.extrusion, rect.y + settings_.extrusion};
            }
            std::erase_if(left, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
        }
        return pages;
    }

    Size inGrid(int columns)
    {
        Size cell;
        for (const Piece& piece : pieces_)
            cell = {std::max(cell.width, piece.texels.size().width + rim_),
                    std::max(cell.height, piece.texels.size().height + rim_)};
        const auto count = static_cast<int>(pieces_.size());
        const auto product = [](int n, int length) {
            return static_cast<int>(std::min(std::int64_t{n} * length, std::int64_t{1} << 29));
        };
        for (int n = 0; n < count; ++n)
            pieces_[n].corner = {product(n % columns, cell.width) + settings_.extrusion,
                                 product(n / columns, cell.height) + settings_.extrusion};
        return rounded({product(std::min(columns, count), cell.width) - settings_.padding,
                        product(partsCovering(count, columns), cell.height) - settings_.padding});
    }

private:
    int longest() const
    {
        return settings_.powerOfTwo
                   ? static_cast<int>(std::bit_floor(static_cast<unsigned>(settings_.pageSide)))
                   : settings_.pageSide;
    }

    Size rounded(Size size) const
    {
        const auto up = [](int length) {
            return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length)));
        };
        return settings_.powerOfTwo ? Size{up(size.width), up(size.height)} : size;
    }

    Size sizeOf(const std::vector<stbrp_rect>& rects) const
    {
        Size size{1, 1};
        for (const stbrp_rect& rect : rects)
            if (rect.was_packed != 0)
                size = {std::max(size.width, rect.x + rect.w - settings_.padding),
                        std::max(size.height, rect.y + rect.h - settings_.padding)};
        return rounded(size);
    }

    /// Tries a few widths around the square's. The last piece of a row needs no padding after it.
    std::vector<stbrp_rect> tightest(const std::vector<stbrp_rect>& rects) const
    {
        double area = 0;
        int widest = 0;
        for (const stbrp_rect& rect : rects) {
            area += static_cast<double>(rect.w) * rect.h;
            widest = std::max(widest, rect.w - settings_.padding);
        }
        std::vector<std::vector<stbrp_rect>> tries;
        for (const double share : {1.0, 1.1, 1.25, 1.5, 2.0, 0.7}) {
            const int wanted =
                std::clamp(static_cast<int>(std::min(share * std::sqrt(area), 1e5)), widest, longest());
            const int width = rounded({wanted, 1}).width + settings_.padding;
            std::vector<stbrp_node> nodes(width);
            stbrp_context context{};
            stbrp_init_target(&context, width, longest() + settings_.padding, nodes.data(), width);
            stbrp_pack_rects(&context, tries.emplace_back(rects).data(), static_cast<int>(rects.size()));
        }
        return *std::ranges::min_element(tries, {}, [this](const auto& each) {
            return std::pair(std::ranges::count(each, 0, &stbrp_rect::was_packed), sizeOf(each).area());
        });
    }

    std::vector<Piece>& pieces_;
    const AtlasSettings& settings_;
    int rim_;
};

void draw(CelDraft& page, const Piece& piece, int extrusion)
{
    const Size size = piece.texels.size();
    if (extrusion > 0)
        page.update({piece.corner.x - extrusion, piece.corner.y - extrusion, size.width + 2 * extrusion,
                     size.height + 2 * extrusion},
                    [&](Texel, Point p) {
                        return piece.texels.at({std::clamp(p.x - piece.corner.x, 0, size.width - 1),
                                                std::clamp(p.y - piece.corner.y, 0, size.height - 1)});
                    });
    else
        page.paste(piece.texels, piece.texels.bounds(), piece.corner);
}

/// Cuts every frame down to a piece. Returns each entry's.
std::vector<std::size_t> cut(Atlas& atlas, std::vector<Piece>& pieces, const AtlasSettings& settings,
                             TeamChoice team)
{
    std::vector<std::size_t> shown;
    std::unordered_multimap<std::size_t, std::size_t> known;
    const Team* chosen = team ? &atlas.sources[0].sprite->teams().at(*team) : nullptr;
    for (int number = 0; number < std::ssize(atlas.sources); ++number) {
        const auto& [name, sprite, frames] = atlas.sources[number];
        for (int frame = frames.first; frame <= frames.last; ++frame) {
            const Rect used = usedArea(*sprite, frame);
            const Rect drawn = drawnArea(*sprite, flatten(*sprite, frame, used)).translated(used.origin());
            if (drawn.empty() && settings.dropsEmpty)
                continue;
            const Rect area = !settings.trims ? sprite->bounds() : drawn.empty() ? Rect{0, 0, 1, 1} : drawn;
            TexelImage texels = flatten(*sprite, frame, area);
            if (atlas.sources.size() > 1)
                texels = baked(*sprite, std::move(texels), chosen);
            const std::size_t hash = hashOf(texels);
            const auto [first, last] = known.equal_range(hash);
            const auto twin = std::find_if(
                first, last, [&](const auto& entry) { return pieces[entry.second].texels == texels; });
            shown.push_back(twin != last ? twin->second : pieces.size());
            if (twin == last) {
                if (settings.mergesDuplicates)
                    known.emplace(hash, pieces.size());
                pieces.push_back({std::move(texels)});
            }
            atlas.entries.push_back({number, frame, 0, area, area.origin()});
        }
    }
    return shown;
}

} // namespace

Result<Atlas> packAtlas(std::vector<Atlas::Source> sources, const AtlasSettings& settings, int columns,
                        TeamChoice team)
{
    std::int64_t bytes = 0;
    for (const Atlas::Source& source : sources)
        bytes += settings.trims ? source.sprite->texelBytes()
                                : static_cast<std::int64_t>(source.sprite->size.area() * sizeof(Texel)) *
                                      source.frames.count();
    if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
        return fail(fits);

    Atlas atlas{std::move(sources), {}, {}};
    std::vector<Piece> pieces;
    const std::vector<std::size_t> shown = cut(atlas, pieces, settings, team);
    if (pieces.empty())
        return fail(Message::tr("every frame is empty"));
    Packer packer(pieces, settings);
    const Result<std::vector<Size>> sizes = columns > 0 ? std::vector{packer.inGrid(columns)} : packer.pack();
    if (!sizes)
        return fail(sizes);
    for (std::size_t n = 0; n < shown.size(); ++n) {
        atlas.entries[n].page = pieces[shown[n]].page;
        atlas.entries[n].place = Rect::at(pieces[shown[n]].corner, atlas.entries[n].place.size());
    }

    std::vector<Draft> pages;
    for (const Size size : *sizes) {
        if (const auto fits = limits::checkImage(size.width, size.height); !fits)
            return fail(fits);
        const Sprite blank = Sprite::blank(size, ColourMode::Rgba, {});
        Sprite page = atlas.sources.size() > 1 ? blank : *atlas.sources[0].sprite;
        page.size = size;
        page.layers = blank.layers;
        page.timeline = blank.timeline;
        page.selection = nullptr;
        page.gamePalette = atlas.sources[0].sprite->gamePalette;
        pages.emplace_back(std::move(page));
    }
    for (const Piece& piece : pieces)
        draw(pages[piece.page].cel({}), piece, settings.extrusion);
    std::ranges::transform(pages, std::back_inserter(atlas.pages), &Draft::snapshot);
    return atlas;
}

} // namespace tabard
