#pragma once

#include "classes/arrays/array_object.hpp"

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
// Every array that the user gets comes through here. `make` runs again if memory was short.
array::Array handedOut(FunctionRef<array::Array()> make);
// Sets `target` to that as a DeviceArray, or to a PHP number if no axis is left.
void setArray(zval* target, FunctionRef<array::Array()> make);
// The same for a list of them.
void setArrays(zval* target, FunctionRef<std::vector<array::Array>()> make);
void readLists(zval* target, const array::Array& source);

} // namespace rindow::classes
