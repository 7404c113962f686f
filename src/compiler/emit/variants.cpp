#include "compiler/emit/variants.hpp"

#include "compiler/passes/loop_hints.hpp"
#include "compiler/passes/simplify.hpp"

namespace rindow::compiler {
namespace {

// The general variant, which suits any launch, may come on top of these.
constexpr size_t maxVariants = 8;
constexpr size_t maxProofs = 16;

Function simplified(Function function)
{
    simplify(function);
    return function;
}

// Widens to the next power of two, so that a counter needs a new proof only when it doubles.
Interval withRoom(Interval bounds)
{
    const Interval bits = IntervalMath::mixBits(bounds, bounds);
    return {bounds.low > 0 ? 1 : bits.low, bits.high};
}

} // namespace

Variants::Variants(Function function)
    : kernel_(simplified(std::move(function))), general_(planFor(kernel_, anyInputs())),
      isUnrolled_(chooseUnrolling(kernel_, general_))
{
    std::vector<bool> isRelevant(kernel_.function.inputs.size());
    for (const BlockId block : kernel_.flow.order) {
        for (const ValueId value : kernel_.function.blocks[block].values) {
            if (const uint32_t input = kernel_.function[value].inputRead(); input != none) {
                isRelevant[input] = true;
            }
        }
    }
    for (uint32_t input = 0; input < isRelevant.size(); ++input) {
        if (isRelevant[input]) {
            relevant_.push_back(input);
        }
    }
}

std::vector<Interval> Variants::anyInputs() const
{
    std::vector<Interval> inputs;
    for (const Input& input : kernel_.function.inputs) {
        inputs.push_back(inputs.size() < rangeInputCount ? Interval::from(0) : boundsOfType(input.type));
    }
    return inputs;
}

Source Variants::preview(const std::vector<Interval>& inputs) const
{
    return emit(kernel_, planFor(kernel_, inputs), isUnrolled_);
}

bool Variants::covers(const Proof& proof, const std::vector<Interval>& inputs) const
{
    return std::all_of(relevant_.begin(), relevant_.end(),
                       [&](uint32_t input) { return proof.inputs[input].holds(inputs[input]); });
}

const Variant& Variants::variantFor(Plan plan)
{
    const auto find = [this](const auto& suits) {
        const auto found =
            std::find_if(variants_.begin(), variants_.end(), [&](const auto& each) { return suits(each->plan); });
        return found != variants_.end() ? found->get() : nullptr;
    };
    const Variant* known = find([&](const Plan& other) { return other.isAsGoodAs(plan); });
    if (known == nullptr && variants_.size() >= maxVariants) {
        known = find([&](const Plan& other) { return other.isCoveredBy(plan) || other.traits == general_.traits; });
        plan = general_;
    }
    if (known != nullptr) {
        return *known;
    }
    Source source = emit(kernel_, plan, isUnrolled_);
    return *variants_.emplace_back(std::make_unique<Variant>(Variant{std::move(plan), std::move(source), newSerial()}));
}

// Widens the inputs that have changed since this variant's last launch, since they will probably change again.
std::vector<Interval> Variants::generalised(const std::vector<Interval>& inputs, const Variant& variant) const
{
    const auto last =
        std::find_if(proofs_.begin(), proofs_.end(), [&](const Proof& proof) { return proof.variant == &variant; });
    if (last == proofs_.end()) {
        return inputs;
    }
    std::vector<Interval> wider = last->inputs;
    for (const uint32_t input : relevant_) {
        if (!wider[input].holds(inputs[input])) {
            const Interval both = wider[input] | inputs[input];
            wider[input] = kernel_.function.inputs[input].type == Type::Int ? withRoom(both) : both;
        }
    }
    return variant.plan.isAsGoodAs(planFor(kernel_, wider)) ? wider : inputs;
}

const Variant& Variants::choose(const std::vector<Interval>& inputs)
{
    const auto known =
        std::find_if(proofs_.begin(), proofs_.end(), [&](const Proof& proof) { return covers(proof, inputs); });
    if (known != proofs_.end()) {
        std::rotate(proofs_.begin(), known, known + 1);
    } else {
        const Variant& variant = variantFor(planFor(kernel_, inputs));
        proofs_.insert(proofs_.begin(), {generalised(inputs, variant), &variant});
        proofs_.resize(std::min(proofs_.size(), maxProofs));
    }
    return *proofs_.front().variant;
}

} // namespace rindow::compiler
