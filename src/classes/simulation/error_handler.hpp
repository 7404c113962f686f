#pragma once

#include "classes/simulation/work_item.hpp"
#include "zend/value.hpp"

namespace rindow::classes::simulation {

// What set_error_handler() sets, while it is not the engine's.
struct ErrorHandler {
    zend::Value callable;
    int levels = E_ALL;

    void swapWithEngine() noexcept
    {
        std::swap(*callable.get(), EG(user_error_handler));
        std::swap(levels, EG(user_error_handler_error_reporting));
    }
    // False leaves the error to PHP.
    bool handle(zend_long level, zval* arguments, uint32_t count);
};

// Throws an OutOfRangeException if PHP's warning is about reading a key or an offset that does not exist.
void raiseIfOutOfRange(std::string_view warning, const WorkItem& item);

} // namespace rindow::classes::simulation
