/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: fb9d4f8f24ef1720d293e66396a0c3cda509f733 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Grid___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Grid_index, 0, 0, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, dimension, IS_LONG, 0, "Rindow\\OpenCL\\Grid::X")
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_Grid_size arginfo_class_Rindow_OpenCL_Grid_index

#define arginfo_class_Rindow_OpenCL_Grid_groupIndex arginfo_class_Rindow_OpenCL_Grid_index

#define arginfo_class_Rindow_OpenCL_Grid_groupCount arginfo_class_Rindow_OpenCL_Grid_index

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Grid_runItems, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Grid_handleError, 0, 4, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, level, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, message, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, file, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, line, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Grid, __construct);
ZEND_METHOD(Rindow_OpenCL_Grid, index);
ZEND_METHOD(Rindow_OpenCL_Grid, size);
ZEND_METHOD(Rindow_OpenCL_Grid, groupIndex);
ZEND_METHOD(Rindow_OpenCL_Grid, groupCount);
ZEND_METHOD(Rindow_OpenCL_Grid, runItems);
ZEND_METHOD(Rindow_OpenCL_Grid, handleError);


static const zend_function_entry class_Rindow_OpenCL_Grid_methods[] = {
	ZEND_ME(Rindow_OpenCL_Grid, __construct, arginfo_class_Rindow_OpenCL_Grid___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Rindow_OpenCL_Grid, index, arginfo_class_Rindow_OpenCL_Grid_index, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Grid, size, arginfo_class_Rindow_OpenCL_Grid_size, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Grid, groupIndex, arginfo_class_Rindow_OpenCL_Grid_groupIndex, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Grid, groupCount, arginfo_class_Rindow_OpenCL_Grid_groupCount, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Grid, runItems, arginfo_class_Rindow_OpenCL_Grid_runItems, ZEND_ACC_PRIVATE|ZEND_ACC_STATIC)
	ZEND_ME(Rindow_OpenCL_Grid, handleError, arginfo_class_Rindow_OpenCL_Grid_handleError, ZEND_ACC_PRIVATE|ZEND_ACC_STATIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Grid(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Grid", class_Rindow_OpenCL_Grid_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_X_value;
	ZVAL_LONG(&const_X_value, 0);
	zend_string *const_X_name = zend_string_init_interned("X", sizeof("X") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_X_name, &const_X_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_X_name);

	zval const_Y_value;
	ZVAL_LONG(&const_Y_value, 1);
	zend_string *const_Y_name = zend_string_init_interned("Y", sizeof("Y") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Y_name, &const_Y_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Y_name);

	zval const_Z_value;
	ZVAL_LONG(&const_Z_value, 2);
	zend_string *const_Z_name = zend_string_init_interned("Z", sizeof("Z") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_Z_name, &const_Z_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_Z_name);

	return class_entry;
}
