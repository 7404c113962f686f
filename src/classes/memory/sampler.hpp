#pragma once

#include "classes/devices/context.hpp"

namespace rindow::classes {

struct SamplerObject : ContextMember<SamplerObject> {
    // Shared with the kernels that it is bound to.
    struct Sampler {
        cl::ContextPtr context;
        cl::Handle<cl_sampler> handle;
    };

    void describe(zend::Fields& fields);

    std::shared_ptr<Sampler> sampler;
};

} // namespace rindow::classes
