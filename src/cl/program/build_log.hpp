#pragma once

#include "cl/core/device.hpp"
#include "support/function_ref.hpp"

namespace rindow::cl {

std::string driverLog(cl_program program, cl_device_id device);
// Trimmed, and empty if the driver gives none.
std::string logAfterFailure(cl_program program, const Device& device);
// One log if all devices agree, else each under its device's name.
std::string combinedLog(cl_program program, const Devices& devices);

using LinkCallback = void(CL_CALLBACK*)(cl_program, void*);
// Calls clLinkProgram, given its last three arguments.
using RunLinker = FunctionRef<Handle<cl_program>(LinkCallback, void*, cl_int*)>;
// PoCL destroys a program that failed to link before it returns: only the callback of a second try can read the log.
std::string logOfFailedLink(const Devices& devices, RunLinker runLinker);

} // namespace rindow::cl
