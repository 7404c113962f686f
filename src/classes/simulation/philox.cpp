#include "classes/common/classes.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/Philox_arginfo.h"

namespace {

struct Bits128 {
    uint64_t high;
    uint64_t low;
};

uint64_t lowWord(uint64_t bits)
{
    return bits & UINT32_MAX;
}

uint64_t highWord(uint64_t bits)
{
    return bits >> 32U;
}

// Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011.
Bits128 philox4x32(uint64_t seed, uint64_t counter)
{
    uint64_t key0 = lowWord(seed);
    uint64_t key1 = highWord(seed);
    uint64_t words[4] = {lowWord(counter), highWord(counter), 0, 0};
    for (int round = 0; round < 10; ++round) {
        const uint64_t first = words[0] * 0xD2511F53U;
        const uint64_t second = words[2] * 0xCD9E8D57U;
        words[0] = highWord(second) ^ words[1] ^ key0;
        words[1] = lowWord(second);
        words[2] = highWord(first) ^ words[3] ^ key1;
        words[3] = lowWord(first);
        key0 = lowWord(key0 + 0x9E3779B9U);
        key1 = lowWord(key1 + 0xBB67AE85U);
    }
    return {words[0] << 32U | words[1], words[2] << 32U | words[3]};
}

Bits128 drawBits(zend::Call& call)
{
    const auto seed = static_cast<uint64_t>(call.next().integer());
    return philox4x32(seed, static_cast<uint64_t>(call.next().integer()));
}

double toUniform(uint64_t bits)
{
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

// MSVC has no 128-bit integer.
Bits128 multiplyWide(uint64_t left, uint64_t right)
{
    const uint64_t inner = highWord(left) * lowWord(right) + highWord(lowWord(left) * lowWord(right));
    const uint64_t outer = lowWord(left) * highWord(right) + lowWord(inner);
    return {highWord(left) * highWord(right) + highWord(inner) + highWord(outer), left * right};
}

// floor(bits * span / 2^128), where a span of 0 stands for 2^64.
uint64_t scaleToSpan(Bits128 bits, uint64_t span)
{
    if (span == 0) {
        return bits.high;
    }
    const Bits128 upper = multiplyWide(bits.high, span);
    const bool carries = upper.low + multiplyWide(bits.low, span).high < upper.low;
    return upper.high + (carries ? 1 : 0);
}

} // namespace

RINDOW_METHOD(Philox, __construct) {}

RINDOW_METHOD(Philox, uniform)
{
    ZVAL_DOUBLE(call.result, toUniform(drawBits(call).high));
}

RINDOW_METHOD(Philox, normal)
{
    constexpr double twoPi = 6.283185307179586;
    const Bits128 bits = drawBits(call);
    const double radius = std::sqrt(-2 * std::log(1 - toUniform(bits.high)));
    ZVAL_DOUBLE(call.result, radius * std::cos(twoPi * toUniform(bits.low)));
}

RINDOW_METHOD(Philox, integer)
{
    const Bits128 bits = drawBits(call);
    const zend::Argument minArgument = call.next();
    const zend_long least = minArgument.integer();
    const zend_long greatest = call.next().integer();
    if (least > greatest) {
        minArgument.refuse({"must be at most $max, ", greatest, ", but is ", least});
    }
    const auto first = static_cast<uint64_t>(least);
    call.returns(first + scaleToSpan(bits, static_cast<uint64_t>(greatest) - first + 1));
}

void registerPhilox()
{
    register_class_Rindow_OpenCL_Philox();
}

} // namespace rindow::classes
