#include "classes/memory/sampler.hpp"

#include "cl/drivers/features.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/constants.hpp"
#include "classes/common/info.hpp"

namespace rindow::classes {

#include "arginfo/Sampler_arginfo.h"

void SamplerObject::describe(zend::Fields& fields)
{
    const auto query = [this](cl_sampler_info parameter) {
        return cl::queryValue<cl_uint>(cl::api.clGetSamplerInfo, sampler->handle.get(), parameter);
    };
    fields.add("normalizedCoords", query(CL_SAMPLER_NORMALIZED_COORDS) != 0);
    fields.add("addressingMode", constantName(query(CL_SAMPLER_ADDRESSING_MODE)));
    fields.add("filterMode", constantName(query(CL_SAMPLER_FILTER_MODE)));
}

RINDOW_METHOD(Sampler, __construct)
{
    auto& context = call.next().object<ContextObject>();
    const cl_bool normalized = call.next().booleanOr(false) ? CL_TRUE : CL_FALSE;
    const cl_addressing_mode addressing = call.next().uint32Or(CL_ADDRESS_CLAMP_TO_EDGE);
    const cl_filter_mode filter = call.next().uint32Or(CL_FILTER_NEAREST);
    if (addressing < CL_ADDRESS_NONE || addressing > CL_ADDRESS_MIRRORED_REPEAT) {
        cl::refuse("addressing_mode", {"must be a CL_ADDRESS_* constant"});
    }
    if (normalized == CL_FALSE && (addressing == CL_ADDRESS_REPEAT || addressing == CL_ADDRESS_MIRRORED_REPEAT)) {
        cl::refuse("addressing_mode", {"must not repeat unless the coordinates are normalized"});
    }
    if (filter != CL_FILTER_NEAREST && filter != CL_FILTER_LINEAR) {
        cl::refuse("filter_mode", {"must be CL_FILTER_NEAREST or CL_FILTER_LINEAR"});
    }
    auto& self = call.unconstructed<SamplerObject>();
    cl::require(context.context->devices(), cl::Feature::Images, cl::api.clCreateSampler.name);
    const cl::TraceSpan span(cl::thisThread().tracer, "create", "Sampler");
    auto handle = cl::adopt(cl::api.clCreateSampler.create(context.context->handle(), normalized, addressing, filter));
    self.sampler = std::make_shared<SamplerObject::Sampler>(SamplerObject::Sampler{context.context, std::move(handle)});
    self.joinContext(context.object());
}

RINDOW_METHOD(Sampler, getInfo)
{
    const auto& self = call.self<SamplerObject>();
    const zend_long parameter = call.next().integer();
    if (parameter == CL_SAMPLER_CONTEXT) {
        return call.returns(self.contextObject);
    }
    returnInfo(call.result, cl::InfoSubject::Sampler, parameter, cl::api.clGetSamplerInfo, self.sampler->handle.get());
}

void registerSampler()
{
    SamplerObject::install(register_class_Rindow_OpenCL_Sampler());
}

} // namespace rindow::classes
