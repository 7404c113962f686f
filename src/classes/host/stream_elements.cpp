#include "classes/host/stream_elements.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/finish.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::classes {
namespace {

constexpr size_t partBytes = size_t{4} << 20U;

struct HostTarget {
    static cl::HostMemoryPtr allocate(size_t bytes) { return allocateHost(bytes); }
    static void requireRoom(size_t /*bytes*/) {}
    static size_t fill(const cl::HostMemory& memory, const zend::InputStream& stream)
    {
        return stream.read(memory.data(), memory.size());
    }
    static void write(const cl::HostMemory& memory, cl::Span span, const char* bytes)
    {
        std::memcpy(memory.data() + span.offset, bytes, span.size);
    }
    static void copy(const cl::HostMemory& to, const cl::HostMemory& from, size_t bytes)
    {
        write(to, {0, bytes}, from.data());
    }
};

struct DeviceTarget {
    cl::MemoryPtr allocate(size_t bytes) const
    {
        cl::MemoryPtr memory;
        allocating([&] { memory = cl::Memory::allocateForCopy(home, flags, bytes); });
        return memory;
    }
    // Some drivers go beyond the size that they report, so there the driver is asked.
    void requireRoom(size_t bytes) const
    {
        const cl::Devices& devices = home.queues.context.devices();
        cl::requireRoomFor(bytes, devices);
        cl_device_id device = devices.front()->id;
        if (bytes > cl::queryValue<cl_ulong>(cl::api.clGetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE)) {
            allocate(bytes);
        }
    }
    size_t fill(const cl::Memory& memory, const zend::InputStream& stream) const
    {
        const cl::HostMemoryPtr part = allocateHost(std::min(partBytes, memory.size()));
        size_t filled = 0;
        for (size_t got = part->size(); got == part->size() && filled < memory.size(); filled += got) {
            got = stream.read(part->data(), std::min(part->size(), memory.size() - filled));
            write(memory, {filled, got}, part->data());
        }
        return filled;
    }
    void write(const cl::Memory& memory, cl::Span span, const char* bytes) const
    {
        if (span.size == 0) {
            return;
        }
        if ((memory.flags() & (CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS)) != 0) {
            const cl_mem_flags copied = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
            return copy(memory, *cl::Memory::allocate(home, copied, span.size, const_cast<char*>(bytes)), span.size,
                        span.offset);
        }
        run(cl::api.clEnqueueWriteBuffer, memory.handle(), cl_bool{CL_TRUE}, span.offset, span.size, bytes);
    }
    void copy(const cl::Memory& to, const cl::Memory& from, size_t bytes, size_t offset = 0) const
    {
        run(cl::api.clEnqueueCopyBuffer, from.handle(), to.handle(), size_t{0}, offset, bytes);
    }
    template <class Function, class... Arguments>
    void run(const Function& function, Arguments... arguments) const
    {
        allocating([&] {
            const auto& queue = home.queues.serviceQueue();
            function(queue->handle.get(), arguments..., 0U, nullptr, nullptr);
            cl::finishQueue(*queue->device, queue->handle.get());
        });
    }

    cl::ContextMemory& home;
    cl_mem_flags flags;
};

} // namespace

StreamElements::StreamElements(zend::Call& call)
    : source_(call.next()), dtype_(readStorableDType(call.next())), count_(call.next().sizeOrNull())
{
}

template <class Target>
auto StreamElements::readInto(const Target& target) const
{
    const zend::InputStream stream(source_);
    const size_t expected = count_ ? cl::saturatingMultiply(*count_, dtype_.size) : stream.sizeHint();
    auto start = target.allocate(expected);
    const size_t filled = target.fill(*start, stream);
    if (count_ && filled != expected) {
        source_.refuse({"must hold the ", expected, " bytes that $size asks for, but ended after ", filled});
    }

    // What goes beyond the size that was expected, as all of a pipe does.
    std::vector<cl::HostMemoryPtr> parts;
    size_t total = filled;
    while (!count_ && total == expected + parts.size() * partBytes) {
        total += stream.read(parts.emplace_back(allocateHost(partBytes))->data(), partBytes);
        target.requireRoom(total != expected ? total : 0);
    }
    requireWholeElements(source_, total, dtype_);
    if (total == expected) {
        return start;
    }
    auto whole = target.allocate(total);
    if (filled != 0) {
        target.copy(*whole, *start, filled);
    }
    // Last first, since a heap gives memory back from its end.
    for (; !parts.empty(); parts.pop_back()) {
        const size_t offset = filled + (parts.size() - 1) * partBytes;
        target.write(*whole, {offset, std::min(partBytes, total - offset)}, parts.back()->data());
    }
    return whole;
}

cl::HostMemoryPtr StreamElements::readToHost() const
{
    return readInto(HostTarget());
}

cl::MemoryPtr StreamElements::readToDevice(cl::ContextMemory& home, cl_mem_flags flags) const
{
    return readInto(DeviceTarget{home, flags});
}

} // namespace rindow::classes
