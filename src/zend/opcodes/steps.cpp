// The opcodes that compute a value, assign one, or deal with elements.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"

namespace rindow::opcodes {

void Frame::cast()
{
    const Operand& operand = first();
    if (step_->extended_value == IS_LONG) {
        return give(context_.scalar(Kind::Int, toInt(context_, operand, "cast to int")));
    }
    if (step_->extended_value == IS_DOUBLE) {
        return give(asFloat(context_, operand));
    }
    if (step_->extended_value != _IS_BOOL) {
        context_.refuse({"A kernel can cast only to int, float and bool"});
    }
    giveBool(truthOf(context_, operand));
}

void Frame::checkType()
{
    const Operand& operand = first();
    const uint32_t possible = typesOf(operand);
    const uint32_t accepted = possible & step_->extended_value;
    if (accepted == 0 || accepted == possible) {
        return giveBool(builder_.boolean(accepted != 0));
    }
    refuseMixed(context_, operand, "asked for its type");
    giveBool(accepted == MAY_BE_TRUE ? operand.value : builder_.negation(operand.value));
}

bool Frame::runOperator()
{
    const uint8_t opcode = step_->opcode;
    // The subject of a switch or a match stays for its next case, and opcache adds a temporary to itself for `* 2`.
    const auto both = [&](const auto& operation) {
        const bool stays = opcode == ZEND_CASE || opcode == ZEND_CASE_STRICT ||
                           (step_->op1_type == step_->op2_type && step_->op1.var == step_->op2.var);
        const Operand& left = *read(step_->op1_type, step_->op1, !stays);
        return operation(left, second());
    };
    const auto comparison = [&](Op op) {
        giveBool(both([&](const Operand& left, const Operand& right) { return compare(context_, op, left, right); }));
    };
    if (opcode >= ZEND_ADD && opcode <= ZEND_POW && opcode != ZEND_CONCAT) {
        give(
            both([&](const Operand& left, const Operand& right) { return arithmetic(context_, opcode, left, right); }));
        return true;
    }
    switch (opcode) {
    case ZEND_BW_NOT:
        give(complement(context_, first()));
        break;
    case ZEND_BOOL:
        giveBool(truthOf(context_, first()));
        break;
    case ZEND_BOOL_NOT:
        giveBool(builder_.negation(truthOf(context_, first())));
        break;
    case ZEND_BOOL_XOR:
        giveBool(both([&](const Operand& left, const Operand& right) {
            return compare(context_, Op::NotEqual, {Kind::Bool, truthOf(context_, left)}, right);
        }));
        break;
    case ZEND_IS_IDENTICAL:
    case ZEND_IS_NOT_IDENTICAL:
    case ZEND_CASE_STRICT: {
        const ValueId same =
            both([&](const Operand& left, const Operand& right) { return identical(context_, left, right); });
        giveBool(opcode == ZEND_IS_NOT_IDENTICAL ? builder_.negation(same) : same);
        break;
    }
    case ZEND_IS_EQUAL:
    case ZEND_CASE:
        comparison(Op::Equal);
        break;
    case ZEND_IS_NOT_EQUAL:
        comparison(Op::NotEqual);
        break;
    case ZEND_IS_SMALLER:
        comparison(Op::Less);
        break;
    case ZEND_IS_SMALLER_OR_EQUAL:
        comparison(Op::LessEqual);
        break;
    case ZEND_SPACESHIP:
        give(both([&](const Operand& left, const Operand& right) { return spaceship(context_, left, right); }));
        break;
    case ZEND_CAST:
        cast();
        break;
    case ZEND_TYPE_CHECK:
        checkType();
        break;
    default:
        return false;
    }
    return true;
}

void Frame::update(const Operand& target, uint8_t opcode, const Operand& operand, bool givesOld)
{
    if (opcode == ZEND_CONCAT) {
        refuseOpcode(context_, opcode);
    }
    const Operand* old = valueAt(context_, target);
    const Operand* changed = arithmetic(context_, opcode, *old, operand);
    assign(context_, target, changed);
    give(givesOld ? old : changed);
}

const Operand* Frame::targetElement()
{
    if (step_->op2_type == IS_UNUSED) {
        context_.refuse(
            {"An array cannot grow in a kernel; make it at its full length with array_fill(), and write to an index"});
    }
    const Operand& container = *place(step_->op1_type, step_->op1);
    return elementOf(context_, container, second());
}

bool Frame::runAssignment()
{
    const uint8_t opcode = step_->opcode;
    const auto data = [this] { return read(step_[1].op1_type, step_[1].op1, true, 1); };
    switch (opcode) {
    case ZEND_QM_ASSIGN:
    case ZEND_COPY_TMP:
        give(read(step_->op1_type, step_->op1, opcode == ZEND_QM_ASSIGN));
        break;
    case ZEND_ASSIGN:
    case ZEND_ASSIGN_DIM: {
        const Operand& target = opcode == ZEND_ASSIGN ? *place(step_->op1_type, step_->op1) : *targetElement();
        const Operand* value = opcode == ZEND_ASSIGN ? &second() : data();
        assign(context_, target, value);
        give(value);
        break;
    }
    case ZEND_ASSIGN_OP:
    case ZEND_ASSIGN_DIM_OP: {
        const Operand& target = opcode == ZEND_ASSIGN_OP ? *place(step_->op1_type, step_->op1) : *targetElement();
        update(target, static_cast<uint8_t>(step_->extended_value), opcode == ZEND_ASSIGN_OP ? second() : *data(),
               false);
        break;
    }
    case ZEND_PRE_INC:
    case ZEND_PRE_DEC:
    case ZEND_POST_INC:
    case ZEND_POST_DEC: {
        const Operand& target = *place(step_->op1_type, step_->op1);
        if (const Operand& old = *valueAt(context_, target); !old.isNumber()) {
            context_.refuse({"In a kernel ++ and -- work on numbers, but this is ", describe(old)});
        }
        update(target, opcode == ZEND_PRE_INC || opcode == ZEND_POST_INC ? ZEND_ADD : ZEND_SUB, *context_.integer(1),
               opcode == ZEND_POST_INC || opcode == ZEND_POST_DEC);
        break;
    }
    case ZEND_UNSET_CV:
        context_.state.variables[base_ + EX_VAR_TO_NUM(step_->op1.var)] = context_.unset;
        break;
    default:
        return false;
    }
    return true;
}

void Frame::readElement(bool consumes)
{
    const Operand& container = *read(step_->op1_type, step_->op1, consumes);
    if (step_->op2_type == IS_UNUSED || (!consumes && !container.isArray())) {
        context_.refuse(
            {"Only an array can be taken apart, and only by its indexes, but this is ", describe(container)});
    }
    const ValueId index = indexFrom(context_, second());
    // A row of a private array has its name from the step that fetched it.
    const std::string name =
        step_->op1_type == IS_CV
            ? nameOf(IS_CV, step_->op1)
            : (container.kind == Kind::Private && !container.text.empty() ? container.text : "the array");
    const ValueId checked = checkedIndex(context_, container, index, name);
    if (lengthOf(context_, container) == builder_.integer(0)) {
        // Nothing is known of its elements, and only an item without checks gets this far.
        return fail({FaultKind::OutOfRange, name}, index);
    }
    const Operand* element = elementAt(context_, container, checked);
    if (element->kind == Kind::Private) {
        Operand row = *element;
        row.text = name + "[]";
        element = context_.keep(std::move(row));
    }
    give(element);
}

void Frame::addToList()
{
    const bool isFirst = step_->opcode == ZEND_INIT_ARRAY;
    Operand list = isFirst ? Operand{Kind::List} : *takeTemporary(slotOf(step_->result), true);
    if ((step_->extended_value & ZEND_ARRAY_ELEMENT_REF) != 0) {
        context_.refuse({"An array cannot hold a reference in a kernel; leave out the &"});
    }
    if (step_->op2_type != IS_UNUSED && second().value != builder_.integer(static_cast<int64_t>(list.items.size()))) {
        context_.refuse({"An array in a kernel is a list, with the keys 0, 1, 2 and so on; use variables, or a list"});
    }
    if (step_->op1_type != IS_UNUSED) {
        list.items.push_back(copyOf(context_, &first(), true));
    }
    context_.countTowardLimit(list.items.size() / 64);
    give(bounded(context_, std::move(list)));
}

void Frame::checkIsset()
{
    const bool isElement = step_->opcode == ZEND_ISSET_ISEMPTY_DIM_OBJ;
    const Operand* value = peek(step_->op1_type, step_->op1)->kind == Kind::Unset ? context_.null : &first();
    value = isElement ? lookUp(context_, *value, second()) : value;
    if ((step_->extended_value & ZEND_ISEMPTY) == 0) {
        return giveBool(value->kind == Kind::Lookup ? value->value : builder_.boolean(value->kind != Kind::Null));
    }
    if (isElement) {
        context_.refuse({"A kernel cannot use empty() on an element; write !($array[$index] ?? 0)"});
    }
    giveBool(builder_.negation(truthOf(context_, *value)));
}

bool Frame::runElement()
{
    switch (step_->opcode) {
    case ZEND_FETCH_DIM_R:
    case ZEND_FETCH_LIST_R:
        readElement(step_->opcode == ZEND_FETCH_DIM_R);
        break;
    case ZEND_FETCH_DIM_FUNC_ARG:
        context_.state.calls.back().wantsReference ? give(targetElement()) : readElement(true);
        break;
    case ZEND_FETCH_DIM_W:
    case ZEND_FETCH_DIM_RW:
        give(targetElement());
        break;
    case ZEND_FETCH_DIM_IS: {
        const Operand& container = peek(step_->op1_type, step_->op1)->kind == Kind::Unset ? *context_.null : first();
        give(lookUp(context_, container, second()));
        break;
    }
    case ZEND_ISSET_ISEMPTY_DIM_OBJ:
    case ZEND_ISSET_ISEMPTY_CV:
        checkIsset();
        break;
    case ZEND_INIT_ARRAY:
    case ZEND_ADD_ARRAY_ELEMENT:
        addToList();
        break;
    case ZEND_COUNT:
    case ZEND_STRLEN:
        give(countOf(context_, first(), step_->opcode == ZEND_STRLEN));
        break;
    case ZEND_FE_RESET_R: {
        const Operand& array = first();
        if (!array.isArray()) {
            context_.refuse({"In a kernel foreach goes through an array, but this is ", describe(array)});
        }
        Operand cursor{Kind::Cursor, builder_.integer(0)};
        const Operand* copy = copyOf(context_, &array, false);
        cursor.items = {copy->kind == Kind::List ? packed(context_, *copy) : copy};
        give(context_.keep(std::move(cursor)));
        break;
    }
    default:
        return false;
    }
    return true;
}

} // namespace rindow::opcodes
