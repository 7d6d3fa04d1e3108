#include "widgets/workspace/bridge.h"

#include "core/surface/convert.h"

#include <QCoreApplication>
#include <QMimeData>
#include <QTextDocument>
#include <QUrl>

namespace tabard {

namespace {

QImage& copyInto(QImage& image, const SurfaceView& view)
{
    const bool alpha = view.format.hasAlpha() || view.format.indexed();
    const QImage::Format format = alpha ? QImage::Format_ARGB32 : QImage::Format_RGB32;
    if (const QSize size(view.size.width, view.size.height); image.size() != size || image.format() != format)
        image = QImage(size, format);
    if (!image.isNull())
        convert(
            {image.bits(), view.size, image.bytesPerLine(), alpha ? formats::argb8888 : formats::xrgb8888},
            view);
    return image;
}

} // namespace

QImage toImage(const SurfaceView& view)
{
    QImage image;
    return copyInto(image, view);
}

QImage ImageStream::next(const SurfaceView& view)
{
    auto* spare = std::ranges::find_if(
        images_, [](const QImage& image) { return image.isNull() || image.isDetached(); });
    return spare != images_.end() ? copyInto(*spare, view) : toImage(view);
}

// QLocale::formattedDataSize() has no plurals, and in Russian says "512 байты".
QString byteCount(std::size_t bytes)
{
    const double kibibytes = static_cast<double>(bytes) / 1024;
    if (kibibytes < 1)
        return QCoreApplication::translate("tabard::Units", "%1 B").arg(bytes);
    if (kibibytes < 1000)
        return QCoreApplication::translate("tabard::Units", "%L1 KiB")
            .arg(kibibytes, 0, 'f', kibibytes < 100 ? 1 : 0);
    return QCoreApplication::translate("tabard::Units", "%L1 MiB").arg(kibibytes / 1024, 0, 'f', 1);
}

std::string translateCore(const char* source)
{
    return QCoreApplication::translate("tabard::Message", source).toStdString();
}

QString translated(const Message& message)
{
    return toQt(message.text(translateCore));
}

QString translated(const Error& error)
{
    QString text = toQt(error.text(translateCore));
    // A cause is written to follow a file's name; alone, it starts the sentence.
    return error.file.empty() ? text.left(1).toUpper() + text.mid(1) : text;
}

QString translated(const Notes& notes, QChar separator)
{
    QStringList lines;
    for (const Message& note : notes)
        lines << translated(note);
    return lines.join(separator);
}

QString asRichText(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

std::vector<Path> localFiles(const QMimeData& data)
{
    std::vector<Path> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.push_back(toPath(url.toLocalFile()));
    return files;
}

} // namespace tabard
