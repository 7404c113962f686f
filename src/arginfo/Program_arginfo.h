/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 2f5a6b3efc4b5086a8957b4fefe64df6cd99bcd6 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Program___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_MASK(0, sources, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_fromSource, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_MASK(0, sources, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_fromFile, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_fromBinaries, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_MASK(0, binaries, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_fromIL, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, il, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, constants, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_build, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_compile, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, headers, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_STRING, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getBuildInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, devices, Rindow\\OpenCL\\DeviceList, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, device_index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Program_kernel, 0, 1, Rindow\\OpenCL\\Kernel, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getKernelNames, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getContext, 0, 0, Rindow\\OpenCL\\Context, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getDevices, 0, 0, Rindow\\OpenCL\\DeviceList, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Program_getSource, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Program_getBinaries arginfo_class_Rindow_OpenCL_Program_getKernelNames


ZEND_METHOD(Rindow_OpenCL_Program, __construct);
ZEND_METHOD(Rindow_OpenCL_Program, fromSource);
ZEND_METHOD(Rindow_OpenCL_Program, fromFile);
ZEND_METHOD(Rindow_OpenCL_Program, fromBinaries);
ZEND_METHOD(Rindow_OpenCL_Program, fromIL);
ZEND_METHOD(Rindow_OpenCL_Program, build);
ZEND_METHOD(Rindow_OpenCL_Program, compile);
ZEND_METHOD(Rindow_OpenCL_Program, getInfo);
ZEND_METHOD(Rindow_OpenCL_Program, getBuildInfo);
ZEND_METHOD(Rindow_OpenCL_Program, kernel);
ZEND_METHOD(Rindow_OpenCL_Program, getKernelNames);
ZEND_METHOD(Rindow_OpenCL_Program, getContext);
ZEND_METHOD(Rindow_OpenCL_Program, getDevices);
ZEND_METHOD(Rindow_OpenCL_Program, getSource);
ZEND_METHOD(Rindow_OpenCL_Program, getBinaries);


static const zend_function_entry class_Rindow_OpenCL_Program_methods[] = {
	ZEND_ME(Rindow_OpenCL_Program, __construct, arginfo_class_Rindow_OpenCL_Program___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, fromSource, arginfo_class_Rindow_OpenCL_Program_fromSource, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Program, fromFile, arginfo_class_Rindow_OpenCL_Program_fromFile, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Program, fromBinaries, arginfo_class_Rindow_OpenCL_Program_fromBinaries, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Program, fromIL, arginfo_class_Rindow_OpenCL_Program_fromIL, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Program, build, arginfo_class_Rindow_OpenCL_Program_build, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, compile, arginfo_class_Rindow_OpenCL_Program_compile, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getInfo, arginfo_class_Rindow_OpenCL_Program_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getBuildInfo, arginfo_class_Rindow_OpenCL_Program_getBuildInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, kernel, arginfo_class_Rindow_OpenCL_Program_kernel, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getKernelNames, arginfo_class_Rindow_OpenCL_Program_getKernelNames, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getContext, arginfo_class_Rindow_OpenCL_Program_getContext, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getDevices, arginfo_class_Rindow_OpenCL_Program_getDevices, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getSource, arginfo_class_Rindow_OpenCL_Program_getSource, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Program, getBinaries, arginfo_class_Rindow_OpenCL_Program_getBinaries, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Program(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Program", class_Rindow_OpenCL_Program_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_TYPE_SOURCE_CODE_value;
	ZVAL_LONG(&const_TYPE_SOURCE_CODE_value, 0);
	zend_string *const_TYPE_SOURCE_CODE_name = zend_string_init_interned("TYPE_SOURCE_CODE", sizeof("TYPE_SOURCE_CODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_TYPE_SOURCE_CODE_name, &const_TYPE_SOURCE_CODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_TYPE_SOURCE_CODE_name);

	zval const_TYPE_BINARY_value;
	ZVAL_LONG(&const_TYPE_BINARY_value, 1);
	zend_string *const_TYPE_BINARY_name = zend_string_init_interned("TYPE_BINARY", sizeof("TYPE_BINARY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_TYPE_BINARY_name, &const_TYPE_BINARY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_TYPE_BINARY_name);

	zval const_TYPE_BUILTIN_KERNEL_value;
	ZVAL_LONG(&const_TYPE_BUILTIN_KERNEL_value, 2);
	zend_string *const_TYPE_BUILTIN_KERNEL_name = zend_string_init_interned("TYPE_BUILTIN_KERNEL", sizeof("TYPE_BUILTIN_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_TYPE_BUILTIN_KERNEL_name, &const_TYPE_BUILTIN_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_TYPE_BUILTIN_KERNEL_name);

	zval const_TYPE_COMPILED_PROGRAM_value;
	ZVAL_LONG(&const_TYPE_COMPILED_PROGRAM_value, 3);
	zend_string *const_TYPE_COMPILED_PROGRAM_name = zend_string_init_interned("TYPE_COMPILED_PROGRAM", sizeof("TYPE_COMPILED_PROGRAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_TYPE_COMPILED_PROGRAM_name, &const_TYPE_COMPILED_PROGRAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_TYPE_COMPILED_PROGRAM_name);

	return class_entry;
}
