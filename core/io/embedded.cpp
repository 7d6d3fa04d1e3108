#include "core/io/embedded.h"
#include "core/io/byte_writer.h"
#include "core/io/c_source.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"
#include <fmt/format.h>

namespace tabard {
namespace {

std::string headOf(const std::string& id, const Sheet& sheet, std::string_view advice)
{
    const Size size = sheet.animation.frameOf(sheet.pixels.view(), 0).size;
    return fmt::format(
        "/* Exported by Tabard.\n * {0} */\n#ifndef {1}_H\n#define {1}_H\n\n#include <stdint.h>\n\n"
        "#define {1}_WIDTH {2}\n#define {1}_HEIGHT {3}\n#define {1}_FRAMES {4}\n",
        advice, id, size.width, size.height, sheet.animation.frames);
}

/// One bit a pixel, the leftmost highest, set where it is drawn.
Bytes maskOf(const SurfaceView& frame, Pixel key)
{
    const std::size_t pitch = partsCovering(frame.size.width, 8);
    Bytes bits(pitch * frame.size.height);
    forEachPoint(frame.size, [&](Point p, std::size_t) {
        bits[p.y * pitch + p.x / 8] |= frame.at(p) != key ? 0x80 >> p.x % 8 : 0;
    });
    return bits;
}

struct LvglFormat {
    const char* name;
    std::uint8_t code;
    PixelFormat colours;
    bool alphaPlane = false;
};

LvglFormat lvglFormatFor(const PixelFormat& wanted, bool alpha)
{
    if (wanted.indexed())
        return {"I8", 0x0A, formats::index8};
    if (wanted.bytesPerPixel() == 2)
        return alpha ? LvglFormat{"RGB565A8", 0x14, formats::rgb565, true}
                     : LvglFormat{"RGB565", 0x12, formats::rgb565};
    if (alpha)
        return {"ARGB8888", 0x10, formats::argb8888};
    return wanted.bytesPerPixel() == 3 ? LvglFormat{"RGB888", 0x0F, formats::rgb888}
                                       : LvglFormat{"XRGB8888", 0x11, formats::xrgb8888};
}

} // namespace

std::string arduinoHeader(const Sheet& sheet, PictureType library, std::string_view name)
{
    const std::string id = identifierOf(name);
    const bool adafruit = library == PictureType::Adafruit;
    const std::string call =
        adafruit ? fmt::format("Adafruit GFX: drawRGBBitmap(x, y, {0}_frames[n], {1}{0}_WIDTH, {0}_HEIGHT)",
                               id, sheet.key ? id + "_masks[n], " : "")
                 : fmt::format("TFT_eSPI, with setSwapBytes(false): pushImage(x, y, {0}_WIDTH, {0}_HEIGHT, "
                               "{0}_frames[n]{1})",
                               id, sheet.key ? ", " + id + "_KEY" : "");
    std::string text = headOf(id, sheet, call);
    if (sheet.key)
        text += fmt::format("#define {}_KEY 0x{:04X}\n", id, *sheet.key);
    text += "\n#ifndef PROGMEM\n#define PROGMEM\n#endif\n\n";

    std::string frames;
    std::string masks;
    std::string times;
    for (const auto& [number, duration] : sheet.animation.steps) {
        const SurfaceView frame = sheet.animation.frameOf(sheet.pixels.view(), number);
        Bytes bytes(frame.pixels, frame.pixels + frame.pitch * frame.size.height);
        for (std::size_t at = 0; !adafruit && at < bytes.size(); at += 2)
            std::swap(bytes[at], bytes[at + 1]);
        text += fmt::format("static const uint16_t {}_frame{}[] PROGMEM = {}", id, number,
                            initialiserOf(bytes, 2));
        if (adafruit && sheet.key)
            text += fmt::format("static const uint8_t {}_mask{}[] PROGMEM = {}", id, number,
                                initialiserOf(maskOf(frame, *sheet.key), 1));
        frames += fmt::format("\n    {}_frame{},", id, number);
        masks += fmt::format("\n    {}_mask{},", id, number);
        times += fmt::format("\n    {},", duration.at(Duration::millisecondRate).count);
    }
    text += fmt::format("\nstatic const uint16_t* const {}_frames[] = {{{}\n}};\n", id, frames);
    if (adafruit && sheet.key)
        text += fmt::format("static const uint8_t* const {}_masks[] = {{{}\n}};\n", id, masks);
    return text + fmt::format("static const uint16_t {}_milliseconds[] = {{{}\n}};\n\n#endif\n", id, times);
}

Result<Bytes> lvglImage(const Sheet& sheet, PictureType type, const PixelFormat& format, RowLayout rows,
                        std::string_view name)
{
    const SurfaceView picture = sheet.pixels.view();
    const LvglFormat stored = lvglFormatFor(format, picture.format.hasAlpha());
    // The alpha plane's rows are half as long.
    rows.padding +=
        stored.alphaPlane ? static_cast<int>(rows.pitch(picture.size.width, stored.colours) % 2) : 0;
    const std::ptrdiff_t stride = rows.pitch(picture.size.width, stored.colours);
    if (stride > limits::side)
        return fail(Message::tr("a row of %1 bytes is too long for LVGL").arg(stride));

    ByteWriter data;
    for (const Rgba entry : stored.colours.indexed() ? picture.palette->entries() : std::span<const Rgba>())
        data.u32(formats::argb8888.pack(entry));
    data.append(converted(picture, stored.colours, rows).bytes());
    if (stored.alphaPlane) {
        Bytes alphas(stride / 2 * picture.size.height);
        forEachPoint(picture.size,
                     [&](Point p, std::size_t) { alphas[p.y * (stride / 2) + p.x] = picture.colourAt(p).a; });
        data.append(alphas);
    }

    ByteWriter out;
    if (type == PictureType::Lvgl) {
        out.u8(0x19, stored.code);
        out.u16(0, picture.size.width, picture.size.height, stride, 0);
        out.append(data.bytes);
    } else {
        out.append(fmt::format(R"(/* Exported by Tabard, for LVGL 9. */
#ifdef LV_LVGL_H_INCLUDE_SIMPLE
#  include "lvgl.h"
#else
#  include "lvgl/lvgl.h"
#endif

#ifndef LV_ATTRIBUTE_MEM_ALIGN
#define LV_ATTRIBUTE_MEM_ALIGN
#endif

static const LV_ATTRIBUTE_MEM_ALIGN uint8_t {0}_data[] = {1}
const lv_image_dsc_t {0}_image = {{
    .header.magic = LV_IMAGE_HEADER_MAGIC,
    .header.cf = LV_COLOR_FORMAT_{2},
    .header.flags = 0,
    .header.w = {3},
    .header.h = {4},
    .header.stride = {5},
    .data_size = sizeof({0}_data),
    .data = {0}_data,
}};
)",
                               identifierOf(name), initialiserOf(data.bytes, 1), stored.name,
                               picture.size.width, picture.size.height, stride));
    }
    return std::move(out.bytes);
}

std::string gbaHeader(const Sheet& sheet, std::string_view name, std::string_view more)
{
    constexpr int side = 8;
    const SurfaceView column = sheet.pixels.view();
    const bool narrow = std::ranges::max(sheet.pixels.bytes()) < 16;
    ByteWriter tiles;
    forEachPoint({column.size.width / side, column.size.height / side}, [&](Point tile, std::size_t) {
        forEachPoint({narrow ? side / 2 : side, side}, [&](Point p, std::size_t) {
            const std::uint8_t* row = column.address({side * tile.x, side * tile.y + p.y});
            tiles.u8(narrow ? row[std::ptrdiff_t{2} * p.x] | row[2 * p.x + 1] << 4 : row[p.x]);
        });
    });
    ByteWriter palette;
    for (const Rgba entry :
         column.palette->entries().first(narrow ? 16 : (column.palette->size() + 1) / 2 * 2))
        palette.u16(formats::bgr555.pack(entry));

    const std::string id = identifierOf(name);
    return headOf(
               id, sheet,
               "GBA tiles for 1D mapping, frame after frame. Index 0 is clear, and lengths are in bytes.") +
           fmt::format("#define {0}_BITS {1}\n#define {0}TilesLen {2}\n#define {0}PalLen {3}\n\nstatic const "
                       "uint32_t {0}Tiles[] = {4}"
                       "static const uint16_t {0}Pal[] __attribute__((aligned(4))) = {5}{6}\n#endif\n",
                       id, narrow ? 4 : 8, tiles.bytes.size(), palette.bytes.size(),
                       initialiserOf(tiles.bytes, 4), initialiserOf(palette.bytes, 2), more);
}

} // namespace tabard
