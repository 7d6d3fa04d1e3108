#include "widgets/controls/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tabard {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled
                                  ? palette.color(QPalette::Disabled, QPalette::WindowText)
                                  : palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
        const QString key = name_ + colour.name() + QString::number(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;

        result = QPixmap(size);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString name_;
};

} // namespace

QIcon themedIcon(const char* name)
{
    return QIcon(new ThemedIconEngine(name));
}

} // namespace tabard
