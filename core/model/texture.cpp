#include "core/model/texture.h"

namespace tabard {

std::vector<TexturePreset> texturePresets()
{
    using enum TextureRecipe::Form;
    constexpr Rgba amber{247, 193, 68, 210};
    constexpr Rgba orange{237, 120, 3, 200};
    return {
        {"default", Message::tr("Blue block"), {}},
        {"stone",
         Message::tr("Stone"),
         {.from = {248, 249, 251, 255},
          .to = {186, 191, 187, 255},
          .rings = {150, 40, 10},
          .ringColour = {50, 60, 40, 255}}},
        {"goal", Message::tr("Start and finish"), {.from = amber, .to = orange, .stripes = 4}},
        {"ball", Message::tr("Ball"), {.form = Circle}},
        {"button",
         Message::tr("Button with a line"),
         {.line = {48, 0},
          .glow = 4,
          .glowColour = amber,
          .form = Rounded,
          .from = amber.opaque(),
          .to = orange.opaque()}},
    };
}

} // namespace tabard
