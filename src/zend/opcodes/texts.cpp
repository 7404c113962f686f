// Joining and formatting strings. One that only PHP can print stays a Message, for an exception to take.

#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/values.hpp"
#include "zend/printing.hpp"

namespace rindow::opcodes {
namespace {

// A value in a string, and the conversion of sprintf() that prints it.
struct Part {
    const Operand* value;
    std::string conversion;
};

void addPart(Operand& message, const Operand* part, const std::string& conversion)
{
    const Operand* inner = part->kind == Kind::Message ? part : part->message;
    if (inner != nullptr && inner->text.empty() && conversion == "%s") {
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

// The library knows a width, with either a 0 or a - before it.
bool canBeSpelled(const Operand& value, std::string_view conversion)
{
    if (value.kind == Kind::Union) {
        return std::all_of(value.items.begin(), value.items.end(),
                           [conversion](const Operand* each) { return canBeSpelled(*each, conversion); });
    }
    const size_t width = conversion[1] == '-' && conversion[2] != '0' ? 2 : 1;
    return conversion.find_first_not_of("0123456789", width) == conversion.size() - 1 &&
           (conversion.back() == 's'
                ? value.isString() || (value.kind >= Kind::Null && value.kind <= Kind::Int)
                : (contains("bdoxX", conversion.substr(conversion.size() - 1)) || conversion == "%c") &&
                      (value.kind == Kind::Bool || value.isNumber()));
}

const Operand* spelled(Context& context, const Operand& value, const std::string& conversion)
{
    const Operand* text =
        conversion.back() != 's'
            ? &context.caller->library("_converted", {&value, context.text(conversion.substr(conversion.size() - 1))})
            : (value.isString() ? &value : &context.caller->library("_spelled", {&value}));
    if (conversion.size() == 2) {
        return text;
    }
    return &context.caller->library("_padded", {text, context.integer(std::strtol(conversion.c_str() + 1, nullptr, 10)),
                                                context.text(conversion[1] == '0' ? "0" : " "),
                                                context.boolean(context.builder.boolean(conversion.back() == 'd'))});
}

const Operand* finished(Context& context, const std::vector<Part>& parts)
{
    Operand message{Kind::Message};
    for (const auto& [value, conversion] : parts) {
        addPart(message, value, conversion);
    }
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
    const bool isOfException =
        !calls.empty() && calls.back().callee->kind == Kind::Exception && calls.back().sender == context.caller;
    if (!std::all_of(parts.begin(), parts.end(),
                     [](const Part& part) { return canBeSpelled(*part.value, part.conversion); }) ||
        isOfException) {
        return context.keep(std::move(message));
    }
    const Operand* joined = nullptr;
    for (const Part& part : parts) {
        const Operand* text =
            byCases(context, *part.value, [&](const Operand& each) { return spelled(context, each, part.conversion); });
        joined = joined == nullptr ? text : &context.caller->library("_join", {joined, text});
    }
    Operand made = *joined;
    made.message = context.keep(std::move(message));
    return context.keep(std::move(made));
}

} // namespace

const Operand* concatenated(Context& context, const std::vector<const Operand*>& parts)
{
    std::vector<Part> all;
    for (const Operand* part : parts) {
        if (!part->isScalar() && !part->isString() && part->kind != Kind::Null && part->kind != Kind::Union &&
            part->kind != Kind::Message) {
            context.refuse({"In a kernel ", describe(*part), " cannot be part of a string; use its numbers"});
        }
        all.push_back({part, "%s"});
    }
    return finished(context, all);
}

const Operand* formatted(Context& context, const std::vector<const Operand*>& arguments)
{
    const std::optional<Key> known =
        arguments[0]->isString() ? constantKey(context, asLiteral(context, *arguments[0])) : std::nullopt;
    const std::string format = known ? std::get<std::string>(*known) : "%";
    std::vector<Part> parts;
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
        parts.push_back(isText ? Part{context.text(start != at ? piece : "%"), "%s"} : Part{arguments[next++], piece});
        at = last + 1;
    }
    return finished(context, parts);
}

const Operand* printedBy(Context& context, std::string_view function, std::vector<const Operand*> arguments)
{
    Operand message{Kind::Message};
    message.text = function;
    message.items = std::move(arguments);
    return context.keep(std::move(message));
}

} // namespace rindow::opcodes
