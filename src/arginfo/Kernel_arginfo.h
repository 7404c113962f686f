/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 06017aaa7a027a809dc0137e29230a450f195a7a */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, program, Rindow\\OpenCL\\Program, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_setArg, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, arg_index, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, arg_value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_setArgs, 0, 0, IS_VOID, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, args, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_clearArgs, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_enqueueNDRange, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, global_work_size, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, local_work_size, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, global_work_offset, IS_ARRAY, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_run, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_MASK(0, global, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, args, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_MASK(0, local, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, offset, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_getWorkGroupInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_Kernel_getArgInfo, 0, 2, MAY_BE_LONG|MAY_BE_STRING)
	ZEND_ARG_TYPE_INFO(0, arg_index, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_Kernel_getSubGroupInfo, 0, 1, MAY_BE_LONG|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, input, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Kernel_setSvmBuffers, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, buffers, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Kernel, __construct);
ZEND_METHOD(Rindow_OpenCL_Kernel, setArg);
ZEND_METHOD(Rindow_OpenCL_Kernel, setArgs);
ZEND_METHOD(Rindow_OpenCL_Kernel, clearArgs);
ZEND_METHOD(Rindow_OpenCL_Kernel, enqueueNDRange);
ZEND_METHOD(Rindow_OpenCL_Kernel, run);
ZEND_METHOD(Rindow_OpenCL_Kernel, getInfo);
ZEND_METHOD(Rindow_OpenCL_Kernel, getWorkGroupInfo);
ZEND_METHOD(Rindow_OpenCL_Kernel, getArgInfo);
ZEND_METHOD(Rindow_OpenCL_Kernel, getSubGroupInfo);
ZEND_METHOD(Rindow_OpenCL_Kernel, setSvmBuffers);


static const zend_function_entry class_Rindow_OpenCL_Kernel_methods[] = {
	ZEND_ME(Rindow_OpenCL_Kernel, __construct, arginfo_class_Rindow_OpenCL_Kernel___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, setArg, arginfo_class_Rindow_OpenCL_Kernel_setArg, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, setArgs, arginfo_class_Rindow_OpenCL_Kernel_setArgs, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, clearArgs, arginfo_class_Rindow_OpenCL_Kernel_clearArgs, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, enqueueNDRange, arginfo_class_Rindow_OpenCL_Kernel_enqueueNDRange, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, run, arginfo_class_Rindow_OpenCL_Kernel_run, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, getInfo, arginfo_class_Rindow_OpenCL_Kernel_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, getWorkGroupInfo, arginfo_class_Rindow_OpenCL_Kernel_getWorkGroupInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, getArgInfo, arginfo_class_Rindow_OpenCL_Kernel_getArgInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, getSubGroupInfo, arginfo_class_Rindow_OpenCL_Kernel_getSubGroupInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Kernel, setSvmBuffers, arginfo_class_Rindow_OpenCL_Kernel_setSvmBuffers, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Kernel(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Kernel", class_Rindow_OpenCL_Kernel_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
