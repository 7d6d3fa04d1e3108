#pragma once

#include "core/commands/command_line.h"
#include "core/io/picture.h"

#include <QDir>
#include <QTemporaryDir>

#include <QProcess>
#include <sstream>

namespace tabard::test {

/// An empty folder, with a Cyrillic name, that is the current one while this lives.
class Scratch {
public:
    Scratch() { QDir::setCurrent(folder_.path()); }
    ~Scratch() { QDir::setCurrent(QDir::rootPath()); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    Path operator/(const char* name) const { return pathFromText(folder_.filePath(name).toStdString()); }
    QStringList files() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

private:
    QTemporaryDir folder_{QDir::temp().filePath("папка XXXXXX")};
};

inline Bytes bytesOf(const Path& file)
{
    return readFile(file).value();
}

inline Bytes bytesOfText(std::string_view text)
{
    return {text.begin(), text.end()};
}

/// Makes its folder too.
inline void put(const Path& file, std::string_view text)
{
    QDir().mkpath(QString::fromStdString(pathText(file.parent_path() / ".")));
    if (!writeFile(file, bytesOfText(text)))
        qFatal("%s cannot be written", file.c_str());
}

/// Into the current folder.
inline void copySamples()
{
    for (const QFileInfo& file : QDir(TABARD_SOURCE_DIR "/resources/samples").entryInfoList(QDir::Files))
        QFile::copy(file.filePath(), file.fileName());
}

inline QString textIn(const Path& file)
{
    return QString::fromUtf8(bytesOf(file));
}

/// Another program's standard output. It stops the test program if that fails.
inline QByteArray outputOf(const QString& line)
{
    QProcess process;
    process.startCommand(line);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(line), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

struct CliRun {
    int status = 0;
    QString out;
    QString err;
};

/// Runs tabard-cli on arguments that are separated by spaces.
inline CliRun cli(const QString& line)
{
    std::vector<std::string> arguments;
    for (const QString& word : line.split(' ', Qt::SkipEmptyParts))
        arguments.push_back(word.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const int status = runCommandLine(arguments, out, err);
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

} // namespace tabard::test

#define QVERIFY_CLI(line)                                                                                    \
    do {                                                                                                     \
        const tabard::test::CliRun cliRun = tabard::test::cli(line);                                         \
        QVERIFY2(cliRun.status == 0, qPrintable(cliRun.err));                                                \
    } while (false)
