#include "cl/memory/memory.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/features.hpp"
#include "cl/memory/fill.hpp"

namespace rindow::cl {
namespace {

bool hasSeveralBits(cl_mem_flags flags)
{
    return (flags & (flags - 1)) != 0;
}

Handle<cl_mem> createBuffer(const Context& context, cl_mem_flags flags, size_t size, void* host)
{
    requireRoomFor(size, context.devices());
    return adopt(api.clCreateBuffer.create(context.handle(), flagsForDriver(context, flags), size, host));
}

// Destroyed in reverse order: views go before their buffer, and that before the bytes under it.
struct Remains {
    HostMemoryPtr host;
    Handle<cl_mem> handle;
    KeptSubBuffers subBuffers;
};

} // namespace

Memory::Memory(ContextMemory& home, Handle<cl_mem> handle, cl_mem_flags flags, size_t size)
    : LazilyCleared(home), context_(home.queues.context.shared_from_this()), handle_(handle.get()),
      owned_(std::move(handle)), flags_(flags), size_(size), room_(size), live_(size)
{
}

Memory::~Memory()
{
    if (poolable_) {
        home_.recycle({std::move(owned_), isStale_, address}, flags_, room_);
    } else if (host_ || (hadViews_ && owned_ && context_->needs(Workaround::KeepParents))) {
        home_.queues.keep(
            std::make_shared<Remains>(Remains{std::move(host_), std::move(owned_), std::move(subBuffers_)}));
    } else if (parent_ && owned_ && context_->needs(Workaround::KeepBusySubBuffers)) {
        parent_->subBuffers_.retire(std::move(owned_));
    }
}

MemoryPtr Memory::allocate(ContextMemory& home, cl_mem_flags flags, size_t size, void* host)
{
    if (size == 0) {
        return allocateForCopy(home, flags, 0);
    }
    const TraceSpan span(home.queues.work.tracer, "create", "Buffer", {size, " bytes"});
    const bool poolable = (flags & ~accessFlags) == 0;
    PooledBuffer buffer = poolable ? home.reuse(flags, size) : PooledBuffer();
    if (!buffer.handle) {
        buffer = {createBuffer(home.queues.context, flags, size, host), mayHoldOtherRequests()};
    }
    auto memory = std::make_shared<Memory>(home, std::move(buffer.handle), flags, size);
    memory->poolable_ = poolable;
    memory->address = buffer.address;
    if ((flags & hostDataFlags) == 0) {
        memory->startUnwritten(size, buffer.isStale);
    }
    return memory;
}

MemoryPtr Memory::allocateForCopy(ContextMemory& home, cl_mem_flags flags, size_t size)
{
    const TraceSpan span(home.queues.work.tracer, "create", "Buffer", {size, " bytes"});
    // OpenCL has no empty buffers, and a kernel must still get a valid pointer.
    const size_t room = size != 0 ? size : sizeof(cl_double16);
    auto handle = createBuffer(home.queues.context, flags & ~cl_mem_flags{CL_MEM_COPY_HOST_PTR}, room, nullptr);
    return std::make_shared<Memory>(home, std::move(handle), flags | CL_MEM_COPY_HOST_PTR, size);
}

MemoryPtr Memory::scratch(ContextMemory& home, size_t size)
{
    // One that the pool would not take is not made larger, as it may be near the device's limit.
    const size_t rounded = sizeClassOf(std::max<size_t>(size, 1));
    MemoryPtr memory = allocate(home, CL_MEM_READ_WRITE, rounded <= home.poolLimit() ? rounded : size);
    memory->size_ = size;
    // If it is stale it stays so for the pool, since its end may never be written.
    memory->unwritten_ = {0, 0};
    return memory;
}

MemoryPtr Memory::subBuffer(const MemoryPtr& parent, cl_mem_flags flags, Span span)
{
    require(parent->context().devices(), Feature::SubBuffers, api.clCreateSubBuffer.name);
    if (parent->parent_) {
        fail(api.clCreateSubBuffer.name, CL_INVALID_MEM_OBJECT,
             {"a sub-buffer cannot be split again; split its parent"});
    }
    for (const DevicePtr& device : parent->context().devices()) {
        if (span.offset % device->alignment != 0) {
            refuse("offset", {"must be a multiple of ", device->alignment, " bytes on \"", device->name, "\""},
                   CL_MISALIGNED_SUB_BUFFER_OFFSET);
        }
    }
    const TraceSpan traced(parent->home_.queues.work.tracer, "create", "sub-buffer", {span.size, " bytes"});
    const cl_buffer_region region{span.offset, span.size};
    const auto create = [&] {
        return adopt(api.clCreateSubBuffer.create(parent->handle(), flags,
                                                  cl_buffer_create_type{CL_BUFFER_CREATE_TYPE_REGION}, &region));
    };
    const bool staysWithParent = parent->context().needs(Workaround::KeepAllSubBuffers);
    auto memory =
        std::make_shared<Memory>(parent->home_, staysWithParent ? Handle<cl_mem>() : create(), flags, span.size);
    if (staysWithParent) {
        cl_mem kept = isForkedChild() ? nullptr : parent->subBuffers_.keptFor(flags, span);
        memory->handle_ = kept != nullptr ? kept : parent->subBuffers_.keep(flags, span, create());
    }
    memory->setParent(parent);
    memory->offsetInParent_ = span.offset;
    return memory;
}

void Memory::startUnwrittenImage(const Triple& pixels)
{
    pixels_ = pixels;
    startUnwritten(size_, mayHoldOtherRequests());
}

void Memory::fillWithZeros(cl_command_queue inOrder, Span span) const
{
    const PlainSteps steps{inOrder};
    const Triple origin{};
    if (pixels_[0] == 0) {
        fillBuffer(steps, *context_, handle_, span, zerosFor(span));
    } else if (context_->needs(Workaround::FillVolumesFromBuffer) && !home_.queues.work.userEvents.empty() &&
               queryValue<cl_uint>(api.clGetMemObjectInfo, handle_, CL_MEM_TYPE) == CL_MEM_OBJECT_IMAGE3D) {
        const Handle<cl_mem> zeros = createBuffer(*context_, CL_MEM_READ_WRITE, size_, nullptr);
        fillBuffer(steps, *context_, zeros.get(), span, zerosFor(span));
        steps.enqueue(true, api.clEnqueueCopyBufferToImage, zeros.get(), handle_, size_t{0}, origin.data(),
                      pixels_.data());
    } else {
        const cl_uint4 black{};
        steps.enqueue(true, api.clEnqueueFillImage, handle_, &black, origin.data(), pixels_.data());
    }
}

std::pair<const Memory*, size_t> Memory::root() const
{
    if (!parent_) {
        return {this, 0};
    }
    const auto [buffer, start] = parent_->root();
    return {buffer, start + offsetInParent_};
}

bool Memory::overlaps(Span span, const Memory& other, Span otherSpan) const
{
    const auto [buffer, start] = root();
    const auto [otherBuffer, otherStart] = other.root();
    return buffer == otherBuffer &&
           Span{start + span.offset, span.size}.overlaps({otherStart + otherSpan.offset, otherSpan.size});
}

bool Memory::sharesBytesWith(const Memory& other) const
{
    if (!usesHostMemory() || !other.usesHostMemory()) {
        return overlaps({0, size_}, other, {0, other.size_});
    }
    const auto inHost = [](const Memory& memory) {
        const auto [buffer, start] = memory.root();
        const void* host = queryValue<void*>(api.clGetMemObjectInfo, buffer->handle(), CL_MEM_HOST_PTR);
        return Span{reinterpret_cast<size_t>(host) + start, memory.size_};
    };
    return inHost(*this).overlaps(inHost(other));
}

bool Memory::holdsTriples(size_t offset) const
{
    if (parent_) {
        return parent_->holdsTriples(offsetInParent_ + offset);
    }
    // Host memory under the buffer may have been loaded anew.
    return triples_.include(offset) && (!host_ || host_->holdsTriples);
}

void Memory::noteWrite(Span span, bool isTriples)
{
    if (parent_) {
        return parent_->noteWrite({offsetInParent_ + span.offset, span.size}, isTriples);
    }
    triples_.noteWrite(span, isTriples);
    if (host_ && isTriples) {
        host_->holdsTriples = true;
    }
}

std::pair<cl_mem, size_t> Memory::blockBase() const
{
    const bool throughParent = parent_ && context_->needs(Workaround::BlocksThroughParent);
    return throughParent ? std::pair(parent_->handle(), offsetInParent_) : std::pair(handle(), size_t{0});
}

void Memory::setParent(const MemoryPtr& parent)
{
    parent->keepOutOfPool();
    parent->hadViews_ = true;
    parent_ = parent;
    live_.release();
}

cl_mem_flags flagsForDriver(const Context& context, cl_mem_flags flags)
{
    const bool isOnCpu = context.devices().front()->isCpu();
    const bool allocatesLate = (flags & hostDataFlags) == 0 && isOnCpu && context.needs(Workaround::AllocateAtOnce);
    return allocatesLate ? flags | CL_MEM_ALLOC_HOST_PTR : flags;
}

void checkMemoryFlags(cl_mem_flags flags, cl_mem_flags allowed)
{
    if ((flags & ~allowed) != 0) {
        refuse("flags", {"must hold only the CL_MEM_* flags that apply here, but also holds ", flags & ~allowed});
    }
    if (hasSeveralBits(flags & kernelAccessFlags) || hasSeveralBits(flags & hostAccessFlags)) {
        refuse("flags", {"must hold at most one access flag for kernels, and one for the host"});
    }
    if ((flags & CL_MEM_USE_HOST_PTR) != 0 && (flags & (CL_MEM_COPY_HOST_PTR | CL_MEM_ALLOC_HOST_PTR)) != 0) {
        refuse("flags", {"must not combine CL_MEM_USE_HOST_PTR with another *_HOST_PTR flag"});
    }
}

} // namespace rindow::cl
