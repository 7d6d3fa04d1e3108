#include "widgets/map/properties_panel.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace tabard {
namespace {

using Subject = MapFields::Subject;

/// A line edit would swallow them.
constexpr QChar lineBreak = u'¶';

} // namespace

PropertiesPanel::PropertiesPanel(Editor& editor)
    : editor_(editor),
      subject_(described(new QComboBox, "properties.subject", tr("Whose properties to show"))),
      area_(new QScrollArea),
      add_(described(new QToolButton, "properties.add", tr("Add a property for the game")))
{
    subject_->addItems({tr("Map"), tr("Layer"), tr("Object"), tr("Tile"), tr("Tileset")});
    subject_->setCurrentIndex(static_cast<int>(Subject::Layer));
    releaseFocusWhenDone(subject_);
    add_->setIcon(themedIcon("plus"));
    area_->setFrameShape(QFrame::NoFrame);
    area_->setWidgetResizable(true);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setFocusPolicy(Qt::NoFocus);
    setLayout(column({row({subject_, add_}), area_}, controlGap));

    Workspace& workspace = editor.workspace;
    connect(subject_, &QComboBox::activated, this, &PropertiesPanel::refresh);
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
    if (!editors_.empty())
        editors_.front()->setFocus(Qt::TabFocusReason);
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
    std::vector<MapField> fields = MapFields(*editor_.workspace.active(), subject()).fields;
    const bool same =
        area_->widget() && std::ranges::equal(fields, fields_, [](const MapField& a, const MapField& b) {
            return a.id == b.id && a.kind == b.kind && a.choices == b.choices && !a.remove == !b.remove;
        });
    fields_ = std::move(fields);
    if (!same)
        rebuild();
    for (std::size_t n = 0; n < fields_.size(); ++n) {
        const QString& value = fields_[n].value;
        if (auto* line = qobject_cast<QLineEdit*>(editors_[n]))
            line->setText(QString(value).replace('\n', lineBreak));
        else if (auto* box = qobject_cast<QComboBox*>(editors_[n]))
            box->setCurrentIndex(box->findText(value));
        else
            static_cast<QCheckBox*>(editors_[n])->setChecked(value == "true");
    }
}

QWidget* PropertiesPanel::editorFor(std::size_t number)
{
    const MapField& field = fields_[number];
    if (field.kind == MapField::Kind::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this,
                [this, number](bool on) { apply(number, on ? "true" : "false"); });
        return box;
    }
    if (field.kind == MapField::Kind::Choice) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        connect(box, &QComboBox::textActivated, this,
                [this, number](const QString& text) { apply(number, text); });
        return box;
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line, number] {
        if (!line->isModified())
            return;
        line->setModified(false);
        apply(number, line->text().replace(lineBreak, '\n'));
    });
    return line;
}

void PropertiesPanel::rebuild()
{
    // One of its own fields may be signalling.
    if (QWidget* old = area_->takeWidget()) {
        for (const QWidget* field : editors_)
            field->disconnect(this);
        old->deleteLater();
    }
    editors_.clear();
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(2, 0, 2, 0);
    form->setVerticalSpacing(3);
    for (std::size_t n = 0; n < fields_.size(); ++n) {
        const MapField& field = fields_[n];
        QWidget* control = described(editorFor(n), qPrintable("field." + field.id), asRichText(field.label));
        control->setAccessibleName(field.label);
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        releaseFocusWhenDone(control);
        editors_.push_back(control);
        QBoxLayout* line = row({control});
        line->setStretch(0, 1);
        if (field.remove) {
            auto* remove =
                described(new QToolButton, qPrintable("remove." + field.id), tr("Remove this property"));
            remove->setIcon(themedIcon("delete"));
            connect(remove, &QToolButton::clicked, this, [this, n] {
                editor_.workspace.editMap(Message::tr("Properties"), fields_.at(n).remove);
            });
            line->addWidget(remove);
        }
        form->addRow(quietLabel(fontMetrics().elidedText(field.label, Qt::ElideMiddle, 150)), line);
    }
    if (fields_.empty())
        form->addRow(noteLabel(tr("Choose an object on an object layer, or a tile in the Tiles panel.")));
    add_->setEnabled(!fields_.empty());
    area_->setWidget(sheet);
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
