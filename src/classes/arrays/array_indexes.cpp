// The methods of DeviceArray that take indexes.

#include "array/operations/assignment.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"

namespace rindow::classes {
namespace {

using Write = void (*)(const array::Selection&, const array::Operand&);

void writeAtIndexes(zend::Call& call, Write write)
{
    const array::Array& target = thisArray(call);
    const zend::Argument given = call.next();
    std::vector<zend::Value> entries;
    zend::forEachValue(given.array(), [&](zval* entry) { entries.emplace_back(entry); });
    KeyMatcher keys;
    std::vector<array::Operand> indexes;
    indexes.reserve(entries.size());
    for (zend::Value& entry : entries) {
        indexes.push_back(requireOperand(entry.get(), target.queue(), "indexes", nullptr, &keys));
    }
    keys.addTrailingAxes(target.shape().size() - std::min(indexes.size(), target.shape().size()));
    std::optional<array::Selection> selection;
    allocating([&] { selection = byPairedIndexes(target, indexes, runningLine); });
    const zend::Argument last = call.next();
    const array::Array written = target.viewed(array::Layout().broadcastTo(selection->shape));
    dtypeForListsBeside(&written, last.value(), "values");
    const array::Operand values = requireOperand(last.value(), target.queue(), "values", &target.dtype(), &keys);
    allocating([&] { write(*selection, values); });
}

} // namespace

RINDOW_METHOD(DeviceArray, take)
{
    const array::Array& self = thisArray(call);
    const array::Operand indexes = readArrayOperand(call.next(), self.queue(), "indexes");
    const std::optional<int64_t> axis = readAxisOrNull(call.next());
    setArray(call.result, [&] { return byIndexes(self, indexes, axis, "indexes", runningLine).read(); });
}

RINDOW_METHOD(DeviceArray, takeAlong)
{
    const array::Array& self = thisArray(call);
    const array::Operand indexes = readArrayOperand(call.next(), self.queue(), "indexes");
    const int64_t axis = readAxis(call.next(), -1);
    setArray(call.result, [&] { return takeAlong(self, indexes, axis, runningLine); });
}

RINDOW_METHOD(DeviceArray, pick)
{
    const array::Array& self = thisArray(call);
    if (call.namedArguments() != nullptr) {
        zend::raiseForArgument(zend_ce_argument_count_error, 0, {"$indexes must be given by position"});
    }
    std::vector<array::Operand> indexes;
    for (KeyMatcher keys; indexes.size() < call.argumentCount();) {
        indexes.push_back(readOperand(call.next(), self.queue(), "indexes", &keys));
    }
    setArray(call.result, [&] { return byPairedIndexes(self, indexes, runningLine).read(); });
}

RINDOW_METHOD(DeviceArray, put)
{
    writeAtIndexes(call, [](const auto& target, const auto& values) { assign(target, values, "values"); });
}

RINDOW_METHOD(DeviceArray, addAt)
{
    writeAtIndexes(call, array::addAt);
}

} // namespace rindow::classes
