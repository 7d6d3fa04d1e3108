#include "core/commands/loader.h"

#include "core/commands/edits.h"
#include "core/commands/load.h"
#include "core/io/picture.h"
#include "core/model/spelling.h"
#include "core/render/device_role.h"

#include <stdexcept>

namespace tabard {
namespace {

template <class Value>
Value require(const Result<Value>& result, const Path& file)
{
    if (!result)
        throw std::runtime_error(fail(result, pathText(file)).value().text());
    return *result;
}

} // namespace

struct GameAnimation::Parts {
    std::shared_ptr<Role> role;
    std::optional<DeviceRole> device;
};

struct GameSprite::Parts {
    Path file;
    SpritePtr sprite;
};

GameAnimation::GameAnimation(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
GameAnimation::GameAnimation(GameAnimation&& other) noexcept = default;
GameAnimation& GameAnimation::operator=(GameAnimation&& other) noexcept = default;
GameAnimation::~GameAnimation() = default;

void GameAnimation::draw(const MutableView& screen, Point at, std::chrono::milliseconds time,
                         const Warp& warp) const
{
    auto& [role, device] = *parts_;
    if (screen.format.indexed() && !screen.palette)
        throw std::invalid_argument("tabard::GameAnimation::draw: the screen has no palette");
    if (!device || device->mapPainter().device().format != screen.format ||
        (screen.format.indexed() && device->mapPainter().device().palette != *screen.palette))
        device.emplace(
            role, ArtCache::Device{screen.format, 1, screen.format.indexed() ? *screen.palette : Palette()});
    time = std::max(time, {});
    device->setTime(time);
    device->draw(screen, role->usual.frameAt(time), 0, at, warp);
}

GameSprite::GameSprite(const std::filesystem::path& file, const StripLayout& layout)
{
    const ReadOptions options{.frames = layout.frames > 0 ? std::optional(layout.frames) : std::nullopt,
                              .cell = layout.cell.empty() ? std::nullopt : std::optional(layout.cell),
                              .key = layout.key,
                              .recognise = true};
    const SpritePtr read = require(loadSprite({&file, 1}, options), file).sprite;
    const int duration = std::clamp(layout.millisecondsAFrame, 1, limits::milliseconds);
    parts_ = std::make_shared<const Parts>(
        Parts{file, options.any() ? require(applyEdits(read, {.duration = duration}), file) : read});
}

GameAnimation GameSprite::animation(const std::string& tag, const std::string& team) const
{
    const auto given = [](const std::string& name) {
        return name.empty() ? std::nullopt : std::optional(name);
    };
    require(chooseTag(*parts_->sprite, given(tag)), parts_->file);
    const ChosenTeam chosen = require(chooseTeam(parts_->sprite, given(team)), parts_->file);
    const auto role = std::make_shared<Role>(Role::Source{items::Actor{.tag = tag}, chosen.sprite});
    role->teams = {chosen.team};
    return GameAnimation(std::make_unique<GameAnimation::Parts>(GameAnimation::Parts{role, {}}));
}

Size GameSprite::size() const
{
    return parts_->sprite->size;
}

std::vector<std::string> GameSprite::tags() const
{
    return namesOf(parts_->sprite->timeline->tags);
}

std::vector<std::string> GameSprite::teams() const
{
    return namesOf(parts_->sprite->teams());
}

Palette GameSprite::palette() const
{
    ColourCensus census;
    census.add(*parts_->sprite, Lineup(1));
    census.add(*parts_->sprite, everyTeam(*parts_->sprite));
    return census.palette();
}

} // namespace tabard
