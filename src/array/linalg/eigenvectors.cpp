// The eigenvalues of a large symmetric matrix. Reflections make it tridiagonal, and then each eigenvalue and its vector
// are found alone. That fails for eigenvalues that are almost equal, so LAPACK takes such a tridiagonal matrix.

#include "array/host/placement.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/linalg/host_matrices.hpp"
#include "array/linalg/launches.hpp"
#include "array/linalg/on_device.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::linalg::on_device {
namespace {

constexpr std::string_view sourceOfEigh =
#include "array/kernels/warps.cl"
//
#include "array/linalg/numbers.cl"
//
#include "array/linalg/eigenvectors.cl"
    ;
constexpr kernels::Skeleton tridiagonalize{"tridiagonalize", sourceOfEigh};
constexpr kernels::Skeleton bisect{"bisect", sourceOfEigh};
constexpr kernels::Skeleton reflectBack{"reflect_back", sourceOfEigh};

constexpr int64_t reflectedRows = 4;
// A group keeps a whole vector in the registers of its items.
constexpr int64_t minElementsOfItem = 4;
constexpr int64_t maxElementsOfItem = 32;
// The simple steps for each eigenvalue and each row.
constexpr double stepsOfBisection = 4096;

Array zerosLike(const Array& like, const Shape& shape)
{
    return array::storedIn(like.queue(), like.dtype(), shape,
                           {kernels::zerosOn(*like.queue(), countOf(shape), like.dtype())});
}

class Tridiagonal {
public:
    // It overwrites the matrix, which has both its triangles.
    explicit Tridiagonal(const Array& symmetric)
        : launches(symmetric), work_(symmetric), order_(symmetric.shape()[0]),
          items_(kernels::groupItemsOn(*symmetric.queue()->device())), reflectors_(zerosLike(work_, work_.shape())),
          bands_(zerosLike(work_, {4, order_}))
    {
        for (int64_t k = 0; k < order_; ++k) {
            kernels::FusedLaunch launch =
                launchOf(tridiagonalize, kernels::Definitions().define("ROWS", reflectedRows));
            launch.add("global Value* work", launches.written(work_))
                .add("global Value* reflectors", launches.written(reflectors_));
            launch.add("global Value* bands", launches.written(bands_)).addBits("int k", k, sizeof(int32_t));
            launches.run(launch, std::max<int64_t>(kernels::divideUp(order_ - 1 - k, reflectedRows), 1), 0);
        }
    }

    // Returns its eigenvalues, and if they are wanted its eigenvectors as rows.
    Arrays bisected(bool withVectors, bool mustFitFloat32)
    {
        Arrays parts{onDevice(work_, {order_}), withVectors ? onDevice(work_, work_.shape()) : work_};
        kernels::FusedLaunch launch = launchOf(bisect, {});
        launch.add("global const Value* restrict bands", bands_)
            .add("global Value* values", launches.written(parts[0]));
        launch.add("global Value* vectors", launches.written(parts[1]))
            .add("global Value* work", launches.written(work_));
        launch.add("long givesVectors", withVectors ? 1 : 0).add("long mustFitFloat32", mustFitFloat32 ? 1 : 0);
        launches.run(launch, kernels::divideUp(order_, items_ / kernels::warpItemsOn(*work_.queue()->device())),
                     static_cast<double>(work_.count()) * stepsOfBisection);
        return parts;
    }

    // The same by LAPACK, whose vectors are orthogonal. Nothing if they do not converge.
    std::optional<Arrays> byLapack() const
    {
        const host::MappedSource mapped(bands_);
        const auto* const first = reinterpret_cast<const double*>(mapped.data());
        std::vector<double> bands(first, first + 2 * order_);
        const Sizes sizes(work_.shape());
        Result vectors(work_.queue(), work_.dtype(), sizes, work_.shape());
        const int64_t intCount = 3 + 5 * order_;
        std::vector<int> ints(static_cast<size_t>(intCount));
        int info = 0;
        runLapack(1, sizes.flops(2), [&](int64_t, int64_t) {
            info = WithWorkspace(0.0, [&](double* space, int64_t size) {
                return call(Routine::Stedc, work_.dtype(),
                            {'I', order_, bands.data(), bands.data() + order_, vectors.at<double>(0), order_, space,
                             size, ints.data(), intCount});
            })();
        });
        const std::string_view values(reinterpret_cast<const char*>(bands.data()), order_ * sizeof(double));
        const Arrays parts{array::upload(work_.queue(), work_.dtype(), {order_}, values), vectors.finish()};
        return info == 0 ? std::optional(parts) : std::nullopt;
    }

    // Returns the eigenvectors of the whole matrix, as columns.
    Array reflectedBack(const Array& vectors, bool areOrthogonal)
    {
        const int64_t each = std::max(kernels::powerOfTwoFor(kernels::divideUp(order_, items_)), minElementsOfItem);
        kernels::FusedLaunch launch = launchOf(reflectBack, kernels::Definitions().define("ITEMS", each));
        launch.add("global const Value* vectors", vectors).add("global const Value* reflectors", reflectors_);
        launch.add("global Value* restrict result", launches.written(work_))
            .add("long areOrthogonal", areOrthogonal ? 1 : 0);
        launches.run(launch, order_, Sizes(work_.shape()).flops(8));
        return work_;
    }

    Launches launches;

private:
    kernels::FusedLaunch launchOf(const kernels::Skeleton& skeleton, const kernels::Definitions& definitions) const
    {
        kernels::FusedLaunch launch = launches.of(skeleton, definitions);
        launch.addBits("int order", order_, sizeof(int32_t));
        return launch;
    }

    const Array work_;
    const int64_t order_;
    const int64_t items_;
    const Array reflectors_;
    const Array bands_;
};

} // namespace

std::optional<Arrays> eighByBisection(const Array& a, bool withVectors)
{
    const Sizes sizes(a.shape());
    const cl::Device& device = *a.queue()->device();
    if (sizes.matrices() != 1 || a.dtype().isComplex() || !hasUsualGroups(device) || !device.hasDouble ||
        device.needs(cl::Workaround::CutsLoops) || host::isSmall(*a.queue(), a.count()) ||
        sizes.rows > maxElementsOfItem * kernels::groupItemsOn(device) ||
        a.count() * sizeof(double) > device.maxBufferBytes) {
        return std::nullopt;
    }
    const host::WithinLargeWork within;
    // In float32, most eigenvalues would be almost equal.
    const Array wide = cast(reshaped(a, {sizes.rows, sizes.rows}), cl::dtypeOf(cl::DTypeCode::Float64));
    Tridiagonal form(stored(mirrored(wide, Triangle::Lower)));
    std::optional<Arrays> parts = form.bisected(withVectors, a.dtype().code == cl::DTypeCode::Float32);
    if (!form.launches.wereSafe()) {
        return std::nullopt;
    }
    Array vectors = withVectors ? form.reflectedBack(parts->at(1), false) : Array();
    if (withVectors && !form.launches.wereSafe()) {
        parts = form.byLapack();
        if (!parts) {
            return std::nullopt;
        }
        vectors = form.reflectedBack(parts->at(1), true);
    }
    return Arrays{cast(reshaped(parts->at(0), sizes.with({sizes.rows})), a.dtype()),
                  withVectors ? cast(reshaped(vectors, a.shape()), a.dtype()) : vectors};
}

} // namespace rindow::linalg::on_device
