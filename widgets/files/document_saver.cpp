#include "widgets/files/document_saver.h"

#include "core/edit/loose_mask.h"
#include "core/edit/team_operations.h"

#include "core/io/design_file.h"
#include "core/io/sprite_file.h"
#include "widgets/files/long_writes.h"
#include "widgets/files/prompts.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

bool DocumentSaver::hasPlace(const Document& document)
{
    const OriginPtr& origin = document.origin;
    return !document.file.empty() ||
           (origin && origin->isAsset() && sameArt(*origin->loaded.sprite, *document.current()));
}

void DocumentSaver::save(const DocumentPtr& document, const Next& saved)
{
    if (document->isMap()) {
        maps_.save(document, saved);
    } else if (document->pendingEdit) {
        document->waiting.emplace_back([=, this] { save(document, saved); });
    } else if (!hasPlace(*document)) {
        saveAs(document, saved);
    } else if (!document->file.empty()) {
        const auto write = [=, this] {
            settleTeams(document, [=, this](Teams teams) { saveTo(document, document->file, teams, saved); });
        };
        // One of our own saves may be on its way.
        const Stamp now = stampOf(document->file);
        if (now == document->seen || now == Stamp::Missing || saving_.contains(document))
            write();
        else
            Prompts::confirm(editor_.window,
                             tr("Another program has changed %1 since it was read. Save over that?")
                                 .arg(displayed(document->file.filename())),
                             tr("&Replace"), write);
    } else if (document->modified()) {
        settleTeams(document, [=, this](Teams teams) { saveInProject(document, teams, saved); });
    } else if (saved) {
        saved();
    }
}

void DocumentSaver::settleTeams(const DocumentPtr& document, const std::function<void(Teams)>& settled)
{
    const OriginPtr origin = document->origin;
    const bool shares = origin && origin->loaded.sharesTeams;
    const std::vector<Team> teams = portableTeams(*document->current());
    if (!shares || teams == portableTeams(*origin->loaded.sprite)) {
        settled(shares ? Teams::Shared : Teams::Own);
        return;
    }
    Prompts::askWhich(editor_.window,
                      tr("“%1” has the project's teams, and you have changed them. Who gets the change?")
                          .arg(document->name),
                      tr("The Whole &Project"), tr("Only &This Sprite"), [=, this](bool all) {
                          const auto change = [=](Project& project) {
                              if (all)
                                  changeSharedTeams(project, portableTeams(*origin->loaded.sprite), teams);
                              else
                                  origin->assetIn(project).ownTeams = true;
                          };
                          editor_.project.change(origin->project->folder, change,
                                                 [=] { settled(all ? Teams::Shared : Teams::Own); });
                      });
}

void DocumentSaver::saveAs(const DocumentPtr& document, const Next& saved)
{
    if (document->isMap()) {
        maps_.saveAs(document, saved);
        return;
    }
    const Path suggestion = Prompts::folderFor(*document) / toPath(document->name + toQt(spriteExtension));
    Prompts::chooseNewFile(editor_.window, tr("Save As"), suggestion, tr("Tabard's files (*.tabard)"),
                           [=, this](Path file) { saveIn(document, std::move(file), saved); });
}

void DocumentSaver::saveIn(const DocumentPtr& document, Path file, const Next& saved)
{
    if (extensionOf(file) != spriteExtension)
        file += spriteExtension;
    const auto holdsFile = [&](const DocumentPtr& other) {
        return other != document && sameFile(other->file, file);
    };
    if (std::ranges::any_of(editor_.workspace.documents(), holdsFile)) {
        Prompts::showError(editor_.window, tr("The file was not saved."),
                           {Message::tr("it is open in another tab; close that first"), pathText(file)});
        return;
    }
    Prompts::confirmReplacing(editor_.window,
                              sameFile(file, document->file) ? std::vector<Path>() : std::vector{file},
                              [=, this] { saveTo(document, file, Teams::Own, saved); });
}

Waits::Wait DocumentSaver::saving(const DocumentPtr& document, const Path& file)
{
    return LongWrites::saving(editor_.workspace, file, [=, this] { saving_.erase(saving_.find(document)); });
}

void DocumentSaver::saveTo(const DocumentPtr& document, const Path& file, Teams teams, const Next& saved)
{
    if (document->pendingEdit) {
        document->waiting.emplace_back([=, this] { saveTo(document, file, teams, saved); });
        return;
    }
    emit editor_.workspace.announced({});
    if (document->shownDesign) {
        saveDesignTo(document, file, saved);
        return;
    }
    const SpritePtr sprite = document->current();
    const auto write = [file, sprite, own = teams == Teams::Shared ? document->origin->loaded.own : nullptr] {
        const SpritePtr written = own ? withTeamsOf(sprite, *own) : sprite;
        return saveSprite(file, *written).map([&] {
            return originOf({{file}}, {.sprite = written, .native = true});
        });
    };
    saving_.insert(document);
    editor_.workspace.waits().run(
        editor_.workspace.writes(), this, saving(document, file), write,
        [=, this](const Result<OriginPtr>& origin) {
            saving_.erase(saving_.find(document));
            const OriginPtr before = document->origin;
            Workspace& workspace = editor_.workspace;
            if (!origin) {
                Prompts::showError(editor_.window, tr("The file was not saved."), origin.error());
                return;
            }
            // It may have come into a project.
            const SpritePtr& dressed = (*origin)->loaded.sprite;
            if (document->current() == sprite && !document->pendingEdit && !sameSprite(*dressed, *sprite))
                workspace.markReloaded(*document, dressed, dressed, *origin);
            else
                workspace.markSaved(*document, sprite, *origin);
            emit fileSaved(file);
            emit workspace.announced(tr("Saved %1").arg(displayed(file)));
            // The other program's file will not get the artist's further work.
            if (const ProjectPtr& project = (*origin)->project; project && before && before->isAsset() &&
                                                                !before->loaded.native &&
                                                                before->project->folder == project->folder)
                editor_.project.change(project->folder,
                                       [=](Project& later) { replaceSource(later, before->file(), file); });
            if (saved)
                saved();
        });
}

void DocumentSaver::saveDesignTo(const DocumentPtr& document, const Path& file, const Next& saved)
{
    const DesignPtr design = document->currentDesign();
    const auto write = [file, design] {
        return saveDesign(file, *design).map([&] {
            Stamps written;
            written.add(file);
            return written;
        });
    };
    saving_.insert(document);
    editor_.workspace.waits().run(editor_.workspace.writes(), this, saving(document, file), write,
                                  [=, this](const Result<Stamps>& written) {
                                      saving_.erase(saving_.find(document));

                                      if (!written) {
                                          Prompts::showError(editor_.window, tr("The file was not saved."),
                                                             written.error());
                                          return;
                                      }
                                      editor_.workspace.markDesignSaved(*document, design, file, *written);
                                      emit editor_.workspace.announced(tr("Saved %1").arg(displayed(file)));
                                      emit fileSaved(file);
                                      if (saved)
                                          saved();
                                  });
}

void DocumentSaver::saveInProject(const DocumentPtr& document, Teams teams, const Next& saved)
{
    const OriginPtr origin = document->origin;
    const SpritePtr sprite = document->current();
    if (!hasPlace(*document)) {
        saveAs(document, saved);
        return;
    }
    const auto keep = [=](Project& project) {
        const ProjectSprite& loaded = origin->loaded;
        keepTeamSettings(origin->assetIn(project), *loaded.bare,
                         teams == Teams::Shared ? *withTeamsOf(sprite, *loaded.own) : *sprite);
    };
    editor_.project.change(origin->project->folder, keep, [=, this] {
        editor_.workspace.markSaved(*document, sprite, document->origin);
        emit editor_.workspace.announced(
            tr("Saved the mask and teams of %1 in the project").arg(displayed(origin->file().filename())));
        if (saved)
            saved();
    });
}

void DocumentSaver::settle(std::vector<DocumentPtr> documents, const Next& settled)
{
    std::erase_if(documents, [](const DocumentPtr& document) { return !document->modified(); });
    if (documents.empty()) {
        settled();
        return;
    }
    const DocumentPtr document = documents.front();
    // A save that is on its way may leave nothing to ask about.
    if (Workspace& workspace = editor_.workspace;
        saving_.contains(document) || (document->isMap() && !workspace.writes().idle())) {
        workspace.jobs().after(Milliseconds(20), this, [=, this] { settle(documents, settled); });
        return;
    }
    editor_.workspace.activate(document);
    Prompts::askToSave(editor_.window, document->name, [=, this](bool keep) {
        // A saved document is looked at again, in case it was edited while the file was written.
        if (keep)
            save(document, [=, this] { settle(documents, settled); });
        else
            settle({documents.begin() + 1, documents.end()}, settled);
    });
}

} // namespace tabard
