#ifndef PHP_RINDOW_OPENCL_H
#define PHP_RINDOW_OPENCL_H

#define PHP_RINDOW_OPENCL_VERSION "0.2.12"

extern zend_module_entry rindow_opencl_module_entry;
#define phpext_rindow_opencl_ptr &rindow_opencl_module_entry

#endif
