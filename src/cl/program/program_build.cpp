// Building and compiling a Program.

#include "cl/drivers/workarounds.hpp"
#include "cl/program/build_message.hpp"
#include "cl/program/program.hpp"

#include <algorithm>

namespace rindow::cl {

void Program::requireNoKernels(const char* call) const
{
    if (liveKernels != 0) {
        fail(call, CL_INVALID_OPERATION, {"the program still has ", liveKernels, " Kernel objects; drop them first"});
    }
}

void Program::prepareRebuild(const char* call, const Devices& devices)
{
    requireNoKernels(call);
    ignoresGroups_.reset();
    // A new cl_program is free of whatever the driver remembers of the last build.
    const bool replacesAll = devices.size() == devices_.size() && !executable_->options.empty();
    if (origin_ == Origin::Source && (executable_->frozen || replacesAll)) {
        retireExecutable();
        const ExecutablePtr former = std::exchange(executable_, Executable::ofSource(context_->handle(), source()));
        // The other devices keep their builds.
        for (const DevicePtr& device : former->runsOn) {
            if (!includes(devices, *device)) {
                executable_->build({device}, former->options.at(device->id));
            }
        }
    }
}

void Program::explainingErrors(bool isCompile, FunctionRef<void()> run)
{
    try {
        run();
    } catch (const BuildError& error) {
        const std::vector<SourceBundle::File> own{{source_.path(), source()}};
        const std::string log = withSourceLines(error.log(), bundle_ ? bundle_->files : own, bundle_.has_value());
        if (isCompile) {
            throw BuildError(api.clCompileProgram.name, error.code(), log);
        }
        // A bundle is compiled and linked, which to the caller is one build.
        const bool isOfOptions = error.code() == CL_INVALID_BUILD_OPTIONS ||
                                 error.code() == CL_INVALID_COMPILER_OPTIONS ||
                                 error.code() == CL_INVALID_LINKER_OPTIONS;
        throw BuildError(api.clBuildProgram.name, isOfOptions ? CL_INVALID_BUILD_OPTIONS : CL_BUILD_PROGRAM_FAILURE,
                         log);
    }
}

void Program::inspect(const std::string& options, const HeaderTexts& given, const FileAccess& access)
{
    if (origin_ != Origin::Source) {
        return;
    }
    const auto cutsLoops = [](const DevicePtr& device) { return device->needs(Workaround::CutsLoops); };
    const bool needsLoops = std::any_of(devices_.begin(), devices_.end(), cutsLoops);
    const bool needsVariables = context_->needs(Workaround::SeparateVariables) && allowVariables(options);
    const SourceBundle files =
        needsLoops || needsVariables ? source_.withHeaders(options, given, access) : SourceBundle();
    mayLoop_ = needsLoops && cl::mayLoop(files);
    tokens_ = needsVariables ? tokensOf(files) : Tokens();
    variables_ = ProgramVariables(tokens_);
}

void Program::build(const Devices& devices, const std::string& options, const FileAccess& access)
{
    const TraceSpan span(queues().work.tracer, "build", "build", {options});
    // It is an executable already, and drivers refuse or crash on building it again.
    const auto isBuilt = [this](const DevicePtr& device) { return includes(executable_->runsOn, *device); };
    if ((origin_ == Origin::Link && !executable_->runsOn.empty()) ||
        (origin_ == Origin::Binaries && std::all_of(devices.begin(), devices.end(), isBuilt))) {
        return;
    }
    requireNoKernels(api.clBuildProgram.name);
    bundle_ = origin_ == Origin::Source ? source_.bundle(options, {}, access) : std::nullopt;
    inspect(options, {}, access);
    const std::string unique = origin_ == Origin::Source && variables_.areWritten() ? " -D" + uniqueName() : "";
    if (bundle_) {
        bundle_->compilerOptions += unique;
    }
    explainingErrors(false,
                     [&] { bundle_ ? buildBundled(devices, options, access) : buildText(devices, options + unique); });
    for (const DevicePtr& device : devices) {
        executable_->options[device->id] = options;
    }
}

void Program::buildText(const Devices& devices, const std::string& options)
{
    prepareRebuild(api.clBuildProgram.name, devices);
    const auto compile = [&] {
        executable_->build(devices, options);
        return executable_;
    };
    const bool isWhole = origin_ == Origin::Source && devices.size() == devices_.size();
    executable_ = isWhole ? home_.build({source(), options, true, isGenerated}, compile) : compile();
}

void Program::buildBundled(const Devices& devices, const std::string& options, const FileAccess& access)
{
    const SourceBundle bundle = *bundle_; // NOLINT(bugprone-unchecked-optional-access): the caller has checked
    // The other devices keep their builds, so they are linked anew with the rest.
    std::vector<std::tuple<DevicePtr, std::string, SourceBundle>> others;
    const ExecutablePtr former = executable_;
    for (const DevicePtr& device : Devices(former->runsOn)) {
        if (!includes(devices, *device)) {
            const std::string own = former->options.at(device->id);
            others.emplace_back(device, own,
                                source_.bundle(own, {}, access).value_or(SourceBundle{{{"", source()}}, own, ""}));
        }
    }
    // Reading a header may have run PHP code.
    requireNoKernels(api.clBuildProgram.name);
    ignoresGroups_.reset();
    const auto compile = [&] {
        retireExecutable();
        executable_ = Executable::ofSource(context_->handle(), bundle.stub());
        executable_->frozen = true;
        for (const auto& [device, own, files] : others) {
            executable_->compile({device}, files);
            executable_->options[device->id] = own;
        }
        executable_->compile(devices, bundle);
        executable_->linkAlone(bundle.linkerOptions);
        return executable_;
    };
    const std::string contents = join({options, "\n", bundle.contents()});
    const std::string allOptions = bundle.compilerOptions + bundle.linkerOptions;
    retireExecutable();
    executable_ = devices.size() == devices_.size()
                      ? home_.build({contents, allOptions, bundle.needsDriverSearch}, compile)
                      : compile();
}

ExecutablePtr Program::buildVariant(const DevicePtr& device, std::string_view before, std::string_view after) const
{
    // Two line ends, as the source may end in a backslash.
    const std::string text = join({before, "\n#line 1\n", bundle_ ? bundle_->stub() : source(), "\n\n", after, "\n"});
    ExecutablePtr variant = Executable::ofSource(context_->handle(), text);
    if (bundle_) {
        variant->compile({device}, *bundle_);
        variant->linkAlone("");
    } else {
        variant->build({device}, executable_->options.at(device->id));
    }
    return variant;
}

void Program::compile(const Devices& devices, const std::string& options,
                      const std::vector<std::pair<std::string, ProgramPtr>>& headers, const FileAccess& access)
{
    const TraceSpan span(queues().work.tracer, "build", "compile", {options});
    if (origin_ != Origin::Source && origin_ != Origin::SpirV) {
        fail(api.clCompileProgram.name, CL_INVALID_OPERATION, {"only a program made from source can be compiled"});
    }
    HeaderTexts given;
    for (const auto& [name, header] : headers) {
        if (header->origin_ != Origin::Source) {
            refuse("headers", {"must hold Programs made from source, but \"", name, "\" is not"});
        }
        given[name] = header->source();
    }
    requireNoKernels(api.clCompileProgram.name);
    bundle_ = origin_ == Origin::Source ? source_.bundle(options, given, access) : std::nullopt;
    inspect(options, given, access);
    prepareRebuild(api.clCompileProgram.name, bundle_ ? devices_ : devices);
    explainingErrors(true, [&] {
        if (!bundle_) {
            return executable_->compile(devices, options, given);
        }
        executable_ = Executable::ofSource(context_->handle(), bundle_->stub());
        executable_->frozen = true;
        executable_->compile(devices, *bundle_, access.isRestricted ? HeaderTexts() : given);
        for (const DevicePtr& device : devices) {
            executable_->options[device->id] = options;
        }
    });
}

} // namespace rindow::cl
