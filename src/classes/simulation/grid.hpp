#pragma once

#include "zend/call.hpp"

namespace rindow::classes::simulation {

size_t readDimension(zend::Call& call);

} // namespace rindow::classes::simulation
