#pragma once

#include <initializer_list>
#include <string_view>

namespace rindow::os {

struct Redirection {
    std::string_view function;
    void* replacement;
};

// Changes which code the loaded libraries whose file names start so reach when they call these functions of other
// libraries. It does nothing but on Linux.
void redirectImports(std::initializer_list<std::string_view> libraries,
                     std::initializer_list<Redirection> redirections);

// Whether the file is an object file that needs no symbol from elsewhere. It is always false but on Linux.
bool importsNothing(const char* objectPath);

// Whether a library from dlopen() calls that function of another. It is always true but on Linux.
bool mayImport(void* library, std::string_view function);

} // namespace rindow::os
