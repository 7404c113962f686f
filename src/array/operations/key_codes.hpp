#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// One int64 for each combination of several keys, in their order: by the first, then by the second, and so on.
class KeyCodes {
public:
    // The keys have one shape. It waits for them.
    explicit KeyCodes(const std::vector<Array>& keys);

    const Array& ofEach() const { return codes_; }
    // Returns the keys that some codes stand for.
    std::vector<Array> keysOf(const Array& codes) const;

private:
    // A code is a number with a digit for one key, or for several.
    struct Digit {
        int64_t base;
        // For each of its keys, the one that each value of the digit stands for.
        std::vector<Array> tables;
    };

    void append(const Array& keys);
    // Makes one digit of all, with a value for each code that occurs.
    void renumber();

    Array codes_;
    // All codes are less.
    int64_t end_ = 1;
    std::vector<Digit> digits_;
};

} // namespace rindow::array
