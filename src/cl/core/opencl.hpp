#pragma once

// The Khronos headers give types and constants only: nothing links against the loader.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_NO_EXTENSION_PROTOTYPES
#include <CL/cl.h>
#include <CL/cl_ext.h>

// Headers before 2021 lack it.
#ifndef CL_DEVICE_PCI_BUS_INFO_KHR
#define CL_DEVICE_PCI_BUS_INFO_KHR 0x410F
#endif

static_assert(sizeof(void*) == 8, "rindow_opencl needs a 64-bit platform");
