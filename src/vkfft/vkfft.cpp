#include "vkfft/vkfft.hpp"

#include "cl/drivers/workarounds.hpp"
#include "cl/runtime/context_services.hpp"
#include "os/threads.hpp"

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif
#ifdef RINDOW_HAS_VKFFT
#include "vkfft/library.hpp"
#endif

namespace rindow::vkfft {

#ifdef RINDOW_HAS_VKFFT
namespace {

// The plans of a context keep about one part in so many of its device's memory in tables. Those of a prime length have
// about so many bytes for each element.
constexpr size_t partsForTables = 16;
constexpr size_t tableBytesOfElement = 64;
constexpr size_t maxPlans = 256;
constexpr size_t compilerStackBytes = size_t{256} << 20U;

// VkFFT keeps the addresses of much that it is given, so this never moves.
class Plan {
public:
    Plan(const cl::Queue& queue, const Transform& transform)
        : device_(queue.device()->id), context_(queue.context().handle()), isInverse_(transform.isInverse),
          swapsBuffers_(transform.isReal && transform.isInverse)
    {
        const cl::TraceSpan span(queue.work().tracer, "build", "plan", {"VkFFT"});
        const VkFFTConfiguration configuration = configurationFor(transform);
        VkFFTResult result = VKFFT_ERROR_MALLOC_FAILED;
        const os::SignalHandlersKept handlers;
        os::runWithStack(compilerStackBytes, [&] {
            // It writes the numbers of its kernels with printf().
            const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
            const locale_t usual = uselocale(plain);
            result = initializeVkFFT(&application_, configuration);
            uselocale(usual);
            freelocale(plain);
        });
        check("initializeVkFFT", result);
        // Its own scratch memory would be kept for good, so each launch lends it some from the pool.
        if (application_.configuration.allocateTempBuffer != 0) {
            scratch_ = application_.configuration.tempBuffer;
            cl::api.clReleaseMemObject.attempt(std::exchange(*scratch_, nullptr));
        }
    }
    ~Plan()
    {
        if (scratch_ != nullptr) {
            *scratch_ = nullptr;
        }
        if (!cl::isForkedChild()) {
            deleteVkFFT(&application_);
        }
    }
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    void launch(cl::Queue& queue, const cl::Memory& source, const cl::Memory& target)
    {
        cl::MemoryPtr lent;
        if (scratch_ != nullptr) {
            lent = cl::Memory::scratch(target.home(), application_.configuration.tempBufferSize[0]);
            *scratch_ = lent->handle();
        }
        input_ = (swapsBuffers_ ? target : source).handle();
        buffer_ = (swapsBuffers_ ? source : target).handle();
        queue.throttle(lent ? lent->size() : 0);
        cl_command_queue handle = queue.handle();
        VkFFTLaunchParams parameters{};
        parameters.commandQueue = &handle;
        launchingQueue = &queue;
        check("VkFFTAppend", VkFFTAppend(&application_, isInverse_ ? 1 : -1, &parameters));
    }

private:
    static void check(const char* call, VkFFTResult result)
    {
        if (result != VKFFT_SUCCESS) {
            cl::fail(call,
                     result == VKFFT_ERROR_FAILED_TO_ALLOCATE ? CL_MEM_OBJECT_ALLOCATION_FAILURE : CL_INVALID_OPERATION,
                     {"VkFFT has given its error ", static_cast<int64_t>(result)});
        }
    }

    VkFFTConfiguration configurationFor(const Transform& transform)
    {
        const auto length = static_cast<uint64_t>(transform.length);
        const auto lines = static_cast<uint64_t>(transform.outer * transform.inner);
        const uint64_t partBytes = transform.isDouble ? sizeof(double) : sizeof(float);
        inputBytes_ = lines * length * partBytes * (transform.isReal ? 1 : 2);
        bufferBytes_ = transform.isReal ? lines * (length + 2) * partBytes : inputBytes_;

        VkFFTConfiguration wanted{};
        wanted.device = &device_;
        wanted.context = &context_;
        // Its first dimension is our last axis.
        wanted.FFTdim = transform.inner == 1 ? 1 : 2;
        wanted.size[0] = static_cast<uint64_t>(transform.inner);
        wanted.size[wanted.FFTdim - 1] = length;
        wanted.omitDimension[0] = wanted.FFTdim - 1;
        wanted.numberBatches = static_cast<uint64_t>(transform.outer);
        wanted.doublePrecision = transform.isDouble ? 1 : 0;
        wanted.isInputFormatted = 1;
        wanted.inputBuffer = &input_;
        wanted.inputBufferSize = &inputBytes_;
        wanted.buffer = &buffer_;
        wanted.bufferSize = &bufferBytes_;
        (transform.isInverse ? wanted.makeInversePlanOnly : wanted.makeForwardPlanOnly) = 1;
        wanted.normalize = 1;
        // Without tables it takes the device's quick sines, which lack some digits.
        wanted.useLUT = 1;
        if (transform.isReal) {
            wanted.performR2C = 1;
            wanted.inverseReturnToInputBuffer = swapsBuffers_ ? 1 : 0;
            wanted.inputBufferStride[0] = length;
            wanted.bufferStride[0] = length / 2 + 1;
            // Two lines in one transform would share their rounding errors, and a NaN.
            wanted.disableMergeSequencesR2C = 1;
        }
        return wanted;
    }

    cl_device_id device_;
    cl_context context_;
    bool isInverse_;
    bool swapsBuffers_;
    cl_mem input_ = nullptr;
    cl_mem buffer_ = nullptr;
    cl_mem* scratch_ = nullptr;
    uint64_t inputBytes_ = 0;
    uint64_t bufferBytes_ = 0;
    VkFFTApplication application_{};
};

using Plans = LruCache<std::string, std::shared_ptr<Plan>>;

} // namespace

bool isAvailable()
{
    return true;
}

void enqueue(cl::Queue& queue, const Transform& transform, const cl::Memory& source, const cl::Memory& target)
{
    if (cl::isForkedChild()) {
        cl::failUnavailable("VkFFT");
    }
    cl::ContextServices& services = cl::servicesOf(queue.context());
    const size_t maxBytes = queue.device()->globalBytes / partsForTables;
    if (!services.transformPlans) {
        services.transformPlans = std::make_shared<Plans>(maxBytes);
    }
    Plans& plans = *static_cast<Plans*>(services.transformPlans.get());
    const auto [outer, length, inner, isDouble, isInverse, isReal] = transform;
    const std::string key = join({reinterpret_cast<uintptr_t>(queue.device()->id), " ", outer, " ", length, " ", inner,
                                  isDouble ? "d" : "", isInverse ? "i" : "", isReal ? "r" : ""});
    std::shared_ptr<Plan>* plan = plans.find(key);
    if (plan == nullptr) {
        // Even the largest leave room for a few others, such as their inverses.
        const size_t weight =
            std::clamp(static_cast<size_t>(length) * tableBytesOfElement, maxBytes / maxPlans, maxBytes / 4);
        plans.makeRoom(weight, [&services](const std::shared_ptr<Plan>& evicted) {
            services.needs(cl::Workaround::KeepKernels) ? services.queues.keep(evicted) : void();
        });
        plan = &plans.insert(key, std::make_shared<Plan>(queue, transform), weight);
    }
    (*plan)->launch(queue, source, target);
}

#else

bool isAvailable()
{
    return false;
}

void enqueue(cl::Queue& /*queue*/, const Transform& /*transform*/, const cl::Memory& /*source*/,
             const cl::Memory& /*target*/)
{
    cl::fail("A Fourier transform on a GPU", CL_INVALID_OPERATION,
             {"this extension was built without VkFFT; install its header (libvkfft-dev on Debian and Ubuntu), and "
              "build the extension again"});
}

#endif

} // namespace rindow::vkfft
