PHP_ARG_ENABLE([rindow_opencl],
  [whether to enable OpenCL support],
  [AS_HELP_STRING([--enable-rindow-opencl], [Enable OpenCL support])],
  [no])

PHP_ARG_WITH([opencl-headers],
  [for the folder of the OpenCL headers],
  [AS_HELP_STRING([--with-opencl-headers=DIR], [The folder that holds CL/cl.h, if the compiler does not find it])],
  [no], [no])

PHP_ARG_WITH([vkfft],
  [whether to use VkFFT if it is found],
  [AS_HELP_STRING([--with-vkfft=DIR], [The folder that holds vkFFT.h, if the compiler does not find it])],
  [yes], [no])

if test "$PHP_RINDOW_OPENCL" != "no"; then
  PHP_REQUIRE_CXX()

  dnl Full debug information, which is autoconf's default, takes a quarter of the build. Line numbers do for a backtrace.
  if test "$ext_shared" = "yes" && test "$CXXFLAGS" = "-g -O2"; then
    CXXFLAGS="-g1 -O2"
  fi

  RINDOW_OPENCL_FLAGS="-std=c++17 -fvisibility=hidden -fvisibility-inlines-hidden -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1"
  dnl The host's loops must round each step as a device does, and be vectorised. No OpenMP library is linked.
  RINDOW_OPENCL_FLAGS="$RINDOW_OPENCL_FLAGS -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd"
  dnl g++ copies and clears a struct such as a shape with x86's string instructions, which are slow to start.
  rindow_opencl_copies=vector_loop:1024:noalign,libcall:-1:noalign
  rindow_opencl_copies="-mmemcpy-strategy=$rindow_opencl_copies -mmemset-strategy=$rindow_opencl_copies"
  if echo | $CXX -Werror $rindow_opencl_copies -x c++ -fsyntax-only - 2>/dev/null; then
    RINDOW_OPENCL_FLAGS="$RINDOW_OPENCL_FLAGS $rindow_opencl_copies"
  fi
  if test "$PHP_OPENCL_HEADERS" != "no" && test "$PHP_OPENCL_HEADERS" != "yes"; then
    CPPFLAGS="$CPPFLAGS -I$PHP_OPENCL_HEADERS"
  fi
  AC_CHECK_HEADER([CL/cl.h], [],
    [AC_MSG_ERROR([CL/cl.h was not found: install opencl-headers, or give --with-opencl-headers=DIR])],
    [#define CL_TARGET_OPENCL_VERSION 300])

  dnl VkFFT is a header of code. Without it, only large Fourier transforms on a GPU are missing.
  if test "$PHP_VKFFT" != "no"; then
    test "$PHP_VKFFT" = "yes" || CPPFLAGS="$CPPFLAGS -isystem $PHP_VKFFT"
    AC_MSG_CHECKING([for vkFFT.h])
    if printf '#define VKFFT_BACKEND 3\n#include <vkFFT.h>\n' | $CXX $CPPFLAGS -E -x c++ - >/dev/null 2>&1; then
      AC_MSG_RESULT([yes])
      AC_DEFINE([RINDOW_HAS_VKFFT], [1], [Whether vkFFT.h was found])
    else
      AC_MSG_RESULT([no: Fft will refuse large arrays on a GPU; install libvkfft-dev to have them])
    fi
  fi

  dnl The loader and CLBlast are opened at first use, so neither is linked.
  PHP_CHECK_LIBRARY([dl], [dlopen], [PHP_ADD_LIBRARY([dl], [1], [RINDOW_OPENCL_SHARED_LIBADD])])
  PHP_ADD_LIBRARY([pthread], [1], [RINDOW_OPENCL_SHARED_LIBADD])
  PHP_SUBST([RINDOW_OPENCL_SHARED_LIBADD])

  dnl Parsing headers and instantiating templates outweigh our own code, so each folder is compiled as one unit.
  RINDOW_OPENCL_SOURCES=
  rindow_opencl_dir=PHP_EXT_SRCDIR([rindow_opencl])
  rm -rf "$rindow_opencl_dir/units"
  mkdir "$rindow_opencl_dir/units"
  for source in `cd "$rindow_opencl_dir" && find src/ -name '*.cpp' ! -name '*_windows.cpp' | tr -s / | sort`; do
    unit=units/`dirname $source | tr / _`.cpp
    test -f "$rindow_opencl_dir/$unit" || RINDOW_OPENCL_SOURCES="$RINDOW_OPENCL_SOURCES $unit"
    echo "#include \"../$source\"" >> "$rindow_opencl_dir/$unit"
  done
  PHP_NEW_EXTENSION([rindow_opencl], [$RINDOW_OPENCL_SOURCES], [$ext_shared], [], [$RINDOW_OPENCL_FLAGS], [cxx])
  PHP_ADD_EXTENSION_DEP([rindow_opencl], [spl])
  PHP_ADD_INCLUDE([$ext_srcdir/src])
  PHP_ADD_INCLUDE([$ext_srcdir/include])
  PHP_ADD_BUILD_DIR([$ext_builddir/units])
  PHP_INSTALL_HEADERS([ext/rindow_opencl], [include/Rindow/OpenCL/])
fi
