#pragma once

#include "compiler/emit/barrier_strategy.hpp"

#include <unordered_map>

namespace rindow::compiler {

// Where each value lives in the C code: in a variable, in an expression, or nowhere.
class Variables {
public:
    // `prefix` keeps the names apart from those of other functions in the program.
    Variables(const Kernel& source, const Plan& chosen, std::string_view prefix);

    // Looks through checks, which return their first operand.
    ValueId resolve(ValueId value) const;
    // Whether the code tests for its fault.
    bool canFail(ValueId value) const { return function[value].fault != none && !plan.has(value, Safe); }
    bool isUsed(ValueId value) const { return uses_[value].count != 0; }
    bool isOnlySquared(ValueId value) const { return uses_[value].count == 2 * uses_[value].squares; }
    // True if the value is emitted as an expression at its one use, and has no variable.
    bool isInlined(ValueId value) const { return uses_[value].isInlined; }
    // True for a division of ints that needs the workaround HideQuotients.
    bool hidesQuotient(const Instruction& made) const;
    // True if its variable is declared at the top of the function, since other blocks use it.
    bool isHoisted(ValueId value) const { return uses_[value].isUsedInOtherBlock || isKept(value); }
    // True if the value is live across a barrier while items take turns. Each item then has its own copy, in a struct.
    bool isKept(ValueId value) const { return uses_[value].isKept; }

    // The C type of a value, or of an array's elements.
    std::string_view typeOf(ValueId value) const;
    // The array whose memory this one uses.
    ValueId storageOf(ValueId array) const { return storage_[array]; }
    const std::string& nameOf(ValueId value);
    // The name without the struct that it may be a member of.
    std::string_view declaredName(ValueId value)
    {
        const std::string_view name = nameOf(value);
        return name.substr(name.rfind('.') + 1);
    }
    // The struct that holds the literal arrays.
    std::string tablesName() const { return join({prefix_, "tables"}); }
    const std::string& nameOfArray(uint32_t array) const { return arrayNames_[array]; }
    // Returns a fresh name. Its numbered suffix keeps it apart from keywords, macros and the emitter's own names.
    std::string newName(std::string_view hint);
    bool hasName(ValueId value) const { return !names_[value].empty(); }

    static constexpr std::string_view keptPrefix = "own[item].";

    const Kernel& kernel;
    const Function& function;
    const Plan& plan;
    const BarrierStrategy barriers;

private:
    struct Uses {
        uint32_t count = 0;
        uint32_t squares = 0;
        // How deeply it would be nested in other expressions if it were inlined.
        uint32_t depth = 0;
        bool isUsedInOtherBlock = false;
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
    std::vector<uint32_t> nameHints_;
    std::vector<std::string> names_;
    std::vector<std::string> arrayNames_;
    std::unordered_map<std::string, uint32_t> nameCounts_;
};

} // namespace rindow::compiler
