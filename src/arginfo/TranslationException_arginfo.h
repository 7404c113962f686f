/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 9eca952535c920495d5b8bd1e3a82653b37b36d1 */




static const zend_function_entry class_Rindow_OpenCL_TranslationException_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_TranslationException(zend_class_entry *class_entry_LogicException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "TranslationException", class_Rindow_OpenCL_TranslationException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_LogicException);

	return class_entry;
}
