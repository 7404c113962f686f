// The opcodes that compute a value, assign one, or deal with elements.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {

void Frame::checkType()
{
    giveBool(testCases(context_, first(), [this](const Operand& operand) {
        const uint32_t possible = typesOf(operand);
        const uint32_t accepted = possible & step_->extended_value;
        if (accepted == 0 || accepted == possible) {
            return builder_.boolean(accepted != 0);
        }
        refuseNumber(context_, operand, "asked for its type");
        const ValueId holds = operand.kind == Kind::Mixed ? operand.isInteger : operand.value;
        return accepted == MAY_BE_TRUE || accepted == MAY_BE_LONG ? holds : builder_.negation(holds);
    }));
}

// The parts of a string with variables in it wait in a List.
void Frame::addToRope()
{
    Operand rope = step_->opcode == ZEND_ROPE_INIT ? Operand{Kind::List} : *takeTemporary(slotOf(step_->op1), true);
    rope.items.push_back(&second());
    give(step_->opcode == ZEND_ROPE_END ? concatenated(context_, rope.items) : context_.keep(std::move(rope)));
}

// in_array() with a literal array, whose values PHP has made the keys of another.
void Frame::findInSet()
{
    const Operand& needle = first();
    ValueId isFound = builder_.boolean(false);
    zend::forEach(Z_ARRVAL_P(RT_CONSTANT(step_, step_->op2)),
                  [&](const zval* /*unused*/, const zend_string* name, zend_ulong index) {
                      context_.countTowardLimit(1);
                      const Operand& value = name != nullptr ? *context_.text(zend::view(name))
                                                             : *context_.integer(static_cast<int64_t>(index));
                      isFound = eitherHolds(context_, isFound,
                                            step_->extended_value != 0 ? identical(context_, needle, value)
                                                                       : compare(context_, Op::Equal, needle, value));
                  });
    giveBool(isFound);
}

// Whether the result goes straight into a float or a division, where it may as well be a float.
bool Frame::meetsFloat()
{
    const auto isResult = [this](uint8_t type, znode_op node) {
        return type == IS_TMP_VAR && node.var == step_->result.var;
    };
    const zend_op* end = layout_->end(block_);
    const zend_op* user = std::find_if(step_ + 1, end, [&](const zend_op& later) {
        return isResult(later.op1_type, later.op1) || isResult(later.op2_type, later.op2);
    });
    if (user == end || step_->result_type != IS_TMP_VAR || context_.real != Type::Float64) {
        return false;
    }
    if (user->opcode == ZEND_CAST || user->opcode == ZEND_VERIFY_RETURN_TYPE) {
        return user->opcode == ZEND_CAST ? user->extended_value == IS_DOUBLE
                                         : ZEND_TYPE_PURE_MASK(code_.arg_info[-1].type) == MAY_BE_DOUBLE;
    }
    const uint32_t operation = user->opcode == ZEND_ASSIGN_OP ? user->extended_value : user->opcode;
    const bool isFirst = isResult(user->op1_type, user->op1);
    const uint8_t type = isFirst ? user->op2_type : user->op1_type;
    const znode_op other = isFirst ? user->op2 : user->op1;
    const bool isWithFloat =
        type == IS_CONST ? Z_TYPE_P(RT_CONSTANT(user, other)) == IS_DOUBLE : peek(type, other)->isFloat();
    return operation == ZEND_DIV || (operation >= ZEND_ADD && operation <= ZEND_MUL && isWithFloat);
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
    if ((opcode >= ZEND_ADD && opcode <= ZEND_POW) || opcode == ZEND_FAST_CONCAT) {
        give(both([&](const Operand& left, const Operand& right) {
            const bool mayBeFraction = opcode == ZEND_POW && left.kind == Kind::Int && right.kind == Kind::Int &&
                                       !builder_.isConstant(right.value) && meetsFloat();
            return arithmetic(context_, opcode == ZEND_FAST_CONCAT ? ZEND_CONCAT : opcode,
                              mayBeFraction ? *asMixed(context_, left) : left, right);
        }));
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
        if (step_->extended_value == IS_ARRAY || step_->extended_value == IS_OBJECT) {
            context_.refuse(
                {"A kernel can cast only to int, float, bool and string; write the array or the object out"});
        }
        give(castTo(context_, first(), step_->extended_value));
        break;
    case ZEND_ROPE_INIT:
    case ZEND_ROPE_ADD:
    case ZEND_ROPE_END:
        addToRope();
        break;
    case ZEND_IN_ARRAY:
        findInSet();
        break;
    case ZEND_ARRAY_KEY_EXISTS:
        giveBool(both([&](const Operand& key, const Operand& array) { return hasKey(context_, array, key); }));
        break;
    case ZEND_GET_TYPE:
        give(&library("gettype", {&first()}));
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
    const Operand* old = valueAt(context_, target);
    const Operand* changed = arithmetic(context_, opcode, *old, operand);
    assign(context_, target, changed, true);
    // A typed property may have converted it.
    const bool isOfProperty = !target.items.empty() && target.items.back()->kind == Kind::Property;
    give(givesOld ? old : (isOfProperty ? valueAt(context_, target) : changed));
}

const Operand* Frame::targetElement()
{
    const Operand& container = *place(step_->op1_type, step_->op1);
    return elementOf(context_, container, step_->op2_type == IS_UNUSED ? *context_.unset : second());
}

const Operand* Frame::targetProperty()
{
    return elementOf(context_, *place(step_->op1_type, step_->op1), property());
}

bool Frame::runAssignment()
{
    const uint8_t opcode = step_->opcode;
    const auto operation = static_cast<uint8_t>(step_->extended_value);
    const auto count = [this](const Operand& target, bool adds, bool givesOld) {
        const Operand* old = valueAt(context_, target);
        byCases(context_, *old, [this](const Operand& each) {
            if (!each.isNumber()) {
                context_.refuse({"In a kernel ++ and -- work on numbers, but this is ", describe(each)});
            }
            return context_.null;
        });
        update(target, adds ? ZEND_ADD : ZEND_SUB, *context_.integer(1), givesOld);
    };
    switch (opcode) {
    case ZEND_QM_ASSIGN:
    case ZEND_COPY_TMP: {
        const Operand* value = read(step_->op1_type, step_->op1, opcode == ZEND_QM_ASSIGN);
        noteCopy(context_, *value);
        give(value);
        break;
    }
    case ZEND_ASSIGN:
    case ZEND_ASSIGN_DIM:
    case ZEND_ASSIGN_OBJ: {
        const Operand& target = opcode == ZEND_ASSIGN
                                    ? *place(step_->op1_type, step_->op1)
                                    : *(opcode == ZEND_ASSIGN_DIM ? targetElement() : targetProperty());
        const Operand* value = opcode == ZEND_ASSIGN ? &second() : data();
        assign(context_, target, value);
        const bool isConverted = opcode == ZEND_ASSIGN_OBJ && step_->result_type != IS_UNUSED;
        give(isConverted ? valueAt(context_, target) : value);
        break;
    }
    case ZEND_ASSIGN_OP: {
        const Operand& target = *place(step_->op1_type, step_->op1);
        update(target, operation, second(), false);
        break;
    }
    case ZEND_ASSIGN_DIM_OP:
    case ZEND_ASSIGN_OBJ_OP: {
        const Operand& target = opcode == ZEND_ASSIGN_DIM_OP ? *targetElement() : *targetProperty();
        update(target, operation, *data(), false);
        break;
    }
    case ZEND_PRE_INC:
    case ZEND_PRE_DEC:
    case ZEND_POST_INC:
    case ZEND_POST_DEC:
        count(*place(step_->op1_type, step_->op1), opcode == ZEND_PRE_INC || opcode == ZEND_POST_INC,
              opcode >= ZEND_POST_INC);
        break;
    case ZEND_PRE_INC_OBJ:
    case ZEND_PRE_DEC_OBJ:
    case ZEND_POST_INC_OBJ:
    case ZEND_POST_DEC_OBJ:
        count(*targetProperty(), opcode == ZEND_PRE_INC_OBJ || opcode == ZEND_POST_INC_OBJ,
              opcode >= ZEND_POST_INC_OBJ);
        break;
    case ZEND_FETCH_OBJ_W:
    case ZEND_FETCH_OBJ_RW:
        give(targetProperty());
        break;
    case ZEND_UNSET_DIM: {
        const Operand& target = *place(step_->op1_type, step_->op1);
        const Operand* array = valueAt(context_, target);
        assign(context_, target, &library("_without", {array, &second()}), true);
        break;
    }
    case ZEND_FETCH_DIM_UNSET:
        give(targetElement());
        break;
    case ZEND_FETCH_OBJ_UNSET:
        give(targetProperty());
        break;
    case ZEND_UNSET_CV:
        rebind(step_->op1, context_.unset);
        break;
    case ZEND_ASSIGN_REF: {
        const Operand& target = *place(step_->op2_type, step_->op2);
        if (step_->op1_type != IS_CV || target.items.empty()) {
            return false;
        }
        rebind(step_->op1, lend(context_, target));
        give(valueAt(context_, target));
        break;
    }
    default:
        return false;
    }
    return true;
}

void Frame::fetchElement(bool consumes)
{
    const Operand& container = *read(step_->op1_type, step_->op1, consumes);
    if (step_->op2_type == IS_UNUSED ||
        (!consumes && (typesOf(container) & (MAY_BE_ARRAY | MAY_BE_STRING)) != MAY_BE_ARRAY)) {
        context_.refuse({"Only an array can be taken apart, and only by its keys, but this is ", describe(container)});
    }
    // A row of a private array has its name from the step that fetched it.
    const std::string name =
        step_->op1_type == IS_CV
            ? nameOf(IS_CV, step_->op1)
            : (container.kind == Kind::Private && !container.text.empty() ? container.text : "the array");
    give(readElement(context_, container, second(), name));
}

void Frame::addToArray()
{
    const Operand* array =
        step_->opcode == ZEND_INIT_ARRAY ? context_.list({}) : takeTemporary(slotOf(step_->result), true);
    if (step_->opcode != ZEND_ADD_ARRAY_UNPACK && (step_->extended_value & ZEND_ARRAY_ELEMENT_REF) != 0) {
        context_.refuse({"An array cannot hold a reference in a kernel; leave out the &"});
    }
    if (step_->op1_type == IS_UNUSED) {
        return give(array);
    }
    const Operand* value = copyOf(context_, &first(), true);
    if (step_->opcode == ZEND_ADD_ARRAY_UNPACK) {
        return give(spreadInto(context_, *array, *value));
    }
    const Operand* key = step_->op2_type != IS_UNUSED ? &second() : nullptr;
    give(byCases(context_, *array, [&](const Operand& each) {
        Operand longer = key == nullptr
                             ? *appended(context_, each, value)
                             : *withEntry(context_, each, *key, [value](const Operand* /*old*/) { return value; });
        longer.keepsLength = longer.kind == Kind::List && (each.keepsLength || step_->opcode == ZEND_INIT_ARRAY);
        return context_.keep(std::move(longer));
    }));
}

void Frame::checkIsset()
{
    const Operand* value = nullptr;
    if (step_->opcode == ZEND_ISSET_ISEMPTY_PROP_OBJ) {
        fetchProperty();
        value = takeTemporary(slotOf(step_->result), true);
    } else {
        value = &firstOrNull();
        value = step_->opcode == ZEND_ISSET_ISEMPTY_DIM_OBJ ? lookUp(context_, *value, second()) : value;
    }
    if ((step_->extended_value & ZEND_ISEMPTY) == 0) {
        return giveBool(value->kind == Kind::Lookup ? value->value : builder_.negation(isNull(context_, *value)));
    }
    giveBool(builder_.negation(truthOf(context_, *foundOrNull(context_, *value))));
}

bool Frame::runElement()
{
    switch (step_->opcode) {
    case ZEND_FETCH_DIM_R:
    case ZEND_FETCH_LIST_R:
        fetchElement(step_->opcode == ZEND_FETCH_DIM_R);
        break;
    case ZEND_FETCH_DIM_FUNC_ARG:
        context_.state.calls.back().wantsReference ? give(targetElement()) : fetchElement(true);
        break;
    case ZEND_FETCH_DIM_W:
    case ZEND_FETCH_DIM_RW:
        give(targetElement());
        break;
    case ZEND_FETCH_DIM_IS: {
        const Operand& container = firstOrNull();
        give(lookUp(context_, container, second()));
        break;
    }
    case ZEND_ISSET_ISEMPTY_DIM_OBJ:
    case ZEND_ISSET_ISEMPTY_CV:
    case ZEND_ISSET_ISEMPTY_PROP_OBJ:
        checkIsset();
        break;
    case ZEND_INIT_ARRAY:
    case ZEND_ADD_ARRAY_ELEMENT:
    case ZEND_ADD_ARRAY_UNPACK:
        addToArray();
        break;
    case ZEND_COUNT:
    case ZEND_STRLEN:
        give(countOf(context_, first(), step_->opcode == ZEND_STRLEN));
        break;
    case ZEND_FE_RESET_RW: {
        Operand cursor{Kind::Cursor, builder_.integer(0)};
        cursor.items = {place(step_->op1_type, step_->op1)};
        give(context_.keep(std::move(cursor)));
        break;
    }
    case ZEND_FE_RESET_R: {
        const Operand* array = copyOf(context_, &first(), false);
        const auto partOfEach = [&](const Operand* (*part)(Context&, const Operand&)) {
            return byCases(context_, *array, [&](const Operand& each) {
                if (!each.isArray()) {
                    context_.refuse({"In a kernel foreach goes through an array, but this is ", describe(each)});
                }
                return &indexable(context_, *part(context_, each));
            });
        };
        Operand cursor{Kind::Cursor, builder_.integer(0)};
        cursor.items = {partOfEach(valuesOf)};
        if (array->hasKeys() || array->kind == Kind::Union) {
            cursor.items.push_back(partOfEach(keysOf));
        }
        give(context_.keep(std::move(cursor)));
        break;
    }
    default:
        return false;
    }
    return true;
}

} // namespace rindow::opcodes
