/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 0163dc6f8770a6ab1f47d35a635593f7c5f82bb3 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Atomic___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_Atomic_add, 0, 2, MAY_BE_LONG|MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(1, element, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Atomic_min arginfo_class_Rindow_OpenCL_Atomic_add

#define arginfo_class_Rindow_OpenCL_Atomic_max arginfo_class_Rindow_OpenCL_Atomic_add

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Atomic_and, 0, 2, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(1, element, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_LONG, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Atomic_or arginfo_class_Rindow_OpenCL_Atomic_and

#define arginfo_class_Rindow_OpenCL_Atomic_xor arginfo_class_Rindow_OpenCL_Atomic_and

#define arginfo_class_Rindow_OpenCL_Atomic_exchange arginfo_class_Rindow_OpenCL_Atomic_add

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_Atomic_compareExchange, 0, 3, MAY_BE_LONG|MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(1, element, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, expected, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Atomic, __construct);
ZEND_METHOD(Rindow_OpenCL_Atomic, add);
ZEND_METHOD(Rindow_OpenCL_Atomic, min);
ZEND_METHOD(Rindow_OpenCL_Atomic, max);
ZEND_METHOD(Rindow_OpenCL_Atomic, and);
ZEND_METHOD(Rindow_OpenCL_Atomic, or);
ZEND_METHOD(Rindow_OpenCL_Atomic, xor);
ZEND_METHOD(Rindow_OpenCL_Atomic, exchange);
ZEND_METHOD(Rindow_OpenCL_Atomic, compareExchange);


static const zend_function_entry class_Rindow_OpenCL_Atomic_methods[] = {
	ZEND_ME(Rindow_OpenCL_Atomic, __construct, arginfo_class_Rindow_OpenCL_Atomic___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Atomic, add, arginfo_class_Rindow_OpenCL_Atomic_add, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, min, arginfo_class_Rindow_OpenCL_Atomic_min, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, max, arginfo_class_Rindow_OpenCL_Atomic_max, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, and, arginfo_class_Rindow_OpenCL_Atomic_and, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, or, arginfo_class_Rindow_OpenCL_Atomic_or, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, xor, arginfo_class_Rindow_OpenCL_Atomic_xor, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, exchange, arginfo_class_Rindow_OpenCL_Atomic_exchange, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Atomic, compareExchange, arginfo_class_Rindow_OpenCL_Atomic_compareExchange, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Atomic(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Atomic", class_Rindow_OpenCL_Atomic_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
