#pragma once

#include "cl/core/dtype.hpp"
#include "support/text.hpp"

#include <stdexcept>

namespace rindow::compiler {

struct Location {
    // An index into Function::files.
    uint32_t file = 0;
    uint32_t line = 0;
};

// Thrown for PHP code that cannot run on a device.
class Refusal : public std::logic_error {
public:
    Refusal(const std::string& message, std::string inFile, uint32_t atLine)
        : std::logic_error(message), file(std::move(inFile)), line(atLine)
    {
    }

    std::string file;
    uint32_t line;
};

enum class FaultKind : uint8_t {
    OutOfRange,
    DoesNotFit,
    Overflow,
    // The next ones have their whole message in Fault::text.
    Arithmetic,
    DivisionByZero,
    BadArgument,
    BadValue,
    UnhandledMatch,
    Thrown
};

// One way in which a work-item can fail. The item reports its number, and up to two values.
struct Fault {
    FaultKind kind = FaultKind::Overflow;
    // The array, the operation or the message.
    std::string text = {};
    Location location = {};
    const cl::DType* dtype = nullptr;
    // What kind of number the first value is. A float is reported as its bits.
    const cl::DType* reported = nullptr;
    // For a `throw`: the class, and which of its constructor's message and code were given.
    std::string className = {};
    uint32_t argumentCount = 0;
    int64_t code = 0;
    // The message is a format of sprintf(), for the first value and, if it has a kind, the second.
    bool isFormat = false;
    const cl::DType* alsoReported = nullptr;
};

} // namespace rindow::compiler
