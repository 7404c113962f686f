#pragma once

#include <cstdint>

namespace rindow::os {

void onForkInChild(void (*handler)());
// Makes exit() flush the C streams and then end the process, without the exit handlers that exist by now.
void skipExitHandlers();
uint64_t processId();

} // namespace rindow::os
