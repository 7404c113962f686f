// Joining strings, and the messages of exceptions. The device reports a message's numbers, and PHP prints them.

#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/values.hpp"
#include "zend/printing.hpp"

namespace rindow::opcodes {
namespace {

// As many as a FaultRecord holds.
constexpr size_t maxReportedNumbers = 2;

void addPart(Operand& message, const Operand* part, const std::string& conversion)
{
    const Operand* inner = part->kind == Kind::Message ? part : part->message;
    if (inner != nullptr && conversion == "%s") {
        message.items.insert(message.items.end(), inner->items.begin(), inner->items.end());
        message.keys.insert(message.keys.end(), inner->keys.begin(), inner->keys.end());
    } else {
        message.items.push_back(part);
        message.keys.emplace_back(conversion);
    }
}

// What sprintf() makes of a constant.
std::optional<std::string> printed(const Context& context, const Operand& part, const Key& conversion)
{
    const zend::Value value = constantOf(context, part);
    if (!value) {
        return std::nullopt;
    }
    const zend::Value text = zend::printed(std::get<std::string>(conversion), {value.get()});
    return std::string(zend::view(Z_STR_P(text.get())));
}

bool canBeSpelled(const Operand* part)
{
    return part->kind == Kind::Union ? std::all_of(part->items.begin(), part->items.end(), canBeSpelled)
                                     : part->isString() || (part->kind >= Kind::Null && part->kind <= Kind::Int);
}

const Operand* finished(Context& context, Operand message, const std::vector<const Operand*>& parts)
{
    context.countTowardLimit(message.items.size() / 8);
    std::optional<std::string> whole = "";
    for (size_t at = 0; whole && at < message.items.size(); ++at) {
        const std::optional<std::string> text = printed(context, *message.items[at], message.keys[at]);
        whole = text ? std::optional(*whole + *text) : std::nullopt;
        context.countTowardLimit(text ? text->size() / 64 : 0);
    }
    if (whole) {
        return context.text(*whole);
    }
    const std::vector<Call>& calls = context.state.calls;
    const auto isOfException = [](const Call& call) { return call.callee->kind == Kind::Exception; };
    if (parts.empty() || !std::all_of(parts.begin(), parts.end(), canBeSpelled) ||
        std::any_of(calls.begin(), calls.end(), isOfException)) {
        return context.keep(std::move(message));
    }
    const Operand* joined = nullptr;
    for (const Operand* part : parts) {
        const Operand* text = byCases(context, *part, [&](const Operand& each) {
            return each.isString() ? &each : &context.caller->library("_spelled", {&each});
        });
        joined = joined == nullptr ? text : &context.caller->library("_join", {joined, text});
    }
    Operand made = *joined;
    made.message = context.keep(std::move(message));
    return context.keep(std::move(made));
}

std::string escaped(std::string_view text)
{
    std::string format;
    for (const char byte : text) {
        format.append(byte == '%' ? 2 : 1, byte);
    }
    return format;
}

[[noreturn]] void raiseWith(Context& context, Fault fault, const Operand& message, std::vector<const Operand*> parts)
{
    compiler::Builder& builder = context.builder;
    const auto isChoice = [&](const Operand* part) {
        return part->kind == Kind::Union || part->kind == Kind::Mixed ||
               (part->kind == Kind::Bool && !builder.isConstant(part->value));
    };
    if (const auto found = std::find_if(parts.begin(), parts.end(), isChoice); found != parts.end()) {
        const Operand& choice = **found;
        const auto with = [&](const Operand& one) -> const Operand* {
            std::vector<const Operand*> narrowed = parts;
            std::replace(narrowed.begin(), narrowed.end(), &choice, &one);
            raiseWith(context, fault, message, std::move(narrowed));
        };
        const bool isBool = choice.kind == Kind::Bool;
        choice.kind == Kind::Union ? byCases(context, choice, with)
                                   : either(
                                         context, isBool ? choice.value : choice.isInteger,
                                         [&] {
                                             return with(isBool ? Operand{Kind::Bool, builder.boolean(true)}
                                                                : Operand{Kind::Int, choice.integer});
                                         },
                                         [&] {
                                             return with(isBool ? Operand{Kind::Bool, builder.boolean(false)}
                                                                : Operand{Kind::Float, choice.value});
                                         });
    }
    std::vector<ValueId> numbers;
    for (size_t at = 0; at < parts.size(); ++at) {
        const Operand& part = asLiteral(context, *parts[at]);
        const auto& conversion = std::get<std::string>(message.keys[at]);
        if (const std::optional<std::string> text = printed(context, part, conversion)) {
            fault.text += escaped(*text);
            continue;
        }
        if (!part.isNumber() && (part.kind != Kind::Letter || conversion != "%s")) {
            context.refuse({"The message of an exception in a kernel cannot have a string in it that differs between "
                            "items; put its index there"});
        }
        const size_t position = std::find(numbers.begin(), numbers.end(), part.value) - numbers.begin();
        numbers.resize(std::max(numbers.size(), position + 1), part.value);
        fault.text += join({"%", position + 1, "$", part.kind == Kind::Letter ? "c" : conversion.substr(1)});
    }
    if (numbers.size() > maxReportedNumbers) {
        std::for_each(numbers.begin(), numbers.end(), [&context](ValueId number) { context.integerAtLaunch(number); });
        context.refuse({"The message of an exception in a kernel can have ", maxReportedNumbers,
                        " numbers in it that differ between items; leave the others out"});
    }
    fault.isFormat = !numbers.empty() || contains(fault.text, "%");
    if (numbers.size() == 2) {
        Fault ofBoth = fault;
        ofBoth.alsoReported = &compiler::dtypeReportedFor(builder[numbers[1]].type);
        context.addGuard(Op::CheckThat, builder[numbers[0]].type, {numbers[0], builder.boolean(false), numbers[1]},
                         std::move(ofBoth));
    }
    context.fail(std::move(fault), numbers.empty() ? none : numbers[0]);
}

} // namespace

const Operand* concatenated(Context& context, const std::vector<const Operand*>& parts)
{
    Operand message{Kind::Message};
    for (const Operand* part : parts) {
        if (!part->isScalar() && !part->isString() && part->kind != Kind::Null && part->kind != Kind::Union &&
            part->kind != Kind::Message) {
            context.refuse({"In a kernel ", describe(*part), " cannot be part of a string; use its numbers"});
        }
        addPart(message, part, "%s");
    }
    return finished(context, std::move(message), parts);
}

const Operand* formatted(Context& context, const std::vector<const Operand*>& arguments)
{
    const std::optional<Key> known =
        arguments[0]->isString() ? constantKey(context, asLiteral(context, *arguments[0])) : std::nullopt;
    const std::string format = known ? std::get<std::string>(*known) : "%";
    Operand message{Kind::Message};
    std::vector<const Operand*> parts;
    bool isPlain = true;
    for (size_t at = 0, next = 1; at < format.size();) {
        const size_t start = std::min(format.find('%', at), format.size());
        const size_t last = start == at ? format.find_first_not_of("+- 0123456789.", at + 1) : start - 1;
        const std::string piece = format.substr(at, last - at + 1);
        const bool isText = start != at || piece == "%%";
        if (!isText && (last == std::string::npos || !contains("bcdeEfFgGosuxX", piece.substr(piece.size() - 1)) ||
                        piece.size() > 8 || next == arguments.size())) {
            context.refuse({"In a kernel sprintf() takes a literal format, with an argument for each conversion, and "
                            "none with $, * or ' in it"});
        }
        parts.push_back(isText ? context.text(start != at ? piece : "%") : arguments[next++]);
        const bool isWhole = isText || piece == "%s" || (piece == "%d" && parts.back()->kind == Kind::Int);
        addPart(message, parts.back(), isWhole ? "%s" : piece);
        isPlain = isPlain && isWhole;
        at = last + 1;
    }
    return finished(context, std::move(message), isPlain ? parts : std::vector<const Operand*>());
}

void raise(Context& context, const Operand& exception)
{
    if (exception.kind == Kind::Union) {
        byCases(context, exception, [&](const Operand& each) -> const Operand* { raise(context, each); });
    }
    if (exception.kind != Kind::Exception) {
        context.refuse({"A kernel throws only what it makes, as in `throw new RuntimeException(\"Bad value $x\")`"});
    }
    Fault fault{FaultKind::Thrown};
    fault.className = exception.text;
    fault.argumentCount = static_cast<uint32_t>(exception.items.size());
    fault.code = exception.items.size() > 1 ? context.builder[exception.items[1]->value].integer : 0;
    Operand message{Kind::Message};
    if (!exception.items.empty()) {
        addPart(message, exception.items[0], "%s");
    }
    context.builder.location = {exception.depth, exception.id};
    raiseWith(context, std::move(fault), message, message.items);
}

} // namespace rindow::opcodes
