#include "widgets/shell/document_tabs.h"

#include "widgets/workspace/bridge.h"

namespace tabard {

DocumentTabs::DocumentTabs(Editor& editor, FileActions& files) : workspace_(editor.workspace)
{
    setObjectName("tabs");
    setAccessibleName(tr("Open sprites"));
    setTabsClosable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);

    connect(&workspace_, &Workspace::documentsChanged, this, &DocumentTabs::refresh);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { workspace_.activate(workspace_.documents().at(index)); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this, &files](int index) { files.close(workspace_.documents().at(index)); });
    const auto step = [this](int by) {
        return [this, by] { setCurrentIndex((currentIndex() + by + count()) % count()); };
    };
    editor.actions.add({"view.nextTab", tr("&Next Tab"), nullptr, "Ctrl+Tab"}, step(1));
    editor.actions.add({"view.previousTab", tr("P&revious Tab"), nullptr, "Ctrl+Shift+Tab"}, step(-1));
}

QString DocumentTabs::titleOf(const Document& document)
{
    return (document.file.empty() ? document.name : displayed(document.file.filename())) +
           (document.modified() ? " •" : "");
}

void DocumentTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const std::vector<DocumentPtr>& documents = workspace_.documents();
    while (count() > std::ssize(documents))
        removeTab(count() - 1);
    for (int index = 0; index < std::ssize(documents); ++index) {
        const Document& document = *documents[index];
        const QString title = withoutMnemonics(titleOf(document));
        if (index == count())
            addTab(title);
        else if (title != tabText(index))
            setTabText(index, title);
        setTabToolTip(index, document.file.empty() ? tr("Not saved as a Tabard file yet")
                                                   : asRichText(displayed(document.file)));
        if (&document == workspace_.active().get())
            setCurrentIndex(index);
    }
    updateGeometry(); // Tabs added while it is hidden do not do this.
}

} // namespace tabard
