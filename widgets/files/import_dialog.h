#pragma once

#include "core/io/open_file.h"
#include "core/io/sheet_import.h"
#include "core/model/recipe.h"
#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/jobs.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tabard {

class ColourButton;
class PaletteFields;
class PictureView;
class SlicingForm;
class Viewport;

/// A picture that has been read, with what can be guessed about it.
struct SheetToImport {
    Path file;
    PicturePtr picture;
    std::optional<Rgba> key;
    Slicing slicing;
    Convention convention = Convention::None;
    /// What it took to get this picture from the file.
    ReadOptions read;
    Stamps stamps;

    /// Looks at every pixel, so it belongs on a worker.
    static SheetToImport guessed(const Path& file, const PicturePtr& picture);
};

/// Cuts a strip or sheet into frames, showing the grid and the colour key as they are changed.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(Jobs& jobs, SheetToImport sheet, QWidget* parent);

signals:
    /// `source` gives the same sprite again, where options can.
    void imported(const tabard::Imported& result, const std::optional<tabard::Source>& source);
    /// Its sprites were found, and laid out in a sheet that should take this one's place.
    void rearranged(const tabard::SheetToImport& regular);

private:
    void addKeyRows(QFormLayout* form);
    void addTeamRows(QFormLayout* form);
    void findSprites();
    void chooseMask();
    void showTeamFields();
    ImportSettings settings() const;
    std::optional<Source> source() const;
    void showKey();
    void refresh();
    static QString maskSummary(const Sprite& sprite);
    static QString summaryOf(const Imported& result);
    void paintGrid(QPainter& painter, const Viewport& viewport) const;

    Jobs& jobs_;
    SheetToImport sheet_;
    LatestJob keyJob_;
    LatestJob importJob_;
    PictureView* view_;
    SlicingForm* slicing_ = nullptr;
    QCheckBox* keyed_;
    ColourButton* key_;
    QCheckBox* skipEmpty_;
    QCheckBox* tagRows_;
    QSpinBox* duration_;
    QComboBox* convention_;
    QPushButton* maskButton_;
    PaletteFields* paletteFields_;
    QLabel* summary_;
    DialogFooter footer_;
    std::optional<Path> mask_;
    /// Open was pressed, and the sprite for the current settings is on its way.
    bool confirmed_ = false;
};

} // namespace tabard
