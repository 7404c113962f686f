#pragma once

#include "zend/call.hpp"

namespace rindow::classes::simulation {

// PHP's int|float. It owns nothing, so it may lie on the stack of a Fiber that is never resumed.
class Number {
public:
    explicit Number(zend_long integer = 0) : integer_(integer), real_(static_cast<double>(integer)) {}
    explicit Number(double real) : isInteger_(false), real_(real) {}

    static Number of(const zval* number)
    {
        return Z_TYPE_P(number) == IS_LONG ? Number(Z_LVAL_P(number)) : Number(Z_DVAL_P(number));
    }
    // The next argument, which is the one at `position`.
    static Number read(zend::Call& call, uint32_t position)
    {
        const zend::Argument argument = call.next();
        zval* number = nullptr;
        const bool converted = zend_parse_arg_number(argument.value(), &number, false, position);
        if (EG(exception) != nullptr) {
            throw zend::Pending();
        }
        if (!converted) {
            argument.refuseType("int|float");
        }
        return of(number);
    }

    bool isInteger() const { return isInteger_; }
    zend_long integer() const { return integer_; }
    double real() const { return real_; }

    void copyTo(zval* target) const
    {
        if (isInteger_) {
            ZVAL_LONG(target, integer_);
        } else {
            ZVAL_DOUBLE(target, real_);
        }
    }

    bool operator<(Number other) const { return bothIntegers(other) ? integer_ < other.integer_ : real_ < other.real_; }
    bool operator==(Number other) const
    {
        return bothIntegers(other) ? integer_ == other.integer_ : real_ == other.real_;
    }
    Number wrappingPlus(Number other) const
    {
        const zend_ulong bits = static_cast<zend_ulong>(integer_) + static_cast<zend_ulong>(other.integer_);
        return bothIntegers(other) ? Number(static_cast<zend_long>(bits)) : Number(real_ + other.real_);
    }

private:
    bool bothIntegers(Number other) const { return isInteger_ && other.isInteger_; }

    bool isInteger_ = true;
    zend_long integer_ = 0;
    double real_;
};

} // namespace rindow::classes::simulation
