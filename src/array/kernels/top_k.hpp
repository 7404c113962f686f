#pragma once

#include "array/graph/fused_expression.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {

// Returns the most elements of scratch memory that sifted() takes for each row.
int64_t scratchOfSifting(const array::Array& source, int64_t k);

// The rows of an array, cut into chunks. Its expression is computed where it is read, and never stored.
// The array is not empty and no float16, and nothing of it is evaluated while this lives.
class ChunkedRows {
public:
    ChunkedRows(const array::Array& source, bool isDescending);

    // Both are [rows, some multiple of k], in the order of the places.
    struct Sifted {
        array::Array keys;
        array::Array places;
    };
    // On a CPU, returns a few elements among which the best k of each row are.
    Sifted sifted(int64_t k) const;

    // On a GPU, returns the first key of each chunk, as [rows, chunks]. `size` is a power of two.
    array::Array bestKeys(int64_t size) const;
    // Returns the keys of the chunks that `chosen` lists as [rows, k], as [rows, k * size]. The last key pads a short
    // chunk.
    array::Array keysIn(const array::Array& chosen, int64_t size) const { return read(chosen, size, order_.key, true); }
    array::Array elementsAt(const array::Array& indexes) const { return read(indexes, 1, source_.dtype(), false); }

private:
    array::Array read(const array::Array& chosen, int64_t size, const cl::DType& dtype, bool givesKeys) const;

    array::Array source_;
    Order order_;
    array::FusedExpression expression_;
};

} // namespace rindow::kernels
