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
    // bool, int64 or float64.
    const cl::DType& dtypeInPhp() const;
    std::string text() const;

    cl::NumberKind kind;
    int64_t integer;
    double real;
};

// Stores as NumPy does: a float loses its fraction, or overflows to infinity. False if an int dtype cannot hold it.
// `conversion` is Exact or Element.
bool storeNumber(void* target, const cl::DType& dtype, Number number, cl::Conversion conversion);

// Elements in the host's memory, in C order. A lone number has no axes.
struct HostArray {
    static HostArray of(Number number);

    size_t count() const { return bytes.size() / dtype->size; }
    Number operator[](size_t index) const { return Number::at(bytes.data() + index * dtype->size, *dtype); }
    bool fits(const cl::DType& other) const;
    // Refuses `parameter` unless each can be stored.
    HostArray as(const cl::DType& other, const char* parameter, cl::Conversion conversion) const;

    const cl::DType* dtype = nullptr;
    Shape shape = {};
    std::string bytes = {};
};

} // namespace rindow::array
