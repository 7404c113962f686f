#include "classes/queues/command.hpp"

namespace rindow::classes {
namespace {

template <class Function>
void enqueueSynchronization(zend::Call& call, const Function& function, cl::Ordering ordering)
{
    Command command(*call.self<QueueObject>().queue);
    command.readEvents(call);
    command.ordering = ordering;
    command.enqueue(function);
}

} // namespace

RINDOW_METHOD(CommandQueue, marker)
{
    enqueueSynchronization(call, cl::api.clEnqueueMarkerWithWaitList, cl::Ordering::Marker);
}

RINDOW_METHOD(CommandQueue, barrier)
{
    enqueueSynchronization(call, cl::api.clEnqueueBarrierWithWaitList, cl::Ordering::Barrier);
}

} // namespace rindow::classes
