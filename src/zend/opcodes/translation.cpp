#include "zend/opcodes/translation.hpp"

#include "compiler/ir/verify.hpp"
#include "compiler/passes/loop_guard.hpp"
#include "compiler/passes/precision.hpp"
#include "zend/opcodes/frame.hpp"

namespace rindow::opcodes {
namespace {

// Each failed attempt widens the form of some variable. Most kernels take two attempts.
constexpr int maxAttempts = 40;

void giveBack(Context& context, const Operand* result)
{
    if (result == nullptr || (!result->isNumber() && result->kind != Kind::Bool)) {
        context.refuse({"A DeviceArray's callback must return a number on every path, or a bool on every path, but ",
                        result == nullptr ? "it always throws"
                                          : join({"its result ", result->kind == Kind::Unusable
                                                                     ? result->text
                                                                     : join({"is ", describe(*result)})})});
    }
    context.builder.giveBack(result->value);
}

void translateOnce(Context& context, Bindings& bindings)
{
    const zend_function* kernel = context.launch.findings[0].function;
    const zend_op_array& code = kernel->op_array;
    context.builder.location = {context.fileOf(code), code.line_start};
    context.builder.function[context.builder.integer(0)].location = context.builder.location;
    Call call{context.callable(0, kernel), {}};
    for (uint32_t index = 0; index < code.num_args; ++index) {
        Operand argument = *context.outside(index + 1, join({"$", zend::view(code.arg_info[index].name)}));
        argument.isCopy = ZEND_ARG_SEND_MODE(&code.arg_info[index]) == 0;
        if (index == 0 && context.launch.options.hasMixedCarry &&
            (!ZEND_TYPE_IS_SET(code.arg_info[0].type) || ZEND_TYPE_CONTAINS_CODE(code.arg_info[0].type, IS_LONG))) {
            argument.kind = Kind::Mixed;
        }
        call.arguments.push_back(context.keep(std::move(argument)));
    }
    const Operand* result = Frame(context, call, nullptr).run();
    if (context.launch.options.isCallback()) {
        giveBack(context, result);
        bindings.returnsMixed = result->kind == Kind::Mixed;
    }
    context.finish();
}

} // namespace

Translation translate(Launch& launch, bool fixesConstants)
{
    RetryState retry;
    retry.fixesConstants = fixesConstants;
    retry.probes.emplace_back();
    for (uint32_t index = 0; index + 1 < launch.findings.size(); ++index) {
        retry.probes.push_back({Probe::Kind::Argument, 0, "", none, index});
    }
    for (int attempt = 1;; ++attempt) {
        Translation translation;
        Context context(launch, retry, translation);
        try {
            translateOnce(context, translation.bindings);
        } catch (const compiler::Refusal&) {
            // The refusal may come from a guess about a loop that has turned out wrong, which the next attempt
            // corrects.
            if (!context.mustRepeat) {
                throw;
            }
        }
        if (!context.mustRepeat) {
            compiler::verifyIfEnabled(translation.function, "the front end");
            if (launch.options.cutsLoops) {
                compiler::guardLoops(context.builder);
            }
            if (context.narrows) {
                compiler::narrowFloats(translation.function);
            }
            return translation;
        }
        if (attempt == maxAttempts) {
            context.refuse({"The types of this kernel's variables do not settle; start each float variable with a "
                            "float, such as 0.0"});
        }
    }
}

} // namespace rindow::opcodes
