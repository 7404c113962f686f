#include "array/host/narrow_steps.hpp"

#include "array/host/scratch.hpp"
#include "array/host/simd.hpp"
#include "array/host/threads.hpp"

#include <cstring>
#include <functional>

namespace rindow::host {
namespace {

using array::Operation;

constexpr int64_t bytesOfNarrowBlock = 2048;
constexpr int64_t narrowBytesOfStep = 16;

using PairLoop = void (*)(int64_t count, char* results, const char* lefts, const char* rights);

// clang-format off
struct Lesser { template <class T> T operator()(T a, T b) const { return std::min(a, b); } };
struct Greater { template <class T> T operator()(T a, T b) const { return std::max(a, b); } };
struct WrappingProduct { uint32_t operator()(uint32_t a, uint32_t b) const { return a * b; } };
// clang-format on

template <class Element, class Result, class Function>
void eachPair(int64_t count, char* results, const char* lefts, const char* rights)
{
    RINDOW_VECTORISED
    for (int64_t at = 0; at < count; ++at) {
        reinterpret_cast<Result*>(results)[at] = static_cast<Result>(
            Function()(reinterpret_cast<const Element*>(lefts)[at], reinterpret_cast<const Element*>(rights)[at]));
    }
}

// Null for any other operation.
template <class Element>
PairLoop pairLoopOf(Operation operation)
{
    using Bits = std::make_unsigned_t<Element>;
    switch (operation) {
    case Operation::Add:
        return fastest<eachPair<Bits, Bits, std::plus<>>>();
    case Operation::Subtract:
        return fastest<eachPair<Bits, Bits, std::minus<>>>();
    case Operation::Multiply:
        return fastest<eachPair<Bits, Bits, WrappingProduct>>();
    case Operation::And:
        return fastest<eachPair<Bits, Bits, std::bit_and<>>>();
    case Operation::Or:
        return fastest<eachPair<Bits, Bits, std::bit_or<>>>();
    case Operation::Xor:
        return fastest<eachPair<Bits, Bits, std::bit_xor<>>>();
    case Operation::Equal:
        return fastest<eachPair<Bits, uint8_t, std::equal_to<>>>();
    case Operation::NotEqual:
        return fastest<eachPair<Bits, uint8_t, std::not_equal_to<>>>();
    case Operation::Minimum:
        return fastest<eachPair<Element, Element, Lesser>>();
    case Operation::Maximum:
        return fastest<eachPair<Element, Element, Greater>>();
    case Operation::Less:
    case Operation::Greater:
        return fastest<eachPair<Element, uint8_t, std::less<>>>();
    case Operation::LessEqual:
    case Operation::GreaterEqual:
        return fastest<eachPair<Element, uint8_t, std::less_equal<>>>();
    default:
        return nullptr;
    }
}

PairLoop pairLoopFor(const array::Node::Step& step)
{
    Operation operation = step.operation;
    if (const auto* reduced = std::get_if<array::ReducedAxes>(&step.attribute)) {
        operation = reduced->kind == array::ReductionKind::Min ? Operation::Minimum : operation;
        operation = reduced->kind == array::ReductionKind::Max ? Operation::Maximum : operation;
    }
    switch (step.operands[0].dtype().code) {
    case cl::DTypeCode::Int8:
        return pairLoopOf<int8_t>(operation);
    case cl::DTypeCode::Uint8:
        return pairLoopOf<uint8_t>(operation);
    case cl::DTypeCode::Int16:
        return pairLoopOf<int16_t>(operation);
    case cl::DTypeCode::Uint16:
        return pairLoopOf<uint16_t>(operation);
    case cl::DTypeCode::Int32:
        return pairLoopOf<int32_t>(operation);
    case cl::DTypeCode::Uint32:
        return pairLoopOf<uint32_t>(operation);
    default:
        return nullptr;
    }
}

// The elements of an operand. A Scalar is repeated for one block.
class NarrowOperand {
public:
    NarrowOperand(const array::Array& view, int64_t block, array::PendingErrors& errors)
        : repeated_(view.node->storage ? 0 : block * view.dtype().size)
    {
        const size_t size = view.dtype().size;
        if (array::Storage* storage = view.node->storage.get()) {
            const int64_t offset = view.layout.offset;
            first_ = storage->readOnHost(*view.queue(),
                                         array::bytesBetween(offset, offset + view.count(), view.dtype()), window_);
            stride_ = static_cast<int64_t>(size);
            errors.add(storage->errors, *view.queue());
            return;
        }
        first_ = repeated_.data();
        std::memcpy(repeated_.data(), &view.node->step.get<array::ScalarBits>().bits, size);
        for (size_t done = size; done < block * size; done *= 2) {
            std::memcpy(repeated_.data() + done, first_, std::min(done, block * size - done));
        }
    }

    const char* from(int64_t index) const { return first_ + index * stride_; }

private:
    Scratch<char, bytesOfNarrowBlock> repeated_;
    array::HostBytes window_;
    const char* first_;
    int64_t stride_ = 0;
};

// Each block is merged into the first, and then its halves into each other.
void reduceNarrow(PairLoop merge, const NarrowOperand& terms, int64_t count, int64_t size, char* result)
{
    const Scratch<char, bytesOfNarrowBlock> bests(bytesOfNarrowBlock);
    const int64_t block = std::min(count, bytesOfNarrowBlock / size);
    std::memcpy(bests.data(), terms.from(0), block * size);
    for (int64_t done = block; done < count; done += block) {
        merge(std::min(block, count - done), bests.data(), bests.data(), terms.from(done));
    }
    for (int64_t left = block; left > 1; left -= left / 2) {
        merge(left / 2, bests.data(), bests.data(), bests.data() + (left - left / 2) * size);
    }
    std::memcpy(result, bests.data(), size);
}

} // namespace

bool isNarrowStep(const array::Node::Step& step)
{
    if (step.operands.empty() || pairLoopFor(step) == nullptr) {
        return false;
    }
    const array::Array& first = step.operands[0];
    const auto* reduced = std::get_if<array::ReducedAxes>(&step.attribute);
    const auto liesInOrder = [](const array::Array& operand) {
        return operand.node->storage ? operand.layout.isContiguous()
                                     : operand.node->step.operation == Operation::Scalar;
    };
    return first.count() != 0 && std::all_of(step.operands.begin(), step.operands.end(), liesInOrder) &&
           (reduced == nullptr ||
            countOf(first.shape().part(reduced->axes.first, reduced->axes.last)) == first.count());
}

array::Storage computeNarrowStep(const array::Node::Step& step, const cl::DType& dtype, array::Storage result)
{
    const PairLoop loop = pairLoopFor(step);
    cl::Queue& queue = *step.operands[0].queue();
    const int64_t count = step.operands[0].count();
    const int64_t size = step.operands[0].dtype().size;
    const int64_t block = std::min(count, bytesOfNarrowBlock / size);
    char* const results = result.writeOnHost(queue);
    const bool swaps = step.operation == Operation::Greater || step.operation == Operation::GreaterEqual;
    const NarrowOperand left(step.operands[swaps ? 1 : 0], block, result.errors);
    if (step.operation == Operation::Reduce) {
        reduceNarrow(loop, left, count, size, results);
        return result;
    }
    const NarrowOperand right(step.operands[swaps ? 0 : 1], block, result.errors);
    const int64_t threads = threadsFor(*queue.device(), static_cast<double>(count * size) / narrowBytesOfStep);
    shareAmongThreads((count - 1) / block + 1, threads, [&](int64_t first, int64_t end) {
        for (int64_t done = first * block; done < end * block; done += block) {
            loop(std::min(block, count - done), results + done * dtype.size, left.from(done), right.from(done));
        }
    });
    return result;
}

} // namespace rindow::host
