/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: b26e95e0e5e34dfdec86e4926ca0e4831ac848df */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Image___construct, 0, 0, 2)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, shape, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, channel_order, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, channel_type, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, type, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_buffer, IS_OBJECT, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Image_fromBuffer, 0, 2, Rindow\\OpenCL\\Image, 0)
	ZEND_ARG_OBJ_INFO(0, buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, shape, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, channel_order, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, channel_type, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Image_fromGd, 0, 2, Rindow\\OpenCL\\Image, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_OBJ_INFO(0, image, GdImage, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Image_toGd, 0, 1, GdImage, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_getShape, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_read, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, host_buffer, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, host_offset, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, row_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, slice_pitch, IS_LONG, 1, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, blocking, _IS_BOOL, 1, "true")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Image_write arginfo_class_Rindow_OpenCL_Image_read

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_fill, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO(0, color, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_copy, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO(0, src_image, Rindow\\OpenCL\\Image, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, src_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dst_origin, IS_ARRAY, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_copyFromBuffer, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO(0, buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, buffer_offset, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Image_copyToBuffer arginfo_class_Rindow_OpenCL_Image_copyFromBuffer

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Image_map, 0, 1, Rindow\\OpenCL\\MappedBuffer, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, region, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, origin, IS_ARRAY, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Image_migrate, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 1, "0")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Image, __construct);
ZEND_METHOD(Rindow_OpenCL_Image, fromBuffer);
ZEND_METHOD(Rindow_OpenCL_Image, fromGd);
ZEND_METHOD(Rindow_OpenCL_Image, toGd);
ZEND_METHOD(Rindow_OpenCL_Image, getShape);
ZEND_METHOD(Rindow_OpenCL_Image, getInfo);
ZEND_METHOD(Rindow_OpenCL_Image, read);
ZEND_METHOD(Rindow_OpenCL_Image, write);
ZEND_METHOD(Rindow_OpenCL_Image, fill);
ZEND_METHOD(Rindow_OpenCL_Image, copy);
ZEND_METHOD(Rindow_OpenCL_Image, copyFromBuffer);
ZEND_METHOD(Rindow_OpenCL_Image, copyToBuffer);
ZEND_METHOD(Rindow_OpenCL_Image, map);
ZEND_METHOD(Rindow_OpenCL_Image, migrate);


static const zend_function_entry class_Rindow_OpenCL_Image_methods[] = {
	ZEND_ME(Rindow_OpenCL_Image, __construct, arginfo_class_Rindow_OpenCL_Image___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, fromBuffer, arginfo_class_Rindow_OpenCL_Image_fromBuffer, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Image, fromGd, arginfo_class_Rindow_OpenCL_Image_fromGd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Image, toGd, arginfo_class_Rindow_OpenCL_Image_toGd, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, getShape, arginfo_class_Rindow_OpenCL_Image_getShape, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, getInfo, arginfo_class_Rindow_OpenCL_Image_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, read, arginfo_class_Rindow_OpenCL_Image_read, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, write, arginfo_class_Rindow_OpenCL_Image_write, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, fill, arginfo_class_Rindow_OpenCL_Image_fill, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, copy, arginfo_class_Rindow_OpenCL_Image_copy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, copyFromBuffer, arginfo_class_Rindow_OpenCL_Image_copyFromBuffer, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, copyToBuffer, arginfo_class_Rindow_OpenCL_Image_copyToBuffer, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, map, arginfo_class_Rindow_OpenCL_Image_map, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Image, migrate, arginfo_class_Rindow_OpenCL_Image_migrate, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Image(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Image", class_Rindow_OpenCL_Image_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
