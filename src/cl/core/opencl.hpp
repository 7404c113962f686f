#pragma once

// The Khronos headers give types and constants only: nothing links against the loader.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_NO_EXTENSION_PROTOTYPES
#include <CL/cl.h>

static_assert(sizeof(void*) == 8, "rindow_opencl needs a 64-bit platform");
