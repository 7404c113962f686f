#pragma once

#include "cl/runtime/fault_log.hpp"

namespace rindow::classes {

// Tells, at the next wait, that the driver has cut the loops of this kernel.
std::shared_ptr<const cl::FaultReporter> cutLoopsReporter(const std::string& kernelName);

} // namespace rindow::classes
