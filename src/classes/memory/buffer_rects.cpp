// Buffer's transfers of blocks. Each side is checked here, as drivers let origins and pitches wrap around.

#include "cl/drivers/tall_blocks.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/memory/overlap.hpp"
#include "classes/common/arguments.hpp"
#include "classes/host/host_access.hpp"
#include "classes/memory/buffer.hpp"

namespace rindow::classes {
namespace {

cl::Pitches readPitches(zend::Call& call, const cl::Triple& region, const char* rowParameter,
                        const char* sliceParameter)
{
    const size_t row = call.next().size();
    return cl::Pitches::resolve(region, row, rowParameter, call.next().size(), sliceParameter);
}

void requireInside(const BufferObject& buffer, const char* what, const cl::Triple& region, const cl::Pitches& pitches,
                   const cl::Triple& origin, const char* originParameter)
{
    const size_t offset = pitches.offsetOf(origin);
    cl::requireRange(originParameter, offset, 1, buffer.size(), what);
    cl::requireRange("region", offset, pitches.extentOf(region), buffer.size(), what);
}

// Adds the row that starts at `row` within the region.
using AddRow = FunctionRef<void(cl::Steps& steps, const cl::Triple& row, bool isLast)>;

// NVIDIA refuses a block unless the padding of its last row and slice fits the buffer too. PoCL refuses copies within
// a buffer that do not overlap, if their pitches differ or an origin lies beyond a row.
bool isRefusedWrongly(const cl::Device& device, cl_int status)
{
    return device.needs(cl::Workaround::BlocksRowByRow) &&
           (status == CL_INVALID_VALUE || status == CL_MEM_COPY_OVERLAP);
}

// A checked block that the driver refuses, or would misplace, goes row by row.
template <class Function, class... Arguments>
void enqueueBlock(Command& command, const cl::Triple& region, size_t rowPitch, AddRow addRow, const Function& function,
                  Arguments... arguments)
{
    command.submitSteps(function.name, [&](cl::Steps& steps) {
        try {
            if (!cl::isMistakenForPacked(command.queue.context(), region, rowPitch)) {
                return steps.enqueue(true, function, arguments...);
            }
        } catch (const cl::Error& error) {
            if (!isRefusedWrongly(*command.queue.device(), error.code())) {
                throw;
            }
        }
        const size_t rows = region[1] * region[2];
        for (size_t row = 0; row < rows; ++row) {
            addRow(steps, {0, row % region[1], row / region[1]}, row + 1 == rows);
        }
    });
}

template <class Function, class RowFunction>
void transferRect(zend::Call& call, const Function& function, const RowFunction& rowFunction, HostAccess::Use use)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    const zend::Argument hostBuffer = call.next();
    const cl::Triple region = readRegion(call.next());
    const size_t firstElement = call.next().size();
    const cl::Triple origin = readOrigin(call.next());
    const cl::Triple hostOrigin = readOrigin(call.next());
    const cl::Pitches pitches = readPitches(call, region, "buffer_row_pitch", "buffer_slice_pitch");
    const cl::Pitches hostPitches = readPitches(call, region, "host_row_pitch", "host_slice_pitch");
    command.blocking = call.next().booleanOr(true);
    command.readEvents(call);
    requireInside(self, "the buffer", region, pitches, origin, "buffer_offset");
    const HostAccess host(hostBuffer, use);
    const size_t hostOffset = hostPitches.offsetOf(hostOrigin);
    cl::requireRange("host_offset", hostOffset, 1, host.size(), "the host buffer");
    char* data =
        host.at(firstElement, "host_buffer_offset", cl::saturatingAdd(hostOffset, hostPitches.extentOf(region)));
    host.lendTo(command);
    cl::requireApart(function.name, region, *self.memory, {pitches.offsetOf(origin), pitches}, *command.host,
                     {reinterpret_cast<size_t>(data) + hostOffset, hostPitches});
    const cl::Span span{pitches.offsetOf(origin), pitches.extentOf(region)};
    const bool setsAll = use == HostAccess::Use::Read && span.size == cl::product(region);
    cl_mem handle = setsAll ? command.overwrite(*self.memory, span) : self.memory->handle();
    const auto addRow = [&](cl::Steps& steps, const cl::Triple& row, bool isLast) {
        steps.enqueue(isLast, rowFunction, handle, isLast ? command.blockingFlag() : cl_bool{CL_FALSE},
                      pitches.offsetOf(origin) + pitches.offsetOf(row), region[0],
                      data + hostOffset + hostPitches.offsetOf(row));
    };
    enqueueBlock(command, region, pitches.row, addRow, function, handle, command.blockingFlag(), origin.data(),
                 hostOrigin.data(), region.data(), pitches.row, pitches.slice, hostPitches.row, hostPitches.slice,
                 data);
    if (use == HostAccess::Use::Write) {
        return host.writeBack();
    }
    if (self.dtype() == nullptr) {
        self.setDType(&host.dtype());
    }
    self.noteWrite(span);
}

} // namespace

RINDOW_METHOD(Buffer, readRect)
{
    transferRect(call, cl::api.clEnqueueReadBufferRect, cl::api.clEnqueueReadBuffer, HostAccess::Use::Write);
}

RINDOW_METHOD(Buffer, writeRect)
{
    transferRect(call, cl::api.clEnqueueWriteBufferRect, cl::api.clEnqueueWriteBuffer, HostAccess::Use::Read);
}

RINDOW_METHOD(Buffer, copyRect)
{
    auto& self = call.self<BufferObject>();
    Command command(call.next(), self.context());
    auto& source = call.next().object<BufferObject>();
    const cl::Triple region = readRegion(call.next());
    cl::Triple from = readOrigin(call.next());
    cl::Triple to = readOrigin(call.next());
    const cl::Pitches fromPitches = readPitches(call, region, "src_row_pitch", "src_slice_pitch");
    const cl::Pitches toPitches = readPitches(call, region, "dst_row_pitch", "dst_slice_pitch");
    command.readEvents(call);
    self.context().requireOwn(source.context(), "src_buffer");
    requireInside(source, "the source", region, fromPitches, from, "src_origin");
    requireInside(self, "the buffer", region, toPitches, to, "dst_origin");
    const auto [sourceRoot, sourceStart] = source.memory->root();
    const auto [root, start] = self.memory->root();
    if (sourceRoot == root && cl::overlap(region, {sourceStart + fromPitches.offsetOf(from), fromPitches},
                                          {start + toPitches.offsetOf(to), toPitches})) {
        cl::fail(cl::api.clEnqueueCopyBufferRect.name, CL_MEM_COPY_OVERLAP);
    }
    const auto sourceBase = source.memory->blockBase();
    const auto base = self.memory->blockBase();
    from[0] += sourceBase.second;
    to[0] += base.second;
    const size_t fromStart = fromPitches.offsetOf(from);
    const size_t toStart = toPitches.offsetOf(to);
    const auto addRow = [&](cl::Steps& steps, const cl::Triple& row, bool isLast) {
        steps.enqueue(isLast, cl::api.clEnqueueCopyBuffer, sourceBase.first, base.first,
                      fromStart + fromPitches.offsetOf(row), toStart + toPitches.offsetOf(row), region[0]);
    };
    enqueueBlock(command, region, toPitches.row, addRow, cl::api.clEnqueueCopyBufferRect, sourceBase.first, base.first,
                 from.data(), to.data(), region.data(), fromPitches.row, fromPitches.slice, toPitches.row,
                 toPitches.slice);
    if (self.dtype() == nullptr) {
        self.setDType(source.dtype());
    }
    self.noteWrite({toStart - base.second, toPitches.extentOf(region)});
}

} // namespace rindow::classes
