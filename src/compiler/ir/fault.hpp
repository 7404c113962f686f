#pragma once

#include "cl/core/dtype.hpp"
#include "support/text.hpp"

#include <optional>
#include <stdexcept>
#include <vector>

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
    // A list has outgrown its room.
    NoRoom,
    // A callback's list has not the length that its result is to have along the axis Fault::depth.
    OtherLength,
    Thrown
};

constexpr uint32_t maxReportedWords = 32;

// A value that PHP puts together from the words that a failed item has reported.
struct Detail {
    enum class Kind : uint8_t {
        Null,
        Bool,
        Int,
        Float32,
        Float64,
        Text,
        // Its length, and then as many of its bytes as `wordsOfBytes` hold.
        Bytes,
        // The one of `parts` that the word chooses.
        Choice,
        // What the function `text` gives for `parts`.
        Call
    };
    static constexpr uint32_t wordsOfBytes = 7;

    Kind kind = Kind::Null;
    std::string text = {};
    std::vector<Detail> parts = {};
    // The position of its first word, unless its `bits` are constant.
    std::optional<uint32_t> word = std::nullopt;
    int64_t bits = 0;
};

// One way in which a work-item can fail. The item reports its number, and up to two values or an array of words.
struct Fault {
    FaultKind kind = FaultKind::Overflow;
    // The array, the operation or the message.
    std::string text = {};
    Location location = {};
    const cl::DType* dtype = nullptr;
    // What kind of number the first value is. A float is reported as its bits.
    const cl::DType* reported = nullptr;
    // For a `throw`: the class, and the arguments of its constructor, unless `text` is the only one.
    std::string className = {};
    std::vector<Detail> arguments = {};
    uint32_t wordCount = 0;
    uint32_t depth = 0;
    // The message is a format of sprintf(), for the first value.
    bool isFormat = false;
};

} // namespace rindow::compiler
