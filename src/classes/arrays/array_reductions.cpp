// The reductions of DeviceArray.

#include "array/operations/elementwise.hpp"
#include "array/operations/reductions.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"

namespace rindow::classes {
namespace {

using array::Statistic;

void returnReduced(zend::Call& call, Statistic statistic)
{
    const std::optional<int64_t> axis = readAxisOrNull(call.next());
    const bool keepsAxes = readFlag(
        call, 2, false, "give one axis, and name the rest, as in keepDims: true or, for var() and std(), ddof: 1");
    const zend_long ddof = call.next().integerOr(0);
    setArray(call.result, [&] { return reduce(statistic, thisArray(call), axis, keepsAxes, ddof); });
}

} // namespace

// clang-format off
RINDOW_METHOD(DeviceArray, sum) { returnReduced(call, Statistic::Sum); }
RINDOW_METHOD(DeviceArray, prod) { returnReduced(call, Statistic::Product); }
RINDOW_METHOD(DeviceArray, mean) { returnReduced(call, Statistic::Mean); }
RINDOW_METHOD(DeviceArray, norm) { returnReduced(call, Statistic::Norm); }
RINDOW_METHOD(DeviceArray, min) { returnReduced(call, Statistic::Min); }
RINDOW_METHOD(DeviceArray, max) { returnReduced(call, Statistic::Max); }
RINDOW_METHOD(DeviceArray, argmin) { returnReduced(call, Statistic::Argmin); }
RINDOW_METHOD(DeviceArray, argmax) { returnReduced(call, Statistic::Argmax); }
RINDOW_METHOD(DeviceArray, any) { returnReduced(call, Statistic::Any); }
RINDOW_METHOD(DeviceArray, all) { returnReduced(call, Statistic::All); }
RINDOW_METHOD(DeviceArray, var) { returnReduced(call, Statistic::Variance); }
RINDOW_METHOD(DeviceArray, std) { returnReduced(call, Statistic::Deviation); }
// clang-format on

RINDOW_METHOD(DeviceArray, equals)
{
    const array::Operand self{thisArray(call)};
    const zend::Argument given = call.next();
    const array::Operand other = given.isArray() ? readOperandBeside(&self.array, given, self.array.queue(), "other")
                                                 : readArrayOperand(given, self.array.queue(), "other");
    if (self.shape() != other.shape()) {
        return call.returns(false);
    }
    setArray(call.result, [&] {
        return reduce(Statistic::All, binary(array::Operation::Equal, self, other, "other", nullptr), std::nullopt,
                      false);
    });
}

} // namespace rindow::classes
