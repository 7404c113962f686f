#include "classes/clblast/classes.hpp"
#include "classes/clblast/invocation.hpp"

namespace rindow::clblast {

#include "arginfo/Blas_arginfo.h"

namespace {

void runDot(zend::Call& call, Routine& routine)
{
    Invocation in(call, routine);
    const size_t n = in.count();
    const Block result = in.block(1, Use::Write);
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    in.run(n, result, x, y);
}

void runTriangular(Invocation& in)
{
    const Order order = in.order();
    const Side side = in.side();
    const Triangle triangle = in.triangle();
    const Transpose transpose = in.transpose();
    const Diagonal diagonal = in.diagonal();
    const size_t m = in.count();
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided a = in.strided(Shape::ofFactor(side, m, n));
    const Strided b = in.strided(Shape::ofMatrix(order, m, n));
    in.run(order, side, triangle, transpose, diagonal, m, n, alpha, a, b);
}

// syrk has one factor, and syr2k two.
void runRankUpdate(Invocation& in, bool twoFactors)
{
    const Order order = in.order();
    const Triangle triangle = in.triangle();
    const Transpose transpose = in.transpose();
    const size_t n = in.count();
    const size_t k = in.count();
    const Scalar alpha = in.scalar();
    const Shape factor = Shape::ofMatrix(order, n, k, transpose);
    const Strided a = in.strided(factor);
    const Strided b = twoFactors ? in.strided(factor) : a;
    const Scalar beta = in.scalar();
    const Strided c = in.strided({n, n}, useOfOutput(beta));
    if (twoFactors) {
        in.runInto(c.extent, beta.isZero(), order, triangle, transpose, n, k, alpha, a, b, beta, c);
    } else {
        in.runInto(c.extent, beta.isZero(), order, triangle, transpose, n, k, alpha, a, beta, c);
    }
}

// The elements of a modified Givens rotation: a flag and a 2 by 2 matrix.
constexpr size_t rotationSize = 5;

} // namespace

RINDOW_METHOD(CLBlast_Blas, __construct)
{
    openLibrary();
}

RINDOW_METHOD(CLBlast_Blas, scal)
{
    static Routine routine("?scal");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided x = in.vector(n);
    in.run(n, alpha, x);
}

RINDOW_METHOD(CLBlast_Blas, axpy)
{
    static Routine routine("?axpy");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    in.run(n, alpha, x, y);
}

RINDOW_METHOD(CLBlast_Blas, dot)
{
    static Routine routine("?dot", Domain::Real);
    runDot(call, routine);
}

RINDOW_METHOD(CLBlast_Blas, dotc)
{
    static Routine routine("?dotc", Domain::Complex);
    runDot(call, routine);
}

RINDOW_METHOD(CLBlast_Blas, dotu)
{
    static Routine routine("?dotu", Domain::Complex);
    runDot(call, routine);
}

RINDOW_METHOD(CLBlast_Blas, asum)
{
    static Routine routine("%asum");
    Invocation(call, routine).runNorm();
}

RINDOW_METHOD(CLBlast_Blas, nrm2)
{
    static Routine routine("%nrm2");
    Invocation(call, routine).runNorm();
}

RINDOW_METHOD(CLBlast_Blas, iamax)
{
    static Routine routine("i?amax");
    Invocation(call, routine).runSearch(Key::Magnitude);
}

RINDOW_METHOD(CLBlast_Blas, iamin)
{
    static Routine routine("i?amin");
    Invocation(call, routine).runSearch(Key::Magnitude);
}

RINDOW_METHOD(CLBlast_Blas, copy)
{
    static Routine routine("?copy");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n, Use::Write);
    if (x.step != 1 || y.step != 1) {
        return in.run(n, x, y);
    }
    if (x.memory == y.memory && x.offset != y.offset && x.offset < y.offset + n && y.offset < x.offset + n) {
        cl::refuse("Y", {"must not overlap $X"}, CL_MEM_COPY_OVERLAP);
    }
    in.acceptAnyDType();
    in.submit([&](const Launch& launch) {
        const size_t size = launch.dtype.size;
        if (x.memory == y.memory && x.offset == y.offset) {
            launch.enqueue(cl::api.clEnqueueMarkerWithWaitList);
        } else {
            launch.enqueue(cl::api.clEnqueueCopyBuffer, x.memory, y.memory, x.offset * size, y.offset * size, n * size);
        }
    });
}

RINDOW_METHOD(CLBlast_Blas, swap)
{
    static Routine routine("?swap");
    Invocation in(call, routine);
    const size_t n = in.count();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    in.run(n, x, y);
}

RINDOW_METHOD(CLBlast_Blas, rotg)
{
    static Routine routine("?rotg", Domain::Real);
    Invocation in(call, routine);
    const Block a = in.block(1);
    const Block b = in.block(1);
    const Block cosine = in.block(1, Use::Write);
    const Block sine = in.block(1, Use::Write);
    in.run(a, b, cosine, sine);
}

RINDOW_METHOD(CLBlast_Blas, rot)
{
    static Routine routine("?rot", Domain::Real);
    Invocation in(call, routine);
    const size_t n = in.count();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    const Scalar cosine = in.realScalar();
    const Scalar sine = in.realScalar();
    in.run(n, x, y, cosine, sine);
}

RINDOW_METHOD(CLBlast_Blas, rotmg)
{
    static Routine routine("?rotmg", Domain::Real);
    Invocation in(call, routine);
    const Block d1 = in.block(1);
    const Block d2 = in.block(1);
    const Block b1 = in.block(1);
    const Block b2 = in.block(1);
    const Block rotation = in.block(rotationSize, Use::Write);
    in.run(d1, d2, b1, b2, rotation);
}

RINDOW_METHOD(CLBlast_Blas, rotm)
{
    static Routine routine("?rotm", Domain::Real);
    Invocation in(call, routine);
    const size_t n = in.count();
    const Strided x = in.vector(n);
    const Strided y = in.vector(n);
    const Block rotation = in.block(rotationSize);
    in.run(n, x, y, rotation);
}

RINDOW_METHOD(CLBlast_Blas, gemv)
{
    static Routine routine("?gemv");
    Invocation in(call, routine);
    const Order order = in.order();
    const Transpose transpose = in.transpose();
    const size_t m = in.count();
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided a = in.strided(Shape::ofMatrix(order, m, n));
    const Strided x = in.vector(transpose == Transpose::No ? n : m);
    const Scalar beta = in.scalar();
    const size_t length = transpose == Transpose::No ? m : n;
    const Strided y = in.vector(length, useOfOutput(beta));
    in.submit([&](const Launch& launch) {
        runIntoVector(launch, beta, length, y, {a.extent, x.extent}, [&](const Launch& step, const Strided& output) {
            step.run(routine, order, transpose, m, n, alpha, a, x, beta, output);
        });
    });
}

RINDOW_METHOD(CLBlast_Blas, gemm)
{
    static Routine routine("?gemm");
    Invocation in(call, routine);
    const Product product = in.product();
    const Scalar alpha = in.scalar();
    const Strided a = in.strided(product.shapeOfA());
    const Strided b = in.strided(product.shapeOfB());
    const Scalar beta = in.scalar();
    const Strided c = in.strided(product.shapeOfC(), useOfOutput(beta));
    in.submit([&](const Launch& launch) {
        InputCopies copies(launch, beta.isZero() ? &c.extent : nullptr);
        runGemm(launch, product, alpha, copies.of(a), copies.of(b), beta, c);
    });
}

RINDOW_METHOD(CLBlast_Blas, symm)
{
    static Routine routine("?symm");
    Invocation in(call, routine);
    const Order order = in.order();
    const Side side = in.side();
    const Triangle triangle = in.triangle();
    const size_t m = in.count();
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided a = in.strided(Shape::ofFactor(side, m, n));
    const Strided b = in.strided(Shape::ofMatrix(order, m, n));
    const Scalar beta = in.scalar();
    const Strided c = in.strided(Shape::ofMatrix(order, m, n), useOfOutput(beta));
    in.runInto(c.extent, beta.isZero(), order, side, triangle, m, n, alpha, a, b, beta, c);
}

RINDOW_METHOD(CLBlast_Blas, syrk)
{
    static Routine routine("?syrk");
    Invocation in(call, routine);
    runRankUpdate(in, false);
}

RINDOW_METHOD(CLBlast_Blas, syr2k)
{
    static Routine routine("?syr2k");
    Invocation in(call, routine);
    in.forbidRetry();
    runRankUpdate(in, true);
}

RINDOW_METHOD(CLBlast_Blas, trmm)
{
    static Routine routine("?trmm");
    Invocation in(call, routine);
    runTriangular(in);
}

RINDOW_METHOD(CLBlast_Blas, trsm)
{
    static Routine routine("?trsm");
    Invocation in(call, routine);
    in.forbidRetry();
    runTriangular(in);
}

RINDOW_METHOD(CLBlast_Blas, omatcopy)
{
    static Routine routine("?omatcopy");
    Invocation in(call, routine);
    const Order order = in.order();
    const Transpose transpose = in.transpose();
    const size_t m = in.count();
    const size_t n = in.count();
    const Scalar alpha = in.scalar();
    const Strided a = in.strided(Shape::ofMatrix(order, m, n));
    const Strided b = in.strided(Shape::ofMatrix(order, m, n, transpose), Use::Write);
    in.run(order, transpose, m, n, alpha, a, b);
}

void registerBlas()
{
    register_class_Rindow_OpenCL_CLBlast_Blas();
}

} // namespace rindow::clblast
