#pragma once

#include "core/io/slicing.h"

#include <QObject>

class QFormLayout;
class QSpinBox;

namespace tabard {

/// The fields of a grid. The frame count and the cell size follow each other.
class SlicingForm : public QObject {
    Q_OBJECT
public:
    /// Adds its rows to `form`.
    SlicingForm(QFormLayout* form, Size sheet, QObject* parent);

    const Slicing& slicing() const { return slicing_; }
    void setSlicing(const Slicing& slicing);

signals:
    void changed();

private:
    /// Across, and down.
    struct Pair {
        QSpinBox* x = nullptr;
        QSpinBox* y = nullptr;

        void show(int across, int down) const;
    };

    void readCounts();
    void readSizes();
    void showCounts();

    Size sheet_;
    Slicing slicing_;
    Pair counts_;
    Pair cell_;
    Pair offset_;
    Pair spacing_;
    /// Which of the two the artist set last, and so keeps when the offset or spacing changes.
    bool byCount_ = false;
};

} // namespace tabard
