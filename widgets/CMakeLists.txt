tabard_library(widgets
    canvas/canvas.cpp
    canvas/canvas_input.cpp
    canvas/canvas_painter.cpp
    canvas/selection_outline.cpp
    canvas/tile_cache.cpp
    canvas/tool_driver.cpp
    controls/colour_button.cpp
    controls/colour_picker.cpp
    controls/field_sheet.cpp
    controls/icons.cpp
    controls/parts.cpp
    controls/picture_view.cpp
    controls/popup.cpp
    controls/swatch_grid.cpp
    controls/task_progress.cpp
    controls/viewport.cpp
    files/dialog_parts.cpp
    files/document_saver.cpp
    files/export_dialog.cpp
    files/export_form.cpp
    files/export_preview.cpp
    files/file_actions.cpp
    files/import_dialog.cpp
    files/long_writes.cpp
    files/new_dialog.cpp
    files/palette_fields.cpp
    files/picture_export_dialog.cpp
    files/prompts.cpp
    files/raw_dialog.cpp
    files/recovery.cpp
    files/reloader.cpp
    files/slicing_form.cpp
    map/collision_view.cpp
    map/map_actions.cpp
    map/map_driver.cpp
    map/map_fields.cpp
    map/map_files.cpp
    map/map_overlay.cpp
    map/map_picture_cache.cpp
    map/map_scene.cpp
    map/map_tool_actions.cpp
    map/minimap.cpp
    map/new_map_actions.cpp
    map/properties_panel.cpp
    map/tile_dialogs.cpp
    map/tile_view.cpp
    map/tiles_panel.cpp
    map/tileset_actions.cpp
    palette/palette_actions.cpp
    palette/palette_panel.cpp
    preview/display_settings.cpp
    preview/format_lab.cpp
    preview/lab_pane.cpp
    preview/preview_console.cpp
    preview/preview_panel.cpp
    preview/preview_runner.cpp
    preview/scene_controls.cpp
    preview/screen_view.cpp
    problems/problems_panel.cpp
    project/asset_list.cpp
    project/builder.cpp
    project/export_list.cpp
    project/project_actions.cpp
    project/project_panel.cpp
    scene/design_actions.cpp
    scene/inspector.cpp
    scene/item_list.cpp
    scene/stage.cpp
    shell/about_dialog.cpp
    shell/application.cpp
    shell/command_dialog.cpp
    shell/document_tabs.cpp
    shell/history_panel.cpp
    shell/main_window.cpp
    shell/menus.cpp
    shell/shell_actions.cpp
    shell/start_page.cpp
    shell/status_bar.cpp
    shell/studio.cpp
    shell/theme.cpp
    sprite/copied_pixels.cpp
    sprite/selection_actions.cpp
    sprite/sprite_actions.cpp
    teams/hue_dialog.cpp
    teams/mask_actions.cpp
    teams/region_box.cpp
    teams/team_actions.cpp
    teams/team_editor.cpp
    teams/team_grid.cpp
    teams/team_scenery.cpp
    teams/teams_panel.cpp
    timeline/frame_actions.cpp
    timeline/layer_actions.cpp
    timeline/thumbnailer.cpp
    timeline/timeline_drag.cpp
    timeline/timeline_painter.cpp
    timeline/timeline_panel.cpp
    timeline/timeline_view.cpp
    tools/text_dialog.cpp
    tools/tool_actions.cpp
    tools/tool_options.cpp
    workspace/actions.cpp
    workspace/asset_store.cpp
    workspace/bridge.cpp
    workspace/document.cpp
    workspace/edit_dialog.cpp
    workspace/editor_state.cpp
    workspace/file_watch.cpp
    workspace/jobs.cpp
    workspace/key_layout.cpp
    workspace/open_project.cpp
    workspace/playback.cpp
    workspace/waits.cpp
    workspace/workspace.cpp
)
set_target_properties(tabard_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(tabard_widgets PUBLIC Tabard::commands Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(tabard_widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMouseEvent> <QPainter>
    <QSpinBox> <QThreadPool> <QTimer> <QToolButton> <filesystem> <tl/expected.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/samples/* ${resources}/theme/*
    ${resources}/thumbnails/*)
qt_add_resources(tabard_widgets resources PREFIX / BASE ${resources} FILES ${resource_files})

set(translations ${PROJECT_SOURCE_DIR}/translations)
qt_add_lrelease(tabard_widgets TS_FILES ${translations}/tabard_en.ts ${translations}/tabard_ru.ts
    QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
qt_add_resources(tabard_widgets translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# Run by "./dev translations". English needs only its plurals.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I . app core widgets)
add_custom_target(tabard_translations
    COMMAND ${lupdate} -ts translations/tabard_ru.ts
    COMMAND ${lupdate} -pluralonly -ts translations/tabard_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
