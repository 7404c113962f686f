#include "cl/program/envelope.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr size_t wordBytes = 8;

uint64_t littleEndian(std::string_view bytes)
{
    uint64_t value = 0;
    for (size_t index = bytes.size(); index-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[index]);
    }
    return value;
}

[[noreturn]] void failDamaged()
{
    throw BadEnvelope("is truncated or damaged");
}

} // namespace

bool EnvelopeFormat::resembles(std::string_view bytes) const
{
    if (bytes.size() < wordBytes) {
        return startsWith(magic, bytes);
    }
    size_t same = 0;
    for (size_t index = 0; index < wordBytes; ++index) {
        same += bytes[index] == magic[index] ? 1 : 0;
    }
    return same >= wordBytes - 2 || bytes.substr(bytes.size() - wordBytes) == magic;
}

// FNV-1a, 64 bits. Each step is reversible, so a change in any one byte always shows.
uint64_t checksum(std::string_view bytes)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

EnvelopeWriter::EnvelopeWriter(const EnvelopeFormat& format) : magic_(format.magic), bytes_(format.magic)
{
    number(format.version);
}

void EnvelopeWriter::number(uint64_t value)
{
    for (size_t index = 0; index < wordBytes; ++index, value >>= 8U) {
        bytes_ += static_cast<char>(value & 0xffU);
    }
}

void EnvelopeWriter::text(std::string_view value)
{
    number(value.size());
    bytes_ += value;
}

std::string EnvelopeWriter::seal()
{
    number(checksum(bytes_));
    bytes_ += magic_;
    return std::move(bytes_);
}

EnvelopeReader::EnvelopeReader(const EnvelopeFormat& format, std::string_view bytes)
{
    if (bytes.size() < 4 * wordBytes || !startsWith(bytes, format.magic) ||
        bytes.substr(bytes.size() - wordBytes) != format.magic) {
        failDamaged();
    }
    rest_ = bytes.substr(0, bytes.size() - 2 * wordBytes);
    if (checksum(rest_) != littleEndian(bytes.substr(rest_.size(), wordBytes))) {
        failDamaged();
    }
    take(wordBytes);
    if (const uint64_t version = number(); version != format.version) {
        throw BadEnvelope(join({"has format version ", version, ", which needs a newer rindow_opencl"}));
    }
}

std::string_view EnvelopeReader::take(uint64_t size)
{
    if (size > rest_.size()) {
        failDamaged();
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

uint64_t EnvelopeReader::number()
{
    return littleEndian(take(wordBytes));
}

std::string_view EnvelopeReader::text()
{
    return take(number());
}

} // namespace rindow::cl
