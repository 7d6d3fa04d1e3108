#include "core/io/aseprite.h"

#include "core/io/aseprite_document.h"
#include "core/io/cel_codec.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/render/flatten.h"
#include "core/render/region_fit.h"

namespace tabard {
namespace {

using namespace aseprite;

bool plain(const LayerStyle& style)
{
    return style.opacity == 255 && style.blend == BlendMode::Normal;
}

/// Aseprite draws cels in the order of their layer's number plus their z-index, and then of their z-index.
using Rank = std::pair<int, int>;

/// A sprite draws its layers in one order in every frame, so cels with a z-index get a copy of their layer
/// at the place where they are drawn. Returns whether any did.
Result<bool> settleZIndices(std::vector<SourceLayer>& layers)
{
    std::multimap<Rank, SourceLayer> ranked;
    std::map<Rank, SourceLayer> moved;
    int number = 0;
    // The members of a hidden or blended group count as one with it, so no cel enters or leaves it.
    int closedDepth = limits::groupDepth;
    for (SourceLayer& layer : layers) {
        if (layer.style.depth <= closedDepth) {
            ++number;
            const bool closes = layer.style.group() && !(layer.style.visible && plain(layer.style));
            closedDepth = closes ? layer.style.depth : limits::groupDepth;
            for (auto cel = layer.cels.begin(); cel != layer.cels.end();) {
                const int z = cel->second.zIndex;
                if (z == 0) {
                    ++cel;
                    continue;
                }
                SourceLayer& copy = moved[{number + z, z}];
                if (layers.size() + moved.size() > limits::layers)
                    return fail(Message::tr("it is past the limit of %1 layers").arg(limits::layers));
                copy = {layer.style, layer.background, layer.tileset, std::move(copy.cels)};
                copy.cels.insert(layer.cels.extract(cel++));
            }
        }
        ranked.emplace(Rank{number, 0}, std::move(layer));
    }
    for (auto& [rank, layer] : moved) {
        const auto next = ranked.upper_bound(rank);
        layer.style.depth = next == ranked.end() ? 0 : next->second.style.depth;
        ranked.emplace(rank, std::move(layer));
    }
    layers.clear();
    for (auto& entry : ranked)
        layers.push_back(std::move(entry.second));
    return !moved.empty();
}

Layer layerOf(const Document& document, const SourceLayer& source, ColourMode mode)
{
    Layer layer = Layer::styled(source.style);
    // Frames are linked only if the image they share also looks the same in them.
    std::map<std::tuple<const Image*, int, int, int, const Palette*>, int> firstFrames;
    for (const auto& [frame, cel] : source.cels) {
        const bool throughPalette = document.depth == Depth::Indexed && mode == ColourMode::Rgba;
        const auto [entry, isNew] = firstFrames.try_emplace({cel.image.get(), cel.at.x, cel.at.y, cel.opacity,
                                                             &document.paletteAt(throughPalette ? frame : 0)},
                                                            frame);
        const int first = entry->second;
        layer.cels.set(frame, isNew ? drawCel(document, source, frame, mode) : CelPtr(layer.cels[first]));
        if (!isNew)
            layer.links[frame] = layer.links[first] = first;
    }
    return layer;
}

/// A background layer shows the transparent index as a colour.
bool drawsIndex(const Sprite& sprite, std::uint8_t index)
{
    bool found = false;
    sprite.forEachChunk([&](CelPlace, const TexelImage& chunk, Rect) {
        found = found || std::ranges::count(chunk.values(), Texel::ofIndex(index).value) != 0;
    });
    return found;
}

SpritePtr spriteOf(const Document& document, ColourMode mode)
{
    Sprite sprite = Sprite::blank(document.size, mode, {});
    sprite.timeline = std::make_shared<const Timeline>(document.timeline);
    sprite.layers.clear();
    // Here a group comes after its members, so it waits until they have passed.
    std::vector<std::shared_ptr<const Layer>> waiting;
    const auto release = [&](int depth) {
        for (; !waiting.empty() && waiting.back()->depth >= depth; waiting.pop_back())
            sprite.layers.push_back(waiting.back());
    };
    for (const SourceLayer& layer : document.layers) {
        release(layer.style.depth);
        waiting.push_back(std::make_shared<const Layer>(layerOf(document, layer, mode)));
    }
    release(0);

    Palette palette = document.paletteAt(0);
    if (const std::uint8_t index = document.transparentIndex;
        sprite.indexed() && !drawsIndex(sprite, index)) {
        sprite.transparentIndex = index;
        palette.set(index, palette[index].opaque());
    }
    sprite.palette = std::make_shared<const Palette>(palette);
    Draft draft(std::move(sprite));
    fitRegions(draft);
    return draft.snapshot();
}

/// Whether the file uses anything that indices alone may be unable to show.
bool mixesColours(const Document& document)
{
    const auto fades = [](const auto& entry) { return entry.second.opacity != 255; };
    const auto mixes = [&](const SourceLayer& layer) {
        return !plain(layer.style) || std::ranges::any_of(layer.cels, fades);
    };
    return document.palettes.size() > 1 || std::ranges::any_of(document.layers, mixes) ||
           std::ranges::any_of(document.paletteAt(0).colours(), [](Rgba colour) { return colour.a != 255; });
}

bool looksTheSame(const Sprite& indexed, const Sprite& rgba)
{
    for (int frame = 0; frame < indexed.frameCount(); ++frame) {
        const Rect area = usedArea(indexed, frame).united(usedArea(rgba, frame));
        const TexelImage indices = flatten(indexed, frame, area);
        const TexelImage colours = flatten(rgba, frame, area);
        for (std::size_t i = 0; i < indices.count(); ++i)
            if (!sameArt({indexed.colourOf(indices[i]), {}}, colours[i]))
                return false;
    }
    return true;
}

Result<> checkCelBytes(const Document& document)
{
    std::int64_t bytes = 0;
    for (const SourceLayer& layer : document.layers)
        for (const auto& entry : layer.cels)
            if (const Rect area = areaOf(document, layer, entry.second); area.size().area() != 0)
                bytes += restoredBytes(area, document.size);
    return limits::checkDecodedBytes(bytes);
}

} // namespace

bool isAseprite(ByteSpan bytes)
{
    return bytes.size() >= 6 && bytes[4] == 0xE0 && bytes[5] == 0xA5;
}

Result<Imported> decodeAseprite(ByteSpan bytes)
{
    auto document = parse(bytes);
    if (!document)
        return fail(document);
    if (std::ranges::all_of(document->layers, &LayerStyle::group, &SourceLayer::style))
        return fail(Message::tr("it has no layer to draw on"));
    const auto moved = checkCelBytes(*document).and_then([&] { return settleZIndices(document->layers); });
    if (!moved)
        return fail(moved);

    const bool indexed = document->depth == Depth::Indexed;
    Imported imported{spriteOf(*document, indexed ? ColourMode::Indexed : ColourMode::Rgba), {}};
    if (*moved)
        imported.notes.push_back(Message::tr("Cels with a z-index are on layers of their own."));
    if (indexed && mixesColours(*document)) {
        if (SpritePtr rgba = spriteOf(*document, ColourMode::Rgba); !looksTheSame(*imported.sprite, *rgba)) {
            imported.sprite = std::move(rgba);
            imported.notes.push_back(Message::tr("The sprite is opened as RGBA: an indexed one cannot show "
                                                 "its opacity, blending or palette changes."));
        }
    }
    return imported;
}

} // namespace tabard
