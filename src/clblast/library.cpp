#include "clblast/library.hpp"

#include "cl/core/error.hpp"
#include "cl/core/settings.hpp"
#include "os/libraries.hpp"

#include <memory>

namespace rindow::clblast {
namespace {

#if defined(_WIN32)
constexpr const char* defaultName = "clblast.dll";
#elif defined(__APPLE__)
constexpr const char* defaultName = "libclblast.1.dylib";
#else
constexpr const char* defaultName = "libclblast.so.1";
#endif

constexpr const char* clearCacheName = "CLBlastClearCache";

struct Precision {
    cl::DTypeCode code;
    const char* letter;
    const char* realResultLetters;
};

constexpr Precision precisions[] = {
    {cl::DTypeCode::Float32, "S", "S"},
    {cl::DTypeCode::Float64, "D", "D"},
    {cl::DTypeCode::Complex64, "C", "Sc"},
    {cl::DTypeCode::Complex128, "Z", "Dz"},
};

// Two threads may open it at once: the system gives both the same handle.
std::atomic<void*> library{nullptr};

const Precision* findPrecision(const cl::DType& dtype)
{
    for (const Precision& precision : precisions) {
        if (precision.code == dtype.code) {
            return &precision;
        }
    }
    return nullptr;
}

[[noreturn]] void failToOpen(const std::string& reason)
{
    cl::fail("Opening CLBlast", CL_INVALID_OPERATION,
             {reason, "; install CLBlast 1.5 or later (libclblast1 on Debian and Ubuntu), or set "
                      "rindow_opencl.clblast_library to its path"});
}

void* requireSymbol(void* opened, const char* name)
{
    void* symbol = os::findSymbol(opened, name);
    if (symbol == nullptr) {
        failToOpen(join({"the library has no ", name}));
    }
    return symbol;
}

} // namespace

void openLibrary()
{
    if (library != nullptr) {
        return;
    }
    const std::string& chosen = cl::processSettings.clblastLibrary;
    void* opened = os::openLibrary(chosen.empty() ? defaultName : chosen.c_str());
    if (opened == nullptr) {
        failToOpen(os::libraryError());
    }
    requireSymbol(opened, clearCacheName);
    library = opened;
}

void clearLibraryCache() noexcept
{
    if (library != nullptr) {
        reinterpret_cast<int (*)()>(os::findSymbol(library, clearCacheName))();
    }
}

bool Routine::accepts(const cl::DType& dtype) const
{
    return findPrecision(dtype) != nullptr && domain_ != (dtype.isComplex() ? Domain::Real : Domain::Complex);
}

const char* Routine::acceptedNames() const
{
    if (domain_ == Domain::Both) {
        return "float32, float64, complex64 or complex128";
    }
    return domain_ == Domain::Real ? "float32 or float64" : "complex64 or complex128";
}

const Routine::Entry& Routine::entryFor(const cl::DType& dtype)
{
    const Precision* precision = findPrecision(dtype);
    std::atomic<const Entry*>& slot = entries_[precision - precisions];
    const Entry* known = slot;
    if (known != nullptr) {
        return *known;
    }
    openLibrary();
    std::string name = join({"CLBlast", pattern_});
    const size_t mark = name.find_first_of("?%");
    name.replace(mark, 1, name[mark] == '?' ? precision->letter : precision->realResultLetters);
    auto entry = std::make_unique<const Entry>(Entry{name, requireSymbol(library, name.c_str())});
    return slot.compare_exchange_strong(known, entry.get()) ? *entry.release() : *known;
}

} // namespace rindow::clblast
