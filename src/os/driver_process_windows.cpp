#include "os/driver_process.hpp"

#include <climits>

// PoCL's needs were seen on Linux only, so nothing is changed here.
namespace rindow::os {

bool canHoldCode(const std::string& /*folder*/)
{
    return true;
}

uint64_t writableBytes(const std::string& /*folder*/)
{
    return UINT64_MAX;
}

long freeMappings()
{
    return LONG_MAX;
}

std::vector<std::string> ownTemporaryFolders()
{
    return {};
}

VariableSet::VariableSet(const char* name, const std::string& /*value*/) : name_(name) {}
VariableSet::~VariableSet() = default;
LargeStacks::LargeStacks() = default;
LargeStacks::~LargeStacks() = default;

size_t LargeStacks::bytes()
{
    return size_t{1} << 20U;
}

void helpRunPrograms(std::initializer_list<std::string_view> /*libraries*/) {}

void skipUnusedLibraries(std::initializer_list<std::string_view> /*libraries*/) {}

} // namespace rindow::os
