#pragma once

#include "array/graph/node.hpp"
#include "compiler/emit/variants.hpp"
#include "zend/opcodes/translation.hpp"

namespace rindow::classes {

// A closure that has been translated for arguments of certain kinds. It holds nothing of a request.
class TranslatedKernel final : public cl::FaultReporter {
public:
    explicit TranslatedKernel(opcodes::Translation translation)
        : bindings(std::move(translation.bindings)), variants(std::move(translation.function)),
          bounds_(variants.anyInputs())
    {
    }

    // What one launch gives to each input. It lasts until the next call.
    const std::vector<compiler::Interval>& boundsIn(const opcodes::Launch& launch);

    // The same function, for array expressions.
    const std::shared_ptr<const array::Callback>& callback();

    void raise(const cl::FaultRecord& record) const override;
    void warn(const cl::FaultRecord& record) const override;

    const opcodes::Bindings bindings;
    compiler::Variants variants;

private:
    array::Failure failureOf(const cl::FaultRecord& record) const;

    std::vector<compiler::Interval> bounds_;
    std::shared_ptr<const array::Callback> callback_;
};

using TranslatedPtr = std::shared_ptr<TranslatedKernel>;

// Translates the closure, unless this thread has done so for such a launch. The findings are then those of the result.
TranslatedPtr translationFor(opcodes::Launch& launch, HashTable* arguments);

} // namespace rindow::classes
