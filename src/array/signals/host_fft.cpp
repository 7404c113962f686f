#include "array/signals/host_fft.hpp"

#include "array/host/scratch.hpp"
#include "array/host/threads.hpp"
#include "array/signals/lines.hpp"
#include "os/huge_pages.hpp"
#include "support/lru_cache.hpp"

#include <cmath>
#include <memory>
#include <optional>

namespace rindow::signals {
namespace {

// A block of longer lines would leave the second cache.
constexpr int64_t maxDirectLength = 8192;
// A lone line of this length gains from being cut into shorter ones, which fill the lanes.
constexpr int64_t minLengthToSplit = 256;
constexpr int64_t fineTwiddles = 16;
// In elements of the transforms that they are for.
constexpr size_t maxCachedLengths = size_t{1} << 20U;

// What comes before and after the butterflies. An inverse is the conjugate of the transform of the conjugate.
enum class Wrapping : uint8_t { None, OfReal, ToReal };

// Turns the transform Z of n real numbers, taken in pairs as n / 2 complex ones, into theirs. This does the elements k
// and n / 2 - k, given the kth root of n. On conjugates it is its own inverse.
template <class Pair, class Real>
void untangle(Pair& low, Pair& high, Complex<Real> root)
{
    const Pair even = scaledBy(low + conjugateOf(high), Real{0.5}, Real{0.5});
    const Pair odd = overI(low - conjugateOf(high)) * scaledBy(root, Real{0.5}, Real{0.5});
    low = even + odd;
    high = conjugateOf(even - odd);
}

// The same for the elements 0 and n / 2, which are real.
template <class Pair>
void untangleEnds(Pair& first, Pair& last)
{
    const Pair both = first;
    first = last = Pair();
    first.re = both.re + both.im;
    last.re = both.re - both.im;
}

template <class Real, class Pair>
Pair tangledEnds(const Pair& first, const Pair& last)
{
    return scaledBy(Pair{first.re + last.re, last.re - first.re}, Real{0.5}, Real{0.5});
}

// One trip of all lines through the cache.
template <class Real>
struct Pass {
    const Butterflies<Real>& butterflies;
    LineCounts counts;
    const Complex<Real>* source;
    LineStrides ofSource;
    Complex<Real>* target;
    LineStrides ofTarget;
    bool conjugatesSource = false;
    // If it is not 0, the results are conjugated and multiplied by it.
    Real inverseScale = 0;
    // If set, result k of a line is multiplied by the root whose power is k times the line's group.
    const RootTable* twiddles = nullptr;
    Wrapping wrapping = Wrapping::None;
    const Complex<Real>* rootsOfReal = nullptr;
};

template <class Real>
void applyTwiddles(const RootTable& roots, const LineBlock<Real>& lines, int64_t length, Lanes<Real>* elements)
{
    const auto factorsAt = [&](int64_t element) {
        Lanes<Real> factors;
        for (int64_t lane = 0; lane < lines.lanes; ++lane) {
            lines.setLane(factors, lane, roots.at<Real>(element * lines.groups[lane]));
        }
        return factors;
    };
    Lanes<Real> fine[fineTwiddles];
    for (int64_t at = 0; at < std::min(fineTwiddles, length); ++at) {
        fine[at] = factorsAt(at);
    }
    for (int64_t first = 0; first < length; first += fineTwiddles) {
        const Lanes<Real> coarse = factorsAt(first);
        for (int64_t at = 0; at < std::min(fineTwiddles, length - first); ++at) {
            elements[first + at] = elements[first + at] * (coarse * fine[at]);
        }
    }
}

template <class Real>
void loadBlock(const Pass<Real>& pass, const LineBlock<Real>& lines, Lanes<Real>* elements)
{
    const int64_t length = pass.butterflies.length();
    const uint32_t* places = pass.butterflies.places();
    lines.load(pass.source, length, places, elements);
    for (int64_t at = 0; pass.conjugatesSource && at < length; ++at) {
        elements[at].im = -elements[at].im;
    }
    if (pass.wrapping == Wrapping::ToReal) {
        const uint32_t only = 0;
        lines.load(pass.source + length, 1, &only, elements + length);
        elements[0] = tangledEnds<Real>(elements[0], elements[length]);
        for (int64_t at = 1; 2 * at <= length; ++at) {
            untangle(elements[places[at]], elements[places[length - at]], pass.rootsOfReal[at]);
        }
    }
}

template <class Real>
void runBlocks(const Pass<Real>& pass, int64_t first, int64_t end, Lanes<Real>* elements)
{
    const int64_t length = pass.butterflies.length();
    for (int64_t block = first; block < end; ++block) {
        loadBlock(pass, LineBlock<Real>(pass.counts, pass.ofSource, block), elements);
        pass.butterflies.run(elements);
        const LineBlock<Real> lines(pass.counts, pass.ofTarget, block);
        if (pass.twiddles != nullptr) {
            applyTwiddles(*pass.twiddles, lines, length, elements);
        }
        if (pass.wrapping == Wrapping::OfReal) {
            untangleEnds(elements[0], elements[length]);
            for (int64_t at = 1; 2 * at <= length; ++at) {
                untangle(elements[at], elements[length - at], pass.rootsOfReal[at]);
            }
        }
        const Real scale = pass.inverseScale;
        for (int64_t at = 0; scale != 0 && at < length; ++at) {
            elements[at] = scaledBy(elements[at], scale, -scale);
        }
        lines.store(pass.target, length + (pass.wrapping == Wrapping::OfReal ? 1 : 0), elements);
    }
}

template <class Real>
void runPass(const Pass<Real>& pass, int64_t threads)
{
    const int64_t blocks = (pass.counts.total() + lanesOf<Real> - 1) / lanesOf<Real>;
    host::shareAmongThreads(blocks, threads, [&](int64_t first, int64_t end) {
        const host::Scratch<Lanes<Real>> elements(static_cast<size_t>(pass.butterflies.length() + 1));
        host::fastest<runBlocks<Real>>()(pass, first, end, elements.data());
    });
}

// Complex lines in the shape [outer, length, inner]. A pitch is the stride of the outer index.
template <class Real>
struct Batch {
    int64_t outer;
    int64_t inner;
    const Complex<Real>* source;
    int64_t sourcePitch;
    Complex<Real>* target;
    int64_t targetPitch;
    bool isInverse;
    int64_t threads;
};

// Room for complex numbers, which start unspecified.
template <class Real>
struct Numbers : host::Scratch<Complex<Real>> {
    explicit Numbers(int64_t count) : host::Scratch<Complex<Real>>(static_cast<size_t>(count))
    {
        os::preferHugePages(this->data(), static_cast<size_t>(count) * sizeof(Complex<Real>));
    }
};

// Multiplies by factors that lie in order. A `sourceSign` of -1 conjugates the source. Each part of a result has a
// scale.
template <class Real>
void multiplyLine(const Complex<Real>* source, int64_t sourceStride, const Complex<Real>* factors, int64_t count,
                  Complex<Real>* target, int64_t targetStride, Real sourceSign, Complex<Real> scales)
{
    const auto multiply = [&](int64_t ofSource, int64_t ofTarget) {
        RINDOW_VECTORISED
        for (int64_t at = 0; at < count; ++at) {
            const Real re = source[at * ofSource].re;
            const Real im = source[at * ofSource].im * sourceSign;
            target[at * ofTarget].re = (re * factors[at].re - im * factors[at].im) * scales.re;
            target[at * ofTarget].im = (re * factors[at].im + im * factors[at].re) * scales.im;
        }
    };
    sourceStride == 1 && targetStride == 1 ? multiply(1, 1) : multiply(sourceStride, targetStride);
}

// The transforms of one length, in one of three ways.
template <class Real>
class Plan {
public:
    Plan(int64_t length, bool isForFewLines, int64_t threads) : length_(length)
    {
        if (!hasSmallFactors(length)) {
            planChirp(isForFewLines, threads);
        } else if (length <= (isForFewLines ? minLengthToSplit - 1 : maxDirectLength)) {
            planDirect();
        } else {
            auto rows = static_cast<int64_t>(std::sqrt(length));
            while (length % rows != 0) {
                --rows;
            }
            first_.emplace(rows);
            second_.emplace(length / rows);
            twiddles_.emplace(length);
        }
    }

    // Returns about how many elements its tables have.
    size_t weight() const
    {
        return static_cast<size_t>(second_ ? 8 * second_->length() : 2 * length_) + (padded_ ? padded_->length_ : 0);
    }

    void run(const Batch<Real>& batch) const
    {
        if (padded_) {
            return runByChirp(batch);
        }
        const auto [outer, inner, source, sourcePitch, target, targetPitch, isInverse, threads] = batch;
        if (!second_) {
            return runPass(directPass(batch), threads);
        }
        // As a matrix: its columns are transformed and stored as rows, and then the columns of that.
        const int64_t rows = first_->length();
        const int64_t columns = second_->length();
        runPass<Real>({*first_,
                       {outer, columns, inner},
                       source,
                       {sourcePitch, inner, columns * inner},
                       target,
                       {targetPitch, rows * inner, inner},
                       isInverse,
                       0,
                       &*twiddles_},
                      threads);
        const LineStrides inPlace{targetPitch, 0, rows * inner};
        runPass<Real>({*second_, {outer, 1, rows * inner}, target, inPlace, target, inPlace, false, scaleOf(batch)},
                      threads);
    }

    // The real side has twice the length, and the complex side one element more. `inner` is 1.
    void runReal(const Batch<Real>& batch) const
    {
        if (!rootsOfReal_.empty()) {
            Pass<Real> pass = directPass(batch);
            pass.wrapping = batch.isInverse ? Wrapping::ToReal : Wrapping::OfReal;
            pass.rootsOfReal = rootsOfReal_.data();
            return runPass(pass, batch.threads);
        }
        if (!batch.isInverse) {
            run(batch);
            return untangleLines(batch, batch.target, batch.target);
        }
        const Numbers<Real> tangled(batch.outer * (length_ + 1));
        untangleLines(batch, batch.source, tangled.data());
        Batch<Real> rest = batch;
        rest.source = tangled.data();
        run(rest);
    }

private:
    Real scaleOf(const Batch<Real>& batch) const { return batch.isInverse ? 1 / static_cast<Real>(length_) : 0; }

    void planDirect()
    {
        first_.emplace(length_);
        for (int64_t power = 0; 2 * power <= length_; ++power) {
            const Complex<double> root = rootOfUnity(power, 2 * length_);
            rootsOfReal_.push_back({static_cast<Real>(root.re), static_cast<Real>(root.im)});
        }
    }

    Pass<Real> directPass(const Batch<Real>& batch) const
    {
        return {*first_,      {batch.outer, 1, batch.inner},       batch.source,    {batch.sourcePitch, 0, batch.inner},
                batch.target, {batch.targetPitch, 0, batch.inner}, batch.isInverse, scaleOf(batch)};
    }

    void untangleLines(const Batch<Real>& batch, const Complex<Real>* source, Complex<Real>* target) const
    {
        const RootTable roots(2 * length_);
        const int64_t steps = length_ / 2 + 1;
        const Real sign = batch.isInverse ? -1 : 1;
        host::shareAmongThreads(batch.outer * steps, batch.threads, [&](int64_t first, int64_t end) {
            for (int64_t line = first / steps; line * steps < end; ++line) {
                const Complex<Real>* from = source + line * (length_ + 1);
                Complex<Real>* to = target + line * (length_ + 1);
                int64_t at = std::max<int64_t>(first - line * steps, 0);
                if (at == 0) {
                    batch.isInverse ? void(to[0] = conjugateOf(tangledEnds<Real>(from[0], from[length_])))
                                    : untangleEnds(to[0], to[length_]);
                    ++at;
                }
                for (const int64_t stop = std::min(steps, end - line * steps); at < stop; ++at) {
                    Complex<Real> low = scaledBy(from[at], Real{1}, sign);
                    Complex<Real> high = scaledBy(from[length_ - at], Real{1}, sign);
                    untangle(low, high, roots.at<Real>(at));
                    to[at] = scaledBy(low, Real{1}, sign);
                    to[length_ - at] = scaledBy(high, Real{1}, sign);
                }
            }
        });
    }

    // Bluestein's algorithm: as jk = (j^2 + k^2 - (k - j)^2) / 2, a transform is a convolution, which may be padded.
    void planChirp(bool isForFewLines, int64_t threads)
    {
        const int64_t padded = fastLengthFrom(2 * length_ - 1);
        padded_ = std::make_unique<Plan>(padded, isForFewLines, threads);
        const RootTable roots(2 * length_);
        const Numbers<Real> taps(padded);
        std::fill(taps.data() + length_, taps.data() + padded, Complex<Real>{});
        const Numbers<Real>& chirp = chirp_.emplace(length_);
        for (int64_t at = 0, square = 0; at < length_; ++at) {
            chirp[at] = roots.at<Real>(square);
            taps[at] = taps[at == 0 ? 0 : padded - at] = conjugateOf(chirp[at]);
            square += 2 * at + 1 - (square + 2 * at + 1 >= 2 * length_ ? 2 * length_ : 0);
        }
        padded_->run({1, 1, taps.data(), padded, filter_.emplace(padded).data(), padded, false, threads});
    }

    void runByChirp(const Batch<Real>& batch) const
    {
        const int64_t padded = padded_->length_;
        const int64_t lines = batch.outer * batch.inner;
        const int64_t atOnce = padded_->second_ ? 1 : std::min(lanesOf<Real>, lines);
        const int64_t blocks = (lines + atOnce - 1) / atOnce;
        const int64_t across = blocks >= batch.threads ? batch.threads : 1;
        const Real sign = batch.isInverse ? -1 : 1;
        const Real scale = batch.isInverse ? scaleOf(batch) : 1;
        const auto multiply = host::fastest<multiplyLine<Real>>();
        host::shareAmongThreads(blocks, across, [&](int64_t first, int64_t end) {
            const Numbers<Real> room(2 * atOnce * padded);
            Complex<Real>* signal = room.data();
            Complex<Real>* spectrum = signal + atOnce * padded;
            for (int64_t line = first * atOnce; line < std::min(end * atOnce, lines); line += atOnce) {
                const int64_t count = std::min(atOnce, lines - line);
                const auto startOf = [&](int64_t row, int64_t pitch) {
                    return (line + row) / batch.inner * pitch + (line + row) % batch.inner;
                };
                for (int64_t row = 0; row < count; ++row) {
                    Complex<Real>* own = signal + row * padded;
                    multiply(batch.source + startOf(row, batch.sourcePitch), batch.inner, chirp_->data(), length_, own,
                             1, sign, {1, 1});
                    std::fill(own + length_, own + padded, Complex<Real>{});
                }
                padded_->run({count, 1, signal, padded, spectrum, padded, false, batch.threads / across});
                for (Complex<Real>* own = spectrum; own != spectrum + count * padded; own += padded) {
                    multiply(own, 1, filter_->data(), padded, own, 1, 1, {1, 1});
                }
                padded_->run({count, 1, spectrum, padded, signal, padded, true, batch.threads / across});
                for (int64_t row = 0; row < count; ++row) {
                    multiply(signal + row * padded, 1, chirp_->data(), length_,
                             batch.target + startOf(row, batch.targetPitch), batch.inner, 1, {scale, scale * sign});
                }
            }
        });
    }

    int64_t length_;
    std::optional<Butterflies<Real>> first_;
    // Only for lines that are transformed whole.
    std::vector<Complex<Real>> rootsOfReal_;
    // Only for those that are split.
    std::optional<Butterflies<Real>> second_;
    std::optional<RootTable> twiddles_;
    // Only for a length with a large prime factor.
    std::unique_ptr<Plan> padded_;
    std::optional<Numbers<Real>> chirp_;
    std::optional<Numbers<Real>> filter_;
};

template <class Real>
std::shared_ptr<const Plan<Real>> planFor(int64_t length, bool isForFewLines, int64_t threads)
{
    static thread_local LruCache<int64_t, std::shared_ptr<const Plan<Real>>> known(maxCachedLengths);
    const int64_t key = isForFewLines ? -length : length;
    if (const auto* found = known.find(key)) {
        return *found;
    }
    const auto plan = std::make_shared<const Plan<Real>>(length, isForFewLines, threads);
    return plan->weight() <= maxCachedLengths ? known.insert(key, plan, plan->weight()) : plan;
}

template <class Real>
void transformAs(const vkfft::Transform& transform, const char* source, char* target, int64_t threads)
{
    const int64_t length = transform.isReal ? transform.length / 2 : transform.length;
    const int64_t pitch = length * transform.inner;
    const int64_t ofSpectrum = transform.isReal ? length + 1 : pitch;
    const Batch<Real> batch{transform.outer,
                            transform.inner,
                            reinterpret_cast<const Complex<Real>*>(source),
                            transform.isInverse ? ofSpectrum : pitch,
                            reinterpret_cast<Complex<Real>*>(target),
                            transform.isInverse ? pitch : ofSpectrum,
                            transform.isInverse,
                            threads};
    const auto plan = planFor<Real>(length, 2 * transform.outer * transform.inner <= lanesOf<Real>, threads);
    transform.isReal ? plan->runReal(batch) : plan->run(batch);
}

} // namespace

void transformOnHost(const vkfft::Transform& transform, const char* source, char* target, int64_t threads)
{
    (transform.isDouble ? transformAs<double> : transformAs<float>)(transform, source, target, threads);
}

int64_t fastLengthFrom(int64_t least)
{
    int64_t best = INT64_MAX;
    for (int64_t sevens = 2; sevens / 7 < least; sevens *= 7) {
        for (int64_t fives = sevens; fives / 5 < least; fives *= 5) {
            for (int64_t threes = fives; threes / 3 < least; threes *= 3) {
                int64_t length = threes;
                while (length < least) {
                    length *= 2;
                }
                best = std::min(best, length);
            }
        }
    }
    return best;
}

} // namespace rindow::signals
