/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: d0f4d678a0a613533990f5661b9fb367e6efb568 */




static const zend_function_entry class_Rindow_OpenCL_DType_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Rindow_OpenCL_DType(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Rindow\\OpenCL", "DType", class_Rindow_OpenCL_DType_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	zval const_bool_value;
	ZVAL_LONG(&const_bool_value, 1);
	zend_string *const_bool_name = zend_string_init_interned("bool", sizeof("bool") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_bool_name, &const_bool_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_bool_name);

	zval const_int8_value;
	ZVAL_LONG(&const_int8_value, 2);
	zend_string *const_int8_name = zend_string_init_interned("int8", sizeof("int8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_int8_name, &const_int8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_int8_name);

	zval const_int16_value;
	ZVAL_LONG(&const_int16_value, 3);
	zend_string *const_int16_name = zend_string_init_interned("int16", sizeof("int16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_int16_name, &const_int16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_int16_name);

	zval const_int32_value;
	ZVAL_LONG(&const_int32_value, 4);
	zend_string *const_int32_name = zend_string_init_interned("int32", sizeof("int32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_int32_name, &const_int32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_int32_name);

	zval const_int64_value;
	ZVAL_LONG(&const_int64_value, 5);
	zend_string *const_int64_name = zend_string_init_interned("int64", sizeof("int64") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_int64_name, &const_int64_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_int64_name);

	zval const_uint8_value;
	ZVAL_LONG(&const_uint8_value, 6);
	zend_string *const_uint8_name = zend_string_init_interned("uint8", sizeof("uint8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_uint8_name, &const_uint8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_uint8_name);

	zval const_uint16_value;
	ZVAL_LONG(&const_uint16_value, 7);
	zend_string *const_uint16_name = zend_string_init_interned("uint16", sizeof("uint16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_uint16_name, &const_uint16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_uint16_name);

	zval const_uint32_value;
	ZVAL_LONG(&const_uint32_value, 8);
	zend_string *const_uint32_name = zend_string_init_interned("uint32", sizeof("uint32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_uint32_name, &const_uint32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_uint32_name);

	zval const_uint64_value;
	ZVAL_LONG(&const_uint64_value, 9);
	zend_string *const_uint64_name = zend_string_init_interned("uint64", sizeof("uint64") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_uint64_name, &const_uint64_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_uint64_name);

	zval const_float8_value;
	ZVAL_LONG(&const_float8_value, 10);
	zend_string *const_float8_name = zend_string_init_interned("float8", sizeof("float8") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_float8_name, &const_float8_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_float8_name);

	zval const_float16_value;
	ZVAL_LONG(&const_float16_value, 11);
	zend_string *const_float16_name = zend_string_init_interned("float16", sizeof("float16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_float16_name, &const_float16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_float16_name);

	zval const_float32_value;
	ZVAL_LONG(&const_float32_value, 12);
	zend_string *const_float32_name = zend_string_init_interned("float32", sizeof("float32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_float32_name, &const_float32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_float32_name);

	zval const_float64_value;
	ZVAL_LONG(&const_float64_value, 13);
	zend_string *const_float64_name = zend_string_init_interned("float64", sizeof("float64") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_float64_name, &const_float64_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_float64_name);

	zval const_complex16_value;
	ZVAL_LONG(&const_complex16_value, 14);
	zend_string *const_complex16_name = zend_string_init_interned("complex16", sizeof("complex16") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_complex16_name, &const_complex16_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_complex16_name);

	zval const_complex32_value;
	ZVAL_LONG(&const_complex32_value, 15);
	zend_string *const_complex32_name = zend_string_init_interned("complex32", sizeof("complex32") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_complex32_name, &const_complex32_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_complex32_name);

	zval const_complex64_value;
	ZVAL_LONG(&const_complex64_value, 16);
	zend_string *const_complex64_name = zend_string_init_interned("complex64", sizeof("complex64") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_complex64_name, &const_complex64_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_complex64_name);

	zval const_complex128_value;
	ZVAL_LONG(&const_complex128_value, 17);
	zend_string *const_complex128_name = zend_string_init_interned("complex128", sizeof("complex128") - 1, 1);
	zend_declare_class_constant_ex(class_entry, const_complex128_name, &const_complex128_value, ZEND_ACC_PUBLIC, NULL);
	zend_string_release(const_complex128_name);

	return class_entry;
}
