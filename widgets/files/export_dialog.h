#pragma once

#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/editor.h"

class QComboBox;
class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace tabard {

class PaletteFields;
class PictureView;

/// Exports the active sprite. It shows the very files that it will write, with their sizes and losses.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    explicit ExportDialog(Editor& editor);

    /// Writes the last export again unseen, and then deletes itself; it shows only if something needs the
    /// artist. Returns false, doing nothing, if there was none or its team or tag is gone.
    bool repeatLast();

private:
    /// An export that is ready to be written.
    struct Prepared {
        ExportSettings settings;
        Path path;
        std::vector<OutputFile> files;
        Notes notes;
        Size sheetSize;
        QImage picture;
        QImage inGame;
    };

    static Result<Prepared> prepare(const SpritePtr& sprite, const ExportSettings& settings,
                                    const Path& path);

    void fillChoices();
    void restoreLastExport();
    void showFormat(std::optional<PixelFormat> format);
    Path usualPath() const;
    void suggestName();
    void showFields();
    ExportSettings settings() const;
    Path path() const;
    void followTypedName();
    void browse();
    void refresh();
    void showPrepared(const Result<Prepared>& prepared);
    void write(const Prepared& prepared);

    Editor& editor_;
    DocumentPtr document_;
    SpritePtr sprite_;
    LatestJob job_;
    PictureView* view_;
    QComboBox* kind_;
    QComboBox* team_;
    QComboBox* frames_;
    QSpinBox* columns_;
    QComboBox* type_;
    QComboBox* format_;
    QComboBox* dithering_;
    PaletteFields* paletteFields_;
    QSpinBox* clearIndex_;
    QCheckBox* showFiles_;
    QLineEdit* path_;
    QLabel* summary_;
    std::map<const QWidget*, QLabel*> labels_;
    DialogFooter footer_;
    /// Export was pressed, and the files for the current settings are on their way.
    bool confirmed_ = false;
    /// The artist has chosen the name, so it no longer follows the kind of export.
    bool named_ = false;
    bool repeating_ = false;
};

} // namespace tabard
