// A `throw`. The item reports what differs between items, and PHP then prints the message and makes the exception.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

using compiler::Detail;

class Report {
public:
    explicit Report(Context& context) : context_(context), builder_(context.builder) {}

    Detail of(const Operand& given)
    {
        const Operand& value = given.message != nullptr ? *given.message : asLiteral(context_, given);
        if (const std::optional<Key> text = value.isString() ? constantKey(context_, value) : std::nullopt) {
            return {Detail::Kind::Text, std::get<std::string>(*text)};
        }
        switch (value.kind) {
        case Kind::Null:
            return {};
        case Kind::Bool:
        case Kind::Int:
            return inWord(value.kind == Kind::Bool ? Detail::Kind::Bool : Detail::Kind::Int, value.value);
        case Kind::Mixed:
            return choice(value.isInteger, {ofFloat(value.value), inWord(Detail::Kind::Int, value.integer)});
        case Kind::Letter:
            return {Detail::Kind::Call, "chr", {inWord(Detail::Kind::Int, value.value)}};
        case Kind::Message:
            return ofMessage(value);
        case Kind::Union:
            // Only the case that it has may be read.
            return std::any_of(value.items.begin(), value.items.end(), holdsView)
                       ? ofBytes(value)
                       : choice(value.value, ofEach(value.items));
        default:
            return value.isFloat() ? ofFloat(value.value) : ofBytes(value);
        }
    }

    std::vector<Detail> ofEach(const std::vector<const Operand*>& values)
    {
        std::vector<Detail> details;
        details.reserve(values.size());
        for (const Operand* value : values) {
            details.push_back(of(usable(context_, value, "A part of the exception")));
        }
        return details;
    }

    std::vector<ValueId> words;

private:
    static bool holdsView(const Operand* value)
    {
        return value->kind == Kind::Slice || value->kind == Kind::Shared ||
               std::any_of(value->items.begin(), value->items.end(), holdsView);
    }

    Detail inWord(Detail::Kind kind, ValueId value)
    {
        Detail detail{kind};
        if (builder_.isConstant(value)) {
            detail.bits = builder_[value].integer;
        } else {
            detail.word = words.size();
            words.push_back(builder_.convert(value, Type::Int));
        }
        return detail;
    }

    Detail choice(ValueId tag, std::vector<Detail> cases)
    {
        Detail detail = inWord(Detail::Kind::Choice, tag);
        detail.parts = std::move(cases);
        return detail;
    }

    Detail ofFloat(ValueId value)
    {
        if (builder_.isConstant(value)) {
            return inWord(Detail::Kind::Float64, value);
        }
        const bool isSingle = context_.real == Type::Float32;
        return inWord(isSingle ? Detail::Kind::Float32 : Detail::Kind::Float64,
                      builder_.addCall(isSingle ? "bits_of_float" : "bits_of_double", Type::Int, {value}));
    }

    Detail ofBytes(const Operand& value)
    {
        if ((typesOf(value) & (MAY_BE_ARRAY | MAY_BE_OBJECT)) != 0) {
            context_.refuse({"An exception in a kernel takes numbers and strings, but is given ", describe(value),
                             "; put those of it that matter in the message"});
        }
        const Operand& packed = context_.caller->library("_words", {&value, context_.integer(Detail::wordsOfBytes)});
        Detail detail{Detail::Kind::Bytes};
        detail.word = words.size();
        for (int64_t at = 0; at <= Detail::wordsOfBytes; ++at) {
            words.push_back(elementAt(context_, packed, builder_.integer(at))->value);
        }
        return detail;
    }

    Detail ofMessage(const Operand& message)
    {
        if (!message.text.empty() && (typesOf(*message.items[0]) & (MAY_BE_ARRAY | MAY_BE_OBJECT)) != 0) {
            return {Detail::Kind::Text, "[...]"};
        }
        Detail call{Detail::Kind::Call, message.text, ofEach(message.items)};
        if (call.text.empty()) {
            call.text = "sprintf";
            Detail& format = *call.parts.insert(call.parts.begin(), {Detail::Kind::Text});
            for (const Key& conversion : message.keys) {
                format.text += std::get<std::string>(conversion);
            }
        }
        return call;
    }

    Context& context_;
    compiler::Builder& builder_;
};

} // namespace

void raise(Context& context, const Operand& exception)
{
    if (exception.kind == Kind::Union) {
        byCases(context, exception, [&](const Operand& each) -> const Operand* { raise(context, each); });
    }
    if (exception.kind != Kind::Exception) {
        context.refuse({"A kernel throws only what it makes, as in `throw new RuntimeException(\"Bad value $x\")`"});
    }
    if (const Operand* message = exception.items.empty() ? context.null : exception.items[0];
        message->kind == Kind::Union) {
        byCases(context, *message, [&](const Operand& each) -> const Operand* {
            Operand narrowed = exception;
            narrowed.items[0] = &each;
            raise(context, narrowed);
        });
    }
    compiler::Builder& builder = context.builder;
    builder.location = {exception.depth, exception.id};
    Report report(context);
    Fault fault{FaultKind::Thrown};
    fault.className = exception.text;
    fault.arguments = report.ofEach(exception.items);
    const uint32_t count = fault.wordCount = static_cast<uint32_t>(report.words.size());
    if (count > compiler::maxReportedWords) {
        context.refuse({"An exception in a kernel can have ", compiler::maxReportedWords,
                        " numbers in it that differ between items, and a string counts as ", Detail::wordsOfBytes + 1,
                        "; leave the others out"});
    }
    context.fail(std::move(fault), count > 1 ? builder.addArray(Op::Pack, Type::Int, count, std::move(report.words))
                                             : (count == 1 ? report.words.front() : none));
}

} // namespace rindow::opcodes
