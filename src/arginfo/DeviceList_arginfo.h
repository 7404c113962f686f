/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 5e1ebfd597793d3502dc490b059950dc3d21f93c */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, platforms, Rindow\\OpenCL\\PlatformList, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, device_type, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_getOne, 0, 1, Rindow\\OpenCL\\DeviceList, 0)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_append, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, devices, Rindow\\OpenCL\\DeviceList, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_getInfo, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_partition, 0, 1, Rindow\\OpenCL\\DeviceList, 0)
	ZEND_ARG_TYPE_INFO(0, properties, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceList_getTimers, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_DeviceList, __construct);
ZEND_METHOD(Rindow_OpenCL_DeviceList, count);
ZEND_METHOD(Rindow_OpenCL_DeviceList, getOne);
ZEND_METHOD(Rindow_OpenCL_DeviceList, append);
ZEND_METHOD(Rindow_OpenCL_DeviceList, getInfo);
ZEND_METHOD(Rindow_OpenCL_DeviceList, partition);
ZEND_METHOD(Rindow_OpenCL_DeviceList, getTimers);


static const zend_function_entry class_Rindow_OpenCL_DeviceList_methods[] = {
	ZEND_ME(Rindow_OpenCL_DeviceList, __construct, arginfo_class_Rindow_OpenCL_DeviceList___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, count, arginfo_class_Rindow_OpenCL_DeviceList_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, getOne, arginfo_class_Rindow_OpenCL_DeviceList_getOne, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, append, arginfo_class_Rindow_OpenCL_DeviceList_append, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, getInfo, arginfo_class_Rindow_OpenCL_DeviceList_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, partition, arginfo_class_Rindow_OpenCL_DeviceList_partition, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceList, getTimers, arginfo_class_Rindow_OpenCL_DeviceList_getTimers, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_DeviceList(zend_class_entry *class_entry_Countable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "DeviceList", class_Rindow_OpenCL_DeviceList_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_Countable);

	return class_entry;
}
