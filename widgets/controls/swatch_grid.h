#pragma once

#include "core/surface/colour.h"

#include <QWidget>

#include <optional>

namespace tabard {

/// Colours in rows that fill the width. The arrow keys move the selection, and Enter opens an entry.
class SwatchGrid : public QWidget {
    Q_OBJECT
public:
    /// Squares are at least this wide.
    explicit SwatchGrid(int side);

    void setColours(std::vector<Rgba> colours);
    /// Entries `first` to `last`, or just `first`.
    void setSelected(std::optional<int> first, std::optional<int> last = {});
    /// Strikes these through; and underlines those.
    void setStruck(std::vector<bool> struck);
    void setUnderlined(std::vector<bool> underlined);
    QRect rectOf(int index) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void chosen(int index, bool secondary);
    /// The left button went down and up on it.
    void clicked(int index);
    /// By a drag from outside the selection, or a Shift-click.
    void rangeChosen(int first, int last);
    /// The selection was dragged, so that its first entry should be at `to`.
    void moved(int to);
    /// By a double click, or Enter.
    void opened(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(colours_.size()); }
    int columnsIn(int width) const { return std::max(width / side_, 1); }
    std::optional<int> indexAt(QPoint position) const;

    int side_;
    std::vector<Rgba> colours_;
    std::vector<bool> struck_;
    std::vector<bool> underlined_;
    std::optional<int> selected_;
    int lastSelected_ = 0;
    /// Where the left button went down, and where a selection that it drags now is.
    std::optional<int> pressed_;
    std::optional<int> dropAt_;
};

} // namespace tabard
