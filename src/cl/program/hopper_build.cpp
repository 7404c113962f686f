#include "cl/program/hopper_build.hpp"

#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {
namespace {

void replaceAll(std::string& text, std::string_view old, std::string_view fresh)
{
    for (size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
}

} // namespace

bool runsSm90a(const Device& device)
{
    return device.needs(Workaround::RetargetPtx) && device.ptxGeneration == 9;
}

ExecutablePtr buildForSm90a(cl_context context, const Devices& devices, const std::string& source,
                            const std::string& options)
{
    const ExecutablePtr first = Executable::ofSource(context, source);
    first->build(devices, options);
    std::vector<Binary> binaries = first->binariesOf(devices);
    for (Binary& binary : binaries) {
        replaceAll(binary.code, ".target sm_90,", ".target sm_90a,");
        // Warpgroups can trade registers only if the assembler knows how many they start with.
        replaceAll(binary.code, ".reqntid", ".minnctapersm 1\n.reqntid");
        replaceAll(binary.code, split(onlyForSm90a, "\"").front(), "");
    }
    ExecutablePtr second = Executable::ofBinaries(context, devices, std::move(binaries));
    second->build(devices, options);
    return second;
}

} // namespace rindow::cl
