#include "classes/closures/translations.hpp"

#include "cl/runtime/thread_state.hpp"
#include "classes/closures/closure_arguments.hpp"
#include "classes/common/item_errors.hpp"
#include "compiler/passes/loop_guard.hpp"
#include "compiler/passes/storage.hpp"
#include "support/lru_cache.hpp"

namespace rindow::classes {
namespace {

// One closure has a translation for each helper, class and kind of argument that it has been given.
constexpr size_t maxForOneClosure = 1024;
// In values of their functions, which take some hundred bytes each.
constexpr size_t maxRememberedValues = 400000;
constexpr size_t minValuesCounted = 100;

// For each closure, the most recently used comes first.
thread_local LruCache<opcodes::CodeId, std::vector<TranslatedPtr>> knownTranslations(maxRememberedValues);

size_t weightOf(const TranslatedPtr& translated)
{
    return std::max(translated->variants.function().values.size(), minValuesCounted);
}

void remember(opcodes::CodeId code, const TranslatedPtr& translated)
{
    std::vector<TranslatedPtr> kept{translated};
    size_t weight = weightOf(translated);
    if (const std::vector<TranslatedPtr>* others = knownTranslations.find(code)) {
        for (const TranslatedPtr& other : *others) {
            if (kept.size() == maxForOneClosure || weight + weightOf(other) > maxRememberedValues) {
                break;
            }
            kept.push_back(other);
            weight += weightOf(other);
        }
    }
    knownTranslations.insert(code, std::move(kept), weight);
}

// A probe can run user code, which may run kernels too, so nothing of the table is held meanwhile.
TranslatedPtr candidateFor(opcodes::CodeId code, size_t position)
{
    const std::vector<TranslatedPtr>* all = knownTranslations.find(code);
    return all != nullptr && position < all->size() ? (*all)[position] : nullptr;
}

void bringToFront(opcodes::CodeId code, const TranslatedPtr& translated)
{
    if (std::vector<TranslatedPtr>* all = knownTranslations.find(code)) {
        if (const auto place = std::find(all->begin(), all->end(), translated); place != all->end()) {
            std::rotate(all->begin(), place, place + 1);
        }
    }
}

} // namespace

const std::vector<compiler::Interval>& TranslatedKernel::boundsIn(const opcodes::Launch& launch)
{
    const std::vector<compiler::Input>& inputs = variants.function().inputs;
    for (const uint32_t input : variants.relevantInputs()) {
        const opcodes::Origin origin = bindings.inputs[input];
        bounds_[input] = compiler::isFloat(inputs[input].type)
                             ? compiler::boundsOfFloat(Z_DVAL_P(launch.findings[origin.probe].value.get()))
                             : compiler::Interval::of(origin.numberIn(launch));
    }
    return bounds_;
}

const std::shared_ptr<const array::Callback>& TranslatedKernel::callback()
{
    if (!callback_) {
        const compiler::Function& routine = variants.function();
        callback_ = std::make_shared<array::Callback>(array::Callback{routine, compiler::newSerial(), mayLoop(routine),
                                                                      tableBytesIn(routine), array::costOf(routine)});
    }
    return callback_;
}

array::Failure TranslatedKernel::failureOf(const cl::FaultRecord& record) const
{
    const compiler::Function& function = variants.function();
    const compiler::Fault& fault = function.faults.at(record.failure - 1);
    return {fault, record, {function.files[fault.location.file], fault.location.line}, bindings.options.dimensions};
}

void TranslatedKernel::raise(const cl::FaultRecord& record) const
{
    throw failureOf(record);
}

void TranslatedKernel::warn(const cl::FaultRecord& record) const
{
    warnOfFailure(failureOf(record));
}

TranslatedPtr translationFor(opcodes::Launch& launch, HashTable* arguments)
{
    using Fit = opcodes::Bindings::Fit;
    const opcodes::CodeId code = launch.findings[0].form.code;
    bool fixesConstants = true;
    for (size_t position = 0; TranslatedPtr candidate = candidateFor(code, position); ++position) {
        const Fit fit = candidate->bindings.fit(launch);
        if (fit == Fit::Fits) {
            if (position != 0) {
                bringToFront(code, candidate);
            }
            return candidate;
        }
        // As when each request defines its own.
        fixesConstants = fixesConstants && fit != Fit::HasOtherConstant;
    }
    findArguments(launch.findings, arguments, launch.options.isCallback());
    const zend_function& function = *launch.findings[0].function;
    const cl::TraceSpan span(
        cl::thisThread().tracer, "build", "translate",
        {zend::view(function.type == ZEND_USER_FUNCTION ? function.op_array.filename : function.common.function_name)});
    auto translated = std::make_shared<TranslatedKernel>(opcodes::translate(launch, fixesConstants));
    remember(code, translated);
    return translated;
}

} // namespace rindow::classes
