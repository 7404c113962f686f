#pragma once

#include "cl/core/dtype.hpp"
#include "cl/core/opencl.hpp"
#include "cl/core/range.hpp"
#include "zend/call.hpp"

// The kinds of argument that several classes take.
namespace rindow::classes {

// One to three ints of at least `least`; the entries beyond them stay as they are. Returns how many there were.
cl_uint readTriple(const zend::Argument& argument, cl::Triple& triple, zend_long least);
// The same, where a lone int is a list of one.
cl_uint readIntOrTriple(const zend::Argument& argument, cl::Triple& triple, zend_long least);
// Missing entries are 1.
cl::Triple readRegion(const zend::Argument& argument);
// Missing entries are 0, and so is a null or empty list.
cl::Triple readOrigin(const zend::Argument& argument);

// Null for null and 0.
const cl::DType* readDTypeOrNull(const zend::Argument& argument);
// One that has a storage format.
const cl::DType& readStorableDType(const zend::Argument& argument);

cl_device_type readDeviceType(const zend::Argument& argument, zend_long type);
cl_map_flags readMapFlags(const zend::Argument& argument);
cl_mem_migration_flags readMigrationFlags(const zend::Argument& argument);

// Refuses `argument` unless that many bytes are whole elements.
void requireWholeElements(const zend::Argument& argument, size_t bytes, const cl::DType& dtype);

} // namespace rindow::classes
