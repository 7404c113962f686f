#pragma once

// Standard headers first: PHP's define macros, such as snprintf, that they do not expect.
#include "support/function_ref.hpp"
#include "support/text.hpp"

#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <php.h>
#endif
extern "C" {
#include <php.h>

#include <Zend/zend_exceptions.h>
#include <Zend/zend_interfaces.h>
#include <ext/spl/spl_exceptions.h>
}

// The generated arginfo uses it, and PHP 8.1 lacks it.
#ifndef ZEND_ARG_VARIADIC_OBJ_TYPE_MASK
#define ZEND_ARG_VARIADIC_OBJ_TYPE_MASK(isByReference, name, className, mask)                                          \
    {#name, ZEND_TYPE_INIT_CLASS_CONST_MASK(#className, (mask) | _ZEND_ARG_INFO_FLAGS(isByReference, 1, 0)), nullptr},
#endif
