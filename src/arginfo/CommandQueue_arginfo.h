/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 01eea86f7ce7fbb50242ccffc2f40b1a21f213c5 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, device, Rindow\\OpenCL\\DeviceList, MAY_BE_LONG|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, properties, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_shared, 0, 0, Rindow\\OpenCL\\CommandQueue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_host, 0, 0, Rindow\\OpenCL\\CommandQueue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_getContext, 0, 0, Rindow\\OpenCL\\Context, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_getDevice, 0, 0, Rindow\\OpenCL\\DeviceList, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_setHostLimit, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, elements, IS_LONG, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_flush, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CommandQueue_finish arginfo_class_Rindow_OpenCL_CommandQueue_flush

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_marker, 0, 0, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CommandQueue_barrier arginfo_class_Rindow_OpenCL_CommandQueue_marker

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CommandQueue_makeDefault, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_CommandQueue, __construct);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, shared);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, host);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, getContext);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, getDevice);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, setHostLimit);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, flush);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, finish);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, getInfo);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, marker);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, barrier);
ZEND_METHOD(Rindow_OpenCL_CommandQueue, makeDefault);


static const zend_function_entry class_Rindow_OpenCL_CommandQueue_methods[] = {
	ZEND_ME(Rindow_OpenCL_CommandQueue, __construct, arginfo_class_Rindow_OpenCL_CommandQueue___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, shared, arginfo_class_Rindow_OpenCL_CommandQueue_shared, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, host, arginfo_class_Rindow_OpenCL_CommandQueue_host, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, getContext, arginfo_class_Rindow_OpenCL_CommandQueue_getContext, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, getDevice, arginfo_class_Rindow_OpenCL_CommandQueue_getDevice, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, setHostLimit, arginfo_class_Rindow_OpenCL_CommandQueue_setHostLimit, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, flush, arginfo_class_Rindow_OpenCL_CommandQueue_flush, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, finish, arginfo_class_Rindow_OpenCL_CommandQueue_finish, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, getInfo, arginfo_class_Rindow_OpenCL_CommandQueue_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, marker, arginfo_class_Rindow_OpenCL_CommandQueue_marker, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, barrier, arginfo_class_Rindow_OpenCL_CommandQueue_barrier, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CommandQueue, makeDefault, arginfo_class_Rindow_OpenCL_CommandQueue_makeDefault, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_CommandQueue(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "CommandQueue", class_Rindow_OpenCL_CommandQueue_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
