#pragma once

#include "compiler/passes/facts.hpp"

namespace rindow::compiler {

// The constant memory that OpenCL promises of any device.
constexpr size_t maxTableBytes = size_t{64} << 10U;

// True for an array of constants, which is emitted in constant memory.
bool isTable(const Function& function, ValueId value);
// An upper bound on the constant memory that the function's tables take.
size_t tableBytesIn(const Function& function);

// For each private array, the one whose memory it uses. A changed array takes over the memory of the old one, unless
// that is still needed: so PHP's value semantics cost a copy only where PHP makes one.
std::vector<ValueId> shareStorage(const Kernel& kernel);

} // namespace rindow::compiler
