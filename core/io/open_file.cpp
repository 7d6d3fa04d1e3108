#include "core/io/open_file.h"

#include "core/io/apng_read.h"
#include "core/io/aseprite.h"
#include "core/io/atlas_read.h"
#include "core/io/gif.h"
#include "core/io/picture.h"
#include "core/io/sprite_file.h"
#include "core/io/tga.h"

namespace tabard {

bool isOpenable(ByteSpan bytes)
{
    return isAseprite(bytes) || isSpriteFile(bytes) || isPicture(bytes);
}

Result<Opened> decodeFile(ByteSpan bytes, const Message::Translate& translate)
{
    if (!isOpenable(bytes))
        return fail(Message::tr(
            "it is not a Tabard or Aseprite file, nor a PNG, BMP, GIF, TGA, PCX, JPEG or PSD picture"));
    // An Aseprite file starts with its length, which may look like a brace or a BMP's signature.
    if (isAseprite(bytes))
        return decodeAseprite(bytes).map([](Imported imported) { return Opened(std::move(imported)); });
    if (isSpriteFile(bytes) && !isTga(bytes))
        return decodeSprite(bytes).map([](SpritePtr sprite) { return Opened(std::move(sprite)); });
    if (isApng(bytes))
        return decodeApng(bytes, translate).map([](Imported imported) {
            return Opened(std::move(imported));
        });
    if (isGif(bytes))
        return decodeGif(bytes, translate);
    return decodePicture(bytes).map(
        [](Picture picture) { return Opened(std::make_shared<const Picture>(std::move(picture))); });
}

Result<Opened> openFile(const Path& path, const Message::Translate& translate)
{
    auto opened = withinMemory([&] {
        return readFile(path).and_then([&](const Bytes& bytes) -> Result<Opened> {
            if (isAtlas(bytes))
                return readAtlas(bytes, path, translate).map([](Imported imported) {
                    return Opened(std::move(imported));
                });
            return decodeFile(bytes, translate);
        });
    });
    if (!opened)
        return fail(opened, pathText(path));
    return opened;
}

} // namespace tabard
