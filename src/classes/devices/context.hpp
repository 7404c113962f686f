#pragma once

#include "cl/runtime/thread_state.hpp"
#include "zend/object.hpp"

namespace rindow::classes {

struct ContextObject : zend::Object<ContextObject> {
    ~ContextObject();

    // The object that stands for the context, which is made if there is none.
    static void wrap(zval* target, cl::ContextServices& context);
    void attach(cl::ServicesPtr state);
    void describe(zend::Fields& fields);
    static void afterFree() { cl::thisThread().inFlight.collectSometimes(); }

    cl::ServicesPtr context;
};

// The base of the objects that are made in a Context, and give that same object back.
template <class T, class Contract = zend::NoContract>
struct ContextMember : zend::Object<T, Contract> {
    void visitReferences(zend::References& references) { references.add(contextObject); }
    static void afterFree() { ContextObject::afterFree(); }

    // The last step of construction.
    void joinContext(zend_object* context)
    {
        contextObject = zend::Value(context);
        this->constructed = true;
    }

    zend::Value contextObject;
};

} // namespace rindow::classes
