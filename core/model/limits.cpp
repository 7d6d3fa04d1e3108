#include "core/model/limits.h"

namespace tabard::limits {

Result<> checkImage(std::int64_t width, std::int64_t height)
{
    if (width < 1 || height < 1)
        return fail(Message::tr("a picture of %1x%2 has no pixels").arg(width).arg(height));
    if (width > side || height > side)
        return fail(
            Message::tr("%1x%2 is past the limit of %3 pixels a side").arg(width).arg(height).arg(side));
    if (width * height > imagePixels)
        return fail(Message::tr("%1x%2 is past the limit of %3 pixels a picture")
                        .arg(width)
                        .arg(height)
                        .arg(imagePixels));
    return {};
}

Result<> checkFrames(std::int64_t count)
{
    if (count < 1)
        return fail(Message::tr("a sprite needs at least one frame"));
    if (count > frames)
        return fail(Message::tr("the frame count, %1, is past the limit of %2").arg(count).arg(frames));
    return {};
}

Result<> checkDecodedBytes(std::int64_t bytes)
{
    if (bytes > decodedBytes)
        return fail(Message::tr("the contents are past the limit of 2 GiB a file"));
    return {};
}

} // namespace tabard::limits
