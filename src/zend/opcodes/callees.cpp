// The opcodes that start a call: which function, method or constructor it is of.

#include "zend/opcodes/columns.hpp"
#include "zend/opcodes/frame.hpp"
#include "zend/opcodes/library.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

constexpr uint32_t uninstantiable =
    ZEND_ACC_INTERFACE | ZEND_ACC_TRAIT | ZEND_ACC_ENUM | ZEND_ACC_EXPLICIT_ABSTRACT_CLASS;

// What is built in stays for the life of the process, so no launch needs to look it up again.
template <class Entry>
const Entry* builtInNamed(const HashTable* table, std::string_view name, int builtInType)
{
    const auto* found = static_cast<Entry*>(zend_hash_str_find_ptr(table, name.data(), name.size()));
    return found != nullptr && found->type == builtInType ? found : nullptr;
}

// An object that a method is called on stays in its variable, where the method may change it.
const Operand* lent(Context& context, const Operand* reference)
{
    Operand marked = *reference;
    marked.element = Kind::Instance;
    return context.keep(std::move(marked));
}

} // namespace

const Operand* Frame::withThis(const Operand* method, const Operand* object)
{
    Operand bound = *method;
    bound.items = {object};
    return context_.keep(std::move(bound));
}

const Operand* Frame::functionNamed(const std::string& name, const std::string& globalName, std::string_view written)
{
    if (const auto* builtIn = builtInNamed<zend_function>(EG(function_table), name, ZEND_INTERNAL_FUNCTION)) {
        return context_.callable(none, builtIn);
    }
    return found({Probe::Kind::Function, probe_, name, none, 0, globalName}, join({written, "()"}),
                 "is not a defined function");
}

void Frame::startFunction()
{
    const bool isInNamespace = step_->opcode == ZEND_INIT_NS_FCALL_BY_NAME;
    const std::string name(literalText(step_->op2, step_->opcode == ZEND_INIT_FCALL ? 0 : 1));
    if (!isLibrary_ || step_->opcode == ZEND_INIT_FCALL) {
        return start(
            functionNamed(name, std::string(isInNamespace ? literalText(step_->op2, 2) : ""), literalText(step_->op2)));
    }
    if (const zend_function* written = libraryFunction(name)) {
        return start(context_.callable(probe_, written));
    }
    Operand primitive = *context_.callable(none, reinterpret_cast<const zend_function*>(&zend_pass_function));
    primitive.text = name;
    start(context_.keep(std::move(primitive)));
}

const Operand* Frame::methodOf(const Operand& owner, std::string_view name, bool keepsStatic)
{
    if (owner.kind != Kind::Class && classOf(context_, owner) == nullptr) {
        context_.refuse({"This is ", describe(owner), ", which has no properties or methods in a kernel"});
    }
    const std::string key = lowerCase(name);
    const zend_class_entry* type = context_.launch.findings[owner.id].type;
    if (const auto* ofEnum =
            isEnum(type) ? builtInNamed<zend_function>(&type->function_table, key, ZEND_INTERNAL_FUNCTION) : nullptr) {
        return context_.callable(layoutProbeOf(context_, owner.id), ofEnum);
    }
    const bool isOfInstance = owner.kind == Kind::Instance;
    const Operand* method =
        found({Probe::Kind::Method, probe_, key, owner.id,
               isOfInstance ? Probe::OnInstance : (keepsStatic ? Probe::KeepsStatic : Probe::Plain)},
              join({isOfInstance ? zend::view(type->name) : owner.text, owner.kind == Kind::Object ? "->" : "::", name,
                    "()"}),
              "is not a method that can be called from here without __call()");
    if (!context_.launch.findings[method->id].hasInstance) {
        return method;
    }
    return withThis(method, isOfInstance ? &owner : lent(context_, referenceTo(thisVariable(), "$this")));
}

const Operand* Frame::calleeFor(const Operand& callable)
{
    const auto classNamed = [this](std::string_view name) {
        name.remove_prefix(startsWith(name, "\\") ? 1 : 0);
        return found({Probe::Kind::Class, probe_, std::string(name), none, 0, lowerCase(name)}, std::string(name),
                     "is not a class that PHP can find from here");
    };
    return byCases(context_, callable, [&](const Operand& each) {
        if (each.kind == Kind::Callable || classOf(context_, each) != nullptr) {
            return each.kind == Kind::Callable ? &each : methodOf(each, "__invoke");
        }
        const bool isPair = each.kind == Kind::List && each.items.size() == 2;
        const Operand& owner = isPair ? asLiteral(context_, *each.items[0]) : each;
        const Operand& name = asLiteral(context_, isPair ? *each.items[1] : each);
        if (!name.isString() || name.text.empty()) {
            context_.refuse({"A kernel cannot call ", describe(each), "; use a closure, such as name(...)"});
        }
        if (isPair) {
            return methodOf(owner.kind == Kind::Text ? *classNamed(owner.text) : owner, name.text);
        }
        if (const size_t colons = name.text.find("::"); colons != std::string::npos) {
            return methodOf(*classNamed(name.text.substr(0, colons)), name.text.substr(colons + 2));
        }
        return functionNamed(lowerCase(name.text.substr(startsWith(name.text, "\\") ? 1 : 0)), "", name.text);
    });
}

void Frame::startMethod()
{
    const Operand& object = objectIn(step_->op1_type, step_->op1);
    const Operand* method =
        byCases(context_, object, [this](const Operand& each) { return methodOf(each, literalText(step_->op2)); });
    if (object.kind == Kind::Instance && !method->items.empty() &&
        (step_->op1_type == IS_CV || step_->op1_type == IS_UNUSED)) {
        const Operand* variable = place(step_->op1_type, step_->op1);
        const bool isPlain = variable->items.empty() && context_.state.variables[variable->id]->kind == Kind::Instance;
        method = isPlain ? withThis(method, lent(context_, variable)) : method;
    }
    start(method);
}

void Frame::startStaticMethod()
{
    const bool isNamed = step_->op2_type == IS_CONST;
    const auto* owner =
        step_->op1_type == IS_CONST && isNamed
            ? builtInNamed<zend_class_entry>(EG(class_table), literalText(step_->op1, 1), ZEND_INTERNAL_CLASS)
            : nullptr;
    if (const auto* method = owner != nullptr
                                 ? builtInNamed<zend_function>(&owner->function_table, literalText(step_->op2, 1),
                                                               ZEND_INTERNAL_FUNCTION)
                                 : nullptr) {
        return start(context_.callable(none, method));
    }
    start(methodOf(classIn(step_->op1_type, step_->op1), isNamed ? literalText(step_->op2) : "__construct",
                   step_->op1_type == IS_UNUSED));
}

void Frame::startObject()
{
    const Operand& named = classIn(step_->op1_type, step_->op1);
    const zend_class_entry* type = context_.launch.findings[named.id].type;
    const bool isThrowable = instanceof_function(type, zend_ce_throwable);
    if ((type->ce_flags & uninstantiable) != 0 ||
        (isThrowable ? type->constructor == nullptr || (type->constructor->common.fn_flags & ZEND_ACC_PUBLIC) == 0
                     : !isPlainClass(type) || type->destructor != nullptr)) {
        context_.refuse({"A kernel cannot create an object of ", zend::view(type->name),
                         "; make it before run() and capture it, or use a class of your own with no __destruct()"});
    }
    Operand made = isThrowable ? Operand{Kind::Exception} : *instanceFrom(context_, named);
    if (isThrowable) {
        made.text = zend::view(type->name);
        made.id = builder_.location.line;
        made.depth = builder_.location.file;
        made.function = type->constructor;
    } else {
        made.births.first = made.births.last = ++context_.births;
    }
    const Operand* object = context_.keep(std::move(made));
    if (isThrowable || type->constructor != nullptr) {
        start(isThrowable ? object : methodOf(*object, "__construct"));
    } else {
        // As for the engine, a call that does nothing.
        start(withThis(context_.callable(none, reinterpret_cast<const zend_function*>(&zend_pass_function)), object));
    }
    context_.state.calls.back().result = step_->result.var;
}

} // namespace rindow::opcodes
