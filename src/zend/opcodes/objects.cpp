// Objects and enums. An object that the kernel makes is a value, like an array. That is PHP's meaning as long as it
// changes only while one place holds it.

#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/values.hpp"

#include <Zend/zend_enum.h>

namespace rindow::opcodes {
namespace {

size_t holdersIn(Context& context, const Operand* holder, const Operand& object)
{
    if (holder == nullptr || holder->kind == Kind::Reference) {
        return 0;
    }
    context.countTowardLimit(holder->items.size() / 64);
    const bool mayBeIt = holder->kind == Kind::Instance && holder->id == object.id &&
                         holder->births.first <= object.births.last && object.births.first <= holder->births.last;
    size_t count = mayBeIt ? 1 : 0;
    for (auto item = holder->items.begin(); count < 2 && item != holder->items.end(); ++item) {
        count += holdersIn(context, *item, object) * (holder->kind == Kind::Table ? 2 : 1);
    }
    return count;
}

bool isHeldTwice(Context& context, const Operand& object)
{
    size_t count = 0;
    const auto add = [&](const Operand* holder) { count += holdersIn(context, holder, object); };
    const State& state = context.state;
    std::for_each(state.variables.begin(), state.variables.end(), add);
    for (const auto& [slot, held] : state.temporaries) {
        add(held);
    }
    for (const Call& call : state.calls) {
        add(call.callee);
        add(call.rest);
        std::for_each(call.arguments.begin(), call.arguments.end(), add);
    }
    return count > 1;
}

zend_class_entry* scopeOf(const Context& context, const Operand& property)
{
    return context.launch.findings[property.id].function->common.scope;
}

bool canSet(const zend_property_info& declared, const zend_class_entry* scope, bool isSet)
{
#if PHP_VERSION_ID >= 80400
    if (declared.hooks != nullptr || ((declared.flags & ZEND_ACC_PPP_SET_MASK) != 0 && declared.ce != scope)) {
        return false;
    }
#endif
    return (declared.flags & ZEND_ACC_READONLY) == 0 || (!isSet && declared.ce == scope);
}

const Operand* caseOperand(Context& context, uint32_t layout, zend_object* enumCase)
{
    const std::string name(zend::view(Z_STR_P(zend_enum_fetch_case_name(enumCase))));
    return context.outside(context.probe({Probe::Kind::ClassConstant, 0, name, layout}),
                           join({zend::view(enumCase->ce->name), "::", name}));
}

[[noreturn]] void failForBacking(Context& context, const zend_class_entry* type, const Operand& value)
{
    const char* quote = PHP_VERSION_ID < 80200 ? "\"" : "";

    const std::string rest = join({" is not a valid backing value for enum ", quote, zend::view(type->name), quote});
    Operand error{Kind::Exception};
    error.text = "ValueError";
    error.id = context.builder.location.line;
    error.depth = context.builder.location.file;
    const Operand* format = context.text(value.kind == Kind::Int ? "%d%s" : "\"%s\"%s");
    error.items = {printedBy(context, "sprintf", {format, &value, context.text(rest)})};
    raise(context, error);
}

} // namespace

uint32_t layoutProbeOf(Context& context, uint32_t probe)
{
    auto& known = context.retry.layoutProbes;
    if (const auto found = known.find(context.launch.findings[probe].type); found != known.end()) {
        return found->second;
    }
    const uint32_t layout = context.probe({Probe::Kind::Layout, 0, "", probe});
    return known.try_emplace(context.launch.findings[layout].type, layout).first->second;
}

zend_class_entry* classOf(const Context& context, const Operand& operand)
{
    return operand.kind == Kind::Object || operand.kind == Kind::Instance ? context.launch.findings[operand.id].type
                                                                          : nullptr;
}

bool isEnumCase(const Context& context, const Operand& operand)
{
    return operand.kind == Kind::Object && isEnum(classOf(context, operand));
}

const Operand* instanceFrom(Context& context, const Operand& source)
{
    Operand made{Kind::Instance};
    made.id = layoutProbeOf(context, source.id);
    made.isFrozen = source.kind == Kind::Object;
    const zend_class_entry* type = context.launch.findings[made.id].type;
    for (uint32_t slot = 0; slot < static_cast<uint32_t>(type->default_properties_count); ++slot) {
        const zend_property_info* declared = type->properties_info_table[slot];
        made.items.push_back(context.outside(
            context.probe({Probe::Kind::Slot, 0, "", made.isFrozen ? source.id : made.id, slot}),
            join({source.text, "->", declared != nullptr ? zend_get_unmangled_property_name(declared->name) : ""})));
    }
    return context.keep(std::move(made));
}

const Operand* propertyOf(Context& context, const Operand& object, const Operand& property)
{
    const std::string& name = property.text;
    zend_class_entry* type = classOf(context, object);
    if (type == nullptr) {
        context.refuse({"This is ", describe(object), ", which has no properties or methods in a kernel"});
    }
    if (object.kind == Kind::Instance) {
        const zend_property_info* declared = plainProperty(type, scopeOf(context, property), name);
        return declared != nullptr ? object.items[OBJ_PROP_TO_NUM(declared->offset)] : context.unset;
    }
    if (zend_object* enumCase = context.launch.findings[object.id].object;
        isEnum(type) && (name == "name" || (name == "value" && type->enum_backing_type != IS_UNDEF))) {
        return context.literal(name == "name" ? zend_enum_fetch_case_name(enumCase)
                                              : zend_enum_fetch_case_value(enumCase));
    }
    return context.outside(context.probe({Probe::Kind::Property, property.id, name, object.id}),
                           join({object.text, "->", name}));
}

const Operand* withProperty(Context& context, const Operand& object, const Operand& property, bool isLast,
                            Change change)
{
    if (object.kind != Kind::Instance || object.isFrozen) {
        context.refuse(
            {"A kernel cannot write to a property of an object that it has not made; clone it first, or pass "
             "a Buffer for a parameter that is declared by reference"});
    }
    zend_class_entry* type = classOf(context, object);
    zend_class_entry* scope = scopeOf(context, property);
    const zend_property_info* declared = plainProperty(type, scope, property.text);
    const std::string name = join({zend::view(type->name), "::$", property.text});
    const size_t slot = declared != nullptr ? OBJ_PROP_TO_NUM(declared->offset) : 0;
    const bool isSet = declared != nullptr && object.items[slot]->kind != Kind::Unset;
    if (declared == nullptr || (isLast && !canSet(*declared, scope, isSet))) {
        context.refuse({name, " is not a declared property that can be written from here without __set() or a hook"});
    }
    if (isLast && isHeldTwice(context, object)) {
        context.refuse({"The kernel writes to ", name,
                        " while another variable, argument or array may hold the same object; make a new object with "
                        "the changed value, and assign it to each that is to have it"});
    }
    Operand changed = object;
    changed.items[slot] = asDeclared(context, change(isSet ? object.items[slot] : nullptr), declared->type,
                                     declared->ce, context.caller->isStrict(), {name});
    return context.keep(std::move(changed));
}

const Operand* callEnumMethod(Context& context, const Call& call)
{
    compiler::Builder& builder = context.builder;
    const uint32_t layout = call.callee->id;
    zend_class_entry* type = context.launch.findings[layout].type;
    const std::string_view method = zend::view(call.callee->function->common.function_name);
    const std::vector<zend_object*> objects = casesOfEnum(type);
    std::vector<const Operand*> cases;
    cases.reserve(objects.size() + 1);
    for (zend_object* each : objects) {
        cases.push_back(caseOperand(context, layout, each));
    }
    if (method == "cases") {
        return context.list(std::move(cases));
    }
    const zend_type backing = ZEND_TYPE_INIT_MASK(1U << type->enum_backing_type);
    const Operand& value = *asDeclared(context, call.arguments[0], backing, nullptr, context.caller->isStrict(),
                                       {"The $value of ", method, "()"});
    const ValueId missing = builder.integer(static_cast<int64_t>(cases.size()));
    ValueId tag = missing;
    for (size_t at = 0; at < objects.size(); ++at) {
        tag = builder.select(identical(context, value, *context.literal(zend_enum_fetch_case_value(objects[at]))),
                             builder.integer(static_cast<int64_t>(at)), tag);
    }
    if (method == "from") {
        either(
            context, isEqual(context, tag, missing), [&]() -> const Operand* { failForBacking(context, type, value); },
            [&] { return context.null; });
    } else {
        cases.push_back(context.null);
    }
    return builder.isConstant(tag) ? cases[builder[tag].integer] : unionOf(context, std::move(cases), tag);
}

} // namespace rindow::opcodes
