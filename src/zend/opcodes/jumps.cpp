// The opcodes that end a basic block.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/comparisons.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {

void Frame::goTo(const zend_op* target)
{
    const uint32_t block = layout_->blockAt(target);
    if (layout_->flow.isBackEdge(block_, block)) {
        loops_.at(block).repeat();
    } else {
        arrivals_[block].push_back({builder_.block, std::move(context_.state)});
    }
    isOpen_ = false;
}

// `ifTrue` must end its block.
void Frame::fork(ValueId condition, FunctionRef<void()> ifTrue, FunctionRef<void()> ifFalse)
{
    if (builder_.isConstant(condition)) {
        return builder_[condition].integer != 0 ? ifTrue() : ifFalse();
    }
    // A barrier that depends on it is refused with this line.
    if (builder_[condition].op == Op::Phi || builder_[condition].op == Op::Input) {
        builder_.function[condition].location = builder_.location;
    }
    const auto [yes, no] = builder_.branch(condition);
    State state = context_.state;
    builder_.block = yes;
    try {
        ifTrue();
    } catch (const PathEnded&) {
        isOpen_ = false;
    }
    builder_.block = no;
    context_.state = std::move(state);
    isOpen_ = true;
    ifFalse();
}

void Frame::jumpIf(bool truth, bool givesCondition)
{
    const auto side = [&](bool holds) {
        if (givesCondition) {
            giveBool(builder_.boolean(holds));
        }
        goTo(holds == truth ? OP_JMP_ADDR(step_, step_->op2) : step_ + 1);
    };
    fork(
        truthOf(context_, first()), [&] { side(true); }, [&] { side(false); });
}

void Frame::coalesce()
{
    const bool isElvis = step_->opcode == ZEND_JMP_SET;
    const Operand& value = isElvis ? first() : firstOrNull();
    noteCopy(context_, value.kind == Kind::Lookup ? *value.items[1] : value);
    const ValueId exists = value.kind == Kind::Lookup ? value.value : builder_.negation(isNull(context_, value));
    fork(
        isElvis ? truthOf(context_, value) : exists,
        [&] {
            give(value.kind == Kind::Lookup ? foundBy(context_, value) : withoutCase(context_, value, Kind::Null));
            goTo(OP_JMP_ADDR(step_, step_->op2));
        },
        [&] { goTo(step_ + 1); });
}

// `?->` gives null, or what isset() and empty() make of that.
void Frame::skipIfNull()
{
    const uint32_t chain = step_->extended_value & 3U;
    fork(
        isNull(context_, *read(step_->op1_type, step_->op1, false)),
        [&] {
            first();
            give(chain == ZEND_SHORT_CIRCUITING_CHAIN_EXPR
                     ? context_.null
                     : context_.boolean(builder_.boolean(chain == ZEND_SHORT_CIRCUITING_CHAIN_EMPTY)));
            goTo(OP_JMP_ADDR(step_, step_->op2));
        },
        [&] { goTo(step_ + 1); });
}

// A switch also has its cases as comparisons, which PHP uses for a value of another type.
void Frame::jumpByTable()
{
    const Operand& subject = *read(step_->op1_type, step_->op1, false);
    if ((step_->opcode == ZEND_SWITCH_LONG && subject.kind != Kind::Int) ||
        (step_->opcode == ZEND_SWITCH_STRING && !subject.isString())) {
        return goTo(step_ + 1);
    }
    zend::forEach(Z_ARRVAL_P(RT_CONSTANT(step_, step_->op2)),
                  [&](const zval* offset, zend_string* text, zend_ulong number) {
                      zval key;
                      if (text != nullptr) {
                          ZVAL_STR(&key, text);
                      } else {
                          ZVAL_LONG(&key, static_cast<zend_long>(number));
                      }
                      if (isOpen_) {
                          context_.countTowardLimit(1 + context_.state.variables.size() / 256);
                          fork(
                              identical(context_, subject, *context_.literal(&key)),
                              [&] { goTo(ZEND_OFFSET_TO_OPLINE(step_, Z_LVAL_P(offset))); }, [] {});
                      }
                  });
    if (isOpen_) {
        goTo(ZEND_OFFSET_TO_OPLINE(step_, step_->extended_value));
    }
}

void Frame::fetchNext()
{
    const Operand& cursor = *takeTemporary(slotOf(step_->op1), false);
    const Operand& array = *cursor.items[0];
    const Operand index{Kind::Int, cursor.value};
    const ValueId length = lengthOf(context_, array);
    const ValueId hasMore = length == builder_.integer(0) ? builder_.boolean(false)
                                                          : compare(context_, Op::Less, index, {Kind::Int, length});
    fork(
        hasMore,
        [&] {
            Operand moved = cursor;
            moved.value = builder_.sum(cursor.value, builder_.integer(1));
            put(step_->op1_type, step_->op1, context_.keep(std::move(moved)));
            put(step_->op2_type, step_->op2, &usable(context_, elementAt(context_, array, cursor.value), "An element"));
            if (step_->result_type != IS_UNUSED) {
                give(cursor.items.size() > 1 ? elementAt(context_, *cursor.items[1], cursor.value)
                                             : context_.keep(index));
            }
            goTo(step_ + 1);
        },
        [&] { goTo(ZEND_OFFSET_TO_OPLINE(step_, step_->extended_value)); });
}

// The loop sees the array as it is now, with what its rounds have added.
void Frame::fetchNextReference()
{
    Operand cursor = *takeTemporary(slotOf(step_->op1), false);
    const Operand& whole = *cursor.items[0];
    const Operand& array = *valueAt(context_, whole);
    if (typesOf(array) != MAY_BE_ARRAY || step_->op2_type != IS_CV) {
        context_.refuse({"In a kernel foreach by reference goes through an array, into a variable; use `for` "
                         "with an index"});
    }
    const ValueId position = cursor.value;
    const ValueId length = lengthOf(context_, array);
    fork(
        length == builder_.integer(0) ? builder_.boolean(false)
                                      : compare(context_, Op::Less, {Kind::Int, position}, {Kind::Int, length}),
        [&] {
            const Operand* key = byCases(context_, array, [&](const Operand& each) {
                if (lengthOf(context_, each) == builder_.integer(0)) {
                    context_.fail({FaultKind::OutOfRange, whole.text}, position);
                }
                return each.hasKeys() ? elementAt(context_, *keysOf(context_, each), position)
                                      : context_.scalar(Kind::Int, checkedIndex(context_, each, position, whole.text));
            });
            cursor.value = builder_.sum(position, builder_.integer(1));
            put(step_->op1_type, step_->op1, context_.keep(cursor));
            rebind(step_->op2, lend(context_, *elementOf(context_, whole, *key)));
            give(key);
            goTo(step_ + 1);
        },
        [&] { goTo(ZEND_OFFSET_TO_OPLINE(step_, step_->extended_value)); });
}

void Frame::forgetOwnValues()
{
    State& state = context_.state;
    std::fill(state.variables.begin() + base_, state.variables.end(), context_.unset);
    const auto isOwn = [this](const auto& temporary) { return temporary.first >> 24U == depth_; };
    state.temporaries.erase(std::remove_if(state.temporaries.begin(), state.temporaries.end(), isOwn),
                            state.temporaries.end());
}

void Frame::leave(const Operand& given)
{
    // Its references to its own elements end here, so the copy shares none of those.
    std::vector<const Operand*>& variables = context_.state.variables;
    std::replace_if(
        variables.begin() + base_, variables.end(),
        [this](const Operand* held) {
            return held->kind == Kind::Reference && !held->items.empty() && held->id >= base_;
        },
        context_.unset);
    const Operand* result = copyOf(context_, &given, false);
    // A constructor gives its object.
    result = call_.result != none ? context_.state.variables[thisVariable()] : result;
    forgetOwnValues();
    context_.state.variables.back() = result;

    if (std::any_of(variables.begin(), variables.end(),
                    [this](const Operand* held) { return capturesAny(context_, held, base_, none); })) {
        context_.refuse({"A closure that captures by reference cannot outlive its function in a kernel; keep the state "
                         "in an object"});
    }
    returns_.push_back({builder_.block, std::move(context_.state)});
    isOpen_ = false;
}

bool Frame::runJump()
{
    switch (step_->opcode) {
    case ZEND_JMP:
        goTo(OP_JMP_ADDR(step_, step_->op1));
        break;
    case ZEND_JMPZ:
    case ZEND_JMPZ_EX:
        jumpIf(false, step_->opcode == ZEND_JMPZ_EX);
        break;
    case ZEND_JMPNZ:
    case ZEND_JMPNZ_EX:
        jumpIf(true, step_->opcode == ZEND_JMPNZ_EX);
        break;
#if PHP_VERSION_ID < 80200
    case ZEND_JMPZNZ:
        fork(
            truthOf(context_, first()), [&] { goTo(ZEND_OFFSET_TO_OPLINE(step_, step_->extended_value)); },
            [&] { goTo(OP_JMP_ADDR(step_, step_->op2)); });
        break;
#endif
#if PHP_VERSION_ID >= 80400
    case ZEND_JMP_FRAMELESS: {
        const uint32_t own = context_.probe({Probe::Kind::Function, probe_, std::string(literalText(step_->op1))});
        goTo(context_.launch.findings[own].function == nullptr ? OP_JMP_ADDR(step_, step_->op2) : step_ + 1);
        break;
    }
#endif
    case ZEND_JMP_SET:
    case ZEND_COALESCE:
        coalesce();
        break;
    case ZEND_JMP_NULL:
        skipIfNull();
        break;
    case ZEND_SWITCH_LONG:
    case ZEND_SWITCH_STRING:
    case ZEND_MATCH:
        jumpByTable();
        break;
    case ZEND_FE_FETCH_R:
        fetchNext();
        break;
    case ZEND_FE_FETCH_RW:
        fetchNextReference();
        break;
    case ZEND_RETURN:
        leave(first());
        break;
    case ZEND_THROW:
        raise(context_, first());
    case ZEND_MATCH_ERROR: {
        const Operand& subject = first();
        context_.fail({FaultKind::UnhandledMatch}, subject.isScalar() && !subject.isString() ? subject.value : none);
    }
    default:
        return false;
    }
    return true;
}

} // namespace rindow::opcodes
