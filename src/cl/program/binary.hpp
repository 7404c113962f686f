#pragma once

#include "cl/program/signature.hpp"

#include <map>

namespace rindow::cl {

using Signatures = std::map<std::string, Signature, std::less<>>;

// A program's code for one device. A raw vendor binary has nothing but the code.
struct Binary {
    std::string platform;
    std::string device;
    Signatures signatures;
    std::string code;

    // Opens an envelope, or takes any other bytes as raw. Throws BadEnvelope.
    static Binary open(std::string_view bytes);
    std::string seal() const;
};

} // namespace rindow::cl
