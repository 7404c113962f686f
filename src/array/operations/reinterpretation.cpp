#include "array/operations/reinterpretation.hpp"

#include "array/schedule/execution.hpp"
#include "cl/memory/alignment.hpp"

namespace rindow::array {
namespace {

// Returns where the source's bytes lie, counted in elements of that dtype.
Layout layoutAs(const Array& source, const cl::DType& dtype)
{
    const int64_t size = source.dtype().size;
    const size_t last = source.shape().size() - 1;
    Layout layout = source.layout;
    if (size == dtype.size) {
        return layout;
    }
    if (const int64_t bytes = layout.shape[last] * size; bytes % dtype.size != 0) {
        cl::refuse("dtype", {"must have a size that divides the ", bytes, " bytes of the last axis, but ", dtype.name,
                             " has ", int64_t{dtype.size}});
    }
    if (layout.shape[last] > 1 && layout.strides[last] != 1 && source.count() != 0) {
        cl::refuse("array", {"must be contiguous along its last axis, for a dtype of another size; use copy()"});
    }
    const auto scaled = [&](int64_t elements) {
        if (elements * size % dtype.size != 0 && source.count() != 0) {
            cl::refuse("array",
                       {"must have rows that start at multiples of ", int64_t{dtype.size}, " bytes; use copy()"});
        }
        return elements * size / dtype.size;
    };
    for (size_t axis = 0; axis < last; ++axis) {
        layout.strides[axis] = layout.shape[axis] > 1 ? scaled(layout.strides[axis]) : 0;
    }
    layout.shape[last] = scaled(layout.shape[last]);
    layout.strides[last] = 1;
    layout.offset = scaled(layout.offset);
    checkShape(layout.shape, "dtype");
    return layout;
}

// Returns a node of a real dtype in the storage of a stored one.
NodePtr aliasOf(const NodePtr& node, const cl::DType& dtype)
{
    const NodePtr& base = node->base ? node->base : node;
    std::vector<std::weak_ptr<Node>>& aliases = base->aliases;
    aliases.erase(std::remove_if(aliases.begin(), aliases.end(), [](const auto& each) { return each.expired(); }),
                  aliases.end());
    for (const std::weak_ptr<Node>& entry : aliases) {
        if (NodePtr known = entry.lock(); &known->dtype == &dtype) {
            return known;
        }
    }
    if (&base->dtype == &dtype) {
        return base;
    }
    const Shape shape{static_cast<int64_t>(base->bytes() / dtype.size)};
    auto alias = std::make_shared<Node>(base->queue, dtype, shape, base->storage);
    alias->base = base;
    aliases.push_back(alias);
    return alias;
}

} // namespace

Array reinterpreted(const Array& source, const cl::DType& dtype)
{
    if (&dtype == &source.dtype()) {
        return source;
    }
    const Layout layout = layoutAs(source, dtype);
    Node& node = *source.node;
    // Nothing can write a temporary, so a step does as well as a view, and fuses. A step keeps no NaN's bits in
    // float16, and no byte of a bool.
    const auto suitsStep = [](const cl::DType& each) {
        return !each.isComplex() && each.code != cl::DTypeCode::Float16 && each.code != cl::DTypeCode::Bool;
    };
    if (!node.storage && node.handles == 0 && !source.isReadOnly && dtype.size == source.dtype().size &&
        suitsStep(dtype) && suitsStep(source.dtype())) {
        return addStep(dtype, source.shape(), {Operation::Reinterpret, {source}});
    }
    schedule::evaluate(node);
    const cl::DType& real = cl::dtypeOf(dtype.component);
    if (node.storage->memory && cl::isMisalignedForCpu(*node.storage->memory, dtype.size)) {
        cl::refuse("array", {"must lie in host memory that is aligned to ", int64_t{dtype.size}, " bytes; use copy()"});
    }
    return {aliasOf(source.node, real), layout, source.isReadOnly, dtype.isComplex()};
}

} // namespace rindow::array
