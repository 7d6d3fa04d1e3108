#include "core/render/map_painter.h"

#include "core/model/object_geometry.h"
#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/surface/convert.h"

#include <cmath>
#include <utility>

namespace tabard {
namespace {

/// One call of MapPainter::draw().
class Pass {
public:
    Pass(const MutableView& target, const TileMap& map, const MapView& view, ArtCache& art)
        : target_(target), map_(map), geometry_(map.geometry), view_(view), art_(art),
          step_(art.device().step), overhang_(map.overhang())
    {
    }

    Milliseconds run()
    {
        for (int number = 0; number < map_.layerCount(); ++number) {
            const MapLayer& layer = *map_.layers[number];
            if (layer.group() || isHidden(map_.layers, number) || !aim(number))
                continue;
            if (layer.kind == LayerKind::Tiles && fuse(layer))
                continue;
            flush();
            if (layer.kind == LayerKind::Tiles)
                samples() ? sampleTiles(layer) : drawEachTile(layer);
            else if (layer.kind == LayerKind::Image && layer.image.picture >= 0)
                drawImage(layer);
            else if (layer.kind == LayerKind::Objects && view_.objects)
                drawObjects(layer);
        }
        flush();
        return lasts_;
    }

private:
    /// Returns whether the layer shows at all.
    bool aim(int number)
    {
        const LayerLook look = map_.lookOf(number);
        const int chosen = view_.highlight.value_or(number);
        const bool dimmed =
            view_.highlight && (number > chosen || number < firstMemberOf(map_.layers, chosen));
        tint_ = look.tint.withAlpha(static_cast<std::uint8_t>(
            std::lround(look.tint.a * std::clamp(look.alpha, 0.0, 1.0) * (dimmed ? 0.3 : 1))));
        const Position from = view_.camera.value_or(map_.parallaxOrigin) - map_.parallaxOrigin;
        const Point offset =
            rounded(look.offset + Position{from.x * (1 - look.parallax.x), from.y * (1 - look.parallax.y)});
        visible_ = Rect{view_.corner.x * step_, view_.corner.y * step_, target_.size.width * step_,
                        target_.size.height * step_}
                       .translated(Point{} - offset);
        return tint_.a > 0;
    }

    bool samples() const
    {
        return step_ > 1 && std::max(geometry_.tile.width, geometry_.tile.height) < 4 * step_;
    }

    Point inTarget(Point pixel) const
    {
        return {floorDivided(pixel.x - visible_.x, step_), floorDivided(pixel.y - visible_.y, step_)};
    }

    Cell frameOf(Cell cell, const TileInfo& info)
    {
        const auto [id, left] = info.frameAt(view_.time);
        lasts_ = std::min(lasts_, left);
        return cell.withId(id);
    }

    const Art& artOf(Cell cell)
    {
        const Art& art = art_.tile(cell, tint_);
        return art.animation ? art_.tile(frameOf(cell, *art.animation), tint_) : art;
    }

    /// Adds the layer to those that wait to be drawn together, if each of its tiles in view fills just its
    /// cell.
    bool fuse(const MapLayer& layer)
    {
        if (!geometry_.square() || tint_.a != 255 || samples())
            return false;
        const Rect cells =
            geometry_.cellsAround(visible_.grown(overhang_)).intersected(map_.paintableCells());
        const std::vector<Cell> found = layer.cells.read(cells);
        std::vector<TileBank::Number> numbers(found.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (found[i].empty())
                continue;
            numbers[i] = i > 0 && found[i] == found[i - 1] ? numbers[i - 1] : artOf(found[i]).banked;
            if (numbers[i] == 0)
                return false;
        }
        const Point scroll = Point{} - inTarget(geometry_.boxOf(cells.origin()).origin());
        if (cells.size() != fusedSize_ || scroll != fusedScroll_)
            flush();
        fused_.push_back(std::move(numbers));
        fusedSize_ = cells.size();
        fusedScroll_ = scroll;
        return true;
    }

    void flush()
    {
        std::vector<const TileBank::Number*> layers(fused_.size());
        std::ranges::transform(fused_, layers.begin(), [](const auto& numbers) { return numbers.data(); });
        if (!layers.empty())
            drawTiles(target_, art_.bank(), {fusedSize_, layers}, fusedScroll_);
        fused_.clear();
    }

    void drawEachTile(const MapLayer& layer)
    {
        for (const Point place : geometry_.drawingOrder(visible_.grown(overhang_), map_.paintableCells())) {
            if (const Cell cell = layer.cells.at(place); !cell.empty()) {
                const Art& art = artOf(cell);
                const Rect box = geometry_.boxOf(place);
                art_.draw(target_, art, inTarget(Point{box.x, box.bottom()} + art.offset));
            }
        }
    }

    /// For cells of a few pixels each, which show their tiles' mean colours. The target is not indexed.
    void sampleTiles(const MapLayer& layer)
    {
        Art sampled{Surface(target_.size, formats::abgr8888)};
        const MutableView colours = sampled.pixels.view();
        const int cover = geometry_.square() ? 1 : 2;
        // In a square grid, a column of pixels shows one column of cells.
        const auto cellAt = [&](Point p) {
            return geometry_.cellAt({visible_.x + (p.x + 0.5) * step_, visible_.y + (p.y + 0.5) * step_});
        };
        std::vector<int> columns(geometry_.square() ? target_.size.width : 0);
        for (int x = 0; x < std::ssize(columns); ++x)
            columns[x] = cellAt({x, 0}).x;
        std::array<std::pair<Cell, Rgba>, 256> recent{};
        for (int y = 0; y < target_.size.height; ++y) {
            const int row = cellAt({0, y}).y;
            for (int x = 0; x < target_.size.width; ++x) {
                const Cell cell = layer.cells.at(columns.empty() ? cellAt({x, y}) : Point{columns[x], row});
                auto& [known, colour] = recent[cell.bits % recent.size()];
                if (std::exchange(known, cell) != cell) {
                    colour = cell.empty() ? Rgba{} : art_.tile(cell, tint_).average;
                    colour.a = static_cast<std::uint8_t>(std::min<int>(colour.a * cover * cover, tint_.a));
                }
                colours.set({x, y}, colour.bits());
            }
        }
        art_.draw(target_, sampled, {});
    }

    void drawImage(const MapLayer& layer)
    {
        const Art& art = art_.picture(layer.image, tint_);
        const Size whole = map_.pictures[layer.image.picture].size();
        const Size size{std::max(whole.width, step_), std::max(whole.height, step_)};
        const auto first = [](bool repeats, int from, int length) {
            return repeats ? floorDivided(from, length) * length : 0;
        };
        for (int y = first(layer.repeatsDown, visible_.y, size.height);
             y < (layer.repeatsDown ? visible_.bottom() : 1); y += size.height)
            for (int x = first(layer.repeatsAcross, visible_.x, size.width);
                 x < (layer.repeatsAcross ? visible_.right() : 1); x += size.width)
                art_.draw(target_, art, inTarget({x, y}));
    }

    void drawObjects(const MapLayer& layer)
    {
        std::vector<const MapObject*> shown;
        for (const MapObject& object : *layer.objects)
            if (object.visible && showsPicture(map_, object) &&
                (map_.textureOf(object) ||
                 !boundsOf(tabard::frameOf(map_, object)).intersected(visible_).empty()))
                shown.push_back(&object);
        if (!layer.keepsOrder)
            std::ranges::sort(shown, {}, [this](const MapObject* object) {
                return std::pair(geometry_.toPixels(object->position).y, object);
            });
        for (const MapObject* object : shown) {
            const Outline frame = tabard::frameOf(map_, *object);
            if (!object->tile.empty())
                drawFitted(tileFrameOf(object->tile), frame);
            else if (map_.spriteOf(*object))
                drawFitted(spriteFrameOf(*object), frame);
            else
                drawTexture(*object, frame);
        }
    }

    /// Its line and its padding lie outside the frame.
    void drawTexture(const MapObject& object, const Outline& frame)
    {
        const auto side = [](double length) {
            return static_cast<int>(std::clamp<double>(std::round(length), 1, limits::stage));
        };
        const Size size{side(object.extent.x), side(object.extent.y)};
        const Property* team = object.property(teamProperty);
        const GeneratedTexture& made =
            art_.texture(map_.textureOf(object), size, team ? team->value : std::string());
        const auto placed = [&](Point p) {
            const double u = 1.0 * (p.x - made.body.x) / size.width;
            const double v = 1.0 * (p.y - made.body.y) / size.height;
            const Position across = frame[1] - frame[0];
            const Position down = frame[3] - frame[0];
            return frame[0] + Position{u * across.x + v * down.x, u * across.y + v * down.y};
        };
        const auto [width, height] = made.colours.size();
        drawFitted(made.colours,
                   {placed({}), placed({width, 0}), placed({width, height}), placed({0, height})});
    }

    Surface tileFrameOf(Cell cell)
    {
        const Tileset* tileset = map_.tilesetOf(cell);
        const bool animated = tileset && !tileset->info(cell.id()).animation.empty();
        return pictureOf(map_, animated ? frameOf(cell, tileset->info(cell.id())) : cell).pixels;
    }

    Surface spriteFrameOf(const MapObject& object)
    {
        const Sprite& sprite = *map_.spriteOf(object);
        const auto named = [&](std::string_view name) {
            return object.property(name) ? object.property(name)->value : std::string();
        };
        const Timeline& timeline = *sprite.timeline;
        const auto tag = std::ranges::find(timeline.tags, named(tagProperty), &Tag::name);
        const PlayOrder order = timeline.playOrder(tag != timeline.tags.end() ? &*tag : nullptr);
        const Timeline::Moment moment = timeline.at(view_.time, order);
        if (order.size() > 1)
            lasts_ = std::min(lasts_, std::chrono::ceil<Milliseconds>(moment.untilNext));
        const std::vector<Rgba> colours = Recolouring(sprite, sprite.teamSetup->findTeam(named(teamProperty)))
                                              .apply(flatten(sprite, moment.frame));
        return converted(viewOf(colours, sprite.size), formats::abgr8888);
    }

    /// Stretches and turns the picture into the frame.
    void drawFitted(const Surface& picture, const Outline& frame)
    {
        const Rect bounds = boundsOf(frame);
        const Point corner = inTarget(bounds.origin());
        const Rect area = Rect::at(corner, {bounds.width / step_ + 2, bounds.height / step_ + 2})
                              .intersected(Rect::of(target_.size));
        const Position across = frame[1] - frame[0];
        const Position down = frame[3] - frame[0];
        const double size = across.x * down.y - across.y * down.x;
        Surface fitted(size != 0 ? area.size() : Size{}, formats::abgr8888);
        forEachPoint(fitted.size(), [&](Point p, std::size_t) {
            const Position at = Position{visible_.x + (area.x + p.x + 0.5) * step_,
                                         visible_.y + (area.y + p.y + 0.5) * step_} -
                                frame[0];
            const double u = (at.x * down.y - at.y * down.x) / size;
            const double v = (at.y * across.x - at.x * across.y) / size;
            if (u >= 0 && u < 1 && v >= 0 && v < 1)
                fitted.view().set(p, picture.view().at({static_cast<int>(u * picture.size().width),
                                                        static_cast<int>(v * picture.size().height)}));
        });
        art_.draw(target_, art_.prepareAsItIs(std::move(fitted), tint_), area.origin());
    }

    const MutableView& target_;
    const TileMap& map_;
    const MapGeometry& geometry_;
    const MapView& view_;
    ArtCache& art_;
    int step_;
    int overhang_;
    Milliseconds lasts_ = Milliseconds::max();
    /// Of the layer being drawn; the area is in its own pixels.
    Rgba tint_;
    Rect visible_;
    std::vector<std::vector<TileBank::Number>> fused_;
    Size fusedSize_;
    Point fusedScroll_;
};

} // namespace

Milliseconds MapPainter::draw(const MutableView& target, const TileMap& map, const MapView& view)
{
    if (!art_ || !art_->suits(map))
        art_ = std::make_unique<ArtCache>(map, device_);
    return Pass(target, map, view, *art_).run();
}

void MapPainter::drawRepeated(const MutableView& target, const TileMap& map, Rect area, Point at,
                              Repeat repeat, MapView view)
{
    forEachRepeat(target.size, Rect::at(at, area.size()), repeat, [&](Point corner) {
        const Point camera = area.origin() + Point{target.size.width / 2, target.size.height / 2} - corner;
        view.corner = area.origin() + Point{std::max(-corner.x, 0), std::max(-corner.y, 0)};
        view.camera = Position{1.0 * camera.x, 1.0 * camera.y};
        draw(target.part(Rect::at(corner, area.size())), map, view);
    });
}

} // namespace tabard
