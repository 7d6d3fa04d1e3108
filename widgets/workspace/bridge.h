#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

#include <QColor>
#include <QImage>
#include <QString>

// The core's values as Qt's, and back.

class QMimeData;

namespace tabard {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QColor toQt(Rgba colour)
{
    return {colour.r, colour.g, colour.b, colour.a};
}

inline QRect toQt(Rect area)
{
    return {area.x, area.y, area.width, area.height};
}

inline Rgba toRgba(const QColor& colour)
{
    return Rgba::hex(colour.rgb()).withAlpha(static_cast<std::uint8_t>(colour.alpha()));
}

inline QString displayed(const Path& path)
{
    return toQt(pathText(path));
}

inline Path toPath(const QString& text)
{
    return pathFromText(text.toStdString());
}

/// Those that are being dragged.
std::vector<Path> localFiles(const QMimeData& data);

/// A copy in a 32-bit format, which Qt draws fastest.
QImage toImage(const SurfaceView& view);

/// The same for a stream of frames, from one thread at a time. It writes into images that nobody shows any
/// more, since getting and freeing a large one costs more than filling it.
class ImageStream {
public:
    QImage next(const SurfaceView& view);

private:
    std::array<QImage, 3> images_;
};

/// As in "4.5 KiB".
QString byteCount(std::size_t bytes);

/// For core functions that put text into a document.
std::string translateCore(const char* source);

/// In the user's language.
QString translated(const Message& message);
QString translated(const Error& error);
QString translated(const Notes& notes, QChar separator);

/// For places where Qt would take text as markup, such as tooltips, or & as a mnemonic.
QString asRichText(const QString& text);
QString withoutMnemonics(QString text);

} // namespace tabard
