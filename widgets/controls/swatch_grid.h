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
    void setSelected(std::optional<int> index);
    QRect rectOf(int index) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void chosen(int index, bool secondary);
    /// By a double click, or Enter.
    void opened(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(colours_.size()); }
    int columnsIn(int width) const { return std::max(width / side_, 1); }
    std::optional<int> indexAt(QPoint position) const;

    int side_;
    std::vector<Rgba> colours_;
    std::optional<int> selected_;
};

} // namespace tabard
