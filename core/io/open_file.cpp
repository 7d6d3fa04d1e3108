#include "core/io/open_file.h"

#include "core/io/picture.h"
#include "core/io/sprite_file.h"

namespace tabard {

Result<Opened> decodeFile(ByteSpan bytes)
{
    if (isSpriteFile(bytes))
        return decodeSprite(bytes).map([](SpritePtr sprite) { return Opened(std::move(sprite)); });
    if (!isPicture(bytes))
        return fail(Message::tr("it is not a Tabard file, a PNG or a BMP"));
    return decodePicture(bytes).map(
        [](Surface picture) { return Opened(std::make_shared<const Surface>(std::move(picture))); });
}

Result<Opened> openFile(const Path& path)
{
    auto opened = withinMemory([&] { return readFile(path).and_then(decodeFile); });
    if (!opened)
        return fail(opened, pathText(path));
    return opened;
}

} // namespace tabard
