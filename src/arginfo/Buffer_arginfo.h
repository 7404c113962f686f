/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 3ba8f92b1092a9342c81bdbab10837b0c9a675f4 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_buffer, IS_OBJECT, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_fromArray, 0, 3, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, values, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_fromString, 0, 2, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_fromStream, 0, 3, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_persistent, 0, 3, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, create, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_forget, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_persistentKeys, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_dtype, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Buffer_value_size arginfo_class_Rindow_OpenCL_Buffer_dtype

#define arginfo_class_Rindow_OpenCL_Buffer_bytes arginfo_class_Rindow_OpenCL_Buffer_dtype

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_read, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_read, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_write, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_write, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_readRect, 0, 3, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_buffer_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_offset, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_read, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_writeRect, 0, 3, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_buffer_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_offset, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking_write, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_fill, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, pattern_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, pattern_size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, pattern_offset, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_copy, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO(0, src_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_offset, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_copyRect, 0, 3, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, command_queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO(0, src_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, region, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_toArray, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_readString, 0, 1, IS_STRING, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_writeArray, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, values, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_writeString, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_map, 0, 1, Rindow\\OpenCL\\MappedBuffer, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_migrate, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Buffer_subBuffer, 0, 1, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Buffer, __construct);
ZEND_METHOD(Rindow_OpenCL_Buffer, fromArray);
ZEND_METHOD(Rindow_OpenCL_Buffer, fromString);
ZEND_METHOD(Rindow_OpenCL_Buffer, fromStream);
ZEND_METHOD(Rindow_OpenCL_Buffer, persistent);
ZEND_METHOD(Rindow_OpenCL_Buffer, forget);
ZEND_METHOD(Rindow_OpenCL_Buffer, persistentKeys);
ZEND_METHOD(Rindow_OpenCL_Buffer, dtype);
ZEND_METHOD(Rindow_OpenCL_Buffer, value_size);
ZEND_METHOD(Rindow_OpenCL_Buffer, bytes);
ZEND_METHOD(Rindow_OpenCL_Buffer, getInfo);
ZEND_METHOD(Rindow_OpenCL_Buffer, read);
ZEND_METHOD(Rindow_OpenCL_Buffer, write);
ZEND_METHOD(Rindow_OpenCL_Buffer, readRect);
ZEND_METHOD(Rindow_OpenCL_Buffer, writeRect);
ZEND_METHOD(Rindow_OpenCL_Buffer, fill);
ZEND_METHOD(Rindow_OpenCL_Buffer, copy);
ZEND_METHOD(Rindow_OpenCL_Buffer, copyRect);
ZEND_METHOD(Rindow_OpenCL_Buffer, toArray);
ZEND_METHOD(Rindow_OpenCL_Buffer, readString);
ZEND_METHOD(Rindow_OpenCL_Buffer, writeArray);
ZEND_METHOD(Rindow_OpenCL_Buffer, writeString);
ZEND_METHOD(Rindow_OpenCL_Buffer, map);
ZEND_METHOD(Rindow_OpenCL_Buffer, migrate);
ZEND_METHOD(Rindow_OpenCL_Buffer, subBuffer);


static const zend_function_entry class_Rindow_OpenCL_Buffer_methods[] = {
	ZEND_ME(Rindow_OpenCL_Buffer, __construct, arginfo_class_Rindow_OpenCL_Buffer___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, fromArray, arginfo_class_Rindow_OpenCL_Buffer_fromArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, fromString, arginfo_class_Rindow_OpenCL_Buffer_fromString, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, fromStream, arginfo_class_Rindow_OpenCL_Buffer_fromStream, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, persistent, arginfo_class_Rindow_OpenCL_Buffer_persistent, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, forget, arginfo_class_Rindow_OpenCL_Buffer_forget, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, persistentKeys, arginfo_class_Rindow_OpenCL_Buffer_persistentKeys, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Buffer, dtype, arginfo_class_Rindow_OpenCL_Buffer_dtype, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, value_size, arginfo_class_Rindow_OpenCL_Buffer_value_size, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, bytes, arginfo_class_Rindow_OpenCL_Buffer_bytes, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, getInfo, arginfo_class_Rindow_OpenCL_Buffer_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, read, arginfo_class_Rindow_OpenCL_Buffer_read, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, write, arginfo_class_Rindow_OpenCL_Buffer_write, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, readRect, arginfo_class_Rindow_OpenCL_Buffer_readRect, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, writeRect, arginfo_class_Rindow_OpenCL_Buffer_writeRect, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, fill, arginfo_class_Rindow_OpenCL_Buffer_fill, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, copy, arginfo_class_Rindow_OpenCL_Buffer_copy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, copyRect, arginfo_class_Rindow_OpenCL_Buffer_copyRect, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, toArray, arginfo_class_Rindow_OpenCL_Buffer_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, readString, arginfo_class_Rindow_OpenCL_Buffer_readString, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, writeArray, arginfo_class_Rindow_OpenCL_Buffer_writeArray, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, writeString, arginfo_class_Rindow_OpenCL_Buffer_writeString, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, map, arginfo_class_Rindow_OpenCL_Buffer_map, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, migrate, arginfo_class_Rindow_OpenCL_Buffer_migrate, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Buffer, subBuffer, arginfo_class_Rindow_OpenCL_Buffer_subBuffer, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Buffer(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Buffer", class_Rindow_OpenCL_Buffer_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
