#pragma once

#include "zend/opcodes/probes.hpp"

namespace rindow::opcodes {

constexpr size_t maxPrivateElements = 4096;

// What a translation depends on, besides what its probes find.
struct Options {
    bool operator==(const Options& other) const
    {
        return precision == other.precision && dimensions == other.dimensions && isChecked == other.isChecked &&
               hasDouble == other.hasDouble && hasOffset == other.hasOffset && cutsLoops == other.cutsLoops &&
               workarounds == other.workarounds && hasMixedCarry == other.hasMixedCarry &&
               takesRows == other.takesRows && givesLists == other.givesLists && room == other.room &&
               elements == other.elements;
    }

    // A callback has no range. It takes numbers, and returns one.
    bool isCallback() const { return dimensions == 0; }

    // The dtype of all floats, or null to let it follow the values.
    const cl::DType* precision = nullptr;
    uint32_t dimensions = 1;
    bool isChecked = true;
    bool hasDouble = true;
    bool hasOffset = false;
    bool cutsLoops = false;
    compiler::DriverWorkarounds workarounds = {};
    // A callback's first argument is a float that PHP may have as an int.
    bool hasMixedCarry = false;
    // A callback's first argument is a table, of which it gets one row.
    bool takesRows = false;
    // A callback may return a list or a record.
    bool givesLists = false;
    // The room of a list whose greatest length does not follow from the launch.
    uint32_t room = 256;
    // For each argument of a callback, the dtype of the array that it is an element of; null for PHP's own numbers.
    std::vector<const cl::DType*> elements = {};
};

// What one launch gives to a kernel.
struct Launch {
    Options options;
    std::array<int64_t, compiler::rangeInputCount> range;
    Findings findings;
};

// Where a launch has a number: in a probe's value, among its `lengths`, or with no probe in the range.
struct Origin {
    // With no probe, a callback's parts are which element or row it gets, and the lengths of the lists that it returns.
    static constexpr uint32_t element = 0;
    static constexpr uint32_t firstLength = 1;

    bool operator<(const Origin& other) const { return std::pair(probe, part) < std::pair(other.probe, other.part); }
    // A float as its bits.
    int64_t numberIn(const Launch& launch) const
    {
        if (probe == none) {
            return launch.range[part];
        }
        const Finding& found = launch.findings[probe];
        if (part != none) {
            return static_cast<int64_t>(found.lengths[part]);
        }
        return found.form.kind == Form::Kind::Bool ? Z_TYPE_P(found.value.get()) == IS_TRUE
                                                   : Z_LVAL_P(found.value.get());
    }

    uint32_t probe;
    uint32_t part;
};

// How a translated function gets its arguments, and for which launches it holds.
struct Bindings {
    enum class Fit { Fits, Differs, HasOtherConstant };
    // In resultShape, a length that shows only once the callback has run.
    static constexpr int64_t unknownLength = -1;
    struct Expectation {
        Probe probe;
        Form form;
        std::string className;
        std::string signature;
    };

    // Makes the probes again for this launch, and stops at the first that finds another form.
    Fit fit(Launch& launch) const;

    Options options;
    std::vector<Expectation> expectations;
    // The numbers that are written into the code.
    std::vector<std::pair<Origin, int64_t>> fixed;
    // For each input of the function, and the probe for each array; none for that of a callback's lists.
    std::vector<Origin> inputs;
    std::vector<uint32_t> arrays;
    // True if the kernel uses Group or local memory.
    bool usesGroups = false;
    // A callback's result is a float that PHP may have as an int.
    bool returnsMixed = false;
    // The lengths of the list that a callback returns, if it returns one.
    std::vector<int64_t> resultShape;
    // Some list has Options::room, since only the data bounds it.
    bool guessesRoom = false;
};

struct Translation {
    compiler::Function function;
    Bindings bindings;
};

} // namespace rindow::opcodes
