// The one form in which values that meet can all be held.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// A Map or a Slice takes two levels.
constexpr uint32_t maxFormDepth = maxDimensions + 4;

bool isOwnList(const Operand& form)
{
    return form.kind == Kind::List || form.kind == Kind::Private || form.kind == Kind::Table;
}

bool hasOnlyNames(const Operand& form)
{
    const auto isName = [](const Key& key) { return std::holds_alternative<std::string>(key); };
    return form.kind == Kind::Record ? std::all_of(form.keys.begin(), form.keys.end(), isName)
                                     : form.kind == Kind::List && form.items.empty();
}

class Widening {
public:
    // Fit only asks whether a form holds another, whichever objects they are.
    enum class Mode : uint8_t { Join, Loop, Fit };

    Widening(Context& context, Mode mode, uint32_t depth = 0) : context_(context), mode_(mode), depth_(depth) {}

    const Operand* common(const Operand* one, const Operand* other)
    {
        if (const Staleness staleness = std::max(stalenessOf(*one), stalenessOf(*other)); staleness != NotStale) {
            const bool stays = one->kind == Kind::Reference
                                   ? haveSameFrame(context_, *one, *other) && one->items == other->items
                                   : stalenessOf(*one) == staleness;
            return stays ? one : staleReference(context_, staleness);
        }
        if (one == other || one->kind == Kind::Unusable || other->kind == Kind::Unusable) {
            return other->kind == Kind::Unusable && one->kind != Kind::Unusable ? other : one;
        }
        if ((one->kind == Kind::Unset) != (other->kind == Kind::Unset) && !context_.retry.tracksUnset) {
            Operand undefined =
                *context_.unusable({"may be undefined here; give it a value before the if or the loop"});
            undefined.element = Kind::Null;
            return context_.keep(std::move(undefined));
        }
        // A message that a loop adds to has no last form.
        const auto isFleeting = [this](const Operand* each) {
            return (each->kind == Kind::Message && mode_ == Mode::Loop) || each->kind >= Kind::Reference;
        };
        if (isFleeting(one) || isFleeting(other)) {
            const bool areSame = haveSameFrame(context_, *one, *other) && one->items == other->items;
            return areSame && one->kind != Kind::Lookup
                       ? one
                       : context_.unusable({"may be one of several here; put the code that uses it into each branch"});
        }
        const std::vector<const Operand*> own = one->kind == Kind::Union ? one->items : std::vector{one};
        std::vector<const Operand*> cases = own;
        for (const Operand* added : other->kind == Kind::Union ? other->items : std::vector{other}) {
            add(cases, added);
        }
        if (cases == own || cases.size() == 1) {
            return cases == own ? one : cases.front();
        }
        return cases.size() <= maxCases
                   ? unionOf(context_, std::move(cases), none)
                   : context_.unusable({"may be any of more than ", maxCases, " strings, records or objects here"});
    }

    size_t holderOf(const std::vector<const Operand*>& cases, const Operand* operand) const
    {
        Widening fitting(context_, Mode::Fit, depth_);
        const auto holds = [&](const Operand* each) { return fitting.inOneCase(each, operand) == each; };
        return std::find_if(cases.begin(), cases.end(), holds) - cases.begin();
    }

    const Operand* table(const Operand& list, uint32_t capacity)
    {
        Operand form{Kind::Table};
        form.shape = {
            std::max(capacity, list.kind == Kind::List ? static_cast<uint32_t>(list.items.size()) : list.shape[0])};
        const Operand* element = list.items.empty() ? nullptr : list.items.front();
        for (const Operand* item : list.items) {
            element = inner(element, item);
        }
        if (list.kind == Kind::Private) {
            Operand row{list.shape.size() > 1 ? Kind::Private : list.element};
            row.element = list.shape.size() > 1 ? list.element : Kind::Unset;
            row.keepsLength = list.keepsLength && list.shape.size() > 1;
            row.shape.assign(list.shape.begin() + 1, list.shape.end());
            element = context_.keep(std::move(row));
        }
        if (element == nullptr || element->kind == Kind::Unusable) {
            return nullptr;
        }
        form.items = {element};
        return context_.keep(std::move(form));
    }

private:
    const Operand* inner(const Operand* one, const Operand* other) const
    {
        if (depth_ == maxFormDepth && one != other) {
            context_.refuseSize({"The arrays and objects of a kernel nest at most ", maxDimensions, " deep"});
        }
        return Widening(context_, mode_, depth_ + 1).common(one, other);
    }

    void add(std::vector<const Operand*>& cases, const Operand* added)
    {
        const size_t holder = cases.size() > 1 ? holderOf(cases, added) : cases.size();
        for (size_t at = holder < cases.size() ? holder : 0; at < cases.size(); ++at) {
            if (const Operand* form = inOneCase(cases[at], added)) {
                cases[at] = form;
                return;
            }
        }
        cases.push_back(added);
    }

    // Null unless they can do without a Union.
    const Operand* inOneCase(const Operand* one, const Operand* other)
    {
        if (one == other) {
            return one;
        }
        if (one->isScalar() && other->isScalar()) {
            const Kind kind = commonKind(one->kind, other->kind);
            return kind == Kind::Unusable ? nullptr : (kind == one->kind ? one : context_.scalar(kind, none));
        }
        if (haveSameFrame(context_, *one, *other)) {
            return itemByItem(one, *other);
        }
        if (one->kind != other->kind && classOf(context_, *one) != nullptr &&
            classOf(context_, *one) == classOf(context_, *other) &&
            (one->kind == Kind::Instance || other->kind == Kind::Instance)) {
            return one->kind == Kind::Instance ? itemByItem(one, *instanceFrom(context_, *other))
                                               : itemByItem(instanceFrom(context_, *one), *other);
        }
        if (isOwnList(*one) && isOwnList(*other)) {
            return lists(one, other);
        }
        const bool areArrays = (one->hasKeys() || isOwnList(*one)) && (other->hasKeys() || isOwnList(*other));
        return areArrays && !(hasOnlyNames(*one) && hasOnlyNames(*other)) ? maps(one, other) : nullptr;
    }

    const Operand* itemByItem(const Operand* one, const Operand& other)
    {
        context_.countTowardLimit((one->items.size() + 6) / 8);
        Operand form = *one;
        std::transform(one->items.begin(), one->items.end(), other.items.begin(), form.items.begin(),
                       [this](const Operand* left, const Operand* right) { return inner(left, right); });
        const bool isBroken = one->kind != Kind::List && one->kind != Kind::Record && one->kind < Kind::Instance &&
                              std::any_of(form.items.begin(), form.items.end(),
                                          [](const Operand* each) { return each->kind == Kind::Unusable; });
        if (isBroken || (one->kind == Kind::Slice && !form.items.empty() && form.items[0]->kind == Kind::Union)) {
            return nullptr;
        }
        form.keepsLength = one->keepsLength && (other.keepsLength || mode_ == Mode::Fit);
        bool isWider = form.items != one->items || form.keepsLength != one->keepsLength;
        if (one->kind == Kind::Instance && mode_ != Mode::Fit) {
            const Births own = one->births;
            form.isFrozen = one->isFrozen || other.isFrozen;
            if (mode_ == Mode::Join) {
                form.births = {std::min(own.first, other.births.first), std::max(own.last, other.births.last)};
            } else if (own.first != 0 && (other.births.first < own.first || other.births.last > own.last)) {
                form.births = {0, context_.births};
            }
            isWider = isWider || form.isFrozen != one->isFrozen || form.births.first != own.first ||
                      form.births.last != own.last;
        }
        return isWider ? context_.keep(std::move(form)) : one;
    }

    const Operand* lists(const Operand* one, const Operand* other)
    {
        std::optional<Operand> form = packedFormOf(*one);
        const std::optional<Operand> rival = packedFormOf(*other);
        if (form && rival && form->shape == rival->shape &&
            commonKind(form->element, rival->element) != Kind::Unusable) {
            form->element = commonKind(form->element, rival->element);
            form->keepsLength = one->keepsLength && (other->keepsLength || mode_ == Mode::Fit);
            return one->kind == Kind::Private && one->element == form->element && one->keepsLength == form->keepsLength
                       ? one
                       : context_.keep(std::move(*form));
        }
        const auto isEmpty = [](const Operand* list) { return list->kind == Kind::List && list->items.empty(); };
        const Operand* second = table(isEmpty(other) ? *one : *other, 1);
        const Operand* first = second == nullptr ? nullptr : (isEmpty(one) ? second : table(*one, second->shape[0]));
        if (first == nullptr) {
            return nullptr;
        }
        Operand wider = *first;
        wider.items = {inner(first->items[0], second->items[0])};
        if (one->kind == Kind::Table && wider.shape == one->shape && wider.items == one->items) {
            return one;
        }
        return wider.items[0]->kind != Kind::Unusable ? context_.keep(std::move(wider)) : nullptr;
    }

    const Operand* map(const Operand* array)
    {
        if (array->kind == Kind::Map) {
            return array;
        }
        if (array->kind == Kind::Record || array->kind == Kind::List) {
            return asMap(context_, *array);
        }
        Operand keys{Kind::Table};
        keys.shape = {array->shape[0]};
        keys.items = {context_.scalar(Kind::Int, none)};
        return mapOf(context_, array, context_.keep(std::move(keys)), none);
    }

    const Operand* maps(const Operand* one, const Operand* other)
    {
        const Operand* first = map(one);
        const Operand* second = map(other);
        return first->items.size() == second->items.size() ? itemByItem(first, *second) : nullptr;
    }

    Context& context_;
    const Mode mode_;
    const uint32_t depth_;
};

} // namespace

const Operand* commonForm(Context& context, const Operand* one, const Operand* other, bool isInLoop)
{
    return Widening(context, isInLoop ? Widening::Mode::Loop : Widening::Mode::Join).common(one, other);
}

const Operand* tableFormOf(Context& context, const Operand& list, uint32_t capacity)
{
    return Widening(context, Widening::Mode::Join).table(list, capacity);
}

bool haveSameFrame(const Context& context, const Operand& one, const Operand& other)
{
    if (one.kind != other.kind) {
        return false;
    }
    if (isEnumCase(context, one)) {
        return context.launch.findings[one.id].object == context.launch.findings[other.id].object;
    }
    const bool isText = one.kind == Kind::Text || one.kind == Kind::Message || one.kind == Kind::Exception;
    return one.id == other.id && one.depth == other.depth && one.element == other.element && one.shape == other.shape &&
           one.isCopy == other.isCopy && one.function == other.function && one.keys == other.keys &&
           one.items.size() == other.items.size() && (!isText || one.text == other.text);
}

size_t holderAmong(Context& context, const std::vector<const Operand*>& cases, const Operand* operand)
{
    return Widening(context, Widening::Mode::Fit).holderOf(cases, operand);
}

} // namespace rindow::opcodes
