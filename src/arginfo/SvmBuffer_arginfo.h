/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 45a9310596b8770782acbabc33cd548619773bf9 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_dtype, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_SvmBuffer_value_size arginfo_class_Rindow_OpenCL_SvmBuffer_dtype

#define arginfo_class_Rindow_OpenCL_SvmBuffer_bytes arginfo_class_Rindow_OpenCL_SvmBuffer_dtype

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_read, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_read, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_write, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_write, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_fill, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, pattern_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, pattern_size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, pattern_offset, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_copy, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO(0, src_buffer, Rindow\\OpenCL\\SvmBuffer, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_toArray, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_readString, 0, 1, IS_STRING, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_writeArray, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, values, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_writeString, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_map, 0, 1, Rindow\\OpenCL\\MappedBuffer, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_SvmBuffer_migrate, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_SvmBuffer, __construct);
ZEND_METHOD(Rindow_OpenCL_Buffer, dtype);
ZEND_METHOD(Rindow_OpenCL_Buffer, value_size);
ZEND_METHOD(Rindow_OpenCL_Buffer, bytes);
ZEND_METHOD(Rindow_OpenCL_Buffer, read);
ZEND_METHOD(Rindow_OpenCL_Buffer, write);
ZEND_METHOD(Rindow_OpenCL_Buffer, fill);
ZEND_METHOD(Rindow_OpenCL_Buffer, copy);
ZEND_METHOD(Rindow_OpenCL_Buffer, toArray);
ZEND_METHOD(Rindow_OpenCL_Buffer, readString);
ZEND_METHOD(Rindow_OpenCL_Buffer, writeArray);
ZEND_METHOD(Rindow_OpenCL_Buffer, writeString);
ZEND_METHOD(Rindow_OpenCL_Buffer, map);
ZEND_METHOD(Rindow_OpenCL_SvmBuffer, migrate);


static const zend_function_entry class_Rindow_OpenCL_SvmBuffer_methods[] = {
	ZEND_ME(Rindow_OpenCL_SvmBuffer, __construct, arginfo_class_Rindow_OpenCL_SvmBuffer___construct, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, dtype, dtype, arginfo_class_Rindow_OpenCL_SvmBuffer_dtype, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, value_size, value_size, arginfo_class_Rindow_OpenCL_SvmBuffer_value_size, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, bytes, bytes, arginfo_class_Rindow_OpenCL_SvmBuffer_bytes, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, read, read, arginfo_class_Rindow_OpenCL_SvmBuffer_read, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, write, write, arginfo_class_Rindow_OpenCL_SvmBuffer_write, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, fill, fill, arginfo_class_Rindow_OpenCL_SvmBuffer_fill, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, copy, copy, arginfo_class_Rindow_OpenCL_SvmBuffer_copy, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, toArray, toArray, arginfo_class_Rindow_OpenCL_SvmBuffer_toArray, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, readString, readString, arginfo_class_Rindow_OpenCL_SvmBuffer_readString, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, writeArray, writeArray, arginfo_class_Rindow_OpenCL_SvmBuffer_writeArray, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, writeString, writeString, arginfo_class_Rindow_OpenCL_SvmBuffer_writeString, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(Rindow_OpenCL_Buffer, map, map, arginfo_class_Rindow_OpenCL_SvmBuffer_map, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_SvmBuffer, migrate, arginfo_class_Rindow_OpenCL_SvmBuffer_migrate, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_SvmBuffer(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "SvmBuffer", class_Rindow_OpenCL_SvmBuffer_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
