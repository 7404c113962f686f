#pragma once

#include "cl/program/grid.hpp"
#include "support/text.hpp"

namespace rindow::classes::simulation {

// Without $local, each item is a group of its own.
struct WorkItem {
    const cl::Grid* grid;
    cl::Triple group{0, 0, 0};
    cl::Triple inGroup{0, 0, 0};

    size_t index(size_t dimension) const
    {
        return grid->offset[dimension] + group[dimension] * grid->local[dimension] + inGroup[dimension];
    }

    std::string name() const
    {
        std::string indexes = join({index(0)});
        for (size_t dimension = 1; dimension < grid->dimensions; ++dimension) {
            indexes += join({", ", index(dimension)});
        }
        return grid->dimensions == 1 ? join({"work-item ", indexes}) : join({"work-item (", indexes, ")"});
    }
};

// Moves to the next place, with X varying fastest. False after the last.
inline bool stepThrough(cl::Triple& place, const cl::Triple& sizes)
{
    for (size_t dimension = 0; dimension < place.size(); ++dimension) {
        if (++place[dimension] < sizes[dimension]) {
            return true;
        }
        place[dimension] = 0;
    }
    return false;
}

} // namespace rindow::classes::simulation
