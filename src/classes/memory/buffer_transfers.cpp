// The linear transfers, which Buffer and SvmBuffer share.

#include "classes/memory/buffer_transfers.hpp"

#include "cl/memory/fill.hpp"
#include "cl/memory/overlap.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/arguments.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/host_access.hpp"
#include "classes/host/mapped_buffer.hpp"
#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

using cl::api;
using cl::Direction;

constexpr size_t maxPatternBytes = 128;

void transfer(Command& command, BufferObject& buffer, cl::Span span, char* host, Direction direction)
{
    const bool toHost = direction == Direction::ToHost;
    const cl::Span hostBytes{reinterpret_cast<size_t>(host), span.size};
    if (buffer.svm) {
        char* device = toHost ? buffer.svm->data() + span.offset : command.overwrite(*buffer.svm, span);
        // The host buffer may be a view of these very bytes, on which PoCL 7.1 crashes.
        if (hostBytes.overlaps({reinterpret_cast<size_t>(device), span.size})) {
            cl::fail(api.clEnqueueSVMMemcpy.name, CL_MEM_COPY_OVERLAP);
        }
        return command.enqueue(api.clEnqueueSVMMemcpy, command.blockingFlag(), toHost ? host : device,
                               toHost ? device : host, span.size);
    }
    classes::transfer(command, *buffer.memory, span, host, direction);
}

// Only all of an empty buffer is an empty span.
cl::Span spanOf(const BufferObject& buffer, size_t offset, const char* offsetParameter, size_t size)
{
    const bool isEmpty = buffer.size() == 0 && offset == 0 && size == 0;
    return isEmpty ? cl::Span{0, 0} : cl::spanWithin(buffer.size(), offset, offsetParameter, size, "size");
}

// Reads $size and $offset.
cl::Span readSpan(zend::Call& call, const BufferObject& buffer)
{
    const size_t size = call.next().size();
    return spanOf(buffer, call.next().size(), "offset", size);
}

void transferHostBuffer(zend::Call& call, Direction direction)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    const zend::Argument hostBuffer = call.next();
    const cl::Span span = readSpan(call, self);
    const size_t hostOffset = call.next().size();
    command.blocking = call.next().booleanOr(true);
    command.readEvents(call);
    const HostAccess host(hostBuffer, direction == Direction::ToHost ? HostAccess::Use::Write : HostAccess::Use::Read);
    if (span.size == 0) {
        return command.enqueueNothing();
    }
    host.lendTo(command);
    transfer(command, self, span, host.at(hostOffset, "host_offset", span.size), direction);
    if (direction == Direction::ToHost) {
        host.writeBack(hostOffset == 0 && self.holdsTriples(span.offset));
    } else {
        self.setDType(&host.dtype());
        self.noteWrite(span, host.holdsTriples());
    }
}

// A bulk transfer, in units of `unit` bytes.
class Bulk {
public:
    explicit Bulk(zend::Call& call) : buffer(call.self<BufferObject>()), command_(call.next(), buffer.context())
    {
        command_.blocking = true;
    }

    const cl::DType& dtype() const
    {
        const cl::DType* known = buffer.dtype();
        if (known == nullptr || !known->isStorable()) {
            zend::raiseForArgument(spl_ce_LogicException, 0,
                                   {"the buffer needs a dtype with a storage format; give $dtype to its constructor"});
        }
        return *known;
    }

    // Reads $offset and $length.
    cl::Span readSpan(zend::Call& call, size_t unit) const
    {
        const size_t offset = cl::saturatingMultiply(call.next().size(), unit);
        const std::optional<size_t> length = call.next().sizeOrNull();
        cl::requireRange("offset", offset, 0, buffer.size(), "the buffer");
        const size_t size = cl::saturatingMultiply(length.value_or((buffer.size() - offset) / unit), unit);
        cl::requireRange("length", offset, size, buffer.size(), "the buffer");
        return {offset, size};
    }

    void read(cl::Span span, char* target) { run(span, target, Direction::ToHost); }

    void write(size_t offset, std::string_view bytes, const char* parameter, bool isTriples = false)
    {
        cl::requireRange("offset", offset, 0, buffer.size(), "the buffer");
        cl::requireRange(parameter, offset, bytes.size(), buffer.size(), "the buffer");
        run({offset, bytes.size()}, const_cast<char*>(bytes.data()), Direction::ToDevice);
        buffer.noteWrite({offset, bytes.size()}, isTriples);
    }

    BufferObject& buffer;

private:
    void run(cl::Span span, char* host, Direction direction)
    {
        if (span.size == 0) {
            return;
        }
        // These methods take no wait list, so they follow all earlier commands in any queue.
        if (!command_.queue.isInOrder()) {
            command_.queue.finish();
        }
        transfer(command_, buffer, span, host, direction);
    }

    Command command_;
};

} // namespace

void transfer(Command& command, const cl::Memory& memory, cl::Span span, char* host, Direction direction)
{
    const bool toHost = direction == Direction::ToHost;
    const char* call = toHost ? api.clEnqueueReadBuffer.name : api.clEnqueueWriteBuffer.name;
    if (command.host) {
        cl::requireApart(call, {span.size, 1, 1}, memory, {span.offset, {}}, *command.host,
                         {reinterpret_cast<size_t>(host), {}});
    }
    cl_mem handle = toHost ? memory.handle() : command.overwrite(memory, span);
    if (command.blocking && cl::isWorthStaging(command.queue, span.size) && !command.involvesEvents() &&
        !memory.usesHostMemory() && !(command.host && command.host->isDriverOwned())) {
        command.submitSteps(call, [&](cl::Steps& steps) {
            char* slots = memory.home().stagingSlots(cl::stagingBytes(steps.queue, span.size));
            cl::transferStaged(steps.queue, handle, span, host, direction, slots);
        });
    } else if (toHost) {
        command.enqueue(api.clEnqueueReadBuffer, handle, command.blockingFlag(), span.offset, span.size, host);
    } else {
        command.enqueue(api.clEnqueueWriteBuffer, handle, command.blockingFlag(), span.offset, span.size, host);
    }
}

RINDOW_METHOD(Buffer, read)
{
    transferHostBuffer(call, Direction::ToHost);
}

RINDOW_METHOD(Buffer, write)
{
    transferHostBuffer(call, Direction::ToDevice);
}

RINDOW_METHOD(Buffer, fill)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    const zend::Argument patternBuffer = call.next();
    const cl::Span span = readSpan(call, self);
    const size_t count = call.next().size();
    const size_t first = call.next().size();
    command.readEvents(call);
    const HostAccess host(patternBuffer, HostAccess::Use::Read);
    const size_t unit = host.dtype().size;
    const size_t bytes = cl::spanWithin(host.size(), cl::saturatingMultiply(first, unit), "pattern_offset",
                                        cl::saturatingMultiply(count, unit), "pattern_size")
                             .size;
    if (bytes > maxPatternBytes || (bytes & (bytes - 1)) != 0) {
        cl::refuse(count != 0 ? "pattern_size" : "pattern_buffer",
                   {"must make a pattern of 1, 2, 4, 8, 16, 32, 64 or 128 bytes, but makes ", bytes});
    }
    if (span.offset % bytes != 0 || span.size % bytes != 0) {
        cl::refuse(span.offset % bytes != 0 ? "offset" : "size",
                   {"must be a multiple of the pattern's ", bytes, " bytes"});
    }
    if (span.size == 0) {
        return command.enqueueNothing();
    }
    // The driver copies the pattern before it returns.
    const char* pattern = host.at(first, "pattern_offset", bytes);
    if (self.svm) {
        command.enqueue(api.clEnqueueSVMMemFill, command.overwrite(*self.svm, span), pattern, bytes, span.size);
    } else {
        cl_mem handle = command.overwrite(*self.memory, span);
        command.submitSteps(api.clEnqueueFillBuffer.name, [&](cl::Steps& steps) {
            cl::fillBuffer(steps, self.context(), handle, span, {pattern, bytes});
        });
    }
    self.setDType(&host.dtype());
    self.noteWrite(span);
}

RINDOW_METHOD(Buffer, copy)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    auto& source = call.next().object<BufferObject>(self.svm ? svmBufferEntry : BufferObject::entry);
    const size_t size = call.next().size();
    const size_t from = call.next().size();
    const cl::Span to = spanOf(self, call.next().size(), "dst_offset", size);
    command.readEvents(call);
    self.context().requireOwn(source.context(), "src_buffer");
    if (to.size == 0) {
        return command.enqueueNothing();
    }
    cl::requireRange("src_offset", from, 1, source.size(), "the source");
    cl::requireRange("size", from, to.size, source.size(), "the source");
    if (self.svm ? self.svm == source.svm && to.overlaps({from, to.size})
                 : self.memory->overlaps(to, *source.memory, {from, to.size})) {
        cl::fail(self.svm ? api.clEnqueueSVMMemcpy.name : api.clEnqueueCopyBuffer.name, CL_MEM_COPY_OVERLAP);
    }
    if (self.svm) {
        command.enqueue(api.clEnqueueSVMMemcpy, command.blockingFlag(), command.overwrite(*self.svm, to),
                        source.svm->data() + from, to.size);
    } else {
        command.enqueue(api.clEnqueueCopyBuffer, source.memory->handle(), command.overwrite(*self.memory, to), from,
                        to.offset, to.size);
    }
    if (self.dtype() == nullptr) {
        self.setDType(source.dtype());
    }
    self.noteWrite(to, source.holdsTriples(from));
}

RINDOW_METHOD(Buffer, toArray)
{
    Bulk bulk(call);
    const cl::DType& dtype = bulk.dtype();
    const cl::Span span = bulk.readSpan(call, dtype.size);
    requireListFits(span.size / dtype.size, dtype);
    const cl::HostMemoryPtr host = allocateHost(span.size);
    bulk.read(span, host->data());
    loadList(call.result, dtype, host->data(), span.size / dtype.size);
}

RINDOW_METHOD(Buffer, readString)
{
    Bulk bulk(call);
    const cl::Span span = bulk.readSpan(call, 1);
    bulk.read(span, zend::allocateString(call.result, span.size));
}

RINDOW_METHOD(Buffer, writeArray)
{
    Bulk bulk(call);
    const zend::Argument values = call.next();
    const size_t first = call.next().size();
    const cl::DType& dtype = bulk.dtype();
    const size_t offset = cl::saturatingMultiply(first, dtype.size);
    const cl::HostMemoryPtr host = storeList(values, dtype);
    bulk.write(offset, {host->data(), host->size()}, "values", host->holdsTriples);
}

RINDOW_METHOD(Buffer, writeString)
{
    Bulk bulk(call);
    const std::string_view bytes = call.next().bytes();
    bulk.write(call.next().size(), bytes, "bytes");
}

RINDOW_METHOD(Buffer, map)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    const cl_map_flags flags = readMapFlags(call.next());
    const cl::Span span = readSpan(call, self);
    const cl::DType* dtype = readDTypeOrNull(call.next());
    command.readEvents(call);
    if (span.size == 0) {
        zend::raiseForArgument(spl_ce_LogicException, 0, {"an empty buffer cannot be mapped"});
    }
    dtype = dtype != nullptr ? dtype : self.dtype();
    const cl::DType& viewType = dtype != nullptr ? *dtype : cl::dtypeOf(cl::DTypeCode::Uint8);
    if (!viewType.isStorable()) {
        cl::refuse("dtype", {"must have a storage format, which ", viewType.name, " does not"});
    }
    if (span.offset % viewType.size != 0 || span.size % viewType.size != 0) {
        cl::refuse(span.offset % viewType.size != 0 ? "offset" : "size",
                   {"must be a multiple of the ", viewType.size, " bytes of one ", viewType.name});
    }
    const char* mapCall = self.svm ? api.clEnqueueSVMMap.name : api.clEnqueueMapBuffer.name;
    const bool isByMarker = self.svm && cl::mapsSvmByMarker(command.queue);
    command.ordering = isByMarker ? cl::Ordering::Marker : cl::Ordering::None;
    mapInto(call.result, command, mapCall, flags, viewType,
            [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
                cl_command_queue queue = command.queue.handle();
                void* data = self.svm ? self.svm->data() + span.offset : nullptr;
                if (isByMarker) {
                    api.clEnqueueMarkerWithWaitList(queue, waitCount, waits, event);
                    if (command.blockingFlag() == CL_TRUE) {
                        api.clFinish(queue);
                    }
                } else if (self.svm) {
                    api.clEnqueueSVMMap(queue, command.blockingFlag(), flags, data, span.size, waitCount, waits, event);
                } else {
                    data = api.clEnqueueMapBuffer.create(queue, self.memory->handle(), command.blockingFlag(), flags,
                                                         span.offset, span.size, waitCount, waits, event);
                }
                return std::make_shared<cl::Mapping>(command.queue.shared_from_this(), self.memory, self.svm, data,
                                                     span.size, span.offset);
            });
    if (flags != CL_MAP_READ) {
        self.noteWrite(span);
    }
}

} // namespace rindow::classes
