#pragma once

#include <algorithm>
#include <string>
#include <windows.h>

namespace rindow::os {

// PHP's paths are UTF-8.
inline std::wstring widePath(const std::string& path)
{
    const int bytes = static_cast<int>(path.size());
    std::wstring wide(path.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, path.data(), bytes, wide.data(), bytes));
    std::replace(wide.begin(), wide.end(), L'/', L'\\');
    return wide;
}

} // namespace rindow::os
