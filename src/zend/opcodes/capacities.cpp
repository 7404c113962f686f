// How long can a list get? The interval analysis says, from as few of the launch's numbers as it needs.

#include "compiler/passes/plan.hpp"
#include "compiler/passes/simplify.hpp"
#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

using compiler::Interval;

// A bound of up to this length is kept if it holds for any launch.
constexpr int64_t maxGeneralLength = 256;

// A greater bound comes from the range of a dtype, and says nothing about the program. A callback can run again with
// more room, so there any bound past the limit is taken to be rarely reached.
int64_t maxCredibleLengthIn(const Context& context)
{
    return context.launch.options.isCallback() ? static_cast<int64_t>(maxPrivateElements) : int64_t{1} << 24;
}

compiler::Function simplifiedCopy(compiler::Function function)
{
    compiler::simplify(function);
    return function;
}

class Sizing {
public:
    explicit Sizing(const Context& context) : context_(context), kernel_(simplifiedCopy(context.builder.function)) {}

    // For each growth, the room that it needs.
    std::vector<int64_t> lengthsFor(const std::vector<Interval>& inputs) const
    {
        const compiler::Function& function = kernel_.function;
        const std::vector<Interval> bounds = compiler::boundsFor(kernel_, inputs);
        std::vector<Interval> checked(function.faults.size());
        for (ValueId value = 0; value < bounds.size(); ++value) {
            if (const uint32_t fault = function[value].fault; fault != none) {
                checked[fault] = checked[fault] | bounds[value];
            }
        }
        std::vector<int64_t> lengths;
        for (const Growth& growth : context_.growths) {
            const Interval position = checked[growth.lengthFault];
            const Interval keys = growth.keyFault != none ? checked[growth.keyFault] : Interval::all();
            int64_t length = position.isEmpty() ? 1 : position.high + 1;
            if (!keys.isEmpty() && compiler::int32Values.holds(keys)) {
                length = std::min(length, keys.high - keys.low + 1);
            }
            lengths.push_back(length);
        }
        return lengths;
    }

    // The sites of the writes whose indexes cannot be shown to exist.
    std::vector<uint32_t> addingWrites(const std::vector<Interval>& inputs) const
    {
        const compiler::Plan plan = compiler::planFor(kernel_, inputs);
        std::vector<uint32_t> sites;
        for (const BlockId block : kernel_.flow.order) {
            for (const ValueId value : kernel_.function.blocks[block].values) {
                const auto write = context_.writesInPlace.find(kernel_.function[value].fault);
                if (write != context_.writesInPlace.end() && !plan.has(value, compiler::Safe)) {
                    sites.push_back(write->second);
                }
            }
        }
        return sites;
    }

private:
    const Context& context_;
    const compiler::Kernel kernel_;
};

} // namespace

void chooseCapacities(Context& context, const Bindings& bindings)
{
    const Sizing sizing(context);
    const std::vector<compiler::Input>& declared = context.builder.function.inputs;
    std::vector<Interval> inputs;
    std::vector<Interval> anyInputs;
    for (size_t at = 0; at < declared.size(); ++at) {
        const Origin origin = bindings.inputs[at];
        anyInputs.push_back(origin.probe == none ? Interval::from(0) : compiler::boundsOfType(declared[at].type));
        const bool isKnown = declared[at].type == Type::Int && !context.isElement(origin);
        inputs.push_back(isKnown ? Interval::of(origin.numberIn(context.launch)) : anyInputs.back());
    }
    const std::vector<uint32_t> adding =
        context.writesInPlace.empty() ? std::vector<uint32_t>() : sizing.addingWrites(anyInputs);
    context.retry.addingWrites.insert(adding.begin(), adding.end());
    context.mustRepeat = !adding.empty();
    if (!adding.empty()) {
        // Their bounds took those writes to add nothing.
        context.retry.capacities.clear();
    }
    if (!adding.empty() || context.growths.empty()) {
        return;
    }
    // A bound that holds for any launch spares a new translation for each.
    const std::vector<int64_t> general = sizing.lengthsFor(anyInputs);
    std::vector<int64_t> lengths = sizing.lengthsFor(inputs);
    for (size_t at = 0; at < lengths.size(); ++at) {
        lengths[at] = general[at] <= maxGeneralLength ? std::max(general[at], lengths[at]) : lengths[at];
    }
    const int64_t maxCredibleLength = maxCredibleLengthIn(context);
    const auto areEnough = [&](const std::vector<int64_t>& needed) {
        return std::equal(needed.begin(), needed.end(), lengths.begin(),
                          [&](int64_t one, int64_t room) { return one <= room || room > maxCredibleLength; });
    };
    for (size_t at = 0; !areEnough(general) && at < inputs.size(); ++at) {
        const Interval actual = std::exchange(inputs[at], anyInputs[at]);
        if (actual != anyInputs[at] && !areEnough(sizing.lengthsFor(inputs))) {
            inputs[at] = actual;
            context.retry.needed.insert(bindings.inputs[at]);
        }
    }
    const size_t sized = context.retry.capacities.size();
    for (size_t at = 0; at < lengths.size(); ++at) {
        if (lengths[at] <= maxCredibleLength) {
            uint32_t& capacity = context.retry.capacities[context.growths[at].site];
            capacity = std::max(capacity, static_cast<uint32_t>(lengths[at]));
        }
    }
    // The lists that are made from this one may have a bound once it has.
    if (context.retry.capacities.size() == sized) {
        context.retry.guessesCapacity = true;
        context.retry.capacities[context.growths.front().site] = context.launch.options.room;
    }
    context.mustRepeat = true;
}

} // namespace rindow::opcodes
