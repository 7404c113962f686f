#include "cl/program/program_cache.hpp"

#include "cl/core/query.hpp"
#include "cl/program/envelope.hpp"
#include "cl/runtime/persistent_store.hpp"
#include "os/files.hpp"

#include <algorithm>
#include <cstdlib>

namespace rindow::cl {
namespace {

constexpr RecordFormat cacheFormat{"\x89RCLPRG\n", 1};
constexpr std::string_view filePrefix = "program-";

// PoCL compiles every kernel, used or not, to export a program: eight add about half to its first build.
constexpr size_t maxPoclKernels = 8;

// The preprocessor joins lines that end in a backslash before it looks for directives.
std::string withLinesJoined(std::string_view source)
{
    std::string joined;
    for (const char letter : source) {
        const size_t last = letter == '\n' ? joined.find_last_not_of(" \t\r") : std::string::npos;
        if (last != std::string::npos && joined[last] == '\\') {
            joined.erase(last);
        } else {
            joined += letter;
        }
    }
    return joined;
}

// True if the word follows # in any spelling, a comment, or __has_. In prose it seldom does.
bool mayBeDirective(std::string_view source, std::string_view word)
{
    for (size_t at = source.find(word, 1); at != std::string_view::npos; at = source.find(word, at + 1)) {
        const size_t last = source.find_last_not_of(" \t\f\v", at - 1);
        if (last != std::string_view::npos &&
            (contains("#:=_", source.substr(last, 1)) || (last > 0 && source.substr(last - 1, 2) == "*/"))) {
            return true;
        }
    }
    return false;
}

// The result then depends on more than the text: on other files, or on the clock.
bool dependsOnMore(const std::string& source, const std::string& options)
{
    const std::string text = withLinesJoined(source) + '\n' + options;
    return mayBeDirective(text, "include") || mayBeDirective(text, "import") || mayBeDirective(text, "embed") ||
           contains(options, "-include") || contains(options, "-imacros") || contains(text, "__DATE__") ||
           contains(text, "__TIME");
}

class DiskEntry {
public:
    DiskEntry(Context& context, const std::string& source, const std::string& options)
        : context_(context), options_(options), key_(keyOf(context, source, options)),
          name_(join({filePrefix, checksum(key_)})), directory_(directoryPath(context.thread.settings))
    {
    }

    ExecutablePtr load() const
    {
        const auto bytes = directory_.read(name_, context_.thread.settings.cacheBytes);
        if (!bytes || bytes->empty()) {
            return nullptr;
        }
        RecordReader reader(cacheFormat, *bytes);
        // The whole key is compared, so that two names that collide only evict each other.
        if (reader.text() != key_) {
            return nullptr;
        }
        std::map<cl_device_id, std::string> logs;
        std::vector<Binary> binaries;
        for (const DevicePtr& device : context_.devices()) {
            logs[device->id] = reader.text();
            binaries.push_back(Binary::open(reader.text()));
        }
        ExecutablePtr executable = Executable::ofBinaries(context_.handle(), context_.devices(), std::move(binaries));
        executable->build(context_.devices(), options_);
        executable->storedLogs = std::move(logs);
        executable->frozen = true;
        return executable;
    }

    void store(Executable& executable) const
    {
        if (!directory_.isWritable()) {
            return;
        }
        RecordWriter writer(cacheFormat);
        writer.text(key_);
        const std::vector<Binary> binaries = executable.binariesOf(context_.devices());
        for (size_t index = 0; index < binaries.size(); ++index) {
            writer.text(executable.logOf(*context_.devices()[index]));
            writer.text(binaries[index].seal());
        }
        const std::string bytes = writer.seal();
        if (const size_t limit = context_.thread.settings.cacheBytes; bytes.size() <= limit) {
            evictDownTo(limit - bytes.size());
            directory_.write(name_, bytes);
        }
    }

private:
    static std::string directoryPath(const Settings& settings)
    {
        return settings.cacheDirectory.empty() ? system::PrivateDirectory::defaultPath() : settings.cacheDirectory;
    }

    static std::string keyOf(const Context& context, const std::string& source, const std::string& options)
    {
        RecordWriter key(cacheFormat);
        key.text(source);
        key.text(options);
        for (const char* variable :
             {"POCL_EXTRA_BUILD_FLAGS", "OCLGRIND_BUILD_OPTIONS", "AMD_OCL_BUILD_OPTIONS_APPEND"}) {
            const char* moreOptions = std::getenv(variable);
            key.text(moreOptions != nullptr ? moreOptions : "");
        }
        for (const DevicePtr& device : context.devices()) {
            key.text(platformName(device->platform));
            key.text(queryString(api.clGetPlatformInfo, device->platform, CL_PLATFORM_VERSION));
            key.text(device->name);
            key.text(queryString(api.clGetDeviceInfo, device->id, CL_DEVICE_VERSION));
            key.text(queryString(api.clGetDeviceInfo, device->id, CL_DRIVER_VERSION));
        }
        return key.seal();
    }

    void evictDownTo(uint64_t limit) const
    {
        std::vector<system::FileEntry> files = directory_.list();
        std::sort(files.begin(), files.end(),
                  [](const auto& left, const auto& right) { return left.modified > right.modified; });
        uint64_t total = 0;
        for (const system::FileEntry& file : files) {
            if (startsWith(file.name, filePrefix) && (total += file.bytes) > limit) {
                directory_.remove(file.name);
            }
        }
    }

    Context& context_;
    const std::string& options_;
    std::string key_;
    std::string name_;
    system::PrivateDirectory directory_;
};

// The most kernels that a program may have and still be worth storing; 0 where the disk is not used.
size_t kernelsWorthStoring(const Context& context)
{
    if (const Choice choice = context.thread.settings.cache; choice != Choice::Auto) {
        return choice == Choice::On ? SIZE_MAX : 0;
    }
    // Only what was measured to gain: one whole CPU of this machine, under PoCL or Intel's runtime.
    const Device& device = *context.devices().front();
    if (context.devices().size() != 1 || device.parent || !device.unifiedMemory ||
        (device.type & CL_DEVICE_TYPE_CPU) == 0) {
        return 0;
    }
    if (device.driver == Driver::Pocl) {
        return maxPoclKernels;
    }
    return device.driver == Driver::IntelCpu ? SIZE_MAX : 0;
}

// PoCL loses the initialisers of program-scope variables in a program whose binaries have been asked for.
bool hasVariables(const Executable& built)
{
    return std::any_of(built.runsOn.begin(), built.runsOn.end(), [&](const DevicePtr& device) {
        return queryOr<size_t>(0, api.clGetProgramBuildInfo, built.handle.get(), device->id,
                               CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) != 0;
    });
}

ExecutablePtr buildThroughDisk(Context& context, const ExecutablePtr& fresh, const std::string& source,
                               const std::string& options)
{
    std::optional<DiskEntry> entry;
    const auto ignoringFailure = [](auto step) {
        try {
            step();
        } catch (const std::runtime_error&) {
            return;
        }
    };
    ExecutablePtr loaded;
    size_t maxKernels = 0;
    ignoringFailure([&] {
        maxKernels = kernelsWorthStoring(context);
        if (maxKernels != 0) {
            loaded = entry.emplace(context, source, options).load();
        }
    });
    if (loaded) {
        return loaded;
    }
    fresh->build(context.devices(), options);
    ignoringFailure([&] {
        if (entry && fresh->kernelNames().size() <= maxKernels && !hasVariables(*fresh)) {
            entry->store(*fresh);
        }
    });
    return fresh;
}

} // namespace

ExecutablePtr buildCached(Context& context, const ExecutablePtr& fresh, const std::string& source,
                          const std::string& options)
{
    if (dependsOnMore(source, options)) {
        fresh->build(context.devices(), options);
        return fresh;
    }
    PersistentStore* store = context.store();
    if (store == nullptr) {
        return buildThroughDisk(context, fresh, source, options);
    }
    auto& programs = store->programs;
    const auto known = std::find_if(programs.begin(), programs.end(), [&](const PersistentStore::StoredProgram& each) {
        return each.source == source && each.options == options;
    });
    if (known != programs.end()) {
        std::rotate(known, std::next(known), programs.end());
        return programs.back().executable;
    }
    ExecutablePtr built = buildThroughDisk(context, fresh, source, options);
    built->frozen = true;
    if (programs.size() == PersistentStore::maxPrograms) {
        programs.pop_front();
    }
    programs.push_back({source, options, built});
    return built;
}

} // namespace rindow::cl
