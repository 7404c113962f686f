#pragma once

#include "cl/program/grid.hpp"
#include "classes/common/arguments.hpp"

namespace rindow::classes {

using ReadSizes = cl_uint (*)(const zend::Argument&, cl::Triple&, zend_long);

// What run() and simulate() call their parameters.
inline constexpr cl::Grid::Names runNames{"global", "local", "offset"};

// Null and an empty list leave it out.
inline bool readOptionalSizes(const zend::Argument& argument, ReadSizes read, cl::Triple& sizes, zend_long least,
                              cl_uint dimensions)
{
    if (argument.isNull() || (argument.isArray() && zend_hash_num_elements(argument.array()) == 0)) {
        return false;
    }
    if (const cl_uint count = read(argument, sizes, least); count != dimensions) {
        argument.refuse({"must have as many entries as the range, ", dimensions, ", but has ", count},
                        CL_INVALID_WORK_DIMENSION);
    }
    return true;
}

inline void readLocalAndOffset(zend::Call& call, ReadSizes read, cl::Grid& grid)
{
    grid.hasLocal = readOptionalSizes(call.next(), read, grid.local, 1, grid.dimensions);
    grid.hasOffset = readOptionalSizes(call.next(), read, grid.offset, 0, grid.dimensions);
}

} // namespace rindow::classes
