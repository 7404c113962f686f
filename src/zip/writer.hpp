#pragma once

#include "zip/source.hpp"

#include <vector>

namespace rindow::zip {

struct NewEntry {
    std::string name;
    uint64_t size;
    // It is called in order, and for one entry after the other.
    ReadAt read;
};

constexpr size_t maxNameBytes = 65535;

// Writes an archive whose bytes depend on nothing else. Names are distinct, in UTF-8, and have no control character.
// After each entry, `write` goes back to the start of it.
void writeArchive(const Library& library, std::vector<NewEntry> entries, bool compresses, const WriteAt& write);

} // namespace rindow::zip
