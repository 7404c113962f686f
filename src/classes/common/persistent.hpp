#pragma once

#include "cl/runtime/context_services.hpp"
#include "zend/call.hpp"

// What Buffer::persistent() and DeviceArray::persistent() have in common.
namespace rindow::classes {

// Refuses `parameter` with that rule unless the context is persistent.
inline cl::PersistentStores& persistentStoresOf(cl::Context& context, const char* parameter, std::string_view rule)
{
    cl::PersistentStores* stores = cl::servicesOf(context).persistent;
    if (stores == nullptr) {
        cl::refuse(parameter, {rule});
    }
    if (cl::isForkedChild()) {
        cl::failUnavailable(cl::api.clCreateBuffer.name);
    }
    return *stores;
}

inline zend::Argument readCreator(const zend::Argument& create)
{
    if (!zend_is_callable(create.value(), 0, nullptr)) {
        create.refuseType("callable");
    }
    return create;
}

// Returns the value under the key, which `create` makes if there is none. A value that was lost is not made again,
// since the program may have changed it and would go on from its first state without noticing.
template <class Value>
std::shared_ptr<Value> findOrCreate(cl::PersistentStore& store, const std::string& key, std::string_view noun,
                                    FunctionRef<cl::PersistentStore::Entry()> create)
{
    const auto found = store.entries().find(key);
    // While `create` runs, another Fiber may store a value and use it. The first one stays.
    const auto& entry = found != store.entries().end() ? found->second : store.add(key, create());
    if (!entry.value) {
        zend::raise(spl_ce_RuntimeException,
                    {"The persistent ", noun, " \"", key,
                     "\" was lost when its device failed in an earlier request; forget() lets it be created again"});
    }
    return std::static_pointer_cast<Value>(entry.value);
}

} // namespace rindow::classes
