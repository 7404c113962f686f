// The opcodes that read the program around a function: captures, properties, constants and classes.

#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

#include <Zend/zend_closures.h>

namespace rindow::opcodes {

const Operand* Frame::found(const Probe& probe, const std::string& name, const char* advice)
{
    const Operand* operand = context_.outside(context_.probe(probe), name);
    if (operand->kind == Kind::Unset) {
        context_.refuse({name, " ", advice});
    }
    return &usable(context_, operand, name);
}

const Operand& Frame::classIn(uint8_t type, znode_op node)
{
    Probe probe{Probe::Kind::Class, probe_};
    if (type == IS_CONST) {
        probe.name = literalText(node);
        probe.otherName = lowerCase(probe.name);
    } else if (type == IS_UNUSED) {
        probe.index = node.num & ZEND_FETCH_CLASS_MASK;
        probe.name = probe.index == ZEND_FETCH_CLASS_SELF
                         ? "self"
                         : (probe.index == ZEND_FETCH_CLASS_PARENT ? "parent" : "static");
    } else {
        refuseOpcode(context_, step_->opcode);
    }
    return *found(probe, probe.name, "is not a class that PHP can find from here");
}

const Operand& Frame::objectIn(uint8_t type, znode_op node)
{
    if (type != IS_UNUSED) {
        return *read(type, node);
    }
    const Operand* own = context_.state.variables[thisVariable()];
    if (own->kind == Kind::Unset) {
        return *found({Probe::Kind::This, probe_}, "$this", "is not there: the closure has no object");
    }
    return own->kind == Kind::Reference ? *valueAt(context_, *own) : usable(context_, own, "$this");
}

const Operand& Frame::property()
{
    const Operand& name = asLiteral(context_, second());
    if (!name.isString() || name.text.empty()) {
        refuseOpcode(context_, ZEND_FETCH_OBJ_R);
    }
    Operand made{Kind::Property};
    made.id = probe_;
    made.text = name.text;
    return *context_.keep(std::move(made));
}

void Frame::fetchProperty()
{
    const Operand& name = property();
    if (step_->opcode == ZEND_FETCH_OBJ_R || step_->opcode == ZEND_FETCH_OBJ_FUNC_ARG) {
        return give(readProperty(context_, objectIn(step_->op1_type, step_->op1), name));
    }
    const Operand& object =
        step_->op1_type == IS_UNUSED ? objectIn(IS_UNUSED, step_->op1) : *foundOrNull(context_, firstOrNull());
    give(byCases(context_, object, [&](const Operand& each) {
        const zend_class_entry* type = classOf(context_, each);
        const bool isMissing =
            type == nullptr ||
            (each.kind == Kind::Instance && type->__isset == nullptr && type->__get == nullptr && !each.isFrozen &&
             plainProperty(classOf(context_, each), context_.launch.findings[probe_].function->common.scope,
                           name.text) != nullptr &&
             propertyOf(context_, each, name)->kind == Kind::Unset);
        return isMissing ? context_.null : readProperty(context_, each, name);
    }));
}

void Frame::checkInstance()
{
    const Operand& subject = first();
    const zend_class_entry* wanted = context_.launch.findings[classIn(step_->op2_type, step_->op2).id].type;
    giveBool(testCases(context_, subject, [&](const Operand& each) {
        const zend_class_entry* type = each.kind == Kind::Callable ? zend_ce_closure : classOf(context_, each);
        if (each.kind == Kind::Shared || each.kind == Kind::Exception) {
            context_.refuse({"A kernel cannot ask for the class of ", describe(each), "; make that test before run()"});
        }
        return builder_.boolean(type != nullptr && instanceof_function(type, wanted));
    }));
}

void Frame::cloneObject()
{
    give(byCases(context_, objectIn(step_->op1_type, step_->op1), [&](const Operand& each) {
        const zend_class_entry* type = classOf(context_, each);
        if (type == nullptr || !isPlainClass(type) || type->clone != nullptr || type->destructor != nullptr) {
            context_.refuse({"A kernel can clone only objects of your own classes that have no __clone() or "
                             "__destruct(); use `new`"});
        }
        Operand copy = each.kind == Kind::Object ? *instanceFrom(context_, each) : each;
        copy.isFrozen = false;
        copy.births.first = copy.births.last = ++context_.births;
        return context_.keep(std::move(copy));
    }));
}

void Frame::fetchClassName()
{
    const auto named = [this](const zend_class_entry* type) {
        if (type == nullptr) {
            context_.refuse({"A kernel can ask only for the class of an object that is no closure or array; make that "
                             "test before run()"});
        }
        return context_.text(zend::view(type->name));
    };
    if (step_->op1_type != IS_UNUSED) {
        return give(byCases(context_, first(), [&](const Operand& each) { return named(classOf(context_, each)); }));
    }
    znode_op which = step_->op1;
    if (step_->opcode != ZEND_FETCH_CLASS_NAME) {
        which.num = step_->opcode == ZEND_GET_CLASS ? ZEND_FETCH_CLASS_SELF : ZEND_FETCH_CLASS_STATIC;
    }
    give(named(context_.launch.findings[classIn(IS_UNUSED, which).id].type));
}

void Frame::fetchStaticProperty()
{
    if (step_->op1_type != IS_CONST ||
        (step_->opcode == ZEND_FETCH_STATIC_PROP_FUNC_ARG && context_.state.calls.back().wantsReference)) {
        refuseOpcode(context_, step_->opcode);
    }
    const Operand& owner = classIn(step_->op2_type, step_->op2);
    const std::string name(literalText(step_->op1));
    give(found({Probe::Kind::StaticProperty, probe_, name, owner.id}, join({owner.text, "::$", name}),
               "is not an initialised static property that can be read from here"));
}

void Frame::capture()
{
    const std::string name = nameOf(IS_CV, step_->op1);
    const uint32_t variable = EX_VAR_TO_NUM(step_->op1.var);
    const std::vector<const Operand*>& captures = call_.callee->items;
    const bool isOwnClosure = !captures.empty() && (code_.fn_flags & ZEND_ACC_CLOSURE) != 0;
    const Operand* value = isOwnClosure
                               ? captures[variable]
                               : context_.outside(context_.probe({Probe::Kind::Capture, probe_, name.substr(1)}), name);
    if (step_->opcode == ZEND_BIND_STATIC && step_->op2_type != IS_UNUSED) {
        value = &second();
    } else if (!isOwnClosure && value->kind == Kind::Callable &&
               !context_.launch.findings[value->id].signature.empty()) {
        value = call_.callee;
    }
    if ((step_->opcode != ZEND_BIND_STATIC || (step_->extended_value & ZEND_BIND_REF) != 0) &&
        value->kind != Kind::Reference) {
        if (isOwnClosure) {
            context_.refuse({name, " is static in a closure that the kernel makes; leave out `static`"});
        }
        readOnly_.insert(variable);
    }
    const bool isList = value->kind == Kind::Shared &&
                        context_.launch.findings[context_.arrays[value->id].probe].form.kind == Form::Kind::List;
    context_.state.variables[base_ + variable] = isList ? copyOf(context_, value, false) : value;
}

// From PHP 8.3 on, the first call computes a static variable. Until then it is null.
void Frame::initialiseStatic()
{
    const zend_op* after = OP_JMP_ADDR(step_, step_->op2);
    capture();
    if (peek(IS_CV, step_->op1)->kind != Kind::Null) {
        return goTo(after);
    }
    const auto readsVariable = [](const zend_op& step) { return step.op1_type == IS_CV || step.op2_type == IS_CV; };
    if (std::any_of(step_ + 1, after - 1, readsVariable) || after[-1].op2_type == IS_CV) {
        context_.refuse({nameOf(IS_CV, step_->op1), " is static and starts from a variable, but no work-item is the "
                                                    "first; call the function once beforehand"});
    }
    goTo(step_ + 1);
}

// A closure's captures are indexed by the number of the variable that will hold each.
void Frame::declareClosure()
{
    if (step_->opcode == ZEND_DECLARE_LAMBDA_FUNCTION) {
        const zend_op_array* code = code_.dynamic_func_defs[step_->op2.num];
        Operand closure = *context_.callable(probe_, reinterpret_cast<const zend_function*>(code));
        closure.items.assign(code->last_var + 1, context_.unset);
        if (context_.state.variables[thisVariable()]->kind != Kind::Unset && (code->fn_flags & ZEND_ACC_STATIC) == 0) {
            closure.items.back() = &objectIn(IS_UNUSED, step_->op1);
        }
        return give(context_.keep(std::move(closure)));
    }
    const std::string name = nameOf(IS_CV, step_->op2);
    const bool isByReference = (step_->extended_value & ZEND_BIND_REF) != 0;
    if (isByReference && peek(IS_CV, step_->op2)->kind == Kind::Unset) {
        put(IS_CV, step_->op2, context_.null);
    }
    if (const Operand* held = peek(IS_CV, step_->op2);
        isByReference && held->kind == Kind::Reference && !held->items.empty()) {
        context_.refuse({name, " refers to an element, which a closure cannot capture by reference in a kernel; "
                               "capture the array by reference"});
    }
    context_.retry.capturesReferences = context_.retry.capturesReferences || isByReference;
    Operand closure = *takeTemporary(slotOf(step_->op1), true);
    const zend_op_array& code = closure.function->op_array;
    const Operand* value = peek(IS_CV, step_->op2);
    for (int variable = 0; variable < code.last_var; ++variable) {
        if (zend::view(code.vars[variable]) == std::string_view(name).substr(1)) {
            closure.items[variable] =
                isByReference
                    ? place(IS_CV, step_->op2)
                    : copyOf(context_, value->kind == Kind::Reference ? valueAt(context_, *value) : value, true);
        }
    }
    put(step_->op1_type, step_->op1, context_.keep(std::move(closure)));
}

bool Frame::runLookup()
{
    using Wanted = Probe::Kind;
    switch (step_->opcode) {
    case ZEND_BIND_STATIC:
        capture();
        break;
#if PHP_VERSION_ID >= 80300
    case ZEND_BIND_INIT_STATIC_OR_JMP:
        initialiseStatic();
        break;
#endif
    case ZEND_DECLARE_LAMBDA_FUNCTION:
    case ZEND_BIND_LEXICAL:
        declareClosure();
        break;
    case ZEND_FETCH_THIS:
        give(&objectIn(IS_UNUSED, step_->op1));
        break;
    case ZEND_FETCH_OBJ_R:
    case ZEND_FETCH_OBJ_IS:
        fetchProperty();
        break;
    case ZEND_FETCH_OBJ_FUNC_ARG:
        context_.state.calls.back().wantsReference ? give(targetProperty()) : fetchProperty();
        break;
    case ZEND_INSTANCEOF:
        checkInstance();
        break;
    case ZEND_CLONE:
        cloneObject();
        break;
    case ZEND_FETCH_CLASS_NAME:
    case ZEND_GET_CLASS:
    case ZEND_GET_CALLED_CLASS:
        fetchClassName();
        break;
    case ZEND_FETCH_STATIC_PROP_R:
    case ZEND_FETCH_STATIC_PROP_IS:
    case ZEND_FETCH_STATIC_PROP_FUNC_ARG:
        fetchStaticProperty();
        break;
    case ZEND_FETCH_CONSTANT: {
        const bool mayBeGlobal = (step_->op1.num & IS_CONSTANT_UNQUALIFIED_IN_NAMESPACE) != 0;
        const Probe probe{Wanted::Constant,
                          probe_,
                          std::string(literalText(step_->op2, 1)),
                          none,
                          0,
                          std::string(mayBeGlobal ? literalText(step_->op2, 2) : "")};
        give(found(probe, std::string(literalText(step_->op2)), "is not a defined constant"));
        break;
    }
    case ZEND_FETCH_CLASS_CONSTANT: {
        if (step_->op2_type != IS_CONST) {
            return false;
        }
        const Operand& owner = classIn(step_->op1_type, step_->op1);
        const std::string name(literalText(step_->op2));
        give(found({Wanted::ClassConstant, probe_, name, owner.id}, join({owner.text, "::", name}),
                   "is not a constant that can be read from here"));
        break;
    }
    default:
        return false;
    }
    return true;
}

} // namespace rindow::opcodes
