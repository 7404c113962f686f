// The opcodes of a call, in the caller and in the callee.

#include "zend/opcodes/built_ins.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"

#include <Zend/zend_closures.h>

namespace rindow::opcodes {
namespace {

constexpr uint32_t uninstantiable =
    ZEND_ACC_INTERFACE | ZEND_ACC_TRAIT | ZEND_ACC_ENUM | ZEND_ACC_EXPLICIT_ABSTRACT_CLASS;

// What is built in stays for the life of the process, so no launch needs to look it up again.
template <class Entry>
const Entry* builtInNamed(const HashTable* table, std::string_view name, int builtInType)
{
    const auto* found = static_cast<Entry*>(zend_hash_str_find_ptr(table, name.data(), name.size()));
    return found != nullptr && found->type == builtInType ? found : nullptr;
}

} // namespace

void Frame::startFunction()
{
    const bool isInNamespace = step_->opcode == ZEND_INIT_NS_FCALL_BY_NAME;
    const std::string name(literalText(step_->op2, step_->opcode == ZEND_INIT_FCALL ? 0 : 1));
    if (const auto* builtIn = builtInNamed<zend_function>(EG(function_table), name, ZEND_INTERNAL_FUNCTION)) {
        return start(context_.callable(none, builtIn));
    }
    const Probe probe{
        Probe::Kind::Function, probe_, name, none, 0, std::string(isInNamespace ? literalText(step_->op2, 2) : "")};
    start(found(probe, join({literalText(step_->op2), "()"}), "is not a defined function"));
}

void Frame::startMethod(const Operand& owner, std::string_view name, bool keepsStatic)
{
    const Probe probe{Probe::Kind::Method, probe_, lowerCase(name), owner.id, keepsStatic ? 1U : 0U};
    start(found(probe, join({owner.text, owner.kind == Kind::Object ? "->" : "::", name, "()"}),
                "is not a method that can be called from here without __call()"));
}

void Frame::startException()
{
    const zend_class_entry* type = context_.launch.findings[classIn(step_->op1_type, step_->op1).id].type;
    if (!instanceof_function(type, zend_ce_throwable) || (type->ce_flags & uninstantiable) != 0 ||
        type->constructor == nullptr || (type->constructor->common.fn_flags & ZEND_ACC_PUBLIC) == 0) {
        context_.refuse({"A kernel cannot create an object of ", zend::view(type->name),
                         "; make it before run() and capture it, or use variables and lists"});
    }
    Operand exception{Kind::Exception};
    exception.text = zend::view(type->name);
    exception.function = type->constructor;
    exception.id = step_->lineno;
    exception.depth = file_;
    start(context_.keep(std::move(exception)));
    context_.state.calls.back().result = step_->result.var;
}

// The position of the argument that is being sent, counted from 0.
uint32_t Frame::argumentPosition()
{
    if (step_->op2_type != IS_CONST) {
        return step_->op2.num - 1;
    }
    const zend_function* function = context_.state.calls.back().callee->function;
    for (uint32_t position = 0; position < function->common.num_args; ++position) {
        if (literalText(step_->op2) == get_function_arg_name(function, position + 1)) {
            return position;
        }
    }
    context_.refuse({zend::view(function->common.function_name), "() has no parameter $", literalText(step_->op2)});
}

bool Frame::takesReference(uint32_t position) const
{
    return ARG_MUST_BE_SENT_BY_REF(context_.state.calls.back().callee->function, position + 1);
}

void Frame::send()
{
    const uint32_t position = argumentPosition();
    const bool isReference = takesReference(position);
    const Operand* argument = isReference ? place(step_->op1_type, step_->op1) : &first();
    // Of the built-in functions, only array_fill() keeps what it is given.
    if (const zend_function* callee = context_.state.calls.back().callee->function;
        !isReference &&
        (callee->type == ZEND_USER_FUNCTION || zend::view(callee->common.function_name) == "array_fill")) {
        argument = copyOf(context_, argument, false);
    }
    if (isReference && !argument->items.empty() && context_.state.variables[argument->id]->kind != Kind::Shared) {
        context_.passesPrivateElements = true;
    }
    std::vector<const Operand*>& arguments = context_.state.calls.back().arguments;
    arguments.resize(std::max<size_t>(arguments.size(), position + 1));
    if (std::exchange(arguments[position], argument) != nullptr) {
        context_.refuse({"This call gives one argument twice, by position and by name"});
    }
}

void Frame::finishCall()
{
    const Call call = std::move(context_.state.calls.back());
    context_.state.calls.pop_back();
    if (step_->opcode == ZEND_CALLABLE_CONVERT) {
        return give(call.callee);
    }
    if (call.callee->kind == Kind::Exception) {
        const auto isLiteral = [&](size_t at, bool isText) {
            const Operand* given = at < call.arguments.size() ? call.arguments[at] : context_.null;
            return at >= call.arguments.size() ||
                   (given != nullptr &&
                    (isText ? given->kind == Kind::Text || (given->kind == Kind::Letter && !given->text.empty())
                            : given->kind == Kind::Int && builder_.isConstant(given->value)));
        };
        if (call.arguments.size() > 2 || !isLiteral(0, true) || !isLiteral(1, false)) {
            context_.refuse({"An exception in a kernel takes a literal message and a literal code at most, as in "
                             "`throw new RuntimeException('a literal')`"});
        }
        Operand exception = *call.callee;
        exception.items = call.arguments;
        znode_op result;
        result.var = call.result;
        return put(IS_VAR, result, context_.keep(std::move(exception)));
    }
    const Operand* result = call.callee->function->type == ZEND_USER_FUNCTION ? Frame(context_, call, this).run()
                                                                              : callBuiltIn(context_, call);
    isOpen_ = result != nullptr;
    if (isOpen_) {
        give(result);
    }
}

// PHP also converts between scalars without strict_types, which a kernel leaves to a cast.
const Operand* Frame::asDeclared(const Operand* value, zend_type type, Pieces what)
{
    uint32_t allowed = ZEND_TYPE_IS_SET(type) ? ZEND_TYPE_PURE_MASK(type) : MAY_BE_ANY;
    if (value->kind == Kind::Object || value->kind == Kind::Callable) {
        const Findings& findings = context_.launch.findings;
        zend_class_entry* actual = value->kind == Kind::Object ? findings[value->id].type : zend_ce_closure;
        allowed |= isInstanceOfDeclared(actual, type, findings[probe_].function->common.scope) ? MAY_BE_OBJECT : 0;
    }
#if PHP_VERSION_ID < 80200
    allowed |= (allowed & MAY_BE_ITERABLE) != 0 ? MAY_BE_ARRAY : 0;
#endif
    if ((typesOf(*value) & ~allowed) == 0) {
        return value;
    }
    if (value->isNumber() && (allowed & MAY_BE_DOUBLE) != 0) {
        return asFloat(context_, *value);
    }
    zend::Value declared;
    ZVAL_STR(declared.get(), zend_type_to_string(type));
    context_.refuse({join(what), " of ", functionName(), "() is declared as ", zend::view(Z_STR_P(declared.get())),
                     ", but is ", describe(*value), value->isScalar() ? "; cast it, or divide with intdiv()" : ""});
}

Probe Frame::defaultProbe(uint32_t position) const
{
    const std::vector<const zend_op_array*> inner = closuresIn(context_.launch.findings[probe_].function->op_array);
    const auto place = std::find(inner.begin(), inner.end(), &code_);
    return {Probe::Kind::Default, probe_, "",
            place != inner.end() ? static_cast<uint32_t>(place - inner.begin()) : none, position};
}

void Frame::receive()
{
    const uint32_t position = step_->op1.num - 1;
    const std::string name = nameOf(IS_CV, step_->result);
    const Operand* argument = position < call_.arguments.size() ? call_.arguments[position] : nullptr;
    if (caller_ != nullptr) {
        builder_.location = {caller_->file_, caller_->step_->lineno};
    }
    if (argument == nullptr) {
        const zval* fallback = step_->opcode == ZEND_RECV_INIT ? RT_CONSTANT(step_, step_->op2) : nullptr;
        if (fallback == nullptr) {
            context_.refuse({"This call of ", functionName(), "() must give the argument ", name});
        }
        argument = Z_TYPE_P(fallback) == IS_CONSTANT_AST ? found(defaultProbe(position), name, "has no default")
                                                         : context_.literal(fallback);
    }
    const zend_type type = code_.arg_info[position].type;
    if (argument->kind != Kind::Reference) {
        // The kernel's own arguments were checked at the launch, where a Buffer may stand for an array.
        argument = caller_ != nullptr ? asDeclared(argument, type, {name}) : argument;
    } else if (ZEND_TYPE_IS_SET(type)) {
        const Operand* held = valueAt(context_, *argument);
        if (const Operand* converted = asDeclared(held, type, {name}); converted != held) {
            assign(context_, *argument, converted);
        }
    }
    context_.state.variables[base_ + EX_VAR_TO_NUM(step_->result.var)] = argument;
}

void Frame::checkResult()
{
    if (step_->op1_type == IS_UNUSED) {
        Fault fault{FaultKind::Thrown, join({functionName(), "() has ended without returning what it declares"})};
        fault.className = "TypeError";
        fault.argumentCount = 1;
        return fail(std::move(fault), none);
    }
    const Operand* given = &first();
    const Operand* result = asDeclared(given, code_.arg_info[-1].type, {"The result"});
    if (step_->op1_type != IS_CV) {
        return step_->op1_type == IS_CONST ? give(result) : put(step_->op1_type, step_->op1, result);
    }
    // Only the return reads it after this, and a variable that it refers to stays as it is.
    context_.state.variables[base_ + EX_VAR_TO_NUM(step_->op1.var)] = result;
}

bool Frame::runCall()
{
    switch (step_->opcode) {
    case ZEND_INIT_FCALL:
    case ZEND_INIT_FCALL_BY_NAME:
    case ZEND_INIT_NS_FCALL_BY_NAME:
        startFunction();
        break;
    case ZEND_INIT_METHOD_CALL:
        if (step_->op2_type != IS_CONST) {
            return false;
        }
        startMethod(objectIn(step_->op1_type, step_->op1), literalText(step_->op2), false);
        break;
    case ZEND_INIT_STATIC_METHOD_CALL: {
        if (step_->op2_type != IS_CONST) {
            return false;
        }
        const auto* owner =
            step_->op1_type == IS_CONST
                ? builtInNamed<zend_class_entry>(EG(class_table), literalText(step_->op1, 1), ZEND_INTERNAL_CLASS)
                : nullptr;
        if (const auto* method = owner != nullptr
                                     ? builtInNamed<zend_function>(&owner->function_table, literalText(step_->op2, 1),
                                                                   ZEND_INTERNAL_FUNCTION)
                                     : nullptr) {
            start(context_.callable(none, method));
        } else {
            startMethod(classIn(step_->op1_type, step_->op1), literalText(step_->op2), step_->op1_type == IS_UNUSED);
        }
        break;
    }
    case ZEND_INIT_DYNAMIC_CALL: {
        const Operand& callee = second();
        if (callee.kind != Kind::Callable && callee.kind != Kind::Object) {
            context_.refuse({"A kernel cannot call ", describe(callee), "; use a closure, such as name(...)"});
        }
        callee.kind == Kind::Object ? startMethod(callee, "__invoke", false) : start(&callee);
        break;
    }
    case ZEND_NEW:
        startException();
        break;
    case ZEND_CHECK_FUNC_ARG:
        context_.state.calls.back().wantsReference = takesReference(argumentPosition());
        break;
    case ZEND_SEND_VAL:
    case ZEND_SEND_VAL_EX:
    case ZEND_SEND_VAR:
    case ZEND_SEND_VAR_EX:
    case ZEND_SEND_VAR_NO_REF:
    case ZEND_SEND_VAR_NO_REF_EX:
    case ZEND_SEND_REF:
    case ZEND_SEND_FUNC_ARG:
        send();
        break;
    case ZEND_DO_FCALL:
    case ZEND_DO_ICALL:
    case ZEND_DO_UCALL:
    case ZEND_DO_FCALL_BY_NAME:
    case ZEND_CALLABLE_CONVERT:
        finishCall();
        break;
#if PHP_VERSION_ID >= 80400
    case ZEND_FRAMELESS_ICALL_0:
    case ZEND_FRAMELESS_ICALL_1:
    case ZEND_FRAMELESS_ICALL_2:
    case ZEND_FRAMELESS_ICALL_3: {
        Call call{context_.callable(none, ZEND_FLF_FUNC(step_)), {}};
        call.handler = ZEND_FLF_HANDLER(step_);
        for (int at = 0; at < ZEND_FLF_NUM_ARGS(step_->opcode); ++at) {
            call.arguments.push_back(at == 0 ? &first()
                                             : (at == 1 ? &second() : read(step_[1].op1_type, step_[1].op1, true, 1)));
        }
        give(callBuiltIn(context_, call));
        break;
    }
#endif
    case ZEND_RECV:
    case ZEND_RECV_INIT:
        receive();
        break;
    case ZEND_VERIFY_RETURN_TYPE:
    case ZEND_VERIFY_NEVER_TYPE:
        checkResult();
        break;
    default:
        return false;
    }
    return true;
}

} // namespace rindow::opcodes
