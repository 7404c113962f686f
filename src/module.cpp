#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "module.hpp"

#include "array/graph/host_copy.hpp"
#include "cl/exec/trace.hpp"
#include "classes/clblast/classes.hpp"
#include "classes/common/classes.hpp"
#include "clblast/workspace.hpp"
#include "os/process.hpp"
#include "zend/opcodes/code.hpp"
#include "zend/opcodes/library.hpp"

extern "C" {
#include <ext/standard/info.h>

#include "php_rindow_opencl.h"
}

ZEND_BEGIN_MODULE_GLOBALS(rindow_opencl)
rindow::cl::ThreadState* state;
ZEND_END_MODULE_GLOBALS(rindow_opencl)

ZEND_DECLARE_MODULE_GLOBALS(rindow_opencl)

#if defined(ZTS) && defined(COMPILE_DL_RINDOW_OPENCL)
ZEND_TSRMLS_CACHE_DEFINE()
#endif

namespace rindow {

cl::ThreadState& moduleState()
{
    return *ZEND_MODULE_GLOBALS_ACCESSOR(rindow_opencl, state);
}

namespace {

PHP_GINIT_FUNCTION(rindow_opencl)
{
#if defined(ZTS) && defined(COMPILE_DL_RINDOW_OPENCL)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    rindow_opencl_globals->state = new cl::ThreadState();
}

PHP_GSHUTDOWN_FUNCTION(rindow_opencl)
{
    delete rindow_opencl_globals->state;
}

PHP_MINIT_FUNCTION(rindow_opencl)
{
    using namespace classes;
    registerSettings(type, module_number);
    for (const auto registerClass :
         {registerConstants,    registerExceptions,    registerPlatformList, registerDeviceList,   registerContext,
          registerCommandQueue, registerEventList,     registerHostBuffer,   registerMappedBuffer, registerBuffer,
          registerSvmBuffer,    registerImage,         registerSampler,      registerPipe,         registerDeviceArray,
          registerLinAlg,       registerFft,           registerLocalMemory,  registerValue,        registerProgram,
          registerKernel,       registerClosureKernel, registerGrid,         registerGroup,        registerAtomic,
          registerPhilox,       clblast::registerBlas, clblast::registerMath}) {
        registerClass();
    }
    cl::Tracer::startFile();
    return SUCCESS;
}

PHP_MSHUTDOWN_FUNCTION(rindow_opencl)
{
    if (cl::isForkedChild()) {
        // The exit handlers of drivers wait for commands and locks, which only the parent's threads could finish.
        os::skipExitHandlers();
    } else {
        clblast::releaseWorkspaces();
    }
    unregisterSettings(type, module_number);
    return SUCCESS;
}

PHP_RINIT_FUNCTION(rindow_opencl)
{
    moduleState().startRequest();
    opcodes::forgetAddresses();
    opcodes::forgetLibrary();
    return SUCCESS;
}

PHP_RSHUTDOWN_FUNCTION(rindow_opencl)
{
    cl::ThreadState& state = moduleState();
    array::HostPages::endRequest();
    const std::vector<cl::ItemFailure> uncollected = state.endRequest();
    if (const std::string path = state.tracer ? state.tracer->takeFailure() : ""; !path.empty()) {
        php_log_err(join({"rindow_opencl.trace: cannot write to ", path}).c_str());
    }
    for (const cl::ItemFailure& failure : uncollected) {
        failure.reporter->warn(failure.record);
    }
    opcodes::releaseLibrary();
    return SUCCESS;
}

// It must touch no driver: a php-fpm master that starts one leaves its workers hanging.
PHP_MINFO_FUNCTION(rindow_opencl)
{
    php_info_print_table_start();
    php_info_print_table_row(2, "OpenCL support", "enabled");
    php_info_print_table_row(2, "Version", PHP_RINDOW_OPENCL_VERSION);
    php_info_print_table_row(2, "OpenCL loader", cl::isLoaderOpen() ? "open" : "opened at first use");
    php_info_print_table_end();
    DISPLAY_INI_ENTRIES();
}

const zend_module_dep dependencies[] = {ZEND_MOD_REQUIRED("spl") ZEND_MOD_REQUIRED("json") ZEND_MOD_END};

} // namespace
} // namespace rindow

zend_module_entry rindow_opencl_module_entry = {
    STANDARD_MODULE_HEADER_EX,
    nullptr,
    rindow::dependencies,
    "rindow_opencl",
    nullptr,
    rindow::PHP_MINIT(rindow_opencl),
    rindow::PHP_MSHUTDOWN(rindow_opencl),
    rindow::PHP_RINIT(rindow_opencl),
    rindow::PHP_RSHUTDOWN(rindow_opencl),
    rindow::PHP_MINFO(rindow_opencl),
    PHP_RINDOW_OPENCL_VERSION,
    PHP_MODULE_GLOBALS(rindow_opencl),
    reinterpret_cast<void (*)(void*)>(rindow::ZEND_MODULE_GLOBALS_CTOR_N(rindow_opencl)),
    reinterpret_cast<void (*)(void*)>(rindow::ZEND_MODULE_GLOBALS_DTOR_N(rindow_opencl)),
    nullptr,
    STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_RINDOW_OPENCL
ZEND_GET_MODULE(rindow_opencl)
#endif
