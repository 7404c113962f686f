#include "array/signals/butterflies.hpp"

#include <algorithm>
#include <cmath>

namespace rindow::signals {
namespace {

// So many Lanes stay in the first cache through all their stages.
constexpr int64_t maxLanesAtOnce = 320;

// A loop from `first` up to `end`, which is unrolled if that is `Known` and not 0.
template <int Known, class Visit>
void eachUpTo(int first, int end, const Visit& visit)
{
    if constexpr (Known != 0) {
        RINDOW_UNROLLED
        for (int at = first; at < Known; ++at) {
            visit(at);
        }
    } else {
        for (int at = first; at < end; ++at) {
            visit(at);
        }
    }
}

// Transforms 2, 4 or 8 elements.
template <int Radix, class Real>
void evenButterfly(Lanes<Real>* x)
{
    if constexpr (Radix > 1) {
        constexpr int half = Radix / 2;
        Lanes<Real> even[half];
        Lanes<Real> odd[half];
        RINDOW_UNROLLED
        for (int at = 0; at < half; ++at) {
            even[at] = x[2 * at];
            odd[at] = x[2 * at + 1];
        }
        evenButterfly<half>(even);
        evenButterfly<half>(odd);
        RINDOW_UNROLLED
        for (int at = 0; at < half; ++at) {
            const int eighths = at * 8 / Radix;
            const auto root = static_cast<Real>(M_SQRT1_2);
            Lanes<Real> turned = eighths >= 2 ? overI(odd[at]) : odd[at];
            if (eighths % 2 != 0) {
                turned = scaledBy(turned + overI(turned), root, root);
            }
            x[at] = even[at] + turned;
            x[at + half] = even[at] - turned;
        }
    }
}

// Opposite elements share their products. `Known` is the radix, or 0 if that is not known when compiling.
template <int Known, class Real>
void oddButterfly(Lanes<Real>* x, int radix, const Complex<Real>* roots)
{
    constexpr int room = (Known != 0 ? Known : maxRadix) / 2;
    const int half = radix / 2;
    Lanes<Real> sums[room];
    Lanes<Real> differences[room];
    const Lanes<Real> first = x[0];
    eachUpTo<Known / 2>(0, half, [&](int at) {
        sums[at] = x[at + 1] + x[radix - 1 - at];
        differences[at] = x[at + 1] - x[radix - 1 - at];
        x[0] = x[0] + sums[at];
    });
    eachUpTo<Known / 2>(0, half, [&](int result) {
        int power = result + 1;
        Lanes<Real> cosines = first + scaledBy(sums[0], roots[power].re, roots[power].re);
        Lanes<Real> sines = scaledBy(differences[0], roots[power].im, roots[power].im);
        eachUpTo<Known / 2>(1, half, [&](int at) {
            power += result + 1 - (power + result + 1 >= radix ? radix : 0);
            cosines = cosines + scaledBy(sums[at], roots[power].re, roots[power].re);
            sines = sines + scaledBy(differences[at], roots[power].im, roots[power].im);
        });
        x[result + 1] = cosines - overI(sines);
        x[radix - 1 - result] = cosines + overI(sines);
    });
}

template <int Known, class Real>
void runStage(const typename Butterflies<Real>::Stage& stage, Lanes<Real>* elements, int64_t count)
{
    const int radix = Known != 0 ? Known : static_cast<int>(stage.radix);
    const int64_t span = stage.span;
    const Complex<Real>* roots = stage.roots.data();
    const auto butterfly = [&](Lanes<Real>* first, const Complex<Real>* twiddles) {
        Lanes<Real> x[Known != 0 ? Known : maxRadix];
        x[0] = first[0];
        eachUpTo<Known>(1, radix, [&](int at) {
            x[at] = twiddles != nullptr ? first[at * span] * twiddles[at - 1] : first[at * span];
        });
        if constexpr (Known != 0 && Known % 2 == 0) {
            evenButterfly<Known>(x);
        } else {
            oddButterfly<Known>(x, radix, roots);
        }
        eachUpTo<Known>(0, radix, [&](int at) { first[at * span] = x[at]; });
    };
    for (Lanes<Real>* block = elements; block != elements + count; block += span * radix) {
        butterfly(block, nullptr);
        for (int64_t at = 1; at < span; ++at) {
            const Complex<Real>& twiddles = roots[radix + at * (radix - 1)];
            butterfly(block + at, &twiddles);
        }
    }
}

template <class Real>
auto stageFor(int64_t radix)
{
    switch (radix) {
    case 2:
        return host::fastest<runStage<2, Real>>();
    case 3:
        return host::fastest<runStage<3, Real>>();
    case 4:
        return host::fastest<runStage<4, Real>>();
    case 5:
        return host::fastest<runStage<5, Real>>();
    case 7:
        return host::fastest<runStage<7, Real>>();
    case 8:
        return host::fastest<runStage<8, Real>>();
    default:
        return host::fastest<runStage<0, Real>>();
    }
}

// The largest come first, since the first stage has no twiddle factors.
std::vector<int64_t> radicesOf(int64_t length)
{
    std::vector<int64_t> radices;
    // Sixteen is taken as four times four, since a stage of two does little for its trip through the cache.
    for (const int64_t radix : {8, 4, 2}) {
        for (; length % radix == 0 && (radix != 8 || length % 32 != 16); length /= radix) {
            radices.push_back(radix);
        }
    }
    for (int64_t radix = 3; length > 1; radix += 2) {
        for (; length % radix == 0; length /= radix) {
            radices.push_back(radix);
        }
    }
    std::sort(radices.rbegin(), radices.rend());
    return radices;
}

} // namespace

Complex<double> rootOfUnity(int64_t power, int64_t order)
{
    const int64_t quarters = (4 * power + order / 2) / order;
    const double angle = M_PI_2 * (static_cast<double>(4 * power - quarters * order) / static_cast<double>(order));
    Complex<double> root{std::cos(angle), -std::sin(angle)};
    for (int64_t turned = 0; turned < quarters; ++turned) {
        root = overI(root);
    }
    return root;
}

RootTable::RootTable(int64_t order)
{
    while (int64_t{1} << 2 * bits_ < order) {
        ++bits_;
    }
    for (int64_t power = 0; power < std::min(order, int64_t{1} << bits_); ++power) {
        fine_.push_back(rootOfUnity(power, order));
    }
    for (int64_t power = 0; power < order; power += int64_t{1} << bits_) {
        coarse_.push_back(rootOfUnity(power, order));
    }
}

bool hasSmallFactors(int64_t length, int64_t largest)
{
    for (int64_t factor = 2; factor <= largest && length > largest; factor += factor == 2 ? 1 : 2) {
        while (length % factor == 0) {
            length /= factor;
        }
    }
    return length <= largest;
}

template <class Real>
Butterflies<Real>::Butterflies(int64_t length) : places_{0}
{
    int64_t span = 1;
    for (const int64_t radix : radicesOf(length)) {
        Stage& stage = stages_.emplace_back(Stage{radix, span, {}, stageFor<Real>(radix)});
        const auto addRoot = [&stage](int64_t power, int64_t order) {
            const Complex<double> root = rootOfUnity(power, order);
            stage.roots.push_back({static_cast<Real>(root.re), static_cast<Real>(root.im)});
        };
        for (int64_t power = 0; power < radix; ++power) {
            addRoot(power, radix);
        }
        std::vector<uint32_t> places;
        for (int64_t at = 0; at < span; ++at) {
            places.push_back(places_[at]);
            for (int64_t part = 1; part < radix; ++part) {
                addRoot(at * part, span * radix);
                places.push_back(static_cast<uint32_t>(part * span) + places_[at]);
            }
        }
        places_ = std::move(places);
        span *= radix;
    }
}

// Depth first, so that each part is finished while it is in the cache.
template <class Real>
void Butterflies<Real>::runBelow(Lanes<Real>* elements, int64_t count, size_t end) const
{
    const size_t first = count > maxLanesAtOnce ? end - 1 : 0;
    for (int64_t done = 0; first != 0 && done < count; done += stages_[first].span) {
        runBelow(elements + done, stages_[first].span, first);
    }
    for (size_t at = first; at < end; ++at) {
        stages_[at].run(stages_[at], elements, count);
    }
}

template class Butterflies<float>;
template class Butterflies<double>;

} // namespace rindow::signals
