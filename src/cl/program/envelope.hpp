#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// The container of exported binaries and cache files, as docs/formats.md describes it.
namespace rindow::cl {

class BadEnvelope : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct EnvelopeFormat {
    // Eight bytes.
    std::string_view magic;
    uint64_t version;

    // True also where the envelope is cut short or its magic is damaged, so that it is never taken for something else.
    bool resembles(std::string_view bytes) const;
};

uint64_t checksum(std::string_view bytes);

class EnvelopeWriter {
public:
    explicit EnvelopeWriter(const EnvelopeFormat& format);
    void number(uint64_t value);
    void text(std::string_view value);
    std::string seal();

private:
    std::string_view magic_;
    std::string bytes_;
};

// Every method throws BadEnvelope, whose text completes "the envelope ...".
class EnvelopeReader {
public:
    EnvelopeReader(const EnvelopeFormat& format, std::string_view bytes);
    uint64_t number();
    std::string_view text();

private:
    std::string_view take(uint64_t size);

    std::string_view rest_;
};

} // namespace rindow::cl
