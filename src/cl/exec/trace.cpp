#include "cl/exec/trace.hpp"

#include "cl/core/query.hpp"
#include "cl/core/settings.hpp"
#include "cl/drivers/workarounds.hpp"
#include "os/files.hpp"
#include "os/process.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>

namespace rindow::cl {
namespace {

constexpr size_t bytesPerWrite = size_t{1} << 20U;
constexpr size_t commandsPerPoll = 256;
constexpr std::string_view separator = ",\n";
constexpr std::string_view closing = "\n]\n";

uint64_t newTrack()
{
    static std::atomic<uint64_t> last{0};
    return ++last;
}

// The folder in which PHP started, as a script may leave it. Set before any request.
std::filesystem::path startFolder;

std::string tracePath()
{
    std::string path = processSettings.tracePath;
    for (size_t at = path.find("%p"); at != std::string::npos; at = path.find("%p", at)) {
        path.replace(at, 2, std::to_string(os::processId()));
    }
    return (startFolder / std::filesystem::u8path(path)).u8string();
}

// Bytes beyond ASCII are escaped one by one: they need not be UTF-8, and JSON must be.
std::string jsonString(std::string_view text)
{
    constexpr char digits[] = "0123456789abcdef";
    std::string out = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte > 0x7e || letter == '"' || letter == '\\') {
            out += {'\\', 'u', '0', '0', digits[byte >> 4U], digits[byte & 0xfU]};
        } else {
            out += letter;
        }
    }
    return out + '"';
}

std::string microseconds(int64_t nanoseconds)
{
    nanoseconds = std::max<int64_t>(nanoseconds, 0);
    return join({nanoseconds / 1000, ".", std::to_string(1000 + nanoseconds % 1000).substr(1)});
}

bool readTime(cl_event event, cl_profiling_info parameter, cl_ulong& time)
{
    return api.clGetEventProfilingInfo.attempt(event, parameter, sizeof(time), &time, nullptr) == CL_SUCCESS;
}

} // namespace

// The tracks of one queue. Viewers drop slices that overlap, so commands that run together get a track each.
struct Tracer::Timeline {
    struct Lane {
        uint64_t track;
        int64_t busyUntil;
    };

    // Moves a command from the device's clock to ours. The driver queued it after `queuedAt`, and it ended before now:
    // the offset stays within what all commands so far allow, so that their distances are the device's own.
    int64_t startOf(int64_t queuedAt, cl_ulong queued, cl_ulong start, cl_ulong end)
    {
        const auto offsetTo = [](int64_t host, cl_ulong device) { return static_cast<int64_t>(host - device); };
        clockOffset = std::min(std::max(clockOffset, offsetTo(queuedAt, queued)), offsetTo(now(), end));
        return static_cast<int64_t>(start + clockOffset);
    }

    std::string name;
    bool hasTimes = true;
    std::vector<Lane> lanes;
    int64_t clockOffset = INT64_MIN;
};

Tracer::Tracer() : hostTrack_(newTrack()) {}

void Tracer::startFile()
{
    if (!processSettings.tracePath.empty()) {
        std::error_code unknown;
        startFolder = std::filesystem::current_path(unknown);
        os::emptyFileIfPresent(tracePath());
    }
}

int64_t Tracer::now()
{
    using namespace std::chrono;
    return duration_cast<nanoseconds>(steady_clock::now().time_since_epoch()).count();
}

void Tracer::addSpan(const char* category, std::string_view name, std::string_view detail, int64_t start)
{
    addSlice(category, name, hostTrack_, start, now() - start, detail);
}

void Tracer::addCommand(const char* name, cl_command_queue queue, const Device& device, cl_event event,
                        int64_t queuedAt, Event leadIn)
{
    // A trace may miss a command, but never fails one.
    if (api.clRetainEvent.attempt(event) != CL_SUCCESS) {
        return;
    }
    std::shared_ptr<Timeline>& timeline = timelines_[{queue, device.id}];
    if (!timeline) {
        timeline = std::make_shared<Timeline>();
        timeline->name = join({"Queue ", timelines_.size(), " on ", device.name});
        timeline->hasTimes = !device.needs(Workaround::NoProfiling);
    }
    pending_.push_back({name, timeline, adopt(event), queuedAt, std::move(leadIn)});
    if (pending_.size() % commandsPerPoll == 0) {
        addEndedCommands();
    }
}

void Tracer::addToTimeline(const char* category, const PendingCommand& command, int64_t start, int64_t duration,
                           std::string_view detail)
{
    auto& lanes = command.timeline->lanes;
    auto lane = std::find_if(lanes.begin(), lanes.end(), [&](const auto& each) { return each.busyUntil <= start; });
    if (lane == lanes.end()) {
        lane = lanes.insert(lane, {newTrack(), 0});
        addRecord(lane->track,
                  {R"("ph":"M","name":"thread_name","args":{"name":)", jsonString(command.timeline->name), "}"});
    }
    lane->busyUntil = start + duration;
    addSlice(category, command.name, lane->track, start, duration, detail);
}

void Tracer::addEndedCommands()
{
    for (; !pending_.empty(); pending_.pop_front()) {
        const PendingCommand& command = pending_.front();
        cl_event event = command.event.get();
        const auto status =
            queryOr<cl_int>(CL_INVALID_EVENT, api.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
        if (status > CL_COMPLETE) {
            return;
        }
        cl_ulong queued = 0;
        cl_ulong start = 0;
        cl_ulong end = 0;
        // Intel's runtime may call a command complete that never started.
        if (status == CL_COMPLETE && command.timeline->hasTimes &&
            readTime(event, CL_PROFILING_COMMAND_QUEUED, queued) &&
            readTime(event, CL_PROFILING_COMMAND_START, start) && readTime(event, CL_PROFILING_COMMAND_END, end) &&
            start != 0) {
            // Nor does it note when a barrier was queued.
            queued = queued != 0 ? queued : start;
            const auto waited = static_cast<int64_t>(start > queued ? start - queued : 0);
            const int64_t startedAt = command.timeline->startOf(command.queuedAt, queued, start, end);
            if (cl_ulong reached = 0; command.leadIn &&
                                      readTime(command.leadIn.get(), CL_PROFILING_COMMAND_END, reached) &&
                                      reached != 0 && reached < start) {
                const auto length = static_cast<int64_t>(start - reached);
                addToTimeline("lead-in", command, startedAt - length, length, "its earlier kernels, and its set-up");
            }
            addToTimeline("command", command, startedAt, static_cast<int64_t>(end - start),
                          join({"started ", microseconds(waited), " us after it was queued"}));
        } else {
            addToTimeline("command", command, command.queuedAt, 0, join({"no timing; status ", status}));
        }
    }
}

void Tracer::addSlice(const char* category, std::string_view name, uint64_t track, int64_t start, int64_t duration,
                      std::string_view detail)
{
    addRecord(track,
              {R"("ph":"X","cat":")", category, R"(","name":)", jsonString(name), R"(,"ts":)", microseconds(start),
               R"(,"dur":)", microseconds(duration), R"(,"args":{"detail":)", jsonString(detail), "}"});
}

void Tracer::addRecord(uint64_t track, Pieces fields)
{
    records_ += join({separator, R"({"pid":)", os::processId(), R"(,"tid":)", track, ",", join(fields), "}"});
    if (records_.size() >= bytesPerWrite) {
        write();
    }
}

void Tracer::write()
{
    const std::string next = std::exchange(records_, {}).append(closing);
    // A forked child holds a copy of records that its parent will write.
    if (!isForkedChild() && !os::extendFile(tracePath(), "[\n" + next.substr(separator.size()), closing.size(), next)) {
        failedPath_ = tracePath();
    }
}

void Tracer::flush() noexcept
{
    addEndedCommands();
    pending_.clear();
    timelines_.clear();
    if (!records_.empty()) {
        addRecord(hostTrack_, {R"("ph":"M","name":"thread_name","args":{"name":"PHP"})"});
    }
    if (!records_.empty()) {
        write();
    }
}

} // namespace rindow::cl
