/* An extension that knows rindow_opencl only by the structs of include/, as rindow_clblast and rindow_openblas do. */

#define CL_TARGET_OPENCL_VERSION 120

#include <php.h>

#include <CL/cl.h>
#include <Rindow/OpenCL/Buffer.h>
#include <Rindow/OpenCL/CommandQueue.h>
#include <Rindow/OpenCL/EventList.h>
#include <dlfcn.h>

#define OPENCL(name) ((__typeof__(name)*)dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), #name))
#define HOST_SIGNATURE 0x66426e4c706f7249

typedef struct {
    zend_long signature, size, dtype, value_size;
    void* data;
    zend_object std;
} host_t;

static zend_object_handlers host_handlers;
static zend_class_entry* host_class;

static host_t* host_of(zend_object* object)
{
    return (host_t*)((char*)object - offsetof(host_t, std));
}

static zend_object* create_host(zend_class_entry* class_entry)
{
    host_t* host = zend_object_alloc(sizeof(host_t), class_entry);
    zend_object_std_init(&host->std, class_entry);
    host->std.handlers = &host_handlers;
    host->signature = HOST_SIGNATURE;
    return &host->std;
}

static void free_host(zend_object* object)
{
    free(host_of(object)->data);
    zend_object_std_dtor(object);
}

/* probe_host(int $size, int $dtype, int $value_size): a zeroed host buffer that has the struct, and no methods. */
static PHP_FUNCTION(probe_host)
{
    object_init_ex(return_value, host_class);
    host_t* host = host_of(Z_OBJ_P(return_value));
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "lll", &host->size, &host->dtype, &host->value_size) == SUCCESS) {
        host->data = calloc(host->size, host->value_size);
    }
}

/* probe_bytes(object $host, string $new = ''): overwrites the start of any host buffer, and returns its bytes. */
static PHP_FUNCTION(probe_bytes)
{
    zval* object;
    char* bytes = "";
    size_t length = 0;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "o|s", &object, &bytes, &length) == SUCCESS) {
        host_t* host = host_of(Z_OBJ_P(object));
        memcpy(host->data, bytes, length);
        RETURN_STRINGL(host->data, host->size * host->value_size);
    }
}

static void describe_buffer(zval* fields, php_rindow_opencl_buffer_t* buffer)
{
    size_t size = 0;
    void* pointer = NULL;
    OPENCL(clGetMemObjectInfo)(buffer->buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
    OPENCL(clGetMemObjectInfo)(buffer->buffer, CL_MEM_HOST_PTR, sizeof pointer, &pointer, NULL);
    add_assoc_string(fields, "class", PHP_RINDOW_OPENCL_BUFFER_CLASSNAME);
    add_assoc_long(fields, "size", (zend_long)buffer->size);
    add_assoc_long(fields, "driver_size", (zend_long)size);
    add_assoc_long(fields, "dtype", buffer->dtype);
    add_assoc_long(fields, "value_size", buffer->value_size);
    if (buffer->host_buffer_val) {
        add_assoc_bool(fields, "uses_host_data", pointer == host_of(Z_OBJ_P(buffer->host_buffer_val))->data);
    }
}

static void describe_queue(zval* fields, php_rindow_opencl_command_queue_t* queue)
{
    cl_command_queue_properties properties = 0;
    OPENCL(clGetCommandQueueInfo)(queue->command_queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    add_assoc_string(fields, "class", PHP_RINDOW_OPENCL_COMMAND_QUEUE_CLASSNAME);
    add_assoc_long(fields, "properties", (zend_long)properties);
}

static void describe_events(zval* fields, php_rindow_opencl_event_list_t* list)
{
    add_assoc_string(fields, "class", PHP_RINDOW_OPENCL_EVENT_LIST_CLASSNAME);
    for (cl_uint i = 0; i < list->num; i++) {
        cl_command_type type = 0;
        OPENCL(clGetEventInfo)(list->events[i], CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL);
        add_next_index_long(fields, type);
    }
}

/* probe_describe(object $object): the fields of whichever struct has its signature in place. */
static PHP_FUNCTION(probe_describe)
{
    zval* object;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "o", &object) == FAILURE) {
        return;
    }
    array_init(return_value);
    /* From the smallest struct to the largest, so as never to read in front of the object. */
    if (Z_RINDOW_OPENCL_COMMAND_QUEUE_OBJ_P(object)->signature == PHP_RINDOW_OPENCL_COMMAND_QUEUE_SIGNATURE) {
        describe_queue(return_value, Z_RINDOW_OPENCL_COMMAND_QUEUE_OBJ_P(object));
    } else if (Z_RINDOW_OPENCL_EVENT_LIST_OBJ_P(object)->signature == PHP_RINDOW_OPENCL_EVENT_LIST_SIGNATURE) {
        describe_events(return_value, Z_RINDOW_OPENCL_EVENT_LIST_OBJ_P(object));
    } else if (host_of(Z_OBJ_P(object))->signature == HOST_SIGNATURE) {
        add_assoc_long(return_value, "size", host_of(Z_OBJ_P(object))->size);
        add_assoc_long(return_value, "dtype", host_of(Z_OBJ_P(object))->dtype);
        add_assoc_long(return_value, "value_size", host_of(Z_OBJ_P(object))->value_size);
    } else if (Z_RINDOW_OPENCL_BUFFER_OBJ_P(object)->signature == PHP_RINDOW_OPENCL_BUFFER_SIGNATURE) {
        describe_buffer(return_value, Z_RINDOW_OPENCL_BUFFER_OBJ_P(object));
    }
}

/* probe_fill(CommandQueue, Buffer, int $value, EventList): fills after the list's events, and appends its own. */
static PHP_FUNCTION(probe_fill)
{
    zval *queue, *target, *events;
    zend_long value;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "oolo", &queue, &target, &value, &events) == FAILURE) {
        return;
    }
    php_rindow_opencl_buffer_t* buffer = Z_RINDOW_OPENCL_BUFFER_OBJ_P(target);
    php_rindow_opencl_event_list_t* list = Z_RINDOW_OPENCL_EVENT_LIST_OBJ_P(events);
    const cl_int pattern = (cl_int)value;
    cl_event event;
    const cl_int status = OPENCL(clEnqueueFillBuffer)(Z_RINDOW_OPENCL_COMMAND_QUEUE_OBJ_P(queue)->command_queue,
                                                      buffer->buffer, &pattern, sizeof pattern, 0, buffer->size,
                                                      list->num, list->num ? list->events : NULL, &event);
    if (status != CL_SUCCESS) {
        zend_throw_error(NULL, "clEnqueueFillBuffer failed with %d", status);
        return;
    }
    list->events = erealloc(list->events, (list->num + 1) * sizeof event);
    list->events[list->num++] = event;
}

static PHP_MINIT_FUNCTION(probe)
{
    zend_class_entry entry;
    INIT_CLASS_ENTRY(entry, "ProbeHost", NULL);
    host_class = zend_register_internal_class(&entry);
    host_class->create_object = create_host;
    host_handlers = std_object_handlers;
    host_handlers.offset = offsetof(host_t, std);
    host_handlers.free_obj = free_host;
    host_handlers.clone_obj = NULL;
    return SUCCESS;
}

/* clang-format off */
ZEND_BEGIN_ARG_INFO_EX(any, 0, 0, 0)
    ZEND_ARG_VARIADIC_INFO(0, arguments)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {
    PHP_FE(probe_host, any)
    PHP_FE(probe_bytes, any)
    PHP_FE(probe_describe, any)
    PHP_FE(probe_fill, any)
    PHP_FE_END
};

static zend_module_entry probe_module_entry = {
    STANDARD_MODULE_HEADER, "probe", functions, PHP_MINIT(probe), NULL, NULL, NULL, NULL, "1", STANDARD_MODULE_PROPERTIES
};

ZEND_GET_MODULE(probe)
