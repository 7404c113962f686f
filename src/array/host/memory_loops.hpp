#pragma once

#include "array/host/lanes.hpp"

// The loops between lanes and the elements of arrays.
namespace rindow::host {

// A stored array, as the loops that take positions see it.
struct Elements {
    char* data;
    uint64_t count;
};

// Rows of elements that follow each other in the lanes.
struct Tile {
    int64_t rows;
    int64_t length;
    int64_t rowStride;
    int64_t stride;
};

// Reads a tile that starts at `first`, among the elements at `base`.
using TileReader = void (*)(void* lanes, const char* base, int64_t first, const Tile& tile);
// Without a dtype it gives the positions themselves.
TileReader tileReader(const cl::DType* dtype);

// Its result is the elements, and its operand their lanes.
Loop narrowingLoop(const cl::DType& dtype);
// (positions, Elements). A position outside gives 0.
Loop gatherLoop(const cl::DType& dtype);
// The result of these is an Elements: (positions, values, flags of the lanes that write).
Loop scatterLoop(const cl::DType& dtype);
Loop maximumLoop(const cl::DType& dtype);

// A copy within each lane, from one private array or value to another. All is counted in elements.
struct Move {
    uint32_t count;
    uint32_t sourceLength;
    uint32_t targetLength;
    // All lanes read one table.
    bool isFromTable = false;
    // A lone source is repeated.
    bool fills = false;
    // The position applies to the target, and not to the source.
    bool positionsTarget = true;
    // The position where there are no lanes of them.
    uint32_t position = 0;
};

// (source, positions or null, flags of the lanes that copy, Move)
Loop moveLoop(compiler::Type type);

} // namespace rindow::host
