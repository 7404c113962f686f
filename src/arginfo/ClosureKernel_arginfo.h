/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 67a5dcd6651d0fd11f46dee84957292c9046b10b */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_ClosureKernel___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, kernel, Closure, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, precision, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, checked, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_ClosureKernel_run, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_MASK(0, global, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, args, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_MASK(0, local, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_ClosureKernel_simulate, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_MASK(0, global, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, args, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_MASK(0, local, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_ClosureKernel_getSource, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, args, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_ClosureKernel, __construct);
ZEND_METHOD(Rindow_OpenCL_ClosureKernel, run);
ZEND_METHOD(Rindow_OpenCL_ClosureKernel, simulate);
ZEND_METHOD(Rindow_OpenCL_ClosureKernel, getSource);


static const zend_function_entry class_Rindow_OpenCL_ClosureKernel_methods[] = {
	ZEND_ME(Rindow_OpenCL_ClosureKernel, __construct, arginfo_class_Rindow_OpenCL_ClosureKernel___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_ClosureKernel, run, arginfo_class_Rindow_OpenCL_ClosureKernel_run, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_ClosureKernel, simulate, arginfo_class_Rindow_OpenCL_ClosureKernel_simulate, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_ClosureKernel, getSource, arginfo_class_Rindow_OpenCL_ClosureKernel_getSource, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_ClosureKernel(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "ClosureKernel", class_Rindow_OpenCL_ClosureKernel_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
