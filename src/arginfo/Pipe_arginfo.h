/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 9852a2ea8e70a909c4ad734a1e63d6022d642793 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_Pipe___construct, 0, 0, 3)
	ZEND_ARG_OBJ_INFO(0, context, Rindow\\OpenCL\\Context, 0)
	ZEND_ARG_TYPE_INFO(0, packet_size, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, max_packets, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_Pipe_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_Pipe, __construct);
ZEND_METHOD(Rindow_OpenCL_Pipe, getInfo);


static const zend_function_entry class_Rindow_OpenCL_Pipe_methods[] = {
	ZEND_ME(Rindow_OpenCL_Pipe, __construct, arginfo_class_Rindow_OpenCL_Pipe___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_Pipe, getInfo, arginfo_class_Rindow_OpenCL_Pipe_getInfo, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_Pipe(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "Pipe", class_Rindow_OpenCL_Pipe_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
