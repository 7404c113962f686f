#pragma once

#include "zend/value.hpp"

// A PHP array of anything goes to the device as columns of numbers: one for each field of its records, one with the
// bytes of all its strings, and so on. Each column is a PHP value again, which is probed like any other.
namespace rindow::opcodes {

constexpr size_t maxCases = 256;
// For the form Entries, Finding::lengths holds these.
constexpr uint32_t countPart = 0;
constexpr uint32_t topKeyPart = 1;
constexpr uint32_t longestPart = 2;

// Elements of one case have the same columns.
struct ElementCase {
    enum class Kind : char { Other, Null, Bool, Number, String, List, Map, Record, Object, Enum };

    Kind kind;
    const zval* sample;
    std::string label;
};

enum class Derivation : uint8_t {
    Values,
    Keys,
    // The int keys in ascending order, and the position of each.
    SortedKeys,
    SortedPositions,
    // For each element the number of its case, and its position among those of that case; the elements of one case.
    Tags,
    Positions,
    OfCase,
    // One element of each record, or one slot of each object.
    Field,
    // Where each string or array starts among all their bytes, values or keys, and where the last ends.
    Starts,
    Bytes,
    InnerValues,
    InnerKeys,
    TopKeys,
    // For a rectangular list of ints and floats: the ints, and where they are.
    Integers,
    AreIntegers
};

// True for a short array whose elements have little in common.
bool isProbedByElements(HashTable* array);
// In the order of their labels. It stops after maxCases + 1.
std::vector<ElementCase> casesIn(HashTable* array);
// Undefined if the elements are not what the derivation needs.
zend::Value derive(HashTable* array, Derivation how, uint32_t which);

const zval* elementOf(HashTable* array, uint32_t position);
// The key below that which `[]` would add; INT64_MIN if it has had no int key.
int64_t topKeyOf(const HashTable* array);
// The greatest length of a string or an array in it.
size_t longestIn(HashTable* array);

inline bool isEnum(const zend_class_entry* type)
{
    return (type->ce_flags & ZEND_ACC_ENUM) != 0;
}

// True if its objects are no more than their declared properties.
bool isPlainClass(const zend_class_entry* type);
// The cases of an enum whose constants have been updated.
std::vector<zend_object*> casesOfEnum(zend_class_entry* type);

// Texts that differ wherever a translation would.
std::string keysAsText(HashTable* array);
std::string caseAsText(zend_object* enumCase);
std::string layoutAsText(zend_class_entry* type);

} // namespace rindow::opcodes
