#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rindow::cl {

// The options of a build, with the folders of -I apart. Double quotes keep a folder's spaces.
struct BuildOptions {
    explicit BuildOptions(std::string_view text);

    // Drivers cannot take such a folder.
    bool hasFolderWithSpace() const;
    // Empty unless an option makes the compiler read a file of its own choosing.
    std::string optionThatReadsFiles() const;
    // Of a build that is done in two steps.
    std::string forCompiler(const std::vector<std::string>& searched) const;
    std::string forLinker() const;
    // Each option as one word, with any quotes around all of it. Refuses a word that is no option.
    std::string asSingleWords(const char* call, int code) const;

    std::vector<std::string> folders;
    std::vector<std::string> others;
};

// Whether they choose OpenCL C 2.0 or later.
bool allowVariables(std::string_view options);

} // namespace rindow::cl
