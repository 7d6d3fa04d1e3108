#pragma once

#include "core/edit/clip.h"
#include "widgets/workspace/jobs.h"

#include <QImage>
#include <QMimeData>
#include <future>

namespace tabard {

/// What is on the clipboard after Copy. A worker takes it out of the sprite; only a program that asks for it
/// before then has to wait.
class CopiedPixels : public QMimeData {
    Q_OBJECT
public:
    /// `source` is called on any thread.
    CopiedPixels(Jobs& jobs, const std::function<Clip()>& source);

    /// Holds a tag by which the copy is known, even if a clipboard manager has taken it over.
    static constexpr auto tagFormat = "application/x-tabard-clip";

    QStringList formats() const override;

protected:
    QVariant retrieveData(const QString& format, QMetaType type) const override;

private:
    QByteArray tag_;
    std::shared_future<QByteArray> png_;
};

} // namespace tabard
