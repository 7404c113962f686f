// What a callback returns. For a list, the routine takes one more input, which says which of its numbers to give.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

#include <functional>

namespace rindow::opcodes {
namespace {

// From this length on, an array is cheaper than a chain of selects.
constexpr size_t maxSelectedNumbers = 8;

class Result {
public:
    explicit Result(Context& context) : context_(context), builder_(context.builder) {}

    // The same numbers, in lists whose lengths are constants.
    const Operand* plain(const Operand& value, uint32_t depth)
    {
        if (value.isNumber() || value.kind == Kind::Bool) {
            return &value;
        }
        if (value.kind == Kind::Union) {
            return byCases(context_, value, [&](const Operand& each) {
                return each.kind == Kind::Bool && depth == 0 ? refuse(each) : plain(each, depth);
            });
        }
        if ((!value.isArray() && value.kind != Kind::Instance) || !context_.launch.options.givesLists ||
            depth == maxDimensions) {
            return refuse(value);
        }
        const Operand& values = value.kind == Kind::Instance ? *context_.list(value.items) : *valuesOf(context_, value);
        std::vector<const Operand*> items(fixedLength(lengthOf(context_, values), depth));
        context_.countTowardLimit(items.size());
        for (size_t at = 0; at < items.size(); ++at) {
            const Operand* item = elementAt(context_, values, builder_.integer(static_cast<int64_t>(at)));
            items[at] = plain(usable(context_, item, "An element of the result"), depth + 1);
        }
        return context_.list(std::move(items));
    }

    // Adds the numbers in order, and returns false unless all rows have the lengths of the first.
    bool flatten(const Operand& value, size_t depth)
    {
        if (value.kind == Kind::Union &&
            std::all_of(value.items.begin(), value.items.end(), std::mem_fn(&Operand::isScalar))) {
            return flatten(*byCases(context_, value,
                                    [&](const Operand& each) {
                                        return each.kind == Kind::Bool
                                                   ? context_.scalar(Kind::Int, builder_.convert(each.value, Type::Int))
                                                   : &each;
                                    }),
                           depth);
        }
        if (value.kind != Kind::List) {
            numbers.push_back(&value);
            return value.isScalar() && depth == shape.size();
        }
        if (depth == shape.size() && numbers.empty()) {
            shape.push_back(static_cast<uint32_t>(value.items.size()));
        }
        return depth < shape.size() && shape[depth] == value.items.size() &&
               std::all_of(value.items.begin(), value.items.end(),
                           [&](const Operand* item) { return flatten(*item, depth + 1); });
    }

    const Operand* refuse(const Operand& value) const
    {
        context_.refuse({"A DeviceArray's callback must return numbers on every path, or bools",
                         context_.launch.options.givesLists ? ", or lists or records of them with one shape" : "",
                         ", but its result ",
                         value.kind == Kind::Unusable ? value.text : join({"is ", describe(value)}),
                         isEnumCase(context_, value) ? "; return its value" : ""});
    }

    std::vector<const Operand*> numbers;
    std::vector<uint32_t> shape;

private:
    // The greatest length that the list can have, which it then must have.
    size_t fixedLength(ValueId length, uint32_t depth)
    {
        if (builder_.isConstant(length)) {
            requirePrivateRoom(context_, builder_[length].integer);
            return builder_[length].integer;
        }
        auto& sites = context_.retry.sites;
        const uint32_t site = sites.try_emplace({none, nullptr, nullptr, depth}, sites.size() + 1).first->second;
        const auto known = context_.retry.capacities.find(site);
        const bool isSized = known != context_.retry.capacities.end();
        const int64_t count = isSized ? known->second : 1;
        requirePrivateRoom(context_, count);
        Fault fault = Context::thrown("LengthException",
                                      {"The callback must return a list of ", count,
                                       " for each element, but returns one of %d; fill it up with array_pad()"});
        fault.isFormat = true;
        const ValueId checked = context_.addGuard(
            Op::CheckBetween, Type::Int,
            {length, builder_.integer(isSized ? count : 0), builder_.integer(isSized ? count : INT64_MAX)},
            std::move(fault));
        if (!isSized) {
            context_.growths.push_back({site, builder_[checked].fault, none, true});
        }
        return count;
    }

    Context& context_;
    compiler::Builder& builder_;
};

} // namespace

void giveBack(Context& context, const Operand* given, Bindings& bindings)
{
    compiler::Builder& builder = context.builder;
    Result result(context);
    const Operand* whole = nullptr;
    try {
        whole = given != nullptr ? result.plain(*given, 0) : nullptr;
    } catch (const PathEnded&) {
        whole = nullptr;
    }
    if (whole == nullptr) {
        result.refuse(*context.unusable({"is missing, as it always throws"}));
    }
    if (!result.flatten(*whole, 0)) {
        result.refuse(*context.unusable({"has several shapes"}));
    }
    Kind kind = Kind::Unset;
    for (const Operand* number : result.numbers) {
        kind = number->kind == Kind::Bool ? kind : commonKind(kind, number->kind);
    }
    kind = kind == Kind::Unset ? Kind::Bool : kind;
    std::vector<ValueId> values;
    for (const Operand* number : result.numbers) {
        values.push_back(builder.convert(number->value, context.typeOf(kind)));
    }
    ValueId value = values.empty() ? builder.boolean(false) : values.front();
    const ValueId component = values.size() > 1 ? context.positionInput(Origin::component) : none;
    if (const auto count = static_cast<int64_t>(values.size()); values.size() > maxSelectedNumbers) {
        requirePrivateRoom(context, values.size());
        const ValueId position = builder.add(Op::Min, Type::Int, {component, builder.integer(count - 1)});
        value = extract(builder, arrayOf(context, context.typeOf(kind), std::move(values)), position);
    } else {
        for (int64_t at = 1; at < count; ++at) {
            value = builder.select(isEqual(context, component, builder.integer(at)), values[at], value);
        }
    }
    builder.giveBack(value);
    bindings.returnsMixed = kind == Kind::Mixed || kind == Kind::Number;
    bindings.resultShape = std::move(result.shape);
}

} // namespace rindow::opcodes
