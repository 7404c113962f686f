#pragma once

#include "cl/core/device.hpp"

#include <deque>
#include <map>

namespace rindow::cl {

// Writes one thread's creations, builds and commands to a Chrome trace, which is valid JSON after every flush.
class Tracer {
public:
    Tracer();

    // Empties the file of an earlier run.
    static void startFile();
    // Nanoseconds on a clock that all processes share.
    static int64_t now();

    void addSpan(const char* category, std::string_view name, std::string_view detail, int64_t start);
    // `leadIn`, if any, is a marker before the commands of which only the last has an event.
    void addCommand(const char* name, cl_command_queue queue, const Device& device, cl_event event, int64_t queuedAt,
                    Event leadIn);
    void flush() noexcept;
    // The path, once, if writing to it has failed.
    std::string takeFailure() { return std::exchange(failedPath_, {}); }

private:
    struct Timeline;
    struct PendingCommand {
        std::string name;
        std::shared_ptr<Timeline> timeline;
        Event event;
        int64_t queuedAt;
        Event leadIn;
    };

    void addToTimeline(const char* category, const PendingCommand& command, int64_t start, int64_t duration,
                       std::string_view detail);
    void addEndedCommands();
    void addSlice(const char* category, std::string_view name, uint64_t track, int64_t start, int64_t duration,
                  std::string_view detail);
    void addRecord(uint64_t track, Pieces fields);
    void write();

    uint64_t hostTrack_;
    std::map<std::pair<cl_command_queue, cl_device_id>, std::shared_ptr<Timeline>> timelines_;
    std::deque<PendingCommand> pending_;
    std::string records_;
    std::string failedPath_;
};

// Records the time that the host spends in a scope, if there is a tracer.
class TraceSpan {
public:
    TraceSpan(const std::unique_ptr<Tracer>& tracer, const char* category, const char* name, Pieces detail = {})
    {
        if (tracer) {
            running_ = std::make_unique<Running>(Running{*tracer, category, name, join(detail), Tracer::now()});
        }
    }
    ~TraceSpan()
    {
        if (running_) {
            running_->tracer.addSpan(running_->category, running_->name, running_->detail, running_->start);
        }
    }
    TraceSpan(const TraceSpan&) = delete;
    TraceSpan& operator=(const TraceSpan&) = delete;

private:
    struct Running {
        Tracer& tracer;
        const char* category;
        const char* name;
        std::string detail;
        int64_t start;
    };
    std::unique_ptr<Running> running_;
};

} // namespace rindow::cl
