#pragma once

#include "cl/program/grid.hpp"
#include "cl/program/source_tokens.hpp"

#include <set>

namespace rindow::cl {

// A name that no other program of this process has. PoCL 3 loads equal programs once, with one set of variables.
std::string uniqueName();

// PoCL 3 compiles a kernel anew for each shape of its range, and gives each result its own program-scope variables.
// So this finds which variables each kernel may read and write, and refuses a launch that would miss a write.
class ProgramVariables {
public:
    ProgramVariables() = default;
    explicit ProgramVariables(const Tokens& tokens);

    // Whether any may be written. If not, all copies stay the same.
    bool areWritten() const { return areWritten_; }
    // Whether groups of one item, which suit every range, keep a kernel to one copy and change nothing else.
    bool wantGroupsOfOne(const std::string& kernel) const;
    // Throws if the launch may use what another copy has written.
    void noteLaunch(const std::string& kernel, const Grid& grid);

private:
    class Reader;
    using Names = std::set<std::string>;
    struct Uses {
        // Of functions too.
        Names named;
        Names written;
    };
    struct Writer {
        std::string kernel;
        std::string shape;
    };

    // With those of all that it calls.
    Uses usesOf(const std::string& kernel) const;

    // Of each function, and of each variable's initialiser.
    std::map<std::string, Uses> uses_;
    std::map<std::string, Writer> writers_;
    bool areWritten_ = false;
};

} // namespace rindow::cl
