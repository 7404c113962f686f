// The opcodes that read the program around a function: captures, properties, constants and classes.

#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/places.hpp"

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
    const Operand& object =
        type == IS_UNUSED ? *found({Probe::Kind::This, probe_}, "$this", "is not there: the closure has no object")
                          : *read(type, node);
    if (object.kind != Kind::Object) {
        context_.refuse({"This is ", describe(object), ", which has no properties or methods in a kernel"});
    }
    return object;
}

void Frame::capture()
{
    const std::string name = nameOf(IS_CV, step_->op1);
    if ((step_->extended_value & ZEND_BIND_REF) != 0) {
        context_.refuse({name, " is captured by reference or is static, and work-items cannot share a variable; "
                               "capture it by value, or pass a Buffer by reference"});
    }
    const uint32_t variable = EX_VAR_TO_NUM(step_->op1.var);
    const std::vector<const Operand*>& captures = call_.callee->items;
    context_.state.variables[base_ + variable] =
        !captures.empty() ? captures[variable]
                          : context_.outside(context_.probe({Probe::Kind::Capture, probe_, name.substr(1)}), name);
}

// A closure's captures are indexed by the number of the variable that will hold each.
void Frame::declareClosure()
{
    if (step_->opcode == ZEND_DECLARE_LAMBDA_FUNCTION) {
        const zend_op_array* code = code_.dynamic_func_defs[step_->op2.num];
        Operand closure = *context_.callable(probe_, reinterpret_cast<const zend_function*>(code));
        closure.items.assign(code->last_var + 1, context_.unset);
        return give(context_.keep(std::move(closure)));
    }
    const std::string name = nameOf(IS_CV, step_->op2);
    if ((step_->extended_value & ZEND_BIND_REF) != 0) {
        context_.refuse(
            {name, " is captured by reference, which a kernel cannot do; pass it as a by-reference argument"});
    }
    Operand closure = *takeTemporary(slotOf(step_->op1), true);
    const zend_op_array& code = closure.function->op_array;
    const Operand* value = peek(IS_CV, step_->op2);
    for (int variable = 0; variable < code.last_var; ++variable) {
        if (zend::view(code.vars[variable]) == std::string_view(name).substr(1)) {
            closure.items[variable] =
                copyOf(context_, value->kind == Kind::Reference ? valueAt(context_, *value) : value, true);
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
    case ZEND_DECLARE_LAMBDA_FUNCTION:
    case ZEND_BIND_LEXICAL:
        declareClosure();
        break;
    case ZEND_FETCH_THIS:
        give(&objectIn(IS_UNUSED, step_->op1));
        break;
    case ZEND_FETCH_OBJ_R:
    case ZEND_FETCH_OBJ_IS:
    case ZEND_FETCH_OBJ_FUNC_ARG: {
        if (step_->op2_type != IS_CONST ||
            (step_->opcode == ZEND_FETCH_OBJ_FUNC_ARG && context_.state.calls.back().wantsReference)) {
            return false;
        }
        const Operand& object = objectIn(step_->op1_type, step_->op1);
        const std::string name(literalText(step_->op2));
        give(found({Wanted::Property, probe_, name, object.id}, join({object.text, "->", name}),
                   "is not an initialised property that can be read from here without __get() or a hook; read it into "
                   "a variable before run()"));
        break;
    }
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
