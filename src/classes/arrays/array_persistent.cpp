// The arrays that a worker keeps between requests.

#include "array/graph/complex.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/persistent.hpp"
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

cl::PersistentStore& keptArraysOf(const cl::Queue& queue)
{
    return persistentStoresOf(queue.context(), "queue", "must be of a context that comes from Context::persistent()")
        .arrays;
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
    const bool isKept = keptArraysOf(*queue).holdsMemory(storage);
    const bool isCopied = isKept || given->isReadOnly || given->node->base || !given->coversNode() ||
                          (storage != nullptr && storage->memory && storage->memory->usesHostMemory());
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
        kept.storage->readOnDevice(*earlier);
        earlier->finish();
    } else if (!earlier && cl::servicesOf(queue->context()).queues.finishDropped() != 0) {
        // A queue that was dropped may still have to write it.
        cl::UserEvents::failEndlessWait(cl::api.clFinish.name);
    }
    node = node ? node
                : std::make_shared<array::Node>(queue, cl::dtypeOf(kept.dtype->component), kept.shape, kept.storage);
    kept.node = node;
    kept.queue = queue;
    return kept.dtype->isComplex() ? complexView(node, kept.layout) : array::Array{node, kept.layout};
}

} // namespace

RINDOW_METHOD(DeviceArray, persistent)
{
    const std::string key(call.next().bytes());
    const zend::Argument create = readCreator(call.next());
    const cl::QueuePtr queue = readArrayQueue(call.next());
    array::Array fresh;
    const auto kept = findOrCreate<KeptArray>(keptArraysOf(*queue), key, "array", [&] {
        fresh = created(create, queue);
        KeptArray made{fresh.node->storage, &fresh.dtype(), fresh.node->shape, fresh.layout, fresh.node, queue};
        return cl::PersistentStore::Entry{std::make_shared<KeptArray>(std::move(made)), fresh.node->storage.get()};
    });
    setArray(call.result, [&] { return revived(*kept, queue); });
}

RINDOW_METHOD(DeviceArray, forget)
{
    const std::string key(call.next().bytes());
    const cl::QueuePtr queue = readArrayQueue(call.next());
    call.returns(keptArraysOf(*queue).forget(key));
}

} // namespace rindow::classes
