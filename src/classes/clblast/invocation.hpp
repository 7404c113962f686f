#pragma once

#include "classes/memory/buffer.hpp"
#include "clblast/overwrite.hpp"

#include <optional>

namespace rindow::clblast {

// What a routine does with a buffer. One that it only writes may have no dtype yet.
enum class Use { Read, Write, WriteIndex };

inline Use useOfOutput(Scalar beta)
{
    return beta.isZero() ? Use::Write : Use::Read;
}

// One call of a method of Blas or Math. It reads the arguments in order, and checks them together before the launch.
class Invocation {
public:
    Invocation(zend::Call& call, Routine& routine) : call_(call), routine_(routine) {}

    size_t count(size_t least = 1) { return countOf(call_.next(), least); }
    // Reads $batch_count out of turn.
    static size_t batchCountAhead();

    Order order() { return mode(Order::RowMajor, Order::ColMajor, "Blas::RowMajor or ColMajor"); }
    Transpose transpose() { return mode(Transpose::No, Transpose::Conjugate, "Blas::NoTrans, Trans or ConjTrans"); }
    Triangle triangle() { return mode(Triangle::Upper, Triangle::Lower, "Blas::Upper or Lower"); }
    Diagonal diagonal() { return mode(Diagonal::NonUnit, Diagonal::Unit, "Blas::NonUnit or Unit"); }
    Side side() { return mode(Side::Left, Side::Right, "Blas::Left or Right"); }
    Product product() { return {order(), transpose(), transpose(), count(), count(), count()}; }
    Convolution convolution();

    Scalar scalar();
    Scalar realScalar() { return {realOf(call_.next(), "float"), 0}; }
    // A host buffer and an offset into it.
    Scalars scalars(size_t batches);

    // A Buffer and its offset.
    Block block(size_t length, Use use = Use::Read);
    // The same, and an increment or leading dimension.
    Strided strided(Shape shape, Use use = Use::Read);
    Strided vector(size_t length, Use use = Use::Read);
    // The distance between the batches of the operand that was read last.
    size_t stride(Strided& last, size_t batches, size_t least);
    // A Buffer, a host buffer of offsets, an offset into that, and an increment or leading dimension.
    Batch batch(Shape shape, size_t batches);

    // For a copy, which needs no arithmetic.
    void acceptAnyDType() { acceptsAnyDType_ = true; }
    // For a routine that changes its output before it has allocated all that it needs.
    void forbidRetry() { mayRetry_ = false; }

    // These read $queue and $event, check all, and launch.
    void submit(FunctionRef<void(const Launch&)> commands);
    template <class... Operands>
    void run(const Operands&... operands)
    {
        submit([&](const Launch& launch) { launch.run(routine_, operands...); });
    }
    // For a routine on matrices with a beta. `output` belongs to one of the operands.
    template <class... Operands>
    void runInto(const Extent& output, bool mayOverlapInputs, const Operands&... operands)
    {
        submit([&](const Launch& launch) {
            InputCopies copies(launch, mayOverlapInputs ? &output : nullptr);
            launch.run(routine_, copies.of(operands)...);
        });
    }
    // The whole of a method whose parameters are those of asum, or of iamax.
    void runNorm();
    void runSearch(Key key);

private:
    struct Operand {
        zend::Argument argument;
        // Null for scalars in a host buffer, whose dtype is kept instead.
        classes::BufferObject* buffer;
        const cl::DType* hostDType;
        Use use;
        // One past the last element that the call touches.
        size_t end;

        const cl::DType* dtype() const { return buffer != nullptr ? buffer->dtype() : hostDType; }
    };

    template <class Mode>
    Mode mode(Mode first, Mode last, const char* names)
    {
        return static_cast<Mode>(code(static_cast<int>(first), static_cast<int>(last), names));
    }
    int code(int first, int last, const char* names);
    static size_t countOf(const zend::Argument& argument, size_t least);
    static double realOf(const zend::Argument& argument, const char* expected);
    Operand& nextBuffer(Use use);
    Strided nextStrided(Shape shape, Use use);
    const cl::DType& commonDType() const;
    void requireShortLoops(const char* call, const cl::Device& device) const;
    static void check(const Operand& operand, const cl::DType& dtype, const cl::Queue& queue);

    zend::Call& call_;
    Routine& routine_;
    // No routine has more than five.
    std::optional<Operand> operands_[5];
    size_t operandCount_ = 0;
    size_t longestVector_ = 0;
    // Of any matrix.
    size_t longestSide_ = 0;
    std::optional<zend::Argument> imaginaryScalar_;
    bool acceptsAnyDType_ = false;
    bool mayRetry_ = true;
};

} // namespace rindow::clblast
