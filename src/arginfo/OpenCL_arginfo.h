/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 48870fa1307ecf15a348ee1d0f57395c3ae0034a */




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
	ZVAL_LONG(&const_CL_SUCCESS_value, CL_SUCCESS);
	zend_string *const_CL_SUCCESS_name = zend_string_init_interned("CL_SUCCESS", sizeof("CL_SUCCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SUCCESS_name, &const_CL_SUCCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SUCCESS_name);
	ZEND_ASSERT(CL_SUCCESS == 0);

	zval const_CL_DEVICE_NOT_FOUND_value;
	ZVAL_LONG(&const_CL_DEVICE_NOT_FOUND_value, CL_DEVICE_NOT_FOUND);
	zend_string *const_CL_DEVICE_NOT_FOUND_name = zend_string_init_interned("CL_DEVICE_NOT_FOUND", sizeof("CL_DEVICE_NOT_FOUND") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NOT_FOUND_name, &const_CL_DEVICE_NOT_FOUND_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NOT_FOUND_name);
	ZEND_ASSERT(CL_DEVICE_NOT_FOUND == -1);

	zval const_CL_DEVICE_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_NOT_AVAILABLE_value, CL_DEVICE_NOT_AVAILABLE);
	zend_string *const_CL_DEVICE_NOT_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_NOT_AVAILABLE", sizeof("CL_DEVICE_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NOT_AVAILABLE_name, &const_CL_DEVICE_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NOT_AVAILABLE_name);
	ZEND_ASSERT(CL_DEVICE_NOT_AVAILABLE == -2);

	zval const_CL_COMPILER_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_COMPILER_NOT_AVAILABLE_value, CL_COMPILER_NOT_AVAILABLE);
	zend_string *const_CL_COMPILER_NOT_AVAILABLE_name = zend_string_init_interned("CL_COMPILER_NOT_AVAILABLE", sizeof("CL_COMPILER_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPILER_NOT_AVAILABLE_name, &const_CL_COMPILER_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPILER_NOT_AVAILABLE_name);
	ZEND_ASSERT(CL_COMPILER_NOT_AVAILABLE == -3);

	zval const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value, CL_MEM_OBJECT_ALLOCATION_FAILURE);
	zend_string *const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name = zend_string_init_interned("CL_MEM_OBJECT_ALLOCATION_FAILURE", sizeof("CL_MEM_OBJECT_ALLOCATION_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name, &const_CL_MEM_OBJECT_ALLOCATION_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_ALLOCATION_FAILURE_name);
	ZEND_ASSERT(CL_MEM_OBJECT_ALLOCATION_FAILURE == -4);

	zval const_CL_OUT_OF_RESOURCES_value;
	ZVAL_LONG(&const_CL_OUT_OF_RESOURCES_value, CL_OUT_OF_RESOURCES);
	zend_string *const_CL_OUT_OF_RESOURCES_name = zend_string_init_interned("CL_OUT_OF_RESOURCES", sizeof("CL_OUT_OF_RESOURCES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_OUT_OF_RESOURCES_name, &const_CL_OUT_OF_RESOURCES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_OUT_OF_RESOURCES_name);
	ZEND_ASSERT(CL_OUT_OF_RESOURCES == -5);

	zval const_CL_OUT_OF_HOST_MEMORY_value;
	ZVAL_LONG(&const_CL_OUT_OF_HOST_MEMORY_value, CL_OUT_OF_HOST_MEMORY);
	zend_string *const_CL_OUT_OF_HOST_MEMORY_name = zend_string_init_interned("CL_OUT_OF_HOST_MEMORY", sizeof("CL_OUT_OF_HOST_MEMORY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_OUT_OF_HOST_MEMORY_name, &const_CL_OUT_OF_HOST_MEMORY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_OUT_OF_HOST_MEMORY_name);
	ZEND_ASSERT(CL_OUT_OF_HOST_MEMORY == -6);

	zval const_CL_PROFILING_INFO_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_PROFILING_INFO_NOT_AVAILABLE_value, CL_PROFILING_INFO_NOT_AVAILABLE);
	zend_string *const_CL_PROFILING_INFO_NOT_AVAILABLE_name = zend_string_init_interned("CL_PROFILING_INFO_NOT_AVAILABLE", sizeof("CL_PROFILING_INFO_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_INFO_NOT_AVAILABLE_name, &const_CL_PROFILING_INFO_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_INFO_NOT_AVAILABLE_name);
	ZEND_ASSERT(CL_PROFILING_INFO_NOT_AVAILABLE == -7);

	zval const_CL_MEM_COPY_OVERLAP_value;
	ZVAL_LONG(&const_CL_MEM_COPY_OVERLAP_value, CL_MEM_COPY_OVERLAP);
	zend_string *const_CL_MEM_COPY_OVERLAP_name = zend_string_init_interned("CL_MEM_COPY_OVERLAP", sizeof("CL_MEM_COPY_OVERLAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_COPY_OVERLAP_name, &const_CL_MEM_COPY_OVERLAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_COPY_OVERLAP_name);
	ZEND_ASSERT(CL_MEM_COPY_OVERLAP == -8);

	zval const_CL_IMAGE_FORMAT_MISMATCH_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_MISMATCH_value, CL_IMAGE_FORMAT_MISMATCH);
	zend_string *const_CL_IMAGE_FORMAT_MISMATCH_name = zend_string_init_interned("CL_IMAGE_FORMAT_MISMATCH", sizeof("CL_IMAGE_FORMAT_MISMATCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_MISMATCH_name, &const_CL_IMAGE_FORMAT_MISMATCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_MISMATCH_name);
	ZEND_ASSERT(CL_IMAGE_FORMAT_MISMATCH == -9);

	zval const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value, CL_IMAGE_FORMAT_NOT_SUPPORTED);
	zend_string *const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name = zend_string_init_interned("CL_IMAGE_FORMAT_NOT_SUPPORTED", sizeof("CL_IMAGE_FORMAT_NOT_SUPPORTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name, &const_CL_IMAGE_FORMAT_NOT_SUPPORTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_NOT_SUPPORTED_name);
	ZEND_ASSERT(CL_IMAGE_FORMAT_NOT_SUPPORTED == -10);

	zval const_CL_BUILD_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_BUILD_PROGRAM_FAILURE_value, CL_BUILD_PROGRAM_FAILURE);
	zend_string *const_CL_BUILD_PROGRAM_FAILURE_name = zend_string_init_interned("CL_BUILD_PROGRAM_FAILURE", sizeof("CL_BUILD_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_PROGRAM_FAILURE_name, &const_CL_BUILD_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_PROGRAM_FAILURE_name);
	ZEND_ASSERT(CL_BUILD_PROGRAM_FAILURE == -11);

	zval const_CL_MAP_FAILURE_value;
	ZVAL_LONG(&const_CL_MAP_FAILURE_value, CL_MAP_FAILURE);
	zend_string *const_CL_MAP_FAILURE_name = zend_string_init_interned("CL_MAP_FAILURE", sizeof("CL_MAP_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_FAILURE_name, &const_CL_MAP_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_FAILURE_name);
	ZEND_ASSERT(CL_MAP_FAILURE == -12);

	zval const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value;
	ZVAL_LONG(&const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value, CL_MISALIGNED_SUB_BUFFER_OFFSET);
	zend_string *const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name = zend_string_init_interned("CL_MISALIGNED_SUB_BUFFER_OFFSET", sizeof("CL_MISALIGNED_SUB_BUFFER_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name, &const_CL_MISALIGNED_SUB_BUFFER_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MISALIGNED_SUB_BUFFER_OFFSET_name);
	ZEND_ASSERT(CL_MISALIGNED_SUB_BUFFER_OFFSET == -13);

	zval const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value;
	ZVAL_LONG(&const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
	zend_string *const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name = zend_string_init_interned("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", sizeof("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name, &const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST_name);
	ZEND_ASSERT(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST == -14);

	zval const_CL_COMPILE_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_COMPILE_PROGRAM_FAILURE_value, CL_COMPILE_PROGRAM_FAILURE);
	zend_string *const_CL_COMPILE_PROGRAM_FAILURE_name = zend_string_init_interned("CL_COMPILE_PROGRAM_FAILURE", sizeof("CL_COMPILE_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPILE_PROGRAM_FAILURE_name, &const_CL_COMPILE_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPILE_PROGRAM_FAILURE_name);
	ZEND_ASSERT(CL_COMPILE_PROGRAM_FAILURE == -15);

	zval const_CL_LINKER_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_LINKER_NOT_AVAILABLE_value, CL_LINKER_NOT_AVAILABLE);
	zend_string *const_CL_LINKER_NOT_AVAILABLE_name = zend_string_init_interned("CL_LINKER_NOT_AVAILABLE", sizeof("CL_LINKER_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LINKER_NOT_AVAILABLE_name, &const_CL_LINKER_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LINKER_NOT_AVAILABLE_name);
	ZEND_ASSERT(CL_LINKER_NOT_AVAILABLE == -16);

	zval const_CL_LINK_PROGRAM_FAILURE_value;
	ZVAL_LONG(&const_CL_LINK_PROGRAM_FAILURE_value, CL_LINK_PROGRAM_FAILURE);
	zend_string *const_CL_LINK_PROGRAM_FAILURE_name = zend_string_init_interned("CL_LINK_PROGRAM_FAILURE", sizeof("CL_LINK_PROGRAM_FAILURE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LINK_PROGRAM_FAILURE_name, &const_CL_LINK_PROGRAM_FAILURE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LINK_PROGRAM_FAILURE_name);
	ZEND_ASSERT(CL_LINK_PROGRAM_FAILURE == -17);

	zval const_CL_DEVICE_PARTITION_FAILED_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_FAILED_value, CL_DEVICE_PARTITION_FAILED);
	zend_string *const_CL_DEVICE_PARTITION_FAILED_name = zend_string_init_interned("CL_DEVICE_PARTITION_FAILED", sizeof("CL_DEVICE_PARTITION_FAILED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_FAILED_name, &const_CL_DEVICE_PARTITION_FAILED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_FAILED_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_FAILED == -18);

	zval const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value, CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
	zend_string *const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name = zend_string_init_interned("CL_KERNEL_ARG_INFO_NOT_AVAILABLE", sizeof("CL_KERNEL_ARG_INFO_NOT_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name, &const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_INFO_NOT_AVAILABLE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_INFO_NOT_AVAILABLE == -19);

	zval const_CL_INVALID_VALUE_value;
	ZVAL_LONG(&const_CL_INVALID_VALUE_value, CL_INVALID_VALUE);
	zend_string *const_CL_INVALID_VALUE_name = zend_string_init_interned("CL_INVALID_VALUE", sizeof("CL_INVALID_VALUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_VALUE_name, &const_CL_INVALID_VALUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_VALUE_name);
	ZEND_ASSERT(CL_INVALID_VALUE == -30);

	zval const_CL_INVALID_DEVICE_TYPE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_TYPE_value, CL_INVALID_DEVICE_TYPE);
	zend_string *const_CL_INVALID_DEVICE_TYPE_name = zend_string_init_interned("CL_INVALID_DEVICE_TYPE", sizeof("CL_INVALID_DEVICE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_TYPE_name, &const_CL_INVALID_DEVICE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_TYPE_name);
	ZEND_ASSERT(CL_INVALID_DEVICE_TYPE == -31);

	zval const_CL_INVALID_PLATFORM_value;
	ZVAL_LONG(&const_CL_INVALID_PLATFORM_value, CL_INVALID_PLATFORM);
	zend_string *const_CL_INVALID_PLATFORM_name = zend_string_init_interned("CL_INVALID_PLATFORM", sizeof("CL_INVALID_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PLATFORM_name, &const_CL_INVALID_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PLATFORM_name);
	ZEND_ASSERT(CL_INVALID_PLATFORM == -32);

	zval const_CL_INVALID_DEVICE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_value, CL_INVALID_DEVICE);
	zend_string *const_CL_INVALID_DEVICE_name = zend_string_init_interned("CL_INVALID_DEVICE", sizeof("CL_INVALID_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_name, &const_CL_INVALID_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_name);
	ZEND_ASSERT(CL_INVALID_DEVICE == -33);

	zval const_CL_INVALID_CONTEXT_value;
	ZVAL_LONG(&const_CL_INVALID_CONTEXT_value, CL_INVALID_CONTEXT);
	zend_string *const_CL_INVALID_CONTEXT_name = zend_string_init_interned("CL_INVALID_CONTEXT", sizeof("CL_INVALID_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_CONTEXT_name, &const_CL_INVALID_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_CONTEXT_name);
	ZEND_ASSERT(CL_INVALID_CONTEXT == -34);

	zval const_CL_INVALID_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_INVALID_QUEUE_PROPERTIES_value, CL_INVALID_QUEUE_PROPERTIES);
	zend_string *const_CL_INVALID_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_INVALID_QUEUE_PROPERTIES", sizeof("CL_INVALID_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_QUEUE_PROPERTIES_name, &const_CL_INVALID_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_QUEUE_PROPERTIES_name);
	ZEND_ASSERT(CL_INVALID_QUEUE_PROPERTIES == -35);

	zval const_CL_INVALID_COMMAND_QUEUE_value;
	ZVAL_LONG(&const_CL_INVALID_COMMAND_QUEUE_value, CL_INVALID_COMMAND_QUEUE);
	zend_string *const_CL_INVALID_COMMAND_QUEUE_name = zend_string_init_interned("CL_INVALID_COMMAND_QUEUE", sizeof("CL_INVALID_COMMAND_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_COMMAND_QUEUE_name, &const_CL_INVALID_COMMAND_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_COMMAND_QUEUE_name);
	ZEND_ASSERT(CL_INVALID_COMMAND_QUEUE == -36);

	zval const_CL_INVALID_HOST_PTR_value;
	ZVAL_LONG(&const_CL_INVALID_HOST_PTR_value, CL_INVALID_HOST_PTR);
	zend_string *const_CL_INVALID_HOST_PTR_name = zend_string_init_interned("CL_INVALID_HOST_PTR", sizeof("CL_INVALID_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_HOST_PTR_name, &const_CL_INVALID_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_HOST_PTR_name);
	ZEND_ASSERT(CL_INVALID_HOST_PTR == -37);

	zval const_CL_INVALID_MEM_OBJECT_value;
	ZVAL_LONG(&const_CL_INVALID_MEM_OBJECT_value, CL_INVALID_MEM_OBJECT);
	zend_string *const_CL_INVALID_MEM_OBJECT_name = zend_string_init_interned("CL_INVALID_MEM_OBJECT", sizeof("CL_INVALID_MEM_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_MEM_OBJECT_name, &const_CL_INVALID_MEM_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_MEM_OBJECT_name);
	ZEND_ASSERT(CL_INVALID_MEM_OBJECT == -38);

	zval const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value, CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
	zend_string *const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name = zend_string_init_interned("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR", sizeof("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name, &const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_FORMAT_DESCRIPTOR_name);
	ZEND_ASSERT(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR == -39);

	zval const_CL_INVALID_IMAGE_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_SIZE_value, CL_INVALID_IMAGE_SIZE);
	zend_string *const_CL_INVALID_IMAGE_SIZE_name = zend_string_init_interned("CL_INVALID_IMAGE_SIZE", sizeof("CL_INVALID_IMAGE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_SIZE_name, &const_CL_INVALID_IMAGE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_SIZE_name);
	ZEND_ASSERT(CL_INVALID_IMAGE_SIZE == -40);

	zval const_CL_INVALID_SAMPLER_value;
	ZVAL_LONG(&const_CL_INVALID_SAMPLER_value, CL_INVALID_SAMPLER);
	zend_string *const_CL_INVALID_SAMPLER_name = zend_string_init_interned("CL_INVALID_SAMPLER", sizeof("CL_INVALID_SAMPLER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_SAMPLER_name, &const_CL_INVALID_SAMPLER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_SAMPLER_name);
	ZEND_ASSERT(CL_INVALID_SAMPLER == -41);

	zval const_CL_INVALID_BINARY_value;
	ZVAL_LONG(&const_CL_INVALID_BINARY_value, CL_INVALID_BINARY);
	zend_string *const_CL_INVALID_BINARY_name = zend_string_init_interned("CL_INVALID_BINARY", sizeof("CL_INVALID_BINARY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BINARY_name, &const_CL_INVALID_BINARY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BINARY_name);
	ZEND_ASSERT(CL_INVALID_BINARY == -42);

	zval const_CL_INVALID_BUILD_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_BUILD_OPTIONS_value, CL_INVALID_BUILD_OPTIONS);
	zend_string *const_CL_INVALID_BUILD_OPTIONS_name = zend_string_init_interned("CL_INVALID_BUILD_OPTIONS", sizeof("CL_INVALID_BUILD_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BUILD_OPTIONS_name, &const_CL_INVALID_BUILD_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BUILD_OPTIONS_name);
	ZEND_ASSERT(CL_INVALID_BUILD_OPTIONS == -43);

	zval const_CL_INVALID_PROGRAM_value;
	ZVAL_LONG(&const_CL_INVALID_PROGRAM_value, CL_INVALID_PROGRAM);
	zend_string *const_CL_INVALID_PROGRAM_name = zend_string_init_interned("CL_INVALID_PROGRAM", sizeof("CL_INVALID_PROGRAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROGRAM_name, &const_CL_INVALID_PROGRAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROGRAM_name);
	ZEND_ASSERT(CL_INVALID_PROGRAM == -44);

	zval const_CL_INVALID_PROGRAM_EXECUTABLE_value;
	ZVAL_LONG(&const_CL_INVALID_PROGRAM_EXECUTABLE_value, CL_INVALID_PROGRAM_EXECUTABLE);
	zend_string *const_CL_INVALID_PROGRAM_EXECUTABLE_name = zend_string_init_interned("CL_INVALID_PROGRAM_EXECUTABLE", sizeof("CL_INVALID_PROGRAM_EXECUTABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROGRAM_EXECUTABLE_name, &const_CL_INVALID_PROGRAM_EXECUTABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROGRAM_EXECUTABLE_name);
	ZEND_ASSERT(CL_INVALID_PROGRAM_EXECUTABLE == -45);

	zval const_CL_INVALID_KERNEL_NAME_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_NAME_value, CL_INVALID_KERNEL_NAME);
	zend_string *const_CL_INVALID_KERNEL_NAME_name = zend_string_init_interned("CL_INVALID_KERNEL_NAME", sizeof("CL_INVALID_KERNEL_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_NAME_name, &const_CL_INVALID_KERNEL_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_NAME_name);
	ZEND_ASSERT(CL_INVALID_KERNEL_NAME == -46);

	zval const_CL_INVALID_KERNEL_DEFINITION_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_DEFINITION_value, CL_INVALID_KERNEL_DEFINITION);
	zend_string *const_CL_INVALID_KERNEL_DEFINITION_name = zend_string_init_interned("CL_INVALID_KERNEL_DEFINITION", sizeof("CL_INVALID_KERNEL_DEFINITION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_DEFINITION_name, &const_CL_INVALID_KERNEL_DEFINITION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_DEFINITION_name);
	ZEND_ASSERT(CL_INVALID_KERNEL_DEFINITION == -47);

	zval const_CL_INVALID_KERNEL_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_value, CL_INVALID_KERNEL);
	zend_string *const_CL_INVALID_KERNEL_name = zend_string_init_interned("CL_INVALID_KERNEL", sizeof("CL_INVALID_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_name, &const_CL_INVALID_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_name);
	ZEND_ASSERT(CL_INVALID_KERNEL == -48);

	zval const_CL_INVALID_ARG_INDEX_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_INDEX_value, CL_INVALID_ARG_INDEX);
	zend_string *const_CL_INVALID_ARG_INDEX_name = zend_string_init_interned("CL_INVALID_ARG_INDEX", sizeof("CL_INVALID_ARG_INDEX") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_INDEX_name, &const_CL_INVALID_ARG_INDEX_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_INDEX_name);
	ZEND_ASSERT(CL_INVALID_ARG_INDEX == -49);

	zval const_CL_INVALID_ARG_VALUE_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_VALUE_value, CL_INVALID_ARG_VALUE);
	zend_string *const_CL_INVALID_ARG_VALUE_name = zend_string_init_interned("CL_INVALID_ARG_VALUE", sizeof("CL_INVALID_ARG_VALUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_VALUE_name, &const_CL_INVALID_ARG_VALUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_VALUE_name);
	ZEND_ASSERT(CL_INVALID_ARG_VALUE == -50);

	zval const_CL_INVALID_ARG_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_ARG_SIZE_value, CL_INVALID_ARG_SIZE);
	zend_string *const_CL_INVALID_ARG_SIZE_name = zend_string_init_interned("CL_INVALID_ARG_SIZE", sizeof("CL_INVALID_ARG_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_ARG_SIZE_name, &const_CL_INVALID_ARG_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_ARG_SIZE_name);
	ZEND_ASSERT(CL_INVALID_ARG_SIZE == -51);

	zval const_CL_INVALID_KERNEL_ARGS_value;
	ZVAL_LONG(&const_CL_INVALID_KERNEL_ARGS_value, CL_INVALID_KERNEL_ARGS);
	zend_string *const_CL_INVALID_KERNEL_ARGS_name = zend_string_init_interned("CL_INVALID_KERNEL_ARGS", sizeof("CL_INVALID_KERNEL_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_KERNEL_ARGS_name, &const_CL_INVALID_KERNEL_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_KERNEL_ARGS_name);
	ZEND_ASSERT(CL_INVALID_KERNEL_ARGS == -52);

	zval const_CL_INVALID_WORK_DIMENSION_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_DIMENSION_value, CL_INVALID_WORK_DIMENSION);
	zend_string *const_CL_INVALID_WORK_DIMENSION_name = zend_string_init_interned("CL_INVALID_WORK_DIMENSION", sizeof("CL_INVALID_WORK_DIMENSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_DIMENSION_name, &const_CL_INVALID_WORK_DIMENSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_DIMENSION_name);
	ZEND_ASSERT(CL_INVALID_WORK_DIMENSION == -53);

	zval const_CL_INVALID_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_GROUP_SIZE_value, CL_INVALID_WORK_GROUP_SIZE);
	zend_string *const_CL_INVALID_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_INVALID_WORK_GROUP_SIZE", sizeof("CL_INVALID_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_GROUP_SIZE_name, &const_CL_INVALID_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_GROUP_SIZE_name);
	ZEND_ASSERT(CL_INVALID_WORK_GROUP_SIZE == -54);

	zval const_CL_INVALID_WORK_ITEM_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_WORK_ITEM_SIZE_value, CL_INVALID_WORK_ITEM_SIZE);
	zend_string *const_CL_INVALID_WORK_ITEM_SIZE_name = zend_string_init_interned("CL_INVALID_WORK_ITEM_SIZE", sizeof("CL_INVALID_WORK_ITEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_WORK_ITEM_SIZE_name, &const_CL_INVALID_WORK_ITEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_WORK_ITEM_SIZE_name);
	ZEND_ASSERT(CL_INVALID_WORK_ITEM_SIZE == -55);

	zval const_CL_INVALID_GLOBAL_OFFSET_value;
	ZVAL_LONG(&const_CL_INVALID_GLOBAL_OFFSET_value, CL_INVALID_GLOBAL_OFFSET);
	zend_string *const_CL_INVALID_GLOBAL_OFFSET_name = zend_string_init_interned("CL_INVALID_GLOBAL_OFFSET", sizeof("CL_INVALID_GLOBAL_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GLOBAL_OFFSET_name, &const_CL_INVALID_GLOBAL_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GLOBAL_OFFSET_name);
	ZEND_ASSERT(CL_INVALID_GLOBAL_OFFSET == -56);

	zval const_CL_INVALID_EVENT_WAIT_LIST_value;
	ZVAL_LONG(&const_CL_INVALID_EVENT_WAIT_LIST_value, CL_INVALID_EVENT_WAIT_LIST);
	zend_string *const_CL_INVALID_EVENT_WAIT_LIST_name = zend_string_init_interned("CL_INVALID_EVENT_WAIT_LIST", sizeof("CL_INVALID_EVENT_WAIT_LIST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_EVENT_WAIT_LIST_name, &const_CL_INVALID_EVENT_WAIT_LIST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_EVENT_WAIT_LIST_name);
	ZEND_ASSERT(CL_INVALID_EVENT_WAIT_LIST == -57);

	zval const_CL_INVALID_EVENT_value;
	ZVAL_LONG(&const_CL_INVALID_EVENT_value, CL_INVALID_EVENT);
	zend_string *const_CL_INVALID_EVENT_name = zend_string_init_interned("CL_INVALID_EVENT", sizeof("CL_INVALID_EVENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_EVENT_name, &const_CL_INVALID_EVENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_EVENT_name);
	ZEND_ASSERT(CL_INVALID_EVENT == -58);

	zval const_CL_INVALID_OPERATION_value;
	ZVAL_LONG(&const_CL_INVALID_OPERATION_value, CL_INVALID_OPERATION);
	zend_string *const_CL_INVALID_OPERATION_name = zend_string_init_interned("CL_INVALID_OPERATION", sizeof("CL_INVALID_OPERATION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_OPERATION_name, &const_CL_INVALID_OPERATION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_OPERATION_name);
	ZEND_ASSERT(CL_INVALID_OPERATION == -59);

	zval const_CL_INVALID_GL_OBJECT_value;
	ZVAL_LONG(&const_CL_INVALID_GL_OBJECT_value, CL_INVALID_GL_OBJECT);
	zend_string *const_CL_INVALID_GL_OBJECT_name = zend_string_init_interned("CL_INVALID_GL_OBJECT", sizeof("CL_INVALID_GL_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GL_OBJECT_name, &const_CL_INVALID_GL_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GL_OBJECT_name);
	ZEND_ASSERT(CL_INVALID_GL_OBJECT == -60);

	zval const_CL_INVALID_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_BUFFER_SIZE_value, CL_INVALID_BUFFER_SIZE);
	zend_string *const_CL_INVALID_BUFFER_SIZE_name = zend_string_init_interned("CL_INVALID_BUFFER_SIZE", sizeof("CL_INVALID_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_BUFFER_SIZE_name, &const_CL_INVALID_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_BUFFER_SIZE_name);
	ZEND_ASSERT(CL_INVALID_BUFFER_SIZE == -61);

	zval const_CL_INVALID_MIP_LEVEL_value;
	ZVAL_LONG(&const_CL_INVALID_MIP_LEVEL_value, CL_INVALID_MIP_LEVEL);
	zend_string *const_CL_INVALID_MIP_LEVEL_name = zend_string_init_interned("CL_INVALID_MIP_LEVEL", sizeof("CL_INVALID_MIP_LEVEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_MIP_LEVEL_name, &const_CL_INVALID_MIP_LEVEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_MIP_LEVEL_name);
	ZEND_ASSERT(CL_INVALID_MIP_LEVEL == -62);

	zval const_CL_INVALID_GLOBAL_WORK_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_GLOBAL_WORK_SIZE_value, CL_INVALID_GLOBAL_WORK_SIZE);
	zend_string *const_CL_INVALID_GLOBAL_WORK_SIZE_name = zend_string_init_interned("CL_INVALID_GLOBAL_WORK_SIZE", sizeof("CL_INVALID_GLOBAL_WORK_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_GLOBAL_WORK_SIZE_name, &const_CL_INVALID_GLOBAL_WORK_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_GLOBAL_WORK_SIZE_name);
	ZEND_ASSERT(CL_INVALID_GLOBAL_WORK_SIZE == -63);

	zval const_CL_INVALID_PROPERTY_value;
	ZVAL_LONG(&const_CL_INVALID_PROPERTY_value, CL_INVALID_PROPERTY);
	zend_string *const_CL_INVALID_PROPERTY_name = zend_string_init_interned("CL_INVALID_PROPERTY", sizeof("CL_INVALID_PROPERTY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PROPERTY_name, &const_CL_INVALID_PROPERTY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PROPERTY_name);
	ZEND_ASSERT(CL_INVALID_PROPERTY == -64);

	zval const_CL_INVALID_IMAGE_DESCRIPTOR_value;
	ZVAL_LONG(&const_CL_INVALID_IMAGE_DESCRIPTOR_value, CL_INVALID_IMAGE_DESCRIPTOR);
	zend_string *const_CL_INVALID_IMAGE_DESCRIPTOR_name = zend_string_init_interned("CL_INVALID_IMAGE_DESCRIPTOR", sizeof("CL_INVALID_IMAGE_DESCRIPTOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_IMAGE_DESCRIPTOR_name, &const_CL_INVALID_IMAGE_DESCRIPTOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_IMAGE_DESCRIPTOR_name);
	ZEND_ASSERT(CL_INVALID_IMAGE_DESCRIPTOR == -65);

	zval const_CL_INVALID_COMPILER_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_COMPILER_OPTIONS_value, CL_INVALID_COMPILER_OPTIONS);
	zend_string *const_CL_INVALID_COMPILER_OPTIONS_name = zend_string_init_interned("CL_INVALID_COMPILER_OPTIONS", sizeof("CL_INVALID_COMPILER_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_COMPILER_OPTIONS_name, &const_CL_INVALID_COMPILER_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_COMPILER_OPTIONS_name);
	ZEND_ASSERT(CL_INVALID_COMPILER_OPTIONS == -66);

	zval const_CL_INVALID_LINKER_OPTIONS_value;
	ZVAL_LONG(&const_CL_INVALID_LINKER_OPTIONS_value, CL_INVALID_LINKER_OPTIONS);
	zend_string *const_CL_INVALID_LINKER_OPTIONS_name = zend_string_init_interned("CL_INVALID_LINKER_OPTIONS", sizeof("CL_INVALID_LINKER_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_LINKER_OPTIONS_name, &const_CL_INVALID_LINKER_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_LINKER_OPTIONS_name);
	ZEND_ASSERT(CL_INVALID_LINKER_OPTIONS == -67);

	zval const_CL_INVALID_DEVICE_PARTITION_COUNT_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_PARTITION_COUNT_value, CL_INVALID_DEVICE_PARTITION_COUNT);
	zend_string *const_CL_INVALID_DEVICE_PARTITION_COUNT_name = zend_string_init_interned("CL_INVALID_DEVICE_PARTITION_COUNT", sizeof("CL_INVALID_DEVICE_PARTITION_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_PARTITION_COUNT_name, &const_CL_INVALID_DEVICE_PARTITION_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_PARTITION_COUNT_name);
	ZEND_ASSERT(CL_INVALID_DEVICE_PARTITION_COUNT == -68);

	zval const_CL_INVALID_PIPE_SIZE_value;
	ZVAL_LONG(&const_CL_INVALID_PIPE_SIZE_value, CL_INVALID_PIPE_SIZE);
	zend_string *const_CL_INVALID_PIPE_SIZE_name = zend_string_init_interned("CL_INVALID_PIPE_SIZE", sizeof("CL_INVALID_PIPE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_PIPE_SIZE_name, &const_CL_INVALID_PIPE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_PIPE_SIZE_name);
	ZEND_ASSERT(CL_INVALID_PIPE_SIZE == -69);

	zval const_CL_INVALID_DEVICE_QUEUE_value;
	ZVAL_LONG(&const_CL_INVALID_DEVICE_QUEUE_value, CL_INVALID_DEVICE_QUEUE);
	zend_string *const_CL_INVALID_DEVICE_QUEUE_name = zend_string_init_interned("CL_INVALID_DEVICE_QUEUE", sizeof("CL_INVALID_DEVICE_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_DEVICE_QUEUE_name, &const_CL_INVALID_DEVICE_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_DEVICE_QUEUE_name);
	ZEND_ASSERT(CL_INVALID_DEVICE_QUEUE == -70);

	zval const_CL_INVALID_SPEC_ID_value;
	ZVAL_LONG(&const_CL_INVALID_SPEC_ID_value, CL_INVALID_SPEC_ID);
	zend_string *const_CL_INVALID_SPEC_ID_name = zend_string_init_interned("CL_INVALID_SPEC_ID", sizeof("CL_INVALID_SPEC_ID") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INVALID_SPEC_ID_name, &const_CL_INVALID_SPEC_ID_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INVALID_SPEC_ID_name);
	ZEND_ASSERT(CL_INVALID_SPEC_ID == -71);

	zval const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value;
	ZVAL_LONG(&const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value, CL_MAX_SIZE_RESTRICTION_EXCEEDED);
	zend_string *const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name = zend_string_init_interned("CL_MAX_SIZE_RESTRICTION_EXCEEDED", sizeof("CL_MAX_SIZE_RESTRICTION_EXCEEDED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name, &const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAX_SIZE_RESTRICTION_EXCEEDED_name);
	ZEND_ASSERT(CL_MAX_SIZE_RESTRICTION_EXCEEDED == -72);

	zval const_CL_FALSE_value;
	ZVAL_LONG(&const_CL_FALSE_value, CL_FALSE);
	zend_string *const_CL_FALSE_name = zend_string_init_interned("CL_FALSE", sizeof("CL_FALSE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FALSE_name, &const_CL_FALSE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FALSE_name);
	ZEND_ASSERT(CL_FALSE == 0);

	zval const_CL_TRUE_value;
	ZVAL_LONG(&const_CL_TRUE_value, CL_TRUE);
	zend_string *const_CL_TRUE_name = zend_string_init_interned("CL_TRUE", sizeof("CL_TRUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_TRUE_name, &const_CL_TRUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_TRUE_name);
	ZEND_ASSERT(CL_TRUE == 1);

	zval const_CL_BLOCKING_value;
	ZVAL_LONG(&const_CL_BLOCKING_value, CL_BLOCKING);
	zend_string *const_CL_BLOCKING_name = zend_string_init_interned("CL_BLOCKING", sizeof("CL_BLOCKING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BLOCKING_name, &const_CL_BLOCKING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BLOCKING_name);
	ZEND_ASSERT(CL_BLOCKING == 1);

	zval const_CL_NON_BLOCKING_value;
	ZVAL_LONG(&const_CL_NON_BLOCKING_value, CL_NON_BLOCKING);
	zend_string *const_CL_NON_BLOCKING_name = zend_string_init_interned("CL_NON_BLOCKING", sizeof("CL_NON_BLOCKING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_NON_BLOCKING_name, &const_CL_NON_BLOCKING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_NON_BLOCKING_name);
	ZEND_ASSERT(CL_NON_BLOCKING == 0);

	zval const_CL_PLATFORM_PROFILE_value;
	ZVAL_LONG(&const_CL_PLATFORM_PROFILE_value, CL_PLATFORM_PROFILE);
	zend_string *const_CL_PLATFORM_PROFILE_name = zend_string_init_interned("CL_PLATFORM_PROFILE", sizeof("CL_PLATFORM_PROFILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_PROFILE_name, &const_CL_PLATFORM_PROFILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_PROFILE_name);
	ZEND_ASSERT(CL_PLATFORM_PROFILE == 2304);

	zval const_CL_PLATFORM_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_VERSION_value, CL_PLATFORM_VERSION);
	zend_string *const_CL_PLATFORM_VERSION_name = zend_string_init_interned("CL_PLATFORM_VERSION", sizeof("CL_PLATFORM_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_VERSION_name, &const_CL_PLATFORM_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_VERSION_name);
	ZEND_ASSERT(CL_PLATFORM_VERSION == 2305);

	zval const_CL_PLATFORM_NAME_value;
	ZVAL_LONG(&const_CL_PLATFORM_NAME_value, CL_PLATFORM_NAME);
	zend_string *const_CL_PLATFORM_NAME_name = zend_string_init_interned("CL_PLATFORM_NAME", sizeof("CL_PLATFORM_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NAME_name, &const_CL_PLATFORM_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NAME_name);
	ZEND_ASSERT(CL_PLATFORM_NAME == 2306);

	zval const_CL_PLATFORM_VENDOR_value;
	ZVAL_LONG(&const_CL_PLATFORM_VENDOR_value, CL_PLATFORM_VENDOR);
	zend_string *const_CL_PLATFORM_VENDOR_name = zend_string_init_interned("CL_PLATFORM_VENDOR", sizeof("CL_PLATFORM_VENDOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_VENDOR_name, &const_CL_PLATFORM_VENDOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_VENDOR_name);
	ZEND_ASSERT(CL_PLATFORM_VENDOR == 2307);

	zval const_CL_PLATFORM_EXTENSIONS_value;
	ZVAL_LONG(&const_CL_PLATFORM_EXTENSIONS_value, CL_PLATFORM_EXTENSIONS);
	zend_string *const_CL_PLATFORM_EXTENSIONS_name = zend_string_init_interned("CL_PLATFORM_EXTENSIONS", sizeof("CL_PLATFORM_EXTENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_EXTENSIONS_name, &const_CL_PLATFORM_EXTENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_EXTENSIONS_name);
	ZEND_ASSERT(CL_PLATFORM_EXTENSIONS == 2308);

	zval const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value;
	ZVAL_LONG(&const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value, CL_PLATFORM_HOST_TIMER_RESOLUTION);
	zend_string *const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name = zend_string_init_interned("CL_PLATFORM_HOST_TIMER_RESOLUTION", sizeof("CL_PLATFORM_HOST_TIMER_RESOLUTION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name, &const_CL_PLATFORM_HOST_TIMER_RESOLUTION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_HOST_TIMER_RESOLUTION_name);
	ZEND_ASSERT(CL_PLATFORM_HOST_TIMER_RESOLUTION == 2309);

	zval const_CL_PLATFORM_NUMERIC_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_NUMERIC_VERSION_value, CL_PLATFORM_NUMERIC_VERSION);
	zend_string *const_CL_PLATFORM_NUMERIC_VERSION_name = zend_string_init_interned("CL_PLATFORM_NUMERIC_VERSION", sizeof("CL_PLATFORM_NUMERIC_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NUMERIC_VERSION_name, &const_CL_PLATFORM_NUMERIC_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NUMERIC_VERSION_name);
	ZEND_ASSERT(CL_PLATFORM_NUMERIC_VERSION == 2310);

	zval const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value, CL_PLATFORM_EXTENSIONS_WITH_VERSION);
	zend_string *const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name = zend_string_init_interned("CL_PLATFORM_EXTENSIONS_WITH_VERSION", sizeof("CL_PLATFORM_EXTENSIONS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name, &const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_EXTENSIONS_WITH_VERSION_name);
	ZEND_ASSERT(CL_PLATFORM_EXTENSIONS_WITH_VERSION == 2311);

	zval const_CL_DEVICE_TYPE_DEFAULT_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_DEFAULT_value, CL_DEVICE_TYPE_DEFAULT);
	zend_string *const_CL_DEVICE_TYPE_DEFAULT_name = zend_string_init_interned("CL_DEVICE_TYPE_DEFAULT", sizeof("CL_DEVICE_TYPE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_DEFAULT_name, &const_CL_DEVICE_TYPE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_DEFAULT_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_DEFAULT == 1);

	zval const_CL_DEVICE_TYPE_CPU_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_CPU_value, CL_DEVICE_TYPE_CPU);
	zend_string *const_CL_DEVICE_TYPE_CPU_name = zend_string_init_interned("CL_DEVICE_TYPE_CPU", sizeof("CL_DEVICE_TYPE_CPU") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_CPU_name, &const_CL_DEVICE_TYPE_CPU_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_CPU_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_CPU == 2);

	zval const_CL_DEVICE_TYPE_GPU_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_GPU_value, CL_DEVICE_TYPE_GPU);
	zend_string *const_CL_DEVICE_TYPE_GPU_name = zend_string_init_interned("CL_DEVICE_TYPE_GPU", sizeof("CL_DEVICE_TYPE_GPU") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_GPU_name, &const_CL_DEVICE_TYPE_GPU_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_GPU_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_GPU == 4);

	zval const_CL_DEVICE_TYPE_ACCELERATOR_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_ACCELERATOR_value, CL_DEVICE_TYPE_ACCELERATOR);
	zend_string *const_CL_DEVICE_TYPE_ACCELERATOR_name = zend_string_init_interned("CL_DEVICE_TYPE_ACCELERATOR", sizeof("CL_DEVICE_TYPE_ACCELERATOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_ACCELERATOR_name, &const_CL_DEVICE_TYPE_ACCELERATOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_ACCELERATOR_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_ACCELERATOR == 8);

	zval const_CL_DEVICE_TYPE_CUSTOM_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_CUSTOM_value, CL_DEVICE_TYPE_CUSTOM);
	zend_string *const_CL_DEVICE_TYPE_CUSTOM_name = zend_string_init_interned("CL_DEVICE_TYPE_CUSTOM", sizeof("CL_DEVICE_TYPE_CUSTOM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_CUSTOM_name, &const_CL_DEVICE_TYPE_CUSTOM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_CUSTOM_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_CUSTOM == 16);

	zval const_CL_DEVICE_TYPE_ALL_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_ALL_value, CL_DEVICE_TYPE_ALL);
	zend_string *const_CL_DEVICE_TYPE_ALL_name = zend_string_init_interned("CL_DEVICE_TYPE_ALL", sizeof("CL_DEVICE_TYPE_ALL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_ALL_name, &const_CL_DEVICE_TYPE_ALL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_ALL_name);
	ZEND_ASSERT(CL_DEVICE_TYPE_ALL == 4294967295);

	zval const_CL_DEVICE_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_TYPE_value, CL_DEVICE_TYPE);
	zend_string *const_CL_DEVICE_TYPE_name = zend_string_init_interned("CL_DEVICE_TYPE", sizeof("CL_DEVICE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_TYPE_name, &const_CL_DEVICE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_TYPE_name);
	ZEND_ASSERT(CL_DEVICE_TYPE == 4096);

	zval const_CL_DEVICE_VENDOR_ID_value;
	ZVAL_LONG(&const_CL_DEVICE_VENDOR_ID_value, CL_DEVICE_VENDOR_ID);
	zend_string *const_CL_DEVICE_VENDOR_ID_name = zend_string_init_interned("CL_DEVICE_VENDOR_ID", sizeof("CL_DEVICE_VENDOR_ID") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VENDOR_ID_name, &const_CL_DEVICE_VENDOR_ID_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VENDOR_ID_name);
	ZEND_ASSERT(CL_DEVICE_VENDOR_ID == 4097);

	zval const_CL_DEVICE_MAX_COMPUTE_UNITS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_COMPUTE_UNITS_value, CL_DEVICE_MAX_COMPUTE_UNITS);
	zend_string *const_CL_DEVICE_MAX_COMPUTE_UNITS_name = zend_string_init_interned("CL_DEVICE_MAX_COMPUTE_UNITS", sizeof("CL_DEVICE_MAX_COMPUTE_UNITS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_COMPUTE_UNITS_name, &const_CL_DEVICE_MAX_COMPUTE_UNITS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_COMPUTE_UNITS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_COMPUTE_UNITS == 4098);

	zval const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value, CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS);
	zend_string *const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", sizeof("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name, &const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS == 4099);

	zval const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value, CL_DEVICE_MAX_WORK_GROUP_SIZE);
	zend_string *const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_GROUP_SIZE", sizeof("CL_DEVICE_MAX_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name, &const_CL_DEVICE_MAX_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_GROUP_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MAX_WORK_GROUP_SIZE == 4100);

	zval const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value, CL_DEVICE_MAX_WORK_ITEM_SIZES);
	zend_string *const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name = zend_string_init_interned("CL_DEVICE_MAX_WORK_ITEM_SIZES", sizeof("CL_DEVICE_MAX_WORK_ITEM_SIZES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name, &const_CL_DEVICE_MAX_WORK_ITEM_SIZES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WORK_ITEM_SIZES_name);
	ZEND_ASSERT(CL_DEVICE_MAX_WORK_ITEM_SIZES == 4101);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR == 4102);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT == 4103);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT == 4104);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG == 4105);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT == 4106);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE == 4107);

	zval const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value, CL_DEVICE_MAX_CLOCK_FREQUENCY);
	zend_string *const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name = zend_string_init_interned("CL_DEVICE_MAX_CLOCK_FREQUENCY", sizeof("CL_DEVICE_MAX_CLOCK_FREQUENCY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name, &const_CL_DEVICE_MAX_CLOCK_FREQUENCY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CLOCK_FREQUENCY_name);
	ZEND_ASSERT(CL_DEVICE_MAX_CLOCK_FREQUENCY == 4108);

	zval const_CL_DEVICE_ADDRESS_BITS_value;
	ZVAL_LONG(&const_CL_DEVICE_ADDRESS_BITS_value, CL_DEVICE_ADDRESS_BITS);
	zend_string *const_CL_DEVICE_ADDRESS_BITS_name = zend_string_init_interned("CL_DEVICE_ADDRESS_BITS", sizeof("CL_DEVICE_ADDRESS_BITS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ADDRESS_BITS_name, &const_CL_DEVICE_ADDRESS_BITS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ADDRESS_BITS_name);
	ZEND_ASSERT(CL_DEVICE_ADDRESS_BITS == 4109);

	zval const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value, CL_DEVICE_MAX_READ_IMAGE_ARGS);
	zend_string *const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_READ_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_READ_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_READ_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_READ_IMAGE_ARGS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_READ_IMAGE_ARGS == 4110);

	zval const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value, CL_DEVICE_MAX_WRITE_IMAGE_ARGS);
	zend_string *const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_WRITE_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_WRITE_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_WRITE_IMAGE_ARGS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_WRITE_IMAGE_ARGS == 4111);

	zval const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
	zend_string *const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_MEM_ALLOC_SIZE", sizeof("CL_DEVICE_MAX_MEM_ALLOC_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name, &const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_MEM_ALLOC_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MAX_MEM_ALLOC_SIZE == 4112);

	zval const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value, CL_DEVICE_IMAGE2D_MAX_WIDTH);
	zend_string *const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name = zend_string_init_interned("CL_DEVICE_IMAGE2D_MAX_WIDTH", sizeof("CL_DEVICE_IMAGE2D_MAX_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name, &const_CL_DEVICE_IMAGE2D_MAX_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE2D_MAX_WIDTH_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE2D_MAX_WIDTH == 4113);

	zval const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value, CL_DEVICE_IMAGE2D_MAX_HEIGHT);
	zend_string *const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name = zend_string_init_interned("CL_DEVICE_IMAGE2D_MAX_HEIGHT", sizeof("CL_DEVICE_IMAGE2D_MAX_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name, &const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE2D_MAX_HEIGHT_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE2D_MAX_HEIGHT == 4114);

	zval const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value, CL_DEVICE_IMAGE3D_MAX_WIDTH);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_WIDTH", sizeof("CL_DEVICE_IMAGE3D_MAX_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name, &const_CL_DEVICE_IMAGE3D_MAX_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_WIDTH_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE3D_MAX_WIDTH == 4115);

	zval const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value, CL_DEVICE_IMAGE3D_MAX_HEIGHT);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_HEIGHT", sizeof("CL_DEVICE_IMAGE3D_MAX_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name, &const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_HEIGHT_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE3D_MAX_HEIGHT == 4116);

	zval const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value, CL_DEVICE_IMAGE3D_MAX_DEPTH);
	zend_string *const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name = zend_string_init_interned("CL_DEVICE_IMAGE3D_MAX_DEPTH", sizeof("CL_DEVICE_IMAGE3D_MAX_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name, &const_CL_DEVICE_IMAGE3D_MAX_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE3D_MAX_DEPTH_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE3D_MAX_DEPTH == 4117);

	zval const_CL_DEVICE_IMAGE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_SUPPORT_value, CL_DEVICE_IMAGE_SUPPORT);
	zend_string *const_CL_DEVICE_IMAGE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_IMAGE_SUPPORT", sizeof("CL_DEVICE_IMAGE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_SUPPORT_name, &const_CL_DEVICE_IMAGE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE_SUPPORT == 4118);

	zval const_CL_DEVICE_MAX_PARAMETER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_PARAMETER_SIZE_value, CL_DEVICE_MAX_PARAMETER_SIZE);
	zend_string *const_CL_DEVICE_MAX_PARAMETER_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_PARAMETER_SIZE", sizeof("CL_DEVICE_MAX_PARAMETER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_PARAMETER_SIZE_name, &const_CL_DEVICE_MAX_PARAMETER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_PARAMETER_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MAX_PARAMETER_SIZE == 4119);

	zval const_CL_DEVICE_MAX_SAMPLERS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_SAMPLERS_value, CL_DEVICE_MAX_SAMPLERS);
	zend_string *const_CL_DEVICE_MAX_SAMPLERS_name = zend_string_init_interned("CL_DEVICE_MAX_SAMPLERS", sizeof("CL_DEVICE_MAX_SAMPLERS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_SAMPLERS_name, &const_CL_DEVICE_MAX_SAMPLERS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_SAMPLERS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_SAMPLERS == 4120);

	zval const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value;
	ZVAL_LONG(&const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value, CL_DEVICE_MEM_BASE_ADDR_ALIGN);
	zend_string *const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name = zend_string_init_interned("CL_DEVICE_MEM_BASE_ADDR_ALIGN", sizeof("CL_DEVICE_MEM_BASE_ADDR_ALIGN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name, &const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MEM_BASE_ADDR_ALIGN_name);
	ZEND_ASSERT(CL_DEVICE_MEM_BASE_ADDR_ALIGN == 4121);

	zval const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value, CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE);
	zend_string *const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name = zend_string_init_interned("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE", sizeof("CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name, &const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE == 4122);

	zval const_CL_DEVICE_SINGLE_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_SINGLE_FP_CONFIG_value, CL_DEVICE_SINGLE_FP_CONFIG);
	zend_string *const_CL_DEVICE_SINGLE_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_SINGLE_FP_CONFIG", sizeof("CL_DEVICE_SINGLE_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SINGLE_FP_CONFIG_name, &const_CL_DEVICE_SINGLE_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SINGLE_FP_CONFIG_name);
	ZEND_ASSERT(CL_DEVICE_SINGLE_FP_CONFIG == 4123);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value, CL_DEVICE_GLOBAL_MEM_CACHE_TYPE);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHE_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHE_TYPE_name);
	ZEND_ASSERT(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE == 4124);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value, CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE == 4125);

	zval const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE == 4126);

	zval const_CL_DEVICE_GLOBAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_MEM_SIZE_value, CL_DEVICE_GLOBAL_MEM_SIZE);
	zend_string *const_CL_DEVICE_GLOBAL_MEM_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_MEM_SIZE", sizeof("CL_DEVICE_GLOBAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_MEM_SIZE_name, &const_CL_DEVICE_GLOBAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_MEM_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_GLOBAL_MEM_SIZE == 4127);

	zval const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
	zend_string *const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", sizeof("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name, &const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE == 4128);

	zval const_CL_DEVICE_MAX_CONSTANT_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_CONSTANT_ARGS_value, CL_DEVICE_MAX_CONSTANT_ARGS);
	zend_string *const_CL_DEVICE_MAX_CONSTANT_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_CONSTANT_ARGS", sizeof("CL_DEVICE_MAX_CONSTANT_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_CONSTANT_ARGS_name, &const_CL_DEVICE_MAX_CONSTANT_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_CONSTANT_ARGS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_CONSTANT_ARGS == 4129);

	zval const_CL_DEVICE_LOCAL_MEM_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_LOCAL_MEM_TYPE_value, CL_DEVICE_LOCAL_MEM_TYPE);
	zend_string *const_CL_DEVICE_LOCAL_MEM_TYPE_name = zend_string_init_interned("CL_DEVICE_LOCAL_MEM_TYPE", sizeof("CL_DEVICE_LOCAL_MEM_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LOCAL_MEM_TYPE_name, &const_CL_DEVICE_LOCAL_MEM_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LOCAL_MEM_TYPE_name);
	ZEND_ASSERT(CL_DEVICE_LOCAL_MEM_TYPE == 4130);

	zval const_CL_DEVICE_LOCAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_LOCAL_MEM_SIZE_value, CL_DEVICE_LOCAL_MEM_SIZE);
	zend_string *const_CL_DEVICE_LOCAL_MEM_SIZE_name = zend_string_init_interned("CL_DEVICE_LOCAL_MEM_SIZE", sizeof("CL_DEVICE_LOCAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LOCAL_MEM_SIZE_name, &const_CL_DEVICE_LOCAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LOCAL_MEM_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_LOCAL_MEM_SIZE == 4131);

	zval const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value, CL_DEVICE_ERROR_CORRECTION_SUPPORT);
	zend_string *const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name = zend_string_init_interned("CL_DEVICE_ERROR_CORRECTION_SUPPORT", sizeof("CL_DEVICE_ERROR_CORRECTION_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name, &const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ERROR_CORRECTION_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_ERROR_CORRECTION_SUPPORT == 4132);

	zval const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value;
	ZVAL_LONG(&const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value, CL_DEVICE_PROFILING_TIMER_RESOLUTION);
	zend_string *const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name = zend_string_init_interned("CL_DEVICE_PROFILING_TIMER_RESOLUTION", sizeof("CL_DEVICE_PROFILING_TIMER_RESOLUTION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name, &const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PROFILING_TIMER_RESOLUTION_name);
	ZEND_ASSERT(CL_DEVICE_PROFILING_TIMER_RESOLUTION == 4133);

	zval const_CL_DEVICE_ENDIAN_LITTLE_value;
	ZVAL_LONG(&const_CL_DEVICE_ENDIAN_LITTLE_value, CL_DEVICE_ENDIAN_LITTLE);
	zend_string *const_CL_DEVICE_ENDIAN_LITTLE_name = zend_string_init_interned("CL_DEVICE_ENDIAN_LITTLE", sizeof("CL_DEVICE_ENDIAN_LITTLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ENDIAN_LITTLE_name, &const_CL_DEVICE_ENDIAN_LITTLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ENDIAN_LITTLE_name);
	ZEND_ASSERT(CL_DEVICE_ENDIAN_LITTLE == 4134);

	zval const_CL_DEVICE_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_AVAILABLE_value, CL_DEVICE_AVAILABLE);
	zend_string *const_CL_DEVICE_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_AVAILABLE", sizeof("CL_DEVICE_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AVAILABLE_name, &const_CL_DEVICE_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AVAILABLE_name);
	ZEND_ASSERT(CL_DEVICE_AVAILABLE == 4135);

	zval const_CL_DEVICE_COMPILER_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPILER_AVAILABLE_value, CL_DEVICE_COMPILER_AVAILABLE);
	zend_string *const_CL_DEVICE_COMPILER_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_COMPILER_AVAILABLE", sizeof("CL_DEVICE_COMPILER_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPILER_AVAILABLE_name, &const_CL_DEVICE_COMPILER_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPILER_AVAILABLE_name);
	ZEND_ASSERT(CL_DEVICE_COMPILER_AVAILABLE == 4136);

	zval const_CL_DEVICE_EXECUTION_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_EXECUTION_CAPABILITIES_value, CL_DEVICE_EXECUTION_CAPABILITIES);
	zend_string *const_CL_DEVICE_EXECUTION_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_EXECUTION_CAPABILITIES", sizeof("CL_DEVICE_EXECUTION_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXECUTION_CAPABILITIES_name, &const_CL_DEVICE_EXECUTION_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXECUTION_CAPABILITIES_name);
	ZEND_ASSERT(CL_DEVICE_EXECUTION_CAPABILITIES == 4137);

	zval const_CL_DEVICE_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_PROPERTIES_value, CL_DEVICE_QUEUE_PROPERTIES);
	zend_string *const_CL_DEVICE_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_PROPERTIES", sizeof("CL_DEVICE_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_PROPERTIES_name, &const_CL_DEVICE_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_PROPERTIES_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_PROPERTIES == 4138);

	zval const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value, CL_DEVICE_QUEUE_ON_HOST_PROPERTIES);
	zend_string *const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", sizeof("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name, &const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_HOST_PROPERTIES_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_ON_HOST_PROPERTIES == 4138);

	zval const_CL_DEVICE_NAME_value;
	ZVAL_LONG(&const_CL_DEVICE_NAME_value, CL_DEVICE_NAME);
	zend_string *const_CL_DEVICE_NAME_name = zend_string_init_interned("CL_DEVICE_NAME", sizeof("CL_DEVICE_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NAME_name, &const_CL_DEVICE_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NAME_name);
	ZEND_ASSERT(CL_DEVICE_NAME == 4139);

	zval const_CL_DEVICE_VENDOR_value;
	ZVAL_LONG(&const_CL_DEVICE_VENDOR_value, CL_DEVICE_VENDOR);
	zend_string *const_CL_DEVICE_VENDOR_name = zend_string_init_interned("CL_DEVICE_VENDOR", sizeof("CL_DEVICE_VENDOR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VENDOR_name, &const_CL_DEVICE_VENDOR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VENDOR_name);
	ZEND_ASSERT(CL_DEVICE_VENDOR == 4140);

	zval const_CL_DRIVER_VERSION_value;
	ZVAL_LONG(&const_CL_DRIVER_VERSION_value, CL_DRIVER_VERSION);
	zend_string *const_CL_DRIVER_VERSION_name = zend_string_init_interned("CL_DRIVER_VERSION", sizeof("CL_DRIVER_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DRIVER_VERSION_name, &const_CL_DRIVER_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DRIVER_VERSION_name);
	ZEND_ASSERT(CL_DRIVER_VERSION == 4141);

	zval const_CL_DEVICE_PROFILE_value;
	ZVAL_LONG(&const_CL_DEVICE_PROFILE_value, CL_DEVICE_PROFILE);
	zend_string *const_CL_DEVICE_PROFILE_name = zend_string_init_interned("CL_DEVICE_PROFILE", sizeof("CL_DEVICE_PROFILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PROFILE_name, &const_CL_DEVICE_PROFILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PROFILE_name);
	ZEND_ASSERT(CL_DEVICE_PROFILE == 4142);

	zval const_CL_DEVICE_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_VERSION_value, CL_DEVICE_VERSION);
	zend_string *const_CL_DEVICE_VERSION_name = zend_string_init_interned("CL_DEVICE_VERSION", sizeof("CL_DEVICE_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_VERSION_name, &const_CL_DEVICE_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_VERSION == 4143);

	zval const_CL_DEVICE_EXTENSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_EXTENSIONS_value, CL_DEVICE_EXTENSIONS);
	zend_string *const_CL_DEVICE_EXTENSIONS_name = zend_string_init_interned("CL_DEVICE_EXTENSIONS", sizeof("CL_DEVICE_EXTENSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXTENSIONS_name, &const_CL_DEVICE_EXTENSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXTENSIONS_name);
	ZEND_ASSERT(CL_DEVICE_EXTENSIONS == 4144);

	zval const_CL_DEVICE_PLATFORM_value;
	ZVAL_LONG(&const_CL_DEVICE_PLATFORM_value, CL_DEVICE_PLATFORM);
	zend_string *const_CL_DEVICE_PLATFORM_name = zend_string_init_interned("CL_DEVICE_PLATFORM", sizeof("CL_DEVICE_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PLATFORM_name, &const_CL_DEVICE_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PLATFORM_name);
	ZEND_ASSERT(CL_DEVICE_PLATFORM == 4145);

	zval const_CL_DEVICE_DOUBLE_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_DOUBLE_FP_CONFIG_value, CL_DEVICE_DOUBLE_FP_CONFIG);
	zend_string *const_CL_DEVICE_DOUBLE_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_DOUBLE_FP_CONFIG", sizeof("CL_DEVICE_DOUBLE_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DOUBLE_FP_CONFIG_name, &const_CL_DEVICE_DOUBLE_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DOUBLE_FP_CONFIG_name);
	ZEND_ASSERT(CL_DEVICE_DOUBLE_FP_CONFIG == 4146);

	zval const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value, CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF);
	zend_string *const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name = zend_string_init_interned("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF", sizeof("CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name, &const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF == 4148);

	zval const_CL_DEVICE_HOST_UNIFIED_MEMORY_value;
	ZVAL_LONG(&const_CL_DEVICE_HOST_UNIFIED_MEMORY_value, CL_DEVICE_HOST_UNIFIED_MEMORY);
	zend_string *const_CL_DEVICE_HOST_UNIFIED_MEMORY_name = zend_string_init_interned("CL_DEVICE_HOST_UNIFIED_MEMORY", sizeof("CL_DEVICE_HOST_UNIFIED_MEMORY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_HOST_UNIFIED_MEMORY_name, &const_CL_DEVICE_HOST_UNIFIED_MEMORY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_HOST_UNIFIED_MEMORY_name);
	ZEND_ASSERT(CL_DEVICE_HOST_UNIFIED_MEMORY == 4149);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR == 4150);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT == 4151);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_INT);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_INT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_INT_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT == 4152);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG == 4153);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT == 4154);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE == 4155);

	zval const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value;
	ZVAL_LONG(&const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value, CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF);
	zend_string *const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name = zend_string_init_interned("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF", sizeof("CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name, &const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF_name);
	ZEND_ASSERT(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF == 4156);

	zval const_CL_DEVICE_OPENCL_C_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_VERSION_value, CL_DEVICE_OPENCL_C_VERSION);
	zend_string *const_CL_DEVICE_OPENCL_C_VERSION_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_VERSION", sizeof("CL_DEVICE_OPENCL_C_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_VERSION_name, &const_CL_DEVICE_OPENCL_C_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_OPENCL_C_VERSION == 4157);

	zval const_CL_DEVICE_LINKER_AVAILABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_LINKER_AVAILABLE_value, CL_DEVICE_LINKER_AVAILABLE);
	zend_string *const_CL_DEVICE_LINKER_AVAILABLE_name = zend_string_init_interned("CL_DEVICE_LINKER_AVAILABLE", sizeof("CL_DEVICE_LINKER_AVAILABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LINKER_AVAILABLE_name, &const_CL_DEVICE_LINKER_AVAILABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LINKER_AVAILABLE_name);
	ZEND_ASSERT(CL_DEVICE_LINKER_AVAILABLE == 4158);

	zval const_CL_DEVICE_BUILT_IN_KERNELS_value;
	ZVAL_LONG(&const_CL_DEVICE_BUILT_IN_KERNELS_value, CL_DEVICE_BUILT_IN_KERNELS);
	zend_string *const_CL_DEVICE_BUILT_IN_KERNELS_name = zend_string_init_interned("CL_DEVICE_BUILT_IN_KERNELS", sizeof("CL_DEVICE_BUILT_IN_KERNELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_BUILT_IN_KERNELS_name, &const_CL_DEVICE_BUILT_IN_KERNELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_BUILT_IN_KERNELS_name);
	ZEND_ASSERT(CL_DEVICE_BUILT_IN_KERNELS == 4159);

	zval const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value, CL_DEVICE_IMAGE_MAX_BUFFER_SIZE);
	zend_string *const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE", sizeof("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name, &const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_MAX_BUFFER_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE == 4160);

	zval const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);
	zend_string *const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name = zend_string_init_interned("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE", sizeof("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name, &const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_MAX_ARRAY_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE == 4161);

	zval const_CL_DEVICE_PARENT_DEVICE_value;
	ZVAL_LONG(&const_CL_DEVICE_PARENT_DEVICE_value, CL_DEVICE_PARENT_DEVICE);
	zend_string *const_CL_DEVICE_PARENT_DEVICE_name = zend_string_init_interned("CL_DEVICE_PARENT_DEVICE", sizeof("CL_DEVICE_PARENT_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARENT_DEVICE_name, &const_CL_DEVICE_PARENT_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARENT_DEVICE_name);
	ZEND_ASSERT(CL_DEVICE_PARENT_DEVICE == 4162);

	zval const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value, CL_DEVICE_PARTITION_MAX_SUB_DEVICES);
	zend_string *const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name = zend_string_init_interned("CL_DEVICE_PARTITION_MAX_SUB_DEVICES", sizeof("CL_DEVICE_PARTITION_MAX_SUB_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name, &const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_MAX_SUB_DEVICES_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_MAX_SUB_DEVICES == 4163);

	zval const_CL_DEVICE_PARTITION_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_PROPERTIES_value, CL_DEVICE_PARTITION_PROPERTIES);
	zend_string *const_CL_DEVICE_PARTITION_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_PARTITION_PROPERTIES", sizeof("CL_DEVICE_PARTITION_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_PROPERTIES_name, &const_CL_DEVICE_PARTITION_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_PROPERTIES_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_PROPERTIES == 4164);

	zval const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value, CL_DEVICE_PARTITION_AFFINITY_DOMAIN);
	zend_string *const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name = zend_string_init_interned("CL_DEVICE_PARTITION_AFFINITY_DOMAIN", sizeof("CL_DEVICE_PARTITION_AFFINITY_DOMAIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name, &const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_AFFINITY_DOMAIN_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_AFFINITY_DOMAIN == 4165);

	zval const_CL_DEVICE_PARTITION_TYPE_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_TYPE_value, CL_DEVICE_PARTITION_TYPE);
	zend_string *const_CL_DEVICE_PARTITION_TYPE_name = zend_string_init_interned("CL_DEVICE_PARTITION_TYPE", sizeof("CL_DEVICE_PARTITION_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_TYPE_name, &const_CL_DEVICE_PARTITION_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_TYPE_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_TYPE == 4166);

	zval const_CL_DEVICE_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_DEVICE_REFERENCE_COUNT_value, CL_DEVICE_REFERENCE_COUNT);
	zend_string *const_CL_DEVICE_REFERENCE_COUNT_name = zend_string_init_interned("CL_DEVICE_REFERENCE_COUNT", sizeof("CL_DEVICE_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_REFERENCE_COUNT_name, &const_CL_DEVICE_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_DEVICE_REFERENCE_COUNT == 4167);

	zval const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value, CL_DEVICE_PREFERRED_INTEROP_USER_SYNC);
	zend_string *const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name = zend_string_init_interned("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", sizeof("CL_DEVICE_PREFERRED_INTEROP_USER_SYNC") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name, &const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_INTEROP_USER_SYNC_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_INTEROP_USER_SYNC == 4168);

	zval const_CL_DEVICE_PRINTF_BUFFER_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_PRINTF_BUFFER_SIZE_value, CL_DEVICE_PRINTF_BUFFER_SIZE);
	zend_string *const_CL_DEVICE_PRINTF_BUFFER_SIZE_name = zend_string_init_interned("CL_DEVICE_PRINTF_BUFFER_SIZE", sizeof("CL_DEVICE_PRINTF_BUFFER_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PRINTF_BUFFER_SIZE_name, &const_CL_DEVICE_PRINTF_BUFFER_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PRINTF_BUFFER_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_PRINTF_BUFFER_SIZE == 4169);

	zval const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value, CL_DEVICE_IMAGE_PITCH_ALIGNMENT);
	zend_string *const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_IMAGE_PITCH_ALIGNMENT", sizeof("CL_DEVICE_IMAGE_PITCH_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name, &const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_PITCH_ALIGNMENT_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE_PITCH_ALIGNMENT == 4170);

	zval const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value, CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT);
	zend_string *const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT", sizeof("CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name, &const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_name);
	ZEND_ASSERT(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT == 4171);

	zval const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value, CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS);
	zend_string *const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", sizeof("CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name, &const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS == 4172);

	zval const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value, CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE);
	zend_string *const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name = zend_string_init_interned("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", sizeof("CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name, &const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE == 4173);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value, CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES == 4174);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value, CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE == 4175);

	zval const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value, CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE);
	zend_string *const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name = zend_string_init_interned("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE", sizeof("CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name, &const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE == 4176);

	zval const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value, CL_DEVICE_MAX_ON_DEVICE_QUEUES);
	zend_string *const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name = zend_string_init_interned("CL_DEVICE_MAX_ON_DEVICE_QUEUES", sizeof("CL_DEVICE_MAX_ON_DEVICE_QUEUES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name, &const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_ON_DEVICE_QUEUES_name);
	ZEND_ASSERT(CL_DEVICE_MAX_ON_DEVICE_QUEUES == 4177);

	zval const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value, CL_DEVICE_MAX_ON_DEVICE_EVENTS);
	zend_string *const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name = zend_string_init_interned("CL_DEVICE_MAX_ON_DEVICE_EVENTS", sizeof("CL_DEVICE_MAX_ON_DEVICE_EVENTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name, &const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_ON_DEVICE_EVENTS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_ON_DEVICE_EVENTS == 4178);

	zval const_CL_DEVICE_SVM_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_CAPABILITIES_value, CL_DEVICE_SVM_CAPABILITIES);
	zend_string *const_CL_DEVICE_SVM_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_SVM_CAPABILITIES", sizeof("CL_DEVICE_SVM_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_CAPABILITIES_name, &const_CL_DEVICE_SVM_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_CAPABILITIES_name);
	ZEND_ASSERT(CL_DEVICE_SVM_CAPABILITIES == 4179);

	zval const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value, CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE);
	zend_string *const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name = zend_string_init_interned("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE", sizeof("CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name, &const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE == 4180);

	zval const_CL_DEVICE_MAX_PIPE_ARGS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_PIPE_ARGS_value, CL_DEVICE_MAX_PIPE_ARGS);
	zend_string *const_CL_DEVICE_MAX_PIPE_ARGS_name = zend_string_init_interned("CL_DEVICE_MAX_PIPE_ARGS", sizeof("CL_DEVICE_MAX_PIPE_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_PIPE_ARGS_name, &const_CL_DEVICE_MAX_PIPE_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_PIPE_ARGS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_PIPE_ARGS == 4181);

	zval const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value, CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS);
	zend_string *const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name = zend_string_init_interned("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS", sizeof("CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name, &const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS_name);
	ZEND_ASSERT(CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS == 4182);

	zval const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value, CL_DEVICE_PIPE_MAX_PACKET_SIZE);
	zend_string *const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name = zend_string_init_interned("CL_DEVICE_PIPE_MAX_PACKET_SIZE", sizeof("CL_DEVICE_PIPE_MAX_PACKET_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name, &const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_MAX_PACKET_SIZE_name);
	ZEND_ASSERT(CL_DEVICE_PIPE_MAX_PACKET_SIZE == 4183);

	zval const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value, CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT);
	zend_string *const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT == 4184);

	zval const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value, CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT);
	zend_string *const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT == 4185);

	zval const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value, CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT);
	zend_string *const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name = zend_string_init_interned("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT", sizeof("CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name, &const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT == 4186);

	zval const_CL_DEVICE_IL_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_IL_VERSION_value, CL_DEVICE_IL_VERSION);
	zend_string *const_CL_DEVICE_IL_VERSION_name = zend_string_init_interned("CL_DEVICE_IL_VERSION", sizeof("CL_DEVICE_IL_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_IL_VERSION_name, &const_CL_DEVICE_IL_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_IL_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_IL_VERSION == 4187);

	zval const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value, CL_DEVICE_MAX_NUM_SUB_GROUPS);
	zend_string *const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_DEVICE_MAX_NUM_SUB_GROUPS", sizeof("CL_DEVICE_MAX_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name, &const_CL_DEVICE_MAX_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_MAX_NUM_SUB_GROUPS_name);
	ZEND_ASSERT(CL_DEVICE_MAX_NUM_SUB_GROUPS == 4188);

	zval const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value;
	ZVAL_LONG(&const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value, CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS);
	zend_string *const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name = zend_string_init_interned("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", sizeof("CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name, &const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS_name);
	ZEND_ASSERT(CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS == 4189);

	zval const_CL_DEVICE_NUMERIC_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_NUMERIC_VERSION_value, CL_DEVICE_NUMERIC_VERSION);
	zend_string *const_CL_DEVICE_NUMERIC_VERSION_name = zend_string_init_interned("CL_DEVICE_NUMERIC_VERSION", sizeof("CL_DEVICE_NUMERIC_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NUMERIC_VERSION_name, &const_CL_DEVICE_NUMERIC_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NUMERIC_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_NUMERIC_VERSION == 4190);

	zval const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value, CL_DEVICE_EXTENSIONS_WITH_VERSION);
	zend_string *const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_EXTENSIONS_WITH_VERSION", sizeof("CL_DEVICE_EXTENSIONS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name, &const_CL_DEVICE_EXTENSIONS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_EXTENSIONS_WITH_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_EXTENSIONS_WITH_VERSION == 4192);

	zval const_CL_DEVICE_ILS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_ILS_WITH_VERSION_value, CL_DEVICE_ILS_WITH_VERSION);
	zend_string *const_CL_DEVICE_ILS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_ILS_WITH_VERSION", sizeof("CL_DEVICE_ILS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ILS_WITH_VERSION_name, &const_CL_DEVICE_ILS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ILS_WITH_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_ILS_WITH_VERSION == 4193);

	zval const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value;
	ZVAL_LONG(&const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value, CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION);
	zend_string *const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name = zend_string_init_interned("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION", sizeof("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name, &const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_name);
	ZEND_ASSERT(CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION == 4194);

	zval const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value, CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES);
	zend_string *const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES", sizeof("CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name, &const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES == 4195);

	zval const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value, CL_DEVICE_ATOMIC_FENCE_CAPABILITIES);
	zend_string *const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES", sizeof("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name, &const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_FENCE_CAPABILITIES_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES == 4196);

	zval const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT);
	zend_string *const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name = zend_string_init_interned("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", sizeof("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name, &const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT == 4197);

	zval const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value, CL_DEVICE_OPENCL_C_ALL_VERSIONS);
	zend_string *const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_ALL_VERSIONS", sizeof("CL_DEVICE_OPENCL_C_ALL_VERSIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name, &const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_ALL_VERSIONS_name);
	ZEND_ASSERT(CL_DEVICE_OPENCL_C_ALL_VERSIONS == 4198);

	zval const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value;
	ZVAL_LONG(&const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
	zend_string *const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name = zend_string_init_interned("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", sizeof("CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name, &const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name);
	ZEND_ASSERT(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE == 4199);

	zval const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value, CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT);
	zend_string *const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name = zend_string_init_interned("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", sizeof("CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name, &const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT == 4200);

	zval const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value, CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT);
	zend_string *const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", sizeof("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name, &const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT == 4201);

	zval const_CL_DEVICE_OPENCL_C_FEATURES_value;
	ZVAL_LONG(&const_CL_DEVICE_OPENCL_C_FEATURES_value, CL_DEVICE_OPENCL_C_FEATURES);
	zend_string *const_CL_DEVICE_OPENCL_C_FEATURES_name = zend_string_init_interned("CL_DEVICE_OPENCL_C_FEATURES", sizeof("CL_DEVICE_OPENCL_C_FEATURES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_OPENCL_C_FEATURES_name, &const_CL_DEVICE_OPENCL_C_FEATURES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_OPENCL_C_FEATURES_name);
	ZEND_ASSERT(CL_DEVICE_OPENCL_C_FEATURES == 4207);

	zval const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value;
	ZVAL_LONG(&const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value, CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES);
	zend_string *const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name = zend_string_init_interned("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", sizeof("CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name, &const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES_name);
	ZEND_ASSERT(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES == 4208);

	zval const_CL_DEVICE_PIPE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_PIPE_SUPPORT_value, CL_DEVICE_PIPE_SUPPORT);
	zend_string *const_CL_DEVICE_PIPE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_PIPE_SUPPORT", sizeof("CL_DEVICE_PIPE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PIPE_SUPPORT_name, &const_CL_DEVICE_PIPE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PIPE_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_PIPE_SUPPORT == 4209);

	zval const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value;
	ZVAL_LONG(&const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value, CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED);
	zend_string *const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name = zend_string_init_interned("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", sizeof("CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name, &const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED_name);
	ZEND_ASSERT(CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED == 4210);

	zval const_CL_FP_DENORM_value;
	ZVAL_LONG(&const_CL_FP_DENORM_value, CL_FP_DENORM);
	zend_string *const_CL_FP_DENORM_name = zend_string_init_interned("CL_FP_DENORM", sizeof("CL_FP_DENORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_DENORM_name, &const_CL_FP_DENORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_DENORM_name);
	ZEND_ASSERT(CL_FP_DENORM == 1);

	zval const_CL_FP_INF_NAN_value;
	ZVAL_LONG(&const_CL_FP_INF_NAN_value, CL_FP_INF_NAN);
	zend_string *const_CL_FP_INF_NAN_name = zend_string_init_interned("CL_FP_INF_NAN", sizeof("CL_FP_INF_NAN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_INF_NAN_name, &const_CL_FP_INF_NAN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_INF_NAN_name);
	ZEND_ASSERT(CL_FP_INF_NAN == 2);

	zval const_CL_FP_ROUND_TO_NEAREST_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_NEAREST_value, CL_FP_ROUND_TO_NEAREST);
	zend_string *const_CL_FP_ROUND_TO_NEAREST_name = zend_string_init_interned("CL_FP_ROUND_TO_NEAREST", sizeof("CL_FP_ROUND_TO_NEAREST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_NEAREST_name, &const_CL_FP_ROUND_TO_NEAREST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_NEAREST_name);
	ZEND_ASSERT(CL_FP_ROUND_TO_NEAREST == 4);

	zval const_CL_FP_ROUND_TO_ZERO_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_ZERO_value, CL_FP_ROUND_TO_ZERO);
	zend_string *const_CL_FP_ROUND_TO_ZERO_name = zend_string_init_interned("CL_FP_ROUND_TO_ZERO", sizeof("CL_FP_ROUND_TO_ZERO") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_ZERO_name, &const_CL_FP_ROUND_TO_ZERO_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_ZERO_name);
	ZEND_ASSERT(CL_FP_ROUND_TO_ZERO == 8);

	zval const_CL_FP_ROUND_TO_INF_value;
	ZVAL_LONG(&const_CL_FP_ROUND_TO_INF_value, CL_FP_ROUND_TO_INF);
	zend_string *const_CL_FP_ROUND_TO_INF_name = zend_string_init_interned("CL_FP_ROUND_TO_INF", sizeof("CL_FP_ROUND_TO_INF") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_ROUND_TO_INF_name, &const_CL_FP_ROUND_TO_INF_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_ROUND_TO_INF_name);
	ZEND_ASSERT(CL_FP_ROUND_TO_INF == 16);

	zval const_CL_FP_FMA_value;
	ZVAL_LONG(&const_CL_FP_FMA_value, CL_FP_FMA);
	zend_string *const_CL_FP_FMA_name = zend_string_init_interned("CL_FP_FMA", sizeof("CL_FP_FMA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_FMA_name, &const_CL_FP_FMA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_FMA_name);
	ZEND_ASSERT(CL_FP_FMA == 32);

	zval const_CL_FP_SOFT_FLOAT_value;
	ZVAL_LONG(&const_CL_FP_SOFT_FLOAT_value, CL_FP_SOFT_FLOAT);
	zend_string *const_CL_FP_SOFT_FLOAT_name = zend_string_init_interned("CL_FP_SOFT_FLOAT", sizeof("CL_FP_SOFT_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_SOFT_FLOAT_name, &const_CL_FP_SOFT_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_SOFT_FLOAT_name);
	ZEND_ASSERT(CL_FP_SOFT_FLOAT == 64);

	zval const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value;
	ZVAL_LONG(&const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
	zend_string *const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name = zend_string_init_interned("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT", sizeof("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name, &const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT_name);
	ZEND_ASSERT(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT == 128);

	zval const_CL_NONE_value;
	ZVAL_LONG(&const_CL_NONE_value, CL_NONE);
	zend_string *const_CL_NONE_name = zend_string_init_interned("CL_NONE", sizeof("CL_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_NONE_name, &const_CL_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_NONE_name);
	ZEND_ASSERT(CL_NONE == 0);

	zval const_CL_READ_ONLY_CACHE_value;
	ZVAL_LONG(&const_CL_READ_ONLY_CACHE_value, CL_READ_ONLY_CACHE);
	zend_string *const_CL_READ_ONLY_CACHE_name = zend_string_init_interned("CL_READ_ONLY_CACHE", sizeof("CL_READ_ONLY_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_READ_ONLY_CACHE_name, &const_CL_READ_ONLY_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_READ_ONLY_CACHE_name);
	ZEND_ASSERT(CL_READ_ONLY_CACHE == 1);

	zval const_CL_READ_WRITE_CACHE_value;
	ZVAL_LONG(&const_CL_READ_WRITE_CACHE_value, CL_READ_WRITE_CACHE);
	zend_string *const_CL_READ_WRITE_CACHE_name = zend_string_init_interned("CL_READ_WRITE_CACHE", sizeof("CL_READ_WRITE_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_READ_WRITE_CACHE_name, &const_CL_READ_WRITE_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_READ_WRITE_CACHE_name);
	ZEND_ASSERT(CL_READ_WRITE_CACHE == 2);

	zval const_CL_LOCAL_value;
	ZVAL_LONG(&const_CL_LOCAL_value, CL_LOCAL);
	zend_string *const_CL_LOCAL_name = zend_string_init_interned("CL_LOCAL", sizeof("CL_LOCAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LOCAL_name, &const_CL_LOCAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LOCAL_name);
	ZEND_ASSERT(CL_LOCAL == 1);

	zval const_CL_GLOBAL_value;
	ZVAL_LONG(&const_CL_GLOBAL_value, CL_GLOBAL);
	zend_string *const_CL_GLOBAL_name = zend_string_init_interned("CL_GLOBAL", sizeof("CL_GLOBAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_GLOBAL_name, &const_CL_GLOBAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_GLOBAL_name);
	ZEND_ASSERT(CL_GLOBAL == 2);

	zval const_CL_EXEC_KERNEL_value;
	ZVAL_LONG(&const_CL_EXEC_KERNEL_value, CL_EXEC_KERNEL);
	zend_string *const_CL_EXEC_KERNEL_name = zend_string_init_interned("CL_EXEC_KERNEL", sizeof("CL_EXEC_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_KERNEL_name, &const_CL_EXEC_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_KERNEL_name);
	ZEND_ASSERT(CL_EXEC_KERNEL == 1);

	zval const_CL_EXEC_NATIVE_KERNEL_value;
	ZVAL_LONG(&const_CL_EXEC_NATIVE_KERNEL_value, CL_EXEC_NATIVE_KERNEL);
	zend_string *const_CL_EXEC_NATIVE_KERNEL_name = zend_string_init_interned("CL_EXEC_NATIVE_KERNEL", sizeof("CL_EXEC_NATIVE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EXEC_NATIVE_KERNEL_name, &const_CL_EXEC_NATIVE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EXEC_NATIVE_KERNEL_name);
	ZEND_ASSERT(CL_EXEC_NATIVE_KERNEL == 2);

	zval const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value;
	ZVAL_LONG(&const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
	zend_string *const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name = zend_string_init_interned("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE", sizeof("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name, &const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE_name);
	ZEND_ASSERT(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 1);

	zval const_CL_QUEUE_PROFILING_ENABLE_value;
	ZVAL_LONG(&const_CL_QUEUE_PROFILING_ENABLE_value, CL_QUEUE_PROFILING_ENABLE);
	zend_string *const_CL_QUEUE_PROFILING_ENABLE_name = zend_string_init_interned("CL_QUEUE_PROFILING_ENABLE", sizeof("CL_QUEUE_PROFILING_ENABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROFILING_ENABLE_name, &const_CL_QUEUE_PROFILING_ENABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROFILING_ENABLE_name);
	ZEND_ASSERT(CL_QUEUE_PROFILING_ENABLE == 2);

	zval const_CL_QUEUE_ON_DEVICE_value;
	ZVAL_LONG(&const_CL_QUEUE_ON_DEVICE_value, CL_QUEUE_ON_DEVICE);
	zend_string *const_CL_QUEUE_ON_DEVICE_name = zend_string_init_interned("CL_QUEUE_ON_DEVICE", sizeof("CL_QUEUE_ON_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_ON_DEVICE_name, &const_CL_QUEUE_ON_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_ON_DEVICE_name);
	ZEND_ASSERT(CL_QUEUE_ON_DEVICE == 4);

	zval const_CL_QUEUE_ON_DEVICE_DEFAULT_value;
	ZVAL_LONG(&const_CL_QUEUE_ON_DEVICE_DEFAULT_value, CL_QUEUE_ON_DEVICE_DEFAULT);
	zend_string *const_CL_QUEUE_ON_DEVICE_DEFAULT_name = zend_string_init_interned("CL_QUEUE_ON_DEVICE_DEFAULT", sizeof("CL_QUEUE_ON_DEVICE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_ON_DEVICE_DEFAULT_name, &const_CL_QUEUE_ON_DEVICE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_ON_DEVICE_DEFAULT_name);
	ZEND_ASSERT(CL_QUEUE_ON_DEVICE_DEFAULT == 8);

	zval const_CL_CONTEXT_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_CONTEXT_REFERENCE_COUNT_value, CL_CONTEXT_REFERENCE_COUNT);
	zend_string *const_CL_CONTEXT_REFERENCE_COUNT_name = zend_string_init_interned("CL_CONTEXT_REFERENCE_COUNT", sizeof("CL_CONTEXT_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_REFERENCE_COUNT_name, &const_CL_CONTEXT_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_CONTEXT_REFERENCE_COUNT == 4224);

	zval const_CL_CONTEXT_DEVICES_value;
	ZVAL_LONG(&const_CL_CONTEXT_DEVICES_value, CL_CONTEXT_DEVICES);
	zend_string *const_CL_CONTEXT_DEVICES_name = zend_string_init_interned("CL_CONTEXT_DEVICES", sizeof("CL_CONTEXT_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_DEVICES_name, &const_CL_CONTEXT_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_DEVICES_name);
	ZEND_ASSERT(CL_CONTEXT_DEVICES == 4225);

	zval const_CL_CONTEXT_PROPERTIES_value;
	ZVAL_LONG(&const_CL_CONTEXT_PROPERTIES_value, CL_CONTEXT_PROPERTIES);
	zend_string *const_CL_CONTEXT_PROPERTIES_name = zend_string_init_interned("CL_CONTEXT_PROPERTIES", sizeof("CL_CONTEXT_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_PROPERTIES_name, &const_CL_CONTEXT_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_PROPERTIES_name);
	ZEND_ASSERT(CL_CONTEXT_PROPERTIES == 4226);

	zval const_CL_CONTEXT_NUM_DEVICES_value;
	ZVAL_LONG(&const_CL_CONTEXT_NUM_DEVICES_value, CL_CONTEXT_NUM_DEVICES);
	zend_string *const_CL_CONTEXT_NUM_DEVICES_name = zend_string_init_interned("CL_CONTEXT_NUM_DEVICES", sizeof("CL_CONTEXT_NUM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_NUM_DEVICES_name, &const_CL_CONTEXT_NUM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_NUM_DEVICES_name);
	ZEND_ASSERT(CL_CONTEXT_NUM_DEVICES == 4227);

	zval const_CL_CONTEXT_PLATFORM_value;
	ZVAL_LONG(&const_CL_CONTEXT_PLATFORM_value, CL_CONTEXT_PLATFORM);
	zend_string *const_CL_CONTEXT_PLATFORM_name = zend_string_init_interned("CL_CONTEXT_PLATFORM", sizeof("CL_CONTEXT_PLATFORM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_PLATFORM_name, &const_CL_CONTEXT_PLATFORM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_PLATFORM_name);
	ZEND_ASSERT(CL_CONTEXT_PLATFORM == 4228);

	zval const_CL_CONTEXT_INTEROP_USER_SYNC_value;
	ZVAL_LONG(&const_CL_CONTEXT_INTEROP_USER_SYNC_value, CL_CONTEXT_INTEROP_USER_SYNC);
	zend_string *const_CL_CONTEXT_INTEROP_USER_SYNC_name = zend_string_init_interned("CL_CONTEXT_INTEROP_USER_SYNC", sizeof("CL_CONTEXT_INTEROP_USER_SYNC") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_CONTEXT_INTEROP_USER_SYNC_name, &const_CL_CONTEXT_INTEROP_USER_SYNC_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_CONTEXT_INTEROP_USER_SYNC_name);
	ZEND_ASSERT(CL_CONTEXT_INTEROP_USER_SYNC == 4229);

	zval const_CL_DEVICE_PARTITION_EQUALLY_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_EQUALLY_value, CL_DEVICE_PARTITION_EQUALLY);
	zend_string *const_CL_DEVICE_PARTITION_EQUALLY_name = zend_string_init_interned("CL_DEVICE_PARTITION_EQUALLY", sizeof("CL_DEVICE_PARTITION_EQUALLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_EQUALLY_name, &const_CL_DEVICE_PARTITION_EQUALLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_EQUALLY_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_EQUALLY == 4230);

	zval const_CL_DEVICE_PARTITION_BY_COUNTS_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_COUNTS_value, CL_DEVICE_PARTITION_BY_COUNTS);
	zend_string *const_CL_DEVICE_PARTITION_BY_COUNTS_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_COUNTS", sizeof("CL_DEVICE_PARTITION_BY_COUNTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_COUNTS_name, &const_CL_DEVICE_PARTITION_BY_COUNTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_COUNTS_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_BY_COUNTS == 4231);

	zval const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END);
	zend_string *const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END", sizeof("CL_DEVICE_PARTITION_BY_COUNTS_LIST_END") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name, &const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_COUNTS_LIST_END_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_BY_COUNTS_LIST_END == 0);

	zval const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value;
	ZVAL_LONG(&const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value, CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN);
	zend_string *const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name = zend_string_init_interned("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN", sizeof("CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name, &const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_name);
	ZEND_ASSERT(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN == 4232);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value, CL_DEVICE_AFFINITY_DOMAIN_NUMA);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_NUMA", sizeof("CL_DEVICE_AFFINITY_DOMAIN_NUMA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name, &const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_NUMA_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_NUMA == 1);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value, CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE == 2);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value, CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE == 4);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value, CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE == 8);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value, CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE == 16);

	zval const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value;
	ZVAL_LONG(&const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value, CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE);
	zend_string *const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name = zend_string_init_interned("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE", sizeof("CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name, &const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE_name);
	ZEND_ASSERT(CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE == 32);

	zval const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
	zend_string *const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name = zend_string_init_interned("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER", sizeof("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name, &const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_name);
	ZEND_ASSERT(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER == 1);

	zval const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value, CL_DEVICE_SVM_FINE_GRAIN_BUFFER);
	zend_string *const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name = zend_string_init_interned("CL_DEVICE_SVM_FINE_GRAIN_BUFFER", sizeof("CL_DEVICE_SVM_FINE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name, &const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_FINE_GRAIN_BUFFER_name);
	ZEND_ASSERT(CL_DEVICE_SVM_FINE_GRAIN_BUFFER == 2);

	zval const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);
	zend_string *const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name = zend_string_init_interned("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM", sizeof("CL_DEVICE_SVM_FINE_GRAIN_SYSTEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name, &const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_name);
	ZEND_ASSERT(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM == 4);

	zval const_CL_DEVICE_SVM_ATOMICS_value;
	ZVAL_LONG(&const_CL_DEVICE_SVM_ATOMICS_value, CL_DEVICE_SVM_ATOMICS);
	zend_string *const_CL_DEVICE_SVM_ATOMICS_name = zend_string_init_interned("CL_DEVICE_SVM_ATOMICS", sizeof("CL_DEVICE_SVM_ATOMICS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_SVM_ATOMICS_name, &const_CL_DEVICE_SVM_ATOMICS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_SVM_ATOMICS_name);
	ZEND_ASSERT(CL_DEVICE_SVM_ATOMICS == 8);

	zval const_CL_QUEUE_CONTEXT_value;
	ZVAL_LONG(&const_CL_QUEUE_CONTEXT_value, CL_QUEUE_CONTEXT);
	zend_string *const_CL_QUEUE_CONTEXT_name = zend_string_init_interned("CL_QUEUE_CONTEXT", sizeof("CL_QUEUE_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_CONTEXT_name, &const_CL_QUEUE_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_CONTEXT_name);
	ZEND_ASSERT(CL_QUEUE_CONTEXT == 4240);

	zval const_CL_QUEUE_DEVICE_value;
	ZVAL_LONG(&const_CL_QUEUE_DEVICE_value, CL_QUEUE_DEVICE);
	zend_string *const_CL_QUEUE_DEVICE_name = zend_string_init_interned("CL_QUEUE_DEVICE", sizeof("CL_QUEUE_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_DEVICE_name, &const_CL_QUEUE_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_DEVICE_name);
	ZEND_ASSERT(CL_QUEUE_DEVICE == 4241);

	zval const_CL_QUEUE_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_QUEUE_REFERENCE_COUNT_value, CL_QUEUE_REFERENCE_COUNT);
	zend_string *const_CL_QUEUE_REFERENCE_COUNT_name = zend_string_init_interned("CL_QUEUE_REFERENCE_COUNT", sizeof("CL_QUEUE_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_REFERENCE_COUNT_name, &const_CL_QUEUE_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_QUEUE_REFERENCE_COUNT == 4242);

	zval const_CL_QUEUE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_QUEUE_PROPERTIES_value, CL_QUEUE_PROPERTIES);
	zend_string *const_CL_QUEUE_PROPERTIES_name = zend_string_init_interned("CL_QUEUE_PROPERTIES", sizeof("CL_QUEUE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROPERTIES_name, &const_CL_QUEUE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROPERTIES_name);
	ZEND_ASSERT(CL_QUEUE_PROPERTIES == 4243);

	zval const_CL_QUEUE_SIZE_value;
	ZVAL_LONG(&const_CL_QUEUE_SIZE_value, CL_QUEUE_SIZE);
	zend_string *const_CL_QUEUE_SIZE_name = zend_string_init_interned("CL_QUEUE_SIZE", sizeof("CL_QUEUE_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_SIZE_name, &const_CL_QUEUE_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_SIZE_name);
	ZEND_ASSERT(CL_QUEUE_SIZE == 4244);

	zval const_CL_QUEUE_DEVICE_DEFAULT_value;
	ZVAL_LONG(&const_CL_QUEUE_DEVICE_DEFAULT_value, CL_QUEUE_DEVICE_DEFAULT);
	zend_string *const_CL_QUEUE_DEVICE_DEFAULT_name = zend_string_init_interned("CL_QUEUE_DEVICE_DEFAULT", sizeof("CL_QUEUE_DEVICE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_DEVICE_DEFAULT_name, &const_CL_QUEUE_DEVICE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_DEVICE_DEFAULT_name);
	ZEND_ASSERT(CL_QUEUE_DEVICE_DEFAULT == 4245);

	zval const_CL_QUEUE_PROPERTIES_ARRAY_value;
	ZVAL_LONG(&const_CL_QUEUE_PROPERTIES_ARRAY_value, CL_QUEUE_PROPERTIES_ARRAY);
	zend_string *const_CL_QUEUE_PROPERTIES_ARRAY_name = zend_string_init_interned("CL_QUEUE_PROPERTIES_ARRAY", sizeof("CL_QUEUE_PROPERTIES_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUE_PROPERTIES_ARRAY_name, &const_CL_QUEUE_PROPERTIES_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUE_PROPERTIES_ARRAY_name);
	ZEND_ASSERT(CL_QUEUE_PROPERTIES_ARRAY == 4248);

	zval const_CL_MEM_READ_WRITE_value;
	ZVAL_LONG(&const_CL_MEM_READ_WRITE_value, CL_MEM_READ_WRITE);
	zend_string *const_CL_MEM_READ_WRITE_name = zend_string_init_interned("CL_MEM_READ_WRITE", sizeof("CL_MEM_READ_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_READ_WRITE_name, &const_CL_MEM_READ_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_READ_WRITE_name);
	ZEND_ASSERT(CL_MEM_READ_WRITE == 1);

	zval const_CL_MEM_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_WRITE_ONLY_value, CL_MEM_WRITE_ONLY);
	zend_string *const_CL_MEM_WRITE_ONLY_name = zend_string_init_interned("CL_MEM_WRITE_ONLY", sizeof("CL_MEM_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_WRITE_ONLY_name, &const_CL_MEM_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_WRITE_ONLY_name);
	ZEND_ASSERT(CL_MEM_WRITE_ONLY == 2);

	zval const_CL_MEM_READ_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_READ_ONLY_value, CL_MEM_READ_ONLY);
	zend_string *const_CL_MEM_READ_ONLY_name = zend_string_init_interned("CL_MEM_READ_ONLY", sizeof("CL_MEM_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_READ_ONLY_name, &const_CL_MEM_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_READ_ONLY_name);
	ZEND_ASSERT(CL_MEM_READ_ONLY == 4);

	zval const_CL_MEM_USE_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_USE_HOST_PTR_value, CL_MEM_USE_HOST_PTR);
	zend_string *const_CL_MEM_USE_HOST_PTR_name = zend_string_init_interned("CL_MEM_USE_HOST_PTR", sizeof("CL_MEM_USE_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_USE_HOST_PTR_name, &const_CL_MEM_USE_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_USE_HOST_PTR_name);
	ZEND_ASSERT(CL_MEM_USE_HOST_PTR == 8);

	zval const_CL_MEM_ALLOC_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_ALLOC_HOST_PTR_value, CL_MEM_ALLOC_HOST_PTR);
	zend_string *const_CL_MEM_ALLOC_HOST_PTR_name = zend_string_init_interned("CL_MEM_ALLOC_HOST_PTR", sizeof("CL_MEM_ALLOC_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_ALLOC_HOST_PTR_name, &const_CL_MEM_ALLOC_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_ALLOC_HOST_PTR_name);
	ZEND_ASSERT(CL_MEM_ALLOC_HOST_PTR == 16);

	zval const_CL_MEM_COPY_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_COPY_HOST_PTR_value, CL_MEM_COPY_HOST_PTR);
	zend_string *const_CL_MEM_COPY_HOST_PTR_name = zend_string_init_interned("CL_MEM_COPY_HOST_PTR", sizeof("CL_MEM_COPY_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_COPY_HOST_PTR_name, &const_CL_MEM_COPY_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_COPY_HOST_PTR_name);
	ZEND_ASSERT(CL_MEM_COPY_HOST_PTR == 32);

	zval const_CL_MEM_HOST_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_HOST_WRITE_ONLY_value, CL_MEM_HOST_WRITE_ONLY);
	zend_string *const_CL_MEM_HOST_WRITE_ONLY_name = zend_string_init_interned("CL_MEM_HOST_WRITE_ONLY", sizeof("CL_MEM_HOST_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_WRITE_ONLY_name, &const_CL_MEM_HOST_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_WRITE_ONLY_name);
	ZEND_ASSERT(CL_MEM_HOST_WRITE_ONLY == 128);

	zval const_CL_MEM_HOST_READ_ONLY_value;
	ZVAL_LONG(&const_CL_MEM_HOST_READ_ONLY_value, CL_MEM_HOST_READ_ONLY);
	zend_string *const_CL_MEM_HOST_READ_ONLY_name = zend_string_init_interned("CL_MEM_HOST_READ_ONLY", sizeof("CL_MEM_HOST_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_READ_ONLY_name, &const_CL_MEM_HOST_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_READ_ONLY_name);
	ZEND_ASSERT(CL_MEM_HOST_READ_ONLY == 256);

	zval const_CL_MEM_HOST_NO_ACCESS_value;
	ZVAL_LONG(&const_CL_MEM_HOST_NO_ACCESS_value, CL_MEM_HOST_NO_ACCESS);
	zend_string *const_CL_MEM_HOST_NO_ACCESS_name = zend_string_init_interned("CL_MEM_HOST_NO_ACCESS", sizeof("CL_MEM_HOST_NO_ACCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_NO_ACCESS_name, &const_CL_MEM_HOST_NO_ACCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_NO_ACCESS_name);
	ZEND_ASSERT(CL_MEM_HOST_NO_ACCESS == 512);

	zval const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value, CL_MEM_SVM_FINE_GRAIN_BUFFER);
	zend_string *const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name = zend_string_init_interned("CL_MEM_SVM_FINE_GRAIN_BUFFER", sizeof("CL_MEM_SVM_FINE_GRAIN_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name, &const_CL_MEM_SVM_FINE_GRAIN_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SVM_FINE_GRAIN_BUFFER_name);
	ZEND_ASSERT(CL_MEM_SVM_FINE_GRAIN_BUFFER == 1024);

	zval const_CL_MEM_SVM_ATOMICS_value;
	ZVAL_LONG(&const_CL_MEM_SVM_ATOMICS_value, CL_MEM_SVM_ATOMICS);
	zend_string *const_CL_MEM_SVM_ATOMICS_name = zend_string_init_interned("CL_MEM_SVM_ATOMICS", sizeof("CL_MEM_SVM_ATOMICS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SVM_ATOMICS_name, &const_CL_MEM_SVM_ATOMICS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SVM_ATOMICS_name);
	ZEND_ASSERT(CL_MEM_SVM_ATOMICS == 2048);

	zval const_CL_MEM_KERNEL_READ_AND_WRITE_value;
	ZVAL_LONG(&const_CL_MEM_KERNEL_READ_AND_WRITE_value, CL_MEM_KERNEL_READ_AND_WRITE);
	zend_string *const_CL_MEM_KERNEL_READ_AND_WRITE_name = zend_string_init_interned("CL_MEM_KERNEL_READ_AND_WRITE", sizeof("CL_MEM_KERNEL_READ_AND_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_KERNEL_READ_AND_WRITE_name, &const_CL_MEM_KERNEL_READ_AND_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_KERNEL_READ_AND_WRITE_name);
	ZEND_ASSERT(CL_MEM_KERNEL_READ_AND_WRITE == 4096);

	zval const_CL_MIGRATE_MEM_OBJECT_HOST_value;
	ZVAL_LONG(&const_CL_MIGRATE_MEM_OBJECT_HOST_value, CL_MIGRATE_MEM_OBJECT_HOST);
	zend_string *const_CL_MIGRATE_MEM_OBJECT_HOST_name = zend_string_init_interned("CL_MIGRATE_MEM_OBJECT_HOST", sizeof("CL_MIGRATE_MEM_OBJECT_HOST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MIGRATE_MEM_OBJECT_HOST_name, &const_CL_MIGRATE_MEM_OBJECT_HOST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MIGRATE_MEM_OBJECT_HOST_name);
	ZEND_ASSERT(CL_MIGRATE_MEM_OBJECT_HOST == 1);

	zval const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value;
	ZVAL_LONG(&const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value, CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED);
	zend_string *const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name = zend_string_init_interned("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED", sizeof("CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name, &const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED_name);
	ZEND_ASSERT(CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED == 2);

	zval const_CL_R_value;
	ZVAL_LONG(&const_CL_R_value, CL_R);
	zend_string *const_CL_R_name = zend_string_init_interned("CL_R", sizeof("CL_R") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_R_name, &const_CL_R_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_R_name);
	ZEND_ASSERT(CL_R == 4272);

	zval const_CL_A_value;
	ZVAL_LONG(&const_CL_A_value, CL_A);
	zend_string *const_CL_A_name = zend_string_init_interned("CL_A", sizeof("CL_A") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_A_name, &const_CL_A_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_A_name);
	ZEND_ASSERT(CL_A == 4273);

	zval const_CL_RG_value;
	ZVAL_LONG(&const_CL_RG_value, CL_RG);
	zend_string *const_CL_RG_name = zend_string_init_interned("CL_RG", sizeof("CL_RG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RG_name, &const_CL_RG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RG_name);
	ZEND_ASSERT(CL_RG == 4274);

	zval const_CL_RA_value;
	ZVAL_LONG(&const_CL_RA_value, CL_RA);
	zend_string *const_CL_RA_name = zend_string_init_interned("CL_RA", sizeof("CL_RA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RA_name, &const_CL_RA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RA_name);
	ZEND_ASSERT(CL_RA == 4275);

	zval const_CL_RGB_value;
	ZVAL_LONG(&const_CL_RGB_value, CL_RGB);
	zend_string *const_CL_RGB_name = zend_string_init_interned("CL_RGB", sizeof("CL_RGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGB_name, &const_CL_RGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGB_name);
	ZEND_ASSERT(CL_RGB == 4276);

	zval const_CL_RGBA_value;
	ZVAL_LONG(&const_CL_RGBA_value, CL_RGBA);
	zend_string *const_CL_RGBA_name = zend_string_init_interned("CL_RGBA", sizeof("CL_RGBA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGBA_name, &const_CL_RGBA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGBA_name);
	ZEND_ASSERT(CL_RGBA == 4277);

	zval const_CL_BGRA_value;
	ZVAL_LONG(&const_CL_BGRA_value, CL_BGRA);
	zend_string *const_CL_BGRA_name = zend_string_init_interned("CL_BGRA", sizeof("CL_BGRA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BGRA_name, &const_CL_BGRA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BGRA_name);
	ZEND_ASSERT(CL_BGRA == 4278);

	zval const_CL_ARGB_value;
	ZVAL_LONG(&const_CL_ARGB_value, CL_ARGB);
	zend_string *const_CL_ARGB_name = zend_string_init_interned("CL_ARGB", sizeof("CL_ARGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ARGB_name, &const_CL_ARGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ARGB_name);
	ZEND_ASSERT(CL_ARGB == 4279);

	zval const_CL_INTENSITY_value;
	ZVAL_LONG(&const_CL_INTENSITY_value, CL_INTENSITY);
	zend_string *const_CL_INTENSITY_name = zend_string_init_interned("CL_INTENSITY", sizeof("CL_INTENSITY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_INTENSITY_name, &const_CL_INTENSITY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_INTENSITY_name);
	ZEND_ASSERT(CL_INTENSITY == 4280);

	zval const_CL_LUMINANCE_value;
	ZVAL_LONG(&const_CL_LUMINANCE_value, CL_LUMINANCE);
	zend_string *const_CL_LUMINANCE_name = zend_string_init_interned("CL_LUMINANCE", sizeof("CL_LUMINANCE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_LUMINANCE_name, &const_CL_LUMINANCE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_LUMINANCE_name);
	ZEND_ASSERT(CL_LUMINANCE == 4281);

	zval const_CL_Rx_value;
	ZVAL_LONG(&const_CL_Rx_value, CL_Rx);
	zend_string *const_CL_Rx_name = zend_string_init_interned("CL_Rx", sizeof("CL_Rx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_Rx_name, &const_CL_Rx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_Rx_name);
	ZEND_ASSERT(CL_Rx == 4282);

	zval const_CL_RGx_value;
	ZVAL_LONG(&const_CL_RGx_value, CL_RGx);
	zend_string *const_CL_RGx_name = zend_string_init_interned("CL_RGx", sizeof("CL_RGx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGx_name, &const_CL_RGx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGx_name);
	ZEND_ASSERT(CL_RGx == 4283);

	zval const_CL_RGBx_value;
	ZVAL_LONG(&const_CL_RGBx_value, CL_RGBx);
	zend_string *const_CL_RGBx_name = zend_string_init_interned("CL_RGBx", sizeof("CL_RGBx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RGBx_name, &const_CL_RGBx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RGBx_name);
	ZEND_ASSERT(CL_RGBx == 4284);

	zval const_CL_DEPTH_value;
	ZVAL_LONG(&const_CL_DEPTH_value, CL_DEPTH);
	zend_string *const_CL_DEPTH_name = zend_string_init_interned("CL_DEPTH", sizeof("CL_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEPTH_name, &const_CL_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEPTH_name);
	ZEND_ASSERT(CL_DEPTH == 4285);

	zval const_CL_DEPTH_STENCIL_value;
	ZVAL_LONG(&const_CL_DEPTH_STENCIL_value, CL_DEPTH_STENCIL);
	zend_string *const_CL_DEPTH_STENCIL_name = zend_string_init_interned("CL_DEPTH_STENCIL", sizeof("CL_DEPTH_STENCIL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEPTH_STENCIL_name, &const_CL_DEPTH_STENCIL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEPTH_STENCIL_name);
	ZEND_ASSERT(CL_DEPTH_STENCIL == 4286);

	zval const_CL_sRGB_value;
	ZVAL_LONG(&const_CL_sRGB_value, CL_sRGB);
	zend_string *const_CL_sRGB_name = zend_string_init_interned("CL_sRGB", sizeof("CL_sRGB") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGB_name, &const_CL_sRGB_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGB_name);
	ZEND_ASSERT(CL_sRGB == 4287);

	zval const_CL_sRGBx_value;
	ZVAL_LONG(&const_CL_sRGBx_value, CL_sRGBx);
	zend_string *const_CL_sRGBx_name = zend_string_init_interned("CL_sRGBx", sizeof("CL_sRGBx") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGBx_name, &const_CL_sRGBx_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGBx_name);
	ZEND_ASSERT(CL_sRGBx == 4288);

	zval const_CL_sRGBA_value;
	ZVAL_LONG(&const_CL_sRGBA_value, CL_sRGBA);
	zend_string *const_CL_sRGBA_name = zend_string_init_interned("CL_sRGBA", sizeof("CL_sRGBA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sRGBA_name, &const_CL_sRGBA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sRGBA_name);
	ZEND_ASSERT(CL_sRGBA == 4289);

	zval const_CL_sBGRA_value;
	ZVAL_LONG(&const_CL_sBGRA_value, CL_sBGRA);
	zend_string *const_CL_sBGRA_name = zend_string_init_interned("CL_sBGRA", sizeof("CL_sBGRA") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_sBGRA_name, &const_CL_sBGRA_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_sBGRA_name);
	ZEND_ASSERT(CL_sBGRA == 4290);

	zval const_CL_ABGR_value;
	ZVAL_LONG(&const_CL_ABGR_value, CL_ABGR);
	zend_string *const_CL_ABGR_name = zend_string_init_interned("CL_ABGR", sizeof("CL_ABGR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ABGR_name, &const_CL_ABGR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ABGR_name);
	ZEND_ASSERT(CL_ABGR == 4291);

	zval const_CL_SNORM_INT8_value;
	ZVAL_LONG(&const_CL_SNORM_INT8_value, CL_SNORM_INT8);
	zend_string *const_CL_SNORM_INT8_name = zend_string_init_interned("CL_SNORM_INT8", sizeof("CL_SNORM_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SNORM_INT8_name, &const_CL_SNORM_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SNORM_INT8_name);
	ZEND_ASSERT(CL_SNORM_INT8 == 4304);

	zval const_CL_SNORM_INT16_value;
	ZVAL_LONG(&const_CL_SNORM_INT16_value, CL_SNORM_INT16);
	zend_string *const_CL_SNORM_INT16_name = zend_string_init_interned("CL_SNORM_INT16", sizeof("CL_SNORM_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SNORM_INT16_name, &const_CL_SNORM_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SNORM_INT16_name);
	ZEND_ASSERT(CL_SNORM_INT16 == 4305);

	zval const_CL_UNORM_INT8_value;
	ZVAL_LONG(&const_CL_UNORM_INT8_value, CL_UNORM_INT8);
	zend_string *const_CL_UNORM_INT8_name = zend_string_init_interned("CL_UNORM_INT8", sizeof("CL_UNORM_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT8_name, &const_CL_UNORM_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT8_name);
	ZEND_ASSERT(CL_UNORM_INT8 == 4306);

	zval const_CL_UNORM_INT16_value;
	ZVAL_LONG(&const_CL_UNORM_INT16_value, CL_UNORM_INT16);
	zend_string *const_CL_UNORM_INT16_name = zend_string_init_interned("CL_UNORM_INT16", sizeof("CL_UNORM_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT16_name, &const_CL_UNORM_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT16_name);
	ZEND_ASSERT(CL_UNORM_INT16 == 4307);

	zval const_CL_UNORM_SHORT_565_value;
	ZVAL_LONG(&const_CL_UNORM_SHORT_565_value, CL_UNORM_SHORT_565);
	zend_string *const_CL_UNORM_SHORT_565_name = zend_string_init_interned("CL_UNORM_SHORT_565", sizeof("CL_UNORM_SHORT_565") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_SHORT_565_name, &const_CL_UNORM_SHORT_565_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_SHORT_565_name);
	ZEND_ASSERT(CL_UNORM_SHORT_565 == 4308);

	zval const_CL_UNORM_SHORT_555_value;
	ZVAL_LONG(&const_CL_UNORM_SHORT_555_value, CL_UNORM_SHORT_555);
	zend_string *const_CL_UNORM_SHORT_555_name = zend_string_init_interned("CL_UNORM_SHORT_555", sizeof("CL_UNORM_SHORT_555") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_SHORT_555_name, &const_CL_UNORM_SHORT_555_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_SHORT_555_name);
	ZEND_ASSERT(CL_UNORM_SHORT_555 == 4309);

	zval const_CL_UNORM_INT_101010_value;
	ZVAL_LONG(&const_CL_UNORM_INT_101010_value, CL_UNORM_INT_101010);
	zend_string *const_CL_UNORM_INT_101010_name = zend_string_init_interned("CL_UNORM_INT_101010", sizeof("CL_UNORM_INT_101010") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT_101010_name, &const_CL_UNORM_INT_101010_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT_101010_name);
	ZEND_ASSERT(CL_UNORM_INT_101010 == 4310);

	zval const_CL_SIGNED_INT8_value;
	ZVAL_LONG(&const_CL_SIGNED_INT8_value, CL_SIGNED_INT8);
	zend_string *const_CL_SIGNED_INT8_name = zend_string_init_interned("CL_SIGNED_INT8", sizeof("CL_SIGNED_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT8_name, &const_CL_SIGNED_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT8_name);
	ZEND_ASSERT(CL_SIGNED_INT8 == 4311);

	zval const_CL_SIGNED_INT16_value;
	ZVAL_LONG(&const_CL_SIGNED_INT16_value, CL_SIGNED_INT16);
	zend_string *const_CL_SIGNED_INT16_name = zend_string_init_interned("CL_SIGNED_INT16", sizeof("CL_SIGNED_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT16_name, &const_CL_SIGNED_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT16_name);
	ZEND_ASSERT(CL_SIGNED_INT16 == 4312);

	zval const_CL_SIGNED_INT32_value;
	ZVAL_LONG(&const_CL_SIGNED_INT32_value, CL_SIGNED_INT32);
	zend_string *const_CL_SIGNED_INT32_name = zend_string_init_interned("CL_SIGNED_INT32", sizeof("CL_SIGNED_INT32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SIGNED_INT32_name, &const_CL_SIGNED_INT32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SIGNED_INT32_name);
	ZEND_ASSERT(CL_SIGNED_INT32 == 4313);

	zval const_CL_UNSIGNED_INT8_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT8_value, CL_UNSIGNED_INT8);
	zend_string *const_CL_UNSIGNED_INT8_name = zend_string_init_interned("CL_UNSIGNED_INT8", sizeof("CL_UNSIGNED_INT8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT8_name, &const_CL_UNSIGNED_INT8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT8_name);
	ZEND_ASSERT(CL_UNSIGNED_INT8 == 4314);

	zval const_CL_UNSIGNED_INT16_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT16_value, CL_UNSIGNED_INT16);
	zend_string *const_CL_UNSIGNED_INT16_name = zend_string_init_interned("CL_UNSIGNED_INT16", sizeof("CL_UNSIGNED_INT16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT16_name, &const_CL_UNSIGNED_INT16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT16_name);
	ZEND_ASSERT(CL_UNSIGNED_INT16 == 4315);

	zval const_CL_UNSIGNED_INT32_value;
	ZVAL_LONG(&const_CL_UNSIGNED_INT32_value, CL_UNSIGNED_INT32);
	zend_string *const_CL_UNSIGNED_INT32_name = zend_string_init_interned("CL_UNSIGNED_INT32", sizeof("CL_UNSIGNED_INT32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNSIGNED_INT32_name, &const_CL_UNSIGNED_INT32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNSIGNED_INT32_name);
	ZEND_ASSERT(CL_UNSIGNED_INT32 == 4316);

	zval const_CL_HALF_FLOAT_value;
	ZVAL_LONG(&const_CL_HALF_FLOAT_value, CL_HALF_FLOAT);
	zend_string *const_CL_HALF_FLOAT_name = zend_string_init_interned("CL_HALF_FLOAT", sizeof("CL_HALF_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_HALF_FLOAT_name, &const_CL_HALF_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_HALF_FLOAT_name);
	ZEND_ASSERT(CL_HALF_FLOAT == 4317);

	zval const_CL_FLOAT_value;
	ZVAL_LONG(&const_CL_FLOAT_value, CL_FLOAT);
	zend_string *const_CL_FLOAT_name = zend_string_init_interned("CL_FLOAT", sizeof("CL_FLOAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FLOAT_name, &const_CL_FLOAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FLOAT_name);
	ZEND_ASSERT(CL_FLOAT == 4318);

	zval const_CL_UNORM_INT24_value;
	ZVAL_LONG(&const_CL_UNORM_INT24_value, CL_UNORM_INT24);
	zend_string *const_CL_UNORM_INT24_name = zend_string_init_interned("CL_UNORM_INT24", sizeof("CL_UNORM_INT24") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT24_name, &const_CL_UNORM_INT24_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT24_name);
	ZEND_ASSERT(CL_UNORM_INT24 == 4319);

	zval const_CL_UNORM_INT_101010_2_value;
	ZVAL_LONG(&const_CL_UNORM_INT_101010_2_value, CL_UNORM_INT_101010_2);
	zend_string *const_CL_UNORM_INT_101010_2_name = zend_string_init_interned("CL_UNORM_INT_101010_2", sizeof("CL_UNORM_INT_101010_2") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_UNORM_INT_101010_2_name, &const_CL_UNORM_INT_101010_2_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_UNORM_INT_101010_2_name);
	ZEND_ASSERT(CL_UNORM_INT_101010_2 == 4320);

	zval const_CL_MEM_OBJECT_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_BUFFER_value, CL_MEM_OBJECT_BUFFER);
	zend_string *const_CL_MEM_OBJECT_BUFFER_name = zend_string_init_interned("CL_MEM_OBJECT_BUFFER", sizeof("CL_MEM_OBJECT_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_BUFFER_name, &const_CL_MEM_OBJECT_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_BUFFER_name);
	ZEND_ASSERT(CL_MEM_OBJECT_BUFFER == 4336);

	zval const_CL_MEM_OBJECT_IMAGE2D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE2D_value, CL_MEM_OBJECT_IMAGE2D);
	zend_string *const_CL_MEM_OBJECT_IMAGE2D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE2D", sizeof("CL_MEM_OBJECT_IMAGE2D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE2D_name, &const_CL_MEM_OBJECT_IMAGE2D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE2D_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE2D == 4337);

	zval const_CL_MEM_OBJECT_IMAGE3D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE3D_value, CL_MEM_OBJECT_IMAGE3D);
	zend_string *const_CL_MEM_OBJECT_IMAGE3D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE3D", sizeof("CL_MEM_OBJECT_IMAGE3D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE3D_name, &const_CL_MEM_OBJECT_IMAGE3D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE3D_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE3D == 4338);

	zval const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value, CL_MEM_OBJECT_IMAGE2D_ARRAY);
	zend_string *const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE2D_ARRAY", sizeof("CL_MEM_OBJECT_IMAGE2D_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name, &const_CL_MEM_OBJECT_IMAGE2D_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE2D_ARRAY_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE2D_ARRAY == 4339);

	zval const_CL_MEM_OBJECT_IMAGE1D_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_value, CL_MEM_OBJECT_IMAGE1D);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D", sizeof("CL_MEM_OBJECT_IMAGE1D") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_name, &const_CL_MEM_OBJECT_IMAGE1D_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE1D == 4340);

	zval const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value, CL_MEM_OBJECT_IMAGE1D_ARRAY);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D_ARRAY", sizeof("CL_MEM_OBJECT_IMAGE1D_ARRAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name, &const_CL_MEM_OBJECT_IMAGE1D_ARRAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_ARRAY_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE1D_ARRAY == 4341);

	zval const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value, CL_MEM_OBJECT_IMAGE1D_BUFFER);
	zend_string *const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name = zend_string_init_interned("CL_MEM_OBJECT_IMAGE1D_BUFFER", sizeof("CL_MEM_OBJECT_IMAGE1D_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name, &const_CL_MEM_OBJECT_IMAGE1D_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_IMAGE1D_BUFFER_name);
	ZEND_ASSERT(CL_MEM_OBJECT_IMAGE1D_BUFFER == 4342);

	zval const_CL_MEM_OBJECT_PIPE_value;
	ZVAL_LONG(&const_CL_MEM_OBJECT_PIPE_value, CL_MEM_OBJECT_PIPE);
	zend_string *const_CL_MEM_OBJECT_PIPE_name = zend_string_init_interned("CL_MEM_OBJECT_PIPE", sizeof("CL_MEM_OBJECT_PIPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OBJECT_PIPE_name, &const_CL_MEM_OBJECT_PIPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OBJECT_PIPE_name);
	ZEND_ASSERT(CL_MEM_OBJECT_PIPE == 4343);

	zval const_CL_MEM_TYPE_value;
	ZVAL_LONG(&const_CL_MEM_TYPE_value, CL_MEM_TYPE);
	zend_string *const_CL_MEM_TYPE_name = zend_string_init_interned("CL_MEM_TYPE", sizeof("CL_MEM_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_TYPE_name, &const_CL_MEM_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_TYPE_name);
	ZEND_ASSERT(CL_MEM_TYPE == 4352);

	zval const_CL_MEM_FLAGS_value;
	ZVAL_LONG(&const_CL_MEM_FLAGS_value, CL_MEM_FLAGS);
	zend_string *const_CL_MEM_FLAGS_name = zend_string_init_interned("CL_MEM_FLAGS", sizeof("CL_MEM_FLAGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_FLAGS_name, &const_CL_MEM_FLAGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_FLAGS_name);
	ZEND_ASSERT(CL_MEM_FLAGS == 4353);

	zval const_CL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_MEM_SIZE_value, CL_MEM_SIZE);
	zend_string *const_CL_MEM_SIZE_name = zend_string_init_interned("CL_MEM_SIZE", sizeof("CL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_SIZE_name, &const_CL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_SIZE_name);
	ZEND_ASSERT(CL_MEM_SIZE == 4354);

	zval const_CL_MEM_HOST_PTR_value;
	ZVAL_LONG(&const_CL_MEM_HOST_PTR_value, CL_MEM_HOST_PTR);
	zend_string *const_CL_MEM_HOST_PTR_name = zend_string_init_interned("CL_MEM_HOST_PTR", sizeof("CL_MEM_HOST_PTR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_HOST_PTR_name, &const_CL_MEM_HOST_PTR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_HOST_PTR_name);
	ZEND_ASSERT(CL_MEM_HOST_PTR == 4355);

	zval const_CL_MEM_MAP_COUNT_value;
	ZVAL_LONG(&const_CL_MEM_MAP_COUNT_value, CL_MEM_MAP_COUNT);
	zend_string *const_CL_MEM_MAP_COUNT_name = zend_string_init_interned("CL_MEM_MAP_COUNT", sizeof("CL_MEM_MAP_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_MAP_COUNT_name, &const_CL_MEM_MAP_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_MAP_COUNT_name);
	ZEND_ASSERT(CL_MEM_MAP_COUNT == 4356);

	zval const_CL_MEM_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_MEM_REFERENCE_COUNT_value, CL_MEM_REFERENCE_COUNT);
	zend_string *const_CL_MEM_REFERENCE_COUNT_name = zend_string_init_interned("CL_MEM_REFERENCE_COUNT", sizeof("CL_MEM_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_REFERENCE_COUNT_name, &const_CL_MEM_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_MEM_REFERENCE_COUNT == 4357);

	zval const_CL_MEM_CONTEXT_value;
	ZVAL_LONG(&const_CL_MEM_CONTEXT_value, CL_MEM_CONTEXT);
	zend_string *const_CL_MEM_CONTEXT_name = zend_string_init_interned("CL_MEM_CONTEXT", sizeof("CL_MEM_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_CONTEXT_name, &const_CL_MEM_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_CONTEXT_name);
	ZEND_ASSERT(CL_MEM_CONTEXT == 4358);

	zval const_CL_MEM_ASSOCIATED_MEMOBJECT_value;
	ZVAL_LONG(&const_CL_MEM_ASSOCIATED_MEMOBJECT_value, CL_MEM_ASSOCIATED_MEMOBJECT);
	zend_string *const_CL_MEM_ASSOCIATED_MEMOBJECT_name = zend_string_init_interned("CL_MEM_ASSOCIATED_MEMOBJECT", sizeof("CL_MEM_ASSOCIATED_MEMOBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_ASSOCIATED_MEMOBJECT_name, &const_CL_MEM_ASSOCIATED_MEMOBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_ASSOCIATED_MEMOBJECT_name);
	ZEND_ASSERT(CL_MEM_ASSOCIATED_MEMOBJECT == 4359);

	zval const_CL_MEM_OFFSET_value;
	ZVAL_LONG(&const_CL_MEM_OFFSET_value, CL_MEM_OFFSET);
	zend_string *const_CL_MEM_OFFSET_name = zend_string_init_interned("CL_MEM_OFFSET", sizeof("CL_MEM_OFFSET") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_OFFSET_name, &const_CL_MEM_OFFSET_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_OFFSET_name);
	ZEND_ASSERT(CL_MEM_OFFSET == 4360);

	zval const_CL_MEM_USES_SVM_POINTER_value;
	ZVAL_LONG(&const_CL_MEM_USES_SVM_POINTER_value, CL_MEM_USES_SVM_POINTER);
	zend_string *const_CL_MEM_USES_SVM_POINTER_name = zend_string_init_interned("CL_MEM_USES_SVM_POINTER", sizeof("CL_MEM_USES_SVM_POINTER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_USES_SVM_POINTER_name, &const_CL_MEM_USES_SVM_POINTER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_USES_SVM_POINTER_name);
	ZEND_ASSERT(CL_MEM_USES_SVM_POINTER == 4361);

	zval const_CL_MEM_PROPERTIES_value;
	ZVAL_LONG(&const_CL_MEM_PROPERTIES_value, CL_MEM_PROPERTIES);
	zend_string *const_CL_MEM_PROPERTIES_name = zend_string_init_interned("CL_MEM_PROPERTIES", sizeof("CL_MEM_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MEM_PROPERTIES_name, &const_CL_MEM_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MEM_PROPERTIES_name);
	ZEND_ASSERT(CL_MEM_PROPERTIES == 4362);

	zval const_CL_IMAGE_FORMAT_value;
	ZVAL_LONG(&const_CL_IMAGE_FORMAT_value, CL_IMAGE_FORMAT);
	zend_string *const_CL_IMAGE_FORMAT_name = zend_string_init_interned("CL_IMAGE_FORMAT", sizeof("CL_IMAGE_FORMAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_FORMAT_name, &const_CL_IMAGE_FORMAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_FORMAT_name);
	ZEND_ASSERT(CL_IMAGE_FORMAT == 4368);

	zval const_CL_IMAGE_ELEMENT_SIZE_value;
	ZVAL_LONG(&const_CL_IMAGE_ELEMENT_SIZE_value, CL_IMAGE_ELEMENT_SIZE);
	zend_string *const_CL_IMAGE_ELEMENT_SIZE_name = zend_string_init_interned("CL_IMAGE_ELEMENT_SIZE", sizeof("CL_IMAGE_ELEMENT_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ELEMENT_SIZE_name, &const_CL_IMAGE_ELEMENT_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ELEMENT_SIZE_name);
	ZEND_ASSERT(CL_IMAGE_ELEMENT_SIZE == 4369);

	zval const_CL_IMAGE_ROW_PITCH_value;
	ZVAL_LONG(&const_CL_IMAGE_ROW_PITCH_value, CL_IMAGE_ROW_PITCH);
	zend_string *const_CL_IMAGE_ROW_PITCH_name = zend_string_init_interned("CL_IMAGE_ROW_PITCH", sizeof("CL_IMAGE_ROW_PITCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ROW_PITCH_name, &const_CL_IMAGE_ROW_PITCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ROW_PITCH_name);
	ZEND_ASSERT(CL_IMAGE_ROW_PITCH == 4370);

	zval const_CL_IMAGE_SLICE_PITCH_value;
	ZVAL_LONG(&const_CL_IMAGE_SLICE_PITCH_value, CL_IMAGE_SLICE_PITCH);
	zend_string *const_CL_IMAGE_SLICE_PITCH_name = zend_string_init_interned("CL_IMAGE_SLICE_PITCH", sizeof("CL_IMAGE_SLICE_PITCH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_SLICE_PITCH_name, &const_CL_IMAGE_SLICE_PITCH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_SLICE_PITCH_name);
	ZEND_ASSERT(CL_IMAGE_SLICE_PITCH == 4371);

	zval const_CL_IMAGE_WIDTH_value;
	ZVAL_LONG(&const_CL_IMAGE_WIDTH_value, CL_IMAGE_WIDTH);
	zend_string *const_CL_IMAGE_WIDTH_name = zend_string_init_interned("CL_IMAGE_WIDTH", sizeof("CL_IMAGE_WIDTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_WIDTH_name, &const_CL_IMAGE_WIDTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_WIDTH_name);
	ZEND_ASSERT(CL_IMAGE_WIDTH == 4372);

	zval const_CL_IMAGE_HEIGHT_value;
	ZVAL_LONG(&const_CL_IMAGE_HEIGHT_value, CL_IMAGE_HEIGHT);
	zend_string *const_CL_IMAGE_HEIGHT_name = zend_string_init_interned("CL_IMAGE_HEIGHT", sizeof("CL_IMAGE_HEIGHT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_HEIGHT_name, &const_CL_IMAGE_HEIGHT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_HEIGHT_name);
	ZEND_ASSERT(CL_IMAGE_HEIGHT == 4373);

	zval const_CL_IMAGE_DEPTH_value;
	ZVAL_LONG(&const_CL_IMAGE_DEPTH_value, CL_IMAGE_DEPTH);
	zend_string *const_CL_IMAGE_DEPTH_name = zend_string_init_interned("CL_IMAGE_DEPTH", sizeof("CL_IMAGE_DEPTH") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_DEPTH_name, &const_CL_IMAGE_DEPTH_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_DEPTH_name);
	ZEND_ASSERT(CL_IMAGE_DEPTH == 4374);

	zval const_CL_IMAGE_ARRAY_SIZE_value;
	ZVAL_LONG(&const_CL_IMAGE_ARRAY_SIZE_value, CL_IMAGE_ARRAY_SIZE);
	zend_string *const_CL_IMAGE_ARRAY_SIZE_name = zend_string_init_interned("CL_IMAGE_ARRAY_SIZE", sizeof("CL_IMAGE_ARRAY_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_ARRAY_SIZE_name, &const_CL_IMAGE_ARRAY_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_ARRAY_SIZE_name);
	ZEND_ASSERT(CL_IMAGE_ARRAY_SIZE == 4375);

	zval const_CL_IMAGE_BUFFER_value;
	ZVAL_LONG(&const_CL_IMAGE_BUFFER_value, CL_IMAGE_BUFFER);
	zend_string *const_CL_IMAGE_BUFFER_name = zend_string_init_interned("CL_IMAGE_BUFFER", sizeof("CL_IMAGE_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_BUFFER_name, &const_CL_IMAGE_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_BUFFER_name);
	ZEND_ASSERT(CL_IMAGE_BUFFER == 4376);

	zval const_CL_IMAGE_NUM_MIP_LEVELS_value;
	ZVAL_LONG(&const_CL_IMAGE_NUM_MIP_LEVELS_value, CL_IMAGE_NUM_MIP_LEVELS);
	zend_string *const_CL_IMAGE_NUM_MIP_LEVELS_name = zend_string_init_interned("CL_IMAGE_NUM_MIP_LEVELS", sizeof("CL_IMAGE_NUM_MIP_LEVELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_NUM_MIP_LEVELS_name, &const_CL_IMAGE_NUM_MIP_LEVELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_NUM_MIP_LEVELS_name);
	ZEND_ASSERT(CL_IMAGE_NUM_MIP_LEVELS == 4377);

	zval const_CL_IMAGE_NUM_SAMPLES_value;
	ZVAL_LONG(&const_CL_IMAGE_NUM_SAMPLES_value, CL_IMAGE_NUM_SAMPLES);
	zend_string *const_CL_IMAGE_NUM_SAMPLES_name = zend_string_init_interned("CL_IMAGE_NUM_SAMPLES", sizeof("CL_IMAGE_NUM_SAMPLES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_IMAGE_NUM_SAMPLES_name, &const_CL_IMAGE_NUM_SAMPLES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_IMAGE_NUM_SAMPLES_name);
	ZEND_ASSERT(CL_IMAGE_NUM_SAMPLES == 4378);

	zval const_CL_PIPE_PACKET_SIZE_value;
	ZVAL_LONG(&const_CL_PIPE_PACKET_SIZE_value, CL_PIPE_PACKET_SIZE);
	zend_string *const_CL_PIPE_PACKET_SIZE_name = zend_string_init_interned("CL_PIPE_PACKET_SIZE", sizeof("CL_PIPE_PACKET_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_PACKET_SIZE_name, &const_CL_PIPE_PACKET_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_PACKET_SIZE_name);
	ZEND_ASSERT(CL_PIPE_PACKET_SIZE == 4384);

	zval const_CL_PIPE_MAX_PACKETS_value;
	ZVAL_LONG(&const_CL_PIPE_MAX_PACKETS_value, CL_PIPE_MAX_PACKETS);
	zend_string *const_CL_PIPE_MAX_PACKETS_name = zend_string_init_interned("CL_PIPE_MAX_PACKETS", sizeof("CL_PIPE_MAX_PACKETS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_MAX_PACKETS_name, &const_CL_PIPE_MAX_PACKETS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_MAX_PACKETS_name);
	ZEND_ASSERT(CL_PIPE_MAX_PACKETS == 4385);

	zval const_CL_PIPE_PROPERTIES_value;
	ZVAL_LONG(&const_CL_PIPE_PROPERTIES_value, CL_PIPE_PROPERTIES);
	zend_string *const_CL_PIPE_PROPERTIES_name = zend_string_init_interned("CL_PIPE_PROPERTIES", sizeof("CL_PIPE_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PIPE_PROPERTIES_name, &const_CL_PIPE_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PIPE_PROPERTIES_name);
	ZEND_ASSERT(CL_PIPE_PROPERTIES == 4386);

	zval const_CL_ADDRESS_NONE_value;
	ZVAL_LONG(&const_CL_ADDRESS_NONE_value, CL_ADDRESS_NONE);
	zend_string *const_CL_ADDRESS_NONE_name = zend_string_init_interned("CL_ADDRESS_NONE", sizeof("CL_ADDRESS_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_NONE_name, &const_CL_ADDRESS_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_NONE_name);
	ZEND_ASSERT(CL_ADDRESS_NONE == 4400);

	zval const_CL_ADDRESS_CLAMP_TO_EDGE_value;
	ZVAL_LONG(&const_CL_ADDRESS_CLAMP_TO_EDGE_value, CL_ADDRESS_CLAMP_TO_EDGE);
	zend_string *const_CL_ADDRESS_CLAMP_TO_EDGE_name = zend_string_init_interned("CL_ADDRESS_CLAMP_TO_EDGE", sizeof("CL_ADDRESS_CLAMP_TO_EDGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_CLAMP_TO_EDGE_name, &const_CL_ADDRESS_CLAMP_TO_EDGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_CLAMP_TO_EDGE_name);
	ZEND_ASSERT(CL_ADDRESS_CLAMP_TO_EDGE == 4401);

	zval const_CL_ADDRESS_CLAMP_value;
	ZVAL_LONG(&const_CL_ADDRESS_CLAMP_value, CL_ADDRESS_CLAMP);
	zend_string *const_CL_ADDRESS_CLAMP_name = zend_string_init_interned("CL_ADDRESS_CLAMP", sizeof("CL_ADDRESS_CLAMP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_CLAMP_name, &const_CL_ADDRESS_CLAMP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_CLAMP_name);
	ZEND_ASSERT(CL_ADDRESS_CLAMP == 4402);

	zval const_CL_ADDRESS_REPEAT_value;
	ZVAL_LONG(&const_CL_ADDRESS_REPEAT_value, CL_ADDRESS_REPEAT);
	zend_string *const_CL_ADDRESS_REPEAT_name = zend_string_init_interned("CL_ADDRESS_REPEAT", sizeof("CL_ADDRESS_REPEAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_REPEAT_name, &const_CL_ADDRESS_REPEAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_REPEAT_name);
	ZEND_ASSERT(CL_ADDRESS_REPEAT == 4403);

	zval const_CL_ADDRESS_MIRRORED_REPEAT_value;
	ZVAL_LONG(&const_CL_ADDRESS_MIRRORED_REPEAT_value, CL_ADDRESS_MIRRORED_REPEAT);
	zend_string *const_CL_ADDRESS_MIRRORED_REPEAT_name = zend_string_init_interned("CL_ADDRESS_MIRRORED_REPEAT", sizeof("CL_ADDRESS_MIRRORED_REPEAT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_ADDRESS_MIRRORED_REPEAT_name, &const_CL_ADDRESS_MIRRORED_REPEAT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_ADDRESS_MIRRORED_REPEAT_name);
	ZEND_ASSERT(CL_ADDRESS_MIRRORED_REPEAT == 4404);

	zval const_CL_FILTER_NEAREST_value;
	ZVAL_LONG(&const_CL_FILTER_NEAREST_value, CL_FILTER_NEAREST);
	zend_string *const_CL_FILTER_NEAREST_name = zend_string_init_interned("CL_FILTER_NEAREST", sizeof("CL_FILTER_NEAREST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FILTER_NEAREST_name, &const_CL_FILTER_NEAREST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FILTER_NEAREST_name);
	ZEND_ASSERT(CL_FILTER_NEAREST == 4416);

	zval const_CL_FILTER_LINEAR_value;
	ZVAL_LONG(&const_CL_FILTER_LINEAR_value, CL_FILTER_LINEAR);
	zend_string *const_CL_FILTER_LINEAR_name = zend_string_init_interned("CL_FILTER_LINEAR", sizeof("CL_FILTER_LINEAR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_FILTER_LINEAR_name, &const_CL_FILTER_LINEAR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_FILTER_LINEAR_name);
	ZEND_ASSERT(CL_FILTER_LINEAR == 4417);

	zval const_CL_SAMPLER_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_SAMPLER_REFERENCE_COUNT_value, CL_SAMPLER_REFERENCE_COUNT);
	zend_string *const_CL_SAMPLER_REFERENCE_COUNT_name = zend_string_init_interned("CL_SAMPLER_REFERENCE_COUNT", sizeof("CL_SAMPLER_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_REFERENCE_COUNT_name, &const_CL_SAMPLER_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_SAMPLER_REFERENCE_COUNT == 4432);

	zval const_CL_SAMPLER_CONTEXT_value;
	ZVAL_LONG(&const_CL_SAMPLER_CONTEXT_value, CL_SAMPLER_CONTEXT);
	zend_string *const_CL_SAMPLER_CONTEXT_name = zend_string_init_interned("CL_SAMPLER_CONTEXT", sizeof("CL_SAMPLER_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_CONTEXT_name, &const_CL_SAMPLER_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_CONTEXT_name);
	ZEND_ASSERT(CL_SAMPLER_CONTEXT == 4433);

	zval const_CL_SAMPLER_NORMALIZED_COORDS_value;
	ZVAL_LONG(&const_CL_SAMPLER_NORMALIZED_COORDS_value, CL_SAMPLER_NORMALIZED_COORDS);
	zend_string *const_CL_SAMPLER_NORMALIZED_COORDS_name = zend_string_init_interned("CL_SAMPLER_NORMALIZED_COORDS", sizeof("CL_SAMPLER_NORMALIZED_COORDS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_NORMALIZED_COORDS_name, &const_CL_SAMPLER_NORMALIZED_COORDS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_NORMALIZED_COORDS_name);
	ZEND_ASSERT(CL_SAMPLER_NORMALIZED_COORDS == 4434);

	zval const_CL_SAMPLER_ADDRESSING_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_ADDRESSING_MODE_value, CL_SAMPLER_ADDRESSING_MODE);
	zend_string *const_CL_SAMPLER_ADDRESSING_MODE_name = zend_string_init_interned("CL_SAMPLER_ADDRESSING_MODE", sizeof("CL_SAMPLER_ADDRESSING_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_ADDRESSING_MODE_name, &const_CL_SAMPLER_ADDRESSING_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_ADDRESSING_MODE_name);
	ZEND_ASSERT(CL_SAMPLER_ADDRESSING_MODE == 4435);

	zval const_CL_SAMPLER_FILTER_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_FILTER_MODE_value, CL_SAMPLER_FILTER_MODE);
	zend_string *const_CL_SAMPLER_FILTER_MODE_name = zend_string_init_interned("CL_SAMPLER_FILTER_MODE", sizeof("CL_SAMPLER_FILTER_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_FILTER_MODE_name, &const_CL_SAMPLER_FILTER_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_FILTER_MODE_name);
	ZEND_ASSERT(CL_SAMPLER_FILTER_MODE == 4436);

	zval const_CL_SAMPLER_MIP_FILTER_MODE_value;
	ZVAL_LONG(&const_CL_SAMPLER_MIP_FILTER_MODE_value, CL_SAMPLER_MIP_FILTER_MODE);
	zend_string *const_CL_SAMPLER_MIP_FILTER_MODE_name = zend_string_init_interned("CL_SAMPLER_MIP_FILTER_MODE", sizeof("CL_SAMPLER_MIP_FILTER_MODE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_MIP_FILTER_MODE_name, &const_CL_SAMPLER_MIP_FILTER_MODE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_MIP_FILTER_MODE_name);
	ZEND_ASSERT(CL_SAMPLER_MIP_FILTER_MODE == 4437);

	zval const_CL_SAMPLER_LOD_MIN_value;
	ZVAL_LONG(&const_CL_SAMPLER_LOD_MIN_value, CL_SAMPLER_LOD_MIN);
	zend_string *const_CL_SAMPLER_LOD_MIN_name = zend_string_init_interned("CL_SAMPLER_LOD_MIN", sizeof("CL_SAMPLER_LOD_MIN") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_LOD_MIN_name, &const_CL_SAMPLER_LOD_MIN_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_LOD_MIN_name);
	ZEND_ASSERT(CL_SAMPLER_LOD_MIN == 4438);

	zval const_CL_SAMPLER_LOD_MAX_value;
	ZVAL_LONG(&const_CL_SAMPLER_LOD_MAX_value, CL_SAMPLER_LOD_MAX);
	zend_string *const_CL_SAMPLER_LOD_MAX_name = zend_string_init_interned("CL_SAMPLER_LOD_MAX", sizeof("CL_SAMPLER_LOD_MAX") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_LOD_MAX_name, &const_CL_SAMPLER_LOD_MAX_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_LOD_MAX_name);
	ZEND_ASSERT(CL_SAMPLER_LOD_MAX == 4439);

	zval const_CL_SAMPLER_PROPERTIES_value;
	ZVAL_LONG(&const_CL_SAMPLER_PROPERTIES_value, CL_SAMPLER_PROPERTIES);
	zend_string *const_CL_SAMPLER_PROPERTIES_name = zend_string_init_interned("CL_SAMPLER_PROPERTIES", sizeof("CL_SAMPLER_PROPERTIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SAMPLER_PROPERTIES_name, &const_CL_SAMPLER_PROPERTIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SAMPLER_PROPERTIES_name);
	ZEND_ASSERT(CL_SAMPLER_PROPERTIES == 4440);

	zval const_CL_MAP_READ_value;
	ZVAL_LONG(&const_CL_MAP_READ_value, CL_MAP_READ);
	zend_string *const_CL_MAP_READ_name = zend_string_init_interned("CL_MAP_READ", sizeof("CL_MAP_READ") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_READ_name, &const_CL_MAP_READ_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_READ_name);
	ZEND_ASSERT(CL_MAP_READ == 1);

	zval const_CL_MAP_WRITE_value;
	ZVAL_LONG(&const_CL_MAP_WRITE_value, CL_MAP_WRITE);
	zend_string *const_CL_MAP_WRITE_name = zend_string_init_interned("CL_MAP_WRITE", sizeof("CL_MAP_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_WRITE_name, &const_CL_MAP_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_WRITE_name);
	ZEND_ASSERT(CL_MAP_WRITE == 2);

	zval const_CL_MAP_WRITE_INVALIDATE_REGION_value;
	ZVAL_LONG(&const_CL_MAP_WRITE_INVALIDATE_REGION_value, CL_MAP_WRITE_INVALIDATE_REGION);
	zend_string *const_CL_MAP_WRITE_INVALIDATE_REGION_name = zend_string_init_interned("CL_MAP_WRITE_INVALIDATE_REGION", sizeof("CL_MAP_WRITE_INVALIDATE_REGION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_MAP_WRITE_INVALIDATE_REGION_name, &const_CL_MAP_WRITE_INVALIDATE_REGION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_MAP_WRITE_INVALIDATE_REGION_name);
	ZEND_ASSERT(CL_MAP_WRITE_INVALIDATE_REGION == 4);

	zval const_CL_PROGRAM_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_PROGRAM_REFERENCE_COUNT_value, CL_PROGRAM_REFERENCE_COUNT);
	zend_string *const_CL_PROGRAM_REFERENCE_COUNT_name = zend_string_init_interned("CL_PROGRAM_REFERENCE_COUNT", sizeof("CL_PROGRAM_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_REFERENCE_COUNT_name, &const_CL_PROGRAM_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_PROGRAM_REFERENCE_COUNT == 4448);

	zval const_CL_PROGRAM_CONTEXT_value;
	ZVAL_LONG(&const_CL_PROGRAM_CONTEXT_value, CL_PROGRAM_CONTEXT);
	zend_string *const_CL_PROGRAM_CONTEXT_name = zend_string_init_interned("CL_PROGRAM_CONTEXT", sizeof("CL_PROGRAM_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_CONTEXT_name, &const_CL_PROGRAM_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_CONTEXT_name);
	ZEND_ASSERT(CL_PROGRAM_CONTEXT == 4449);

	zval const_CL_PROGRAM_NUM_DEVICES_value;
	ZVAL_LONG(&const_CL_PROGRAM_NUM_DEVICES_value, CL_PROGRAM_NUM_DEVICES);
	zend_string *const_CL_PROGRAM_NUM_DEVICES_name = zend_string_init_interned("CL_PROGRAM_NUM_DEVICES", sizeof("CL_PROGRAM_NUM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_NUM_DEVICES_name, &const_CL_PROGRAM_NUM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_NUM_DEVICES_name);
	ZEND_ASSERT(CL_PROGRAM_NUM_DEVICES == 4450);

	zval const_CL_PROGRAM_DEVICES_value;
	ZVAL_LONG(&const_CL_PROGRAM_DEVICES_value, CL_PROGRAM_DEVICES);
	zend_string *const_CL_PROGRAM_DEVICES_name = zend_string_init_interned("CL_PROGRAM_DEVICES", sizeof("CL_PROGRAM_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_DEVICES_name, &const_CL_PROGRAM_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_DEVICES_name);
	ZEND_ASSERT(CL_PROGRAM_DEVICES == 4451);

	zval const_CL_PROGRAM_SOURCE_value;
	ZVAL_LONG(&const_CL_PROGRAM_SOURCE_value, CL_PROGRAM_SOURCE);
	zend_string *const_CL_PROGRAM_SOURCE_name = zend_string_init_interned("CL_PROGRAM_SOURCE", sizeof("CL_PROGRAM_SOURCE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SOURCE_name, &const_CL_PROGRAM_SOURCE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SOURCE_name);
	ZEND_ASSERT(CL_PROGRAM_SOURCE == 4452);

	zval const_CL_PROGRAM_BINARY_SIZES_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_SIZES_value, CL_PROGRAM_BINARY_SIZES);
	zend_string *const_CL_PROGRAM_BINARY_SIZES_name = zend_string_init_interned("CL_PROGRAM_BINARY_SIZES", sizeof("CL_PROGRAM_BINARY_SIZES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_SIZES_name, &const_CL_PROGRAM_BINARY_SIZES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_SIZES_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_SIZES == 4453);

	zval const_CL_PROGRAM_BINARIES_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARIES_value, CL_PROGRAM_BINARIES);
	zend_string *const_CL_PROGRAM_BINARIES_name = zend_string_init_interned("CL_PROGRAM_BINARIES", sizeof("CL_PROGRAM_BINARIES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARIES_name, &const_CL_PROGRAM_BINARIES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARIES_name);
	ZEND_ASSERT(CL_PROGRAM_BINARIES == 4454);

	zval const_CL_PROGRAM_NUM_KERNELS_value;
	ZVAL_LONG(&const_CL_PROGRAM_NUM_KERNELS_value, CL_PROGRAM_NUM_KERNELS);
	zend_string *const_CL_PROGRAM_NUM_KERNELS_name = zend_string_init_interned("CL_PROGRAM_NUM_KERNELS", sizeof("CL_PROGRAM_NUM_KERNELS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_NUM_KERNELS_name, &const_CL_PROGRAM_NUM_KERNELS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_NUM_KERNELS_name);
	ZEND_ASSERT(CL_PROGRAM_NUM_KERNELS == 4455);

	zval const_CL_PROGRAM_KERNEL_NAMES_value;
	ZVAL_LONG(&const_CL_PROGRAM_KERNEL_NAMES_value, CL_PROGRAM_KERNEL_NAMES);
	zend_string *const_CL_PROGRAM_KERNEL_NAMES_name = zend_string_init_interned("CL_PROGRAM_KERNEL_NAMES", sizeof("CL_PROGRAM_KERNEL_NAMES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_KERNEL_NAMES_name, &const_CL_PROGRAM_KERNEL_NAMES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_KERNEL_NAMES_name);
	ZEND_ASSERT(CL_PROGRAM_KERNEL_NAMES == 4456);

	zval const_CL_PROGRAM_IL_value;
	ZVAL_LONG(&const_CL_PROGRAM_IL_value, CL_PROGRAM_IL);
	zend_string *const_CL_PROGRAM_IL_name = zend_string_init_interned("CL_PROGRAM_IL", sizeof("CL_PROGRAM_IL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_IL_name, &const_CL_PROGRAM_IL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_IL_name);
	ZEND_ASSERT(CL_PROGRAM_IL == 4457);

	zval const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value;
	ZVAL_LONG(&const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value, CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT);
	zend_string *const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name = zend_string_init_interned("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT", sizeof("CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name, &const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT_name);
	ZEND_ASSERT(CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT == 4458);

	zval const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value;
	ZVAL_LONG(&const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value, CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT);
	zend_string *const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name = zend_string_init_interned("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT", sizeof("CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name, &const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT_name);
	ZEND_ASSERT(CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT == 4459);

	zval const_CL_PROGRAM_BUILD_STATUS_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_STATUS_value, CL_PROGRAM_BUILD_STATUS);
	zend_string *const_CL_PROGRAM_BUILD_STATUS_name = zend_string_init_interned("CL_PROGRAM_BUILD_STATUS", sizeof("CL_PROGRAM_BUILD_STATUS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_STATUS_name, &const_CL_PROGRAM_BUILD_STATUS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_STATUS_name);
	ZEND_ASSERT(CL_PROGRAM_BUILD_STATUS == 4481);

	zval const_CL_PROGRAM_BUILD_OPTIONS_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_OPTIONS_value, CL_PROGRAM_BUILD_OPTIONS);
	zend_string *const_CL_PROGRAM_BUILD_OPTIONS_name = zend_string_init_interned("CL_PROGRAM_BUILD_OPTIONS", sizeof("CL_PROGRAM_BUILD_OPTIONS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_OPTIONS_name, &const_CL_PROGRAM_BUILD_OPTIONS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_OPTIONS_name);
	ZEND_ASSERT(CL_PROGRAM_BUILD_OPTIONS == 4482);

	zval const_CL_PROGRAM_BUILD_LOG_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_LOG_value, CL_PROGRAM_BUILD_LOG);
	zend_string *const_CL_PROGRAM_BUILD_LOG_name = zend_string_init_interned("CL_PROGRAM_BUILD_LOG", sizeof("CL_PROGRAM_BUILD_LOG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_LOG_name, &const_CL_PROGRAM_BUILD_LOG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_LOG_name);
	ZEND_ASSERT(CL_PROGRAM_BUILD_LOG == 4483);

	zval const_CL_PROGRAM_BINARY_TYPE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_value, CL_PROGRAM_BINARY_TYPE);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE", sizeof("CL_PROGRAM_BINARY_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_name, &const_CL_PROGRAM_BINARY_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_TYPE == 4484);

	zval const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE);
	zend_string *const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name = zend_string_init_interned("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", sizeof("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name, &const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE_name);
	ZEND_ASSERT(CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE == 4485);

	zval const_CL_PROGRAM_BINARY_TYPE_NONE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_NONE_value, CL_PROGRAM_BINARY_TYPE_NONE);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_NONE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_NONE", sizeof("CL_PROGRAM_BINARY_TYPE_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_NONE_name, &const_CL_PROGRAM_BINARY_TYPE_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_NONE_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_TYPE_NONE == 0);

	zval const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value, CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT", sizeof("CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name, &const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT == 1);

	zval const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value, CL_PROGRAM_BINARY_TYPE_LIBRARY);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_LIBRARY", sizeof("CL_PROGRAM_BINARY_TYPE_LIBRARY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name, &const_CL_PROGRAM_BINARY_TYPE_LIBRARY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_LIBRARY_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_TYPE_LIBRARY == 2);

	zval const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value;
	ZVAL_LONG(&const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value, CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
	zend_string *const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name = zend_string_init_interned("CL_PROGRAM_BINARY_TYPE_EXECUTABLE", sizeof("CL_PROGRAM_BINARY_TYPE_EXECUTABLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name, &const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROGRAM_BINARY_TYPE_EXECUTABLE_name);
	ZEND_ASSERT(CL_PROGRAM_BINARY_TYPE_EXECUTABLE == 4);

	zval const_CL_BUILD_SUCCESS_value;
	ZVAL_LONG(&const_CL_BUILD_SUCCESS_value, CL_BUILD_SUCCESS);
	zend_string *const_CL_BUILD_SUCCESS_name = zend_string_init_interned("CL_BUILD_SUCCESS", sizeof("CL_BUILD_SUCCESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_SUCCESS_name, &const_CL_BUILD_SUCCESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_SUCCESS_name);
	ZEND_ASSERT(CL_BUILD_SUCCESS == 0);

	zval const_CL_BUILD_NONE_value;
	ZVAL_LONG(&const_CL_BUILD_NONE_value, CL_BUILD_NONE);
	zend_string *const_CL_BUILD_NONE_name = zend_string_init_interned("CL_BUILD_NONE", sizeof("CL_BUILD_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_NONE_name, &const_CL_BUILD_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_NONE_name);
	ZEND_ASSERT(CL_BUILD_NONE == -1);

	zval const_CL_BUILD_ERROR_value;
	ZVAL_LONG(&const_CL_BUILD_ERROR_value, CL_BUILD_ERROR);
	zend_string *const_CL_BUILD_ERROR_name = zend_string_init_interned("CL_BUILD_ERROR", sizeof("CL_BUILD_ERROR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_ERROR_name, &const_CL_BUILD_ERROR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_ERROR_name);
	ZEND_ASSERT(CL_BUILD_ERROR == -2);

	zval const_CL_BUILD_IN_PROGRESS_value;
	ZVAL_LONG(&const_CL_BUILD_IN_PROGRESS_value, CL_BUILD_IN_PROGRESS);
	zend_string *const_CL_BUILD_IN_PROGRESS_name = zend_string_init_interned("CL_BUILD_IN_PROGRESS", sizeof("CL_BUILD_IN_PROGRESS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUILD_IN_PROGRESS_name, &const_CL_BUILD_IN_PROGRESS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUILD_IN_PROGRESS_name);
	ZEND_ASSERT(CL_BUILD_IN_PROGRESS == -3);

	zval const_CL_KERNEL_FUNCTION_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_FUNCTION_NAME_value, CL_KERNEL_FUNCTION_NAME);
	zend_string *const_CL_KERNEL_FUNCTION_NAME_name = zend_string_init_interned("CL_KERNEL_FUNCTION_NAME", sizeof("CL_KERNEL_FUNCTION_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_FUNCTION_NAME_name, &const_CL_KERNEL_FUNCTION_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_FUNCTION_NAME_name);
	ZEND_ASSERT(CL_KERNEL_FUNCTION_NAME == 4496);

	zval const_CL_KERNEL_NUM_ARGS_value;
	ZVAL_LONG(&const_CL_KERNEL_NUM_ARGS_value, CL_KERNEL_NUM_ARGS);
	zend_string *const_CL_KERNEL_NUM_ARGS_name = zend_string_init_interned("CL_KERNEL_NUM_ARGS", sizeof("CL_KERNEL_NUM_ARGS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_NUM_ARGS_name, &const_CL_KERNEL_NUM_ARGS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_NUM_ARGS_name);
	ZEND_ASSERT(CL_KERNEL_NUM_ARGS == 4497);

	zval const_CL_KERNEL_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_KERNEL_REFERENCE_COUNT_value, CL_KERNEL_REFERENCE_COUNT);
	zend_string *const_CL_KERNEL_REFERENCE_COUNT_name = zend_string_init_interned("CL_KERNEL_REFERENCE_COUNT", sizeof("CL_KERNEL_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_REFERENCE_COUNT_name, &const_CL_KERNEL_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_KERNEL_REFERENCE_COUNT == 4498);

	zval const_CL_KERNEL_CONTEXT_value;
	ZVAL_LONG(&const_CL_KERNEL_CONTEXT_value, CL_KERNEL_CONTEXT);
	zend_string *const_CL_KERNEL_CONTEXT_name = zend_string_init_interned("CL_KERNEL_CONTEXT", sizeof("CL_KERNEL_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_CONTEXT_name, &const_CL_KERNEL_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_CONTEXT_name);
	ZEND_ASSERT(CL_KERNEL_CONTEXT == 4499);

	zval const_CL_KERNEL_PROGRAM_value;
	ZVAL_LONG(&const_CL_KERNEL_PROGRAM_value, CL_KERNEL_PROGRAM);
	zend_string *const_CL_KERNEL_PROGRAM_name = zend_string_init_interned("CL_KERNEL_PROGRAM", sizeof("CL_KERNEL_PROGRAM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PROGRAM_name, &const_CL_KERNEL_PROGRAM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PROGRAM_name);
	ZEND_ASSERT(CL_KERNEL_PROGRAM == 4500);

	zval const_CL_KERNEL_ATTRIBUTES_value;
	ZVAL_LONG(&const_CL_KERNEL_ATTRIBUTES_value, CL_KERNEL_ATTRIBUTES);
	zend_string *const_CL_KERNEL_ATTRIBUTES_name = zend_string_init_interned("CL_KERNEL_ATTRIBUTES", sizeof("CL_KERNEL_ATTRIBUTES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ATTRIBUTES_name, &const_CL_KERNEL_ATTRIBUTES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ATTRIBUTES_name);
	ZEND_ASSERT(CL_KERNEL_ATTRIBUTES == 4501);

	zval const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value, CL_KERNEL_ARG_ADDRESS_QUALIFIER);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_QUALIFIER", sizeof("CL_KERNEL_ARG_ADDRESS_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name, &const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_QUALIFIER_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ADDRESS_QUALIFIER == 4502);

	zval const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value, CL_KERNEL_ARG_ACCESS_QUALIFIER);
	zend_string *const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_QUALIFIER", sizeof("CL_KERNEL_ARG_ACCESS_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name, &const_CL_KERNEL_ARG_ACCESS_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_QUALIFIER_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ACCESS_QUALIFIER == 4503);

	zval const_CL_KERNEL_ARG_TYPE_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_NAME_value, CL_KERNEL_ARG_TYPE_NAME);
	zend_string *const_CL_KERNEL_ARG_TYPE_NAME_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_NAME", sizeof("CL_KERNEL_ARG_TYPE_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_NAME_name, &const_CL_KERNEL_ARG_TYPE_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_NAME_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_NAME == 4504);

	zval const_CL_KERNEL_ARG_TYPE_QUALIFIER_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_QUALIFIER_value, CL_KERNEL_ARG_TYPE_QUALIFIER);
	zend_string *const_CL_KERNEL_ARG_TYPE_QUALIFIER_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_QUALIFIER", sizeof("CL_KERNEL_ARG_TYPE_QUALIFIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_QUALIFIER_name, &const_CL_KERNEL_ARG_TYPE_QUALIFIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_QUALIFIER_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_QUALIFIER == 4505);

	zval const_CL_KERNEL_ARG_NAME_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_NAME_value, CL_KERNEL_ARG_NAME);
	zend_string *const_CL_KERNEL_ARG_NAME_name = zend_string_init_interned("CL_KERNEL_ARG_NAME", sizeof("CL_KERNEL_ARG_NAME") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_NAME_name, &const_CL_KERNEL_ARG_NAME_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_NAME_name);
	ZEND_ASSERT(CL_KERNEL_ARG_NAME == 4506);

	zval const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value, CL_KERNEL_ARG_ADDRESS_GLOBAL);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_GLOBAL", sizeof("CL_KERNEL_ARG_ADDRESS_GLOBAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name, &const_CL_KERNEL_ARG_ADDRESS_GLOBAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_GLOBAL_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ADDRESS_GLOBAL == 4507);

	zval const_CL_KERNEL_ARG_ADDRESS_LOCAL_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_LOCAL_value, CL_KERNEL_ARG_ADDRESS_LOCAL);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_LOCAL_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_LOCAL", sizeof("CL_KERNEL_ARG_ADDRESS_LOCAL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_LOCAL_name, &const_CL_KERNEL_ARG_ADDRESS_LOCAL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_LOCAL_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ADDRESS_LOCAL == 4508);

	zval const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value, CL_KERNEL_ARG_ADDRESS_CONSTANT);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_CONSTANT", sizeof("CL_KERNEL_ARG_ADDRESS_CONSTANT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name, &const_CL_KERNEL_ARG_ADDRESS_CONSTANT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_CONSTANT_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ADDRESS_CONSTANT == 4509);

	zval const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value, CL_KERNEL_ARG_ADDRESS_PRIVATE);
	zend_string *const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name = zend_string_init_interned("CL_KERNEL_ARG_ADDRESS_PRIVATE", sizeof("CL_KERNEL_ARG_ADDRESS_PRIVATE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name, &const_CL_KERNEL_ARG_ADDRESS_PRIVATE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ADDRESS_PRIVATE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ADDRESS_PRIVATE == 4510);

	zval const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value, CL_KERNEL_ARG_ACCESS_READ_ONLY);
	zend_string *const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_READ_ONLY", sizeof("CL_KERNEL_ARG_ACCESS_READ_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name, &const_CL_KERNEL_ARG_ACCESS_READ_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_READ_ONLY_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ACCESS_READ_ONLY == 4512);

	zval const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value, CL_KERNEL_ARG_ACCESS_WRITE_ONLY);
	zend_string *const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_WRITE_ONLY", sizeof("CL_KERNEL_ARG_ACCESS_WRITE_ONLY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name, &const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_WRITE_ONLY_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ACCESS_WRITE_ONLY == 4513);

	zval const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value, CL_KERNEL_ARG_ACCESS_READ_WRITE);
	zend_string *const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_READ_WRITE", sizeof("CL_KERNEL_ARG_ACCESS_READ_WRITE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name, &const_CL_KERNEL_ARG_ACCESS_READ_WRITE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_READ_WRITE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ACCESS_READ_WRITE == 4514);

	zval const_CL_KERNEL_ARG_ACCESS_NONE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_ACCESS_NONE_value, CL_KERNEL_ARG_ACCESS_NONE);
	zend_string *const_CL_KERNEL_ARG_ACCESS_NONE_name = zend_string_init_interned("CL_KERNEL_ARG_ACCESS_NONE", sizeof("CL_KERNEL_ARG_ACCESS_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_ACCESS_NONE_name, &const_CL_KERNEL_ARG_ACCESS_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_ACCESS_NONE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_ACCESS_NONE == 4515);

	zval const_CL_KERNEL_ARG_TYPE_NONE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_NONE_value, CL_KERNEL_ARG_TYPE_NONE);
	zend_string *const_CL_KERNEL_ARG_TYPE_NONE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_NONE", sizeof("CL_KERNEL_ARG_TYPE_NONE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_NONE_name, &const_CL_KERNEL_ARG_TYPE_NONE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_NONE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_NONE == 0);

	zval const_CL_KERNEL_ARG_TYPE_CONST_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_CONST_value, CL_KERNEL_ARG_TYPE_CONST);
	zend_string *const_CL_KERNEL_ARG_TYPE_CONST_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_CONST", sizeof("CL_KERNEL_ARG_TYPE_CONST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_CONST_name, &const_CL_KERNEL_ARG_TYPE_CONST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_CONST_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_CONST == 1);

	zval const_CL_KERNEL_ARG_TYPE_RESTRICT_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_RESTRICT_value, CL_KERNEL_ARG_TYPE_RESTRICT);
	zend_string *const_CL_KERNEL_ARG_TYPE_RESTRICT_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_RESTRICT", sizeof("CL_KERNEL_ARG_TYPE_RESTRICT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_RESTRICT_name, &const_CL_KERNEL_ARG_TYPE_RESTRICT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_RESTRICT_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_RESTRICT == 2);

	zval const_CL_KERNEL_ARG_TYPE_VOLATILE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_VOLATILE_value, CL_KERNEL_ARG_TYPE_VOLATILE);
	zend_string *const_CL_KERNEL_ARG_TYPE_VOLATILE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_VOLATILE", sizeof("CL_KERNEL_ARG_TYPE_VOLATILE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_VOLATILE_name, &const_CL_KERNEL_ARG_TYPE_VOLATILE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_VOLATILE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_VOLATILE == 4);

	zval const_CL_KERNEL_ARG_TYPE_PIPE_value;
	ZVAL_LONG(&const_CL_KERNEL_ARG_TYPE_PIPE_value, CL_KERNEL_ARG_TYPE_PIPE);
	zend_string *const_CL_KERNEL_ARG_TYPE_PIPE_name = zend_string_init_interned("CL_KERNEL_ARG_TYPE_PIPE", sizeof("CL_KERNEL_ARG_TYPE_PIPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_ARG_TYPE_PIPE_name, &const_CL_KERNEL_ARG_TYPE_PIPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_ARG_TYPE_PIPE_name);
	ZEND_ASSERT(CL_KERNEL_ARG_TYPE_PIPE == 8);

	zval const_CL_KERNEL_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_WORK_GROUP_SIZE_value, CL_KERNEL_WORK_GROUP_SIZE);
	zend_string *const_CL_KERNEL_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_KERNEL_WORK_GROUP_SIZE", sizeof("CL_KERNEL_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_WORK_GROUP_SIZE_name, &const_CL_KERNEL_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_WORK_GROUP_SIZE_name);
	ZEND_ASSERT(CL_KERNEL_WORK_GROUP_SIZE == 4528);

	zval const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value, CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
	zend_string *const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name = zend_string_init_interned("CL_KERNEL_COMPILE_WORK_GROUP_SIZE", sizeof("CL_KERNEL_COMPILE_WORK_GROUP_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name, &const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_COMPILE_WORK_GROUP_SIZE_name);
	ZEND_ASSERT(CL_KERNEL_COMPILE_WORK_GROUP_SIZE == 4529);

	zval const_CL_KERNEL_LOCAL_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_LOCAL_MEM_SIZE_value, CL_KERNEL_LOCAL_MEM_SIZE);
	zend_string *const_CL_KERNEL_LOCAL_MEM_SIZE_name = zend_string_init_interned("CL_KERNEL_LOCAL_MEM_SIZE", sizeof("CL_KERNEL_LOCAL_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_LOCAL_MEM_SIZE_name, &const_CL_KERNEL_LOCAL_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_LOCAL_MEM_SIZE_name);
	ZEND_ASSERT(CL_KERNEL_LOCAL_MEM_SIZE == 4530);

	zval const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value;
	ZVAL_LONG(&const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
	zend_string *const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name = zend_string_init_interned("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", sizeof("CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name, &const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_name);
	ZEND_ASSERT(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE == 4531);

	zval const_CL_KERNEL_PRIVATE_MEM_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_PRIVATE_MEM_SIZE_value, CL_KERNEL_PRIVATE_MEM_SIZE);
	zend_string *const_CL_KERNEL_PRIVATE_MEM_SIZE_name = zend_string_init_interned("CL_KERNEL_PRIVATE_MEM_SIZE", sizeof("CL_KERNEL_PRIVATE_MEM_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_PRIVATE_MEM_SIZE_name, &const_CL_KERNEL_PRIVATE_MEM_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_PRIVATE_MEM_SIZE_name);
	ZEND_ASSERT(CL_KERNEL_PRIVATE_MEM_SIZE == 4532);

	zval const_CL_KERNEL_GLOBAL_WORK_SIZE_value;
	ZVAL_LONG(&const_CL_KERNEL_GLOBAL_WORK_SIZE_value, CL_KERNEL_GLOBAL_WORK_SIZE);
	zend_string *const_CL_KERNEL_GLOBAL_WORK_SIZE_name = zend_string_init_interned("CL_KERNEL_GLOBAL_WORK_SIZE", sizeof("CL_KERNEL_GLOBAL_WORK_SIZE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_GLOBAL_WORK_SIZE_name, &const_CL_KERNEL_GLOBAL_WORK_SIZE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_GLOBAL_WORK_SIZE_name);
	ZEND_ASSERT(CL_KERNEL_GLOBAL_WORK_SIZE == 4533);

	zval const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value;
	ZVAL_LONG(&const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE);
	zend_string *const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name = zend_string_init_interned("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE", sizeof("CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name, &const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_name);
	ZEND_ASSERT(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE == 8243);

	zval const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value;
	ZVAL_LONG(&const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE);
	zend_string *const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name = zend_string_init_interned("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE", sizeof("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name, &const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_name);
	ZEND_ASSERT(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE == 8244);

	zval const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value;
	ZVAL_LONG(&const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT);
	zend_string *const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name = zend_string_init_interned("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", sizeof("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name, &const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT_name);
	ZEND_ASSERT(CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT == 4536);

	zval const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value, CL_KERNEL_MAX_NUM_SUB_GROUPS);
	zend_string *const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_KERNEL_MAX_NUM_SUB_GROUPS", sizeof("CL_KERNEL_MAX_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name, &const_CL_KERNEL_MAX_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_MAX_NUM_SUB_GROUPS_name);
	ZEND_ASSERT(CL_KERNEL_MAX_NUM_SUB_GROUPS == 4537);

	zval const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value;
	ZVAL_LONG(&const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value, CL_KERNEL_COMPILE_NUM_SUB_GROUPS);
	zend_string *const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name = zend_string_init_interned("CL_KERNEL_COMPILE_NUM_SUB_GROUPS", sizeof("CL_KERNEL_COMPILE_NUM_SUB_GROUPS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name, &const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_COMPILE_NUM_SUB_GROUPS_name);
	ZEND_ASSERT(CL_KERNEL_COMPILE_NUM_SUB_GROUPS == 4538);

	zval const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value;
	ZVAL_LONG(&const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value, CL_KERNEL_EXEC_INFO_SVM_PTRS);
	zend_string *const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name = zend_string_init_interned("CL_KERNEL_EXEC_INFO_SVM_PTRS", sizeof("CL_KERNEL_EXEC_INFO_SVM_PTRS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name, &const_CL_KERNEL_EXEC_INFO_SVM_PTRS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_EXEC_INFO_SVM_PTRS_name);
	ZEND_ASSERT(CL_KERNEL_EXEC_INFO_SVM_PTRS == 4534);

	zval const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value;
	ZVAL_LONG(&const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM);
	zend_string *const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name = zend_string_init_interned("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM", sizeof("CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name, &const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_name);
	ZEND_ASSERT(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM == 4535);

	zval const_CL_EVENT_COMMAND_QUEUE_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_QUEUE_value, CL_EVENT_COMMAND_QUEUE);
	zend_string *const_CL_EVENT_COMMAND_QUEUE_name = zend_string_init_interned("CL_EVENT_COMMAND_QUEUE", sizeof("CL_EVENT_COMMAND_QUEUE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_QUEUE_name, &const_CL_EVENT_COMMAND_QUEUE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_QUEUE_name);
	ZEND_ASSERT(CL_EVENT_COMMAND_QUEUE == 4560);

	zval const_CL_EVENT_COMMAND_TYPE_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_TYPE_value, CL_EVENT_COMMAND_TYPE);
	zend_string *const_CL_EVENT_COMMAND_TYPE_name = zend_string_init_interned("CL_EVENT_COMMAND_TYPE", sizeof("CL_EVENT_COMMAND_TYPE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_TYPE_name, &const_CL_EVENT_COMMAND_TYPE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_TYPE_name);
	ZEND_ASSERT(CL_EVENT_COMMAND_TYPE == 4561);

	zval const_CL_EVENT_REFERENCE_COUNT_value;
	ZVAL_LONG(&const_CL_EVENT_REFERENCE_COUNT_value, CL_EVENT_REFERENCE_COUNT);
	zend_string *const_CL_EVENT_REFERENCE_COUNT_name = zend_string_init_interned("CL_EVENT_REFERENCE_COUNT", sizeof("CL_EVENT_REFERENCE_COUNT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_REFERENCE_COUNT_name, &const_CL_EVENT_REFERENCE_COUNT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_REFERENCE_COUNT_name);
	ZEND_ASSERT(CL_EVENT_REFERENCE_COUNT == 4562);

	zval const_CL_EVENT_COMMAND_EXECUTION_STATUS_value;
	ZVAL_LONG(&const_CL_EVENT_COMMAND_EXECUTION_STATUS_value, CL_EVENT_COMMAND_EXECUTION_STATUS);
	zend_string *const_CL_EVENT_COMMAND_EXECUTION_STATUS_name = zend_string_init_interned("CL_EVENT_COMMAND_EXECUTION_STATUS", sizeof("CL_EVENT_COMMAND_EXECUTION_STATUS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_COMMAND_EXECUTION_STATUS_name, &const_CL_EVENT_COMMAND_EXECUTION_STATUS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_COMMAND_EXECUTION_STATUS_name);
	ZEND_ASSERT(CL_EVENT_COMMAND_EXECUTION_STATUS == 4563);

	zval const_CL_EVENT_CONTEXT_value;
	ZVAL_LONG(&const_CL_EVENT_CONTEXT_value, CL_EVENT_CONTEXT);
	zend_string *const_CL_EVENT_CONTEXT_name = zend_string_init_interned("CL_EVENT_CONTEXT", sizeof("CL_EVENT_CONTEXT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_EVENT_CONTEXT_name, &const_CL_EVENT_CONTEXT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_EVENT_CONTEXT_name);
	ZEND_ASSERT(CL_EVENT_CONTEXT == 4564);

	zval const_CL_COMMAND_NDRANGE_KERNEL_value;
	ZVAL_LONG(&const_CL_COMMAND_NDRANGE_KERNEL_value, CL_COMMAND_NDRANGE_KERNEL);
	zend_string *const_CL_COMMAND_NDRANGE_KERNEL_name = zend_string_init_interned("CL_COMMAND_NDRANGE_KERNEL", sizeof("CL_COMMAND_NDRANGE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_NDRANGE_KERNEL_name, &const_CL_COMMAND_NDRANGE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_NDRANGE_KERNEL_name);
	ZEND_ASSERT(CL_COMMAND_NDRANGE_KERNEL == 4592);

	zval const_CL_COMMAND_TASK_value;
	ZVAL_LONG(&const_CL_COMMAND_TASK_value, CL_COMMAND_TASK);
	zend_string *const_CL_COMMAND_TASK_name = zend_string_init_interned("CL_COMMAND_TASK", sizeof("CL_COMMAND_TASK") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_TASK_name, &const_CL_COMMAND_TASK_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_TASK_name);
	ZEND_ASSERT(CL_COMMAND_TASK == 4593);

	zval const_CL_COMMAND_NATIVE_KERNEL_value;
	ZVAL_LONG(&const_CL_COMMAND_NATIVE_KERNEL_value, CL_COMMAND_NATIVE_KERNEL);
	zend_string *const_CL_COMMAND_NATIVE_KERNEL_name = zend_string_init_interned("CL_COMMAND_NATIVE_KERNEL", sizeof("CL_COMMAND_NATIVE_KERNEL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_NATIVE_KERNEL_name, &const_CL_COMMAND_NATIVE_KERNEL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_NATIVE_KERNEL_name);
	ZEND_ASSERT(CL_COMMAND_NATIVE_KERNEL == 4594);

	zval const_CL_COMMAND_READ_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_BUFFER_value, CL_COMMAND_READ_BUFFER);
	zend_string *const_CL_COMMAND_READ_BUFFER_name = zend_string_init_interned("CL_COMMAND_READ_BUFFER", sizeof("CL_COMMAND_READ_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_BUFFER_name, &const_CL_COMMAND_READ_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_READ_BUFFER == 4595);

	zval const_CL_COMMAND_WRITE_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_BUFFER_value, CL_COMMAND_WRITE_BUFFER);
	zend_string *const_CL_COMMAND_WRITE_BUFFER_name = zend_string_init_interned("CL_COMMAND_WRITE_BUFFER", sizeof("CL_COMMAND_WRITE_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_BUFFER_name, &const_CL_COMMAND_WRITE_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_WRITE_BUFFER == 4596);

	zval const_CL_COMMAND_COPY_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_value, CL_COMMAND_COPY_BUFFER);
	zend_string *const_CL_COMMAND_COPY_BUFFER_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER", sizeof("CL_COMMAND_COPY_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_name, &const_CL_COMMAND_COPY_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_COPY_BUFFER == 4597);

	zval const_CL_COMMAND_READ_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_IMAGE_value, CL_COMMAND_READ_IMAGE);
	zend_string *const_CL_COMMAND_READ_IMAGE_name = zend_string_init_interned("CL_COMMAND_READ_IMAGE", sizeof("CL_COMMAND_READ_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_IMAGE_name, &const_CL_COMMAND_READ_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_READ_IMAGE == 4598);

	zval const_CL_COMMAND_WRITE_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_IMAGE_value, CL_COMMAND_WRITE_IMAGE);
	zend_string *const_CL_COMMAND_WRITE_IMAGE_name = zend_string_init_interned("CL_COMMAND_WRITE_IMAGE", sizeof("CL_COMMAND_WRITE_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_IMAGE_name, &const_CL_COMMAND_WRITE_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_WRITE_IMAGE == 4599);

	zval const_CL_COMMAND_COPY_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_IMAGE_value, CL_COMMAND_COPY_IMAGE);
	zend_string *const_CL_COMMAND_COPY_IMAGE_name = zend_string_init_interned("CL_COMMAND_COPY_IMAGE", sizeof("CL_COMMAND_COPY_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_IMAGE_name, &const_CL_COMMAND_COPY_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_COPY_IMAGE == 4600);

	zval const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value, CL_COMMAND_COPY_IMAGE_TO_BUFFER);
	zend_string *const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name = zend_string_init_interned("CL_COMMAND_COPY_IMAGE_TO_BUFFER", sizeof("CL_COMMAND_COPY_IMAGE_TO_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name, &const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_IMAGE_TO_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_COPY_IMAGE_TO_BUFFER == 4601);

	zval const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value, CL_COMMAND_COPY_BUFFER_TO_IMAGE);
	zend_string *const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER_TO_IMAGE", sizeof("CL_COMMAND_COPY_BUFFER_TO_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name, &const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_TO_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_COPY_BUFFER_TO_IMAGE == 4602);

	zval const_CL_COMMAND_MAP_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_MAP_BUFFER_value, CL_COMMAND_MAP_BUFFER);
	zend_string *const_CL_COMMAND_MAP_BUFFER_name = zend_string_init_interned("CL_COMMAND_MAP_BUFFER", sizeof("CL_COMMAND_MAP_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MAP_BUFFER_name, &const_CL_COMMAND_MAP_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MAP_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_MAP_BUFFER == 4603);

	zval const_CL_COMMAND_MAP_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_MAP_IMAGE_value, CL_COMMAND_MAP_IMAGE);
	zend_string *const_CL_COMMAND_MAP_IMAGE_name = zend_string_init_interned("CL_COMMAND_MAP_IMAGE", sizeof("CL_COMMAND_MAP_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MAP_IMAGE_name, &const_CL_COMMAND_MAP_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MAP_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_MAP_IMAGE == 4604);

	zval const_CL_COMMAND_UNMAP_MEM_OBJECT_value;
	ZVAL_LONG(&const_CL_COMMAND_UNMAP_MEM_OBJECT_value, CL_COMMAND_UNMAP_MEM_OBJECT);
	zend_string *const_CL_COMMAND_UNMAP_MEM_OBJECT_name = zend_string_init_interned("CL_COMMAND_UNMAP_MEM_OBJECT", sizeof("CL_COMMAND_UNMAP_MEM_OBJECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_UNMAP_MEM_OBJECT_name, &const_CL_COMMAND_UNMAP_MEM_OBJECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_UNMAP_MEM_OBJECT_name);
	ZEND_ASSERT(CL_COMMAND_UNMAP_MEM_OBJECT == 4605);

	zval const_CL_COMMAND_MARKER_value;
	ZVAL_LONG(&const_CL_COMMAND_MARKER_value, CL_COMMAND_MARKER);
	zend_string *const_CL_COMMAND_MARKER_name = zend_string_init_interned("CL_COMMAND_MARKER", sizeof("CL_COMMAND_MARKER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MARKER_name, &const_CL_COMMAND_MARKER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MARKER_name);
	ZEND_ASSERT(CL_COMMAND_MARKER == 4606);

	zval const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value, CL_COMMAND_ACQUIRE_GL_OBJECTS);
	zend_string *const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name = zend_string_init_interned("CL_COMMAND_ACQUIRE_GL_OBJECTS", sizeof("CL_COMMAND_ACQUIRE_GL_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name, &const_CL_COMMAND_ACQUIRE_GL_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_ACQUIRE_GL_OBJECTS_name);
	ZEND_ASSERT(CL_COMMAND_ACQUIRE_GL_OBJECTS == 4607);

	zval const_CL_COMMAND_RELEASE_GL_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_RELEASE_GL_OBJECTS_value, CL_COMMAND_RELEASE_GL_OBJECTS);
	zend_string *const_CL_COMMAND_RELEASE_GL_OBJECTS_name = zend_string_init_interned("CL_COMMAND_RELEASE_GL_OBJECTS", sizeof("CL_COMMAND_RELEASE_GL_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_RELEASE_GL_OBJECTS_name, &const_CL_COMMAND_RELEASE_GL_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_RELEASE_GL_OBJECTS_name);
	ZEND_ASSERT(CL_COMMAND_RELEASE_GL_OBJECTS == 4608);

	zval const_CL_COMMAND_READ_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_READ_BUFFER_RECT_value, CL_COMMAND_READ_BUFFER_RECT);
	zend_string *const_CL_COMMAND_READ_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_READ_BUFFER_RECT", sizeof("CL_COMMAND_READ_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_READ_BUFFER_RECT_name, &const_CL_COMMAND_READ_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_READ_BUFFER_RECT_name);
	ZEND_ASSERT(CL_COMMAND_READ_BUFFER_RECT == 4609);

	zval const_CL_COMMAND_WRITE_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_WRITE_BUFFER_RECT_value, CL_COMMAND_WRITE_BUFFER_RECT);
	zend_string *const_CL_COMMAND_WRITE_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_WRITE_BUFFER_RECT", sizeof("CL_COMMAND_WRITE_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_WRITE_BUFFER_RECT_name, &const_CL_COMMAND_WRITE_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_WRITE_BUFFER_RECT_name);
	ZEND_ASSERT(CL_COMMAND_WRITE_BUFFER_RECT == 4610);

	zval const_CL_COMMAND_COPY_BUFFER_RECT_value;
	ZVAL_LONG(&const_CL_COMMAND_COPY_BUFFER_RECT_value, CL_COMMAND_COPY_BUFFER_RECT);
	zend_string *const_CL_COMMAND_COPY_BUFFER_RECT_name = zend_string_init_interned("CL_COMMAND_COPY_BUFFER_RECT", sizeof("CL_COMMAND_COPY_BUFFER_RECT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_COPY_BUFFER_RECT_name, &const_CL_COMMAND_COPY_BUFFER_RECT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_COPY_BUFFER_RECT_name);
	ZEND_ASSERT(CL_COMMAND_COPY_BUFFER_RECT == 4611);

	zval const_CL_COMMAND_USER_value;
	ZVAL_LONG(&const_CL_COMMAND_USER_value, CL_COMMAND_USER);
	zend_string *const_CL_COMMAND_USER_name = zend_string_init_interned("CL_COMMAND_USER", sizeof("CL_COMMAND_USER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_USER_name, &const_CL_COMMAND_USER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_USER_name);
	ZEND_ASSERT(CL_COMMAND_USER == 4612);

	zval const_CL_COMMAND_BARRIER_value;
	ZVAL_LONG(&const_CL_COMMAND_BARRIER_value, CL_COMMAND_BARRIER);
	zend_string *const_CL_COMMAND_BARRIER_name = zend_string_init_interned("CL_COMMAND_BARRIER", sizeof("CL_COMMAND_BARRIER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_BARRIER_name, &const_CL_COMMAND_BARRIER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_BARRIER_name);
	ZEND_ASSERT(CL_COMMAND_BARRIER == 4613);

	zval const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value;
	ZVAL_LONG(&const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value, CL_COMMAND_MIGRATE_MEM_OBJECTS);
	zend_string *const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name = zend_string_init_interned("CL_COMMAND_MIGRATE_MEM_OBJECTS", sizeof("CL_COMMAND_MIGRATE_MEM_OBJECTS") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name, &const_CL_COMMAND_MIGRATE_MEM_OBJECTS_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_MIGRATE_MEM_OBJECTS_name);
	ZEND_ASSERT(CL_COMMAND_MIGRATE_MEM_OBJECTS == 4614);

	zval const_CL_COMMAND_FILL_BUFFER_value;
	ZVAL_LONG(&const_CL_COMMAND_FILL_BUFFER_value, CL_COMMAND_FILL_BUFFER);
	zend_string *const_CL_COMMAND_FILL_BUFFER_name = zend_string_init_interned("CL_COMMAND_FILL_BUFFER", sizeof("CL_COMMAND_FILL_BUFFER") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_FILL_BUFFER_name, &const_CL_COMMAND_FILL_BUFFER_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_FILL_BUFFER_name);
	ZEND_ASSERT(CL_COMMAND_FILL_BUFFER == 4615);

	zval const_CL_COMMAND_FILL_IMAGE_value;
	ZVAL_LONG(&const_CL_COMMAND_FILL_IMAGE_value, CL_COMMAND_FILL_IMAGE);
	zend_string *const_CL_COMMAND_FILL_IMAGE_name = zend_string_init_interned("CL_COMMAND_FILL_IMAGE", sizeof("CL_COMMAND_FILL_IMAGE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_FILL_IMAGE_name, &const_CL_COMMAND_FILL_IMAGE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_FILL_IMAGE_name);
	ZEND_ASSERT(CL_COMMAND_FILL_IMAGE == 4616);

	zval const_CL_COMMAND_SVM_FREE_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_FREE_value, CL_COMMAND_SVM_FREE);
	zend_string *const_CL_COMMAND_SVM_FREE_name = zend_string_init_interned("CL_COMMAND_SVM_FREE", sizeof("CL_COMMAND_SVM_FREE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_FREE_name, &const_CL_COMMAND_SVM_FREE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_FREE_name);
	ZEND_ASSERT(CL_COMMAND_SVM_FREE == 4617);

	zval const_CL_COMMAND_SVM_MEMCPY_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MEMCPY_value, CL_COMMAND_SVM_MEMCPY);
	zend_string *const_CL_COMMAND_SVM_MEMCPY_name = zend_string_init_interned("CL_COMMAND_SVM_MEMCPY", sizeof("CL_COMMAND_SVM_MEMCPY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MEMCPY_name, &const_CL_COMMAND_SVM_MEMCPY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MEMCPY_name);
	ZEND_ASSERT(CL_COMMAND_SVM_MEMCPY == 4618);

	zval const_CL_COMMAND_SVM_MEMFILL_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MEMFILL_value, CL_COMMAND_SVM_MEMFILL);
	zend_string *const_CL_COMMAND_SVM_MEMFILL_name = zend_string_init_interned("CL_COMMAND_SVM_MEMFILL", sizeof("CL_COMMAND_SVM_MEMFILL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MEMFILL_name, &const_CL_COMMAND_SVM_MEMFILL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MEMFILL_name);
	ZEND_ASSERT(CL_COMMAND_SVM_MEMFILL == 4619);

	zval const_CL_COMMAND_SVM_MAP_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MAP_value, CL_COMMAND_SVM_MAP);
	zend_string *const_CL_COMMAND_SVM_MAP_name = zend_string_init_interned("CL_COMMAND_SVM_MAP", sizeof("CL_COMMAND_SVM_MAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MAP_name, &const_CL_COMMAND_SVM_MAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MAP_name);
	ZEND_ASSERT(CL_COMMAND_SVM_MAP == 4620);

	zval const_CL_COMMAND_SVM_UNMAP_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_UNMAP_value, CL_COMMAND_SVM_UNMAP);
	zend_string *const_CL_COMMAND_SVM_UNMAP_name = zend_string_init_interned("CL_COMMAND_SVM_UNMAP", sizeof("CL_COMMAND_SVM_UNMAP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_UNMAP_name, &const_CL_COMMAND_SVM_UNMAP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_UNMAP_name);
	ZEND_ASSERT(CL_COMMAND_SVM_UNMAP == 4621);

	zval const_CL_COMMAND_SVM_MIGRATE_MEM_value;
	ZVAL_LONG(&const_CL_COMMAND_SVM_MIGRATE_MEM_value, CL_COMMAND_SVM_MIGRATE_MEM);
	zend_string *const_CL_COMMAND_SVM_MIGRATE_MEM_name = zend_string_init_interned("CL_COMMAND_SVM_MIGRATE_MEM", sizeof("CL_COMMAND_SVM_MIGRATE_MEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMMAND_SVM_MIGRATE_MEM_name, &const_CL_COMMAND_SVM_MIGRATE_MEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMMAND_SVM_MIGRATE_MEM_name);
	ZEND_ASSERT(CL_COMMAND_SVM_MIGRATE_MEM == 4622);

	zval const_CL_COMPLETE_value;
	ZVAL_LONG(&const_CL_COMPLETE_value, CL_COMPLETE);
	zend_string *const_CL_COMPLETE_name = zend_string_init_interned("CL_COMPLETE", sizeof("CL_COMPLETE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_COMPLETE_name, &const_CL_COMPLETE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_COMPLETE_name);
	ZEND_ASSERT(CL_COMPLETE == 0);

	zval const_CL_RUNNING_value;
	ZVAL_LONG(&const_CL_RUNNING_value, CL_RUNNING);
	zend_string *const_CL_RUNNING_name = zend_string_init_interned("CL_RUNNING", sizeof("CL_RUNNING") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_RUNNING_name, &const_CL_RUNNING_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_RUNNING_name);
	ZEND_ASSERT(CL_RUNNING == 1);

	zval const_CL_SUBMITTED_value;
	ZVAL_LONG(&const_CL_SUBMITTED_value, CL_SUBMITTED);
	zend_string *const_CL_SUBMITTED_name = zend_string_init_interned("CL_SUBMITTED", sizeof("CL_SUBMITTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_SUBMITTED_name, &const_CL_SUBMITTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_SUBMITTED_name);
	ZEND_ASSERT(CL_SUBMITTED == 2);

	zval const_CL_QUEUED_value;
	ZVAL_LONG(&const_CL_QUEUED_value, CL_QUEUED);
	zend_string *const_CL_QUEUED_name = zend_string_init_interned("CL_QUEUED", sizeof("CL_QUEUED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_QUEUED_name, &const_CL_QUEUED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_QUEUED_name);
	ZEND_ASSERT(CL_QUEUED == 3);

	zval const_CL_BUFFER_CREATE_TYPE_REGION_value;
	ZVAL_LONG(&const_CL_BUFFER_CREATE_TYPE_REGION_value, CL_BUFFER_CREATE_TYPE_REGION);
	zend_string *const_CL_BUFFER_CREATE_TYPE_REGION_name = zend_string_init_interned("CL_BUFFER_CREATE_TYPE_REGION", sizeof("CL_BUFFER_CREATE_TYPE_REGION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_BUFFER_CREATE_TYPE_REGION_name, &const_CL_BUFFER_CREATE_TYPE_REGION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_BUFFER_CREATE_TYPE_REGION_name);
	ZEND_ASSERT(CL_BUFFER_CREATE_TYPE_REGION == 4640);

	zval const_CL_PROFILING_COMMAND_QUEUED_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_QUEUED_value, CL_PROFILING_COMMAND_QUEUED);
	zend_string *const_CL_PROFILING_COMMAND_QUEUED_name = zend_string_init_interned("CL_PROFILING_COMMAND_QUEUED", sizeof("CL_PROFILING_COMMAND_QUEUED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_QUEUED_name, &const_CL_PROFILING_COMMAND_QUEUED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_QUEUED_name);
	ZEND_ASSERT(CL_PROFILING_COMMAND_QUEUED == 4736);

	zval const_CL_PROFILING_COMMAND_SUBMIT_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_SUBMIT_value, CL_PROFILING_COMMAND_SUBMIT);
	zend_string *const_CL_PROFILING_COMMAND_SUBMIT_name = zend_string_init_interned("CL_PROFILING_COMMAND_SUBMIT", sizeof("CL_PROFILING_COMMAND_SUBMIT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_SUBMIT_name, &const_CL_PROFILING_COMMAND_SUBMIT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_SUBMIT_name);
	ZEND_ASSERT(CL_PROFILING_COMMAND_SUBMIT == 4737);

	zval const_CL_PROFILING_COMMAND_START_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_START_value, CL_PROFILING_COMMAND_START);
	zend_string *const_CL_PROFILING_COMMAND_START_name = zend_string_init_interned("CL_PROFILING_COMMAND_START", sizeof("CL_PROFILING_COMMAND_START") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_START_name, &const_CL_PROFILING_COMMAND_START_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_START_name);
	ZEND_ASSERT(CL_PROFILING_COMMAND_START == 4738);

	zval const_CL_PROFILING_COMMAND_END_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_END_value, CL_PROFILING_COMMAND_END);
	zend_string *const_CL_PROFILING_COMMAND_END_name = zend_string_init_interned("CL_PROFILING_COMMAND_END", sizeof("CL_PROFILING_COMMAND_END") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_END_name, &const_CL_PROFILING_COMMAND_END_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_END_name);
	ZEND_ASSERT(CL_PROFILING_COMMAND_END == 4739);

	zval const_CL_PROFILING_COMMAND_COMPLETE_value;
	ZVAL_LONG(&const_CL_PROFILING_COMMAND_COMPLETE_value, CL_PROFILING_COMMAND_COMPLETE);
	zend_string *const_CL_PROFILING_COMMAND_COMPLETE_name = zend_string_init_interned("CL_PROFILING_COMMAND_COMPLETE", sizeof("CL_PROFILING_COMMAND_COMPLETE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PROFILING_COMMAND_COMPLETE_name, &const_CL_PROFILING_COMMAND_COMPLETE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PROFILING_COMMAND_COMPLETE_name);
	ZEND_ASSERT(CL_PROFILING_COMMAND_COMPLETE == 4740);

	zval const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value, CL_DEVICE_ATOMIC_ORDER_RELAXED);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_RELAXED", sizeof("CL_DEVICE_ATOMIC_ORDER_RELAXED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name, &const_CL_DEVICE_ATOMIC_ORDER_RELAXED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_RELAXED_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_ORDER_RELAXED == 1);

	zval const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value, CL_DEVICE_ATOMIC_ORDER_ACQ_REL);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", sizeof("CL_DEVICE_ATOMIC_ORDER_ACQ_REL") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name, &const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_ACQ_REL_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_ORDER_ACQ_REL == 2);

	zval const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value, CL_DEVICE_ATOMIC_ORDER_SEQ_CST);
	zend_string *const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name = zend_string_init_interned("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", sizeof("CL_DEVICE_ATOMIC_ORDER_SEQ_CST") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name, &const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_ORDER_SEQ_CST_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_ORDER_SEQ_CST == 4);

	zval const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value, CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", sizeof("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name, &const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM == 8);

	zval const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value, CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", sizeof("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name, &const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP == 16);

	zval const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value, CL_DEVICE_ATOMIC_SCOPE_DEVICE);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_DEVICE", sizeof("CL_DEVICE_ATOMIC_SCOPE_DEVICE") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name, &const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_DEVICE_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_SCOPE_DEVICE == 32);

	zval const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value;
	ZVAL_LONG(&const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value, CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES);
	zend_string *const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name = zend_string_init_interned("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", sizeof("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name, &const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES_name);
	ZEND_ASSERT(CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES == 64);

	zval const_CL_DEVICE_QUEUE_SUPPORTED_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_SUPPORTED_value, CL_DEVICE_QUEUE_SUPPORTED);
	zend_string *const_CL_DEVICE_QUEUE_SUPPORTED_name = zend_string_init_interned("CL_DEVICE_QUEUE_SUPPORTED", sizeof("CL_DEVICE_QUEUE_SUPPORTED") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_SUPPORTED_name, &const_CL_DEVICE_QUEUE_SUPPORTED_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_SUPPORTED_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_SUPPORTED == 1);

	zval const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value;
	ZVAL_LONG(&const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value, CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT);
	zend_string *const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name = zend_string_init_interned("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT", sizeof("CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name, &const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT_name);
	ZEND_ASSERT(CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT == 2);

	zval const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value;
	ZVAL_LONG(&const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value, CL_KHRONOS_VENDOR_ID_CODEPLAY);
	zend_string *const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name = zend_string_init_interned("CL_KHRONOS_VENDOR_ID_CODEPLAY", sizeof("CL_KHRONOS_VENDOR_ID_CODEPLAY") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name, &const_CL_KHRONOS_VENDOR_ID_CODEPLAY_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_KHRONOS_VENDOR_ID_CODEPLAY_name);
	ZEND_ASSERT(CL_KHRONOS_VENDOR_ID_CODEPLAY == 65540);

	zval const_CL_PLATFORM_NOT_FOUND_KHR_value;
	ZVAL_LONG(&const_CL_PLATFORM_NOT_FOUND_KHR_value, CL_PLATFORM_NOT_FOUND_KHR);
	zend_string *const_CL_PLATFORM_NOT_FOUND_KHR_name = zend_string_init_interned("CL_PLATFORM_NOT_FOUND_KHR", sizeof("CL_PLATFORM_NOT_FOUND_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_NOT_FOUND_KHR_name, &const_CL_PLATFORM_NOT_FOUND_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_NOT_FOUND_KHR_name);
	ZEND_ASSERT(CL_PLATFORM_NOT_FOUND_KHR == -1001);

	zval const_CL_PLATFORM_ICD_SUFFIX_KHR_value;
	ZVAL_LONG(&const_CL_PLATFORM_ICD_SUFFIX_KHR_value, CL_PLATFORM_ICD_SUFFIX_KHR);
	zend_string *const_CL_PLATFORM_ICD_SUFFIX_KHR_name = zend_string_init_interned("CL_PLATFORM_ICD_SUFFIX_KHR", sizeof("CL_PLATFORM_ICD_SUFFIX_KHR") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_PLATFORM_ICD_SUFFIX_KHR_name, &const_CL_PLATFORM_ICD_SUFFIX_KHR_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_PLATFORM_ICD_SUFFIX_KHR_name);
	ZEND_ASSERT(CL_PLATFORM_ICD_SUFFIX_KHR == 2336);

	zval const_CL_DEVICE_HALF_FP_CONFIG_value;
	ZVAL_LONG(&const_CL_DEVICE_HALF_FP_CONFIG_value, CL_DEVICE_HALF_FP_CONFIG);
	zend_string *const_CL_DEVICE_HALF_FP_CONFIG_name = zend_string_init_interned("CL_DEVICE_HALF_FP_CONFIG", sizeof("CL_DEVICE_HALF_FP_CONFIG") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_HALF_FP_CONFIG_name, &const_CL_DEVICE_HALF_FP_CONFIG_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_HALF_FP_CONFIG_name);
	ZEND_ASSERT(CL_DEVICE_HALF_FP_CONFIG == 4147);

	zval const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
	zend_string *const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name = zend_string_init_interned("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", sizeof("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name, &const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV_name);
	ZEND_ASSERT(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV == 16384);

	zval const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
	zend_string *const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name = zend_string_init_interned("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", sizeof("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name, &const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV_name);
	ZEND_ASSERT(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV == 16385);

	zval const_CL_DEVICE_WARP_SIZE_NV_value;
	ZVAL_LONG(&const_CL_DEVICE_WARP_SIZE_NV_value, CL_DEVICE_WARP_SIZE_NV);
	zend_string *const_CL_DEVICE_WARP_SIZE_NV_name = zend_string_init_interned("CL_DEVICE_WARP_SIZE_NV", sizeof("CL_DEVICE_WARP_SIZE_NV") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_WARP_SIZE_NV_name, &const_CL_DEVICE_WARP_SIZE_NV_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_WARP_SIZE_NV_name);
	ZEND_ASSERT(CL_DEVICE_WARP_SIZE_NV == 16387);

	zval const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value;
	ZVAL_LONG(&const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value, CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES);
	zend_string *const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name = zend_string_init_interned("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", sizeof("CL_DEVICE_DEVICE_ENQUEUE_SUPPORT") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name, &const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CL_DEVICE_DEVICE_ENQUEUE_SUPPORT_name);
	ZEND_ASSERT(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES == 4208);

	return class_entry;
}
