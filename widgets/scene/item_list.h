#pragma once

#include "widgets/workspace/editor.h"

#include <QListWidget>

namespace tabard {

/// The scene's items, the front one first, under a row for the scene itself.
class ItemList : public QListWidget {
    Q_OBJECT
public:
    explicit ItemList(Editor& editor);

    /// In the order of the kinds.
    static constexpr std::array icons{"picture",   "stars", "figure", "text",    "texture",
                                      "viewports", "clip",  "zoom",   "gradient"};

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    /// Nothing for the scene's row.
    std::optional<int> itemIn(int row) const
    {
        return row > 0 ? std::optional(count() - 1 - row) : std::nullopt;
    }

    Editor& editor_;
    bool refreshing_ = false;
};

} // namespace tabard
