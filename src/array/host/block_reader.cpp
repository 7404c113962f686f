#include "array/host/block_reader.hpp"
#include "array/host/program_cache.hpp"

#include <cstring>

namespace rindow::host {

using array::Operation;

ViewReader::ViewReader(const array::Layout& layout)
    : position_(layout.offset), laneBytes_(sizeof(int64_t)), read_(tileReader(nullptr))
{
    mergeAxes(layout);
}

ViewReader::ViewReader(const array::Layout& layout, const cl::DType& dtype, array::Storage& storage, cl::Queue& queue,
                       array::HostBytes& window)
    : position_(layout.offset), laneBytes_(static_cast<int64_t>(laneBytes(array::typeFor(dtype))))
{
    if (storage.whole) {
        base_ = storage.whole.data();
    } else {
        const auto [first, end] = layout.extent();
        base_ = storage.readOnHost(queue, array::bytesBetween(first, end, dtype), window);
        position_ -= first;
    }
    const bool areLanes = dtype.size == laneBytes_ && dtype.kind != cl::NumberKind::Bool;
    isDirect_ = areLanes && layout.isContiguous();
    if (!isDirect_) {
        read_ = tileReader(&dtype);
        mergeAxes(layout);
        hasDirectRows_ = areLanes && axes_[0].stride == 1;
    }
}

void ViewReader::mergeAxes(const array::Layout& layout)
{
    for (size_t axis = layout.shape.size(); axis-- > 0;) {
        const int64_t length = layout.shape[axis];
        if (axisCount_ != 0 && layout.strides[axis] == axes_[axisCount_ - 1].stride * axes_[axisCount_ - 1].length) {
            axes_[axisCount_ - 1].length *= length;
        } else if (length != 1) {
            axes_[axisCount_++] = {length, layout.strides[axis], 0};
        }
    }
    while (axisCount_ < 2) {
        axes_[axisCount_++] = {1, 0, 0};
    }
}

const void* ViewReader::copyNext(int64_t count, char* buffer)
{
    Axis& along = axes_[0];
    const bool isInPlace = hasDirectRows_ && along.index + count <= along.length;
    const char* lanes = isInPlace ? base_ + (position_ + along.index) * laneBytes_ : buffer;
    for (char* next = buffer; count != 0;) {
        const bool takesRows = along.index == 0 && count >= along.length;
        const int64_t rows = takesRows && count >= 2 * along.length
                                 ? std::min(count / along.length, axes_[1].length - axes_[1].index)
                                 : 1;
        const int64_t length = std::min(count, along.length - along.index);
        if (!isInPlace) {
            read_(next, base_, position_ + along.index * along.stride, {rows, length, axes_[1].stride, along.stride});
        }
        next += rows * length * laneBytes_;
        count -= rows * length;
        along.index = along.index + length < along.length ? along.index + length : 0;
        int64_t carry = along.index == 0 ? rows : 0;
        for (size_t at = 1; carry != 0 && at < axisCount_; ++at) {
            Axis& axis = axes_[at];
            const bool wraps = axis.index + carry == axis.length;
            position_ += (wraps ? -axis.index : carry) * axis.stride;
            axis.index = wraps ? 0 : axis.index + carry;
            carry = wraps ? 1 : 0;
        }
    }
    return lanes;
}

BlockReader::BlockReader(const array::Array& source)
    : queue_(*source.queue()), laneBytes_(laneBytes(array::typeFor(source.dtype())))
{
    if (source.node->storage) {
        addInput(0, source);
        const auto count = static_cast<size_t>(source.count());
        maxCount_ = inputs_[0].reader.isDirect() ? count : std::min(count, copiedLanes);
        return;
    }
    array::FusedExpression expression(source);
    expression.hasCoordinates = false;
    program_ = programFor(expression, *queue_.device());
    start(*program_, source.count());
    interpreter_->bind(expression, queue_);
    storages_.append(expression.storages.begin(), expression.storages.end());
    origins_ = std::move(expression.origins);
    // For each Position and Memory step, its pattern or its storage.
    const Scratch<uint16_t> ordinals(expression.steps.size());
    uint16_t patterns = 0;
    uint16_t memories = 0;
    for (size_t at = 0, input = 0; at < expression.steps.size(); ++at) {
        const array::FusedExpression::Step& step = expression.steps[at];
        ordinals[at] =
            step.operation == Operation::Position ? patterns++ : (step.operation == Operation::Memory ? memories++ : 0);
        if (!expression.followsPattern(at) || !interpreter_->reads(input++)) {
            continue;
        }
        if (step.operation == Operation::Position) {
            inputs_.emplace(input - 1, expression.layoutOfPattern(ordinals[at]));
            continue;
        }
        const uint16_t* operands = &expression.links[step.firstLink];
        array::Storage& storage = *expression.storages[ordinals[operands[1]]];
        inputs_.emplace(input - 1, expression.layoutOfPattern(ordinals[operands[0]]), cl::dtypeOf(step.dtype), storage,
                        queue_, windowFor(storage));
    }
}

BlockReader::BlockReader(const array::Node::Step& step, const cl::DType& dtype, int64_t count)
    : queue_(*step.operands.front().queue()), laneBytes_(laneBytes(array::typeFor(dtype)))
{
    start(programFor(step, dtype), count);
    for (size_t at = 0; at < step.operands.size(); ++at) {
        if (interpreter_->reads(at)) {
            addInput(at, step.operands[at]);
        }
    }
}

void BlockReader::start(const Program& program, int64_t count)
{
    maxCount_ = std::min<size_t>(static_cast<size_t>(count), program.maxLanes);
    interpreter_.emplace(program, maxCount_);
}

array::HostBytes& BlockReader::windowFor(const array::Storage& storage)
{
    return storage.whole ? noWindow_ : windows_.emplace_back();
}

void BlockReader::addInput(size_t index, const array::Array& view)
{
    const array::Node& node = *view.node;
    if (node.storage) {
        storages_.add(node.storage.get());
        inputs_.emplace(index, view.layout, node.dtype, *node.storage, queue_, windowFor(*node.storage));
    } else {
        const TileReader repeat = tileReader(&node.dtype);
        const auto* element = reinterpret_cast<const char*>(&node.step.get<array::ScalarBits>().bits);
        repeat(interpreter_->lanesOf(index), element, 0, {1, static_cast<int64_t>(maxCount_), 0, 0});
    }
}

const void* BlockReader::next(size_t count, void* target)
{
    if (interpreter_) {
        for (auto& [reader, index] : inputs_) {
            interpreter_->setInput(index, reader.next(count, interpreter_->lanesOf(index)));
        }
        return interpreter_->run(count, target);
    }
    ViewReader& reader = inputs_[0].reader;
    if (target == nullptr && !reader.isDirect() && !buffer_) {
        buffer_.emplace(maxCount_);
    }
    const void* lanes = reader.next(count, target != nullptr ? target : (buffer_ ? buffer_->data() : nullptr));
    return target != nullptr && lanes != target ? std::memcpy(target, lanes, count * laneBytes_) : lanes;
}

void BlockReader::readAll(size_t count, void* target)
{
    for (size_t done = 0; done < count; done += maxCount_) {
        next(std::min(maxCount_, count - done), static_cast<char*>(target) + done * laneBytes_);
    }
}

void BlockReader::reportTo(array::PendingErrors& errors) const
{
    for (const array::Storage* storage : storages_) {
        if (!storage->errors.isEmpty()) {
            errors.add(storage->errors, queue_);
        }
    }
    if (interpreter_) {
        interpreter_->reportTo(errors, origins_);
    }
}

array::Storage storedFromLanes(const void* lanes, size_t count, const cl::DType& dtype)
{
    array::Storage result = array::Storage::onHost(count * dtype.size);
    narrowingLoop(dtype)(count, result.whole.data(), lanes, nullptr, nullptr, nullptr);
    return result;
}

} // namespace rindow::host
