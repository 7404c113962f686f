/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 43612b405ee12663c7e88bebaca75b3f7a667b62 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_BuildException_getBuildLog, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_BuildException, getBuildLog);


static const zend_function_entry class_Rindow_OpenCL_BuildException_methods[] = {
	ZEND_ME(Rindow_OpenCL_BuildException, getBuildLog, arginfo_class_Rindow_OpenCL_BuildException_getBuildLog, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_BuildException(zend_class_entry *class_entry_Rindow_OpenCL_OpenCLException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "BuildException", class_Rindow_OpenCL_BuildException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Rindow_OpenCL_OpenCLException);

	zval property_buildLog_default_value;
	ZVAL_EMPTY_STRING(&property_buildLog_default_value);
	zend_string *property_buildLog_name = zend_string_init("buildLog", sizeof("buildLog") - 1, 1);
	zend_declare_property_ex(class_entry, property_buildLog_name, &property_buildLog_default_value, ZEND_ACC_PRIVATE, NULL);
	zend_string_release(property_buildLog_name);

	return class_entry;
}
