#include "core/render/scene_player.h"

namespace tabard {

void ScenePlayer::load(const Scene& scene, const AssetsPtr& assets)
{
    const bool same = cast_ && cast_->scene == scene;
    if (same && cast_->assets == assets)
        return;
    const auto old = std::exchange(cast_, std::make_shared<const Cast>(scene, assets, cast_.get()));
    const auto teams = [](const auto& role) { return role->teams.size(); };
    if (!same || !std::ranges::equal(old->roles, cast_->roles, {}, teams, teams))
        restart();
}

void ScenePlayer::restart()
{
    state_ = std::make_unique<SceneState>(*cast_);
}

void ScenePlayer::runTo(Ticks tick, const SceneInput& input)
{
    while (state_->tick < tick)
        advance(*state_, *cast_, input);
}

} // namespace tabard
