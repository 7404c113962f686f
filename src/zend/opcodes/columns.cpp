#include "zend/opcodes/columns.hpp"

#include <Zend/zend_enum.h>
#include <numeric>

namespace rindow::opcodes {
namespace {

using CaseKind = ElementCase::Kind;

constexpr uint32_t maxRecordLength = 64;
constexpr uint32_t maxTupleLength = 8;

bool isRecord(HashTable* array)
{
    bool hasNames = false;
    if (zend_hash_num_elements(array) <= maxRecordLength && (HT_FLAGS(array) & HASH_FLAG_PACKED) == 0) {
        zend::forEach(array, [&](const zval* /*value*/, const zend_string* name, zend_ulong /*index*/) {
            hasNames = hasNames || name != nullptr;
        });
    }
    return hasNames;
}

CaseKind caseKindOf(const zval* value)
{
    switch (Z_TYPE_P(value)) {
    case IS_NULL:
        return CaseKind::Null;
    case IS_FALSE:
    case IS_TRUE:
        return CaseKind::Bool;
    case IS_LONG:
    case IS_DOUBLE:
        return CaseKind::Number;
    case IS_STRING:
        return CaseKind::String;
    case IS_ARRAY:
        if (zend_array_is_list(Z_ARRVAL_P(value))) {
            return CaseKind::List;
        }
        return isRecord(Z_ARRVAL_P(value)) ? CaseKind::Record : CaseKind::Map;
    case IS_OBJECT:
        if (isEnum(Z_OBJCE_P(value))) {
            return CaseKind::Enum;
        }
        return isPlainClass(Z_OBJCE_P(value)) ? CaseKind::Object : CaseKind::Other;
    default:
        return CaseKind::Other;
    }
}

std::string labelOf(CaseKind kind, const zval* value)
{
    std::string label(1, static_cast<char>(kind));
    if (kind == CaseKind::Record) {
        label += keysAsText(Z_ARRVAL_P(value));
    } else if (kind >= CaseKind::Object) {
        label += zend::view(Z_OBJCE_P(value)->name);
        label += kind == CaseKind::Enum ? caseAsText(Z_OBJ_P(value)) : "";
    }
    return label;
}

bool haveSameKeys(HashTable* one, HashTable* other)
{
    return zend_hash_compare(
               one, other, [](const void* /*left*/, const void* /*right*/) { return 0; }, true) == 0;
}

uint32_t caseOf(const zval* value, const std::vector<ElementCase>& cases)
{
    const CaseKind kind = caseKindOf(value);
    const auto isIt = [&](const ElementCase& each) {
        if (each.kind != kind || kind < CaseKind::Record) {
            return each.kind == kind;
        }
        if (kind == CaseKind::Record) {
            return haveSameKeys(Z_ARRVAL_P(value), Z_ARRVAL_P(each.sample));
        }
        return kind == CaseKind::Enum ? Z_OBJ_P(value) == Z_OBJ_P(each.sample)
                                      : Z_OBJCE_P(value) == Z_OBJCE_P(each.sample);
    };
    return static_cast<uint32_t>(std::find_if(cases.begin(), cases.end(), isIt) - cases.begin());
}

size_t sizeOf(const zval* value)
{
    if (Z_TYPE_P(value) == IS_STRING) {
        return Z_STRLEN_P(value);
    }
    return Z_TYPE_P(value) == IS_ARRAY ? zend_hash_num_elements(Z_ARRVAL_P(value)) : 0;
}

void appendCopy(zval* list, const zval* value)
{
    zval* added = zend::append(list);
    ZVAL_COPY_DEREF(added, const_cast<zval*>(value));
}

void appendEntries(zval* list, HashTable* array, bool takesKeys)
{
    zend::forEach(array, [&](const zval* value, zend_string* name, zend_ulong index) {
        if (!takesKeys) {
            appendCopy(list, value);
        } else if (name != nullptr) {
            add_next_index_str(list, zend_string_copy(name));
        } else {
            add_next_index_long(list, static_cast<zend_long>(index));
        }
    });
}

void appendPart(zval* list, HashTable* numbers, bool takesIntegers, uint32_t depth)
{
    zend::forEachValue(numbers, [&](const zval* number) {
        const bool isInteger = Z_TYPE_P(number) == IS_LONG;
        zval* added = zend::append(list);
        if (Z_TYPE_P(number) == IS_ARRAY && depth > 1) {
            array_init(added);
            appendPart(added, Z_ARRVAL_P(number), takesIntegers, depth - 1);
        } else {
            takesIntegers ? zend::set(added, isInteger ? Z_LVAL_P(number) : 0) : zend::set(added, isInteger);
        }
    });
}

// Returns false if the element lacks what the derivation takes from it.
bool appendFrom(zval* list, const zval* element, Derivation how, uint32_t which)
{
    if (how == Derivation::Field && Z_TYPE_P(element) == IS_OBJECT) {
        const bool isSet = which < static_cast<uint32_t>(Z_OBJCE_P(element)->default_properties_count) &&
                           !Z_ISUNDEF_P(OBJ_PROP_NUM(Z_OBJ_P(element), which));
        isSet ? appendCopy(list, OBJ_PROP_NUM(Z_OBJ_P(element), which)) : void();
        return isSet;
    }
    if (Z_TYPE_P(element) != IS_ARRAY || (how == Derivation::Field && which >= sizeOf(element))) {
        return false;
    }
    if (how == Derivation::Field) {
        appendCopy(list, elementOf(Z_ARRVAL_P(element), which));
    } else if (how == Derivation::TopKeys) {
        add_next_index_long(list, topKeyOf(Z_ARRVAL_P(element)));
    } else {
        appendEntries(list, Z_ARRVAL_P(element), how == Derivation::InnerKeys);
    }
    return true;
}

// The columns that are computed, and so are ints.
std::vector<int64_t> integersFrom(HashTable* array, Derivation how)
{
    std::vector<int64_t> numbers;
    if (how == Derivation::Starts) {
        numbers.push_back(0);
        zend::forEachValue(
            array, [&](const zval* each) { numbers.push_back(numbers.back() + static_cast<int64_t>(sizeOf(each))); });
    } else if (how == Derivation::Tags || how == Derivation::Positions) {
        const std::vector<ElementCase> cases = casesIn(array);
        std::vector<int64_t> counts(cases.size() + 1);
        zend::forEachValue(array, [&](const zval* each) {
            const uint32_t tag = caseOf(each, cases);
            numbers.push_back(how == Derivation::Tags ? tag : counts[tag]++);
        });
    } else {
        std::vector<std::pair<int64_t, int64_t>> keys;
        zend::forEach(array, [&](const zval* /*value*/, const zend_string* /*name*/, zend_ulong index) {
            keys.emplace_back(index, keys.size());
        });
        std::sort(keys.begin(), keys.end());
        for (const auto& [key, position] : keys) {
            numbers.push_back(how == Derivation::SortedKeys ? key : position);
        }
    }
    return numbers;
}

std::string typeAsText(zend_type type)
{
    zend::Value text;
    if (ZEND_TYPE_IS_SET(type)) {
        ZVAL_STR(text.get(), zend_type_to_string(type));
    }
    return text ? std::string(zend::view(Z_STR_P(text.get()))) : "";
}

} // namespace

bool isProbedByElements(HashTable* array)
{
    const uint32_t count = zend_hash_num_elements(array);
    if (count > maxRecordLength || isRecord(array)) {
        return count <= maxRecordLength;
    }
    const std::vector<ElementCase> cases = casesIn(array);
    const bool isTuple = cases.size() > 1 && count <= maxTupleLength && cases.front().kind <= CaseKind::Number;
    return isTuple || cases.front().kind == CaseKind::Other;
}

std::vector<ElementCase> casesIn(HashTable* array)
{
    std::vector<ElementCase> cases;
    zend::forEachValue(array, [&cases](const zval* value) {
        if (cases.size() <= maxCases && caseOf(value, cases) == cases.size()) {
            const CaseKind kind = caseKindOf(value);
            cases.push_back({kind, value, labelOf(kind, value)});
        }
    });
    std::sort(cases.begin(), cases.end(), [](const auto& one, const auto& other) { return one.label < other.label; });
    return cases;
}

zend::Value derive(HashTable* array, Derivation how, uint32_t which)
{
    zend::Value column;
    zval* list = column.get();
    if (how == Derivation::Bytes) {
        std::string bytes;
        zend::forEachValue(array, [&bytes](const zval* each) {
            bytes += Z_TYPE_P(each) == IS_STRING ? zend::view(Z_STR_P(each)) : std::string(sizeOf(each), '\0');
        });
        zend::guarded([&] { zend::set(list, bytes); });
        return column;
    }
    if ((how >= Derivation::SortedKeys && how <= Derivation::Positions) || how == Derivation::Starts) {
        const std::vector<int64_t> numbers = integersFrom(array, how);
        zend::guarded([&] { zend::set(list, numbers); });
        return column;
    }
    const std::vector<ElementCase> cases = how == Derivation::OfCase ? casesIn(array) : std::vector<ElementCase>();
    bool isWhole = true;
    zend::guarded([&] {
        array_init(list);
        if (how <= Derivation::Keys) {
            return appendEntries(list, array, how == Derivation::Keys);
        }
        if (how >= Derivation::Integers) {
            return appendPart(list, array, how == Derivation::Integers, which);
        }
        zend::forEachValue(array, [&](const zval* each) {
            if (how != Derivation::OfCase) {
                isWhole = isWhole && appendFrom(list, each, how, which);
            } else if (caseOf(each, cases) == which) {
                appendCopy(list, each);
            }
        });
    });
    return isWhole ? std::move(column) : zend::Value();
}

const zval* elementOf(HashTable* array, uint32_t position)
{
    HashPosition place = position;
    if (!HT_IS_WITHOUT_HOLES(array)) {
        for (zend_hash_internal_pointer_reset_ex(array, &place); position != 0; --position) {
            zend_hash_move_forward_ex(array, &place);
        }
    }
    zval* value = zend_hash_get_current_data_ex(array, &place);
    return value != nullptr && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

int64_t topKeyOf(const HashTable* array)
{
    const zend_long next = array->nNextFreeElement;
    return next == ZEND_LONG_MIN || next == ZEND_LONG_MAX ? next : next - 1;
}

size_t longestIn(HashTable* array)
{
    size_t longest = 0;
    zend::forEachValue(array, [&longest](const zval* each) { longest = std::max(longest, sizeOf(each)); });
    return longest;
}

bool isPlainClass(const zend_class_entry* type)
{
    return type->type == ZEND_USER_CLASS && type->create_object == nullptr && !isEnum(type);
}

std::vector<zend_object*> casesOfEnum(zend_class_entry* type)
{
    std::vector<zend_object*> cases;
    zend::forEachValue(CE_CONSTANTS_TABLE(type), [&cases](const zval* entry) {
        const auto* constant = static_cast<const zend_class_constant*>(Z_PTR_P(entry));
        if ((ZEND_CLASS_CONST_FLAGS(constant) & ZEND_CLASS_CONST_IS_CASE) != 0 &&
            Z_TYPE(constant->value) == IS_OBJECT) {
            cases.push_back(Z_OBJ(constant->value));
        }
    });
    return cases;
}

std::string keysAsText(HashTable* array)
{
    std::string text;
    zend::forEach(array, [&text](const zval* /*value*/, const zend_string* name, zend_ulong index) {
        text += name != nullptr ? join({ZSTR_LEN(name), ":", zend::view(name)}) : join({index, ","});
    });
    return text;
}

std::string caseAsText(zend_object* enumCase)
{
    std::string text = join({"::", zend::view(Z_STR_P(zend_enum_fetch_case_name(enumCase)))});
    if (enumCase->ce->enum_backing_type != IS_UNDEF) {
        const zval* value = zend_enum_fetch_case_value(enumCase);
        text += Z_TYPE_P(value) == IS_LONG ? join({"=", Z_LVAL_P(value)})
                                           : join({" ", Z_STRLEN_P(value), ":", zend::view(Z_STR_P(value))});
    }
    return text;
}

std::string layoutAsText(zend_class_entry* type)
{
    std::string text = join({type->ce_flags & ZEND_ACC_EXPLICIT_ABSTRACT_CLASS, type->constructor != nullptr ? "c" : "",
                             type->destructor != nullptr ? "d" : "", type->clone != nullptr ? "k" : ""});
    for (int slot = 0; slot < type->default_properties_count; ++slot) {
        if (const zend_property_info* each = type->properties_info_table[slot]) {
            text += join({" ", each->flags, typeAsText(each->type), "$", zend::view(each->name)});
        }
    }
    for (zend_object* each : isEnum(type) ? casesOfEnum(type) : std::vector<zend_object*>()) {
        text += caseAsText(each);
    }
    return text;
}

} // namespace rindow::opcodes
