#include "widgets/map/properties_panel.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace tabard {
namespace {

using Subject = MapFields::Subject;

} // namespace

PropertiesPanel::PropertiesPanel(Editor& editor)
    : editor_(editor),
      subject_(described(new QComboBox, "properties.subject", tr("Whose properties to show"))),
      sheet_(new FieldSheet),
      add_(described(new QToolButton, "properties.add", tr("Add a property for the game")))
{
    subject_->addItems({tr("Map"), tr("Layer"), tr("Object"), tr("Tile"), tr("Tileset")});
    subject_->setCurrentIndex(static_cast<int>(Subject::Layer));
    releaseFocusWhenDone(subject_);
    add_->setIcon(themedIcon("plus"));
    setLayout(column({row({subject_, add_}), sheet_}, controlGap));

    Workspace& workspace = editor.workspace;
    connect(subject_, &QComboBox::activated, this, &PropertiesPanel::refresh);
    connect(sheet_, &FieldSheet::entered, this, &PropertiesPanel::apply);
    connect(sheet_, &FieldSheet::removed, this, [this](std::size_t number) {
        editor_.workspace.editMap(Message::tr("Properties"), fields_.at(number).remove);
    });
    connect(add_, &QToolButton::clicked, this, &PropertiesPanel::addProperty);
    connect(&workspace, &Workspace::historyChanged, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::placeChanged, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::handChanged, this, [this] {
        const MapHand hand = editor_.workspace.map() ? editor_.workspace.active()->hand : MapHand();
        if (hand.objects != hand_.objects && (!hand.objects.empty() || subject() == Subject::Object))
            subject_->setCurrentIndex(
                static_cast<int>(hand.objects.empty() ? Subject::Layer : Subject::Object));
        hand_ = hand;
        refresh();
    });
}

Subject PropertiesPanel::subject() const
{
    return static_cast<Subject>(subject_->currentIndex());
}

void PropertiesPanel::showSubject(Subject subject)
{
    subject_->setCurrentIndex(static_cast<int>(subject));
    parentWidget()->show();
    parentWidget()->raise();
    refresh();
    sheet_->focusFirst();
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PropertiesPanel::refresh()
{
    if (!isVisible() || !editor_.workspace.map())
        return;
    // A tileset's or a template's file holds no map and no layer.
    if (const TileMap::Subject file = editor_.workspace.map()->subject;
        file != TileMap::Subject::Map && subject() <= Subject::Layer)
        subject_->setCurrentIndex(
            static_cast<int>(file == TileMap::Subject::Tileset ? Subject::Tileset : Subject::Object));
    fields_ = MapFields(*editor_.workspace.active(), subject()).fields;
    std::vector<FieldSheet::Row> rows(fields_.size());
    std::ranges::transform(fields_, rows.begin(), [](const MapField& field) {
        return FieldSheet::Row{field.id,    field.label,   field.kind,
                               field.value, field.choices, field.remove != nullptr};
    });
    sheet_->setRows(rows, tr("Choose an object on an object layer, or a tile in the Tiles panel."));
    add_->setEnabled(!fields_.empty());
}

void PropertiesPanel::apply(std::size_t number, const QString& text)
{
    if (number < fields_.size() && text != fields_[number].value)
        editor_.workspace.editMap(Message::tr("Properties"),
                                  [set = fields_[number].set, value = text.toStdString()](TileMap& map) {
                                      return set(map, value);
                                  });
}

void PropertiesPanel::addProperty()
{
    const auto dataIn = MapFields(*editor_.workspace.active(), subject()).data;
    const auto own =
        std::ranges::count_if(fields_, [](const MapField& field) { return field.remove != nullptr; });
    auto* dialog = new EditDialog(editor_, Message::tr("New Property"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"), tr("property%1").arg(own + 1));
    const QComboBox* type = dialog->choice("edit.type", tr("Type"),
                                           {tr("Text"), tr("Whole number"), tr("Number"), tr("Yes or no"),
                                            tr("Colour"), tr("File"), tr("Object's number")});
    dialog->runOnMap([=] {
        constexpr std::array usual{"", "0", "0", "false", "#ffffffff", "", "0"};
        const Property added{name->text().trimmed().toStdString(),
                             static_cast<Property::Type>(type->currentIndex()),
                             usual.at(type->currentIndex())};
        return [dataIn, added](TileMap& map) -> Result<> {
            GameData& owner = dataIn(map);
            if (added.name.empty() || owner.property(added.name))
                return fail(Message::tr("give it a name that no other property has"));
            owner.properties.push_back(added);
            return {};
        };
    });
}

} // namespace tabard
