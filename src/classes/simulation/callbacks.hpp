#pragma once

#include "zend/value.hpp"

#include <Zend/zend_closures.h>

// The engine calls back through Grid's private methods. Unlike nameless functions, those are known to observers such
// as Xdebug.
namespace rindow::classes::simulation {

inline zend_class_entry* gridEntry = nullptr;

// The name is in lower case.
inline zend::Value gridCallback(std::string_view name)
{
    auto* method =
        static_cast<zend_function*>(zend_hash_str_find_ptr(&gridEntry->function_table, name.data(), name.size()));
    zend::Value closure;
    zend::guarded([&] { zend_create_fake_closure(closure.get(), method, gridEntry, gridEntry, nullptr); });
    return closure;
}

inline bool isGridCallback(const zval* callable)
{
    return Z_TYPE_P(callable) == IS_OBJECT && Z_OBJCE_P(callable) == zend_ce_closure &&
           zend_get_closure_method_def(Z_OBJ_P(callable))->common.scope == gridEntry;
}

} // namespace rindow::classes::simulation
