#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

// The ways around faults and habits of drivers. Code asks a device whether it needs() one, and never who made it:
// the table in workarounds.cpp gives the drivers and the symptom of each.
enum class Workaround : uint8_t {
    GuardFailures,
    MarkersFollowAll,
    QueuesKeepOrder,
    FinishByMarker,
    FailOnlyChains,
    StatusFromWait,
    WaitForWrites,
    RefuseBehindFailure,
    RenewFailedQueues,
    WaitForUserEvents,
    NoProfiling,
    NoFlushWhileHeld,
    OneThreadPerQueue,
    AllocateAtOnce,
    KeepParents,
    KeepBusySubBuffers,
    KeepAllSubBuffers,
    NoSubBuffers,
    BlocksThroughParent,
    BlocksRowByRow,
    SplitTallBlocks,
    NoMigrationToSameMemory,
    NoMigrationToHost,
    NoHeldMigration,
    SvmMapByMarker,
    BufferImagesThroughBuffer,
    NoImagesOverSubBuffers,
    NoLoneBufferImage,
    OnlyPlainImages,
    CopyLayerByLayer,
    PixelsThroughScratch,
    MapFromFirstLayer,
    ClearAroundRegion,
    FillVolumesFromBuffer,
    FarFillsByCopy,
    KeepKernels,
    WidenGroups,
    NarrowOffsets,
    CutsLoops,
    UnoptimisedClosures,
    HiddenArgumentsFirst,
    DeviceLimitsGroups,
    NoLiteralZeroDivisor,
    Cautious32Bits,
    AskForVectors,
    HideQuotients,
    KeepLoopOrder,
    SimpleBarriers,
    GroupsOnCpu,
    WarpsInPtx,
    RetargetPtx,
    KernelNamesFromPtx,
    EmptyProgramsAreBuilt,
    ShortKernelNames,
    RestoreKernelNames,
    MeasureNamedTypes,
    TrimStructs,
    AssumeProgramVariables,
    SeparateVariables,
    ExportFromCopy,
    OptionsStartWithDash,
    OneWordOptions,
    Utf8Only,
    CheckRawBinaries,
    HelpWithLinker,
    SkipUnusedLibraries,
    BindWorkers,
    WorkInPlace,
    MathOnHost,
    RequireDiskRoom,
    CountMappings,
    CacheSmallPrograms,
    SkipHeader,
    BodyInFunction,
    TrimDriverCache,
    CacheAllPrograms,
    HasNewerCalls,
};

// Those of the table, as rindow_opencl.workarounds changes them.
Workarounds workaroundsFor(cl_device_id device);
// Those of any version of its driver.
Workarounds workaroundsFor(cl_platform_id platform);
// An entry of such a setting that names no workaround; empty if there is none.
std::string unknownWorkaroundIn(std::string_view overrides);

} // namespace rindow::cl
