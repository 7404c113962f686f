#include "classes/programs/kernel.hpp"

#include "cl/drivers/features.hpp"
#include "cl/program/launch.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"
#include "classes/devices/device_list.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/programs/cut_loops.hpp"
#include "classes/programs/kernel_arguments.hpp"
#include "classes/programs/launch_range.hpp"
#include "classes/programs/plain_argument.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

#include "arginfo/Kernel_arginfo.h"

namespace {

void submitLaunch(cl::BoundKernel& kernel, const cl::Grid& grid, Command& command)
{
    command.label = kernel.name().c_str();
    command.kernel = &kernel;
    command.mayFail = cl::needsLoopWatch(kernel, *command.queue.device());
    command.submit(cl::api.clEnqueueNDRangeKernel.name, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        if (!command.mayFail) {
            return cl::launch(kernel, command.queue, grid, nullptr, {waits, waitCount}, event);
        }
        const auto watch = cl::thisThread().faults.watch(command.queue, cutLoopsReporter(kernel.name()));
        const cl::LoopReport report{watch.record, watch.ticket};
        cl::launch(kernel, command.queue, grid, &report, {waits, waitCount}, event);
    });
}

cl_uint checkParameterIndex(const zend::Argument& argument, zend_long index, const cl::BoundKernel& kernel)
{
    const size_t count = kernel.signature().size();
    if (static_cast<size_t>(index) >= count) {
        argument.raise(spl_ce_OutOfRangeException, {"must be the index of one of the ", count,
                                                    " parameters of kernel \"", kernel.name(), "\", but is ", index});
    }
    return static_cast<cl_uint>(index);
}

cl::DevicePtr readDevice(const zend::Argument& argument, const cl::BoundKernel& kernel)
{
    return readDevicesAmong(argument, kernel.program().executable().runsOn, "built program").front();
}

} // namespace

void KernelObject::attach(ProgramObject& program, std::string_view name)
{
    kernel.emplace(program.program, name);
    programObject = zend::Value(program.object());
    constructed = true;
}

void KernelObject::describe(zend::Fields& fields)
{
    std::vector<std::string> parameters;
    for (const cl::Parameter& parameter : kernel->signature()) {
        parameters.push_back(join({parameter.text(), kernel->isBound(parameters.size()) ? "" : " (unset)"}));
    }
    fields.add("name", kernel->name());
    fields.add("parameters", parameters);
}

RINDOW_METHOD(Kernel, __construct)
{
    auto& program = call.next().object<ProgramObject>();
    const std::string_view name = call.next().text();
    call.unconstructed<KernelObject>().attach(program, name);
}

RINDOW_METHOD(Program, kernel)
{
    auto& self = call.self<ProgramObject>();
    const std::string_view name = call.next().text();
    KernelObject::create(call.result).attach(self, name);
}

RINDOW_METHOD(Kernel, setArg)
{
    cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    const zend::Argument position = call.next();
    const cl_uint index = checkParameterIndex(position, position.integer(), kernel);
    zval* value = call.next().value();
    const zend::Argument dtype = call.next();
    const zend_long code = dtype.integerOr(0);
    if (PlainArgument plain; plain.read(kernel, index, value) && plain.hasDType(code)) {
        plain.bind(kernel);
    } else {
        bindTyped(kernel, index, value, dtype, code);
    }
}

RINDOW_METHOD(Kernel, setArgs)
{
    bindDeclared(*call.self<KernelObject>().kernel, call.next().value(), call.argumentCount(), call.namedArguments());
}

RINDOW_METHOD(Kernel, clearArgs)
{
    call.self<KernelObject>().kernel->clear();
    KernelObject::afterFree();
}

RINDOW_METHOD(Kernel, enqueueNDRange)
{
    static constexpr cl::Grid::Names names{"global_work_size", "local_work_size", "global_work_offset"};
    cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    Command command(call.next(), kernel.program().context());
    cl::Grid grid{names};
    grid.dimensions = readTriple(call.next(), grid.global, 1);
    readLocalAndOffset(call, readTriple, grid);
    command.readEvents(call);
    submitLaunch(kernel, grid, command);
}

RINDOW_METHOD(Kernel, run)
{
    cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    Command command(call.next(), kernel.program().context());
    cl::Grid grid{runNames};
    grid.dimensions = readIntOrTriple(call.next(), grid.global, 0);
    HashTable* arguments = call.next().arrayOrNull();
    readLocalAndOffset(call, readIntOrTriple, grid);
    command.readEvents(call);
    bindDeclared(kernel, nullptr, 0, arguments);
    if (grid.isEmpty()) {
        kernel.prepareLaunch(command.queue);
        grid.check(*command.queue.device());
        return command.enqueueNothing();
    }
    submitLaunch(kernel, grid, command);
}

RINDOW_METHOD(Kernel, getInfo)
{
    const auto& self = call.self<KernelObject>();
    switch (const zend_long parameter = call.next().integer()) {
    case CL_KERNEL_PROGRAM:
        return call.returns(self.programObject);
    case CL_KERNEL_FUNCTION_NAME:
        return call.returns(self.kernel->name());
    case CL_KERNEL_CONTEXT:
        return call.returns(ProgramObject::of(Z_OBJ_P(self.programObject.get())).contextObject);
    default:
        return returnInfo(call.result, cl::InfoSubject::Kernel, parameter, cl::api.clGetKernelInfo,
                          self.kernel->handle());
    }
}

RINDOW_METHOD(Kernel, getWorkGroupInfo)
{
    const cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    const zend_long parameter = call.next().integer();
    const cl::DevicePtr device = readDevice(call.next(), kernel);
    returnInfo(call.result, cl::InfoSubject::WorkGroup, parameter, cl::api.clGetKernelWorkGroupInfo, kernel.handle(),
               device->id);
}

RINDOW_METHOD(Kernel, getArgInfo)
{
    const cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    const zend::Argument position = call.next();
    const cl::Parameter& declared = kernel.signature()[checkParameterIndex(position, position.integer(), kernel)];
    const zend_long parameter = call.next().integer();
    if (!declared.isDescribed()) {
        cl::fail(cl::api.clGetKernelArgInfo.name, CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
    }
    switch (parameter) {
    case CL_KERNEL_ARG_NAME:
        return call.returns(declared.name);
    case CL_KERNEL_ARG_TYPE_NAME:
        return call.returns(declared.typeName);
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
        return call.returns(declared.address);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
        return call.returns(declared.access);
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
        return call.returns(declared.qualifiers);
    default:
        refuseQuery(parameter);
    }
}

RINDOW_METHOD(Kernel, getSubGroupInfo)
{
    const cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    const zend_long parameter = call.next().integer();
    const zend::Argument argument = call.next();
    cl::Triple input{1, 1, 1};
    const size_t given = argument.isNull() ? 0 : readIntOrTriple(argument, input, 1);
    const cl::DevicePtr device = readDevice(call.next(), kernel);
    const bool takesGroup =
        parameter == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE || parameter == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE;
    const bool givesGroup = parameter == CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
    if (!takesGroup && !givesGroup && parameter != CL_KERNEL_MAX_NUM_SUB_GROUPS &&
        parameter != CL_KERNEL_COMPILE_NUM_SUB_GROUPS) {
        refuseQuery(parameter);
    }
    if (takesGroup ? given == 0 : given != (givesGroup ? 1 : 0)) {
        argument.refuse({"must be ", takesGroup ? "a work-group size" : (givesGroup ? "a sub-group count" : "null"),
                         " for this query"});
    }
    if (cl::product(input) > device->maxGroupSize) {
        argument.refuse({"must be at most the device's ", device->maxGroupSize, " work-items in all"});
    }
    const auto& getter = cl::api.clGetKernelSubGroupInfo;
    cl::require(*device, cl::Feature::SubGroups, getter.name);
    std::vector<size_t> answer(givesGroup ? 3 : 1);
    getter(kernel.handle(), device->id, static_cast<cl_uint>(parameter), given * sizeof(size_t),
           given != 0 ? input.data() : nullptr, answer.size() * sizeof(size_t), answer.data(), nullptr);
    givesGroup ? call.returns(answer) : call.returns(answer.front());
}

RINDOW_METHOD(Kernel, setSvmBuffers)
{
    cl::BoundKernel& kernel = *call.self<KernelObject>().kernel;
    const zend::Argument argument = call.next();
    std::vector<cl::SvmPtr> buffers;
    zend::forEachValue(argument.array(), [&](const zval* element) {
        buffers.push_back(argument.objectIn<BufferObject>(element, svmBufferEntry).svm);
        kernel.program().context().requireOwn(buffers.back()->context(), "buffers");
    });
    if (buffers.empty()) {
        argument.refuse({"must not be empty"});
    }
    kernel.setIndirectSvm(std::move(buffers));
}

void registerKernel()
{
    KernelObject::install(register_class_Rindow_OpenCL_Kernel());
}

} // namespace rindow::classes
