#include "array/graph/host_copy.hpp"

#include "cl/runtime/thread_state.hpp"
#include "os/huge_pages.hpp"

#include <algorithm>
#include <atomic>

namespace rindow::array {
namespace {

// Less is not worth counting, beside the PHP object that holds it.
constexpr size_t minLiveBytes = 4096;
constexpr size_t minHugeBytes = size_t{4} << 20U;
constexpr size_t maxBytesInPages = size_t{256} << 20U;

thread_local std::vector<std::weak_ptr<HostPages>> pagesWithWrites;

// When two blocks of this range are freed together, glibc returns them to the system, and faulting them in again takes
// ten times as long as a step that fills them. So a few of each power of two are kept.
constexpr unsigned minSpareShift = 17;
constexpr unsigned maxSpareShift = 22;
using SpareBlocks = std::array<std::atomic<void*>, 3>;
std::array<SpareBlocks, maxSpareShift - minSpareShift + 1> spareBlocks;

// Null if such blocks are not kept. Otherwise it rounds the size up.
SpareBlocks* sparesFor(size_t& size)
{
    if (size <= size_t{1} << (minSpareShift - 1) || size > size_t{1} << maxSpareShift) {
        return nullptr;
    }
    unsigned shift = minSpareShift;
    while (size > size_t{1} << shift) {
        ++shift;
    }
    size = size_t{1} << shift;
    return &spareBlocks[shift - minSpareShift];
}

void* newHostBlock(size_t headerBytes, size_t size)
{
    SpareBlocks* spares = sparesFor(size);
    for (size_t at = 0; spares != nullptr && at < spares->size(); ++at) {
        if (void* block = (*spares)[at].exchange(nullptr)) {
            return block;
        }
    }
    void* block = ::operator new(headerBytes + size);
    os::preferHugePages(block, size);
    return block;
}

void freeHostBlock(void* block, size_t size)
{
    SpareBlocks* spares = sparesFor(size);
    for (size_t at = 0; spares != nullptr && block != nullptr && at < spares->size(); ++at) {
        block = (*spares)[at].exchange(block);
    }
    ::operator delete(block);
}

} // namespace

void readBuffer(cl::Queue& queue, const cl::Memory& memory, cl::Span span, char* target)
{
    const auto& call = cl::api.clEnqueueReadBuffer;
    cl_mem handle = memory.handle();
    queue.submit({call.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        call(queue.handle(), handle, cl_bool{CL_TRUE}, span.offset, span.size, target, waitCount, waits, event);
    });
}

cl::MemoryPtr bufferWith(cl::Queue& queue, const char* bytes, size_t size)
{
    queue.throttle(size);
    return cl::Memory::allocate(cl::servicesOf(queue.context()).memory, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, size,
                                const_cast<char*>(bytes));
}

cl::MemoryPtr bufferFor(cl::Queue& queue, size_t size)
{
    cl::ContextMemory& home = cl::servicesOf(queue.context()).memory;
    home.servesArrays = true;
    queue.throttle(size);
    cl::MemoryPtr memory = cl::Memory::scratch(home, size);
    // Faulting new memory in takes several times as long as a kernel that fills it, so this is worth a wait.
    if (size >= minHugeBytes && memory->address == nullptr && hasLastingAddresses(queue) && !queue.isHeld()) {
        os::preferHugePages(addressOf(queue, memory), size);
    }
    return memory;
}

std::unique_ptr<cl::Mapping> mapSpan(const cl::QueuePtr& queue, const cl::MemoryPtr& memory, cl::Span span,
                                     cl_map_flags flags)
{
    const auto& map = cl::api.clEnqueueMapBuffer;
    cl_mem handle = memory->handle();
    std::unique_ptr<cl::Mapping> mapping;
    queue->submit({map.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        void* data = map.create(queue->handle(), handle, cl_bool{CL_TRUE}, flags, span.offset, span.size, waitCount,
                                waits, event);
        mapping = std::make_unique<cl::Mapping>(queue, memory, nullptr, data, span.size, span.offset);
    });
    return mapping;
}

bool hasLastingAddresses(const cl::Queue& queue)
{
    return queue.device()->needs(cl::Workaround::WorkInPlace) && queue.device()->isCpu() &&
           queue.context().devices().size() == 1;
}

char* addressOf(cl::Queue& queue, const cl::MemoryPtr& memory)
{
    memory->clearRest();
    queue.finish();
    if (memory->address == nullptr) {
        void* address =
            cl::api.clEnqueueMapBuffer.create(queue.handle(), memory->handle(), cl_bool{CL_TRUE},
                                              cl_map_flags{CL_MAP_READ}, size_t{0}, size_t{1}, 0U, nullptr, nullptr);
        cl::api.clEnqueueUnmapMemObject(queue.handle(), memory->handle(), address, 0U, nullptr, nullptr);
        queue.finish();
        memory->address = static_cast<char*>(address);
    }
    return memory->address;
}

HostBytes::HostBytes(size_t size) : block_(new (newHostBlock(sizeof(Header), size)) Header{size, {}})
{
    if (size >= minLiveBytes) {
        block_->live.emplace(size);
    }
}

void HostBytes::Free::operator()(Header* header) const
{
    const size_t size = header->size;
    header->~Header();
    freeHostBlock(header, size);
}

void HostPages::writeBackAll()
{
    for (const std::weak_ptr<HostPages>& each : pagesWithWrites) {
        if (const std::shared_ptr<HostPages> pages = each.lock(); pages && pages->queueOfWrites_) {
            pages->writeBack(*pages->queueOfWrites_);
        }
    }
    pagesWithWrites.clear();
}

void HostPages::endRequest() noexcept
{
    for (const std::weak_ptr<HostPages>& each : std::exchange(pagesWithWrites, {})) {
        const std::shared_ptr<HostPages> pages = each.lock();
        try {
            pages && pages->queueOfWrites_ ? pages->writeBack(*pages->queueOfWrites_) : void();
        } catch (const std::exception&) {
            // The next request that uses a persistent array tries again, with its own queue.
            pages->queueOfWrites_.reset();
        }
    }
}

char* HostPages::write(cl::Queue& queue, cl::Span element)
{
    Page& page = pageAt(queue, element.offset);
    if (!queueOfWrites_) {
        const auto isStale = [](const std::weak_ptr<HostPages>& each) {
            const std::shared_ptr<HostPages> pages = each.lock();
            return !pages || !pages->queueOfWrites_;
        };
        // Clearing only at a power of two keeps writes to many arrays linear.
        if (const size_t count = pagesWithWrites.size(); (count & (count - 1)) == 0) {
            pagesWithWrites.erase(std::remove_if(pagesWithWrites.begin(), pagesWithWrites.end(), isStale),
                                  pagesWithWrites.end());
        }
        pagesWithWrites.push_back(weak_from_this());
        queueOfWrites_ = queue.shared_from_this();
    }
    if (page.endOfWritten == 0) {
        written_.push_back(lastIndex_);
    }
    const size_t within = element.offset % pageBytes;
    page.firstWritten = std::min(page.firstWritten, within);
    page.endOfWritten = std::max(page.endOfWritten, within + element.size);
    return page.bytes.data() + within;
}

void HostPages::writeBack(cl::Queue& queue)
{
    if (written_.empty()) {
        return;
    }
    // The bytes go through a buffer of their own, so that nobody waits, and the pages may change at once.
    std::string bytes;
    std::vector<cl::Span> spans;
    std::sort(written_.begin(), written_.end());
    for (const size_t index : written_) {
        const Page& page = pages_.at(index);
        const cl::Span span{index * pageBytes + page.firstWritten, page.endOfWritten - page.firstWritten};
        bytes.append(page.bytes.data() + page.firstWritten, span.size);
        if (!spans.empty() && spans.back().offset + spans.back().size == span.offset) {
            spans.back().size += span.size;
        } else {
            spans.push_back(span);
        }
    }
    const cl::MemoryPtr source = bufferWith(queue, bytes.data(), bytes.size());
    cl_mem target = memory_.lock()->handle();
    const auto& call = cl::api.clEnqueueCopyBuffer;
    size_t done = 0;
    for (const cl::Span& span : spans) {
        queue.submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            call(queue.handle(), source->handle(), target, done, span.offset, span.size, waitCount, waits, event);
        });
        done += span.size;
    }
    for (const size_t index : std::exchange(written_, {})) {
        Page& page = pages_.at(index);
        page = {std::move(page.bytes)};
    }
    queueOfWrites_.reset();
}

HostPages::Page& HostPages::turnTo(cl::Queue& queue, size_t index)
{
    auto found = pages_.find(index);
    if (found == pages_.end()) {
        if (pages_.size() >= maxBytesInPages / pageBytes) {
            writeBack(queue);
            pages_.clear();
            lastIndex_ = SIZE_MAX;
        }
        HostBytes bytes(std::min(pageBytes, size_ - index * pageBytes));
        readBuffer(queue, *memory_.lock(), {index * pageBytes, bytes.size()}, bytes.data());
        found = pages_.emplace(index, Page{std::move(bytes)}).first;
    }
    lastIndex_ = index;
    last_ = &found->second;
    return *last_;
}

} // namespace rindow::array
