/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: a25a29f69c5bbf0626236fe2578c505de5f4c505 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer___construct, 0, 0, 2)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_fromArray, 0, 2, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO(0, values, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_fromString, 0, 2, IS_STATIC, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_fromStream, 0, 2, IS_STATIC, 0)
	ZEND_ARG_INFO(0, stream)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, size, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_pinned, 0, 3, IS_STATIC, 0)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_dtype, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_HostBuffer_value_size arginfo_class_Rindow_OpenCL_HostBuffer_dtype

#define arginfo_class_Rindow_OpenCL_HostBuffer_bytes arginfo_class_Rindow_OpenCL_HostBuffer_dtype

#define arginfo_class_Rindow_OpenCL_HostBuffer_count arginfo_class_Rindow_OpenCL_HostBuffer_dtype

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_toArray, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_dump, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_load, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer_jsonSerialize, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer___serialize, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_HostBuffer___unserialize, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_HostBuffer, __construct);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, fromArray);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, fromString);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, fromStream);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, pinned);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, dtype);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, value_size);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, bytes);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, count);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, toArray);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, dump);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, load);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, offsetExists);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, offsetGet);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, offsetSet);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, offsetUnset);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, getIterator);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, jsonSerialize);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, __serialize);
ZEND_METHOD(Rindow_OpenCL_HostBuffer, __unserialize);


static const zend_function_entry class_Rindow_OpenCL_HostBuffer_methods[] = {
	ZEND_ME(Rindow_OpenCL_HostBuffer, __construct, arginfo_class_Rindow_OpenCL_HostBuffer___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, fromArray, arginfo_class_Rindow_OpenCL_HostBuffer_fromArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, fromString, arginfo_class_Rindow_OpenCL_HostBuffer_fromString, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, fromStream, arginfo_class_Rindow_OpenCL_HostBuffer_fromStream, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, pinned, arginfo_class_Rindow_OpenCL_HostBuffer_pinned, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, dtype, arginfo_class_Rindow_OpenCL_HostBuffer_dtype, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, value_size, arginfo_class_Rindow_OpenCL_HostBuffer_value_size, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, bytes, arginfo_class_Rindow_OpenCL_HostBuffer_bytes, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, count, arginfo_class_Rindow_OpenCL_HostBuffer_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, toArray, arginfo_class_Rindow_OpenCL_HostBuffer_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, dump, arginfo_class_Rindow_OpenCL_HostBuffer_dump, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, load, arginfo_class_Rindow_OpenCL_HostBuffer_load, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, offsetExists, arginfo_class_Rindow_OpenCL_HostBuffer_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, offsetGet, arginfo_class_Rindow_OpenCL_HostBuffer_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, offsetSet, arginfo_class_Rindow_OpenCL_HostBuffer_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, offsetUnset, arginfo_class_Rindow_OpenCL_HostBuffer_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, getIterator, arginfo_class_Rindow_OpenCL_HostBuffer_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, jsonSerialize, arginfo_class_Rindow_OpenCL_HostBuffer_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, __serialize, arginfo_class_Rindow_OpenCL_HostBuffer___serialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_HostBuffer, __unserialize, arginfo_class_Rindow_OpenCL_HostBuffer___unserialize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_HostBuffer(zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "HostBuffer", class_Rindow_OpenCL_HostBuffer_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES;
	zend_class_implements(class_entry, 4, class_entry_ArrayAccess, class_entry_Countable, class_entry_IteratorAggregate, class_entry_JsonSerializable);

	return class_entry;
}
