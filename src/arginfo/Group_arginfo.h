/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: d10b5920fea36724204e1383681f252348e66563 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Group___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Group_index, 0, 0, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dimension, IS_LONG, 0, "Rindow\\OpenCL\\Grid::X")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Group_size arginfo_class_Rindow_OpenCL_Group_index

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Group_barrier, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_Rindow_OpenCL_Group_sum, 0, 1, MAY_BE_LONG|MAY_BE_DOUBLE)
	ZEND_ARG_TYPE_MASK(0, value, MAY_BE_LONG|MAY_BE_DOUBLE, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Group_min arginfo_class_Rindow_OpenCL_Group_sum

#define arginfo_class_Rindow_OpenCL_Group_max arginfo_class_Rindow_OpenCL_Group_sum

#define arginfo_class_Rindow_OpenCL_Group_prefixSum arginfo_class_Rindow_OpenCL_Group_sum


ZEND_METHOD(Rindow_OpenCL_Group, __construct);
ZEND_METHOD(Rindow_OpenCL_Group, index);
ZEND_METHOD(Rindow_OpenCL_Group, size);
ZEND_METHOD(Rindow_OpenCL_Group, barrier);
ZEND_METHOD(Rindow_OpenCL_Group, sum);
ZEND_METHOD(Rindow_OpenCL_Group, min);
ZEND_METHOD(Rindow_OpenCL_Group, max);
ZEND_METHOD(Rindow_OpenCL_Group, prefixSum);


static const zend_function_entry class_Rindow_OpenCL_Group_methods[] = {
	ZEND_ME(Rindow_OpenCL_Group, __construct, arginfo_class_Rindow_OpenCL_Group___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Group, index, arginfo_class_Rindow_OpenCL_Group_index, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, size, arginfo_class_Rindow_OpenCL_Group_size, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, barrier, arginfo_class_Rindow_OpenCL_Group_barrier, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, sum, arginfo_class_Rindow_OpenCL_Group_sum, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, min, arginfo_class_Rindow_OpenCL_Group_min, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, max, arginfo_class_Rindow_OpenCL_Group_max, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Group, prefixSum, arginfo_class_Rindow_OpenCL_Group_prefixSum, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Group(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Group", class_Rindow_OpenCL_Group_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
