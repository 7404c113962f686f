/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 0b80828699c7623c2b32883cd7723c4263a9a248 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_sum, 0, 7, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, R, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetR, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CLBlast_Math_imax arginfo_class_Rindow_OpenCL_CLBlast_Math_sum

#define arginfo_class_Rindow_OpenCL_CLBlast_Math_imin arginfo_class_Rindow_OpenCL_CLBlast_Math_sum

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_hadamard, 0, 13, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, Z, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetZ, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incZ, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_im2col, 0, 17, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_mode, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, channels, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, height, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, width, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_w, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, im_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, im_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, col_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, col_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_col2im, 0, 17, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_mode, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, channels, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, height, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, width, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_w, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, col_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, col_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, im_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, im_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_convgemm, 0, 21, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_mode, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, channels, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, height, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, width, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, pad_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, stride_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_h, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, dilation_w, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, num_kernels, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, batch_count, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, im_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, im_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, kernel_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, kernel_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, result_buffer, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, result_offset, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_axpyBatched, 0, 13, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, alpha, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetsX, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetsY, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, batch_count, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_gemmBatched, 0, 24, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, transA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, transB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, alpha, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetAlpha, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetsA, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetsB, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, beta, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetBeta, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetsC, IS_OBJECT, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, batch_count, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Math_gemmStridedBatched, 0, 22, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, transA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, transB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, strideA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, strideB, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, strideC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, batch_count, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, __construct);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, sum);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, imax);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, imin);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, hadamard);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, im2col);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, col2im);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, convgemm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, axpyBatched);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, gemmBatched);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Math, gemmStridedBatched);


static const zend_function_entry class_Rindow_OpenCL_CLBlast_Math_methods[] = {
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, __construct, arginfo_class_Rindow_OpenCL_CLBlast_Math___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, sum, arginfo_class_Rindow_OpenCL_CLBlast_Math_sum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, imax, arginfo_class_Rindow_OpenCL_CLBlast_Math_imax, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, imin, arginfo_class_Rindow_OpenCL_CLBlast_Math_imin, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, hadamard, arginfo_class_Rindow_OpenCL_CLBlast_Math_hadamard, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, im2col, arginfo_class_Rindow_OpenCL_CLBlast_Math_im2col, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, col2im, arginfo_class_Rindow_OpenCL_CLBlast_Math_col2im, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, convgemm, arginfo_class_Rindow_OpenCL_CLBlast_Math_convgemm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, axpyBatched, arginfo_class_Rindow_OpenCL_CLBlast_Math_axpyBatched, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, gemmBatched, arginfo_class_Rindow_OpenCL_CLBlast_Math_gemmBatched, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Math, gemmStridedBatched, arginfo_class_Rindow_OpenCL_CLBlast_Math_gemmStridedBatched, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_CLBlast_Math(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL\\CLBlast", "Math", class_Rindow_OpenCL_CLBlast_Math_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_CROSS_CORRELATION_value;
	ZVAL_LONG(&const_CROSS_CORRELATION_value, 151);
	zend_string *const_CROSS_CORRELATION_name = zend_string_init_interned("CROSS_CORRELATION", sizeof("CROSS_CORRELATION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CROSS_CORRELATION_name, &const_CROSS_CORRELATION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CROSS_CORRELATION_name);

	zval const_CONVOLUTION_value;
	ZVAL_LONG(&const_CONVOLUTION_value, 152);
	zend_string *const_CONVOLUTION_name = zend_string_init_interned("CONVOLUTION", sizeof("CONVOLUTION") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_CONVOLUTION_name, &const_CONVOLUTION_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_CONVOLUTION_name);

	return class_entry;
}
