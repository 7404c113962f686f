#pragma once

#include "os/driver_process.hpp"

// PoCL compiles into a folder and loads the result from there. It has no device if it cannot make that folder, and
// aborts if it cannot use it.
namespace rindow::cl {

// PoCL's own choice, as the environment stood at the first OpenCL call; or a private one in its place, if that would
// not do. It need not exist yet.
const std::string& driverCacheFolder();
// Empty unless no folder will do. Otherwise it says so, and what to set.
const std::string& driverCacheProblem();

// A driver that starts while this lives takes driverCacheFolder().
class DriverCacheChosen {
public:
    DriverCacheChosen();

private:
    std::optional<os::VariableSet> variable_;
};

} // namespace rindow::cl
