/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 27af3ac02a85b8aa44fba34b0e5b542ab95bf1dd */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_LocalMemory___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LocalMemory_of, 0, 2, Rindow\\OpenCL\\LocalMemory, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_LocalMemory_bytes, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_LocalMemory, __construct);
ZEND_METHOD(Rindow_OpenCL_LocalMemory, of);
ZEND_METHOD(Rindow_OpenCL_LocalMemory, bytes);


static const zend_function_entry class_Rindow_OpenCL_LocalMemory_methods[] = {
	ZEND_ME(Rindow_OpenCL_LocalMemory, __construct, arginfo_class_Rindow_OpenCL_LocalMemory___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_LocalMemory, of, arginfo_class_Rindow_OpenCL_LocalMemory_of, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LocalMemory, bytes, arginfo_class_Rindow_OpenCL_LocalMemory_bytes, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_LocalMemory(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "LocalMemory", class_Rindow_OpenCL_LocalMemory_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
