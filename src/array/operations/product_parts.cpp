#include "array/operations/product_parts.hpp"

#include "array/operations/slices.hpp"

#include <map>

namespace rindow::array {
namespace {

// A smaller block would spend its time on launches.
constexpr size_t minBlockBytes = size_t{64} << 20U;

class ProductSteps {
public:
    explicit ProductSteps(const Array& source)
        : matrix_{source.count() / source.shape()[source.shape().size() - 1], source.shape()[source.shape().size() - 1]}
    {
        leadsToProduct(source);
    }

    bool isLarge() const
    {
        if (product_ == nullptr || !canBeCut_) {
            return false;
        }
        const std::vector<Array>& sides = product_->step.operands;
        const size_t sideBytes = static_cast<size_t>(sides[0].count() + sides[1].count()) * product_->dtype.size;
        return product_->bytes() > std::max(minBlockBytes, sideBytes);
    }

    Array partOf(const Array& view, size_t axis, int64_t first, int64_t length)
    {
        const Node& node = *view.node;
        if (!canBeCut_ || !leadsToProduct(view)) {
            return view.viewed(narrowed(*view.layout.reshaped(matrix_), axis, first, length));
        }
        const Shape shape = matrix_.replaced(axis, axis + 1, {length});
        if (parts_.count(&node) == 0) {
            Node::Step step = node.step;
            for (size_t at = 0; at < step.alignedCount(); ++at) {
                step.operands[at] = partOf(step.operands[at], axis, first, length);
            }
            if (&node == product_) {
                Layout& side = step.operands[axis].layout;
                side = narrowed(side, side.shape.size() - 2, first, length);
                // The diagonal of a block is not the whole product's.
                std::get<MatmulParts>(step.attribute).isUpperOnly = false;
            }
            parts_[&node] =
                addStep(node.dtype, &node == product_ ? shape.replaced(0, 0, {1, 1}) : shape, std::move(step)).node;
        }
        return {parts_[&node], Layout::of(shape)};
    }

private:
    bool leadsToProduct(const Array& view)
    {
        const Node& node = *view.node;
        if (!node.isPending() || !view.isWhole() || node.count != countOf(matrix_)) {
            return false;
        }
        if (const auto known = leads_.find(&node); known != leads_.end()) {
            return known->second;
        }
        bool leads = product_ == nullptr && node.step.operation == Operation::Matmul &&
                     node.shape == matrix_.replaced(0, 0, {1, 1});
        product_ = leads ? &node : product_;
        bool areMatrices = true;
        for (size_t at = 0; at < node.step.alignedCount(); ++at) {
            leads = leadsToProduct(node.step.operands[at]) || leads;
            areMatrices = areMatrices && node.step.operands[at].layout.reshaped(matrix_);
        }
        // What the program can ask for again is better stored, if it fits.
        canBeCut_ = canBeCut_ && (!leads || (areMatrices && (node.handles == 0 || !node.isCheapToStore())));
        return leads_[&node] = leads;
    }

    const Shape matrix_;
    const Node* product_ = nullptr;
    bool canBeCut_ = true;
    std::map<const Node*, bool> leads_;
    std::map<const Node*, NodePtr> parts_;
};

} // namespace

bool isLargeProduct(const Array& source)
{
    return source.count() * sizeof(int64_t) > minBlockBytes && ProductSteps(source).isLarge();
}

Array partOfProduct(const Array& source, size_t axis, int64_t first, int64_t length)
{
    return ProductSteps(source).partOf(source, axis, first, length);
}

} // namespace rindow::array
