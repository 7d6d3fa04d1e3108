#pragma once

#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/editor.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tabard {

class PictureView;

/// Exports the active map, scene or texture, and shows what it will write.
class PictureExportDialog : public QDialog {
    Q_OBJECT
public:
    explicit PictureExportDialog(Editor& editor);

    /// Writes its last export again. Returns false if there was none.
    static bool repeatLast(Editor& editor);

private:
    struct Type {
        QString label;
        std::string extension;
        /// It has a pixel format.
        bool picture = true;
        bool gba = false;
    };

    static std::vector<Type> typesFor(const Document& document);
    Recipe recipe() const;
    void refresh();
    static void write(Editor& editor, const Recipe& recipe, bool asks, bool builds);

    Editor& editor_;
    std::vector<Type> types_;
    LatestJob job_;
    PictureView* view_;
    QComboBox* type_;
    QComboBox* format_;
    QCheckBox* objects_;
    QCheckBox* inBuild_;
    QLineEdit* path_;
    QLabel* summary_;
    DialogFooter footer_;
};

} // namespace tabard
