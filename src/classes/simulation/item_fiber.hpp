#pragma once

#include "zend/value.hpp"

extern "C" {
#include <Zend/zend_fibers.h>
}

namespace rindow::classes::simulation {

// A PHP Fiber, so that debuggers and stack traces follow it. After a fatal error a suspended one is never unwound, so
// the C++ frames on it must own nothing while PHP code runs.
class ItemFiber {
public:
    // What PHP takes from the memory_limit for each.
    static constexpr size_t bytes = ZEND_FIBER_VM_STACK_SIZE;

    ItemFiber() = default;
    ItemFiber(const ItemFiber&) = delete;
    ItemFiber& operator=(const ItemFiber&) = delete;
    ~ItemFiber();

    // Runs it until it suspends. The first time, that calls `body`.
    void enter(zval* body);
    bool isActive() const { return object_ && EG(active_fiber) == fiber(); }

    // These two leave an exception pending, and do not catch a bailout.
    static void suspend();
    // Ends it as PHP ends a Fiber that nobody holds: `finally` blocks run, and `catch` blocks do not.
    void unwind();

private:
    zend_fiber* fiber() const { return reinterpret_cast<zend_fiber*>(Z_OBJ_P(object_.get())); }
    bool isSuspended() const { return object_ && fiber()->context.status == ZEND_FIBER_STATUS_SUSPENDED; }

    zend::Value object_;
};

} // namespace rindow::classes::simulation
