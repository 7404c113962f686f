// The functions that both devices and the host run. They are written in what OpenCL C and C++ have in common, with no
// directives. Whoever includes this defines SECTION(heading, code), with a heading as in library.cl.

#include "compiler/emit/bits_library.inc"
#include "compiler/emit/integer_library.inc"
#include "compiler/emit/math_library.inc"
#include "compiler/emit/random_library.inc"
#include "compiler/emit/round_library.inc"

#undef SECTION
