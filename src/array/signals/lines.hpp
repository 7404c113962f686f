#pragma once

#include "array/signals/butterflies.hpp"

#include <array>
#include <cstring>
#include <utility>

// Moves lines of complex numbers between memory and the lanes of vectors.
namespace rindow::signals {

// Lines are counted through three indexes: an outer one, one of a group, and an inner one whose lines are neighbours.
struct LineCounts {
    int64_t total() const { return outer * groups * inner; }

    int64_t outer;
    int64_t groups;
    int64_t inner;
};

// In complex numbers.
struct LineStrides {
    int64_t ofOuter;
    int64_t ofGroup;
    int64_t ofElement;
};

// The lines of one block. Lanes past the last line repeat it.
template <class Real>
class LineBlock {
public:
    static constexpr int64_t lanes = lanesOf<Real>;

    LineBlock(const LineCounts& counts, const LineStrides& strides, int64_t block) : stride_(strides.ofElement)
    {
        const int64_t first = block * lanes;
        int64_t inner = first % counts.inner;
        int64_t group = first / counts.inner % counts.groups;
        int64_t outer = first / counts.inner / counts.groups;
        for (int64_t lane = 0; lane < lanes; ++lane) {
            starts_[lane] = outer * strides.ofOuter + group * strides.ofGroup + inner;
            groups[lane] = group;
            areNeighbours_ = areNeighbours_ && starts_[lane] == starts_[0] + lane;
            if (first + lane + 1 < counts.total() && ++inner == counts.inner) {
                inner = 0;
                group = group + 1 < counts.groups ? group + 1 : 0;
                outer += group == 0 ? 1 : 0;
            }
        }
    }

    // Element k goes to `elements[places[k]]`.
    void load(const Complex<Real>* source, int64_t count, const uint32_t* places, Lanes<Real>* elements) const
    {
        int64_t at = 0;
#ifdef __GNUC__
        for (; areNeighbours_ && at < count; ++at) {
            const Complex<Real>* first = source + starts_[0] + at * stride_;
            __builtin_prefetch(first + prefetchedRows * stride_);
            Lanes<Real> pairs;
            read(pairs.re, first);
            read(pairs.im, first + perVector);
            elements[places[at]] = shuffled<Unzip>(pairs, LaneIndexes());
        }
        for (; stride_ == 1 && at + perVector <= count; at += perVector) {
            Lanes<Real> square[perVector];
            RINDOW_UNROLLED
            for (int64_t pair = 0; pair < perVector; ++pair) {
                read(square[pair].re, source + starts_[2 * pair] + at);
                read(square[pair].im, source + starts_[2 * pair + 1] + at);
            }
            transpose(square);
            RINDOW_UNROLLED
            for (int64_t pair = 0; pair < perVector; ++pair) {
                elements[places[at + pair]] = square[pair];
            }
        }
#endif
        for (; at < count; ++at) {
            for (int64_t lane = 0; lane < lanes; ++lane) {
                setLane(elements[places[at]], lane, source[starts_[lane] + at * stride_]);
            }
        }
    }

    void store(Complex<Real>* target, int64_t count, const Lanes<Real>* elements) const
    {
        int64_t at = 0;
#ifdef __GNUC__
        for (; areNeighbours_ && at < count; ++at) {
            Complex<Real>* first = target + starts_[0] + at * stride_;
            __builtin_prefetch(first + prefetchedRows * stride_);
            const Lanes<Real> pairs = shuffled<Zip>(elements[at], LaneIndexes());
            write(first, pairs.re);
            write(first + perVector, pairs.im);
        }
        for (; stride_ == 1 && at + perVector <= count; at += perVector) {
            Lanes<Real> square[perVector];
            RINDOW_UNROLLED
            for (int64_t pair = 0; pair < perVector; ++pair) {
                square[pair] = elements[at + pair];
            }
            transpose(square);
            RINDOW_UNROLLED
            for (int64_t pair = 0; pair < perVector; ++pair) {
                write(target + starts_[2 * pair] + at, square[pair].re);
                write(target + starts_[2 * pair + 1] + at, square[pair].im);
            }
        }
#endif
        for (; at < count; ++at) {
            for (int64_t lane = 0; lane < lanes; ++lane) {
                target[starts_[lane] + at * stride_] = {reinterpret_cast<const Real*>(&elements[at].re)[lane],
                                                        reinterpret_cast<const Real*>(&elements[at].im)[lane]};
            }
        }
    }

    static void setLane(Lanes<Real>& element, int64_t lane, Complex<Real> number)
    {
        reinterpret_cast<Real*>(&element.re)[lane] = number.re;
        reinterpret_cast<Real*>(&element.im)[lane] = number.im;
    }

    // For each lane, the index of its line's group.
    std::array<int64_t, lanes> groups;

private:
#ifdef __GNUC__
    using Vector = typename VectorOf<Real>::Type;
    using LaneIndexes = std::make_integer_sequence<int, lanes>;
    static constexpr int64_t perVector = lanes / 2;
    static constexpr int64_t prefetchedRows = 16;

    static void read(Vector& vector, const Complex<Real>* source)
    {
        std::memcpy(&vector, source, sizeof(vector));
    }
    static void write(Complex<Real>* target, const Vector& vector)
    {
        std::memcpy(target, &vector, sizeof(vector));
    }

    // Each of these says which lane of two vectors goes to a lane of the two results.
    struct Unzip {
        static constexpr int from(int lane) { return lane % lanes * 2 + lane / lanes; }
    };
    struct Zip {
        static constexpr int from(int lane) { return lane % 2 * lanes + lane / 2; }
    };
    template <int Width>
    struct SwapCorners {
        static constexpr int from(int lane)
        {
            return ((lane & Width) != 0 ? lanes : 0) + (lane % lanes & ~Width) + (lane >= lanes ? Width : 0);
        }
    };

    template <class Order, int... Lane>
    static Lanes<Real> shuffled(const Lanes<Real>& two, std::integer_sequence<int, Lane...> /*lanes*/)
    {
#ifdef __clang__
        return {__builtin_shufflevector(two.re, two.im, Order::from(Lane)...),
                __builtin_shufflevector(two.re, two.im, Order::from(Lane + lanes)...)};
#else
        using Mask = decltype(two.re < two.im);
        return {__builtin_shuffle(two.re, two.im, Mask{Order::from(Lane)...}),
                __builtin_shuffle(two.re, two.im, Mask{Order::from(Lane + lanes)...})};
#endif
    }

    // Takes the vectors as the rows of a square.
    template <int Width = 1>
    static void transpose(Lanes<Real>* square)
    {
        const auto row = [square](int at) -> Vector& { return at % 2 == 0 ? square[at / 2].re : square[at / 2].im; };
        RINDOW_UNROLLED
        for (int at = 0; at < lanes; ++at) {
            if ((at & Width) == 0) {
                const Lanes<Real> two = shuffled<SwapCorners<Width>>({row(at), row(at + Width)}, LaneIndexes());
                row(at) = two.re;
                row(at + Width) = two.im;
            }
        }
        if constexpr (2 * Width < lanes) {
            transpose<2 * Width>(square);
        }
    }
#endif

    std::array<int64_t, lanes> starts_;
    int64_t stride_;
    bool areNeighbours_ = true;
};

} // namespace rindow::signals
