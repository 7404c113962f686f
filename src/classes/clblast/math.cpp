#include "classes/clblast/classes.hpp"
#include "classes/clblast/invocation.hpp"

#include <numeric>

namespace rindow::clblast {

#include "arginfo/Math_arginfo.h"

namespace {

// CLBlast's col2im visits every pixel that a tap can reach only under the first rule. Otherwise it may also write
// outside the image. The second keeps its products within an int.
void checkFolding(const Convolution::Axis& axis, const char* padding, const char* stride)
{
    const size_t factor = std::gcd(axis.stride, axis.dilation);
    if (factor > 1 && (axis.padding == 0 || axis.padding % factor != 0)) {
        cl::refuse(padding,
                   {"must be a positive multiple of ", factor, ", which divides both the stride and the dilation"});
    }
    if (cl::product({axis.stride, axis.dilation, axis.padded()}) > maxElements / 4) {
        cl::refuse(stride, {"must, times the dilation and the padded size, be at most ", maxElements / 4});
    }
}

} // namespace

RINDOW_METHOD(CLBlast_Math, __construct)
{
    openLibrary();
}

RINDOW_METHOD(CLBlast_Math, sum)
{
    static Routine routine("%sum");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Block result = in.block(1, Use::Write);
    const Strided x = in.vector(n);
    in.run(n, result, x);
}

RINDOW_METHOD(CLBlast_Math, imax)
{
    static Routine routine("i?max");
    Invocation(call, routine).runSearch(Key::RealPart);
}

RINDOW_METHOD(CLBlast_Math, imin)
{
    static Routine routine("i?min");
    Invocation(call, routine).runSearch(Key::RealPart);
}

RINDOW_METHOD(CLBlast_Math, hadamard)
{
    static Routine routine("?had");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    const Scalar beta = in.scalar();
    const Strided z = in.vector(n, useOfOutput(beta));
    in.submit([&](const Launch& launch) {
        runIntoVector(launch, beta, n, z, {x.extent, y.extent}, [&](const Launch& step, const Strided& output) {
            step.run(routine, n, alpha, x, y, beta, output);
        });
    });
}

RINDOW_METHOD(CLBlast_Math, im2col)
{
    static Routine routine("?im2col");
    Invocation in(call, routine);
    const Convolution convolution = in.convolution();
    const Block image = in.block(convolution.imageSize());
    const Block columns = in.block(convolution.columnsSize(), Use::Write);
    in.run(convolution, image, columns);
}

RINDOW_METHOD(CLBlast_Math, col2im)
{
    static Routine routine("?col2im");
    Invocation in(call, routine);
    const Convolution convolution = in.convolution();
    checkFolding(convolution.y, "pad_h", "stride_h");
    checkFolding(convolution.x, "pad_w", "stride_w");
    const Block columns = in.block(convolution.columnsSize());
    const Block image = in.block(convolution.imageSize());
    in.run(convolution, columns, image);
}

RINDOW_METHOD(CLBlast_Math, convgemm)
{
    static Routine routine("?convgemm", Domain::Real);
    Invocation in(call, routine);
    const Convolution convolution = in.convolution();
    const size_t kernelCount = in.count();
    const size_t batches = in.count();
    const Block images = in.block(cl::saturatingMultiply(batches, convolution.imageSize()));
    const Block kernels = in.block(cl::saturatingMultiply(kernelCount, convolution.kernelSize()));
    const Block result = in.block(cl::product({batches, kernelCount, convolution.outputSize()}), Use::Write);
    in.run(convolution, kernelCount, batches, images, kernels, result);
}

RINDOW_METHOD(CLBlast_Math, axpyBatched)
{
    static Routine routine("?axpyBatched");
    Invocation in(call, routine);
    const size_t batches = Invocation::batchCountAhead();
    const size_t n = in.count();
    const Scalars alphas = in.scalars(batches);
    const Batch x = in.batch(Shape::ofVector(n), batches);
    const Batch y = in.batch(Shape::ofVector(n), batches);
    in.run(n, alphas, x, y, in.count());
}

RINDOW_METHOD(CLBlast_Math, gemmBatched)
{
    static Routine routine("?gemmBatched");
    Invocation in(call, routine);
    const size_t batches = Invocation::batchCountAhead();
    const Product product = in.product();
    const Scalars alphas = in.scalars(batches);
    const Batch a = in.batch(product.shapeOfA(), batches);
    const Batch b = in.batch(product.shapeOfB(), batches);
    const Scalars betas = in.scalars(batches);
    const Batch c = in.batch(product.shapeOfC(), batches);
    // Any of the betas may be 0.
    in.runInto(c.extent, true, product, alphas, a, b, betas, c, in.count());
}

RINDOW_METHOD(CLBlast_Math, gemmStridedBatched)
{
    static Routine routine("?gemmStridedBatched");
    Invocation in(call, routine);
    const size_t batches = Invocation::batchCountAhead();
    const Product product = in.product();
    const Scalar alpha = in.scalar();
    Strided a = in.strided(product.shapeOfA());
    const size_t strideA = in.stride(a, batches, 0);
    Strided b = in.strided(product.shapeOfB());
    const size_t strideB = in.stride(b, batches, 0);
    const Scalar beta = in.scalar();
    Strided c = in.strided(product.shapeOfC(), useOfOutput(beta));
    const size_t strideC = in.stride(c, batches, 1);
    in.runInto(c.extent, beta.isZero(), product, alpha, a, strideA, b, strideB, beta, c, strideC, in.count());
}

void registerMath()
{
    register_class_Rindow_OpenCL_CLBlast_Math();
}

} // namespace rindow::clblast
