#pragma once

#include "compiler/emit/waiting.hpp"

#include <unordered_map>

namespace rindow::compiler {

// Where each value lives in the C code: in a variable, in an expression, or nowhere.
class Variables {
public:
    // `prefix` keeps the names apart from those of other functions in the program.
    Variables(const Kernel& source, const Plan& chosen, std::string_view prefix);

    // The value behind any checks.
    ValueId resolve(ValueId value) const;
    // Whether the code tests for its fault.
    bool canFail(ValueId value) const { return function[value].fault != none && !plan.has(value, Safe); }
    bool isUsed(ValueId value) const { return uses_[value].count != 0; }
    // It is written where it is used, and has no variable.
    bool isInlined(ValueId value) const { return uses_[value].isInlined; }
    // Its variable is declared at the top, since other blocks use it.
    bool isHoisted(ValueId value) const { return uses_[value].isFar || isKept(value); }
    // Where items take turns: it must last until the item's next, so each has its own, in a struct.
    bool isKept(ValueId value) const { return uses_[value].isKept; }

    // Of its elements, for an array.
    std::string_view typeOf(ValueId value) const;
    // The array whose memory this one uses.
    ValueId storageOf(ValueId array) const { return storage_[array]; }
    const std::string& nameOf(ValueId value);
    // The same without its struct.
    std::string_view declaredName(ValueId value)
    {
        const std::string_view name = nameOf(value);
        return name.substr(name.rfind('.') + 1);
    }
    // The struct that holds the literal arrays.
    std::string tablesName() const { return join({prefix_, "tables"}); }
    const std::string& nameOfArray(uint32_t array) const { return arrayNames_[array]; }
    // No keyword, macro or name of our own ends as these do.
    std::string newName(std::string_view wish);
    bool hasName(ValueId value) const { return !names_[value].empty(); }

    static constexpr std::string_view keptPrefix = "own[item].";

    const Kernel& kernel;
    const Function& function;
    const Plan& plan;
    const Waiting waiting;

private:
    struct Uses {
        uint32_t count = 0;
        // Of the expressions that it would lie within.
        uint32_t depth = 0;
        bool isFar = false;
        bool isKept = false;
        bool isInlined = false;
    };

    bool outlastsTurn(ValueId value, BlockId user) const;
    void countUses(BlockId id);
    void noteUse(ValueId value, BlockId block, uint32_t times, uint32_t depth);

    std::string_view prefix_;
    std::vector<Uses> uses_;
    // For each block, whether an item gives up its turn there.
    std::vector<bool> endsTurn_;
    std::vector<ValueId> storage_;
    std::vector<bool> isWide_;
    std::vector<uint32_t> wishes_;
    std::vector<std::string> names_;
    std::vector<std::string> arrayNames_;
    std::unordered_map<std::string, uint32_t> nameCounts_;
};

} // namespace rindow::compiler
