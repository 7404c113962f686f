#pragma once

#include <string>

namespace rindow::os {

const char* loaderName();
// Null on failure, which libraryError() then explains.
void* openLibrary(const char* path);
std::string libraryError();
// What the program and the libraries preloaded into it export, as one library. Null unless that has the symbol.
void* globalSymbolsWith(const char* name);
void* findSymbol(void* library, const char* name);
// False only if the library is known neither to link to that function, nor to look up any.
bool mayReach(void* library, const char* function);
// Keeps our code mapped after PHP unloads the extension, for a driver callback that comes late.
void pinOwnLibrary();

} // namespace rindow::os
