#include "cl/core/error.hpp"

namespace rindow::cl {
namespace {

struct KnownError {
    cl_int code;
    const char* name;
    const char* cause;
};

// clang-format off
#define KNOWN(code, cause) {code, #code, cause}
// clang-format on

constexpr KnownError knownErrors[] = {
    KNOWN(CL_SUCCESS, ""),
    KNOWN(CL_DEVICE_NOT_FOUND,
          "no device has the requested type; install its vendor's OpenCL driver, or pocl-opencl-icd for the CPU"),
    KNOWN(CL_DEVICE_NOT_AVAILABLE, "the device is switched off or in exclusive use"),
    KNOWN(CL_COMPILER_NOT_AVAILABLE, "the driver has no compiler; load a binary instead"),
    KNOWN(CL_MEM_OBJECT_ALLOCATION_FAILURE, "the device is out of memory"),
    KNOWN(CL_OUT_OF_RESOURCES, "the device ran out of resources, or an earlier kernel accessed memory out of bounds"),
    KNOWN(CL_OUT_OF_HOST_MEMORY, "the driver could not allocate host memory"),
    KNOWN(CL_PROFILING_INFO_NOT_AVAILABLE, "the command is not complete, or its queue lacks CL_QUEUE_PROFILING_ENABLE"),
    KNOWN(CL_MEM_COPY_OVERLAP, "the source and the destination overlap"),
    KNOWN(CL_IMAGE_FORMAT_MISMATCH, "the two images have different formats"),
    KNOWN(CL_IMAGE_FORMAT_NOT_SUPPORTED, "the format is not among Context::getSupportedImageFormats()"),
    KNOWN(CL_BUILD_PROGRAM_FAILURE, "the program did not build"),
    KNOWN(CL_MAP_FAILURE, "the driver could not map the memory"),
    KNOWN(CL_MISALIGNED_SUB_BUFFER_OFFSET, "the offset is not a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN / 8"),
    KNOWN(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "an awaited event has failed"),
    KNOWN(CL_COMPILE_PROGRAM_FAILURE, "the program did not compile"),
    KNOWN(CL_LINKER_NOT_AVAILABLE, "the driver has no linker"),
    KNOWN(CL_LINK_PROGRAM_FAILURE, "the programs did not link"),
    KNOWN(CL_DEVICE_PARTITION_FAILED, "the device cannot be split that way"),
    KNOWN(CL_KERNEL_ARG_INFO_NOT_AVAILABLE, "the program does not describe its kernels' parameters"),
    KNOWN(CL_INVALID_VALUE, "the driver does not accept one of the values"),
    KNOWN(CL_INVALID_DEVICE_TYPE, "the device type is not a CL_DEVICE_TYPE_* mask"),
    KNOWN(CL_INVALID_PLATFORM, "the platform is not valid"),
    KNOWN(CL_INVALID_DEVICE, "the device does not belong to this context or program"),
    KNOWN(CL_INVALID_CONTEXT, "the objects belong to different contexts"),
    KNOWN(CL_INVALID_QUEUE_PROPERTIES, "the device does not support these queue properties"),
    KNOWN(CL_INVALID_COMMAND_QUEUE, "the queue is unusable, often after a kernel accessed memory out of bounds"),
    KNOWN(CL_INVALID_HOST_PTR, "the host buffer does not fit the flags"),
    KNOWN(CL_INVALID_MEM_OBJECT, "the memory object is of the wrong kind"),
    KNOWN(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the channel order and channel type do not go together"),
    KNOWN(CL_INVALID_IMAGE_SIZE, "the image is larger than the device allows"),
    KNOWN(CL_INVALID_SAMPLER, "the sampler is not valid"),
    KNOWN(CL_INVALID_BINARY, "the binary was made for another device or driver"),
    KNOWN(CL_INVALID_BUILD_OPTIONS, "the compiler does not know one of the options"),
    KNOWN(CL_INVALID_PROGRAM, "the program is not valid for this call"),
    KNOWN(CL_INVALID_PROGRAM_EXECUTABLE, "the program has not been built for this device"),
    KNOWN(CL_INVALID_KERNEL_NAME, "the program has no kernel of that name"),
    KNOWN(CL_INVALID_KERNEL_DEFINITION, "the kernel differs between the program's devices"),
    KNOWN(CL_INVALID_KERNEL, "the kernel is not valid"),
    KNOWN(CL_INVALID_ARG_INDEX, "the kernel has no parameter at that index"),
    KNOWN(CL_INVALID_ARG_VALUE, "the value does not suit the kernel's parameter"),
    KNOWN(CL_INVALID_ARG_SIZE, "the value's size differs from that of the kernel's parameter"),
    KNOWN(CL_INVALID_KERNEL_ARGS, "an argument of the kernel is not set"),
    KNOWN(CL_INVALID_WORK_DIMENSION, "a range has one to three dimensions"),
    KNOWN(CL_INVALID_WORK_GROUP_SIZE, "the group size does not suit the range, the kernel or the device"),
    KNOWN(CL_INVALID_WORK_ITEM_SIZE, "the group size exceeds CL_DEVICE_MAX_WORK_ITEM_SIZES"),
    KNOWN(CL_INVALID_GLOBAL_OFFSET, "the offset plus the range exceeds the device's size_t"),
    KNOWN(CL_INVALID_EVENT_WAIT_LIST, "an awaited event is not valid"),
    KNOWN(CL_INVALID_EVENT, "the event is not of the kind that this call needs"),
    KNOWN(CL_INVALID_OPERATION, "the object's state, its flags or the device do not allow this call"),
    KNOWN(CL_INVALID_GL_OBJECT, "the OpenGL object is not valid"),
    KNOWN(CL_INVALID_BUFFER_SIZE, "the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
    KNOWN(CL_INVALID_MIP_LEVEL, "the mipmap level is not valid"),
    KNOWN(CL_INVALID_GLOBAL_WORK_SIZE, "the range exceeds what the device can launch"),
    KNOWN(CL_INVALID_PROPERTY, "a property is unknown, repeated or out of range"),
    KNOWN(CL_INVALID_IMAGE_DESCRIPTOR, "the shape does not suit the image type"),
    KNOWN(CL_INVALID_COMPILER_OPTIONS, "the compiler does not know one of the options"),
    KNOWN(CL_INVALID_LINKER_OPTIONS, "the linker does not know one of the options"),
    KNOWN(CL_INVALID_DEVICE_PARTITION_COUNT, "the device has too few compute units for this partition"),
    KNOWN(CL_INVALID_PIPE_SIZE, "the packet size or count exceeds the device's limit"),
    KNOWN(CL_INVALID_DEVICE_QUEUE, "the queue was not created with CL_QUEUE_ON_DEVICE"),
    KNOWN(CL_INVALID_SPEC_ID, "the module has no specialization constant with that id"),
    KNOWN(CL_MAX_SIZE_RESTRICTION_EXCEEDED, "the buffer is larger than the kernel allows"),
    KNOWN(CL_PLATFORM_NOT_FOUND_KHR,
          "no OpenCL driver is installed; install your GPU vendor's, or pocl-opencl-icd for the CPU"),
    // The statuses that CLBlast adds to those of OpenCL.
    {-1024, "CLBlastNotImplemented", "CLBlast does not implement this routine"},
    {-1022, "CLBlastInvalidMatrixA", "the matrix is not a valid buffer"},
    {-1021, "CLBlastInvalidMatrixB", "the matrix is not a valid buffer"},
    {-1020, "CLBlastInvalidMatrixC", "the matrix is not a valid buffer"},
    {-1019, "CLBlastInvalidVectorX", "the vector is not a valid buffer"},
    {-1018, "CLBlastInvalidVectorY", "the vector is not a valid buffer"},
    {-1017, "CLBlastInvalidDimension", "a dimension is 0"},
    {-1016, "CLBlastInvalidLeadDimA", "the leading dimension is too small"},
    {-1015, "CLBlastInvalidLeadDimB", "the leading dimension is too small"},
    {-1014, "CLBlastInvalidLeadDimC", "the leading dimension is too small"},
    {-1013, "CLBlastInvalidIncrementX", "the increment is 0"},
    {-1012, "CLBlastInvalidIncrementY", "the increment is 0"},
    {-1011, "CLBlastInsufficientMemoryA", "the buffer is too small"},
    {-1010, "CLBlastInsufficientMemoryB", "the buffer is too small"},
    {-1009, "CLBlastInsufficientMemoryC", "the buffer is too small"},
    {-1008, "CLBlastInsufficientMemoryX", "the buffer is too small"},
    {-1007, "CLBlastInsufficientMemoryY", "the buffer is too small"},
    {-2050, "CLBlastInsufficientMemoryTemp", "the buffer is too small"},
    {-2049, "CLBlastInvalidBatchCount", "the batch count is 0"},
    {-2046, "CLBlastInvalidLocalMemUsage", "the device has too little local memory for CLBlast's kernel"},
    {-2044, "CLBlastNoDoublePrecision", "the device has no float64"},
    {-2043, "CLBlastInvalidVectorScalar", "the vector is not a valid buffer"},
    {-2042, "CLBlastInsufficientMemoryScalar", "the buffer is too small"},
    {-2041, "CLBlastDatabaseError", "CLBlast has no tuning parameters for this device"},
    {-2040, "CLBlastUnknownError", "CLBlast has written the cause to standard error"},
    {-2039, "CLBlastUnexpectedError", "CLBlast met an error that it did not expect"},
};

KnownError describe(cl_int code)
{
    for (const KnownError& known : knownErrors) {
        if (known.code == code) {
            return known;
        }
    }
    return {code, "CL_UNKNOWN_ERROR", "the code is the vendor's own; a kernel may have accessed memory out of bounds"};
}

} // namespace

Error::Error(std::string_view call, cl_int code, std::string_view cause)
    : std::runtime_error(join(
          {call, " failed with ", errorName(code), " (", code, "): ", cause.empty() ? describe(code).cause : cause})),
      code_(code)
{
}

BuildError::BuildError(std::string_view call, cl_int code, const std::string& log)
    : Error(call, code, join({describe(code).cause, log.empty() ? ", and the driver gave no log" : "\n", log})),
      log_(log)
{
}

BadArgument::BadArgument(const char* parameter, const std::string& rule, cl_int code)
    : std::invalid_argument(rule), parameter_(parameter), code_(code)
{
}

void fail(std::string_view call, cl_int code, Pieces cause)
{
    throw Error(call, code, join(cause));
}

void refuse(const char* parameter, Pieces rule, cl_int code)
{
    throw BadArgument(parameter, join(rule), code);
}

const char* errorName(cl_int code)
{
    return describe(code).name;
}

} // namespace rindow::cl
