#pragma once

#include "core/model/result.h"
#include "core/model/spelling.h"
#include "core/surface/geometry.h"

#include <QTest>

#include <functional>

namespace tabard::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// The error as the command line would print it; empty if there is none.
template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().text());
}

} // namespace tabard::test

namespace tabard {

// QCOMPARE prints values through these.
inline char* toString(Rgba colour)
{
    return qstrdup(colourText(colour).c_str());
}
inline char* toString(Size size)
{
    return QTest::toString(QSize(size.width, size.height));
}
inline char* toString(Point point)
{
    return QTest::toString(QPoint(point.x, point.y));
}

} // namespace tabard

/// Makes the class runnable as `tabard-tests FILE_NAME_WITHOUT_EXTENSION`.
#define TABARD_SUITE(Class)                                                                                  \
    static const bool registered =                                                                           \
        tabard::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define QVERIFY_ERROR(result, words)                                                                         \
    do {                                                                                                     \
        const QString errorText = tabard::test::errorOf(result);                                             \
        QVERIFY2(errorText.contains(words), qPrintable("the error was: " + errorText));                      \
    } while (false)
