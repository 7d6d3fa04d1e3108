#pragma once

#include "core/io/sheet_export.h"
#include "widgets/workspace/jobs.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tabard {

class PaletteFields;

/// The choices of an export. Only those that apply are shown.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// It starts as `settings` say. `others` may go in the sprite's atlas.
    ExportForm(Jobs& jobs, SpritePtr sprite, const ExportSettings& settings, std::vector<NamedSprite> others,
               const Path& folder);

    ExportSettings settings() const;
    /// Fails if something typed makes no sense.
    Result<> check() const;
    /// Does not signal.
    void chooseTypeOf(const Path& file);
    void showFormat(std::optional<PixelFormat> format);

signals:
    void changed();
    /// Before changed().
    void typeChosen();

private:
    QComboBox* addChoice(const char* id, const QString& label, const QString& tip, const QStringList& items,
                         int current);
    QSpinBox* number(const char* id, const QString& tip, int least, int most, int value,
                     const QString& suffix = {}) const;
    QCheckBox* flag(const char* id, const QString& text, const QString& tip, bool on) const;
    void addContentRows(const ExportSettings& start);
    void addFileRows(const ExportSettings& start);
    void addLayoutRows(const ExportSettings& start);
    void showRows();

    SpritePtr sprite_;
    std::vector<NamedSprite> others_;
    QFormLayout* form_;
    QComboBox* kind_ = nullptr;
    QComboBox* team_ = nullptr;
    QComboBox* frames_ = nullptr;
    QComboBox* split_ = nullptr;
    QComboBox* type_ = nullptr;
    QComboBox* format_ = nullptr;
    QComboBox* dithering_ = nullptr;
    QComboBox* layout_ = nullptr;
    QSpinBox* scale_ = nullptr;
    QSpinBox* columns_ = nullptr;
    QSpinBox* alignment_ = nullptr;
    QCheckBox* bigEndian_ = nullptr;
    PaletteFields* palette_;
    QSpinBox* clearIndex_ = nullptr;
    struct AtlasFields {
        QCheckBox* trims = nullptr;
        QCheckBox* merges = nullptr;
        QCheckBox* dropsEmpty = nullptr;
        QCheckBox* powerOfTwo = nullptr;
        QCheckBox* others = nullptr;
        QSpinBox* padding = nullptr;
        QSpinBox* extrusion = nullptr;
        QSpinBox* pageSide = nullptr;
        std::vector<QLayout*> rows;
    };
    AtlasFields atlas_;
};

} // namespace tabard
