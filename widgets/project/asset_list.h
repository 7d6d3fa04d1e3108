#pragma once

#include "widgets/workspace/editor.h"

#include <QAbstractListModel>
#include <QIcon>

namespace tabard {

/// The project's sprites and pictures. A thumbnail is made, on a worker, when it is first shown.
class AssetList : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int thumbnailSide = 40;
    static constexpr int folderRole = Qt::UserRole;

    AssetList(Editor& editor, qreal pixelRatio, QObject* parent);

    /// Absolute.
    Path fileAt(int row) const { return project_->absolute(assets_.at(row).first); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(assets_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

    /// Rows are dragged as their files.
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& rows) const override;

private:
    struct Thumbnail {
        QIcon icon;
        QString summary;
        /// What it was drawn from.
        Stamp stamp = Stamp::Missing;
        std::weak_ptr<const Project> project;
    };

    void refresh();
    void drawNext();

    Editor& editor_;
    qreal pixelRatio_;
    ProjectPtr project_;
    std::vector<std::pair<Path, Stamp>> assets_;
    std::map<Path, Thumbnail> thumbnails_;
    /// Rows that were shown without a fresh thumbnail, the latest last.
    mutable std::vector<int> wanted_;
    mutable QTimer start_;
    bool drawing_ = false;
};

} // namespace tabard
