#include "clblast/overwrite.hpp"

#include <algorithm>

namespace rindow::clblast {
namespace {

bool mayOverlap(const Extent& one, const Extent& other, size_t size)
{
    const auto bytesOf = [size](const Extent& extent) {
        return cl::Span{extent.begin * size, (extent.end - extent.begin) * size};
    };
    // Two unrelated buffers can lie over the same host memory.
    return one.memory->overlaps(bytesOf(one), *other.memory, bytesOf(other)) ||
           (one.memory->usesHostMemory() && other.memory->usesHostMemory());
}

void fillWithZeros(const Launch& launch, const Strided& vector, size_t length)
{
    const cl_double2 zero{};
    const size_t size = launch.dtype.size;
    launch.enqueue(cl::api.clEnqueueFillBuffer, vector.memory, &zero, size, vector.offset * size, length * size);
}

} // namespace

cl_mem InputCopies::copyOf(const Extent& input)
{
    const size_t size = launch_.dtype.size;
    if (output_ == nullptr || output_ == &input || !mayOverlap(input, *output_, size)) {
        return nullptr;
    }
    const size_t bytes = (input.end - input.begin) * size;
    cl_mem copy = copies_.emplace_back(launch_.scratch(bytes))->handle();
    launch_.earlier().enqueue(cl::api.clEnqueueCopyBuffer, input.memory->handle(), copy, input.begin * size, size_t{0},
                              bytes);
    return copy;
}

Strided InputCopies::of(const Strided& operand)
{
    cl_mem copy = copyOf(operand.extent);
    return copy != nullptr ? Strided{copy, 0, operand.step} : operand;
}

Batch InputCopies::of(const Batch& operand)
{
    Batch batch = operand;
    if (cl_mem copy = copyOf(operand.extent)) {
        batch.memory = copy;
        for (size_t& offset : batch.offsets) {
            offset -= operand.extent.begin;
        }
    }
    return batch;
}

void runIntoVector(const Launch& launch, Scalar beta, size_t length, const Strided& output,
                   std::initializer_list<Extent> inputs, FunctionRef<void(const Launch&, const Strided&)> run)
{
    if (!beta.isZero()) {
        return run(launch, output);
    }
    const size_t size = launch.dtype.size;
    const bool hasGaps = output.step != 1 && length != 1;
    const auto overlapsOutput = [&](const Extent& input) { return mayOverlap(input, output.extent, size); };
    if (!hasGaps && std::none_of(inputs.begin(), inputs.end(), overlapsOutput)) {
        fillWithZeros(launch.earlier(), output, length);
        return run(launch, output);
    }
    // Only the last step changes the output, so that a retry finds the inputs as they were.
    const cl::MemoryPtr scratch = launch.scratch(length * size);
    const Strided result{scratch->handle(), 0, 1};
    fillWithZeros(launch.earlier(), result, length);
    run(launch.earlier(), result);
    if (hasGaps) {
        static Routine copy("?copy");
        launch.run(copy, length, result, output);
    } else {
        launch.enqueue(cl::api.clEnqueueCopyBuffer, result.memory, output.memory, size_t{0}, output.offset * size,
                       length * size);
    }
}

} // namespace rindow::clblast
