#include "cl/drivers/driver_cache.hpp"

#include "os/files.hpp"
#include "support/text.hpp"

#include <cstdlib>
#include <filesystem>

namespace rindow::cl {
namespace {

constexpr const char* cacheVariable = "POCL_CACHE_DIR";

struct CacheChoice {
    std::string folder;
    bool isOurs = false;
    std::string problem;
};

// Empty where PoCL would fall back to a folder in /tmp that any user may have made, and load code from it.
std::string folderOfEnvironment()
{
    if (const char* named = std::getenv(cacheVariable)) {
        return named;
    }
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches != nullptr && *caches != '\0') {
        return join({caches, "/pocl/kcache"});
    }
    const char* home = std::getenv("HOME");
    return home != nullptr ? join({home, "/.cache/pocl/kcache"}) : "";
}

// PoCL puts the folder into the compiler's options unquoted, and keeps paths below it in 1,024 bytes.
bool suitsPocl(const std::string& folder)
{
    constexpr size_t longestFolder = 400;
    return folder.size() <= longestFolder && folder.find_first_of(" \t\n\"") == std::string::npos &&
           os::canHoldCode(folder);
}

CacheChoice chooseCache()
{
    const std::vector<std::string> substitutes = os::ownTemporaryFolders();
    const std::string wanted = folderOfEnvironment();
    // A script may change the current folder later.
    std::error_code unknown;
    const std::string absolute = wanted.empty() ? "" : std::filesystem::absolute(wanted, unknown).string();
    if (substitutes.empty() || suitsPocl(absolute)) {
        return {absolute, absolute != wanted, ""};
    }
    for (const std::string& own : substitutes) {
        if (suitsPocl(own) && os::PrivateDirectory(own).isOpen()) {
            return {own + "/pocl", true, ""};
        }
    }
    if (os::canHoldCode(absolute)) {
        return {absolute, false, ""};
    }
    return {wanted, false,
            join({"PoCL cannot write and load code in its cache folder \"", wanted, "\", nor in ", substitutes.front(),
                  "; set ", cacheVariable, " to a folder where it can"})};
}

const CacheChoice& cacheChoice()
{
    static const CacheChoice choice = chooseCache();
    return choice;
}

} // namespace

const std::string& driverCacheFolder()
{
    return cacheChoice().folder;
}

const std::string& driverCacheProblem()
{
    return cacheChoice().problem;
}

DriverCacheChosen::DriverCacheChosen()
{
    if (cacheChoice().isOurs) {
        variable_.emplace(cacheVariable, driverCacheFolder());
    }
}

} // namespace rindow::cl
