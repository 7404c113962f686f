#pragma once

#include "cl/core/context.hpp"
#include "cl/core/range.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {

// Whether the driver may take the rows of this block for adjacent ones. The pitch has the unit of the region's width.
inline bool isMistakenForPacked(const Context& context, const Triple& region, size_t rowPitch)
{
    return rowPitch == region[1] && rowPitch != region[0] && context.needs(Workaround::SplitTallBlocks);
}

} // namespace rindow::cl
