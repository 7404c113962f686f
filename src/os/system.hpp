#pragma once

#include "support/function_ref.hpp"

#include <cstdint>
#include <string>
#include <vector>

// Libraries, processes and signals. Here, as for sockets and files, each operating system has its own .cpp file.
namespace rindow::cl::system {

const char* loaderName();
// Null on failure, which libraryError() then explains.
void* openLibrary(const char* path);
std::string libraryError();
void* findSymbol(void* library, const char* name);
// Keeps our code mapped after PHP unloads the extension, for a driver callback that comes late.
void pinOwnLibrary();

void onForkInChild(void (*handler)());
// Makes exit() flush the C streams and then end the process, without the exit handlers that exist by now.
void skipExitHandlers();
uint64_t processId();

// Runs `work`, which must not throw, on a thread with a stack of that size, and waits. False if there is no such
// thread.
bool runWithStack(size_t bytes, FunctionRef<void()> work);

// Threads started meanwhile inherit the mask, so PHP's timeouts and pcntl's signals never run on them.
class SignalsBlocked {
public:
    SignalsBlocked();
    ~SignalsBlocked();
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;

private:
    alignas(8) unsigned char previous_[128] = {};
};

// Puts back the signal handlers that a driver replaces meanwhile, as LLVM does with those of PHP, pcntl and php-fpm.
class SignalHandlersKept {
public:
    SignalHandlersKept();
    ~SignalHandlersKept();
    SignalHandlersKept(const SignalHandlersKept&) = delete;
    SignalHandlersKept& operator=(const SignalHandlersKept&) = delete;

private:
    std::vector<unsigned char> saved_;
};

} // namespace rindow::cl::system
