/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 19bb2e57d8787ae77c577f7831016d8ab58207f3 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_EventList___construct, 0, 0, 0)
	ZEND_ARG_OBJ_INFO_WITH_DEFAULT_VALUE(0, context, Rindow\\OpenCL\\Context, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_wait, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_move, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, events, Rindow\\OpenCL\\EventList, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Rindow_OpenCL_EventList_copy arginfo_class_Rindow_OpenCL_EventList_move

#define arginfo_class_Rindow_OpenCL_EventList_clear arginfo_class_Rindow_OpenCL_EventList_wait

ZEND_BEGIN_ARG_WITH_TENTATIVE_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_setStatus, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, execution_status, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_isComplete, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_getInfo, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_getProfilingInfo, 0, 1, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, param_name, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, index, IS_LONG, 1, "0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Rindow_OpenCL_EventList_stream, 0, 0, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(Rindow_OpenCL_EventList, __construct);
ZEND_METHOD(Rindow_OpenCL_EventList, count);
ZEND_METHOD(Rindow_OpenCL_EventList, wait);
ZEND_METHOD(Rindow_OpenCL_EventList, move);
ZEND_METHOD(Rindow_OpenCL_EventList, copy);
ZEND_METHOD(Rindow_OpenCL_EventList, clear);
ZEND_METHOD(Rindow_OpenCL_EventList, setStatus);
ZEND_METHOD(Rindow_OpenCL_EventList, isComplete);
ZEND_METHOD(Rindow_OpenCL_EventList, getInfo);
ZEND_METHOD(Rindow_OpenCL_EventList, getProfilingInfo);
ZEND_METHOD(Rindow_OpenCL_EventList, stream);


static const zend_function_entry class_Rindow_OpenCL_EventList_methods[] = {
	ZEND_ME(Rindow_OpenCL_EventList, __construct, arginfo_class_Rindow_OpenCL_EventList___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, count, arginfo_class_Rindow_OpenCL_EventList_count, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, wait, arginfo_class_Rindow_OpenCL_EventList_wait, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, move, arginfo_class_Rindow_OpenCL_EventList_move, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, copy, arginfo_class_Rindow_OpenCL_EventList_copy, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, clear, arginfo_class_Rindow_OpenCL_EventList_clear, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, setStatus, arginfo_class_Rindow_OpenCL_EventList_setStatus, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, isComplete, arginfo_class_Rindow_OpenCL_EventList_isComplete, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, getInfo, arginfo_class_Rindow_OpenCL_EventList_getInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, getProfilingInfo, arginfo_class_Rindow_OpenCL_EventList_getProfilingInfo, ZEND_ACC_PUBLIC)
	ZEND_ME(Rindow_OpenCL_EventList, stream, arginfo_class_Rindow_OpenCL_EventList_stream, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_EventList(zend_class_entry *class_entry_Countable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "EventList", class_Rindow_OpenCL_EventList_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_Countable);

	return class_entry;
}
