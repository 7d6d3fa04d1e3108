#include "core/io/aseprite_document.h"

#include "core/io/aseprite_fields.h"
#include "core/io/picture.h"
#include "core/model/limits.h"

#include <libdeflate.h>
#include <utility>

namespace tabard::aseprite {
namespace {

tl::unexpected<Error> damaged()
{
    return fail(Message::tr("the Aseprite file is damaged"));
}

class Parser {
public:
    Result<Document> read(ByteSpan bytes)
    {
        ByteReader file(bytes);
        ByteReader header(file.take(128));
        if (file.overran())
            return fail(cutShort());
        header.take(6);
        const int frames = header.u16();
        document_.size = {header.u16(), header.u16()};
        const int bits = header.u16();
        flags_ = header.u32();
        usualDuration_ = header.u16();
        header.take(8);
        document_.transparentIndex = header.u8();
        if (bits != 8 && bits != 16 && bits != 32)
            return damaged();
        document_.depth = static_cast<Depth>(bits / 8);

        auto done = limits::checkImage(document_.size.width, document_.size.height).and_then([&] {
            return limits::checkFrames(frames);
        });
        for (; done && frame_ < frames; ++frame_)
            done = readFrame(file);
        if (!done)
            return fail(done);
        for (const SourceLayer& layer : document_.layers)
            if (layer.tileset && !document_.tilesets.contains(*layer.tileset))
                return fail(Message::tr("the tiles of layer “%1” are not in the file").arg(layer.style.name));
        for (Tag& tag : document_.timeline.tags)
            tag.frames = {std::min(tag.frames.first, frames - 1), std::min(tag.frames.last, frames - 1)};
        if (std::cmp_greater(slices_.size() * frames, limits::markers))
            return fail(Message::tr("it is past the limit of %1 slices in all frames").arg(limits::markers));
        for (const Slice& slice : slices_)
            addMarkers(document_.timeline, slice);
        return std::move(document_);
    }

private:
    Result<> readFrame(ByteReader& file)
    {
        // A length counts its own four bytes.
        const auto record = [](ByteReader& in) { return ByteReader(in.take(std::max(in.u32(), 4U) - 4)); };
        ByteReader frame = record(file);
        if (file.overran())
            return fail(cutShort());
        if (frame.u16() != 0xF1FA)
            return damaged();
        const std::uint32_t oldCount = frame.u16();
        const int duration = frame.u16();
        frame.take(2);
        const std::uint32_t count = frame.u32();
        document_.timeline.frames.push_back({{duration != 0 ? duration : std::max(usualDuration_, 1)}, {}});

        for (std::uint32_t left = count != 0 ? count : oldCount; left > 0; --left) {
            ByteReader chunk = record(frame);
            if (const auto done = readChunk(chunk); !done)
                return fail(done);
            if (chunk.overran())
                return damaged();
        }
        return frame.overran() ? damaged() : Result<>();
    }

    Result<> readChunk(ByteReader& in)
    {
        switch (const std::uint16_t type = in.u16()) {
        case LayerChunk:
            return readLayer(in);
        case CelChunk:
            return readCel(in);
        case TilesetChunk:
            return readTileset(in);
        case TagsChunk:
            readTags(in, document_.timeline.tags);
            return std::ssize(document_.timeline.tags) > limits::frames ? damaged() : Result<>();
        case SliceChunk:
            slices_.push_back(readSlice(in));
            return {};
        case CelExtraChunk:
            readStretch(in);
            return {};
        case PaletteChunk:
            hasNewPalette_ = true;
            readPalette(in, paletteFromHere());
            return {};
        case OldPaletteChunk:
        case SixBitPaletteChunk:
            if (!hasNewPalette_)
                readOldPalette(in, paletteFromHere(), type == SixBitPaletteChunk);
            return {};
        default:
            return {};
        }
    }

    Result<> readLayer(ByteReader& in)
    {
        enum Type : std::uint8_t { Pixels, Group, Tilemap };
        const unsigned flags = in.u16();
        const int type = in.u16();
        const int depth = in.u16();
        in.take(4);
        const std::size_t blend = in.u16();
        const std::uint8_t opacity = in.u8();
        in.take(3);
        SourceLayer layer{.style = {.name = readName(in),
                                    .visible = (flags & Visible) != 0,
                                    .kind = type == Group       ? LayerKind::Group
                                            : flags & Reference ? LayerKind::Reference
                                                                : LayerKind::Art,
                                    .locked = (flags & Editable) == 0,
                                    .collapsed = type == Group && (flags & Collapsed) != 0},
                          .background = (flags & Background) != 0};
        if (type == Tilemap)
            layer.tileset = in.u32();
        if (type > Tilemap || blend >= blendModeNames.size())
            return damaged();

        // The header says whether the writer filled these in: for layers, and for groups.
        if (!layer.background && (type != Group || (flags_ & 2) != 0)) {
            layer.style.blend = static_cast<BlendMode>(blend);
            layer.style.opacity = (flags_ & 1) != 0 ? opacity : 255;
        }
        // Aseprite gives the four modes that need a hue no effect on greys.
        if (document_.depth == Depth::Grey && layer.style.blend >= BlendMode::Hue &&
            layer.style.blend <= BlendMode::Luminosity)
            layer.style.blend = BlendMode::Normal;

        if (!document_.layers.empty()) {
            const LayerStyle& before = document_.layers.back().style;
            layer.style.depth = std::min(depth, before.depth + (before.group() ? 1 : 0));
        }
        if (layer.style.depth > limits::groupDepth)
            return fail(Message::tr("its groups are past the limit of %1 deep").arg(limits::groupDepth));
        if (std::ssize(document_.layers) == limits::layers)
            return fail(Message::tr("it is past the limit of %1 layers").arg(limits::layers));
        lastCel_ = nullptr;
        document_.layers.push_back(std::move(layer));
        return {};
    }

    Result<> readCel(ByteReader& in)
    {
        enum Type : std::uint8_t { Raw, Linked, Compressed, Tilemap };
        const std::size_t number = in.u16();
        SourceCel cel{.at = {in.i16(), in.i16()}, .opacity = in.u8()};
        const int type = in.u16();
        cel.zIndex = in.i16();
        in.take(5);
        if (number >= document_.layers.size() || document_.layers[number].style.group() || type > Tilemap)
            return damaged();
        SourceLayer& layer = document_.layers[number];
        lastCel_ = nullptr;

        if (type == Linked) {
            const auto original = layer.cels.find(in.u16());
            if (original == layer.cels.end())
                return {};
            cel.image = original->second.image;
            cel.stretched = original->second.stretched;
        } else {
            Image image{.size = {in.u16(), in.u16()}};
            if (type == Tilemap) {
                image.tiles = TileBits{in.u16() / 8, in.u32(), in.u32(), in.u32(), in.u32()};
                in.take(10);
                if (!layer.tileset || image.tiles->bytes < 1 || image.tiles->bytes > 4)
                    return damaged();
            }
            if (image.size.area() == 0)
                return {};
            const int each = image.tiles ? image.tiles->bytes : static_cast<int>(document_.depth);
            auto data =
                unpack(in.rest(), std::int64_t{each} * image.size.width * image.size.height, type != Raw);
            if (!data)
                return fail(data);
            image.data = std::move(*data);
            cel.image = std::make_shared<const Image>(std::move(image));
        }
        SourceCel& stored = layer.cels[frame_] = std::move(cel);
        lastCel_ = layer.style.kind == LayerKind::Reference ? &stored : nullptr;
        return {};
    }

    void readStretch(ByteReader& in)
    {
        const bool given = (in.u32() & 1) != 0;
        in.take(8);
        const Size size{in.i32() >> 16, in.i32() >> 16};
        if (lastCel_ && given && size.width > 0 && size.height > 0)
            lastCel_->stretched = size;
    }

    Result<> readTileset(ByteReader& in)
    {
        enum Flag : std::uint8_t { External = 1, Embedded = 2 };
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        const std::uint32_t count = in.u32();
        const Size tile{in.u16(), in.u16()};
        in.take(16);
        readName(in);
        in.take(flags & External ? 8 : 0);
        if ((flags & Embedded) == 0)
            return {};
        return limits::checkImage(tile.width, tile.height)
            .and_then([&] {
                const auto each = static_cast<std::int64_t>(tile.area()) * static_cast<int>(document_.depth);
                return unpack(in.take(in.u32()), each * count, true);
            })
            .map([&](Bytes pixels) { document_.tilesets[id] = {tile, count, std::move(pixels)}; });
    }

    Palette& paletteFromHere()
    {
        return document_.palettes.try_emplace(frame_, document_.paletteAt(frame_)).first->second;
    }

    Result<Bytes> unpack(ByteSpan stored, std::int64_t length, bool compressed)
    {
        unpacked_ += length;
        if (const auto fits = limits::checkDecodedBytes(unpacked_); !fits)
            return fail(fits);
        constexpr int bestDeflateRatio = 1032;
        if (length > std::ssize(stored) * (compressed ? bestDeflateRatio : 1))
            return damaged();
        if (!compressed || length == 0)
            return Bytes(stored.begin(), stored.begin() + length);
        if (!inflater_)
            throw std::bad_alloc();
        Bytes data(length);
        if (libdeflate_zlib_decompress(inflater_.get(), stored.data(), stored.size(), data.data(),
                                       data.size(), nullptr) != LIBDEFLATE_SUCCESS)
            return damaged();
        return data;
    }

    Document document_;
    std::vector<Slice> slices_;
    std::uint32_t flags_ = 0;
    int usualDuration_ = 0;
    int frame_ = 0;
    bool hasNewPalette_ = false;
    /// The reference cel that an extra chunk would describe, or null.
    SourceCel* lastCel_ = nullptr;
    std::int64_t unpacked_ = 0;
    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater_{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

} // namespace

Result<Document> parse(ByteSpan bytes)
{
    return Parser().read(bytes);
}

} // namespace tabard::aseprite
