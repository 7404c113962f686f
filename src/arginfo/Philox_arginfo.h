/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 82632e04ad7319cccf0398fb62521dfb40c5d4d2 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Philox___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Philox_uniform, 0, 2, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, seed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, counter, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Philox_normal arginfo_class_Rindow_OpenCL_Philox_uniform

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Philox_integer, 0, 4, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, seed, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, counter, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, min, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Philox, __construct);
ZEND_METHOD(Rindow_OpenCL_Philox, uniform);
ZEND_METHOD(Rindow_OpenCL_Philox, normal);
ZEND_METHOD(Rindow_OpenCL_Philox, integer);


static const zend_function_entry class_Rindow_OpenCL_Philox_methods[] = {
	ZEND_ME(Rindow_OpenCL_Philox, __construct, arginfo_class_Rindow_OpenCL_Philox___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Philox, uniform, arginfo_class_Rindow_OpenCL_Philox_uniform, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Philox, normal, arginfo_class_Rindow_OpenCL_Philox_normal, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Philox, integer, arginfo_class_Rindow_OpenCL_Philox_integer, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Philox(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Philox", class_Rindow_OpenCL_Philox_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
