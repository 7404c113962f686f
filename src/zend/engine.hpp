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
