#pragma once

#include "core/model/field.h"
#include "widgets/controls/field_sheet.h"
#include "widgets/workspace/editor.h"

class QLabel;

namespace tabard {

/// The values of the chosen item, or else of the scene or the texture.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(Editor& editor);

    /// Brings the panel to the front, with the keyboard in its first field.
    void focusFirst();

private:
    void refresh();
    /// It sets that row's value to what the artist chose or typed.
    DesignOperation setting(std::size_t row, const QString& text) const;
    void browse(std::size_t row);

    Editor& editor_;
    QLabel* heading_;
    FieldSheet* sheet_;
    /// The fields point into it.
    Design shown_;
    Fields fields_;
};

} // namespace tabard
