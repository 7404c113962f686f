#include "cl/exec/staging.hpp"

#include "cl/drivers/workarounds.hpp"
#include "os/threads.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <system_error>
#include <thread>

namespace rindow::cl {
namespace {

constexpr size_t chunkBytes = size_t{2} << 20U;
// A worker copies through one slot while the device works on its other.
constexpr size_t slotsPerWorker = 2;
constexpr size_t workerBytes = slotsPerWorker * chunkBytes;

class StagedTransfer {
public:
    StagedTransfer(cl_command_queue queue, cl_mem buffer, Span span, char* host, Direction direction)
        : queue_(queue), buffer_(buffer), span_(span), host_(host), direction_(direction)
    {
    }

    // Takes chunks until none is left, or any worker has failed.
    void work(char* slotMemory) noexcept
    {
        Slot slots[slotsPerWorker] = {{slotMemory, {}, {}}, {slotMemory + chunkBytes, {}, {}}};
        for (size_t turn = 0; status_ == CL_SUCCESS; ++turn) {
            const size_t offset = next_.fetch_add(chunkBytes);
            if (offset >= span_.size) {
                break;
            }
            Slot& slot = slots[turn % slotsPerWorker];
            finish(slot);
            slot.chunk = {offset, std::min(chunkBytes, span_.size - offset)};
            start(slot);
        }
        for (Slot& slot : slots) {
            finish(slot);
        }
    }

    void check() const
    {
        if (status_ != CL_SUCCESS) {
            fail(failedCall_, status_);
        }
    }

private:
    struct Slot {
        char* memory;
        Span chunk;
        Event event;
    };

    template <class Call, class... Arguments>
    bool succeeds(const Call& call, Arguments... arguments)
    {
        const cl_int status = call.attempt(arguments...);
        if (cl_int none = CL_SUCCESS; status != CL_SUCCESS && status_.compare_exchange_strong(none, status)) {
            failedCall_ = call.name;
        }
        return status == CL_SUCCESS;
    }

    void start(Slot& slot)
    {
        const size_t offset = span_.offset + slot.chunk.offset;
        const cl_bool blocking = CL_FALSE;
        cl_event event = nullptr;
        if (direction_ == Direction::ToDevice) {
            std::memcpy(slot.memory, host_ + slot.chunk.offset, slot.chunk.size);
            succeeds(api.clEnqueueWriteBuffer, queue_, buffer_, blocking, offset, slot.chunk.size, slot.memory, 0U,
                     nullptr, &event);
        } else {
            succeeds(api.clEnqueueReadBuffer, queue_, buffer_, blocking, offset, slot.chunk.size, slot.memory, 0U,
                     nullptr, &event);
        }
        slot.event = adopt(event);
        succeeds(api.clFlush, queue_);
    }

    void finish(Slot& slot)
    {
        const Event pending = std::move(slot.event);
        cl_event event = pending.get();
        if (pending && succeeds(api.clWaitForEvents, 1U, &event) && direction_ == Direction::ToHost) {
            std::memcpy(host_ + slot.chunk.offset, slot.memory, slot.chunk.size);
        }
    }

    cl_command_queue queue_;
    cl_mem buffer_;
    Span span_;
    char* host_;
    Direction direction_;
    std::atomic<size_t> next_{0};
    std::atomic<cl_int> status_{CL_SUCCESS};
    const char* failedCall_ = nullptr;
};

size_t workerLimit(const Queue& queue)
{
    if (queue.device()->needs(Workaround::OneThreadPerQueue)) {
        return 1;
    }
    static const size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    return std::min(queue.work().settings.stagingThreads, cores);
}

} // namespace

bool isWorthStaging(const Queue& queue, size_t size)
{
    const Settings& settings = queue.work().settings;
    if (size < settings.stagingMinBytes || settings.staging == Choice::Off || settings.stagingThreads == 0 ||
        !queue.work().userEvents.empty() || queue.isOnDevice()) {
        return false;
    }
    const Device& device = *queue.device();
    return settings.staging == Choice::On ||
           (!device.unifiedMemory && device.type == CL_DEVICE_TYPE_GPU && workerLimit(queue) > 1);
}

size_t stagingBytes(const Queue& queue, size_t size)
{
    return std::min(workerLimit(queue), (size - 1) / chunkBytes + 1) * workerBytes;
}

void transferStaged(Queue& queue, cl_mem buffer, Span span, char* host, Direction direction, char* slots)
{
    const char* name = direction == Direction::ToDevice ? "staged write" : "staged read";
    const TraceSpan traced(queue.work().tracer, "command", name, {span.size, " bytes"});
    const size_t workers = stagingBytes(queue, span.size) / workerBytes;
    // An earlier command may still read or write the host memory, which the workers touch at once.
    queue.finish();

    StagedTransfer transfer(queue.handle(), buffer, span, host, direction);
    std::vector<std::thread> helpers;
    helpers.reserve(workers);
    try {
        const os::SignalsBlocked signals;
        while (helpers.size() + 1 < workers) {
            helpers.emplace_back(&StagedTransfer::work, &transfer, slots + (helpers.size() + 1) * workerBytes);
        }
    } catch (const std::system_error&) {
        // No more threads are to be had: those that run take the other chunks too.
    }
    transfer.work(slots);
    for (std::thread& helper : helpers) {
        helper.join();
    }
    transfer.check();
}

} // namespace rindow::cl
