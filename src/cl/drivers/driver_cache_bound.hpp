#pragma once

#include "os/files.hpp"

// PoCL never removes what it has compiled. Its folder holds the programs of others too, so we tell our generated
// kernels by their names, and remove only those.
namespace rindow::cl {

constexpr std::string_view generatedKernelPrefix = "rindow_opencl_";

// Lives while a kernel whose name has that prefix is built. No process removes anything meanwhile.
class BuildInDriverCache {
public:
    BuildInDriverCache();

    // Counts the build, unless its source has been counted since the folder was last listed. Once those of all
    // processes could have added a sixteenth of the limit, it removes our kernels that were used longest ago, until the
    // rest fit.
    void finish(uint64_t checksumOfSource, uint64_t limitBytes);

private:
    os::SharedTally builds_;
};

} // namespace rindow::cl
