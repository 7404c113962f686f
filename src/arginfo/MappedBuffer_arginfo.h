/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 3ab49ea6f0712c216c136c1a8213c0378795fc78 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_MappedBuffer_unmap, 0, 0, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, events, Rindow\\OpenCL\\EventList, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, wait_events, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_MappedBuffer_isMapped, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_MappedBuffer_rowPitch, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_MappedBuffer_slicePitch arginfo_class_Rindow_OpenCL_MappedBuffer_rowPitch


ZEND_METHOD(Rindow_OpenCL_MappedBuffer, unmap);
ZEND_METHOD(Rindow_OpenCL_MappedBuffer, isMapped);
ZEND_METHOD(Rindow_OpenCL_MappedBuffer, rowPitch);
ZEND_METHOD(Rindow_OpenCL_MappedBuffer, slicePitch);


static const zend_function_entry class_Rindow_OpenCL_MappedBuffer_methods[] = {
	ZEND_ME(Rindow_OpenCL_MappedBuffer, unmap, arginfo_class_Rindow_OpenCL_MappedBuffer_unmap, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_MappedBuffer, isMapped, arginfo_class_Rindow_OpenCL_MappedBuffer_isMapped, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_MappedBuffer, rowPitch, arginfo_class_Rindow_OpenCL_MappedBuffer_rowPitch, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_MappedBuffer, slicePitch, arginfo_class_Rindow_OpenCL_MappedBuffer_slicePitch, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_MappedBuffer(zend_class_entry *class_entry_Rindow_OpenCL_HostBuffer)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "MappedBuffer", class_Rindow_OpenCL_MappedBuffer_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rindow_OpenCL_HostBuffer);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
