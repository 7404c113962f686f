#include "cl/program/binary.hpp"

#include "cl/program/envelope.hpp"

namespace rindow::cl {
namespace {

constexpr EnvelopeFormat binaryFormat{"\x89RCLBIN\n", 1};
// Drivers read a header without looking at the length, and no real binary is this short.
constexpr size_t shortestRawBinary = 32;

Signature readParameters(EnvelopeReader& reader)
{
    Signature signature;
    for (uint64_t count = reader.number(); count > 0; --count) {
        Declaration declaration;
        declaration.name = reader.text();
        declaration.typeName = reader.text();
        declaration.address = static_cast<cl_uint>(reader.number());
        declaration.access = static_cast<cl_uint>(reader.number());
        declaration.qualifiers = reader.number();
        signature.emplace_back(std::move(declaration));
    }
    return signature;
}

} // namespace

Binary Binary::open(std::string_view bytes)
{
    Binary binary;
    if (!binaryFormat.resembles(bytes) && bytes.size() >= shortestRawBinary) {
        binary.code = bytes;
        return binary;
    }
    EnvelopeReader reader(binaryFormat, bytes);
    binary.platform = reader.text();
    binary.device = reader.text();
    for (uint64_t count = reader.number(); count > 0; --count) {
        const std::string name(reader.text());
        binary.signatures[name] = readParameters(reader);
    }
    binary.code = reader.text();
    return binary;
}

std::string Binary::seal() const
{
    EnvelopeWriter writer(binaryFormat);
    writer.text(platform);
    writer.text(device);
    writer.number(signatures.size());
    for (const auto& [name, signature] : signatures) {
        writer.text(name);
        writer.number(signature.size());
        for (const Parameter& parameter : signature) {
            writer.text(parameter.name);
            writer.text(parameter.typeName);
            writer.number(parameter.address);
            writer.number(parameter.access);
            writer.number(parameter.qualifiers);
        }
    }
    writer.text(code);
    return writer.seal();
}

} // namespace rindow::cl
