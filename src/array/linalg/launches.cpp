#include "array/linalg/launches.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::linalg::on_device {
namespace {

constexpr int64_t itemsOfPanel = 256;
// LAPACK is quicker until a matrix has so many times the elements of the host's largest step.
constexpr int64_t spreadOfHost = 4;

} // namespace

bool hasUsualGroups(const cl::Device& device)
{
    return kernels::groupItemsOn(device) == itemsOfPanel;
}

bool suitsBlocks(const Array& a)
{
    const Sizes sizes(a.shape());
    return sizes.matrices() == 1 && sizes.rows == sizes.columns && 2 * sizes.rows > panelWidth &&
           !a.dtype().isComplex() && hasUsualGroups(*a.queue()->device()) &&
           !host::isSmall(*a.queue(), a.count() / spreadOfHost);
}

Array onDevice(const Array& like, const Shape& shape)
{
    return array::storedIn(like.queue(), like.dtype(), shape,
                           {kernels::allocateOn(*like.queue(), countOf(shape), like.dtype())});
}

array::FusedExpression expressionOf(const Array& matrices)
{
    array::FusedExpression expression(schedule::fusible(matrices));
    expression.arrange(matrices.shape().size() - 2, matrices.shape().size() - 1);
    return expression;
}

Launches::Launches(const Array& a) : dtype_(a.dtype())
{
    const cl::DType& word = cl::dtypeOf(cl::DTypeCode::Int32);
    flag_ = array::storedIn(a.queue(), word, {1}, {kernels::allocateOn(*a.queue(), 1, word)});
    kernels::writeElements(flag_, filled(a.queue(), word, {1}, 0));
}

kernels::FusedLaunch Launches::of(const kernels::Skeleton& skeleton, kernels::Definitions definitions,
                                  int64_t items) const
{
    definitions.defineType("VALUE", dtype_).define("IS_WIDE", dtype_.size == sizeof(double) ? 1 : 0);
    kernels::FusedLaunch launch(*flag_.queue(), skeleton, definitions.define("PANEL", panelWidth), items);
    launch.add("global int* isUnsafe", written(flag_));
    return launch;
}

const cl::MemoryPtr& Launches::written(const Array& target) const
{
    return target.node->storage->writeOnDevice(*flag_.queue());
}

void Launches::run(kernels::FusedLaunch& launch, int64_t groups, double work)
{
    launch.run(groups, errors_, work);
}

bool Launches::wereSafe()
{
    const bool wereSafe = valuesOf(flag_)[0].integer == 0;
    errors_.raise();
    return wereSafe;
}

} // namespace rindow::linalg::on_device
