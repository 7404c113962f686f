#pragma once

#include "cl/exec/queue.hpp"
#include "classes/devices/context.hpp"

#include <Rindow/OpenCL/CommandQueue.h>

namespace rindow::classes {

static_assert(offsetof(php_rindow_opencl_command_queue_t, std) == 16);

struct QueueObject : ContextMember<QueueObject, php_rindow_opencl_command_queue_t> {
    ~QueueObject();

    // Sets `target` to the object that stands for the queue, which it makes if there is none.
    static void wrap(zval* target, const cl::QueuePtr& queue);
    void attach(cl::QueuePtr state, zend_object* context);
    // Sets `target` to the object of a queue of `context`, and leaves it alone if that has been dropped.
    static void find(zval* target, cl::Context& context, cl_command_queue handle);
    void describe(zend::Fields& fields);

    cl::QueuePtr queue;
};

// That of CommandQueue::shared().
cl::QueuePtr sharedQueue();
// Waits for the queue, and throws the first failure of its closures.
void finishAndRaise(cl::Queue& queue);

} // namespace rindow::classes
