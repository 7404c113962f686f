<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The constants of OpenCL 1.0 to 3.0, with the values of the Khronos headers.
 *
 * @strict-properties
 * @not-serializable
 */
final class OpenCL
{
    /** @var int */
    public const CL_SUCCESS = 0;
    /** @var int */
    public const CL_DEVICE_NOT_FOUND = -1;
    /** @var int */
    public const CL_DEVICE_NOT_AVAILABLE = -2;
    /** @var int */
    public const CL_COMPILER_NOT_AVAILABLE = -3;
    /** @var int */
    public const CL_MEM_OBJECT_ALLOCATION_FAILURE = -4;
    /** @var int */
    public const CL_OUT_OF_RESOURCES = -5;
    /** @var int */
    public const CL_OUT_OF_HOST_MEMORY = -6;
    /** @var int */
    public const CL_PROFILING_INFO_NOT_AVAILABLE = -7;
    /** @var int */
    public const CL_MEM_COPY_OVERLAP = -8;
    /** @var int */
    public const CL_IMAGE_FORMAT_MISMATCH = -9;
    /** @var int */
    public const CL_IMAGE_FORMAT_NOT_SUPPORTED = -10;
    /** @var int */
    public const CL_BUILD_PROGRAM_FAILURE = -11;
    /** @var int */
    public const CL_MAP_FAILURE = -12;
    /** @var int */
    public const CL_MISALIGNED_SUB_BUFFER_OFFSET = -13;
    /** @var int */
    public const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14;
    /** @var int */
    public const CL_COMPILE_PROGRAM_FAILURE = -15;
    /** @var int */
    public const CL_LINKER_NOT_AVAILABLE = -16;
    /** @var int */
    public const CL_LINK_PROGRAM_FAILURE = -17;
    /** @var int */
    public const CL_DEVICE_PARTITION_FAILED = -18;
    /** @var int */
    public const CL_KERNEL_ARG_INFO_NOT_AVAILABLE = -19;
    /** @var int */
    public const CL_INVALID_VALUE = -30;
    /** @var int */
    public const CL_INVALID_DEVICE_TYPE = -31;
    /** @var int */
    public const CL_INVALID_PLATFORM = -32;
    /** @var int */
    public const CL_INVALID_DEVICE = -33;
    /** @var int */
    public const CL_INVALID_CONTEXT = -34;
    /** @var int */
    public const CL_INVALID_QUEUE_PROPERTIES = -35;
    /** @var int */
    public const CL_INVALID_COMMAND_QUEUE = -36;
    /** @var int */
    public const CL_INVALID_HOST_PTR = -37;
    /** @var int */
    public const CL_INVALID_MEM_OBJECT = -38;
    /** @var int */
    public const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR = -39;
    /** @var int */
    public const CL_INVALID_IMAGE_SIZE = -40;
    /** @var int */
    public const CL_INVALID_SAMPLER = -41;
    /** @var int */
    public const CL_INVALID_BINARY = -42;
    /** @var int */
    public const CL_INVALID_BUILD_OPTIONS = -43;
    /** @var int */
    public const CL_INVALID_PROGRAM = -44;
    /** @var int */
    public const CL_INVALID_PROGRAM_EXECUTABLE = -45;
    /** @var int */
    public const CL_INVALID_KERNEL_NAME = -46;
    /** @var int */
    public const CL_INVALID_KERNEL_DEFINITION = -47;
    /** @var int */
    public const CL_INVALID_KERNEL = -48;
    /** @var int */
    public const CL_INVALID_ARG_INDEX = -49;
    /** @var int */
    public const CL_INVALID_ARG_VALUE = -50;
    /** @var int */
    public const CL_INVALID_ARG_SIZE = -51;
    /** @var int */
    public const CL_INVALID_KERNEL_ARGS = -52;
    /** @var int */
    public const CL_INVALID_WORK_DIMENSION = -53;
    /** @var int */
    public const CL_INVALID_WORK_GROUP_SIZE = -54;
    /** @var int */
    public const CL_INVALID_WORK_ITEM_SIZE = -55;
    /** @var int */
    public const CL_INVALID_GLOBAL_OFFSET = -56;
    /** @var int */
    public const CL_INVALID_EVENT_WAIT_LIST = -57;
    /** @var int */
    public const CL_INVALID_EVENT = -58;
    /** @var int */
    public const CL_INVALID_OPERATION = -59;
    /** @var int */
    public const CL_INVALID_GL_OBJECT = -60;
    /** @var int */
    public const CL_INVALID_BUFFER_SIZE = -61;
    /** @var int */
    public const CL_INVALID_MIP_LEVEL = -62;
    /** @var int */
    public const CL_INVALID_GLOBAL_WORK_SIZE = -63;
    /** @var int */
    public const CL_INVALID_PROPERTY = -64;
    /** @var int */
    public const CL_INVALID_IMAGE_DESCRIPTOR = -65;
    /** @var int */
    public const CL_INVALID_COMPILER_OPTIONS = -66;
    /** @var int */
    public const CL_INVALID_LINKER_OPTIONS = -67;
    /** @var int */
    public const CL_INVALID_DEVICE_PARTITION_COUNT = -68;
    /** @var int */
    public const CL_INVALID_PIPE_SIZE = -69;
    /** @var int */
    public const CL_INVALID_DEVICE_QUEUE = -70;
    /** @var int */
    public const CL_INVALID_SPEC_ID = -71;
    /** @var int */
    public const CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72;
    /** @var int */
    public const CL_FALSE = 0;
    /** @var int */
    public const CL_TRUE = 1;
    /** @var int */
    public const CL_BLOCKING = 1;
    /** @var int */
    public const CL_NON_BLOCKING = 0;
    /** @var int */
    public const CL_PLATFORM_PROFILE = 2304;
    /** @var int */
    public const CL_PLATFORM_VERSION = 2305;
    /** @var int */
    public const CL_PLATFORM_NAME = 2306;
    /** @var int */
    public const CL_PLATFORM_VENDOR = 2307;
    /** @var int */
    public const CL_PLATFORM_EXTENSIONS = 2308;
    /** @var int */
    public const CL_PLATFORM_HOST_TIMER_RESOLUTION = 2309;
    /** @var int */
    public const CL_PLATFORM_NUMERIC_VERSION = 2310;
    /** @var int */
    public const CL_PLATFORM_EXTENSIONS_WITH_VERSION = 2311;
    /** @var int */
    public const CL_DEVICE_TYPE_DEFAULT = 1;
    /** @var int */
    public const CL_DEVICE_TYPE_CPU = 2;
    /** @var int */
    public const CL_DEVICE_TYPE_GPU = 4;
    /** @var int */
    public const CL_DEVICE_TYPE_ACCELERATOR = 8;
    /** @var int */
    public const CL_DEVICE_TYPE_CUSTOM = 16;
    /** @var int */
    public const CL_DEVICE_TYPE_ALL = 0xFFFFFFFF;
    /** @var int */
    public const CL_DEVICE_TYPE = 0x1000;
    /** @var int */
    public const CL_DEVICE_VENDOR_ID = 0x1001;
    /** @var int */
    public const CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002;
    /** @var int */
    public const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS = 0x1003;
    /** @var int */
    public const CL_DEVICE_MAX_WORK_GROUP_SIZE = 0x1004;
    /** @var int */
    public const CL_DEVICE_MAX_WORK_ITEM_SIZES = 0x1005;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR = 0x1006;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT = 0x1007;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT = 0x1008;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG = 0x1009;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT = 0x100A;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE = 0x100B;
    /** @var int */
    public const CL_DEVICE_MAX_CLOCK_FREQUENCY = 0x100C;
    /** @var int */
    public const CL_DEVICE_ADDRESS_BITS = 0x100D;
    /** @var int */
    public const CL_DEVICE_MAX_READ_IMAGE_ARGS = 0x100E;
    /** @var int */
    public const CL_DEVICE_MAX_WRITE_IMAGE_ARGS = 0x100F;
    /** @var int */
    public const CL_DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010;
    /** @var int */
    public const CL_DEVICE_IMAGE2D_MAX_WIDTH = 0x1011;
    /** @var int */
    public const CL_DEVICE_IMAGE2D_MAX_HEIGHT = 0x1012;
    /** @var int */
    public const CL_DEVICE_IMAGE3D_MAX_WIDTH = 0x1013;
    /** @var int */
    public const CL_DEVICE_IMAGE3D_MAX_HEIGHT = 0x1014;
    /** @var int */
    public const CL_DEVICE_IMAGE3D_MAX_DEPTH = 0x1015;
    /** @var int */
    public const CL_DEVICE_IMAGE_SUPPORT = 0x1016;
    /** @var int */
    public const CL_DEVICE_MAX_PARAMETER_SIZE = 0x1017;
    /** @var int */
    public const CL_DEVICE_MAX_SAMPLERS = 0x1018;
    /** @var int */
    public const CL_DEVICE_MEM_BASE_ADDR_ALIGN = 0x1019;
    /** @var int */
    public const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE = 0x101A;
    /** @var int */
    public const CL_DEVICE_SINGLE_FP_CONFIG = 0x101B;
    /** @var int */
    public const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE = 0x101C;
    /** @var int */
    public const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE = 0x101D;
    /** @var int */
    public const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE = 0x101E;
    /** @var int */
    public const CL_DEVICE_GLOBAL_MEM_SIZE = 0x101F;
    /** @var int */
    public const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE = 0x1020;
    /** @var int */
    public const CL_DEVICE_MAX_CONSTANT_ARGS = 0x1021;
    /** @var int */
    public const CL_DEVICE_LOCAL_MEM_TYPE = 0x1022;
    /** @var int */
    public const CL_DEVICE_LOCAL_MEM_SIZE = 0x1023;
    /** @var int */
    public const CL_DEVICE_ERROR_CORRECTION_SUPPORT = 0x1024;
    /** @var int */
    public const CL_DEVICE_PROFILING_TIMER_RESOLUTION = 0x1025;
    /** @var int */
    public const CL_DEVICE_ENDIAN_LITTLE = 0x1026;
    /** @var int */
    public const CL_DEVICE_AVAILABLE = 0x1027;
    /** @var int */
    public const CL_DEVICE_COMPILER_AVAILABLE = 0x1028;
    /** @var int */
    public const CL_DEVICE_EXECUTION_CAPABILITIES = 0x1029;
    /** @var int */
    public const CL_DEVICE_QUEUE_PROPERTIES = 0x102A;
    /** @var int */
    public const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES = 0x102A;
    /** @var int */
    public const CL_DEVICE_NAME = 0x102B;
    /** @var int */
    public const CL_DEVICE_VENDOR = 0x102C;
    /** @var int */
    public const CL_DRIVER_VERSION = 0x102D;
    /** @var int */
    public const CL_DEVICE_PROFILE = 0x102E;
    /** @var int */
    public const CL_DEVICE_VERSION = 0x102F;
    /** @var int */
    public const CL_DEVICE_EXTENSIONS = 0x1030;
    /** @var int */
    public const CL_DEVICE_PLATFORM = 0x1031;
    /** @var int */
    public const CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032;
    /** @var int */
    public const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF = 0x1034;
    /** @var int */
    public const CL_DEVICE_HOST_UNIFIED_MEMORY = 0x1035;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR = 0x1036;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT = 0x1037;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT = 0x1038;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG = 0x1039;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT = 0x103A;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE = 0x103B;
    /** @var int */
    public const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF = 0x103C;
    /** @var int */
    public const CL_DEVICE_OPENCL_C_VERSION = 0x103D;
    /** @var int */
    public const CL_DEVICE_LINKER_AVAILABLE = 0x103E;
    /** @var int */
    public const CL_DEVICE_BUILT_IN_KERNELS = 0x103F;
    /** @var int */
    public const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE = 0x1040;
    /** @var int */
    public const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE = 0x1041;
    /** @var int */
    public const CL_DEVICE_PARENT_DEVICE = 0x1042;
    /** @var int */
    public const CL_DEVICE_PARTITION_MAX_SUB_DEVICES = 0x1043;
    /** @var int */
    public const CL_DEVICE_PARTITION_PROPERTIES = 0x1044;
    /** @var int */
    public const CL_DEVICE_PARTITION_AFFINITY_DOMAIN = 0x1045;
    /** @var int */
    public const CL_DEVICE_PARTITION_TYPE = 0x1046;
    /** @var int */
    public const CL_DEVICE_REFERENCE_COUNT = 0x1047;
    /** @var int */
    public const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC = 0x1048;
    /** @var int */
    public const CL_DEVICE_PRINTF_BUFFER_SIZE = 0x1049;
    /** @var int */
    public const CL_DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A;
    /** @var int */
    public const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B;
    /** @var int */
    public const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0x104C;
    /** @var int */
    public const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE = 0x104D;
    /** @var int */
    public const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES = 0x104E;
    /** @var int */
    public const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE = 0x104F;
    /** @var int */
    public const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE = 0x1050;
    /** @var int */
    public const CL_DEVICE_MAX_ON_DEVICE_QUEUES = 0x1051;
    /** @var int */
    public const CL_DEVICE_MAX_ON_DEVICE_EVENTS = 0x1052;
    /** @var int */
    public const CL_DEVICE_SVM_CAPABILITIES = 0x1053;
    /** @var int */
    public const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = 0x1054;
    /** @var int */
    public const CL_DEVICE_MAX_PIPE_ARGS = 0x1055;
    /** @var int */
    public const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS = 0x1056;
    /** @var int */
    public const CL_DEVICE_PIPE_MAX_PACKET_SIZE = 0x1057;
    /** @var int */
    public const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT = 0x1058;
    /** @var int */
    public const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT = 0x1059;
    /** @var int */
    public const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT = 0x105A;
    /** @var int */
    public const CL_DEVICE_IL_VERSION = 0x105B;
    /** @var int */
    public const CL_DEVICE_MAX_NUM_SUB_GROUPS = 0x105C;
    /** @var int */
    public const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 0x105D;
    /** @var int */
    public const CL_DEVICE_NUMERIC_VERSION = 0x105E;
    /** @var int */
    public const CL_DEVICE_EXTENSIONS_WITH_VERSION = 0x1060;
    /** @var int */
    public const CL_DEVICE_ILS_WITH_VERSION = 0x1061;
    /** @var int */
    public const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION = 0x1062;
    /** @var int */
    public const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES = 0x1063;
    /** @var int */
    public const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES = 0x1064;
    /** @var int */
    public const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = 0x1065;
    /** @var int */
    public const CL_DEVICE_OPENCL_C_ALL_VERSIONS = 0x1066;
    /** @var int */
    public const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x1067;
    /** @var int */
    public const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = 0x1068;
    /** @var int */
    public const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = 0x1069;
    /** @var int */
    public const CL_DEVICE_OPENCL_C_FEATURES = 0x106F;
    /** @var int */
    public const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES = 0x1070;
    /** @var int */
    public const CL_DEVICE_PIPE_SUPPORT = 0x1071;
    /** @var int */
    public const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED = 0x1072;
    /** @var int */
    public const CL_FP_DENORM = 1;
    /** @var int */
    public const CL_FP_INF_NAN = 2;
    /** @var int */
    public const CL_FP_ROUND_TO_NEAREST = 4;
    /** @var int */
    public const CL_FP_ROUND_TO_ZERO = 8;
    /** @var int */
    public const CL_FP_ROUND_TO_INF = 16;
    /** @var int */
    public const CL_FP_FMA = 32;
    /** @var int */
    public const CL_FP_SOFT_FLOAT = 64;
    /** @var int */
    public const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 128;
    /** @var int */
    public const CL_NONE = 0;
    /** @var int */
    public const CL_READ_ONLY_CACHE = 1;
    /** @var int */
    public const CL_READ_WRITE_CACHE = 2;
    /** @var int */
    public const CL_LOCAL = 1;
    /** @var int */
    public const CL_GLOBAL = 2;
    /** @var int */
    public const CL_EXEC_KERNEL = 1;
    /** @var int */
    public const CL_EXEC_NATIVE_KERNEL = 2;
    /** @var int */
    public const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1;
    /** @var int */
    public const CL_QUEUE_PROFILING_ENABLE = 2;
    /** @var int */
    public const CL_QUEUE_ON_DEVICE = 4;
    /** @var int */
    public const CL_QUEUE_ON_DEVICE_DEFAULT = 8;
    /** @var int */
    public const CL_CONTEXT_REFERENCE_COUNT = 0x1080;
    /** @var int */
    public const CL_CONTEXT_DEVICES = 0x1081;
    /** @var int */
    public const CL_CONTEXT_PROPERTIES = 0x1082;
    /** @var int */
    public const CL_CONTEXT_NUM_DEVICES = 0x1083;
    /** @var int */
    public const CL_CONTEXT_PLATFORM = 0x1084;
    /** @var int */
    public const CL_CONTEXT_INTEROP_USER_SYNC = 0x1085;
    /** @var int */
    public const CL_DEVICE_PARTITION_EQUALLY = 0x1086;
    /** @var int */
    public const CL_DEVICE_PARTITION_BY_COUNTS = 0x1087;
    /** @var int */
    public const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END = 0;
    /** @var int */
    public const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 0x1088;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_NUMA = 1;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE = 2;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE = 4;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE = 8;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE = 16;
    /** @var int */
    public const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = 32;
    /** @var int */
    public const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER = 1;
    /** @var int */
    public const CL_DEVICE_SVM_FINE_GRAIN_BUFFER = 2;
    /** @var int */
    public const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM = 4;
    /** @var int */
    public const CL_DEVICE_SVM_ATOMICS = 8;
    /** @var int */
    public const CL_QUEUE_CONTEXT = 0x1090;
    /** @var int */
    public const CL_QUEUE_DEVICE = 0x1091;
    /** @var int */
    public const CL_QUEUE_REFERENCE_COUNT = 0x1092;
    /** @var int */
    public const CL_QUEUE_PROPERTIES = 0x1093;
    /** @var int */
    public const CL_QUEUE_SIZE = 0x1094;
    /** @var int */
    public const CL_QUEUE_DEVICE_DEFAULT = 0x1095;
    /** @var int */
    public const CL_QUEUE_PROPERTIES_ARRAY = 0x1098;
    /** @var int */
    public const CL_MEM_READ_WRITE = 1;
    /** @var int */
    public const CL_MEM_WRITE_ONLY = 2;
    /** @var int */
    public const CL_MEM_READ_ONLY = 4;
    /** @var int */
    public const CL_MEM_USE_HOST_PTR = 8;
    /** @var int */
    public const CL_MEM_ALLOC_HOST_PTR = 16;
    /** @var int */
    public const CL_MEM_COPY_HOST_PTR = 32;
    /** @var int */
    public const CL_MEM_HOST_WRITE_ONLY = 128;
    /** @var int */
    public const CL_MEM_HOST_READ_ONLY = 256;
    /** @var int */
    public const CL_MEM_HOST_NO_ACCESS = 512;
    /** @var int */
    public const CL_MEM_SVM_FINE_GRAIN_BUFFER = 1024;
    /** @var int */
    public const CL_MEM_SVM_ATOMICS = 2048;
    /** @var int */
    public const CL_MEM_KERNEL_READ_AND_WRITE = 0x1000;
    /** @var int */
    public const CL_MIGRATE_MEM_OBJECT_HOST = 1;
    /** @var int */
    public const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 2;
    /** @var int */
    public const CL_R = 0x10B0;
    /** @var int */
    public const CL_A = 0x10B1;
    /** @var int */
    public const CL_RG = 0x10B2;
    /** @var int */
    public const CL_RA = 0x10B3;
    /** @var int */
    public const CL_RGB = 0x10B4;
    /** @var int */
    public const CL_RGBA = 0x10B5;
    /** @var int */
    public const CL_BGRA = 0x10B6;
    /** @var int */
    public const CL_ARGB = 0x10B7;
    /** @var int */
    public const CL_INTENSITY = 0x10B8;
    /** @var int */
    public const CL_LUMINANCE = 0x10B9;
    /** @var int */
    public const CL_Rx = 0x10BA;
    /** @var int */
    public const CL_RGx = 0x10BB;
    /** @var int */
    public const CL_RGBx = 0x10BC;
    /** @var int */
    public const CL_DEPTH = 0x10BD;
    /** @var int */
    public const CL_DEPTH_STENCIL = 0x10BE;
    /** @var int */
    public const CL_sRGB = 0x10BF;
    /** @var int */
    public const CL_sRGBx = 0x10C0;
    /** @var int */
    public const CL_sRGBA = 0x10C1;
    /** @var int */
    public const CL_sBGRA = 0x10C2;
    /** @var int */
    public const CL_ABGR = 0x10C3;
    /** @var int */
    public const CL_SNORM_INT8 = 0x10D0;
    /** @var int */
    public const CL_SNORM_INT16 = 0x10D1;
    /** @var int */
    public const CL_UNORM_INT8 = 0x10D2;
    /** @var int */
    public const CL_UNORM_INT16 = 0x10D3;
    /** @var int */
    public const CL_UNORM_SHORT_565 = 0x10D4;
    /** @var int */
    public const CL_UNORM_SHORT_555 = 0x10D5;
    /** @var int */
    public const CL_UNORM_INT_101010 = 0x10D6;
    /** @var int */
    public const CL_SIGNED_INT8 = 0x10D7;
    /** @var int */
    public const CL_SIGNED_INT16 = 0x10D8;
    /** @var int */
    public const CL_SIGNED_INT32 = 0x10D9;
    /** @var int */
    public const CL_UNSIGNED_INT8 = 0x10DA;
    /** @var int */
    public const CL_UNSIGNED_INT16 = 0x10DB;
    /** @var int */
    public const CL_UNSIGNED_INT32 = 0x10DC;
    /** @var int */
    public const CL_HALF_FLOAT = 0x10DD;
    /** @var int */
    public const CL_FLOAT = 0x10DE;
    /** @var int */
    public const CL_UNORM_INT24 = 0x10DF;
    /** @var int */
    public const CL_UNORM_INT_101010_2 = 0x10E0;
    /** @var int */
    public const CL_MEM_OBJECT_BUFFER = 0x10F0;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE2D = 0x10F1;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE3D = 0x10F2;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE2D_ARRAY = 0x10F3;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE1D = 0x10F4;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE1D_ARRAY = 0x10F5;
    /** @var int */
    public const CL_MEM_OBJECT_IMAGE1D_BUFFER = 0x10F6;
    /** @var int */
    public const CL_MEM_OBJECT_PIPE = 0x10F7;
    /** @var int */
    public const CL_MEM_TYPE = 0x1100;
    /** @var int */
    public const CL_MEM_FLAGS = 0x1101;
    /** @var int */
    public const CL_MEM_SIZE = 0x1102;
    /** @var int */
    public const CL_MEM_HOST_PTR = 0x1103;
    /** @var int */
    public const CL_MEM_MAP_COUNT = 0x1104;
    /** @var int */
    public const CL_MEM_REFERENCE_COUNT = 0x1105;
    /** @var int */
    public const CL_MEM_CONTEXT = 0x1106;
    /** @var int */
    public const CL_MEM_ASSOCIATED_MEMOBJECT = 0x1107;
    /** @var int */
    public const CL_MEM_OFFSET = 0x1108;
    /** @var int */
    public const CL_MEM_USES_SVM_POINTER = 0x1109;
    /** @var int */
    public const CL_MEM_PROPERTIES = 0x110A;
    /** @var int */
    public const CL_IMAGE_FORMAT = 0x1110;
    /** @var int */
    public const CL_IMAGE_ELEMENT_SIZE = 0x1111;
    /** @var int */
    public const CL_IMAGE_ROW_PITCH = 0x1112;
    /** @var int */
    public const CL_IMAGE_SLICE_PITCH = 0x1113;
    /** @var int */
    public const CL_IMAGE_WIDTH = 0x1114;
    /** @var int */
    public const CL_IMAGE_HEIGHT = 0x1115;
    /** @var int */
    public const CL_IMAGE_DEPTH = 0x1116;
    /** @var int */
    public const CL_IMAGE_ARRAY_SIZE = 0x1117;
    /** @var int */
    public const CL_IMAGE_BUFFER = 0x1118;
    /** @var int */
    public const CL_IMAGE_NUM_MIP_LEVELS = 0x1119;
    /** @var int */
    public const CL_IMAGE_NUM_SAMPLES = 0x111A;
    /** @var int */
    public const CL_PIPE_PACKET_SIZE = 0x1120;
    /** @var int */
    public const CL_PIPE_MAX_PACKETS = 0x1121;
    /** @var int */
    public const CL_PIPE_PROPERTIES = 0x1122;
    /** @var int */
    public const CL_ADDRESS_NONE = 0x1130;
    /** @var int */
    public const CL_ADDRESS_CLAMP_TO_EDGE = 0x1131;
    /** @var int */
    public const CL_ADDRESS_CLAMP = 0x1132;
    /** @var int */
    public const CL_ADDRESS_REPEAT = 0x1133;
    /** @var int */
    public const CL_ADDRESS_MIRRORED_REPEAT = 0x1134;
    /** @var int */
    public const CL_FILTER_NEAREST = 0x1140;
    /** @var int */
    public const CL_FILTER_LINEAR = 0x1141;
    /** @var int */
    public const CL_SAMPLER_REFERENCE_COUNT = 0x1150;
    /** @var int */
    public const CL_SAMPLER_CONTEXT = 0x1151;
    /** @var int */
    public const CL_SAMPLER_NORMALIZED_COORDS = 0x1152;
    /** @var int */
    public const CL_SAMPLER_ADDRESSING_MODE = 0x1153;
    /** @var int */
    public const CL_SAMPLER_FILTER_MODE = 0x1154;
    /** @var int */
    public const CL_SAMPLER_MIP_FILTER_MODE = 0x1155;
    /** @var int */
    public const CL_SAMPLER_LOD_MIN = 0x1156;
    /** @var int */
    public const CL_SAMPLER_LOD_MAX = 0x1157;
    /** @var int */
    public const CL_SAMPLER_PROPERTIES = 0x1158;
    /** @var int */
    public const CL_MAP_READ = 1;
    /** @var int */
    public const CL_MAP_WRITE = 2;
    /** @var int */
    public const CL_MAP_WRITE_INVALIDATE_REGION = 4;
    /** @var int */
    public const CL_PROGRAM_REFERENCE_COUNT = 0x1160;
    /** @var int */
    public const CL_PROGRAM_CONTEXT = 0x1161;
    /** @var int */
    public const CL_PROGRAM_NUM_DEVICES = 0x1162;
    /** @var int */
    public const CL_PROGRAM_DEVICES = 0x1163;
    /** @var int */
    public const CL_PROGRAM_SOURCE = 0x1164;
    /** @var int */
    public const CL_PROGRAM_BINARY_SIZES = 0x1165;
    /** @var int */
    public const CL_PROGRAM_BINARIES = 0x1166;
    /** @var int */
    public const CL_PROGRAM_NUM_KERNELS = 0x1167;
    /** @var int */
    public const CL_PROGRAM_KERNEL_NAMES = 0x1168;
    /** @var int */
    public const CL_PROGRAM_IL = 0x1169;
    /** @var int */
    public const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT = 0x116A;
    /** @var int */
    public const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT = 0x116B;
    /** @var int */
    public const CL_PROGRAM_BUILD_STATUS = 0x1181;
    /** @var int */
    public const CL_PROGRAM_BUILD_OPTIONS = 0x1182;
    /** @var int */
    public const CL_PROGRAM_BUILD_LOG = 0x1183;
    /** @var int */
    public const CL_PROGRAM_BINARY_TYPE = 0x1184;
    /** @var int */
    public const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185;
    /** @var int */
    public const CL_PROGRAM_BINARY_TYPE_NONE = 0;
    /** @var int */
    public const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1;
    /** @var int */
    public const CL_PROGRAM_BINARY_TYPE_LIBRARY = 2;
    /** @var int */
    public const CL_PROGRAM_BINARY_TYPE_EXECUTABLE = 4;
    /** @var int */
    public const CL_BUILD_SUCCESS = 0;
    /** @var int */
    public const CL_BUILD_NONE = -1;
    /** @var int */
    public const CL_BUILD_ERROR = -2;
    /** @var int */
    public const CL_BUILD_IN_PROGRESS = -3;
    /** @var int */
    public const CL_KERNEL_FUNCTION_NAME = 0x1190;
    /** @var int */
    public const CL_KERNEL_NUM_ARGS = 0x1191;
    /** @var int */
    public const CL_KERNEL_REFERENCE_COUNT = 0x1192;
    /** @var int */
    public const CL_KERNEL_CONTEXT = 0x1193;
    /** @var int */
    public const CL_KERNEL_PROGRAM = 0x1194;
    /** @var int */
    public const CL_KERNEL_ATTRIBUTES = 0x1195;
    /** @var int */
    public const CL_KERNEL_ARG_ADDRESS_QUALIFIER = 0x1196;
    /** @var int */
    public const CL_KERNEL_ARG_ACCESS_QUALIFIER = 0x1197;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_NAME = 0x1198;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_QUALIFIER = 0x1199;
    /** @var int */
    public const CL_KERNEL_ARG_NAME = 0x119A;
    /** @var int */
    public const CL_KERNEL_ARG_ADDRESS_GLOBAL = 0x119B;
    /** @var int */
    public const CL_KERNEL_ARG_ADDRESS_LOCAL = 0x119C;
    /** @var int */
    public const CL_KERNEL_ARG_ADDRESS_CONSTANT = 0x119D;
    /** @var int */
    public const CL_KERNEL_ARG_ADDRESS_PRIVATE = 0x119E;
    /** @var int */
    public const CL_KERNEL_ARG_ACCESS_READ_ONLY = 0x11A0;
    /** @var int */
    public const CL_KERNEL_ARG_ACCESS_WRITE_ONLY = 0x11A1;
    /** @var int */
    public const CL_KERNEL_ARG_ACCESS_READ_WRITE = 0x11A2;
    /** @var int */
    public const CL_KERNEL_ARG_ACCESS_NONE = 0x11A3;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_NONE = 0;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_CONST = 1;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_RESTRICT = 2;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_VOLATILE = 4;
    /** @var int */
    public const CL_KERNEL_ARG_TYPE_PIPE = 8;
    /** @var int */
    public const CL_KERNEL_WORK_GROUP_SIZE = 0x11B0;
    /** @var int */
    public const CL_KERNEL_COMPILE_WORK_GROUP_SIZE = 0x11B1;
    /** @var int */
    public const CL_KERNEL_LOCAL_MEM_SIZE = 0x11B2;
    /** @var int */
    public const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x11B3;
    /** @var int */
    public const CL_KERNEL_PRIVATE_MEM_SIZE = 0x11B4;
    /** @var int */
    public const CL_KERNEL_GLOBAL_WORK_SIZE = 0x11B5;
    /** @var int */
    public const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE = 0x2033;
    /** @var int */
    public const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE = 0x2034;
    /** @var int */
    public const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT = 0x11B8;
    /** @var int */
    public const CL_KERNEL_MAX_NUM_SUB_GROUPS = 0x11B9;
    /** @var int */
    public const CL_KERNEL_COMPILE_NUM_SUB_GROUPS = 0x11BA;
    /** @var int */
    public const CL_KERNEL_EXEC_INFO_SVM_PTRS = 0x11B6;
    /** @var int */
    public const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM = 0x11B7;
    /** @var int */
    public const CL_EVENT_COMMAND_QUEUE = 0x11D0;
    /** @var int */
    public const CL_EVENT_COMMAND_TYPE = 0x11D1;
    /** @var int */
    public const CL_EVENT_REFERENCE_COUNT = 0x11D2;
    /** @var int */
    public const CL_EVENT_COMMAND_EXECUTION_STATUS = 0x11D3;
    /** @var int */
    public const CL_EVENT_CONTEXT = 0x11D4;
    /** @var int */
    public const CL_COMMAND_NDRANGE_KERNEL = 0x11F0;
    /** @var int */
    public const CL_COMMAND_TASK = 0x11F1;
    /** @var int */
    public const CL_COMMAND_NATIVE_KERNEL = 0x11F2;
    /** @var int */
    public const CL_COMMAND_READ_BUFFER = 0x11F3;
    /** @var int */
    public const CL_COMMAND_WRITE_BUFFER = 0x11F4;
    /** @var int */
    public const CL_COMMAND_COPY_BUFFER = 0x11F5;
    /** @var int */
    public const CL_COMMAND_READ_IMAGE = 0x11F6;
    /** @var int */
    public const CL_COMMAND_WRITE_IMAGE = 0x11F7;
    /** @var int */
    public const CL_COMMAND_COPY_IMAGE = 0x11F8;
    /** @var int */
    public const CL_COMMAND_COPY_IMAGE_TO_BUFFER = 0x11F9;
    /** @var int */
    public const CL_COMMAND_COPY_BUFFER_TO_IMAGE = 0x11FA;
    /** @var int */
    public const CL_COMMAND_MAP_BUFFER = 0x11FB;
    /** @var int */
    public const CL_COMMAND_MAP_IMAGE = 0x11FC;
    /** @var int */
    public const CL_COMMAND_UNMAP_MEM_OBJECT = 0x11FD;
    /** @var int */
    public const CL_COMMAND_MARKER = 0x11FE;
    /** @var int */
    public const CL_COMMAND_ACQUIRE_GL_OBJECTS = 0x11FF;
    /** @var int */
    public const CL_COMMAND_RELEASE_GL_OBJECTS = 0x1200;
    /** @var int */
    public const CL_COMMAND_READ_BUFFER_RECT = 0x1201;
    /** @var int */
    public const CL_COMMAND_WRITE_BUFFER_RECT = 0x1202;
    /** @var int */
    public const CL_COMMAND_COPY_BUFFER_RECT = 0x1203;
    /** @var int */
    public const CL_COMMAND_USER = 0x1204;
    /** @var int */
    public const CL_COMMAND_BARRIER = 0x1205;
    /** @var int */
    public const CL_COMMAND_MIGRATE_MEM_OBJECTS = 0x1206;
    /** @var int */
    public const CL_COMMAND_FILL_BUFFER = 0x1207;
    /** @var int */
    public const CL_COMMAND_FILL_IMAGE = 0x1208;
    /** @var int */
    public const CL_COMMAND_SVM_FREE = 0x1209;
    /** @var int */
    public const CL_COMMAND_SVM_MEMCPY = 0x120A;
    /** @var int */
    public const CL_COMMAND_SVM_MEMFILL = 0x120B;
    /** @var int */
    public const CL_COMMAND_SVM_MAP = 0x120C;
    /** @var int */
    public const CL_COMMAND_SVM_UNMAP = 0x120D;
    /** @var int */
    public const CL_COMMAND_SVM_MIGRATE_MEM = 0x120E;
    /** @var int */
    public const CL_COMPLETE = 0;
    /** @var int */
    public const CL_RUNNING = 1;
    /** @var int */
    public const CL_SUBMITTED = 2;
    /** @var int */
    public const CL_QUEUED = 3;
    /** @var int */
    public const CL_BUFFER_CREATE_TYPE_REGION = 0x1220;
    /** @var int */
    public const CL_PROFILING_COMMAND_QUEUED = 0x1280;
    /** @var int */
    public const CL_PROFILING_COMMAND_SUBMIT = 0x1281;
    /** @var int */
    public const CL_PROFILING_COMMAND_START = 0x1282;
    /** @var int */
    public const CL_PROFILING_COMMAND_END = 0x1283;
    /** @var int */
    public const CL_PROFILING_COMMAND_COMPLETE = 0x1284;
    /** @var int */
    public const CL_DEVICE_ATOMIC_ORDER_RELAXED = 1;
    /** @var int */
    public const CL_DEVICE_ATOMIC_ORDER_ACQ_REL = 2;
    /** @var int */
    public const CL_DEVICE_ATOMIC_ORDER_SEQ_CST = 4;
    /** @var int */
    public const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM = 8;
    /** @var int */
    public const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP = 16;
    /** @var int */
    public const CL_DEVICE_ATOMIC_SCOPE_DEVICE = 32;
    /** @var int */
    public const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 64;
    /** @var int */
    public const CL_DEVICE_QUEUE_SUPPORTED = 1;
    /** @var int */
    public const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT = 2;
    /** @var int */
    public const CL_KHRONOS_VENDOR_ID_CODEPLAY = 0x10004;
    /** @var int */
    public const CL_PLATFORM_NOT_FOUND_KHR = -1001;
    /** @var int */
    public const CL_PLATFORM_ICD_SUFFIX_KHR = 2336;
    /** @var int */
    public const CL_DEVICE_HALF_FP_CONFIG = 0x1033;
    /** @var int */
    public const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000;
    /** @var int */
    public const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001;
    /** @var int */
    public const CL_DEVICE_WARP_SIZE_NV = 0x4003;
    /** @var int */
    public const CL_DEVICE_DEVICE_ENQUEUE_SUPPORT = 0x1070;
    /** @var int */
    public const CL_DEVICE_UUID_KHR = 0x106A;
    /** @var int */
    public const CL_DRIVER_UUID_KHR = 0x106B;
    /** @var int */
    public const CL_DEVICE_LUID_VALID_KHR = 0x106C;
    /** @var int */
    public const CL_DEVICE_LUID_KHR = 0x106D;
    /** @var int */
    public const CL_DEVICE_NODE_MASK_KHR = 0x106E;
    /** @var int */
    public const CL_DEVICE_PCI_BUS_INFO_KHR = 0x410F;
    /** @var int */
    public const CL_DEVICE_BOARD_NAME_AMD = 0x4038;
    /** @var int */
    public const CL_DEVICE_TOPOLOGY_AMD = 0x4037;
}
