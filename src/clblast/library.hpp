#pragma once

#include "cl/core/dtype.hpp"

#include <atomic>
#include <string>

namespace rindow::clblast {

// Opens CLBlast at first use, and never closes it. Throws if it is missing.
void openLibrary();
// Makes CLBlast release every program that it has built. It does nothing if the library is not open.
void clearLibraryCache() noexcept;

enum class Domain { Real, Complex, Both };

// One routine of CLBlast's C API, in each precision that it has.
class Routine {
public:
    // In the pattern "?" stands for S, D, C or Z, and "%" for S, D, Sc or Dz.
    constexpr explicit Routine(const char* pattern, Domain domain = Domain::Both) : pattern_(pattern), domain_(domain)
    {
    }

    bool accepts(const cl::DType& dtype) const;
    const char* acceptedNames() const;

    struct Entry {
        std::string name;
        void* function;
    };
    // For an accepted dtype.
    const Entry& entryFor(const cl::DType& dtype);

private:
    const char* pattern_;
    Domain domain_;
    std::atomic<const Entry*> entries_[4] = {};
};

} // namespace rindow::clblast
