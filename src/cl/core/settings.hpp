#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace rindow::cl {

enum class Choice { Off, On, Auto };

// The INI settings that a request may change. src/settings.cpp holds their defaults.
struct Settings {
    size_t poolBytes = 0;
    size_t arrayPoolBytes = 0;
    size_t poolBuffers = 0;
    Choice staging = Choice::Off;
    size_t stagingMinBytes = 0;
    size_t stagingThreads = 0;
    Choice grouping = Choice::Off;
    Choice cache = Choice::Off;
    size_t cacheBytes = 0;
    std::string cacheDirectory;
    // Nothing for `auto`.
    std::optional<size_t> hostElements;
};

// The INI settings that are fixed when PHP starts.
struct ProcessSettings {
    std::string openclLibrary;
    std::string clblastLibrary;
    std::string blasLibrary;
    std::string tracePath;
    std::string workarounds;
};

inline ProcessSettings processSettings;

} // namespace rindow::cl
