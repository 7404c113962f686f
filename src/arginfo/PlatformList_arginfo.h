/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 88e30fa9f87a0fd6cf85405da2d04b5e54c475ef */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_PlatformList___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_PlatformList_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_PlatformList_getOne, 0, 1, Rindow\\OpenCL\\PlatformList, 0)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_PlatformList_getInfo, 0, 2, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, index, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_PlatformList_unloadCompiler, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_PlatformList, __construct);
ZEND_METHOD(Rindow_OpenCL_PlatformList, count);
ZEND_METHOD(Rindow_OpenCL_PlatformList, getOne);
ZEND_METHOD(Rindow_OpenCL_PlatformList, getInfo);
ZEND_METHOD(Rindow_OpenCL_PlatformList, unloadCompiler);


static const zend_function_entry class_Rindow_OpenCL_PlatformList_methods[] = {
	ZEND_ME(Rindow_OpenCL_PlatformList, __construct, arginfo_class_Rindow_OpenCL_PlatformList___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_PlatformList, count, arginfo_class_Rindow_OpenCL_PlatformList_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_PlatformList, getOne, arginfo_class_Rindow_OpenCL_PlatformList_getOne, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_PlatformList, getInfo, arginfo_class_Rindow_OpenCL_PlatformList_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_PlatformList, unloadCompiler, arginfo_class_Rindow_OpenCL_PlatformList_unloadCompiler, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_PlatformList(zend_class_entry *class_entry_Countable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "PlatformList", class_Rindow_OpenCL_PlatformList_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_Countable);

	return class_entry;
}
