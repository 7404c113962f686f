#pragma once

#include "array/kernels/fused_launch.hpp"
#include "array/linalg/matrices.hpp"

// What the kernels of linear algebra share.
namespace rindow::linalg::on_device {

// The columns that a blocked factorisation takes at a time.
constexpr int64_t panelWidth = 128;

// True if its groups have the size that the kernels are made for.
bool hasUsualGroups(const cl::Device& device);
// True for one real matrix that is large enough, on such a device.
bool suitsBlocks(const Array& a);
// Returns a stored array for kernels to write, whatever its size.
Array onDevice(const Array& like, const Shape& shape);
// Stores what a kernel cannot fuse of a batch of matrices. x is the column, y the row, and z the matrix.
array::FusedExpression expressionOf(const Array& matrices);

// The launches of one factorisation, which share a flag that they raise at any number that is not safe.
class Launches {
public:
    // The kernels compute in the dtype of `a`.
    explicit Launches(const Array& a);

    kernels::FusedLaunch of(const kernels::Skeleton& skeleton, kernels::Definitions definitions,
                            int64_t items = 0) const;
    const cl::MemoryPtr& written(const Array& target) const;
    void run(kernels::FusedLaunch& launch, int64_t groups, double work);
    // Waits for them, and throws what has gone wrong with their inputs.
    bool wereSafe();

private:
    const cl::DType& dtype_;
    Array flag_;
    array::PendingErrors errors_;
};

} // namespace rindow::linalg::on_device
