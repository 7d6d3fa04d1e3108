#pragma once

#include "core/io/file.h"
#include "core/model/team.h"
#include "core/surface/palette.h"
#include "widgets/workspace/jobs.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace tabard {

/// The team's indices, and a game's palette from a file. The fields' ids start with `prefix`.
class PaletteFields : public QWidget {
    Q_OBJECT

public:
    PaletteFields(Jobs& jobs, const QString& prefix, Path folder);

    /// Nothing while the field is empty.
    Result<std::optional<TeamIndices>> indices() const;
    const std::optional<Palette>& gamePalette() const { return palette_; }
    const std::optional<Path>& paletteFile() const { return file_; }
    void set(const std::optional<TeamIndices>& indices, const std::optional<Palette>& palette,
             const std::optional<Path>& file);

signals:
    void changed();

private:
    void choosePalette();
    void showPalette();

    Jobs& jobs_;
    Path folder_;
    QLineEdit* indices_;
    QPushButton* button_;
    std::optional<Palette> palette_;
    std::optional<Path> file_;
};

} // namespace tabard
