#pragma once

#include "cl/program/grid.hpp"
#include "classes/closures/translations.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

// Chooses the variant for this launch, builds it if need be, and queues it.
void launchClosure(const TranslatedPtr& translated, const opcodes::Launch& launch, const cl::Grid& grid,
                   Command& command);

} // namespace rindow::classes
