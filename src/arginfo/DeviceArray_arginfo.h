/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 17607e6c053bd236e69496a4ce98f14eb1d20906 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_fromArray, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_fromString, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, bytes, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_fromBuffer, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray___set_state, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, state, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_zeros, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_ones arginfo_class_Rindow_OpenCL_DeviceArray_zeros

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_full, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_arange, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, start, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, stop, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, step, MAY_BE_LONG|MAY_BE_DOUBLE, "1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_linspace, 0, 3, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, start, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, stop, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, count, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_eye, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, rows, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, columns, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, diagonal, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_meshgrid, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_VARIADIC_OBJ_TYPE_MASK(0, vectors, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_concat, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_stack arginfo_class_Rindow_OpenCL_DeviceArray_concat

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_persistent, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, create, IS_CALLABLE, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_forget, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_uniform, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seed, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_normal arginfo_class_Rindow_OpenCL_DeviceArray_uniform

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_randomInt, 0, 3, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, min, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, seed, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_load, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_INFO(0, file)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_save, 0, 1, IS_VOID, 0)
	ZEND_ARG_INFO(0, file)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_loadAll, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_INFO(0, file)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, names, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_saveAll, 0, 2, IS_VOID, 0)
	ZEND_ARG_INFO(0, file)
	ZEND_ARG_TYPE_INFO(0, arrays, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, compress, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, format, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray___serialize, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray___unserialize, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, data, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_shape arginfo_class_Rindow_OpenCL_DeviceArray___serialize

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_ndim, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_dtype arginfo_class_Rindow_OpenCL_DeviceArray_ndim

#define arginfo_class_Rindow_OpenCL_DeviceArray_size arginfo_class_Rindow_OpenCL_DeviceArray_ndim

#define arginfo_class_Rindow_OpenCL_DeviceArray_count arginfo_class_Rindow_OpenCL_DeviceArray_ndim

#define arginfo_class_Rindow_OpenCL_DeviceArray_toArray arginfo_class_Rindow_OpenCL_DeviceArray___serialize

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_readString, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_buffer, 0, 0, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, class, IS_STRING, 0, "Rindow\\OpenCL\\Buffer::class")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_queue, 0, 0, Rindow\\OpenCL\\CommandQueue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_to, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_evaluate, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_explain, 0, 0, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, source, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_equals, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, other, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_jsonSerialize arginfo_class_Rindow_OpenCL_DeviceArray___serialize

#define arginfo_class_Rindow_OpenCL_DeviceArray___toString arginfo_class_Rindow_OpenCL_DeviceArray_readString

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_offsetGet, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_take, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indexes, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_takeAlong, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, indexes, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_pick, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
	ZEND_ARG_VARIADIC_OBJ_TYPE_MASK(0, indexes, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_ARRAY)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_put, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, indexes, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_addAt arginfo_class_Rindow_OpenCL_DeviceArray_put

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_reshape, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_transpose, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axes, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_squeeze, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_expandDims, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_moveAxis, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, source, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, destination, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_flip, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_diagonal, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis1, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis2, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_broadcastTo arginfo_class_Rindow_OpenCL_DeviceArray_reshape

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_windows, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, lengths, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_view, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, dtype, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_roll, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, shift, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_repeat, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, counts, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_tile, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, counts, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_pad, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_MASK(0, widths, MAY_BE_LONG|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 0, "\'constant\'")
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_tril, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, diagonal, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_triu arginfo_class_Rindow_OpenCL_DeviceArray_tril

#define arginfo_class_Rindow_OpenCL_DeviceArray_flatten arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_copy arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_astype arginfo_class_Rindow_OpenCL_DeviceArray_view

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_add, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, other, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_sub arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_mul arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_div arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_mod arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_pow arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_intdiv arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_and arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_or arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_xor arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_gt arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_ge arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_lt arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_le arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_eq arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_ne arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_atan2 arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_hypot arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_copySign arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_nextAfter arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_logAddExp arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_minimum arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_maximum arginfo_class_Rindow_OpenCL_DeviceArray_add

#define arginfo_class_Rindow_OpenCL_DeviceArray_neg arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_not arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_abs arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_sign arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_sqrt arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_exp arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_log arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_log2 arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_log10 arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_log1p arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_expm1 arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_sin arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_cos arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_tan arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_asin arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_acos arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_atan arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_sinh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_cosh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_tanh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_asinh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_acosh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_atanh arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_erf arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_floor arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_ceil arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_trunc arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_round, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, precision, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_complex, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, real, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, imag, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_real arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_imag arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_conj arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_angle arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_isNan arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_isInf arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_signBit arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

#define arginfo_class_Rindow_OpenCL_DeviceArray_isFinite arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_nanToNum, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, nan, IS_DOUBLE, 0, "0.0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, posInf, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, negInf, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_isClose, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, other, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rtol, IS_DOUBLE, 0, "1.0E-5")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, atol, IS_DOUBLE, 0, "1.0E-8")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, equalNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_isIn, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_clip, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, min, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_OBJ_TYPE_MASK(0, max, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_where, 0, 3, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, mask, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, then, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, else, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_map, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_VARIADIC_OBJ_TYPE_MASK(0, others, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_mapRows arginfo_class_Rindow_OpenCL_DeviceArray_map

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_reduce, 0, 1, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_NULL)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_MASK(0, initial, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, associative, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_sum, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_prod arginfo_class_Rindow_OpenCL_DeviceArray_sum

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_mean, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_norm, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_min, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_max arginfo_class_Rindow_OpenCL_DeviceArray_min

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_argmin, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_argmax arginfo_class_Rindow_OpenCL_DeviceArray_argmin

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_any, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_BOOL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_all arginfo_class_Rindow_OpenCL_DeviceArray_any

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_var, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ddof, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_std arginfo_class_Rindow_OpenCL_DeviceArray_var

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_cumsum, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_cumprod arginfo_class_Rindow_OpenCL_DeviceArray_cumsum

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_diff, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, n, IS_LONG, 0, "1")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_trace, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis1, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis2, IS_LONG, 0, "1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_scan, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, callback, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_MASK(0, initial, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, associative, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_filter, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, keep, Rindow\\OpenCL\\DeviceArray, MAY_BE_CALLABLE, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_nonzero arginfo_class_Rindow_OpenCL_DeviceArray_evaluate

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_sort, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, descending, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_argsort arginfo_class_Rindow_OpenCL_DeviceArray_sort

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_topK, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, largest, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_unique, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, inverse, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_searchSorted, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_OBJ_TYPE_MASK(0, values, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_quantile, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, q, MAY_BE_DOUBLE|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_median, 0, 0, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, skipNan, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_histogram, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, bins, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, range, IS_ARRAY, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_bincount, 0, 0, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, weights, Rindow\\OpenCL\\DeviceArray, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_groupBy, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, keys, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, reduction, MAY_BE_STRING|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, ddof, IS_LONG, 0, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_matmul, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, other, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_convolve, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, kernel, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, mode, IS_STRING, 0, "\'full\'")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, direct, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_DeviceArray_correlate arginfo_class_Rindow_OpenCL_DeviceArray_convolve

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_DeviceArray_interp, 0, 3, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE|MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, x, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, xp, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, fp, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, left, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, right, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_fromGd, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_INFO(0, image, GdImage, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_DeviceArray_toGd, 0, 0, GdImage, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_DeviceArray, __construct);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, fromArray);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, fromString);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, fromBuffer);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, __set_state);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, zeros);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, ones);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, full);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, arange);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, linspace);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, eye);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, meshgrid);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, concat);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, stack);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, persistent);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, forget);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, uniform);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, normal);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, randomInt);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, load);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, save);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, loadAll);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, saveAll);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, __serialize);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, __unserialize);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, shape);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, ndim);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, dtype);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, size);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, count);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, toArray);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, readString);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, buffer);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, queue);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, to);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, evaluate);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, explain);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, equals);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, getIterator);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, jsonSerialize);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, __toString);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, offsetExists);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, offsetGet);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, offsetSet);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, offsetUnset);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, take);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, takeAlong);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, pick);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, put);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, addAt);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, reshape);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, transpose);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, squeeze);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, expandDims);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, moveAxis);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, flip);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, diagonal);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, broadcastTo);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, windows);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, view);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, roll);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, repeat);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, tile);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, pad);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, tril);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, triu);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, flatten);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, copy);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, astype);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, add);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sub);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, mul);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, div);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, mod);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, pow);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, intdiv);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, and);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, or);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, xor);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, gt);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, ge);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, lt);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, le);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, eq);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, ne);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, atan2);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, hypot);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, copySign);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, nextAfter);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, logAddExp);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, minimum);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, maximum);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, neg);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, not);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, abs);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sign);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sqrt);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, exp);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, log);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, log2);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, log10);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, log1p);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, expm1);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sin);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, cos);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, tan);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, asin);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, acos);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, atan);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sinh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, cosh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, tanh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, asinh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, acosh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, atanh);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, erf);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, floor);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, ceil);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, trunc);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, round);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, complex);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, real);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, imag);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, conj);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, angle);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, isNan);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, isInf);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, signBit);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, isFinite);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, nanToNum);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, isClose);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, isIn);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, clip);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, where);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, map);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, mapRows);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, reduce);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sum);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, prod);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, mean);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, norm);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, min);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, max);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, argmin);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, argmax);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, any);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, all);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, var);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, std);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, cumsum);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, cumprod);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, diff);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, trace);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, scan);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, filter);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, nonzero);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, sort);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, argsort);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, topK);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, unique);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, searchSorted);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, quantile);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, median);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, histogram);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, bincount);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, groupBy);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, matmul);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, convolve);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, correlate);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, interp);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, fromGd);
ZEND_METHOD(Rindow_OpenCL_DeviceArray, toGd);


static const zend_function_entry class_Rindow_OpenCL_DeviceArray_methods[] = {
	ZEND_ME(Rindow_OpenCL_DeviceArray, __construct, arginfo_class_Rindow_OpenCL_DeviceArray___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_DeviceArray, fromArray, arginfo_class_Rindow_OpenCL_DeviceArray_fromArray, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, fromString, arginfo_class_Rindow_OpenCL_DeviceArray_fromString, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, fromBuffer, arginfo_class_Rindow_OpenCL_DeviceArray_fromBuffer, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, __set_state, arginfo_class_Rindow_OpenCL_DeviceArray___set_state, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, zeros, arginfo_class_Rindow_OpenCL_DeviceArray_zeros, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, ones, arginfo_class_Rindow_OpenCL_DeviceArray_ones, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, full, arginfo_class_Rindow_OpenCL_DeviceArray_full, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, arange, arginfo_class_Rindow_OpenCL_DeviceArray_arange, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, linspace, arginfo_class_Rindow_OpenCL_DeviceArray_linspace, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, eye, arginfo_class_Rindow_OpenCL_DeviceArray_eye, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, meshgrid, arginfo_class_Rindow_OpenCL_DeviceArray_meshgrid, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, concat, arginfo_class_Rindow_OpenCL_DeviceArray_concat, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, stack, arginfo_class_Rindow_OpenCL_DeviceArray_stack, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, persistent, arginfo_class_Rindow_OpenCL_DeviceArray_persistent, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, forget, arginfo_class_Rindow_OpenCL_DeviceArray_forget, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, uniform, arginfo_class_Rindow_OpenCL_DeviceArray_uniform, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, normal, arginfo_class_Rindow_OpenCL_DeviceArray_normal, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, randomInt, arginfo_class_Rindow_OpenCL_DeviceArray_randomInt, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, load, arginfo_class_Rindow_OpenCL_DeviceArray_load, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, save, arginfo_class_Rindow_OpenCL_DeviceArray_save, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, loadAll, arginfo_class_Rindow_OpenCL_DeviceArray_loadAll, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, saveAll, arginfo_class_Rindow_OpenCL_DeviceArray_saveAll, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, __serialize, arginfo_class_Rindow_OpenCL_DeviceArray___serialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, __unserialize, arginfo_class_Rindow_OpenCL_DeviceArray___unserialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, shape, arginfo_class_Rindow_OpenCL_DeviceArray_shape, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, ndim, arginfo_class_Rindow_OpenCL_DeviceArray_ndim, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, dtype, arginfo_class_Rindow_OpenCL_DeviceArray_dtype, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, size, arginfo_class_Rindow_OpenCL_DeviceArray_size, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, count, arginfo_class_Rindow_OpenCL_DeviceArray_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, toArray, arginfo_class_Rindow_OpenCL_DeviceArray_toArray, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, readString, arginfo_class_Rindow_OpenCL_DeviceArray_readString, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, buffer, arginfo_class_Rindow_OpenCL_DeviceArray_buffer, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, queue, arginfo_class_Rindow_OpenCL_DeviceArray_queue, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, to, arginfo_class_Rindow_OpenCL_DeviceArray_to, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, evaluate, arginfo_class_Rindow_OpenCL_DeviceArray_evaluate, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, explain, arginfo_class_Rindow_OpenCL_DeviceArray_explain, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, equals, arginfo_class_Rindow_OpenCL_DeviceArray_equals, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, getIterator, arginfo_class_Rindow_OpenCL_DeviceArray_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, jsonSerialize, arginfo_class_Rindow_OpenCL_DeviceArray_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, __toString, arginfo_class_Rindow_OpenCL_DeviceArray___toString, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, offsetExists, arginfo_class_Rindow_OpenCL_DeviceArray_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, offsetGet, arginfo_class_Rindow_OpenCL_DeviceArray_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, offsetSet, arginfo_class_Rindow_OpenCL_DeviceArray_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, offsetUnset, arginfo_class_Rindow_OpenCL_DeviceArray_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, take, arginfo_class_Rindow_OpenCL_DeviceArray_take, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, takeAlong, arginfo_class_Rindow_OpenCL_DeviceArray_takeAlong, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, pick, arginfo_class_Rindow_OpenCL_DeviceArray_pick, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, put, arginfo_class_Rindow_OpenCL_DeviceArray_put, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, addAt, arginfo_class_Rindow_OpenCL_DeviceArray_addAt, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, reshape, arginfo_class_Rindow_OpenCL_DeviceArray_reshape, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, transpose, arginfo_class_Rindow_OpenCL_DeviceArray_transpose, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, squeeze, arginfo_class_Rindow_OpenCL_DeviceArray_squeeze, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, expandDims, arginfo_class_Rindow_OpenCL_DeviceArray_expandDims, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, moveAxis, arginfo_class_Rindow_OpenCL_DeviceArray_moveAxis, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, flip, arginfo_class_Rindow_OpenCL_DeviceArray_flip, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, diagonal, arginfo_class_Rindow_OpenCL_DeviceArray_diagonal, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, broadcastTo, arginfo_class_Rindow_OpenCL_DeviceArray_broadcastTo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, windows, arginfo_class_Rindow_OpenCL_DeviceArray_windows, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, view, arginfo_class_Rindow_OpenCL_DeviceArray_view, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, roll, arginfo_class_Rindow_OpenCL_DeviceArray_roll, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, repeat, arginfo_class_Rindow_OpenCL_DeviceArray_repeat, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, tile, arginfo_class_Rindow_OpenCL_DeviceArray_tile, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, pad, arginfo_class_Rindow_OpenCL_DeviceArray_pad, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, tril, arginfo_class_Rindow_OpenCL_DeviceArray_tril, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, triu, arginfo_class_Rindow_OpenCL_DeviceArray_triu, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, flatten, arginfo_class_Rindow_OpenCL_DeviceArray_flatten, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, copy, arginfo_class_Rindow_OpenCL_DeviceArray_copy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, astype, arginfo_class_Rindow_OpenCL_DeviceArray_astype, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, add, arginfo_class_Rindow_OpenCL_DeviceArray_add, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sub, arginfo_class_Rindow_OpenCL_DeviceArray_sub, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, mul, arginfo_class_Rindow_OpenCL_DeviceArray_mul, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, div, arginfo_class_Rindow_OpenCL_DeviceArray_div, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, mod, arginfo_class_Rindow_OpenCL_DeviceArray_mod, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, pow, arginfo_class_Rindow_OpenCL_DeviceArray_pow, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, intdiv, arginfo_class_Rindow_OpenCL_DeviceArray_intdiv, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, and, arginfo_class_Rindow_OpenCL_DeviceArray_and, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, or, arginfo_class_Rindow_OpenCL_DeviceArray_or, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, xor, arginfo_class_Rindow_OpenCL_DeviceArray_xor, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, gt, arginfo_class_Rindow_OpenCL_DeviceArray_gt, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, ge, arginfo_class_Rindow_OpenCL_DeviceArray_ge, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, lt, arginfo_class_Rindow_OpenCL_DeviceArray_lt, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, le, arginfo_class_Rindow_OpenCL_DeviceArray_le, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, eq, arginfo_class_Rindow_OpenCL_DeviceArray_eq, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, ne, arginfo_class_Rindow_OpenCL_DeviceArray_ne, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, atan2, arginfo_class_Rindow_OpenCL_DeviceArray_atan2, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, hypot, arginfo_class_Rindow_OpenCL_DeviceArray_hypot, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, copySign, arginfo_class_Rindow_OpenCL_DeviceArray_copySign, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, nextAfter, arginfo_class_Rindow_OpenCL_DeviceArray_nextAfter, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, logAddExp, arginfo_class_Rindow_OpenCL_DeviceArray_logAddExp, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, minimum, arginfo_class_Rindow_OpenCL_DeviceArray_minimum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, maximum, arginfo_class_Rindow_OpenCL_DeviceArray_maximum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, neg, arginfo_class_Rindow_OpenCL_DeviceArray_neg, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, not, arginfo_class_Rindow_OpenCL_DeviceArray_not, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, abs, arginfo_class_Rindow_OpenCL_DeviceArray_abs, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sign, arginfo_class_Rindow_OpenCL_DeviceArray_sign, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sqrt, arginfo_class_Rindow_OpenCL_DeviceArray_sqrt, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, exp, arginfo_class_Rindow_OpenCL_DeviceArray_exp, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, log, arginfo_class_Rindow_OpenCL_DeviceArray_log, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, log2, arginfo_class_Rindow_OpenCL_DeviceArray_log2, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, log10, arginfo_class_Rindow_OpenCL_DeviceArray_log10, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, log1p, arginfo_class_Rindow_OpenCL_DeviceArray_log1p, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, expm1, arginfo_class_Rindow_OpenCL_DeviceArray_expm1, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sin, arginfo_class_Rindow_OpenCL_DeviceArray_sin, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, cos, arginfo_class_Rindow_OpenCL_DeviceArray_cos, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, tan, arginfo_class_Rindow_OpenCL_DeviceArray_tan, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, asin, arginfo_class_Rindow_OpenCL_DeviceArray_asin, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, acos, arginfo_class_Rindow_OpenCL_DeviceArray_acos, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, atan, arginfo_class_Rindow_OpenCL_DeviceArray_atan, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sinh, arginfo_class_Rindow_OpenCL_DeviceArray_sinh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, cosh, arginfo_class_Rindow_OpenCL_DeviceArray_cosh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, tanh, arginfo_class_Rindow_OpenCL_DeviceArray_tanh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, asinh, arginfo_class_Rindow_OpenCL_DeviceArray_asinh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, acosh, arginfo_class_Rindow_OpenCL_DeviceArray_acosh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, atanh, arginfo_class_Rindow_OpenCL_DeviceArray_atanh, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, erf, arginfo_class_Rindow_OpenCL_DeviceArray_erf, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, floor, arginfo_class_Rindow_OpenCL_DeviceArray_floor, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, ceil, arginfo_class_Rindow_OpenCL_DeviceArray_ceil, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, trunc, arginfo_class_Rindow_OpenCL_DeviceArray_trunc, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, round, arginfo_class_Rindow_OpenCL_DeviceArray_round, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, complex, arginfo_class_Rindow_OpenCL_DeviceArray_complex, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, real, arginfo_class_Rindow_OpenCL_DeviceArray_real, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, imag, arginfo_class_Rindow_OpenCL_DeviceArray_imag, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, conj, arginfo_class_Rindow_OpenCL_DeviceArray_conj, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, angle, arginfo_class_Rindow_OpenCL_DeviceArray_angle, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, isNan, arginfo_class_Rindow_OpenCL_DeviceArray_isNan, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, isInf, arginfo_class_Rindow_OpenCL_DeviceArray_isInf, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, signBit, arginfo_class_Rindow_OpenCL_DeviceArray_signBit, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, isFinite, arginfo_class_Rindow_OpenCL_DeviceArray_isFinite, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, nanToNum, arginfo_class_Rindow_OpenCL_DeviceArray_nanToNum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, isClose, arginfo_class_Rindow_OpenCL_DeviceArray_isClose, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, isIn, arginfo_class_Rindow_OpenCL_DeviceArray_isIn, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, clip, arginfo_class_Rindow_OpenCL_DeviceArray_clip, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, where, arginfo_class_Rindow_OpenCL_DeviceArray_where, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, map, arginfo_class_Rindow_OpenCL_DeviceArray_map, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, mapRows, arginfo_class_Rindow_OpenCL_DeviceArray_mapRows, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, reduce, arginfo_class_Rindow_OpenCL_DeviceArray_reduce, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sum, arginfo_class_Rindow_OpenCL_DeviceArray_sum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, prod, arginfo_class_Rindow_OpenCL_DeviceArray_prod, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, mean, arginfo_class_Rindow_OpenCL_DeviceArray_mean, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, norm, arginfo_class_Rindow_OpenCL_DeviceArray_norm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, min, arginfo_class_Rindow_OpenCL_DeviceArray_min, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, max, arginfo_class_Rindow_OpenCL_DeviceArray_max, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, argmin, arginfo_class_Rindow_OpenCL_DeviceArray_argmin, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, argmax, arginfo_class_Rindow_OpenCL_DeviceArray_argmax, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, any, arginfo_class_Rindow_OpenCL_DeviceArray_any, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, all, arginfo_class_Rindow_OpenCL_DeviceArray_all, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, var, arginfo_class_Rindow_OpenCL_DeviceArray_var, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, std, arginfo_class_Rindow_OpenCL_DeviceArray_std, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, cumsum, arginfo_class_Rindow_OpenCL_DeviceArray_cumsum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, cumprod, arginfo_class_Rindow_OpenCL_DeviceArray_cumprod, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, diff, arginfo_class_Rindow_OpenCL_DeviceArray_diff, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, trace, arginfo_class_Rindow_OpenCL_DeviceArray_trace, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, scan, arginfo_class_Rindow_OpenCL_DeviceArray_scan, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, filter, arginfo_class_Rindow_OpenCL_DeviceArray_filter, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, nonzero, arginfo_class_Rindow_OpenCL_DeviceArray_nonzero, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, sort, arginfo_class_Rindow_OpenCL_DeviceArray_sort, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, argsort, arginfo_class_Rindow_OpenCL_DeviceArray_argsort, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, topK, arginfo_class_Rindow_OpenCL_DeviceArray_topK, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, unique, arginfo_class_Rindow_OpenCL_DeviceArray_unique, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, searchSorted, arginfo_class_Rindow_OpenCL_DeviceArray_searchSorted, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, quantile, arginfo_class_Rindow_OpenCL_DeviceArray_quantile, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, median, arginfo_class_Rindow_OpenCL_DeviceArray_median, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, histogram, arginfo_class_Rindow_OpenCL_DeviceArray_histogram, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, bincount, arginfo_class_Rindow_OpenCL_DeviceArray_bincount, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, groupBy, arginfo_class_Rindow_OpenCL_DeviceArray_groupBy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, matmul, arginfo_class_Rindow_OpenCL_DeviceArray_matmul, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, convolve, arginfo_class_Rindow_OpenCL_DeviceArray_convolve, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, correlate, arginfo_class_Rindow_OpenCL_DeviceArray_correlate, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, interp, arginfo_class_Rindow_OpenCL_DeviceArray_interp, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, fromGd, arginfo_class_Rindow_OpenCL_DeviceArray_fromGd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_DeviceArray, toGd, arginfo_class_Rindow_OpenCL_DeviceArray_toGd, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_DeviceArray(zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "DeviceArray", class_Rindow_OpenCL_DeviceArray_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES;
	zend_class_implements(class_entry, 4, class_entry_ArrayAccess, class_entry_Countable, class_entry_IteratorAggregate, class_entry_JsonSerializable);

	return class_entry;
}
