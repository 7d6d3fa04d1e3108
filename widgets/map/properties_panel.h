#pragma once

#include "widgets/map/map_fields.h"
#include "widgets/workspace/editor.h"

#include <QWidget>

class QComboBox;

class QToolButton;

namespace tabard {

/// The values of the map, the layer, the chosen object, or the chosen tile and its tileset.
class PropertiesPanel : public QWidget {
    Q_OBJECT
public:
    explicit PropertiesPanel(Editor& editor);

    /// Brings the panel to the front, with the keyboard in its first field.
    void showSubject(MapFields::Subject subject);

protected:
    void showEvent(QShowEvent* event) override;

private:
    MapFields::Subject subject() const;
    void refresh();

    void apply(std::size_t number, const QString& text);
    void addProperty();

    Editor& editor_;
    QComboBox* subject_;
    FieldSheet* sheet_;
    QToolButton* add_;
    std::vector<MapField> fields_;

    MapHand hand_;
};

} // namespace tabard
