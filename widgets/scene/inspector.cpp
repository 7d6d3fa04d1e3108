#include "widgets/scene/inspector.h"

#include "core/model/design_fields.h"
#include "core/render/design_checks.h"
#include "widgets/controls/parts.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

#include <QBoxLayout>
#include <QLabel>

namespace tabard {
namespace {

using Kind = FieldSheet::Kind;

/// In the order of a field's values.
constexpr std::array kinds{Kind::Flag,   Kind::Whole, Kind::Number, Kind::Text,
                           Kind::Colour, Kind::File,  Kind::Text,   Kind::Choice};

QStringList labelsOf(const Field::Choice& choice)
{
    QStringList labels;
    for (const auto& option : choice.options)
        labels << translated(option.second);
    return labels;
}

} // namespace

Inspector::Inspector(Editor& editor)
    : editor_(editor), heading_(headingLabel(QString())), sheet_(new FieldSheet)
{
    Workspace& workspace = editor.workspace;
    setLayout(column({heading_, sheet_}, controlGap));
    connect(&workspace, &Workspace::designChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::historyChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::itemChosen, this, &Inspector::refresh);
    connect(&workspace, &Workspace::originsChanged, this, &Inspector::refresh);
    connect(&editor.assets, &AssetStore::changed, this, &Inspector::refresh);
    connect(sheet_, &FieldSheet::entered, this, [this](std::size_t row, const QString& text) {
        editor_.workspace.editDesign(fields_.at(row).label, setting(row, text));
    });
    connect(sheet_, &FieldSheet::tried, this, [this](std::size_t row, const QString& text) {
        if (const auto tried = perform(editor_.workspace.active()->currentDesign(), setting(row, text)))
            editor_.workspace.preview(*tried);
    });
    connect(sheet_, &FieldSheet::abandoned, &workspace, &Workspace::abandon);
    connect(sheet_, &FieldSheet::browsed, this, &Inspector::browse);
}

void Inspector::focusFirst()
{
    parentWidget()->show();
    parentWidget()->raise();
    sheet_->focusFirst();
}

void Inspector::refresh()
{
    const DocumentPtr& document = editor_.workspace.active();
    if (!editor_.workspace.design())
        return;
    shown_ = *document->shownDesign;
    const std::optional<int> number = document->item;
    SceneItem* item = number ? &std::get<Scene>(shown_).items[*number] : nullptr;
    heading_->setText(item                ? translated(SceneItem::labelOf(item->part.index()))
                      : document->scene() ? tr("Scene")
                                          : tr("Texture"));
    fields_ = item ? fieldsOf(*item) : fieldsOf(shown_);
    std::erase_if(fields_, [](const Field& field) { return !field.applies; });
    const AssetsPtr assets = editor_.assets.of(document);
    std::vector<FieldSheet::Row> rows;
    for (const Field& field : fields_) {
        FieldSheet::Row row{toQt(field.id),
                            translated(field.label),
                            kinds.at(field.value.index()),
                            toQt(field.text(document->folder)),
                            {},
                            false,
                            field.least,
                            field.most};
        if (const auto* choice = std::get_if<Field::Choice>(&field.value)) {
            row.choices = labelsOf(*choice);
            row.value = row.choices[*choice->number];
        } else if (field.names != Field::Names::Nothing) {
            row.kind = Kind::Name;
            row.choices = {""};
            for (const std::string& name : namesFor(field.names, shown_, number, assets ? *assets : Assets()))
                row.choices << toQt(name);
        }
        rows.push_back(row);
    }
    sheet_->setRows(rows);
}

DesignOperation Inspector::setting(std::size_t row, const QString& text) const
{
    const Document& document = *editor_.workspace.active();
    const Field& field = fields_.at(row);
    const auto* choice = std::get_if<Field::Choice>(&field.value);
    const std::string value = choice ? std::string(choice->options.at(labelsOf(*choice).indexOf(text)).first)
                              : std::holds_alternative<Path*>(field.value) && !text.isEmpty()
                                  ? pathText(Prompts::resolved(text, Prompts::folderFor(document)))
                                  : text.toStdString();
    return [item = document.item, id = field.id, value](Design& design) {
        return setValue(design, item, id, value, {});
    };
}

void Inspector::browse(std::size_t row)
{
    const DocumentPtr document = editor_.workspace.active();
    Prompts::chooseFiles(editor_.window, translated(fields_.at(row).label), Prompts::folderFor(*document),
                         Prompts::openableFiles(),
                         [this, document, item = document->item, id = fields_[row].id,
                          label = fields_[row].label](const std::vector<Path>& files) {
                             if (document == editor_.workspace.active() && item == document->item)
                                 editor_.workspace.editDesign(label, [=](Design& design) {
                                     return setValue(design, item, id, pathText(files.front()), {});
                                 });
                         });
}

} // namespace tabard
