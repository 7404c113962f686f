// The table of operations, for arrays and for the built-in functions of closures. Whoever includes it first defines
// the macros for the rows that it wants; the other rows expand to nothing.
//
//   FUNCTION(id, name in OpenCL C, arity, MathResult, cost)   a function of floats
//   ARITHMETIC(id, arity, DTypeRule, cost, code)              `code` is an expression of `a` and `b` in arithmetic.cpp
//   STEP(id, OperationKind, cost)                             lowering.cpp or a kernel of its own computes it
//   DIRECT(id, takes floats, code)                            `code` is C++ for the host, of two narrow ints or floats
//
// A row that ends in _METHOD is a method of DeviceArray too, and starts with that method's name.
// The cost is roughly the instructions for one element. The scheduler weighs it against storing the result.

#ifndef FUNCTION
#define FUNCTION(id, name, arity, result, cost)
#endif
#ifndef ARITHMETIC
#define ARITHMETIC(id, arity, rule, cost, code)
#endif
#ifndef STEP
#define STEP(id, kind, cost)
#endif
#ifndef DIRECT
#define DIRECT(id, takesFloats, code)
#endif
#ifndef METHOD
#define METHOD(method, id)
#endif
#define FUNCTION_METHOD(method, id, ...) FUNCTION(id, __VA_ARGS__) METHOD(method, id)
#define ARITHMETIC_METHOD(method, id, ...) ARITHMETIC(id, __VA_ARGS__) METHOD(method, id)

FUNCTION_METHOD(sqrt, Sqrt, sqrt, 1, NotNegative, 4)
FUNCTION_METHOD(exp, Exp, exp, 1, NotNegative, 12)
FUNCTION_METHOD(expm1, Expm1, expm1, 1, Any, 20)
FUNCTION_METHOD(log, Log, log, 1, Any, 16)
FUNCTION_METHOD(log2, Log2, log2, 1, Any, 20)
FUNCTION_METHOD(log10, Log10, log10, 1, Any, 20)
FUNCTION_METHOD(log1p, Log1p, log1p, 1, Any, 20)
FUNCTION_METHOD(sin, Sin, sin, 1, Any, 24)
FUNCTION_METHOD(cos, Cos, cos, 1, Any, 24)
FUNCTION_METHOD(tan, Tan, tan, 1, Any, 24)
FUNCTION_METHOD(asin, Asin, asin, 1, Any, 24)
FUNCTION_METHOD(acos, Acos, acos, 1, Any, 24)
FUNCTION_METHOD(atan, Atan, atan, 1, Any, 24)
FUNCTION_METHOD(atan2, Atan2, atan2, 2, Any, 32)
FUNCTION_METHOD(sinh, Sinh, sinh, 1, Any, 24)
FUNCTION_METHOD(cosh, Cosh, cosh, 1, Any, 24)
FUNCTION_METHOD(tanh, Tanh, tanh, 1, Any, 16)
FUNCTION_METHOD(erf, Erf, erf, 1, Any, 24)
FUNCTION_METHOD(floor, Floor, floor, 1, Whole, 1)
FUNCTION_METHOD(ceil, Ceil, ceil, 1, Whole, 1)
FUNCTION_METHOD(isNan, IsNan, isnan, 1, Bool, 1)
FUNCTION_METHOD(isFinite, IsFinite, isfinite, 1, Bool, 1)
FUNCTION_METHOD(isInf, IsInfinite, isinf, 1, Bool, 1)
FUNCTION_METHOD(asinh, Asinh, asinh, 1, Any, 32)
FUNCTION_METHOD(acosh, Acosh, acosh, 1, Any, 32)
FUNCTION_METHOD(atanh, Atanh, atanh, 1, Any, 32)
FUNCTION_METHOD(hypot, Hypot, hypot, 2, NotNegative, 16)
FUNCTION_METHOD(trunc, Trunc, trunc, 1, Whole, 1)
FUNCTION_METHOD(copySign, CopySign, copysign, 2, Any, 1)
FUNCTION(InverseSqrt, rsqrt, 1, Any, 4)
FUNCTION(Fmod, fmod, 2, Any, 24)
FUNCTION(RoundHalfAway, round, 1, Whole, 2)

ARITHMETIC_METHOD(neg, Negate, 1, NoBools, 1, negated(a))
ARITHMETIC_METHOD(sign, Sign, 1, NoBools, 3, signOf(a))
ARITHMETIC_METHOD(abs, Abs, 1, Common, 1, magnitudeOf(a))
ARITHMETIC_METHOD(not, Not, 1, NoFloats, 1, fitted(apply(Op::Not, {a})))
ARITHMETIC_METHOD(add, Add, 2, OrForBools, 1, calculate(Op::Add, "wrapping_add", a, b))
ARITHMETIC_METHOD(sub, Subtract, 2, NoBools, 1, calculate(Op::Subtract, "wrapping_subtract", a, b))
ARITHMETIC_METHOD(mul, Multiply, 2, AndForBools, 1, calculate(Op::Multiply, "wrapping_multiply", a, b))
ARITHMETIC_METHOD(div, Divide, 2, Ratio, 4, fitted(apply(Op::Divide, {a, b})))
ARITHMETIC_METHOD(intdiv, Quotient, 2, Ints, 16, ofInts("wrapping_quotient", "unsigned_quotient", a, b))
ARITHMETIC_METHOD(mod, Remainder, 2, Int8ForBools, 16, remainderOf(a, b))
ARITHMETIC_METHOD(pow, Power, 2, Int8ForBools, 40, calculate(Op::Power, "wrapping_power", a, b))
ARITHMETIC_METHOD(and, And, 2, NoFloats, 1, apply(Op::And, {a, b}))
ARITHMETIC_METHOD(or, Or, 2, NoFloats, 1, apply(Op::Or, {a, b}))
ARITHMETIC_METHOD(xor, Xor, 2, NoFloats, 1, apply(Op::Xor, {a, b}))
ARITHMETIC(ShiftLeft, 2, Ints, 1, ofInts("shift_left", "shift_left", a, b))
ARITHMETIC(ShiftRight, 2, Ints, 1, ofInts("shift_right", "unsigned_shift_right", a, b))
ARITHMETIC_METHOD(minimum, Minimum, 2, AndForBools, 2, firstIf(less(a, b), a, b))
ARITHMETIC_METHOD(maximum, Maximum, 2, OrForBools, 2, firstIf(less(b, a), a, b))
ARITHMETIC_METHOD(lt, Less, 2, Comparison, 1, less(a, b))
ARITHMETIC_METHOD(le, LessEqual, 2, Comparison, 1, lessOrEqual(a, b))
ARITHMETIC_METHOD(gt, Greater, 2, Comparison, 1, less(b, a))
ARITHMETIC_METHOD(ge, GreaterEqual, 2, Comparison, 1, lessOrEqual(b, a))
ARITHMETIC_METHOD(eq, Equal, 2, Comparison, 1, test(Op::Equal, a, b))
ARITHMETIC_METHOD(ne, NotEqual, 2, Comparison, 1, test(Op::NotEqual, a, b))
ARITHMETIC_METHOD(signBit, SignBit, 1, TestOfFloat, 1, hasSignBit(a))
ARITHMETIC_METHOD(nextAfter, NextAfter, 2, Float, 8, neighbourOf(a, b))
ARITHMETIC_METHOD(logAddExp, LogAddExp, 2, Float, 36, logOfSum(a, b))
// PHP's round() of a float to an int64 number of digits: from version 8.4 on, and before it.
ARITHMETIC(Round, 2, Common, 16, rounded(Rounding::Nearest, a, b))
ARITHMETIC(RoundTwice, 2, Common, 32, rounded(Rounding::PreRounded, a, b))

// An operation needs such a row only where lanes are slow, as host/direct_steps.hpp explains.
DIRECT(Add, false, library::wrapping_add(a, b))
DIRECT(Subtract, false, library::wrapping_subtract(a, b))
DIRECT(Multiply, false, library::wrapping_multiply(a, b))
DIRECT(And, false, a & b)
DIRECT(Or, false, a | b)
DIRECT(Xor, false, a ^ b)
DIRECT(Minimum, true, ((a < b) | (a != a)) ? a : b)
DIRECT(Maximum, true, ((b < a) | (a != a)) ? a : b)
DIRECT(Less, true, a < b)
DIRECT(LessEqual, true, a <= b)
DIRECT(Greater, true, b < a)
DIRECT(GreaterEqual, true, b <= a)
DIRECT(Equal, true, a == b)
DIRECT(NotEqual, true, a != b)

// A number that is the same for all elements.
STEP(Scalar, Source, 0)
// The position at which it is read, as an int64.
STEP(Position, Source, 1)
// A value that the kernel passes in: a carry, or the result of a reduction.
STEP(Argument, Source, 0)
// A stored array as a whole, to be read or written at any position.
STEP(Memory, Source, 0)

// (position, array)
STEP(Gather, Access, 8)
// (position, value, condition, array)
STEP(Scatter, Access, 8)
// (position, value, array)
STEP(AtomicMax, Access, 8)

// (index, length): fails outside the length, and counts a negative index from the end.
STEP(CheckIndex, Check, 3)
// These give their operand, and fail if it is 0, negative, or true.
STEP(CheckDivisor, Check, 1)
STEP(CheckExponent, Check, 1)
STEP(CheckRounded, Check, 1)
// The same for a bool that says whether a line has nothing but NaN.
STEP(CheckAllNan, Check, 1)
// A Cast to or from ints that fails if it would change the value.
STEP(CheckedCast, Check, 3)

// From any dtype.
STEP(Cast, Elementwise, 0)
// The same bits, from a dtype of the same size.
STEP(Reinterpret, Elementwise, 0)
// (bool, then, else)
STEP(Where, Elementwise, 1)
// (Position that is 0 or 1, real part, imaginary part). A view of one part reads only that operand.
STEP(Interleave, Elementwise, 0)
// (seed, position), and for ints (seed, position, min, max)
STEP(Uniform, Elementwise, 48)
STEP(Normal, Elementwise, 96)
STEP(RandomInteger, Elementwise, 64)
// An operand for each input of the callback, and then the arrays that it captures. Its own cost is added.
STEP(Map, Elementwise, 0)
// A bool, and then the operands of a Map. Where the bool is false, it gives 0 and the callback is not called.
STEP(MapWhere, Elementwise, 1)

// (terms)
STEP(Reduce, Collective, 0)
// ([..., rows, depth], [..., columns, depth]) gives [matrices, splits of the depth, rows, columns].
STEP(Matmul, Collective, 0)
// (parts...)
STEP(Join, Collective, 0)

#undef FUNCTION
#undef ARITHMETIC
#undef STEP
#undef DIRECT
#undef METHOD
#undef FUNCTION_METHOD
#undef ARITHMETIC_METHOD
