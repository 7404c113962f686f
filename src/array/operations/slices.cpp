#include "array/operations/slices.hpp"

#include "array/graph/failure.hpp"

#include <charconv>

namespace rindow::array {
namespace {

// Each axis may go, and as many come.
constexpr size_t maxIndexParts = 2 * maxAxes + 1;

Layout withoutAxis(const Layout& layout, size_t axis, int64_t index, size_t asWritten)
{
    const int64_t length = layout.shape[axis];
    if (index < -length || index >= length) {
        throw Failure{{compiler::FaultKind::OutOfRange, join({"axis ", asWritten})}, {0, 0, index, length, {}, {}}};
    }
    return narrowed(layout, axis, index < 0 ? index + length : index, 1).withStillAxes(axis, axis + 1, {});
}

class IndexText {
public:
    IndexText(std::string_view text, const char* parameter) : text_(text), parameter_(parameter) {}

    Layout applyTo(Layout layout) const
    {
        std::vector<std::string_view> parts = partsOf(text_, ',', maxIndexParts + 1);
        if (parts.size() > 1 && parts.back().empty()) {
            parts.pop_back();
        }
        const auto isNewAxis = [](std::string_view part) { return part == "None" || part == "null"; };
        const auto ellipses = static_cast<size_t>(std::count(parts.begin(), parts.end(), "..."));
        const size_t used = parts.size() - ellipses - std::count_if(parts.begin(), parts.end(), isNewAxis);
        if (ellipses > 1 || contains(text_, "[")) {
            refuse();
        }
        if (used > layout.shape.size()) {
            cl::refuse(parameter_, {"must name at most the array's ", layout.shape.size(), " axes, but names ", used});
        }
        const size_t skipped = layout.shape.size() - used;
        size_t axis = 0;
        size_t asWritten = 0;
        // They come last, when the axes that go have made room.
        std::vector<size_t> newAxes;
        for (const std::string_view part : parts) {
            if (isNewAxis(part)) {
                newAxes.push_back(axis + newAxes.size());
            } else if (part == "...") {
                axis += skipped;
                asWritten += skipped;
            } else if (contains(part, ":")) {
                layout = slice(layout, axis++, partsOf(part, ':', 3));
                ++asWritten;
            } else {
                layout = withoutAxis(layout, axis, integerIn(part), asWritten++);
            }
        }
        for (const size_t added : newAxes) {
            layout = layout.withStillAxes(added, added, {1});
        }
        return layout;
    }

private:
    [[noreturn]] void refuse() const
    {
        constexpr size_t longestShown = 60;
        cl::refuse(parameter_,
                   {"must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, "
                    "but is \"",
                    text_.substr(0, longestShown), "\""});
    }

    std::vector<std::string_view> partsOf(std::string_view text, char separator, size_t most) const
    {
        std::vector<std::string_view> parts;
        for (size_t start = 0; start <= text.size();) {
            const size_t end = std::min(text.find(separator, start), text.size());
            std::string_view part = text.substr(start, end - start);
            part.remove_prefix(std::min(part.find_first_not_of(" \t\r\n"), part.size()));
            parts.push_back(part.substr(0, part.find_last_not_of(" \t\r\n") + 1));
            if (parts.size() > most) {
                refuse();
            }
            start = end + 1;
        }
        return parts;
    }

    int64_t integerIn(std::string_view digits) const
    {
        int64_t number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc() || end != digits.data() + digits.size()) {
            refuse();
        }
        return number;
    }

    Layout slice(const Layout& layout, size_t axis, const std::vector<std::string_view>& bounds) const
    {
        const int64_t length = layout.shape[axis];
        const int64_t step =
            bounds.size() < 3 || bounds[2].empty() ? 1 : std::clamp(integerIn(bounds[2]), -maxElements, maxElements);
        if (step == 0) {
            cl::refuse(parameter_, {"must have no slice with a step of 0"});
        }
        const int64_t least = step < 0 ? -1 : 0;
        const auto bound = [&](std::string_view digits, bool isHigh) {
            const int64_t given = digits.empty() ? (isHigh ? INT64_MAX : INT64_MIN) : integerIn(digits);
            return std::clamp(given < 0 ? given + length : given, least, least + length);
        };
        const int64_t start = bound(bounds[0], step < 0);
        const int64_t distance = (bound(bounds[1], step > 0) - start) * (step < 0 ? -1 : 1);
        return narrowed(layout, axis, start, distance > 0 ? (distance - 1) / std::abs(step) + 1 : 0, step);
    }

    std::string_view text_;
    const char* parameter_;
};

} // namespace

Layout elementOf(const Layout& layout, int64_t index)
{
    return withoutAxis(layout, 0, index, 0);
}

Layout sliced(const Layout& layout, std::string_view text, const char* parameter)
{
    return IndexText(text, parameter).applyTo(layout);
}

Layout narrowed(Layout layout, size_t axis, int64_t first, int64_t length, int64_t step)
{
    layout.offset += length != 0 ? first * layout.strides[axis] : 0;
    layout.strides[axis] *= length > 1 ? step : 1;
    layout.shape[axis] = length;
    return layout;
}

Layout transposed(const Layout& layout, const Axes* order, const char* parameter)
{
    const size_t count = layout.shape.size();
    Axes checked;
    for (size_t axis = 0; axis < (order != nullptr ? order->size() : count); ++axis) {
        checked.add(
            static_cast<int64_t>(order != nullptr ? axisAmong(count, (*order)[axis], parameter) : count - 1 - axis));
    }
    const auto isRepeated = [&checked](int64_t axis) { return std::count(checked.begin(), checked.end(), axis) > 1; };
    if (checked.size() != count || std::any_of(checked.begin(), checked.end(), isRepeated)) {
        cl::refuse(parameter, {"must have each of the ", count, " axes once, but is ", textOf(checked)});
    }
    return layout.transposed(checked);
}

} // namespace rindow::array
