#pragma once

#include "support/text.hpp"

#include <optional>
#include <set>

namespace rindow::compiler {

// A function of the driver's or the host's, in its form for vectors. No compiler turns a loop around the plain form
// into that.
struct VectorFunction {
    // Their names in library.cl: for an array of numbers, and for one.
    std::string each;
    std::string one;
    std::string_view type;
    std::string vectorType;
    size_t arity;
    // The last argument of both: the parameter HostLoops if they call the host, and otherwise 0.
    std::string_view loops;
};

// Collects the functions that one program uses from library.cl and the other libraries.
class Library {
public:
    // In the routines of arrays all is inlined, so that neighbours share work. For loops that a CPU's compiler is to
    // vectorise, math_library.inc also stands in for the driver's.
    enum class Use : uint8_t { Kernel, Routines, Vectors };

    static constexpr std::string_view hostLoops = "host_loops";

    explicit Library(Use use = Use::Kernel, bool callsHost = false) : use_(use), callsHost_(callsHost) {}

    // Returns the function's name. `parts` stand for $A, $B and so on.
    std::string use(std::string_view section, std::initializer_list<std::string_view> parts = {});
    // The name under which to call a function of OpenCL C for that type.
    std::string mathFunction(std::string_view name, std::string_view type);
    // Returns nothing if mathFunction() is the way to call it.
    std::optional<VectorFunction> vectorFunction(std::string_view name, std::string_view type, size_t arity);
    // True if no function used so far has a loop, or is a built-in that the driver cannot vectorise.
    bool isStraight() const { return isStraight_; }
    bool isForVectors() const { return use_ == Use::Vectors; }
    // True if a loop around mathFunction() is vectorised, where that is the use.
    static bool isVectorised(std::string_view name);
    const std::string& text() const { return text_; }

private:
    Use use_;
    bool callsHost_;
    bool isStraight_ = true;
    std::set<std::string> used_;
    std::string text_;
};

} // namespace rindow::compiler
