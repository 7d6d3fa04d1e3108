#pragma once

#include "widgets/files/dialog_parts.h"
#include "widgets/workspace/editor.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tabard {

/// A dialog for one edit. The window shows the result live, made on a worker, as its fields change;
/// OK makes it one undo step, and Cancel leaves no trace. It deletes itself when it closes.
class EditDialog : public QDialog {
    Q_OBJECT
public:
    EditDialog(Editor& editor, const Message& label);

    /// Each adds a row. The id is the field's name for tests.
    QSpinBox* number(const char* id, const QString& label, int least, int most, int value,
                     const QString& suffix = {});
    /// The same, with a slider.
    QSpinBox* slider(const char* id, const QString& label, int most, int value, const QString& suffix = {});
    QCheckBox* check(const char* id, const QString& label, bool on = false);
    QComboBox* choice(const char* id, const QString& label, const QStringList& items, int current = 0);
    QLineEdit* text(const char* id, const QString& label, const QString& value);
    /// These two return a way to read the field.
    std::function<Swatch()> colour(const char* id, const QString& label, const Swatch& start);
    std::function<CelRange()> scope();
    void addRow(const QString& label, QWidget* field);
    /// Across both columns.
    void addRow(QWidget* field);

    /// Shows the dialog. `build` reads the fields and returns the edit, which holds only values.
    template <class Build>
    void run(const Build& build)
    {
        build_ = [build] { return fallible<Draft>(build()); };
        begin();
    }
    template <class Build>
    void runOnMap(const Build& build)
    {
        buildForMap_ = [build] { return fallible<TileMap>(build()); };
        begin();
    }
    void refresh();
    void done(int result) override;

private:
    void begin();

    Workspace& workspace_;
    std::weak_ptr<Document> document_;
    Message label_;
    QFormLayout* form_;
    DialogFooter footer_;
    LatestJob job_;
    /// What the fields last made of a sprite, unless that failed.
    SpritePtr made_;
    SpritePtr madeFrom_;
    /// One of these.
    std::function<Operation()> build_;
    std::function<MapOperation()> buildForMap_;
};

} // namespace tabard
