#include "zend/opcodes/translation.hpp"

#include "compiler/ir/verify.hpp"
#include "compiler/passes/loop_guard.hpp"
#include "compiler/passes/precision.hpp"
#include "compiler/passes/simplify.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/library.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// Each failed attempt widens the form of some variable. Most kernels take two attempts.
constexpr int maxAttempts = 80;

const Operand* argumentOf(Context& context, const zend_function& kernel, uint32_t index)
{
    const Options& options = context.launch.options;
    const bool isDeclared = kernel.type == ZEND_USER_FUNCTION && index < kernel.common.num_args;
    const zend_arg_info* declared = isDeclared ? &kernel.op_array.arg_info[index] : nullptr;
    const Operand* found =
        context.outside(index + 1, isDeclared ? join({"$", zend::view(declared->name)}) : "$element");
    if (index == 0 && options.takesRows) {
        return copyOf(context, context.keep(rowAt(context, *found, context.positionInput(Origin::element))), false);
    }
    if (options.isCallback() && found->kind == Kind::Shared &&
        context.launch.findings[index + 1].form.kind == Form::Kind::List) {
        return copyOf(context, found, false);
    }
    Operand argument = *found;
    argument.isCopy = !isDeclared || ZEND_ARG_SEND_MODE(declared) == 0;
    if (index == 0 && options.hasMixedCarry &&
        (!isDeclared || !ZEND_TYPE_IS_SET(declared->type) || ZEND_TYPE_CONTAINS_CODE(declared->type, IS_LONG))) {
        argument.kind = Kind::Number;
    }
    return context.keep(std::move(argument));
}

void translateOnce(Context& context, Bindings& bindings, uint32_t argumentCount)
{
    const zend_function* kernel = context.launch.findings[0].function;
    Call call{context.callable(0, kernel), {}};
    if (kernel->type == ZEND_USER_FUNCTION) {
        context.builder.location = {context.fileOf(kernel->op_array), kernel->op_array.line_start};
    } else {
        context.builder.function.files.emplace_back();
        call = {context.callable(0, libraryFunction("_apply")), {call.callee}};
    }
    context.builder.function[context.builder.integer(0)].location = context.builder.location;
    for (uint32_t index = 0; index < argumentCount; ++index) {
        call.arguments.push_back(argumentOf(context, *kernel, index));
    }
    const Operand* result = Frame(context, call, nullptr).run();
    if (context.launch.options.isCallback()) {
        giveBack(context, result, bindings);
    }
    context.finish();
    if (!context.mustRepeat && (!context.growths.empty() || !context.writesInPlace.empty())) {
        chooseCapacities(context, bindings);
    }
}

// Removes the items that `isKept` rejects from both lists, and returns where each of the others now is.
template <class One, class Other>
std::vector<uint32_t> compact(std::vector<One>& one, std::vector<Other>& other, const std::vector<bool>& isKept)
{
    std::vector<uint32_t> places;
    uint32_t count = 0;
    for (size_t at = 0; at < isKept.size(); ++at) {
        places.push_back(isKept[at] ? count : none);
        if (isKept[at]) {
            std::swap(one[count], one[at]);
            std::swap(other[count++], other[at]);
        }
    }
    one.resize(count);
    other.resize(count);
    return places;
}

// Every part of a record from outside gets an input or an array, though the code may use few of them.
void dropUnusedParts(Translation& translation, const RetryState& retry)
{
    auto& [function, bindings] = translation;
    const auto isWhole = [&retry](uint32_t probe) { return probe == none || !retry.probes[probe].isOfPart(); };
    std::vector<bool> keepsInput;
    std::vector<bool> keepsArray;
    for (const Origin origin : bindings.inputs) {
        keepsInput.push_back(isWhole(origin.probe));
    }
    std::transform(bindings.arrays.begin(), bindings.arrays.end(), std::back_inserter(keepsArray), isWhole);
    if (std::count(keepsInput.begin(), keepsInput.end(), false) +
            std::count(keepsArray.begin(), keepsArray.end(), false) ==
        0) {
        return;
    }
    compiler::simplify(function);
    for (const compiler::Block& block : function.blocks) {
        for (const ValueId value : block.values) {
            if (function[value].op == Op::Input) {
                keepsInput[function[value].index] = true;
            } else if (function[value].array != none) {
                keepsArray[function[value].array] = true;
            }
        }
    }
    const std::vector<uint32_t> inputs = compact(function.inputs, bindings.inputs, keepsInput);
    const std::vector<uint32_t> arrays = compact(function.arrays, bindings.arrays, keepsArray);
    for (Instruction& made : function.values) {
        uint32_t& place = made.op == Op::Input ? made.index : made.array;
        if (place != none && (place = (made.op == Op::Input ? inputs : arrays)[place]) == none) {
            made.op = Op::Constant;
        }
    }
}

} // namespace

Translation translate(Launch& launch, bool fixesConstants)
{
    RetryState retry;
    retry.fixesConstants = fixesConstants;
    retry.probes.emplace_back();
    const auto argumentCount = static_cast<uint32_t>(launch.findings.size() - 1);
    for (uint32_t index = 0; index < argumentCount; ++index) {
        retry.probes.push_back({Probe::Kind::Argument, 0, "", none, index});
    }
    for (int attempt = 1;; ++attempt) {
        Translation translation;
        Context context(launch, retry, translation);
        const size_t neededCount = retry.needed.size();
        const bool trackedUnset = retry.tracksUnset;
        try {
            translateOnce(context, translation.bindings, argumentCount);
        } catch (const compiler::Refusal&) {
            // The refusal may come from a guess about a loop that has turned out wrong, which the next attempt
            // corrects.
            if (!context.mustRepeat || (context.isTooLarge && retry.needed.size() == neededCount)) {
                throw;
            }
        }
        if (!context.mustRepeat) {
            compiler::verifyIfEnabled(translation.function, "the front end");
            if (launch.options.cutsLoops) {
                compiler::guardLoops(context.builder);
            }
            dropUnusedParts(translation, retry);
            if (context.narrows) {
                compiler::narrowFloats(translation.function);
            }
            return translation;
        }
        if (retry.tracksUnset != trackedUnset) {
            retry.loopForms.clear();
        }
        if (attempt == maxAttempts) {
            context.refuse({"The types of this kernel's variables do not settle; start each float variable with a "
                            "float, such as 0.0"});
        }
    }
}

} // namespace rindow::opcodes
