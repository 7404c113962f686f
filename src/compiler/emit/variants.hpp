#pragma once

#include "compiler/emit/source.hpp"

#include <memory>

namespace rindow::compiler {

// One way to write a kernel, which is right for some launches.
struct Variant {
    Plan plan;
    Source source;
    // Unique in this process, so it can stand for the source in caches.
    uint64_t serial;
};

// A kernel, and the few variants that its launches have needed.
class Variants {
public:
    // Throws a Refusal if the function cannot run on a device.
    explicit Variants(Function function);

    const Function& function() const { return kernel_.function; }
    // Returns the variant for a launch whose inputs lie within these bounds. It lives as long as this object.
    const Variant& choose(const std::vector<Interval>& inputs);
    // Returns the source for such a launch, without keeping a variant.
    Source preview(const std::vector<Interval>& inputs) const;
    // The inputs that a plan can depend on.
    const std::vector<uint32_t>& relevantInputs() const { return relevant_; }
    // The bounds of the inputs that hold for every launch.
    std::vector<Interval> anyInputs() const;

private:
    // Any launch within `inputs` may use the variant.
    struct Proof {
        std::vector<Interval> inputs;
        const Variant* variant;
    };

    bool covers(const Proof& proof, const std::vector<Interval>& inputs) const;
    const Variant& variantFor(Plan plan);
    std::vector<Interval> generalised(const std::vector<Interval>& inputs, const Variant& variant) const;

    Kernel kernel_;
    Plan general_;
    std::vector<bool> isUnrolled_;
    std::vector<uint32_t> relevant_;
    std::vector<std::unique_ptr<Variant>> variants_;
    // The most recently used comes first.
    std::vector<Proof> proofs_;
};

} // namespace rindow::compiler
