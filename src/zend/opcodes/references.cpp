// A Reference is the way to a place. That is PHP's meaning until the array around the place is copied or replaced,
// since in PHP a copy shares the element, and a new array lets go of it. These refuse the code that could tell.

#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

uint32_t heightOf(const Operand& value)
{
    if (value.kind == Kind::Private || value.kind == Kind::Shared) {
        return std::max<uint32_t>(value.shape.size(), 1);
    }
    uint32_t height = 0;
    for (const Operand* item : value.items) {
        height = std::max(height, heightOf(*item));
    }
    const bool addsLevel = value.kind == Kind::List || value.kind == Kind::Record || value.kind == Kind::Table ||
                           value.kind == Kind::Instance;
    return height + (addsLevel ? 1 : 0);
}

bool isPartOf(const Operand& part, const Operand& array)
{
    return &part == &array || (part.kind == Kind::Private && part.value == array.value) ||
           (part.kind == Kind::Table && part.columns == array.columns) ||
           (array.kind != Kind::Table && array.kind <= Kind::Instance &&
            std::any_of(array.items.begin(), array.items.end(),
                        [&part](const Operand* item) { return isPartOf(part, *item); }));
}

void refuseIfElementIsLent(const Context& context, FunctionRef<bool(const Operand&)> isAffected)
{
    const auto check = [&](const Operand* held) {
        if (held != nullptr && held->kind == Kind::Reference && !held->items.empty() && isAffected(*held)) {
            context.refuse({"An element of ", held->text,
                            " is passed or held by reference, and meanwhile the array cannot be copied, replaced or "
                            "gone through with foreach; use the array and an index"});
        }
    };
    std::for_each(context.state.variables.begin(), context.state.variables.end(), check);
    for (const Call& call : context.state.calls) {
        std::for_each(call.arguments.begin(), call.arguments.end(), check);
    }
}

} // namespace

const Operand* lend(Context& context, const Operand& reference)
{
    if (reference.items.empty() || context.state.variables[reference.id]->kind == Kind::Shared) {
        return &reference;
    }
    context.retry.lendsElements = true;
    Operand lent = reference;
    lent.depth = heightOf(*valueAt(context, reference));
    return context.keep(std::move(lent));
}

void noteCopy(Context& context, const Operand& array)
{
    // What the library is given has been noted at the call.
    if (!context.retry.lendsElements || context.caller->isLibrary() || array.kind == Kind::Shared ||
        (typesOf(array) & MAY_BE_ARRAY) == 0) {
        return;
    }
    std::vector<const Operand*>& variables = context.state.variables;
    refuseIfElementIsLent(context, [&](const Operand& lent) {
        return &array == variables[lent.id] || (isPartOf(array, *variables[lent.id]) && heightOf(array) > lent.depth);
    });
    // A new literal shares nothing.
    if (std::any_of(variables.begin(), variables.end(),
                    [&array](const Operand* held) { return isPartOf(array, *held); })) {
        for (const Operand*& held : variables) {
            held =
                held->kind == Kind::Unusable && held->depth == Stale ? staleReference(context, StaleAndCopied) : held;
        }
    }
}

void checkWrite(Context& context, const Operand& reference)
{
    const std::vector<const Operand*>& variables = context.state.variables;
    if (const Operand* old = variables[reference.id]; old->kind == Kind::Unusable && old->depth != NotStale) {
        usable(context, old, reference.text);
    }
    if (!context.retry.lendsElements) {
        return;
    }
    refuseIfElementIsLent(context, [&](const Operand& lent) {
        return lent.id == reference.id && lent.items.size() > reference.items.size();
    });
    if (!reference.items.empty() && reference.items.back()->kind != Kind::Unset && !context.caller->isLibrary() &&
        std::any_of(variables.begin(), variables.end(),
                    [](const Operand* held) { return stalenessOf(*held) == StaleAndCopied; })) {
        context.refuse({"The kernel writes to ", reference.text,
                        ", and has copied an array while a reference to an element was left over; unset() the variable "
                        "of a foreach by reference right after its loop"});
    }
}

bool capturesAny(const Context& context, const Operand* value, uint32_t first, uint32_t last)
{
    return context.retry.capturesReferences && value != nullptr && value->kind < Kind::Reference &&
           std::any_of(value->items.begin(), value->items.end(), [&](const Operand* item) {
               return item->kind == Kind::Reference ? item->id >= first && item->id <= last
                                                    : capturesAny(context, item, first, last);
           });
}

Staleness stalenessOf(const Operand& operand)
{
    return operand.kind == Kind::Unusable ? static_cast<Staleness>(operand.depth)
                                          : (operand.kind == Kind::Reference ? Stale : NotStale);
}

const Operand* staleReference(Context& context, Staleness staleness)
{
    Operand stale =
        *context.unusable({"may still be a reference here; unset() it after the loop or the if that has made it one"});
    stale.depth = staleness;
    return context.keep(std::move(stale));
}

} // namespace rindow::opcodes
