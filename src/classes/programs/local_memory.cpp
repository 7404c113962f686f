#include "classes/programs/local_memory.hpp"

#include "classes/common/classes.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/LocalMemory_arginfo.h"

RINDOW_METHOD(LocalMemory, __construct)
{
    const size_t bytes = call.next().positiveSize();
    auto& self = call.unconstructed<LocalMemoryObject>();
    self.bytes = bytes;
    self.constructed = true;
}

RINDOW_METHOD(LocalMemory, bytes)
{
    call.returns(call.self<LocalMemoryObject>().bytes);
}

void registerLocalMemory()
{
    LocalMemoryObject::install(register_class_Rindow_OpenCL_LocalMemory());
}

} // namespace rindow::classes
