// Any value can be taken apart into leaves and put together again. That gives phis where paths join, and the columns of
// a Table, so that records, objects and Unions need no code of their own for either.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

bool hasItemLeaves(const Operand& form)
{
    return form.kind == Kind::List || (form.kind >= Kind::Slice && form.kind <= Kind::Message) ||
           form.kind == Kind::Callable || form.kind == Kind::Exception;
}

bool haveSameLeaves(const Context& context, const Operand& one, const Operand& other)
{
    if (one.isScalar() && other.isScalar()) {
        return one.kind == other.kind || commonKind(one.kind, other.kind) == Kind::Float;
    }
    return &one == &other ||
           (haveSameFrame(context, one, other) && std::equal(one.items.begin(), one.items.end(), other.items.begin(),
                                                             [&](const Operand* left, const Operand* right) {
                                                                 return haveSameLeaves(context, *left, *right);
                                                             }));
}

class Leaves {
public:
    explicit Leaves(Context& context) : context_(context), builder_(context.builder) {}

    void add(const Operand* operand, const Operand& form)
    {
        const auto addInteger = [&](ValueId Operand::*field) {
            all.push_back({operand != nullptr ? operand->*field : none, Type::Int, none});
        };
        if (operand != nullptr && operand->kind == Kind::Union && form.kind != Kind::Union) {
            return addCases(*operand, std::vector<size_t>(operand->items.size()), 0, form);
        }
        if (form.isScalar() || form.kind == Kind::Private) {
            return addNumbers(operand, form);
        }
        switch (form.kind) {
        case Kind::Table:
            return addTable(operand, form);
        case Kind::Union:
            return addUnion(operand, form);
        case Kind::Shared:
            return addInteger(&Operand::offset);
        case Kind::Cursor:
            return addInteger(&Operand::value);
        case Kind::Slice:
            addInteger(&Operand::value);
            addInteger(&Operand::offset);
            addInteger(&Operand::step);
            break;
        case Kind::Map:
            operand = operand != nullptr ? asMap(context_, *operand) : nullptr;
            addInteger(&Operand::value);
            break;
        case Kind::Instance:
            operand = operand != nullptr && operand->kind == Kind::Object ? instanceFrom(context_, *operand) : operand;
            break;
        default:
            break;
        }
        for (size_t at = 0; hasItemLeaves(form) && at < form.items.size(); ++at) {
            add(operand != nullptr ? operand->items[at] : nullptr, *form.items[at]);
        }
    }

    std::vector<Leaf> all;

private:
    void addNumbers(const Operand* operand, const Operand& form)
    {
        const Kind kind = form.isScalar() ? form.kind : form.element;
        const uint32_t length = form.isScalar() ? none : static_cast<uint32_t>(countIn(form.shape));
        for (size_t part = 0; part < form.partCount(); ++part) {
            const ValueId value = operand == nullptr ? none
                                  : form.isScalar()  ? partOf(context_, *operand, kind, part)
                                                     : packedValue(context_, *operand, kind, part);
            all.push_back({value, typeOfPart(context_, kind, part), length});
        }
    }

    void addUnion(const Operand* operand, const Operand& form)
    {
        const bool isUnion = operand != nullptr && operand->kind == Kind::Union;
        const Operand& choice =
            isUnion ? *operand : *unionOf(context_, std::vector(operand != nullptr ? 1 : 0, operand), none);
        std::vector<size_t> holders;
        bool keepsTags = isUnion;
        for (size_t at = 0; at < choice.items.size(); ++at) {
            const bool isInPlace =
                at < form.items.size() && holderAmong(context_, {form.items[at]}, choice.items[at]) == 0;
            holders.push_back(isInPlace ? at : holderAmong(context_, form.items, choice.items[at]));
            keepsTags = keepsTags && isInPlace;
        }
        if (std::count(holders.begin(), holders.end(), form.items.size()) != 0) {
            context_.refuse({"A variable holds too many kinds of value here; keep each variable to one kind"});
        }
        ValueId tag = keepsTags ? choice.value : none;
        for (size_t at = 0; !keepsTags && at < holders.size(); ++at) {
            tag = at == 0 ? integer(holders[at]) : builder_.select(isCase(choice, at), integer(holders[at]), tag);
        }
        all.push_back({tag, Type::Int, none});
        for (size_t holder = 0; holder < form.items.size(); ++holder) {
            addCases(choice, holders, holder, *form.items[holder]);
        }
    }

    // Adds the leaves of one form, from whichever of the cases that it holds the Union has.
    void addCases(const Operand& choice, const std::vector<size_t>& holders, size_t holder, const Operand& form)
    {
        std::optional<std::vector<Leaf>> leaves;
        for (size_t at = 0; at < holders.size(); ++at) {
            if (holders[at] == holder) {
                std::vector<Leaf> own = leavesOf(context_, choice.items[at], form);
                leaves = leaves ? selected(isCase(choice, at), std::move(own), *leaves) : std::move(own);
            }
        }
        leaves ? void(all.insert(all.end(), leaves->begin(), leaves->end())) : add(nullptr, form);
    }

    ValueId isCase(const Operand& choice, size_t position)
    {
        return isEqual(context_, choice.value, integer(position));
    }

    std::vector<Leaf> selected(ValueId condition, std::vector<Leaf> then, const std::vector<Leaf>& otherwise)
    {
        for (size_t at = 0; at < then.size(); ++at) {
            const auto pick = [&](ValueId one, ValueId other) { return builder_.select(condition, one, other); };
            Leaf& leaf = then[at];
            if (leaf.value == none || otherwise[at].value == none) {
                leaf.value = std::min(leaf.value, otherwise[at].value);
            } else if (leaf.length == none) {
                leaf.value = pick(leaf.value, otherwise[at].value);
            } else {
                std::vector<ValueId> elements;
                for (size_t place = 0; place < leaf.length; ++place) {
                    const ValueId one = extract(builder_, leaf.value, integer(place));
                    elements.push_back(pick(one, extract(builder_, otherwise[at].value, integer(place))));
                }
                leaf.value = arrayOf(context_, leaf.type, std::move(elements));
            }
        }
        return then;
    }

    void addTable(const Operand* list, const Operand& form)
    {
        all.push_back({list != nullptr ? lengthOf(context_, *list) : none, Type::Int, none});
        const Operand& element = *form.items[0];
        const std::vector<Leaf> fields = leavesOf(context_, nullptr, element);
        const size_t first = all.size();
        for (const Leaf& field : fields) {
            const size_t length = size_t{form.shape[0]} * (field.length != none ? field.length : 1);
            requirePrivateRoom(context_, length);
            all.push_back({none, field.type, static_cast<uint32_t>(length)});
        }
        if (list == nullptr || (list->kind == Kind::List && list->items.empty())) {
            return;
        }
        const std::vector<ValueId> columns = columnsOf(*list, element, fields);
        for (size_t at = 0; at < columns.size(); ++at) {
            Leaf& leaf = all[first + at];
            const bool isShort = columns[at] != none && builder_[columns[at]].length != leaf.length;
            leaf.value = isShort ? builder_.addArray(Op::Insert, leaf.type, leaf.length,
                                                     {valueOf(context_, leaf), integer(0), columns[at]})
                                 : columns[at];
        }
    }

    // The columns of the list, with the room that it has now.
    std::vector<ValueId> columnsOf(const Operand& list, const Operand& element, const std::vector<Leaf>& fields)
    {
        const uint32_t count = list.kind == Kind::List ? static_cast<uint32_t>(list.items.size()) : list.shape[0];
        const auto widthOf = [&](size_t at) { return fields[at].length != none ? fields[at].length : 1; };
        std::vector<ValueId> columns;
        if (list.kind == Kind::Table && haveSameLeaves(context_, *list.items[0], element)) {
            for (size_t at = 0; at < fields.size(); ++at) {
                const ValueId start = builder_.product(list.offset, integer(widthOf(at)));
                columns.push_back(spanOf(builder_, list.columns[at], start, count * widthOf(at)));
            }
            return columns;
        }
        if (list.kind != Kind::List && (element.isScalar() || element.kind == Kind::Private) &&
            (list.kind == Kind::Private || list.items[0]->isScalar())) {
            Operand numbers = list;
            if (list.kind == Kind::Table) {
                numbers = {Kind::Private, none, list.items[0]->kind, list.offset, list.shape};
                for (size_t part = 0; part < numbers.partCount(); ++part) {
                    numbers.part(part) = list.columns[part];
                }
            }
            for (size_t part = 0; part < fields.size(); ++part) {
                columns.push_back(
                    packedValue(context_, numbers, element.isScalar() ? element.kind : element.element, part));
            }
            return columns;
        }
        context_.countTowardLimit(count * fields.size() / 8);
        std::vector<std::vector<Leaf>> rows;
        for (uint32_t at = 0; at < count; ++at) {
            rows.push_back(leavesOf(context_, elementAt(context_, list, integer(at)), element));
        }
        for (size_t at = 0; at < fields.size(); ++at) {
            columns.push_back(joined(rows, at, count * widthOf(at)));
        }
        return columns;
    }

    ValueId joined(const std::vector<std::vector<Leaf>>& rows, size_t field, uint32_t length)
    {
        std::vector<ValueId> elements;
        for (const std::vector<Leaf>& row : rows) {
            const Leaf& leaf = row[field];
            const ValueId value = valueOf(context_, leaf);
            for (size_t at = 0; at < length / rows.size(); ++at) {
                elements.push_back(leaf.length != none ? extract(builder_, value, integer(at)) : value);
            }
        }
        return rows.empty() ? none : arrayOf(context_, rows[0][field].type, std::move(elements));
    }

    ValueId integer(size_t number) { return builder_.integer(static_cast<int64_t>(number)); }

    Context& context_;
    compiler::Builder& builder_;
};

} // namespace

std::vector<Leaf> leavesOf(Context& context, const Operand* operand, const Operand& form)
{
    Leaves leaves(context);
    leaves.add(operand, form);
    return std::move(leaves.all);
}

ValueId valueOf(Context& context, const Leaf& leaf)
{
    compiler::Builder& builder = context.builder;
    if (leaf.value != none) {
        return leaf.value;
    }
    const ValueId zero = builder.convert(builder.integer(0), leaf.type);
    return leaf.length != none ? builder.addArray(Op::Fill, leaf.type, leaf.length, {zero}) : zero;
}

const Operand* withLeaves(Context& context, const Operand* form, FunctionRef<ValueId()> next, ValueId position)
{
    compiler::Builder& builder = context.builder;
    const auto scalar = [&] { return position != none ? extract(builder, next(), position) : next(); };
    const auto startOf = [&](size_t count) {
        return position != none ? builder.product(position, builder.integer(static_cast<int64_t>(count)))
                                : builder.integer(0);
    };
    Operand made = *form;
    made.message = nullptr;
    if (form->isScalar() || form->kind == Kind::Private) {
        for (size_t part = 0; part < made.partCount(); ++part) {
            made.part(part) = form->isScalar() ? scalar() : next();
        }
        made.offset = startOf(countIn(made.shape));
        made.text.clear();
    } else if (form->kind == Kind::Table) {
        made.value = scalar();
        made.offset = startOf(made.shape[0]);
        made.columns.resize(leavesOf(context, nullptr, *made.items[0]).size());
        std::generate(made.columns.begin(), made.columns.end(), next);
    } else if (form->kind == Kind::Shared) {
        made.offset = scalar();
    } else if (form->kind == Kind::Slice) {
        made.value = scalar();
        made.offset = scalar();
        made.step = scalar();
    } else if (form->kind == Kind::Map || form->kind == Kind::Union || form->kind == Kind::Cursor) {
        made.value = scalar();
    } else if (!hasItemLeaves(*form) || form->items.empty()) {
        return form;
    }
    for (size_t at = 0; hasItemLeaves(*form) && at < made.items.size(); ++at) {
        made.items[at] = withLeaves(context, made.items[at], next, position);
    }
    const bool isKnown = made.kind == Kind::Union && made.items.size() > 1 && builder.isConstant(made.value);
    return isKnown ? made.items[builder[made.value].integer] : context.keep(std::move(made));
}

const Operand* inForm(Context& context, const Operand& operand, const Operand* form)
{
    const std::vector<Leaf> leaves = leavesOf(context, &operand, *form);
    auto next = leaves.begin();
    return withLeaves(context, form, [&] { return valueOf(context, *next++); });
}

} // namespace rindow::opcodes
