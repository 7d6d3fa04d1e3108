#pragma once

#include "core/model/sprite.h"

#include <QDialog>

namespace tabard {

/// Asks for the size and colour mode of an empty sprite.
class NewDialog : public QDialog {
    Q_OBJECT
public:
    explicit NewDialog(QWidget* parent);

signals:
    void created(const tabard::SpritePtr& sprite);
};

} // namespace tabard
