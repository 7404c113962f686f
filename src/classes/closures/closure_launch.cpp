#include "classes/closures/closure_launch.hpp"

#include "array/kernels/binder.hpp"
#include "array/schedule/execution.hpp"
#include "cl/memory/alignment.hpp"
#include "cl/program/grouping.hpp"
#include "classes/arrays/array_object.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

using FormKind = opcodes::Form::Kind;
using ParameterKind = compiler::Parameter::Kind;

// On a CPU the private arrays of a whole group lie on one thread's stack: what we choose, and what we allow.
constexpr size_t usualGroupStack = size_t{1} << 20U;
constexpr size_t largestGroupStack = size_t{256} << 20U;

class ClosureLaunch {
public:
    ClosureLaunch(const TranslatedPtr& translated, const opcodes::Launch& launch, Command& command)
        : translated_(translated), launch_(launch), command_(command), device_(command.queue.device()),
          context_(cl::servicesOf(command.queue.context())), arrays_(translated->variants.function().arrays)
    {
    }

    void run(const cl::Grid& grid)
    {
        evaluateDeviceArrays();
        checkBuffers();
        if (translated_->bindings.usesGroups) {
            if (!grid.hasLocal) {
                cl::refuse("local", {"must be given, since the kernel uses groups or local memory"},
                           CL_INVALID_WORK_GROUP_SIZE);
            }
            grid.requireDivisible();
        }
        if (grid.isEmpty()) {
            return command_.enqueueNothing();
        }
        const compiler::Variant& variant = translated_->variants.choose(translated_->boundsIn(launch_));
        checkDevice(variant.source, grid);
        uploadLists();
        prepareDeviceArrays();
        command_.label = compiler::Source::kernelName;
        command_.mayFail = variant.source.canFail;
        command_.submit(
            cl::api.clEnqueueNDRangeKernel.name, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
                cl::GeneratedKernel& kernel =
                    context_.generated.get(variant.serial, device_, variant.source.text, compiler::Source::kernelName);
                bind(kernel, variant.source);
                kernel.launch(command_.queue, gridForDriver(grid, kernel, variant.source), {waits, waitCount}, event);
            });
        passOnErrors();
    }

private:
    const opcodes::Finding& findingOf(size_t array) const
    {
        return launch_.findings[translated_->bindings.arrays[array]];
    }

    // Null if the array is none.
    const array::Array* deviceArrayOf(size_t array) const { return ArrayObject::in(findingOf(array).value.get()); }

    // Null if the array is no Buffer or DeviceArray.
    const cl::MemoryPtr* bufferOf(size_t array) const
    {
        const opcodes::Finding& found = findingOf(array);
        if (const array::Array* given = deviceArrayOf(array)) {
            return &given->node->storage->memory;
        }
        return found.form.kind == FormKind::Buffer ? &BufferObject::of(Z_OBJ_P(found.value.get())).memory : nullptr;
    }

    [[noreturn]] void refuse(size_t array, Pieces rule, cl_int code = CL_INVALID_ARG_VALUE) const
    {
        refuseClosureArray(arrays_[array], rule, code);
    }

    void evaluateDeviceArrays()
    {
        for (size_t array = 0; array < arrays_.size(); ++array) {
            if (const array::Array* given = deviceArrayOf(array)) {
                requireSameQueue(arrays_[array], *given, command_.queue);
                if (given->isReadOnly && arrays_[array].isWritten) {
                    refuse(array, {array::writableRule});
                }
                allocating([&] {
                    schedule::evaluate(*given->node);
                    pinned_.push_back(given->node->storage->readOnDevice(command_.queue));
                });
            }
        }
    }

    // What is written takes over the errors about what is read. A Buffer cannot, so there they are settled first.
    void prepareDeviceArrays()
    {
        bool writesBuffer = false;
        for (size_t array = 0; !pinned_.empty() && array < arrays_.size(); ++array) {
            const array::Array* given = deviceArrayOf(array);
            if (given != nullptr && arrays_[array].isRead) {
                errors_.add(given->node->storage->errors, command_.queue);
            }
            if (given != nullptr && arrays_[array].isWritten) {
                written_.push_back(given->node.get());
            }
            writesBuffer = writesBuffer || (given == nullptr && arrays_[array].isWritten && !arrays_[array].isLocal());
        }
        if (writesBuffer) {
            errors_.raise();
        }
        if (!written_.empty()) {
            allocating([this] {
                std::for_each(written_.begin(), written_.end(),
                              [](array::Node* node) { schedule::prepareWrite(*node); });
            });
        }
        for (array::Node* node : written_) {
            node->storage->writeOnDevice(command_.queue);
        }
    }

    void passOnErrors()
    {
        if (outcome_) {
            cl::thisThread().faults.close(command_.queue);
            errors_.add(outcome_);
        }
        for (array::Node* node : written_) {
            node->storage->errors.add(errors_, command_.queue);
        }
    }

    bool mayOverlap(size_t one, size_t other) const
    {
        const array::Array* first = deviceArrayOf(one);
        const array::Array* second = deviceArrayOf(other);
        if (first == nullptr || second == nullptr || first->node != second->node) {
            return (*bufferOf(one))->sharesBytesWith(**bufferOf(other));
        }
        return overlap(first->layout, second->layout);
    }

    void checkBuffer(size_t index, const cl::Memory& memory) const
    {
        const compiler::Array& array = arrays_[index];
        if (&memory.context() != &context_) {
            refuse(index, {"must be a Buffer of the queue's context"}, CL_INVALID_CONTEXT);
        }
        if ((array.isWritten && (memory.flags() & CL_MEM_READ_ONLY) != 0) ||
            (array.isRead && (memory.flags() & CL_MEM_WRITE_ONLY) != 0)) {
            const bool isReadOnly = (memory.flags() & CL_MEM_READ_ONLY) != 0;
            refuse(index, {"must not be ", isReadOnly ? "CL_MEM_READ_ONLY" : "CL_MEM_WRITE_ONLY", ", since the kernel ",
                           isReadOnly ? "writes" : "reads", " it"});
        }
        if (cl::isMisalignedForCpu(memory, array.dtype->size)) {
            refuse(index, {"must lie in host memory that is aligned to ", array.dtype->size, " bytes"});
        }
        for (size_t other = 0; array.isWritten && other < arrays_.size(); ++other) {
            if (other != index && bufferOf(other) != nullptr && mayOverlap(index, other)) {
                refuse(index,
                       {"must not share memory with ", arrays_[other].name,
                        ", since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy"});
            }
        }
    }

    void checkBuffers() const
    {
        for (size_t array = 0; array < arrays_.size(); ++array) {
            if (const cl::MemoryPtr* memory = bufferOf(array)) {
                checkBuffer(array, **memory);
            }
        }
    }

    void checkDevice(const compiler::Source& source, const cl::Grid& grid) const
    {
        const char* call = cl::api.clEnqueueNDRangeKernel.name;
        if (source.needsLongAtomics && !device_->hasLongAtomics) {
            cl::fail(call, CL_INVALID_OPERATION, {"\"", device_->name, "\" has no atomics on 64-bit elements"});
        }
        if (source.localBytes > device_->localBytes) {
            cl::fail(call, CL_OUT_OF_RESOURCES,
                     {"the closure needs ", source.localBytes, " bytes of local memory, but \"", device_->name,
                      "\" has ", device_->localBytes});
        }
        if (device_->isCpu() && source.privateBytes * cl::product(grid.local) > largestGroupStack) {
            cl::refuse("local",
                       {"must hold at most ", largestGroupStack / source.privateBytes, " work-items, since each has ",
                        source.privateBytes, " bytes of private arrays"},
                       CL_INVALID_WORK_GROUP_SIZE);
        }
    }

    cl::Grid gridForDriver(const cl::Grid& grid, const cl::GeneratedKernel& kernel,
                           const compiler::Source& source) const
    {
        const size_t roomForItems = device_->isCpu() ? usualGroupStack / (source.privateBytes + 1) : SIZE_MAX;
        cl::Grid whole = cl::padded(grid, *device_, std::min(kernel.maxItems(), roomForItems), source.hasLoops);
        for (size_t dimension = 0; source.takesTurns && dimension < whole.dimensions; ++dimension) {
            whole.global[dimension] /= std::exchange(whole.local[dimension], 1);
        }
        return whole;
    }

    void uploadLists()
    {
        for (size_t array = 0; array < arrays_.size(); ++array) {
            if (const FormKind kind = findingOf(array).form.kind;
                arrays_[array].isRead && (kind == FormKind::List || kind == FormKind::String)) {
                uploads_.resize(arrays_.size());
                allocating([&] {
                    withBytesOfList(findingOf(array), arrays_[array], [&](std::string_view bytes) {
                        uploads_[array] = array::bufferWith(command_.queue, bytes.data(), bytes.size());
                    });
                });
            }
        }
    }

    void bind(cl::GeneratedKernel& kernel, const compiler::Source& source)
    {
        const auto memoryOf = [this](const compiler::Parameter& parameter) -> const cl::MemoryPtr& {
            const cl::MemoryPtr* buffer = bufferOf(parameter.index);
            return buffer != nullptr ? *buffer : uploads_[parameter.index];
        };
        const auto bitsOf = [this](const compiler::Parameter& parameter) {
            const opcodes::Origin origin = translated_->bindings.inputs[parameter.index];
            if (parameter.kind != ParameterKind::Float32) {
                return static_cast<uint64_t>(origin.numberIn(launch_));
            }
            uint64_t rounded = 0;
            storeNumber(&rounded, cl::dtypeOf(cl::DTypeCode::Float32), launch_.findings[origin.probe].value.get(),
                        cl::Conversion::Cast);
            return rounded;
        };
        kernels::bindGenerated(kernel, 0, source.parameters, memoryOf, bitsOf, [this] {
            cl::FaultLog& faults = cl::thisThread().faults;
            cl::FaultLog::Watch watch = written_.empty() ? faults.watch(command_.queue, translated_)
                                                         : faults.watchAlone(command_.queue, translated_, false);
            outcome_ = watch.outcome;
            return watch;
        });
    }

    const TranslatedPtr& translated_;
    const opcodes::Launch& launch_;
    Command& command_;
    const cl::DevicePtr& device_;
    cl::ContextServices& context_;
    const std::vector<compiler::Array>& arrays_;
    std::vector<cl::MemoryPtr> uploads_;
    // The buffers of the DeviceArrays. While they are held, no destructor's write can move those to the host.
    std::vector<cl::MemoryPtr> pinned_;
    std::vector<array::Node*> written_;
    array::PendingErrors errors_;
    cl::OutcomePtr outcome_;
};

} // namespace

void launchClosure(const TranslatedPtr& translated, const opcodes::Launch& launch, const cl::Grid& grid,
                   Command& command)
{
    ClosureLaunch(translated, launch, command).run(grid);
}

} // namespace rindow::classes
