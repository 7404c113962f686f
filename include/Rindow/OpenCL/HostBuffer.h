/* How other extensions reach into a Rindow\OpenCL\HostBuffer. Include php.h first. */
#ifndef PHP_RINDOW_OPENCL_HOST_BUFFER_H
#define PHP_RINDOW_OPENCL_HOST_BUFFER_H

#define PHP_RINDOW_OPENCL_HOST_BUFFER_SIGNATURE 0x66426e4c706f7249

/* The layout of rindow_openblas buffers too. The size is in elements; the signature is 0 while there is no data. */
typedef struct {
    zend_long signature;
    zend_long size;
    zend_long dtype;
    zend_long value_size;
    void* data;
    zend_object std;
} php_rindow_opencl_host_buffer_t;

#endif
