// The methods of LinAlg.

#include "array/linalg/lapack.hpp"
#include "array/linalg/linalg.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/classes.hpp"

#include <cmath>

namespace rindow::classes {

#include "arginfo/LinAlg_arginfo.h"

namespace {

// The first one or two arguments, each a DeviceArray or a list.
struct Operands {
    Operands(zend::Call& call, bool areTwo)
    {
        const zend::Argument first = call.next();
        const zend::Argument second = areTwo ? call.next() : first;
        queue = queueAmong({first.value(), second.value()});
        a = readArrayOperand(first, queue, "a", &keysOfA);
        b = areTwo ? readArrayOperand(second, queue, "b", &keysOfB) : array::Operand();
    }

    // If both are lists, these give $b the order of $a's keys.
    void matchKeys(int64_t axisOfA, int64_t axisOfB) { keysOfB.matchWith(keysOfA, axisOfA, b.values, axisOfB, "b"); }
    void matchKeysOfEquations()
    {
        const auto axes = static_cast<int64_t>(b.shape().size());
        axes == 1 ? matchKeys(-2, 0) : void();
        for (int64_t axis = -axes; axis <= -2; ++axis) {
            matchKeys(axis, axis);
        }
    }
    // The other axes broadcast once that of the vectors is left out.
    void matchKeysOfVectors(int64_t axis)
    {
        matchKeys(axis, axis);
        const auto other = [axis](const array::Operand& side, int64_t fromEnd) {
            const int64_t ofVectors = axis < 0 ? axis : axis - static_cast<int64_t>(side.shape().size());
            return fromEnd <= ofVectors ? fromEnd - 1 : fromEnd;
        };
        for (int64_t fromEnd = -1; fromEnd > -static_cast<int64_t>(b.shape().size()); --fromEnd) {
            matchKeys(other(a, fromEnd), other(b, fromEnd));
        }
    }

    array::Array only() const
    {
        return a.isOfPhp() ? cast(a, queue, array::commonOfAll({a}, *queue->device()), "a") : a.array;
    }
    // Calls `use` with both, in their common dtype.
    template <class Use>
    array::Array promoted(const Use& use) const
    {
        const cl::DType& dtype = array::commonOfAll({a, b}, *queue->device());
        return use(cast(a, queue, dtype, "a"), cast(b, queue, dtype, "b"));
    }

    cl::QueuePtr queue;
    array::Operand a;
    array::Operand b;
    KeyMatcher keysOfA;
    KeyMatcher keysOfB;
};

void noteStack()
{
    linalg::isStackSmall = EG(active_fiber) != nullptr;
}

void returnOne(zend::Call& call, FunctionRef<array::Array()> make)
{
    setArray(call.result, [&] { return noteStack(), make(); });
}

// Without `areSeveral`, the first array comes alone.
void returnAll(zend::Call& call, FunctionRef<linalg::Arrays()> make, bool areSeveral = true)
{
    areSeveral ? setArrays(call.result, [&] { return noteStack(), make(); })
               : returnOne(call, [&] { return make()[0]; });
}

std::optional<double> readThreshold(const zend::Argument& argument)
{
    if (argument.isNull()) {
        return std::nullopt;
    }
    const array::Number number = readArrayNumber(argument, false);
    if (!(number.asFloat() >= 0)) {
        argument.refuse({"must be at least 0, but is ", number.text()});
    }
    return number.asFloat();
}

bool readFull(zend::Call& call)
{
    return readFlag(call, 2, false, "full: true gives square matrices of vectors");
}

bool readVectors(zend::Call& call, uint32_t position)
{
    return readFlag(call, position, true, "vectors: false gives the values alone");
}

std::variant<linalg::NamedNorm, double> readOrder(const zend::Argument& argument)
{
    if (argument.isNull()) {
        return linalg::NamedNorm::Usual;
    }
    if (Z_TYPE_P(argument.value()) == IS_STRING) {
        if (!isAmong(argument.bytes(), {"fro", "nuc"})) {
            argument.refuse({"must be a number, 'fro' or 'nuc'"});
        }
        return argument.bytes() == "fro" ? linalg::NamedNorm::Frobenius : linalg::NamedNorm::Nuclear;
    }
    const double order = readArrayNumber(argument, false).asFloat();
    if (std::isnan(order)) {
        argument.refuse({"must not be NAN"});
    }
    return order;
}

// Those of $a and those of $b.
std::vector<array::Axes> readPairedAxes(zend::Call& call, const Operands& given)
{
    const zend::Argument argument = call.next();
    std::vector<array::Axes> both;
    if (!argument.isArray()) {
        const zend_long count = call.argumentCount() < 3 ? 2 : argument.integer("array|int");
        const auto most = static_cast<zend_long>(std::min(given.a.shape().size(), given.b.shape().size()));
        if (count < 0 || count > most) {
            argument.refuse({"must be from 0 to ", most, ", the axes that both arrays have, but is ", count});
        }
        both.resize(2);
        for (zend_long axis = 0; axis < count; ++axis) {
            both[0].add(axis - count);
            both[1].add(axis);
        }
        return both;
    }
    if (zend_hash_num_elements(argument.array()) != 2) {
        argument.refuse({"must be an int, or a list of the axes of $a and those of $b"});
    }
    zend::forEachValue(argument.array(), [&](zval* side) {
        if (Z_TYPE_P(side) != IS_ARRAY && Z_TYPE_P(side) != IS_LONG) {
            argument.refuseElement("array|int", side);
        }
        both.push_back(readAxisList({side, 3}));
    });
    return both;
}

} // namespace

RINDOW_METHOD(LinAlg, __construct) {}

RINDOW_METHOD(LinAlg, solve)
{
    Operands given(call, true);
    given.matchKeysOfEquations();
    returnOne(call, [&] { return linalg::solve(given.queue, given.a, given.b); });
}

RINDOW_METHOD(LinAlg, inv)
{
    const Operands given(call, false);
    returnOne(call, [&] { return linalg::inverse(given.only()); });
}

RINDOW_METHOD(LinAlg, det)
{
    const Operands given(call, false);
    returnOne(call, [&] { return linalg::determinant(given.only()); });
}

RINDOW_METHOD(LinAlg, slogdet)
{
    const Operands given(call, false);
    returnAll(call, [&] { return linalg::signAndLogDeterminant(given.only()); });
}

RINDOW_METHOD(LinAlg, cholesky)
{
    const Operands given(call, false);
    const bool isUpper = readFlag(call, 2, false, "upper: true gives the upper factor");
    returnOne(call, [&] { return linalg::cholesky(given.only(), isUpper); });
}

RINDOW_METHOD(LinAlg, lu)
{
    const Operands given(call, false);
    const bool asIndexes = readFlag(call, 2, false, "indexes: true gives the permutation as indexes");
    returnAll(call, [&] { return linalg::lu(given.only(), asIndexes); });
}

RINDOW_METHOD(LinAlg, qr)
{
    const Operands given(call, false);
    const bool isFull = readFull(call);
    returnAll(call, [&] { return linalg::qr(given.only(), isFull); });
}

RINDOW_METHOD(LinAlg, eigh)
{
    const Operands given(call, false);
    const bool withVectors = readVectors(call, 2);
    returnAll(
        call, [&] { return linalg::eigh(given.only(), withVectors); }, withVectors);
}

RINDOW_METHOD(LinAlg, eig)
{
    const Operands given(call, false);
    const bool withVectors = readVectors(call, 2);
    returnAll(
        call, [&] { return linalg::eig(given.only(), withVectors); }, withVectors);
}

RINDOW_METHOD(LinAlg, svd)
{
    const Operands given(call, false);
    const bool isFull = readFull(call);
    const bool withVectors = readVectors(call, 3);
    returnAll(
        call, [&] { return linalg::svd(given.only(), isFull, withVectors); }, withVectors);
}

RINDOW_METHOD(LinAlg, lstsq)
{
    Operands given(call, true);
    given.matchKeysOfEquations();
    const std::optional<double> cutoff = readThreshold(call.next());
    returnOne(call, [&] { return linalg::leastSquares(given.queue, given.a, given.b, cutoff); });
}

RINDOW_METHOD(LinAlg, pinv)
{
    const Operands given(call, false);
    const std::optional<double> cutoff = readThreshold(call.next());
    returnOne(call, [&] { return linalg::pseudoInverse(given.only(), cutoff); });
}

RINDOW_METHOD(LinAlg, matrixRank)
{
    const Operands given(call, false);
    const std::optional<double> tolerance = readThreshold(call.next());
    const std::optional<double> cutoff = readThreshold(call.next());
    returnOne(call, [&] { return linalg::matrixRank(given.only(), tolerance, cutoff); });
}

RINDOW_METHOD(LinAlg, matrixPower)
{
    const Operands given(call, false);
    const zend_long exponent = call.next().integer();
    returnOne(call, [&] { return linalg::matrixPower(given.only(), exponent); });
}

RINDOW_METHOD(LinAlg, norm)
{
    const Operands given(call, false);
    const auto order = readOrder(call.next());
    const std::optional<array::Axes> axes = readAxisListOrNull(call.next());
    const bool keepsAxes = readFlag(call, 4, false, "give several axes as one list");
    const bool isOfVectors = readFlag(call, 5, false, "vector: true takes any axes as those of one vector");
    returnOne(call, [&] { return linalg::norm(given.only(), order, axes, keepsAxes, isOfVectors); });
}

RINDOW_METHOD(LinAlg, cross)
{
    Operands given(call, true);
    const int64_t axis = readAxis(call.next(), -1);
    given.matchKeysOfVectors(axis);
    const auto cross = [axis](const array::Array& a, const array::Array& b) { return linalg::cross(a, b, axis); };
    returnOne(call, [&] { return given.promoted(cross); });
}

RINDOW_METHOD(LinAlg, outer)
{
    const Operands given(call, true);
    returnOne(call, [&] { return given.promoted(linalg::outer); });
}

RINDOW_METHOD(LinAlg, tensordot)
{
    Operands given(call, true);
    const std::vector<array::Axes> axes = readPairedAxes(call, given);
    for (size_t at = 0; at < std::min(axes[0].size(), axes[1].size()); ++at) {
        given.matchKeys(axes[0][at], axes[1][at]);
    }
    const auto dot = [&](const array::Array& a, const array::Array& b) {
        return linalg::tensordot(a, b, axes[0], axes[1]);
    };
    returnOne(call, [&] { return given.promoted(dot); });
}

void registerLinAlg()
{
    register_class_Rindow_OpenCL_LinAlg();
}

} // namespace rindow::classes
