#pragma once

#include "cl/core/api.hpp"

#include <vector>

// Typed forms of the clGet*Info calls. `subject` is the handles and the parameter name.
namespace rindow::cl {

template <class Value, class Getter, class... Subject>
Value queryValue(const Getter& getter, Subject... subject)
{
    Value value{};
    getter(subject..., sizeof(Value), &value, nullptr); // NOLINT(bugprone-sizeof-expression): handles are pointers
    return value;
}

// For clean-up and hints, where a failure must not throw.
template <class Value, class Getter, class... Subject>
Value queryOr(Value fallback, const Getter& getter, Subject... subject) noexcept
{
    getter.attempt(subject..., sizeof(Value), &fallback, nullptr);
    return fallback;
}

template <class Getter, class... Subject>
std::string queryBytes(const Getter& getter, Subject... subject)
{
    size_t size = 0;
    getter(subject..., size_t{0}, nullptr, &size);
    std::string bytes(size, '\0');
    if (size != 0) {
        getter(subject..., size, bytes.data(), nullptr);
    }
    return bytes;
}

inline std::string untilNul(std::string bytes)
{
    bytes.resize(std::char_traits<char>::length(bytes.c_str()));
    return bytes;
}

template <class Getter, class... Subject>
std::string queryString(const Getter& getter, Subject... subject)
{
    return untilNul(queryBytes(getter, subject...));
}

template <class Value>
std::vector<Value> asList(std::string_view bytes)
{
    constexpr size_t width = sizeof(Value); // NOLINT(bugprone-sizeof-expression): handles are pointers
    std::vector<Value> values(bytes.size() / width);
    bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * width);
    return values;
}

template <class Value, class Getter, class... Subject>
std::vector<Value> queryList(const Getter& getter, Subject... subject)
{
    return asList<Value>(queryBytes(getter, subject...));
}

} // namespace rindow::cl
