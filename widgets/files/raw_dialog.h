#pragma once

#include "core/io/raw_dump.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/jobs.h"
#include <QDialog>

namespace tabard {

class PictureView;

/// Finds how the pixels lie in a file with no header, by showing them as the fields say.
class RawDialog : public QDialog {
    Q_OBJECT

public:
    RawDialog(Jobs& jobs, const Path& file, Bytes bytes, QWidget* parent);

signals:
    void decoded(const tabard::PicturePtr& picture, const tabard::RawLayout& layout);

private:
    void refresh();

    std::shared_ptr<const Bytes> bytes_;
    RawLayout layout_;
    LatestJob job_;
    PictureView* view_;
    DialogFooter footer_;
    bool confirmed_ = false;
};

} // namespace tabard
