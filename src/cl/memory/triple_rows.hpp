#pragma once

#include "cl/core/range.hpp"

#include <algorithm>

namespace rindow::cl {

// The bytes of a buffer that are known to hold unpadded rows of three elements. A float3 takes the room of four, so
// a kernel would misread them.
class TripleRows {
public:
    bool include(size_t offset) const { return offset - bytes_.offset < bytes_.size; }

    void noteWrite(Span written, bool isTriples)
    {
        const size_t end = bytes_.offset + bytes_.size;
        const size_t writtenEnd = written.offset + written.size;
        if (!isTriples) {
            bytes_ = bytes_.overlaps(written) ? Span{0, 0} : bytes_;
        } else if (written.offset <= end && bytes_.offset <= writtenEnd) {
            bytes_.offset = std::min(bytes_.offset, written.offset);
            bytes_.size = std::max(end, writtenEnd) - bytes_.offset;
        } else if (bytes_.size == 0 || written.offset < bytes_.offset) {
            bytes_ = written;
        }
    }

private:
    Span bytes_{0, 0};
};

} // namespace rindow::cl
