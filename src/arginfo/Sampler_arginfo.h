/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 307c194a68d46b50f5de30f8b238e362014afdb4 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Sampler___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, normalized_coords, _IS_BOOL, 1, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, addressing_mode, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, filter_mode, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Sampler_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Sampler, __construct);
ZEND_METHOD(Rindow_OpenCL_Sampler, getInfo);


static const zend_function_entry class_Rindow_OpenCL_Sampler_methods[] = {
	ZEND_ME(Rindow_OpenCL_Sampler, __construct, arginfo_class_Rindow_OpenCL_Sampler___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Sampler, getInfo, arginfo_class_Rindow_OpenCL_Sampler_getInfo, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Sampler(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Sampler", class_Rindow_OpenCL_Sampler_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
