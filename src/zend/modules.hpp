#pragma once

namespace rindow::zend {

// Whether PHP has loaded an extension, other than its own and ours, that links to OpenCL or can open it.
bool othersMayCallOpenCl();

} // namespace rindow::zend
