/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 22ac4194aaccd52c378ef9def121d39db82a8729 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_scal, 0, 6, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_axpy, 0, 9, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_dot, 0, 10, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, R, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetR, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_dotc arginfo_class_Rindow_OpenCL_CLBlast_Blas_dot

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_dotu arginfo_class_Rindow_OpenCL_CLBlast_Blas_dot

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_asum, 0, 7, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, R, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetR, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_iamax arginfo_class_Rindow_OpenCL_CLBlast_Blas_asum

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_iamin arginfo_class_Rindow_OpenCL_CLBlast_Blas_asum

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_copy, 0, 8, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_nrm2 arginfo_class_Rindow_OpenCL_CLBlast_Blas_asum

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_swap arginfo_class_Rindow_OpenCL_CLBlast_Blas_copy

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotg, 0, 9, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, S, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetS, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_rot, 0, 10, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, cos, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, sin, IS_DOUBLE, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotmg, 0, 11, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, D1, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetD1, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, D2, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetD2, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B1, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB1, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B2, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB2, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, P, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetP, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotm, 0, 10, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, P, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetP, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_gemv, 0, 16, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, trans, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, X, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetX, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incX, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, Y, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetY, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, incY, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_gemm, 0, 18, IS_VOID, 0)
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
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_symm, 0, 17, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, side, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, uplo, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_syrk, 0, 14, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, uplo, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, trans, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_syr2k, 0, 17, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, uplo, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, trans, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, k, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, beta, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, C, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetC, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldC, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_trmm, 0, 15, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, side, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, uplo, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, trans, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, diag, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_CLBlast_Blas_trsm arginfo_class_Rindow_OpenCL_CLBlast_Blas_trmm

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_CLBlast_Blas_omatcopy, 0, 12, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, order, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, trans, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, m, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, n, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, alpha, MAY_BE_DOUBLE|MAY_BE_OBJECT, NULL)
	ZEND_ARG_OBJ_INFO(0, A, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetA, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldA, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, B, Rindow\\OpenCL\\Buffer, 0)
	ZEND_ARG_TYPE_INFO(0, offsetB, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, ldB, IS_LONG, 0)
	ZEND_ARG_OBJ_INFO(0, queue, Rindow\\OpenCL\\CommandQueue, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, event, Rindow\\OpenCL\\EventList, 1, "null")
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, __construct);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, scal);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, axpy);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, dot);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, dotc);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, dotu);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, asum);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, iamax);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, iamin);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, copy);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, nrm2);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, swap);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, rotg);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, rot);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, rotmg);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, rotm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, gemv);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, gemm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, symm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, syrk);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, syr2k);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, trmm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, trsm);
ZEND_METHOD(Rindow_OpenCL_CLBlast_Blas, omatcopy);


static const zend_function_entry class_Rindow_OpenCL_CLBlast_Blas_methods[] = {
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, __construct, arginfo_class_Rindow_OpenCL_CLBlast_Blas___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, scal, arginfo_class_Rindow_OpenCL_CLBlast_Blas_scal, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, axpy, arginfo_class_Rindow_OpenCL_CLBlast_Blas_axpy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, dot, arginfo_class_Rindow_OpenCL_CLBlast_Blas_dot, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, dotc, arginfo_class_Rindow_OpenCL_CLBlast_Blas_dotc, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, dotu, arginfo_class_Rindow_OpenCL_CLBlast_Blas_dotu, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, asum, arginfo_class_Rindow_OpenCL_CLBlast_Blas_asum, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, iamax, arginfo_class_Rindow_OpenCL_CLBlast_Blas_iamax, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, iamin, arginfo_class_Rindow_OpenCL_CLBlast_Blas_iamin, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, copy, arginfo_class_Rindow_OpenCL_CLBlast_Blas_copy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, nrm2, arginfo_class_Rindow_OpenCL_CLBlast_Blas_nrm2, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, swap, arginfo_class_Rindow_OpenCL_CLBlast_Blas_swap, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, rotg, arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotg, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, rot, arginfo_class_Rindow_OpenCL_CLBlast_Blas_rot, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, rotmg, arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotmg, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, rotm, arginfo_class_Rindow_OpenCL_CLBlast_Blas_rotm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, gemv, arginfo_class_Rindow_OpenCL_CLBlast_Blas_gemv, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, gemm, arginfo_class_Rindow_OpenCL_CLBlast_Blas_gemm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, symm, arginfo_class_Rindow_OpenCL_CLBlast_Blas_symm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, syrk, arginfo_class_Rindow_OpenCL_CLBlast_Blas_syrk, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, syr2k, arginfo_class_Rindow_OpenCL_CLBlast_Blas_syr2k, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, trmm, arginfo_class_Rindow_OpenCL_CLBlast_Blas_trmm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, trsm, arginfo_class_Rindow_OpenCL_CLBlast_Blas_trsm, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_CLBlast_Blas, omatcopy, arginfo_class_Rindow_OpenCL_CLBlast_Blas_omatcopy, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_CLBlast_Blas(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL\\CLBlast", "Blas", class_Rindow_OpenCL_CLBlast_Blas_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_RowMajor_value;
	ZVAL_LONG(&const_RowMajor_value, 101);
	zend_string *const_RowMajor_name = zend_string_init_interned("RowMajor", sizeof("RowMajor") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_RowMajor_name, &const_RowMajor_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_RowMajor_name);

	zval const_ColMajor_value;
	ZVAL_LONG(&const_ColMajor_value, 102);
	zend_string *const_ColMajor_name = zend_string_init_interned("ColMajor", sizeof("ColMajor") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_ColMajor_name, &const_ColMajor_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_ColMajor_name);

	zval const_NoTrans_value;
	ZVAL_LONG(&const_NoTrans_value, 111);
	zend_string *const_NoTrans_name = zend_string_init_interned("NoTrans", sizeof("NoTrans") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_NoTrans_name, &const_NoTrans_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_NoTrans_name);

	zval const_Trans_value;
	ZVAL_LONG(&const_Trans_value, 112);
	zend_string *const_Trans_name = zend_string_init_interned("Trans", sizeof("Trans") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Trans_name, &const_Trans_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Trans_name);

	zval const_ConjTrans_value;
	ZVAL_LONG(&const_ConjTrans_value, 113);
	zend_string *const_ConjTrans_name = zend_string_init_interned("ConjTrans", sizeof("ConjTrans") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_ConjTrans_name, &const_ConjTrans_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_ConjTrans_name);

	zval const_Upper_value;
	ZVAL_LONG(&const_Upper_value, 121);
	zend_string *const_Upper_name = zend_string_init_interned("Upper", sizeof("Upper") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Upper_name, &const_Upper_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Upper_name);

	zval const_Lower_value;
	ZVAL_LONG(&const_Lower_value, 122);
	zend_string *const_Lower_name = zend_string_init_interned("Lower", sizeof("Lower") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Lower_name, &const_Lower_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Lower_name);

	zval const_NonUnit_value;
	ZVAL_LONG(&const_NonUnit_value, 131);
	zend_string *const_NonUnit_name = zend_string_init_interned("NonUnit", sizeof("NonUnit") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_NonUnit_name, &const_NonUnit_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_NonUnit_name);

	zval const_Unit_value;
	ZVAL_LONG(&const_Unit_value, 132);
	zend_string *const_Unit_name = zend_string_init_interned("Unit", sizeof("Unit") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Unit_name, &const_Unit_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Unit_name);

	zval const_Left_value;
	ZVAL_LONG(&const_Left_value, 141);
	zend_string *const_Left_name = zend_string_init_interned("Left", sizeof("Left") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Left_name, &const_Left_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Left_name);

	zval const_Right_value;
	ZVAL_LONG(&const_Right_value, 142);
	zend_string *const_Right_name = zend_string_init_interned("Right", sizeof("Right") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Right_name, &const_Right_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Right_name);

	return class_entry;
}
