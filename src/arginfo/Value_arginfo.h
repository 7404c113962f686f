/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: fd6418942f57fbca00fa52c8326dec0bd6ba3dba */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Value___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Value_of, 0, 2, Rindow\\OpenCL\\Value, 0)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Value_bytes, 0, 1, Rindow\\OpenCL\\Value, 0)
	ZEND_ARG_TYPE_INFO(0, raw, IS_STRING, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Value, __construct);
ZEND_METHOD(Rindow_OpenCL_Value, of);
ZEND_METHOD(Rindow_OpenCL_Value, bytes);


static const zend_function_entry class_Rindow_OpenCL_Value_methods[] = {
	ZEND_ME(Rindow_OpenCL_Value, __construct, arginfo_class_Rindow_OpenCL_Value___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Value, of, arginfo_class_Rindow_OpenCL_Value_of, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Value, bytes, arginfo_class_Rindow_OpenCL_Value_bytes, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Value(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Value", class_Rindow_OpenCL_Value_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
