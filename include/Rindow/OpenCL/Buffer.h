/* How other extensions reach into a Rindow\OpenCL\Buffer. Include php.h and the OpenCL headers first. */
#ifndef PHP_RINDOW_OPENCL_BUFFER_H
#define PHP_RINDOW_OPENCL_BUFFER_H

#define PHP_RINDOW_OPENCL_BUFFER_CLASSNAME "Rindow\\OpenCL\\Buffer"
#define PHP_RINDOW_OPENCL_BUFFER_SIGNATURE 0x66424c4377646e52

/* The signature is 0 until the constructor has run. The size is in bytes. */
typedef struct {
    zend_long signature;
    cl_mem buffer;
    size_t size;
    zend_long dtype;
    zend_long value_size;
    zval* host_buffer_val; /* null unless CL_MEM_USE_HOST_PTR */
    zend_object std;
} php_rindow_opencl_buffer_t;

static inline php_rindow_opencl_buffer_t* php_rindow_opencl_buffer_fetch_object(zend_object* object)
{
    return (php_rindow_opencl_buffer_t*)((char*)object - offsetof(php_rindow_opencl_buffer_t, std));
}

#define Z_RINDOW_OPENCL_BUFFER_OBJ_P(zv) php_rindow_opencl_buffer_fetch_object(Z_OBJ_P(zv))

#endif
