#include "core/edit/ink.h"

#include "core/render/blend.h"

namespace tabard {
namespace {

int modulo(int value, int length)
{
    return (value % length + length) % length;
}

} // namespace

Ink::Ink(SpritePtr start, CelPlace place, const Recipe& recipe, Symmetry symmetry)
    : start_(std::move(start)), place_(place), recipe_(recipe), symmetry_(symmetry),
      value_(start_->texelOf(recipe.colour).value),
      matcher_(*start_->palette, paintableIndices(*start_->palette, start_->transparentIndex))
{
}

Point Ink::Symmetry::wrapped(Point p, Size canvas) const
{
    return wraps ? Point{modulo(p.x, canvas.width), modulo(p.y, canvas.height)} : p;
}

Position Ink::Symmetry::axes(Size canvas) const
{
    return {std::clamp(canvas.width + offset.x, 1, 2 * canvas.width - 1) / 2.0,
            std::clamp(canvas.height + offset.y, 1, 2 * canvas.height - 1) / 2.0};
}

void Ink::Symmetry::forEachCopy(Span span, Size canvas, const std::function<void(const Copy&)>& visit) const
{
    const Point twice{static_cast<int>(2 * axes(canvas).x), static_cast<int>(2 * axes(canvas).y)};
    const int length = wraps ? std::min(span.right - span.left, canvas.width) : span.right - span.left;
    for (int copy = 0; copy < 4; ++copy) {
        const bool flipsX = copy % 2 == 1;
        const bool flipsY = copy >= 2;
        if ((flipsX && !across) || (flipsY && !down))
            continue;
        const Point start = wrapped(
            {flipsX ? twice.x - span.left - length : span.left, flipsY ? twice.y - 1 - span.y : span.y},
            canvas);
        for (int turn = 0; turn < (wraps ? 2 : 1); ++turn) {
            const int left = start.x - turn * canvas.width;
            const Rect part = Rect{left, start.y, length, 1}.intersected(Rect::of(canvas));
            if (const int cut = part.x - left; !part.empty())
                visit({{part.y, part.x, part.right()},
                       span.left + (flipsX ? length - 1 - cut : cut),
                       flipsX ? -1 : 1});
        }
    }
}

PixelSet Ink::Symmetry::copiesOf(const Spans& spans, Size canvas) const
{
    Spans all;
    for (const Span span : spans)
        forEachCopy(span, canvas, [&](const Copy& copy) { all.push_back(copy.landed); });
    return PixelSet(std::move(all));
}

PixelSet Ink::reached(const Spans& spans) const
{
    const PixelSet pixels = symmetry_.copiesOf(spans, start_->size);
    return start_->selected() ? pixels.intersected(*start_->selected()) : pixels;
}

Rgba Ink::shaded(Texel old) const
{
    const Palette& palette = *start_->palette;
    const EntryRange ramp = recipe_.ramp.value_or(EntryRange{0, palette.size() - 1});
    for (int index = ramp.first; index <= ramp.last && !old.clear(); ++index) {
        const int next = index + recipe_.step;
        if (start_->indexed() ? old.index() == index : old.value == palette[index])
            return ramp.contains(next) && next < palette.size() && next != start_->transparentIndex
                       ? start_->texelOf(static_cast<PaletteIndex>(next)).value
                       : old.value;
    }
    return old.value;
}

Texel Ink::painted(Texel old, Rgba value)
{
    switch (recipe_.mode) {
    case InkMode::Normal:
        break;
    case InkMode::Shade:
        return {shaded(old), old.mark};
    case InkMode::LockAlpha:
        return old.clear() || value.a == 0 ? old : Texel{value.withAlpha(old.value.a), old.mark};
    case InkMode::Blend: {
        const Rgba mixed = blend({start_->colourOf(old), {}}, {start_->colourOf(Texel{value, {}}), {}},
                                 BlendMode::Normal, recipe_.opacity)
                               .value;
        if (value.a == 0 || mixed == start_->colourOf(old))
            return old;
        return withArt(old, !start_->indexed() ? mixed
                            : mixed.solid()
                                ? start_->texelOf(PaletteIndex{matcher_.nearest(mixed.opaque())}).value
                                : Rgba{});
    }
    }
    return withArt(old, value);
}

void Ink::apply(Draft& draft, const Spans& spans)
{
    const PixelSet pixels = reached(spans);
    const auto change = [&](int layer, const auto& result) {
        CelDraft& cel = draft.cel({layer, place_.frame});
        for (const Span span : pixels.spans())
            cel.update(span.area(), result);
    };
    if (const auto mark = recipe_.mark) {
        // Unmasking also clears an imported grey mask, which would otherwise go on covering the art.
        for (int layer = 0; layer < start_->layerCount(); ++layer) {
            const bool greys = start_->layers[layer]->clanGreys();
            if (layer == place_.layer ||
                (greys && !mark->masked() && !start_->hidden(layer) && !start_->locked(layer)))
                change(layer, [&, given = *mark](Texel old, Point) { return withMark(old, given, greys); });
        }
    } else if (recipe_.mode == InkMode::Normal) {
        change(place_.layer, [&](Texel old, Point) { return withArt(old, value_); });
        if (const auto greys = start_->greysOver(place_.layer); greys && value_.a == 0)
            change(*greys, [](Texel, Point) { return Texel{}; });
    } else {
        change(place_.layer, [&](Texel, Point p) { return painted(start_->texelAt(place_, p), value_); });
    }
}

void Ink::stamp(Draft& draft, Point corner, const TexelImage& picture, const PixelSet& shape)
{
    Spans spans = shape.spans();
    for (Span& span : spans)
        span = {span.y + corner.y, span.left + corner.x, span.right + corner.x};
    if (recipe_.mark) {
        apply(draft, spans);
        return;
    }
    const PixelSet* selected = start_->selected();
    CelDraft& cel = draft.cel(place_);
    for (const Span span : spans) {
        symmetry_.forEachCopy(span, start_->size, [&](const Symmetry::Copy& copy) {
            cel.update(copy.landed.area(), [&](Texel old, Point p) {
                if (selected && !selected->contains(p))
                    return old;
                const Texel texel =
                    picture.at(Point{copy.firstX + copy.step * (p.x - copy.landed.left), span.y} - corner);
                const Texel beneath = recipe_.mode == InkMode::Normal ? old : start_->texelAt(place_, p);
                return withMark(painted(beneath, texel.value), texel.mark, false);
            });
        });
    }
}

void Ink::restore(Draft& draft, Point at)
{
    const PixelSet pixels = reached({{at.y, at.x, at.x + 1}});
    const int last = start_->greysOver(place_.layer).value_or(place_.layer);
    for (CelPlace place = place_; place.layer <= last; ++place.layer)
        for (const Span span : pixels.spans())
            draft.cel(place).update(span.area(), [&](Texel, Point p) { return start_->texelAt(place, p); });
}

} // namespace tabard
