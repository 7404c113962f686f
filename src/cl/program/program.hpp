#pragma once

#include "cl/program/context_programs.hpp"
#include "cl/program/program_variables.hpp"

#include <optional>

namespace rindow::cl {

class Program;
using ProgramPtr = std::shared_ptr<Program>;

// A program as its user sees it: where it came from stays, while a build may replace the cl_program under it.
class Program {
public:
    enum class Origin { Source, Binaries, BuiltIn, Link, SpirV };

    Program(ContextPrograms& home, Devices devices, Origin origin, ExecutablePtr executable, Source source = Source());
    ~Program() { retireExecutable(); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    static ProgramPtr ofSource(ContextPrograms& home, Source source);
    // `parameter` is the name under which bad binaries are refused.
    static ProgramPtr ofBinaries(ContextPrograms& home, const Devices& devices,
                                 const std::vector<std::string>& binaries, const char* parameter);
    static ProgramPtr ofBuiltInKernels(ContextPrograms& home, const Devices& devices, const std::string& names);
    static ProgramPtr ofSpirV(ContextPrograms& home, std::string_view module);
    static ProgramPtr link(ContextPrograms& home, const Devices& devices, const std::vector<ProgramPtr>& parts,
                           const std::string& options);

    void specialize(cl_uint id, std::string_view value);
    // These read headers through `access`, before they change anything.
    void build(const Devices& devices, const std::string& options, const FileAccess& access);
    void compile(const Devices& devices, const std::string& options,
                 const std::vector<std::pair<std::string, ProgramPtr>>& headers, const FileAccess& access);
    // The source with text before and after it, built for one device that it runs on, as it was last built there.
    // The result is not cached. Throws BuildError.
    ExecutablePtr buildVariant(const DevicePtr& device, std::string_view before, std::string_view after) const;

    // What to ask for the binary of a device.
    ExecutablePtr exporterFor(const DevicePtr& device) const;

    cl_program handle() const { return executable_->handle.get(); }
    Executable& executable() const { return *executable_; }
    const ExecutablePtr& sharedExecutable() const { return executable_; }
    Context& context() const { return *context_; }
    ContextQueues& queues() const { return home_.queues; }
    const Devices& devices() const { return devices_; }
    const std::string& source() const { return source_.text(); }
    // Whether its kernels are known to work alike in groups of any size.
    bool ignoresGroups();
    // These two know nothing unless the driver needs them to: see CutsLoops and SeparateVariables.
    bool mayLoop() const { return mayLoop_; }
    ProgramVariables& variables() { return variables_; }

    // Counted by BoundKernel. While there are any, the executable cannot change.
    size_t liveKernels = 0;
    // Whether we wrote its source.
    bool isGenerated = false;

private:
    void retireExecutable();
    void requireNoKernels(const char* call) const;
    void prepareRebuild(const char* call, const Devices& devices);
    // Reads the source for what this driver gets wrong. It may run PHP code.
    void inspect(const std::string& options, const HeaderTexts& given, const FileAccess& access);
    void buildText(const Devices& devices, const std::string& options);
    void buildBundled(const Devices& devices, const std::string& options, const FileAccess& access);
    // Runs a build, and shows the lines of source in its error.
    void explainingErrors(bool isCompile, FunctionRef<void()> run);

    ContextPtr context_;
    ContextPrograms& home_;
    Devices devices_;
    Origin origin_;
    ExecutablePtr executable_;
    Source source_;
    // Of the latest build, if that needed one.
    std::optional<SourceBundle> bundle_;
    std::optional<bool> ignoresGroups_;
    bool mayLoop_ = false;
    Tokens tokens_;
    ProgramVariables variables_;
};

} // namespace rindow::cl
