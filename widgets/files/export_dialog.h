#pragma once

#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/editor.h"

class QCheckBox;
class QLineEdit;

namespace tabard {

class ExportForm;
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

    using PreparedPtr = std::shared_ptr<const Prepared>;

    static Result<PreparedPtr> prepare(const SpritePtr& sprite, const ExportSettings& settings,
                                       const Path& path);

    Path usualPath() const;
    Path path() const;
    void followTypedName();
    void browse();
    void refresh();
    void showPrepared();
    void write(const PreparedPtr& prepared);
    /// While files are being written, Cancel is all that works.
    void setWriting(const TaskPtr& task);
    /// Null unless this sprite and the others of its atlas are files of one project.
    ProjectPtr projectOf(const ExportSettings& settings) const;
    void addToBuild(const Document::LastExport& done);

    Editor& editor_;
    DocumentPtr document_;
    SpritePtr sprite_;
    LatestJob job_;
    PictureView* view_;
    ExportForm* form_;
    QCheckBox* showFiles_;
    QCheckBox* inBuild_;
    QLineEdit* path_;
    QLabel* summary_;

    DialogFooter footer_;
    /// Null until the first is ready, and out of date while the job runs.
    Result<PreparedPtr> prepared_ = nullptr;
    TaskPtr writing_;
    /// Export was pressed, and the files for the current settings are on their way.
    bool confirmed_ = false;
    /// The artist has chosen the name, so it no longer follows the kind of export.
    bool named_ = false;
    bool repeating_ = false;
};

} // namespace tabard
