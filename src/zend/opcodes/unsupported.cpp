// What a kernel cannot do, in the words of PHP's manual.

#include "zend/opcodes/frame.hpp"

namespace rindow::opcodes {
namespace {

struct Unsupported {
    // Parts of the names of opcodes. The first entry that has one is taken.
    std::string_view opcodes;
    const char* construct;
    const char* advice;
};

constexpr Unsupported unsupported[] = {
    {"ECHO", "echo or print", "use simulate() to look inside a kernel, or write the value to an array"},
    {"EXIT", "exit", "use return or throw"},
    {"INCLUDE_OR_EVAL", "include, require or eval", "load the code before run()"},
    {"SILENCE", "the @ operator", "use ?? or isset() for an index that may be missing"},
    {"STATIC_PROP", "a static property other than by reading it", "use a variable, or test it before run()"},
    {"GLOBAL", "global variables", "capture the variable with `use`, or pass it as an argument"},

    {"RETURN_BY_REF", "a function that returns by reference", "leave out the &"},
    {"ASSIGN_REF MAKE_REF FETCH_LIST_W", "this kind of reference",
     "use the variable or the element itself, or pass it to a helper by reference"},
    {"ISEMPTY_THIS", "isset($this)", "make that test before run(), and capture the result"},
    {"OBJ_R OBJ_IS METHOD_CALL FETCH_CLASS", "a property, method, class or constant whose name is computed",
     "write the name out"},
    {"_OBJ PROPERTY_HOOK", "unset() on a property, a reference to one, or a hook", "assign to the property"},
    {"DEFINED", "defined()", "make that test before run()"},
    {"FUNC_NUM_ARGS FUNC_GET_ARGS", "func_get_args() or func_num_args()", "declare a parameter with ..."},
    {"SEND_USER SEND_ARRAY", "call_user_func() with a reference, or call_user_func_array() with a slice",
     "call the closure itself"},
    {"DECLARE_", "a declaration of a function, class or constant", "declare it outside"},
    {"ASSERT_CHECK", "assert()", "use `if` and throw"},
    {"FETCH_ _VAR", "variable variables or superglobals", "use a list, or capture the value with `use`"},
};

} // namespace

void refuseOpcode(const Context& context, uint8_t opcode)
{
    const char* known = zend_get_opcode_name(opcode);
    const std::string_view name = known != nullptr ? known : "unknown";
    for (const Unsupported& entry : unsupported) {
        const std::vector<std::string_view> parts = split(entry.opcodes, " ");
        if (std::any_of(parts.begin(), parts.end(), [name](std::string_view part) { return contains(name, part); })) {
            context.refuse({"A kernel cannot use ", entry.construct, "; ", entry.advice});
        }
    }
    context.refuse({"A kernel cannot use this statement, which PHP compiles to ", name,
                    "; write it with numbers, arrays, ifs and loops"});
}

} // namespace rindow::opcodes
