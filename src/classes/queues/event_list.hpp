#pragma once

#include "cl/exec/events.hpp"
#include "zend/object.hpp"

#include <Rindow/OpenCL/EventList.h>

namespace rindow::classes {

static_assert(offsetof(php_rindow_opencl_event_list_t, std) == 24);

// Other extensions append to the contract's array unseen, so it is all that there is: no capacity, no second array.
struct EventListObject : zend::Object<EventListObject, php_rindow_opencl_event_list_t> {
    ~EventListObject() { clear(); }

    // Valid until the list changes, which any user code may do.
    cl::EventSpan events() { return {contract().num != 0 ? contract().events : nullptr, contract().num}; }
    void append(cl::Event event);
    void reserveMore(size_t count);
    void clear() noexcept;

    void visitReferences(zend::References& references) { references.add(contextObject); }
    void describe(zend::Fields& fields);

    // That of the user event which the list was constructed with.
    zend::Value contextObject;
};

} // namespace rindow::classes
