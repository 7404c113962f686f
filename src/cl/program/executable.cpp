#include "cl/program/executable.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/compiler_room.hpp"
#include "cl/drivers/kernel_names.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/build_log.hpp"
#include "os/threads.hpp"

#include <algorithm>
#include <future>

namespace rindow::cl {
namespace {

std::string withArgumentInfo(const Devices& devices, const std::string& options)
{
    if (devices.front()->version < 120 && !devices.front()->needs(Workaround::HasNewerCalls)) {
        return options;
    }
    return options.empty() ? "-cl-kernel-arg-info" : "-cl-kernel-arg-info " + options;
}

cl_uint countOf(const Devices& devices)
{
    return static_cast<cl_uint>(devices.size());
}

// Compilers recurse as deep as the longest expression, which overflows the stack of a Fiber, or even of the process.
template <class Function, class... Arguments>
auto runCompiler(const Function& function, Arguments... arguments)
{
    constexpr size_t stackBytes = size_t{256} << 20U;
    const os::SignalHandlersKept handlers;
    std::packaged_task<decltype(function.unchecked(arguments...))()> task(
        [&] { return function.unchecked(arguments...); });
    auto result = task.get_future();
    if (!os::runWithStack(stackBytes, [&task] { task(); })) {
        task();
    }
    return result.get();
}

bool isBuildFailure(cl_int status)
{
    constexpr cl_int failures[] = {CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE,  CL_LINK_PROGRAM_FAILURE,
                                   CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS, CL_INVALID_LINKER_OPTIONS};
    return std::find(std::begin(failures), std::end(failures), status) != std::end(failures);
}

// The options as the driver can take them.
std::string checkedOptions(const char* call, cl_int code, const Devices& devices, const std::string& options)
{
    // PoCL reads past the end for the missing value.
    const std::string trimmed = options.substr(0, options.find_last_not_of(" \t\r\n") + 1);
    if (const std::string last = trimmed.substr(trimmed.find_last_of(" \t\r\n") + 1); last == "-D" || last == "-I") {
        fail(call, code, {"the option ", last, " must be followed by its value"});
    }
    const size_t first = options.find_first_not_of(" \t\r\n");
    if (first != std::string::npos && options[first] != '-' &&
        devices.front()->needs(Workaround::OptionsStartWithDash)) {
        fail(call, code, {"options must start with \"-\""});
    }
    if (devices.front()->needs(Workaround::Utf8Only) && !isUtf8(options)) {
        fail(call, code, {"options must be UTF-8"});
    }
    return devices.front()->needs(Workaround::OneWordOptions) ? BuildOptions(options).asSingleWords(call, code)
                                                              : options;
}

// Three words start it: the version, the size of the rest, and the type.
void requireOwnBinary(const Device& device, std::string_view code)
{
    const auto header = asList<uint32_t>(code.substr(0, 3 * sizeof(uint32_t)));
    if (device.needs(Workaround::CheckRawBinaries) &&
        (header.size() != 3 || header[0] != 1 || header[1] != code.size() - 3 * sizeof(uint32_t))) {
        fail(api.clCreateProgramWithBinary.name, CL_INVALID_BINARY);
    }
}

} // namespace

ExecutablePtr Executable::ofSource(cl_context context, const std::string& source)
{
    const char* text = source.c_str();
    const size_t length = source.size();
    return std::make_shared<Executable>(adopt(api.clCreateProgramWithSource.create(context, 1U, &text, &length)));
}

ExecutablePtr Executable::ofBinaries(cl_context context, const Devices& devices, std::vector<Binary> binaries)
{
    requireRoomToCompile(api.clCreateProgramWithBinary.name, *devices.front());
    std::vector<size_t> lengths;
    std::vector<const unsigned char*> codes;
    for (const Binary& binary : binaries) {
        requireOwnBinary(*devices.front(), binary.code);
        lengths.push_back(binary.code.size());
        codes.push_back(reinterpret_cast<const unsigned char*>(binary.code.data()));
    }
    auto executable = std::make_shared<Executable>(adopt(api.clCreateProgramWithBinary.create(
        context, countOf(devices), idsOf(devices).data(), lengths.data(), codes.data(), nullptr)));
    executable->storedSignatures = std::move(binaries.front().signatures);
    // Whether the code is a linkable object is for the linker to say.
    executable->compiledFor = devices;
    return executable;
}

void Executable::forgetBuild(const Devices& devices, const std::string& newOptions)
{
    // Spare kernel handles would make the driver refuse the build.
    kernels_.clear();
    kernelList_.reset();
    typeAnswers.clear();
    loopWatchers.clear();
    const auto rebuilt = [&](const DevicePtr& device) { return includes(devices, *device); };
    runsOn.erase(std::remove_if(runsOn.begin(), runsOn.end(), rebuilt), runsOn.end());
    compiledFor.erase(std::remove_if(compiledFor.begin(), compiledFor.end(), rebuilt), compiledFor.end());
    for (const DevicePtr& device : devices) {
        options[device->id] = newOptions;
        storedLogs.erase(device->id);
    }
}

void Executable::checkBuild(const char* call, cl_int status, const Devices& devices)
{
    if (isBuildFailure(status)) {
        const std::string log = combinedLog(handle.get(), devices);
        for (const DevicePtr& device : devices) {
            // PoCL stops at the first device that fails, and leaves the others without a reason.
            if (logAfterFailure(handle.get(), *device).empty()) {
                storedLogs[device->id] = log;
            }
        }
        throw BuildError(call, status, log);
    }
    if (status != CL_SUCCESS) {
        fail(call, status);
    }
}

void Executable::build(const Devices& devices, const std::string& buildOptions)
{
    const std::string checked =
        checkedOptions(api.clBuildProgram.name, CL_INVALID_BUILD_OPTIONS, devices, buildOptions);
    requireRoomToCompile(api.clBuildProgram.name, *devices.front());
    forgetBuild(devices, buildOptions);
    const cl_int status = runCompiler(api.clBuildProgram, handle.get(), countOf(devices), idsOf(devices).data(),
                                      withArgumentInfo(devices, checked).c_str(), nullptr, nullptr);
    checkBuild(api.clBuildProgram.name, status, devices);
    Devices& usable = contains(buildOptions, "-create-library") ? compiledFor : runsOn;
    usable.insert(usable.end(), devices.begin(), devices.end());
}

cl_context Executable::context() const
{
    return queryValue<cl_context>(api.clGetProgramInfo, handle.get(), CL_PROGRAM_CONTEXT);
}

void Executable::compile(const Devices& devices, const std::string& compileOptions, const HeaderTexts& texts)
{
    const std::string checked =
        checkedOptions(api.clCompileProgram.name, CL_INVALID_COMPILER_OPTIONS, devices, compileOptions);
    requireRoomToCompile(api.clCompileProgram.name, *devices.front());
    // Each header gets a cl_program of its own: the user's may stand on a cached binary, or be this very program.
    std::vector<ExecutablePtr> owned;
    std::vector<cl_program> headers;
    std::vector<const char*> names;
    for (const auto& [name, text] : texts) {
        headers.push_back(owned.emplace_back(ofSource(context(), text))->handle.get());
        names.push_back(name.c_str());
    }
    forgetBuild(devices, compileOptions);
    const cl_int status = runCompiler(api.clCompileProgram, handle.get(), countOf(devices), idsOf(devices).data(),
                                      withArgumentInfo(devices, checked).c_str(), static_cast<cl_uint>(headers.size()),
                                      headers.empty() ? nullptr : headers.data(),
                                      headers.empty() ? nullptr : names.data(), nullptr, nullptr);
    // Oclgrind answers with the code of a failed build.
    checkBuild(api.clCompileProgram.name, status == CL_BUILD_PROGRAM_FAILURE ? CL_COMPILE_PROGRAM_FAILURE : status,
               devices);
    compiledFor.insert(compiledFor.end(), devices.begin(), devices.end());
}

void Executable::compile(const Devices& devices, const SourceBundle& bundle, HeaderTexts given)
{
    for (size_t index = 0; index < bundle.files.size(); ++index) {
        // Two line ends, as the text may end in a backslash.
        given[SourceBundle::nameOf(index)] = bundle.files[index].text + "\n\n";
    }
    compile(devices, bundle.compilerOptions, given);
}

void Executable::linkAlone(const std::string& linkOptions)
{
    const Devices devices = std::exchange(compiledFor, {});
    const ExecutablePtr linked = link(context(), devices, linkOptions, {handle.get()});
    for (const DevicePtr& device : devices) {
        storedLogs[device->id] = logOf(*device);
    }
    handle = std::move(linked->handle);
    runsOn = linked->runsOn;
    compiledFor = linked->compiledFor;
    frozen = true;
}

ExecutablePtr Executable::link(cl_context context, const Devices& devices, const std::string& linkOptions,
                               const std::vector<cl_program>& parts)
{
    const std::string checked = checkedOptions(api.clLinkProgram.name, CL_INVALID_LINKER_OPTIONS, devices, linkOptions);
    requireRoomToCompile(api.clLinkProgram.name, *devices.front());
    const auto runLinker = [&](LinkCallback callback, void* data, cl_int* status) {
        return adopt(runCompiler(api.clLinkProgram, context, countOf(devices), idsOf(devices).data(),
                                 checked.empty() ? nullptr : checked.c_str(), static_cast<cl_uint>(parts.size()),
                                 parts.data(), callback, data, status));
    };
    cl_int status = CL_SUCCESS;
    auto linked = std::make_shared<Executable>(runLinker(nullptr, nullptr, &status));
    if (status == CL_LINK_PROGRAM_FAILURE && !linked->handle) {
        throw BuildError(api.clLinkProgram.name, status, logOfFailedLink(devices, runLinker));
    }
    linked->checkBuild(api.clLinkProgram.name, status, linked->handle ? devices : Devices());
    linked->forgetBuild(devices, linkOptions);
    (contains(linkOptions, "-create-library") ? linked->compiledFor : linked->runsOn) = devices;
    return linked;
}

std::string Executable::logOf(const Device& device) const
{
    const auto stored = storedLogs.find(device.id);
    return stored != storedLogs.end() ? stored->second : driverLog(handle.get(), device.id);
}

bool Executable::hasCodeFor(const Device& device) const
{
    return includes(runsOn, device) || includes(compiledFor, device);
}

bool Executable::mayHaveVariables(const std::string& buildOptions) const
{
    return std::any_of(runsOn.begin(), runsOn.end(), [&](const DevicePtr& device) {
        return (allowVariables(buildOptions) && device->needs(Workaround::AssumeProgramVariables)) ||
               queryOr<size_t>(0, api.clGetProgramBuildInfo, handle.get(), device->id,
                               CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) != 0;
    });
}

void Executable::requireBuilt(const char* call) const
{
    if (runsOn.empty()) {
        fail(call, CL_INVALID_PROGRAM_EXECUTABLE, {"the program has not been built; call build() first"});
    }
}

std::vector<std::string> Executable::kernelNames() const
{
    requireBuilt(api.clGetProgramInfo.name);
    return kernelNamesOf(handle.get(), *runsOn.front(), [this] { return codeOf({runsOn.front()}).front(); });
}

CompiledKernel& Executable::kernel(std::string_view name)
{
    if (const auto known = kernels_.find(name); known != kernels_.end()) {
        return known->second;
    }
    requireBuilt(api.clCreateKernel.name);
    const std::string terminated(name);
    // NVIDIA leaks a little for each name that it does not know, so after the first it is not asked.
    const bool isAbsent = (kernelList_ && std::count(kernelList_->begin(), kernelList_->end(), name) == 0) ||
                          (runsOn.front()->needs(Workaround::Utf8Only) && !isUtf8(name));
    cl_int status = isAbsent ? CL_INVALID_KERNEL_NAME : CL_SUCCESS;
    std::string driverName = terminated;
    auto first = adopt(isAbsent ? nullptr : api.clCreateKernel.unchecked(handle.get(), driverName.c_str(), &status));
    if (status == CL_INVALID_KERNEL_NAME && runsOn.front()->needs(Workaround::RestoreKernelNames)) {
        driverName.insert(0, builtInPrefix);
        first = adopt(api.clCreateKernel.unchecked(handle.get(), driverName.c_str(), &status));
    }
    if (status == CL_INVALID_PROGRAM_EXECUTABLE && runsOn.front()->needs(Workaround::EmptyProgramsAreBuilt)) {
        status = CL_INVALID_KERNEL_NAME;
    }
    if (status == CL_INVALID_KERNEL_NAME) {
        if (!kernelList_) {
            kernelList_ = kernelNames();
        }
        std::string known;
        for (const std::string& each : *kernelList_) {
            known += join({known.empty() ? "" : ", ", each});
        }
        fail(api.clCreateKernel.name, status,
             {"the program has no kernel \"", name, "\"; it has ", known.empty() ? "none" : known});
    }
    api.clCreateKernel.check(status);
    requireSafeKernelName(*runsOn.front(), name);
    const auto stored = storedSignatures.find(driverName);
    const Signature* signature = stored != storedSignatures.end() ? &stored->second : nullptr;
    return kernels_.try_emplace(terminated, handle.get(), terminated, driverName, std::move(first), runsOn, signature)
        .first->second;
}

std::vector<std::string> Executable::codeOf(const Devices& devices) const
{
    std::vector<std::string> ordered(devices.size());
    if (runsOn.empty() && compiledFor.empty()) {
        return ordered;
    }
    const auto ids = queryList<cl_device_id>(api.clGetProgramInfo, handle.get(), CL_PROGRAM_DEVICES);
    // PoCL compiles every kernel when it is first asked for these.
    requireRoomToCompile(api.clGetProgramInfo.name, *devices.front());
    const auto askCompiler = [](auto... query) {
        api.clGetProgramInfo.check(runCompiler(api.clGetProgramInfo, query...));
    };
    const auto sizes = queryList<size_t>(askCompiler, handle.get(), CL_PROGRAM_BINARY_SIZES);
    std::vector<std::string> codes(sizes.size());
    std::vector<char*> targets;
    for (size_t index = 0; index < sizes.size(); ++index) {
        codes[index].resize(sizes[index]);
        targets.push_back(codes[index].data());
    }
    api.clGetProgramInfo(handle.get(), cl_program_info{CL_PROGRAM_BINARIES}, targets.size() * sizeof(char*),
                         targets.data(), nullptr);
    // The driver has its own order, and PoCL lists the root device in place of its sub-devices.
    for (size_t index = 0; index < devices.size(); ++index) {
        const Device& device = *devices[index];
        auto at = std::find(ids.begin(), ids.end(), device.id);
        at = at != ids.end() ? at : std::find(ids.begin(), ids.end(), device.rootId());
        const auto position = static_cast<size_t>(at - ids.begin());
        if (position < codes.size() && hasCodeFor(device)) {
            ordered[index] = codes[position];
        }
    }
    return ordered;
}

std::vector<Binary> Executable::binariesOf(const Devices& devices)
{
    Signatures signatures;
    if (!runsOn.empty()) {
        for (const std::string& name : kernelNames()) {
            const CompiledKernel& compiled = kernel(name);
            signatures[compiled.driverName] = compiled.signature;
        }
    }
    std::vector<std::string> codes = codeOf(devices);
    std::vector<Binary> binaries;
    for (size_t index = 0; index < devices.size(); ++index) {
        const Device& device = *devices[index];
        if (codes[index].empty()) {
            fail(api.clGetProgramInfo.name, CL_INVALID_PROGRAM_EXECUTABLE,
                 {"the program has no binary for \"", device.name, "\"; call build() first"});
        }
        binaries.push_back({platformName(device.platform), device.name, signatures, std::move(codes[index])});
    }
    return binaries;
}

} // namespace rindow::cl
