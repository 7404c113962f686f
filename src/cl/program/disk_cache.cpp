#include "cl/program/disk_cache.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/program/envelope.hpp"
#include "os/files.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>

namespace rindow::cl {
namespace {

constexpr EnvelopeFormat cacheFormat{"\x89RCLPRG\n", 1};
constexpr std::string_view filePrefix = "program-";
constexpr uint64_t slackShare = 16;

// PoCL compiles every kernel, used or not, to export a program: eight add about half to its first build.
constexpr size_t maxKernelsOfSmallProgram = 8;

class DiskEntry {
public:
    DiskEntry(const Context& context, const Settings& settings, const std::string& source, const std::string& options)
        : context_(context), limit_(settings.cacheBytes), options_(options), key_(keyOf(context, source, options)),
          name_(join({filePrefix, checksum(key_)})), path_(directoryPath(settings)), directory_(path_)
    {
    }

    ExecutablePtr load() const
    {
        const auto bytes = directory_.read(name_, limit_);
        if (!bytes || bytes->empty()) {
            return nullptr;
        }
        EnvelopeReader reader(cacheFormat, *bytes);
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
        EnvelopeWriter writer(cacheFormat);
        writer.text(key_);
        const std::vector<Binary> binaries = executable.binariesOf(context_.devices());
        for (size_t index = 0; index < binaries.size(); ++index) {
            writer.text(executable.logOf(*context_.devices()[index]));
            writer.text(binaries[index].seal());
        }
        const std::string bytes = writer.seal();
        if (bytes.size() <= limit_) {
            makeRoom(bytes.size());
            directory_.write(name_, bytes);
        }
    }

private:
    static std::string directoryPath(const Settings& settings)
    {
        return settings.cacheDirectory.empty() ? os::PrivateDirectory::defaultPath() : settings.cacheDirectory;
    }

    static std::string keyOf(const Context& context, const std::string& source, const std::string& options)
    {
        EnvelopeWriter key(cacheFormat);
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

    // The folder is listed only when our own count says that it is full, or may be well out of date.
    void makeRoom(uint64_t bytes) const
    {
        static std::mutex mutex;
        static std::string countedPath;
        static uint64_t counted = 0;
        static uint64_t addedSince = 0;
        const std::lock_guard<std::mutex> lock(mutex);
        if (countedPath != path_ || counted + addedSince + bytes > limit_ || addedSince + bytes > limit_ / slackShare) {
            counted = evictBeyond(limit_ - bytes);
            countedPath = path_;
            addedSince = 0;
        }
        addedSince += bytes;
    }

    // Returns the bytes that stay. Once it must evict, it leaves some slack, so that the next entries need not.
    uint64_t evictBeyond(uint64_t limit) const
    {
        std::vector<os::FileEntry> files;
        uint64_t total = 0;
        for (os::FileEntry& file : directory_.list()) {
            if (startsWith(file.name, filePrefix)) {
                total += file.bytes;
                files.push_back(std::move(file));
            }
        }
        if (total <= limit) {
            return total;
        }
        std::sort(files.begin(), files.end(),
                  [](const auto& left, const auto& right) { return left.modified < right.modified; });
        for (auto oldest = files.begin(); total > limit - limit / slackShare; ++oldest) {
            directory_.remove(oldest->name);
            total -= oldest->bytes;
        }
        return total;
    }

    const Context& context_;
    size_t limit_;
    const std::string& options_;
    std::string key_;
    std::string name_;
    std::string path_;
    os::PrivateDirectory directory_;
};

// The most kernels that a program may have and still be worth storing; 0 where the disk is not used.
size_t kernelsWorthStoring(const Context& context, const Settings& settings)
{
    if (const Choice choice = settings.cache; choice != Choice::Auto) {
        return choice == Choice::On ? SIZE_MAX : 0;
    }
    // Only what was measured to gain: one whole CPU of this machine.
    const Device& device = *context.devices().front();
    if (context.devices().size() != 1 || device.parent || !device.unifiedMemory || !device.isCpu()) {
        return 0;
    }
    if (device.needs(Workaround::CacheSmallPrograms)) {
        return maxKernelsOfSmallProgram;
    }
    return device.needs(Workaround::CacheAllPrograms) ? SIZE_MAX : 0;
}

bool mayExport(const Context& context, const Settings& settings, bool isGenerated)
{
    if (settings.cache != Choice::Auto) {
        return true;
    }
    // An export would compile the kernel a second time, and without the header PoCL soon finds it in its own cache.
    if (isGenerated && context.needs(Workaround::CacheSmallPrograms) && context.needs(Workaround::SkipHeader)) {
        return false;
    }
    // PoCL maps each kernel once more to export it, and a process has only so many mappings.
    constexpr size_t maxExports = 128;
    static std::atomic<size_t> exports{0};
    return !context.needs(Workaround::CountMappings) || exports++ < maxExports;
}

} // namespace

ExecutablePtr loadFromDisk(const Context& context, const Settings& settings, const std::string& source,
                           const std::string& options)
{
    try {
        const bool isUsed = kernelsWorthStoring(context, settings) != 0;
        return isUsed ? DiskEntry(context, settings, source, options).load() : nullptr;
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

void storeOnDisk(const Context& context, const Settings& settings, const std::string& source,
                 const std::string& options, bool isGenerated, Executable& built)
{
    try {
        if (const size_t most = kernelsWorthStoring(context, settings);
            most != 0 && built.kernelNames().size() <= most && mayExport(context, settings, isGenerated)) {
            DiskEntry(context, settings, source, options).store(built);
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

} // namespace rindow::cl
