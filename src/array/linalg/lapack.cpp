#include "array/linalg/lapack.hpp"

#include "array/host/blas.hpp"
#include "array/host/threads.hpp"
#include "cl/core/error.hpp"
#include "os/threads.hpp"

#include <array>
#include <exception>
#include <mutex>

namespace rindow::linalg {
namespace {

// For each Routine, its names for real and for complex numbers.
constexpr std::array<const char*, 2> routineNames[] = {
    {"getrf", "getrf"}, {"getrf2", "getrf2"}, {"getrs", "getrs"}, {"potrf", "potrf"}, {"potrs", "potrs"},
    {"pocon", "pocon"}, {"geqrf", "geqrf"},   {"orgqr", "ungqr"}, {"syevd", "heevd"}, {"stedc", "stedc"},
    {"geev", "geev"},   {"gesdd", "gesdd"},   {"gelsd", "gelsd"}};
constexpr std::array<const char*, 4> prefixes{"s", "d", "c", "z"};

// OpenBLAS's threads meet at each step of a factorisation, so each needs this much work to pay.
constexpr double minFlopsOfBlasThread = 1.5e8;
// A thread of our own meets nobody.
constexpr double minFlopsOfOwnThread = 2e6;
// A call takes as long as so many more.
constexpr double flopsOfCall = 3000;
// OpenBLAS has buffers for only so many callers at once.
constexpr int64_t maxOwnThreads = 32;
// Its parallel routines keep tables for all threads on the stack.
constexpr size_t stackBytes = size_t{32} << 20U;

// Every argument is an address or a length, and a routine ignores those beyond its own. So one type does for all.
constexpr size_t maxArguments = 18;

template <size_t... Indexes>
void callWith(void* routine, const std::array<const void*, maxArguments>& slots, std::index_sequence<Indexes...>)
{
    reinterpret_cast<void (*)(std::decay_t<decltype(slots[Indexes])>...)>(routine)(slots[Indexes]...);
}

struct Library {
    Library()
    {
        std::string reason;
        for (size_t routine = 0; routine < routines.size(); ++routine) {
            for (size_t type = 0; type < prefixes.size(); ++type) {
                const std::string name = join({prefixes[type], routineNames[routine][type / 2], "_"});
                routines[routine][type] = host::findInBlas(name.c_str(), reason);
                if (routines[routine][type] == nullptr) {
                    cl::fail("Opening LAPACK", CL_INVALID_OPERATION,
                             {reason, reason == host::noRoomForBlas
                                          ? ""
                                          : "; install OpenBLAS (libopenblas0-pthread on Debian and Ubuntu), and set "
                                            "rindow_opencl.blas_library to auto or to its path"});
                }
            }
        }
        getThreads = reinterpret_cast<int (*)()>(host::findInBlas("openblas_get_num_threads", reason));
        setThreads = reinterpret_cast<void (*)(int)>(host::findInBlas("openblas_set_num_threads", reason));
    }

    std::array<std::array<void*, prefixes.size()>, std::size(routineNames)> routines{};
    // Null in another LAPACK than OpenBLAS, which then keeps its own counsel.
    int (*getThreads)() = nullptr;
    void (*setThreads)(int) = nullptr;
};

const Library& library()
{
    static const Library opened;
    return opened;
}

// The number of OpenBLAS's threads is one setting for the whole process, so the threads of PHP take turns.
class BlasThreads {
public:
    BlasThreads() : turn_(turns), usual_(library().getThreads != nullptr ? library().getThreads() : 1) {}
    ~BlasThreads() { use(usual_); }
    BlasThreads(const BlasThreads&) = delete;
    BlasThreads& operator=(const BlasThreads&) = delete;

    // Returns how many of them that work pays for.
    int64_t countFor(double shares) const { return static_cast<int64_t>(std::clamp<double>(shares, 1, usual_)); }
    void use(int64_t count) const
    {
        if (usual_ > 1) {
            // After a fork, this starts the threads anew.
            const os::SignalsBlocked blocked;
            library().setThreads(static_cast<int>(count));
        }
    }

private:
    static inline std::mutex turns;

    std::lock_guard<std::mutex> turn_;
    int usual_;
};

void runInParts(int64_t matrices, int64_t threads, FunctionRef<void(int64_t, int64_t)> work)
{
    std::mutex guard;
    int64_t firstFailed = matrices;
    std::exception_ptr thrown;
    host::shareAmongThreads(matrices, threads, [&](int64_t first, int64_t end) {
        try {
            work(first, end);
        } catch (...) {
            const std::lock_guard lock(guard);
            thrown = first < firstFailed ? std::current_exception() : thrown;
            firstFailed = std::min(first, firstFailed);
        }
    });
    if (thrown) {
        std::rethrow_exception(thrown);
    }
}

void runOnLargeStack(FunctionRef<void()> work)
{
    std::exception_ptr thrown;
    const bool hasRun = os::runWithStack(stackBytes, [&] {
        try {
            work();
        } catch (...) {
            thrown = std::current_exception();
        }
    });
    if (!hasRun) {
        cl::fail("Running LAPACK", CL_OUT_OF_HOST_MEMORY, {"no thread could be started"});
    }
    if (thrown) {
        std::rethrow_exception(thrown);
    }
}

} // namespace

void requireLapack()
{
    library();
}

int call(Routine routine, const cl::DType& dtype, std::initializer_list<Argument> arguments)
{
    std::array<const void*, maxArguments> slots{};
    // After INFO comes the length of each letter.
    slots.fill(reinterpret_cast<const void*>(uintptr_t{1}));
    size_t count = 0;
    for (const Argument& each : arguments) {
        const void* own = each.letter != 0 ? static_cast<const void*>(&each.letter) : &each.number;
        if (each.isPresent) {
            slots.at(count++) = each.address != nullptr ? each.address : own;
        }
    }
    int info = 0;
    slots.at(count) = &info;
    const size_t type = (dtype.isComplex() ? 2 : 0) + (dtype.component == cl::DTypeCode::Float64 ? 1 : 0);
    callWith(library().routines[static_cast<size_t>(routine)][type], slots, std::make_index_sequence<maxArguments>());
    if (info < 0) {
        cl::fail(
            "Running LAPACK", CL_INVALID_VALUE,
            {prefixes[type], routineNames[static_cast<size_t>(routine)][type / 2], " refused its argument ", -info});
    }
    return info;
}

void runLapack(int64_t matrices, double flops, FunctionRef<void(int64_t, int64_t)> work)
{
    static bool hasBuffer = false;
    const BlasThreads threads;
    const double total = static_cast<double>(matrices) * (flops + flopsOfCall);
    const int64_t withinMatrix = threads.countFor(flops / minFlopsOfBlasThread);
    int64_t parts = std::min({threads.countFor(total / minFlopsOfOwnThread), matrices, maxOwnThreads});
    parts = parts > 1 && parts >= withinMatrix && host::hasRoomForBlas(static_cast<size_t>(parts)) ? parts : 1;
    if (!hasBuffer && !host::hasRoomForBlas(2)) {
        cl::fail("Running LAPACK", CL_OUT_OF_HOST_MEMORY, {host::noRoomForBlas});
    }
    hasBuffer = true;
    threads.use(parts > 1 ? 1 : withinMatrix);
    const auto run = [&] { runInParts(matrices, parts, work); };
    isStackSmall || (parts == 1 && withinMatrix > 1) ? runOnLargeStack(run) : run();
}

} // namespace rindow::linalg
