#include "core/io/openra_sheet.h"

#include "core/io/conventions.h"
#include "core/model/limits.h"
#include "core/model/spelling.h"
#include "core/surface/blit.h"

#include <map>
#include <utility>

namespace tabard {
namespace {

/// Exactly so many whole numbers, between commas and semicolons.
std::optional<std::vector<int>> numbersIn(std::string text, std::size_t count)
{
    std::ranges::replace(text, ';', ',');
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = parseInt(part);
        if (!number || *number > limits::side || *number < -limits::side)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

tl::unexpected<Error> badText(const std::string& key, const std::string& value)
{
    return fail(Message::tr("its %1 text, “%2”, does not fit the picture").arg(key).arg(value));
}

/// Each frame is centred on the actor and then shifted by its offset.
Result<OpenRaSheet> readIrregular(const Picture& picture)
{
    std::map<std::string_view, const std::string*> texts;
    for (const PictureText& text : picture.texts)
        texts[text.key] = &text.value;
    std::vector<std::pair<Rect, Point>> frames;
    Rect all;
    for (std::string key = "Frame[0]"; texts.contains(key);
         key = "Frame[" + std::to_string(frames.size()) + "]") {
        const auto n = numbersIn(*texts[key], 6);
        const Rect area = n ? Rect{(*n)[0], (*n)[1], (*n)[2], (*n)[3]} : Rect{};
        if (!n || area.empty() || area.intersected(Rect::of(picture.size())) != area)
            return badText(key, *texts[key]);
        frames.emplace_back(area, Point{(*n)[4] - area.width / 2, (*n)[5] - area.height / 2});
        all = all.united(Rect::at(frames.back().second, area.size()));
    }
    if (const auto fits = limits::checkImage(all.width, all.height * std::ssize(frames)); !fits)
        return fail(fits);

    Picture column{Surface({all.width, all.height * static_cast<int>(frames.size())}, picture.format()),
                   picture.texts};
    if (picture.palette()) {
        column.setPalette(*picture.palette());
        fill(column.view(), picture.view().at({}) == 255 ? 255 : 0);
    }
    for (int n = 0; n < std::ssize(frames); ++n)
        blit(column.view(), picture.view().part(frames[n].first),
             frames[n].second - all.origin() + Point{0, n * all.height});
    return OpenRaSheet{
        std::make_shared<const Picture>(std::move(column)), {all.size(), {}, {}}, {}, Point{} - all.origin()};
}

} // namespace

Result<OpenRaSheet> readOpenRaSheet(const PicturePtr& picture)
{
    if (picture->text("Frame[0]"))
        return readIrregular(*picture);
    OpenRaSheet sheet{picture, {picture->size(), {}, {}}};
    Size& cell = sheet.slicing.cell;
    const std::string* amount = picture->text("FrameAmount");
    if (amount) {
        const auto n = numbersIn(*amount, 1);
        if (!n || (*n)[0] < 1)
            return badText("FrameAmount", *amount);
        sheet.frames = (*n)[0];
        cell.width /= (*n)[0];
    }
    if (const std::string* size = picture->text("FrameSize")) {
        const auto n = numbersIn(*size, 2);
        cell = n ? Size{(*n)[0], (*n)[1]} : Size{};
        if (sheet.slicing.gridIn(picture->size()).empty())
            return badText("FrameSize", *size);
    }
    if (amount && std::cmp_greater(sheet.frames.value_or(0), sheet.slicing.gridIn(picture->size()).area()))
        return badText("FrameAmount", *amount);
    sheet.pivot = openRaPivot(*picture, cell);
    return sheet;
}

std::optional<Point> openRaPivot(const Picture& picture, Size cell)
{
    const std::string* offset = picture.text("Offset");
    const auto n = offset ? numbersIn(*offset, 2) : std::nullopt;
    return n && *n != std::vector{0, 0}
               ? std::optional(Point{cell.width / 2 - (*n)[0], cell.height / 2 - (*n)[1]})
               : std::nullopt;
}

bool describesLayout(const PictureText& text)
{
    return text.key == "FrameSize" || text.key == "FrameAmount" || text.key.starts_with("Frame[") ||
           text.key == teamIndicesKey || (text.key == "Offset" && numbersIn(text.value, 2));
}

PictureTexts openRaTexts(const Sprite& sprite, FrameRange frames, int scale)
{
    const auto pair = [scale](int x, int y) {
        return std::to_string(x * scale) + "," + std::to_string(y * scale);
    };
    PictureTexts texts{{"FrameSize", pair(sprite.size.width, sprite.size.height)},
                       {"FrameAmount", std::to_string(frames.count())}};
    const Point middle{sprite.size.width / 2, sprite.size.height / 2};
    const Point offset = middle - sprite.timeline->frames[frames.first].pivot().value_or(middle);
    // One in fractions of a pixel is still among the sprite's own texts.
    if (std::ranges::all_of(*sprite.texts, [](const PictureText& text) {
            return text.key != "Offset" || describesLayout(text);
        }))
        texts.push_back({"Offset", pair(offset.x, offset.y)});
    return texts;
}

} // namespace tabard
