#pragma once

#include "zend/object.hpp"

namespace rindow::zend {

// One argument of a method. The conversions follow strict_types; those with a fallback take null for it.
// A weak conversion can run user code, so read every argument before any state that may change.
class Argument {
public:
    Argument(zval* value, uint32_t position) : value_(value), position_(position) {}

    zval* value() const { return value_; }
    bool isNull() const { return Z_TYPE_P(value_) == IS_NULL; }
    bool isArray() const { return Z_TYPE_P(value_) == IS_ARRAY; }
    bool isObject() const { return Z_TYPE_P(value_) == IS_OBJECT; }

    zend_long integer(const char* expected = "int") const
    {
        return Z_TYPE_P(value_) == IS_LONG ? Z_LVAL_P(value_) : weakInteger(expected);
    }
    zend_long integerOr(zend_long fallback) const { return isNull() ? fallback : integer("?int"); }
    // At least 0, which is also the fallback.
    size_t size() const { return atLeast(0, integerOr(0)); }
    size_t requiredSize() const { return atLeast(0, integer()); }
    size_t positiveSize() const { return atLeast(1, integer()); }
    std::optional<size_t> sizeOrNull() const { return isNull() ? std::nullopt : std::optional<size_t>(size()); }
    // For an OpenCL enumeration or count, which is 32 bits wide.
    uint32_t uint32Or(uint32_t fallback) const;
    // Throws unless `index` is one of a list of `count`.
    size_t checkIndex(zend_long index, size_t count) const;
    size_t index(size_t count) const { return checkIndex(integer(), count); }
    size_t indexOrFirst(size_t count) const { return checkIndex(integerOr(0), count); }

    bool booleanOr(bool fallback) const;
    std::string_view bytes(const char* expected = "string") const;
    // Without NUL bytes, at which a driver would cut it short.
    std::string_view text() const { return withoutNul(bytes()); }
    std::string_view textOr(std::string_view fallback) const
    {
        return isNull() ? fallback : withoutNul(bytes("?string"));
    }
    std::string_view withoutNul(std::string_view text) const;
    // A string, or a list of at least one.
    std::vector<std::string> strings() const;

    HashTable* array() const
    {
        if (!isArray()) {
            refuseType("array");
        }
        return Z_ARRVAL_P(value_);
    }
    HashTable* arrayOrNull() const { return isNull() ? nullptr : array(); }

    template <class T>
    T& object(zend_class_entry* type = T::entry) const
    {
        T* found = T::readyIfInstance(value_, type);
        if (found == nullptr) {
            refuseType(ZSTR_VAL(type->name));
        }
        return *found;
    }
    template <class T>
    T* objectOrNull() const
    {
        return isNull() ? nullptr : &object<T>();
    }
    // For an element of this argument.
    template <class T>
    T& objectIn(const zval* element, zend_class_entry* type = T::entry) const
    {
        T* found = T::readyIfInstance(element, type);
        if (found == nullptr) {
            refuseElement(ZSTR_VAL(type->name), element);
        }
        return *found;
    }

    // An InvalidArgumentException, whose rule reads "must ...".
    [[noreturn]] void refuse(Pieces rule, zend_long code = badValueCode) const;
    // TypeErrors.
    [[noreturn]] void refuseType(const char* expected) const;
    [[noreturn]] void refuseElement(const char* expected, const zval* element) const;
    [[noreturn]] void raise(zend_class_entry* type, Pieces rule) const { raiseForArgument(type, position_, rule); }

private:
    zend_long weakInteger(const char* expected) const;
    size_t atLeast(zend_long least, zend_long number) const
    {
        if (number < least) {
            refuse({"must be at least ", least, ", but is ", number});
        }
        return static_cast<size_t>(number);
    }

    zval* value_;
    uint32_t position_;
};

// One call of a method, whose number of arguments has been checked against its stub.
class Call {
public:
    Call(zend_execute_data* frame, zval* returnValue) : result(returnValue), frame_(frame) { ZVAL_NULL(&absent_); }

    // An argument that was left out is null.
    Argument next()
    {
        ++position_;
        return {position_ <= ZEND_CALL_NUM_ARGS(frame_) ? ZEND_CALL_ARG(frame_, position_) : &absent_, position_};
    }
    uint32_t argumentCount() const { return ZEND_CALL_NUM_ARGS(frame_); }
    // Those that a variadic parameter has collected; null if there are none.
    HashTable* namedArguments() const
    {
        return (ZEND_CALL_INFO(frame_) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS) != 0 ? frame_->extra_named_params : nullptr;
    }

    zend_object* thisObject() const { return Z_OBJ(frame_->This); }
    template <class T>
    T& self() const
    {
        return T::ready(thisObject());
    }
    // For a constructor, once no more user code can run.
    template <class T>
    T& unconstructed() const
    {
        T& self = T::of(thisObject());
        if (self.constructed) {
            raiseConstructedTwice(thisObject());
        }
        return self;
    }
    // For a static factory: the result, of the class that it was called on, whose constructor is not run.
    template <class T>
    T& createStatic() const
    {
        return T::create(result, zend_get_called_scope(frame_));
    }

    template <class Content>
    void returns(const Content& content) const
    {
        set(result, content);
    }

    zval* const result;

private:
    zend_execute_data* frame_;
    uint32_t position_ = 0;
    zval absent_;
};

void dispatch(zend_execute_data* frame, zval* result, void (*body)(Call&));

} // namespace rindow::zend

// Starts the body of Rindow\OpenCL\type::name(), which has the parameter `call` and may throw.
#define RINDOW_METHOD(type, name)                                                                                      \
    static void type##Method##name(rindow::zend::Call& call);                                                          \
    ZEND_METHOD(Rindow_OpenCL_##type, name)                                                                            \
    {                                                                                                                  \
        rindow::zend::dispatch(execute_data, return_value, type##Method##name);                                        \
    }                                                                                                                  \
    static void type##Method##name([[maybe_unused]] rindow::zend::Call& call)
