#include "cl/drivers/workarounds.hpp"

#include "cl/core/query.hpp"
#include "cl/core/settings.hpp"

#include <climits>
#include <cstdlib>

namespace rindow::cl {
namespace {

// A driver, by the name of its platform, and the major versions that have a fault.
struct Driver {
    const char* platform = nullptr;
    long mendedIn = LONG_MAX;
    long since = 0;
    bool isOnlyOnCpu = false;
    bool isOnlyRemote = false;
    bool isOnlyLocal = false;

    constexpr Driver before(long version) const { return {platform, version, since}; }
    constexpr Driver from(long version) const { return {platform, LONG_MAX, version}; }
    constexpr Driver only(long version) const { return {platform, version + 1, version}; }
    constexpr Driver onCpu() const { return {platform, mendedIn, since, true}; }
    constexpr Driver remote() const { return {platform, mendedIn, since, isOnlyOnCpu, true}; }
    constexpr Driver local() const { return {platform, mendedIn, since, isOnlyOnCpu, false, true}; }
};

constexpr Driver pocl{"Portable Computing Language"};
constexpr Driver nvidia{"NVIDIA CUDA"};
constexpr Driver intel{"Intel(R) OpenCL"};
constexpr Driver oclgrind{"Oclgrind"};
constexpr Driver rusticl{"rusticl"};
constexpr Driver clover{"Clover"};

struct WorkaroundRow {
    Workaround workaround;
    const char* name;
    Driver drivers[4];
    const char* symptom;
};

// clang-format off
#define ROW(name, symptom, ...) {Workaround::name, #name, {__VA_ARGS__}, symptom}

// docs/workarounds.md has the same table, which a test compares with this one.
constexpr WorkaroundRow workaroundRows[] = {
    ROW(GuardFailures, "While it fails a command it may also run it, or touch freed events, and then aborts.", pocl),
    ROW(MarkersFollowAll, "A marker waits for all earlier commands, whatever its wait list.", pocl),
    ROW(QueuesKeepOrder, "An out-of-order queue runs in order.", nvidia, oclgrind, rusticl, clover),
    ROW(FinishByMarker, "clFinish does not wait for commands that were flushed, or does not report that they failed.", rusticl),
    ROW(FailOnlyChains, "It hangs or crashes after failing a command that is out of order or waits for two things.", intel),
    ROW(StatusFromWait, "A command that a user event has failed has the status CL_COMPLETE, and only a wait tells.", intel),
    ROW(WaitForWrites, "A blocking write returns before the buffer has changed, so another queue can still read the old bytes.", intel),
    ROW(RefuseBehindFailure, "A command fails only once all its user events are set, and takes later ones with it.", nvidia, rusticl),
    ROW(RenewFailedQueues, "Once a command of a queue has failed, all later ones fail too.", rusticl),
    ROW(WaitForUserEvents, "It frees user events only in a wait or a launch.", nvidia),
    ROW(NoProfiling, "It gives the same made-up times for every command.", rusticl.before(25)),
    ROW(NoFlushWhileHeld, "A flush runs the queue to its end, which behind an unset user event never comes.", oclgrind),
    ROW(OneThreadPerQueue, "It crashes when two threads use one queue.", oclgrind),
    ROW(AllocateAtOnce, "It allocates memory at its first use, and aborts if that fails.", pocl),
    ROW(KeepParents, "It crashes when a buffer with sub-buffers is freed while commands are in flight.", pocl, nvidia),
    ROW(KeepBusySubBuffers, "It crashes when a sub-buffer is freed while commands on its parent are in flight.", pocl),
    ROW(KeepAllSubBuffers, "After a sub-buffer is freed, its parent can lose writes or crash the driver.", nvidia),
    ROW(NoSubBuffers, "It crashes on a sub-buffer of memory that a kernel has written.", pocl.remote()),
    ROW(BlocksThroughParent, "It crashes or misplaces data when a copy of a block or of pixels gets a sub-buffer.", pocl, rusticl),
    ROW(BlocksRowByRow, "It refuses some valid transfers of blocks.", pocl, nvidia, rusticl),
    ROW(SplitTallBlocks, "It leaves out the gaps between rows, if a block has as many rows as its pitch has pixels.", rusticl),
    ROW(NoMigrationToSameMemory, "A migration to the host waits for the memory's last command, even a failed one.", pocl),
    ROW(NoMigrationToHost, "It crashes on sub-buffers of memory that it has moved to the host.", nvidia),
    ROW(NoHeldMigration, "It crashes when a user event fails a migration.", nvidia),
    ROW(SvmMapByMarker, "It crashes when it unmaps shared virtual memory, which on a CPU needs no mapping.", pocl.only(6)),
    ROW(BufferImagesThroughBuffer, "It crashes or misplaces data in transfers of a 1D image over a buffer.", pocl, rusticl.before(25)),
    ROW(NoImagesOverSubBuffers, "An image over a sub-buffer does not work.", pocl.before(8), rusticl.before(25)),
    ROW(NoLoneBufferImage, "A launch crashes if its only memory object is a 1D image over a buffer.", pocl.before(7)),
    ROW(OnlyPlainImages, "Its 1D images and image arrays crash, or hold wrong pixels.", clover),
    ROW(CopyLayerByLayer, "It refuses copies between a 1D image array and other memory, or moves the wrong pixels.", nvidia),
    ROW(PixelsThroughScratch, "It misplaces pixels in copies to a buffer or with a 1D image array, and writes out of bounds.", rusticl),
    ROW(MapFromFirstLayer, "It maps a 1D image array from its first layer, whichever is asked for.", rusticl.before(25)),
    ROW(ClearAroundRegion, "A mapped part of an image is a copy, with old bytes of the heap in place of the other pixels.", rusticl.from(25).onCpu()),
    ROW(FillVolumesFromBuffer, "Queuing a fill of a 3D image behind a user event never returns.", nvidia),
    ROW(FarFillsByCopy, "A fill that reaches past a buffer's first 2 GiB ends the context.", nvidia),
    ROW(KeepKernels, "It reads a kernel after freeing it, if a delayed launch held the last reference.", nvidia),
    ROW(WidenGroups, "Given no group size, it groups along the first dimension only.", nvidia),
    ROW(NarrowOffsets, "It cuts a global offset to 32 bits.", nvidia),
    ROW(CutsLoops, "It ends a work-item's loops without a word once they have run 65,535 rounds in all.", rusticl.before(25).onCpu()),
    ROW(UnoptimisedClosures, "Its optimiser and restrict make instructions that it cannot run, such as llvm.abs.", oclgrind),
    ROW(HiddenArgumentsFirst, "It warns of wrong results if a kernel first reads constant memory under a condition.", rusticl.before(25).onCpu()),
    ROW(DeviceLimitsGroups, "It gives a kernel's limit on groups as far less than the kernel can run.", rusticl.before(25).onCpu()),
    ROW(NoLiteralZeroDivisor, "It folds a division of floats by a literal 0 to 0.", rusticl, clover),
    ROW(Cautious32Bits, "It miscompiles 32-bit sums whose terms could overflow in another order, and a 32-bit min() of a negation.", nvidia),
    ROW(AskForVectors, "Version 5 vectorises no loop within a work-item unless it is told a width.", pocl),
    ROW(HideQuotients, "A vectorised loop reads from a wrong address if that depends on a division of ints under a condition.", pocl.onCpu()),
    ROW(KeepLoopOrder, "It adds or multiplies the floats of a loop in another order, without being allowed to.", intel),
    ROW(SimpleBarriers, "With barriers under conditions, it may abort, or let one work-item decide for all.", pocl),
    ROW(GroupsOnCpu, "It calls itself a CPU but works as a GPU does, so arrays get the kernels of a GPU.", oclgrind, rusticl),
    ROW(WarpsInPtx, "It has no sub-groups, so the algorithms of arrays use PTX for the work of a warp.", nvidia),
    ROW(RetargetPtx, "It compiles for Hopper without its newest tensor cores or more than 48 KiB of local memory.", nvidia.from(580)),
    ROW(KernelNamesFromPtx, "Listing kernels crashes if there are none, or if a name has 256 bytes.", nvidia),
    ROW(EmptyProgramsAreBuilt, "It says that a program without kernels is not built.", intel, rusticl),
    ROW(ShortKernelNames, "It names files after a kernel, and aborts if the name is too long.", pocl),
    ROW(RestoreKernelNames, "It renames a kernel that is called like a built-in function.", pocl),
    ROW(MeasureNamedTypes, "It takes a value of the wrong size for a typedef or struct.", pocl, rusticl.before(25)),
    ROW(TrimStructs, "It refuses a struct that comes with the padding at its end.", rusticl.before(25)),
    ROW(AssumeProgramVariables, "It has program-scope variables, but does not say whether a program does.", oclgrind),
    ROW(SeparateVariables, "Each kernel has its own program-scope variables for each group size, which equal programs share.", pocl.before(4)),
    ROW(ExportFromCopy, "Asking for a program's binaries loses the initialisers of its program-scope variables.", pocl.from(4)),
    ROW(OptionsStartWithDash, "It takes a word that is no option for a second source file, and crashes.", oclgrind),
    ROW(OneWordOptions, "It crashes on an option whose value is a word of its own, or has quotes inside.", rusticl),
    ROW(Utf8Only, "It aborts on options or a kernel name that are not UTF-8.", rusticl),
    ROW(CheckRawBinaries, "It aborts on bytes that are not one of its binaries.", rusticl.before(25)),
    ROW(HelpWithLinker, "It runs ld through PATH and waits for it, and aborts if either fails.", pocl),
    ROW(SkipUnusedLibraries, "Its linker spends most of its time on C libraries, which few kernels need.", pocl),
    ROW(BindWorkers, "Its threads often wake on one core, which makes a launch of a few milliseconds take twice as long.", pocl.before(7)),
    ROW(WorkInPlace, "Waking its threads takes longer than a copy of a megabyte, but the address of a mapped buffer stays valid.", pocl.onCpu().local(), intel.onCpu()),
    ROW(MathOnHost, "Its pow(), tan() and their like take five to ten times as long as glibc's, but its kernels run in our process and can call those.", pocl.from(3).before(8).onCpu().local()),
    ROW(RequireDiskRoom, "It aborts if it cannot write what it compiles.", pocl),
    ROW(CountMappings, "It never unmaps a compiled kernel, and aborts when the process may have no more mappings.", pocl),
    ROW(CacheSmallPrograms, "Every build runs the preprocessor, and exporting a program compiles all its kernels.", pocl),
    ROW(SkipHeader, "Most of a small build goes to reading Clang's header, so generated kernels declare their own built-ins.", pocl.only(3).onCpu(), pocl.only(6).onCpu(), pocl.only(7).onCpu()),
    ROW(BodyInFunction, "It compiles two or three copies of a kernel's body, but one of a function that the kernel calls.", pocl.before(7).onCpu()),
    ROW(TrimDriverCache, "It never removes anything from its cache folder.", pocl.onCpu()),
    ROW(CacheAllPrograms, "It compiles anew in every process.", intel),
    ROW(HasNewerCalls, "It says OpenCL 1.1, but has the calls of 1.2.", clover),
};
// clang-format on

static_assert(std::size(workaroundRows) <= Workarounds::most, "Workarounds has a bit for each");

const WorkaroundRow* findWorkaround(std::string_view name)
{
    for (const WorkaroundRow& row : workaroundRows) {
        if (name == row.name) {
            return &row;
        }
    }
    return nullptr;
}

// Calls visit(name, isOn) for each entry of a list such as "KeepKernels,-WidenGroups".
template <class Visit>
void forEachOverride(std::string_view list, const Visit& visit)
{
    for (std::string_view entry : split(list, ", ")) {
        const bool isOn = entry.front() != '-';
        visit(entry.substr(isOn ? 0 : 1), isOn);
    }
}

Workarounds workaroundsOf(const std::string& platform, long version, bool isCpu, bool isRemote)
{
    Workarounds needed;
    for (const WorkaroundRow& row : workaroundRows) {
        for (const Driver& driver : row.drivers) {
            if (driver.platform != nullptr && platform == driver.platform && version >= driver.since &&
                version < driver.mendedIn && (isCpu || !driver.isOnlyOnCpu) &&
                !(isRemote ? driver.isOnlyLocal : driver.isOnlyRemote)) {
                needed.set(row.workaround, true);
            }
        }
    }
    forEachOverride(processSettings.workarounds, [&needed](std::string_view name, bool isOn) {
        if (const WorkaroundRow* row = findWorkaround(name)) {
            needed.set(row->workaround, isOn);
        }
    });
    return needed;
}

} // namespace

Workarounds workaroundsFor(cl_device_id device)
{
    auto* platform = queryValue<cl_platform_id>(api.clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    const std::string version = queryString(api.clGetDeviceInfo, device, CL_DRIVER_VERSION);
    const bool isCpu =
        (queryValue<cl_device_type>(api.clGetDeviceInfo, device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0;
    const bool isRemote = contains(queryString(api.clGetDeviceInfo, device, CL_DEVICE_VERSION), "pocl-remote");
    return workaroundsOf(platformName(platform), std::strtol(version.c_str(), nullptr, 10), isCpu, isRemote);
}

Workarounds workaroundsFor(cl_platform_id platform)
{
    return workaroundsOf(platformName(platform), 0, false, false);
}

std::string unknownWorkaroundIn(std::string_view overrides)
{
    std::string unknown;
    forEachOverride(overrides, [&unknown](std::string_view name, bool isOn) {
        if (findWorkaround(name) == nullptr) {
            unknown = join({isOn ? "" : "-", name});
        }
    });
    return unknown;
}

} // namespace rindow::cl
