#include "cl/program/envelope.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr size_t word = 8;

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
    throw BadRecord("is truncated or damaged");
}

} // namespace

bool RecordFormat::resembles(std::string_view bytes) const
{
    if (bytes.size() < word) {
        return startsWith(magic, bytes);
    }
    size_t same = 0;
    for (size_t index = 0; index < word; ++index) {
        same += bytes[index] == magic[index] ? 1 : 0;
    }
    return same >= word - 2 || bytes.substr(bytes.size() - word) == magic;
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

RecordWriter::RecordWriter(const RecordFormat& format) : magic_(format.magic), bytes_(format.magic)
{
    number(format.version);
}

void RecordWriter::number(uint64_t value)
{
    for (size_t index = 0; index < word; ++index, value >>= 8U) {
        bytes_ += static_cast<char>(value & 0xffU);
    }
}

void RecordWriter::text(std::string_view value)
{
    number(value.size());
    bytes_ += value;
}

std::string RecordWriter::seal()
{
    number(checksum(bytes_));
    bytes_ += magic_;
    return std::move(bytes_);
}

RecordReader::RecordReader(const RecordFormat& format, std::string_view bytes)
{
    if (bytes.size() < 4 * word || !startsWith(bytes, format.magic) ||
        bytes.substr(bytes.size() - word) != format.magic) {
        failDamaged();
    }
    rest_ = bytes.substr(0, bytes.size() - 2 * word);
    if (checksum(rest_) != littleEndian(bytes.substr(rest_.size(), word))) {
        failDamaged();
    }
    take(word);
    if (const uint64_t version = number(); version != format.version) {
        throw BadRecord(join({"has format version ", version, ", which needs a newer rindow_opencl"}));
    }
}

std::string_view RecordReader::take(uint64_t size)
{
    if (size > rest_.size()) {
        failDamaged();
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

uint64_t RecordReader::number()
{
    return littleEndian(take(word));
}

std::string_view RecordReader::text()
{
    return take(number());
}

} // namespace rindow::cl
