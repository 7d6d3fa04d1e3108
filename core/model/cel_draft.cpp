#include "core/model/cel_draft.h"
#include "core/model/task.h"

namespace tabard {

CelDraft::CelDraft(Size canvas, CelPtr start) : grid_{canvas}, frozen_(std::move(start)) {}

TexelImage& CelDraft::touch(int index)
{
    stopIfCancelled();
    const auto [entry, isNew] = touched_.try_emplace(index);
    if (isNew) {
        const TexelImage* old = frozen_ ? frozen_->chunks[index].get() : nullptr;
        entry->second = old ? *old : TexelImage(grid_.area(index).size());
    }
    return entry->second;
}

void CelDraft::paste(const TexelImage& image, Rect area, Point to)
{
    grid_.forEachIn(Rect::at(to, area.size()),
                    [&](int index) { touch(index).paste(image, area, to - grid_.area(index).origin()); });
}

CelPtr CelDraft::freeze()
{
    Cel cel = frozen_ ? *frozen_ : Cel{grid_, {}};
    bool changed = false;
    for (auto& [index, chunk] : touched_) {
        const bool blank = chunk.blank();
        if (const auto& old = cel.chunks[index]; old ? *old == chunk : blank)
            continue;
        cel.chunks.set(index, blank ? nullptr : std::make_shared<const Chunk>(std::move(chunk)));
        changed = true;
    }
    touched_.clear();
    if (changed)
        frozen_ = cel.chunks.empty() ? nullptr : std::make_shared<const Cel>(std::move(cel));
    return frozen_;
}

CelPtr makeCel(Size canvas, const TexelImage& image, Rect area, Point to)
{
    CelDraft draft(canvas, nullptr);
    draft.paste(image, area, to);
    return draft.freeze();
}

} // namespace tabard
