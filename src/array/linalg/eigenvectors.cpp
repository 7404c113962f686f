// The steps of LAPACK's syevd, but with its last as a product on a GPU. The matrix is Q T Q', where T is tridiagonal,
// and its eigenvectors are Q times those of T. Forming Q and finding those do not depend on each other.

#include "array/host/placement.hpp"
#include "array/kernels/work_split.hpp"
#include "array/linalg/host_matrices.hpp"
#include "array/linalg/on_device.hpp"

namespace rindow::linalg::on_device {
namespace {

template <class Real>
class Tridiagonal {
public:
    Tridiagonal(const Source& source, int64_t order, const cl::DType& dtype)
        : diagonal(static_cast<size_t>(order)), dtype_(dtype), order_(order), reflectors_(order, order),
          beside_(diagonal.size()), scales_(diagonal.size())
    {
        runLapack(1, flops(1.3), [&](int64_t, int64_t) {
            source.load(0, reflectors_.view(), Triangle::Lower);
            WithWorkspace(Real(), [&](Real* space, int64_t size) {
                return call(Routine::Sytrd, dtype_,
                            {'L', order_, reflectors_.data(), reflectors_.stride, diagonal.data(), beside_.data(),
                             scales_.data(), space, size});
            })();
        });
    }

    // False if syevd would have scaled the matrix first.
    bool isModerate() const
    {
        const Real least = std::sqrt(std::numeric_limits<Real>::min() / std::numeric_limits<Real>::epsilon());
        Real sum = 0;
        for (size_t at = 0; at < diagonal.size(); ++at) {
            sum += std::fabs(diagonal[at]) + std::fabs(beside_[at]);
        }
        return sum / order_ > least && sum < 1 / least;
    }

    // Writes both factors transposed, and leaves the eigenvalues on the diagonal. False if they do not converge.
    bool decompose(const Strided<Real>& q, const Strided<Real>& vectors)
    {
        int info = 0;
        runLapack(2, flops(2), [&](int64_t first, int64_t end) {
            if (first == 0) {
                info = findVectors(vectors);
            }
            if (end == 2) {
                formQ(q);
            }
        });
        return info == 0;
    }

    std::vector<Real> diagonal;

private:
    double flops(double ofCube) const { return Sizes({order_, order_}).flops(ofCube); }

    int findVectors(const Strided<Real>& target)
    {
        const WorkMatrix<Real> vectors(order_, order_);
        const int64_t intCount = 3 + 5 * order_;
        std::vector<int> ints(static_cast<size_t>(intCount));
        const int info = WithWorkspace(Real(), [&](Real* space, int64_t size) {
            return call(Routine::Stedc, dtype_,
                        {'I', order_, diagonal.data(), beside_.data(), vectors.data(), vectors.stride, space, size,
                         ints.data(), intCount});
        })();
        target.copyFrom(vectors.view().transposed());
        return info;
    }

    void formQ(const Strided<Real>& target) const
    {
        WithWorkspace(Real(), [&](Real* space, int64_t size) {
            return call(Routine::Orgtr, dtype_,
                        {'L', order_, reflectors_.data(), reflectors_.stride, scales_.data(), space, size});
        })();
        target.copyFrom(reflectors_.view().transposed());
    }

    const cl::DType& dtype_;
    int64_t order_;
    WorkMatrix<Real> reflectors_;
    std::vector<Real> beside_;
    std::vector<Real> scales_;
};

template <class Real>
std::optional<Arrays> eighOf(const Array& a)
{
    const Sizes sizes(a.shape());
    const int64_t n = sizes.rows;
    Tridiagonal<Real> form(Source(a, "a"), n, a.dtype());
    if (!form.isModerate()) {
        return std::nullopt;
    }
    Result q(a.queue(), a.dtype(), sizes, {n, n});
    Result vectors(a.queue(), a.dtype(), sizes, {n, n});
    if (!form.decompose(q.matrix<Real>(0), vectors.matrix<Real>(0))) {
        return std::nullopt;
    }
    const std::string_view values(reinterpret_cast<const char*>(form.diagonal.data()), n * sizeof(Real));
    return Arrays{upload(a.queue(), a.dtype(), sizes.with({n}), values),
                  product(swapped(q.finish()), swapped(vectors.finish()))};
}

} // namespace

std::optional<Arrays> eighWithProduct(const Array& a)
{
    const Sizes sizes(a.shape());
    if (sizes.matrices() != 1 || a.dtype().isComplex() || !kernels::worksInGroups(*a.queue()->device()) ||
        host::isSmall(*a.queue(), a.count())) {
        return std::nullopt;
    }
    requireWithinLapack(sizes, "a", 1);
    return a.dtype().size == sizeof(double) ? eighOf<double>(a) : eighOf<float>(a);
}

} // namespace rindow::linalg::on_device
