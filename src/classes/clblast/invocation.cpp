#include "classes/clblast/invocation.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/memory/alignment.hpp"
#include "classes/common/elements.hpp"
#include "classes/host/host_access.hpp"

#include <algorithm>
#include <cstring>

namespace rindow::clblast {
namespace {

using classes::HostAccess;

// Of the widest vector register.
constexpr size_t vectorAlignment = 64;

// `count` elements, from the offset that is the next argument. They are copied, as later arguments may run user code.
template <class Element>
std::vector<Element> copyOut(zend::Call& call, const zend::Argument& argument, size_t count, const cl::DType*& dtype)
{
    const size_t offset = call.next().requiredSize();
    const HostAccess host(argument, HostAccess::Use::Read);
    dtype = &host.dtype();
    if (const size_t held = host.size() / dtype->size; cl::saturatingAdd(offset, count) > held) {
        argument.refuse(
            {"must hold ", count, " elements from its offset ", offset, " on, but holds ", held, " in all"});
    }
    std::vector<Element> elements((count * dtype->size + sizeof(Element) - 1) / sizeof(Element));
    std::memcpy(elements.data(), host.at(offset, "offset", count * dtype->size), count * dtype->size);
    return elements;
}

void checkAxis(const Convolution::Axis& axis, const char* padding, const char* taps)
{
    if (axis.padded() > maxElements) {
        cl::refuse(padding, {"must leave the padded image at most ", maxElements, " pixels across"});
    }
    if (axis.window() > axis.padded()) {
        cl::refuse(taps, {"must fit the ", axis.padded(), " pixels of the padded image, but spans ", axis.window()});
    }
}

// CLBlast's kernels load whole vectors.
void checkAlignment(const zend::Argument& argument, const cl::Memory& memory)
{
    if (cl::isMisalignedForCpu(memory, vectorAlignment)) {
        argument.refuse({"must use host memory that starts at a multiple of ", vectorAlignment, " bytes on a CPU"});
    }
}

const cl::DType& writtenDType(Use use, const cl::DType& dtype)
{
    return use == Use::WriteIndex ? cl::dtypeOf(cl::DTypeCode::Uint32) : dtype;
}

} // namespace

size_t Invocation::countOf(const zend::Argument& argument, size_t least)
{
    const zend_long number = argument.integer();
    if (static_cast<size_t>(number) < least || static_cast<size_t>(number) > maxElements) {
        argument.refuse({"must be from ", least, " to ", maxElements, ", but is ", number});
    }
    return static_cast<size_t>(number);
}

size_t Invocation::batchCountAhead()
{
    const uint32_t position = zend::positionOf("batch_count");
    return countOf({ZEND_CALL_ARG(EG(current_execute_data), position), position}, 1);
}

int Invocation::code(int first, int last, const char* names)
{
    const zend::Argument argument = call_.next();
    const zend_long number = argument.integer();
    if (number < first || number > last) {
        argument.refuse({"must be ", names, ", but is ", number});
    }
    return static_cast<int>(number);
}

Convolution Invocation::convolution()
{
    using Axis = Convolution::Axis;
    Convolution read{
        mode(KernelMode::CrossCorrelation, KernelMode::Convolution, "Math::CROSS_CORRELATION or CONVOLUTION"),
        count(),
        {},
        {}};
    for (const auto field : {&Axis::pixels, &Axis::taps, &Axis::padding, &Axis::stride, &Axis::dilation}) {
        const size_t least = field == &Axis::padding ? 0 : 1;
        read.y.*field = count(least);
        read.x.*field = count(least);
    }
    checkAxis(read.y, "pad_h", "kernel_h");
    checkAxis(read.x, "pad_w", "kernel_w");
    longestSide_ = read.kernelSize();
    return read;
}

double Invocation::realOf(const zend::Argument& argument, const char* expected)
{
    double number = 0;
    // The position serves only to warn of a null, which is refused here.
    if (argument.isNull() || !zend_parse_arg_double(argument.value(), &number, nullptr, false, 0)) {
        argument.refuseType(expected);
    }
    return number;
}

Scalar Invocation::scalar()
{
    const zend::Argument argument = call_.next();
    if (!argument.isObject()) {
        return {realOf(argument, "object|float"), 0};
    }
    Scalar value{};
    if (classes::storeElement(&value, cl::dtypeOf(cl::DTypeCode::Complex128), argument.value()) !=
        classes::Stored::Done) {
        argument.raise(zend_ce_type_error, {"must be a number, or an object with the numbers real and imag, ",
                                            zend::typeName(argument.value()), " given"});
    }
    if (value.imag != 0) {
        imaginaryScalar_ = argument;
    }
    return value;
}

Scalars Invocation::scalars(size_t batches)
{
    Operand& operand = operands_[operandCount_++].emplace(Operand{call_.next(), nullptr, nullptr, Use::Read, 0});
    return copyOut<char>(call_, operand.argument, batches, operand.hostDType);
}

Invocation::Operand& Invocation::nextBuffer(Use use)
{
    const zend::Argument argument = call_.next();
    return operands_[operandCount_++].emplace(
        Operand{argument, &argument.object<classes::BufferObject>(), nullptr, use, 0});
}

Block Invocation::block(size_t length, Use use)
{
    Operand& operand = nextBuffer(use);
    const Block read{operand.buffer->memory->handle(), count(0)};
    operand.end = cl::saturatingAdd(read.offset, length);
    return read;
}

Strided Invocation::strided(Shape shape, Use use)
{
    longestSide_ = std::max({longestSide_, shape.lines, shape.lineLength});
    return nextStrided(shape, use);
}

Strided Invocation::vector(size_t length, Use use)
{
    longestVector_ = std::max(longestVector_, length);
    return nextStrided(Shape::ofVector(length), use);
}

Strided Invocation::nextStrided(Shape shape, Use use)
{
    Operand& operand = nextBuffer(use);
    Strided read{operand.buffer->memory->handle(), count(0), count(shape.lineLength)};
    operand.end = shape.end(read.offset, read.step);
    read.extent = {operand.buffer->memory.get(), read.offset, operand.end};
    return read;
}

size_t Invocation::stride(Strided& last, size_t batches, size_t least)
{
    const size_t read = count(least);
    size_t& end = operands_[operandCount_ - 1]->end;
    end = Shape{batches, end}.end(0, read);
    last.extent.end = end;
    return read;
}

Batch Invocation::batch(Shape shape, size_t batches)
{
    Operand& operand = nextBuffer(Use::Read);
    const zend::Argument list = call_.next();
    const cl::DType* dtype = nullptr;
    Batch read{operand.buffer->memory->handle(), copyOut<size_t>(call_, list, batches, dtype), count(shape.lineLength)};
    if (dtype->code != cl::DTypeCode::Int64 && dtype->code != cl::DTypeCode::Uint64) {
        list.refuse({"must have the dtype int64 or uint64, but has ", dtype->name});
    }
    const size_t last = *std::max_element(read.offsets.begin(), read.offsets.end());
    if (last > maxElements) {
        list.refuse({"must hold offsets from 0 to ", maxElements, ", but holds ", static_cast<int64_t>(last)});
    }
    operand.end = shape.end(last, read.step);
    longestSide_ = std::max({longestSide_, shape.lines, shape.lineLength});
    const size_t first = *std::min_element(read.offsets.begin(), read.offsets.end());
    read.extent = {operand.buffer->memory.get(), first, operand.end};
    return read;
}

// That of the first Buffer which the routine reads.
const cl::DType& Invocation::commonDType() const
{
    const Operand& leader = **std::find_if(operands_, operands_ + operandCount_, [](const auto& operand) {
        return operand->buffer != nullptr && operand->use == Use::Read;
    });
    const cl::DType* dtype = leader.dtype();
    if (dtype == nullptr || !(acceptsAnyDType_ || routine_.accepts(*dtype))) {
        leader.argument.refuse(
            {"must have the dtype ", routine_.acceptedNames(), ", but has ", dtype != nullptr ? dtype->name : "none"});
    }
    if (imaginaryScalar_ && !dtype->isComplex()) {
        imaginaryScalar_->refuse({"must have no imaginary part, since the buffers hold ", dtype->name});
    }
    return *dtype;
}

void Invocation::check(const Operand& operand, const cl::DType& dtype, const cl::Queue& queue)
{
    const cl::DType* own = operand.dtype();
    if (own == nullptr && operand.use != Use::Read) {
        own = &writtenDType(operand.use, dtype);
    }
    if (operand.use == Use::WriteIndex) {
        if (own->code != cl::DTypeCode::Int32 && own->code != cl::DTypeCode::Uint32) {
            operand.argument.refuse({"must have the dtype int32 or uint32, but has ", own->name});
        }
    } else if (own == nullptr || own->code != dtype.code) {
        operand.argument.refuse({"must have the dtype ", dtype.name, " of the other buffers, but has ",
                                 own != nullptr ? own->name : "none"});
    }
    if (operand.buffer == nullptr) {
        return;
    }
    if (&operand.buffer->context() != &queue.context()) {
        operand.argument.refuse({"must belong to the context of $queue"}, CL_INVALID_CONTEXT);
    }
    checkAlignment(operand.argument, *operand.buffer->memory);
    if (operand.end > maxElements) {
        operand.argument.refuse({"must be used within its first ", maxElements, " elements"});
    }
    if (const size_t held = operand.buffer->size() / own->size; operand.end > held) {
        operand.argument.refuse(
            {"must hold ", operand.end, " ", own->name, " elements for this call, but holds ", held});
    }
}

// CLBlast's kernels cannot be watched, so they get only sizes at which their loops are known to be short enough.
void Invocation::requireShortLoops(const char* call, const cl::Device& device) const
{
    constexpr size_t maxSide = size_t{1} << 16U;
    constexpr size_t maxLength = size_t{1} << 24U;
    const bool isTooLong = longestSide_ > maxSide || (longestVector_ > maxLength && !acceptsAnyDType_);
    if (isTooLong && device.needs(cl::Workaround::CutsLoops)) {
        cl::fail(call, CL_OUT_OF_RESOURCES,
                 {"\"", device.name, "\" ends loops after 65,535 rounds, so a matrix may have sides of at most ",
                  maxSide, ", and a vector at most ", maxLength, " elements"});
    }
}

void Invocation::submit(FunctionRef<void(const Launch&)> commands)
{
    classes::Command command(*call_.next().object<classes::QueueObject>().queue);
    command.events = call_.next().objectOrNull<classes::EventListObject>();
    const cl::DType& dtype = commonDType();
    for (size_t index = 0; index < operandCount_; ++index) {
        check(*operands_[index], dtype, command.queue);
    }

    const char* name =
        routine_.accepts(dtype) ? routine_.entryFor(dtype).name.c_str() : cl::api.clEnqueueCopyBuffer.name;
    if (cl::isForkedChild()) {
        cl::failUnavailable(name);
    }
    requireShortLoops(name, *command.queue.device());
    command.hasLeadIn = true;
    bool tried = false;
    command.submitSteps(name, [&](cl::Steps& steps) {
        if (std::exchange(tried, true) && !mayRetry_) {
            cl::fail(name, CL_MEM_OBJECT_ALLOCATION_FAILURE);
        }
        // CLBlast waits for some of its commands, and holds the events of none.
        command.queue.requireNotHeld(name);
        cl::servicesOf(command.queue.context()).queues.clearBacklog(command.queue);
        workspaceOf(command.queue.context());
        commands({steps, dtype});
    });

    for (size_t index = 0; index < operandCount_; ++index) {
        if (const Operand& operand = *operands_[index]; operand.dtype() == nullptr) {
            operand.buffer->setDType(&writtenDType(operand.use, dtype));
        }
    }
}

void Invocation::runNorm()
{
    const size_t n = count();
    const Block result = block(1, Use::Write);
    const Strided x = vector(n);
    submit([&](const Launch& launch) { clblast::runNorm(launch, routine_, n, result, x); });
}

void Invocation::runSearch(Key key)
{
    const size_t n = count();
    const Block index = block(1, Use::WriteIndex);
    const Strided x = vector(n);
    submit([&](const Launch& launch) { clblast::runSearch(launch, routine_, key, n, index, x); });
}

} // namespace rindow::clblast
