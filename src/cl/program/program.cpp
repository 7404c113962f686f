#include "cl/program/program.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/features.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/envelope.hpp"
#include "cl/program/grouping.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

// Translators abort on a module that is cut short, so its framing is checked first.
void checkSpirV(std::string_view module)
{
    constexpr uint32_t magic = 0x07230203;
    constexpr size_t headerWords = 5;
    constexpr uint32_t opFunctionEnd = 56;
    const auto words = asList<uint32_t>(module);
    if (module.size() % 4 != 0 || words.size() <= headerWords || words[0] != magic) {
        refuse("il", {"must be a SPIR-V module"});
    }
    size_t last = headerWords;
    size_t next = headerWords;
    while (next < words.size() && words[next] >> 16U != 0) {
        last = std::exchange(next, next + (words[next] >> 16U));
    }
    if (next != words.size() || (words[last] & 0xffffU) != opFunctionEnd) {
        refuse("il", {"must be a whole SPIR-V module, but is truncated or damaged"});
    }
}

// Both `names` and what a device reports are lists with semicolons between.
void requireBuiltInKernels(const char* call, const Devices& devices, std::string_view names)
{
    std::string known;
    for (const DevicePtr& device : devices) {
        known +=
            join({known.empty() ? "" : ";", queryString(api.clGetDeviceInfo, device->id, CL_DEVICE_BUILT_IN_KERNELS)});
    }
    for (size_t start = 0; start <= names.size();) {
        const std::string_view name = names.substr(start, names.find(';', start) - start);
        if (name.empty() || !contains(join({";", known, ";"}), join({";", name, ";"}))) {
            fail(call, CL_INVALID_VALUE,
                 {"\"", devices.front()->name, "\" has no built-in kernel \"", name, "\"; it has ",
                  known.empty() ? "none" : known});
        }
        start += name.size() + 1;
    }
}

} // namespace

Program::Program(ContextPrograms& home, Devices devices, Origin origin, ExecutablePtr executable, Source source)
    : context_(home.queues.context.shared_from_this()), home_(home), devices_(std::move(devices)), origin_(origin),
      executable_(std::move(executable)), source_(std::move(source))
{
}

ProgramPtr Program::ofSource(ContextPrograms& home, Source source)
{
    const TraceSpan span(home.queues.work.tracer, "create", "Program", {source.text().size(), " bytes of source"});
    ExecutablePtr executable = Executable::ofSource(home.queues.context.handle(), source.text());
    return std::make_shared<Program>(home, home.queues.context.devices(), Origin::Source, executable,
                                     std::move(source));
}

ProgramPtr Program::ofBinaries(ContextPrograms& home, const Devices& devices, const std::vector<std::string>& binaries,
                               const char* parameter)
{
    const TraceSpan span(home.queues.work.tracer, "create", "Program", {"binaries"});
    if (binaries.size() != devices.size()) {
        refuse(parameter,
               {"must hold one binary for each of the ", devices.size(), " devices, but holds ", binaries.size()});
    }
    const std::string platform = platformName(devices.front()->platform);
    std::vector<Binary> opened;
    for (const std::string& bytes : binaries) {
        const size_t index = opened.size();
        try {
            opened.push_back(Binary::open(bytes));
        } catch (const BadEnvelope& problem) {
            refuse(parameter, {"must hold whole binaries, but binary ", index, " ", problem.what()}, CL_INVALID_BINARY);
        }
        if (const Binary& binary = opened.back(); !binary.platform.empty() && binary.platform != platform) {
            refuse(parameter,
                   {"must hold binaries for the platform \"", platform, "\", but binary ", index, " was built for \"",
                    binary.device, "\" of \"", binary.platform, "\""},
                   CL_INVALID_BINARY);
        }
    }
    return std::make_shared<Program>(home, devices, Origin::Binaries,
                                     Executable::ofBinaries(home.queues.context.handle(), devices, std::move(opened)));
}

ProgramPtr Program::ofBuiltInKernels(ContextPrograms& home, const Devices& devices, const std::string& names)
{
    const TraceSpan span(home.queues.work.tracer, "create", "Program", {names});
    const auto& call = api.clCreateProgramWithBuiltInKernels;
    // Intel's runtime crashes on a name that it does not know.
    requireBuiltInKernels(call.name, devices, names);
    auto executable = std::make_shared<Executable>(adopt(call.create(
        home.queues.context.handle(), static_cast<cl_uint>(devices.size()), idsOf(devices).data(), names.c_str())));
    executable->runsOn = devices;
    return std::make_shared<Program>(home, devices, Origin::BuiltIn, executable);
}

ProgramPtr Program::ofSpirV(ContextPrograms& home, std::string_view module)
{
    const TraceSpan span(home.queues.work.tracer, "create", "Program", {module.size(), " bytes of SPIR-V"});
    checkSpirV(module);
    require(home.queues.context.devices(), Feature::SpirV, api.clCreateProgramWithIL.name);
    auto handle = adopt(api.clCreateProgramWithIL.create(home.queues.context.handle(), module.data(), module.size()));
    return std::make_shared<Program>(home, home.queues.context.devices(), Origin::SpirV,
                                     std::make_shared<Executable>(std::move(handle)));
}

ProgramPtr Program::link(ContextPrograms& home, const Devices& devices, const std::vector<ProgramPtr>& parts,
                         const std::string& options)
{
    const TraceSpan span(home.queues.work.tracer, "build", "link", {options});
    std::vector<cl_program> handles;
    Tokens tokens;
    bool hasLoops = false;
    for (const ProgramPtr& part : parts) {
        for (const DevicePtr& device : devices) {
            if (!includes(part->executable_->compiledFor, *device)) {
                fail(api.clLinkProgram.name, CL_INVALID_OPERATION,
                     {"program ", handles.size(), " has not been compiled for \"", device->name,
                      "\"; call compile() first"});
            }
        }
        handles.push_back(part->handle());
        tokens.insert(tokens.end(), part->tokens_.begin(), part->tokens_.end());
        hasLoops = hasLoops || part->mayLoop_;
    }
    ProgramVariables variables(tokens);
    cl_context context = home.queues.context.handle();
    ExecutablePtr unique;
    if (variables.areWritten()) {
        unique = Executable::ofSource(context, join({"constant int ", uniqueName(), " = 0;"}));
        unique->compile(devices, "", {});
        handles.push_back(unique->handle.get());
    }
    auto linked =
        std::make_shared<Program>(home, devices, Origin::Link, Executable::link(context, devices, options, handles));
    linked->mayLoop_ = hasLoops;
    linked->tokens_ = std::move(tokens);
    linked->variables_ = std::move(variables);
    return linked;
}

ExecutablePtr Program::exporterFor(const DevicePtr& device) const
{
    if (!executable_->hasCodeFor(*device)) {
        return executable_;
    }
    if (variables_.areWritten() || (mayLoop_ && device->needs(Workaround::CutsLoops))) {
        fail(api.clGetProgramInfo.name, CL_INVALID_OPERATION,
             {"the program has ", variables_.areWritten() ? "program-scope variables" : "loops",
              ", which this driver can get wrong unseen in a binary; keep the source instead"});
    }
    if (!device->needs(Workaround::ExportFromCopy) || !executable_->mayHaveVariables("")) {
        return executable_;
    }
    if (origin_ == Origin::Source && includes(executable_->runsOn, *device)) {
        return buildVariant(device, "", "");
    }
    executable_->hasLostInitialisers = true;
    return executable_;
}

void Program::specialize(cl_uint id, std::string_view value)
{
    const auto& call = api.clSetProgramSpecializationConstant;
    require(context_->devices(), Feature::SpecializationConstants, call.name);
    const cl_int status = call.unchecked(handle(), id, value.size(), value.data());
    if (status == CL_INVALID_SPEC_ID || status == CL_INVALID_VALUE) {
        fail(call.name, status, {"the module has no specialization constant ", id, " of ", value.size(), " bytes"});
    }
    call.check(status);
}

bool Program::ignoresGroups()
{
    if (!ignoresGroups_) {
        const auto& options = executable_->options;
        const auto isHarmless = [](const auto& ofDevice) { return cl::ignoresGroups(ofDevice.second); };
        ignoresGroups_ = origin_ == Origin::Source && cl::ignoresGroups(source()) &&
                         std::all_of(options.begin(), options.end(), isHarmless);
    }
    return *ignoresGroups_;
}

// It holds the handles that dropped Kernels left.
void Program::retireExecutable()
{
    if (context_->needs(Workaround::KeepKernels) && !executable_->runsOn.empty()) {
        queues().keep(executable_);
    }
}

} // namespace rindow::cl
