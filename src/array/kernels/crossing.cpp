#include "array/kernels/crossing.hpp"

namespace rindow::kernels {
namespace {

// Neighbours that lie so far apart share no sector of a cache.
constexpr int64_t farBytes = 32;

} // namespace

std::optional<size_t> crossingAxisOf(const array::FusedExpression& expression, int64_t elementBytes)
{
    const size_t last = expression.shape.size() - 1;
    for (size_t at = 0; at < expression.patterns.size(); ++at) {
        const array::Layout& layout = expression.layoutOfPattern(at);
        if (const size_t nearest = nearestAxisOf(layout); nearest != last &&
                                                          std::abs(layout.strides[last]) * elementBytes >= farBytes &&
                                                          std::abs(layout.strides[nearest]) * elementBytes < farBytes &&
                                                          2 * layout.distinctCount() > countOf(layout.shape)) {
            return nearest;
        }
    }
    return std::nullopt;
}

bool liesAcross(const array::FusedExpression& expression)
{
    using Kind = array::FusedExpression::StrideKind;
    return std::none_of(expression.patterns.begin(), expression.patterns.end(), [](const auto& pattern) {
        return pattern.strideKinds[0] == Kind::Unit && pattern.strideKinds[1] != Kind::Zero;
    });
}

} // namespace rindow::kernels
