/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 9d172c64f1f97fb8214bdd30748360aa1bb7ecfc */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_OpenCLException_getErrorName, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_OpenCLException, getErrorName);


static const zend_function_entry class_Rindow_OpenCL_OpenCLException_methods[] = {
	ZEND_ME(Rindow_OpenCL_OpenCLException, getErrorName, arginfo_class_Rindow_OpenCL_OpenCLException_getErrorName, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_OpenCLException(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "OpenCLException", class_Rindow_OpenCL_OpenCLException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);

	return class_entry;
}
