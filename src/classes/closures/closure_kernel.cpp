#include "classes/closures/closure_kernel.hpp"

#include "cl/drivers/workarounds.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/closures/closure_launch.hpp"
#include "classes/common/classes.hpp"
#include "classes/programs/launch_range.hpp"

namespace rindow::classes {

#include "arginfo/ClosureKernel_arginfo.h"

namespace {

// With no device, it is for one that lacks nothing.
opcodes::Launch launchOf(ClosureKernelObject& kernel, const cl::Grid& grid, HashTable* arguments,
                         const cl::Device* device)
{
    using compiler::RangeInput;
    zend_object* closure = Z_OBJ_P(kernel.closure.get());
    kernel.code = kernel.code != 0 ? kernel.code : codeOf(closure);
    const auto needs = [device](cl::Workaround which) { return device != nullptr && device->needs(which); };
    const compiler::DriverWorkarounds workarounds{
        needs(cl::Workaround::SimpleBarriers),       needs(cl::Workaround::HiddenArgumentsFirst),
        needs(cl::Workaround::NoLiteralZeroDivisor), needs(cl::Workaround::Cautious32Bits),
        needs(cl::Workaround::AskForVectors),        needs(cl::Workaround::HideQuotients)};
    opcodes::Launch launch{{kernel.precision, grid.dimensions, kernel.checked, device == nullptr || device->hasDouble,
                            grid.hasOffset, needs(cl::Workaround::CutsLoops), workarounds},
                           {},
                           {closure, kernel.code, arguments, recogniseArray}};
    for (uint32_t dimension = 0; dimension < 3; ++dimension) {
        const auto set = [&](RangeInput what, size_t number) {
            launch.range[inputFor(what, dimension)] = static_cast<int64_t>(number);
        };
        set(RangeInput::Offset, grid.offset[dimension]);
        set(RangeInput::Size, grid.global[dimension]);
        set(RangeInput::GroupCount, grid.hasLocal ? grid.global[dimension] / grid.local[dimension] : 1);
        set(RangeInput::GroupSize, grid.local[dimension]);
    }
    return launch;
}

} // namespace

RINDOW_METHOD(ClosureKernel, __construct)
{
    const zend::Argument closure = readClosure(call.next());
    const zend::Argument precision = call.next();
    const zend_long code = precision.integerOr(0);
    const cl::DType* dtype = cl::findDType(code);
    if (!precision.isNull() &&
        (dtype == nullptr || (dtype->code != cl::DTypeCode::Float32 && dtype->code != cl::DTypeCode::Float64))) {
        precision.refuse({"must be DType::float32, DType::float64 or null, but is ", code});
    }
    const bool checked = call.next().booleanOr(true);
    auto& self = call.unconstructed<ClosureKernelObject>();
    self.closure = zend::Value(closure.value());
    self.precision = dtype;
    self.checked = checked;
    self.constructed = true;
}

RINDOW_METHOD(ClosureKernel, run)
{
    auto& self = call.self<ClosureKernelObject>();
    Command command(*call.next().object<QueueObject>().queue);
    cl::Grid grid{runNames};
    grid.dimensions = readIntOrTriple(call.next(), grid.global, 0);
    HashTable* arguments = call.next().arrayOrNull();
    readLocalAndOffset(call, readIntOrTriple, grid);
    command.readEvents(call);
    const cl::Device& device = *command.queue.device();
    grid.checkLimits(device);
    if (self.precision != nullptr && self.precision->code == cl::DTypeCode::Float64 && !device.hasDouble) {
        cl::refuse("queue", {"must be of a device that has float64, as the kernel's $precision asks, which \"",
                             device.name, "\" has not"});
    }
    opcodes::Launch launch = launchOf(self, grid, arguments, &device);
    launchClosure(translationFor(launch, arguments), launch, grid, command);
}

// As for groups of 64 items in three dimensions, and with any range that 31 bits hold.
RINDOW_METHOD(ClosureKernel, getSource)
{
    auto& self = call.self<ClosureKernelObject>();
    HashTable* arguments = call.next().array();
    opcodes::Launch launch = launchOf(self, {runNames, 3, {64, 1, 1}, {64, 1, 1}}, arguments, nullptr);
    const TranslatedPtr translated = translationFor(launch, arguments);
    std::vector<compiler::Interval> bounds = translated->boundsIn(launch);
    std::fill_n(bounds.begin(), compiler::rangeInputCount, compiler::Interval{0, INT32_MAX});
    call.returns(translated->variants.preview(bounds).text);
}

void registerClosureKernel()
{
    ClosureKernelObject::install(register_class_Rindow_OpenCL_ClosureKernel());
}

} // namespace rindow::classes
