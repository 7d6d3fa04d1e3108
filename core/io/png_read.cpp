#include "core/io/png.h"

#include "core/io/picture.h"
#include "core/model/limits.h"

#include <png.h>

namespace tabard {
namespace {

/// libpng reports errors by longjmp, so the steps that call it hold nothing with a destructor.
class PngReader {
public:
    explicit PngReader(ByteSpan bytes)
        : rest_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, ignoreWarning)),
          info_(png_create_info_struct(png_))
    {
        if (!info_)
            throw std::bad_alloc();
        png_set_read_fn(png_, this, supply);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Result<Surface> read()
    {
        if (!readHeader())
            return failure();
        const std::int64_t width = png_get_image_width(png_, info_);
        const std::int64_t height = png_get_image_height(png_, info_);
        if (const auto fits = limits::checkImage(width, height); !fits)
            return fail(fits);
        constexpr std::size_t bestDeflateRatio = 1032;
        if (png_get_rowbytes(png_, info_) * height / bestDeflateRatio > rest_.size())
            return fail(cutShort());

        const bool indexed = png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE;
        Surface picture({static_cast<int>(width), static_cast<int>(height)},
                        indexed ? formats::index8 : formats::abgr8888);
        if (indexed)
            picture.setPalette(palette());
        if (!readPixels(picture.view()))
            return failure();
        return picture;
    }

private:
    static PngReader& self(void* pointer) { return *static_cast<PngReader*>(pointer); }
    static void ignoreWarning(png_structp, png_const_charp) {}
    static void onError(png_structp png, png_const_charp text)
    {
        self(png_get_error_ptr(png)).error_ = text;
        png_longjmp(png, 1);
    }
    static void supply(png_structp png, png_bytep to, std::size_t count)
    {
        PngReader& reader = self(png_get_io_ptr(png));
        reader.ranOut_ = count > reader.rest_.size();
        if (reader.ranOut_)
            png_error(png, "");
        std::memcpy(to, reader.rest_.data(), count);
        reader.rest_ = reader.rest_.subspan(count);
    }

    tl::unexpected<Error> failure() const
    {
        return fail(ranOut_ ? cutShort() : Message::tr("the PNG is damaged (%1)").arg(error_));
    }

    bool readHeader()
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        png_read_info(png_, info_);
        return true;
    }

    Palette palette() const
    {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colourCount = 0;
        int alphaCount = 0;
        png_get_PLTE(png_, info_, &colours, &colourCount);
        png_get_tRNS(png_, info_, &alphas, &alphaCount, nullptr);
        Palette result;
        for (int i = 0; i < colourCount; ++i)
            result.append({colours[i].red, colours[i].green, colours[i].blue,
                           i < alphaCount ? alphas[i] : png_byte{255}});
        return result;
    }

    bool readPixels(const MutableView& target)
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        if (target.format.indexed()) {
            png_set_packing(png_);
        } else {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
        }
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < target.size.height; ++y)
                png_read_row(png_, target.row(y), nullptr);
        return true;
    }

    ByteSpan rest_;
    std::string error_;
    bool ranOut_ = false;
    png_structp png_;
    png_infop info_;
};

} // namespace

bool isPng(ByteSpan bytes)
{
    return bytes.size() >= 4 && png_sig_cmp(bytes.data(), 0, 4) == 0;
}

Result<Surface> decodePng(ByteSpan bytes)
{
    return PngReader(bytes).read();
}

} // namespace tabard
