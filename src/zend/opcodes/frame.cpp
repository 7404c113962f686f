#include "zend/opcodes/frame.hpp"

#include "zend/opcodes/library.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

constexpr uint32_t maxCallDepth = 32;
constexpr uint32_t maxLoopDepth = 32;
constexpr size_t maxVariables = 4096;

} // namespace

Frame::Frame(Context& context, const Call& call, Frame* caller)
    : context_(context), builder_(context.builder), call_(call), code_(call.callee->function->op_array),
      caller_(caller), isLibrary_(isOfLibrary(code_)), calledAt_(builder_.location), probe_(call.callee->id),
      depth_(caller != nullptr ? caller->depth_ + 1 : 0),
      callStack_(caller != nullptr ? caller->site(code_.opcodes) : 0),
      file_(isLibrary_ ? calledAt_.file : context.fileOf(code_)),
      base_(static_cast<uint32_t>(context.state.variables.size()))
{
    context.caller = this;
}

uint32_t Frame::site(const void* what)
{
    auto& sites = context_.retry.sites;
    return sites.try_emplace({callStack_, step_, what, uses_[what]++}, sites.size() + 1).first->second;
}

bool Frame::isSameFunction(const Operand& callee) const
{
    // Two closures of the same code may call each other, as when one wraps the other.
    if ((code_.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE) {
        return &callee == call_.callee;
    }
    const Findings& findings = context_.launch.findings;
    return callee.kind == Kind::Callable && callee.function->type == ZEND_USER_FUNCTION &&
           callee.function->op_array.opcodes == code_.opcodes &&
           findings[callee.id].object == findings[probe_].object && findings[callee.id].type == findings[probe_].type;
}

void Frame::requireInlinable() const
{
    // The library calls itself only as deeply as arrays nest, and a method of an Instance as deeply as objects do.
    const bool mayNest = isLibrary_ || context_.launch.findings[probe_].hasInstance;
    for (const Frame* outer = caller_; outer != nullptr && (!mayNest || (!isLibrary_ && depth_ > maxCallDepth / 4));
         outer = outer->caller_) {
        if (isSameFunction(*outer->call_.callee)) {
            context_.refuse({"A kernel can use recursion only as in `return f(...)`, and ", functionName(),
                             "() is called from within itself otherwise; write it as a loop"});
        }
    }
    if (depth_ > maxCallDepth || base_ + code_.last_var > maxVariables) {
        context_.refuseSize({"The calls of a kernel nest at most ", maxCallDepth, " deep, with at most ", maxVariables,
                             " variables in all"});
    }
    const auto refuseAt = [this](uint32_t line, const char* message) {
        builder_.function.refuse({file_, line}, {message});
    };
    if (code_.last_try_catch != 0) {
        refuseAt(code_.opcodes[code_.try_catch_array[0].try_op].lineno,
                 "A kernel cannot use try, catch or finally; test with `if` beforehand, or catch around run() and the "
                 "call that waits for it");
    }
    if ((code_.fn_flags & ZEND_ACC_GENERATOR) != 0) {
        refuseAt(code_.line_start, "A kernel cannot use yield; return a number or a list, or write to an array");
    }
}

const Operand* Frame::run()
{
    requireInlinable();
    context_.countTowardLimit(code_.last);
    layout_ = &context_.retry.layouts.try_emplace(code_.opcodes, code_).first->second;
    const compiler::Flow& flow = layout_->flow;
    if (flow.irreducibleEntry != none) {
        builder_.function.refuse(
            {file_, layout_->begin(flow.irreducibleEntry)->lineno},
            {"A kernel cannot use goto to enter a loop in the middle; write it with while and if"});
    }
    context_.state.variables.resize(base_ + code_.last_var + 2, context_.unset);
    try {
        receive(call_, caller_);
    } catch (const PathEnded&) {
        return nullptr;
    }
    if (context_.retry.tailCallers.count(callStack_) != 0) {
        recursion_.emplace(context_, context_.retry.loopForms[{callStack_, none}], std::vector<uint32_t>(), none);
    }
    arrivals_.resize(flow.rank.size());
    arrivals_[0].push_back({builder_.block, std::move(context_.state)});
    for (const uint32_t block : flow.order) {
        if (!arrivals_[block].empty()) {
            runBlock(block);
        }
    }
    builder_.location = calledAt_;
    if (returns_.empty()) {
        return nullptr;
    }
    joinPaths(context_, std::move(returns_));
    const Operand* result = context_.state.variables.back();
    context_.state.variables.resize(base_);
    return result;
}

void Frame::enterLoop(uint32_t header)
{
    if (loopDepth_ > maxLoopDepth) {
        context_.refuse({"The loops of a kernel nest at most ", maxLoopDepth, " deep"});
    }
    std::vector<uint32_t> assigned;
    if (const auto known = layout_->assigned.find(header); known != layout_->assigned.end()) {
        for (const uint32_t variable : known->second) {
            const Operand* held = context_.state.variables[base_ + variable];
            assigned.push_back(held->kind == Kind::Reference ? held->id : base_ + variable);
        }
    }
    const zend_op* last = layout_->end(header) - 1;
    const uint32_t cursor =
        last->opcode == ZEND_FE_FETCH_R || last->opcode == ZEND_FE_FETCH_RW ? slotOf(last->op1) : none;
    loops_.try_emplace(header, context_, context_.retry.loopForms[{callStack_, header}], assigned, cursor);
}

void Frame::runBlock(uint32_t block)
{
    const compiler::Flow& flow = layout_->flow;
    block_ = block;
    isOpen_ = true;
    builder_.location = locationOf(layout_->begin(block)->lineno);
    loopDepth_ = caller_ != nullptr ? caller_->loopDepth_ : 0;
    for (uint32_t loop = flow.loopOf[block]; loop != none; loop = flow.outerLoop[loop]) {
        ++loopDepth_;
    }
    joinPaths(context_, std::move(arrivals_[block]));
    if (flow.isHeader(block)) {
        enterLoop(block);
    }
    for (step_ = layout_->begin(block); isOpen_ && step_ != layout_->end(block); ++step_) {
        builder_.location = locationOf(step_->lineno);
        uses_.clear();
        try {
            runStep();
        } catch (const PathEnded&) {
            isOpen_ = false;
        }
    }
    if (isOpen_) {
        goTo(step_);
    }
}

void Frame::runStep()
{
    switch (step_->opcode) {
    case ZEND_NOP:
    case ZEND_OP_DATA:
    case ZEND_EXT_STMT:
    case ZEND_EXT_NOP:
    case ZEND_EXT_FCALL_BEGIN:
    case ZEND_EXT_FCALL_END:
    case ZEND_TICKS:
    case ZEND_CHECK_UNDEF_ARGS:
    case ZEND_SEPARATE:
    case ZEND_RECV:
    case ZEND_RECV_INIT:
    case ZEND_RECV_VARIADIC:
        return;
    case ZEND_FREE:
    case ZEND_FE_FREE:
        takeTemporary(slotOf(step_->op1), true);
        return;
    case ZEND_CHECK_VAR:
        first();
        return;
    default:
        if (!runOperator() && !runAssignment() && !runElement() && !runJump() && !runCall() && !runLookup()) {
            refuseOpcode(context_, step_->opcode);
        }
    }
}

std::string Frame::nameOf(uint8_t type, znode_op node) const
{
    return type == IS_CV ? join({"$", zend::view(code_.vars[EX_VAR_TO_NUM(node.var)])}) : "The value";
}

std::string_view Frame::literalText(znode_op node, int next) const
{
    const zval* literal = RT_CONSTANT(step_, node) + next;
    if (Z_TYPE_P(literal) != IS_STRING) {
        refuseOpcode(context_, step_->opcode);
    }
    return zend::view(Z_STR_P(literal));
}

const Operand* Frame::takeTemporary(uint32_t slot, bool consumes)
{
    auto& temporaries = context_.state.temporaries;
    const auto found =
        std::find_if(temporaries.begin(), temporaries.end(), [slot](const auto& each) { return each.first == slot; });
    if (found == temporaries.end()) {
        return context_.unset;
    }
    const Operand* held = found->second;
    if (consumes) {
        temporaries.erase(found);
    }
    return held;
}

const Operand* Frame::peek(uint8_t type, znode_op node)
{
    if (type == IS_CONST || type == IS_UNUSED) {
        return type == IS_CONST ? context_.literal(RT_CONSTANT(step_, node)) : context_.unset;
    }
    return type == IS_CV ? context_.state.variables[base_ + EX_VAR_TO_NUM(node.var)]
                         : takeTemporary(slotOf(node), false);
}

const Operand* Frame::read(uint8_t type, znode_op node, bool consumes, int ahead)
{
    if (type == IS_CONST) {
        return context_.literal(RT_CONSTANT(step_ + ahead, node));
    }
    const Operand* held =
        (type & (IS_TMP_VAR | IS_VAR)) != 0 ? takeTemporary(slotOf(node), consumes) : peek(type, node);
    if (held->kind == Kind::Reference) {
        return valueAt(context_, *held);
    }
    return held->kind > Kind::Unusable && held->kind != Kind::Union ? held
                                                                    : &usable(context_, held, nameOf(type, node));
}

const Operand& Frame::firstOrNull()
{
    const Operand* held = peek(step_->op1_type, step_->op1);
    const auto isUnset = [](const Operand* each) { return each->kind == Kind::Unset; };
    if (held->kind == Kind::Union && std::any_of(held->items.begin(), held->items.end(), isUnset)) {
        return *byCases(context_, *held, [&](const Operand& each) { return isUnset(&each) ? context_.null : &each; });
    }
    return isUnset(held) ? *context_.null : first();
}

const Operand* Frame::referenceTo(uint32_t variable, std::string name)
{
    if (context_.state.variables[variable]->kind == Kind::Reference) {
        return context_.state.variables[variable];
    }
    Operand reference{Kind::Reference};
    reference.id = variable;
    reference.text = std::move(name);
    return context_.keep(std::move(reference));
}

const Operand* Frame::place(uint8_t type, znode_op node)
{
    if (type == IS_UNUSED) {
        const bool isOwn = context_.state.variables[thisVariable()]->kind != Kind::Unset;
        context_.state.variables[thisVariable()] =
            isOwn ? context_.state.variables[thisVariable()] : &objectIn(type, node);
        return referenceTo(thisVariable(), "$this");
    }
    const Operand* held = type == IS_VAR ? takeTemporary(slotOf(node), true) : peek(type, node);
    if (held->kind == Kind::Reference) {
        return held;
    }
    if (type != IS_CV) {
        context_.refuse(
            {"A kernel can write only to its variables and to their elements; assign this to a variable first"});
    }
    if (readOnly_.count(EX_VAR_TO_NUM(node.var)) != 0) {
        context_.refuse({nameOf(type, node), " is captured by reference or is static, and work-items cannot share a "
                                             "variable that changes; return the value, or pass a Buffer by reference"});
    }
    return referenceTo(base_ + EX_VAR_TO_NUM(node.var), nameOf(type, node));
}

void Frame::put(uint8_t type, znode_op node, const Operand* value)
{
    if (type == IS_CV) {
        assign(context_, *place(type, node), value);
    } else if (type != IS_UNUSED) {
        takeTemporary(slotOf(node), true);
        context_.state.temporaries.emplace_back(slotOf(node), value);
    }
}

void Frame::rebind(znode_op variable, const Operand* value)
{
    std::vector<const Operand*>& variables = context_.state.variables;
    const uint32_t slot = base_ + EX_VAR_TO_NUM(variable.var);
    const auto refersToIt = [&](const Operand* held) {
        return (held->kind == Kind::Reference && held->id == slot) || capturesAny(context_, held, slot, slot);
    };
    if (refersToIt(value) || std::any_of(variables.begin(), variables.end(), refersToIt)) {
        context_.refuse({nameOf(IS_CV, variable),
                         " is unset or made a reference while another reference leads to it; use a new variable"});
    }
    if (stalenessOf(*variables[slot]) != StaleAndCopied) {
        variables[slot] = value;
    }
}

} // namespace rindow::opcodes
