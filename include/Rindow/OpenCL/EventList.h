/* How other extensions reach into a Rindow\OpenCL\EventList. Include php.h and the OpenCL headers first. */
#ifndef PHP_RINDOW_OPENCL_EVENT_LIST_H
#define PHP_RINDOW_OPENCL_EVENT_LIST_H

#define PHP_RINDOW_OPENCL_EVENT_LIST_CLASSNAME "Rindow\\OpenCL\\EventList"
#define PHP_RINDOW_OPENCL_EVENT_LIST_SIGNATURE 0x76454c4377646e52

/* The signature is 0 until the constructor has run. To append an event that the list then owns, erealloc to num + 1. */
typedef struct {
    zend_long signature;
    cl_uint num;
    cl_event* events; /* null or emalloc'ed */
    zend_object std;
} php_rindow_opencl_event_list_t;

static inline php_rindow_opencl_event_list_t* php_rindow_opencl_event_list_fetch_object(zend_object* object)
{
    return (php_rindow_opencl_event_list_t*)((char*)object - offsetof(php_rindow_opencl_event_list_t, std));
}

#define Z_RINDOW_OPENCL_EVENT_LIST_OBJ_P(zv) php_rindow_opencl_event_list_fetch_object(Z_OBJ_P(zv))

#endif
