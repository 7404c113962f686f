#include "zend/modules.hpp"

#include "os/libraries.hpp"
#include "support/text.hpp"
#include "zend/engine.hpp"

namespace rindow::zend {
namespace {

bool mayCallOpenCl(const zend_module_entry& module)
{
    const std::string_view name = module.name;
    // These two come with PHP, but have versions of their own.
    const bool isOfPhp =
        (module.version != nullptr && contains(module.version, PHP_VERSION)) || name == "dom" || name == "zip";
    return !isOfPhp && name != "rindow_opencl" && (module.handle == nullptr || os::mayReach(module.handle, "clFinish"));
}

} // namespace

bool othersMayCallOpenCl()
{
    // dl() may add one.
    static thread_local uint32_t modulesSeen = 0;
    static thread_local bool answer = false;
    if (modulesSeen != zend_hash_num_elements(&module_registry)) {
        modulesSeen = zend_hash_num_elements(&module_registry);
        const void* module = nullptr;
        ZEND_HASH_FOREACH_PTR(&module_registry, module)
        {
            answer = answer || mayCallOpenCl(*static_cast<const zend_module_entry*>(module));
        }
        ZEND_HASH_FOREACH_END();
    }
    return answer;
}

} // namespace rindow::zend
