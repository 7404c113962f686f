#include "zend/opcodes/finding.hpp"

#include "cl/core/range.hpp"
#include "zend/opcodes/columns.hpp"

#include <Zend/zend_closures.h>
#include <algorithm>

namespace rindow::opcodes {
namespace {

// Rows can be shared, so a small list can stand for an endless one.
constexpr size_t maxListElements = size_t{1} << 30U;

// The MAY_BE_* bits of the elements, with MAY_BE_ARRAY for a list that is not rectangular.
uint32_t typesIn(HashTable* list, const size_t* lengths, size_t dimensions)
{
    if (zend_hash_num_elements(list) != *lengths || !zend_array_is_list(list)) {
        return MAY_BE_ARRAY;
    }
    uint32_t types = 0;
    zend::forEachValue(list, [&](const zval* element) {
        if (dimensions == 1) {
            types |= 1U << Z_TYPE_P(element);
        } else {
            types |= Z_TYPE_P(element) == IS_ARRAY ? typesIn(Z_ARRVAL_P(element), lengths + 1, dimensions - 1)
                                                   : MAY_BE_ARRAY;
        }
    });
    return types;
}

const char* findOtherArray(Finding& finding, HashTable* array, bool isColumn)
{
    const bool isRecord = !isColumn && isProbedByElements(array);
    finding.form = {isRecord ? Form::Kind::Record : Form::Kind::Entries};
    if (isRecord) {
        finding.signature = keysAsText(array);
        return nullptr;
    }
    const std::vector<ElementCase> cases = casesIn(array);
    finding.signature = zend_array_is_list(array) ? "list" : "map";
    finding.lengths[countPart] = zend_hash_num_elements(array);
    finding.lengths[topKeyPart] = static_cast<size_t>(topKeyOf(array));
    finding.lengths[longestPart] = longestIn(array);
    for (const ElementCase& each : cases) {
        finding.signature += join({" ", each.label.size(), ":", each.label});
    }
    return cases.size() > maxCases ? "an array whose elements have too many different forms" : nullptr;
}

// Fills in the finding for a PHP array. Returns why a kernel cannot take it, or null.
const char* findList(Finding& finding, const zval* list, bool isColumn)
{
    Form& form = finding.form;
    size_t count = 1;
    for (const zval* row = list; row != nullptr && Z_TYPE_P(row) == IS_ARRAY;
         row = zend_hash_index_find_deref(Z_ARRVAL_P(row), 0)) {
        const size_t length = zend_hash_num_elements(Z_ARRVAL_P(row));
        count = cl::saturatingMultiply(count, std::max<size_t>(length, 1));
        if (form.dimensions == maxDimensions || count > maxListElements) {
            return "a list of more than 8 dimensions or 2^30 elements";
        }
        finding.lengths[form.dimensions++] = length;
    }
    const uint32_t types = typesIn(Z_ARRVAL_P(list), finding.lengths.data(), form.dimensions);
    const bool holdsNumbers = (types & ~(MAY_BE_LONG | MAY_BE_DOUBLE)) == 0;
    if (!holdsNumbers && (types & ~MAY_BE_BOOL) != 0) {
        return findOtherArray(finding, Z_ARRVAL_P(list), isColumn);
    }
    const cl::DTypeCode number = (types & MAY_BE_DOUBLE) != 0 ? cl::DTypeCode::Float64 : cl::DTypeCode::Int64;
    form.dtype = &cl::dtypeOf(holdsNumbers ? number : cl::DTypeCode::Bool);
    form.isEmpty = types == 0;
    form.isMixed = types == (MAY_BE_LONG | MAY_BE_DOUBLE);
    return nullptr;
}

// A Closure holds a copy of a built-in function. Null for one that goes through __call().
const void* originalOf(const zend_function* function)
{
    if ((function->common.fn_flags & ZEND_ACC_CLOSURE) == 0) {
        return function;
    }
    const zend_class_entry* scope = function->common.scope;
    return zend_hash_find_ptr_lc(scope != nullptr ? &scope->function_table : EG(function_table),
                                 function->common.function_name);
}

void findObject(Finding& finding, zend_object* object, ArrayRecogniser recognise)
{
    if (object->ce == zend_ce_closure) {
        zend_function* function = nullptr;
        object->handlers->get_closure(object, &finding.type, &function, &finding.object, true);
        findFunction(finding, function);
    } else if (!recognise(object, finding)) {
        finding.form.kind = Form::Kind::Object;
        finding.object = object;
        finding.type = object->ce;
        finding.signature = isEnum(object->ce) ? caseAsText(object) : "";
    }
}

} // namespace

bool isInstanceOfDeclared(zend_class_entry* actual, zend_type declared, zend_class_entry* scope)
{
    const uint32_t mask = ZEND_TYPE_PURE_MASK(declared);
    if (!ZEND_TYPE_IS_SET(declared) || (mask & (MAY_BE_OBJECT | MAY_BE_STATIC)) != 0 ||
        ((mask & MAY_BE_CALLABLE) != 0 &&
         (actual == zend_ce_closure || zend_hash_str_exists(&actual->function_table, ZEND_STRL("__invoke"))))) {
        return true;
    }
    if (ZEND_TYPE_HAS_LIST(declared)) {
        const zend_type_list* list = ZEND_TYPE_LIST(declared);
        const auto fits = [&](zend_type part) { return isInstanceOfDeclared(actual, part, scope); };
        const zend_type* end = list->types + list->num_types;
        return ZEND_TYPE_IS_INTERSECTION(declared) ? std::all_of(list->types + 0, end, fits)
                                                   : std::any_of(list->types + 0, end, fits);
    }
    if (!ZEND_TYPE_HAS_NAME(declared)) {
        return false;
    }
    const std::string name = lowerCase(zend::view(ZEND_TYPE_NAME(declared)));
    const auto* wanted =
        static_cast<zend_class_entry*>(zend_hash_str_find_ptr(EG(class_table), name.data(), name.size()));
    if (scope != nullptr && (name == "self" || name == "parent")) {
        wanted = name == "self" ? scope : scope->parent;
    }
    return wanted != nullptr && instanceof_function(actual, wanted);
}

void findFunction(Finding& finding, const zend_function* function)
{
    const bool isUsers = function->type == ZEND_USER_FUNCTION;
    finding.function = function;
    finding.form.kind = isUsers ? Form::Kind::Function : Form::Kind::BuiltIn;
    finding.form.code = isUsers ? identify(function->op_array) : reinterpret_cast<uintptr_t>(originalOf(function));
}

void findValue(Finding& finding, const zval* value, ArrayRecogniser recognise, bool isColumn)
{
    using Kind = Form::Kind;
    if (value == nullptr || Z_ISUNDEF_P(value)) {
        return;
    }
    ZVAL_DEREF(value);
    ZVAL_COPY(finding.value.get(), value);
    Form& form = finding.form;
    switch (Z_TYPE_P(value)) {
    case IS_NULL:
        form.kind = Kind::Null;
        break;
    case IS_FALSE:
    case IS_TRUE:
        form.kind = Kind::Bool;
        break;
    case IS_LONG:
        form.kind = Kind::Int;
        break;
    case IS_DOUBLE:
        form.kind = Kind::Float;
        break;
    case IS_STRING:
        form = {Kind::String, 1, false, &cl::dtypeOf(cl::DTypeCode::Uint8)};
        finding.lengths[0] = Z_STRLEN_P(value);
        break;
    case IS_ARRAY:
        form.kind = Kind::List;
        finding.reason = findList(finding, value, isColumn);
        break;
    case IS_OBJECT:
        findObject(finding, Z_OBJ_P(value), recognise);
        break;
    default:
        finding.reason = "a resource";
    }
    if (finding.reason != nullptr) {
        form = {Kind::Unsupported};
    }
}

} // namespace rindow::opcodes
