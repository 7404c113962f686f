#include "clblast/launch.hpp"

#include "cl/program/executable.hpp"
#include "cl/runtime/context_services.hpp"

#include <algorithm>

namespace rindow::clblast {
namespace {

using cl::api;

constexpr const char* keySource = R"(
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
kernel void gather(ulong length, global const REAL* x, ulong offset, ulong step, int addImaginary, global REAL* keys)
{
    const ulong i = get_global_id(0);
    if (i < length) {
        global const REAL* element = x + offset + i * step;
        keys[i] = addImaginary ? fabs(element[0]) + fabs(element[1]) : element[0];
    }
}
)";

// Asking CLBlast costs about as much as a small gemm's launch, so the answers are remembered.
size_t gemmScratchBytes(const Launch& launch, const Product& product, Strided a, Strided b, Strided c)
{
    static Routine measure("?GemmTempBufferSize");
    const auto code = [](auto mode) { return static_cast<size_t>(mode); };
    const Workspace::GemmShape shape{reinterpret_cast<size_t>(launch.queue().device()->id),
                                     code(launch.dtype.code),
                                     code(product.order),
                                     code(product.transposeA),
                                     code(product.transposeB),
                                     product.m,
                                     product.n,
                                     product.k,
                                     a.step,
                                     b.step,
                                     c.step,
                                     code(a.offset != 0) + 2 * code(b.offset != 0) + 4 * code(c.offset != 0)};
    auto& known = launch.workspace().gemmScratchBytes;
    if (const size_t* found = known.find(shape)) {
        return *found;
    }
    size_t bytes = 0;
    cl_command_queue queue = launch.queue().handle();
    dispatch(measure, launch.dtype, product, a.offset, a.step, b.offset, b.step, c.offset, c.step, &queue, &bytes);
    return known.insert(shape, bytes);
}

cl_kernel keyKernel(const Launch& launch, const cl::DType& real)
{
    cl::Handle<cl_kernel>& kernel = launch.workspace().keyKernels[{launch.queue().device()->id, real.code}];
    if (!kernel) {
        const auto program = cl::Executable::ofSource(launch.queue().context().handle(), keySource);
        program->build({launch.queue().device()}, join({"-DREAL=", real.openclName}));
        kernel = cl::adopt(api.clCreateKernel.create(program->handle.get(), "gather"));
    }
    return kernel.get();
}

template <class... Arguments>
void setArguments(cl_kernel kernel, const Arguments&... arguments)
{
    cl_uint index = 0;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a cl_mem is passed by value.
    (api.clSetKernelArg(kernel, index++, sizeof(Arguments), &arguments), ...);
}

} // namespace

void Launch::step(const char* call, FunctionRef<void(cl_command_queue, cl_event*)> work) const
{
    steps.addAfterAll(call, isLast, [&](cl_event* event) { work(queue().handle(), event); });
}

cl::MemoryPtr Launch::scratch(size_t bytes) const
{
    return cl::Memory::scratch(cl::servicesOf(queue().context()).memory, bytes);
}

void runGemm(const Launch& launch, const Product& product, Scalar alpha, Strided a, Strided b, Scalar beta, Strided c)
{
    static Routine gemm("?gemmWithTempBuffer");
    const size_t bytes = gemmScratchBytes(launch, product, a, b, c);
    if (bytes / launch.dtype.size > maxElements) {
        cl::refuse("m", {"must, with $n and $k, need at most ", maxElements, " elements of scratch memory"});
    }
    const cl::MemoryPtr scratch = bytes != 0 ? launch.scratch(bytes) : nullptr;
    launch.step(gemm.entryFor(launch.dtype).name.c_str(), [&](cl_command_queue queue, cl_event* event) {
        dispatch(gemm, launch.dtype, product, alpha, a, b, beta, c, &queue, event,
                 scratch ? scratch->handle() : nullptr);
    });
}

void runNorm(const Launch& launch, Routine& routine, size_t length, Block result, Strided vector)
{
    if (!launch.dtype.isComplex()) {
        return launch.run(routine, length, result, vector);
    }
    launch.earlier().run(routine, length, result, vector);
    const cl_double zero = 0;
    const size_t part = launch.dtype.size / 2;
    launch.enqueue(api.clEnqueueFillBuffer, result.memory, &zero, part, (2 * result.offset + 1) * part, part);
}

void runSearch(const Launch& launch, Routine& routine, Key key, size_t length, Block index, Strided vector)
{
    const bool isComplex = launch.dtype.isComplex();
    if (!isComplex && vector.offset == 0 && vector.step == 1) {
        return launch.run(routine, length, index, vector);
    }
    const cl::DType& real = cl::dtypeOf(launch.dtype.component);
    const cl_ulong parts = isComplex ? 2 : 1;
    const cl::MemoryPtr keys = launch.scratch(length * real.size);
    cl_kernel gather = keyKernel(launch, real);
    setArguments(gather, cl_ulong{length}, vector.memory, vector.offset * parts, vector.step * parts,
                 cl_int{isComplex && key == Key::Magnitude ? 1 : 0}, keys->handle());
    // One group size for all lengths, as PoCL compiles a kernel again for each.
    const size_t group = std::min<size_t>(64, launch.queue().device()->maxGroupSides[0]);
    const size_t range = (length + group - 1) / group * group;
    launch.earlier().enqueue(api.clEnqueueNDRangeKernel, gather, 1U, nullptr, &range, &group);
    Launch{launch.steps, real}.run(routine, length, index, Strided{keys->handle(), 0, 1});
}

} // namespace rindow::clblast
