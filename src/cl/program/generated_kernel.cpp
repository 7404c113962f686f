#include "cl/program/generated_kernel.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/built_in_declarations.hpp"
#include "cl/drivers/driver_cache_bound.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/envelope.hpp"
#include "cl/program/hopper_build.hpp"
#include "cl/program/program.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::cl {
namespace {

constexpr size_t maxGenerated = 2048;

// It includes nothing.
constexpr FileAccess noFiles{[](const std::string&) { return std::optional<SourceFile>(); },
                             [](const std::string& path) { return path; }, false};

// Only Intel's extensions let a kernel choose the size, and its sub-groups are runs of neighbouring items.
bool hasSubGroupsOf32(const Device& device)
{
    if (device.needs(Workaround::SimpleBarriers) || !hasExtension(device.id, "cl_intel_subgroups") ||
        !hasExtension(device.id, "cl_intel_required_subgroup_size")) {
        return false;
    }
    const auto sizes = queryList<size_t>(api.clGetDeviceInfo, device.id, CL_DEVICE_SUB_GROUP_SIZES_INTEL);
    return std::count(sizes.begin(), sizes.end(), 32) != 0;
}

std::string optionsFor(const Device& device, bool dividesExactly)
{
    return join({"-w", device.isCpu() ? "" : " -DON_GPU",
                 dividesExactly && device.hasExactDivision ? " -cl-fp32-correctly-rounded-divide-sqrt" : "",
                 device.needs(Workaround::UnoptimisedClosures) ? " -cl-opt-disable -Drestrict=" : "",
                 device.needs(Workaround::AskForVectors) ? " -DASK_FOR_VECTORS" : "",
                 device.needs(Workaround::KeepLoopOrder) ? " -DKEEP_LOOP_ORDER" : "",
                 hasSubGroupsOf32(device) ? " -DWARPS_IN_SUB_GROUPS" : "",
                 device.needs(Workaround::WarpsInPtx) && device.ptxGeneration >= 5
                     ? join({" -DWARPS_IN_PTX=", device.ptxGeneration})
                     : ""});
}

std::string nameInDriver(std::string_view name, const Device& device)
{
    return join({device.needs(Workaround::TrimDriverCache) ? generatedKernelPrefix : "", name});
}

ExecutablePtr buildGenerated(ContextPrograms& programs, const Devices& devices, const Device& device,
                             const std::string& source, const std::string& options)
{
    if (runsSm90a(device) && contains(source, onlyForSm90a)) {
        const Context& context = programs.queues.context;
        const TraceSpan span(programs.queues.work.tracer, "build", "build", {options});
        const auto compile = [&] { return buildForSm90a(context.handle(), devices, source, options); };
        return devices.size() == context.devices().size() ? programs.build({source, options, false, true}, compile)
                                                          : compile();
    }
    const auto build = [&](const std::string& text, const std::string& allOptions) {
        const ProgramPtr program = Program::ofSource(programs, Source(text));
        program->isGenerated = true;
        program->build(devices, allOptions, noFiles);
        return program->sharedExecutable();
    };
    if (device.needs(Workaround::SkipHeader)) {
        try {
            return build(builtInDeclarationsFor(source, device.hasDouble) + "\n" + source,
                         join({options, skipHeaderOption}));
        } catch (
            const BuildError&) { // NOLINT(bugprone-empty-catch): another Clang's header may hold more that it needs
        }
    }
    return build(source, options);
}

} // namespace

GeneratedKernel::GeneratedKernel(ExecutablePtr executable, std::string_view name, const Device& device)
    : executable_(std::move(executable)), name_(name), compiled_(executable_->kernel(nameInDriver(name, device))),
      handle_(compiled_.takeHandle()), arguments_(compiled_.signature.size()),
      maxItems_(queryValue<size_t>(api.clGetKernelWorkGroupInfo, handle_.get(), device.id, CL_KERNEL_WORK_GROUP_SIZE))
{
}

void GeneratedKernel::setNumber(cl_uint index, const void* bytes, size_t size)
{
    uint64_t bits = 0;
    std::memcpy(&bits, bytes, size);
    if (std::optional<uint64_t>& known = arguments_[index].bits; known != bits) {
        known.reset();
        api.clSetKernelArg(handle_.get(), index, size, bytes);
        known = bits;
    }
}

void GeneratedKernel::setMemory(cl_uint index, const MemoryPtr& memory)
{
    // By its owner, since a new buffer may have the address of one that is gone.
    if (std::weak_ptr<Memory>& known = arguments_[index].memory;
        known.owner_before(memory) || memory.owner_before(known)) {
        known.reset();
        setHandle(index, memory->handle());
        known = memory;
    }
}

void GeneratedKernel::setHandle(cl_uint index, cl_mem handle)
{
    api.clSetKernelArg(handle_.get(), index, sizeof(cl_mem), &handle);
}

void GeneratedKernel::launch(const Queue& queue, const Grid& grid, EventSpan waits, cl_event* event)
{
    grid.check(*queue.device());
    compiled_.launchedShapes.requireRoomFor(grid.shape(), *queue.device());
    grid.launch(queue, handle_.get(), name_, waits, event);
}

GeneratedKernels::GeneratedKernels(ContextPrograms& programs) : programs_(programs), kernels_(maxGenerated) {}

GeneratedKernel& GeneratedKernels::get(uint64_t serial, const DevicePtr& device, const std::string& source,
                                       std::string_view name, bool dividesExactly)
{
    if (const auto* known = kernels_.find({serial, device->id})) {
        return **known;
    }
    // Only a build for all devices is cached, but the source may use what one of them lacks.
    const Devices& all = programs_.queues.context.devices();
    const bool areAlike = std::all_of(all.begin(), all.end(), [&device](const DevicePtr& other) {
        return other->hasDouble == device->hasDouble && other->hasLongAtomics == device->hasLongAtomics &&
               other->localBytes == device->localBytes && other->ptxGeneration == device->ptxGeneration &&
               other->hasExactDivision == device->hasExactDivision;
    });
    std::string options = optionsFor(*device, dividesExactly);
    std::optional<BuildInDriverCache> inDriverCache;
    if (device->needs(Workaround::TrimDriverCache)) {
        options += join({" -D", name, "=", nameInDriver(name, *device)});
        inDriverCache.emplace();
    }
    auto built = std::make_shared<GeneratedKernel>(
        buildGenerated(programs_, areAlike ? all : Devices{device}, *device, source, options), name, *device);
    if (inDriverCache) {
        inDriverCache->finish(checksum(source), programs_.queues.work.settings.cacheBytes);
    }
    if (programs_.queues.context.needs(Workaround::KeepKernels)) {
        kernels_.makeRoom(1, [this](const auto& evicted) { programs_.queues.keep(evicted); });
    }
    return *kernels_.insert({serial, device->id}, std::move(built));
}

} // namespace rindow::cl
