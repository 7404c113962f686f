#include "classes/common/arguments.hpp"

#include "cl/memory/lazily_cleared.hpp"

namespace rindow::classes {
namespace {

// Libraries compute ranges with ceil() and /, which give floats.
size_t readEntry(const zend::Argument& argument, const zval* entry, cl_uint dimension, zend_long least)
{
    zend_long number = 0;
    if (Z_TYPE_P(entry) == IS_LONG) {
        number = Z_LVAL_P(entry);
    } else if (Z_TYPE_P(entry) != IS_DOUBLE) {
        argument.refuseElement("int", entry);
    } else if (!cl::storeFloat(&number, cl::dtypeOf(cl::DTypeCode::Int64), Z_DVAL_P(entry), cl::Conversion::Exact)) {
        argument.refuse({"must be a whole number in dimension ", dimension, ", but is ", zend::describe(entry)});
    }
    if (number < least) {
        argument.refuse({"must be at least ", least, " in dimension ", dimension, ", but is ", number});
    }
    return static_cast<size_t>(number);
}

} // namespace

cl_uint readTriple(const zend::Argument& argument, cl::Triple& triple, zend_long least)
{
    HashTable* entries = argument.array();
    const uint32_t count = zend_hash_num_elements(entries);
    if (count < 1 || count > triple.size()) {
        argument.refuse({"must have one to three entries, but has ", count});
    }
    cl_uint dimension = 0;
    zend::forEachValue(entries, [&](const zval* entry) {
        triple[dimension] = readEntry(argument, entry, dimension, least);
        ++dimension;
    });
    return count;
}

cl_uint readIntOrTriple(const zend::Argument& argument, cl::Triple& triple, zend_long least)
{
    if (argument.isArray()) {
        return readTriple(argument, triple, least);
    }
    zval entry;
    ZVAL_LONG(&entry, argument.integer("array|int"));
    triple[0] = readEntry(argument, &entry, 0, least);
    return 1;
}

cl::Triple readRegion(const zend::Argument& argument)
{
    cl::Triple region{1, 1, 1};
    readTriple(argument, region, 1);
    return region;
}

cl::Triple readOrigin(const zend::Argument& argument)
{
    cl::Triple origin{0, 0, 0};
    if (!argument.isNull() && zend_hash_num_elements(argument.array()) != 0) {
        readTriple(argument, origin, 0);
    }
    return origin;
}

const cl::DType* readDTypeOrNull(const zend::Argument& argument)
{
    const zend_long code = argument.integerOr(0);
    const cl::DType* dtype = cl::findDType(code);
    if (dtype == nullptr && code != 0) {
        argument.refuse({"must be a DType constant, but is ", code});
    }
    return dtype;
}

const cl::DType& readStorableDType(const zend::Argument& argument)
{
    const zend_long code = argument.integer();
    const cl::DType* dtype = cl::findDType(code);
    if (dtype == nullptr) {
        argument.refuse({"must be a DType constant, but is ", code});
    }
    if (!dtype->isStorable()) {
        argument.refuse({"must have a storage format, which ", dtype->name, " does not"});
    }
    return *dtype;
}

cl_device_type readDeviceType(const zend::Argument& argument, zend_long type)
{
    constexpr zend_long known = CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU |
                                CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM;
    // polite-math, where classic programs take their constants from, has -1 for CL_DEVICE_TYPE_ALL.
    if (type == 0 || type == -1 || type == CL_DEVICE_TYPE_ALL) {
        return CL_DEVICE_TYPE_ALL;
    }
    if ((type & ~known) != 0) {
        argument.refuse({"must be a mask of CL_DEVICE_TYPE_* constants, but is ", type}, CL_INVALID_DEVICE_TYPE);
    }
    return static_cast<cl_device_type>(type);
}

cl_map_flags readMapFlags(const zend::Argument& argument)
{
    constexpr cl_map_flags readWrite = CL_MAP_READ | CL_MAP_WRITE;
    const cl_map_flags flags = argument.size();
    if ((flags & ~readWrite) != 0 && flags != CL_MAP_WRITE_INVALIDATE_REGION) {
        argument.refuse({"must be CL_MAP_READ, CL_MAP_WRITE, both, or CL_MAP_WRITE_INVALIDATE_REGION"});
    }
    // The driver would show whatever its host memory last held.
    if (flags == CL_MAP_WRITE_INVALIDATE_REGION && cl::mayHoldOtherRequests()) {
        return CL_MAP_WRITE;
    }
    return flags != 0 ? flags : readWrite;
}

cl_mem_migration_flags readMigrationFlags(const zend::Argument& argument)
{
    constexpr cl_mem_migration_flags known = CL_MIGRATE_MEM_OBJECT_HOST | CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED;
    const cl_mem_migration_flags flags = argument.size();
    if ((flags & ~known) != 0) {
        argument.refuse({"must be a mask of CL_MIGRATE_MEM_OBJECT_* constants, but is ", flags});
    }
    // Undefined contents may be those of an earlier request.
    return cl::mayHoldOtherRequests() ? flags & CL_MIGRATE_MEM_OBJECT_HOST : flags;
}

void requireWholeElements(const zend::Argument& argument, size_t bytes, const cl::DType& dtype)
{
    if (bytes % dtype.size != 0) {
        argument.refuse(
            {"must hold whole ", dtype.name, " elements of ", dtype.size, " bytes, but holds ", bytes, " bytes"});
    }
}

} // namespace rindow::classes
