#pragma once

#include "cl/runtime/thread_state.hpp"
#include "zend/engine.hpp"

namespace rindow {

// The state of the calling thread, also outside a request.
cl::ThreadState& moduleState();

void registerSettings(int type, int module_number);
void unregisterSettings(int type, int module_number);

} // namespace rindow
