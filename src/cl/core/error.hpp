#pragma once

#include "cl/core/opencl.hpp"
#include "support/text.hpp"

#include <stdexcept>

namespace rindow::cl {

// A call that the driver refused, or that we refused in its place.
class Error : public std::runtime_error {
public:
    Error(std::string_view call, cl_int code, std::string_view cause);
    cl_int code() const { return code_; }

private:
    cl_int code_;
};

class BuildError : public Error {
public:
    BuildError(std::string_view call, cl_int code, const std::string& log);
    const std::string& log() const { return log_; }

private:
    std::string log_;
};

// A bad value. The parameter is named as in the running PHP method; what() is the rule it broke.
class BadArgument : public std::invalid_argument {
public:
    BadArgument(const char* parameter, const std::string& rule, cl_int code);
    const char* parameter() const { return parameter_; }
    cl_int code() const { return code_; }

private:
    const char* parameter_;
    cl_int code_;
};

// With no cause, the message gives the usual one for the code.
[[noreturn]] void fail(std::string_view call, cl_int code, Pieces cause = {});
[[noreturn]] void refuse(const char* parameter, Pieces rule, cl_int code = CL_INVALID_VALUE);

const char* errorName(cl_int code);

} // namespace rindow::cl
