#pragma once

#include "array/graph/shape.hpp"
#include "cl/core/dtype.hpp"

namespace rindow::array {

struct Number {
    static Number of(int64_t whole) { return {cl::NumberKind::Signed, whole, 0}; }
    static Number of(double fraction) { return {cl::NumberKind::Float, 0, fraction}; }
    static Number at(const char* element, const cl::DType& dtype);

    bool isFloat() const { return kind == cl::NumberKind::Float; }
    double asFloat() const;
    // Returns bool, int64 or float64.
    const cl::DType& dtypeInPhp() const;
    // A float gets the digits that tell it from every other, or 7 if it need not be exact.
    std::string text(bool isExact = true) const;

    cl::NumberKind kind;
    int64_t integer;
    double real;
};

// False if an int dtype cannot hold the number, as it cannot a fraction. A float dtype rounds it, or overflows to
// infinity. `conversion` is Exact or Element.
bool storeNumber(void* target, const cl::DType& dtype, Number number, cl::Conversion conversion);
// What to say of a number that could not be stored, after "but is".
std::string describeMisfit(Number number);
// Refuses an int that this float dtype, which nobody has asked for, would round.
void requireExactIn(const cl::DType& dtype, Number number, const char* parameter);

// Elements in the host's memory, in C order. A lone number has no axes.
struct HostArray {
    static HostArray of(Number number);

    size_t count() const { return bytes.size() / dtype->size; }
    Number operator[](size_t index) const { return Number::at(bytes.data() + index * dtype->size, *dtype); }
    // Returns the parts of complex elements, as a flat list of real numbers.
    HostArray parts() const;
    bool fits(const cl::DType& other) const;
    // Does nothing unless these are ints and `other` is of floats.
    void requireIntsExactIn(const cl::DType& other, const char* parameter) const;
    // Refuses `parameter` unless each can be stored.
    HostArray as(const cl::DType& other, const char* parameter, cl::Conversion conversion) const;
    // The same for the float32 that stands in for float64 on some devices, in which no number may become infinite.
    HostArray asStandIn(const cl::DType& other, const char* parameter) const;

    const cl::DType* dtype = nullptr;
    Shape shape = {};
    std::string bytes = {};
};

} // namespace rindow::array
