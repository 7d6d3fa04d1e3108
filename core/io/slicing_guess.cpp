#include "core/io/slicing.h"

#include "core/model/texel_map.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

template <class Visit>
void forEachRow(const SurfaceView& picture, const Visit& visit)
{
    std::vector<Rgba> row(picture.size.width);
    for (int y = 0; y < picture.size.height; ++y) {
        const SurfaceView source = picture.part({0, y, picture.size.width, 1});
        convert(mutableViewOf(row, source.size), source);
        visit(y, row);
    }
}

/// What one column, or one row, of the sheet holds.
struct Line {
    int drawn = 0;
    /// How strongly art carries on into it from the line before.
    int joined = 0;
    /// Whether it is all clear or all one colour, as a gutter between cells is.
    bool uniform = true;
};

struct Profiles {
    std::vector<Line> columns;
    std::vector<Line> rows;
};

Profiles measure(const SurfaceView& picture, std::optional<Rgba> key)
{
    Profiles profiles{std::vector<Line>(picture.size.width), std::vector<Line>(picture.size.height)};
    const auto join = [](Rgba a, Rgba b) { return a.a == 0 || b.a == 0 ? 0 : a == b ? 4 : 1; };
    std::vector<Rgba> above;
    forEachRow(picture, [&](int y, std::vector<Rgba>& colours) {
        Line& row = profiles.rows[y];
        for (std::size_t x = 0; x < colours.size(); ++x) {
            const Rgba colour = colours[x] =
                colours[x].a == 0 || colours[x].opaque() == key ? Rgba{} : colours[x];
            Line& column = profiles.columns[x];
            column.drawn += colour.a != 0 ? 1 : 0;
            row.drawn += colour.a != 0 ? 1 : 0;
            if (x > 0) {
                column.joined += join(colours[x - 1], colour);
                row.uniform &= colours[x - 1] == colour;
            }
            if (y > 0) {
                row.joined += join(above[x], colour);
                column.uniform &= above[x] == colour;
            }
        }
        above = colours;
    });
    return profiles;
}

/// One way to cut one axis.
struct Cuts {
    int count = 1;
    int cell = 0;
    int offset = 0;
    int spacing = 0;

    int start(int number) const { return offset + number * (cell + spacing); }
};

class AxisGuesser {
public:
    explicit AxisGuesser(std::vector<Line> lines)
        : lines_(std::move(lines)), length_(static_cast<int>(lines_.size()))
    {
        double joined = 0;
        for (const Line& line : lines_) {
            joined += line.joined;
            drawnBefore_.push_back(drawnBefore_.back() + (line.drawn > 0 ? 1 : 0));
        }
        usualJoin_ = joined / std::max(drawnBefore_.back(), 1);
    }

    Cuts best() const
    {
        for (int count = length_ / smallestCell; count >= 2; --count) {
            std::optional<Cuts> found;
            for (const Cuts& cuts : tilings(count))
                if (cuts.cell >= smallestCell && plausible(cuts, cleanCut) &&
                    (!found || (!snug(*found) && snug(cuts))))
                    found = cuts;
            if (found)
                return *found;
        }
        return {.cell = length_};
    }

    /// Sprites that touch leave no clean line between them. Where the cells come out long and thin, squares
    /// are likelier, on less evidence.
    Cuts squaredUp(const Cuts& found, int side) const
    {
        const Cuts squares{length_ / side, side, 0, 0};
        const bool likelier = side >= smallestCell && found.cell >= 2 * side && length_ % side == 0 &&
                              plausible(squares, touchingCut);
        return likelier ? squares : found;
    }

private:
    static constexpr int smallestCell = 8;
    /// The most art that cuts may cross, as a share of what a line usually does.
    static constexpr double cleanCut = 0.22;
    static constexpr double touchingCut = 0.6;

    /// The ways for that many cells to fill the axis exactly, simplest first.
    std::vector<Cuts> tilings(int count) const
    {
        constexpr int widestGap = 8;
        std::vector<Cuts> all;
        const auto consider = [&](int before, int spacing, int after) {
            const int cells = length_ - before - after - (count - 1) * spacing;
            if (cells > 0 && cells % count == 0)
                all.push_back({count, cells / count, before, spacing});
        };
        for (int spacing = 0; spacing <= widestGap; ++spacing) {
            for (int margin = 0; margin <= widestGap; ++margin)
                consider(margin, spacing, margin);
            consider(0, spacing, spacing);
            consider(spacing, spacing, 0);
        }
        return all;
    }

    /// Gaps must be gutters. With no gaps, the cuts must cross far less art than lines usually do.
    bool plausible(const Cuts& cuts, double mostCrossing) const
    {
        const auto gutter = [&](int from, int to) {
            return std::all_of(lines_.begin() + from, lines_.begin() + to,
                               [](const Line& line) { return line.uniform; });
        };
        double crossed = 0;
        int filled = 0;
        for (int n = 0; n < cuts.count; ++n) {
            const int start = cuts.start(n);
            if (!gutter(n == 0 ? 0 : start - cuts.spacing, start))
                return false;
            crossed += n > 0 && cuts.spacing == 0 ? lines_[start].joined : 0;
            filled += drawnBefore_[start + cuts.cell] > drawnBefore_[start] ? 1 : 0;
        }
        return gutter(cuts.start(cuts.count - 1) + cuts.cell, length_) && 4 * filled >= 3 * cuts.count &&
               crossed / (cuts.count - 1) <= mostCrossing * usualJoin_;
    }

    /// Whether the cells are of a customary size, with thin gutters, and the art reaches both of their edges.
    bool snug(const Cuts& cuts) const
    {
        bool first = false;
        bool last = false;
        for (int n = 0; n < cuts.count; ++n) {
            first |= lines_[cuts.start(n)].drawn > 0;
            last |= lines_[cuts.start(n) + cuts.cell - 1].drawn > 0;
        }
        return first && last && cuts.cell % 8 == 0 && cuts.spacing <= 2;
    }

    std::vector<Line> lines_;
    int length_;
    std::vector<int> drawnBefore_{0};
    double usualJoin_ = 0;
};

} // namespace

std::optional<Rgba> guessKey(const SurfaceView& picture)
{
    TexelTally border;
    std::int64_t length = 0;
    bool transparent = false;
    forEachRow(picture, [&](int y, const std::vector<Rgba>& row) {
        transparent |= std::ranges::any_of(row, [](Rgba colour) { return colour.a == 0; });
        const bool edge = y == 0 || y == picture.size.height - 1;
        for (std::size_t x = 0; x < row.size();
             x += edge ? 1 : std::max<std::size_t>(row.size() - 1, 1), ++length)
            ++border[Texel{row[x].opaque(), {}}];
    });
    const auto commonest = std::ranges::max_element(border.entries(), {}, &TexelTally::Entry::value);
    if (transparent || commonest->value * 5 < length * 2)
        return std::nullopt;
    return commonest->texel.value;
}

Slicing guessSlicing(const SurfaceView& picture, std::optional<Rgba> key)
{
    Profiles profiles = measure(picture, keyIn(picture, key));
    const AxisGuesser columns(std::move(profiles.columns));
    const AxisGuesser rows(std::move(profiles.rows));
    Cuts down = rows.best();
    const Cuts across = columns.squaredUp(columns.best(), down.cell);
    down = rows.squaredUp(down, across.cell);
    return {{across.cell, down.cell}, {across.offset, down.offset}, {across.spacing, down.spacing}};
}

} // namespace tabard
