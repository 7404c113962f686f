// The opcodes that give a call its arguments, and make it.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/built_ins.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/library.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// A longer list is spread as one of unknown length is.
constexpr uint32_t maxSpreadArguments = 64;

bool isAmongOpcodes(uint8_t opcode, std::initializer_list<uint8_t> opcodes)
{
    return std::find(opcodes.begin(), opcodes.end(), opcode) != opcodes.end();
}

std::string_view nameOfBuiltIn(const Operand& callee)
{
    const zend_function* function = callee.kind == Kind::Callable ? callee.function : nullptr;
    const bool isNamed = function != nullptr && function->type == ZEND_INTERNAL_FUNCTION &&
                         function->common.scope == nullptr && function->common.function_name != nullptr;
    return isNamed ? zend::view(function->common.function_name) : "";
}

bool makesCall(const zend_op& step)
{
    return isAmongOpcodes(step.opcode, {ZEND_DO_FCALL, ZEND_DO_ICALL, ZEND_DO_FCALL_BY_NAME});
}

// False if the result surely shares no element with an array that the call is given.
bool mayKeepArray(const Call& call, bool isOnlyArgument)
{
    const std::string_view name = nameOfBuiltIn(*call.callee);
    if (name == "array_map") {
        return call.arguments.empty() || call.arguments[0] == nullptr || call.arguments[0]->kind != Kind::Callable;
    }
    return !isAmong(name, {"array_sum", "array_product", "count", "in_array"}) &&
           !(isOnlyArgument && isAmong(name, {"min", "max"}));
}

const zend_function* libraryVersionOf(const Operand& callee)
{
    const std::string_view name = nameOfBuiltIn(callee);
    return name.empty() || isTranslatedDirectly(name) ? nullptr : libraryFunction(name);
}

// What all the functions that a call may be of have in common.
template <class Get>
auto sharedByCallees(const Context& context, const Get& get)
{
    const Operand& callee = *context.state.calls.back().callee;
    const auto found = get(*(callee.kind == Kind::Union ? callee.items.front() : &callee)->function);
    if (callee.kind == Kind::Union && std::any_of(callee.items.begin(), callee.items.end(),
                                                  [&](const Operand* each) { return get(*each->function) != found; })) {
        context.refuse(
            {"The functions that this may call differ in their parameters; call each in a branch of its own"});
    }
    return found;
}

} // namespace

const Operand& Frame::library(std::string_view name, std::vector<const Operand*> arguments)
{
    return resultOf({context_.callable(probe_, libraryFunction(name)), std::move(arguments)});
}

const Operand& Frame::invoke(const Operand& callee, std::vector<const Operand*> arguments)
{
    const Operand* function = calleeFor(callee);
    return resultOf({function, std::move(arguments)});
}

// The position of the argument that is being sent, counted from 0.
uint32_t Frame::argumentPosition()
{
    if (step_->op2_type != IS_CONST) {
        return step_->op2.num - 1;
    }
    return sharedByCallees(context_, [this](const zend_function& function) {
        for (uint32_t position = 0; position < function.common.num_args; ++position) {
            if (literalText(step_->op2) == get_function_arg_name(&function, position + 1)) {
                return position;
            }
        }
        context_.refuse(
            {function.common.function_name != nullptr ? zend::view(function.common.function_name) : "__construct",
             "() has no parameter $", literalText(step_->op2)});
    });
}

bool Frame::takesReference(uint32_t position) const
{
    return sharedByCallees(context_, [position](const zend_function& function) {
        const bool onlyReads = function.type == ZEND_INTERNAL_FUNCTION && function.common.function_name != nullptr &&
                               isAmong(zend::view(function.common.function_name), {"reset", "end"});
        return ARG_MUST_BE_SENT_BY_REF(&function, position + 1) != 0 && !onlyReads;
    });
}

void Frame::send()
{
    const uint32_t position = argumentPosition();
    const bool isReference = takesReference(position);
    const Operand* argument = isReference ? place(step_->op1_type, step_->op1) : &first();
    if (const Operand& callee = *context_.state.calls.back().callee;
        !isReference && (callee.kind == Kind::Union || callee.function->type == ZEND_USER_FUNCTION)) {
        argument = copyOf(context_, argument, false);
    } else if (isReference) {
        argument = lend(context_, *argument);
    }
    const bool isOnly = position == 0 && makesCall(step_[1]);
    if (mayKeepArray(context_.state.calls.back(), isOnly)) {
        noteCopy(context_, *argument);
    }
    Call& call = context_.state.calls.back();
    if (call.rest != nullptr) {
        context_.refuse(
            {"A kernel cannot give an argument after spreading a list of unknown length; put it in the list"});
    }
    call.arguments.resize(std::max<size_t>(call.arguments.size(), position + 1));
    if (std::exchange(call.arguments[position], argument) != nullptr) {
        context_.refuse({"This call gives one argument twice, by position and by name"});
    }
}

void Frame::spread(const Operand& array)
{
    const Operand* values = byCases(context_, array, [this](const Operand& each) {
        if (!each.isArray()) {
            context_.refuse({"In a kernel ... spreads an array, but this is ", describe(each)});
        }
        return each.hasKeys() ? &library("_unnamed", {&each}) : copyOf(context_, &each, false);
    });
    const ValueId length = lengthOf(context_, *values);
    if (const Operand* rest = context_.state.calls.back().rest;
        rest != nullptr || !builder_.isConstant(length) || builder_[length].integer > maxSpreadArguments) {
        rest = rest != nullptr ? spreadInto(context_, *rest, *values) : values;
        context_.state.calls.back().rest = rest;
    } else {
        for (int64_t at = 0; at < builder_[length].integer; ++at) {
            const Operand* value = &usable(context_, elementAt(context_, *values, builder_.integer(at)), "An element");
            context_.state.calls.back().arguments.push_back(value);
        }
    }
    for (uint32_t position = 0; position < maxSpreadArguments; ++position) {
        const Call& call = context_.state.calls.back();
        const bool isSpread = position < call.arguments.size() ? call.arguments[position] != nullptr &&
                                                                     call.arguments[position]->kind != Kind::Reference
                                                               : call.rest != nullptr;
        if (isSpread && takesReference(position)) {
            context_.refuse({"A kernel cannot spread a list into a parameter that is declared by reference; write the "
                             "arguments out"});
        }
    }
}

const Operand* Frame::exceptionFrom(const Call& call)
{
    const std::vector<const Operand*>& given = call.arguments;
    if (call.rest != nullptr || std::count(given.begin(), given.end(), nullptr) != 0) {
        context_.refuse(
            {"An exception in a kernel takes its arguments one by one, with none left out before the last"});
    }
    Operand exception = *call.callee;
    exception.items = given;
    return context_.keep(std::move(exception));
}

const Operand* Frame::compacted(const Call& call)
{
    const Operand* record = context_.list({});
    for (const Operand* name : call.arguments) {
        zend_string** found = std::find_if(code_.vars, code_.vars + code_.last_var, [name](const zend_string* each) {
            return name->isString() && zend::view(each) == name->text;
        });
        if (found == code_.vars + code_.last_var || call.rest != nullptr) {
            context_.refuse({"In a kernel compact() takes the literal names of variables; write the array out"});
        }
        znode_op variable;
        variable.var = EX_NUM_TO_VAR(found - code_.vars);
        const Operand* value = copyOf(context_, read(IS_CV, variable), true);
        record = withEntry(context_, *record, *name, [value](const Operand* /*old*/) { return value; });
    }
    return record;
}

const Operand& Frame::resultOf(const Call& call)
{
    const Operand& callee = *call.callee;
    if (callee.kind == Kind::Union) {
        return *byCases(context_, callee, [&](const Operand& each) {
            Call narrowed = call;
            narrowed.callee = &each;
            return &resultOf(narrowed);
        });
    }
    if (callee.kind == Kind::Exception) {
        return *exceptionFrom(call);
    }
    const Operand* result = nullptr;
    if (callee.function->type == ZEND_USER_FUNCTION) {
        result = Frame(context_, call, this).run();
    } else if (call.result != none) {
        result = callee.items.front();
    } else if (!callee.text.empty()) {
        result = callPrimitive(context_, callee.text, call.arguments);
    } else if (nameOfBuiltIn(callee) == "compact" && !isLibrary_ && !call.arguments.empty()) {
        result = compacted(call);
    } else if (const zend_function* written = libraryVersionOf(callee)) {
        Call inlined = call;
        inlined.callee = context_.callable(probe_, written);
        result = &resultOf(inlined);
    } else {
        result = callBuiltIn(context_, call);
    }
    if (result == nullptr) {
        throw PathEnded();
    }
    return *result;
}

// Whether the function calls itself here, and returns the result as it is.
bool Frame::isTailCall(const Call& call) const
{
    const auto isOwn = [this](const Operand* each) {
        return (each != nullptr && each->kind == Kind::Reference && each->id >= base_) ||
               capturesAny(context_, each, base_, none);
    };
    if (isLibrary_ || call.result != none || step_->result_type == IS_UNUSED || step_->result_type == IS_CV ||
        !isSameFunction(*call.callee) || std::any_of(call.arguments.begin(), call.arguments.end(), isOwn)) {
        return false;
    }
    uint32_t held = step_->result.var;
    const zend_op* next = step_ + 1;
    for (uint32_t steps = 0; steps < code_.last; ++steps) {
        const bool takesIt = (next->op1_type & (IS_TMP_VAR | IS_VAR)) != 0 && next->op1.var == held;
        if (takesIt && next->opcode == ZEND_QM_ASSIGN && next->result_type != IS_CV) {
            held = next->result.var;
        } else if (takesIt && next->opcode == ZEND_RETURN) {
            return true;
        } else if (takesIt ? next->opcode != ZEND_VERIFY_RETURN_TYPE
                           : !isAmongOpcodes(next->opcode, {ZEND_JMP, ZEND_NOP, ZEND_FREE, ZEND_FE_FREE, ZEND_EXT_STMT,
                                                            ZEND_EXT_FCALL_END})) {
            return false;
        }
        next = next->opcode == ZEND_JMP ? OP_JMP_ADDR(next, next->op1) : next + 1;
    }
    return false;
}

// As in array_sum(array_map(...)), where the list between the two would need room. The result is then a short list
// that stands for it. Null for any other call.
const Operand* Frame::foldedAtOnce(const Call& call)
{
    const std::string_view maker = nameOfBuiltIn(*call.callee);
    const std::vector<const Operand*>& given = call.arguments;
    if (!isAmong(maker, {"array_map", "array_filter"}) || given.size() != 2 || call.rest != nullptr ||
        given[0] == nullptr || given[1] == nullptr || (step_[1].op1_type & (IS_TMP_VAR | IS_VAR)) == 0 ||
        step_[1].op1.var != step_->result.var) {
        return nullptr;
    }
    const std::vector<Call>& calls = context_.state.calls;
    const bool isOnlyArgument =
        !calls.empty() && calls.back().arguments.empty() && calls.back().rest == nullptr &&
        isAmongOpcodes(step_[1].opcode, {ZEND_SEND_VAL, ZEND_SEND_VAL_EX, ZEND_SEND_VAR, ZEND_SEND_VAR_NO_REF_EX}) &&
        makesCall(step_[2]);
    const std::string_view fold =
        step_[1].opcode == ZEND_COUNT ? "count" : (isOnlyArgument ? nameOfBuiltIn(*calls.back().callee) : "");
    const bool maps = maker == "array_map";
    const Operand* array = given[maps ? 1 : 0];
    const Operand* callback = given[maps ? 0 : 1];
    if (!isAmong(fold, {"count", "array_sum", "array_product", "min", "max"}) || callback->kind == Kind::Null ||
        array->kind == Kind::List || array->kind == Kind::Record) {
        return nullptr;
    }
    return &library("_fold", {context_.text(fold), array, callback, context_.boolean(builder_.boolean(maps))});
}

void Frame::finishCall()
{
    Call call = std::move(context_.state.calls.back());
    context_.state.calls.pop_back();
    const Operand* object =
        call.callee->kind == Kind::Callable && !call.callee->items.empty() ? call.callee->items.back() : context_.unset;
    const bool isTail = step_->opcode != ZEND_CALLABLE_CONVERT && isTailCall(call);
    // The variable that holds the object does not last as long as the call.
    if (object->kind == Kind::Reference &&
        (step_->opcode == ZEND_CALLABLE_CONVERT || (isTail && object->id >= base_))) {
        call.callee = withThis(call.callee, valueAt(context_, *object));
    }
    if (step_->opcode == ZEND_CALLABLE_CONVERT) {
        return give(call.callee);
    }
    if (isTail) {
        return repeatWith(call);
    }
    const Operand* result = foldedAtOnce(call);
    result = result != nullptr ? result : &resultOf(call);
    znode_op made;
    made.var = call.result;
    call.result != none ? put(IS_VAR, made, result) : give(result);
}

void Frame::repeatWith(const Call& call)
{
    if (!recursion_) {
        context_.retry.tailCallers.insert(callStack_);
        context_.mustRepeat = true;
    } else {
        forgetOwnValues();
        receive(call, this);
        recursion_->repeat();
    }
    isOpen_ = false;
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
        startMethod();
        break;
    case ZEND_INIT_STATIC_METHOD_CALL:
        if (step_->op2_type != IS_CONST && step_->op2_type != IS_UNUSED) {
            return false;
        }
        startStaticMethod();
        break;
    case ZEND_INIT_DYNAMIC_CALL:
    case ZEND_INIT_USER_CALL:
        start(calleeFor(second()));
        break;
    case ZEND_NEW:
        startObject();
        break;
    case ZEND_SEND_ARRAY:
        if (step_->op2_type != IS_UNUSED) {
            return false;
        }
        [[fallthrough]];
    case ZEND_SEND_UNPACK:
        spread(first());
        break;
    case ZEND_SEND_USER:
        if (takesReference(argumentPosition())) {
            return false;
        }
        send();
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
            call.arguments.push_back(at == 0 ? &first() : (at == 1 ? &second() : data()));
            if (mayKeepArray(call, false)) {
                noteCopy(context_, *call.arguments.back());
            }
        }
        give(&resultOf(call));
        break;
    }
#endif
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
