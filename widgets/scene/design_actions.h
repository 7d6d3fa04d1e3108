#pragma once

#include "widgets/files/file_actions.h"

namespace tabard {

class Inspector;

/// The commands that make and change scenes and textures.
class DesignActions : public QObject {
    Q_OBJECT
public:
    /// In the order of the kinds.
    static constexpr std::array addIds{"item.background", "item.stars", "item.actor",
                                       "item.text",       "item.block", "item.viewport",
                                       "item.clip",       "item.lens",  "item.fade"};
    static constexpr std::array presetIds{"preset.default", "preset.stone", "preset.goal", "preset.ball",
                                          "preset.button"};
    /// Each is "sample." and the name of its file.
    static constexpr std::array sampleIds{"sample.skirmish",  "sample.shooter", "sample.starfield",
                                          "sample.viewports", "sample.lens",    "sample.blocks",
                                          "sample.logo",      "sample.banner"};

    DesignActions(Editor& editor, FileActions& files, Inspector& inspector);

    /// Adds what the files hold to the active scene, at that place of its world. With a `kind`, as that.
    void addFiles(const std::vector<Path>& files, Point at, std::optional<std::size_t> kind = {});
    /// The bar over the stage.
    QWidget* makeOptions();

private:
    void addKinds();
    void addForItems(Inspector& inspector);
    void addForTextures();
    void add(const std::vector<SceneItem>& items);
    /// Says so if none is chosen.
    void editItem(const Message& label, const std::function<void(Scene&, int)>& change);
    void bake();

    Editor& editor_;
    std::optional<SceneItem> copied_;
};

} // namespace tabard
