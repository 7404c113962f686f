// A call, in the callee: its parameters and its result.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {

const Operand* Frame::asDeclared(const Operand* value, zend_type type, bool isStrict, Pieces what)
{
    if (!ZEND_TYPE_IS_SET(type)) {
        return value;
    }
    return opcodes::asDeclared(context_, value, type, context_.launch.findings[probe_].function->common.scope, isStrict,
                               {join(what), " of ", functionName(), "()"});
}

Probe Frame::defaultProbe(uint32_t position) const
{
    const std::vector<const zend_op_array*> inner = closuresIn(context_.launch.findings[probe_].function->op_array);
    const auto place = std::find(inner.begin(), inner.end(), &code_);
    return {Probe::Kind::Default, probe_, "",
            place != inner.end() ? static_cast<uint32_t>(place - inner.begin()) : none, position};
}

const Operand* Frame::argumentAt(const Call& call, uint32_t position)
{
    const std::string name = nameOf(IS_CV, step_->result);
    const auto fallback = [&] {
        if (step_->opcode != ZEND_RECV_INIT) {
            if (call.rest != nullptr) {
                context_.fail(
                    Context::thrown("ArgumentCountError", {"Too few arguments to function ", functionName(), "()"}));
            }
            context_.refuse({"This call of ", functionName(), "() must give the argument ", name});
        }
        const zval* value = RT_CONSTANT(step_, step_->op2);
        return Z_TYPE_P(value) == IS_CONSTANT_AST ? found(defaultProbe(position), name, "has no default")
                                                  : context_.literal(value);
    };
    if (position < call.arguments.size() || call.rest == nullptr) {
        const Operand* given = position < call.arguments.size() ? call.arguments[position] : nullptr;
        return given != nullptr ? given : fallback();
    }
    const ValueId index = builder_.integer(static_cast<int64_t>(position - call.arguments.size()));
    return either(
        context_, builder_.within(index, lengthOf(context_, *call.rest)),
        [&] { return &usable(context_, elementAt(context_, *call.rest, index), name); }, fallback);
}

const Operand* Frame::restFrom(const Call& call, uint32_t position)
{
    const size_t given = call.arguments.size();
    std::vector<const Operand*> items;
    for (size_t at = position; at < given; ++at) {
        if (call.arguments[at]->kind == Kind::Reference) {
            context_.refuse({"A kernel cannot take a variable number of references; pass a list by reference"});
        }
        items.push_back(asDeclared(copyOf(context_, call.arguments[at], true), code_.arg_info[position].type,
                                   caller_ != nullptr && caller_->isStrict(), {nameOf(IS_CV, step_->result)}));
    }
    if (call.rest == nullptr) {
        return context_.list(std::move(items));
    }
    const Operand* rest = call.rest;
    if (position > given) {
        rest = &library("array_slice", {rest, context_.integer(static_cast<int64_t>(position - given))});
    }
    // An int becomes a float as it is received.
    if ((ZEND_TYPE_PURE_MASK(code_.arg_info[position].type) & (MAY_BE_LONG | MAY_BE_DOUBLE)) !=
            (MAY_BE_LONG | MAY_BE_DOUBLE) &&
        ZEND_TYPE_CONTAINS_CODE(code_.arg_info[position].type, IS_DOUBLE)) {
        rest = &library("_floats", {rest});
    } else if (ZEND_TYPE_PURE_MASK(code_.arg_info[position].type) == MAY_BE_LONG) {
        rest = &library("_integers", {rest});
    }
    return spreadInto(context_, *context_.list(std::move(items)), *rest);
}

void Frame::receive(const Call& call, const Frame* sender)
{
    const std::vector<const Operand*>& held = call.callee->items;
    context_.state.variables[thisVariable()] = held.empty() ? context_.unset : held.back();
    const bool isStrict = sender != nullptr && sender->isStrict();
    const zend_op* current = step_;
    uint32_t left = code_.num_args + ((code_.fn_flags & ZEND_ACC_VARIADIC) != 0 ? 1 : 0);
    for (step_ = code_.opcodes; left != 0 && step_ != code_.opcodes + code_.last; ++step_) {
        if (step_->opcode != ZEND_RECV && step_->opcode != ZEND_RECV_INIT && step_->opcode != ZEND_RECV_VARIADIC) {
            continue;
        }
        --left;
        const uint32_t position = step_->op1.num - 1;
        const bool isRest = step_->opcode == ZEND_RECV_VARIADIC;
        const Operand* argument = isRest ? restFrom(call, position) : argumentAt(call, position);
        const zend_type type = code_.arg_info[position].type;
        const std::string name = nameOf(IS_CV, step_->result);
        if (argument->kind != Kind::Reference) {
            // The kernel's own arguments were checked at the launch, where a Buffer may stand for an array.
            argument = sender != nullptr && !isRest ? asDeclared(argument, type, isStrict, {name}) : argument;
        } else if (ZEND_TYPE_IS_SET(type)) {
            const Operand* old = valueAt(context_, *argument);
            if (const Operand* converted = asDeclared(old, type, isStrict, {name}); converted != old) {
                assign(context_, *argument, converted, true);
            }
        }
        context_.state.variables[base_ + EX_VAR_TO_NUM(step_->result.var)] = argument;
    }
    step_ = current;
    if (isLibrary_ && (code_.fn_flags & (ZEND_ACC_VARIADIC | ZEND_ACC_CLOSURE)) == 0 &&
        call.arguments.size() > code_.num_args) {
        context_.refuse({"In a kernel ", functionName(), "() takes ", code_.num_args,
                         code_.num_args == 1 ? " argument" : " arguments",
                         " at most; write what the others do with a loop"});
    }
}

void Frame::checkResult()
{
    if (step_->op1_type == IS_UNUSED) {
        context_.fail(
            Context::thrown("TypeError", {functionName(), "() has ended without returning what it declares"}));
    }
    const Operand* given = &first();
    const Operand* result = asDeclared(given, code_.arg_info[-1].type, isStrict(), {"The result"});
    if (step_->op1_type != IS_CV) {
        return step_->op1_type == IS_CONST ? give(result) : put(step_->op1_type, step_->op1, result);
    }
    // Only the return reads it after this, and a variable that it refers to stays as it is.
    context_.state.variables[base_ + EX_VAR_TO_NUM(step_->op1.var)] = result;
}

} // namespace rindow::opcodes
