#include "zend/opcodes/library.hpp"

#include "zend/value.hpp"

namespace rindow::opcodes {
namespace {

constexpr const char* libraryName = "rindow_opencl's library";

constexpr std::string_view librarySources[] = {
#include "zend/opcodes/library_digits.inc"
    ,
#include "zend/opcodes/library_lists.inc"
    ,
#include "zend/opcodes/library_sorting.inc"
    ,
#include "zend/opcodes/library_strings.inc"
    ,
#include "zend/opcodes/library_support.inc"
};

thread_local zend_op_array* compiledLibrary = nullptr;

// PHP keeps the functions of a conditional block with the code around them, until that runs.
void compileLibrary()
{
    std::string source = "if (true) {";
    for (const std::string_view part : librarySources) {
        source += part;
    }
    zend::Value text;
    zend::set(text.get(), source + "}");
    zend::guarded([&] {
#if PHP_VERSION_ID >= 80200
        compiledLibrary = compile_string(Z_STR_P(text.get()), libraryName, ZEND_COMPILE_POSITION_AFTER_OPEN_TAG);
#else
        compiledLibrary = compile_string(Z_STR_P(text.get()), libraryName);
#endif
    });
}

} // namespace

const zend_function* libraryFunction(std::string_view name)
{
    if (compiledLibrary == nullptr) {
        compileLibrary();
    }
    zend_op_array** first = compiledLibrary->dynamic_func_defs;
    zend_op_array** end = first + compiledLibrary->num_dynamic_func_defs;
    zend_op_array** found =
        std::find_if(first, end, [name](const zend_op_array* each) { return zend::view(each->function_name) == name; });
    return found != end ? reinterpret_cast<const zend_function*>(*found) : nullptr;
}

bool isOfLibrary(const zend_op_array& code)
{
    return compiledLibrary != nullptr && code.filename == compiledLibrary->filename;
}

void releaseLibrary()
{
    if (zend_op_array* code = std::exchange(compiledLibrary, nullptr)) {
        destroy_op_array(code);
        efree(code);
    }
}

void forgetLibrary()
{
    compiledLibrary = nullptr;
}

} // namespace rindow::opcodes
