#pragma once

#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/editor.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tabard {

class PictureView;

/// Exports the active map, and shows what it will write.
class MapExportDialog : public QDialog {
    Q_OBJECT
public:
    explicit MapExportDialog(Editor& editor);

    /// Writes the map's last export again. Returns false if there was none.
    static bool repeatLast(Editor& editor);

private:
    Recipe recipe() const;
    void refresh();
    static void write(Editor& editor, const Recipe& recipe, bool asks, bool builds);

    Editor& editor_;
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
