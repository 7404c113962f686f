#include "zend/opcodes/bindings.hpp"

namespace rindow::opcodes {

Bindings::Fit Bindings::fit(Launch& launch) const
{
    if (!(options == launch.options)) {
        return Fit::Differs;
    }
    Findings& findings = launch.findings;
    findings.clear();
    findings.reserve(expectations.size());
    for (auto expected = expectations.begin() + 1; expected != expectations.end(); ++expected) {
        const Finding& found = findings.add(expected->probe);
        if (!(found.form == expected->form) || found.signature != expected->signature ||
            (!expected->className.empty() && zend::view(found.type->name) != expected->className)) {
            return Fit::Differs;
        }
    }
    for (const auto& [origin, number] : fixed) {
        if (origin.numberIn(launch) != number) {
            return origin.probe != none && expectations[origin.probe].probe.isOfConstant() ? Fit::HasOtherConstant
                                                                                           : Fit::Differs;
        }
    }
    return findings.tookAllArguments() ? Fit::Fits : Fit::Differs;
}

} // namespace rindow::opcodes
