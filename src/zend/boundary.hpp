#pragma once

#include "zend/engine.hpp"

// Errors travel as C++ exceptions inside the extension, and become PHP's at its edge.
namespace rindow::zend {

// CL_INVALID_VALUE, which programs expect from an InvalidArgumentException.
constexpr zend_long badValueCode = -30;

// A PHP exception has been thrown already.
struct Pending {};

[[noreturn]] void raise(zend_class_entry* type, Pieces message, zend_long code = 0);
// With the file and line of PHP code other than that which is running.
[[noreturn]] void raiseAt(zend_class_entry* type, Pieces message, std::string_view file, uint32_t line);
// Gives them to an exception. It is engine code, for guarded().
void placeException(zend_object* exception, std::string_view file, uint32_t line);
// The message starts with the running method, and names its parameter unless the position is 0.
[[noreturn]] void raiseForArgument(zend_class_entry* type, uint32_t position, Pieces rule,
                                   zend_long code = badValueCode);
// Of a parameter of the running method; 0 if it has none of that name.
uint32_t positionOf(std::string_view parameter);

// Runs engine code that may bail out (memory limit, time limit, fatal error) so that our destructors still run.
// `engineCode` itself must own nothing. It throws Pending if a PHP exception comes of it.
void guarded(FunctionRef<void()> engineCode);

// Rethrows the current exception as a PHP one, if it is of a type that only the caller of setTranslator() knows.
void setTranslator(void (*translator)());
// Call it in a catch block. True if the engine was bailing out, and must go on with that.
bool translateCurrentException() noexcept;

template <class Body>
void boundary(const Body& body)
{
    bool bailingOut = false;
    try {
        body();
    } catch (...) {
        bailingOut = translateCurrentException();
    }
    if (bailingOut) {
        zend_bailout();
    }
}

} // namespace rindow::zend
