// The arrays that a worker keeps between requests.

#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/queues/command_queue.hpp"

namespace rindow::classes {
namespace {

// A node holds its queue, which ends with the request, so only what lies under it is kept.
struct KeptArray {
    std::shared_ptr<array::Storage> storage;
    const cl::DType* dtype;
    array::Shape shape;
    array::Layout layout;
    std::weak_ptr<array::Node> node;
    std::weak_ptr<cl::Queue> queue;
};

auto& keptArraysOf(const cl::Queue& queue)
{
    cl::ContextServices& context = cl::servicesOf(queue.context());
    if (!context.storedBuffers) {
        cl::refuse("queue", {"must be of a context that comes from Context::persistent()"});
    }
    if (cl::isForkedChild()) {
        cl::failUnavailable(cl::api.clCreateBuffer.name);
    }
    return context.storedArrays;
}

// Every array that is kept and not forgotten, in all contexts. One that has expired was dropped with its context.
thread_local std::multimap<std::string, std::weak_ptr<void>> unforgottenArrays;

// Finds the entry of that array, or with null that of a lost one.
auto entryOf(const std::string& key, const void* kept)
{
    const auto [first, last] = unforgottenArrays.equal_range(key);
    const auto found =
        std::find_if(first, last, [kept](const auto& entry) { return entry.second.lock().get() == kept; });
    return found != last ? found : unforgottenArrays.end();
}

// Null if there is none.
std::shared_ptr<KeptArray> keptUnder(const std::string& key, const cl::Queue& queue)
{
    const auto& arrays = keptArraysOf(queue);
    const auto found = arrays.find(key);
    return found != arrays.end() ? std::static_pointer_cast<KeptArray>(found->second) : nullptr;
}

array::Array created(const zend::Argument& create, const cl::QueuePtr& queue)
{
    zend::Value argument;
    QueueObject::wrap(argument.get(), queue);
    const zend::Value result = zend::callFunction(create.value(), 1, argument.get());
    const array::Array* given = ArrayObject::in(result.get());
    if (given == nullptr) {
        create.raise(zend_ce_type_error, {"must return a DeviceArray, ", zend::typeName(result.get()), " returned"});
    }
    if (given->queue() != queue) {
        create.refuse({"must return a DeviceArray of the queue that it is given"}, CL_INVALID_COMMAND_QUEUE);
    }
    // A part must not keep the whole, and the host memory under a Buffer ends with the request.
    const array::Storage* storage = given->node->storage.get();
    // Two keys would each get a node, and a write through one would miss the readers of the other.
    const auto& all = keptArraysOf(*queue);
    const bool isKept = std::any_of(all.begin(), all.end(), [storage](const auto& entry) {
        return std::static_pointer_cast<KeptArray>(entry.second)->storage.get() == storage;
    });
    const bool isCopied =
        isKept || given->count() != given->node->count || (storage != nullptr && storage->memory->usesHostMemory());
    array::Array ready;
    allocating([&] { ready = storedInOrder(isCopied ? copyAs(*given, given->dtype()) : *given); });
    readBytes(ready, {0, 0}, nullptr);
    return ready;
}

array::Array revived(KeptArray& kept, const cl::QueuePtr& queue)
{
    array::NodePtr node = kept.node.lock();
    if (node && node->queue != queue) {
        cl::refuse("queue", {"must be the one on which this array is in use"}, CL_INVALID_COMMAND_QUEUE);
    }
    if (const cl::QueuePtr earlier = kept.queue.lock(); earlier && earlier != queue) {
        earlier->finish();
    }
    node = node ? node : std::make_shared<array::Node>(queue, *kept.dtype, kept.shape, kept.storage);
    kept.node = node;
    kept.queue = queue;
    return {node, kept.layout};
}

} // namespace

RINDOW_METHOD(DeviceArray, persistent)
{
    const std::string key(call.next().bytes());
    const zend::Argument create = call.next();
    if (!zend_is_callable(create.value(), 0, nullptr)) {
        create.refuseType("callable");
    }
    const cl::QueuePtr queue = readArrayQueue(call.next());
    std::shared_ptr<KeptArray> kept = keptUnder(key, *queue);
    if (!kept && entryOf(key, nullptr) != unforgottenArrays.end()) {
        zend::raise(spl_ce_RuntimeException,
                    {"The persistent array \"", key,
                     "\" was lost when its device failed in an earlier request; forget() lets it be created again"});
    }
    const array::Array fresh = kept ? array::Array() : created(create, queue);
    // While $create runs, another Fiber may store an array and use it. The first one stays.
    kept = kept ? kept : keptUnder(key, *queue);
    if (!kept) {
        kept = std::make_shared<KeptArray>(
            KeptArray{fresh.node->storage, &fresh.dtype(), fresh.node->shape, fresh.layout, fresh.node, queue});
        keptArraysOf(*queue)[key] = kept;
        unforgottenArrays.emplace(key, kept);
    }
    setArray(call.result, [&] { return revived(*kept, queue); });
}

RINDOW_METHOD(DeviceArray, forget)
{
    const std::string key(call.next().bytes());
    const cl::QueuePtr queue = readArrayQueue(call.next());
    const auto entry = entryOf(key, keptUnder(key, *queue).get());
    call.returns(entry != unforgottenArrays.end());
    if (entry != unforgottenArrays.end()) {
        unforgottenArrays.erase(entry);
        keptArraysOf(*queue).erase(key);
    }
}

} // namespace rindow::classes
