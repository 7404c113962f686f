/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 0cceeb648ebef73437eb8a42c09d4dfc19e0215e */




static const zend_function_entry class_Rindow_OpenCL_OpenCL_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_OpenCL(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "OpenCL", class_Rindow_OpenCL_OpenCL_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_CL_SUCCESS_value;
	ZVAL_LONG(&const_CL_SUCCESS_value, 0);
	zend_string *const_CL_SUCCESS_name = zend_string_init_interned("CL_SUCCESS", sizeof("CL_SUCCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SUCCESS_name, &const_CL_SUCCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SUCCESS_name);

	zval const_CL_DEVICE_NOT_FOUND_value;
	ZVAL_LONG(&const_CL_DEVICE_NOT_FOUND_value, -1);
	zend_string *const_CL_DEVICE_NOT_FOUND_name = zend_string_init_interned("CL_DEVICE_NOT_FOUND", sizeof("CL_DEVICE_NOT_FOUND") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NOT_FOUND_name, &const_CL_DEVICE_NOT_FOUND_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NOT_FOUND_name);

	zval const_CL_DEVICE_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_NOT_AVAILABLE_value, -2);
	zend_string *const_CL_DEVICE_NOT_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_NOT_AVAILABLE", sizeof("CL_DEVICE_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NOT_AVAILABLE_name, &const_CL_DEVICE_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NOT_AVAILABLE_name);

	zval const_CL_COMPILER_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_COMPILER_NOT_AVAILABLE_value, -3);
	zend_string *const_CL_COMPILER_NOT_AVAILABLE_name = zend_string_init_interned("CL_COMPILER_NOT_AVAILABLE", sizeof("CL_COMPILER_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPILER_NOT_AVAILABLE_name, &const_CL_COMPILER_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPILER_NOT_AVAILABLE_name);

	zval const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value, -4);
	zend_string *const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name = zend_string_init_interned("CL_MEM_OBJECT_ALLOCATION_FAILURE", sizeof("CL_MEM_OBJECT_ALLOCATION_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name, &const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name);

	zval const_CL_OUT_OF_RESOURCES_value;
	ZVAL_LONG(&const_CL_OUT_OF_RESOURCES_value, -5);
	zend_string *const_CL_OUT_OF_RESOURCES_name = zend_string_init_interned("CL_OUT_OF_RESOURCES", sizeof("CL_OUT_OF_RESOURCES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_OUT_OF_RESOURCES_name, &const_CL_OUT_OF_RESOURCES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_OUT_OF_RESOURCES_name);

	zval const_CL_OUT_OF_HOST_MEMORY_value;
	ZVAL_LONG(&const_CL_OUT_OF_HOST_MEMORY_value, -6);
	zend_string *const_CL_OUT_OF_HOST_MEMORY_name = zend_string_init_interned("CL_OUT_OF_HOST_MEMORY", sizeof("CL_OUT_OF_HOST_MEMORY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_OUT_OF_HOST_MEMORY_name, &const_CL_OUT_OF_HOST_MEMORY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_OUT_OF_HOST_MEMORY_name);

	zval const_CL_PROFILING_INFO_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_PROFILING_INFO_NOT_AVAILABLE_value, -7);
	zend_string *const_CL_PROFILING_INFO_NOT_AVAILABLE_name = zend_string_init_interned("CL_PROFILING_INFO_NOT_AVAILABLE", sizeof("CL_PROFILING_INFO_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_INFO_NOT_AVAILABLE_name, &const_CL_PROFILING_INFO_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_INFO_NOT_AVAILABLE_name);

	zval const_CL_MEM_COPY_OVERLAP_value;
	ZVAL_LONG(&const_CL_MEM_COPY_OVERLAP_value, -8);
	zend_string *const_CL_MEM_COPY_OVERLAP_name = zend_string_init_interned("CL_MEM_COPY_OVERLAP", sizeof("CL_MEM_COPY_OVERLAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_COPY_OVERLAP_name, &const_CL_MEM_COPY_OVERLAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_COPY_OVERLAP_name);

	zval const_CL_IMAGE_FORMAT_MISMATCH_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_MISMATCH_value, -9);
	zend_string *const_CL_IMAGE_FORMAT_MISMATCH_name = zend_string_init_interned("CL_IMAGE_FORMAT_MISMATCH", sizeof("CL_IMAGE_FORMAT_MISMATCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_MISMATCH_name, &const_CL_IMAGE_FORMAT_MISMATCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_MISMATCH_name);

	zval const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value, -10);
	zend_string *const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name = zend_string_init_interned("CL_IMAGE_FORMAT_NOT_SUPPORTED", sizeof("CL_IMAGE_FORMAT_NOT_SUPPORTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name, &const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name);

	zval const_CL_BUILD_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_BUILD_PROGRAM_FAILURE_value, -11);
	zend_string *const_CL_BUILD_PROGRAM_FAILURE_name = zend_string_init_interned("CL_BUILD_PROGRAM_FAILURE", sizeof("CL_BUILD_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_PROGRAM_FAILURE_name, &const_CL_BUILD_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_PROGRAM_FAILURE_name);

	zval const_CL_MAP_FAILURE_value;
	ZVAL_LONG(&const_CL_MAP_FAILURE_value, -12);
	zend_string *const_CL_MAP_FAILURE_name = zend_string_init_interned("CL_MAP_FAILURE", sizeof("CL_MAP_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_FAILURE_name, &const_CL_MAP_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_FAILURE_name);

	zval const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value;
	ZVAL_LONG(&const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value, -13);
	zend_string *const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name = zend_string_init_interned("CL_MISALIGNED_SUB_BUFFER_OFFSET", sizeof("CL_MISALIGNED_SUB_BUFFER_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name, &const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name);

	zval const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value;
	ZVAL_LONG(&const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value, -14);
	zend_string *const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name = zend_string_init_interned("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", sizeof("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name, &const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name);

	zval const_CL_COMPILE_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_COMPILE_PROGRAM_FAILURE_value, -15);
	zend_string *const_CL_COMPILE_PROGRAM_FAILURE_name = zend_string_init_interned("CL_COMPILE_PROGRAM_FAILURE", sizeof("CL_COMPILE_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPILE_PROGRAM_FAILURE_name, &const_CL_COMPILE_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPILE_PROGRAM_FAILURE_name);

	zval const_CL_LINKER_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_LINKER_NOT_AVAILABLE_value, -16);
	zend_string *const_CL_LINKER_NOT_AVAILABLE_name = zend_string_init_interned("CL_LINKER_NOT_AVAILABLE", sizeof("CL_LINKER_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LINKER_NOT_AVAILABLE_name, &const_CL_LINKER_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LINKER_NOT_AVAILABLE_name);

	zval const_CL_LINK_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_LINK_PROGRAM_FAILURE_value, -17);
	zend_string *const_CL_LINK_PROGRAM_FAILURE_name = zend_string_init_interned("CL_LINK_PROGRAM_FAILURE", sizeof("CL_LINK_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LINK_PROGRAM_FAILURE_name, &const_CL_LINK_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LINK_PROGRAM_FAILURE_name);

	zval const_CL_DEVICE_PARTITION_FAILED_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_FAILED_value, -18);
	zend_string *const_CL_DEVICE_PARTITION_FAILED_name = zend_string_init_interned("CL_DEVICE_PARTITION_FAILED", sizeof("CL_DEVICE_PARTITION_FAILED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_FAILED_name, &const_CL_DEVICE_PARTITION_FAILED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_FAILED_name);

	zval const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value, -19);
	zend_string *const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name = zend_string_init_interned("CL_KERNEL_ARG_INFO_NOT_AVAILABLE", sizeof("CL_KERNEL_ARG_INFO_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name, &const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name);

	zval const_CL_INVALID_VALUE_value;
	ZVAL_LONG(&const_CL_INVALID_VALUE_value, -30);
	zend_string *const_CL_INVALID_VALUE_name = zend_string_init_interned("CL_INVALID_VALUE", sizeof("CL_INVALID_VALUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_VALUE_name, &const_CL_INVALID_VALUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_VALUE_name);

	zval const_CL_INVALID_DEVICE_TYPE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_TYPE_value, -31);
	zend_string *const_CL_INVALID_DEVICE_TYPE_name = zend_string_init_interned("CL_INVALID_DEVICE_TYPE", sizeof("CL_INVALID_DEVICE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_TYPE_name, &const_CL_INVALID_DEVICE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_TYPE_name);

	zval const_CL_INVALID_PLATFORM_value;
	ZVAL_LONG(&const_CL_INVALID_PLATFORM_value, -32);
	zend_string *const_CL_INVALID_PLATFORM_name = zend_string_init_interned("CL_INVALID_PLATFORM", sizeof("CL_INVALID_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PLATFORM_name, &const_CL_INVALID_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PLATFORM_name);

	zval const_CL_INVALID_DEVICE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_value, -33);
	zend_string *const_CL_INVALID_DEVICE_name = zend_string_init_interned("CL_INVALID_DEVICE", sizeof("CL_INVALID_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_name, &const_CL_INVALID_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_name);

	zval const_CL_INVALID_CONTEXT_value;
	ZVAL_LONG(&const_CL_INVALID_CONTEXT_value, -34);
	zend_string *const_CL_INVALID_CONTEXT_name = zend_string_init_interned("CL_INVALID_CONTEXT", sizeof("CL_INVALID_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_CONTEXT_name, &const_CL_INVALID_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_CONTEXT_name);

	zval const_CL_INVALID_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_INVALID_QUEUE_PROPERTIES_value, -35);
	zend_string *const_CL_INVALID_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_INVALID_QUEUE_PROPERTIES", sizeof("CL_INVALID_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_QUEUE_PROPERTIES_name, &const_CL_INVALID_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_QUEUE_PROPERTIES_name);

	zval const_CL_INVALID_COMMAND_QUEUE_value;
	ZVAL_LONG(&const_CL_INVALID_COMMAND_QUEUE_value, -36);
	zend_string *const_CL_INVALID_COMMAND_QUEUE_name = zend_string_init_interned("CL_INVALID_COMMAND_QUEUE", sizeof("CL_INVALID_COMMAND_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_COMMAND_QUEUE_name, &const_CL_INVALID_COMMAND_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_COMMAND_QUEUE_name);

	zval const_CL_INVALID_HOST_PTR_value;
	ZVAL_LONG(&const_CL_INVALID_HOST_PTR_value, -37);
	zend_string *const_CL_INVALID_HOST_PTR_name = zend_string_init_interned("CL_INVALID_HOST_PTR", sizeof("CL_INVALID_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_HOST_PTR_name, &const_CL_INVALID_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_HOST_PTR_name);

	zval const_CL_INVALID_MEM_OBJECT_value;
	ZVAL_LONG(&const_CL_INVALID_MEM_OBJECT_value, -38);
	zend_string *const_CL_INVALID_MEM_OBJECT_name = zend_string_init_interned("CL_INVALID_MEM_OBJECT", sizeof("CL_INVALID_MEM_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_MEM_OBJECT_name, &const_CL_INVALID_MEM_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_MEM_OBJECT_name);

	zval const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value, -39);
	zend_string *const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name = zend_string_init_interned("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR", sizeof("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name, &const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name);

	zval const_CL_INVALID_IMAGE_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_SIZE_value, -40);
	zend_string *const_CL_INVALID_IMAGE_SIZE_name = zend_string_init_interned("CL_INVALID_IMAGE_SIZE", sizeof("CL_INVALID_IMAGE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_SIZE_name, &const_CL_INVALID_IMAGE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_SIZE_name);

	zval const_CL_INVALID_SAMPLER_value;
	ZVAL_LONG(&const_CL_INVALID_SAMPLER_value, -41);
	zend_string *const_CL_INVALID_SAMPLER_name = zend_string_init_interned("CL_INVALID_SAMPLER", sizeof("CL_INVALID_SAMPLER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_SAMPLER_name, &const_CL_INVALID_SAMPLER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_SAMPLER_name);

	zval const_CL_INVALID_BINARY_value;
	ZVAL_LONG(&const_CL_INVALID_BINARY_value, -42);
	zend_string *const_CL_INVALID_BINARY_name = zend_string_init_interned("CL_INVALID_BINARY", sizeof("CL_INVALID_BINARY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BINARY_name, &const_CL_INVALID_BINARY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BINARY_name);

	zval const_CL_INVALID_BUILD_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_BUILD_OPTIONS_value, -43);
	zend_string *const_CL_INVALID_BUILD_OPTIONS_name = zend_string_init_interned("CL_INVALID_BUILD_OPTIONS", sizeof("CL_INVALID_BUILD_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BUILD_OPTIONS_name, &const_CL_INVALID_BUILD_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BUILD_OPTIONS_name);

	zval const_CL_INVALID_PROGRAM_value;
	ZVAL_LONG(&const_CL_INVALID_PROGRAM_value, -44);
	zend_string *const_CL_INVALID_PROGRAM_name = zend_string_init_interned("CL_INVALID_PROGRAM", sizeof("CL_INVALID_PROGRAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROGRAM_name, &const_CL_INVALID_PROGRAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROGRAM_name);

	zval const_CL_INVALID_PROGRAM_EXECUTABLE_value;
	ZVAL_LONG(&const_CL_INVALID_PROGRAM_EXECUTABLE_value, -45);
	zend_string *const_CL_INVALID_PROGRAM_EXECUTABLE_name = zend_string_init_interned("CL_INVALID_PROGRAM_EXECUTABLE", sizeof("CL_INVALID_PROGRAM_EXECUTABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROGRAM_EXECUTABLE_name, &const_CL_INVALID_PROGRAM_EXECUTABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROGRAM_EXECUTABLE_name);

	zval const_CL_INVALID_KERNEL_NAME_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_NAME_value, -46);
	zend_string *const_CL_INVALID_KERNEL_NAME_name = zend_string_init_interned("CL_INVALID_KERNEL_NAME", sizeof("CL_INVALID_KERNEL_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_NAME_name, &const_CL_INVALID_KERNEL_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_NAME_name);

	zval const_CL_INVALID_KERNEL_DEFINITION_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_DEFINITION_value, -47);
	zend_string *const_CL_INVALID_KERNEL_DEFINITION_name = zend_string_init_interned("CL_INVALID_KERNEL_DEFINITION", sizeof("CL_INVALID_KERNEL_DEFINITION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_DEFINITION_name, &const_CL_INVALID_KERNEL_DEFINITION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_DEFINITION_name);

	zval const_CL_INVALID_KERNEL_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_value, -48);
	zend_string *const_CL_INVALID_KERNEL_name = zend_string_init_interned("CL_INVALID_KERNEL", sizeof("CL_INVALID_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_name, &const_CL_INVALID_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_name);

	zval const_CL_INVALID_ARG_INDEX_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_INDEX_value, -49);
	zend_string *const_CL_INVALID_ARG_INDEX_name = zend_string_init_interned("CL_INVALID_ARG_INDEX", sizeof("CL_INVALID_ARG_INDEX") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_INDEX_name, &const_CL_INVALID_ARG_INDEX_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_INDEX_name);

	zval const_CL_INVALID_ARG_VALUE_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_VALUE_value, -50);
	zend_string *const_CL_INVALID_ARG_VALUE_name = zend_string_init_interned("CL_INVALID_ARG_VALUE", sizeof("CL_INVALID_ARG_VALUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_VALUE_name, &const_CL_INVALID_ARG_VALUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_VALUE_name);

	zval const_CL_INVALID_ARG_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_SIZE_value, -51);
	zend_string *const_CL_INVALID_ARG_SIZE_name = zend_string_init_interned("CL_INVALID_ARG_SIZE", sizeof("CL_INVALID_ARG_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_SIZE_name, &const_CL_INVALID_ARG_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_SIZE_name);

	zval const_CL_INVALID_KERNEL_ARGS_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_ARGS_value, -52);
	zend_string *const_CL_INVALID_KERNEL_ARGS_name = zend_string_init_interned("CL_INVALID_KERNEL_ARGS", sizeof("CL_INVALID_KERNEL_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_ARGS_name, &const_CL_INVALID_KERNEL_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_ARGS_name);

	zval const_CL_INVALID_WORK_DIMENSION_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_DIMENSION_value, -53);
	zend_string *const_CL_INVALID_WORK_DIMENSION_name = zend_string_init_interned("CL_INVALID_WORK_DIMENSION", sizeof("CL_INVALID_WORK_DIMENSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_DIMENSION_name, &const_CL_INVALID_WORK_DIMENSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_DIMENSION_name);

	zval const_CL_INVALID_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_GROUP_SIZE_value, -54);
	zend_string *const_CL_INVALID_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_INVALID_WORK_GROUP_SIZE", sizeof("CL_INVALID_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_GROUP_SIZE_name, &const_CL_INVALID_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_GROUP_SIZE_name);

	zval const_CL_INVALID_WORK_ITEM_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_ITEM_SIZE_value, -55);
	zend_string *const_CL_INVALID_WORK_ITEM_SIZE_name = zend_string_init_interned("CL_INVALID_WORK_ITEM_SIZE", sizeof("CL_INVALID_WORK_ITEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_ITEM_SIZE_name, &const_CL_INVALID_WORK_ITEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_ITEM_SIZE_name);

	zval const_CL_INVALID_GLOBAL_OFFSET_value;
	ZVAL_LONG(&const_CL_INVALID_GLOBAL_OFFSET_value, -56);
	zend_string *const_CL_INVALID_GLOBAL_OFFSET_name = zend_string_init_interned("CL_INVALID_GLOBAL_OFFSET", sizeof("CL_INVALID_GLOBAL_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GLOBAL_OFFSET_name, &const_CL_INVALID_GLOBAL_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GLOBAL_OFFSET_name);

	zval const_CL_INVALID_EVENT_WAIT_LIST_value;
	ZVAL_LONG(&const_CL_INVALID_EVENT_WAIT_LIST_value, -57);
	zend_string *const_CL_INVALID_EVENT_WAIT_LIST_name = zend_string_init_interned("CL_INVALID_EVENT_WAIT_LIST", sizeof("CL_INVALID_EVENT_WAIT_LIST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_EVENT_WAIT_LIST_name, &const_CL_INVALID_EVENT_WAIT_LIST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_EVENT_WAIT_LIST_name);

	zval const_CL_INVALID_EVENT_value;
	ZVAL_LONG(&const_CL_INVALID_EVENT_value, -58);
	zend_string *const_CL_INVALID_EVENT_name = zend_string_init_interned("CL_INVALID_EVENT", sizeof("CL_INVALID_EVENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_EVENT_name, &const_CL_INVALID_EVENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_EVENT_name);

	zval const_CL_INVALID_OPERATION_value;
	ZVAL_LONG(&const_CL_INVALID_OPERATION_value, -59);
	zend_string *const_CL_INVALID_OPERATION_name = zend_string_init_interned("CL_INVALID_OPERATION", sizeof("CL_INVALID_OPERATION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_OPERATION_name, &const_CL_INVALID_OPERATION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_OPERATION_name);

	zval const_CL_INVALID_GL_OBJECT_value;
	ZVAL_LONG(&const_CL_INVALID_GL_OBJECT_value, -60);
	zend_string *const_CL_INVALID_GL_OBJECT_name = zend_string_init_interned("CL_INVALID_GL_OBJECT", sizeof("CL_INVALID_GL_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GL_OBJECT_name, &const_CL_INVALID_GL_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GL_OBJECT_name);

	zval const_CL_INVALID_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_BUFFER_SIZE_value, -61);
	zend_string *const_CL_INVALID_BUFFER_SIZE_name = zend_string_init_interned("CL_INVALID_BUFFER_SIZE", sizeof("CL_INVALID_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BUFFER_SIZE_name, &const_CL_INVALID_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BUFFER_SIZE_name);

	zval const_CL_INVALID_MIP_LEVEL_value;
	ZVAL_LONG(&const_CL_INVALID_MIP_LEVEL_value, -62);
	zend_string *const_CL_INVALID_MIP_LEVEL_name = zend_string_init_interned("CL_INVALID_MIP_LEVEL", sizeof("CL_INVALID_MIP_LEVEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_MIP_LEVEL_name, &const_CL_INVALID_MIP_LEVEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_MIP_LEVEL_name);

	zval const_CL_INVALID_GLOBAL_WORK_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_GLOBAL_WORK_SIZE_value, -63);
	zend_string *const_CL_INVALID_GLOBAL_WORK_SIZE_name = zend_string_init_interned("CL_INVALID_GLOBAL_WORK_SIZE", sizeof("CL_INVALID_GLOBAL_WORK_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GLOBAL_WORK_SIZE_name, &const_CL_INVALID_GLOBAL_WORK_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GLOBAL_WORK_SIZE_name);

	zval const_CL_INVALID_PROPERTY_value;
	ZVAL_LONG(&const_CL_INVALID_PROPERTY_value, -64);
	zend_string *const_CL_INVALID_PROPERTY_name = zend_string_init_interned("CL_INVALID_PROPERTY", sizeof("CL_INVALID_PROPERTY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROPERTY_name, &const_CL_INVALID_PROPERTY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROPERTY_name);

	zval const_CL_INVALID_IMAGE_DESCRIPTOR_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_DESCRIPTOR_value, -65);
	zend_string *const_CL_INVALID_IMAGE_DESCRIPTOR_name = zend_string_init_interned("CL_INVALID_IMAGE_DESCRIPTOR", sizeof("CL_INVALID_IMAGE_DESCRIPTOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_DESCRIPTOR_name, &const_CL_INVALID_IMAGE_DESCRIPTOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_DESCRIPTOR_name);

	zval const_CL_INVALID_COMPILER_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_COMPILER_OPTIONS_value, -66);
	zend_string *const_CL_INVALID_COMPILER_OPTIONS_name = zend_string_init_interned("CL_INVALID_COMPILER_OPTIONS", sizeof("CL_INVALID_COMPILER_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_COMPILER_OPTIONS_name, &const_CL_INVALID_COMPILER_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_COMPILER_OPTIONS_name);

	zval const_CL_INVALID_LINKER_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_LINKER_OPTIONS_value, -67);
	zend_string *const_CL_INVALID_LINKER_OPTIONS_name = zend_string_init_interned("CL_INVALID_LINKER_OPTIONS", sizeof("CL_INVALID_LINKER_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_LINKER_OPTIONS_name, &const_CL_INVALID_LINKER_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_LINKER_OPTIONS_name);

	zval const_CL_INVALID_DEVICE_PARTITION_COUNT_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_PARTITION_COUNT_value, -68);
	zend_string *const_CL_INVALID_DEVICE_PARTITION_COUNT_name = zend_string_init_interned("CL_INVALID_DEVICE_PARTITION_COUNT", sizeof("CL_INVALID_DEVICE_PARTITION_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_PARTITION_COUNT_name, &const_CL_INVALID_DEVICE_PARTITION_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_PARTITION_COUNT_name);

	zval const_CL_INVALID_PIPE_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_PIPE_SIZE_value, -69);
	zend_string *const_CL_INVALID_PIPE_SIZE_name = zend_string_init_interned("CL_INVALID_PIPE_SIZE", sizeof("CL_INVALID_PIPE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PIPE_SIZE_name, &const_CL_INVALID_PIPE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PIPE_SIZE_name);

	zval const_CL_INVALID_DEVICE_QUEUE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_QUEUE_value, -70);
	zend_string *const_CL_INVALID_DEVICE_QUEUE_name = zend_string_init_interned("CL_INVALID_DEVICE_QUEUE", sizeof("CL_INVALID_DEVICE_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_QUEUE_name, &const_CL_INVALID_DEVICE_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_QUEUE_name);

	zval const_CL_INVALID_SPEC_ID_value;
	ZVAL_LONG(&const_CL_INVALID_SPEC_ID_value, -71);
	zend_string *const_CL_INVALID_SPEC_ID_name = zend_string_init_interned("CL_INVALID_SPEC_ID", sizeof("CL_INVALID_SPEC_ID") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_SPEC_ID_name, &const_CL_INVALID_SPEC_ID_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_SPEC_ID_name);

	zval const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value;
	ZVAL_LONG(&const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value, -72);
	zend_string *const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name = zend_string_init_interned("CL_MAX_SIZE_RESTRICTION_EXCEEDED", sizeof("CL_MAX_SIZE_RESTRICTION_EXCEEDED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name, &const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name);

	zval const_CL_FALSE_value;
	ZVAL_LONG(&const_CL_FALSE_value, 0);
	zend_string *const_CL_FALSE_name = zend_string_init_interned("CL_FALSE", sizeof("CL_FALSE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FALSE_name, &const_CL_FALSE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FALSE_name);

	zval const_CL_TRUE_value;
	ZVAL_LONG(&const_CL_TRUE_value, 1);
	zend_string *const_CL_TRUE_name = zend_string_init_interned("CL_TRUE", sizeof("CL_TRUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_TRUE_name, &const_CL_TRUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_TRUE_name);

	zval const_CL_BLOCKING_value;
	ZVAL_LONG(&const_CL_BLOCKING_value, 1);
	zend_string *const_CL_BLOCKING_name = zend_string_init_interned("CL_BLOCKING", sizeof("CL_BLOCKING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BLOCKING_name, &const_CL_BLOCKING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BLOCKING_name);

	zval const_CL_NON_BLOCKING_value;
	ZVAL_LONG(&const_CL_NON_BLOCKING_value, 0);
	zend_string *const_CL_NON_BLOCKING_name = zend_string_init_interned("CL_NON_BLOCKING", sizeof("CL_NON_BLOCKING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_NON_BLOCKING_name, &const_CL_NON_BLOCKING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_NON_BLOCKING_name);

	zval const_CL_PLATFORM_PROFILE_value;
	ZVAL_LONG(&const_CL_PLATFORM_PROFILE_value, 2304);
	zend_string *const_CL_PLATFORM_PROFILE_name = zend_string_init_interned("CL_PLATFORM_PROFILE", sizeof("CL_PLATFORM_PROFILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_PROFILE_name, &const_CL_PLATFORM_PROFILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_PROFILE_name);

	zval const_CL_PLATFORM_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_VERSION_value, 2305);
	zend_string *const_CL_PLATFORM_VERSION_name = zend_string_init_interned("CL_PLATFORM_VERSION", sizeof("CL_PLATFORM_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_VERSION_name, &const_CL_PLATFORM_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_VERSION_name);

	zval const_CL_PLATFORM_NAME_value;
	ZVAL_LONG(&const_CL_PLATFORM_NAME_value, 2306);
	zend_string *const_CL_PLATFORM_NAME_name = zend_string_init_interned("CL_PLATFORM_NAME", sizeof("CL_PLATFORM_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NAME_name, &const_CL_PLATFORM_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NAME_name);

	zval const_CL_PLATFORM_VENDOR_value;
	ZVAL_LONG(&const_CL_PLATFORM_VENDOR_value, 2307);
	zend_string *const_CL_PLATFORM_VENDOR_name = zend_string_init_interned("CL_PLATFORM_VENDOR", sizeof("CL_PLATFORM_VENDOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_VENDOR_name, &const_CL_PLATFORM_VENDOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_VENDOR_name);

	zval const_CL_PLATFORM_EXTENSIONS_value;
	ZVAL_LONG(&const_CL_PLATFORM_EXTENSIONS_value, 2308);
	zend_string *const_CL_PLATFORM_EXTENSIONS_name = zend_string_init_interned("CL_PLATFORM_EXTENSIONS", sizeof("CL_PLATFORM_EXTENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_EXTENSIONS_name, &const_CL_PLATFORM_EXTENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_EXTENSIONS_name);

	zval const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value;
	ZVAL_LONG(&const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value, 2309);
	zend_string *const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name = zend_string_init_interned("CL_PLATFORM_HOST_TIMER_RESOLUTION", sizeof("CL_PLATFORM_HOST_TIMER_RESOLUTION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name, &const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name);

	zval const_CL_PLATFORM_NUMERIC_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_NUMERIC_VERSION_value, 2310);
	zend_string *const_CL_PLATFORM_NUMERIC_VERSION_name = zend_string_init_interned("CL_PLATFORM_NUMERIC_VERSION", sizeof("CL_PLATFORM_NUMERIC_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NUMERIC_VERSION_name, &const_CL_PLATFORM_NUMERIC_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NUMERIC_VERSION_name);

	zval const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value, 2311);
	zend_string *const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name = zend_string_init_interned("CL_PLATFORM_EXTENSIONS_WITH_VERSION", sizeof("CL_PLATFORM_EXTENSIONS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name, &const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name);

	zval const_CL_DEVICE_TYPE_DEFAULT_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_DEFAULT_value, 1);
	zend_string *const_CL_DEVICE_TYPE_DEFAULT_name = zend_string_init_interned("CL_DEVICE_TYPE_DEFAULT", sizeof("CL_DEVICE_TYPE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_DEFAULT_name, &const_CL_DEVICE_TYPE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_DEFAULT_name);

	zval const_CL_DEVICE_TYPE_CPU_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_CPU_value, 2);
	zend_string *const_CL_DEVICE_TYPE_CPU_name = zend_string_init_interned("CL_DEVICE_TYPE_CPU", sizeof("CL_DEVICE_TYPE_CPU") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_CPU_name, &const_CL_DEVICE_TYPE_CPU_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_CPU_name);

	zval const_CL_DEVICE_TYPE_GPU_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_GPU_value, 4);
	zend_string *const_CL_DEVICE_TYPE_GPU_name = zend_string_init_interned("CL_DEVICE_TYPE_GPU", sizeof("CL_DEVICE_TYPE_GPU") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_GPU_name, &const_CL_DEVICE_TYPE_GPU_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_GPU_name);

	zval const_CL_DEVICE_TYPE_ACCELERATOR_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_ACCELERATOR_value, 8);
	zend_string *const_CL_DEVICE_TYPE_ACCELERATOR_name = zend_string_init_interned("CL_DEVICE_TYPE_ACCELERATOR", sizeof("CL_DEVICE_TYPE_ACCELERATOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_ACCELERATOR_name, &const_CL_DEVICE_TYPE_ACCELERATOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_ACCELERATOR_name);

	zval const_CL_DEVICE_TYPE_CUSTOM_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_CUSTOM_value, 16);
	zend_string *const_CL_DEVICE_TYPE_CUSTOM_name = zend_string_init_interned("CL_DEVICE_TYPE_CUSTOM", sizeof("CL_DEVICE_TYPE_CUSTOM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_CUSTOM_name, &const_CL_DEVICE_TYPE_CUSTOM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_CUSTOM_name);

	zval const_CL_DEVICE_TYPE_ALL_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_ALL_value, 4294967295);
	zend_string *const_CL_DEVICE_TYPE_ALL_name = zend_string_init_interned("CL_DEVICE_TYPE_ALL", sizeof("CL_DEVICE_TYPE_ALL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_ALL_name, &const_CL_DEVICE_TYPE_ALL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_ALL_name);

	zval const_CL_DEVICE_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_value, 4096);
	zend_string *const_CL_DEVICE_TYPE_name = zend_string_init_interned("CL_DEVICE_TYPE", sizeof("CL_DEVICE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_name, &const_CL_DEVICE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_name);

	zval const_CL_DEVICE_VENDOR_ID_value;
	ZVAL_LONG(&const_CL_DEVICE_VENDOR_ID_value, 4097);
	zend_string *const_CL_DEVICE_VENDOR_ID_name = zend_string_init_interned("CL_DEVICE_VENDOR_ID", sizeof("CL_DEVICE_VENDOR_ID") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VENDOR_ID_name, &const_CL_DEVICE_VENDOR_ID_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VENDOR_ID_name);

	zval const_CL_DEVICE_MAX_COMPUTE_UNITS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_COMPUTE_UNITS_value, 4098);
	zend_string *const_CL_DEVICE_MAX_COMPUTE_UNITS_name = zend_string_init_interned("CL_DEVICE_MAX_COMPUTE_UNITS", sizeof("CL_DEVICE_MAX_COMPUTE_UNITS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_COMPUTE_UNITS_name, &const_CL_DEVICE_MAX_COMPUTE_UNITS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_COMPUTE_UNITS_name);

	zval const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value, 4099);
	zend_string *const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", sizeof("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name, &const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name);

	zval const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value, 4100);
	zend_string *const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_GROUP_SIZE", sizeof("CL_DEVICE_MAX_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name, &const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name);

	zval const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value, 4101);
	zend_string *const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_ITEM_SIZES", sizeof("CL_DEVICE_MAX_WORK_ITEM_SIZES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name, &const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value, 4102);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value, 4103);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value, 4104);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value, 4105);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value, 4106);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value, 4107);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name);

	zval const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value, 4108);
	zend_string *const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name = zend_string_init_interned("CL_DEVICE_MAX_CLOCK_FREQUENCY", sizeof("CL_DEVICE_MAX_CLOCK_FREQUENCY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name, &const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name);

	zval const_CL_DEVICE_ADDRESS_BITS_value;
	ZVAL_LONG(&const_CL_DEVICE_ADDRESS_BITS_value, 4109);
	zend_string *const_CL_DEVICE_ADDRESS_BITS_name = zend_string_init_interned("CL_DEVICE_ADDRESS_BITS", sizeof("CL_DEVICE_ADDRESS_BITS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ADDRESS_BITS_name, &const_CL_DEVICE_ADDRESS_BITS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ADDRESS_BITS_name);

	zval const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value, 4110);
	zend_string *const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_READ_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_READ_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name);

	zval const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value, 4111);
	zend_string *const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_WRITE_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_WRITE_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name);

	zval const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value, 4112);
	zend_string *const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_MEM_ALLOC_SIZE", sizeof("CL_DEVICE_MAX_MEM_ALLOC_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name, &const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name);

	zval const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value, 4113);
	zend_string *const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name = zend_string_init_interned("CL_DEVICE_IMAGE2D_MAX_WIDTH", sizeof("CL_DEVICE_IMAGE2D_MAX_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name, &const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name);

	zval const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value, 4114);
	zend_string *const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name = zend_string_init_interned("CL_DEVICE_IMAGE2D_MAX_HEIGHT", sizeof("CL_DEVICE_IMAGE2D_MAX_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name, &const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name);

	zval const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value, 4115);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_WIDTH", sizeof("CL_DEVICE_IMAGE3D_MAX_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name, &const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name);

	zval const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value, 4116);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_HEIGHT", sizeof("CL_DEVICE_IMAGE3D_MAX_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name, &const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name);

	zval const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value, 4117);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_DEPTH", sizeof("CL_DEVICE_IMAGE3D_MAX_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name, &const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name);

	zval const_CL_DEVICE_IMAGE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_SUPPORT_value, 4118);
	zend_string *const_CL_DEVICE_IMAGE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_IMAGE_SUPPORT", sizeof("CL_DEVICE_IMAGE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_SUPPORT_name, &const_CL_DEVICE_IMAGE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_SUPPORT_name);

	zval const_CL_DEVICE_MAX_PARAMETER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_PARAMETER_SIZE_value, 4119);
	zend_string *const_CL_DEVICE_MAX_PARAMETER_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_PARAMETER_SIZE", sizeof("CL_DEVICE_MAX_PARAMETER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_PARAMETER_SIZE_name, &const_CL_DEVICE_MAX_PARAMETER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_PARAMETER_SIZE_name);

	zval const_CL_DEVICE_MAX_SAMPLERS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_SAMPLERS_value, 4120);
	zend_string *const_CL_DEVICE_MAX_SAMPLERS_name = zend_string_init_interned("CL_DEVICE_MAX_SAMPLERS", sizeof("CL_DEVICE_MAX_SAMPLERS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_SAMPLERS_name, &const_CL_DEVICE_MAX_SAMPLERS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_SAMPLERS_name);

	zval const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value;
	ZVAL_LONG(&const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value, 4121);
	zend_string *const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name = zend_string_init_interned("CL_DEVICE_MEM_BASE_ADDR_ALIGN", sizeof("CL_DEVICE_MEM_BASE_ADDR_ALIGN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name, &const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name);

	zval const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value, 4122);
	zend_string *const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name = zend_string_init_interned("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE", sizeof("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name, &const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name);

	zval const_CL_DEVICE_SINGLE_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_SINGLE_FP_CONFIG_value, 4123);
	zend_string *const_CL_DEVICE_SINGLE_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_SINGLE_FP_CONFIG", sizeof("CL_DEVICE_SINGLE_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SINGLE_FP_CONFIG_name, &const_CL_DEVICE_SINGLE_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SINGLE_FP_CONFIG_name);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value, 4124);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value, 4125);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value, 4126);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name);

	zval const_CL_DEVICE_GLOBAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_SIZE_value, 4127);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_SIZE_name);

	zval const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value, 4128);
	zend_string *const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", sizeof("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name, &const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name);

	zval const_CL_DEVICE_MAX_CONSTANT_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CONSTANT_ARGS_value, 4129);
	zend_string *const_CL_DEVICE_MAX_CONSTANT_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_CONSTANT_ARGS", sizeof("CL_DEVICE_MAX_CONSTANT_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CONSTANT_ARGS_name, &const_CL_DEVICE_MAX_CONSTANT_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CONSTANT_ARGS_name);

	zval const_CL_DEVICE_LOCAL_MEM_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_LOCAL_MEM_TYPE_value, 4130);
	zend_string *const_CL_DEVICE_LOCAL_MEM_TYPE_name = zend_string_init_interned("CL_DEVICE_LOCAL_MEM_TYPE", sizeof("CL_DEVICE_LOCAL_MEM_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LOCAL_MEM_TYPE_name, &const_CL_DEVICE_LOCAL_MEM_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LOCAL_MEM_TYPE_name);

	zval const_CL_DEVICE_LOCAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_LOCAL_MEM_SIZE_value, 4131);
	zend_string *const_CL_DEVICE_LOCAL_MEM_SIZE_name = zend_string_init_interned("CL_DEVICE_LOCAL_MEM_SIZE", sizeof("CL_DEVICE_LOCAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LOCAL_MEM_SIZE_name, &const_CL_DEVICE_LOCAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LOCAL_MEM_SIZE_name);

	zval const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value, 4132);
	zend_string *const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name = zend_string_init_interned("CL_DEVICE_ERROR_CORRECTION_SUPPORT", sizeof("CL_DEVICE_ERROR_CORRECTION_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name, &const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name);

	zval const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value;
	ZVAL_LONG(&const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value, 4133);
	zend_string *const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name = zend_string_init_interned("CL_DEVICE_PROFILING_TIMER_RESOLUTION", sizeof("CL_DEVICE_PROFILING_TIMER_RESOLUTION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name, &const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name);

	zval const_CL_DEVICE_ENDIAN_LITTLE_value;
	ZVAL_LONG(&const_CL_DEVICE_ENDIAN_LITTLE_value, 4134);
	zend_string *const_CL_DEVICE_ENDIAN_LITTLE_name = zend_string_init_interned("CL_DEVICE_ENDIAN_LITTLE", sizeof("CL_DEVICE_ENDIAN_LITTLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ENDIAN_LITTLE_name, &const_CL_DEVICE_ENDIAN_LITTLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ENDIAN_LITTLE_name);

	zval const_CL_DEVICE_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_AVAILABLE_value, 4135);
	zend_string *const_CL_DEVICE_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_AVAILABLE", sizeof("CL_DEVICE_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AVAILABLE_name, &const_CL_DEVICE_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AVAILABLE_name);

	zval const_CL_DEVICE_COMPILER_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPILER_AVAILABLE_value, 4136);
	zend_string *const_CL_DEVICE_COMPILER_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_COMPILER_AVAILABLE", sizeof("CL_DEVICE_COMPILER_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPILER_AVAILABLE_name, &const_CL_DEVICE_COMPILER_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPILER_AVAILABLE_name);

	zval const_CL_DEVICE_EXECUTION_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_EXECUTION_CAPABILITIES_value, 4137);
	zend_string *const_CL_DEVICE_EXECUTION_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_EXECUTION_CAPABILITIES", sizeof("CL_DEVICE_EXECUTION_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXECUTION_CAPABILITIES_name, &const_CL_DEVICE_EXECUTION_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXECUTION_CAPABILITIES_name);

	zval const_CL_DEVICE_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_PROPERTIES_value, 4138);
	zend_string *const_CL_DEVICE_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_PROPERTIES", sizeof("CL_DEVICE_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_PROPERTIES_name, &const_CL_DEVICE_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_PROPERTIES_name);

	zval const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value, 4138);
	zend_string *const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", sizeof("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name, &const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name);

	zval const_CL_DEVICE_NAME_value;
	ZVAL_LONG(&const_CL_DEVICE_NAME_value, 4139);
	zend_string *const_CL_DEVICE_NAME_name = zend_string_init_interned("CL_DEVICE_NAME", sizeof("CL_DEVICE_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NAME_name, &const_CL_DEVICE_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NAME_name);

	zval const_CL_DEVICE_VENDOR_value;
	ZVAL_LONG(&const_CL_DEVICE_VENDOR_value, 4140);
	zend_string *const_CL_DEVICE_VENDOR_name = zend_string_init_interned("CL_DEVICE_VENDOR", sizeof("CL_DEVICE_VENDOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VENDOR_name, &const_CL_DEVICE_VENDOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VENDOR_name);

	zval const_CL_DRIVER_VERSION_value;
	ZVAL_LONG(&const_CL_DRIVER_VERSION_value, 4141);
	zend_string *const_CL_DRIVER_VERSION_name = zend_string_init_interned("CL_DRIVER_VERSION", sizeof("CL_DRIVER_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DRIVER_VERSION_name, &const_CL_DRIVER_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DRIVER_VERSION_name);

	zval const_CL_DEVICE_PROFILE_value;
	ZVAL_LONG(&const_CL_DEVICE_PROFILE_value, 4142);
	zend_string *const_CL_DEVICE_PROFILE_name = zend_string_init_interned("CL_DEVICE_PROFILE", sizeof("CL_DEVICE_PROFILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PROFILE_name, &const_CL_DEVICE_PROFILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PROFILE_name);

	zval const_CL_DEVICE_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_VERSION_value, 4143);
	zend_string *const_CL_DEVICE_VERSION_name = zend_string_init_interned("CL_DEVICE_VERSION", sizeof("CL_DEVICE_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VERSION_name, &const_CL_DEVICE_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VERSION_name);

	zval const_CL_DEVICE_EXTENSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_EXTENSIONS_value, 4144);
	zend_string *const_CL_DEVICE_EXTENSIONS_name = zend_string_init_interned("CL_DEVICE_EXTENSIONS", sizeof("CL_DEVICE_EXTENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXTENSIONS_name, &const_CL_DEVICE_EXTENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXTENSIONS_name);

	zval const_CL_DEVICE_PLATFORM_value;
	ZVAL_LONG(&const_CL_DEVICE_PLATFORM_value, 4145);
	zend_string *const_CL_DEVICE_PLATFORM_name = zend_string_init_interned("CL_DEVICE_PLATFORM", sizeof("CL_DEVICE_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PLATFORM_name, &const_CL_DEVICE_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PLATFORM_name);

	zval const_CL_DEVICE_DOUBLE_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_DOUBLE_FP_CONFIG_value, 4146);
	zend_string *const_CL_DEVICE_DOUBLE_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_DOUBLE_FP_CONFIG", sizeof("CL_DEVICE_DOUBLE_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DOUBLE_FP_CONFIG_name, &const_CL_DEVICE_DOUBLE_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DOUBLE_FP_CONFIG_name);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value, 4148);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name);

	zval const_CL_DEVICE_HOST_UNIFIED_MEMORY_value;
	ZVAL_LONG(&const_CL_DEVICE_HOST_UNIFIED_MEMORY_value, 4149);
	zend_string *const_CL_DEVICE_HOST_UNIFIED_MEMORY_name = zend_string_init_interned("CL_DEVICE_HOST_UNIFIED_MEMORY", sizeof("CL_DEVICE_HOST_UNIFIED_MEMORY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_HOST_UNIFIED_MEMORY_name, &const_CL_DEVICE_HOST_UNIFIED_MEMORY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_HOST_UNIFIED_MEMORY_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value, 4150);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value, 4151);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value, 4152);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value, 4153);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value, 4154);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value, 4155);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value, 4156);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name);

	zval const_CL_DEVICE_OPENCL_C_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_VERSION_value, 4157);
	zend_string *const_CL_DEVICE_OPENCL_C_VERSION_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_VERSION", sizeof("CL_DEVICE_OPENCL_C_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_VERSION_name, &const_CL_DEVICE_OPENCL_C_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_VERSION_name);

	zval const_CL_DEVICE_LINKER_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_LINKER_AVAILABLE_value, 4158);
	zend_string *const_CL_DEVICE_LINKER_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_LINKER_AVAILABLE", sizeof("CL_DEVICE_LINKER_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LINKER_AVAILABLE_name, &const_CL_DEVICE_LINKER_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LINKER_AVAILABLE_name);

	zval const_CL_DEVICE_BUILT_IN_KERNELS_value;
	ZVAL_LONG(&const_CL_DEVICE_BUILT_IN_KERNELS_value, 4159);
	zend_string *const_CL_DEVICE_BUILT_IN_KERNELS_name = zend_string_init_interned("CL_DEVICE_BUILT_IN_KERNELS", sizeof("CL_DEVICE_BUILT_IN_KERNELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_BUILT_IN_KERNELS_name, &const_CL_DEVICE_BUILT_IN_KERNELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_BUILT_IN_KERNELS_name);

	zval const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value, 4160);
	zend_string *const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE", sizeof("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name, &const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name);

	zval const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value, 4161);
	zend_string *const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name = zend_string_init_interned("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", sizeof("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name, &const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name);

	zval const_CL_DEVICE_PARENT_DEVICE_value;
	ZVAL_LONG(&const_CL_DEVICE_PARENT_DEVICE_value, 4162);
	zend_string *const_CL_DEVICE_PARENT_DEVICE_name = zend_string_init_interned("CL_DEVICE_PARENT_DEVICE", sizeof("CL_DEVICE_PARENT_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARENT_DEVICE_name, &const_CL_DEVICE_PARENT_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARENT_DEVICE_name);

	zval const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value, 4163);
	zend_string *const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name = zend_string_init_interned("CL_DEVICE_PARTITION_MAX_SUB_DEVICES", sizeof("CL_DEVICE_PARTITION_MAX_SUB_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name, &const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name);

	zval const_CL_DEVICE_PARTITION_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_PROPERTIES_value, 4164);
	zend_string *const_CL_DEVICE_PARTITION_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_PARTITION_PROPERTIES", sizeof("CL_DEVICE_PARTITION_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_PROPERTIES_name, &const_CL_DEVICE_PARTITION_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_PROPERTIES_name);

	zval const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value, 4165);
	zend_string *const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name = zend_string_init_interned("CL_DEVICE_PARTITION_AFFINITY_DOMAIN", sizeof("CL_DEVICE_PARTITION_AFFINITY_DOMAIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name, &const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name);

	zval const_CL_DEVICE_PARTITION_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_TYPE_value, 4166);
	zend_string *const_CL_DEVICE_PARTITION_TYPE_name = zend_string_init_interned("CL_DEVICE_PARTITION_TYPE", sizeof("CL_DEVICE_PARTITION_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_TYPE_name, &const_CL_DEVICE_PARTITION_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_TYPE_name);

	zval const_CL_DEVICE_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_DEVICE_REFERENCE_COUNT_value, 4167);
	zend_string *const_CL_DEVICE_REFERENCE_COUNT_name = zend_string_init_interned("CL_DEVICE_REFERENCE_COUNT", sizeof("CL_DEVICE_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_REFERENCE_COUNT_name, &const_CL_DEVICE_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_REFERENCE_COUNT_name);

	zval const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value, 4168);
	zend_string *const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name = zend_string_init_interned("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", sizeof("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name, &const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name);

	zval const_CL_DEVICE_PRINTF_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_PRINTF_BUFFER_SIZE_value, 4169);
	zend_string *const_CL_DEVICE_PRINTF_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_PRINTF_BUFFER_SIZE", sizeof("CL_DEVICE_PRINTF_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PRINTF_BUFFER_SIZE_name, &const_CL_DEVICE_PRINTF_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PRINTF_BUFFER_SIZE_name);

	zval const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value, 4170);
	zend_string *const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_IMAGE_PITCH_ALIGNMENT", sizeof("CL_DEVICE_IMAGE_PITCH_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name, &const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name);

	zval const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value, 4171);
	zend_string *const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT", sizeof("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name, &const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name);

	zval const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value, 4172);
	zend_string *const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name);

	zval const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value, 4173);
	zend_string *const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", sizeof("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name, &const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value, 4174);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value, 4175);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value, 4176);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name);

	zval const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value, 4177);
	zend_string *const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name = zend_string_init_interned("CL_DEVICE_MAX_ON_DEVICE_QUEUES", sizeof("CL_DEVICE_MAX_ON_DEVICE_QUEUES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name, &const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name);

	zval const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value, 4178);
	zend_string *const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name = zend_string_init_interned("CL_DEVICE_MAX_ON_DEVICE_EVENTS", sizeof("CL_DEVICE_MAX_ON_DEVICE_EVENTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name, &const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name);

	zval const_CL_DEVICE_SVM_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_CAPABILITIES_value, 4179);
	zend_string *const_CL_DEVICE_SVM_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_SVM_CAPABILITIES", sizeof("CL_DEVICE_SVM_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_CAPABILITIES_name, &const_CL_DEVICE_SVM_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_CAPABILITIES_name);

	zval const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value, 4180);
	zend_string *const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE", sizeof("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name, &const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name);

	zval const_CL_DEVICE_MAX_PIPE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_PIPE_ARGS_value, 4181);
	zend_string *const_CL_DEVICE_MAX_PIPE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_PIPE_ARGS", sizeof("CL_DEVICE_MAX_PIPE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_PIPE_ARGS_name, &const_CL_DEVICE_MAX_PIPE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_PIPE_ARGS_name);

	zval const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value, 4182);
	zend_string *const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name = zend_string_init_interned("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS", sizeof("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name, &const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name);

	zval const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value, 4183);
	zend_string *const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name = zend_string_init_interned("CL_DEVICE_PIPE_MAX_PACKET_SIZE", sizeof("CL_DEVICE_PIPE_MAX_PACKET_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name, &const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name);

	zval const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value, 4184);
	zend_string *const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name);

	zval const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value, 4185);
	zend_string *const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name);

	zval const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value, 4186);
	zend_string *const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name);

	zval const_CL_DEVICE_IL_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_IL_VERSION_value, 4187);
	zend_string *const_CL_DEVICE_IL_VERSION_name = zend_string_init_interned("CL_DEVICE_IL_VERSION", sizeof("CL_DEVICE_IL_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IL_VERSION_name, &const_CL_DEVICE_IL_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IL_VERSION_name);

	zval const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value, 4188);
	zend_string *const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_DEVICE_MAX_NUM_SUB_GROUPS", sizeof("CL_DEVICE_MAX_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name, &const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name);

	zval const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value;
	ZVAL_LONG(&const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value, 4189);
	zend_string *const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name = zend_string_init_interned("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", sizeof("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name, &const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name);

	zval const_CL_DEVICE_NUMERIC_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_NUMERIC_VERSION_value, 4190);
	zend_string *const_CL_DEVICE_NUMERIC_VERSION_name = zend_string_init_interned("CL_DEVICE_NUMERIC_VERSION", sizeof("CL_DEVICE_NUMERIC_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NUMERIC_VERSION_name, &const_CL_DEVICE_NUMERIC_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NUMERIC_VERSION_name);

	zval const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value, 4192);
	zend_string *const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_EXTENSIONS_WITH_VERSION", sizeof("CL_DEVICE_EXTENSIONS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name, &const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name);

	zval const_CL_DEVICE_ILS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_ILS_WITH_VERSION_value, 4193);
	zend_string *const_CL_DEVICE_ILS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_ILS_WITH_VERSION", sizeof("CL_DEVICE_ILS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ILS_WITH_VERSION_name, &const_CL_DEVICE_ILS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ILS_WITH_VERSION_name);

	zval const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value, 4194);
	zend_string *const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION", sizeof("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name, &const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name);

	zval const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value, 4195);
	zend_string *const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", sizeof("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name, &const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name);

	zval const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value, 4196);
	zend_string *const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", sizeof("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name, &const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name);

	zval const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value, 4197);
	zend_string *const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name = zend_string_init_interned("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", sizeof("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name, &const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name);

	zval const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value, 4198);
	zend_string *const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_ALL_VERSIONS", sizeof("CL_DEVICE_OPENCL_C_ALL_VERSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name, &const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name);

	zval const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, 4199);
	zend_string *const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name = zend_string_init_interned("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", sizeof("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name, &const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name);

	zval const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value, 4200);
	zend_string *const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name = zend_string_init_interned("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", sizeof("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name, &const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name);

	zval const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value, 4201);
	zend_string *const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", sizeof("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name, &const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name);

	zval const_CL_DEVICE_OPENCL_C_FEATURES_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_FEATURES_value, 4207);
	zend_string *const_CL_DEVICE_OPENCL_C_FEATURES_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_FEATURES", sizeof("CL_DEVICE_OPENCL_C_FEATURES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_FEATURES_name, &const_CL_DEVICE_OPENCL_C_FEATURES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_FEATURES_name);

	zval const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value, 4208);
	zend_string *const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", sizeof("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name, &const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name);

	zval const_CL_DEVICE_PIPE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_SUPPORT_value, 4209);
	zend_string *const_CL_DEVICE_PIPE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_PIPE_SUPPORT", sizeof("CL_DEVICE_PIPE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_SUPPORT_name, &const_CL_DEVICE_PIPE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_SUPPORT_name);

	zval const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value;
	ZVAL_LONG(&const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value, 4210);
	zend_string *const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name = zend_string_init_interned("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", sizeof("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name, &const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name);

	zval const_CL_FP_DENORM_value;
	ZVAL_LONG(&const_CL_FP_DENORM_value, 1);
	zend_string *const_CL_FP_DENORM_name = zend_string_init_interned("CL_FP_DENORM", sizeof("CL_FP_DENORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_DENORM_name, &const_CL_FP_DENORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_DENORM_name);

	zval const_CL_FP_INF_NAN_value;
	ZVAL_LONG(&const_CL_FP_INF_NAN_value, 2);
	zend_string *const_CL_FP_INF_NAN_name = zend_string_init_interned("CL_FP_INF_NAN", sizeof("CL_FP_INF_NAN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_INF_NAN_name, &const_CL_FP_INF_NAN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_INF_NAN_name);

	zval const_CL_FP_ROUND_TO_NEAREST_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_NEAREST_value, 4);
	zend_string *const_CL_FP_ROUND_TO_NEAREST_name = zend_string_init_interned("CL_FP_ROUND_TO_NEAREST", sizeof("CL_FP_ROUND_TO_NEAREST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_NEAREST_name, &const_CL_FP_ROUND_TO_NEAREST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_NEAREST_name);

	zval const_CL_FP_ROUND_TO_ZERO_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_ZERO_value, 8);
	zend_string *const_CL_FP_ROUND_TO_ZERO_name = zend_string_init_interned("CL_FP_ROUND_TO_ZERO", sizeof("CL_FP_ROUND_TO_ZERO") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_ZERO_name, &const_CL_FP_ROUND_TO_ZERO_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_ZERO_name);

	zval const_CL_FP_ROUND_TO_INF_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_INF_value, 16);
	zend_string *const_CL_FP_ROUND_TO_INF_name = zend_string_init_interned("CL_FP_ROUND_TO_INF", sizeof("CL_FP_ROUND_TO_INF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_INF_name, &const_CL_FP_ROUND_TO_INF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_INF_name);

	zval const_CL_FP_FMA_value;
	ZVAL_LONG(&const_CL_FP_FMA_value, 32);
	zend_string *const_CL_FP_FMA_name = zend_string_init_interned("CL_FP_FMA", sizeof("CL_FP_FMA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_FMA_name, &const_CL_FP_FMA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_FMA_name);

	zval const_CL_FP_SOFT_FLOAT_value;
	ZVAL_LONG(&const_CL_FP_SOFT_FLOAT_value, 64);
	zend_string *const_CL_FP_SOFT_FLOAT_name = zend_string_init_interned("CL_FP_SOFT_FLOAT", sizeof("CL_FP_SOFT_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_SOFT_FLOAT_name, &const_CL_FP_SOFT_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_SOFT_FLOAT_name);

	zval const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value;
	ZVAL_LONG(&const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value, 128);
	zend_string *const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name = zend_string_init_interned("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", sizeof("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name, &const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name);

	zval const_CL_NONE_value;
	ZVAL_LONG(&const_CL_NONE_value, 0);
	zend_string *const_CL_NONE_name = zend_string_init_interned("CL_NONE", sizeof("CL_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_NONE_name, &const_CL_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_NONE_name);

	zval const_CL_READ_ONLY_CACHE_value;
	ZVAL_LONG(&const_CL_READ_ONLY_CACHE_value, 1);
	zend_string *const_CL_READ_ONLY_CACHE_name = zend_string_init_interned("CL_READ_ONLY_CACHE", sizeof("CL_READ_ONLY_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_READ_ONLY_CACHE_name, &const_CL_READ_ONLY_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_READ_ONLY_CACHE_name);

	zval const_CL_READ_WRITE_CACHE_value;
	ZVAL_LONG(&const_CL_READ_WRITE_CACHE_value, 2);
	zend_string *const_CL_READ_WRITE_CACHE_name = zend_string_init_interned("CL_READ_WRITE_CACHE", sizeof("CL_READ_WRITE_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_READ_WRITE_CACHE_name, &const_CL_READ_WRITE_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_READ_WRITE_CACHE_name);

	zval const_CL_LOCAL_value;
	ZVAL_LONG(&const_CL_LOCAL_value, 1);
	zend_string *const_CL_LOCAL_name = zend_string_init_interned("CL_LOCAL", sizeof("CL_LOCAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LOCAL_name, &const_CL_LOCAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LOCAL_name);

	zval const_CL_GLOBAL_value;
	ZVAL_LONG(&const_CL_GLOBAL_value, 2);
	zend_string *const_CL_GLOBAL_name = zend_string_init_interned("CL_GLOBAL", sizeof("CL_GLOBAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_GLOBAL_name, &const_CL_GLOBAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_GLOBAL_name);

	zval const_CL_EXEC_KERNEL_value;
	ZVAL_LONG(&const_CL_EXEC_KERNEL_value, 1);
	zend_string *const_CL_EXEC_KERNEL_name = zend_string_init_interned("CL_EXEC_KERNEL", sizeof("CL_EXEC_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_KERNEL_name, &const_CL_EXEC_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_KERNEL_name);

	zval const_CL_EXEC_NATIVE_KERNEL_value;
	ZVAL_LONG(&const_CL_EXEC_NATIVE_KERNEL_value, 2);
	zend_string *const_CL_EXEC_NATIVE_KERNEL_name = zend_string_init_interned("CL_EXEC_NATIVE_KERNEL", sizeof("CL_EXEC_NATIVE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_NATIVE_KERNEL_name, &const_CL_EXEC_NATIVE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_NATIVE_KERNEL_name);

	zval const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value;
	ZVAL_LONG(&const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value, 1);
	zend_string *const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name = zend_string_init_interned("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", sizeof("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name, &const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name);

	zval const_CL_QUEUE_PROFILING_ENABLE_value;
	ZVAL_LONG(&const_CL_QUEUE_PROFILING_ENABLE_value, 2);
	zend_string *const_CL_QUEUE_PROFILING_ENABLE_name = zend_string_init_interned("CL_QUEUE_PROFILING_ENABLE", sizeof("CL_QUEUE_PROFILING_ENABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROFILING_ENABLE_name, &const_CL_QUEUE_PROFILING_ENABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROFILING_ENABLE_name);

	zval const_CL_QUEUE_ON_DEVICE_value;
	ZVAL_LONG(&const_CL_QUEUE_ON_DEVICE_value, 4);
	zend_string *const_CL_QUEUE_ON_DEVICE_name = zend_string_init_interned("CL_QUEUE_ON_DEVICE", sizeof("CL_QUEUE_ON_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_ON_DEVICE_name, &const_CL_QUEUE_ON_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_ON_DEVICE_name);

	zval const_CL_QUEUE_ON_DEVICE_DEFAULT_value;
	ZVAL_LONG(&const_CL_QUEUE_ON_DEVICE_DEFAULT_value, 8);
	zend_string *const_CL_QUEUE_ON_DEVICE_DEFAULT_name = zend_string_init_interned("CL_QUEUE_ON_DEVICE_DEFAULT", sizeof("CL_QUEUE_ON_DEVICE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_ON_DEVICE_DEFAULT_name, &const_CL_QUEUE_ON_DEVICE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_ON_DEVICE_DEFAULT_name);

	zval const_CL_CONTEXT_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_CONTEXT_REFERENCE_COUNT_value, 4224);
	zend_string *const_CL_CONTEXT_REFERENCE_COUNT_name = zend_string_init_interned("CL_CONTEXT_REFERENCE_COUNT", sizeof("CL_CONTEXT_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_REFERENCE_COUNT_name, &const_CL_CONTEXT_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_REFERENCE_COUNT_name);

	zval const_CL_CONTEXT_DEVICES_value;
	ZVAL_LONG(&const_CL_CONTEXT_DEVICES_value, 4225);
	zend_string *const_CL_CONTEXT_DEVICES_name = zend_string_init_interned("CL_CONTEXT_DEVICES", sizeof("CL_CONTEXT_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_DEVICES_name, &const_CL_CONTEXT_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_DEVICES_name);

	zval const_CL_CONTEXT_PROPERTIES_value;
	ZVAL_LONG(&const_CL_CONTEXT_PROPERTIES_value, 4226);
	zend_string *const_CL_CONTEXT_PROPERTIES_name = zend_string_init_interned("CL_CONTEXT_PROPERTIES", sizeof("CL_CONTEXT_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_PROPERTIES_name, &const_CL_CONTEXT_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_PROPERTIES_name);

	zval const_CL_CONTEXT_NUM_DEVICES_value;
	ZVAL_LONG(&const_CL_CONTEXT_NUM_DEVICES_value, 4227);
	zend_string *const_CL_CONTEXT_NUM_DEVICES_name = zend_string_init_interned("CL_CONTEXT_NUM_DEVICES", sizeof("CL_CONTEXT_NUM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_NUM_DEVICES_name, &const_CL_CONTEXT_NUM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_NUM_DEVICES_name);

	zval const_CL_CONTEXT_PLATFORM_value;
	ZVAL_LONG(&const_CL_CONTEXT_PLATFORM_value, 4228);
	zend_string *const_CL_CONTEXT_PLATFORM_name = zend_string_init_interned("CL_CONTEXT_PLATFORM", sizeof("CL_CONTEXT_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_PLATFORM_name, &const_CL_CONTEXT_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_PLATFORM_name);

	zval const_CL_CONTEXT_INTEROP_USER_SYNC_value;
	ZVAL_LONG(&const_CL_CONTEXT_INTEROP_USER_SYNC_value, 4229);
	zend_string *const_CL_CONTEXT_INTEROP_USER_SYNC_name = zend_string_init_interned("CL_CONTEXT_INTEROP_USER_SYNC", sizeof("CL_CONTEXT_INTEROP_USER_SYNC") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_INTEROP_USER_SYNC_name, &const_CL_CONTEXT_INTEROP_USER_SYNC_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_INTEROP_USER_SYNC_name);

	zval const_CL_DEVICE_PARTITION_EQUALLY_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_EQUALLY_value, 4230);
	zend_string *const_CL_DEVICE_PARTITION_EQUALLY_name = zend_string_init_interned("CL_DEVICE_PARTITION_EQUALLY", sizeof("CL_DEVICE_PARTITION_EQUALLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_EQUALLY_name, &const_CL_DEVICE_PARTITION_EQUALLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_EQUALLY_name);

	zval const_CL_DEVICE_PARTITION_BY_COUNTS_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_COUNTS_value, 4231);
	zend_string *const_CL_DEVICE_PARTITION_BY_COUNTS_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_COUNTS", sizeof("CL_DEVICE_PARTITION_BY_COUNTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_COUNTS_name, &const_CL_DEVICE_PARTITION_BY_COUNTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_COUNTS_name);

	zval const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value, 0);
	zend_string *const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", sizeof("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name, &const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name);

	zval const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value, 4232);
	zend_string *const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", sizeof("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name, &const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value, 1);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_NUMA", sizeof("CL_DEVICE_AFFINITY_DOMAIN_NUMA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name, &const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value, 2);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value, 4);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value, 8);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value, 16);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value, 32);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name);

	zval const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value, 1);
	zend_string *const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name = zend_string_init_interned("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", sizeof("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name, &const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name);

	zval const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value, 2);
	zend_string *const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name = zend_string_init_interned("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", sizeof("CL_DEVICE_SVM_FINE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name, &const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name);

	zval const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value, 4);
	zend_string *const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name = zend_string_init_interned("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", sizeof("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name, &const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name);

	zval const_CL_DEVICE_SVM_ATOMICS_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_ATOMICS_value, 8);
	zend_string *const_CL_DEVICE_SVM_ATOMICS_name = zend_string_init_interned("CL_DEVICE_SVM_ATOMICS", sizeof("CL_DEVICE_SVM_ATOMICS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_ATOMICS_name, &const_CL_DEVICE_SVM_ATOMICS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_ATOMICS_name);

	zval const_CL_QUEUE_CONTEXT_value;
	ZVAL_LONG(&const_CL_QUEUE_CONTEXT_value, 4240);
	zend_string *const_CL_QUEUE_CONTEXT_name = zend_string_init_interned("CL_QUEUE_CONTEXT", sizeof("CL_QUEUE_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_CONTEXT_name, &const_CL_QUEUE_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_CONTEXT_name);

	zval const_CL_QUEUE_DEVICE_value;
	ZVAL_LONG(&const_CL_QUEUE_DEVICE_value, 4241);
	zend_string *const_CL_QUEUE_DEVICE_name = zend_string_init_interned("CL_QUEUE_DEVICE", sizeof("CL_QUEUE_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_DEVICE_name, &const_CL_QUEUE_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_DEVICE_name);

	zval const_CL_QUEUE_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_QUEUE_REFERENCE_COUNT_value, 4242);
	zend_string *const_CL_QUEUE_REFERENCE_COUNT_name = zend_string_init_interned("CL_QUEUE_REFERENCE_COUNT", sizeof("CL_QUEUE_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_REFERENCE_COUNT_name, &const_CL_QUEUE_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_REFERENCE_COUNT_name);

	zval const_CL_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_QUEUE_PROPERTIES_value, 4243);
	zend_string *const_CL_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_QUEUE_PROPERTIES", sizeof("CL_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROPERTIES_name, &const_CL_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROPERTIES_name);

	zval const_CL_QUEUE_SIZE_value;
	ZVAL_LONG(&const_CL_QUEUE_SIZE_value, 4244);
	zend_string *const_CL_QUEUE_SIZE_name = zend_string_init_interned("CL_QUEUE_SIZE", sizeof("CL_QUEUE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_SIZE_name, &const_CL_QUEUE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_SIZE_name);

	zval const_CL_QUEUE_DEVICE_DEFAULT_value;
	ZVAL_LONG(&const_CL_QUEUE_DEVICE_DEFAULT_value, 4245);
	zend_string *const_CL_QUEUE_DEVICE_DEFAULT_name = zend_string_init_interned("CL_QUEUE_DEVICE_DEFAULT", sizeof("CL_QUEUE_DEVICE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_DEVICE_DEFAULT_name, &const_CL_QUEUE_DEVICE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_DEVICE_DEFAULT_name);

	zval const_CL_QUEUE_PROPERTIES_ARRAY_value;
	ZVAL_LONG(&const_CL_QUEUE_PROPERTIES_ARRAY_value, 4248);
	zend_string *const_CL_QUEUE_PROPERTIES_ARRAY_name = zend_string_init_interned("CL_QUEUE_PROPERTIES_ARRAY", sizeof("CL_QUEUE_PROPERTIES_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROPERTIES_ARRAY_name, &const_CL_QUEUE_PROPERTIES_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROPERTIES_ARRAY_name);

	zval const_CL_MEM_READ_WRITE_value;
	ZVAL_LONG(&const_CL_MEM_READ_WRITE_value, 1);
	zend_string *const_CL_MEM_READ_WRITE_name = zend_string_init_interned("CL_MEM_READ_WRITE", sizeof("CL_MEM_READ_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_READ_WRITE_name, &const_CL_MEM_READ_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_READ_WRITE_name);

	zval const_CL_MEM_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_WRITE_ONLY_value, 2);
	zend_string *const_CL_MEM_WRITE_ONLY_name = zend_string_init_interned("CL_MEM_WRITE_ONLY", sizeof("CL_MEM_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_WRITE_ONLY_name, &const_CL_MEM_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_WRITE_ONLY_name);

	zval const_CL_MEM_READ_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_READ_ONLY_value, 4);
	zend_string *const_CL_MEM_READ_ONLY_name = zend_string_init_interned("CL_MEM_READ_ONLY", sizeof("CL_MEM_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_READ_ONLY_name, &const_CL_MEM_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_READ_ONLY_name);

	zval const_CL_MEM_USE_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_USE_HOST_PTR_value, 8);
	zend_string *const_CL_MEM_USE_HOST_PTR_name = zend_string_init_interned("CL_MEM_USE_HOST_PTR", sizeof("CL_MEM_USE_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_USE_HOST_PTR_name, &const_CL_MEM_USE_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_USE_HOST_PTR_name);

	zval const_CL_MEM_ALLOC_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_ALLOC_HOST_PTR_value, 16);
	zend_string *const_CL_MEM_ALLOC_HOST_PTR_name = zend_string_init_interned("CL_MEM_ALLOC_HOST_PTR", sizeof("CL_MEM_ALLOC_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_ALLOC_HOST_PTR_name, &const_CL_MEM_ALLOC_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_ALLOC_HOST_PTR_name);

	zval const_CL_MEM_COPY_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_COPY_HOST_PTR_value, 32);
	zend_string *const_CL_MEM_COPY_HOST_PTR_name = zend_string_init_interned("CL_MEM_COPY_HOST_PTR", sizeof("CL_MEM_COPY_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_COPY_HOST_PTR_name, &const_CL_MEM_COPY_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_COPY_HOST_PTR_name);

	zval const_CL_MEM_HOST_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_HOST_WRITE_ONLY_value, 128);
	zend_string *const_CL_MEM_HOST_WRITE_ONLY_name = zend_string_init_interned("CL_MEM_HOST_WRITE_ONLY", sizeof("CL_MEM_HOST_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_WRITE_ONLY_name, &const_CL_MEM_HOST_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_WRITE_ONLY_name);

	zval const_CL_MEM_HOST_READ_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_HOST_READ_ONLY_value, 256);
	zend_string *const_CL_MEM_HOST_READ_ONLY_name = zend_string_init_interned("CL_MEM_HOST_READ_ONLY", sizeof("CL_MEM_HOST_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_READ_ONLY_name, &const_CL_MEM_HOST_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_READ_ONLY_name);

	zval const_CL_MEM_HOST_NO_ACCESS_value;
	ZVAL_LONG(&const_CL_MEM_HOST_NO_ACCESS_value, 512);
	zend_string *const_CL_MEM_HOST_NO_ACCESS_name = zend_string_init_interned("CL_MEM_HOST_NO_ACCESS", sizeof("CL_MEM_HOST_NO_ACCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_NO_ACCESS_name, &const_CL_MEM_HOST_NO_ACCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_NO_ACCESS_name);

	zval const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value, 1024);
	zend_string *const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name = zend_string_init_interned("CL_MEM_SVM_FINE_GRAIN_BUFFER", sizeof("CL_MEM_SVM_FINE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name, &const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name);

	zval const_CL_MEM_SVM_ATOMICS_value;
	ZVAL_LONG(&const_CL_MEM_SVM_ATOMICS_value, 2048);
	zend_string *const_CL_MEM_SVM_ATOMICS_name = zend_string_init_interned("CL_MEM_SVM_ATOMICS", sizeof("CL_MEM_SVM_ATOMICS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SVM_ATOMICS_name, &const_CL_MEM_SVM_ATOMICS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SVM_ATOMICS_name);

	zval const_CL_MEM_KERNEL_READ_AND_WRITE_value;
	ZVAL_LONG(&const_CL_MEM_KERNEL_READ_AND_WRITE_value, 4096);
	zend_string *const_CL_MEM_KERNEL_READ_AND_WRITE_name = zend_string_init_interned("CL_MEM_KERNEL_READ_AND_WRITE", sizeof("CL_MEM_KERNEL_READ_AND_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_KERNEL_READ_AND_WRITE_name, &const_CL_MEM_KERNEL_READ_AND_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_KERNEL_READ_AND_WRITE_name);

	zval const_CL_MIGRATE_MEM_OBJECT_HOST_value;
	ZVAL_LONG(&const_CL_MIGRATE_MEM_OBJECT_HOST_value, 1);
	zend_string *const_CL_MIGRATE_MEM_OBJECT_HOST_name = zend_string_init_interned("CL_MIGRATE_MEM_OBJECT_HOST", sizeof("CL_MIGRATE_MEM_OBJECT_HOST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MIGRATE_MEM_OBJECT_HOST_name, &const_CL_MIGRATE_MEM_OBJECT_HOST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MIGRATE_MEM_OBJECT_HOST_name);

	zval const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value;
	ZVAL_LONG(&const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value, 2);
	zend_string *const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name = zend_string_init_interned("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED", sizeof("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name, &const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name);

	zval const_CL_R_value;
	ZVAL_LONG(&const_CL_R_value, 4272);
	zend_string *const_CL_R_name = zend_string_init_interned("CL_R", sizeof("CL_R") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_R_name, &const_CL_R_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_R_name);

	zval const_CL_A_value;
	ZVAL_LONG(&const_CL_A_value, 4273);
	zend_string *const_CL_A_name = zend_string_init_interned("CL_A", sizeof("CL_A") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_A_name, &const_CL_A_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_A_name);

	zval const_CL_RG_value;
	ZVAL_LONG(&const_CL_RG_value, 4274);
	zend_string *const_CL_RG_name = zend_string_init_interned("CL_RG", sizeof("CL_RG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RG_name, &const_CL_RG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RG_name);

	zval const_CL_RA_value;
	ZVAL_LONG(&const_CL_RA_value, 4275);
	zend_string *const_CL_RA_name = zend_string_init_interned("CL_RA", sizeof("CL_RA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RA_name, &const_CL_RA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RA_name);

	zval const_CL_RGB_value;
	ZVAL_LONG(&const_CL_RGB_value, 4276);
	zend_string *const_CL_RGB_name = zend_string_init_interned("CL_RGB", sizeof("CL_RGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGB_name, &const_CL_RGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGB_name);

	zval const_CL_RGBA_value;
	ZVAL_LONG(&const_CL_RGBA_value, 4277);
	zend_string *const_CL_RGBA_name = zend_string_init_interned("CL_RGBA", sizeof("CL_RGBA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGBA_name, &const_CL_RGBA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGBA_name);

	zval const_CL_BGRA_value;
	ZVAL_LONG(&const_CL_BGRA_value, 4278);
	zend_string *const_CL_BGRA_name = zend_string_init_interned("CL_BGRA", sizeof("CL_BGRA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BGRA_name, &const_CL_BGRA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BGRA_name);

	zval const_CL_ARGB_value;
	ZVAL_LONG(&const_CL_ARGB_value, 4279);
	zend_string *const_CL_ARGB_name = zend_string_init_interned("CL_ARGB", sizeof("CL_ARGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ARGB_name, &const_CL_ARGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ARGB_name);

	zval const_CL_INTENSITY_value;
	ZVAL_LONG(&const_CL_INTENSITY_value, 4280);
	zend_string *const_CL_INTENSITY_name = zend_string_init_interned("CL_INTENSITY", sizeof("CL_INTENSITY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INTENSITY_name, &const_CL_INTENSITY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INTENSITY_name);

	zval const_CL_LUMINANCE_value;
	ZVAL_LONG(&const_CL_LUMINANCE_value, 4281);
	zend_string *const_CL_LUMINANCE_name = zend_string_init_interned("CL_LUMINANCE", sizeof("CL_LUMINANCE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LUMINANCE_name, &const_CL_LUMINANCE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LUMINANCE_name);

	zval const_CL_Rx_value;
	ZVAL_LONG(&const_CL_Rx_value, 4282);
	zend_string *const_CL_Rx_name = zend_string_init_interned("CL_Rx", sizeof("CL_Rx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_Rx_name, &const_CL_Rx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_Rx_name);

	zval const_CL_RGx_value;
	ZVAL_LONG(&const_CL_RGx_value, 4283);
	zend_string *const_CL_RGx_name = zend_string_init_interned("CL_RGx", sizeof("CL_RGx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGx_name, &const_CL_RGx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGx_name);

	zval const_CL_RGBx_value;
	ZVAL_LONG(&const_CL_RGBx_value, 4284);
	zend_string *const_CL_RGBx_name = zend_string_init_interned("CL_RGBx", sizeof("CL_RGBx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGBx_name, &const_CL_RGBx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGBx_name);

	zval const_CL_DEPTH_value;
	ZVAL_LONG(&const_CL_DEPTH_value, 4285);
	zend_string *const_CL_DEPTH_name = zend_string_init_interned("CL_DEPTH", sizeof("CL_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEPTH_name, &const_CL_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEPTH_name);

	zval const_CL_DEPTH_STENCIL_value;
	ZVAL_LONG(&const_CL_DEPTH_STENCIL_value, 4286);
	zend_string *const_CL_DEPTH_STENCIL_name = zend_string_init_interned("CL_DEPTH_STENCIL", sizeof("CL_DEPTH_STENCIL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEPTH_STENCIL_name, &const_CL_DEPTH_STENCIL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEPTH_STENCIL_name);

	zval const_CL_sRGB_value;
	ZVAL_LONG(&const_CL_sRGB_value, 4287);
	zend_string *const_CL_sRGB_name = zend_string_init_interned("CL_sRGB", sizeof("CL_sRGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGB_name, &const_CL_sRGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGB_name);

	zval const_CL_sRGBx_value;
	ZVAL_LONG(&const_CL_sRGBx_value, 4288);
	zend_string *const_CL_sRGBx_name = zend_string_init_interned("CL_sRGBx", sizeof("CL_sRGBx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGBx_name, &const_CL_sRGBx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGBx_name);

	zval const_CL_sRGBA_value;
	ZVAL_LONG(&const_CL_sRGBA_value, 4289);
	zend_string *const_CL_sRGBA_name = zend_string_init_interned("CL_sRGBA", sizeof("CL_sRGBA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGBA_name, &const_CL_sRGBA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGBA_name);

	zval const_CL_sBGRA_value;
	ZVAL_LONG(&const_CL_sBGRA_value, 4290);
	zend_string *const_CL_sBGRA_name = zend_string_init_interned("CL_sBGRA", sizeof("CL_sBGRA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sBGRA_name, &const_CL_sBGRA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sBGRA_name);

	zval const_CL_ABGR_value;
	ZVAL_LONG(&const_CL_ABGR_value, 4291);
	zend_string *const_CL_ABGR_name = zend_string_init_interned("CL_ABGR", sizeof("CL_ABGR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ABGR_name, &const_CL_ABGR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ABGR_name);

	zval const_CL_SNORM_INT8_value;
	ZVAL_LONG(&const_CL_SNORM_INT8_value, 4304);
	zend_string *const_CL_SNORM_INT8_name = zend_string_init_interned("CL_SNORM_INT8", sizeof("CL_SNORM_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SNORM_INT8_name, &const_CL_SNORM_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SNORM_INT8_name);

	zval const_CL_SNORM_INT16_value;
	ZVAL_LONG(&const_CL_SNORM_INT16_value, 4305);
	zend_string *const_CL_SNORM_INT16_name = zend_string_init_interned("CL_SNORM_INT16", sizeof("CL_SNORM_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SNORM_INT16_name, &const_CL_SNORM_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SNORM_INT16_name);

	zval const_CL_UNORM_INT8_value;
	ZVAL_LONG(&const_CL_UNORM_INT8_value, 4306);
	zend_string *const_CL_UNORM_INT8_name = zend_string_init_interned("CL_UNORM_INT8", sizeof("CL_UNORM_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT8_name, &const_CL_UNORM_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT8_name);

	zval const_CL_UNORM_INT16_value;
	ZVAL_LONG(&const_CL_UNORM_INT16_value, 4307);
	zend_string *const_CL_UNORM_INT16_name = zend_string_init_interned("CL_UNORM_INT16", sizeof("CL_UNORM_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT16_name, &const_CL_UNORM_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT16_name);

	zval const_CL_UNORM_SHORT_565_value;
	ZVAL_LONG(&const_CL_UNORM_SHORT_565_value, 4308);
	zend_string *const_CL_UNORM_SHORT_565_name = zend_string_init_interned("CL_UNORM_SHORT_565", sizeof("CL_UNORM_SHORT_565") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_SHORT_565_name, &const_CL_UNORM_SHORT_565_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_SHORT_565_name);

	zval const_CL_UNORM_SHORT_555_value;
	ZVAL_LONG(&const_CL_UNORM_SHORT_555_value, 4309);
	zend_string *const_CL_UNORM_SHORT_555_name = zend_string_init_interned("CL_UNORM_SHORT_555", sizeof("CL_UNORM_SHORT_555") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_SHORT_555_name, &const_CL_UNORM_SHORT_555_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_SHORT_555_name);

	zval const_CL_UNORM_INT_101010_value;
	ZVAL_LONG(&const_CL_UNORM_INT_101010_value, 4310);
	zend_string *const_CL_UNORM_INT_101010_name = zend_string_init_interned("CL_UNORM_INT_101010", sizeof("CL_UNORM_INT_101010") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT_101010_name, &const_CL_UNORM_INT_101010_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT_101010_name);

	zval const_CL_SIGNED_INT8_value;
	ZVAL_LONG(&const_CL_SIGNED_INT8_value, 4311);
	zend_string *const_CL_SIGNED_INT8_name = zend_string_init_interned("CL_SIGNED_INT8", sizeof("CL_SIGNED_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT8_name, &const_CL_SIGNED_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT8_name);

	zval const_CL_SIGNED_INT16_value;
	ZVAL_LONG(&const_CL_SIGNED_INT16_value, 4312);
	zend_string *const_CL_SIGNED_INT16_name = zend_string_init_interned("CL_SIGNED_INT16", sizeof("CL_SIGNED_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT16_name, &const_CL_SIGNED_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT16_name);

	zval const_CL_SIGNED_INT32_value;
	ZVAL_LONG(&const_CL_SIGNED_INT32_value, 4313);
	zend_string *const_CL_SIGNED_INT32_name = zend_string_init_interned("CL_SIGNED_INT32", sizeof("CL_SIGNED_INT32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT32_name, &const_CL_SIGNED_INT32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT32_name);

	zval const_CL_UNSIGNED_INT8_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT8_value, 4314);
	zend_string *const_CL_UNSIGNED_INT8_name = zend_string_init_interned("CL_UNSIGNED_INT8", sizeof("CL_UNSIGNED_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT8_name, &const_CL_UNSIGNED_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT8_name);

	zval const_CL_UNSIGNED_INT16_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT16_value, 4315);
	zend_string *const_CL_UNSIGNED_INT16_name = zend_string_init_interned("CL_UNSIGNED_INT16", sizeof("CL_UNSIGNED_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT16_name, &const_CL_UNSIGNED_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT16_name);

	zval const_CL_UNSIGNED_INT32_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT32_value, 4316);
	zend_string *const_CL_UNSIGNED_INT32_name = zend_string_init_interned("CL_UNSIGNED_INT32", sizeof("CL_UNSIGNED_INT32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT32_name, &const_CL_UNSIGNED_INT32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT32_name);

	zval const_CL_HALF_FLOAT_value;
	ZVAL_LONG(&const_CL_HALF_FLOAT_value, 4317);
	zend_string *const_CL_HALF_FLOAT_name = zend_string_init_interned("CL_HALF_FLOAT", sizeof("CL_HALF_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_HALF_FLOAT_name, &const_CL_HALF_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_HALF_FLOAT_name);

	zval const_CL_FLOAT_value;
	ZVAL_LONG(&const_CL_FLOAT_value, 4318);
	zend_string *const_CL_FLOAT_name = zend_string_init_interned("CL_FLOAT", sizeof("CL_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FLOAT_name, &const_CL_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FLOAT_name);

	zval const_CL_UNORM_INT24_value;
	ZVAL_LONG(&const_CL_UNORM_INT24_value, 4319);
	zend_string *const_CL_UNORM_INT24_name = zend_string_init_interned("CL_UNORM_INT24", sizeof("CL_UNORM_INT24") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT24_name, &const_CL_UNORM_INT24_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT24_name);

	zval const_CL_UNORM_INT_101010_2_value;
	ZVAL_LONG(&const_CL_UNORM_INT_101010_2_value, 4320);
	zend_string *const_CL_UNORM_INT_101010_2_name = zend_string_init_interned("CL_UNORM_INT_101010_2", sizeof("CL_UNORM_INT_101010_2") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT_101010_2_name, &const_CL_UNORM_INT_101010_2_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT_101010_2_name);

	zval const_CL_MEM_OBJECT_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_BUFFER_value, 4336);
	zend_string *const_CL_MEM_OBJECT_BUFFER_name = zend_string_init_interned("CL_MEM_OBJECT_BUFFER", sizeof("CL_MEM_OBJECT_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_BUFFER_name, &const_CL_MEM_OBJECT_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_BUFFER_name);

	zval const_CL_MEM_OBJECT_IMAGE2D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE2D_value, 4337);
	zend_string *const_CL_MEM_OBJECT_IMAGE2D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE2D", sizeof("CL_MEM_OBJECT_IMAGE2D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE2D_name, &const_CL_MEM_OBJECT_IMAGE2D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE2D_name);

	zval const_CL_MEM_OBJECT_IMAGE3D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE3D_value, 4338);
	zend_string *const_CL_MEM_OBJECT_IMAGE3D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE3D", sizeof("CL_MEM_OBJECT_IMAGE3D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE3D_name, &const_CL_MEM_OBJECT_IMAGE3D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE3D_name);

	zval const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value, 4339);
	zend_string *const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE2D_ARRAY", sizeof("CL_MEM_OBJECT_IMAGE2D_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name, &const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name);

	zval const_CL_MEM_OBJECT_IMAGE1D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_value, 4340);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D", sizeof("CL_MEM_OBJECT_IMAGE1D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_name, &const_CL_MEM_OBJECT_IMAGE1D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_name);

	zval const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value, 4341);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D_ARRAY", sizeof("CL_MEM_OBJECT_IMAGE1D_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name, &const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name);

	zval const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value, 4342);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D_BUFFER", sizeof("CL_MEM_OBJECT_IMAGE1D_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name, &const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name);

	zval const_CL_MEM_OBJECT_PIPE_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_PIPE_value, 4343);
	zend_string *const_CL_MEM_OBJECT_PIPE_name = zend_string_init_interned("CL_MEM_OBJECT_PIPE", sizeof("CL_MEM_OBJECT_PIPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_PIPE_name, &const_CL_MEM_OBJECT_PIPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_PIPE_name);

	zval const_CL_MEM_TYPE_value;
	ZVAL_LONG(&const_CL_MEM_TYPE_value, 4352);
	zend_string *const_CL_MEM_TYPE_name = zend_string_init_interned("CL_MEM_TYPE", sizeof("CL_MEM_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_TYPE_name, &const_CL_MEM_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_TYPE_name);

	zval const_CL_MEM_FLAGS_value;
	ZVAL_LONG(&const_CL_MEM_FLAGS_value, 4353);
	zend_string *const_CL_MEM_FLAGS_name = zend_string_init_interned("CL_MEM_FLAGS", sizeof("CL_MEM_FLAGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_FLAGS_name, &const_CL_MEM_FLAGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_FLAGS_name);

	zval const_CL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_MEM_SIZE_value, 4354);
	zend_string *const_CL_MEM_SIZE_name = zend_string_init_interned("CL_MEM_SIZE", sizeof("CL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SIZE_name, &const_CL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SIZE_name);

	zval const_CL_MEM_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_HOST_PTR_value, 4355);
	zend_string *const_CL_MEM_HOST_PTR_name = zend_string_init_interned("CL_MEM_HOST_PTR", sizeof("CL_MEM_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_PTR_name, &const_CL_MEM_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_PTR_name);

	zval const_CL_MEM_MAP_COUNT_value;
	ZVAL_LONG(&const_CL_MEM_MAP_COUNT_value, 4356);
	zend_string *const_CL_MEM_MAP_COUNT_name = zend_string_init_interned("CL_MEM_MAP_COUNT", sizeof("CL_MEM_MAP_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_MAP_COUNT_name, &const_CL_MEM_MAP_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_MAP_COUNT_name);

	zval const_CL_MEM_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_MEM_REFERENCE_COUNT_value, 4357);
	zend_string *const_CL_MEM_REFERENCE_COUNT_name = zend_string_init_interned("CL_MEM_REFERENCE_COUNT", sizeof("CL_MEM_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_REFERENCE_COUNT_name, &const_CL_MEM_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_REFERENCE_COUNT_name);

	zval const_CL_MEM_CONTEXT_value;
	ZVAL_LONG(&const_CL_MEM_CONTEXT_value, 4358);
	zend_string *const_CL_MEM_CONTEXT_name = zend_string_init_interned("CL_MEM_CONTEXT", sizeof("CL_MEM_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_CONTEXT_name, &const_CL_MEM_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_CONTEXT_name);

	zval const_CL_MEM_ASSOCIATED_MEMOBJECT_value;
	ZVAL_LONG(&const_CL_MEM_ASSOCIATED_MEMOBJECT_value, 4359);
	zend_string *const_CL_MEM_ASSOCIATED_MEMOBJECT_name = zend_string_init_interned("CL_MEM_ASSOCIATED_MEMOBJECT", sizeof("CL_MEM_ASSOCIATED_MEMOBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_ASSOCIATED_MEMOBJECT_name, &const_CL_MEM_ASSOCIATED_MEMOBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_ASSOCIATED_MEMOBJECT_name);

	zval const_CL_MEM_OFFSET_value;
	ZVAL_LONG(&const_CL_MEM_OFFSET_value, 4360);
	zend_string *const_CL_MEM_OFFSET_name = zend_string_init_interned("CL_MEM_OFFSET", sizeof("CL_MEM_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OFFSET_name, &const_CL_MEM_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OFFSET_name);

	zval const_CL_MEM_USES_SVM_POINTER_value;
	ZVAL_LONG(&const_CL_MEM_USES_SVM_POINTER_value, 4361);
	zend_string *const_CL_MEM_USES_SVM_POINTER_name = zend_string_init_interned("CL_MEM_USES_SVM_POINTER", sizeof("CL_MEM_USES_SVM_POINTER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_USES_SVM_POINTER_name, &const_CL_MEM_USES_SVM_POINTER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_USES_SVM_POINTER_name);

	zval const_CL_MEM_PROPERTIES_value;
	ZVAL_LONG(&const_CL_MEM_PROPERTIES_value, 4362);
	zend_string *const_CL_MEM_PROPERTIES_name = zend_string_init_interned("CL_MEM_PROPERTIES", sizeof("CL_MEM_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_PROPERTIES_name, &const_CL_MEM_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_PROPERTIES_name);

	zval const_CL_IMAGE_FORMAT_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_value, 4368);
	zend_string *const_CL_IMAGE_FORMAT_name = zend_string_init_interned("CL_IMAGE_FORMAT", sizeof("CL_IMAGE_FORMAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_name, &const_CL_IMAGE_FORMAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_name);

	zval const_CL_IMAGE_ELEMENT_SIZE_value;
	ZVAL_LONG(&const_CL_IMAGE_ELEMENT_SIZE_value, 4369);
	zend_string *const_CL_IMAGE_ELEMENT_SIZE_name = zend_string_init_interned("CL_IMAGE_ELEMENT_SIZE", sizeof("CL_IMAGE_ELEMENT_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ELEMENT_SIZE_name, &const_CL_IMAGE_ELEMENT_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ELEMENT_SIZE_name);

	zval const_CL_IMAGE_ROW_PITCH_value;
	ZVAL_LONG(&const_CL_IMAGE_ROW_PITCH_value, 4370);
	zend_string *const_CL_IMAGE_ROW_PITCH_name = zend_string_init_interned("CL_IMAGE_ROW_PITCH", sizeof("CL_IMAGE_ROW_PITCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ROW_PITCH_name, &const_CL_IMAGE_ROW_PITCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ROW_PITCH_name);

	zval const_CL_IMAGE_SLICE_PITCH_value;
	ZVAL_LONG(&const_CL_IMAGE_SLICE_PITCH_value, 4371);
	zend_string *const_CL_IMAGE_SLICE_PITCH_name = zend_string_init_interned("CL_IMAGE_SLICE_PITCH", sizeof("CL_IMAGE_SLICE_PITCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_SLICE_PITCH_name, &const_CL_IMAGE_SLICE_PITCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_SLICE_PITCH_name);

	zval const_CL_IMAGE_WIDTH_value;
	ZVAL_LONG(&const_CL_IMAGE_WIDTH_value, 4372);
	zend_string *const_CL_IMAGE_WIDTH_name = zend_string_init_interned("CL_IMAGE_WIDTH", sizeof("CL_IMAGE_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_WIDTH_name, &const_CL_IMAGE_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_WIDTH_name);

	zval const_CL_IMAGE_HEIGHT_value;
	ZVAL_LONG(&const_CL_IMAGE_HEIGHT_value, 4373);
	zend_string *const_CL_IMAGE_HEIGHT_name = zend_string_init_interned("CL_IMAGE_HEIGHT", sizeof("CL_IMAGE_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_HEIGHT_name, &const_CL_IMAGE_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_HEIGHT_name);

	zval const_CL_IMAGE_DEPTH_value;
	ZVAL_LONG(&const_CL_IMAGE_DEPTH_value, 4374);
	zend_string *const_CL_IMAGE_DEPTH_name = zend_string_init_interned("CL_IMAGE_DEPTH", sizeof("CL_IMAGE_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_DEPTH_name, &const_CL_IMAGE_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_DEPTH_name);

	zval const_CL_IMAGE_ARRAY_SIZE_value;
	ZVAL_LONG(&const_CL_IMAGE_ARRAY_SIZE_value, 4375);
	zend_string *const_CL_IMAGE_ARRAY_SIZE_name = zend_string_init_interned("CL_IMAGE_ARRAY_SIZE", sizeof("CL_IMAGE_ARRAY_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ARRAY_SIZE_name, &const_CL_IMAGE_ARRAY_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ARRAY_SIZE_name);

	zval const_CL_IMAGE_BUFFER_value;
	ZVAL_LONG(&const_CL_IMAGE_BUFFER_value, 4376);
	zend_string *const_CL_IMAGE_BUFFER_name = zend_string_init_interned("CL_IMAGE_BUFFER", sizeof("CL_IMAGE_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_BUFFER_name, &const_CL_IMAGE_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_BUFFER_name);

	zval const_CL_IMAGE_NUM_MIP_LEVELS_value;
	ZVAL_LONG(&const_CL_IMAGE_NUM_MIP_LEVELS_value, 4377);
	zend_string *const_CL_IMAGE_NUM_MIP_LEVELS_name = zend_string_init_interned("CL_IMAGE_NUM_MIP_LEVELS", sizeof("CL_IMAGE_NUM_MIP_LEVELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_NUM_MIP_LEVELS_name, &const_CL_IMAGE_NUM_MIP_LEVELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_NUM_MIP_LEVELS_name);

	zval const_CL_IMAGE_NUM_SAMPLES_value;
	ZVAL_LONG(&const_CL_IMAGE_NUM_SAMPLES_value, 4378);
	zend_string *const_CL_IMAGE_NUM_SAMPLES_name = zend_string_init_interned("CL_IMAGE_NUM_SAMPLES", sizeof("CL_IMAGE_NUM_SAMPLES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_NUM_SAMPLES_name, &const_CL_IMAGE_NUM_SAMPLES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_NUM_SAMPLES_name);

	zval const_CL_PIPE_PACKET_SIZE_value;
	ZVAL_LONG(&const_CL_PIPE_PACKET_SIZE_value, 4384);
	zend_string *const_CL_PIPE_PACKET_SIZE_name = zend_string_init_interned("CL_PIPE_PACKET_SIZE", sizeof("CL_PIPE_PACKET_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_PACKET_SIZE_name, &const_CL_PIPE_PACKET_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_PACKET_SIZE_name);

	zval const_CL_PIPE_MAX_PACKETS_value;
	ZVAL_LONG(&const_CL_PIPE_MAX_PACKETS_value, 4385);
	zend_string *const_CL_PIPE_MAX_PACKETS_name = zend_string_init_interned("CL_PIPE_MAX_PACKETS", sizeof("CL_PIPE_MAX_PACKETS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_MAX_PACKETS_name, &const_CL_PIPE_MAX_PACKETS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_MAX_PACKETS_name);

	zval const_CL_PIPE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_PIPE_PROPERTIES_value, 4386);
	zend_string *const_CL_PIPE_PROPERTIES_name = zend_string_init_interned("CL_PIPE_PROPERTIES", sizeof("CL_PIPE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_PROPERTIES_name, &const_CL_PIPE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_PROPERTIES_name);

	zval const_CL_ADDRESS_NONE_value;
	ZVAL_LONG(&const_CL_ADDRESS_NONE_value, 4400);
	zend_string *const_CL_ADDRESS_NONE_name = zend_string_init_interned("CL_ADDRESS_NONE", sizeof("CL_ADDRESS_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_NONE_name, &const_CL_ADDRESS_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_NONE_name);

	zval const_CL_ADDRESS_CLAMP_TO_EDGE_value;
	ZVAL_LONG(&const_CL_ADDRESS_CLAMP_TO_EDGE_value, 4401);
	zend_string *const_CL_ADDRESS_CLAMP_TO_EDGE_name = zend_string_init_interned("CL_ADDRESS_CLAMP_TO_EDGE", sizeof("CL_ADDRESS_CLAMP_TO_EDGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_CLAMP_TO_EDGE_name, &const_CL_ADDRESS_CLAMP_TO_EDGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_CLAMP_TO_EDGE_name);

	zval const_CL_ADDRESS_CLAMP_value;
	ZVAL_LONG(&const_CL_ADDRESS_CLAMP_value, 4402);
	zend_string *const_CL_ADDRESS_CLAMP_name = zend_string_init_interned("CL_ADDRESS_CLAMP", sizeof("CL_ADDRESS_CLAMP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_CLAMP_name, &const_CL_ADDRESS_CLAMP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_CLAMP_name);

	zval const_CL_ADDRESS_REPEAT_value;
	ZVAL_LONG(&const_CL_ADDRESS_REPEAT_value, 4403);
	zend_string *const_CL_ADDRESS_REPEAT_name = zend_string_init_interned("CL_ADDRESS_REPEAT", sizeof("CL_ADDRESS_REPEAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_REPEAT_name, &const_CL_ADDRESS_REPEAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_REPEAT_name);

	zval const_CL_ADDRESS_MIRRORED_REPEAT_value;
	ZVAL_LONG(&const_CL_ADDRESS_MIRRORED_REPEAT_value, 4404);
	zend_string *const_CL_ADDRESS_MIRRORED_REPEAT_name = zend_string_init_interned("CL_ADDRESS_MIRRORED_REPEAT", sizeof("CL_ADDRESS_MIRRORED_REPEAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_MIRRORED_REPEAT_name, &const_CL_ADDRESS_MIRRORED_REPEAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_MIRRORED_REPEAT_name);

	zval const_CL_FILTER_NEAREST_value;
	ZVAL_LONG(&const_CL_FILTER_NEAREST_value, 4416);
	zend_string *const_CL_FILTER_NEAREST_name = zend_string_init_interned("CL_FILTER_NEAREST", sizeof("CL_FILTER_NEAREST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FILTER_NEAREST_name, &const_CL_FILTER_NEAREST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FILTER_NEAREST_name);

	zval const_CL_FILTER_LINEAR_value;
	ZVAL_LONG(&const_CL_FILTER_LINEAR_value, 4417);
	zend_string *const_CL_FILTER_LINEAR_name = zend_string_init_interned("CL_FILTER_LINEAR", sizeof("CL_FILTER_LINEAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FILTER_LINEAR_name, &const_CL_FILTER_LINEAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FILTER_LINEAR_name);

	zval const_CL_SAMPLER_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_SAMPLER_REFERENCE_COUNT_value, 4432);
	zend_string *const_CL_SAMPLER_REFERENCE_COUNT_name = zend_string_init_interned("CL_SAMPLER_REFERENCE_COUNT", sizeof("CL_SAMPLER_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_REFERENCE_COUNT_name, &const_CL_SAMPLER_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_REFERENCE_COUNT_name);

	zval const_CL_SAMPLER_CONTEXT_value;
	ZVAL_LONG(&const_CL_SAMPLER_CONTEXT_value, 4433);
	zend_string *const_CL_SAMPLER_CONTEXT_name = zend_string_init_interned("CL_SAMPLER_CONTEXT", sizeof("CL_SAMPLER_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_CONTEXT_name, &const_CL_SAMPLER_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_CONTEXT_name);

	zval const_CL_SAMPLER_NORMALIZED_COORDS_value;
	ZVAL_LONG(&const_CL_SAMPLER_NORMALIZED_COORDS_value, 4434);
	zend_string *const_CL_SAMPLER_NORMALIZED_COORDS_name = zend_string_init_interned("CL_SAMPLER_NORMALIZED_COORDS", sizeof("CL_SAMPLER_NORMALIZED_COORDS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_NORMALIZED_COORDS_name, &const_CL_SAMPLER_NORMALIZED_COORDS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_NORMALIZED_COORDS_name);

	zval const_CL_SAMPLER_ADDRESSING_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_ADDRESSING_MODE_value, 4435);
	zend_string *const_CL_SAMPLER_ADDRESSING_MODE_name = zend_string_init_interned("CL_SAMPLER_ADDRESSING_MODE", sizeof("CL_SAMPLER_ADDRESSING_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_ADDRESSING_MODE_name, &const_CL_SAMPLER_ADDRESSING_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_ADDRESSING_MODE_name);

	zval const_CL_SAMPLER_FILTER_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_FILTER_MODE_value, 4436);
	zend_string *const_CL_SAMPLER_FILTER_MODE_name = zend_string_init_interned("CL_SAMPLER_FILTER_MODE", sizeof("CL_SAMPLER_FILTER_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_FILTER_MODE_name, &const_CL_SAMPLER_FILTER_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_FILTER_MODE_name);

	zval const_CL_SAMPLER_MIP_FILTER_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_MIP_FILTER_MODE_value, 4437);
	zend_string *const_CL_SAMPLER_MIP_FILTER_MODE_name = zend_string_init_interned("CL_SAMPLER_MIP_FILTER_MODE", sizeof("CL_SAMPLER_MIP_FILTER_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_MIP_FILTER_MODE_name, &const_CL_SAMPLER_MIP_FILTER_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_MIP_FILTER_MODE_name);

	zval const_CL_SAMPLER_LOD_MIN_value;
	ZVAL_LONG(&const_CL_SAMPLER_LOD_MIN_value, 4438);
	zend_string *const_CL_SAMPLER_LOD_MIN_name = zend_string_init_interned("CL_SAMPLER_LOD_MIN", sizeof("CL_SAMPLER_LOD_MIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_LOD_MIN_name, &const_CL_SAMPLER_LOD_MIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_LOD_MIN_name);

	zval const_CL_SAMPLER_LOD_MAX_value;
	ZVAL_LONG(&const_CL_SAMPLER_LOD_MAX_value, 4439);
	zend_string *const_CL_SAMPLER_LOD_MAX_name = zend_string_init_interned("CL_SAMPLER_LOD_MAX", sizeof("CL_SAMPLER_LOD_MAX") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_LOD_MAX_name, &const_CL_SAMPLER_LOD_MAX_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_LOD_MAX_name);

	zval const_CL_SAMPLER_PROPERTIES_value;
	ZVAL_LONG(&const_CL_SAMPLER_PROPERTIES_value, 4440);
	zend_string *const_CL_SAMPLER_PROPERTIES_name = zend_string_init_interned("CL_SAMPLER_PROPERTIES", sizeof("CL_SAMPLER_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_PROPERTIES_name, &const_CL_SAMPLER_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_PROPERTIES_name);

	zval const_CL_MAP_READ_value;
	ZVAL_LONG(&const_CL_MAP_READ_value, 1);
	zend_string *const_CL_MAP_READ_name = zend_string_init_interned("CL_MAP_READ", sizeof("CL_MAP_READ") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_READ_name, &const_CL_MAP_READ_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_READ_name);

	zval const_CL_MAP_WRITE_value;
	ZVAL_LONG(&const_CL_MAP_WRITE_value, 2);
	zend_string *const_CL_MAP_WRITE_name = zend_string_init_interned("CL_MAP_WRITE", sizeof("CL_MAP_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_WRITE_name, &const_CL_MAP_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_WRITE_name);

	zval const_CL_MAP_WRITE_INVALIDATE_REGION_value;
	ZVAL_LONG(&const_CL_MAP_WRITE_INVALIDATE_REGION_value, 4);
	zend_string *const_CL_MAP_WRITE_INVALIDATE_REGION_name = zend_string_init_interned("CL_MAP_WRITE_INVALIDATE_REGION", sizeof("CL_MAP_WRITE_INVALIDATE_REGION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_WRITE_INVALIDATE_REGION_name, &const_CL_MAP_WRITE_INVALIDATE_REGION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_WRITE_INVALIDATE_REGION_name);

	zval const_CL_PROGRAM_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_PROGRAM_REFERENCE_COUNT_value, 4448);
	zend_string *const_CL_PROGRAM_REFERENCE_COUNT_name = zend_string_init_interned("CL_PROGRAM_REFERENCE_COUNT", sizeof("CL_PROGRAM_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_REFERENCE_COUNT_name, &const_CL_PROGRAM_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_REFERENCE_COUNT_name);

	zval const_CL_PROGRAM_CONTEXT_value;
	ZVAL_LONG(&const_CL_PROGRAM_CONTEXT_value, 4449);
	zend_string *const_CL_PROGRAM_CONTEXT_name = zend_string_init_interned("CL_PROGRAM_CONTEXT", sizeof("CL_PROGRAM_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_CONTEXT_name, &const_CL_PROGRAM_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_CONTEXT_name);

	zval const_CL_PROGRAM_NUM_DEVICES_value;
	ZVAL_LONG(&const_CL_PROGRAM_NUM_DEVICES_value, 4450);
	zend_string *const_CL_PROGRAM_NUM_DEVICES_name = zend_string_init_interned("CL_PROGRAM_NUM_DEVICES", sizeof("CL_PROGRAM_NUM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_NUM_DEVICES_name, &const_CL_PROGRAM_NUM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_NUM_DEVICES_name);

	zval const_CL_PROGRAM_DEVICES_value;
	ZVAL_LONG(&const_CL_PROGRAM_DEVICES_value, 4451);
	zend_string *const_CL_PROGRAM_DEVICES_name = zend_string_init_interned("CL_PROGRAM_DEVICES", sizeof("CL_PROGRAM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_DEVICES_name, &const_CL_PROGRAM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_DEVICES_name);

	zval const_CL_PROGRAM_SOURCE_value;
	ZVAL_LONG(&const_CL_PROGRAM_SOURCE_value, 4452);
	zend_string *const_CL_PROGRAM_SOURCE_name = zend_string_init_interned("CL_PROGRAM_SOURCE", sizeof("CL_PROGRAM_SOURCE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SOURCE_name, &const_CL_PROGRAM_SOURCE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SOURCE_name);

	zval const_CL_PROGRAM_BINARY_SIZES_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_SIZES_value, 4453);
	zend_string *const_CL_PROGRAM_BINARY_SIZES_name = zend_string_init_interned("CL_PROGRAM_BINARY_SIZES", sizeof("CL_PROGRAM_BINARY_SIZES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_SIZES_name, &const_CL_PROGRAM_BINARY_SIZES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_SIZES_name);

	zval const_CL_PROGRAM_BINARIES_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARIES_value, 4454);
	zend_string *const_CL_PROGRAM_BINARIES_name = zend_string_init_interned("CL_PROGRAM_BINARIES", sizeof("CL_PROGRAM_BINARIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARIES_name, &const_CL_PROGRAM_BINARIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARIES_name);

	zval const_CL_PROGRAM_NUM_KERNELS_value;
	ZVAL_LONG(&const_CL_PROGRAM_NUM_KERNELS_value, 4455);
	zend_string *const_CL_PROGRAM_NUM_KERNELS_name = zend_string_init_interned("CL_PROGRAM_NUM_KERNELS", sizeof("CL_PROGRAM_NUM_KERNELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_NUM_KERNELS_name, &const_CL_PROGRAM_NUM_KERNELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_NUM_KERNELS_name);

	zval const_CL_PROGRAM_KERNEL_NAMES_value;
	ZVAL_LONG(&const_CL_PROGRAM_KERNEL_NAMES_value, 4456);
	zend_string *const_CL_PROGRAM_KERNEL_NAMES_name = zend_string_init_interned("CL_PROGRAM_KERNEL_NAMES", sizeof("CL_PROGRAM_KERNEL_NAMES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_KERNEL_NAMES_name, &const_CL_PROGRAM_KERNEL_NAMES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_KERNEL_NAMES_name);

	zval const_CL_PROGRAM_IL_value;
	ZVAL_LONG(&const_CL_PROGRAM_IL_value, 4457);
	zend_string *const_CL_PROGRAM_IL_name = zend_string_init_interned("CL_PROGRAM_IL", sizeof("CL_PROGRAM_IL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_IL_name, &const_CL_PROGRAM_IL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_IL_name);

	zval const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value;
	ZVAL_LONG(&const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value, 4458);
	zend_string *const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name = zend_string_init_interned("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT", sizeof("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name, &const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name);

	zval const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value;
	ZVAL_LONG(&const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value, 4459);
	zend_string *const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name = zend_string_init_interned("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT", sizeof("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name, &const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name);

	zval const_CL_PROGRAM_BUILD_STATUS_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_STATUS_value, 4481);
	zend_string *const_CL_PROGRAM_BUILD_STATUS_name = zend_string_init_interned("CL_PROGRAM_BUILD_STATUS", sizeof("CL_PROGRAM_BUILD_STATUS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_STATUS_name, &const_CL_PROGRAM_BUILD_STATUS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_STATUS_name);

	zval const_CL_PROGRAM_BUILD_OPTIONS_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_OPTIONS_value, 4482);
	zend_string *const_CL_PROGRAM_BUILD_OPTIONS_name = zend_string_init_interned("CL_PROGRAM_BUILD_OPTIONS", sizeof("CL_PROGRAM_BUILD_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_OPTIONS_name, &const_CL_PROGRAM_BUILD_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_OPTIONS_name);

	zval const_CL_PROGRAM_BUILD_LOG_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_LOG_value, 4483);
	zend_string *const_CL_PROGRAM_BUILD_LOG_name = zend_string_init_interned("CL_PROGRAM_BUILD_LOG", sizeof("CL_PROGRAM_BUILD_LOG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_LOG_name, &const_CL_PROGRAM_BUILD_LOG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_LOG_name);

	zval const_CL_PROGRAM_BINARY_TYPE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_value, 4484);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE", sizeof("CL_PROGRAM_BINARY_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_name, &const_CL_PROGRAM_BINARY_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_name);

	zval const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value, 4485);
	zend_string *const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name = zend_string_init_interned("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", sizeof("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name, &const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name);

	zval const_CL_PROGRAM_BINARY_TYPE_NONE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_NONE_value, 0);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_NONE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_NONE", sizeof("CL_PROGRAM_BINARY_TYPE_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_NONE_name, &const_CL_PROGRAM_BINARY_TYPE_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_NONE_name);

	zval const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value, 1);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", sizeof("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name, &const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name);

	zval const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value, 2);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_LIBRARY", sizeof("CL_PROGRAM_BINARY_TYPE_LIBRARY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name, &const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name);

	zval const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value, 4);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", sizeof("CL_PROGRAM_BINARY_TYPE_EXECUTABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name, &const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name);

	zval const_CL_BUILD_SUCCESS_value;
	ZVAL_LONG(&const_CL_BUILD_SUCCESS_value, 0);
	zend_string *const_CL_BUILD_SUCCESS_name = zend_string_init_interned("CL_BUILD_SUCCESS", sizeof("CL_BUILD_SUCCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_SUCCESS_name, &const_CL_BUILD_SUCCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_SUCCESS_name);

	zval const_CL_BUILD_NONE_value;
	ZVAL_LONG(&const_CL_BUILD_NONE_value, -1);
	zend_string *const_CL_BUILD_NONE_name = zend_string_init_interned("CL_BUILD_NONE", sizeof("CL_BUILD_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_NONE_name, &const_CL_BUILD_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_NONE_name);

	zval const_CL_BUILD_ERROR_value;
	ZVAL_LONG(&const_CL_BUILD_ERROR_value, -2);
	zend_string *const_CL_BUILD_ERROR_name = zend_string_init_interned("CL_BUILD_ERROR", sizeof("CL_BUILD_ERROR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_ERROR_name, &const_CL_BUILD_ERROR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_ERROR_name);

	zval const_CL_BUILD_IN_PROGRESS_value;
	ZVAL_LONG(&const_CL_BUILD_IN_PROGRESS_value, -3);
	zend_string *const_CL_BUILD_IN_PROGRESS_name = zend_string_init_interned("CL_BUILD_IN_PROGRESS", sizeof("CL_BUILD_IN_PROGRESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_IN_PROGRESS_name, &const_CL_BUILD_IN_PROGRESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_IN_PROGRESS_name);

	zval const_CL_KERNEL_FUNCTION_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_FUNCTION_NAME_value, 4496);
	zend_string *const_CL_KERNEL_FUNCTION_NAME_name = zend_string_init_interned("CL_KERNEL_FUNCTION_NAME", sizeof("CL_KERNEL_FUNCTION_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_FUNCTION_NAME_name, &const_CL_KERNEL_FUNCTION_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_FUNCTION_NAME_name);

	zval const_CL_KERNEL_NUM_ARGS_value;
	ZVAL_LONG(&const_CL_KERNEL_NUM_ARGS_value, 4497);
	zend_string *const_CL_KERNEL_NUM_ARGS_name = zend_string_init_interned("CL_KERNEL_NUM_ARGS", sizeof("CL_KERNEL_NUM_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_NUM_ARGS_name, &const_CL_KERNEL_NUM_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_NUM_ARGS_name);

	zval const_CL_KERNEL_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_KERNEL_REFERENCE_COUNT_value, 4498);
	zend_string *const_CL_KERNEL_REFERENCE_COUNT_name = zend_string_init_interned("CL_KERNEL_REFERENCE_COUNT", sizeof("CL_KERNEL_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_REFERENCE_COUNT_name, &const_CL_KERNEL_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_REFERENCE_COUNT_name);

	zval const_CL_KERNEL_CONTEXT_value;
	ZVAL_LONG(&const_CL_KERNEL_CONTEXT_value, 4499);
	zend_string *const_CL_KERNEL_CONTEXT_name = zend_string_init_interned("CL_KERNEL_CONTEXT", sizeof("CL_KERNEL_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_CONTEXT_name, &const_CL_KERNEL_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_CONTEXT_name);

	zval const_CL_KERNEL_PROGRAM_value;
	ZVAL_LONG(&const_CL_KERNEL_PROGRAM_value, 4500);
	zend_string *const_CL_KERNEL_PROGRAM_name = zend_string_init_interned("CL_KERNEL_PROGRAM", sizeof("CL_KERNEL_PROGRAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PROGRAM_name, &const_CL_KERNEL_PROGRAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PROGRAM_name);

	zval const_CL_KERNEL_ATTRIBUTES_value;
	ZVAL_LONG(&const_CL_KERNEL_ATTRIBUTES_value, 4501);
	zend_string *const_CL_KERNEL_ATTRIBUTES_name = zend_string_init_interned("CL_KERNEL_ATTRIBUTES", sizeof("CL_KERNEL_ATTRIBUTES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ATTRIBUTES_name, &const_CL_KERNEL_ATTRIBUTES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ATTRIBUTES_name);

	zval const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value, 4502);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_QUALIFIER", sizeof("CL_KERNEL_ARG_ADDRESS_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name, &const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name);

	zval const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value, 4503);
	zend_string *const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_QUALIFIER", sizeof("CL_KERNEL_ARG_ACCESS_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name, &const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name);

	zval const_CL_KERNEL_ARG_TYPE_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_NAME_value, 4504);
	zend_string *const_CL_KERNEL_ARG_TYPE_NAME_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_NAME", sizeof("CL_KERNEL_ARG_TYPE_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_NAME_name, &const_CL_KERNEL_ARG_TYPE_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_NAME_name);

	zval const_CL_KERNEL_ARG_TYPE_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_QUALIFIER_value, 4505);
	zend_string *const_CL_KERNEL_ARG_TYPE_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_QUALIFIER", sizeof("CL_KERNEL_ARG_TYPE_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_QUALIFIER_name, &const_CL_KERNEL_ARG_TYPE_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_QUALIFIER_name);

	zval const_CL_KERNEL_ARG_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_NAME_value, 4506);
	zend_string *const_CL_KERNEL_ARG_NAME_name = zend_string_init_interned("CL_KERNEL_ARG_NAME", sizeof("CL_KERNEL_ARG_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_NAME_name, &const_CL_KERNEL_ARG_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_NAME_name);

	zval const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value, 4507);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_GLOBAL", sizeof("CL_KERNEL_ARG_ADDRESS_GLOBAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name, &const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name);

	zval const_CL_KERNEL_ARG_ADDRESS_LOCAL_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_LOCAL_value, 4508);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_LOCAL_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_LOCAL", sizeof("CL_KERNEL_ARG_ADDRESS_LOCAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_LOCAL_name, &const_CL_KERNEL_ARG_ADDRESS_LOCAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_LOCAL_name);

	zval const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value, 4509);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_CONSTANT", sizeof("CL_KERNEL_ARG_ADDRESS_CONSTANT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name, &const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name);

	zval const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value, 4510);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_PRIVATE", sizeof("CL_KERNEL_ARG_ADDRESS_PRIVATE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name, &const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name);

	zval const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value, 4512);
	zend_string *const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_READ_ONLY", sizeof("CL_KERNEL_ARG_ACCESS_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name, &const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name);

	zval const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value, 4513);
	zend_string *const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", sizeof("CL_KERNEL_ARG_ACCESS_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name, &const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name);

	zval const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value, 4514);
	zend_string *const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_READ_WRITE", sizeof("CL_KERNEL_ARG_ACCESS_READ_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name, &const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name);

	zval const_CL_KERNEL_ARG_ACCESS_NONE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_NONE_value, 4515);
	zend_string *const_CL_KERNEL_ARG_ACCESS_NONE_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_NONE", sizeof("CL_KERNEL_ARG_ACCESS_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_NONE_name, &const_CL_KERNEL_ARG_ACCESS_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_NONE_name);

	zval const_CL_KERNEL_ARG_TYPE_NONE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_NONE_value, 0);
	zend_string *const_CL_KERNEL_ARG_TYPE_NONE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_NONE", sizeof("CL_KERNEL_ARG_TYPE_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_NONE_name, &const_CL_KERNEL_ARG_TYPE_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_NONE_name);

	zval const_CL_KERNEL_ARG_TYPE_CONST_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_CONST_value, 1);
	zend_string *const_CL_KERNEL_ARG_TYPE_CONST_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_CONST", sizeof("CL_KERNEL_ARG_TYPE_CONST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_CONST_name, &const_CL_KERNEL_ARG_TYPE_CONST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_CONST_name);

	zval const_CL_KERNEL_ARG_TYPE_RESTRICT_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_RESTRICT_value, 2);
	zend_string *const_CL_KERNEL_ARG_TYPE_RESTRICT_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_RESTRICT", sizeof("CL_KERNEL_ARG_TYPE_RESTRICT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_RESTRICT_name, &const_CL_KERNEL_ARG_TYPE_RESTRICT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_RESTRICT_name);

	zval const_CL_KERNEL_ARG_TYPE_VOLATILE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_VOLATILE_value, 4);
	zend_string *const_CL_KERNEL_ARG_TYPE_VOLATILE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_VOLATILE", sizeof("CL_KERNEL_ARG_TYPE_VOLATILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_VOLATILE_name, &const_CL_KERNEL_ARG_TYPE_VOLATILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_VOLATILE_name);

	zval const_CL_KERNEL_ARG_TYPE_PIPE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_PIPE_value, 8);
	zend_string *const_CL_KERNEL_ARG_TYPE_PIPE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_PIPE", sizeof("CL_KERNEL_ARG_TYPE_PIPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_PIPE_name, &const_CL_KERNEL_ARG_TYPE_PIPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_PIPE_name);

	zval const_CL_KERNEL_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_WORK_GROUP_SIZE_value, 4528);
	zend_string *const_CL_KERNEL_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_KERNEL_WORK_GROUP_SIZE", sizeof("CL_KERNEL_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_WORK_GROUP_SIZE_name, &const_CL_KERNEL_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_WORK_GROUP_SIZE_name);

	zval const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value, 4529);
	zend_string *const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_KERNEL_COMPILE_WORK_GROUP_SIZE", sizeof("CL_KERNEL_COMPILE_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name, &const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name);

	zval const_CL_KERNEL_LOCAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_LOCAL_MEM_SIZE_value, 4530);
	zend_string *const_CL_KERNEL_LOCAL_MEM_SIZE_name = zend_string_init_interned("CL_KERNEL_LOCAL_MEM_SIZE", sizeof("CL_KERNEL_LOCAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_LOCAL_MEM_SIZE_name, &const_CL_KERNEL_LOCAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_LOCAL_MEM_SIZE_name);

	zval const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value;
	ZVAL_LONG(&const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, 4531);
	zend_string *const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name = zend_string_init_interned("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", sizeof("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name, &const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name);

	zval const_CL_KERNEL_PRIVATE_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_PRIVATE_MEM_SIZE_value, 4532);
	zend_string *const_CL_KERNEL_PRIVATE_MEM_SIZE_name = zend_string_init_interned("CL_KERNEL_PRIVATE_MEM_SIZE", sizeof("CL_KERNEL_PRIVATE_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PRIVATE_MEM_SIZE_name, &const_CL_KERNEL_PRIVATE_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PRIVATE_MEM_SIZE_name);

	zval const_CL_KERNEL_GLOBAL_WORK_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_GLOBAL_WORK_SIZE_value, 4533);
	zend_string *const_CL_KERNEL_GLOBAL_WORK_SIZE_name = zend_string_init_interned("CL_KERNEL_GLOBAL_WORK_SIZE", sizeof("CL_KERNEL_GLOBAL_WORK_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_GLOBAL_WORK_SIZE_name, &const_CL_KERNEL_GLOBAL_WORK_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_GLOBAL_WORK_SIZE_name);

	zval const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value;
	ZVAL_LONG(&const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value, 8243);
	zend_string *const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name = zend_string_init_interned("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE", sizeof("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name, &const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name);

	zval const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value;
	ZVAL_LONG(&const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value, 8244);
	zend_string *const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name = zend_string_init_interned("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE", sizeof("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name, &const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name);

	zval const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value;
	ZVAL_LONG(&const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value, 4536);
	zend_string *const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name = zend_string_init_interned("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", sizeof("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name, &const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name);

	zval const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value, 4537);
	zend_string *const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_KERNEL_MAX_NUM_SUB_GROUPS", sizeof("CL_KERNEL_MAX_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name, &const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name);

	zval const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value, 4538);
	zend_string *const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_KERNEL_COMPILE_NUM_SUB_GROUPS", sizeof("CL_KERNEL_COMPILE_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name, &const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name);

	zval const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value;
	ZVAL_LONG(&const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value, 4534);
	zend_string *const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name = zend_string_init_interned("CL_KERNEL_EXEC_INFO_SVM_PTRS", sizeof("CL_KERNEL_EXEC_INFO_SVM_PTRS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name, &const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name);

	zval const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value;
	ZVAL_LONG(&const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value, 4535);
	zend_string *const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name = zend_string_init_interned("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM", sizeof("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name, &const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name);

	zval const_CL_EVENT_COMMAND_QUEUE_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_QUEUE_value, 4560);
	zend_string *const_CL_EVENT_COMMAND_QUEUE_name = zend_string_init_interned("CL_EVENT_COMMAND_QUEUE", sizeof("CL_EVENT_COMMAND_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_QUEUE_name, &const_CL_EVENT_COMMAND_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_QUEUE_name);

	zval const_CL_EVENT_COMMAND_TYPE_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_TYPE_value, 4561);
	zend_string *const_CL_EVENT_COMMAND_TYPE_name = zend_string_init_interned("CL_EVENT_COMMAND_TYPE", sizeof("CL_EVENT_COMMAND_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_TYPE_name, &const_CL_EVENT_COMMAND_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_TYPE_name);

	zval const_CL_EVENT_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_EVENT_REFERENCE_COUNT_value, 4562);
	zend_string *const_CL_EVENT_REFERENCE_COUNT_name = zend_string_init_interned("CL_EVENT_REFERENCE_COUNT", sizeof("CL_EVENT_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_REFERENCE_COUNT_name, &const_CL_EVENT_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_REFERENCE_COUNT_name);

	zval const_CL_EVENT_COMMAND_EXECUTION_STATUS_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_EXECUTION_STATUS_value, 4563);
	zend_string *const_CL_EVENT_COMMAND_EXECUTION_STATUS_name = zend_string_init_interned("CL_EVENT_COMMAND_EXECUTION_STATUS", sizeof("CL_EVENT_COMMAND_EXECUTION_STATUS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_EXECUTION_STATUS_name, &const_CL_EVENT_COMMAND_EXECUTION_STATUS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_EXECUTION_STATUS_name);

	zval const_CL_EVENT_CONTEXT_value;
	ZVAL_LONG(&const_CL_EVENT_CONTEXT_value, 4564);
	zend_string *const_CL_EVENT_CONTEXT_name = zend_string_init_interned("CL_EVENT_CONTEXT", sizeof("CL_EVENT_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_CONTEXT_name, &const_CL_EVENT_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_CONTEXT_name);

	zval const_CL_COMMAND_NDRANGE_KERNEL_value;
	ZVAL_LONG(&const_CL_COMMAND_NDRANGE_KERNEL_value, 4592);
	zend_string *const_CL_COMMAND_NDRANGE_KERNEL_name = zend_string_init_interned("CL_COMMAND_NDRANGE_KERNEL", sizeof("CL_COMMAND_NDRANGE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_NDRANGE_KERNEL_name, &const_CL_COMMAND_NDRANGE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_NDRANGE_KERNEL_name);

	zval const_CL_COMMAND_TASK_value;
	ZVAL_LONG(&const_CL_COMMAND_TASK_value, 4593);
	zend_string *const_CL_COMMAND_TASK_name = zend_string_init_interned("CL_COMMAND_TASK", sizeof("CL_COMMAND_TASK") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_TASK_name, &const_CL_COMMAND_TASK_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_TASK_name);

	zval const_CL_COMMAND_NATIVE_KERNEL_value;
	ZVAL_LONG(&const_CL_COMMAND_NATIVE_KERNEL_value, 4594);
	zend_string *const_CL_COMMAND_NATIVE_KERNEL_name = zend_string_init_interned("CL_COMMAND_NATIVE_KERNEL", sizeof("CL_COMMAND_NATIVE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_NATIVE_KERNEL_name, &const_CL_COMMAND_NATIVE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_NATIVE_KERNEL_name);

	zval const_CL_COMMAND_READ_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_BUFFER_value, 4595);
	zend_string *const_CL_COMMAND_READ_BUFFER_name = zend_string_init_interned("CL_COMMAND_READ_BUFFER", sizeof("CL_COMMAND_READ_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_BUFFER_name, &const_CL_COMMAND_READ_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_BUFFER_name);

	zval const_CL_COMMAND_WRITE_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_BUFFER_value, 4596);
	zend_string *const_CL_COMMAND_WRITE_BUFFER_name = zend_string_init_interned("CL_COMMAND_WRITE_BUFFER", sizeof("CL_COMMAND_WRITE_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_BUFFER_name, &const_CL_COMMAND_WRITE_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_BUFFER_name);

	zval const_CL_COMMAND_COPY_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_value, 4597);
	zend_string *const_CL_COMMAND_COPY_BUFFER_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER", sizeof("CL_COMMAND_COPY_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_name, &const_CL_COMMAND_COPY_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_name);

	zval const_CL_COMMAND_READ_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_IMAGE_value, 4598);
	zend_string *const_CL_COMMAND_READ_IMAGE_name = zend_string_init_interned("CL_COMMAND_READ_IMAGE", sizeof("CL_COMMAND_READ_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_IMAGE_name, &const_CL_COMMAND_READ_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_IMAGE_name);

	zval const_CL_COMMAND_WRITE_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_IMAGE_value, 4599);
	zend_string *const_CL_COMMAND_WRITE_IMAGE_name = zend_string_init_interned("CL_COMMAND_WRITE_IMAGE", sizeof("CL_COMMAND_WRITE_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_IMAGE_name, &const_CL_COMMAND_WRITE_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_IMAGE_name);

	zval const_CL_COMMAND_COPY_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_IMAGE_value, 4600);
	zend_string *const_CL_COMMAND_COPY_IMAGE_name = zend_string_init_interned("CL_COMMAND_COPY_IMAGE", sizeof("CL_COMMAND_COPY_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_IMAGE_name, &const_CL_COMMAND_COPY_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_IMAGE_name);

	zval const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value, 4601);
	zend_string *const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name = zend_string_init_interned("CL_COMMAND_COPY_IMAGE_TO_BUFFER", sizeof("CL_COMMAND_COPY_IMAGE_TO_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name, &const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name);

	zval const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value, 4602);
	zend_string *const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER_TO_IMAGE", sizeof("CL_COMMAND_COPY_BUFFER_TO_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name, &const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name);

	zval const_CL_COMMAND_MAP_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_MAP_BUFFER_value, 4603);
	zend_string *const_CL_COMMAND_MAP_BUFFER_name = zend_string_init_interned("CL_COMMAND_MAP_BUFFER", sizeof("CL_COMMAND_MAP_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MAP_BUFFER_name, &const_CL_COMMAND_MAP_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MAP_BUFFER_name);

	zval const_CL_COMMAND_MAP_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_MAP_IMAGE_value, 4604);
	zend_string *const_CL_COMMAND_MAP_IMAGE_name = zend_string_init_interned("CL_COMMAND_MAP_IMAGE", sizeof("CL_COMMAND_MAP_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MAP_IMAGE_name, &const_CL_COMMAND_MAP_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MAP_IMAGE_name);

	zval const_CL_COMMAND_UNMAP_MEM_OBJECT_value;
	ZVAL_LONG(&const_CL_COMMAND_UNMAP_MEM_OBJECT_value, 4605);
	zend_string *const_CL_COMMAND_UNMAP_MEM_OBJECT_name = zend_string_init_interned("CL_COMMAND_UNMAP_MEM_OBJECT", sizeof("CL_COMMAND_UNMAP_MEM_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_UNMAP_MEM_OBJECT_name, &const_CL_COMMAND_UNMAP_MEM_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_UNMAP_MEM_OBJECT_name);

	zval const_CL_COMMAND_MARKER_value;
	ZVAL_LONG(&const_CL_COMMAND_MARKER_value, 4606);
	zend_string *const_CL_COMMAND_MARKER_name = zend_string_init_interned("CL_COMMAND_MARKER", sizeof("CL_COMMAND_MARKER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MARKER_name, &const_CL_COMMAND_MARKER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MARKER_name);

	zval const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value, 4607);
	zend_string *const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name = zend_string_init_interned("CL_COMMAND_ACQUIRE_GL_OBJECTS", sizeof("CL_COMMAND_ACQUIRE_GL_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name, &const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name);

	zval const_CL_COMMAND_RELEASE_GL_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_RELEASE_GL_OBJECTS_value, 4608);
	zend_string *const_CL_COMMAND_RELEASE_GL_OBJECTS_name = zend_string_init_interned("CL_COMMAND_RELEASE_GL_OBJECTS", sizeof("CL_COMMAND_RELEASE_GL_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_RELEASE_GL_OBJECTS_name, &const_CL_COMMAND_RELEASE_GL_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_RELEASE_GL_OBJECTS_name);

	zval const_CL_COMMAND_READ_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_BUFFER_RECT_value, 4609);
	zend_string *const_CL_COMMAND_READ_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_READ_BUFFER_RECT", sizeof("CL_COMMAND_READ_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_BUFFER_RECT_name, &const_CL_COMMAND_READ_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_BUFFER_RECT_name);

	zval const_CL_COMMAND_WRITE_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_BUFFER_RECT_value, 4610);
	zend_string *const_CL_COMMAND_WRITE_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_WRITE_BUFFER_RECT", sizeof("CL_COMMAND_WRITE_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_BUFFER_RECT_name, &const_CL_COMMAND_WRITE_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_BUFFER_RECT_name);

	zval const_CL_COMMAND_COPY_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_RECT_value, 4611);
	zend_string *const_CL_COMMAND_COPY_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER_RECT", sizeof("CL_COMMAND_COPY_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_RECT_name, &const_CL_COMMAND_COPY_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_RECT_name);

	zval const_CL_COMMAND_USER_value;
	ZVAL_LONG(&const_CL_COMMAND_USER_value, 4612);
	zend_string *const_CL_COMMAND_USER_name = zend_string_init_interned("CL_COMMAND_USER", sizeof("CL_COMMAND_USER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_USER_name, &const_CL_COMMAND_USER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_USER_name);

	zval const_CL_COMMAND_BARRIER_value;
	ZVAL_LONG(&const_CL_COMMAND_BARRIER_value, 4613);
	zend_string *const_CL_COMMAND_BARRIER_name = zend_string_init_interned("CL_COMMAND_BARRIER", sizeof("CL_COMMAND_BARRIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_BARRIER_name, &const_CL_COMMAND_BARRIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_BARRIER_name);

	zval const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value, 4614);
	zend_string *const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name = zend_string_init_interned("CL_COMMAND_MIGRATE_MEM_OBJECTS", sizeof("CL_COMMAND_MIGRATE_MEM_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name, &const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name);

	zval const_CL_COMMAND_FILL_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_FILL_BUFFER_value, 4615);
	zend_string *const_CL_COMMAND_FILL_BUFFER_name = zend_string_init_interned("CL_COMMAND_FILL_BUFFER", sizeof("CL_COMMAND_FILL_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_FILL_BUFFER_name, &const_CL_COMMAND_FILL_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_FILL_BUFFER_name);

	zval const_CL_COMMAND_FILL_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_FILL_IMAGE_value, 4616);
	zend_string *const_CL_COMMAND_FILL_IMAGE_name = zend_string_init_interned("CL_COMMAND_FILL_IMAGE", sizeof("CL_COMMAND_FILL_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_FILL_IMAGE_name, &const_CL_COMMAND_FILL_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_FILL_IMAGE_name);

	zval const_CL_COMMAND_SVM_FREE_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_FREE_value, 4617);
	zend_string *const_CL_COMMAND_SVM_FREE_name = zend_string_init_interned("CL_COMMAND_SVM_FREE", sizeof("CL_COMMAND_SVM_FREE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_FREE_name, &const_CL_COMMAND_SVM_FREE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_FREE_name);

	zval const_CL_COMMAND_SVM_MEMCPY_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MEMCPY_value, 4618);
	zend_string *const_CL_COMMAND_SVM_MEMCPY_name = zend_string_init_interned("CL_COMMAND_SVM_MEMCPY", sizeof("CL_COMMAND_SVM_MEMCPY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MEMCPY_name, &const_CL_COMMAND_SVM_MEMCPY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MEMCPY_name);

	zval const_CL_COMMAND_SVM_MEMFILL_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MEMFILL_value, 4619);
	zend_string *const_CL_COMMAND_SVM_MEMFILL_name = zend_string_init_interned("CL_COMMAND_SVM_MEMFILL", sizeof("CL_COMMAND_SVM_MEMFILL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MEMFILL_name, &const_CL_COMMAND_SVM_MEMFILL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MEMFILL_name);

	zval const_CL_COMMAND_SVM_MAP_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MAP_value, 4620);
	zend_string *const_CL_COMMAND_SVM_MAP_name = zend_string_init_interned("CL_COMMAND_SVM_MAP", sizeof("CL_COMMAND_SVM_MAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MAP_name, &const_CL_COMMAND_SVM_MAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MAP_name);

	zval const_CL_COMMAND_SVM_UNMAP_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_UNMAP_value, 4621);
	zend_string *const_CL_COMMAND_SVM_UNMAP_name = zend_string_init_interned("CL_COMMAND_SVM_UNMAP", sizeof("CL_COMMAND_SVM_UNMAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_UNMAP_name, &const_CL_COMMAND_SVM_UNMAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_UNMAP_name);

	zval const_CL_COMMAND_SVM_MIGRATE_MEM_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MIGRATE_MEM_value, 4622);
	zend_string *const_CL_COMMAND_SVM_MIGRATE_MEM_name = zend_string_init_interned("CL_COMMAND_SVM_MIGRATE_MEM", sizeof("CL_COMMAND_SVM_MIGRATE_MEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MIGRATE_MEM_name, &const_CL_COMMAND_SVM_MIGRATE_MEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MIGRATE_MEM_name);

	zval const_CL_COMPLETE_value;
	ZVAL_LONG(&const_CL_COMPLETE_value, 0);
	zend_string *const_CL_COMPLETE_name = zend_string_init_interned("CL_COMPLETE", sizeof("CL_COMPLETE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPLETE_name, &const_CL_COMPLETE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPLETE_name);

	zval const_CL_RUNNING_value;
	ZVAL_LONG(&const_CL_RUNNING_value, 1);
	zend_string *const_CL_RUNNING_name = zend_string_init_interned("CL_RUNNING", sizeof("CL_RUNNING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RUNNING_name, &const_CL_RUNNING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RUNNING_name);

	zval const_CL_SUBMITTED_value;
	ZVAL_LONG(&const_CL_SUBMITTED_value, 2);
	zend_string *const_CL_SUBMITTED_name = zend_string_init_interned("CL_SUBMITTED", sizeof("CL_SUBMITTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SUBMITTED_name, &const_CL_SUBMITTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SUBMITTED_name);

	zval const_CL_QUEUED_value;
	ZVAL_LONG(&const_CL_QUEUED_value, 3);
	zend_string *const_CL_QUEUED_name = zend_string_init_interned("CL_QUEUED", sizeof("CL_QUEUED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUED_name, &const_CL_QUEUED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUED_name);

	zval const_CL_BUFFER_CREATE_TYPE_REGION_value;
	ZVAL_LONG(&const_CL_BUFFER_CREATE_TYPE_REGION_value, 4640);
	zend_string *const_CL_BUFFER_CREATE_TYPE_REGION_name = zend_string_init_interned("CL_BUFFER_CREATE_TYPE_REGION", sizeof("CL_BUFFER_CREATE_TYPE_REGION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUFFER_CREATE_TYPE_REGION_name, &const_CL_BUFFER_CREATE_TYPE_REGION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUFFER_CREATE_TYPE_REGION_name);

	zval const_CL_PROFILING_COMMAND_QUEUED_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_QUEUED_value, 4736);
	zend_string *const_CL_PROFILING_COMMAND_QUEUED_name = zend_string_init_interned("CL_PROFILING_COMMAND_QUEUED", sizeof("CL_PROFILING_COMMAND_QUEUED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_QUEUED_name, &const_CL_PROFILING_COMMAND_QUEUED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_QUEUED_name);

	zval const_CL_PROFILING_COMMAND_SUBMIT_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_SUBMIT_value, 4737);
	zend_string *const_CL_PROFILING_COMMAND_SUBMIT_name = zend_string_init_interned("CL_PROFILING_COMMAND_SUBMIT", sizeof("CL_PROFILING_COMMAND_SUBMIT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_SUBMIT_name, &const_CL_PROFILING_COMMAND_SUBMIT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_SUBMIT_name);

	zval const_CL_PROFILING_COMMAND_START_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_START_value, 4738);
	zend_string *const_CL_PROFILING_COMMAND_START_name = zend_string_init_interned("CL_PROFILING_COMMAND_START", sizeof("CL_PROFILING_COMMAND_START") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_START_name, &const_CL_PROFILING_COMMAND_START_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_START_name);

	zval const_CL_PROFILING_COMMAND_END_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_END_value, 4739);
	zend_string *const_CL_PROFILING_COMMAND_END_name = zend_string_init_interned("CL_PROFILING_COMMAND_END", sizeof("CL_PROFILING_COMMAND_END") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_END_name, &const_CL_PROFILING_COMMAND_END_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_END_name);

	zval const_CL_PROFILING_COMMAND_COMPLETE_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_COMPLETE_value, 4740);
	zend_string *const_CL_PROFILING_COMMAND_COMPLETE_name = zend_string_init_interned("CL_PROFILING_COMMAND_COMPLETE", sizeof("CL_PROFILING_COMMAND_COMPLETE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_COMPLETE_name, &const_CL_PROFILING_COMMAND_COMPLETE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_COMPLETE_name);

	zval const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value, 1);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_RELAXED", sizeof("CL_DEVICE_ATOMIC_ORDER_RELAXED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name, &const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name);

	zval const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value, 2);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", sizeof("CL_DEVICE_ATOMIC_ORDER_ACQ_REL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name, &const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name);

	zval const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value, 4);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", sizeof("CL_DEVICE_ATOMIC_ORDER_SEQ_CST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name, &const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name);

	zval const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value, 8);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", sizeof("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name, &const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name);

	zval const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value, 16);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", sizeof("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name, &const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name);

	zval const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value, 32);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_DEVICE", sizeof("CL_DEVICE_ATOMIC_SCOPE_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name, &const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name);

	zval const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value, 64);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", sizeof("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name, &const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name);

	zval const_CL_DEVICE_QUEUE_SUPPORTED_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_SUPPORTED_value, 1);
	zend_string *const_CL_DEVICE_QUEUE_SUPPORTED_name = zend_string_init_interned("CL_DEVICE_QUEUE_SUPPORTED", sizeof("CL_DEVICE_QUEUE_SUPPORTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_SUPPORTED_name, &const_CL_DEVICE_QUEUE_SUPPORTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_SUPPORTED_name);

	zval const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value, 2);
	zend_string *const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name = zend_string_init_interned("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", sizeof("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name, &const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name);

	zval const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value;
	ZVAL_LONG(&const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value, 65540);
	zend_string *const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name = zend_string_init_interned("CL_KHRONOS_VENDOR_ID_CODEPLAY", sizeof("CL_KHRONOS_VENDOR_ID_CODEPLAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name, &const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name);

	zval const_CL_PLATFORM_NOT_FOUND_KHR_value;
	ZVAL_LONG(&const_CL_PLATFORM_NOT_FOUND_KHR_value, -1001);
	zend_string *const_CL_PLATFORM_NOT_FOUND_KHR_name = zend_string_init_interned("CL_PLATFORM_NOT_FOUND_KHR", sizeof("CL_PLATFORM_NOT_FOUND_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NOT_FOUND_KHR_name, &const_CL_PLATFORM_NOT_FOUND_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NOT_FOUND_KHR_name);

	zval const_CL_PLATFORM_ICD_SUFFIX_KHR_value;
	ZVAL_LONG(&const_CL_PLATFORM_ICD_SUFFIX_KHR_value, 2336);
	zend_string *const_CL_PLATFORM_ICD_SUFFIX_KHR_name = zend_string_init_interned("CL_PLATFORM_ICD_SUFFIX_KHR", sizeof("CL_PLATFORM_ICD_SUFFIX_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_ICD_SUFFIX_KHR_name, &const_CL_PLATFORM_ICD_SUFFIX_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_ICD_SUFFIX_KHR_name);

	zval const_CL_DEVICE_HALF_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_HALF_FP_CONFIG_value, 4147);
	zend_string *const_CL_DEVICE_HALF_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_HALF_FP_CONFIG", sizeof("CL_DEVICE_HALF_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_HALF_FP_CONFIG_name, &const_CL_DEVICE_HALF_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_HALF_FP_CONFIG_name);

	zval const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value, 16384);
	zend_string *const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name = zend_string_init_interned("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", sizeof("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name, &const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name);

	zval const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value, 16385);
	zend_string *const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name = zend_string_init_interned("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", sizeof("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name, &const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name);

	zval const_CL_DEVICE_WARP_SIZE_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_WARP_SIZE_NV_value, 16387);
	zend_string *const_CL_DEVICE_WARP_SIZE_NV_name = zend_string_init_interned("CL_DEVICE_WARP_SIZE_NV", sizeof("CL_DEVICE_WARP_SIZE_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_WARP_SIZE_NV_name, &const_CL_DEVICE_WARP_SIZE_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_WARP_SIZE_NV_name);

	zval const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value, 4208);
	zend_string *const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", sizeof("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name, &const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name);

	zval const_CL_DEVICE_UUID_KHR_value;
	ZVAL_LONG(&const_CL_DEVICE_UUID_KHR_value, 4202);
	zend_string *const_CL_DEVICE_UUID_KHR_name = zend_string_init_interned("CL_DEVICE_UUID_KHR", sizeof("CL_DEVICE_UUID_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_UUID_KHR_name, &const_CL_DEVICE_UUID_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_UUID_KHR_name);

	zval const_CL_DRIVER_UUID_KHR_value;
	ZVAL_LONG(&const_CL_DRIVER_UUID_KHR_value, 4203);
	zend_string *const_CL_DRIVER_UUID_KHR_name = zend_string_init_interned("CL_DRIVER_UUID_KHR", sizeof("CL_DRIVER_UUID_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DRIVER_UUID_KHR_name, &const_CL_DRIVER_UUID_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DRIVER_UUID_KHR_name);

	zval const_CL_DEVICE_LUID_VALID_KHR_value;
	ZVAL_LONG(&const_CL_DEVICE_LUID_VALID_KHR_value, 4204);
	zend_string *const_CL_DEVICE_LUID_VALID_KHR_name = zend_string_init_interned("CL_DEVICE_LUID_VALID_KHR", sizeof("CL_DEVICE_LUID_VALID_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LUID_VALID_KHR_name, &const_CL_DEVICE_LUID_VALID_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LUID_VALID_KHR_name);

	zval const_CL_DEVICE_LUID_KHR_value;
	ZVAL_LONG(&const_CL_DEVICE_LUID_KHR_value, 4205);
	zend_string *const_CL_DEVICE_LUID_KHR_name = zend_string_init_interned("CL_DEVICE_LUID_KHR", sizeof("CL_DEVICE_LUID_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LUID_KHR_name, &const_CL_DEVICE_LUID_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LUID_KHR_name);

	zval const_CL_DEVICE_NODE_MASK_KHR_value;
	ZVAL_LONG(&const_CL_DEVICE_NODE_MASK_KHR_value, 4206);
	zend_string *const_CL_DEVICE_NODE_MASK_KHR_name = zend_string_init_interned("CL_DEVICE_NODE_MASK_KHR", sizeof("CL_DEVICE_NODE_MASK_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NODE_MASK_KHR_name, &const_CL_DEVICE_NODE_MASK_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NODE_MASK_KHR_name);

	zval const_CL_DEVICE_PCI_BUS_INFO_KHR_value;
	ZVAL_LONG(&const_CL_DEVICE_PCI_BUS_INFO_KHR_value, 16655);
	zend_string *const_CL_DEVICE_PCI_BUS_INFO_KHR_name = zend_string_init_interned("CL_DEVICE_PCI_BUS_INFO_KHR", sizeof("CL_DEVICE_PCI_BUS_INFO_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PCI_BUS_INFO_KHR_name, &const_CL_DEVICE_PCI_BUS_INFO_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PCI_BUS_INFO_KHR_name);

	zval const_CL_DEVICE_BOARD_NAME_AMD_value;
	ZVAL_LONG(&const_CL_DEVICE_BOARD_NAME_AMD_value, 16440);
	zend_string *const_CL_DEVICE_BOARD_NAME_AMD_name = zend_string_init_interned("CL_DEVICE_BOARD_NAME_AMD", sizeof("CL_DEVICE_BOARD_NAME_AMD") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_BOARD_NAME_AMD_name, &const_CL_DEVICE_BOARD_NAME_AMD_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_BOARD_NAME_AMD_name);

	zval const_CL_DEVICE_TOPOLOGY_AMD_value;
	ZVAL_LONG(&const_CL_DEVICE_TOPOLOGY_AMD_value, 16439);
	zend_string *const_CL_DEVICE_TOPOLOGY_AMD_name = zend_string_init_interned("CL_DEVICE_TOPOLOGY_AMD", sizeof("CL_DEVICE_TOPOLOGY_AMD") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TOPOLOGY_AMD_name, &const_CL_DEVICE_TOPOLOGY_AMD_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TOPOLOGY_AMD_name);

	return class_entry;
}
