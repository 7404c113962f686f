#include "cl/drivers/driver_cache_bound.hpp"

#include "cl/drivers/driver_cache.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>

namespace rindow::cl {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t usualProgramBytes = uint64_t{64} << 10U;
constexpr uint64_t trimsPerLimit = 16;
// Every build reads their checksums.
constexpr uint64_t maxBuildsPerTrim = 8192;
// PoCL compiles a kernel at its first launch, and aborts if the program's folder goes while it does.
constexpr std::chrono::minutes timeInUse{10};

// PoCL keeps a program in <folder>/<two letters>/<hash>, with a folder in it for each kernel that has run.
struct CachedProgram {
    fs::path path;
    uint64_t bytes = 0;
    fs::file_time_type used = fs::file_time_type::min();
};

// It follows no link. Other processes add and remove files meanwhile, so an error only ends the listing.
template <class Visit>
void forEachIn(const fs::path& folder, const Visit& visit)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code unknown; !entry->is_symlink(unknown)) {
            visit(*entry, entry->is_directory(unknown));
        }
    }
}

bool isOfGeneratedKernel(const fs::path& program)
{
    bool hasOurs = false;
    bool hasOthers = false;
    forEachIn(program, [&](const fs::directory_entry& entry, bool isFolder) {
        if (isFolder) {
            (startsWith(entry.path().filename().string(), generatedKernelPrefix) ? hasOurs : hasOthers) = true;
        }
    });
    return hasOurs && !hasOthers;
}

void measureInto(CachedProgram& program, const fs::path& folder)
{
    forEachIn(folder, [&program](const fs::directory_entry& entry, bool isFolder) {
        std::error_code error;
        program.used = std::max(program.used, entry.last_write_time(error));
        if (isFolder) {
            measureInto(program, entry.path());
        } else if (const uint64_t bytes = entry.file_size(error); !error) {
            program.bytes += bytes;
        }
    });
}

CachedProgram measured(const fs::path& path)
{
    CachedProgram program{path};
    measureInto(program, path);
    return program;
}

void trimDriverCache(uint64_t limitBytes)
{
    std::vector<CachedProgram> programs;
    uint64_t total = 0;
    forEachIn(driverCacheFolder(), [&](const fs::directory_entry& shard, bool isFolder) {
        if (isFolder && shard.path().filename().native().size() == 2) {
            forEachIn(shard.path(), [&](const fs::directory_entry& entry, bool /*isFolder*/) {
                if (isOfGeneratedKernel(entry.path())) {
                    total += programs.emplace_back(measured(entry.path())).bytes;
                }
            });
        }
    });
    std::sort(programs.begin(), programs.end(),
              [](const auto& left, const auto& right) { return left.used < right.used; });
    for (auto oldest = programs.begin(); oldest != programs.end() && total > limitBytes; ++oldest) {
        // A launch may have begun to compile since the listing.
        if (measured(oldest->path).used < fs::file_time_type::clock::now() - timeInUse) {
            std::error_code error;
            fs::remove_all(oldest->path, error);
            total -= oldest->bytes;
        }
    }
}

} // namespace

BuildInDriverCache::BuildInDriverCache()
    : builds_(driverCacheFolder().empty() ? "" : join({driverCacheFolder(), "/", generatedKernelPrefix, "builds"}))
{
}

void BuildInDriverCache::finish(uint64_t checksumOfSource, uint64_t limitBytes)
{
    const uint64_t buildsPerTrim = std::min(limitBytes / trimsPerLimit / usualProgramBytes, maxBuildsPerTrim);
    if (builds_.add(checksumOfSource) > buildsPerTrim && builds_.resetAlone()) {
        trimDriverCache(limitBytes);
    }
}

} // namespace rindow::cl
