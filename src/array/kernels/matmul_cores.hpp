#pragma once

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/matmul_tiling.hpp"

namespace rindow::kernels {

// The launch of a pending Matmul on a CPU. `after` is given each of its elements.
class ProductOnCores {
public:
    ProductOnCores(const array::Node& matmul, array::FusedExpression& after);

    // The columns are cut into so many bands.
    int64_t segments() const { return divideUp(sides_.columns, tiling_.width * band_); }
    FusedLaunch launchOf(Definitions definitions) const;
    void run(FusedLaunch& launch, array::PendingErrors& errors) const;

private:
    cl::Queue& queue_;
    const Sides sides_;
    const Tiling tiling_;
    const array::FusedExpression& after_;
    // These hold the storages of the expressions.
    const array::Array leftSide_;
    const array::Array rightSide_;
    const array::FusedExpression left_;
    const array::FusedExpression right_;
    const int64_t splits_;
    const int64_t splitDepth_;
    // The panels of the right side that one task takes.
    const int64_t band_;
};

} // namespace rindow::kernels
