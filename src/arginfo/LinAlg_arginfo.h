/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 83e1a76ed91a6ba074ae4f5ee2958f6b3497c895 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_solve, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_inv, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_det, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE|MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_slogdet, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_cholesky, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, upper, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_lu, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, indexes, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_qr, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, full, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_eigh, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, vectors, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_LinAlg_eig arginfo_class_Rindow_OpenCL_LinAlg_eigh

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_svd, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, full, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, vectors, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_lstsq, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rcond, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_pinv, 0, 1, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rcond, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_matrixRank, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, tolerance, IS_DOUBLE, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, rcond, IS_DOUBLE, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_matrixPower, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO(0, exponent, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_norm, 0, 1, Rindow\\OpenCL\\DeviceArray, MAY_BE_DOUBLE)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, order, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_STRING|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_MASK(0, axis, MAY_BE_ARRAY|MAY_BE_LONG|MAY_BE_NULL, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepDims, _IS_BOOL, 0, "false")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, vector, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Rindow_OpenCL_LinAlg_cross, 0, 2, Rindow\\OpenCL\\DeviceArray, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, axis, IS_LONG, 0, "-1")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_LinAlg_outer arginfo_class_Rindow_OpenCL_LinAlg_solve

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_LinAlg_tensordot, 0, 2, Rindow\\OpenCL\\DeviceArray, MAY_BE_LONG|MAY_BE_DOUBLE|MAY_BE_BOOL|MAY_BE_ARRAY)
	ZEND_ARG_OBJ_TYPE_MASK(0, a, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_OBJ_TYPE_MASK(0, b, Rindow\\OpenCL\\DeviceArray, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, axes, MAY_BE_ARRAY|MAY_BE_LONG, "2")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_LinAlg, __construct);
ZEND_METHOD(Rindow_OpenCL_LinAlg, solve);
ZEND_METHOD(Rindow_OpenCL_LinAlg, inv);
ZEND_METHOD(Rindow_OpenCL_LinAlg, det);
ZEND_METHOD(Rindow_OpenCL_LinAlg, slogdet);
ZEND_METHOD(Rindow_OpenCL_LinAlg, cholesky);
ZEND_METHOD(Rindow_OpenCL_LinAlg, lu);
ZEND_METHOD(Rindow_OpenCL_LinAlg, qr);
ZEND_METHOD(Rindow_OpenCL_LinAlg, eigh);
ZEND_METHOD(Rindow_OpenCL_LinAlg, eig);
ZEND_METHOD(Rindow_OpenCL_LinAlg, svd);
ZEND_METHOD(Rindow_OpenCL_LinAlg, lstsq);
ZEND_METHOD(Rindow_OpenCL_LinAlg, pinv);
ZEND_METHOD(Rindow_OpenCL_LinAlg, matrixRank);
ZEND_METHOD(Rindow_OpenCL_LinAlg, matrixPower);
ZEND_METHOD(Rindow_OpenCL_LinAlg, norm);
ZEND_METHOD(Rindow_OpenCL_LinAlg, cross);
ZEND_METHOD(Rindow_OpenCL_LinAlg, outer);
ZEND_METHOD(Rindow_OpenCL_LinAlg, tensordot);


static const zend_function_entry class_Rindow_OpenCL_LinAlg_methods[] = {
	ZEND_ME(Rindow_OpenCL_LinAlg, __construct, arginfo_class_Rindow_OpenCL_LinAlg___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_LinAlg, solve, arginfo_class_Rindow_OpenCL_LinAlg_solve, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, inv, arginfo_class_Rindow_OpenCL_LinAlg_inv, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, det, arginfo_class_Rindow_OpenCL_LinAlg_det, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, slogdet, arginfo_class_Rindow_OpenCL_LinAlg_slogdet, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, cholesky, arginfo_class_Rindow_OpenCL_LinAlg_cholesky, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, lu, arginfo_class_Rindow_OpenCL_LinAlg_lu, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, qr, arginfo_class_Rindow_OpenCL_LinAlg_qr, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, eigh, arginfo_class_Rindow_OpenCL_LinAlg_eigh, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, eig, arginfo_class_Rindow_OpenCL_LinAlg_eig, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, svd, arginfo_class_Rindow_OpenCL_LinAlg_svd, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, lstsq, arginfo_class_Rindow_OpenCL_LinAlg_lstsq, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, pinv, arginfo_class_Rindow_OpenCL_LinAlg_pinv, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, matrixRank, arginfo_class_Rindow_OpenCL_LinAlg_matrixRank, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, matrixPower, arginfo_class_Rindow_OpenCL_LinAlg_matrixPower, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, norm, arginfo_class_Rindow_OpenCL_LinAlg_norm, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, cross, arginfo_class_Rindow_OpenCL_LinAlg_cross, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, outer, arginfo_class_Rindow_OpenCL_LinAlg_outer, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_LinAlg, tensordot, arginfo_class_Rindow_OpenCL_LinAlg_tensordot, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_LinAlg(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "LinAlg", class_Rindow_OpenCL_LinAlg_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
