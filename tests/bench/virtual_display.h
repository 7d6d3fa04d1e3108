#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tabard::bench {

/// An X server of 1920x1080 with no monitor, whose pixels can be read.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();
    VirtualDisplay(const VirtualDisplay&) = delete;
    VirtualDisplay& operator=(const VirtualDisplay&) = delete;

    /// As in ":1"; empty if Xvfb did not start.
    const QString& name() const { return name_; }
    /// Whether anything has been painted in the top left part of the screen.
    bool painted();

private:
    QTemporaryDir folder_;
    QProcess server_;
    QString name_;
    QFile screen_;
    const uchar* bytes_ = nullptr;
};

} // namespace tabard::bench
