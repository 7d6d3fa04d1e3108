#include "core/io/sprite_file.h"
#include "tests/bench/contest.h"
#include "tests/bench/documents.h"
#include "tests/bench/virtual_display.h"
#include "widgets/workspace/bridge.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

namespace tabard::bench {
namespace {

/// A program on a display of its own.
class Launch {
public:
    Launch(VirtualDisplay& display, const QString& program, const QStringList& arguments)
    {
        while (display.painted())
            QThread::msleep(5);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DISPLAY", display.name());
        environment.insert("QT_QPA_PLATFORM", "xcb");
        process_.setProcessEnvironment(environment);
        firstPaint_ = nanosecondsOf([&] {
            process_.start(program, arguments);
            while (!display.painted() && !process_.waitForFinished(1) &&
                   process_.state() != QProcess::NotRunning) {
            }
        });
    }
    ~Launch()
    {
        process_.kill();
        process_.waitForFinished();
    }
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;

    /// 0 if it never painted.
    double firstPaint() const { return process_.state() == QProcess::Running ? firstPaint_ : 0; }

    double residentBytes() const { return 1024 * numberAfter(folder() + "/status", "VmRSS:"); }
    /// Of all its threads.
    double busyNanoseconds() const
    {
        double sum = 0;
        for (const QFileInfo& thread :
             QDir(folder() + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            sum += numberAfter(thread.filePath() + "/schedstat", "");
        return sum;
    }

private:
    QString folder() const { return QString("/proc/%1").arg(process_.processId()); }
    static double numberAfter(const QString& path, const QByteArray& key)
    {
        QFile file(path);
        const QByteArray text = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        return text.mid(text.indexOf(key) + key.size()).simplified().split(' ').first().toDouble();
    }

    QProcess process_;
    double firstPaint_ = 0;
};

QString editor()
{
    return QCoreApplication::applicationDirPath() + "/tabard";
}

Score firstPaint()
{
    VirtualDisplay display;
    std::vector<double> ours;
    std::vector<double> tiled;
    for (int round = 0; round < 11 && !display.name().isEmpty(); ++round) {
        ours.push_back(Launch(display, editor(), {"--sample"}).firstPaint());
        tiled.push_back(Launch(display, "tiled", {}).firstPaint());
    }
    return ours.empty() ? Score{} : Score{percentile(ours), "Tiled", percentile(tiled)};
}

Score memory()
{
    VirtualDisplay display;
    if (display.name().isEmpty())
        return {};
    const Launch launch(display, editor(), {"--sample"});
    QThread::sleep(3);
    return {launch.residentBytes()};
}

/// With a sprite of one frame open.
Score idling()
{
    VirtualDisplay display;
    const QTemporaryDir folder;
    const QString file = folder.filePath("still.tabard");
    if (display.name().isEmpty() || !saveSprite(toPath(file), *longSoldier(1, 1)))
        return {};
    const Launch launch(display, editor(), {file});
    QThread::sleep(4);
    const double before = launch.busyNanoseconds();
    QThread::sleep(5);
    // A time of 0 would count as a failure.
    return {before > 0 ? std::max(launch.busyNanoseconds() - before, 1.0) : 0};
}

} // namespace

std::vector<Case> startCases()
{
    const auto timed = [](Score (*measure)()) { return [measure] { return Contest{.measure = measure}; }; };
    return {{"start: first paint", {1, 1, 150e6}, timed(firstPaint)},
            {"start: memory with the sample", {.limit = 80 << 20}, timed(memory), Case::Kind::Memory},
            {"start: processor time in 5 s of rest", Goal::under(1), timed(idling)}};
}

} // namespace tabard::bench
