#include "classes/simulation/item_fiber.hpp"

namespace rindow::classes::simulation {
namespace {

zend_function* fiberMethod(std::string_view name)
{
    return static_cast<zend_function*>(
        zend_hash_str_find_ptr(&zend_ce_fiber->function_table, name.data(), name.size()));
}

} // namespace

ItemFiber::~ItemFiber()
{
    // After a fatal error PHP would leave the stack mapped for the life of the process.
    if (isSuspended()) {
        fiber()->context.status = ZEND_FIBER_STATUS_DEAD;
        fiber()->flags |= ZEND_FIBER_FLAG_BAILOUT;
        zend_fiber_destroy_context(&fiber()->context);
    }
}

void ItemFiber::enter(zval* body)
{
    if (object_) {
        zend::callMethod(&fiber()->std, fiberMethod("resume"));
        return;
    }
    zend::guarded([this] { object_init_ex(object_.get(), zend_ce_fiber); });
    zend::callMethod(&fiber()->std, zend_ce_fiber->constructor, body);
    zend::callMethod(&fiber()->std, fiberMethod("start"));
}

void ItemFiber::suspend()
{
    zend_call_known_function(fiberMethod("suspend"), nullptr, zend_ce_fiber, nullptr, 0, nullptr, nullptr);
}

void ItemFiber::unwind()
{
    // Dropping our reference would not do: the item may have kept Fiber::getCurrent().
    if (isSuspended()) {
        zend_object* object = &fiber()->std;
        GC_ADD_FLAGS(object, IS_OBJ_DESTRUCTOR_CALLED);
        object->handlers->dtor_obj(object);
    }
}

} // namespace rindow::classes::simulation
