#include "cl/runtime/context_services.hpp"

#include <algorithm>

namespace rindow::cl {

ContextServices::ContextServices(Devices devices, ThreadWork& work, std::vector<ContextServices*>& all)
    : Context(std::move(devices)), queues(*this, work, [this] { memory.leaveOneOrder(); }), all_(all)
{
    all_.push_back(this);
}

ContextServices::~ContextServices()
{
    all_.erase(std::find(all_.begin(), all_.end(), this));
}

} // namespace rindow::cl
