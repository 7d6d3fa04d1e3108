#pragma once

#include "widgets/workspace/editor.h"

#include <QFrame>

class QSpinBox;

namespace tabard {

/// The bar over the canvas, with the options of the current tool.
class ToolOptions : public QFrame {
    Q_OBJECT
public:
    explicit ToolOptions(Editor& editor);

private:
    using Applies = std::function<bool(const ToolSettings&)>;

    static QString hintFor(Tool tool);
    void watch(const std::function<void(const ToolSettings&)>& show);
    /// Each control shows only while it applies.
    void add(QWidget* control, const Applies& applies);
    void addNumber(QSpinBox* field, int ToolSettings::* member, const Applies& applies);
    void addFlag(const char* id, const QString& text, const QString& tip, bool ToolSettings::* member,
                 const Applies& applies);
    template <class Enum>
    void addChoice(const char* id, const QString& tip, const QStringList& items, Enum ToolSettings::* member,
                   const Applies& applies);

    EditorState& state_;
};

} // namespace tabard
