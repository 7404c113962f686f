#include "classes/programs/cut_loops.hpp"

#include "zend/boundary.hpp"

namespace rindow::classes {
namespace {

class CutLoops final : public cl::FaultReporter {
public:
    explicit CutLoops(const std::string& kernelName)
        : cause_(join({"the results of kernel \"", kernelName,
                       "\" are wrong, since this driver ends a work-item's loops after 65,535 rounds in all; "
                       "spread the work over more items, or use Mesa 25"}))
    {
    }

    void raise(const cl::FaultRecord& /*record*/) const override
    {
        cl::fail(cl::api.clEnqueueNDRangeKernel.name, CL_OUT_OF_RESOURCES, {cause_});
    }
    void warn(const cl::FaultRecord& /*record*/) const override
    {
        // An error handler may throw or exit, and the request is over either way.
        try {
            zend::guarded([this] { zend_error(E_WARNING, "Nothing waited for a launch, and %s", cause_.c_str()); });
        } catch (...) {
            zend_clear_exception();
        }
    }

private:
    std::string cause_;
};

} // namespace

std::shared_ptr<const cl::FaultReporter> cutLoopsReporter(const std::string& kernelName)
{
    return std::make_shared<CutLoops>(kernelName);
}

} // namespace rindow::classes
