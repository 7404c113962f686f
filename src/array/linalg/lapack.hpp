#pragma once

#include "cl/core/dtype.hpp"
#include "support/function_ref.hpp"

#include <initializer_list>

// Calls into LAPACK, and the threads that they run on.
namespace rindow::linalg {

// By their names for real numbers.
enum class Routine : uint8_t {
    Getrf,
    Getrf2,
    Getrs,
    Potrf,
    Potrs,
    Pocon,
    Geqrf,
    Orgqr,
    Syevd,
    Stedc,
    Geev,
    Gesdd,
    Gelsd
};

// Fortran takes every argument by its address.
struct Argument {
    Argument(int64_t given) : number(static_cast<int>(given)) {}
    Argument(char given) : letter(given) {}
    Argument(const void* given) : address(given) {}
    // For an argument that only the real routine has, or only the complex one.
    Argument(bool isTaken, Argument given) : Argument(given) { isPresent = isTaken; }

    const void* address = nullptr;
    int number = 0;
    char letter = 0;
    bool isPresent = true;
};

// Throws unless LAPACK can be opened. Every method that may need it calls this, whatever its sizes.
void requireLapack();
// Takes all arguments but INFO, which it returns. Call it only from within runLapack().
int call(Routine routine, const cl::DType& dtype, std::initializer_list<Argument> arguments);

// Gives `work` ranges of the matrices, perhaps on other threads, and throws what the first range has thrown.
// `flops` is a rough count for one matrix.
void runLapack(int64_t matrices, double flops, FunctionRef<void(int64_t first, int64_t end)> work);

// Set while PHP runs on a stack that may be tiny, as that of a Fiber.
inline thread_local bool isStackSmall = false;

} // namespace rindow::linalg
