#include "zend/opcodes/probes.hpp"

#include "zend/opcodes/columns.hpp"
#include "zend/parameters.hpp"

namespace rindow::opcodes {
namespace {

template <class Entry>
Entry* entryIn(const HashTable* table, const std::string& name)
{
    return static_cast<Entry*>(zend_hash_str_find_ptr(table, name.data(), name.size()));
}

bool isVisible(uint32_t flags, zend_class_entry* declaring, zend_class_entry* scope)
{
    return (flags & ZEND_ACC_PUBLIC) != 0 || declaring == scope ||
           ((flags & ZEND_ACC_PROTECTED) != 0 && scope != nullptr && zend_check_protected(declaring, scope));
}

const zend_class_entry* declarerOf(const zend_property_info& property)
{
    return property.ce;
}

const zend_class_entry* declarerOf(const zend_function& method)
{
    return method.common.scope;
}

uint32_t flagsOf(const zend_property_info& property)
{
    return property.flags;
}

uint32_t flagsOf(const zend_function& method)
{
    return method.common.fn_flags;
}

// A private member of the calling class comes before whatever a subclass has of that name.
template <class Member>
const Member* memberOf(zend_class_entry* type, zend_class_entry* scope, HashTable zend_class_entry::*table,
                       const std::string& name)
{
    if (scope != nullptr && scope != type && instanceof_function(type, scope)) {
        if (const auto* own = entryIn<Member>(&(scope->*table), name);
            own != nullptr && declarerOf(*own) == scope && (flagsOf(*own) & ZEND_ACC_PRIVATE) != 0) {
            return own;
        }
    }
    return entryIn<Member>(&(type->*table), name);
}

} // namespace

const zend_property_info* plainProperty(zend_class_entry* type, zend_class_entry* scope, const std::string& name)
{
    const auto* declared = memberOf<zend_property_info>(type, scope, &zend_class_entry::properties_info, name);
    if (declared == nullptr || (declared->flags & ZEND_ACC_STATIC) != 0 ||
        !isVisible(declared->flags, declared->ce, scope)) {
        return nullptr;
    }
#if PHP_VERSION_ID >= 80400
    if (declared->hooks != nullptr && declared->hooks[ZEND_PROPERTY_HOOK_GET] != nullptr) {
        return nullptr;
    }
#endif
    return declared;
}

std::vector<const zend_op_array*> closuresIn(const zend_op_array& code)
{
    std::vector<const zend_op_array*> all(code.dynamic_func_defs, code.dynamic_func_defs + code.num_dynamic_func_defs);
    for (size_t at = 0; at < all.size(); ++at) {
        const zend_op_array& outer = *all[at];
        all.insert(all.end(), outer.dynamic_func_defs, outer.dynamic_func_defs + outer.num_dynamic_func_defs);
    }
    return all;
}

Findings::Findings(zend_object* closure, CodeId code, HashTable* arguments, ArrayRecogniser recognise)
    : arguments_(arguments), recognise_(recognise)
{
    constexpr size_t usualCount = 10;
    all_.reserve(usualCount);
    Finding& kernel = all_.emplace_back();
    zend_function* function = nullptr;
    closure->handlers->get_closure(closure, &kernel.type, &function, &kernel.object, true);
    kernel.function = function;
    kernel.form.kind = function->type == ZEND_USER_FUNCTION ? Form::Kind::Function : Form::Kind::BuiltIn;
    kernel.form.code = code;
}

void Findings::clear()
{
    all_.resize(1);
    taken_ = 0;
}

void Findings::findDefault(Finding& finding, const Probe& probe) const
{
    const zend_op_array& outer = all_[probe.user].function->op_array;
    const zend_op_array& code = probe.owner == none ? outer : *closuresIn(outer)[probe.owner];
    findValue(finding, zend::defaultOf(code, probe.index, outer.scope).get(), recognise_);
}

void Findings::findArgument(Finding& finding, const Probe& probe)
{
    const zval* given = arguments_ != nullptr ? zend_hash_index_find(arguments_, probe.index) : nullptr;
    if (all_[0].function->type != ZEND_USER_FUNCTION || probe.index >= all_[0].function->common.num_args) {
        taken_ += given != nullptr ? 1 : 0;
        return findValue(finding, given, recognise_);
    }
    const zend_arg_info& parameter = all_[0].function->op_array.arg_info[probe.index];
    given = given == nullptr && arguments_ != nullptr ? zend_hash_find(arguments_, parameter.name) : given;
    taken_ += given != nullptr ? 1 : 0;
    given != nullptr ? findValue(finding, given, recognise_) : findDefault(finding, probe);
    if (finding.form.kind == Form::Kind::Int &&
        (ZEND_TYPE_PURE_MASK(parameter.type) & (MAY_BE_LONG | MAY_BE_DOUBLE)) == MAY_BE_DOUBLE) {
        finding.form.kind = Form::Kind::Float;
        convert_to_double(finding.value.get());
    }
}

// Finds only plain properties, since PHP would call __get() or a hook again at each read.
const zval* Findings::propertyOf(const Probe& probe) const
{
    zend_object* object = all_[probe.owner].object;
    zend_class_entry* scope = all_[probe.user].function->common.scope;
    if (const zend_property_info* declared = plainProperty(object->ce, scope, probe.name)) {
        return OBJ_PROP(object, declared->offset);
    }
    const bool isDynamic = object->properties != nullptr &&
                           entryIn<zend_property_info>(&object->ce->properties_info, probe.name) == nullptr;
    return isDynamic ? zend_hash_str_find(object->properties, probe.name.data(), probe.name.size()) : nullptr;
}

const zval* Findings::staticPropertyOf(const Probe& probe) const
{
    const auto* declared = entryIn<zend_property_info>(&all_[probe.owner].type->properties_info, probe.name);
    const zval* value = nullptr;
    if (declared != nullptr && (declared->flags & ZEND_ACC_STATIC) != 0 &&
        isVisible(declared->flags, declared->ce, all_[probe.user].function->common.scope)) {
        zend::guarded(
            [&] { value = zend_read_static_property(declared->ce, probe.name.data(), probe.name.size(), true); });
    }
    return value;
}

// A function that has not run yet has only the first values of its static variables, which may be expressions.
void Findings::findCapture(Finding& finding, const Probe& probe) const
{
    const zend_op_array& code = all_[probe.user].function->op_array;
    const auto* own = static_cast<HashTable*>(ZEND_MAP_PTR_GET(code.static_variables_ptr));
    const zval* value =
        zend_hash_str_find(own != nullptr ? own : code.static_variables, probe.name.data(), probe.name.size());
    if (value == nullptr || Z_TYPE_P(value) != IS_CONSTANT_AST) {
        findValue(finding, value, recognise_);
        finding.signature += finding.function == all_[probe.user].function ? "itself" : "";
        return;
    }
    zend::Value computed(value);
    zend::guarded([&] { zval_update_constant_ex(computed.get(), code.scope); });
    findValue(finding, computed.get(), recognise_);
}

void Findings::findLayout(Finding& finding, const Probe& probe) const
{
    const Finding& owner = all_[probe.owner];
    zend_class_entry* type = owner.type;
    if (owner.form.kind == Form::Kind::Entries) {
        const zval* first = elementOf(Z_ARRVAL_P(owner.value.get()), 0);
        type = first != nullptr && Z_TYPE_P(first) == IS_OBJECT ? Z_OBJCE_P(first) : nullptr;
    }
    if (type != nullptr) {
        if ((type->ce_flags & ZEND_ACC_CONSTANTS_UPDATED) == 0) {
            zend::guarded([type] { zend_update_class_constants(type); });
        }
        finding.form.kind = Form::Kind::Class;
        finding.type = type;
        finding.signature = layoutAsText(type);
    }
}

const zval* Findings::slotOf(const Probe& probe) const
{
    const Finding& owner = all_[probe.owner];
    return owner.form.kind == Form::Kind::Object ? OBJ_PROP_NUM(owner.object, probe.index)
                                                 : CE_DEFAULT_PROPERTIES_TABLE(owner.type) + probe.index;
}

const zval* Findings::classConstantOf(const Probe& probe) const
{
    zend_class_entry* type = all_[probe.owner].type;
    zend_class_entry* scope = all_[probe.user].function->common.scope;
    auto* constant = entryIn<zend_class_constant>(CE_CONSTANTS_TABLE(type), probe.name);
    if (constant == nullptr || !isVisible(ZEND_CLASS_CONST_FLAGS(constant), constant->ce, scope)) {
        return nullptr;
    }
    const zval* value = &constant->value;
    if (Z_TYPE_P(value) == IS_CONSTANT_AST) {
        zend::Value name;
        zend::set(name.get(), probe.name);
        zend::guarded([&] { value = zend_get_class_constant_ex(type->name, Z_STR_P(name.get()), scope, 0); });
    }
    return value;
}

zend_class_entry* Findings::classOf(const Probe& probe) const
{
    zend_class_entry* scope = all_[probe.user].function->common.scope;
    switch (probe.index) {
    case ZEND_FETCH_CLASS_SELF:
        return scope;
    case ZEND_FETCH_CLASS_PARENT:
        return scope != nullptr ? scope->parent : nullptr;
    case ZEND_FETCH_CLASS_STATIC:
        return all_[probe.user].type;
    default:
        break;
    }
    auto* found = entryIn<zend_class_entry>(EG(class_table), probe.otherName);
    if (found == nullptr || (found->ce_flags & ZEND_ACC_LINKED) == 0) {
        zend::Value name;
        zend::set(name.get(), probe.name);
        zend::guarded([&] { found = zend_lookup_class(Z_STR_P(name.get())); });
    }
    return found;
}

void Findings::findMethod(Finding& finding, const Probe& probe) const
{
    const Finding& owner = all_[probe.owner];
    const Finding& user = all_[probe.user];
    zend_class_entry* scope = user.function->common.scope;
    const bool isOfObject = owner.form.kind == Form::Kind::Object;
    const bool isOfInstance = probe.index == Probe::OnInstance;
    const auto* method = memberOf<zend_function>(owner.type, isOfObject || isOfInstance ? scope : nullptr,
                                                 &zend_class_entry::function_table, probe.name);
    if (method == nullptr || (flagsOf(*method) & ZEND_ACC_ABSTRACT) != 0 ||
        !isVisible(flagsOf(*method),
                   (method->common.prototype != nullptr ? method->common.prototype : method)->common.scope, scope)) {
        return;
    }
    finding.type = probe.index == Probe::KeepsStatic ? user.type : owner.type;
    const bool isStatic = (flagsOf(*method) & ZEND_ACC_STATIC) != 0;
    if (!isStatic && (isOfInstance || (!isOfObject && user.hasInstance))) {
        finding.hasInstance = true;
        finding.type = isOfInstance ? owner.type : user.type;
        if (!instanceof_function(finding.type, owner.type)) {
            return;
        }
    } else if (!isStatic) {
        finding.object = isOfObject ? owner.object : user.object;
        if (finding.object == nullptr || !instanceof_function(finding.object->ce, owner.type)) {
            return;
        }
        finding.type = finding.object->ce;
    }
    findFunction(finding, method);
}

// Computes a Result probe. It leaves `result` alone where PHP would throw or warn.
void Findings::compute(zval* result, const Probe& probe) const
{
    zval operands[] = {*all_[probe.user].value.get(),
                       *all_[probe.owner != none ? probe.owner : probe.user].value.get()};
    const auto opcode = static_cast<uint8_t>(probe.index);
    if (!probe.name.empty()) {
        zend::guarded([&] {
            zend_call_known_function(entryIn<zend_function>(EG(function_table), probe.name), nullptr, nullptr, result,
                                     probe.owner != none ? 2 : 1, operands, nullptr);
        });
    } else if (canCompute(opcode, &operands[0], &operands[1])) {
        get_binary_op(opcode)(result, &operands[0], &operands[1]);
    }
}

bool canCompute(uint8_t opcode, zval* left, zval* right)
{
    return !zend_binary_op_produces_error(opcode, left, right) &&
           (opcode != ZEND_POW || zval_get_double(left) != 0 || zval_get_double(right) >= 0);
}

const Finding& Findings::add(const Probe& probe)
{
    using Kind = Probe::Kind;
    Finding& finding = all_.emplace_back();
    const Finding& user = all_[probe.user];
    const zval* value = nullptr;
    zval own;
    ZVAL_UNDEF(&own);
    switch (probe.kind) {
    case Kind::Argument:
        findArgument(finding, probe);
        break;
    case Kind::Default:
        findDefault(finding, probe);
        break;
    case Kind::Capture:
        findCapture(finding, probe);
        break;
    case Kind::This:
        ZVAL_OBJ(&own, user.object);
        value = user.object != nullptr ? &own : nullptr;
        break;
    case Kind::Property:
        value = propertyOf(probe);
        break;
    case Kind::StaticProperty:
        value = staticPropertyOf(probe);
        break;
    case Kind::Constant:
        value = zend_get_constant_str(probe.name.data(), probe.name.size());
        value = value != nullptr ? value : zend_get_constant_str(probe.otherName.data(), probe.otherName.size());
        break;
    case Kind::Class:
        finding.type = classOf(probe);
        finding.form.kind = finding.type != nullptr ? Form::Kind::Class : Form::Kind::Missing;
        break;
    case Kind::ClassConstant:
        value = classConstantOf(probe);
        break;
    case Kind::Function: {
        const auto* function = entryIn<zend_function>(EG(function_table), probe.name);
        if (function != nullptr ||
            (function = entryIn<zend_function>(EG(function_table), probe.otherName)) != nullptr) {
            findFunction(finding, function);
        }
        break;
    }
    case Kind::Method:
        findMethod(finding, probe);
        break;
    case Kind::Element:
        value = elementOf(Z_ARRVAL_P(all_[probe.owner].value.get()), probe.index);
        break;
    case Kind::Column:
        findValue(finding,
                  derive(Z_ARRVAL_P(all_[probe.owner].value.get()), static_cast<Derivation>(probe.index),
                         static_cast<uint32_t>(std::stoul(probe.name)))
                      .get(),
                  recognise_, true);
        break;
    case Kind::Layout:
        findLayout(finding, probe);
        break;
    case Kind::Spelling:
        finding.signature = zend::view(Z_STR_P(all_[probe.owner].value.get()));
        break;
    case Kind::Slot:
        value = slotOf(probe);
        break;
    case Kind::Literal:
        probe.name.copy(reinterpret_cast<char*>(&own.value), sizeof(own.value));
        Z_TYPE_INFO(own) = probe.index;
        value = &own;
        break;
    case Kind::Result:
        compute(&own, probe);
        value = &own;
        break;
    case Kind::Kernel:
        break;
    }
    findValue(finding, value, recognise_);
    return finding;
}

} // namespace rindow::opcodes
