#pragma once

#include <cstdint>

namespace rindow::os {

using Socket = intptr_t;
struct SocketPair {
    Socket reader;
    Socket writer;
};
// Throws std::system_error.
SocketPair openSocketPair();
// Sends one byte. It is safe on any thread, and after the reader has closed.
void signalSocket(Socket socket);
void closeSocket(Socket socket);

} // namespace rindow::os
