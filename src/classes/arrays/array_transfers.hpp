#pragma once

#include "classes/arrays/device_array.hpp"

// An array's elements to and from the host. All of these wait, and a read throws what has gone wrong with the elements.
namespace rindow::classes {

// How much of a large array lies on the host at a time.
constexpr size_t arrayPartBytes = size_t{4} << 20U;

// The same elements, stored and contiguous, for the next two.
array::Array readyToRead(const array::Array& source);
// The span is of its bytes.
void readBytes(const array::Array& ready, cl::Span span, char* target);
void writeBytes(const array::Array& ready, size_t offset, std::string_view bytes);

array::HostArray download(const array::Array& source);
// Of an array with one element.
void readNumber(zval* target, const array::Array& source);
void readLists(zval* target, const array::Array& source);

} // namespace rindow::classes
