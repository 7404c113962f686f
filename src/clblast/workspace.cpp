#include "clblast/workspace.hpp"

#include "clblast/library.hpp"

#include <algorithm>
#include <list>
#include <mutex>

namespace rindow::clblast {
namespace {

// CLBlast's cached programs keep their contexts alive, and it can only drop them all, to compile each one again.
constexpr ptrdiff_t maxDroppedContexts = 4;

// CLBlast's cache is one for the process, so this list is too.
struct Workspaces {
    std::mutex mutex;
    std::list<Workspace> all;
};

// Never destroyed, so that nothing calls a driver during exit().
Workspaces& workspaces()
{
    static auto* const instance = new Workspaces();
    return *instance;
}

bool isDropped(const Workspace& workspace)
{
    return workspace.context.expired();
}

} // namespace

Workspace& workspaceOf(cl::Context& context)
{
    auto& [mutex, all] = workspaces();
    const std::lock_guard<std::mutex> lock(mutex);
    const auto found = std::find_if(
        all.begin(), all.end(), [handle = context.handle()](const Workspace& each) { return each.handle == handle; });
    if (found != all.end() && !isDropped(*found)) {
        return *found;
    }
    // The cache is keyed by address: if a driver has reused one, CLBlast would take the old context's programs.
    if (found != all.end() || std::count_if(all.begin(), all.end(), isDropped) >= maxDroppedContexts) {
        all.remove_if(isDropped);
        clearLibraryCache();
    }
    Workspace& added = all.emplace_back();
    added.context = context.weak_from_this();
    added.handle = context.handle();
    return added;
}

void releaseWorkspaces() noexcept
{
    workspaces().all.clear();
    clearLibraryCache();
}

} // namespace rindow::clblast
