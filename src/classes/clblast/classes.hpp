#pragma once

namespace rindow::clblast {

void registerBlas();
void registerMath();

} // namespace rindow::clblast
