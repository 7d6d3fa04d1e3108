#include "core/model/cel_draft.h"
#include "core/model/parallel.h"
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
    struct Finished {
        int index = 0;
        TexelImage* texels = nullptr;
        std::shared_ptr<const Chunk> chunk;
    };
    std::vector<Finished> finished;
    finished.reserve(touched_.size());
    for (auto& [index, texels] : touched_)
        finished.push_back({index, &texels, cel.chunks[index]});
    // Starting a thread costs as much as some dozens of chunks.
    constexpr std::size_t worthThreads = 128;
    const auto finish = [&](std::size_t n) {
        auto& [index, texels, chunk] = finished[n];
        if (const bool blank = texels->blank(); !(chunk ? *chunk == *texels : blank))
            chunk = blank ? nullptr : std::make_shared<const Chunk>(std::move(*texels));
    };
    if (finished.size() >= worthThreads)
        parallelFor(finished.size(), finish);
    else
        for (std::size_t n = 0; n < finished.size(); ++n)
            finish(n);
    bool changed = false;
    for (Finished& each : finished) {
        changed = changed || each.chunk != cel.chunks[each.index];
        cel.chunks.set(each.index, std::move(each.chunk));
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
