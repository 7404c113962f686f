#include "zend/call.hpp"

namespace rindow::classes {

RINDOW_METHOD(ClosureKernel, simulate) {}

} // namespace rindow::classes
