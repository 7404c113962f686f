#include "array/host/blas.hpp"

#include "cl/core/error.hpp"
#include "cl/core/settings.hpp"
#include "os/libraries.hpp"
#include "os/threads.hpp"

#include <atomic>
#include <cstdlib>
#include <optional>
#include <thread>

namespace rindow::host {
namespace {

// The reference BLAS is slower than our own loops, so only OpenBLAS is looked for.
#if defined(_WIN32)
constexpr const char* blasName = "libopenblas.dll";
#elif defined(__APPLE__)
constexpr const char* blasName = "libopenblas.0.dylib";
#else
constexpr const char* blasName = "libopenblas.so.0";
#endif

// A buffer of OpenBLAS, and a stack.
constexpr size_t bytesOfThread = size_t{140} << 20U;

// The values of CBLAS's enums.
constexpr int rowMajor = 101;
constexpr int asItIs = 111;
constexpr int transposed = 112;
constexpr int upperTriangle = 121;

template <class Element>
using Gemm = void (*)(int order, int ofLeft, int ofRight, int rows, int columns, int depth, Element alpha,
                      const Element* left, int leftStride, const Element* right, int rightStride, Element beta,
                      Element* product, int productStride);

template <class Element>
using Syrk = void (*)(int order, int triangle, int form, int side, int depth, Element alpha, const Element* matrix,
                      int stride, Element beta, Element* product, int productStride);

// OpenBLAS starts a thread for each core as it is loaded.
size_t threadsAtStart()
{
    const char* chosen = std::getenv("OPENBLAS_NUM_THREADS");
    const size_t wanted = chosen != nullptr ? std::strtoul(chosen, nullptr, 10) : 0;
    const size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    return wanted != 0 ? std::min(wanted, cores) : cores;
}

void* findIfAuto(const char* name)
{
    std::string reason;
    void* symbol = findInBlas(name, reason);
    if (symbol == nullptr && !isAmong(cl::processSettings.blasLibrary, {"auto", "none", ""})) {
        cl::fail("Opening BLAS", CL_INVALID_OPERATION,
                 {reason, "; set rindow_opencl.blas_library to a library with ", name, ", or to auto"});
    }
    return symbol;
}

struct BlasLayout {
    int form;
    int stride;
};

template <class Element>
std::optional<BlasLayout> blasLayoutOf(const Matrix<Element>& matrix)
{
    if (matrix.columnStride == 1 && matrix.rowStride >= matrix.columns && matrix.rowStride <= INT32_MAX) {
        return BlasLayout{asItIs, static_cast<int>(matrix.rowStride)};
    }
    if (matrix.rowStride == 1 && matrix.columnStride >= matrix.rows && matrix.columnStride <= INT32_MAX) {
        return BlasLayout{transposed, static_cast<int>(matrix.columnStride)};
    }
    return std::nullopt;
}

// A matrix times its own transpose is symmetric, so half of it is enough.
template <class Element>
bool callSyrk(const char* name, const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    const std::optional<BlasLayout> layout = blasLayoutOf(left);
    if (left.first != right.first || left.rows != right.columns || left.rowStride != right.columnStride ||
        left.columnStride != right.rowStride || !layout) {
        return false;
    }
    std::string reason;
    static const auto syrk = reinterpret_cast<Syrk<Element>>(findInBlas(name, reason));
    if (syrk == nullptr) {
        return false;
    }
    const int64_t side = left.rows;
    syrk(rowMajor, upperTriangle, layout->form, static_cast<int>(side), static_cast<int>(left.columns), 1, left.first,
         layout->stride, 0, product, static_cast<int>(side));
    for (int64_t row = 1; row < side; ++row) {
        for (int64_t column = 0; column < row; ++column) {
            product[row * side + column] = product[column * side + row];
        }
    }
    return true;
}

template <class Element>
bool callGemm(const char* name, const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    static const auto gemm = reinterpret_cast<Gemm<Element>>(findIfAuto(name));
    const std::optional<BlasLayout> one = blasLayoutOf(left);
    const std::optional<BlasLayout> other = blasLayoutOf(right);
    if (gemm == nullptr || !one || !other) {
        return false;
    }
    const auto columns = static_cast<int>(right.columns);
    gemm(rowMajor, one->form, other->form, static_cast<int>(left.rows), columns, static_cast<int>(left.columns), 1,
         left.first, one->stride, right.first, other->stride, 0, product, columns);
    return true;
}

} // namespace

bool hasRoomForBlas(size_t threads)
{
    // Each is a block of its own, as in OpenBLAS, and none is touched.
    std::vector<void*> blocks(threads);
    std::generate(blocks.begin(), blocks.end(), [] { return ::operator new(bytesOfThread, std::nothrow); });
    const bool hasRoom = std::count(blocks.begin(), blocks.end(), nullptr) == 0;
    std::for_each(blocks.begin(), blocks.end(), [](void* block) { ::operator delete(block); });
    return hasRoom;
}

void* findInBlas(const char* name, std::string& reason)
{
    static std::atomic<void*> library = nullptr;
    const std::string& chosen = cl::processSettings.blasLibrary;
    // PHP reads `none` and `off` in php.ini as an empty string.
    if (chosen.empty() || chosen == "none") {
        reason = "rindow_opencl.blas_library is none";
        return nullptr;
    }
    // One more stands for the library's own code.
    if (library == nullptr && !hasRoomForBlas(threadsAtStart() + 1)) {
        reason = noRoomForBlas;
        return nullptr;
    }
    if (library == nullptr) {
        const os::SignalsBlocked blocked;
        library = os::openLibrary(chosen == "auto" ? blasName : chosen.c_str());
    }
    void* symbol = library != nullptr ? os::findSymbol(library, name) : nullptr;
    reason = symbol == nullptr ? os::libraryError() : "";
    return symbol;
}

bool multiplyWithBlas(const Matrix<float>& left, const Matrix<float>& right, float* product)
{
    return callSyrk("cblas_ssyrk", left, right, product) || callGemm("cblas_sgemm", left, right, product);
}

bool multiplyWithBlas(const Matrix<double>& left, const Matrix<double>& right, double* product)
{
    return callSyrk("cblas_dsyrk", left, right, product) || callGemm("cblas_dgemm", left, right, product);
}

} // namespace rindow::host
