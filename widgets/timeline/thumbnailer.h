#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tabard {

/// Makes small pictures of cels. It keeps the last one's samples, so during a stroke it reads only the chunks
/// that changed.
class Thumbnailer {
public:
    /// Small art is enlarged by a whole number. Large art is sampled at twice the size and smoothed down.
    QImage thumbnail(const Sprite& sprite, const Cel& cel, int side);

private:
    Cel sampled_;
    int step_ = 0;
    std::vector<Texel> samples_;
};

} // namespace tabard
