// What a callback returns. The routine gives a number back, but stores a list in an array of its own.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// A longer list is stored by a loop, unless its items are known one by one.
constexpr int64_t maxUnrolledStores = 16;

bool mayHoldNumbers(const Operand* value)
{
    return value->kind == Kind::Union ? std::any_of(value->items.begin(), value->items.end(), mayHoldNumbers)
                                      : value->isArray() || value->kind == Kind::Instance;
}

[[noreturn]] void refuseResult(const Context& context, const Operand& value)
{
    context.refuse({"A DeviceArray's callback must return numbers on every path, or bools",
                    context.launch.options.givesLists ? ", or lists or records of them with one shape" : "",
                    ", but its result ", value.kind == Kind::Unusable ? value.text : join({"is ", describe(value)}),
                    isEnumCase(context, value) ? "; return its value" : ""});
}

class ListResult {
public:
    explicit ListResult(Context& context) : context_(context), builder_(context.builder) {}

    // `position` counts the values at that depth, through the lists of all elements.
    void add(const Operand& given, ValueId position, uint32_t depth)
    {
        const bool wasCertain = std::exchange(isCertain_, isCertain_ && given.kind != Kind::Union);
        byCases(context_, given, [&](const Operand& value) {
            const bool isNumber = value.isNumber() || value.kind == Kind::Bool;
            if (!isNumber && (!mayHoldNumbers(&value) || depth == maxDimensions)) {
                refuseResult(context_, value);
            }
            if (isNumber ? depth != lengths_.size() : depth == lengths_.size() && !numbers_.empty()) {
                refuseShapes();
            }
            if (isNumber) {
                numbers_.push_back({builder_.block, position, &value});
            } else {
                addList(value.kind == Kind::Instance ? *context_.list(value.items) : *valuesOf(context_, value),
                        position, depth);
            }
            return context_.null;
        });
        isCertain_ = wasCertain;
    }

    // Only now is the dtype known, so each store goes to the end of the block that has found its number.
    void store(Bindings& bindings)
    {
        Kind kind = Kind::Unset;
        for (const Number& number : numbers_) {
            kind = number.value->kind == Kind::Bool ? kind : commonKind(kind, number.value->kind);
        }
        const Type type = context_.typeOf(kind == Kind::Unset ? Kind::Bool : kind);
        const auto array = static_cast<uint32_t>(builder_.function.arrays.size());
        builder_.function.arrays.emplace_back(compiler::Array{"result", &compiler::dtypeReportedFor(type)}).isResult =
            true;
        bindings.arrays.push_back(none);
        const BlockId last = builder_.block;
        for (const auto& [block, position, value] : numbers_) {
            builder_.block = block;
            builder_.addAccess(Op::Store, Type::Void, array, {position, builder_.convert(value->value, type)});
        }
        builder_.block = last;
        for (const ValueId length : lengths_) {
            bindings.resultShape.push_back(builder_.isConstant(length) ? builder_[length].integer
                                                                       : Bindings::unknownLength);
        }
    }

private:
    struct Number {
        BlockId block;
        ValueId position;
        const Operand* value;
    };

    [[noreturn]] void refuseShapes() const { refuseResult(context_, *context_.unusable({"has several shapes"})); }

    void requireLength(ValueId length, uint32_t depth)
    {
        if (depth == lengths_.size()) {
            lengths_.push_back(builder_.isConstant(length) && isCertain_
                                   ? length
                                   : context_.positionInput(Origin::firstLength + depth));
        }
        const ValueId fits = isEqual(context_, length, lengths_[depth]);
        if (fits == builder_.boolean(false) && isCertain_) {
            refuseShapes();
        }
        if (fits != builder_.boolean(true)) {
            Fault fault{FaultKind::OtherLength, "The callback must return lists of one length, but one of them has the "
                                                "length %d; fill them up with array_pad()"};
            fault.isFormat = true;
            fault.depth = depth;
            context_.addGuard(Op::CheckThat, Type::Int, {length, fits}, std::move(fault));
        }
    }

    void addList(const Operand& values, ValueId position, uint32_t depth)
    {
        const ValueId length = lengthOf(context_, values);
        requireLength(length, depth);
        const ValueId first = builder_.product(position, length);
        const auto addAt = [&](ValueId index) {
            context_.countTowardLimit(1);
            add(usable(context_, elementAt(context_, values, index), "An element of the result"),
                builder_.sum(first, index), depth + 1);
        };
        if (builder_.isConstant(length) &&
            (values.kind == Kind::List || builder_[length].integer <= maxUnrolledStores)) {
            for (int64_t at = 0; at < builder_[length].integer; ++at) {
                addAt(builder_.integer(at));
            }
            return;
        }
        const BlockId header = builder_.addBlock();
        builder_.jump(std::exchange(builder_.block, header), header);
        const ValueId index = builder_.addPhi(Type::Int, none);
        const auto [body, after] = builder_.branch(builder_.add(Op::Less, Type::Bool, {index, length}));
        builder_.block = body;
        addAt(index);
        builder_.function[index].operands = {builder_.integer(0), builder_.sum(index, builder_.integer(1))};
        builder_.jump(std::exchange(builder_.block, after), header);
    }

    Context& context_;
    compiler::Builder& builder_;
    // For each depth a constant, or else an input.
    std::vector<ValueId> lengths_;
    std::vector<Number> numbers_;
    // False within a case of a Union, which no element may have.
    bool isCertain_ = true;
};

const Operand& numberFrom(Context& context, const Operand& result)
{
    return *byCases(context, result, [&](const Operand& each) {
        if (!each.isNumber() && (each.kind != Kind::Bool || result.kind == Kind::Union)) {
            refuseResult(context, each);
        }
        return &each;
    });
}

} // namespace

void giveBack(Context& context, const Operand* given, Bindings& bindings)
{
    try {
        if (given == nullptr) {
            throw PathEnded();
        }
        if (context.launch.options.givesLists && mayHoldNumbers(given)) {
            ListResult result(context);
            result.add(*given, context.positionInput(Origin::element), 0);
            result.store(bindings);
            return context.builder.giveBack(context.builder.boolean(false));
        }
        const Operand& number = numberFrom(context, *given);
        context.builder.giveBack(number.value);
        bindings.returnsMixed = number.kind == Kind::Mixed || number.kind == Kind::Number;
    } catch (const PathEnded&) {
        refuseResult(context, *context.unusable({"is missing, as it always throws"}));
    }
}

} // namespace rindow::opcodes
