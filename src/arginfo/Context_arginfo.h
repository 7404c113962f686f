/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 119affc4bc67617e61ac7ad0d8c4f7915e12cf4a */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Context___construct, 0, 0, 1)
	ZEND_ARG_OBJ_TYPE_MASK(0, devices, Rindow\\OpenCL\\DeviceList, MAY_BE_LONG, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Context_create, 0, 0, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, device, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Context_persistent, 0, 0, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, id, IS_STRING, 1, "\"default\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, device, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Context_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Context_getDevices, 0, 0, Rindow\\OpenCL\\DeviceList, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Context_getSupportedImageFormats, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Context_getPoolStats, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Context_trimPool, 0, 0, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keep_bytes, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Context, __construct);
ZEND_METHOD(Rindow_OpenCL_Context, create);
ZEND_METHOD(Rindow_OpenCL_Context, persistent);
ZEND_METHOD(Rindow_OpenCL_Context, getInfo);
ZEND_METHOD(Rindow_OpenCL_Context, getDevices);
ZEND_METHOD(Rindow_OpenCL_Context, getSupportedImageFormats);
ZEND_METHOD(Rindow_OpenCL_Context, getPoolStats);
ZEND_METHOD(Rindow_OpenCL_Context, trimPool);


static const zend_function_entry class_Rindow_OpenCL_Context_methods[] = {
	ZEND_ME(Rindow_OpenCL_Context, __construct, arginfo_class_Rindow_OpenCL_Context___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Context, create, arginfo_class_Rindow_OpenCL_Context_create, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Context, persistent, arginfo_class_Rindow_OpenCL_Context_persistent, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Context, getInfo, arginfo_class_Rindow_OpenCL_Context_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Context, getDevices, arginfo_class_Rindow_OpenCL_Context_getDevices, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Context, getSupportedImageFormats, arginfo_class_Rindow_OpenCL_Context_getSupportedImageFormats, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Context, getPoolStats, arginfo_class_Rindow_OpenCL_Context_getPoolStats, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Context, trimPool, arginfo_class_Rindow_OpenCL_Context_trimPool, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Context(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Context", class_Rindow_OpenCL_Context_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
