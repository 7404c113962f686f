#pragma once

#include "classes/simulation/number.hpp"

namespace rindow::classes::simulation {

// The methods of Group at which its items wait for each other.
enum class Collective : uint8_t { Barrier, Sum, Min, Max, PrefixSum };

const char* nameOf(Collective collective);

// Replaces each item's value by its result. False if a result does not fit an int.
bool combine(Collective collective, std::vector<Number>& values);

} // namespace rindow::classes::simulation
