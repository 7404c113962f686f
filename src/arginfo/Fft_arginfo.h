/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: c368bd2d34841733009102de1dfd6a374a886fab */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Fft___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Fft_fft, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Fft_ifft arginfo_class_Rindow_OpenCL_Fft_fft

#define arginfo_class_Rindow_OpenCL_Fft_rfft arginfo_class_Rindow_OpenCL_Fft_fft

#define arginfo_class_Rindow_OpenCL_Fft_irfft arginfo_class_Rindow_OpenCL_Fft_fft

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Fft_fftn, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, shape, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Fft_ifftn arginfo_class_Rindow_OpenCL_Fft_fftn

#define arginfo_class_Rindow_OpenCL_Fft_rfftn arginfo_class_Rindow_OpenCL_Fft_fftn

#define arginfo_class_Rindow_OpenCL_Fft_irfftn arginfo_class_Rindow_OpenCL_Fft_fftn

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Fft_frequencies, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_TYPE_INFO(0, length, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, spacing, IS_DOUBLE, 0, "1.0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dtype, IS_LONG, 1, "null")
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, queue, Rindow\\OpenCL\\CommandQueue, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Fft_realFrequencies arginfo_class_Rindow_OpenCL_Fft_frequencies

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_Fft_shift, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_LONG|MAY_BE_ARRAY|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Fft_unshift arginfo_class_Rindow_OpenCL_Fft_shift


ZEND_METHOD(Rindow_OpenCL_Fft, __construct);
ZEND_METHOD(Rindow_OpenCL_Fft, fft);
ZEND_METHOD(Rindow_OpenCL_Fft, ifft);
ZEND_METHOD(Rindow_OpenCL_Fft, rfft);
ZEND_METHOD(Rindow_OpenCL_Fft, irfft);
ZEND_METHOD(Rindow_OpenCL_Fft, fftn);
ZEND_METHOD(Rindow_OpenCL_Fft, ifftn);
ZEND_METHOD(Rindow_OpenCL_Fft, rfftn);
ZEND_METHOD(Rindow_OpenCL_Fft, irfftn);
ZEND_METHOD(Rindow_OpenCL_Fft, frequencies);
ZEND_METHOD(Rindow_OpenCL_Fft, realFrequencies);
ZEND_METHOD(Rindow_OpenCL_Fft, shift);
ZEND_METHOD(Rindow_OpenCL_Fft, unshift);


static const zend_function_entry class_Rindow_OpenCL_Fft_methods[] = {
	ZEND_ME(Rindow_OpenCL_Fft, __construct, arginfo_class_Rindow_OpenCL_Fft___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Fft, fft, arginfo_class_Rindow_OpenCL_Fft_fft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, ifft, arginfo_class_Rindow_OpenCL_Fft_ifft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, rfft, arginfo_class_Rindow_OpenCL_Fft_rfft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, irfft, arginfo_class_Rindow_OpenCL_Fft_irfft, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, fftn, arginfo_class_Rindow_OpenCL_Fft_fftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, ifftn, arginfo_class_Rindow_OpenCL_Fft_ifftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, rfftn, arginfo_class_Rindow_OpenCL_Fft_rfftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, irfftn, arginfo_class_Rindow_OpenCL_Fft_irfftn, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, frequencies, arginfo_class_Rindow_OpenCL_Fft_frequencies, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, realFrequencies, arginfo_class_Rindow_OpenCL_Fft_realFrequencies, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, shift, arginfo_class_Rindow_OpenCL_Fft_shift, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Fft, unshift, arginfo_class_Rindow_OpenCL_Fft_unshift, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Fft(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Fft", class_Rindow_OpenCL_Fft_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
