#include "widgets/sprite/copied_pixels.h"

#include "core/io/png.h"
#include <QUuid>

namespace tabard {
namespace {

constexpr auto pngFormat = "image/png";
constexpr auto qtFormat = "application/x-qt-image";

} // namespace

CopiedPixels::CopiedPixels(Jobs& jobs, const std::function<Clip()>& source)
    : tag_(QUuid::createUuid().toByteArray())
{
    png_ = std::async(std::launch::deferred, [source] {
        const Bytes file = withinMemory([&] {
                               const Clip clip = source();
                               return Result<Bytes>(
                                   encodePng(viewOf(clip.colours(), clip.texels.size()), {}, Effort::Quick));
                           }).value_or(Bytes());
        return QByteArray(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    });
    jobs.run(this, [png = png_] { return png.get().size(); }, [](qsizetype) {});
}

QStringList CopiedPixels::formats() const
{
    return {pngFormat, qtFormat, tagFormat};
}

QVariant CopiedPixels::retrieveData(const QString& format, QMetaType /*type*/) const
{
    if (format == tagFormat)
        return tag_;
    if (format == qtFormat)
        return QImage::fromData(png_.get());
    return format == pngFormat ? png_.get() : QVariant();
}

} // namespace tabard
