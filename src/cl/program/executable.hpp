#pragma once

#include "cl/program/binary.hpp"
#include "cl/program/compiled_kernel.hpp"
#include "cl/program/source_bundle.hpp"

#include <optional>

namespace rindow::cl {

// A cl_program, and what we know of its latest build. Programs of one source and context share one.
struct Executable {
    explicit Executable(Handle<cl_program> program) : handle(std::move(program)) {}

    static std::shared_ptr<Executable> ofSource(cl_context context, const std::string& source);
    static std::shared_ptr<Executable> ofBinaries(cl_context context, const Devices& devices,
                                                  std::vector<Binary> binaries);

    // These throw BuildError. The options are the user's; argument info is asked for unseen.
    void build(const Devices& devices, const std::string& options);
    void compile(const Devices& devices, const std::string& compileOptions, const HeaderTexts& texts);
    // For one made from the bundle's stub. A header in `given` is there for the names that macros make.
    void compile(const Devices& devices, const SourceBundle& bundle, HeaderTexts given = {});
    // Replaces what has been compiled with the executable that it links to.
    void linkAlone(const std::string& linkOptions);
    static std::shared_ptr<Executable> link(cl_context context, const Devices& devices, const std::string& options,
                                            const std::vector<cl_program>& parts);

    std::string logOf(const Device& device) const;
    bool hasCodeFor(const Device& device) const;
    // Program-scope ones, as far as the driver tells.
    bool mayHaveVariables(const std::string& buildOptions) const;
    std::vector<std::string> kernelNames() const;
    CompiledKernel& kernel(std::string_view name);
    // Empty for a device that has none.
    std::vector<std::string> codeOf(const Devices& devices) const;
    std::vector<Binary> binariesOf(const Devices& devices);

    Handle<cl_program> handle;
    // Those that kernels can run on, and those that it can be linked for.
    Devices runsOn;
    Devices compiledFor;
    std::map<cl_device_id, std::string> options;
    // What a program loses when it is loaded from binaries.
    std::map<cl_device_id, std::string> storedLogs;
    Signatures storedSignatures;
    // What findNamedType() has learnt, by the expression that it asked about.
    std::map<std::string, size_t> typeAnswers;
    // What watchingKernel() has built, by kernel and device.
    std::map<std::pair<std::string, cl_device_id>, Handle<cl_kernel>> loopWatchers;
    // Shared, or standing in for source: the next build must start from a new one.
    bool frozen = false;
    // See Workaround::ExportFromCopy.
    bool hasLostInitialisers = false;

private:
    void forgetBuild(const Devices& devices, const std::string& newOptions);
    void checkBuild(const char* call, cl_int status, const Devices& devices);
    void requireBuilt(const char* call) const;
    cl_context context() const;

    std::map<std::string, CompiledKernel, std::less<>> kernels_;
    std::optional<std::vector<std::string>> kernelList_;
};

using ExecutablePtr = std::shared_ptr<Executable>;

} // namespace rindow::cl
